use serde_json::{Value, json};

use super::{ONE_BALLISTA, Sea, duel, duel_with, fire, light, spare_hands};

const NO_SPREAD: i32 = 51;

fn fire_shot() -> Value {
    json!({ "do": "fire", "target": 1, "shot": "fire" })
}

/// It covers the four squares around her center.
fn small_burst(kind: &str) -> Value {
    json!({ "kind": kind, "area": 5 })
}

/// Shark's burning squares, as rows from the bow and places from the port side.
fn burning(sea: &Sea) -> Vec<(u8, u8)> {
    let mut squares: Vec<_> = sea.own(1).fires.iter().map(|square| (square.along, square.across)).collect();
    squares.sort_unstable();
    squares
}

fn alight(shark: &str, squares: &[(u8, u8)]) -> Sea {
    let mut sea = duel("", shark);
    light(&mut sea, 1, squares);
    sea
}

#[test]
fn one_roll_of_20_percent_lights_the_whole_area_struck() {
    let mut sea = duel("", "");
    sea.harm(1, 10, small_burst("fire"), &[21]);
    assert_eq!(burning(&sea), []);
    sea.harm(1, 10, small_burst("fire"), &[20]);
    assert_eq!(burning(&sea), [(9, 1), (9, 2), (10, 1), (10, 2)]);
}

#[test]
fn ignite_by_square_rolls_for_each_square() {
    let mut sea = duel_with("[house_rules]\nignite_by_square = true", "", "");
    sea.harm(1, 10, small_burst("fire"), &[20, 21, 100, 1]);
    assert_eq!(burning(&sea), [(9, 1), (10, 2)]);
}

#[test]
fn fire_shot_deals_half_damage_to_one_random_square() {
    let mut sea = duel(ONE_BALLISTA, "");
    sea.order(fire_shot(), &[10, 15, 20, 80]);
    assert_eq!(sea.asked()[3], "the square struck d80");
    assert_eq!((sea.own(1).hp, burning(&sea)), (98, vec![(19, 3)]));
}

#[test]
fn a_weapon_fires_its_usual_shot_unless_ordered_otherwise() {
    let fiery = "weapons = [{ kind = 'ballista', arc = 'starboard', shot = 'fire' }]";
    let mut sea = duel(fiery, "");
    sea.order(fire(), &[10, 20, 21]);
    sea.next_round(&[]);
    sea.order(json!({ "do": "fire", "target": 1, "shot": "solid" }), &[10, 20]);
    assert_eq!(sea.own(1).hp, 105 - 10 - 20);
}

#[test]
fn at_the_top_of_the_round_she_takes_1d6_for_each_burning_square_and_catches_no_new_fire_by_it() {
    let mut sea = alight("", &[(3, 1), (3, 2), (4, 1)]);
    sea.next_round(&[11, NO_SPREAD]);
    assert_eq!(sea.asked(), ["damage from the fire 3d6", "whether a blaze spreads d100"]);
    assert_eq!((sea.own(1).hp, burning(&sea).len()), (94, 3));
}

#[test]
fn burning_ignores_the_damage_threshold() {
    let mut sea = alight("damage_threshold = 15", &[(3, 1)]);
    sea.next_round(&[2, NO_SPREAD]);
    assert_eq!(sea.own(1).hp, 103);
}

#[test]
fn on_50_percent_the_fire_spreads_5_ft_in_the_direction_of_a_d8() {
    let clockwise = [(4, 1), (4, 2), (5, 2), (6, 2), (6, 1), (6, 0), (5, 0), (4, 0)];
    for (d8, square) in (1..).zip(clockwise) {
        let mut sea = alight("", &[(5, 1)]);
        sea.next_round(&[1, 50, d8]);
        assert!(burning(&sea).len() == 2 && burning(&sea).contains(&square), "{d8}");
    }
}

#[test]
fn squares_that_touch_at_a_corner_are_one_blaze_and_each_blaze_spreads_from_its_farthest_square() {
    let mut sea = alight("", &[(2, 0), (3, 1), (10, 1)]);
    sea.next_round(&[3, 50, 5, 50, 5]);
    assert_eq!(burning(&sea), [(2, 0), (3, 1), (4, 1), (10, 1), (11, 1)]);
}

#[test]
fn a_blaze_that_would_spread_off_the_deck_does_nothing() {
    for (square, d8) in [((0, 0), 1), ((0, 0), 7), ((19, 3), 3), ((19, 3), 5)] {
        let mut sea = alight("", &[square]);
        sea.next_round(&[1, 1, d8]);
        assert_eq!(burning(&sea), [square]);
    }
}

#[test]
fn one_action_puts_out_one_square() {
    let mut sea = alight("crew = 12", &[(3, 1), (3, 2), (4, 1)]);
    sea.end(&[]);
    sea.order(json!({ "do": "douse" }), &[]);
    assert_eq!((burning(&sea).len(), spare_hands(&sea, 1)), (1, 0));
    assert_eq!(sea.refused(json!({ "do": "douse" })), "common.crew");
}

#[test]
fn cold_puts_out_its_area_or_one_square_if_it_has_a_single_target() {
    let mut sea = alight("", &[(0, 0), (1, 0), (9, 1), (10, 2)]);
    sea.harm(1, 1, small_burst("cold"), &[]);
    assert_eq!(burning(&sea), [(0, 0), (1, 0)]);
    sea.harm(1, 1, json!({ "kind": "cold" }), &[]);
    assert_eq!(burning(&sea).len(), 1);
}

#[test]
fn a_spell_that_quenches_fire_puts_out_its_area() {
    let mut sea = alight("", &[(0, 0), (9, 1), (10, 2)]);
    sea.harm(1, 0, json!({ "quenches": true, "area": 5 }), &[]);
    assert_eq!((burning(&sea), sea.own(1).hp), (vec![(0, 0)], 105));
}

#[test]
fn a_painted_ship_never_catches_fire_and_halves_fire_damage() {
    let mut sea = duel(ONE_BALLISTA, "painted = true");
    sea.harm(1, 21, small_burst("fire"), &[]);
    sea.order(fire_shot(), &[10, 20]);
    assert_eq!((sea.own(1).hp, burning(&sea)), (105 - 10 - 5, vec![]));
}
