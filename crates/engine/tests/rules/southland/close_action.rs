use serde_json::{Value, json};
use weathergage_engine::battle::{Berth, Status};
use weathergage_engine::rules::southland::Fitting;

use super::{Sea, UNARMED, at_shark, duel, duel_text, steer};

const WIN: [i32; 2] = [11, 10];
const TIE: [i32; 2] = [10, 10];
const STOUT: &str = "shp = 40\nweapons = []";

fn with_hands(deed: &str, hands: u16) -> Value {
    json!({ "do": deed, "target": 1, "hands": hands })
}

/// Gull has made fast to Shark with so many grapples, in the first round.
fn grappled(shark: &str, holding: i32) -> Sea {
    let mut sea = duel(0, UNARMED, shark);
    sea.order(with_hands("hook", 8), &[WIN[0], WIN[1], holding]);
    sea
}

#[test]
fn a_ram_needs_close_range_and_an_opposed_check_and_has_one_try_a_round() {
    assert_eq!(duel(1, UNARMED, UNARMED).refused(at_shark("ram")), "southland.ram");
    let mut sea = duel(0, UNARMED, UNARMED);
    sea.order(at_shark("ram"), &TIE);
    assert_eq!((sea.own(1).shp, sea.refused(at_shark("ram"))), (12, "southland.ram".into()));
}

#[test]
fn a_bare_bow_deals_6d6_as_a_natural_hit_and_takes_half() {
    let mut sea = duel(0, STOUT, STOUT);
    sea.order(at_shark("ram"), &[WIN[0], WIN[1], 36, 4, 2]);
    assert_eq!(sea.asked()[2], "ram damage to 6d6");
    assert_eq!([0, 1].map(|ship| (sea.own(ship).shp, sea.own(ship).leaks.len())), [(38, 0), (36, 1)]);
}

#[test]
fn a_ram_deals_10d6_unharmed_may_capsize_her_and_needs_a_round_to_back_off() {
    let mut sea = duel(0, "class = 'warship'", UNARMED);
    sea.order(at_shark("ram"), &[WIN[0], WIN[1], 30, 3, 8]);
    assert_eq!((sea.asked()[2].as_str(), sea.cited("southland.capsize")), ("ram damage to 10d6", true));
    sea.next_round(&[]);
    assert_eq!((sea.own(0).shp, sea.refused(at_shark("ram"))), (16, "southland.ram".into()));
    sea.next_round(&[]);
    assert!(sea.allows(at_shark("ram")));
}

#[test]
fn the_damage_of_a_ram_is_a_house_rule() {
    let mut sea = Sea::new(&format!("house_rules.ram_damage = '1d4'\n{}", duel_text(0, UNARMED, UNARMED)));
    sea.order(at_shark("ram"), &[WIN[0], WIN[1], 4]);
    assert_eq!(sea.asked()[2], "ram damage to d4");
}

#[test]
fn being_rammed_or_boarded_snaps_her_oars_unless_they_were_shipped_and_the_attackers_are_safe() {
    for shipped in [false, true] {
        let mut sea = duel(0, "class = 'warship'", "class = 'galley'");
        sea.end(&[]);
        if shipped {
            sea.order(json!({ "do": "oars", "shipped": true }), &[]);
        }
        sea.end(&[]);
        sea.order(at_shark("ram"), &[WIN[0], WIN[1], 10, 1]);
        assert_eq!([0, 1].map(|ship| sea.own(ship).is_broken(Fitting::Oars)), [false, !shipped]);
    }
    let mut sea = grappled("class = 'longboat'", 4);
    sea.order(with_hands("board", 5), &[]);
    assert!(sea.own(1).is_broken(Fitting::Oars));
}

#[test]
fn coming_alongside_is_an_opposed_check_or_dc_12_against_no_bridge() {
    let mut sea = duel(0, UNARMED, UNARMED);
    sea.order(at_shark("hook"), &TIE);
    assert!(sea.ship(0).grappled.is_empty());
    sea.next_round(&[]);
    sea.set(1, "bridge_wrecked", 1, &[]);
    sea.order(with_hands("hook", 4), &[8, 4]);
    assert_eq!(sea.asked(), ["to come alongside d20+4 against 12", "to grapple 4d20 against 10"]);
}

#[test]
fn if_both_captains_want_it_there_is_no_check() {
    let mut sea = duel(0, UNARMED, UNARMED);
    sea.order(at_shark("hook"), &TIE);
    sea.end(&[]);
    sea.order(json!({ "do": "hook", "target": 0, "hands": 6 }), &[4]);
    assert!(!sea.ship(0).grappled.is_empty());
}

#[test]
fn four_grapples_must_hold_in_one_round_before_anyone_crosses() {
    assert_eq!(duel(0, UNARMED, UNARMED).refused(with_hands("hook", 3)), "southland.grapples");
    assert_eq!(
        [3, 4].map(|holding| grappled(UNARMED, holding).allows(with_hands("board", 5))),
        [false, true]
    );
}

#[test]
fn a_hand_cuts_one_grapple_a_round_and_with_fewer_than_four_the_ships_are_free() {
    let mut sea = grappled(UNARMED, 6);
    sea.end(&[]);
    sea.order(json!({ "do": "cut", "from": 0, "hands": 2 }), &[]);
    assert_eq!(sea.refused(steer("open")), "southland.grapples");
    sea.order(json!({ "do": "cut", "from": 0, "hands": 1 }), &[]);
    assert!(sea.ship(0).grappled.is_empty());
}

/// Ends both turns, and agrees to roll the first exchange of blows.
fn fight(sea: &mut Sea, initiative: &[i32], blows: &[i32]) {
    sea.end(&[]);
    sea.end(&[]);
    sea.order(json!({ "do": "fight" }), initiative);
    sea.run_on(blows);
}

#[test]
fn those_who_swing_across_on_dc_12_have_the_initiative_and_the_rest_are_in_the_water() {
    let mut sea = grappled(UNARMED, 4);
    sea.order(with_hands("swing", 30), &[22]);
    assert_eq!(sea.asked(), ["to swing across to 30d20 against 10"]);
    fight(&mut sea, &[], &[10, 8, 9, 2]);
    let gull = [Berth::Boarding, Berth::Swimming].map(|berth| sea.ship(0).muster[berth]);
    assert_eq!((gull, sea.ship(1).hands()), ([20, 8], 32));
}

#[test]
fn in_mass_combat_each_side_rolls_once_to_kill_2d4_or_1d2_and_surrenders_at_half() {
    let mut sea = grappled("crew = 16\nweapons = []", 4);
    sea.order(with_hands("board", 30), &[]);
    fight(&mut sea, &[5, 6], &[9, 1, 10, 8]);
    let dice: Vec<&str> =
        sea.asked().iter().filter_map(|roll| roll.strip_prefix("hands struck down from ")).collect();
    assert_eq!((dice, sea.ship(1).status), (vec!["d2", "2d4"], Status::Captured));
}
