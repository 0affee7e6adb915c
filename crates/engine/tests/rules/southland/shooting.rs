use serde_json::json;
use weathergage_engine::battle::ShipId;
use weathergage_engine::rules::southland::{Aim, Fitting};

use super::{BALLISTA, CATAPULT, HIT, MISS, NATURAL, Sea, UNARMED, duel, duel_text, fire_at, spare_hands};

#[test]
fn each_weapon_has_its_damage_and_its_reach_with_each_shot() {
    let table = [
        ("heavy-catapult", "solid", "6d6", 1..=4),
        ("heavy-catapult", "fire", "4d6", 1..=3),
        ("light-catapult", "solid", "4d6", 1..=3),
        ("light-catapult", "fire", "3d6", 1..=2),
        ("ballista", "solid", "3d8", 0..=3),
        ("ballista", "fire", "3d6", 0..=1),
    ];
    for (kind, shot, dice, reach) in table {
        for range in 0..=5 {
            let mut sea =
                duel(range, &format!("weapons = [{{ kind = '{kind}', shot = '{shot}' }}]"), UNARMED);
            if reach.contains(&range) {
                sea.order(fire_at("hull"), &[HIT, 6, 1]);
                assert_eq!(
                    sea.asked()[..2],
                    ["to hit d20+2 against 12".to_owned(), format!("damage to {dice}")]
                );
            } else {
                assert!(!sea.allows(fire_at("hull")), "{kind} with {shot} at {range}");
            }
        }
    }
}

#[test]
fn a_weapon_with_its_full_crew_fires_once_each_round() {
    let mut sea = duel(2, &format!("crew = 5\n{CATAPULT}"), UNARMED);
    for _ in 0..3 {
        sea.order(fire_at("hull"), &[MISS]);
        assert_eq!(sea.refused(fire_at("hull")), "southland.crew");
        sea.next_round(&[]);
    }
}

#[test]
fn short_handed_it_fires_every_other_round_and_with_only_a_hand_at_the_wheel_never() {
    let mut sea = duel(2, "crew = 4\nweapons = [{ kind = 'ballista', count = 3 }]", UNARMED);
    for shots in [2, 1, 2] {
        sea.order(fire_at("hull"), &vec![MISS; shots]);
        sea.next_round(&[]);
    }
    assert_eq!(duel(2, &format!("crew = 1\n{BALLISTA}"), UNARMED).refused(fire_at("hull")), "common.crew");
}

#[test]
fn hands_go_to_the_weapons_in_the_order_listed_unless_posted_to_those_in_reach() {
    let mut sea =
        duel(0, "crew = 5\nweapons = [{ kind = 'heavy-catapult' }, { kind = 'ballista' }]", UNARMED);
    assert_eq!(sea.refused(fire_at("hull")), "southland.crew");
    sea.order(json!({ "do": "fire", "target": 1, "posting": "in-reach" }), &[MISS]);
    assert_eq!(spare_hands(&sea, 0), 2);
}

#[test]
fn a_hit_is_natural_when_the_bare_die_meets_the_ac_or_by_house_rule_only_on_a_20() {
    for (rule, die, natural) in
        [("die", 11, false), ("die", 12, true), ("twenty", 19, false), ("twenty", 20, true)]
    {
        let mut sea =
            Sea::new(&format!("house_rules.natural_hit = '{rule}'\n{}", duel_text(2, BALLISTA, UNARMED)));
        sea.order(fire_at("hull"), &[die, 15, 2]);
        assert_eq!(sea.own(1).leaks.len(), usize::from(natural), "{rule}, {die}");
    }
}

#[test]
fn a_called_shot_needs_a_natural_hit_and_deals_half_its_damage_to_the_hull() {
    let mut sea = duel(2, "weapons = [{ kind = 'ballista', count = 3 }]", UNARMED);
    sea.order(fire_at("sails"), &[NATURAL - 1, NATURAL, 24, 1]);
    assert_eq!((sea.own(1).is_broken(Fitting::Sails), sea.own(1).shp), (true, 11));
    assert_eq!(sea.refused(fire_at("sails")), "southland.called-shot");
    sea.order(fire_at("hull"), &[MISS]);
}

#[test]
fn any_hit_destroys_the_weapon_that_it_was_aimed_at() {
    let mut sea = duel(2, BALLISTA, CATAPULT);
    sea.order(fire_at("heavy-catapult"), &[NATURAL, 3]);
    sea.end(&[]);
    assert_eq!(
        (sea.own(1).shp, sea.refused(json!({ "do": "fire", "target": 0 }))),
        (12, "southland.weapons".into())
    );
}

#[test]
fn a_castle_has_ac_13_and_a_hit_destroys_one_of_its_weapons_at_random() {
    let mut sea = duel(2, "weapons = [{ kind = 'ballista', count = 2 }]", "");
    sea.order(fire_at("sterncastle"), &[12, 13, 3, 2]);
    let standing = [Aim::HeavyCatapult, Aim::LightCatapult, Aim::Ballista];
    assert_eq!(standing.map(|aim| aim.weapons(sea.scene(), ShipId(1)).len()), [1, 1, 5]);
}

#[test]
fn the_captain_with_the_higher_seamanship_roll_goes_first_and_ties_are_rolled_again() {
    let mut sea = Sea::unopened(&duel_text(2, "", "seamanship = 7"));
    sea.run_on(&[13, 10, 12, 10]);
    assert_eq!(sea.asked()[..2], ["initiative d20+4", "initiative d20+7"]);
    assert_eq!(sea.decision().ship, ShipId(1));
}

#[test]
fn a_ship_that_can_fire_while_none_can_reach_her_acts_first_whatever_the_initiative() {
    let mut sea = duel(4, BALLISTA, CATAPULT);
    assert_eq!(sea.decision().ship, ShipId(1));
    sea.order(super::steer("close"), &[]);
    sea.next_round(&[]);
    assert_eq!(sea.decision().ship, ShipId(0));
}
