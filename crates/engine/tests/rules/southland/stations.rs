use serde_json::json;
use weathergage_engine::battle::{ShipId, Station};
use weathergage_engine::present;
use weathergage_engine::view::Input;

use super::*;
use crate::common::stations::{PARTY, SUCCEEDS, ploy};

fn party(range: i32, shark: &str) -> Sea {
    duel(range, &format!("{PARTY}\n{BALLISTA}"), shark)
}

#[test]
fn the_dc_is_12_and_pressing_her_adds_2_to_her_next_contest() {
    let mut sea = party(0, "");
    assert_eq!(sea.refused(ploy("captain", "tighten")), "common.captains-choices");
    sea.order(ploy("captain", "press"), &[7]);
    assert_eq!(sea.asked(), ["to press her d20+5 against 12"]);
    sea.order(at_shark("ram"), &[1, 20]);
    assert_eq!(sea.asked(), ["to ram d20+7", "to keep clear of d20+4"]);
}

#[test]
fn a_driven_weapon_shoots_twice_or_on_a_failure_by_5_not_at_all() {
    for (roll, shots) in [(7, 2), (6, 1), (2, 0)] {
        let mut sea = party(1, "");
        sea.order(ploy("gunner", "drive"), &[roll]);
        (0..shots).for_each(|_| sea.order(fire_at("hull"), &[1]));
        assert!(!sea.allows(fire_at("hull")));
    }
}

#[test]
fn the_gunner_chooses_among_custom_weapons_by_their_own_names() {
    let weapons = "weapons = [{ kind = 'ballista', name = 'scorpion' }, { kind = 'ballista' }]";
    let sea = duel(1, &format!("{PARTY}\n{weapons}"), "");
    let gunner = sea.scene().vessel(ShipId(0)).hero_at(Station::Gunner).unwrap();
    let choices = present::stations::view(sea.scene(), ShipId(0), gunner, None).choices;
    let drive = choices.iter().find(|choice| choice.form.word == "drive-crews").unwrap();
    let Input::Choice { options } = &drive.form.fields[0].input else { panic!("{:?}", drive.form) };
    assert_eq!(Vec::from_iter(options.iter().map(|option| &option.word)), ["scorpion", "ballista"]);
}

#[test]
fn with_the_shot_called_a_die_2_short_is_a_natural_hit() {
    let mut sea = party(1, "");
    sea.succeed("lookout", "call-shot");
    sea.order(fire_at("hull"), &[NATURAL - 2, 15, 2]);
    assert_eq!(sea.own(1).leaks.len(), 1);
}

#[test]
fn a_bosun_does_the_work_of_two_pairs_at_a_fire() {
    let mut sea = party(1, "");
    sea.gm(json!({ "do": "trouble", "ship": 0, "danger": "fire", "shp": 3 }), &[]);
    sea.succeed("bosun", "lead");
    assert_eq!(sea.own(0).fires[0].work, 1);
}

#[test]
fn shoring_up_softens_a_hit_and_adds_2_against_capsizing() {
    let mut sea = party(1, CATAPULT);
    sea.succeed("bosun", "shore");
    sea.end(&[]);
    sea.order(json!({ "do": "fire", "target": 0 }), &[HIT, 36, 6, 3, SUCCEEDS]);
    assert_eq!((sea.own(0).shp, sea.asked()[4].as_str()), (9, "to stay upright d20+7 against 12"));
}

#[test]
fn a_jury_rig_gives_her_back_her_speed() {
    let mut sea = party(1, "");
    let speed =
        |sea: &Sea| <Southland as weathergage_engine::battle::Rules>::best_speed(sea.scene(), ShipId(0));
    sea.set(0, "sails_wrecked", 1, &[]);
    assert_eq!(speed(&sea), 10);
    sea.succeed("bosun", "jury-rig");
    assert_eq!(speed(&sea), 20);
}
