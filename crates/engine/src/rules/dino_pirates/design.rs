//! What a ship is built and manned as.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::sea::Arc;
use crate::words;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    /// In degrees.
    pub raking_angle: f64,
    pub rigging_resistance: i16,
    pub drift: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// With her hull's thickness.
    pub toughness: i16,
    pub thickness: Thickness,
    pub speed: u16,
    pub maneuver: u8,
    pub masts: u8,
    /// She ignores the wind.
    pub rowed: bool,
    pub quality: Quality,
    pub commander: i16,
    /// The scenario gave her seamanship, which then stands in for commander and quality.
    pub seamanship_given: bool,
    pub will: i16,
    pub carpentry: i16,
    pub muzzle_loading: bool,
    pub expert_gunner: bool,
    pub prize_crew: u16,
    /// No two have both the same gun and the same arc.
    pub batteries: Vec<Battery>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Thickness {
    Plain,
    Thick,
    ExtraThick,
}

impl Thickness {
    pub const fn bonus(self) -> i16 {
        match self {
            Self::Plain => 0,
            Self::Thick => 2,
            Self::ExtraThick => 3,
        }
    }
}

/// `dino-pirates.quality`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Quality {
    Rabble = -2,
    Poor,
    Average,
    Superior,
    Expert,
}

impl Quality {
    #[inline]
    pub const fn bonus(self) -> i16 {
        self as i16
    }

    /// `None` below rabble or above expert.
    #[inline]
    pub fn with_bonus(bonus: i16) -> Option<Self> {
        Self::VARIANTS.get(usize::try_from(bonus - Self::Rabble.bonus()).ok()?).copied()
    }
}

/// Guns of one kind in one arc, which fire as one volley.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battery {
    pub gun: Gun,
    pub arc: Arc,
    pub count: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gun {
    pub id: String,
    pub name: String,
    pub damage: i16,
    pub hands: u16,
    /// Its range increment.
    pub increment: u16,
    /// False for a swivel gun.
    pub cannon: bool,
}

impl Gun {
    /// Ten increments.
    #[inline]
    pub const fn reach(&self) -> u16 {
        self.increment * 10
    }

    /// "10 medium cannon", "2 swivel guns".
    pub fn counted(&self, count: u8) -> String {
        if self.cannon { format!("{count} {}", self.name) } else { words::count(count, &self.name) }
    }
}
