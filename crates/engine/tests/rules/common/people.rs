use serde_json::{Value, json};
use weathergage_engine::battle::Status;

use crate::exploration_age::{ONE_BALLISTA, duel, duel_with, fire, fire_at, spare_hands, speed};

fn small_arms() -> Value {
    json!({ "do": "small-arms", "target": 1 })
}

#[test]
fn hands_go_first_to_working_the_ship_and_then_to_the_weapons() {
    let mut sea = duel("crew = 12", "");
    sea.order(fire(), &[1, 1]);
    assert_eq!(speed(&sea), 20);
}

#[test]
fn a_hero_makes_the_stations_rolls_with_the_heros_modifier_in_place_of_the_crews() {
    let heroes = "heroes = [{ name = 'Tobin', station = 'gunner', bonus = 3 }, \
                  { name = 'Mara', station = 'captain', bonus = 7 }]";
    let mut sea = duel(&format!("gunnery = 1\n{heroes}\n{ONE_BALLISTA}"), "at = [40, 0]");
    sea.order(fire(), &[1]);
    assert_eq!(sea.asked(), ["to hit d20+9 against 13"]);
    sea.order(json!({ "do": "grapple", "target": 1 }), &[1, 20]);
    assert_eq!(sea.asked(), ["to grapple d20+7", "to keep clear of d20+4"]);
}

#[test]
fn heroes_are_never_counted_among_a_crews_casualties() {
    let mut sea = duel("", "heroes = [{ name = 'Mara', station = 'captain' }]");
    sea.harm(1, 99, json!({ "part": "crew" }), &[]);
    assert_eq!((sea.ship(1).hands(), sea.ship(1).status), (0, Status::Afloat));
}

#[test]
fn a_shot_at_the_crew_is_against_ac_14_and_a_hit_takes_one_hand_out() {
    let mut sea = duel("", "");
    sea.order(fire_at("crew"), &[7, 8, 20, 1, 1]);
    assert_eq!((sea.ship(1).hands(), sea.own(1).hp), (18, 105));
}

#[test]
fn a_catapult_cannot_be_aimed_at_the_crew() {
    let sea = duel("weapons = [{ kind = 'mangonel', arc = 'starboard' }]", "");
    assert_eq!(sea.refused(fire_at("crew")), "common.aim-at-crew");
}

#[test]
fn crew_ac_sets_what_both_weapons_and_small_arms_must_hit() {
    let mut sea = duel_with("[house_rules]\ncrew_ac = 17", ONE_BALLISTA, "");
    sea.order(fire_at("crew"), &[10]);
    assert_eq!(sea.asked(), ["to hit the crew of d20+6 against 17"]);
    sea.order(small_arms(), &[14]);
    assert_eq!(sea.asked(), ["small arms against d20+2 against 17"]);
}

#[test]
fn every_five_spare_hands_may_shoot_together_and_a_hit_takes_one_hand_out() {
    let mut sea = duel("crew = 24", "");
    sea.order(small_arms(), &[11, 12]);
    assert_eq!((sea.ship(1).hands(), spare_hands(&sea, 0)), (19, 4));
}

#[test]
fn at_most_one_group_shoots_for_each_20_ft_of_her_length() {
    let mut sea = duel("class = 'longship'\ncrew = 80", "");
    sea.order(small_arms(), &[1; 3]);
    assert_eq!(sea.refused(small_arms()), "common.small-arms");
}

#[test]
fn small_arms_reach_100_ft_or_small_arms_range() {
    assert_eq!(duel("", "at = [121, 0]").refused(small_arms()), "common.small-arms");
    assert!(duel_with("[house_rules]\nsmall_arms_range = 101", "", "at = [121, 0]").allows(small_arms()));
}
