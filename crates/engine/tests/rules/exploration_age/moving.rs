use serde_json::json;

use super::{Sea, ahead, duel, duel_with, place, sail, speed, trio};

/// Shark lies across Gull's bow, with this much water between a sailing ship and her.
fn across_the_bow(gap: u16) -> String {
    format!("at = [0, {}]\nheading = 'E'\nhp = 500", 60 + gap)
}

#[test]
fn a_ship_moves_any_distance_up_to_her_speed() {
    let mut sea = duel("", "");
    sea.order(ahead(7), &[]);
    assert_eq!((place(&sea, 0), speed(&sea)), ((0.0, 7.0), 13));
    assert_eq!(sea.refused(ahead(14)), "exploration-age.move");
}

#[test]
fn the_wind_has_no_effect_on_her_speed() {
    for wind in ["strength = 'calm'", "from = 'N'\nstrength = 'hurricane'", "from = 'S'"] {
        assert_eq!(speed(&duel_with(&format!("[wind]\n{wind}"), "", "")), 20);
    }
}

#[test]
fn a_move_swings_the_bow_90_degrees_or_45_in_a_longship_warship_or_galley() {
    let nimble = ["rowboat", "keelboat", "sailing-ship", "airship"].map(|class| (class, 90));
    for (class, most) in nimble.into_iter().chain(["longship", "warship", "galley"].map(|class| (class, 45)))
    {
        let sea = duel(&format!("class = '{class}'"), "");
        let turn = |degrees| sail(json!([{ "ahead": 5 }, { "port": degrees }]));
        assert!(sea.allows(turn(most)), "{class}");
        assert_eq!(sea.refused(turn(most + 1)), "exploration-age.turning");
    }
}

#[test]
fn all_of_a_turns_swinging_is_to_one_side_and_counts_together() {
    let mut sea = duel("", "");
    sea.order(sail(json!([{ "ahead": 5 }, { "port": 60 }])), &[]);
    assert_eq!(sea.refused(sail(json!([{ "starboard": 1 }]))), "exploration-age.turning");
    assert_eq!(sea.refused(sail(json!([{ "port": 31 }]))), "exploration-age.turning");
    assert!(sea.allows(sail(json!([{ "port": 30 }]))));
}

#[test]
fn the_turn_may_come_at_any_point_of_the_move() {
    for (legs, end) in [
        (json!([{ "port": 90 }, { "ahead": 20 }]), (-20.0, 0.0)),
        (json!([{ "ahead": 8 }, { "port": 90 }, { "ahead": 12 }]), (-12.0, 8.0)),
        (json!([{ "ahead": 20 }, { "port": 90 }]), (0.0, 20.0)),
    ] {
        let mut sea = duel("", "");
        sea.order(sail(legs), &[]);
        assert_eq!((place(&sea, 0), sea.ship(0).pose.heading.degrees()), (end, 270.0));
    }
}

#[test]
fn a_ship_under_sail_must_move_5_ft_to_turn_and_one_under_oars_need_not() {
    assert_eq!(
        duel("", "").refused(sail(json!([{ "ahead": 4 }, { "port": 10 }]))),
        "exploration-age.steerage"
    );
    assert!(duel("class = 'galley'", "").allows(sail(json!([{ "port": 45 }]))));
}

#[test]
fn only_a_ship_under_oars_can_go_backward() {
    for (class, can) in [("rowboat", true), ("longship", true), ("galley", true), ("keelboat", false)] {
        let mut sea = duel(&format!("class = '{class}'"), "");
        sea.next_round(&[]);
        assert_eq!(sea.allows(sail(json!([{ "astern": 5 }]))), can, "{class}");
    }
    let mut sea = duel("class = 'galley'", "");
    sea.next_round(&[]);
    sea.order(json!({ "do": "propulsion", "mode": "sail" }), &[]);
    assert_eq!(sea.refused(sail(json!([{ "astern": 5 }]))), "exploration-age.reverse");
}

