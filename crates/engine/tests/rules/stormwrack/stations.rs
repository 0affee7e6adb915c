use serde_json::json;
use weathergage_engine::battle::Rules;

use super::*;
use crate::common::stations::{PARTY, SUCCEEDS, ploy};

fn farthest(sea: &Sea) -> u16 {
    (5..200).step_by(5).rfind(|&feet| sea.allows(ahead(feet))).unwrap_or(0)
}

#[test]
fn pressing_her_gives_10_ft_for_one_turn_and_a_failure_by_5_costs_10() {
    for (roll, gain) in [(10, 10), (5, -10)] {
        let mut sea = cruise(FAIR, PARTY);
        let usual = farthest(&sea);
        sea.order(ploy("captain", "press"), &[roll]);
        assert_eq!(farthest(&sea), usual.saturating_add_signed(gain));
        sea.order(ahead(farthest(&sea)), &[]);
        sea.next_round(&[]);
        assert!(farthest(&sea) <= usual);
    }
}

#[test]
fn hard_over_earns_a_turn_without_the_run() {
    let mut sea = cruise(FAIR, PARTY);
    let turn = |sea: &Sea| sail(json!([{ "port": 45 }, { "ahead": farthest(sea) }]));
    sea.order(turn(&sea), &[]);
    sea.next_round(&[]);
    assert!(!sea.allows(turn(&sea)));
    sea.succeed("captain", "tighten");
    assert!(sea.allows(turn(&sea)));
}

#[test]
fn driving_the_crews_does_a_step_of_the_drill() {
    let mut sea = duel(&format!("{PARTY}\n{}", one("light-bombard")), "");
    sea.order(fire(), &[MISS]);
    let left = sea.own(0).gun(0).left;
    sea.succeed("gunner", "drive");
    assert_eq!(sea.own(0).gun(0).left, left - 1);
}

#[test]
fn laying_the_guns_adds_2_and_calling_the_shot_ignores_one_range_increment() {
    let attack = |ploys: &[(&str, &str)]| {
        let mut sea = duel(&format!("{PARTY}\n{}", one("ballista")), "at = [300, 0]");
        ploys.iter().for_each(|(hero, at)| sea.succeed(hero, at));
        sea.order(fire(), &[MISS]);
        sea.asked()[0].split(' ').nth(2).unwrap().to_owned()
    };
    assert_eq!(attack(&[]), "d20-3");
    assert_eq!(attack(&[("gunner", "lay")]), "d20-1");
    assert_eq!(attack(&[("gunner", "lay"), ("lookout", "call-shot")]), "d20+1");
}

#[test]
fn a_bosun_counts_as_two_parties_at_the_fires() {
    let mut sea = duel(PARTY, "");
    (1..=3).for_each(|section| sea.set_section(0, section, 10, true));
    sea.order(ploy("bosun", "lead"), &[SUCCEEDS; 3]);
    assert_eq!(sea.burning(0), [3]);
}

#[test]
fn a_jury_rig_stands_in_for_one_mast() {
    let mut sea = cruise(FAIR, PARTY);
    let speed = |sea: &Sea| Stormwrack::best_speed(sea.scene(), ShipId(0));
    let whole = speed(&sea);
    sea.set(0, "mast_1", 0, &[]);
    assert!(speed(&sea) < whole);
    sea.succeed("bosun", "jury-rig");
    assert_eq!(speed(&sea), whole);
}
