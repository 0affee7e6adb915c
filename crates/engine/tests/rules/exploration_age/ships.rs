use serde_json::json;

use super::{ahead, duel, duel_with, fire, place, spare_hands, speed};

fn propulsion(mode: &str) -> serde_json::Value {
    json!({ "do": "propulsion", "mode": mode })
}

#[test]
fn the_seven_ships_have_the_figures_of_the_table() {
    // AC, hit points, speed, minimum crew, masts, cannons a side, sink rounds, barrels of paint.
    let table = [
        ("rowboat", (15, 20, 15, 1, 0, 0, Some(2), 1)),
        ("keelboat", (14, 45, 10, 2, 0, 1, Some(3), 5)),
        ("sailing-ship", (13, 105, 20, 10, 2, 5, Some(5), 20)),
        ("longship", (13, 120, 30, 26, 1, 6, Some(5), 20)),
        ("warship", (13, 315, 25, 20, 3, 15, Some(20), 80)),
        ("galley", (12, 420, 40, 120, 3, 13, Some(30), 100)),
        ("airship", (12, 315, 300, 30, 0, 15, None, 80)),
    ];
    for (class, figures) in table {
        let sea = duel(&format!("class = '{class}'"), "");
        let (design, working) = (&sea.setup.vessels[0].design, sea.ship(0).hands() - spare_hands(&sea, 0));
        let guns = design.batteries.iter().map(|battery| battery.count).sum::<u8>() / 2;
        let (ac, hp, masts) = (design.ac, sea.own(0).hp, sea.own(0).masts_standing);
        let found = (ac, hp, speed(&sea), working, masts, guns, design.sink_rounds, design.paint_barrels);
        assert_eq!(found, figures, "{class}");
    }
}

#[test]
fn sizes_and_prices_come_from_the_base_game() {
    for (class, figures) in [
        ("rowboat", (10, 5, 50)),
        ("keelboat", (60, 20, 3000)),
        ("sailing-ship", (100, 20, 10_000)),
        ("longship", (70, 20, 10_000)),
        ("warship", (100, 20, 25_000)),
        ("galley", (130, 20, 30_000)),
        ("airship", (80, 20, 40_000)),
    ] {
        let vessel = &duel(&format!("class = '{class}'"), "").setup.vessels[0];
        assert_eq!((vessel.size.length, vessel.size.beam, vessel.cost), figures, "{class}");
    }
}

#[test]
fn damage_that_is_neither_magical_nor_siege_is_halved() {
    for (magical, siege, hp) in [(false, false, 100), (true, false, 94), (false, true, 94)] {
        let mut sea = duel("", "");
        sea.harm(1, 11, json!({ "kind": "slashing", "magical": magical, "siege": siege }), &[]);
        assert_eq!(sea.own(1).hp, hp);
    }
}

#[test]
fn a_hit_under_the_threshold_does_nothing_and_any_other_does_all_its_damage() {
    let mut sea = duel("", "damage_threshold = 10");
    sea.order(fire(), &[10, 9, 10, 10, 1, 1, 1]);
    assert_eq!(sea.own(1).hp, 95);
}

#[test]
fn the_default_crew_is_twice_the_minimum_and_only_the_rest_are_spare_even_at_anchor() {
    let sea = duel("", "anchored = true");
    assert_eq!((sea.ship(0).hands(), spare_hands(&sea, 0), spare_hands(&sea, 1)), (20, 10, 10));
}

#[test]
fn the_minimum_crew_can_do_nothing_else_unless_they_leave_the_ship_to_drift() {
    let mut sea = duel("crew = 10", "");
    assert_eq!(sea.refused(fire()), "common.crew");
    sea.order(propulsion("adrift"), &[]);
    assert!(sea.allows(fire()));
    assert_eq!(sea.refused(ahead(5)), "exploration-age.unmanned");
}

#[test]
fn hands_who_have_fired_cannot_go_back_to_the_sails_that_round() {
    let mut sea = duel("crew = 10", "");
    sea.order(propulsion("adrift"), &[]);
    sea.order(fire(), &[1; 5]);
    assert_eq!(sea.refused(propulsion("sail")), "common.crew");
}

