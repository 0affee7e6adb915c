use proptest::prelude::*;
use serde_json::{Value, json};
use weathergage_engine::RuleSet;
use weathergage_engine::scenario::KeptDesign;
use weathergage_engine::view::{Field, Input, Viewer};

use crate::{Gm, cost, set};

#[test]
fn a_kept_ship_returns_as_she_was_left_whatever_the_scenario_says_of_her() {
    let keys = "class = 'sailing-ship'\ncrew = 25\nlandsmen = 20\nheroes = [{ name = 'Mara', station = 'captain', bonus = 7 }]";
    let mut gm = Gm::keeping("exploration-age", keys);
    gm.hurt([set("hp", 40), set("hands", 12)]);
    for keys in ["", "class = 'galley'\ncrew = 300\nhp = 900"] {
        let view = gm.meet("exploration-age", keys).unwrap().view(Viewer::Gm);
        let sheet = view.ships[1].sheet.as_ref().unwrap();
        assert_eq!((view.ships[1].class.as_str(), sheet.heroes[0].bonus), ("Sailing ship", 7));
        assert!(
            ["40/105 hp", "12 hands"].iter().all(|figure| sheet.headline.contains(&figure.to_string())),
            "{:?}",
            sheet.headline
        );
    }
    assert!(gm.meet("exploration-age", "clas = 'galley'").err().unwrap().help.unwrap().contains("`class`"));
    assert!(gm.meet("southland", "").err().unwrap().message.contains("a ship of exploration-age"));
}

#[test]
fn a_lost_ship_cannot_fight_or_be_repaired_until_the_gm_restores_her() {
    let mut gm = Gm::default();
    gm.fight("exploration-age", "class = 'keelboat'", []);
    gm.fleet.ships[0].lost = Some("was wrecked in a test".into());
    assert_eq!(gm.meet("exploration-age", "").err().unwrap().message, "Gull was wrecked in a test.");
    assert!(gm.refused("repair", json!({})).contains("restore"));
    gm.gull("restore", json!({}));
    assert!(gm.meet("exploration-age", "").is_ok());
}

#[test]
fn a_ship_costs_her_hull_her_weapons_and_her_crew_and_sells_for_what_is_left_of_her_hull() {
    let mut gm = Gm::default();
    let bought = gm.order("buy", json!({ "class": "exploration-age/sailing-ship", "name": "Gull" }));
    assert_eq!(cost(&bought), (10_000 + 10 * 300 + 20 * 10, 0));
    gm.hurt([set("hp", 42)]);
    gm.order("purse", json!({ "gp": 0 }));
    gm.gull("sell", json!({}));
    assert_eq!((gm.fleet.books.purse, gm.fleet.ships.len()), (Some(4000), 0));
}

#[test]
fn a_design_of_ones_own_is_bought_with_its_own_figures() {
    let mut gm = Gm::default();
    let file = "rules = 'exploration-age'\nname = 'Sea Wolf'\nclass = 'keelboat'\nhp = 70\ncost = 4000\nweapons = []".into();
    gm.fleet.designs.push(KeptDesign {
        rules: "exploration-age".into(),
        id: "sea-wolf".into(),
        name: "Sea Wolf".into(),
        file,
    });
    let bought =
        gm.order("buy", json!({ "class": "exploration-age/sea-wolf", "name": "Gull", "manned": false }));
    assert_eq!(
        (cost(&bought), gm.view().class, &gm.view().papers["hp"]),
        ((4000, 0), "Sea Wolf".into(), &json!(70))
    );
}

#[test]
fn an_overdrawn_purse_is_refused_with_the_shortfall_and_nothing_is_spent() {
    let mut gm = Gm::keeping("exploration-age", "class = 'warship'");
    gm.order("purse", json!({ "gp": 1500 }));
    let reason = gm.refused("paint", json!({}));
    assert!(
        reason.starts_with("That costs 80,000 gp, and the purse holds 1,500 gp: 78,500 gp too little."),
        "{reason}"
    );
}

