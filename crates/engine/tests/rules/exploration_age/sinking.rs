use serde_json::json;
use weathergage_engine::battle::{Berth, Status};
use weathergage_engine::sea::Arc;

use super::{NO_TILT, Sea, trio};

/// Tern keeps the battle going whatever becomes of Shark.
fn with_a_consort(shark: &str) -> Sea {
    trio("", "", shark, "Pirates", "")
}

#[test]
fn at_0_hit_points_she_starts_to_sink_and_is_under_after_her_sink_rounds() {
    let mut sea = with_a_consort("");
    sea.harm(1, 104, json!({}), &[]);
    assert_eq!(sea.ship(1).status, Status::Afloat);
    sea.harm(1, 1, json!({}), &[NO_TILT]);
    for _ in 0..=5 {
        assert_eq!(sea.ship(1).status, Status::Sinking);
        sea.next_round(&[]);
    }
    assert_eq!((sea.ship(1).status, sea.ship(1).muster[Berth::Swimming]), (Status::Sunk, 20));
}

#[test]
fn on_50_percent_she_tilts_aft_fore_to_starboard_or_to_port() {
    for (d4, toward) in (1..).zip([Arc::Aft, Arc::Fore, Arc::Starboard, Arc::Port]) {
        let mut sea = with_a_consort("");
        sea.harm(1, 105, json!({}), &[50, d4, 20]);
        sea.harm(1, 5, json!({}), &[]);
        assert_eq!(sea.own(1).tilt, Some(toward));
    }
}

#[test]
fn on_a_tilt_hands_who_fail_a_dc_15_save_are_swimmers_and_not_yet_lost() {
    let mut sea = with_a_consort("");
    sea.harm(1, 105, json!({}), &[1, 1, 6]);
    assert_eq!(sea.asked()[2], "to hang on 20d20 against 15");
    assert_eq!(
        [Berth::Aboard, Berth::Swimming, Berth::Lost].map(|berth| sea.ship(1).muster[berth]),
        [6, 14, 0]
    );
}

#[test]
fn a_sinking_ship_can_still_be_damaged_and_at_minus_her_full_hit_points_is_gone_at_once() {
    let mut sea = with_a_consort("");
    sea.harm(1, 209, json!({}), &[NO_TILT]);
    assert_eq!((sea.own(1).hp, sea.ship(1).status), (-104, Status::Sinking));
    sea.harm(1, 1, json!({}), &[]);
    assert_eq!((sea.ship(1).status, sea.ship(1).muster[Berth::Swimming]), (Status::Obliterated, 20));
}

#[test]
fn at_0_hit_points_an_airship_falls_for_1d6_each_10_ft_and_at_most_20d6() {
    for (altitude, dice) in [(109, "10d6"), (500, "20d6")] {
        let mut sea = with_a_consort(&format!("class = 'airship'\naltitude = {altitude}"));
        sea.harm(1, 315, json!({}), &[]);
        assert_eq!(sea.ship(1).status, Status::Falling);
        sea.next_round(&[31, 18]);
        let save = "to survive the fall 60d20 against 15".to_owned();
        assert_eq!(sea.asked(), [format!("damage from the fall {dice}"), save]);
        assert_eq!([Berth::Swimming, Berth::Lost].map(|berth| sea.ship(1).muster[berth]), [18, 42]);
    }
}
