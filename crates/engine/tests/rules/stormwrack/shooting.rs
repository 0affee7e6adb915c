use serde_json::json;

use super::{HIT, MISS, NO_CHECKS, Sea, duel, duel_with, fire, fire_at, fire_with, one};

/// The attack roll of Gull's one weapon.
fn attack(gull: &str, shark: &str) -> String {
    let mut sea = duel(gull, shark);
    sea.order(fire(), &[MISS]);
    sea.asked()[0].clone()
}

impl Sea {
    fn reload_and_fire(&mut self, rolls: &[i32]) -> String {
        self.set(0, "loaded_1", 1, &[]);
        self.next_round(&[]);
        self.order(fire(), rolls);
        self.asked()[0].clone()
    }
}

#[test]
fn each_weapon_rolls_its_own_damage_and_only_a_ballistas_is_halved() {
    for (kind, dice, dealt) in [
        ("ballista", "3d8", 5),
        ("light-bombard", "3d10", 16),
        ("great-bombard", "6d10", 16),
        ("catapult", "4d6", 16),
    ] {
        let mut sea = duel(&one(kind), "");
        sea.order(fire(), &[HIT, 21]);
        assert_eq!((&sea.asked()[1], sea.hp(1, 1)), (&format!("damage to {dice}"), 80 - dealt));
    }
}

#[test]
fn direct_fire_takes_4_for_a_medium_gunner_and_6_for_a_small_one() {
    assert_eq!(attack(&one("ballista"), ""), "to hit d20-2 against 3");
    assert_eq!(attack(&format!("gunner_size = 'small'\n{}", one("ballista")), ""), "to hit d20-4 against 3");
}

#[test]
fn each_full_range_increment_costs_2_out_to_ten() {
    for (range, bonus) in [(119, -2), (120, -4), (1200, -22)] {
        assert_eq!(
            attack(&one("ballista"), &format!("at = [{}, 0]", range + 20)),
            format!("to hit d20{bonus} against 3")
        );
    }
    assert_eq!(duel(&one("ballista"), "at = [1221, 0]").refused(fire()), "stormwrack.range");
}

#[test]
fn a_weapon_bears_all_round_unless_it_is_given_an_arc() {
    assert!(duel(&one("ballista"), "at = [0, -200]").allows(fire()));
    assert_eq!(
        duel("weapons = [{ kind = 'ballista', arc = 'port' }]", "").refused(fire()),
        "stormwrack.traverse"
    );
}

#[test]
fn a_catapult_needs_15_and_100_ft() {
    assert_eq!(attack(&one("catapult"), "at = [170, 0]"), "to hit d20+0 against 15");
    assert_eq!(duel(&one("catapult"), "at = [119, 0]").refused(fire()), "stormwrack.indirect-fire");
}

#[test]
fn each_miss_gives_a_catapult_2_up_to_10_until_it_hits_or_either_ship_moves() {
    let mut sea = duel(&one("catapult"), "");
    let against_15 = |bonus| format!("to hit d20+{bonus} against 15");
    for bonus in [2, 4, 6, 8, 10, 12] {
        assert_eq!(sea.reload_and_fire(&[MISS]), against_15(bonus));
    }
    assert_eq!(sea.reload_and_fire(&[HIT, 4]), against_15(12));
    assert_eq!(sea.reload_and_fire(&[MISS]), against_15(2));
    sea.gm(json!({ "do": "place", "ship": 1, "x": 125 }), &[]);
    assert_eq!(sea.reload_and_fire(&[MISS]), against_15(2));
}

#[test]
fn gunners_pick_the_weakest_section_unless_one_is_named() {
    let mut sea = duel("weapons = [{ kind = 'light-bombard' }, { kind = 'great-bombard' }]", "");
    sea.set_section(1, 9, 70, false);
    sea.order(fire_with("battery", 0), &[HIT, 15]);
    sea.order(fire_with("section", 20), &[HIT, 15]);
    assert_eq!([1, 9, 20].map(|section| sea.hp(1, section)), [80, 60, 70]);
}

#[test]
fn a_ship_takes_no_critical_hits_but_by_a_house_rule() {
    let mut sea = duel(&one("light-bombard"), "");
    sea.order(fire(), &[20, 10]);
    for (kind, threat, dice) in [("light-bombard", 20, "9d10"), ("ballista", 19, "6d8")] {
        let mut sea = duel_with("house_rules.critical_hits_on_ships = true", &one(kind), "");
        sea.order(fire(), &[threat, HIT, 20]);
        assert_eq!(sea.asked()[2], format!("damage to {dice}"));
    }
}

#[test]
fn fire_and_electricity_do_half_and_cold_a_quarter_before_hardness() {
    for (kind, dealt) in [("force", 35), ("lightning", 15), ("piercing", 15), ("cold", 5)] {
        let mut sea = duel("", "");
        sea.harm(1, 40, json!({ "kind": kind }), &[]);
        assert_eq!(sea.own(1).hull.lost, dealt, "{kind}");
    }
}

#[test]
fn a_shot_at_the_crew_takes_one_hand_and_cannot_reach_covered_rowers() {
    let mut sea = duel(&one("ballista"), "");
    sea.order(fire_at("crew"), &[HIT]);
    assert_eq!((sea.asked()[0].as_str(), sea.hands_lost(1)), ("to hit the crew of d20-2 against 14", 1));
    assert!(!duel(&one("catapult"), "").allows(fire_at("crew")));
    assert!(!duel(&one("ballista"), "class = 'dromond'\ncrew = 100").allows(fire_at("crew")));
}

#[test]
fn smokepowder_costs_25_gp_a_pound() {
    for (powder, gp) in [("gunpowder", 0), ("smokepowder", (4 + 4 + 20) * 25)] {
        let mut sea = duel_with(&format!("{NO_CHECKS}\nhouse_rules.powder = '{powder}'"), "", "");
        sea.order(fire(), &[MISS; 3]);
        assert_eq!(sea.own(0).gp_spent, gp);
    }
}
