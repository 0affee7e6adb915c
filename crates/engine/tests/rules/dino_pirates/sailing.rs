use serde_json::{Value, json};

use super::*;

/// Gull heads north with the wind from there, and Shark is out of her way.
fn with_wind(from: &str, gull: &str) -> Sea {
    duel_with(&format!("wind.from = '{from}'"), gull, "at = [900, 0]")
}

/// So many points to starboard, and then a run.
fn turn(points: i8, feet: u16) -> Value {
    let side = if points < 0 { "port" } else { "starboard" };
    sail(json!([{ side: f64::from(points.abs()) * 22.5 }, { "ahead": feet }]))
}

fn farthest(sea: &Sea) -> u16 {
    (1..=100).rfind(|&feet| sea.allows(ahead(feet))).unwrap_or(0)
}

fn heading(sea: &Sea) -> String {
    sea.ship(0).pose.heading.to_string()
}

#[test]
fn a_ship_turns_maneuver_and_quality_points_in_a_round_and_one_fewer_if_any_is_toward_the_wind() {
    let sea = with_wind("ENE", "quality = 'superior'");
    assert!(sea.allows(turn(-5, 30)) && !sea.allows(turn(-6, 30)));
    let sea = with_wind("SE", "quality = 'superior'");
    assert!(sea.allows(turn(4, 20)));
    assert_eq!(sea.refused(turn(5, 25)), "dino-pirates.maneuver");
}

#[test]
fn an_undamaged_ship_can_always_turn_one_point() {
    assert!(with_wind("E", "maneuver = 1\nquality = 'rabble'").allows(turn(-1, 5)));
}

#[test]
fn turns_are_whole_points_and_end_on_one_of_the_sixteen_headings() {
    let mut sea = with_wind("W", "heading = 5");
    assert_eq!(sea.refused(sail(json!([{ "starboard": 30 }, { "ahead": 20 }]))), "dino-pirates.maneuver");
    sea.order(turn(2, 10), &[]);
    assert_eq!(heading(&sea), "NE");
}

#[test]
fn each_turn_needs_5_ft_of_way_except_falling_off_from_head_to_wind() {
    assert_eq!(with_wind("W", "").refused(turn(2, 9)), "dino-pirates.maneuver");
    let mut sea = with_wind("N", "");
    sea.order(turn(4, 0), &[]);
    assert_eq!((heading(&sea), farthest(&sea)), ("E".into(), 0));
}

#[test]
fn the_wind_costs_all_her_speed_or_a_half_or_a_quarter_or_nothing_or_a_tenth() {
    let winds = ["N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE", "S", "WNW"];
    assert_eq!(winds.map(|from| farthest(&with_wind(from, ""))), [0, 25, 25, 37, 37, 37, 50, 50, 45, 37]);
}

#[test]
fn the_worst_heading_of_the_round_applies_to_the_movement_that_is_left() {
    let mut sea = with_wind("SE", "");
    sea.order(ahead(10), &[]);
    sea.order(turn(1, 0), &[]);
    assert_eq!(farthest(&sea), 30);
    sea.order(turn(-1, 0), &[]);
    assert_eq!(farthest(&sea), 30);
}

#[test]
fn a_rowboat_ignores_the_wind() {
    let mut sea = with_wind("N", "class = 'rowboat'");
    assert_eq!(farthest(&sea), 15);
    sea.next_round(&[]);
    assert_eq!(sea.ship(0).pose.y, 0.0);
}

#[test]
fn a_ship_drifts_5_ft_downwind_each_round_unless_she_is_at_anchor() {
    let mut sea = with_wind("W", "");
    sea.order(json!({ "do": "anchor" }), &[]);
    sea.next_round(&[]);
    assert_eq!((sea.ship(0).pose.x, sea.ship(1).pose.x), (0.0, 905.0));
}

#[test]
fn weighing_anchor_takes_the_whole_move() {
    let mut sea = with_wind("SE", "anchored = true");
    sea.order(json!({ "do": "weigh" }), &[]);
    assert_eq!(farthest(&sea), 0);
    sea.next_round(&[]);
    assert_eq!(farthest(&sea), 50);
}

#[test]
fn a_tack_is_commander_and_maneuver_less_1_against_15_and_costs_no_speed() {
    let mut sea = with_wind("NNE", "commander = 2");
    sea.order(turn(2, 25), &[10]);
    assert_eq!(sea.asked(), ["to come about d20+5 against 15"]);
    assert_eq!(heading(&sea), "NE");
}

#[test]
fn a_crew_below_average_cannot_tack() {
    assert_eq!(with_wind("NNE", "quality = 'poor'").refused(turn(2, 10)), "dino-pirates.tack");
}

#[test]
fn a_failed_tack_leaves_her_in_irons_drifting_astern_to_try_each_round_with_1_more() {
    let mut sea = with_wind("N", "heading = 'NNW'");
    sea.order(turn(2, 20), &[11]);
    assert_eq!((heading(&sea), sea.allows(turn(1, 0))), ("N".into(), false));
    for (bonus, roll) in [(4, 10), (5, 10)] {
        sea.next_round(&[]);
        assert_eq!(sea.refused(ahead(5)), "dino-pirates.tack");
        sea.order(turn(3, 37), &[roll]);
        assert_eq!(sea.asked(), [format!("to come about d20+{bonus} against 15")]);
    }
    assert_eq!(heading(&sea), "ENE");
    assert!((sea.ship(0).pose.y - (37.0 * 67.5f64.to_radians().cos() - 10.0)).abs() < 1e-6);
}

#[test]
fn a_tack_failed_by_10_strikes_the_rigging_with_her_base_toughness() {
    let mut sea = with_wind("NNE", "");
    sea.order(turn(2, 20), &[2, 7]);
    assert_eq!(sea.asked()[1], "Toughness save d20+13 against 21");
    assert_eq!(sea.worst(0, Part::Rigging), Some(Wound::Hurt));
}
