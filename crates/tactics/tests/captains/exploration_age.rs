use crate::assert_battles_cite;
use crate::matches::{Mirror, assert_built_in_scenarios_are_contests, built_in_scenarios};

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
