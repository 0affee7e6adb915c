use crate::assert_battles_cite;
use crate::matches::{Mirror, assert_built_in_scenarios_are_contests, built_in_scenarios, odds_of};

/// Sail, oars and propellers, of each maneuverability.
const CLASSES: [&str; 5] = ["caravel", "cog", "pinnace", "trireme", "theurgeme"];

/// In each, one ship has the weather gage and the other begins head to wind.
const MODES: [Mirror; 2] = [
    Mirror {
        preamble: "rules = 'stormwrack'\nwind = { from = 'W', strength = 'moderate' }",
        at: ["[0, 0]", "[600, 0]"],
    },
    Mirror { preamble: "rules = 'stormwrack'\nmode = 'narrative'\nwind.from = 'W'", at: ["0", "600"] },
];

#[test]
fn across_the_built_in_scenarios_it_uses_every_system() {
    assert_battles_cite(
        &built_in_scenarios("stormwrack"),
        &[
            "stormwrack.turn",
            "stormwrack.ram",
            "stormwrack.firespout",
            "stormwrack.firebomb",
            "stormwrack.fires",
            "stormwrack.collapse",
            "stormwrack.advantage",
            "common.boarding",
        ],
    );
}

#[test]
fn it_beats_random_in_90_percent_of_battles_and_stand_in_65() {
    for mirror in MODES {
        mirror.assert_captain_beats_random_and_stand(&CLASSES);
    }
}

#[test]
fn against_itself_95_percent_of_its_battles_are_decided() {
    for mirror in MODES {
        for class in CLASSES {
            let undecided = mirror.odds(class, ["captain"; 2], 20).undecided;
            assert!(undecided <= 1, "{class} left {undecided} undecided");
        }
    }
}

#[test]
fn from_head_to_wind_it_beats_up_to_an_enemy_and_boards_her() {
    for class in ["caravel", "cog", "elf-wingship"] {
        let scenario = format!(
            "rules = 'stormwrack'\nround_limit = 250\nwind = {{ from = 'N', strength = 'moderate' }}\nships = [\n\
             {{ name = 'Gull', side = 'Party', class = '{class}', at = [0, 0], heading = 'N', weapons = [] }},\n\
             {{ name = 'Hulk', side = 'Foe', class = 'cog', at = [0, 1000], heading = 'N', weapons = [], crew = 1, bot = 'stand' }},\n]"
        );
        assert_eq!(odds_of(&scenario, 10).undecided, 0, "{class}");
    }
}

#[test]
fn each_built_in_scenario_is_a_contest_of_8_to_45_rounds() {
    assert_built_in_scenarios_are_contests("stormwrack", 8.0..=45.0);
}
