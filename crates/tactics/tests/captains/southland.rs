use weathergage_engine::scenario::built_in;
use weathergage_engine::view::Viewer;

use crate::matches::{Mirror, assert_built_in_scenarios_are_contests, built_in_scenarios};
use crate::{assert_battles_cite, fought};

/// The boats are left out: they can only board, at even odds, or ram and sink themselves.
const ARMED_CLASSES: [&str; 5] = ["keelboat", "sailing-ship", "longship", "warship", "galley"];

const IN_SIGHT: Mirror = Mirror { preamble: "rules = 'southland'", at: ["0", "5"] };

#[test]
fn across_the_built_in_scenarios_it_uses_every_system() {
    assert_battles_cite(
        &built_in_scenarios("southland"),
        &[
            "southland.called-shot",
            "southland.specific-damage",
            "southland.ram",
            "southland.grapples",
            "southland.swing",
            "southland.mass-combat",
            "southland.cracked-oars",
        ],
    );
}

#[test]
fn it_patches_leaks_and_puts_out_fires() {
    let scenario = built_in("bronze-and-pitch").unwrap().text;
    let steps = (0..10).flat_map(|seed| fought(scenario, seed).log(Viewer::Gm, None).steps);
    let story: String = steps.flat_map(|step| step.lines).map(|line| line.text).collect();
    assert!(story.contains("has a leak patched") && story.contains("has a fire put out"));
}

#[test]
fn it_beats_random_in_90_percent_of_battles_and_stand_in_65() {
    IN_SIGHT.assert_captain_beats_random_and_stand(&ARMED_CLASSES);
}

#[test]
fn against_itself_95_percent_of_its_battles_are_decided() {
    for class in ARMED_CLASSES.into_iter().chain(["rowboat", "longboat"]) {
        let undecided = IN_SIGHT.odds(class, ["captain"; 2], 100).undecided;
        assert!(undecided <= 5, "{class} left {undecided} undecided");
    }
}

#[test]
fn each_built_in_scenario_is_a_contest_of_3_to_8_rounds() {
    assert_built_in_scenarios_are_contests("southland", 3.0..=8.0);
}
