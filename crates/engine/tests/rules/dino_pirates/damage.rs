use serde_json::json;
use weathergage_engine::battle::Status;
use weathergage_engine::rules::dino_pirates::Leak;

use super::*;

/// An attack roll for DC 29, and the saves against it of a brigandine with no penalty.
const HARD_HIT: i32 = 14;
const DISABLED: i32 = 6;
const DYING: i32 = 1;
const STANDS: i32 = 20;

#[test]
fn a_save_failed_by_up_to_4_is_hurt_then_9_wounded_then_14_disabled_and_by_more_dying() {
    use Wound::*;
    let bands = [(16, None), (15, Some(Hurt)), (12, Some(Hurt)), (11, Some(Wounded)), (7, Some(Wounded))];
    for (save, result) in
        bands.into_iter().chain([(6, Some(Disabled)), (2, Some(Disabled)), (1, Some(Dying))])
    {
        let mut sea = duel("", "");
        sea.order(fire(), &[HARD_HIT, save, STANDS][..if result > Some(Wounded) { 3 } else { 2 }]);
        assert_eq!(sea.worst(1, Part::Hull), result);
    }
}

#[test]
fn a_result_whose_boxes_are_full_becomes_the_next_one_up_that_has_room() {
    let mut sea = duel("", "");
    sea.mark(1, "hull", "hurt", 3);
    sea.mark(1, "hull", "wounded", 2);
    sea.order(fire(), &[HIT, HURT + 2, STANDS]);
    assert_eq!(sea.worst(1, Part::Hull), Some(Wound::Disabled));
}

#[test]
fn a_natural_20_on_the_save_is_at_worst_hurt() {
    let mut sea = duel("", "");
    sea.harm(1, 60, json!({}), &[20]);
    assert_eq!((sea.worst(1, Part::Hull), sea.hands_lost(1)), (Some(Wound::Hurt), 0));
}

#[test]
fn a_wounded_hull_costs_1_on_saves_and_wounds_the_crew() {
    let mut sea = duel("", "");
    sea.order(fire(), &[HIT, WOUNDED]);
    assert_eq!((sea.headline(1)[0].as_str(), sea.hands_lost(1)), ("Toughness +12", 6));
}

#[test]
fn a_disabled_hull_loses_half_the_guns_on_the_side_struck_and_springs_a_minor_leak() {
    let mut sea = duel("", "");
    sea.order(fire(), &[HARD_HIT, DISABLED, STANDS]);
    assert_eq!(sea.asked()[2], "Will save d20+1 against 15");
    assert_eq!((&sea.own(1).guns[..2], sea.own(1).leak), (&[5, 10][..], Some(Leak::Minor)));
    assert_eq!((sea.own(1).crew, sea.headline(1)[3].as_str()), (Some(Wound::Disabled), "maneuver 1"));
}

#[test]
fn a_dying_hull_loses_all_the_guns_on_the_side_struck_and_springs_a_major_leak() {
    let mut sea = duel("", "maneuver = 8");
    sea.order(fire(), &[HARD_HIT, DYING, STANDS]);
    assert_eq!(sea.asked()[2], "Will save d20+1 against 20");
    assert_eq!((&sea.own(1).guns[..2], sea.own(1).leak), (&[0, 10][..], Some(Leak::Major)));
    assert_eq!((sea.own(1).crew, sea.headline(1)[3].as_str()), (Some(Wound::Dying), "maneuver 2"));
}

#[test]
fn a_dead_hull_sinks_and_its_crew_is_dead() {
    let mut sea = duel("", "");
    sea.mark(1, "hull", "dying", 1);
    sea.order(fire(), &[HARD_HIT, DYING]);
    assert_eq!((sea.ship(1).status, sea.hands_lost(1)), (Status::Sinking, 54));
}

#[test]
fn clearing_the_dead_box_refloats_her() {
    let mut sea = duel("", "");
    sea.mark(1, "hull", "dead", 1);
    assert_eq!(sea.ship(1).status, Status::Sinking);
    sea.mark(1, "hull", "dead", 0);
    assert_eq!((sea.ship(1).status, sea.state.verdict), (Status::Afloat, None));
}

#[test]
fn a_raking_hit_takes_guns_from_a_side_picked_at_random() {
    for (die, guns) in [(1, [5, 10]), (2, [10, 5])] {
        let mut sea = duel("", "heading = 'E'");
        sea.order(fire(), &[HARD_HIT, DISABLED, die, STANDS]);
        assert_eq!(sea.own(1).guns[..2], guns);
    }
}

