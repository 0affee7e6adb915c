use serde_json::{Value, json};
use weathergage_engine::battle::{Ask, Berth, ShipId, SideId, Status, Verdict};

use crate::exploration_age::{NO_TILT, Sea, ahead, duel, duel_with, place, spare_hands, trio};

const NEAR: &str = "at = [50, 0]";
/// Initiative in the boarding.
const BOARDERS_FIRST: [i32; 2] = [20, 1];

fn grapple() -> Value {
    json!({ "do": "grapple", "target": 1 })
}

fn board(hands: u16) -> Value {
    json!({ "do": "board", "target": 1, "hands": hands })
}

fn is_grappled(sea: &Sea) -> bool {
    sea.ship(0).grappled.contains(ShipId(1)) && sea.ship(1).grappled.contains(ShipId(0))
}

/// Gull has grappled Shark and sent these hands across.
fn boarded(preamble: &str, gull: &str, shark: &str, hands: u16) -> Sea {
    let mut sea = duel_with(preamble, gull, &format!("{NEAR}\n{shark}"));
    sea.order(grapple(), &[20, 1]);
    sea.order(board(hands), &[]);
    sea
}

/// Ends the round with the boarding's first blows.
fn fight(sea: &mut Sea, initiative: &[i32], blows: &[i32]) {
    while sea.decision().ask != Ask::Melee {
        sea.end(&[]);
    }
    sea.order(json!({ "do": "fight" }), initiative);
    sea.run_on(blows);
}

#[test]
fn within_30_ft_an_opposed_seamanship_check_grapples_and_the_defender_wins_ties() {
    assert_eq!(duel("", "at = [51, 0]").refused(grapple()), "common.grapple");
    let mut sea = duel("", &format!("{NEAR}\nseamanship = 6"));
    sea.order(grapple(), &[12, 10]);
    assert!(!is_grappled(&sea) && !sea.allows(grapple()));
    sea.next_round(&[]);
    sea.order(grapple(), &[13, 10]);
    assert!(is_grappled(&sea));
}

#[test]
fn grappled_ships_are_drawn_alongside_and_stop() {
    let mut sea = duel("heading = 20", NEAR);
    sea.order(grapple(), &[20, 1]);
    assert_eq!((place(&sea, 0), sea.ship(0).pose.heading.degrees()), ((30.0, 0.0), 0.0));
    assert_eq!(sea.refused(ahead(5)), "common.grapple");
    sea.end(&[]);
    assert_eq!(sea.refused(ahead(5)), "common.grapple");
}

#[test]
fn another_check_on_a_later_turn_breaks_free() {
    let (mut sea, break_free) = (duel("", NEAR), json!({ "do": "break-free", "from": 1 }));
    sea.order(grapple(), &[20, 1]);
    assert_eq!(sea.refused(break_free.clone()), "common.grapple");
    for (roll, held) in [(10, true), (11, false)] {
        sea.next_round(&[]);
        sea.order(break_free.clone(), &[roll, 10]);
        assert_eq!(is_grappled(&sea), held);
    }
}

#[test]
fn willing_ships_need_no_check() {
    let mut sea = trio("", "", "", "Party", "at = [-50, 0]");
    sea.order(json!({ "do": "grapple", "target": 2 }), &[]);
    assert!(sea.ship(0).grappled.contains(ShipId(2)));
}

#[test]
fn only_a_grappled_ship_may_send_hands_across_and_all_the_defenders_leave_their_work() {
    assert_eq!(duel("", "at = [20, 0]").refused(board(5)), "common.boarding");
    let sea = boarded("", "", "", 20);
    assert_eq!((sea.ship(0).muster[Berth::Boarding], spare_hands(&sea, 1)), (20, 0));
}

