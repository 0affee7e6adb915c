//! `common.sighting`: an enemy's weapons, her way, and which of her sections are damaged or burning are
//! plain to see. Her figures, her reloads and the course that she has declared are not.

use super::sheet::soundness;
use super::state::Course;
use super::{Design, Maneuver, Ship};
use crate::battle::Guess;
use crate::view::Soundness;

pub fn guess(design: &mut Design, ship: &mut Ship, Guess { class, crewed, .. }: Guess<Design>) {
    let (seen, section, mast) = (*ship, design.section, design.mast);
    (design.section, design.mast) = (class.section, class.mast);
    (design.seaworthiness, design.shiphandling) = (class.seaworthiness, class.shiphandling);
    (design.strength, design.engineering) = (crewed.strength, crewed.engineering);
    design.gunner_size = crewed.gunner_size;
    let as_it_looks = |hp, full, usual: u16| match soundness(hp, full) {
        Soundness::Sound => usual,
        Soundness::Damaged => usual.div_ceil(4),
        Soundness::Destroyed => 0,
    };
    let fresh = Ship::launch(design, seen.drive, 0);
    *ship = Ship {
        hull: fresh.hull,
        masts: seen.masts.map(|hp| as_it_looks(hp, mast.hp, design.mast.hp)),
        course: Course { maneuver: Maneuver::Hold, target: None, speed: seen.way.speed.unsigned_abs() },
        guns: fresh.guns,
        loading: fresh.loading,
        served: fresh.served,
        splashing: fresh.splashing,
        gp_spent: 0,
        netting: if seen.netting > 0 { fresh.netting } else { 0 },
        ..seen
    };
    for index in 0..design.grid.count {
        let hp = as_it_looks(seen.hull.hp(index), section.hp, design.section.hp);
        ship.hull.set_hp(index, hp, design.section.hp);
        ship.hull.set_burning(index, seen.hull.burning.contains(index));
    }
}
