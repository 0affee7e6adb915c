//! `stormwrack.repairs`: a hand mends 5 hit points a day, and a destroyed section needs a port.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::stores::Stores;
use super::{Design, Ship, Stormwrack};
use crate::battle::Vessel;
use crate::fleet::{Bill, DAY, Mended};
use crate::words;

const HIT_POINTS_A_DAY: u64 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wear {
    /// The hit points lost by each that has lost any.
    sections: BTreeMap<u16, u16>,
    masts: BTreeMap<u16, u16>,
    pub spent: Stores,
}

fn losses(count: u16, full: u16, left: impl Fn(u16) -> u16) -> BTreeMap<u16, u16> {
    (0..count).map(|index| (index, full.saturating_sub(left(index)))).filter(|&(_, lost)| lost > 0).collect()
}

impl Wear {
    pub fn of(design: &Design, ship: &Ship) -> Self {
        Self {
            sections: losses(design.grid.count, design.section.hp, |section| ship.hull.hp(section)),
            masts: losses(design.masts.into(), design.mast.hp, |mast| ship.masts[usize::from(mast)]),
            spent: ship.stores.map(|left| Stores::full(design).less(left)).unwrap_or_default(),
        }
    }

    pub fn scar(&self, design: &Design, ship: &mut Ship) {
        let left = |losses: &BTreeMap<u16, u16>, index, full: u16| {
            full.saturating_sub(*losses.get(&index).unwrap_or(&0))
        };
        for section in 0..design.grid.count {
            ship.hull.set_hp(section, left(&self.sections, section, design.section.hp), design.section.hp);
        }
        for mast in 0..design.masts {
            ship.masts[usize::from(mast)] = left(&self.masts, mast.into(), design.mast.hp);
        }
        ship.masts_standing = ship.masts.iter().filter(|&&hp| hp > 0).count() as u8;
        ship.stores = Some(Stores::full(design).less(self.spent));
    }

    pub fn faults(&self, design: &Design) -> Vec<String> {
        let destroyed =
            |losses: &BTreeMap<u16, u16>, full| losses.values().filter(|&&lost| lost >= full).count() as i64;
        let (sections, masts) =
            (destroyed(&self.sections, design.section.hp), destroyed(&self.masts, design.mast.hp));
        let points = self.clone().mend(design, u64::MAX) as i64;
        let faults =
            [(sections, "section", "destroyed"), (masts, "mast", "down"), (points, "hit point", "to mend")];
        let present = faults.into_iter().filter(|&(count, ..)| count > 0);
        present.map(|(count, noun, state)| format!("{} {state}", words::count(count, noun))).collect()
    }

    /// Gives up to so many hit points back to what still stands, and returns how many there were.
    fn mend(&mut self, design: &Design, most: u64) -> u64 {
        let mut left = most;
        for (losses, full) in [(&mut self.sections, design.section.hp), (&mut self.masts, design.mast.hp)] {
            for lost in losses.values_mut().filter(|lost| **lost < full) {
                let points = left.min((*lost).into());
                (*lost, left) = (*lost - points as u16, left - points);
            }
            losses.retain(|_, lost| *lost > 0);
        }
        most - left
    }

    /// All hands work in port. A fallen mast is priced as a section is.
    pub fn repair_in_port(&mut self, vessel: &Vessel<Stormwrack>) -> Option<Bill> {
        let design = &vessel.design;
        match self.mend(design, u64::from(vessel.crew.hands) * HIT_POINTS_A_DAY) {
            0 => self.sections.pop_first().or_else(|| self.masts.pop_first())?,
            points => return Some(Bill::new(points, DAY)),
        };
        Some(Bill::new(vessel.cost / 2 / u32::from(design.grid.count), DAY))
    }

    /// The watch cannot be spared, but one hand always can.
    pub fn repair_at_sea(&mut self, design: &Design, hands: u16, purse: u64) -> Option<Mended> {
        let spare = hands.saturating_sub(design.watch).max(1);
        let points = self.mend(design, (u64::from(spare) * HIT_POINTS_A_DAY).min(purse));
        (points > 0).then(|| Mended {
            gp: points,
            work: format!("mends {}", words::count(points as i64, "hit point")),
        })
    }
}
