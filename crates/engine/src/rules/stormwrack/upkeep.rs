//! Her life between battles.

use serde_json::{Value, json};

use super::catalog::{AccessoryKind, CATALOG, SizeCategory};
use super::repairs::Wear;
use super::stores::Stores;
use super::{Design, Drive, Scene, Ship, Stormwrack, fitting, propulsion, rule, sinking};
use crate::battle::{Rule, ShipId, Vessel};
use crate::fleet::{Accessory, Afloat, Bill, HER, Kept, Lot, Mended, Speeds, Upkeep};
use crate::{names, words};

impl Upkeep for Stormwrack {
    type Wear = Wear;

    const REPAIRS: Rule = Rule("stormwrack.repairs");
    const TRACKED: &[&str] = &["cargo", "propulsion", "speed"];

    fn wear(scene: Scene, ship: ShipId, _: &Wear) -> Wear {
        Wear::of(scene.design(ship), scene.own(ship))
    }

    fn scar(design: &Design, wear: &Wear, ship: &mut Ship) {
        wear.scar(design, ship);
    }

    fn faults(design: &Design, wear: &Wear) -> Vec<String> {
        wear.faults(design)
    }

    fn repair_in_port(vessel: &Vessel<Self>, wear: &mut Wear) -> Option<Bill> {
        wear.repair_in_port(vessel)
    }

    fn repair_at_sea(afloat: &mut Afloat<Self>, wear: &mut Wear, purse: u64) -> Option<Mended> {
        wear.repair_at_sea(afloat.design(HER), afloat.ship(HER).hands(), purse)
    }

    fn restocked(scene: Scene, wear: &Wear) -> Option<(Wear, Bill, Rule)> {
        let mut full = wear.clone();
        let price = std::mem::take(&mut full.spent).price(scene.setup.own_house.powder);
        (full != *wear).then(|| (full, Bill::new(price, 0), rule::STORES))
    }

    fn armament(design: &Design) -> Vec<Value> {
        design.batteries.iter().map(|each| json!({ "kind": each.weapon.id, "count": each.count })).collect()
    }

    fn weapon_price(kind: &str) -> u32 {
        let is_called = |name: &String| names::same(name, kind);
        let weapon = CATALOG
            .weapons
            .iter()
            .find(|weapon| is_called(&weapon.id) || weapon.other_names.iter().any(is_called));
        weapon.map_or(0, |weapon| weapon.cost)
    }

    fn gear(design: &Design, wear: &Wear) -> Vec<String> {
        let gear = &design.gear;
        let boats = gear.davits.iter().map(|davit| format!("a {} on a davit", words::phrase(&davit.class)));
        let fitted = [
            (gear.bell.is_some(), "a diving bell"),
            (gear.ramp, "a grappling ramp"),
            (gear.netting, "netting"),
        ];
        let fitted = words::that_apply(fitted).map(str::to_owned);
        boats.chain(fitted).chain(Stores::full(design).less(wear.spent).words(design)).collect()
    }

    fn accessories(vessel: &Vessel<Self>) -> Vec<Accessory> {
        let gear = &vessel.design.gear;
        let price = |kind, size| fitting::accessory(kind, size).map_or(0, |accessory| accessory.cost);
        let class = CATALOG.ships.iter().find(|class| class.name == vessel.class);
        let size = class.map_or(SizeCategory::Colossal, |class| class.size);
        let fittings = [
            (
                gear.bell.is_some(),
                Accessory::new("diving-bell", price(AccessoryKind::Bell, None), "diving_bell", "closed"),
            ),
            (
                gear.ramp,
                Accessory::new("grappling-ramp", price(AccessoryKind::Ramp, None), "grappling_ramp", true),
            ),
            (
                gear.netting,
                Accessory::new("netting", price(AccessoryKind::Netting, Some(size)), "netting", true),
            ),
        ];
        // All of her davits carry the same kind of boat.
        let kinds = gear.davits.first().map_or(vec!["rowboat", "launch"], |davit| vec![&davit.class]);
        let davits = CATALOG.ships.iter().filter(|boat| kinds.contains(&boat.id.as_str())).map(|boat| {
            let gp = price(AccessoryKind::Davit, Some(boat.size)) + boat.cost;
            let mut davit = Accessory::new(&format!("{}-on-a-davit", boat.id), gp, "boat", boat.id.as_str());
            davit.papers.insert("davits".into(), json!(gear.davits.len() + 1));
            davit
        });
        fittings.into_iter().filter(|(has, _)| !has).map(|(_, fitting)| fitting).chain(davits).collect()
    }

    fn register(vessel: &Vessel<Self>, kept: &mut Kept, _: u64) {
        let pounds = vessel.design.cargo;
        kept.cargo.extend((pounds > 0).then(|| Lot { goods: "cargo".into(), pounds }));
    }

    fn recall(vessel: &mut Vessel<Self>, kept: &Kept, _: u64) {
        vessel.design.cargo = kept.pounds_aboard();
    }

    fn boats(design: &Design) -> Vec<ShipId> {
        design.gear.davits.iter().map(|davit| davit.boat).collect()
    }

    fn capacity(design: &Design) -> Option<u32> {
        Some(design.capacity)
    }

    fn speeds(scene: Scene, ship: ShipId) -> Speeds {
        let under = |drive| propulsion::speed_under(scene, ship, drive);
        Speeds { sail: under(Drive::Sail), oars: under(Drive::Oars), engine: under(Drive::Propellers) }
    }

    fn seaworthiness(scene: Scene, ship: ShipId) -> (i16, i16) {
        (scene.design(ship).seaworthiness, scene.setup.own_house.founder_dc)
    }

    fn founder(afloat: &mut Afloat<Self>) {
        let Ok(()) = sinking::stave_in(afloat, HER);
    }
}