#[test]
fn a_ship_short_of_her_minimum_crew_cannot_be_steered() {
    assert_eq!(duel("crew = 9", "").refused(ahead(5)), "exploration-age.minimum-crew");
}

#[test]
fn landsmen_do_not_count_toward_the_minimum() {
    assert_eq!(speed(&duel("landsmen = 10", "")), 20);
    assert_eq!(duel("landsmen = 11", "").refused(ahead(5)), "exploration-age.proficiency");
}

#[test]
fn landsmen_can_row_but_not_sail() {
    let sea = duel("class = 'longship'\nlandsmen = 52", "");
    assert_eq!(speed(&sea), 30);
    assert_eq!(sea.refused(propulsion("sail")), "exploration-age.proficiency");
}

#[test]
fn casualties_fall_on_landsmen_in_proportion() {
    let mut sea = duel("crew = 40\nlandsmen = 20", "");
    sea.harm(0, 20, json!({ "part": "crew" }), &[]);
    assert_eq!(speed(&sea), 20);
    sea.harm(0, 2, json!({ "part": "crew" }), &[]);
    assert_eq!(speed(&sea), 0);
}

#[test]
fn the_captain_picks_oars_half_oars_or_sail() {
    for (class, mode, hands, feet) in [
        ("longship", "half-oars", 13, 15),
        ("longship", "sail", 5, 10),
        ("galley", "half-oars", 60, 25),
        ("galley", "sail", 20, 30),
    ] {
        let mut sea = duel(&format!("class = '{class}'\ncrew = 200"), "");
        sea.order(propulsion(mode), &[]);
        assert_eq!((200 - spare_hands(&sea, 0), speed(&sea)), (hands, feet), "{class} {mode}");
    }
}

#[test]
fn short_of_rowers_she_rows_slower_until_she_is_short_of_half() {
    let rowed = |class, crew| speed(&duel(&format!("class = '{class}'\ncrew = {crew}"), ""));
    assert_eq!([26, 25, 13, 12].map(|crew| rowed("longship", crew)), [30, 15, 15, 0]);
    assert_eq!([120, 119, 60, 59].map(|crew| rowed("galley", crew)), [40, 25, 25, 0]);
}

#[test]
fn an_unmanned_ship_drifts_with_the_current() {
    for (strength, feet) in [("light", 20.0), ("medium", 30.0), ("strong", 40.0)] {
        let mut sea = duel_with(&format!("[current]\ntoward = 'W'\nstrength = '{strength}'"), "crew = 9", "");
        sea.next_round(&[]);
        assert_eq!((place(&sea, 0), place(&sea, 1)), ((-feet, 0.0), (120.0, 0.0)));
    }
}

#[test]
fn with_no_current_an_unmanned_ship_drifts_downwind() {
    let winds = [("calm", 0.0), ("light", 20.0), ("moderate", 30.0), ("strong", 40.0), ("hurricane", 40.0)];
    for (strength, feet) in winds {
        let mut sea = duel_with(&format!("[wind]\nfrom = 'S'\nstrength = '{strength}'"), "crew = 9", "");
        sea.next_round(&[]);
        assert_eq!(place(&sea, 0), (0.0, feet));
    }
}

#[test]
fn an_unmanned_ship_at_anchor_stays_put() {
    let mut sea = duel("crew = 9\nanchored = true", "");
    sea.next_round(&[]);
    assert_eq!(place(&sea, 0), (0.0, 0.0));
}

#[test]
fn dropping_anchor_takes_one_hand_and_weighing_it_takes_a_turn() {
    let mut sea = duel("", "");
    sea.order(json!({ "do": "anchor" }), &[]);
    assert_eq!((spare_hands(&sea, 0), speed(&sea)), (9, 0));
    sea.next_round(&[]);
    sea.order(json!({ "do": "weigh" }), &[]);
    assert_eq!(speed(&sea), 0);
    sea.next_round(&[]);
    assert_eq!(speed(&sea), 20);
}
