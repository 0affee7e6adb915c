//! What a ship is built as.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use weathergage_dice::Dice;

use super::Battery;
use super::grid::Grid;
use crate::battle::ShipId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub founder_dc: i16,
    pub critical_hits_on_ships: bool,
    pub reload_checks: bool,
    pub powder: Powder,
    pub collapse_chains: bool,
    pub holed_dc: i16,
    pub catch_fire: u8,
    pub fire_spread: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Powder {
    Gunpowder,
    Smokepowder,
    Unavailable,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub seaworthiness: i16,
    pub shiphandling: i16,
    pub maneuverability: Maneuverability,
    /// In the order of [`Drive`].
    pub paces: [Option<Pace>; 3],
    /// How she is driven as the battle opens, where the scenario says, and the most that she is making.
    pub first_drive: Option<Drive>,
    pub first_speed: u16,
    pub watch: u16,
    /// Extra to the watch. With none, the watch rows.
    pub rowers: u16,
    pub covered_rowers: bool,
    pub towable: bool,
    /// Pounds carried, and the most that she holds.
    pub cargo: u32,
    pub capacity: u32,

    /// In feet, below and above the waterline.
    pub draft: f64,
    pub height: f64,
    /// A boat is one section, which is her whole hull.
    pub is_boat: bool,
    pub grid: Grid,
    pub sink: u16,
    pub section: Timber,
    pub masts: u8,
    pub mast: Timber,
    /// For each 10 ft of her speed.
    pub ram: Option<Dice>,
    pub ram_mounted: bool,

    pub strength: i16,
    pub engineering: i16,
    pub gunner_size: GunnerSize,
    pub batteries: Vec<Battery>,
    pub gear: Gear,
}

impl Design {
    #[inline]
    pub const fn pace(&self, drive: Drive) -> Option<Pace> {
        self.paces[drive as usize]
    }

    pub fn drives(&self) -> impl Iterator<Item = Drive> {
        Drive::VARIANTS.iter().copied().filter(|&drive| self.pace(drive).is_some())
    }

    #[inline]
    pub const fn is_laden(&self) -> bool {
        self.cargo > 0 && self.cargo * 2 >= self.capacity
    }

    /// `stormwrack.ramming`: what a ram's damage is divided by, to give that to her own bow.
    pub const fn recoil_divisor(&self) -> i32 {
        if self.ram_mounted { 4 } else { 2 }
    }

    pub fn gun_count(&self) -> u8 {
        self.batteries.last().map_or(0, |last| last.first + last.count)
    }
}

/// What it takes to hit and to break a section or a mast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timber {
    pub ac: i16,
    pub hp: u16,
    pub hardness: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Drive {
    Sail,
    Oars,
    Propellers,
}

impl Drive {
    /// `stormwrack.narrative-line`: what a speed makes good toward a place so many points off the wind.
    #[inline]
    pub const fn made_good(self, points_off_the_wind: i32, speed: u16) -> u16 {
        match (self, points_off_the_wind) {
            (Self::Sail, 0) => speed / 3,
            (Self::Sail, 1) => speed / 2,
            _ => speed,
        }
    }
}

/// A drive's speed, which for sails is in a light wind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace {
    pub speed: u16,
    /// With half her cargo or more, where that is listed.
    pub laden: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Maneuverability {
    Good,
    Average,
    Poor,
}

/// A column of the maneuverability table. Turns are counted in points of 45 degrees.
#[derive(Clone, Copy, Debug)]
pub struct Handling {
    pub speed_change: u16,
    pub reverse: u16,
    pub feet_to_turn: u16,
    pub points_in_place: u8,
    pub points_in_one_spot: u8,
}

impl Maneuverability {
    #[inline]
    pub const fn handling(self) -> Handling {
        let (speed_change, reverse, feet_to_turn, points_in_place, points_in_one_spot) = match self {
            Self::Good => (20, 10, 30, 4, 2),
            Self::Average => (10, 5, 60, 2, 1),
            Self::Poor => (5, 5, 120, 1, 1),
        };
        Handling { speed_change, reverse, feet_to_turn, points_in_place, points_in_one_spot }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GunnerSize {
    Medium,
    Small,
}

/// Her accessories.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gear {
    pub davits: Vec<Davit>,
    /// How deep her diving bell can go.
    pub bell: Option<u16>,
    pub ramp: bool,
    pub netting: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Davit {
    /// The id of its boat's class.
    pub class: String,
    /// Set once every ship of the scenario has been read.
    pub boat: ShipId,
    pub hands_to_hoist: u16,
}
