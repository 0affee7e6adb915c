use serde_json::json;
use weathergage_engine::battle::{Outlook, ShipId};
use weathergage_engine::sea::Arc;

use crate::exploration_age::{Sea, ahead, duel, duel_with, fire, place, sail, speed, trio};

/// Gull has run 10 ft into Shark's side, and it is her turn again.
fn after_a_ram() -> Sea {
    let mut sea = duel("speed = 30", "at = [0, 70]\nheading = 'E'");
    sea.order(ahead(30), &[2]);
    sea.next_round(&[]);
    sea
}

#[test]
fn range_is_the_shortest_gap_between_two_rectangles_and_0_when_they_touch() {
    for (shark, range) in [
        ("at = [120, 90]", 100.0),
        ("at = [50, 140]", 50.0),
        ("at = [100, 0]\nheading = 'E'", 40.0),
        ("at = [20, 0]", 0.0),
    ] {
        assert_eq!(duel("", shark).range(0, 1), range, "{shark}");
    }
}

#[test]
fn a_target_is_in_the_arc_that_holds_her_center_and_a_tie_goes_to_the_broadside() {
    // The lines leave her corners, at 10 ft abeam and 50 ft fore or aft.
    for (at, arc) in [
        ("[110, 150]", Arc::Starboard),
        ("[110, 151]", Arc::Fore),
        ("[-110, -150]", Arc::Port),
        ("[-110, -151]", Arc::Aft),
    ] {
        assert_eq!(duel("", &format!("at = {at}")).scene().arc(ShipId(0), ShipId(1)), arc, "{at}");
    }
}

#[test]
fn a_third_hull_across_the_line_between_the_centers_blocks_direct_fire() {
    assert_eq!(trio("", "", "", "Party", "at = [60, 49]").refused(fire()), "common.line-of-fire");
    assert!(trio("", "", "", "Party", "at = [60, 51]").allows(fire()));
}

#[test]
fn catapults_shoot_over_a_third_hull() {
    let mangonel = "weapons = [{ kind = 'mangonel', arc = 'starboard' }]";
    assert!(trio("", mangonel, "", "Party", "at = [60, 0]").allows(fire()));
}

#[test]
fn without_ships_block_fire_no_hull_blocks_a_shot() {
    assert!(trio("[house_rules]\nships_block_fire = false", "", "", "Party", "at = [60, 0]").allows(fire()));
}

#[test]
fn a_moving_ship_stops_at_contact() {
    let sea = after_a_ram();
    assert_eq!((place(&sea, 0), sea.range(0, 1)), ((0.0, 10.0), 0.0));
    assert_eq!(sea.refused(ahead(5)), "common.contact");
}

#[test]
fn swinging_into_another_hull_stops_her_and_is_no_ram() {
    let mut sea = duel("", "at = [40, 0]");
    sea.order(sail(json!([{ "ahead": 10 }, { "starboard": 90 }])), &[]);
    assert!(sea.ship(0).pose.heading.degrees() < 30.0 && sea.range(0, 1) < 1.0);
    assert_eq!((sea.own(1).hp, speed(&sea)), (105, 0));
}

#[test]
fn a_ram_needs_a_run_of_20_ft_since_the_last_contact() {
    for (gap, rolls) in [(19, &[][..]), (20, &[4])] {
        let mut sea = after_a_ram();
        sea.gm(json!({ "do": "place", "ship": 1, "y": 70 + gap }), &[]);
        sea.order(ahead(30), rolls);
        assert_eq!(sea.cited("exploration-age.ram"), gap == 20);
    }
}

#[test]
fn fending_off_takes_her_move_10_ft_straight_away_and_up_to_45_degrees() {
    let mut sea = after_a_ram();
    assert_eq!(sea.refused(json!({ "do": "fend-off", "turn": 46 })), "common.fend-off");
    sea.order(json!({ "do": "fend-off", "turn": -45 }), &[]);
    assert_eq!((place(&sea, 0), sea.ship(0).pose.heading.degrees(), speed(&sea)), ((0.0, 0.0), 315.0, 0));
}

#[test]
fn only_a_ship_in_contact_and_not_grappled_can_fend_off() {
    assert_eq!(duel("", "").refused(json!({ "do": "fend-off" })), "common.fend-off");
    let mut sea = after_a_ram();
    sea.order(json!({ "do": "grapple", "target": 1 }), &[20, 1]);
    assert_eq!(sea.refused(json!({ "do": "fend-off" })), "common.grapple");
}

#[test]
fn a_side_sees_a_mile_or_as_far_as_visibility() {
    let sighted = |sea: Sea| Outlook::new(sea.scene(), sea.decision()).sighted().count();
    assert_eq!(["at = [5300, 0]", "at = [5301, 0]"].map(|shark| sighted(duel("", shark))), [1, 0]);
    let fog = "[house_rules]\nvisibility = 300";
    assert_eq!(duel_with(fog, "", "at = [321, 0]").refused(fire()), "common.sighting");
    assert!(trio(fog, "", "at = [321, 0]", "Party", "at = [321, 200]").allows(fire()));
}

#[test]
fn a_ship_that_the_gm_hides_cannot_be_seen_and_previews_ignore_her() {
    let sea = duel("", "at = [0, 70]\nheading = 'E'\nhidden = true");
    assert_eq!(sea.refused(fire()), "common.sighting");
    let track = Outlook::new(sea.scene(), sea.decision()).plot(&[weathergage_engine::sea::Leg::Ahead(20)]);
    assert_eq!((track.contact, track.pose.y), (None, 20.0));
}

#[test]
fn an_enemys_hands_are_counted_to_the_ten_above_and_her_hull_to_the_quarter() {
    for (hands, hp, seen) in [(20, 50, (20, 0.5)), (21, 51, (30, 0.75))] {
        let mut sea = duel("", &format!("crew = {hands}\nhp = 100"));
        sea.set(1, "hp", hp, &[]);
        let outlook = Outlook::new(sea.scene(), sea.decision());
        let shark = outlook.nearest_enemy().unwrap();
        assert_eq!((outlook.apparent_hands(&shark), outlook.apparent_hull(&shark)), seen);
    }
}
