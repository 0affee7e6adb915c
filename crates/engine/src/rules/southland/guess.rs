//! `common.sighting`: an enemy's weapons, fires, leaks and broken gear are plain to see. Her figures,
//! and how much work her troubles need, are not.

use super::state::{Round, Trouble, Troubles};
use super::{Design, Ship, Shot};
use crate::battle::Guess;

pub fn guess(design: &mut Design, ship: &mut Ship, Guess { class, crewed, hull }: Guess<Design>) {
    (design.shp, design.ac) = (class.shp, class.ac);
    (design.crew_sailing, design.acrobatics) = (crewed.crew_sailing, crewed.acrobatics);
    design.batteries.iter_mut().for_each(|battery| battery.shot = Shot::Solid);
    let shp = (f64::from(design.shp) * hull).ceil() as u16;
    *ship = Ship {
        shp,
        this_round: Round { began_with_shp: shp, battered: 0, ..ship.this_round },
        leaks: ordinary(ship.leaks.len().min(1)),
        fires: ordinary(ship.fires.len()),
        ..*ship
    };
}

fn ordinary(count: usize) -> Troubles {
    let mut troubles = Troubles::default();
    (0..count).for_each(|_| troubles.push(Trouble { work: 2, found: true, ..Trouble::default() }));
    troubles
}
