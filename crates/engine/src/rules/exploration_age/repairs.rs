//! `exploration-age.repairs`: 5 gp and an hour for each hit point.

use serde::{Deserialize, Serialize};

use super::{Design, Ship};
use crate::fleet::{Bill, Mended};
use crate::words;

const GP_FOR_A_HIT_POINT: u64 = 5;
/// The hours of a day at sea that her crew can spare.
const WORKING_HOURS: u64 = 8;

/// In hit points lost.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wear {
    hull: i32,
    /// Empty while all are whole.
    masts: Vec<i32>,
}

impl Wear {
    pub fn of(design: &Design, ship: &Ship) -> Self {
        let lost = |left: i32, full: i32| full - left.clamp(0, full);
        let masts = ship.masts[..design.masts.into()].iter().map(|&left| lost(left, design.mast_hp()));
        Self { hull: lost(ship.hp, design.hp), masts: masts.collect() }.tidied()
    }

    fn tidied(mut self) -> Self {
        while self.masts.pop_if(|lost| *lost == 0).is_some() {}
        self
    }

    pub fn scar(&self, design: &Design, ship: &mut Ship) {
        ship.hp = design.hp - self.hull;
        for (index, mast) in ship.masts[..design.masts.into()].iter_mut().enumerate() {
            *mast = (design.mast_hp() - self.masts.get(index).unwrap_or(&0)).max(0);
        }
        ship.masts_standing = design.masts - self.masts_down(design) as u8;
    }

    fn masts_down(&self, design: &Design) -> i32 {
        self.masts.iter().take(design.masts.into()).filter(|&&lost| lost >= design.mast_hp()).count() as i32
    }

    pub fn faults(&self, design: &Design) -> Vec<String> {
        let down = self.masts_down(design);
        let scarred = self.masts.iter().filter(|&&lost| lost > 0).count() as i32 - down;
        let faults = [
            (self.hull, format!("{} of {} hit points lost", self.hull, design.hp)),
            (down, format!("{} down", words::count(down, "mast"))),
            (scarred, format!("{} damaged", words::count(scarred, "mast"))),
        ];
        faults.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words).collect()
    }

    /// A mast's damage is the ship's too, so the last hit point pays for the masts.
    pub fn repair_in_port(&mut self) -> Option<Bill> {
        let points = u64::from(self.hull > 0);
        if *self == Self::default() {
            return None;
        }
        self.hull -= points as i32;
        if self.hull == 0 {
            self.masts.clear();
        }
        Some(Bill::new(points * GP_FOR_A_HIT_POINT, points))
    }

    /// A fallen mast, and the hit points that went with it, need a port.
    pub fn repair_at_sea(&mut self, design: &Design, purse: u64) -> Option<Mended> {
        let mendable = (self.hull - self.masts_down(design) * design.mast_hp()).max(0) as u64;
        let points = mendable.min(WORKING_HOURS).min(purse / GP_FOR_A_HIT_POINT);
        if points == 0 {
            return None;
        }
        self.hull -= points as i32;
        for lost in self.masts.iter_mut().filter(|lost| **lost < design.mast_hp()) {
            *lost = (*lost).min((mendable - points) as i32);
        }
        *self = self.clone().tidied();
        Some(Mended {
            gp: points * GP_FOR_A_HIT_POINT,
            work: format!("mends {}", words::count(points as i64, "hit point")),
        })
    }
}
