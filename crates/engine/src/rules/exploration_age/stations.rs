//! `common.stations`, as they work in this game.

use super::{Event, ExplorationAge, Play, Scene, fire};
use crate::battle::{ShipId, Table};
use crate::common::rule::GUNNERS_CHOICES;
use crate::common::stations::{Boon, Guns, Hooks, PARTY_LED, Ploy, Wording};

impl Hooks<Self> for ExplorationAge {
    const BONUS_IS_ADVANTAGE: bool = true;
    const SHORING: &'static [Boon] = &[Boon::Shored];

    fn reword(ploy: Ploy, usual: Wording) -> Wording {
        let effect = match ploy {
            Ploy::Rally => "Advantage on the crew's next boarding roll.",
            Ploy::Lay => "Advantage on her next volley.",
            Ploy::Drive => "Each weapon of one battery gains an action. Fail by 5, and each loses one.",
            Ploy::Lead => "Put out four burning squares.",
            Ploy::Shore => "1d6 less from the next shot that hits.",
            Ploy::CallShot => "Her next volley has no disadvantage for long range.",
            Ploy::ReadWind => "Advantage on her next seamanship check, such as pressing or weaving.",
            Ploy::Grapnels => "Advantage on her next grapple, or against one.",
            Ploy::Charge => "Advantage on all of this round's boarding rolls.",
            _ => usual.effect,
        };
        usual.with_effect(effect)
    }

    fn guns(scene: Scene, ship: ShipId, battery: u8) -> Option<Guns> {
        let battery = scene.design(ship).batteries.get(usize::from(battery))?;
        let work = battery.guns().iter().map(|gun| scene.own(ship).work_at(gun)).max().unwrap_or(0);
        Some(Guns {
            arc: Some(battery.arc),
            weight: f64::from(battery.count) * battery.weapon.mean_damage(),
            wait: (u16::from(work) / scene.setup.own_house.hands_per_gun) as u8,
            can_be_driven: work > 0,
            long_range: battery.weapon.range + 1,
        })
    }

    fn battery_name(scene: Scene, ship: ShipId, battery: u8) -> String {
        let battery = &scene.design(ship).batteries[usize::from(battery)];
        format!("{} {}", battery.arc, battery.weapon.name)
    }

    fn drive<T: Table<Self>>(play: &mut Play<T>, ship: ShipId, battery: u8, gains: bool) {
        let battery = &play.design(ship).batteries[usize::from(battery)];
        for gun in battery.guns().iter() {
            let work = match play.own(ship).work_at(gun) {
                0 => continue,
                work if gains => work - 1,
                work => (work + 1).min(battery.weapon.reload()),
            };
            play.emit_own(Event::GunDriven { ship, gun, work }, GUNNERS_CHOICES);
        }
    }

    fn needs_a_party(scene: Scene, ship: ShipId) -> bool {
        scene.own(ship).fires.count() > 0
    }

    fn lead_the_party<T: Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
        fire::put_out(play, ship, PARTY_LED);
        Ok(())
    }

    fn is_crippled(scene: Scene, ship: ShipId) -> bool {
        scene.own(ship).masts_standing < scene.design(ship).masts
    }
}