#[test]
fn weapons_and_accessories_need_their_mounts() {
    let mut gm = Gm::keeping("stormwrack", "class = 'caravel'");
    assert!(gm.refused("fit", json!({ "accessory": "grappling-ramp" })).contains("heavy mount"));
    assert_eq!(gm.gull("disarm", json!({ "weapons": 1 })).lines[0].gp, 8000 / 2);
    assert_eq!(cost(&gm.gull("fit", json!({ "accessory": "grappling-ramp" }))), (500, 0));
    assert_eq!(cost(&gm.gull("fit", json!({ "accessory": "netting" }))), (500, 0));
    assert!(gm.refused("arm", json!({ "kind": "ballista" })).contains("no mount"));
    gm.gull("amend", json!({ "light_mounts": 3 }));
    assert_eq!(cost(&gm.gull("arm", json!({ "kind": "ballista" }))), (500, 0));
    assert_eq!(gm.view().weapons, ["2 light bombards", "1 ballista"]);
    assert_eq!(gm.view().gear[..2], ["a grappling ramp", "netting"]);
}

#[test]
fn a_hand_signs_on_for_10_gp_until_her_crew_is_full() {
    let mut gm = Gm::keeping("dino-pirates", "class = 'cargo-runner'");
    gm.hurt([set("hands", 18)]);
    assert!(gm.refused("hire", json!({ "hands": 8 })).contains("from 1 to 7"));
    assert_eq!(cost(&gm.gull("hire", json!({}))), (70, 0));
    assert!(gm.refused("hire", json!({})).contains("full"));
}

#[test]
fn a_hold_takes_no_more_than_its_capacity() {
    let mut gm = Gm::keeping("exploration-age", "class = 'sailing-ship'");
    gm.gull("load", json!({ "goods": "rum", "tons": 99, "pounds": 500 }));
    assert!(gm.refused("load", json!({ "goods": "salt", "tons": 1 })).contains("room for 1500 lb"));
    assert_eq!(gm.gull("unload", json!({ "tons": 60, "gp": 900 })).lines[0].gp, 900);
    assert_eq!(gm.view().cargo, ["39 tons and 500 lb of rum"]);
}

fn any_value(field: &Field, pick: usize) -> Value {
    match &field.input {
        Input::Number { min, max, .. } => json!([*min, *max, (*min + 3).min(*max)][pick % 3]),
        Input::Choice { options } => {
            options.get(pick % options.len().max(1)).map_or(Value::Null, |option| option.value.clone())
        }
        Input::Switch => json!(pick.is_multiple_of(2)),
        Input::Heading => json!(pick % 360),
        _ => json!(["Tern", "Skua", "<b>"][pick % 3]),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 12, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_run_of_orders_breaks_the_fleet_or_its_pages(rules in 0..RuleSet::ALL.len(), picks in prop::collection::vec(0..10_000usize, 25)) {
        let mut gm = Gm::keeping(&RuleSet::ALL[rules].to_string(), "class = 'rowboat'");
        let usual = gm.fleet.view().unwrap().forms.into_iter().filter(|form| form.order["rules"].is_null());
        let voyage = ["sail", "meet", "engage", "avoid", "put-in"].map(|word| json!({ "do": word, "encounter": 0 }));
        let of_the_fleet: Vec<_> = usual.collect();
        for pick in picks {
            let ship = gm.fleet.ships.get(pick % gm.fleet.ships.len().max(1)).map(|ship| gm.fleet.view_of(ship).unwrap());
            let forms = [ship.map(|ship| ship.forms).unwrap_or_default(), of_the_fleet.clone()].concat();
            let form = &forms[pick / 7 % forms.len()];
            let mut order = form.order.clone();
            for (index, field) in form.fields.iter().enumerate().filter(|(index, field)| field.default.is_null() || (pick + index) % 5 == 0) {
                order[&field.key] = any_value(field, pick / 3 + index);
            }
            for order in [order, voyage[pick % voyage.len()].clone()] {
                let _ = gm.try_order(order["do"].as_str().unwrap(), order.clone());
            }
        }
        let mut read = weathergage_engine::fleet::Fleet::default();
        gm.fleet.pages().iter().for_each(|page| read.absorb(page).unwrap());
        prop_assert_eq!(read, gm.fleet);
    }
}
