use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::battle::{Rule, ShipId, Station};
use crate::common::rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Ploy {
    Press,
    Tighten,
    Weave,
    Rally,

    Lay,
    Drive,

    Lead,
    Shore,
    JuryRig,
    Tend,

    Study,
    CallShot,
    Search,
    ReadWind,

    Snipe,
    PinDown,
    Grapnels,
    Charge,

    /// Any hero may do nothing.
    StandBy,
}

/// A hero's choice for the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub hero: Station,
    pub ploy: Ploy,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<ShipId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battery: Option<u8>,
    /// The enemy's station to pin down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<Station>,
}

impl Ploy {
    pub const fn is_open_to(self, hero: Station) -> bool {
        use Ploy::*;
        matches!(
            (self, hero),
            (StandBy, _)
                | (Press | Tighten | Weave | Rally, Station::Captain)
                | (Lay | Drive, Station::Gunner)
                | (Lead | Shore | JuryRig | Tend, Station::Bosun)
                | (Study | CallShot | Search | ReadWind, Station::Lookout)
                | (Snipe | PinDown | Grapnels | Charge, Station::Boarder)
        )
    }

    pub fn of(hero: Station) -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(move |ploy| ploy.is_open_to(hero))
    }

    pub const fn takes_a_target(self) -> bool {
        matches!(self, Self::Study | Self::Snipe | Self::PinDown)
    }

    /// It is a way of handling the ship, and so a seamanship check.
    pub const fn is_seamanship(self) -> bool {
        matches!(self, Self::Press | Self::Tighten | Self::Weave)
    }
}

impl Attempt {
    pub const fn new(hero: Station, ploy: Ploy) -> Self {
        Self { hero, ploy, target: None, battery: None, mark: None }
    }

    pub const fn rule(self) -> Rule {
        match self.hero {
            Station::Captain => rule::CAPTAINS_CHOICES,
            Station::Gunner => rule::GUNNERS_CHOICES,
            Station::Bosun => rule::BOSUNS_CHOICES,
            Station::Lookout => rule::LOOKOUTS_CHOICES,
            Station::Boarder => rule::BOARDERS_CHOICES,
        }
    }
}
