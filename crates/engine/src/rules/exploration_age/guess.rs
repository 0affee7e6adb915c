//! `common.sighting`: an enemy's masts, sails, guns and fires are plain to see. Her figures and her
//! reloads are not.

use super::{Design, Ship, Shot};
use crate::battle::Guess;

pub fn guess(design: &mut Design, ship: &mut Ship, Guess { class, crewed, hull }: Guess<Design>) {
    (design.hp, design.ac, design.damage_threshold) = (class.hp, class.ac, class.damage_threshold);
    (design.painted, design.landsmen) = (class.painted, crewed.landsmen);
    design.batteries.iter_mut().for_each(|battery| battery.shot = Shot::Solid);
    *ship = Ship {
        hp: (f64::from(design.hp) * hull).ceil() as i32,
        masts: ship.masts.map(|hp| if hp > 0 { design.mast_hp() } else { 0 }),
        masts_standing: ship.masts_standing,
        mode: ship.mode,
        pinned_speed: ship.pinned_speed,
        way: ship.way,
        last_feet: ship.last_feet,
        fires: ship.fires,
        tilt: ship.tilt,
        ..Ship::launch(design, false)
    };
}
