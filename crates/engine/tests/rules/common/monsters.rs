use serde_json::{Value, json};
use weathergage_engine::Game;
use weathergage_engine::battle::{Order, ShipId, SideId, Status, Verdict};
use weathergage_engine::common::sighting;
use weathergage_engine::rules::{DinoPirates, ExplorationAge, Southland, Stormwrack};

use crate::exploration_age::{ahead, duel_with, place};
use crate::sea::Sea;

/// The monster acts first, and the ship is the second in the list.
fn meeting<R: Game>(monster: &str, ship: &str) -> Sea<R> {
    Sea::new(&format!(
        "[[ships]]\nname = 'It'\nside = 'Deep'\n{monster}\n[[ships]]\nname = 'Gull'\nside = 'Party'\n{ship}"
    ))
}

/// A serpent lies so many feet off the port side of a sailing ship.
fn serpent(gap: u16, keys: &str) -> Sea<ExplorationAge> {
    let monster = format!("class = 'sea-serpent'\nat = [-{}, 0]\nheading = 'N'\n{keys}", gap + 20);
    meeting(
        &monster,
        "class = 'sailing-ship'\nat = [0, 0]\nheading = 'N'\nweapons = [{ kind = 'ballista', arc = 'port' }]",
    )
}

fn attack(with: u8) -> Value {
    json!({ "do": "attack", "target": 1, "with": with })
}

fn swim(toward: &str, feet: u16) -> Value {
    json!({ "do": "swim", "toward": toward, "feet": feet })
}

fn fire() -> Value {
    json!({ "do": "fire", "target": 0 })
}

#[test]
fn a_monster_swims_once_a_turn_in_any_direction_and_takes_no_ships_orders() {
    let mut sea = serpent(200, "");
    assert_eq!(
        [swim("S", 61), ahead(10), json!({ "do": "strike" })].map(|order| sea.refused(order)),
        ["common.monsters"; 3]
    );
    sea.order(swim("S", 60), &[]);
    assert_eq!((place(&sea, 0), sea.ship(0).pose.heading.degrees()), ((-220.0, -60.0), 180.0));
    assert_eq!(sea.refused(swim("N", 5)), "common.monsters");
    sea.end(&[]);
    assert_eq!(sea.refused(swim("N", 5)), "common.monsters");
}

#[test]
fn its_attack_rolls_against_her_ac_and_a_grappling_one_then_holds_her_until_she_breaks_free() {
    let mut sea = serpent(10, "");
    sea.order(attack(0), &[5, 10, 10, 10]);
    assert_eq!(
        sea.asked(),
        ["to hit d20+8 against 13", "harm to 3d8", "to take hold of d20+5", "to keep clear of d20+4"]
    );
    assert_eq!(sea.own(1).hp, sea.setup.vessels[1].design.hp - 14);
    assert_eq!(sea.refused(attack(0)), "common.monsters");
    sea.end(&[]);
    assert_eq!(sea.refused(ahead(10)), "common.grapple");
    assert_eq!(sea.refused(json!({ "do": "board", "target": 0, "hands": 1 })), "common.monsters");
    sea.order(json!({ "do": "break-free", "from": 0 }), &[12, 10]);
    assert!(sea.allows(ahead(10)));
}

#[test]
fn an_attack_at_the_crew_seizes_hands_and_reaches_no_farther_than_it_says() {
    assert_eq!(serpent(21, "").refused(attack(1)), "common.monsters");
    let mut sea = serpent(20, "");
    let before = sea.ship(1).hands();
    sea.order(json!({ "do": "attack", "target": 1 }), &[8, 2]);
    assert_eq!(sea.asked(), ["to seize the crew of d20+6 against 14", "harm to d2"]);
    assert_eq!(sea.ship(1).hands(), before - 2);
}

#[test]
fn an_attack_that_reloads_sits_out_so_many_turns() {
    let mut sea = serpent(10, "attacks = [{ name = 'spit', damage = 3, reload = 2 }]");
    sea.order(attack(0), &[20]);
    for is_ready in [false, false, true] {
        sea.next_round(&[]);
        assert_eq!(sea.allows(attack(0)), is_ready);
    }
}

