//! Her life between battles.

use serde_json::{Value, json};

use super::catalog::CATALOG;
use super::repairs::Wear;
use super::{Design, Drive, ExplorationAge, Scene, Ship, overrides, paint, propulsion, rule, sinking};
use crate::battle::{Rule, ShipId, Vessel};
use crate::fleet::{Afloat, Bill, HER, Kept, Mended, Speeds, Upkeep};

impl Upkeep for ExplorationAge {
    type Wear = Wear;

    const REPAIRS: Rule = Rule("exploration-age.repairs");
    const TRACKED: &[&str] = &["painted", "altitude"];

    fn wear(scene: Scene, ship: ShipId, _: &Wear) -> Wear {
        Wear::of(scene.design(ship), scene.own(ship))
    }

    fn scar(design: &Design, wear: &Wear, ship: &mut Ship) {
        wear.scar(design, ship);
    }

    fn faults(design: &Design, wear: &Wear) -> Vec<String> {
        wear.faults(design)
    }

    fn repair_in_port(_: &Vessel<Self>, wear: &mut Wear) -> Option<Bill> {
        wear.repair_in_port()
    }

    fn repair_at_sea(afloat: &mut Afloat<Self>, wear: &mut Wear, purse: u64) -> Option<Mended> {
        wear.repair_at_sea(afloat.design(HER), purse)
    }

    fn armament(design: &Design) -> Vec<Value> {
        design
            .batteries
            .iter()
            .map(|each| json!({ "kind": each.weapon.id, "count": each.count, "arc": each.arc }))
            .collect()
    }

    fn weapon_price(kind: &str) -> u32 {
        CATALOG.weapons.iter().find(|weapon| weapon.id == kind).map_or(0, |weapon| weapon.cost)
    }

    fn paint(design: &Design, workers: u16) -> Option<(Bill, u64, Rule)> {
        Some((paint::coat(design, workers), paint::LASTS, rule::PAINT))
    }

    fn register(vessel: &Vessel<Self>, kept: &mut Kept, now: u64) {
        kept.painted_until = vessel.design.painted.then_some(now + paint::LASTS);
    }

    fn recall(vessel: &mut Vessel<Self>, kept: &Kept, now: u64) {
        let design = &mut vessel.design;
        design.painted = kept.painted_until.is_some_and(|until| now < until);
        // Casualties fall on sailors and landsmen alike.
        let hands = u32::from(kept.hands.min(vessel.crew.hands));
        design.landsmen = (u32::from(design.landsmen) * hands / u32::from(vessel.crew.hands)) as u16;
    }

    fn speeds(scene: Scene, ship: ShipId) -> Speeds {
        let best = |drives: &[Drive]| {
            let modes = scene.design(ship).modes.iter().filter(|mode| drives.contains(&mode.drive));
            modes.filter_map(|&mode| propulsion::speed_in(scene, ship, mode)).max().unwrap_or(0)
        };
        Speeds {
            sail: best(&[Drive::Sail]),
            oars: best(&[Drive::Oars, Drive::Poles]),
            engine: best(&[Drive::Lightning]),
        }
    }

    /// `common.foundering`: a fifth of her hit points, or all of a rowboat's.
    fn founder(afloat: &mut Afloat<Self>) {
        let design = afloat.design(HER);
        let lost = if design.small { design.hp } else { (design.hp + 4) / 5 };
        overrides::set(afloat, HER, "hp", Some((afloat.own(HER).hp - lost).max(0)));
        let Ok(()) = sinking::settle(afloat, HER);
    }
}
