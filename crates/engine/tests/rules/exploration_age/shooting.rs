use serde_json::json;
use weathergage_engine::battle::{Call, Check, Edge, ShipId};
use weathergage_engine::rules::ExplorationAge;
use weathergage_engine::scenario;

use super::{ONE_BALLISTA, Sea, ahead, duel, duel_text, duel_with, fire, fire_at, spare_hands, speed, trio};

fn armed(kind: &str, count: u8) -> String {
    format!("weapons = [{{ kind = '{kind}', count = {count}, arc = 'starboard' }}]")
}

/// Shark, at this range off Gull's starboard side.
fn off(range: u16) -> String {
    format!("at = [{}, 0]", range + 20)
}

/// The rounds, of the first eight, in which Gull's one weapon can fire.
fn rounds_fired(mut sea: Sea) -> Vec<u32> {
    let fired = |_: &u32| {
        let ready = sea.allows(fire());
        if ready {
            sea.order(fire(), &[1]);
        }
        sea.next_round(&[]);
        ready
    };
    (1..=8).filter(fired).collect()
}

#[test]
fn each_weapon_has_the_attack_damage_ranges_and_actions_of_the_table() {
    for (kind, attack, damage, range, long_range, second_shot) in [
        ("light-cannon", 6, "2d10", 300, 1200, 7),
        ("cannon", 6, "8d10", 600, 2400, 4),
        ("ballista", 6, "3d10", 120, 480, 4),
        ("mangonel", 5, "5d10", 200, 800, 6),
        ("trebuchet", 5, "8d10", 300, 1200, 6),
    ] {
        let at = |range| duel(&format!("crew = 11\n{}", armed(kind, 1)), &off(range));
        let mut sea = at(range);
        sea.order(fire(), &[10, 10]);
        assert_eq!(sea.asked(), [format!("to hit d20+{attack} against 13"), format!("damage to {damage}")]);
        for range in [range + 1, long_range] {
            let mut sea = at(range);
            sea.order(fire(), &[19, 2]);
            assert_eq!(sea.asked(), [format!("to hit 2d20kl+{attack} against 13")]);
        }
        assert_eq!(at(long_range + 1).refused(fire()), "exploration-age.attack");
        assert_eq!(rounds_fired(at(range))[1], second_shot, "{kind}");
    }
}

#[test]
fn a_catapult_needs_at_least_60_ft() {
    for kind in ["mangonel", "trebuchet"] {
        assert!(duel(&armed(kind, 1), &off(60)).allows(fire()));
        assert_eq!(duel(&armed(kind, 1), &off(59)).refused(fire()), "exploration-age.weapons");
    }
}

#[test]
fn gunnery_adds_to_the_attack_and_meeting_the_armor_class_hits() {
    let mut sea = duel(&format!("gunnery = 2\n{}", armed("ballista", 2)), "");
    sea.order(fire(), &[4, 5, 12]);
    assert_eq!((sea.asked()[0].as_str(), sea.own(1).hp), ("to hit d20+8 against 13", 93));
}

#[test]
fn a_weapons_damage_bonus_is_added_once_even_to_a_natural_20_and_never_heals() {
    for (bonus, rolls, hp) in [(4, [15, 10], 91), (4, [20, 10], 91), (-20, [15, 10], 105)] {
        let mut sea = duel(
            &format!("weapons = [{{ kind = 'ballista', arc = 'starboard', damage_bonus = {bonus} }}]"),
            "",
        );
        sea.order(fire(), &rolls);
        assert_eq!(sea.own(1).hp, hp);
    }
}

#[test]
fn a_natural_20_rolls_the_damage_dice_twice() {
    let mut sea = duel(ONE_BALLISTA, "");
    sea.order(fire(), &[20, 45]);
    assert_eq!(sea.asked(), ["to hit d20+6 against 13", "damage to 6d10"]);
    assert_eq!(sea.own(1).hp, 60);
}

#[test]
fn disadvantage_does_not_stack_and_cancels_with_advantage() {
    let mut sea = duel(ONE_BALLISTA, &off(200));
    sea.order(fire_at("masts"), &[20, 6]);
    assert_eq!(sea.asked(), ["to hit a mast of 2d20kl+6 against 13"]);
    let edges = [Edge::Disadvantage, Edge::Disadvantage, Edge::Advantage];
    let plain = Check::new(Call::crew(ShipId(0), ""));
    assert_eq!(
        edges.into_iter().fold(plain, |check, edge| check.with_edge_if(true, edge, "")).edge(),
        Edge::Plain
    );
}

#[test]
fn a_weapon_fires_only_into_its_own_arc() {
    for at in ["[-120, 0]", "[0, 150]", "[0, -150]"] {
        let sea = duel(ONE_BALLISTA, &format!("at = {at}"));
        assert_eq!(sea.refused(fire()), "exploration-age.cannons-per-side");
    }
}

