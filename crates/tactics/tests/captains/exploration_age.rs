use weathergage_engine::AnyBattle;
use weathergage_engine::view::Viewer;

use crate::matches::{Mirror, assert_built_in_scenarios_are_contests, built_in_scenarios};
use crate::{assert_battles_cite, fought_out};

const MIRROR: Mirror = Mirror { preamble: "rules = 'exploration-age'", at: ["[0, 0]", "[600, 0]"] };

#[test]
fn across_the_built_in_scenarios_it_uses_every_system() {
    assert_battles_cite(
        &built_in_scenarios("exploration-age"),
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

#[test]
fn it_beats_random_in_90_percent_of_battles_and_stand_in_65() {
    for class in ARMED_CLASSES {
        MIRROR.assert_captain_beats_random_and_stand(&[class]);
    }
}

#[test]
fn against_itself_its_battles_are_decided_and_mostly_by_damage_or_boarding() {
    for class in ARMED_CLASSES.into_iter().chain(["rowboat"]) {
        let report = MIRROR.odds(class, ["captain"; 2], 60);
        let endings = report.ships.iter().flat_map(|ship| &ship.conditions);
        let given_up = endings.filter(|(ending, _)| ["struck", "escaped"].contains(&ending.as_str()));
        assert!(report.undecided <= 3 && given_up.map(|(_, share)| share).sum::<f64>() < 0.5, "{class}");
    }
}

#[test]
fn each_built_in_scenario_is_a_contest_of_6_to_15_rounds() {
    assert_built_in_scenarios_are_contests("exploration-age", 6.0..=15.0);
}

/// She can come to have so many when the GM refills her crew while her boarders are away.
#[test]
fn it_boards_with_twice_the_hands_that_a_scenario_allows() {
    let scenario = r#"
        rules = "exploration-age"
        round_limit = 10
        ships = [
          { name = "Gull", side = "Party", class = "warship", at = [0, 0], heading = "N", crew = 10000, weapons = [] },
          { name = "Hulk", side = "Pirates", class = "warship", at = [30, 0], heading = "N", bot = "stand", weapons = [] },
        ]"#;
    let opening = AnyBattle::from_scenario(scenario, 1).unwrap().opening();
    let crowded = opening.replace(r#""hands":10000"#, r#""hands":20000"#);
    assert_ne!(crowded, opening);
    let view = fought_out(AnyBattle::from_opening(&crowded).unwrap()).view(Viewer::Gm);
    assert_eq!(view.verdict.unwrap().costs[1].fate, "taken by Party");
}
