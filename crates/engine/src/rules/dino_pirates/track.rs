//! `dino-pirates.track`: the boxes that failed saves fill.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::battle::Outcome;

/// What a volley is aimed at. Each has a track of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    #[default]
    Hull,
    Rigging,
}

/// The result of a failed save. It displays capitalized, as the game writes it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Wound {
    Hurt,
    Wounded,
    Disabled,
    Dying,
    Dead,
}

impl Wound {
    #[inline]
    pub const fn boxes(self) -> u8 {
        match self {
            Self::Hurt => 3,
            Self::Wounded => 2,
            Self::Disabled | Self::Dying | Self::Dead => 1,
        }
    }

    #[inline]
    pub fn milder(self) -> Option<Self> {
        Some(Self::VARIANTS[(self as usize).checked_sub(1)?])
    }
}

/// How many boxes of each [`Wound`] are marked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Track(pub(super) [u8; 5]);

impl Track {
    /// Of all its results together.
    pub const BOXES: u8 = 8;

    #[inline]
    pub const fn marked(self, wound: Wound) -> u8 {
        self.0[wound as usize]
    }

    #[inline]
    pub fn worst(self) -> Option<Wound> {
        Wound::VARIANTS.iter().copied().rfind(|&wound| self.marked(wound) > 0)
    }

    /// With every box of its worst result cleared.
    pub fn but_for_its_worst(mut self) -> Self {
        if let Some(worst) = self.worst() {
            self.0[worst as usize] = 0;
        }
        self
    }

    #[inline]
    pub const fn is_dead(self) -> bool {
        self.marked(Wound::Dead) > 0
    }

    #[inline]
    pub fn share_lost(self) -> f64 {
        if self.is_dead() { 1.0 } else { f64::from(self.0.iter().sum::<u8>()) / f64::from(Self::BOXES) }
    }

    /// What a save against `dc` marks, if anything. A result with no box free becomes the next one up.
    #[inline]
    pub fn result_of(self, save: Outcome, dc: i32) -> Option<Wound> {
        let least = match dc - save.total {
            ..=0 => return None,
            _ if save.natural == 20 => Wound::Hurt,
            1..=4 => Wound::Hurt,
            5..=9 => Wound::Wounded,
            10..=14 => Wound::Disabled,
            15.. => Wound::Dying,
        };
        let mut results = Wound::VARIANTS[least as usize..].iter().copied();
        Some(results.find(|&wound| self.marked(wound) < wound.boxes()).unwrap_or(Wound::Dead))
    }
}
