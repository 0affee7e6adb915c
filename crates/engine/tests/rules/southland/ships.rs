use serde_json::json;
use weathergage_engine::RuleSet;
use weathergage_engine::battle::ShipId;
use weathergage_engine::rules::southland::Aim;

use super::{duel, duel_text};

#[test]
fn the_seven_classes_have_their_figures_and_their_weapons() {
    let rows = [
        json!(["rowboat", 1, 13, 1.5, true, 4, 50, 0, false]),
        json!(["longboat", 1, 12, 2.0, true, 12, 75, 0, false]),
        json!(["keelboat", 4, 11, 1.0, true, 15, 3000, 5, false]),
        json!(["sailing-ship", 12, 12, 2.0, false, 40, 10000, 8, false]),
        json!(["longship", 8, 12, 3.0, true, 50, 10000, 2, false]),
        json!(["warship", 16, 12, 2.5, true, 80, 25000, 8, true]),
        json!(["galley", 20, 11, 4.0, true, 200, 30000, 10, true]),
    ];
    let listed = RuleSet::Southland.guide().classes.into_iter().map(|card| {
        let (it, weapons) = (card.catalog, card.look.guns.iter().map(|guns| guns.count).sum::<u16>());
        json!([
            it["id"], it["shp"], it["ac"], it["mph"], it["oars"], it["crew"], it["cost"], weapons, it["ram"]
        ])
    });
    assert_eq!(listed.collect::<Vec<_>>(), rows);
}

#[test]
fn a_castle_holds_a_heavy_catapult_or_a_light_one_and_two_ballistae_and_the_rest_stand_on_deck() {
    let sea = duel(2, "", "class = 'longship'");
    let housed =
        |ship| [Aim::Forecastle, Aim::Sterncastle].map(|aim| aim.weapons(sea.scene(), ShipId(ship)).len());
    assert_eq!([housed(0), housed(1)], [[1, 3], [0, 0]]);
}

#[test]
fn an_impossible_ship_is_refused_with_the_reason() {
    let mistakes = [
        ("shp = 0", "shp"),
        ("mph = -1", "`mph` must be a number from 0"),
        ("weapons = [{ kind = 'cannon' }]", "cannon"),
        ("weapons = [{ kind = 'ballista', arc = 'port' }]", "arc"),
        (
            "weapons = [{ kind = 'ballista', count = 60 }, { kind = 'ballista', count = 5 }]",
            "at most 64 weapons",
        ),
    ];
    for (keys, reason) in mistakes {
        let text = format!("rules = 'southland'\n{}", duel_text(2, keys, ""));
        let problem = weathergage_engine::AnyBattle::from_scenario(&text, 0).err().expect(keys);
        assert!(problem.message.contains(reason), "{problem:?}");
    }
}