#[test]
fn the_sides_strike_in_initiative_order_and_a_hit_fells_2d4_and_a_miss_1d2() {
    let mut sea = boarded("", "melee_ac = 15", "", 15);
    fight(&mut sea, &[7, 7, 3, 4], &[12, 2, 10, 8]);
    let (theirs, ours) =
        ("to strike at the crew of d20+2 against 15", "to strike at the crew of d20+2 against 12");
    assert_eq!(sea.asked(), [theirs, "hands struck down from d2", ours, "hands struck down from 2d4"]);
    assert_eq!((sea.ship(0).muster[Berth::Boarding], sea.ship(1).hands()), (13, 12));
}

#[test]
fn a_side_rolls_once_for_each_20_fighters_and_once_more_for_each_hero() {
    let hero = "crew = 39\nheroes = [{ name = 'Mara', station = 'lookout' }]";
    let mut sea = boarded("", "crew = 70", hero, 60);
    fight(&mut sea, &BOARDERS_FIRST, &[1; 10]);
    assert_eq!((sea.ship(1).muster[Berth::Lost], sea.ship(0).muster[Berth::Lost]), (3, 2));
}

#[test]
fn melee_group_sets_the_fighters_for_each_roll() {
    let mut sea = boarded("[house_rules]\nmelee_group = 5", "", "", 10);
    fight(&mut sea, &BOARDERS_FIRST, &[1; 10]);
    assert_eq!((sea.ship(1).muster[Berth::Lost], sea.ship(0).muster[Berth::Lost]), (2, 3));
}

#[test]
fn boarders_who_lose_half_are_beaten_and_lose_only_themselves() {
    let mut sea = boarded("", "", "", 8);
    fight(&mut sea, &BOARDERS_FIRST, &[1, 1, 15, 4]);
    assert_eq!(
        [Berth::Aboard, Berth::Prisoner, Berth::Lost].map(|berth| sea.ship(0).muster[berth]),
        [12, 4, 4]
    );
    assert_eq!((sea.ship(0).status, sea.ship(1).defense), (Status::Afloat, None));
}

#[test]
fn beaten_defenders_lose_the_ship_which_takes_a_crew_from_her_captor() {
    let mut sea = boarded("", "", "crew = 16", 15);
    fight(&mut sea, &BOARDERS_FIRST, &[15, 8]);
    assert_eq!((sea.ship(1).status, sea.state.verdict), (Status::Captured, Some(Verdict::Won(SideId(0)))));
    assert_eq!([Berth::Aboard, Berth::PrizeCrew].map(|berth| sea.ship(0).muster[berth]), [10, 10]);
}

#[test]
fn the_battle_is_not_decided_during_a_boarding_and_a_crew_that_takes_the_enemy_as_its_ship_sinks_wins() {
    let mut sea = boarded("", "", "crew = 16", 15);
    sea.set(0, "hp", 0, &[NO_TILT]);
    assert_eq!(sea.state.verdict, None);
    fight(&mut sea, &BOARDERS_FIRST, &[15, 8]);
    assert_eq!(sea.state.verdict, Some(Verdict::Won(SideId(0))));
}

#[test]
fn a_sinking_ships_crew_may_board_a_ship_alongside_without_grapples() {
    for (shark, can) in [("at = [25, 0]", true), ("at = [26, 0]", false)] {
        let mut sea = trio("", "", shark, "Party", "");
        sea.set(0, "hp", 0, &[NO_TILT]);
        assert_eq!(sea.allows(board(20)), can);
    }
}

#[test]
fn boarders_can_be_recalled() {
    let mut sea = boarded("", "", "", 15);
    sea.order(json!({ "do": "recall" }), &[]);
    assert_eq!((sea.ship(0).hands(), sea.ship(1).defense), (20, None));
}

#[test]
fn the_gm_may_enter_the_outcome_of_a_boarding_instead() {
    let mut sea = boarded("", "", "", 15);
    let outcome = json!({
        "do": "boarding-outcome", "ship": 0, "outcome": "ship-taken", "boarders_lost": 2, "defenders_lost": 3,
    });
    sea.gm(outcome, &[]);
    assert_eq!(
        (sea.ship(1).status, [0, 1].map(|ship| sea.ship(ship).muster[Berth::Lost])),
        (Status::Captured, [2, 3])
    );
}
