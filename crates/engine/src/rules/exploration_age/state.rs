//! What changes aboard a ship. It is `Copy`, so a simulation resets it without allocating.

use super::Design;
use super::deck::Squares;
use super::gun_set::{GunSet, MOST_GUNS};
use crate::sea::Arc;

pub const MOST_MASTS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub hp: i32,
    /// Each mast's hit points.
    pub masts: [i32; MOST_MASTS],
    pub masts_standing: u8,
    /// Her place in `Design::modes`; `None` when all hands have left off working her.
    pub mode: Option<u8>,
    pub pinned_speed: Option<u16>,
    /// This turn's movement or, between turns, the last one's.
    pub way: Way,
    /// The feet of the turn before; negative astern.
    pub last_feet: i32,
    /// The actions that each weapon needs before it is loaded and aimed.
    pub work: [u8; MOST_GUNS],
    /// The weapons that have had their hands this round.
    pub served: GunSet,
    pub fires: Squares,
    pub tilt: Option<Arc>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Way {
    /// Negative astern.
    pub feet: i32,
    /// Negative to port.
    pub degrees: f64,
    /// Up and down together.
    pub climbed: u16,
}

impl Ship {
    pub(super) fn launch(design: &Design, anchored: bool) -> Self {
        let feet = if anchored { 0 } else { design.modes[0].speed.into() };
        Self {
            hp: design.hp,
            masts: std::array::from_fn(|mast| if mast < design.masts.into() { design.mast_hp() } else { 0 }),
            masts_standing: design.masts,
            mode: Some(0),
            pinned_speed: None,
            way: Way { feet, ..Way::default() },
            last_feet: feet,
            work: [0; MOST_GUNS],
            served: GunSet::NONE,
            fires: Squares::NONE,
            tilt: None,
        }
    }

    #[inline]
    pub const fn work_at(&self, gun: u8) -> u8 {
        self.work[gun as usize % MOST_GUNS]
    }
}
