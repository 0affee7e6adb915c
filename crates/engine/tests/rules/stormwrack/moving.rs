use serde_json::{Value, json};
use weathergage_engine::battle::Status;

use super::{
    FAIR, HOLDS, MISS, Sea, ahead, cruise, duel, duel_text, duel_with, fire, one, order, place, sail,
};

fn turn(degrees: u16) -> Value {
    sail(json!([{ "starboard": degrees }]))
}

fn run_and_turn(feet: u16, degrees: u16) -> Value {
    sail(json!([{ "ahead": feet }, { "starboard": degrees }]))
}

fn astern(feet: u16) -> Value {
    sail(json!([{ "astern": feet }]))
}

#[test]
fn the_wind_multiplies_her_speed_under_sail() {
    for (strength, feet) in [("calm", 0), ("light", 30), ("moderate", 60), ("strong", 90)] {
        assert_eq!(cruise(&format!("{FAIR}\nwind.strength = '{strength}'"), "").most_feet(), feet);
    }
}

#[test]
fn in_a_northwest_wind_she_has_half_speed_north_or_west_and_none_northwest() {
    let speeds = ["NE", "E", "SE", "S", "SW", "W", "NW", "N"]
        .map(|heading| cruise("wind.from = 'NW'", &format!("heading = '{heading}'")).most_feet());
    assert_eq!(speeds, [30, 30, 30, 30, 30, 15, 0, 15]);
    assert_eq!(cruise("wind.from = 325", "").most_feet(), 15);
    assert_eq!(cruise("", "class = 'theurgeme'").most_feet(), 35);
}

#[test]
fn turning_into_the_wind_stops_her_at_once_and_she_then_falls_off_45_degrees() {
    let mut sea = cruise("wind.from = 'NE'", "");
    sea.order(turn(45), &[]);
    assert_eq!(sea.refused(ahead(5)), "stormwrack.points-of-sail");
    sea.next_round(&[]);
    assert_eq!(sea.refused(turn(90)), "stormwrack.turn-in-place");
    sea.order(turn(45), &[]);
    assert!(!sea.allows(ahead(5)));
    sea.next_round(&[]);
    assert_eq!((place(&sea, 0), sea.most_feet()), ((0.0, 0.0), 10));
}

#[test]
fn heavy_weather_calls_for_a_check_whose_failure_destroys_a_section_or_a_boat() {
    for (strength, dc) in [("severe", 10), ("windstorm", 15), ("hurricane", 20)] {
        let preamble = format!("wind.strength = '{strength}'");
        let mut sea = Sea::unopened(&duel_text(&preamble, "seamanship = 0", "class = 'rowboat'"));
        sea.run_on(&[20, 1, 1, 9, HOLDS, 1]);
        assert_eq!(sea.asked()[2], format!("against foundering d20+4 against {dc}"));
        assert_eq!((sea.hp(0, 9), sea.ship(1).status), (0, Status::Sunk));
    }
}

#[test]
fn shots_take_4_in_a_windstorm_and_8_in_a_hurricane() {
    for (strength, bonus) in [("severe", -2), ("windstorm", -6), ("hurricane", -10)] {
        let mut sea =
            Sea::unopened(&duel_text(&format!("wind.strength = '{strength}'"), &one("ballista"), ""));
        sea.run_on(&[20, 1, HOLDS, HOLDS]);
        sea.order(fire(), &[MISS]);
        assert_eq!(sea.asked(), [format!("to hit d20{bonus} against 3")]);
    }
}

#[test]
fn changing_between_oars_and_sails_takes_a_round() {
    let mut sea =
        cruise("wind = { from = 'S', strength = 'strong' }", "class = 'dromond'\npropulsion = 'oars'");
    sea.order(json!({ "do": "propulsion", "mode": "sail" }), &[]);
    assert_eq!(sea.refused(ahead(30)), "stormwrack.change-propulsion");
    for _ in 0..3 {
        sea.next_round(&[]);
        sea.order(ahead(sea.most_feet()), &[]);
    }
    assert_eq!(place(&sea, 0).1, f64::from(20 + 30 + 40 + 50));
}

#[test]
fn speed_changes_by_20_10_or_5_ft_and_her_way_carries_her() {
    for (maneuverability, change) in [("good", 20), ("average", 10), ("poor", 5)] {
        let keys = format!("maneuverability = '{maneuverability}'");
        let stopped = cruise(FAIR, &format!("{keys}\nspeed = 0"));
        assert_eq!(
            (stopped.most_feet(), stopped.refused(ahead(25))),
            (change, "stormwrack.speed-change".into())
        );
        let mut sea = cruise(FAIR, &keys);
        sea.end(&[]);
        assert_eq!(place(&sea, 0).1, f64::from(30 - change));
    }
}

