//! What heroes' choices leave behind on a ship.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, VariantArray};

use crate::battle::{ShipId, Station};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Boon {
    Pressed,
    /// Pressing her has cost her way.
    Overpressed,
    /// She has been pressed on a line.
    Outsailing,
    Tightened,
    Weaving,
    Rallied,
    Laid,
    Pumping,
    /// Against the next hit.
    Shored,
    /// Against sinking.
    Braced,
    JuryRigged,
    Studying,
    Called,
    WindRead,
    Grapnels,
    Charging,
}

impl Boon {
    /// It lapses as her turn begins, this many rounds on.
    pub const fn rounds(self) -> u8 {
        use Boon::*;
        match self {
            Pressed | Overpressed | Tightened | Weaving | Pumping | Charging => 1,
            _ => 3,
        }
    }

    #[inline]
    pub const fn bit(self) -> u16 {
        1 << self as u16
    }

    /// As a cause of a modifier, and in a list of what is in effect.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pressed | Self::Outsailing => "pressed",
            Self::Overpressed => "pressed too hard",
            Self::Tightened => "helm hard over",
            Self::Weaving => "weaving",
            Self::Rallied => "rallied",
            Self::Laid => "a steady aim",
            Self::Pumping => "at the pumps",
            Self::Shored => "shored up",
            Self::Braced => "braced",
            Self::JuryRigged => "jury-rigged",
            Self::Studying => "the enemy studied",
            Self::Called => "the shot called",
            Self::WindRead => "the wind read",
            Self::Grapnels => "grapnels ready",
            Self::Charging => "the charge",
        }
    }

    pub const fn station(self) -> Station {
        use Boon::*;
        match self {
            Pressed | Overpressed | Outsailing | Tightened | Weaving | Rallied => Station::Captain,
            Laid => Station::Gunner,
            Pumping | Shored | Braced | JuryRigged => Station::Bosun,
            Studying | Called | WindRead => Station::Lookout,
            Grapnels | Charging => Station::Boarder,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stations {
    /// What is left of each [`Boon`].
    pub(super) rounds: [u8; Boon::COUNT],
    /// A bit for each station that has chosen since her turn began.
    pub(super) chosen: u8,
    /// A bit for each that an enemy has pinned down.
    pub(super) pinned: u8,
    /// The enemy's station that her own boarder has.
    pub(super) pinning: Option<(ShipId, Station)>,
    pub(super) studied: Option<ShipId>,
    /// The hands who have come back to work in this battle.
    pub(super) tended: u16,
}

#[inline]
pub(super) const fn bit_of(station: Station) -> u8 {
    1 << station as u8
}

impl Stations {
    #[inline]
    pub const fn has(&self, boon: Boon) -> bool {
        self.rounds[boon as usize] > 0
    }

    #[inline]
    pub const fn has_chosen(&self, station: Station) -> bool {
        self.chosen & bit_of(station) != 0
    }

    #[inline]
    pub const fn is_pinned_down(&self, station: Station) -> bool {
        self.pinned & bit_of(station) != 0
    }

    pub fn has_studied(&self, ship: ShipId) -> bool {
        self.has(Boon::Studying) && self.studied == Some(ship)
    }

    /// Whether there is anything to wear off.
    #[inline]
    pub fn are_astir(&self) -> bool {
        self.chosen != 0 || self.rounds != [0; Boon::COUNT]
    }
}