#[test]
fn each_change_between_forward_and_backward_costs_a_turn_lying_still() {
    let (mut sea, astern) = (duel("class = 'rowboat'", ""), sail(json!([{ "astern": 15 }])));
    sea.order(ahead(5), &[]);
    for order in [astern, ahead(15)] {
        sea.next_round(&[]);
        assert_eq!(sea.refused(order.clone()), "exploration-age.reverse");
        sea.next_round(&[]);
        sea.order(order, &[]);
    }
    assert_eq!(place(&sea, 0), (0.0, 5.0));
}

#[test]
fn an_airship_starts_100_ft_up_and_her_altitude_counts_toward_range() {
    assert_eq!(duel("class = 'airship'\nat = [120, 0]", "").range(0, 1), 100.0);
    assert_eq!(duel("class = 'airship'\naltitude = 75", "").range(0, 1), 125.0);
}

#[test]
fn each_foot_climbed_or_dived_costs_two_of_movement() {
    let mut sea = duel("class = 'airship'", "");
    sea.order(json!({ "do": "climb", "feet": 60 }), &[]);
    sea.order(json!({ "do": "climb", "feet": -40 }), &[]);
    assert_eq!((sea.ship(0).altitude, speed(&sea)), (120, 100));
    assert_eq!(sea.refused(json!({ "do": "climb", "feet": 51 })), "exploration-age.altitude");
}

#[test]
fn an_airship_aloft_neither_touches_ships_nor_blocks_their_fire() {
    let mut sea = duel("class = 'airship'", &across_the_bow(20));
    sea.order(ahead(300), &[]);
    assert_eq!(place(&sea, 0), (0.0, 300.0));
    assert!(trio("", "", "", "Party", "class = 'airship'\nat = [60, 0]").allows(super::fire()));
}

#[test]
fn a_ram_deals_2d10_for_each_full_10_ft_moved_and_the_rammer_takes_half() {
    let mut sea = duel("speed = 40", &across_the_bow(39));
    sea.order(ahead(40), &[31]);
    assert_eq!(sea.asked(), ["damage from ramming 6d10"]);
    assert_eq!((sea.own(0).hp, sea.own(1).hp), (90, 469));
}

#[test]
fn a_ram_counts_the_whole_turns_movement_but_at_most_60_ft() {
    let mut sea = duel("speed = 100", &across_the_bow(90));
    sea.order(ahead(85), &[]);
    sea.order(ahead(15), &[12]);
    assert_eq!(sea.asked(), ["damage from ramming 12d10"]);
}

#[test]
fn ram_dice_sets_the_dice_for_each_10_ft() {
    let mut sea = duel_with("[house_rules]\nram_dice = '3d6'", "", &across_the_bow(20));
    sea.order(ahead(20), &[6]);
    assert_eq!(sea.asked(), ["damage from ramming 6d6"]);
}

#[test]
fn a_rowboat_deals_no_damage_by_ramming() {
    let mut sea = duel("class = 'rowboat'", "at = [0, 27]\nheading = 'E'");
    sea.order(ahead(15), &[]);
    assert_eq!((sea.range(0, 1), sea.own(0).hp, sea.own(1).hp), (0.0, 20, 105));
}

#[test]
fn a_ship_with_only_sails_is_offered_to_drift_and_then_to_get_under_way() {
    let offered = |sea: &Sea| {
        let forms = weathergage_engine::present::forms::of(sea.scene(), sea.decision());
        let form = forms.into_iter().find(|form| form.word == "propulsion").unwrap();
        assert_eq!(form.fields[0].options().len(), 1);
        (form.label.clone(), form.default_order())
    };
    let mut sea = duel("class = 'sailing-ship'", "");
    let (label, order) = offered(&sea);
    assert_eq!(label, "Let her drift");
    sea.order(order, &[]);
    assert_eq!(offered(&sea), ("Get under way".into(), json!({ "do": "propulsion", "mode": "sail" })));
}
