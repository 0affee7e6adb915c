use serde_json::{Value, json};
use weathergage_engine::battle::Ask;

use super::*;

fn hold() -> Value {
    json!({ "do": "hold-fire" })
}

#[test]
fn the_texts_brigandine_wounds_the_merchant_frigate() {
    let mut sea = duel("", "class = 'merchant-frigate'");
    sea.order(fire(), &[8, 7]);
    assert_eq!(sea.asked(), ["to hit d20+5 against 5", "Toughness save d20+13 against 26"]);
    assert_eq!(sea.worst(1, Part::Hull), Some(Wound::Wounded));
}

#[test]
fn guns_fire_only_into_their_own_arc() {
    assert_eq!(duel("", "at = [0, 200]").refused(fire()), "dino-pirates.arcs");
    let port_battery = json!({ "do": "fire", "target": 1, "battery": 0 });
    assert_eq!(duel("", "").refused(port_battery), "dino-pirates.arcs");
}

#[test]
fn quality_and_commander_add_to_the_attack_and_to_defense() {
    let mut sea = duel("quality = 'expert'\ncommander = 1", "quality = 'poor'\ncommander = 4");
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+8 against 8"]);
}

#[test]
fn as_many_guns_fire_as_there_are_hands_for_and_those_hands_serve_one_volley_a_round() {
    let weapons = "weapons = [{ kind = 'medium-cannon', count = 10, arc = 'starboard' }, \
                   { kind = 'small-cannon', count = 4, arc = 'starboard' }]";
    let mut sea = duel(&format!("crew = 22\n{weapons}"), "");
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+3 against 5"]);
    assert_eq!(sea.refused(fire()), "dino-pirates.gun-crews");
    sea.next_round(&[]);
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+2 against 5"]);
}

#[test]
fn each_full_range_increment_costs_2_out_to_ten() {
    for (range, bonus) in [(99, "+5"), (100, "+3"), (1000, "-15")] {
        let mut sea = duel("", &format!("at = [{}, 0]", range + 25));
        sea.order(fire(), &[MISS]);
        assert_eq!(sea.asked(), [format!("to hit d20{bonus} against 5")]);
    }
    assert_eq!(duel("", "at = [1026, 0]").refused(fire()), "dino-pirates.range");
}

#[test]
fn swivel_guns_add_nothing_for_beating_defense_and_lose_nothing_against_rigging() {
    let mut sea = duel("weapons = [{ kind = 'swivel-gun', count = 2, arc = 'starboard' }]", "at = [40, 0]");
    sea.order(fire_at("rigging"), &[19, 19]);
    assert_eq!(sea.asked()[1], "Toughness save d20+13 against 16");
}

#[test]
fn cannon_deal_10_less_to_rigging() {
    for (house, dc) in [("", 13), ("house_rules.rigging_resistance = 0", 23)] {
        let mut sea = duel_with(house, "", "");
        sea.order(fire_at("rigging"), &[HIT, HURT]);
        assert_eq!(sea.asked()[1], format!("Toughness save d20+13 against {dc}"));
        assert_eq!((sea.worst(1, Part::Hull), sea.worst(1, Part::Rigging).is_some()), (None, dc == 23));
    }
}

#[test]
fn a_natural_20_is_rolled_again_and_a_second_hit_adds_3() {
    for (again, dc) in [(MISS, 32), (HIT, 35)] {
        let mut sea = duel("", "");
        sea.order(fire(), &[20, again, 20]);
        assert_eq!(sea.asked()[2], format!("Toughness save d20+13 against {dc}"));
    }
}

#[test]
fn shot_from_less_than_the_raking_angle_off_the_bow_or_stern_costs_2_on_the_save() {
    let wider = "house_rules.raking_angle = 22.75";
    for (house, heading, bonus) in [("", "E", 11), ("", "W", 11), ("", "ENE", 13), (wider, "ENE", 11)] {
        let mut sea = duel_with(house, "", &format!("heading = '{heading}'"));
        sea.order(fire(), &[HIT, 19]);
        assert_eq!(sea.asked()[1], format!("Toughness save d20+{bonus} against 23"));
    }
}

#[test]
fn reloading_takes_from_15_rounds_for_rabble_to_6_for_experts() {
    for (quality, rounds) in [("rabble", 15), ("poor", 12), ("average", 10), ("superior", 8), ("expert", 6)] {
        assert_eq!(duel(&format!("quality = '{quality}'"), "").rounds_to_reload(), rounds);
    }
}

#[test]
fn muzzle_loading_doubles_the_reload_and_an_expert_gunner_then_takes_2_off() {
    assert_eq!(duel("expert_gunner = true", "").rounds_to_reload(), 8);
    assert_eq!(duel("muzzle_loading = true\nexpert_gunner = true", "").rounds_to_reload(), 18);
}

