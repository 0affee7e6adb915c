//! What the `captain` of each rule set does in seeded live battles.

mod dino_pirates;
mod exploration_age;
mod goals;
mod matches;
mod southland;
mod stormwrack;

use std::collections::BTreeSet;

use weathergage_engine::AnyBattle;
use weathergage_engine::battle::Commander;
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::view::Viewer;

/// Plays a scenario to its verdict, with `captain` in place of each person.
fn fought(scenario: &str, seed: u64) -> AnyBattle {
    fought_out(AnyBattle::from_scenario(scenario, seed).expect("the scenario is sound"))
}

fn fought_out(mut battle: AnyBattle) -> AnyBattle {
    battle.command_all(None, Commander::Captain).expect("the battle has not begun");
    weathergage_tactics::begin(&mut battle);
    let to_the_end = Request { id: "to-the-end".into(), command: Command::Proceed { to_end: true } };
    weathergage_tactics::submit(&mut battle, &to_the_end).expect("bots can play on");
    battle
}

/// The keys of the rules that the log of that battle cites.
fn rules_cited(scenario: &str, seed: u64) -> BTreeSet<String> {
    let lines = fought(scenario, seed).log(Viewer::Gm, None).steps.into_iter().flat_map(|step| step.lines);
    lines
        .flat_map(|line| line.details.into_iter().map(|detail| detail.rule).chain([line.rule]))
        .flatten()
        .collect()
}

/// Plays the scenarios with one seed after another until every key has been cited.
#[track_caller]
fn assert_battles_cite(scenarios: &[&str], keys: &[&str]) {
    const MOST_SEEDS: u64 = 30;
    let mut unseen = keys.to_vec();
    for seed in 0..MOST_SEEDS {
        for scenario in scenarios {
            let cited = rules_cited(scenario, seed);
            unseen.retain(|&key| !cited.contains(key));
            if unseen.is_empty() {
                return;
            }
        }
    }
    panic!("no battle cited {unseen:?}");
}
