//! `dino-pirates.repairs`: Hurt boxes clear, Wounded ones yield to a carpenter, and the rest need a port.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Design, DinoPirates, Part, Ship, Track, Wound, leaks, upkeep};
use crate::battle::Vessel;
use crate::fleet::{Afloat, Bill, DAY, HER, Mended};
use crate::words;

const CARPENTRY_DC: i32 = 15;
const WEEK: u64 = 7 * DAY;
/// Half her price, spread over a track's boxes.
const SHARES_OF_HER_PRICE: u32 = 2 * Track::BOXES as u32;
const NEED_A_PORT: [Wound; 3] = [Wound::Dead, Wound::Dying, Wound::Disabled];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wear {
    /// The boxes marked, by [`Part`] and then by [`Wound`].
    tracks: [[u8; 5]; 2],
    /// Of each battery. Empty while she has all of them.
    guns_lost: Vec<u8>,
}

impl Wear {
    pub fn of(design: &Design, ship: &Ship) -> Self {
        let lasting = |Track(mut boxes)| {
            boxes[Wound::Hurt as usize] = 0;
            boxes
        };
        let mut guns_lost: Vec<u8> = design
            .batteries
            .iter()
            .zip(ship.guns)
            .map(|(battery, left)| battery.count.saturating_sub(left))
            .collect();
        while guns_lost.pop_if(|lost| *lost == 0).is_some() {}
        Self { tracks: [ship.hull, ship.rigging].map(lasting), guns_lost }
    }

    pub fn scar(&self, design: &Design, ship: &mut Ship) {
        [ship.hull, ship.rigging] = self.tracks.map(Track);
        for (index, battery) in design.batteries.iter().enumerate() {
            ship.guns[index] = battery.count.saturating_sub(self.guns_lost.get(index).copied().unwrap_or(0));
        }
    }

    pub fn guns_lost(&self) -> u16 {
        self.guns_lost.iter().copied().map(u16::from).sum()
    }

    pub fn faults(&self) -> Vec<String> {
        let marked = Part::VARIANTS
            .iter()
            .flat_map(|&part| Wound::VARIANTS.iter().rev().map(move |&wound| (part, wound)));
        let boxes = marked.filter_map(|(part, wound)| match self.tracks[part as usize][wound as usize] {
            0 => None,
            1 => Some(format!("her {part} {wound}")),
            _ => Some(format!("her {part} twice {wound}")),
        });
        boxes
            .chain((self.guns_lost() > 0).then(|| format!("{} lost", words::count(self.guns_lost(), "gun"))))
            .collect()
    }

    fn marked(&self, wound: Wound) -> Option<Part> {
        Part::VARIANTS.iter().copied().find(|&part| self.tracks[part as usize][wound as usize] > 0)
    }

    fn clear(&mut self, wound: Wound) -> Option<()> {
        self.marked(wound).map(|part| self.tracks[part as usize][wound as usize] -= 1)
    }

    pub fn repair_in_port(&mut self, vessel: &Vessel<DinoPirates>) -> Option<Bill> {
        if self.clear(Wound::Wounded).is_some() {
            return Some(Bill::new(0u64, DAY));
        }
        if NEED_A_PORT.into_iter().find_map(|wound| self.clear(wound)).is_some() {
            return Some(Bill::new(vessel.cost / SHARES_OF_HER_PRICE, WEEK));
        }
        let battery = vessel.design.batteries.get(self.guns_lost.len().checked_sub(1)?);
        *self.guns_lost.last_mut()? -= 1;
        while self.guns_lost.pop_if(|lost| *lost == 0).is_some() {}
        Some(Bill::new(battery.map_or(0, |battery| upkeep::price_of(&battery.gun.id)), 0))
    }

    pub fn repair_at_sea(&mut self, afloat: &mut Afloat<DinoPirates>) -> Option<Mended> {
        let part = self.marked(Wound::Wounded)?;
        let Ok(outcome) =
            afloat.check(&leaks::carpentry(afloat.scene(), HER, "to make repairs", CARPENTRY_DC));
        let done =
            if outcome.success { self.clear(Wound::Wounded).map(|()| "clears")? } else { "fails to clear" };
        let work =
            format!("{done} a Wounded box of her {part} ({} against DC {CARPENTRY_DC})", outcome.total);
        Some(Mended { gp: 0, work })
    }
}
