//! A ship's changing state, as far as every rule set shares it.

use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumCount, VariantArray};
use ts_rs::TS;

use super::{Rules, Setup, ShipId, ShipSet, SideId, Vessel};
use crate::common::monsters::Lurking;
use crate::common::stations::Stations;
use crate::names;
use crate::sea::Pose;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship<R: Rules> {
    pub pose: Pose,
    /// How many times she has been moved. It wraps, and serves only to tell whether she has.
    pub moves: u16,
    pub altitude: u16,
    pub status: Status,
    pub commander: Commander,
    pub own_dice: OwnDice,
    pub muster: Muster,
    pub turn: Spent,
    pub anchored: bool,
    pub hidden: bool,
    pub aground: bool,
    /// A bit for each hidden shore that she has put on her side's chart.
    pub shoals_found: u64,
    /// She is a reinforcement that has yet to arrive.
    pub expected: bool,
    pub lurking: Lurking,
    /// Feet run ahead since her last contact with another hull.
    pub run: u16,
    pub hindrance: Option<Hindrance>,
    pub grappled: ShipSet,
    /// Her boarders, while they are aboard another ship.
    pub party: Option<Party>,
    /// While she is boarded: how many hands began her defense.
    pub defense: Option<u16>,
    /// She has struck or been taken, whatever has happened to her hull since.
    pub surrendered: bool,
    pub captor: Option<SideId>,
    pub flight: Flight,
    pub standing: Option<Standing>,
    /// Whether she has been hurt since her last turn ended.
    pub stung: bool,
    /// While she is sinking: the round at whose end she goes under.
    pub under_at: u32,
    pub shot_spent: u32,
    pub stations: Stations,
    /// The hidden ships that her lookout has found.
    pub found: ShipSet,
    /// The rest, which is the rule set's.
    pub own: R::Ship,
}

impl<R: Rules> Ship<R> {
    pub(super) fn launch(setup: &Setup<R>, vessel: &Vessel<R>) -> Self {
        let start = vessel.start;
        // To its rule set a monster is a hull at anchor, which nothing there moves.
        let anchored = vessel.is_monster() || start.anchored.unwrap_or(start.commander == Commander::Stand);
        let expected = vessel.role.arrives.is_some();
        let submerged = vessel.role.monster.as_ref().is_some_and(|monster| monster.starts_submerged);
        let mut muster = Muster::default();
        muster[Berth::Aboard] = vessel.crew.hands;
        Self {
            pose: start.pose,
            moves: 0,
            altitude: start.altitude,
            status: if start.waiting || expected { Status::Waiting } else { Status::Afloat },
            commander: start.commander,
            own_dice: OwnDice::None,
            muster,
            turn: Spent::default(),
            anchored,
            hidden: start.hidden,
            aground: false,
            shoals_found: 0,
            expected,
            lurking: Lurking { submerged, ..Lurking::default() },
            run: u16::MAX,
            hindrance: None,
            grappled: ShipSet::default(),
            party: None,
            defense: None,
            surrendered: false,
            captor: None,
            flight: Flight::No,
            standing: None,
            stung: false,
            under_at: 0,
            shot_spent: 0,
            stations: Stations::default(),
            found: ShipSet::default(),
            own: R::launch(setup, vessel, anchored),
        }
    }

    /// Those aboard her and fit to work.
    #[inline]
    pub fn hands(&self) -> u16 {
        self.muster[Berth::Aboard]
    }

    /// By a spell or a monster.
    #[inline]
    pub fn is_held_fast(&self) -> bool {
        self.hindrance.is_some_and(|hindrance| hindrance.feet.is_none())
    }

    #[inline]
    pub const fn is_fleeing(&self) -> bool {
        matches!(self.flight, Flight::Declared { .. })
    }
}

/// What she has used up since her turn began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spent {
    /// Hands who have done their job for the round, beyond those who work the ship.
    pub hands: u16,
    /// She has changed her position or her heading.
    pub moved: bool,
    /// Her whole move has gone on something else, or was ended by contact.
    pub helm: bool,
    pub fired: bool,
    pub grapnels: bool,
    pub small_arms_groups: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Status {
    /// Not in the battle yet, as a boat on its davit is.
    Waiting,
    Afloat,
    Sinking,
    Falling,
    Capsized,
    Sunk,
    Obliterated,
    Struck,
    Captured,
    Escaped,
    /// She has left the battle at the place that a goal named.
    Arrived,
    Abandoned,
}

impl Status {
    /// Whether her hull is still there to be seen and struck.
    #[inline]
    pub const fn is_present(self) -> bool {
        !matches!(self, Self::Waiting | Self::Sunk | Self::Obliterated | Self::Escaped | Self::Arrived)
    }

    /// Whether her hull is lost, or about to be.
    #[inline]
    pub const fn is_wrecked(self) -> bool {
        matches!(self, Self::Sinking | Self::Falling | Self::Capsized | Self::Sunk | Self::Obliterated)
    }

    /// Whether her hull is there and can still be saved, whoever holds it.
    #[inline]
    pub const fn floats(self) -> bool {
        self.is_present() && !self.is_wrecked()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Commander {
    Person,
    Stand,
    Random,
    Captain,
    Admiral,
}

impl FromStr for Commander {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        names::pick(text, Self::VARIANTS).map_err(|help| format!("There is no bot called `{text}`. {help}"))
    }
}

/// Which of a ship's rolls wait for a person's own dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum OwnDice {
    None,
    Heroes,
    All,
}

/// Where a hand can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount)]
#[serde(rename_all = "kebab-case")]
pub enum Berth {
    Aboard,
    Boarding,
    PrizeCrew,
    Swimming,
    Boats,
    PickedUp,
    Prisoner,
    Lost,
}

/// How many of a ship's hands are in each [`Berth`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Muster([u16; Berth::COUNT]);

impl Index<Berth> for Muster {
    type Output = u16;

    #[inline]
    fn index(&self, berth: Berth) -> &u16 {
        &self.0[berth as usize]
    }
}

impl IndexMut<Berth> for Muster {
    #[inline]
    fn index_mut(&mut self, berth: Berth) -> &mut u16 {
        &mut self.0[berth as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub host: ShipId,
    /// How many have crossed in all.
    pub began: u16,
    /// Whether they strike before the defenders; unknown until the first blows.
    pub strikes_first: Option<bool>,
    /// They all swung across on ropes, and have the initiative with no roll.
    pub swung: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flight {
    No,
    /// With the opposed checks won and lost against a pursuer of equal speed.
    Declared {
        won: u8,
        lost: u8,
    },
    BroughtToAction,
}

/// A spell or a monster that slows or holds her.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindrance {
    /// Taken from her speed; `None` holds her fast.
    pub feet: Option<u16>,
    pub turns: u16,
}

/// Standing orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// How many more turns they run.
    pub rounds: u16,
    pub hold_course: bool,
    pub fire_at_will: bool,
    pub through_hits: bool,
}

impl Standing {
    /// She fires whatever bears, come what may, and is not steered.
    pub const FIRE_AT_WILL: Self =
        Self { rounds: 1, hold_course: false, fire_at_will: true, through_hits: true };
}
