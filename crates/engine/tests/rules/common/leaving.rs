use serde_json::json;
use weathergage_engine::battle::{Berth, Flight, ShipId, SideId, Status, Verdict};
use weathergage_engine::common::aftermath;

use crate::exploration_age::{NO_TILT, Sea, duel, duel_with, light, trio};

/// Gull has declared flight, with Shark this far off.
fn fleeing(preamble: &str, gull: &str, shark: &str, range: u16) -> Sea {
    let mut sea = duel_with(preamble, gull, &format!("at = [{}, 0]\n{shark}", range + 20));
    sea.order(json!({ "do": "flee" }), &[]);
    sea
}

fn escapes(mut sea: Sea) -> bool {
    sea.end(&[]);
    sea.ship(0).status == Status::Escaped
}

fn play_the_aftermath(sea: &mut Sea, rolls: &[i32]) {
    sea.gm(json!({ "do": "aftermath" }), rolls);
}

#[test]
fn a_captain_may_strike_the_colors_on_her_turn() {
    let mut sea = duel("", "");
    sea.order(json!({ "do": "strike" }), &[]);
    assert_eq!((sea.ship(0).status, sea.state.verdict), (Status::Struck, Some(Verdict::Won(SideId(1)))));
}

#[test]
fn a_faster_ship_that_has_declared_flight_escapes_beyond_the_enemys_reach() {
    assert!(escapes(fleeing("", "speed = 21", "", 1201)));
    assert!(!escapes(fleeing("", "speed = 21", "", 1200)));
    assert!(!escapes(duel("speed = 21", "at = [3000, 0]")));
}

#[test]
fn an_enemys_reach_counts_as_at_least_300_ft_and_at_most_escape_range() {
    let cannon = "weapons = [{ kind = 'cannon', arc = 'port' }]";
    for (house, shark, reach) in
        [("", "weapons = []", 300), ("", cannon, 1500), ("escape_range = 500", "", 500)]
    {
        let at = |range| escapes(fleeing(&format!("[house_rules]\n{house}"), "speed = 21", shark, range));
        assert!(at(reach + 1) && !at(reach), "{reach}");
    }
}

#[test]
fn if_she_is_slower_the_chase_goes_on() {
    assert!(!escapes(fleeing("", "speed = 19", "", 3000)));
}

#[test]
fn at_equal_speeds_the_first_to_win_two_opposed_checks_decides() {
    let after = |last_check: [i32; 2]| {
        let mut sea = fleeing("", "", "", 1300);
        for check in [[11, 10], [10, 11], last_check] {
            sea.next_round(&check);
        }
        sea
    };
    assert_eq!(after([11, 10]).ship(0).status, Status::Escaped);
    let caught = after([10, 10]);
    assert_eq!(caught.ship(0).flight, Flight::BroughtToAction);
    assert_eq!(caught.refused(json!({ "do": "flee" })), "common.escape");
}

#[test]
fn only_a_sinking_ships_crew_takes_to_the_boats() {
    let mut sea = trio("", "", "", "Party", "");
    assert_eq!(sea.refused(json!({ "do": "abandon" })), "common.boats");
    sea.set(0, "hp", 0, &[NO_TILT]);
    sea.order(json!({ "do": "abandon" }), &[]);
    assert_eq!((sea.ship(0).hands(), sea.ship(0).muster[Berth::Boats]), (0, 20));
}

#[test]
fn after_the_verdict_all_hands_turn_to_the_fire() {
    let mut sea = duel("crew = 2", "");
    light(&mut sea, 0, &[(0, 0), (0, 1), (0, 2)]);
    sea.set(1, "hp", 0, &[NO_TILT]);
    play_the_aftermath(&mut sea, &[6, 100]);
    assert_eq!((sea.own(0).hp, sea.own(0).fires.count(), sea.ship(1).status), (99, 0, Status::Sunk));
}

#[test]
fn a_swimmer_is_picked_up_on_5_or_more_and_is_a_prisoner_if_her_side_has_no_ship() {
    let mut sea = duel("", "");
    sea.set(1, "hp", 0, &[1, 1, 8]);
    play_the_aftermath(&mut sea, &[9]);
    assert_eq!(sea.asked(), ["to stay afloat 12d20 against 5"]);
    assert_eq!([Berth::Prisoner, Berth::Lost].map(|berth| sea.ship(1).muster[berth]), [17, 3]);
}

#[test]
fn a_ship_that_has_struck_is_a_prize_worth_her_price_by_the_share_of_her_hull_left() {
    let mut sea = duel("", "");
    sea.set(0, "hp", 42, &[]);
    sea.order(json!({ "do": "strike" }), &[]);
    play_the_aftermath(&mut sea, &[]);
    assert_eq!(aftermath::prize_worth(sea.scene(), ShipId(0)), Some(4000));
    assert_eq!((sea.ship(0).status, sea.ship(0).muster[Berth::Prisoner]), (Status::Captured, 20));
}