#[test]
fn under_water_it_cannot_be_shot_or_attack_and_passes_beneath_a_hull() {
    let mut sea = serpent(10, "");
    sea.order(json!({ "do": "dive" }), &[]);
    assert_eq!(
        [attack(0), json!({ "do": "surface" })].map(|order| sea.refused(order)),
        ["common.monsters"; 2]
    );
    sea.order(swim("E", 30), &[]);
    assert_eq!(place(&sea, 0), (0.0, 0.0));
    sea.end(&[]);
    assert_eq!(sea.refused(fire()), "common.sighting");
    sea.end(&[]);
    assert_eq!(sea.refused(json!({ "do": "surface" })), "common.monsters");
    sea.order(swim("E", 60), &[]);
    sea.order(json!({ "do": "surface" }), &[]);
    assert!(sighting::sees(sea.scene(), ShipId(1), ShipId(0)));
}

#[test]
fn it_is_out_at_0_with_no_fire_and_no_sinking() {
    let mut sea = serpent(50, "hp = 10");
    sea.end(&[]);
    sea.harm(0, 4, json!({ "kind": "fire", "magical": false }), &[]);
    assert_eq!((sea.own(0).hp, sea.own(0).fires.count()), (6, 0));
    sea.order(fire(), &[15, 6]);
    assert_eq!((sea.ship(0).status, sea.state.verdict), (Status::Sunk, Some(Verdict::Won(SideId(1)))));
}

#[test]
fn a_fort_stands_on_land_and_sees_over_only_the_land_near_it() {
    let island = "[[land]]\noutline = [[200, -100], [600, -100], [600, 100], [200, 100]]";
    for (gull, sees) in [("at = [0, 0]", true), ("at = [700, 0]", false)] {
        let sea = duel_with(island, gull, "class = 'shore-battery'\nat = [250, 0]");
        assert_eq!(sighting::sees(sea.scene(), ShipId(1), ShipId(0)), sees, "{gull}");
    }
}

#[test]
fn in_dino_pirates_it_deals_a_damage_bonus_and_has_a_track_with_no_leak_or_morale_and_is_out_when_dying() {
    let mut sea: Sea<DinoPirates> = meeting(
        "class = 'archelon'\nat = [-30, 0]\nheading = 'N'",
        "class = 'brigandine'\nat = [0, 0]\nheading = 'N'",
    );
    sea.order(attack(0), &[10, 20]);
    assert_eq!(sea.asked(), ["to hit d20+3 against 5", "Toughness save d20+13 against 22"]);
    sea.harm(0, 15, json!({}), &[2]);
    assert!(sea.own(0).hull.worst().is_some() && sea.own(0).leak.is_none() && sea.own(0).crew.is_none());
    sea.harm(0, 60, json!({}), &[1]);
    assert_eq!(sea.ship(0).status, Status::Sunk);
}

#[test]
fn in_southland_it_swims_a_level_and_attacks_at_close_and_is_broken_free_of_not_cut() {
    let mut sea: Sea<Southland> =
        meeting("class = 'sea-serpent'\nat = 1", "class = 'rowboat'\nshp = 20\nat = 0");
    assert_eq!(sea.refused(attack(0)), "common.monsters");
    sea.order(swim("W", 60), &[]);
    sea.order(attack(0), &[15, 4, 20, 1]);
    assert!(sea.ship(1).grappled.contains(ShipId(0)));
    sea.end(&[]);
    assert_eq!(sea.refused(json!({ "do": "cut", "from": 0 })), "common.monsters");
    assert!(sea.allows(json!({ "do": "break-free", "from": 0 })));
}

#[test]
fn in_stormwrack_it_strikes_the_nearest_section_and_its_own_flesh_halves_nothing() {
    let mut sea: Sea<Stormwrack> = meeting(
        "class = 'bull-whale'\nat = [-5, 65]\nheading = 'S'",
        "class = 'caravel'\nat = [0, 0]\nheading = 'N'",
    );
    sea.order(attack(0), &[10, 45]);
    assert_eq!((sea.own(1).hull.hp(12), sea.own(1).hull.lost), (40, 40));
    sea.harm(0, 20, json!({ "kind": "fire" }), &[]);
    assert_eq!(sea.own(0).hull.lost, 20);
}

#[test]
fn small_arms_are_refused_against_it_with_the_reason() {
    let mut sea = serpent(30, "");
    sea.end(&[]);
    let order = Order::from_json(&json!({ "do": "small-arms", "target": 0 })).unwrap();
    let refusal = sea.scene().check(sea.decision(), &order).unwrap_err();
    assert!(refusal.reason.starts_with("Small arms cannot hurt It."), "{refusal:?}");
}
