use serde_json::json;

use super::*;
use crate::common::stations::ploy;

/// With no gunner, who would have a separate turn.
const HEROES: &str = "heroes = [
  { name = 'Mei', station = 'captain', bonus = 5 }, { name = 'Tam', station = 'bosun', bonus = 5 },
  { name = 'Wren', station = 'lookout', bonus = 5 },
]";

#[test]
fn pressing_adds_10_ft_and_hard_over_a_point_of_maneuver() {
    for (at, figures) in [("press", ["60 ft", "maneuver 4"]), ("tighten", ["50 ft", "maneuver 5"])] {
        let mut sea = duel(HEROES, "");
        sea.succeed("captain", at);
        assert_eq!(sea.headline(0)[2..4], figures);
    }
}

#[test]
fn a_gunner_chooses_once_over_both_parts_of_her_turn_and_can_take_a_round_off_a_reload() {
    let gunner = "heroes = [{ name = 'Okoro', station = 'gunner', bonus = 5 }]\n\
                  weapons = [{ kind = 'medium-cannon', count = 10, arc = 'starboard' }]";
    let mut sea = Sea::unopened(&duel_text(FAIR, gunner, ""));
    sea.run_on(&[20, 15, 10]);
    sea.succeed("gunner", "lay");
    sea.end(&[]);
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+12 against 5"]);
    assert_eq!(sea.refused(ploy("gunner", "drive")), "common.stations");
    for (roll, rounds) in [(10, 8), (5, 8), (9, 7)] {
        sea.next_round(&[]);
        sea.order(ploy("gunner", "drive"), &[roll]);
        assert_eq!(sea.own(0).reloading[0], rounds);
    }
}

#[test]
fn calling_the_shot_ignores_one_range_increment() {
    let mut sea = duel(HEROES, "at = [300, 0]");
    sea.succeed("lookout", "call-shot");
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+3 against 5"]);
}

#[test]
fn shoring_up_adds_2_to_a_toughness_save_and_a_rally_2_to_a_will_save() {
    let mut sea = duel(HEROES, "");
    sea.succeed("bosun", "shore");
    sea.succeed("captain", "rally");
    sea.harm(0, 16, json!({}), &[1, 1, 20]);
    assert_eq!(
        [&sea.asked()[0], &sea.asked()[2]],
        ["Toughness save d20+15 against 26", "Will save d20+3 against 15"]
    );
}

#[test]
fn a_bosun_at_the_pumps_spares_her_one_save_against_a_leak() {
    let mut sea = duel(HEROES, "");
    sea.set(0, "leak", 1, &[]);
    sea.succeed("bosun", "lead");
    sea.next_round(&[]);
    sea.next_round(&[20]);
    assert_eq!(sea.asked(), ["save against the leak d20+13 against 15"]);
}

#[test]
fn a_jury_rig_sets_aside_the_riggings_worst_result() {
    let mut sea = duel(HEROES, "");
    sea.mark(0, "rigging", "wounded", 1);
    sea.mark(0, "rigging", "dying", 1);
    sea.succeed("bosun", "jury-rig");
    assert_eq!(sea.headline(0)[2..4], ["50 ft", "maneuver 2"]);
}
