//! A live battle, played through the requests and the views that the page has.

use serde_json::{Value, json};
use weathergage_dice::Rng;
use weathergage_engine::battle::{Commander, Refusal};
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::view::{BattleView, DecisionView, Form, Viewer};
use weathergage_engine::{AnyBattle, with_battle};
use weathergage_tactics::bots::filled_in;

use crate::invariants;

pub struct Table {
    pub battle: AnyBattle,
    pub rng: Rng,
    requests: u32,
}

impl Table {
    pub fn new(scenario: &str, seed: u64, commander: Commander) -> Self {
        let mut battle = AnyBattle::from_scenario(scenario, seed).expect("the scenario is sound");
        let sides = with_battle!(&battle, battle => battle.scene().setup.sides.clone());
        for side in &sides {
            battle.command_all(Some(side), commander).expect("the battle has not begun");
        }
        weathergage_tactics::begin(&mut battle);
        Self { battle, rng: Rng::new(seed), requests: 0 }
    }

    pub fn view(&self) -> BattleView {
        self.battle.view(Viewer::Gm)
    }

    pub fn state(&self) -> String {
        state_of(&self.battle)
    }

    pub fn submit(&mut self, command: Command) -> Result<(), Refusal> {
        self.requests += 1;
        weathergage_tactics::submit(&mut self.battle, &Request { id: self.requests.to_string(), command })?;
        with_battle!(&self.battle, battle => invariants::hold(battle.scene()));
        Ok(())
    }

    pub fn pick<'a, T>(&mut self, options: &'a [T]) -> Option<&'a T> {
        options.get(self.rng.below(options.len().max(1) as u32) as usize)
    }

    /// One of the forms, filled in at random. It may well be refused.
    pub fn any_of(&mut self, forms: &[Form]) -> Value {
        let form = self.pick(forms).expect("there is a form");
        filled_in(form, &mut self.rng)
    }

    /// An order from among the offers, with a fighter's taste for moving and firing.
    pub fn offered(&mut self, DecisionView { id, offers, .. }: &DecisionView) -> Command {
        let open = offers.forms.iter().filter(|form| is_ready(form) && form.word != "strike");
        let order = match self.rng.below(4) {
            0 => self.pick(&offers.moves).map(|offer| offer.order.clone()),
            1 => self.pick(&offers.shots).map(|offer| offer.order.clone()),
            2 => Some(json!({ "do": "end" })).filter(|_| offers.forms.iter().any(|form| form.word == "end")),
            _ => None,
        };
        let order = order.or_else(|| self.pick(&open.collect::<Vec<_>>()).map(|form| form.default_order()));
        Command::Order { decision: *id, order: order.expect("a decision offers some way on") }
    }

    /// The next thing for the people at the table to do, or `None` after the verdict.
    pub fn next_command(&mut self, view: &BattleView) -> Option<Command> {
        match view.decisions.first() {
            Some(decision) => Some(self.offered(decision)),
            None if view.paused => Some(Command::Proceed { to_end: false }),
            None => {
                assert!(view.verdict.is_some(), "play is stuck");
                None
            }
        }
    }

    /// False after the verdict.
    pub fn play_one(&mut self) -> bool {
        let Some(command) = self.next_command(&self.view()) else { return false };
        assert_eq!(self.submit(command.clone()), Ok(()), "{command:?}");
        true
    }
}

/// Whether it is offered, and can be given with nothing filled in.
pub fn is_ready(form: &Form) -> bool {
    form.refusal.is_none() && form.fields.iter().all(|field| !field.required || !field.default.is_null())
}

/// The whole of a battle's present, to compare.
pub fn state_of(battle: &AnyBattle) -> String {
    with_battle!(battle, battle => format!("{:?}", (battle.scene().setup, battle.scene().state)))
}
