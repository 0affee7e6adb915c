use serde_json::{Value, json};
use weathergage_engine::battle::{ShipId, SideId, Status, Verdict};

use crate::exploration_age::{
    NO_TILT, ONE_BALLISTA, Sea, ahead, duel, duel_text, duel_with, fire, light, place, spare_hands, speed,
    trio,
};

const PARTY_WINS: Option<Verdict> = Some(Verdict::Won(SideId(0)));

fn standing_orders(rounds: u16, fire_at_will: bool) -> Value {
    json!({
        "do": "standing", "rounds": rounds, "hold_course": true, "fire_at_will": fire_at_will,
        "through_hits": false,
    })
}

#[test]
fn different_sides_are_enemies_and_the_battle_goes_on_while_two_are_left() {
    let mut sea = trio("", "", "", "Navy", "");
    assert_eq!(sea.scene().enemies(ShipId(2)).count(), 2);
    sea.set(1, "hp", 0, &[NO_TILT]);
    assert_eq!(sea.state.verdict, None);
    sea.set(2, "hp", 0, &[NO_TILT]);
    assert_eq!(sea.state.verdict, PARTY_WINS);
}

#[test]
fn initiative_is_rolled_once_highest_first_with_ties_rolled_again() {
    let mut sea = Sea::unopened(&duel_text("", "initiative = 3", ""));
    sea.run_on(&[10, 13, 5, 9]);
    assert_eq!(sea.asked()[..2], ["initiative d20+3", "initiative d20+0"]);
    assert_eq!(sea.decision().ship, ShipId(1));
    sea.next_round(&[]);
    assert_eq!(sea.decision().ship, ShipId(1));
}

#[test]
fn a_ship_may_fire_partway_through_her_move() {
    let mut sea = duel(ONE_BALLISTA, "at = [120, 165]");
    assert!(!sea.allows(fire()));
    sea.order(ahead(10), &[]);
    sea.order(fire(), &[1]);
    sea.order(ahead(10), &[]);
    assert_eq!(place(&sea, 0), (0.0, 20.0));
}

#[test]
fn each_hand_does_one_job_in_a_round() {
    let mut sea = duel("", "");
    sea.order(fire(), &[1; 5]);
    assert_eq!(sea.refused(json!({ "do": "small-arms", "target": 1 })), "common.crew");
    sea.next_round(&[]);
    assert_eq!(spare_hands(&sea, 0), 10);
}

#[test]
fn on_an_attack_a_natural_1_misses_and_a_natural_20_hits() {
    let mut sure = duel(&format!("gunnery = 20\n{ONE_BALLISTA}"), "");
    sure.order(fire(), &[1]);
    let mut hopeless = duel(ONE_BALLISTA, "ac = 40");
    hopeless.order(fire(), &[20, 6]);
    assert_eq!((sure.own(1).hp, hopeless.own(1).hp), (105, 99));
}

#[test]
fn a_natural_1_or_20_means_nothing_on_a_check() {
    let mut sea = duel("seamanship = 24", "at = [40, 0]");
    sea.order(json!({ "do": "grapple", "target": 1 }), &[1, 20]);
    assert!(sea.ship(0).grappled.contains(ShipId(1)));
}

#[test]
fn shots_are_resolved_one_at_a_time_in_the_order_of_her_weapons() {
    let weapons =
        "weapons = [{ kind = 'cannon', arc = 'starboard' }, { kind = 'ballista', arc = 'starboard' }]";
    let mut sea = duel(weapons, "");
    sea.order(fire(), &[10, 8, 10, 3]);
    assert_eq!([&sea.asked()[1], &sea.asked()[3]], ["damage to 8d10", "damage to 3d10"]);
}

#[test]
fn when_the_target_drops_out_the_rest_keep_their_loads_and_the_battle_is_decided() {
    let mut sea = duel("", "hp = 20");
    sea.order(fire(), &[1, 10, 20, NO_TILT]);
    assert_eq!((&sea.own(0).work[5..10], sea.state.verdict), (&[4, 4, 0, 0, 0][..], PARTY_WINS));
}

#[test]
fn a_volley_at_a_wreck_is_fired_to_the_end() {
    let mut sea = trio("", "", "", "Pirates", "");
    sea.set(1, "hp", 0, &[NO_TILT]);
    sea.order(fire(), &[10, 2].repeat(5));
    assert_eq!(sea.own(1).hp, -10);
}

#[test]
fn a_sinking_ship_neither_moves_nor_fires_but_still_burns() {
    let mut sea = trio("", "", "", "Party", "");
    light(&mut sea, 0, &[(0, 0)]);
    sea.set(0, "hp", 0, &[NO_TILT]);
    assert_eq!([sea.refused(ahead(5)), sea.refused(fire())], ["common.out-of-fight"; 2]);
    sea.next_round(&[4, 100]);
    assert_eq!(sea.own(0).hp, -4);
}

