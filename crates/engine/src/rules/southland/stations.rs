//! `common.stations`, as they work in this game.

use super::design::DC;
use super::{Event, Fitting, Play, Scene, Shot, Southland, Weapons, damage_control, movement};
use crate::battle::{ShipId, Table};
use crate::common::rule::GUNNERS_CHOICES;
use crate::common::stations::{Guns, Hooks, PARTY_LED, Ploy, Wording};

/// The rounds that a gunner reckons on waiting for a weapon that does not reach.
const OUT_OF_REACH: u8 = 8;

impl Hooks<Self> for Southland {
    const STATION_DC: i16 = DC as i16;

    fn reword(ploy: Ploy, usual: Wording) -> Wording {
        let effect = match ploy {
            Ploy::Drive => "One weapon may shoot twice, with fresh hands. Fail by 5, and it cannot shoot.",
            Ploy::Shore => {
                "1d6 less from the next shot that hits, and +2 on her next check against capsizing."
            }
            Ploy::JuryRig => "She ignores her wrecked sails for three rounds.",
            Ploy::CallShot => "Each die of her next volley counts 2 higher toward a natural hit.",
            _ => usual.effect,
        };
        usual.with_effect(effect)
    }

    fn guns(scene: Scene, ship: ShipId, battery: u8) -> Option<Guns> {
        let weapon = &scene.design(ship).batteries.get(usize::from(battery))?.weapon;
        let (load, is_unfired) = (weapon.load(Shot::Solid), !next_weapon(scene, ship, battery).is_empty());
        let reaches = movement::nearest_enemy(scene, ship)
            .is_some_and(|enemy| load.reaches(movement::range(scene, ship, enemy)));
        Some(Guns {
            arc: None,
            weight: load.damage.mean(),
            wait: if reaches { 0 } else { OUT_OF_REACH },
            can_be_driven: is_unfired,
            long_range: 0,
        })
    }

    fn battery_name(scene: Scene, ship: ShipId, battery: u8) -> String {
        scene.design(ship).batteries[usize::from(battery)].name.clone()
    }

    fn drive<T: Table<Self>>(play: &mut Play<T>, ship: ShipId, battery: u8, gains: bool) {
        let weapon = next_weapon(play.scene(), ship, battery);
        play.emit_own(Event::WeaponDriven { ship, weapon, gains }, GUNNERS_CHOICES);
    }

    fn needs_a_party(scene: Scene, ship: ShipId) -> bool {
        damage_control::most_pressing(scene, ship).is_some()
    }

    fn lead_the_party<T: Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
        let Some((danger, index)) = damage_control::most_pressing(play.scene(), ship) else { return Ok(()) };
        damage_control::tend(play, ship, danger, index, PARTY_LED).map(drop)
    }

    fn is_crippled(scene: Scene, ship: ShipId) -> bool {
        scene.own(ship).is_broken(Fitting::Sails)
    }
}

/// The first of a battery that stands and has yet to fire, if any.
fn next_weapon(scene: Scene, ship: ShipId, battery: u8) -> Weapons {
    let (own, all) = (scene.own(ship), scene.design(ship).batteries[usize::from(battery)].weapons);
    all.without(own.destroyed).without(own.this_round.fired).each().next().unwrap_or_default()
}
