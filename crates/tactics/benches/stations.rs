//! Shows that no station has one best choice: `cargo bench -p weathergage-tactics --bench stations [FILE]`.
//!
//! In each position of stations.toml a lone hero tries the same ploy every round that it can be tried,
//! and `captain` gives all other orders. The ploy named as best must win the most battles, beyond doubt.

use std::collections::{BTreeMap, BTreeSet};
use std::process::ExitCode;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};
use weathergage_engine::battle::{Commander, Order, Outlook, Scene, ShipId, SideId, Station, Verdict};
use weathergage_engine::common::stations::{Attempt, ORDER, Ploy, has_a_say};
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::{AnyBattle, RuleSet, with_battle};
use weathergage_tactics::bots::Tactics;
use weathergage_tactics::odds::Simulation;

const OURS: ShipId = ShipId(0);
/// A lead must be this many standard errors.
const SURE: f64 = 2.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Trials {
    battles: u64,
    bonus: i16,
    positions: Vec<Position>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Position {
    name: String,
    rules: String,
    /// The scenario's other keys, and each ship's.
    #[serde(default)]
    keys: toml::Table,
    ours: toml::Table,
    theirs: toml::Table,
    /// The GM's orders, before the first round.
    #[serde(default)]
    edits: Vec<Value>,
    best: Vec<Ploy>,
}

impl Position {
    fn battle(&self, hero: Station, bonus: i16) -> AnyBattle {
        let ship = |name: &str, keys: &toml::Table| {
            let mut ship = json!(keys);
            (ship["name"], ship["side"]) = (json!(name), json!(name));
            ship
        };
        let mut scenario = json!(self.keys);
        scenario["ships"] = json!([ship("Ours", &self.ours), ship("Theirs", &self.theirs)]);
        scenario["ships"][0]["heroes"] = json!([{ "name": "Hero", "station": hero, "bonus": bonus }]);
        (scenario["rules"], scenario["round_limit"]) = (json!(self.rules), json!(100));
        let mut battle = AnyBattle::from_scenario(&toml::to_string(&scenario).unwrap(), 0).unwrap();
        battle.command_all(None, Commander::Captain).unwrap();
        for (id, order) in self.edits.iter().enumerate() {
            let request = Request { id: id.to_string(), command: Command::Gm { order: order.clone() } };
            weathergage_tactics::submit(&mut battle, &request).unwrap();
        }
        battle
    }
}

fn share_won<R: Tactics>(start: Scene<R>, hero: Station, ploy: Ploy, battles: u64) -> f64 {
    let wins = |simulation: &mut Simulation<R>, index| {
        simulation.play_under(
            1,
            index,
            Some(&mut |scene, decision, _| {
                has_a_say(scene, decision, hero).then(|| {
                    let outlook = Outlook::new(scene, decision);
                    let order = Order::Try(outlook.aimed(hero, ploy));
                    if outlook.allows(&order) { order } else { Order::Try(Attempt::new(hero, Ploy::StandBy)) }
                })
            }),
        );
        u64::from(simulation.scene().state.verdict == Some(Verdict::Won(SideId(OURS.0))))
    };
    (0..battles).into_par_iter().map_init(|| Simulation::new(start), wins).sum::<u64>() as f64
        / battles as f64
}

fn main() -> ExitCode {
    let file = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let text =
        file.map_or(include_str!("stations.toml").into(), |file| std::fs::read_to_string(file).unwrap());
    let Trials { battles, bonus, positions } = toml::from_str(&text).unwrap();
    let mut proven: BTreeMap<(String, String), BTreeSet<u8>> = BTreeMap::new();
    for (position, &best) in positions.iter().flat_map(|it| it.best.iter().map(move |best| (it, best))) {
        let hero = ORDER.into_iter().find(|&hero| best.is_open_to(hero)).unwrap();
        let battle = position.battle(hero, bonus);
        let share = |ploy| with_battle!(&battle, battle => share_won(battle.scene(), hero, ploy, battles));
        let mut shares: Vec<(Ploy, f64)> = Ploy::of(hero).map(|ploy| (ploy, share(ploy))).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        let [(first, lead), (_, next)] = [shares[0], shares[1]];
        let error = ((lead * (1.0 - lead) + next * (1.0 - next)) / battles as f64).sqrt();
        let holds = first == best && lead - next > SURE * error;
        let shares: Vec<String> =
            shares.iter().map(|(ploy, share)| format!("{ploy:?} {:.1}%", share * 100.0)).collect();
        let doubt = if holds { "" } else { "  NOT AS CLAIMED" };
        println!("{}, {}: {}{doubt}", position.rules, position.name, shares.join(", "));
        proven
            .entry((position.rules.clone(), hero.to_string()))
            .or_default()
            .extend(holds.then_some(best as u8));
    }
    let contested = proven.values().filter(|ploys| ploys.len() >= 2).count();
    let stations = RuleSet::ALL.len() * ORDER.len();
    println!("{contested} of {stations} stations have two choices or more that are best somewhere.");
    if contested == stations { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
