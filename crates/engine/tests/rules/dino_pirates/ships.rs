use serde_json::json;
use weathergage_engine::battle::ShipId;
use weathergage_engine::{AnyBattle, RuleSet};

use super::*;

fn problem(gull: &str) -> Option<String> {
    let text = format!("rules = 'dino-pirates'\n{}", duel_text("", gull, ""));
    AnyBattle::from_scenario(&text, 0).err().map(|problem| problem.to_string())
}

#[test]
fn toughness_is_the_builds_base_with_2_for_a_thick_hull_and_3_for_an_extra_thick_one() {
    let toughness: Vec<_> =
        RuleSet::DinoPirates.guide().classes.iter().map(|class| class.catalog["toughness"].clone()).collect();
    assert_eq!(toughness, [5, 7, 9, 11 + 2, 11 + 2, 11 + 2, 11 + 3, 13 + 2, 15 + 3]);
    assert_eq!(duel("thickness = 'extra thick'", "").headline(0)[0], "Toughness +14");
}

#[test]
fn the_cargo_runner_has_the_stat_block_of_the_games_example() {
    let sea = duel("class = 'cargo-runner'\nquality = 'superior'\ncommander = 1", "");
    assert_eq!(sea.headline(0)[..4], ["Toughness +13", "Defense 7", "45 ft", "maneuver 4"]);
    let batteries = DinoPirates::sheet(sea.scene(), ShipId(0)).batteries;
    let figures: Vec<_> = batteries.iter().map(|battery| battery.figures.as_str()).collect();
    let (broadside, fore) = ("+5 to hit, +8 damage, 100 ft", "+3 to hit, +8 damage, 100 ft");
    assert_eq!(figures, [broadside, broadside, fore]);
}

#[test]
fn a_ship_carries_no_gun_whose_damage_exceeds_her_toughness() {
    let large = "weapons = [{ kind = 'large-cannon', arc = 'port' }]";
    assert!(problem(large).is_some_and(|problem| problem.contains("too heavy for her Toughness of +13")));
    assert_eq!(problem(&format!("{large}\ntoughness = 16")), None);
    assert_eq!(problem(&format!("{large}\nhomebrew = true")), None);
}

#[test]
fn a_ship_has_room_for_16_or_30_or_45_guns_by_her_length() {
    for (length, room) in [(80, 16), (81, 30), (150, 30), (151, 45)] {
        let armed = |count| {
            problem(&format!(
                "length = {length}\nweapons = [{{ kind = 'swivel-gun', arc = 'aft', count = {count} }}]"
            ))
        };
        assert_eq!(armed(room), None);
        assert!(armed(room + 1).is_some_and(|problem| problem.contains(&format!("room for {room}"))));
    }
}

#[test]
fn a_seamanship_check_is_commander_and_quality_unless_seamanship_is_given() {
    let mut sea = duel("commander = 3\nquality = 'superior'", "at = [40, 0]\ncommander = 3\nseamanship = 1");
    sea.order(json!({ "do": "grapple", "target": 1 }), &[1, 20]);
    assert_eq!(sea.asked(), ["to grapple d20+4", "to keep clear of d20+1"]);
}

#[test]
fn a_crew_loses_a_tenth_a_quarter_a_half_and_nine_tenths_and_is_then_out_of_the_fight() {
    let mut sea = duel("", "crew = 25");
    for (result, lost) in [("wounded", 2), ("disabled", 6), ("dying", 12), ("dead", 22)] {
        assert!(sea.scene().in_fight(ShipId(1)));
        sea.mark(1, "crew", result, 1);
        assert_eq!(sea.hands_lost(1), lost);
    }
    assert!(!sea.scene().in_fight(ShipId(1)));
}

#[test]
fn there_are_no_small_arms() {
    assert_eq!(duel("", "").refused(json!({ "do": "small-arms", "target": 1 })), "dino-pirates.guns");
}
