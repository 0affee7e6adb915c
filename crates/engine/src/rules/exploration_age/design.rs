//! What a ship is built as.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use weathergage_dice::Dice;

use super::gun_set::GunSet;
use crate::sea::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub hands_per_gun: u16,
    pub ram_dice: Dice,
    pub ignite_by_square: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub ac: i16,
    pub hp: i32,
    pub damage_threshold: i32,
    pub masts: u8,
    /// The first is her usual one.
    pub modes: Vec<Mode>,
    pub turn: u16,
    /// `None` for a ship that flies, and falls instead.
    pub sink_rounds: Option<u16>,
    pub small: bool,
    pub painted: bool,
    pub paint_barrels: u16,
    pub landsmen: u16,
    pub batteries: Vec<Battery>,
}

impl Design {
    pub const fn flies(&self) -> bool {
        self.sink_rounds.is_none()
    }

    /// A tenth of her own, and at least 1.
    pub fn mast_hp(&self) -> i32 {
        (self.hp / 10).max(1)
    }
}

/// A way of moving her.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mode {
    pub drive: Drive,
    pub hands: u16,
    pub speed: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Drive {
    Sail,
    Oars,
    /// The keelboat's, which has no mast and cannot back water.
    Poles,
    Lightning,
}

/// Weapons of one kind in one arc.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battery {
    pub weapon: Weapon,
    pub arc: Arc,
    pub shot: Shot,
    /// Her weapons are numbered through all her batteries.
    pub first: u8,
    pub count: u8,
}

impl Battery {
    #[inline]
    pub fn guns(&self) -> GunSet {
        GunSet::run(self.first, self.count)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub id: String,
    pub name: String,
    pub attack: i16,
    pub damage: Dice,
    /// Added once to each hit, a critical one too.
    #[serde(default)]
    pub damage_bonus: i16,
    #[serde(default)]
    pub least_range: u16,
    pub range: u16,
    pub long_range: u16,
    /// It shoots over other hulls, and cannot pick out a hand.
    #[serde(default)]
    pub lobs: bool,
    pub load: u8,
    pub aim: u8,
    pub cost: u32,
}

impl Weapon {
    #[inline]
    pub fn with_bonus(&self, rolled: i32) -> i32 {
        (rolled + i32::from(self.damage_bonus)).max(0)
    }

    #[inline]
    pub fn mean_damage(&self) -> f64 {
        (self.damage.mean() + f64::from(self.damage_bonus)).max(0.0)
    }

    #[inline]
    pub fn reaches(&self, range: f64) -> bool {
        (f64::from(self.least_range)..=f64::from(self.long_range)).contains(&range)
    }

    /// The actions between one shot and being ready for the next.
    #[inline]
    pub const fn reload(&self) -> u8 {
        self.load + self.aim
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shot {
    Solid,
    Fire,
}
