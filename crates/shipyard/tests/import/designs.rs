//! Ship files, and scenarios that call on them.

use serde_json::json;
use weathergage_engine::scenario::{Appraisal, Library};
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, RuleSet};

use super::*;

const WOLF: &str = r#"
rules = "exploration-age"
name = "Sea Wolf"
class = "sailing-ship"
hp = 150
weapons = [
  { kind = "cannon", name = "long nine", damage = "4d8", cost = 800, count = 2, arc = "port" },
  { kind = "cannon", name = "long nine", damage = "4d8", cost = 800, count = 2, arc = "starboard" },
]

[notes]
"first owner" = "Mara \"the Red\""
"#;

fn battle(rules: &str, keys: &str, library: &Library) -> Result<Value, weathergage_engine::Problem> {
    let scenario = format!(
        "rules = '{rules}'\n[[ships]]\nname = 'Gull'\nside = 'Us'\nat = [0, 0]\nheading = 'N'\n{keys}\n\
        [[ships]]\nname = 'Tern'\nside = 'Them'\nat = [900, 0]\nheading = 'N'\nclass = 'rowboat'"
    );
    Ok(json!(AnyBattle::from_scenario_with(&scenario, 0, library)?.view(Viewer::Gm).ships[0]))
}

fn library(files: &[&str]) -> Library {
    let mut library = Library::default();
    for found in files.iter().map(|file| import(file.as_bytes(), None).unwrap()) {
        library.designs.extend(found.ships.into_iter().map(|ship| ship.design));
        library.heroes.extend(found.heroes.iter().map(|hero| hero.sheet.kept()));
    }
    library
}

