use weathergage_engine::AnyBattle;
use weathergage_engine::scenario::BUILT_IN;
use weathergage_tactics::odds::{self, Report, Trial};

use crate::assert_battles_cite;

fn built_in_scenarios() -> Vec<&'static str> {
    BUILT_IN
        .iter()
        .map(|scenario| scenario.text)
        .filter(|text| text.contains("\"exploration-age\""))
        .collect()
}

#[test]
fn across_the_built_in_scenarios_it_uses_every_system() {
    assert_battles_cite(
        &built_in_scenarios(),
        &[
            "exploration-age.move",
            "exploration-age.ram",
            "common.boarding",
            "exploration-age.catching-fire",
            "exploration-age.firefighting",
            "common.escape",
            "common.strike",
        ],
    );
}

/// A rowboat is left out: she can only board, and the dice give her crew of two at best 75%.
const ARMED_CLASSES: [&str; 6] = ["keelboat", "sailing-ship", "longship", "warship", "galley", "airship"];

/// Two ships of a class, bow to bow and 600 ft apart.
fn mirror_match(class: &str, bots: [&str; 2], battles: u64) -> Report {
    let ship = |name, at, heading, bot| {
        format!(
            "[[ships]]\nname = '{name}'\nside = '{name}'\nclass = '{class}'\nat = {at}\n\
             heading = '{heading}'\nbot = '{bot}'\n"
        )
    };
    let (west, east) = (ship("West", "[0, 0]", "E", bots[0]), ship("East", "[600, 0]", "W", bots[1]));
    let scenario = format!("rules = 'exploration-age'\nround_limit = 300\n{west}{east}");
    odds_of(&scenario, battles)
}

fn odds_of(scenario: &str, battles: u64) -> Report {
    let battle = AnyBattle::from_scenario(scenario, 0).unwrap();
    odds::run(&battle, Trial { battles, seed: 1, threads: Some(1) }, &|_| {}).unwrap()
}

#[test]
fn it_beats_random_in_90_percent_of_battles_and_stand_in_65() {
    for (foe, battles, percent) in [("random", 5, 90), ("stand", 25, 65)] {
        for class in ARMED_CLASSES {
            let wins = mirror_match(class, ["captain", foe], battles).sides[0].wins
                + mirror_match(class, [foe, "captain"], battles).sides[1].wins;
            assert!(wins * 100 >= 2 * battles * percent, "{class} won {wins} against {foe}");
        }
    }
}

#[test]
fn against_itself_its_battles_are_decided_and_mostly_by_damage_or_boarding() {
    for class in ARMED_CLASSES.into_iter().chain(["rowboat"]) {
        let report = mirror_match(class, ["captain"; 2], 60);
        let endings = report.ships.iter().flat_map(|ship| &ship.conditions);
        let given_up = endings.filter(|(ending, _)| ["struck", "escaped"].contains(&ending.as_str()));
        assert!(report.undecided <= 3 && given_up.map(|(_, share)| share).sum::<f64>() < 0.5, "{class}");
    }
}

#[test]
fn each_built_in_scenario_is_a_contest_of_6_to_15_rounds() {
    for scenario in built_in_scenarios() {
        let report = odds_of(scenario, 200);
        let is_a_contest = report.sides.iter().all(|side| side.wins >= 60);
        assert!(is_a_contest && (6.0..=15.0).contains(&report.mean_rounds), "{report:?}");
    }
}
