use serde_json::{Value, json};
use weathergage_engine::battle::Status;

use super::{BALLISTA, HIT, NATURAL, Sea, UNARMED, duel, fire_at, spare_hands, with_a_consort};

fn tend(danger: &str, hands: u16) -> Value {
    json!({ "do": "tend", "danger": danger, "hands": hands })
}

fn afflict(sea: &mut Sea, ship: u8, danger: &str, shp: u8) {
    sea.gm(json!({ "do": "trouble", "ship": ship, "danger": danger, "shp": shp }), &[]);
}

#[test]
fn impact_worth_2_shp_on_a_natural_hit_holes_her_and_fire_worth_2_on_any_hit_lights_her() {
    let cases = [
        ("solid", NATURAL, 15, (1, 0)),
        ("solid", NATURAL, 14, (0, 0)),
        ("solid", HIT, 15, (0, 0)),
        ("fire", HIT, 15, (0, 1)),
        ("fire", NATURAL, 15, (0, 1)),
        ("fire", NATURAL, 14, (0, 0)),
    ];
    for (shot, die, damage, troubles) in cases {
        let mut sea = duel(1, BALLISTA, UNARMED);
        sea.order(json!({ "do": "fire", "target": 1, "shot": shot }), &[die, damage, 2]);
        assert_eq!((sea.own(1).leaks.len(), sea.own(1).fires.len()), troubles, "{shot}, {die}, {damage}");
    }
}

#[test]
fn a_leak_is_found_on_dc_12_one_try_a_round_and_patched_by_two_hands_for_each_shp() {
    let mut sea = duel(2, UNARMED, UNARMED);
    afflict(&mut sea, 0, "leak", 3);
    sea.order(tend("leak", 7), &[9]);
    assert_eq!(sea.asked(), ["to find the leak d20+2 against 12"]);
    assert_eq!((spare_hands(&sea, 0), sea.refused(tend("leak", 7))), (38, "southland.leak".into()));
    sea.next_round(&[]);
    sea.order(tend("leak", 6), &[10]);
    assert_eq!(sea.own(0).leaks[0].work, 1);
    sea.order(tend("leak", 2), &[]);
    assert_eq!((sea.own(0).leaks.len(), spare_hands(&sea, 0)), (0, 32));
}

#[test]
fn left_it_floods_her_at_the_end_of_the_third_round_after_and_she_is_under_in_as_many_as_her_shp() {
    let mut sea = with_a_consort(2, BALLISTA, "shp = 4\nweapons = []");
    sea.order(fire_at("hull"), &[NATURAL, 20, 2]);
    let statuses = [(); 6].map(|()| {
        sea.next_round(&[]);
        sea.ship(1).status
    });
    let (afloat, sinking) = (Status::Afloat, Status::Sinking);
    assert_eq!(statuses, [afloat, afloat, afloat, sinking, sinking, Status::Sunk]);
}

#[test]
fn fires_burn_before_a_leak_floods() {
    let mut sea = with_a_consort(2, UNARMED, UNARMED);
    afflict(&mut sea, 1, "leak", 2);
    sea.next_round(&[]);
    afflict(&mut sea, 1, "fire", 2);
    for rolls in [&[][..], &[], &[1]] {
        sea.next_round(rolls);
    }
    assert_eq!((sea.ship(1).status, sea.ship(1).under_at), (Status::Sinking, 4 + 11));
}

#[test]
fn each_fire_costs_1_shp_at_the_end_of_the_second_round_after_and_then_2_a_round() {
    let mut sea = duel(2, UNARMED, UNARMED);
    afflict(&mut sea, 1, "fire", 2);
    sea.next_round(&[]);
    afflict(&mut sea, 1, "fire", 2);
    let hull = [&[][..], &[1], &[3], &[4]].map(|deaths| {
        sea.next_round(deaths);
        sea.own(1).shp
    });
    assert_eq!((hull, sea.ship(1).hands()), ([12, 11, 8, 4], 32));
}

#[test]
fn putting_a_fire_out_takes_two_hands_a_round_for_each_shp() {
    let mut sea = duel(2, "crew = 4\nweapons = []", UNARMED);
    afflict(&mut sea, 0, "fire", 2);
    assert_eq!([1, 4].map(|hands| sea.refused(tend("fire", hands))), ["southland.fire", "common.crew"]);
    for fires in [1, 0] {
        sea.order(tend("fire", 3), &[]);
        assert_eq!(sea.own(0).fires.len(), fires);
        sea.next_round(&[]);
    }
}
