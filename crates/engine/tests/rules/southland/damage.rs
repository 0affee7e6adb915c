use serde_json::json;
use weathergage_engine::battle::{Berth, Status};
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, with_battle};

use super::{BALLISTA, CATAPULT, HIT, UNARMED, duel, duel_text, fire_at};

const THREE_CATAPULTS: &str = "weapons = [{ kind = 'heavy-catapult', count = 3 }]";

#[test]
fn ten_hit_points_are_one_shp_rounded_for_each_hit_and_each_kills_1d4_hands() {
    let mut sea = duel(2, "weapons = [{ kind = 'ballista', count = 4 }]", UNARMED);
    sea.order(fire_at("hull"), &[HIT, 4, HIT, 5, 4, HIT, 14, 1, HIT, 15, 8]);
    assert_eq!(sea.asked().last().unwrap(), "hands killed 2d4");
    assert_eq!((sea.own(1).shp, sea.ship(1).hands()), (8, 27));
}

#[test]
fn shp_stop_at_0_where_she_sinks_and_damage_beyond_kills_nobody() {
    let mut sea = duel(2, CATAPULT, "shp = 1\nweapons = []");
    sea.order(fire_at("hull"), &[HIT, 36, 4]);
    assert_eq!(sea.asked()[2], "hands killed d4");
    assert_eq!((sea.own(1).shp, sea.ship(1).status), (0, Status::Sunk));
}

#[test]
fn only_siege_weapons_monsters_and_spells_harm_a_hull() {
    let mut sea = duel(2, UNARMED, UNARMED);
    sea.harm(1, 30, json!({ "magical": false }), &[]);
    assert_eq!(sea.own(1).shp, 12);
    sea.harm(1, 30, json!({}), &[3]);
    assert_eq!(sea.own(1).shp, 9);
}

#[test]
fn when_catapults_take_a_quarter_of_her_shp_in_a_round_she_checks_at_once_and_only_once() {
    let mut sea = duel(2, THREE_CATAPULTS, UNARMED);
    sea.order(fire_at("hull"), &[HIT, 20, 2, HIT, 10, 1, 8, HIT, 30, 3]);
    assert_eq!(sea.asked()[6], "to stay upright d20+4 against 12");
    assert_eq!(sea.ship(1).status, Status::Afloat);
}

#[test]
fn the_quarter_is_not_rounded_and_is_of_what_she_began_the_round_with() {
    let mut sea = duel(2, CATAPULT, "shp = 9\nweapons = []");
    sea.order(fire_at("hull"), &[HIT, 20, 2]);
    sea.next_round(&[]);
    sea.order(fire_at("hull"), &[HIT, 20, 2, 8]);
    assert!(sea.cited("southland.capsize"));
}

#[test]
fn on_a_failure_she_capsizes_and_her_hands_are_swimmers() {
    let mut sea = duel(2, "weapons = [{ kind = 'heavy-catapult', shot = 'fire' }]", "shp = 8\nweapons = []");
    sea.order(fire_at("hull"), &[HIT, 20, 5, 7]);
    assert_eq!((sea.ship(1).status, sea.ship(1).muster[Berth::Swimming]), (Status::Capsized, 35));
}

#[test]
fn ballistae_never_capsize_her() {
    let mut sea = duel(2, BALLISTA, "class = 'keelboat'");
    sea.order(fire_at("hull"), &[HIT, 24, 2]);
    assert_eq!((sea.own(1).shp, sea.cited("southland.capsize")), (2, false));
}

#[test]
fn a_hero_where_the_blow_falls_is_told_to_take_half_or_a_quarter_on_a_reflex_save() {
    let heroes = "heroes = [{ name = 'Mara', station = 'captain' }, { name = 'Pip', station = 'lookout' }]";
    let mut battle =
        AnyBattle::from_scenario(&format!("rules = 'southland'\n{}", duel_text(2, heroes, "")), 0).unwrap();
    let order = json!({
        "do": "harm", "ship": 0, "amount": "23", "kind": "force", "magical": true, "siege": false,
        "part": "masts", "shape": "burst", "area": 0, "forward": 0, "starboard": 0, "quenches": false,
    });
    let request = Request { id: "harm".into(), command: Command::Gm { order } };
    with_battle!(&mut battle, battle => battle.take(&request)).unwrap();
    let lines = battle.log(Viewer::Gm, None).steps.into_iter().flat_map(|step| step.lines);
    let warnings = lines.filter(|line| line.rule.as_deref() == Some("southland.heroes-in-danger"));
    let warnings: Vec<String> = warnings.map(|line| line.text).collect();
    assert_eq!(warnings, ["Pip, aloft: 11 damage, or 5 on a DC 12 Reflex save."]);
}

#[test]
fn the_log_tells_of_a_switch_on_her_sheet_in_words() {
    let mut battle =
        AnyBattle::from_scenario(&format!("rules = 'southland'\n{}", duel_text(2, "", "")), 0).unwrap();
    let order = json!({ "do": "set", "ship": 0, "stat": "sails_wrecked", "value": 1 });
    let request = Request { id: "set".into(), command: Command::Gm { order } };
    with_battle!(&mut battle, battle => battle.take(&request)).unwrap();
    let told = &battle.log(Viewer::Gm, None).steps[0].lines[0];
    assert_eq!(told.text, "The GM marks \"sails wrecked\" on Gull's sheet.");
}
