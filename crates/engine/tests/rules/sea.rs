//! A battle for a test to play, one step at a time. Each step must use up the rolls given for it.

use serde::Deserialize;
use serde_json::{Value, json};
use weathergage_engine::battle::{Decision, Order, Play, Scene, Setup, Ship, ShipId, State, sequence};
use weathergage_engine::common::edits::{self, Edit};
use weathergage_engine::common::newcomers::Arrival;
use weathergage_engine::{Game, scenario};

use crate::script::Script;

pub struct Sea<R: Game> {
    pub setup: Setup<R>,
    pub state: State<R>,
    script: Script,
}

impl<R: Game> Sea<R> {
    /// Before initiative. `scenario` leaves out `rules`.
    pub fn unopened(scenario: &str) -> Self {
        let text = format!("rules = \"{}\"\n{scenario}", R::name().id);
        let setup = scenario::setup::<R>(&text).unwrap_or_else(|problem| panic!("{problem:?}"));
        Self { state: State::opening(&setup), setup, script: Script::default() }
    }

    /// At the first decision, with initiative rolls that fall from the first ship to the last.
    pub fn new(scenario: &str) -> Self {
        let mut sea = Self::unopened(scenario);
        let rolls: Vec<i32> = (0..sea.state.ships.len() as i32).map(|place| 20 - 4 * place).collect();
        sea.run_on(&rolls);
        sea
    }

    pub fn scene(&self) -> Scene<'_, R> {
        Scene::new(&self.setup, &self.state)
    }

    pub fn ship(&self, ship: u8) -> &Ship<R> {
        self.scene().ship(ShipId(ship))
    }

    pub fn own(&self, ship: u8) -> &R::Ship {
        &self.ship(ship).own
    }

    pub fn range(&self, from: u8, to: u8) -> f64 {
        self.scene().range(ShipId(from), ShipId(to))
    }

    #[track_caller]
    pub fn decision(&self) -> Decision {
        *self.state.decisions.last().expect("somebody has a decision")
    }

    /// The rolls that the last step called for.
    pub fn asked(&self) -> &[String] {
        &self.script.asked
    }

    /// Whether an event of the last step cited the rule.
    pub fn cited(&self, key: &str) -> bool {
        self.script.cited.contains(&key)
    }

    #[track_caller]
    fn step(&mut self, rolls: &[i32], play_it: impl FnOnce(&mut Play<R, Script>)) {
        self.script = Script { rolls: rolls.iter().copied().collect(), ..Script::default() };
        play_it(&mut Play::new(&self.setup, &mut self.state, &mut self.script));
        assert!(self.script.rolls.is_empty(), "{:?} is left after {:#?}", self.script.rolls, self.asked());
    }

    /// Follows the sequence of play to the next decision, or the verdict.
    #[track_caller]
    pub fn run_on(&mut self, rolls: &[i32]) {
        self.step(rolls, run_on);
    }

    #[track_caller]
    pub fn order(&mut self, order: Value, rolls: &[i32]) {
        let (decision, order) = (self.decision(), Order::from_json(&order).expect("it is an order"));
        assert_eq!(self.scene().check(decision, &order), Ok(()));
        self.step(rolls, |play| {
            let Ok(()) = play.execute(decision, &order);
        });
    }

    /// Ends the turn, and runs on to the next decision.
    #[track_caller]
    pub fn end(&mut self, rolls: &[i32]) {
        let decision = self.decision();
        assert_eq!(self.scene().check(decision, &Order::End), Ok(()));
        self.step(rolls, |play| {
            let Ok(()) = play.execute(decision, &Order::End);
            run_on(play);
        });
    }

    /// Ends every turn up to the first decision of the next round.
    #[track_caller]
    pub fn next_round(&mut self, rolls: &[i32]) {
        let round = self.state.round;
        self.step(rolls, |play| {
            run_on(play);
            while play.state().round == round && play.state().verdict.is_none() {
                let decision = *play.state().decisions.last().expect("play stops at a decision");
                let Ok(()) = play.execute(decision, &Order::End);
                run_on(play);
            }
        });
    }

    pub fn allows(&self, order: Value) -> bool {
        self.scene().check(self.decision(), &Order::from_json(&order).expect("it is an order")).is_ok()
    }

    /// The key of the rule that forbids the order.
    #[track_caller]
    pub fn refused(&self, order: Value) -> String {
        let order = Order::from_json(&order).expect("it is an order");
        let refusal = self.scene().check(self.decision(), &order).expect_err("the order is refused");
        assert!(!refusal.reason.is_empty());
        refusal.rule.unwrap_or_default()
    }

    #[track_caller]
    pub fn gm(&mut self, order: Value, rolls: &[i32]) {
        let edit = Edit::deserialize(&order).expect("it is one of the GM's orders");
        assert_eq!(edits::check(self.scene(), &edit), Ok(()));
        self.step(rolls, |play| {
            let Ok(()) = edits::execute(play, &edit);
        });
    }

    /// The GM adds a sister of one of the ships, at this place on the line.
    #[track_caller]
    pub fn add_a_sister(&mut self, of: u8, x: i32) {
        let mut vessel = self.scene().vessel(ShipId(of)).clone();
        vessel.start.pose.x = x.into();
        Arrival { vessel, side: None }.apply(&mut self.setup, &mut self.state);
        self.gm(
            json!({ "do": "add", "name": "", "class": "", "side": "", "x": x, "commander": "person" }),
            &[],
        );
    }

    /// The GM sets a value of her state.
    #[track_caller]
    pub fn set(&mut self, ship: u8, stat: &str, value: i32, rolls: &[i32]) {
        self.gm(json!({ "do": "set", "ship": ship, "stat": stat, "value": value }), rolls);
    }

    /// A magical blow of force at one point amidships, but for whatever `changes` says.
    #[track_caller]
    pub fn harm(&mut self, ship: u8, amount: i32, changes: Value, rolls: &[i32]) {
        let mut harm = json!({
            "do": "harm", "ship": ship, "amount": amount.to_string(), "kind": "force", "magical": true,
            "siege": false, "part": "hull", "shape": "burst", "area": 0, "forward": 0, "starboard": 0,
            "quenches": false,
        });
        for (key, value) in changes.as_object().expect("the changes are an object") {
            harm[key] = value.clone();
        }
        self.gm(harm, rolls);
    }
}

fn run_on<R: Game>(play: &mut Play<R, Script>) {
    while play.state().decisions.is_empty() && play.state().verdict.is_none() {
        let Ok(()) = sequence::advance(play);
    }
}
