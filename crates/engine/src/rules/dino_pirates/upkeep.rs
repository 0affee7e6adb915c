//! Her life between battles.

use serde_json::{Value, json};

use super::repairs::Wear;
use super::{Design, DinoPirates, Event, Helm, Part, Scene, Ship, Wound, damage, rule};
use crate::battle::{Rule, ShipId, Vessel};
use crate::fleet::{Afloat, Bill, HER, Mended, Speeds, Upkeep};

/// `common.market`: the game gives its guns no prices.
pub fn price_of(gun: &str) -> u32 {
    match gun {
        "swivel-gun" => 100,
        "small-cannon" => 300,
        "medium-cannon" => 600,
        _ => 1200,
    }
}

impl Upkeep for DinoPirates {
    type Wear = Wear;

    const REPAIRS: Rule = Rule("dino-pirates.repairs");

    fn wear(scene: Scene, ship: ShipId, _: &Wear) -> Wear {
        Wear::of(scene.design(ship), scene.own(ship))
    }

    fn scar(design: &Design, wear: &Wear, ship: &mut Ship) {
        wear.scar(design, ship);
    }

    fn faults(_: &Design, wear: &Wear) -> Vec<String> {
        wear.faults()
    }

    fn repair_in_port(vessel: &Vessel<Self>, wear: &mut Wear) -> Option<Bill> {
        wear.repair_in_port(vessel)
    }

    fn repair_at_sea(afloat: &mut Afloat<Self>, wear: &mut Wear, _: u64) -> Option<Mended> {
        wear.repair_at_sea(afloat)
    }

    fn armament(design: &Design) -> Vec<Value> {
        design
            .batteries
            .iter()
            .map(|each| json!({ "kind": each.gun.id, "count": each.count, "arc": each.arc }))
            .collect()
    }

    fn weapon_price(kind: &str) -> u32 {
        price_of(kind)
    }

    fn has_lost_weapons(wear: &Wear) -> bool {
        wear.guns_lost() > 0
    }

    fn speeds(scene: Scene, ship: ShipId) -> Speeds {
        match Helm::of(scene, ship).speed {
            oars if scene.design(ship).rowed => Speeds { oars, ..Speeds::default() },
            sail => Speeds { sail, ..Speeds::default() },
        }
    }

    /// `common.foundering`: a Wounded hull, or the next result with room. A boat of 20 ft or less sinks.
    fn founder(afloat: &mut Afloat<Self>) {
        let (hull, is_open) = (afloat.own(HER).hull, afloat.scene().vessel(HER).size.length <= 20);
        let has_room = |&wound: &Wound| !is_open && hull.marked(wound) < wound.boxes();
        let wound =
            [Wound::Wounded, Wound::Disabled, Wound::Dying].into_iter().find(has_room).unwrap_or(Wound::Dead);
        afloat.emit_own(
            Event::Marked { ship: HER, part: Part::Hull, wound, boxes: hull.marked(wound) + 1 },
            rule::HULL,
        );
        damage::settle(afloat, HER);
    }
}
