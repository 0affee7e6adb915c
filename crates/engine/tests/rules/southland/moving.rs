use serde_json::json;
use weathergage_engine::battle::Status;

use super::{Sea, UNARMED, at_shark, duel, duel_text, ship, steer};

const FASTER: &str = "mph = 3\nweapons = []";

fn unarmed_duel(range: i32) -> Sea {
    duel(range, UNARMED, UNARMED)
}

#[test]
fn once_a_round_she_moves_a_level_closer_or_a_level_away_or_stays() {
    for (course, range) in [("close", 1.0), ("hold", 2.0), ("open", 3.0)] {
        let mut sea = unarmed_duel(2);
        sea.order(steer(course), &[]);
        assert_eq!((sea.range(0, 1), sea.refused(steer("close"))), (range, "southland.movement".into()));
    }
}

#[test]
fn ships_at_close_cannot_part_unless_one_cannot_move() {
    assert_eq!(unarmed_duel(0).refused(steer("open")), "southland.movement");
    let mut sea = duel(0, UNARMED, "anchored = true\nweapons = []");
    sea.order(steer("open"), &[]);
    assert_eq!(sea.range(0, 1), 1.0);
}

#[test]
fn she_never_passes_an_enemy() {
    let anchored = "anchored = true\nweapons = []";
    let sea = Sea::new(&(duel_text(0, UNARMED, anchored) + &ship("Tern", "Pirates", 3, UNARMED)));
    assert_eq!(sea.refused(json!({ "do": "move", "course": "close", "target": 2 })), "southland.movement");
}

#[test]
fn with_her_sails_torn_she_moves_every_other_round() {
    let mut sea = unarmed_duel(4);
    sea.set(0, "sails_wrecked", 1, &[]);
    sea.order(steer("close"), &[]);
    sea.next_round(&[]);
    assert_eq!(sea.refused(steer("close")), "southland.movement");
    sea.next_round(&[]);
    assert!(sea.allows(steer("close")));
}

#[test]
fn without_her_bridge_or_her_oars_she_cannot_close_ram_grapple_or_evade() {
    for part in ["bridge_wrecked", "oars_wrecked"] {
        for (range, order) in
            [(2, steer("close")), (0, at_shark("ram")), (0, at_shark("hook")), (5, json!({ "do": "evade" }))]
        {
            let mut sea = duel(range, "class = 'longship'", UNARMED);
            sea.set(0, part, 1, &[]);
            assert_eq!(sea.refused(order), "southland.specific-damage");
        }
    }
}

/// Gull opens and Shark closes. Gives the range at the end of the round.
fn round_of_a_chase(sea: &mut Sea, rolls: &[i32]) -> f64 {
    sea.order(steer("open"), rolls);
    sea.end(&[]);
    sea.order(steer("close"), &[]);
    sea.end(&[]);
    sea.range(0, 1)
}

#[test]
fn in_a_chase_the_slower_ship_loses_her_move_every_second_round() {
    let mut sea = duel(3, UNARMED, FASTER);
    assert_eq!([(); 4].map(|()| round_of_a_chase(&mut sea, &[])), [3.0, 2.0, 2.0, 1.0]);
    let mut sea = duel(1, FASTER, UNARMED);
    assert_eq!([(); 4].map(|()| round_of_a_chase(&mut sea, &[])), [1.0, 2.0, 2.0, 3.0]);
}

#[test]
fn at_equal_speeds_the_one_that_flees_loses_her_move_when_the_pursuer_wins_an_opposed_check() {
    let mut sea = unarmed_duel(3);
    assert_eq!(
        [&[][..], &[10, 10], &[11, 10]].map(|rolls| round_of_a_chase(&mut sea, rolls)),
        [3.0, 3.0, 2.0]
    );
}

#[test]
fn at_sighting_a_faster_ship_evades_by_winning_one_check_and_any_other_by_winning_two() {
    for (gull, rolls) in [(FASTER, &[11, 10][..]), (UNARMED, &[11, 10, 11, 10])] {
        let mut sea = duel(5, gull, UNARMED);
        sea.order(json!({ "do": "evade" }), rolls);
        assert_eq!(sea.ship(0).status, Status::Escaped);
    }
}

#[test]
fn a_tie_is_a_failure_and_the_pursuer_is_at_very_long_next_round_with_no_getting_away() {
    let mut sea = duel(8, FASTER, UNARMED);
    sea.order(json!({ "do": "evade" }), &[10, 10]);
    sea.next_round(&[]);
    assert_eq!(sea.range(0, 1), 4.0);
    for order in [json!({ "do": "evade" }), steer("open"), json!({ "do": "flee" })] {
        assert_eq!(sea.refused(order), "southland.evasion");
    }
}

#[test]
fn with_her_oars_shipped_she_moves_only_if_she_has_sails() {
    for (class, moves) in [("longship", true), ("longboat", false)] {
        let mut sea = duel(2, &format!("class = '{class}'"), UNARMED);
        sea.order(json!({ "do": "oars", "shipped": true }), &[]);
        assert_eq!(sea.allows(steer("close")), moves);
    }
}

#[test]
fn a_ship_that_the_gm_adds_acts_last_in_every_round() {
    let mut sea = duel(2, "", "");
    sea.add_a_sister(1, 3);
    sea.next_round(&[]);
    let order: Vec<u8> = sea.state.queue.iter().map(|slot| slot.ship.0).collect();
    assert_eq!(order, [0, 1, 2]);
}
