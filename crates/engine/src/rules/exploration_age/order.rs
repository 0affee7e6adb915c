use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Play, Posting, Scene, Shot, Table, fire, gun_crews, gunnery, moving, propulsion, rule};
use crate::battle::{Refusal, ShipId};
use crate::common::anchor;
use crate::common::harm::Part;
use crate::sea::{Arc, Legs};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Order {
    Move {
        legs: Legs,
    },
    /// Negative feet dive.
    Climb {
        feet: i16,
    },
    Propulsion {
        mode: Propulsion,
    },
    Anchor,
    Weigh,
    Fire(Volley),
    /// What is left out is every arc, and every free hand.
    Load {
        arc: Option<Arc>,
        hands: Option<u16>,
    },
    /// As many as are needed and free, if `hands` is left out.
    Douse {
        hands: Option<u16>,
    },
}

/// An order to fire whatever bears on a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub target: ShipId,
    #[serde(default)]
    pub aim: Part,
    /// Each weapon's usual shot, if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shot: Option<Shot>,
    /// Only this one of her batteries.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battery: Option<u8>,
    #[serde(default)]
    pub posting: Posting,
}

impl Volley {
    #[inline]
    pub const fn at(target: ShipId) -> Self {
        Self { target, aim: Part::Hull, shot: None, battery: None, posting: Posting::Evenly }
    }
}

/// The captain's choice of how she is worked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Propulsion {
    Sail,
    Oars,
    HalfOars,
    Poles,
    Lightning,
    /// Nobody works her, which frees every hand.
    Adrift,
}

impl Order {
    #[inline]
    pub(super) fn check(&self, scene: Scene, ship: ShipId) -> Result<(), Refusal> {
        match *self {
            Self::Move { ref legs } => moving::check_move(scene, ship, legs),
            Self::Climb { feet } => moving::check_climb(scene, ship, feet),
            Self::Propulsion { mode } => propulsion::check_change(scene, ship, mode),
            Self::Anchor => propulsion::check_anchor(scene, ship),
            Self::Weigh => propulsion::check_weigh(scene, ship),
            Self::Fire(volley) => gunnery::check(scene, ship, volley),
            Self::Load { arc, hands } => gun_crews::check_load(scene, ship, arc, hands),
            Self::Douse { hands } => fire::check_douse(scene, ship, hands),
        }
    }

    #[inline(always)]
    pub(super) fn execute<T: Table>(&self, play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
        match *self {
            Self::Move { ref legs } => moving::sail(play, ship, legs)?,
            Self::Climb { feet } => moving::climb(play, ship, feet),
            Self::Propulsion { mode } => propulsion::change(play, ship, mode),
            Self::Anchor => propulsion::drop_anchor(play, ship),
            Self::Weigh => anchor::work(play, ship, false, rule::ANCHOR),
            Self::Fire(volley) => gunnery::fire(play, ship, volley)?,
            Self::Load { arc, hands } => gun_crews::load(play, ship, arc, hands),
            Self::Douse { hands } => fire::douse(play, ship, hands),
        }
        Ok(())
    }
}
