use serde_json::json;
use weathergage_engine::AnyBattle;
use weathergage_engine::battle::ShipId;
use weathergage_engine::fleet;
use weathergage_engine::referee::{Awaiting, Command, Request};

use crate::{Gm, MASTER, cost, set};

const DAY: u64 = 24;

fn hurt(rules: &str, class: &str, edits: impl IntoIterator<Item = serde_json::Value>) -> Gm {
    let mut gm = Gm::default();
    gm.fight(rules, &format!("class = '{class}'\n{MASTER}"), edits);
    gm
}

/// So long that every repair that can be made at sea is.
fn heave_to(gm: &mut Gm) -> u64 {
    gm.set_out(100);
    let gp = gm.order("heave-to", json!({ "days": 60 })).bill.gp;
    gm.order("put-in", json!({}));
    gp
}

#[test]
fn a_hit_point_costs_5_gp_and_an_hour() {
    let mut gm = hurt("exploration-age", "sailing-ship", [set("hp", 71)]);
    assert_eq!(gm.view().hull_lost, 34.0 / 105.0);
    assert_eq!(cost(&gm.gull("repair", json!({}))), (170, 34));
    assert_eq!((gm.view().hull_lost, gm.fleet.books.calendar.date()), (0.0, "Day 2 of year 1".into()));
    assert_eq!(cost(&gm.gull("repair", json!({}))), (0, 0));
}

#[test]
fn a_budget_buys_as_much_of_a_repair_as_it_can() {
    let mut gm = hurt("exploration-age", "sailing-ship", [set("hp", 71)]);
    assert_eq!(cost(&gm.gull("repair", json!({ "budget": 54 }))), (50, 10));
    assert_eq!(gm.view().faults, ["24 of 105 hit points lost"]);
    assert!(gm.refused("repair", json!({ "budget": 4 })).contains("none of the work"));
}

#[test]
fn a_fallen_mast_and_its_hit_points_wait_for_a_port() {
    let mut gm = hurt("exploration-age", "sailing-ship", [set("hp", 71), set("mast_1", 0), set("mast_2", 4)]);
    assert_eq!(heave_to(&mut gm), 24 * 5);
    assert_eq!(gm.view().faults, ["10 of 105 hit points lost", "1 mast down"]);
    assert_eq!(cost(&gm.gull("repair", json!({}))), (50, 10));
    assert_eq!(gm.view().look.masts, [true, true]);
}

#[test]
fn repairs_at_sea_stop_when_the_purse_is_empty() {
    let mut gm = hurt("exploration-age", "sailing-ship", [set("hp", 71)]);
    gm.order("purse", json!({ "gp": 62 }));
    assert_eq!(heave_to(&mut gm), 60);
    assert_eq!(gm.fleet.books.purse, Some(2));
}

#[test]
fn a_warship_takes_80_barrels_of_paint_at_a_workers_day_each_and_it_lasts_a_year() {
    let mut gm = Gm::keeping("exploration-age", "class = 'warship'");
    let is_painted = |gm: &Gm| match gm.meet("exploration-age", "").unwrap() {
        AnyBattle::ExplorationAge(battle) => battle.scene().design(ShipId(1)).painted,
        _ => unreachable!(),
    };
    assert!(!is_painted(&gm));
    assert_eq!(cost(&gm.clone().gull("paint", json!({ "workers": 1 }))), (80_000, 80 * DAY));
    assert_eq!(cost(&gm.gull("paint", json!({ "workers": 30 }))), (80_000, 3 * DAY));
    gm.order("date", json!({ "year": 1492, "day": 1 }));
    gm.order("wait", json!({ "days": 364 }));
    assert!(is_painted(&gm));
    gm.order("wait", json!({ "days": 1 }));
    assert!(!is_painted(&gm));
    assert_eq!(gm.fleet.books.calendar.date(), "Day 1 of year 1493");
}

#[test]
fn half_of_the_shp_lost_can_be_made_good_at_sea_however_many_voyages_she_makes() {
    let mut gm = hurt("southland", "warship", [set("shp", 9)]);
    assert_eq!((heave_to(&mut gm), heave_to(&mut gm)), (0, 0));
    assert_eq!(gm.view().faults, ["4 of 16 SHP lost"]);
    gm.hurt([set("shp", 9)]);
    heave_to(&mut gm);
    assert_eq!(gm.view().faults, ["5 of 16 SHP lost"], "half of the 10 lost in all");
    assert_eq!(cost(&gm.gull("repair", json!({}))), (5 * (25_000 / 2 / 16), 5 * DAY));
}

