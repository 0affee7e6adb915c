use serde_json::json;

use super::{HIT, HOLDS, MISS, duel, fire, fire_with, one, order};

const CATCHES: i32 = 30;
const SPARED: i32 = 31;
const SPREADS: i32 = 10;
const STAYS: i32 = 11;

#[test]
fn a_firebomb_covers_a_section_and_its_neighbors_and_burns_on_for_a_round() {
    let mut sea = duel(&one("light-bombard"), "hardness = 0");
    sea.order(fire_with("shot", "firebomb"), &[HIT, 15, 3, SPARED, SPARED, SPARED, SPARED]);
    assert_eq!(sea.asked()[1..3], ["damage to 3d6", "hands caught in the fire d4"]);
    assert_eq!(
        ([1, 2, 7, 13, 3].map(|section| sea.hp(1, section)), sea.hands_lost(1)),
        ([73, 73, 73, 73, 80], 3)
    );
    sea.next_round(&[6]);
    sea.next_round(&[]);
    assert_eq!((sea.hp(1, 13), sea.own(0).gp_spent), (70, 50));
}

#[test]
fn each_section_that_fire_covers_catches_on_30_percent() {
    let mut sea = duel("weapons = [{ kind = 'catapult', shot = 'firebomb' }]", "");
    sea.order(fire(), &[HIT, 3, 1, CATCHES, SPARED, CATCHES, SPARED]);
    assert_eq!(sea.burning(1), [1, 7]);
}

#[test]
fn a_firespout_hits_on_a_dc_5_check_along_60_ft_dead_ahead() {
    assert_eq!(duel(&one("firespout"), "at = [50, 0]").refused(fire()), "stormwrack.firespout");
    assert_eq!(duel(&one("firespout"), "at = [0, 121]").refused(fire()), "stormwrack.range");
    let mut sea = duel(&one("firespout"), "at = [-5, 90]");
    sea.order(fire(), &[MISS, 30, 2, SPARED, SPARED, SPARED]);
    assert_eq!(sea.asked()[..2], ["to bring the firespout to bear on d20+8 against 5", "damage to 6d6"]);
    assert_eq!(
        ([24, 23, 22, 21].map(|section| sea.hp(1, section)), sea.own(0).gp_spent),
        ([70, 70, 70, 80], 500)
    );
    sea.next_round(&[18]);
    assert_eq!(sea.hp(1, 22), 66);
}

#[test]
fn a_burning_section_loses_1d6_past_hardness_and_on_10_percent_lights_a_neighbor() {
    let mut sea = duel("", "");
    sea.set_section(1, 1, 80, true);
    sea.next_round(&[2, STAYS]);
    sea.next_round(&[3, SPREADS, 3]);
    assert_eq!((sea.hp(1, 1), sea.burning(1)), (75, vec![1, 13]));
}

#[test]
fn a_section_that_burns_away_collapses_and_holes_her() {
    let mut sea = duel("", "");
    sea.set_section(1, 1, 2, true);
    sea.next_round(&[2, HOLDS, STAYS]);
    assert_eq!((sea.hp(1, 2), sea.burning(1)), (40, vec![]));
}

#[test]
fn two_hands_and_a_dc_15_check_put_one_section_out() {
    let mut sea = duel("crew = 12", "");
    assert_eq!(sea.refused(order("douse")), "stormwrack.fires");
    (1..=3).for_each(|section| sea.set_section(0, section, 80, true));
    assert!(!sea.allows(json!({ "do": "douse", "hands": 1 })));
    sea.order(order("douse"), &[8, 9]);
    assert_eq!((sea.asked()[0].as_str(), sea.burning(0)), ("to put out a fire d20+6 against 15", vec![2, 3]));
}
