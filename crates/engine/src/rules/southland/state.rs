//! The part of a ship's state that is Southland's own.

use std::ops::Deref;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Design, Weapons};
use crate::battle::ShipId;

/// Of each kind. Any more add their work to the latest.
const MOST_TROUBLES: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ship {
    pub shp: u16,
    /// Her place in the initiative, from 0. A ship that the GM adds has rolled for none, and comes last.
    pub rank: u8,
    pub this_round: Round,
    pub fired_last_round: Weapons,
    pub destroyed: Weapons,
    /// By [`Fitting`].
    pub broken: [bool; 3],
    pub oars_shipped: bool,
    pub capsized: bool,
    pub course: Course,
    /// Rounds since she last moved a level.
    pub rested: u8,
    /// Starts of rounds until she is clear of the ship that she rammed.
    pub backing_off: u8,
    pub evasion: Evasion,
    /// The ship that she has tried to grapple since her last turn began.
    pub seeks: Option<ShipId>,
    /// The ship that she last threw grapples at, and how many of them hold.
    pub grapples: Option<(ShipId, u16)>,
    pub leaks: Troubles,
    pub fires: Troubles,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub began_with_shp: u16,
    /// SHP lost to rams and catapults.
    pub battered: u16,
    pub checked_for_capsizing: bool,
    pub fired: Weapons,
    /// The one that her gunner has driven, until it has had the first of its two shots.
    pub driven: Weapons,
    /// She has tried to ram or to grapple.
    pub closed_in: bool,
    pub handled_oars: bool,
}

/// What a called shot can put out of action, weapons apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fitting {
    Bridge,
    Sails,
    Oars,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Course {
    Close,
    #[default]
    Hold,
    Open,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Evasion {
    #[default]
    Untried,
    /// She began beyond Very Long and has not had her first turn.
    JustSighted,
    /// She has failed, and this pursuer comes up next round.
    Overhauled(ShipId),
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Danger {
    Leak,
    Fire,
}

/// One leak or one fire.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trouble {
    /// Rounds of work for two hands that it still needs.
    pub work: u8,
    /// How many rounds have ended since it began.
    pub age: u8,
    /// The hands who have been at it this round.
    pub party: u8,
    pub found: bool,
}

/// The oldest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Troubles {
    count: u8,
    list: [Trouble; MOST_TROUBLES],
}

impl Ship {
    pub(super) fn launch(design: &Design) -> Self {
        let this_round = Round { began_with_shp: design.shp, ..Round::default() };
        Self { shp: design.shp, rank: u8::MAX, this_round, rested: u8::MAX, ..Self::default() }
    }

    #[inline]
    pub const fn is_broken(&self, fitting: Fitting) -> bool {
        self.broken[fitting as usize]
    }

    #[inline]
    pub const fn troubles(&self, danger: Danger) -> &Troubles {
        match danger {
            Danger::Leak => &self.leaks,
            Danger::Fire => &self.fires,
        }
    }

    #[inline]
    pub(super) const fn troubles_mut(&mut self, danger: Danger) -> &mut Troubles {
        match danger {
            Danger::Leak => &mut self.leaks,
            Danger::Fire => &mut self.fires,
        }
    }
}

impl Troubles {
    pub(super) fn push(&mut self, trouble: Trouble) {
        match self.list.get_mut(usize::from(self.count)) {
            Some(place) => (*place, self.count) = (trouble, self.count + 1),
            None => {
                let latest = &mut self.list[MOST_TROUBLES - 1];
                latest.work = latest.work.saturating_add(trouble.work);
            }
        }
    }

    /// One with no work left is over.
    pub(super) fn set(&mut self, index: u8, trouble: Trouble) {
        let index = usize::from(index);
        if trouble.work > 0 {
            self.list[index] = trouble;
        } else {
            self.list[index] = Trouble::default();
            self.list[index..].rotate_left(1);
            self.count -= 1;
        }
    }
}

impl Deref for Troubles {
    type Target = [Trouble];

    #[inline]
    fn deref(&self) -> &[Trouble] {
        &self.list[..self.count.into()]
    }
}