#[test]
fn a_ship_with_nobody_left_aboard_is_out_of_the_fight() {
    let mut sea = duel("", "");
    sea.harm(1, 20, json!({ "part": "crew" }), &[]);
    assert_eq!((sea.ship(1).status, sea.state.verdict), (Status::Abandoned, PARTY_WINS));
}

#[test]
fn with_sinking_ships_fight_she_fights_until_she_is_under() {
    let mut sea = duel_with("[house_rules]\nsinking_ships_fight = true", "sink_rounds = 0", "");
    sea.set(0, "hp", 0, &[NO_TILT]);
    assert!(sea.state.verdict.is_none() && sea.allows(fire()));
    sea.next_round(&[]);
    assert_eq!(sea.state.verdict, Some(Verdict::Won(SideId(1))));
}

#[test]
fn if_the_start_of_one_round_leaves_no_side_the_battle_is_undecided() {
    let mut sea = duel("hp = 5", "hp = 5");
    light(&mut sea, 0, &[(0, 0)]);
    light(&mut sea, 1, &[(0, 0)]);
    sea.next_round(&[5, NO_TILT, 100].repeat(2));
    assert_eq!(sea.state.verdict, Some(Verdict::NoSideLeft));
}

#[test]
fn the_battle_is_undecided_when_round_limit_rounds_have_ended() {
    assert_eq!(duel("", "").setup.round_limit, 1000);
    let mut sea = duel_with("round_limit = 2", "", "");
    sea.next_round(&[]);
    assert_eq!(sea.state.verdict, None);
    sea.next_round(&[]);
    assert_eq!((sea.state.round, sea.state.verdict), (2, Some(Verdict::RoundLimit)));
}

#[test]
fn the_gm_may_play_on_after_a_verdict() {
    let mut sea = duel("", "");
    sea.set(1, "hp", 0, &[NO_TILT]);
    sea.gm(json!({ "do": "play-on" }), &[]);
    sea.next_round(&[]);
    assert_eq!((sea.state.round, sea.state.verdict), (2, None));
}

#[test]
fn standing_orders_hold_her_course_and_fire_as_she_bears_until_they_run_out() {
    let mut sea = duel(ONE_BALLISTA, "");
    sea.order(standing_orders(3, true), &[1]);
    sea.run_on(&[]);
    sea.end(&[1]);
    sea.end(&[1]);
    sea.end(&[]);
    assert_eq!((sea.state.round, sea.decision().ship, place(&sea, 0)), (4, ShipId(0), (0.0, 60.0)));
}

#[test]
fn standing_orders_stop_when_she_is_hit() {
    let mut sea = duel("weapons = []", "");
    sea.order(standing_orders(10, false), &[]);
    sea.run_on(&[]);
    sea.order(json!({ "do": "fire", "target": 0 }), &[10, 2, 1, 1, 1, 1]);
    sea.end(&[]);
    assert_eq!((sea.decision().ship, sea.ship(0).standing), (ShipId(0), None));
}

#[test]
fn the_gm_enters_a_spell_as_dice_and_the_rule_set_does_the_rest() {
    let mut sea = duel("", "");
    sea.harm(1, 0, json!({ "amount": "8d6+2", "kind": "fire", "area": 20 }), &[28, 20]);
    assert_eq!(sea.asked()[0], "harm suffered 8d6");
    // Four strips of eight squares: the middle of the farthest is 19 ft from the center.
    assert_eq!((sea.own(1).hp, sea.own(1).fires.count()), (75, 32));
}

#[test]
fn an_effect_may_push_slow_or_hold_a_ship_or_change_the_wind() {
    let mut sea = duel("", "crew = 9");
    sea.gm(json!({ "do": "push", "ship": 0, "toward": "W", "feet": 15 }), &[]);
    sea.gm(json!({ "do": "hinder", "ship": 0, "feet": 5, "turns": 1 }), &[]);
    assert_eq!((place(&sea, 0), speed(&sea)), ((-15.0, 0.0), 15));
    sea.gm(json!({ "do": "hinder", "ship": 0, "turns": 1 }), &[]);
    assert_eq!(sea.refused(ahead(1)), "common.harm");
    sea.gm(json!({ "do": "wind", "from": "W", "strength": "strong" }), &[]);
    sea.next_round(&[]);
    assert_eq!((speed(&sea), place(&sea, 1)), (20, (160.0, 0.0)));
}

#[test]
fn a_value_that_the_gm_sets_is_logged_as_the_gms_and_lasts() {
    let mut sea = duel("", "");
    sea.set(0, "speed", 55, &[]);
    assert!(sea.cited("common.override"));
    sea.next_round(&[]);
    assert_eq!(speed(&sea), 55);
    sea.gm(json!({ "do": "set", "ship": 0, "stat": "speed" }), &[]);
    assert_eq!(speed(&sea), 20);
}

#[test]
fn play_goes_on_from_an_override_even_past_a_verdict() {
    let mut sea = duel("", "");
    sea.set(1, "hp", 0, &[NO_TILT]);
    sea.set(1, "hp", 30, &[]);
    assert_eq!((sea.ship(1).status, sea.state.verdict), (Status::Afloat, None));
}
