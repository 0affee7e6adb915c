//! Her life between battles.

use serde_json::{Value, json};
use strum::VariantArray;

use super::catalog::CATALOG;
use super::repairs::Wear;
use super::yard::{CASTLE_GP, RAM_GP};
use super::{Design, Kind, Scene, Ship, Southland, damage, movement};
use crate::battle::{Rule, ShipId, Vessel};
use crate::fleet::{Accessory, Afloat, Bill, HER, Mended, Speeds, Upkeep};
use crate::{names, words};

impl Upkeep for Southland {
    type Wear = Wear;

    const REPAIRS: Rule = Rule("southland.repairs");

    fn wear(scene: Scene, ship: ShipId, before: &Wear) -> Wear {
        Wear::of(scene.design(ship), scene.own(ship), before)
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

    fn repair_at_sea(_: &mut Afloat<Self>, wear: &mut Wear, _: u64) -> Option<Mended> {
        wear.repair_at_sea()
    }

    fn armament(design: &Design) -> Vec<Value> {
        design
            .batteries
            .iter()
            .map(|each| json!({ "kind": each.weapon.kind, "count": each.weapons.len() }))
            .collect()
    }

    fn weapon_price(kind: &str) -> u32 {
        names::pick(kind, Kind::VARIANTS).map_or(0, |kind| CATALOG.weapon(kind).cost)
    }

    fn has_lost_weapons(wear: &Wear) -> bool {
        !wear.destroyed.is_empty()
    }

    fn gear(design: &Design, _: &Wear) -> Vec<String> {
        let castles =
            (!design.castles.is_empty()).then(|| words::count(design.castles.len() as i64, "castle"));
        castles.into_iter().chain(design.ram.then(|| "a ram".to_owned())).collect()
    }

    fn accessories(vessel: &Vessel<Self>) -> Vec<Accessory> {
        let castles = vessel.design.castles.len();
        let castle = (castles < 2).then(|| Accessory::new("castle", CASTLE_GP, "castles", castles + 1));
        castle
            .into_iter()
            .chain((!vessel.design.ram).then(|| Accessory::new("ram", RAM_GP, "ram", true)))
            .collect()
    }

    fn speeds(scene: Scene, ship: ShipId) -> Speeds {
        let (design, feet) = (scene.design(ship), movement::feet_a_round(scene, ship));
        Speeds {
            sail: if design.masts > 0 { feet } else { 0 },
            oars: if design.oars { feet } else { 0 },
            engine: 0,
        }
    }

    /// `common.foundering`: a fifth of her SHP.
    fn founder(afloat: &mut Afloat<Self>) {
        let Ok(_) = damage::lose_shp(afloat, HER, afloat.design(HER).shp.div_ceil(5), false);
    }
}