#[test]
fn a_ship_file_round_trips_however_it_was_saved() {
    let written = Appraisal::of(WOLF).unwrap().file();
    assert_eq!(Appraisal::of(&written).unwrap().file(), written);
    assert!(written.contains(r#""first owner" = 'Mara "the Red"'"#));
    let untidy = WOLF
        .replace("hp = 150", "HP = \"150\"")
        .replace("sailing-ship", "Sailing Ship")
        .replace("kind = \"c", "Kind = \"C");
    let untidy = format!("\u{feff}{}", untidy.replace('\n', "\r\n"));
    assert_eq!(import(untidy.as_bytes(), None).unwrap().ships[0].design.file, written);
}

#[test]
fn her_price_counts_her_hull_and_each_kind_of_weapon() {
    let price = json!(Appraisal::of(WOLF).unwrap().price);
    assert_eq!(price, json!([{ "item": "Hull", "gp": 10000 }, { "item": "4 long nines", "gp": 3200 }]));
    let fitted = Appraisal::of(
        "rules = 'stormwrack'\nname = 'A'\nclass = 'cog'\nboat = 'rowboat'\nnetting = true\nweapons = []",
    );
    assert_eq!(fitted.unwrap().price.iter().map(|line| line.gp).collect::<Vec<_>>(), [6000, 500, 500, 50]);
}

#[test]
fn a_southland_ram_is_paid_for_unless_her_class_comes_with_one() {
    let extras = |class: &str| {
        let file = format!("rules = 'southland'\nname = 'A'\nclass = '{class}'\nram = true\nweapons = []");
        json!(Appraisal::of(&file).unwrap().price[1..])
    };
    assert_eq!(extras("longship"), json!([{ "item": "1 ram", "gp": 1000 }]));
    assert_eq!(extras("galley"), json!([]));
}

#[test]
fn every_broken_building_rule_is_listed_and_only_homebrew_allows_them() {
    let crowded = WOLF.replace("count = 2", "count = 9");
    let appraisal = Appraisal::of(&crowded).unwrap();
    assert_eq!(appraisal.breaches.iter().map(|breach| breach.line).collect::<Vec<_>>(), [Some(7), Some(8)]);
    assert!(refusal(&crowded).contains("homebrew = true"));
    assert_has(&entries(format!("homebrew = true\n{crowded}"))[0], json!({ "hp": 150 }));
}

#[test]
fn any_size_makes_a_sound_ship_under_any_rules_and_a_larger_one_costs_more() {
    for rules in RuleSet::ALL {
        let cost = |(length, beam)| {
            let appraisal =
                Appraisal::of(&format!("rules = '{rules}'\nname = 'A'\nlength = {length}\nbeam = {beam}"))
                    .unwrap();
            appraisal.check().unwrap();
            assert_eq!((appraisal.card.look.length, appraisal.card.look.beam), (length, beam));
            appraisal.price[0].gp
        };
        assert!([(5, 5), (25, 10), (70, 20), (140, 35), (600, 80)].map(cost).is_sorted(), "{rules}");
    }
    let sections = "rules = 'stormwrack'\nname = 'A'\nlength = 60\nbeam = 15\ndepth = 15";
    assert_has(&entries(sections)[0], json!({ "hull_sections": 14, "sink_sections": 3 }));
    assert!(refusal("rules = 'southland'\nname = 'A'\nlength = 60").contains("needs `beam`"));
}

#[test]
fn each_rule_set_takes_a_custom_weapon() {
    let weapons = [
        ("exploration-age", "kind = 'cannon', arc = 'port', damage = '7d4'", "7d4"),
        ("stormwrack", "kind = 'ballista', damage = '7d4'", "7d4"),
        ("southland", "kind = 'ballista', damage = '7d4', farthest = 4", "Very Long"),
        ("dino-pirates", "kind = 'small-cannon', arc = 'port', damage = 9", "+9"),
    ];
    for (rules, keys, figure) in weapons {
        let file = format!(
            "rules = '{rules}'\nname = 'A'\nlength = 80\nbeam = 20\nweapons = [{{ name = 'wasp', {keys} }}]"
        );
        let battery = Appraisal::of(&file).unwrap().batteries.remove(0);
        assert!(battery.label.contains("wasp") && battery.figures.contains(figure), "{battery:?}");
    }
}

#[test]
fn a_scenario_names_a_design_as_a_class_and_its_own_keys_win() {
    let library = library(&[WOLF]);
    let gull = battle("exploration-age", "class = 'SEA WOLF'", &library).unwrap();
    assert_eq!((&gull["class"], &gull["sheet"]["headline"][0]), (&json!("Sea Wolf"), &json!("150/150 hp")));
    assert_eq!(gull["sheet"]["batteries"][0]["label"], "2 long nines");
    assert_eq!(
        battle("exploration-age", "class = 'sea-wolf'\nhp = 90", &library).unwrap()["sheet"]["headline"][0],
        "90/90 hp"
    );
}

#[test]
fn a_mistake_about_a_design_points_at_the_scenarios_line() {
    let library = library(&[WOLF]);
    let problem = |rules, keys| battle(rules, keys, &library).unwrap_err();
    assert_eq!(problem("exploration-age", "class = 'sea wolf'\ncannons_per_side = 1").line, Some(7));
    assert!(problem("exploration-age", "class = 'sea wolff'").help.unwrap().contains("`sea-wolf`"));
    assert!(problem("stormwrack", "class = 'sea wolf'").help.unwrap().contains("is for exploration-age"));
}

#[test]
fn a_design_never_takes_the_place_of_a_class() {
    let library = library(&["Name,HP\nWarship,999\n"]);
    let hp = |class| battle("exploration-age", class, &library).unwrap()["sheet"]["headline"][0].clone();
    assert_eq!([hp("class = 'warship'"), hp("class = 'my-warship'")], ["315/315 hp", "999/999 hp"]);
}

#[test]
fn a_kept_hero_brings_the_bonus_of_the_station_unless_one_is_given() {
    let heroes = "class = 'galley'\nheroes = [{ name = 'ysolde marrow', station = 'lookout' }, \
        { name = 'Ysolde Marrow', station = 'captain', bonus = 1 }, { name = 'Stranger', station = 'bosun' }]";
    let gull = battle("exploration-age", heroes, &library(&[FOUNDRY_CHARACTER])).unwrap();
    assert_eq!(
        gull["sheet"]["heroes"].as_array().unwrap().iter().map(|hero| &hero["bonus"]).collect::<Vec<_>>(),
        [8, 1, 4]
    );
}
