//! `southland.repairs`: half of the SHP lost can be made good at sea, and the rest needs a port.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::state::Fitting;
use super::{Design, Ship, Southland, Weapons};
use crate::battle::Vessel;
use crate::fleet::{Bill, DAY, Mended};
use crate::words;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wear {
    shp_lost: u16,
    /// The SHP that have been made good at sea since she was last whole.
    patched: u16,
    /// By [`Fitting`].
    broken: [bool; 3],
    /// Her bridge works, and still needs a port.
    jury_rigged: bool,
    pub destroyed: Weapons,
}

impl Wear {
    pub fn of(design: &Design, ship: &Ship, before: &Self) -> Self {
        let shp_lost = design.shp.saturating_sub(ship.shp);
        Self {
            shp_lost,
            patched: if shp_lost > 0 { before.patched } else { 0 },
            broken: ship.broken,
            jury_rigged: before.jury_rigged && !ship.is_broken(Fitting::Bridge),
            destroyed: ship.destroyed,
        }
    }

    pub fn scar(&self, design: &Design, ship: &mut Ship) {
        ship.shp = design.shp.saturating_sub(self.shp_lost);
        ship.this_round.began_with_shp = ship.shp;
        (ship.broken, ship.destroyed) = (self.broken, self.destroyed);
    }

    pub fn faults(&self, design: &Design) -> Vec<String> {
        let hull = (self.shp_lost > 0).then(|| format!("{} of {} SHP lost", self.shp_lost, design.shp));
        let broken = Fitting::VARIANTS.iter().filter(|&&fitting| self.broken[fitting as usize]);
        let bridge = self.jury_rigged.then(|| "a jury-rigged bridge".to_owned());
        let weapons = (!self.destroyed.is_empty())
            .then(|| format!("{} destroyed", words::count(self.destroyed.len(), "weapon")));
        hull.into_iter()
            .chain(broken.map(|fitting| format!("her {fitting} wrecked")))
            .chain(bridge)
            .chain(weapons)
            .collect()
    }

    /// The bridge, the sails and the oars each count as one SHP.
    pub fn repair_in_port(&mut self, vessel: &Vessel<Southland>) -> Option<Bill> {
        let one_shp = Bill::new(vessel.cost / 2 / u32::from(vessel.design.shp), DAY);
        if self.shp_lost > 0 {
            self.shp_lost -= 1;
            self.patched = if self.shp_lost > 0 { self.patched } else { 0 };
            return Some(one_shp);
        }
        if let Some(broken) = self.broken.iter_mut().chain([&mut self.jury_rigged]).find(|broken| **broken) {
            *broken = false;
            return Some(one_shp);
        }
        let weapon = self.destroyed.each().next()?;
        self.destroyed = self.destroyed.without(weapon);
        let battery = vessel.design.batteries.iter().find(|battery| battery.weapons.has(weapon));
        Some(Bill::new(battery.map_or(0, |battery| battery.weapon.cost), 0))
    }

    pub fn repair_at_sea(&mut self) -> Option<Mended> {
        let work = if std::mem::take(&mut self.broken[Fitting::Bridge as usize]) {
            self.jury_rigged = true;
            "jury-rigs her bridge"
        } else if self.patched < (self.shp_lost + self.patched) / 2 {
            (self.shp_lost, self.patched) = (self.shp_lost - 1, self.patched + 1);
            "makes good 1 SHP"
        } else {
            return None;
        };
        Some(Mended { gp: 0, work: work.to_owned() })
    }
}
