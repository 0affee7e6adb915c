//! The admiral, advice, odds, fortunes and the balancer, under every rule set.

mod advice;
mod balance;
mod odds;
mod shown;

use serde_json::Value;
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, scenario};

/// The smallest built-in scenario of each rule set and mode, cut short so that rollouts are quick.
fn scenarios() -> Vec<Value> {
    let mut all: Vec<Value> =
        scenario::BUILT_IN.iter().map(|built_in| toml::from_str(built_in.text).unwrap()).collect();
    let kind = |scenario: &Value| format!("{} {}", scenario["rules"], scenario["mode"] == "narrative");
    all.sort_by_key(|scenario| (kind(scenario), scenario["ships"].as_array().unwrap().len()));
    all.dedup_by_key(|scenario| kind(scenario));
    all.iter_mut().for_each(|scenario| scenario["round_limit"] = 6.into());
    all
}

fn battle(scenario: &Value, seed: u64) -> AnyBattle {
    AnyBattle::from_scenario(&toml::to_string(scenario).unwrap(), seed).unwrap()
}

fn begun(scenario: &Value, seed: u64) -> AnyBattle {
    let mut battle = battle(scenario, seed);
    weathergage_tactics::begin(&mut battle);
    battle
}

fn submit(battle: &mut AnyBattle, command: Command) {
    let request = Request { id: battle.record_count().to_string(), command };
    weathergage_tactics::submit(battle, &request).unwrap();
}

fn reasons(battle: &AnyBattle, viewer: Viewer) -> Vec<String> {
    battle.log(viewer, None).steps.into_iter().filter_map(|step| step.reason).collect()
}