#[test]
fn rigging_results_cost_maneuver_and_speed_and_hurt_the_crew_one_step_less() {
    let mut sea = duel("", "maneuver = 10");
    let results: [(_, &[i32], _, _); 4] = [
        (9, &[1], ["50 ft", "maneuver 8"], None),
        (13, &[1, STANDS], ["25 ft", "maneuver 6"], Some(Wound::Wounded)),
        (30, &[1, STANDS], ["12 ft", "maneuver 3"], Some(Wound::Disabled)),
        (30, &[1], ["0 ft", "maneuver 0"], Some(Wound::Dying)),
    ];
    for (damage, rolls, figures, crew) in results {
        sea.harm(1, damage, json!({ "part": "masts" }), rolls);
        assert!(sea.asked()[1..].iter().all(|asked| asked == "Will save d20+1 against 15"));
        assert_eq!(sea.headline(1)[2..4], figures);
        assert_eq!(sea.own(1).crew, crew);
    }
    assert_eq!(sea.refused(fire_at("rigging")), "dino-pirates.rigging-shot");
}

#[test]
fn save_penalties_add_up_box_by_box_and_maneuver_takes_the_worst_of_each_track() {
    let mut sea = duel("maneuver = 10", "");
    for (track, result, boxes) in
        [("hull", "wounded", 2), ("hull", "disabled", 1), ("hull", "dying", 1), ("rigging", "wounded", 2)]
    {
        sea.mark(0, track, result, boxes);
    }
    assert_eq!([&sea.headline(0)[0], &sea.headline(0)[3]], ["Toughness +7", "maneuver 4"]);
}

#[test]
fn a_crew_that_fails_its_will_save_strikes() {
    for (roll, status) in [(11, Status::Struck), (12, Status::Afloat)] {
        let mut sea = duel("", "will = 3\nquality = 'rabble'\ncommander = 2");
        sea.order(fire(), &[HARD_HIT, DISABLED, roll]);
        assert_eq!(sea.ship(1).status, status);
    }
}

#[test]
fn a_leak_calls_for_a_save_each_round_and_a_failure_costs_no_crew_or_guns() {
    let mut sea = duel("", "");
    sea.set(1, "leak", 1, &[]);
    sea.next_round(&[2]);
    assert_eq!(sea.asked(), ["save against the leak d20+13 against 15"]);
    sea.set(1, "leak", 2, &[]);
    sea.next_round(&[2, STANDS]);
    assert_eq!(sea.asked(), ["save against the leak d20+13 against 25", "Will save d20+1 against 15"]);
    sea.next_round(&[2, STANDS]);
    assert_eq!((sea.own(1).leak, &sea.own(1).guns[..2]), (Some(Leak::Major), &[10, 10][..]));
    sea.next_round(&[2]);
    assert_eq!((sea.ship(1).status, sea.hands_lost(1)), (Status::Sinking, 0));
}

#[test]
fn a_carpenter_aids_the_save_and_stops_a_minor_leak_at_dc_20_after_20_minutes() {
    let mut sea = duel("", "");
    sea.set(0, "leak", 1, &[]);
    sea.order(json!({ "do": "carpenter" }), &[]);
    for _ in 1..200 {
        sea.next_round(&[6, 1]);
    }
    assert_eq!(
        sea.asked(),
        ["to shore up the leak d20+4 against 10", "save against the leak d20+15 against 15"]
    );
    sea.next_round(&[16]);
    assert_eq!(sea.asked(), ["to stop the leak d20+4 against 20"]);
    assert_eq!(sea.own(0).leak, None);
}

#[test]
fn after_the_battle_the_saves_come_every_ten_minutes_so_a_major_leak_takes_an_hour_to_stop() {
    let mut sea = duel("carpentry = 10", "");
    sea.set(0, "leak", 2, &[]);
    sea.gm(json!({ "do": "status", "ship": 1, "status": "struck" }), &[]);
    sea.gm(json!({ "do": "aftermath" }), &[20; 11]);
    assert_eq!(sea.asked()[0], "to shore up the leak d20+10 against 15");
    assert_eq!((sea.asked()[10].as_str(), sea.own(0).leak), ("to stop the leak d20+10 against 30", None));
}

#[test]
fn a_ram_is_12_and_the_others_thickness_with_3_either_way_into_a_side_and_3_more_for_both_head_on() {
    for (heading, y, dealt, taken) in [("E", 90, 27, 22), ("S", 130, 27, 28), ("N", 130, 24, 25)] {
        let mut sea = duel("", &format!("class = 'frigate'\nat = [0, {y}]\nheading = '{heading}'"));
        sea.order(ahead(50), &[19, 19]);
        let saves =
            [(14, dealt), (13, taken)].map(|(bonus, dc)| format!("Toughness save d20+{bonus} against {dc}"));
        assert_eq!(sea.asked(), saves);
    }
}
