use serde_json::{Value, json};
use weathergage_engine::battle::Status;

use super::{Sea, duel, order};

fn grapple(target: u8) -> Value {
    json!({ "do": "grapple", "target": target })
}

fn launched(boat: &str, hands: u16) -> Sea {
    let mut sea = duel(&format!("boat = '{boat}'"), "");
    assert_eq!(sea.ship(2).status, Status::Waiting);
    sea.order(json!({ "do": "launch", "boat": 2, "hands": hands }), &[]);
    sea
}

#[test]
fn a_davit_puts_its_boat_into_the_battle_in_a_round() {
    let mut sea = launched("launch", 8);
    assert_eq!((sea.ship(2).status, sea.ship(2).hands(), sea.ship(0).hands()), (Status::Afloat, 8, 22));
    sea.end(&[]);
    sea.end(&[]);
    assert_eq!((sea.decision().ship.0, sea.most_feet()), (2, 15));
}

#[test]
fn hoisting_takes_a_minute_and_two_or_eight_hands() {
    for (boat, hands) in [("rowboat", 2), ("launch", 8)] {
        let mut sea = launched(boat, 4);
        let recover = json!({ "do": "recover", "boat": 2 });
        sea.next_round(&[]);
        sea.set(0, "hands", 7 + hands - 1, &[]);
        assert!(!sea.allows(recover.clone()));
        sea.set(0, "hands", 7 + hands, &[]);
        sea.order(recover, &[]);
        for _ in 0..10 {
            assert_eq!(sea.ship(2).status, Status::Afloat);
            sea.next_round(&[]);
        }
        assert_eq!((sea.ship(2).status, i32::from(sea.ship(0).hands())), (Status::Waiting, 7 + hands + 4));
    }
}

#[test]
fn the_bell_goes_10_ft_a_round_to_200_closed_or_100_open_and_takes_six_hands() {
    assert!(!duel("diving_bell = 'open'\ncrew = 12", "").allows(order("lower-bell")));
    for (bell, deepest) in [("closed", 200), ("open", 100)] {
        let mut sea = duel(&format!("diving_bell = '{bell}'\ncrew = 13"), "");
        while sea.allows(order("lower-bell")) {
            sea.order(order("lower-bell"), &[]);
            assert_eq!(sea.refused(order("raise-bell")), "stormwrack.diving-bell");
            sea.next_round(&[]);
        }
        assert_eq!((sea.own(0).bell_depth, sea.state.round), (deepest, u32::from(deepest) / 10 + 1));
    }
}

#[test]
fn a_ramp_gives_4_to_start_or_hold_a_grapple_and_nothing_to_resist_one() {
    let mut sea = duel("grappling_ramp = true", "at = [40, 0]");
    sea.order(grapple(1), &[1, 20]);
    assert_eq!(sea.asked()[0], "to grapple d20+10");
    sea.end(&[]);
    sea.order(grapple(0), &[20, 1]);
    assert_eq!(sea.asked()[1], "to keep clear of d20+6");
    sea.next_round(&[]);
    sea.end(&[]);
    sea.order(json!({ "do": "break-free", "from": 0 }), &[1, 20]);
    assert_eq!(sea.asked()[1], "to hold d20+10");
}

#[test]
fn nobody_passes_netting_until_five_hands_have_cut_it() {
    let board = || json!({ "do": "board", "target": 1, "hands": 1 });
    for (crew, is_through) in [(11, false), (12, true)] {
        let mut sea = duel(&format!("crew = {crew}"), "at = [40, 0]\nnetting = true");
        sea.order(grapple(1), &[20, 1]);
        assert_eq!(sea.refused(board()), "stormwrack.netting");
        sea.order(json!({ "do": "cut-netting", "of": 1 }), &[]);
        assert_eq!(sea.allows(board()), is_through);
    }
    let netted = duel("netting = true\nboat = 'rowboat'", "");
    assert_eq!(netted.refused(json!({ "do": "launch", "boat": 2, "hands": 1 })), "stormwrack.netting");
}
