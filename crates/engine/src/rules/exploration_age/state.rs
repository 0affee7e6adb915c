//! What changes aboard a ship. It is `Copy`, so a simulation resets it without allocating.

use std::ops::{BitAnd, BitOr, Sub};

use super::Design;
use super::deck::Squares;
use crate::sea::Arc;

pub const MOST_GUNS: usize = 128;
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

/// Some of a ship's weapons. It iterates in the order in which she lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GunSet(u128);

impl GunSet {
    pub const NONE: Self = Self(0);

    /// `count` is at least 1.
    #[inline]
    pub const fn run(first: u8, count: u8) -> Self {
        Self(u128::MAX >> (MOST_GUNS as u8 - count) << first)
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn len(self) -> u16 {
        self.0.count_ones() as u16
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }
}

impl FromIterator<u8> for GunSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(guns: I) -> Self {
        guns.into_iter().fold(Self::NONE, |set, gun| set | Self::run(gun, 1))
    }
}

impl BitOr for GunSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for GunSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for GunSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
