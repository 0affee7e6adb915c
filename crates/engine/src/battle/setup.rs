//! What a battle begins with. Only the GM changes it, so a simulation shares one copy.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use ts_rs::TS;

use super::{Commander, Rules, SideId};
use crate::common::goals::Goal;
use crate::common::monsters::{Figure, Monster};
use crate::fleet::Kept;
use crate::sea::{Current, Ground, MapImage, Pose, Shore, Size, Wind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Setup<R: Rules> {
    pub title: String,
    pub summary: String,
    pub round_limit: u32,
    pub ground: Ground,
    pub wind: Wind,
    pub current: Option<Current>,
    pub shores: Vec<Shore>,
    pub map: Option<MapImage>,
    pub goals: Vec<Goal>,
    pub house: House,
    pub own_house: R::House,
    pub sides: Vec<String>,
    pub vessels: Vec<Vessel<R>>,
}

/// The house rules that every rule set has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct House {
    pub sinking_ships_fight: bool,
    pub escape_range: u16,
    pub ships_block_fire: bool,
    pub visibility: u32,
    pub crew_ac: i16,
    pub small_arms_range: u16,
    pub melee_group: u16,
    /// In percent, on each day of a voyage.
    pub encounter_chance: u16,
    pub station_dc: i16,
}

/// A ship's fixed data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Vessel<R: Rules> {
    pub name: String,
    pub side: SideId,
    pub class: String,
    pub cost: u32,
    pub size: Size,
    pub crew: Crew,
    pub heroes: Vec<Hero>,
    pub start: Start,
    pub role: Role,
    pub design: R::Design,
    /// What the fleet has of her, or would have if she were taken.
    pub kept: Option<Box<Kept>>,
}

/// What sets her apart from a ship that is in the fight from the first round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Role {
    /// `common.neutrals`: she is nobody's enemy, and has no part in the verdict.
    pub neutral: bool,
    /// The round in which she joins the battle.
    pub arrives: Option<u32>,
    pub monster: Option<Box<Monster>>,
}

/// `common.crew`: so many hands, with shared modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crew {
    pub hands: u16,
    pub seamanship: i16,
    pub gunnery: i16,
    pub initiative: i16,
    pub melee_attack: i16,
    pub melee_ac: i16,
}

impl Crew {
    /// With the modifiers that every rule set gives by default, and these of its own.
    pub const fn ordinary(hands: u16, seamanship: i16, gunnery: i16) -> Self {
        Self { hands, seamanship, gunnery, initiative: 0, melee_attack: 2, melee_ac: 12 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    pub pose: Pose,
    pub altitude: u16,
    pub commander: Commander,
    /// Left open, she lies at anchor only if the `stand` bot has her.
    pub anchored: Option<bool>,
    pub hidden: bool,
    /// She has her place in the setup, and enters the battle later.
    pub waiting: bool,
}

/// `common.heroes`: a hero makes a station's rolls, with `bonus` in place of the crew's modifier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Hero {
    pub name: String,
    pub station: Station,
    pub bonus: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Station {
    Captain,
    Gunner,
    Bosun,
    Lookout,
    Boarder,
}

impl<R: Rules> Vessel<R> {
    /// A fort counts as one.
    #[inline]
    pub const fn is_monster(&self) -> bool {
        self.role.monster.is_some()
    }

    pub fn is_fort(&self) -> bool {
        self.role.monster.as_ref().is_some_and(|monster| monster.figure == Figure::Fort)
    }

    /// A monster of flesh and blood.
    #[inline]
    pub fn is_beast(&self) -> bool {
        self.is_monster() && !self.is_fort()
    }

    #[inline]
    pub fn hero_at(&self, station: Station) -> Option<&Hero> {
        self.heroes.iter().find(|hero| hero.station == station)
    }

    /// The modifier for a station's roll: its hero's, or else `crews`.
    #[inline]
    pub fn modifier(&self, station: Station, crews: i16) -> i16 {
        self.hero_at(station).map_or(crews, |hero| hero.bonus)
    }
}
