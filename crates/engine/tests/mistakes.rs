//! A mistaken scenario gets a message that says what is wrong and points at its line.

use weathergage_engine::{AnyBattle, Problem};

const SOUND: &str = r#"rules = "exploration-age"
round_limit = 50

[wind]
from = "NW"
strength = "moderate"

[house_rules]
hands_per_gun = 3
ram_dice = "2d10"
ships_block_fire = true

[[ships]]
name = "Gull"
side = "Party"
class = "warship"
at = [0, 0]
heading = "N"

[[ships]] # Shark
name = "Shark"
side = "Pirates"
class = "sailing-ship"
at = [200, 0]
heading = "S"
crew = 25
landsmen = 5
bot = "captain"
weapons = [
  { kind = "light-cannon", count = 5, arc = "port" },
  { kind = "ballista", count = 2, arc = "starboard", shot = "fire" },
]
heroes = [
  { name = "Mara", station = "captain" },
  { name = "Tobin", station = "gunner" },
]
"#;

fn problem(sound: &str, mistaken: &str) -> Problem {
    assert_eq!(SOUND.matches(sound).count(), 1, "{sound}");
    AnyBattle::from_scenario(&SOUND.replace(sound, mistaken), 0).err().expect("it is refused")
}

fn line_of(text: &str) -> Option<usize> {
    SOUND.lines().position(|line| line.contains(text)).map(|index| index + 1)
}

#[track_caller]
fn assert_says(problem: &Problem, words: &str) {
    let said = format!("{} {}", problem.message, problem.help.as_deref().unwrap_or_default());
    assert!(said.contains(words), "{said}");
}

/// Each case is some sound text, the mistake that replaces it, and what the message must say.
#[track_caller]
fn assert_pointed_out(cases: &[(&str, &str, &str)]) {
    for (sound, mistaken, words) in cases {
        let problem = problem(sound, mistaken);
        assert_eq!(problem.line, line_of(sound), "{mistaken}: {problem:?}");
        assert_says(&problem, words);
    }
}

#[test]
fn the_sound_scenario_is_read() {
    assert!(AnyBattle::from_scenario(SOUND, 0).is_ok());
}

#[test]
fn an_unknown_key_gets_the_nearest_name() {
    assert_pointed_out(&[
        ("round_limit", "round_limt", "round_limit"),
        ("strength", "strenght", "strength"),
        ("hands_per_gun", "hands_per_gnu", "hands_per_gun"),
        ("landsmen", "landsman", "landsmen"),
        ("class = \"warship\"", "clas = \"warship\"", "class"),
        ("shot =", "shoot =", "shot"),
        ("station = \"gunner\"", "staton = \"gunner\"", "station"),
    ]);
}

#[test]
fn an_unknown_name_gets_the_nearest_one() {
    assert_pointed_out(&[
        ("exploration-age", "exploration-ag", "exploration-age"),
        ("warship", "worship", "warship"),
        ("ballista", "balista", "ballista"),
        ("moderate", "modrate", "moderate"),
        ("starboard", "starbord", "starboard"),
        ("bot = \"captain\"", "bot = \"captian\"", "captain"),
    ]);
}

#[test]
fn a_value_out_of_range_or_of_the_wrong_kind_is_told_what_would_do() {
    assert_pointed_out(&[
        ("crew = 25", "crew = -3", "from 1 to 10000"),
        ("crew = 25", "crew = 2.5", "whole number"),
        ("crew = 25", "crew = \"plenty\"", "whole number"),
        ("landsmen = 5", "landsmen = 26", "from 0 to 25"),
        ("round_limit = 50", "round_limit = 0", "from 1 to"),
        ("\"S\"", "\"sideways\"", "compass point"),
        ("[200, 0]", "[200]", "two numbers"),
        ("[200, 0]", "[nan, 0]", "two numbers"),
        ("\"2d10\"", "\"2d10+1\"", "dice"),
        ("= true", "= 1", "true or false"),
        ("\"Pirates\"", "7", "text"),
    ]);
}

#[test]
fn a_ship_that_breaks_a_building_rule_is_told_of_homebrew() {
    assert_pointed_out(&[
        ("count = 5", "count = 6", "homebrew"),
        ("\"starboard\"", "\"fore\"", "room for 0"),
    ]);
    let homebrew = SOUND.replace("count = 5", "count = 6").replace("landsmen = 5", "homebrew = true");
    assert!(AnyBattle::from_scenario(&homebrew, 0).is_ok());
}

#[test]
fn of_two_things_that_clash_the_second_is_pointed_at() {
    assert_pointed_out(&[
        ("[200, 0]", "[19, 0]", "Shark overlaps Gull"),
        ("\"Shark\"", "\"gull\"", "Two ships"),
        ("\"gunner\"", "\"captain\"", "Mara"),
        ("landsmen = 5", "crew = 5", "duplicate"),
    ]);
}

#[test]
fn broken_toml_is_pointed_at() {
    assert_pointed_out(&[("\"Pirates\"", "Pirates", "not valid TOML"), ("\"NW\"", "“NW”", "straight")]);
}

#[test]
fn a_missing_key_points_at_the_ship_that_lacks_it() {
    for given in ["name = \"Shark\"", "side = \"Pirates\"", "class = \"sailing-ship\"", "at = [200, 0]"] {
        let problem = problem(given, "");
        assert_eq!((problem.line, problem.ship), (line_of("# Shark"), Some(1)), "{problem:?}");
        assert_says(&problem, &format!("needs `{}`", given.split(' ').next().unwrap()));
    }
}

#[test]
fn a_battle_with_one_side_points_at_the_ships() {
    let problem = problem("Pirates", "Party");
    assert_eq!(problem.line, line_of("[[ships]]"));
    assert_says(&problem, "two sides");
}
