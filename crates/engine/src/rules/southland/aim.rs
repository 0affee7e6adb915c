//! `southland.called-shot`: the parts of a ship that can be aimed at.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Fitting, Kind, Scene, Weapons};
use crate::battle::ShipId;

/// Anything but the hull is a called shot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Aim {
    #[default]
    Hull,
    Bridge,
    Sails,
    Oars,
    Forecastle,
    Sterncastle,
    HeavyCatapult,
    LightCatapult,
    Ballista,
}

impl Aim {
    #[inline]
    pub const fn fitting(self) -> Option<Fitting> {
        match self {
            Self::Bridge => Some(Fitting::Bridge),
            Self::Sails => Some(Fitting::Sails),
            Self::Oars => Some(Fitting::Oars),
            _ => None,
        }
    }

    #[inline]
    pub const fn is_a_castle(self) -> bool {
        matches!(self, Self::Forecastle | Self::Sterncastle)
    }

    /// Her standing weapons that a hit there could destroy.
    pub fn weapons(self, scene: Scene, ship: ShipId) -> Weapons {
        let design = scene.design(ship);
        let castle = |index: usize| design.castles.get(index).copied().unwrap_or_default();
        let there = match self {
            Self::Forecastle => castle(0),
            Self::Sterncastle => castle(1),
            Self::HeavyCatapult => design.weapons_of(Some(Kind::HeavyCatapult)),
            Self::LightCatapult => design.weapons_of(Some(Kind::LightCatapult)),
            Self::Ballista => design.weapons_of(Some(Kind::Ballista)),
            Self::Hull | Self::Bridge | Self::Sails | Self::Oars => Weapons::NONE,
        };
        there.without(scene.own(ship).destroyed)
    }

    /// Whether she has such a part, whole and in view.
    #[inline]
    pub fn is_there(self, scene: Scene, ship: ShipId) -> bool {
        let (design, own) = (scene.design(ship), scene.own(ship));
        match self {
            Self::Hull => true,
            Self::Bridge => !own.is_broken(Fitting::Bridge) && !scene.vessel(ship).is_monster(),
            Self::Sails => design.masts > 0 && !own.is_broken(Fitting::Sails),
            Self::Oars => design.oars && !own.oars_shipped && !own.is_broken(Fitting::Oars),
            _ => !self.weapons(scene, ship).is_empty(),
        }
    }

    /// A called shot does the hull half its damage.
    #[inline]
    pub const fn to_the_hull(self, rolled: i32) -> i32 {
        if matches!(self, Self::Hull) { rolled } else { rolled / 2 }
    }
}
