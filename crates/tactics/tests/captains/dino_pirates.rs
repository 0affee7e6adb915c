use weathergage_tactics::odds::Ending;

use crate::assert_battles_cite;
use crate::matches::{Mirror, assert_built_in_scenarios_are_contests, built_in_scenarios};

const ARMED_CLASSES: [&str; 7] = [
    "fishing-boat",
    "cargo-runner",
    "merchant-frigate",
    "brigandine",
    "frigate",
    "pinnace",
    "ship-of-the-line",
];

const WIND_ABEAM: Mirror = Mirror { preamble: "rules = 'dino-pirates'", at: ["[0, 0]", "[800, 0]"] };
/// One ship has the weather gage, and the other begins head to wind.
const WIND_ALONG: Mirror = Mirror { preamble: "rules = 'dino-pirates'\nwind.from = 'W'", ..WIND_ABEAM };

#[test]
fn across_the_built_in_scenarios_it_uses_every_system() {
    assert_battles_cite(
        &built_in_scenarios("dino-pirates"),
        &[
            "dino-pirates.tack",
            "dino-pirates.raking",
            "dino-pirates.held-fire",
            "dino-pirates.ram",
            "dino-pirates.leaks",
            "dino-pirates.speech",
            "dino-pirates.laying-guns",
            "common.boarding",
        ],
    );
}

#[test]
fn it_beats_random_in_90_percent_of_battles_and_stand_in_65() {
    // A fishing boat is left out: one swivel gun a side leaves too much to a chance boarding.
    for mirror in [WIND_ABEAM, WIND_ALONG] {
        mirror.assert_captain_beats_random_and_stand(&ARMED_CLASSES[1..]);
    }
}

#[test]
fn against_itself_95_percent_of_its_battles_are_decided() {
    for mirror in [WIND_ABEAM, WIND_ALONG] {
        for class in ARMED_CLASSES {
            let undecided = mirror.odds(class, ["captain"; 2], 40).undecided;
            assert!(undecided <= 2, "{class} left {undecided} undecided");
        }
    }
}

#[test]
fn each_built_in_scenario_is_a_contest_of_6_to_25_rounds() {
    assert_built_in_scenarios_are_contests("dino-pirates", 6.0..=25.0);
}

#[test]
fn an_unarmed_boat_boards_her_like_and_does_not_run_from_her() {
    let boats = Mirror { preamble: "rules = 'dino-pirates'", at: ["[0, 0]", "[200, 0]"] };
    let report = boats.odds("rowboat", ["captain", "stand"], 20);
    assert!(report.endings.iter().all(|ending| ending.how != Ending::Flight), "{report:?}");
    assert!(report.sides[0].wins > 0, "{report:?}");
}
