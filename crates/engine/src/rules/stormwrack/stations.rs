//! `common.stations`, as they work in this game.

use super::state::{Gun, Way};
use super::{Event, Play, Scene, Stormwrack, fire, propulsion};
use crate::battle::{ShipId, Table};
use crate::common::rule::{CAPTAINS_CHOICES, GUNNERS_CHOICES};
use crate::common::stations::{Guns, Hooks, PARTY_LED, Ploy, Wording};

impl Hooks<Self> for Stormwrack {
    fn reword(ploy: Ploy, usual: Wording) -> Wording {
        let effect = match ploy {
            Ploy::Tighten => "She earns a turn of 45° without running for it.",
            Ploy::Lead => "You count as two parties at the fires.",
            _ => usual.effect,
        };
        usual.with_effect(effect)
    }

    fn guns(scene: Scene, ship: ShipId, battery: u8) -> Option<Guns> {
        let (own, battery) = (scene.own(ship), scene.design(ship).batteries.get(usize::from(battery))?);
        Some(Guns {
            arc: battery.arc,
            weight: f64::from(battery.count) * battery.weapon.damage.mean(),
            wait: battery.guns().iter().map(|gun| own.gun(gun).left).min().unwrap_or(0),
            can_be_driven: !battery.guns().and(own.loading).is_empty(),
            long_range: battery.weapon.increment,
        })
    }

    fn battery_name(scene: Scene, ship: ShipId, battery: u8) -> String {
        scene.design(ship).batteries[usize::from(battery)].name()
    }

    /// The action that is gained takes no check.
    fn drive<T: Table<Self>>(play: &mut Play<T>, ship: ShipId, battery: u8, gains: bool) {
        let battery = &play.design(ship).batteries[usize::from(battery)];
        for gun in battery.guns().and(play.own(ship).loading).iter() {
            let state = play.own(ship).gun(gun);
            let left = if gains { state.left - 1 } else { (state.left + 1).min(battery.weapon.reload()) };
            play.emit_own(
                Event::GunSet { ship, gun: gun as u8, state: Gun { left, ..state } },
                GUNNERS_CHOICES,
            );
        }
    }

    fn needs_a_party(scene: Scene, ship: ShipId) -> bool {
        scene.own(ship).hull.fires > 0
    }

    fn lead_the_party<T: Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
        fire::put_out(play, ship, PARTY_LED / fire::HANDS_IN_A_PARTY).map(drop)
    }

    fn is_crippled(scene: Scene, ship: ShipId) -> bool {
        scene.own(ship).masts_standing < scene.design(ship).masts
    }

    fn tighten<T: Table<Self>>(play: &mut Play<T>, ship: ShipId) {
        let (way, earned) = (play.own(ship).way, propulsion::handling(play.scene(), ship).feet_to_turn);
        let run = if way.points > 0 { 0 } else { way.straight };
        let way = Way { straight: run.saturating_add(earned), points: 0, ..way };
        play.emit_own(Event::WayChanged { ship, way }, CAPTAINS_CHOICES);
    }
}