#[test]
fn a_disabled_crew_works_the_guns_one_quality_lower_and_a_dying_one_two_with_2_off_its_attacks() {
    for (result, bonus, rounds) in [("disabled", 4, 12), ("dying", 1, 15)] {
        let mut sea = duel("", "");
        sea.mark(0, "crew", result, 1);
        sea.order(fire(), &[MISS]);
        assert_eq!(sea.asked(), [format!("to hit d20+{bonus} against 5")]);
        assert_eq!(sea.own(0).reloading[1], rounds);
    }
}

#[test]
fn a_crew_below_rabble_cannot_work_the_guns_and_counts_as_rabble_for_all_else() {
    let mut sea = duel("quality = 'poor'", "");
    sea.mark(0, "crew", "dying", 1);
    assert_eq!(sea.refused(fire()), "dino-pirates.unfit-crew");
    assert_eq!(sea.headline(0)[1], "Defense 3");
}

#[test]
fn a_dead_crew_works_the_guns_again_once_it_is_undead() {
    let mut sea = duel("", "");
    sea.mark(0, "crew", "dead", 1);
    assert!(sea.state.verdict.is_some());
    sea.set(0, "undead", 1, &[]);
    sea.next_round(&[]);
    assert_eq!((sea.ship(0).hands(), sea.allows(fire())), (60, true));
}

/// Gull holds her fire. Shark lies just abaft her starboard arc, and is about to sail 50 ft into it.
fn lying_in_wait() -> Sea {
    let mut sea = duel("", "at = [120, -170]");
    sea.order(hold(), &[]);
    sea.end(&[]);
    sea
}

#[test]
fn held_fire_stops_a_move_as_the_target_enters_the_arc_and_the_move_then_goes_on() {
    let mut sea = lying_in_wait();
    sea.order(ahead(50), &[]);
    assert_eq!((sea.decision().ask, sea.decision().ship.0, sea.ship(1).pose.y), (Ask::HeldFire, 0, -150.0));
    assert_eq!(sea.refused(ahead(5)), "dino-pirates.held-fire");
    sea.order(fire(), &[MISS]);
    assert_eq!((sea.decision().ask, sea.decision().ship.0, sea.ship(1).pose.y), (Ask::Turn, 1, -120.0));
}

#[test]
fn the_rest_of_an_interrupted_move_is_checked_again() {
    let mut sea = lying_in_wait();
    sea.order(ahead(50), &[]);
    sea.mark(1, "rigging", "disabled", 1);
    sea.end(&[]);
    assert_eq!((sea.decision().ship.0, sea.ship(1).pose.y), (1, -150.0));
    assert!(sea.allows(ahead(5)) && !sea.allows(ahead(6)));
}

#[test]
fn standing_orders_carry_on_after_held_fire() {
    let mut sea = lying_in_wait();
    let standing = json!({ "do": "standing", "rounds": 3, "hold_course": true, "fire_at_will": false, "through_hits": true });
    sea.set(1, "reload_1", 10, &[]);
    sea.order(standing, &[]);
    sea.order(fire(), &[MISS]);
    assert!(sea.state.decisions.is_empty());
    assert_eq!((sea.ship(1).pose.y, sea.ship(1).standing.map(|orders| orders.rounds)), (-120.0, Some(2)));
}

#[test]
fn fire_is_held_only_to_the_end_of_the_round() {
    let mut sea = lying_in_wait();
    sea.next_round(&[]);
    sea.end(&[]);
    sea.order(ahead(50), &[]);
    assert_eq!(sea.decision().ask, Ask::Turn);
}

#[test]
fn held_guns_fire_as_their_own_ships_turn_brings_them_to_bear() {
    let mut sea = duel("", "at = [150, 200]");
    sea.order(hold(), &[]);
    sea.order(sail(json!([{ "port": 45 }, { "ahead": 20 }])), &[]);
    assert_eq!((sea.decision().ask, sea.ship(0).pose.heading.to_string()), (Ask::HeldFire, "NNW".into()));
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.ship(0).pose.heading.to_string(), "NW");
}

#[test]
fn the_preview_gives_the_chance_of_each_result() {
    // One swivel gun hits on 5 or more, for DC 16. A fishing boat's +9 fails by 1 to 4 on four faces and
    // by 5 or 6 on two, and a critical hit shifts that by three faces.
    let sea = duel("class = 'fishing-boat'", "class = 'fishing-boat'\nat = [30, 0]");
    let shot = &DinoPirates::shots(sea.scene(), sea.decision())[0];
    assert!((shot.chance - 0.8).abs() < 1e-9);
    assert_eq!(shot.likely, "Hurt 16%, Wounded 9%");
}