#[test]
fn only_a_warship_galley_or_airship_may_add_one_weapon_fore_and_one_aft() {
    let fits = |class: &str, arc: &str, count: u8| {
        let gull =
            format!("class = '{class}'\nweapons = [{{ kind = 'cannon', arc = '{arc}', count = {count} }}]");
        scenario::setup::<ExplorationAge>(&duel_text("rules = 'exploration-age'", &gull, "")).is_ok()
    };
    for arc in ["fore", "aft"] {
        assert!(
            ["warship", "galley", "airship"].iter().all(|class| fits(class, arc, 1) && !fits(class, arc, 2))
        );
        assert!(["rowboat", "keelboat", "sailing-ship", "longship"].iter().all(|class| !fits(class, arc, 1)));
    }
    assert!(fits("longship", "port", 6) && !fits("longship", "port", 7));
}

#[test]
fn each_hand_gives_a_weapon_one_action_a_round_and_actions_left_go_toward_the_next_shot() {
    let served_by = |hands: u16| rounds_fired(duel(&format!("crew = {}\n{ONE_BALLISTA}", 10 + hands), ""));
    assert_eq!(served_by(3), [1, 2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(served_by(2), [1, 2, 4, 5, 7, 8]);
    assert_eq!(served_by(1), [1, 4, 7]);
}

#[test]
fn hands_per_gun_limits_the_hands_at_one_weapon() {
    assert_eq!(rounds_fired(duel(&armed("light-cannon", 1), "")), [1, 3, 5, 7]);
    assert_eq!(rounds_fired(duel_with("[house_rules]\nhands_per_gun = 1", ONE_BALLISTA, "")), [1, 4, 7]);
}

#[test]
fn a_weapon_fires_at_most_once_a_round() {
    let mut sea = duel_with("[house_rules]\nhands_per_gun = 9", ONE_BALLISTA, "");
    sea.order(fire(), &[1]);
    assert_eq!(sea.refused(fire()), "exploration-age.gun-crew");
}

#[test]
fn spare_hands_spread_evenly_over_the_weapons_that_bear() {
    let mut sea = duel("crew = 17", "");
    sea.order(fire(), &[1; 5]);
    assert_eq!(sea.own(0).work[..10], [0, 0, 0, 0, 0, 4, 4, 5, 5, 5]);
}

#[test]
fn if_no_weapon_bears_spare_hands_spread_over_those_that_need_loading() {
    let mut sea = duel("", "");
    sea.order(fire(), &[1; 5]);
    sea.gm(json!({ "do": "place", "ship": 1, "x": 0, "y": 500 }), &[]);
    sea.next_round(&[]);
    sea.end(&[]);
    assert_eq!(sea.own(0).work[5..10], [2; 5]);
}

#[test]
fn posted_sparingly_a_weapon_gets_just_the_hands_to_fire_and_the_rest_stay_free() {
    let mut sea = trio("", "", "", "Pirates", "at = [-120, 0]");
    sea.order(json!({ "do": "fire", "target": 1, "posting": "sparingly" }), &[1; 5]);
    assert_eq!((spare_hands(&sea, 0), &sea.own(0).work[5..10]), (5, &[5; 5][..]));
}

#[test]
fn siege_weapons_have_disadvantage_against_a_rowboat_only_while_she_is_manned() {
    let rowboat = || trio("", ONE_BALLISTA, "class = 'rowboat'", "Pirates", "");
    let (mut manned, mut empty) = (rowboat(), rowboat());
    manned.order(fire(), &[2, 2]);
    assert_eq!(manned.asked(), ["to hit 2d20kl+6 against 15"]);
    empty.set(1, "hands", 0, &[]);
    empty.order(fire(), &[2]);
    assert_eq!(empty.asked(), ["to hit d20+6 against 15"]);
}

#[test]
fn a_mast_is_shot_at_with_disadvantage_has_a_tenth_of_her_hit_points_and_shares_its_damage() {
    let mut sea = duel(&armed("ballista", 2), "class = 'warship'");
    sea.order(fire_at("masts"), &[7, 19, 30, 6, 19]);
    assert_eq!(sea.asked()[0], "to hit a mast of 2d20kl+6 against 13");
    assert_eq!((sea.own(1).hp, &sea.own(1).masts[..3]), (285, &[1, 31, 31][..]));
}

#[test]
fn each_mast_lost_takes_10_ft_from_her_speed_under_sail_and_the_last_leaves_her_unmanned() {
    let mut sea = duel("class = 'warship'", "");
    for feet in [15, 5, 0] {
        sea.harm(0, 31, json!({ "part": "masts" }), &[]);
        assert_eq!(speed(&sea), feet);
    }
    assert_eq!(sea.refused(ahead(1)), "exploration-age.dismasted");
}

#[test]
fn a_dismasted_ship_can_still_be_rowed_at_full_speed() {
    let mut sea = duel("class = 'longship'", "");
    sea.harm(0, 12, json!({ "part": "masts" }), &[]);
    assert_eq!((sea.own(0).masts_standing, speed(&sea)), (0, 30));
}

#[test]
fn dismasting_frees_the_hands_who_worked_the_sails() {
    let mut sea = duel("masts = 1", "");
    sea.harm(0, 10, json!({ "part": "masts" }), &[]);
    assert_eq!(spare_hands(&sea, 0), 20);
}

#[test]
fn a_ship_built_without_masts_has_none_to_shoot_at() {
    assert_eq!(duel("", "class = 'keelboat'").refused(fire_at("masts")), "exploration-age.masts");
}
