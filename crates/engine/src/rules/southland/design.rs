//! A ship's fixed data, and the house rules.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use weathergage_dice::Dice;

use crate::words;

/// A range, counted in levels.
pub type Level = u16;

pub const CLOSE: Level = 0;
pub const VERY_LONG: Level = 4;
pub const LEVELS: [&str; 6] = ["Close", "Short", "Medium", "Long", "Very Long", "In sight"];

/// What every check of these rules must meet.
pub const DC: i32 = 12;
pub const MOST_WEAPONS: u8 = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub natural_hit: NaturalHit,
    pub ram_damage: Dice,
    /// For a ship that is fitted with a ram.
    pub fitted_ram_damage: Dice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum NaturalHit {
    Die,
    Twenty,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub shp: u16,
    pub ac: i16,
    /// In tenths of a mile an hour.
    pub speed: u16,
    /// With none, she has no sails.
    pub masts: u8,
    pub oars: bool,
    pub ram: bool,
    pub crew_sailing: i16,
    pub acrobatics: i16,
    pub batteries: Vec<Battery>,
    /// The weapons in her forecastle, then in her sterncastle.
    pub castles: Vec<Weapons>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    HeavyCatapult,
    LightCatapult,
    Ballista,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Shot {
    Solid,
    Fire,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weapon {
    pub kind: Kind,
    pub crew: u16,
    pub cost: u32,
    pub(super) solid: Load,
    pub(super) fire: Load,
}

/// What a weapon does with one kind of shot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Load {
    pub damage: Dice,
    pub near: Level,
    pub far: Level,
}

/// Like weapons, listed together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battery {
    /// Its kind's, unless it is a custom weapon.
    pub name: String,
    pub weapon: Weapon,
    pub shot: Shot,
    pub weapons: Weapons,
}

/// Some of a ship's weapons, by their places in her list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weapons(u64);

impl Kind {
    pub fn name(self) -> String {
        words::phrase(&self.to_string())
    }
}

impl Weapon {
    #[inline]
    pub const fn load(&self, shot: Shot) -> Load {
        match shot {
            Shot::Solid => self.solid,
            Shot::Fire => self.fire,
        }
    }

    #[inline]
    pub const fn is_catapult(&self) -> bool {
        !matches!(self.kind, Kind::Ballista)
    }
}

impl Load {
    #[inline]
    pub const fn reaches(self, range: Level) -> bool {
        self.near <= range && range <= self.far
    }

    /// "Short to Very Long".
    pub fn reach_words(self) -> String {
        format!("{} to {}", LEVELS[usize::from(self.near)], LEVELS[usize::from(self.far)])
    }
}

impl Design {
    pub fn weapons_of(&self, kind: Option<Kind>) -> Weapons {
        let alike =
            self.batteries.iter().filter(|battery| kind.is_none_or(|kind| kind == battery.weapon.kind));
        alike.fold(Weapons::NONE, |all, battery| all.with(battery.weapons))
    }

    /// `southland.castles`: each takes a heavy catapult or, failing that, a light one and two ballistae.
    pub(super) fn fill_castles(&mut self, castles: u8) {
        let mut housed = Weapons::NONE;
        for _ in 0..castles {
            let take = |kind, count| self.weapons_of(Some(kind)).without(housed).first(count);
            let castle = match take(Kind::HeavyCatapult, 1) {
                Weapons::NONE => take(Kind::LightCatapult, 1).with(take(Kind::Ballista, 2)),
                heavy => heavy,
            };
            housed = housed.with(castle);
            self.castles.push(castle);
        }
    }
}

impl Weapons {
    pub const NONE: Self = Self(0);

    /// `count` of them, from the place `start`.
    pub fn run(start: u16, count: u16) -> Self {
        Self(u64::MAX).first(start + count).without(Self(u64::MAX).first(start))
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
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn first(self, count: u16) -> Self {
        self.each().take(count.into()).fold(Self::NONE, Self::with)
    }

    /// One at a time, in the order listed.
    #[inline]
    pub fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = Self(self.0 & self.0.wrapping_neg());
            self = self.without(lowest);
            (!lowest.is_empty()).then_some(lowest)
        })
    }
}