#[test]
fn a_bridge_is_jury_rigged_at_sea_and_sails_and_weapons_need_a_port() {
    let mut gm = hurt(
        "southland",
        "warship",
        [set("bridge_wrecked", 1), set("sails_wrecked", 1), set("weapons_1", 1)],
    );
    heave_to(&mut gm);
    assert_eq!(gm.view().faults, ["her sails wrecked", "a jury-rigged bridge", "1 weapon destroyed"]);
    assert!(gm.refused("disarm", json!({})).contains("Repair her first"));
    assert_eq!(cost(&gm.gull("repair", json!({}))), (2 * 781 + 800, 2 * DAY));
    assert!(gm.view().faults.is_empty());
}

#[test]
fn hurt_boxes_clear_wounded_ones_yield_at_sea_and_the_rest_take_a_week_each_in_port() {
    let mark =
        |track, result, boxes| json!({ "do": "mark", "track": track, "result": result, "boxes": boxes });
    let marks = [
        mark("hull", "hurt", 3),
        mark("hull", "wounded", 2),
        mark("hull", "disabled", 1),
        mark("rigging", "dying", 1),
    ];
    let mut gm = hurt("dino-pirates", "pinnace", marks.into_iter().chain([set("guns_1", 12)]));
    assert_eq!(gm.view().hull_lost, 3.0 / 8.0);
    assert_eq!(gm.view().repair.hours, (2 + 14) * DAY);
    heave_to(&mut gm);
    assert_eq!(gm.view().faults, ["her hull Disabled", "her rigging Dying", "2 guns lost"]);
    assert_eq!(cost(&gm.gull("repair", json!({}))), (2 * 30_000 / 16 + 2 * 600, 14 * DAY));
}

#[test]
fn a_hand_mends_5_hit_points_a_day_at_1_gp_each_and_a_destroyed_section_needs_a_port() {
    let section = |section, hp| json!({ "do": "section", "section": section, "hp": hp, "burning": false });
    let mut gm =
        hurt("stormwrack", "caravel", [section(1, 0), section(5, 20), section(6, 10), section(9, 40)]);
    assert_eq!(gm.view().faults, ["1 section destroyed", "170 hit points to mend"]);
    let one_section = 10_000 / 2 / 24;
    assert_eq!(
        cost(&gm.clone().gull("repair", json!({}))),
        (170 + one_section, (2 + 1) * DAY),
        "30 hands mend 150 a day"
    );
    assert_eq!(heave_to(&mut gm), 170);
    assert_eq!(cost(&gm.gull("repair", json!({}))), (one_section, DAY));
}

#[test]
fn a_port_is_needed_for_a_ports_work() {
    let mut gm = hurt("exploration-age", "sailing-ship", [set("hp", 71)]);
    gm.set_out(500);
    for word in ["repair", "paint", "hire", "arm", "sell"] {
        assert!(gm.refused(word, json!({})).contains("Gull is at sea"), "{word}");
    }
}

#[test]
fn a_kept_ship_fires_only_the_powder_that_she_has_left_and_restocks_in_port() {
    let smokepowder = "[house_rules]\npowder = 'smokepowder'";
    let mut gm = Gm::keeping("stormwrack", &format!("class = 'caravel'\ninitiative = 50\n{smokepowder}"));
    gm.fleet.ships[0].wear = json!({ "sections": {}, "masts": {}, "spent": [1395, 0, 0, 0] });
    let AnyBattle::Stormwrack(mut battle) = gm.meet("stormwrack", smokepowder).unwrap() else {
        unreachable!()
    };
    while battle.awaiting() == Awaiting::Sequence {
        battle.advance();
    }
    let decision = battle.scene().state.decisions[0].id;
    let fire = |id: &str| Request {
        id: id.into(),
        command: Command::Order { decision, order: json!({ "do": "fire", "target": 0 }) },
    };
    battle.take(&fire("first")).unwrap();
    assert_eq!(battle.scene().ship(ShipId(1)).shot_spent, 1, "5 lb are one charge for a light bombard");
    assert_eq!(battle.take(&fire("second")).unwrap_err().rule.unwrap(), "stormwrack.stores");

    gm.fleet.put(fleet::outcome(&AnyBattle::Stormwrack(battle), "today", &|_| false).ships.remove(0));
    gm.gull("break-off", json!({}));
    assert_eq!(gm.view().gear[0], "1 of 1400 lb of powder");
    assert_eq!(cost(&gm.gull("restock", json!({}))), (1399 * 25, 0));
    assert_eq!(gm.view().gear[0], "1400 of 1400 lb of powder");
}
