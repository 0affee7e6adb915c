//! Heroes' choices at the live table: filed at any moment, and resolved on their ship's turn.

use serde_json::{Value, json};
use weathergage_engine::battle::{Commander, OwnDice, Refusal, ShipId, SideId, Station};
use weathergage_engine::referee::{Command, RollAnswer};
use weathergage_engine::view::{BattleView, StationView, Viewer};
use weathergage_engine::{AnyBattle, RuleSet, scenario};

use crate::crew::{self, ALL};
use crate::scenarios;
use crate::table::Table;

fn plan(station: &StationView, order: Value) -> Command {
    Command::Plan { ship: station.ship, station: station.station, order }
}

fn choice(station: &StationView, word: &str) -> Command {
    let choice = station.choices.iter().find(|choice| choice.form.word == word).expect("it is offered");
    plan(station, choice.form.default_order())
}

fn at(view: &BattleView, station: Station) -> &StationView {
    view.stations.iter().find(|view| view.station == station).expect("it has a hero")
}

fn log(table: &Table) -> String {
    let lines = table.battle.log(Viewer::Gm, None).steps.into_iter().flat_map(|step| step.lines);
    lines.map(|line| line.text + "\n").collect()
}

/// Gull, with five heroes who cannot fail, has the first turn.
fn gull() -> Table {
    let heroes = ALL.map(|station| json!({ "name": station, "station": station, "bonus": 20 }));
    let ship = |name, x| json!({ "name": name, "side": name, "class": "sailing-ship", "at": [x, 0], "heading": "N" });
    let mut scenario = json!({ "rules": "exploration-age", "ships": [ship("Gull", 0), ship("Shark", 100)] });
    (scenario["ships"][0]["heroes"], scenario["ships"][0]["initiative"]) = (json!(heroes), json!(20));
    Table::new(&toml::to_string(&scenario).unwrap(), 1, Commander::Person)
}

impl Table {
    fn choose(&mut self, station: Station, word: &str) -> Result<(), Refusal> {
        self.submit(choice(at(&self.view(), station), word))
    }

    fn end_turn(&mut self) {
        self.submit(Command::Order { decision: self.view().decisions[0].id, order: json!({ "do": "end" }) })
            .unwrap();
    }

    fn gm(&mut self, order: Value) {
        self.submit(Command::Gm { order }).unwrap();
    }
}

#[test]
fn every_choice_on_offer_is_accepted_and_a_due_hero_has_a_usual_one() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Person);
        for _ in 0..10 {
            for place in 0..table.view().stations.len() {
                let Some(station) = table.view().stations.into_iter().nth(place) else { break };
                let open: Vec<_> =
                    station.choices.iter().filter(|choice| choice.form.refusal.is_none()).collect();
                assert_eq!(open.iter().filter(|choice| choice.usual).count(), usize::from(station.due));
                let order = table.pick(&open).expect("a hero can stand by").form.default_order();
                assert_eq!(table.submit(plan(&station, order.clone())), Ok(()), "{order}");
            }
            table.play_one();
        }
    });
}

#[test]
fn plans_wait_for_her_turn_survive_a_restart_and_are_checked_again() {
    let mut table = gull();
    table.end_turn();
    table.gm(json!({ "do": "square", "ship": 0, "along": 1, "across": 1, "burning": true }));
    for (station, word) in
        [(Station::Captain, "press"), (Station::Captain, "weave"), (Station::Bosun, "lead-party")]
    {
        table.choose(station, word).unwrap();
    }
    table.choose(Station::Gunner, "lay").unwrap();
    table.submit(plan(at(&table.view(), Station::Gunner), Value::Null)).unwrap();
    let filed: Vec<_> = table.view().stations.into_iter().filter_map(|station| station.filed).collect();
    assert_eq!(filed, ["Weave", "Lead the party"]);
    let mut restored = AnyBattle::from_opening(&table.battle.opening()).unwrap();
    restored.absorb(&table.battle.records_from(0).collect::<Vec<_>>()).unwrap();
    assert_eq!(restored.view(Viewer::Gm), table.view());

    table.gm(json!({ "do": "square", "ship": 0, "along": 1, "across": 1, "burning": false }));
    assert!(!log(&table).contains("weaving"));
    table.end_turn();
    assert!(log(&table).contains("captain steers a weaving course."));
    assert!(log(&table).contains("bosun drops the plan “Lead the party”. She has no fire or leak."));
    let due: Vec<_> = table.view().stations.into_iter().filter(|it| it.due).map(|it| it.station).collect();
    assert_eq!(due, ALL[1..]);
}