#[test]
fn she_turns_45_degrees_for_each_30_60_or_120_ft_which_carry_over() {
    for (maneuverability, rounds) in [("good", 1), ("average", 2), ("poor", 4)] {
        let mut sea = cruise("wind.from = 'W'", &format!("maneuverability = '{maneuverability}'"));
        sea.order(turn(45), &[]);
        for _ in 1..rounds {
            assert_eq!(sea.refused(run_and_turn(30, 45)), "stormwrack.turn");
            sea.order(ahead(30), &[]);
            sea.next_round(&[]);
        }
        assert!(sea.allows(run_and_turn(30, 45)) && !sea.allows(run_and_turn(25, 45)));
    }
}

#[test]
fn only_a_ship_of_good_maneuverability_turns_90_degrees_in_one_spot() {
    let (good, average) = (cruise(FAIR, "maneuverability = 'good'"), cruise(FAIR, ""));
    assert!(good.allows(run_and_turn(30, 90)) && !good.allows(run_and_turn(30, 135)));
    assert!(!average.allows(run_and_turn(30, 90)) && !average.allows(run_and_turn(30, 30)));
}

#[test]
fn stopped_under_oars_she_turns_in_place_and_under_sail_she_cannot() {
    for (class, most) in [("trireme", 180), ("dromond", 90), ("galley", 45), ("theurgeme", 180)] {
        let sea = cruise("", &format!("class = '{class}'\nspeed = 0"));
        assert!(sea.allows(turn(most)) && !sea.allows(turn(most + 45)), "{class}");
    }
    assert_eq!(cruise(FAIR, "speed = 0").refused(turn(45)), "stormwrack.turn-in-place");
}

#[test]
fn she_backs_only_under_oars_with_a_round_at_rest_before_and_after() {
    assert_eq!(cruise(FAIR, "speed = 0").refused(astern(5)), "stormwrack.reverse");
    assert!(!cruise("", "class = 'dromond'\nspeed = 0").allows(astern(10)));
    let mut sea = cruise("", "class = 'trireme'");
    assert_eq!(sea.refused(astern(5)), "stormwrack.reverse");
    sea.next_round(&[]);
    assert!(!sea.allows(astern(15)));
    sea.order(astern(10), &[]);
    sea.next_round(&[]);
    assert_eq!(sea.refused(ahead(5)), "stormwrack.reverse");
    sea.next_round(&[]);
    assert_eq!((place(&sea, 0).1, sea.most_feet()), (-10.0, 20));
}

#[test]
fn fending_off_never_leaves_her_between_two_points() {
    let sea = duel_with(FAIR, "", "at = [20, 0]");
    let fend_off = |turn: i16| json!({ "do": "fend-off", "turn": turn });
    assert_eq!(
        [sea.refused(fend_off(15)), sea.refused(fend_off(45))],
        ["stormwrack.turn", "common.fend-off"]
    );
    assert!(sea.allows(fend_off(0)));
}

#[test]
fn she_must_slow_to_anchor_and_weighing_takes_her_move() {
    assert_eq!(cruise(FAIR, "").refused(order("anchor")), "stormwrack.anchor");
    let mut sea = cruise(FAIR, "speed = 10");
    sea.order(order("anchor"), &[]);
    sea.next_round(&[]);
    sea.order(order("weigh"), &[]);
    assert_eq!((place(&sea, 0).1, sea.most_feet()), (0.0, 0));
}

#[test]
fn a_dismasted_ship_drifts_before_the_wind() {
    let mut sea = cruise("wind = { from = 'W', strength = 'moderate' }", "class = 'cog'");
    sea.set(0, "mast_1", 0, &[]);
    sea.next_round(&[]);
    assert_eq!(place(&sea, 0), (10.0, 0.0));
}

#[test]
fn a_barge_in_tow_follows_at_the_tugs_laden_speed() {
    let tern =
        "[[ships]]\nname = 'Ox'\nside = 'Party'\nclass = 'barge'\nat = [0, -110]\nheading = 'N'\nspeed = 0";
    let mut sea = Sea::new(&(duel_text(FAIR, "", "anchored = true") + tern));
    sea.order(json!({ "do": "tow", "barge": 2 }), &[]);
    sea.order(ahead(sea.most_feet()), &[]);
    assert_eq!((place(&sea, 0).1, place(&sea, 2).1), (15.0, -95.0));
}

#[test]
fn standing_orders_hold_her_course_and_call_her_captain_when_a_weapon_is_ready() {
    let mut sea =
        duel_with(&format!("{FAIR}\n{}", super::NO_CHECKS), &one("light-bombard"), "anchored = true");
    sea.order(fire(), &[MISS]);
    sea.order(json!({ "do": "standing", "rounds": 30, "hold_course": true, "fire_at_will": false, "through_hits": false }), &[]);
    sea.run_on(&[]);
    while sea.decision().ship.0 == 1 {
        sea.end(&[]);
    }
    assert_eq!((sea.state.round, place(&sea, 0).1), (7, 180.0));
}

#[test]
fn a_heading_that_the_gm_sets_goes_to_the_nearest_of_the_eight_points() {
    let mut sea = duel("", "");
    for (given, taken) in [(60, 45.0), (350, 0.0)] {
        sea.gm(json!({ "do": "place", "ship": 0, "heading": given }), &[]);
        assert_eq!(sea.ship(0).pose.heading.degrees(), taken);
    }
}
