//! `common.stations`, as they work in this game.

use super::{DinoPirates, Event, Play, Scene, Wound};
use crate::battle::{ShipId, Table};
use crate::common::rule::GUNNERS_CHOICES;
use crate::common::stations::{Boon, Guns, Hooks, Ploy, Wording, effects};

impl Hooks<Self> for DinoPirates {
    const SHORING: &'static [Boon] = &[Boon::Braced];

    fn reword(ploy: Ploy, usual: Wording) -> Wording {
        let effect = match ploy {
            // Laying the guns is the game's own order, and serves only a volley fired at once.
            Ploy::Lay => {
                let (purpose, deed) = ("to take the range", "takes the range");
                return Wording { word: "take-range", label: "Take the range", purpose, deed, ..usual };
            }
            Ploy::Tighten => "One more point of maneuver this turn.",
            Ploy::Rally => "+2 on the crew's next Will save or boarding roll.",
            Ploy::Lead => "Her leak calls for no save next round.",
            Ploy::Shore => "+2 on her hull's next Toughness save.",
            Ploy::JuryRig => "She ignores her rigging's worst result for three rounds.",
            Ploy::ReadWind => "+2 on her next tack or seamanship check, such as pressing or weaving.",
            _ => usual.effect,
        };
        usual.with_effect(effect)
    }

    fn guns(scene: Scene, ship: ShipId, battery: u8) -> Option<Guns> {
        let (index, own) = (usize::from(battery), scene.own(ship));
        let battery = scene.design(ship).batteries.get(index)?;
        Some(Guns {
            arc: Some(battery.arc),
            weight: f64::from(own.guns[index]) * f64::from(battery.gun.damage),
            wait: own.reloading[index],
            can_be_driven: own.reloading[index] > 0 && own.guns[index] > 0,
            long_range: battery.gun.increment,
        })
    }

    fn battery_name(scene: Scene, ship: ShipId, battery: u8) -> String {
        let battery = &scene.design(ship).batteries[usize::from(battery)];
        format!("{} {}", battery.arc, battery.gun.name)
    }

    fn drive<T: Table<Self>>(play: &mut Play<T>, ship: ShipId, battery: u8, gains: bool) {
        let left = play.own(ship).reloading[usize::from(battery)];
        let rounds = left.saturating_add_signed(if gains { -1 } else { 1 });
        play.emit_own(Event::ReloadSet { ship, battery, rounds }, GUNNERS_CHOICES);
    }

    fn needs_a_party(scene: Scene, ship: ShipId) -> bool {
        scene.own(ship).leak.is_some()
    }

    fn lead_the_party<T: Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
        effects::grant(play, ship, Boon::Pumping);
        Ok(())
    }

    fn is_crippled(scene: Scene, ship: ShipId) -> bool {
        scene.own(ship).rigging.worst() > Some(Wound::Hurt)
    }
}