#[test]
fn a_plan_filed_while_dice_are_out_leaves_the_roll_alone_and_follows_it() {
    let mut table = gull();
    table.gm(json!({ "do": "dice", "ship": 0, "rolls": "heroes" }));
    table.choose(Station::Gunner, "lay").unwrap();
    let roll = table.view().roll.unwrap();
    assert_eq!(
        (&*roll.who, &*roll.why, &*roll.modifier),
        ("gunner", "to lay the guns", "+20 skill, against 15")
    );
    table.choose(Station::Bosun, "shore-up").unwrap();
    assert_eq!(table.view().roll.as_ref(), Some(&roll));
    table.submit(Command::Roll { roll: roll.id, answer: RollAnswer::Typed { values: vec![3] } }).unwrap();
    assert_eq!(table.view().roll.unwrap().why, "to shore her up");

    table.submit(Command::Undo).unwrap();
    let view = table.view();
    assert!(
        view.roll.is_none() && at(&view, Station::Bosun).due && at(&view, Station::Bosun).filed.is_none()
    );
    assert_eq!(at(&view, Station::Gunner).in_effect, ["a steady aim"]);
}

#[test]
fn a_studied_enemy_shows_her_sheet_and_is_not_told() {
    let mut table = gull();
    let sheets = |table: &Table| {
        table.battle.view(Viewer::Side(SideId(0))).ships.iter().flat_map(|ship| &ship.sheet).count()
    };
    assert_eq!(sheets(&table), 1);
    let theirs = |table: &Table| {
        (table.battle.view(Viewer::Side(SideId(1))), table.battle.log(Viewer::Side(SideId(1)), None))
    };
    let before = theirs(&table);
    table.choose(Station::Lookout, "study").unwrap();
    assert_eq!((sheets(&table), theirs(&table)), (2, before));
}

#[test]
fn a_player_chooses_for_their_own_station_alone() {
    crew::each(|waters| {
        let mut crew = waters.seat(&[waters.gull(), waters.shark()], &ALL, OwnDice::None);
        let own = crew.view(Station::Gunner).stations;
        let [gunner] = own.as_slice() else { panic!("{own:?}") };
        let (command, order) = (choice(gunner, "stand-by"), gunner.choices[0].form.default_order());
        assert_eq!(
            crew.send(Station::Captain, command.clone()).unwrap_err().reason,
            "That choice is not yours to make."
        );
        let smuggled = Command::Plan { ship: gunner.ship, station: Station::Captain, order: order.clone() };
        assert!(
            crew.send(Station::Captain, smuggled).is_err() && crew.order(Station::Captain, order).is_err()
        );
        assert!(crew.order(Station::Captain, json!({ "do": "usual" })).is_err());
        let aboard_the_enemy =
            Command::Plan { ship: ShipId(1), station: Station::Gunner, order: Value::Null };
        assert!(crew.send(Station::Gunner, aboard_the_enemy).is_err());
        assert_eq!(crew.send(Station::Gunner, command), Ok(()));
        assert!(crew.log(Viewer::Gm).contains("stands by."));
    });
}

#[test]
fn each_rule_set_has_a_full_party_that_captain_chooses_for_and_stand_does_not() {
    for rules in RuleSet::ALL {
        let tables = scenario::BUILT_IN
            .iter()
            .map(|built_in| (built_in.text, Table::new(built_in.text, 1, Commander::Person)));
        let mut with_a_party =
            tables.filter(|(_, it)| it.battle.rules() == rules.name() && it.view().stations.len() == 5);
        let (scenario, _) = with_a_party.next().expect("it has a scenario with five heroes");
        for (bot, stations) in [(Commander::Captain, 5), (Commander::Stand, 0)] {
            let mut table = Table::new(scenario, 1, bot);
            table.play_one();
            let lines = table.battle.log(Viewer::Gm, None).steps.into_iter().flat_map(|step| step.lines);
            let cited: std::collections::BTreeSet<String> = lines.filter_map(|line| line.rule).collect();
            assert_eq!(cited.iter().filter(|key| key.ends_with("s-choices")).count(), stations, "{rules}");
        }
    }
}
