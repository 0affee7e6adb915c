//! What changes aboard a ship. It is `Copy`, so a simulation resets it without allocating.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::helm::Way;
use super::{Course, Design, Part, Track, Wound};

/// Four kinds of gun in each of four arcs.
pub const MOST_BATTERIES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ship {
    pub hull: Track,
    pub rigging: Track,
    /// The worst result that her crew has taken.
    pub crew: Option<Wound>,
    pub undead: bool,
    pub leak: Option<Leak>,
    /// The rounds that her carpenter has put into the leak, once set to it.
    pub carpenter: Option<u16>,
    /// The guns left in each of `Design::batteries`.
    pub guns: [u8; MOST_BATTERIES],
    /// The rounds until each battery can fire again.
    pub reloading: [u8; MOST_BATTERIES],
    /// While she is in irons, how many times she has failed to come about.
    pub failed_tacks: u8,
    pub spirit: Spirit,
    pub pinned_speed: Option<u16>,
    pub round: Round,
}

/// What lasts only until the next round begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Round {
    pub way: Way,
    /// What is left of a move that held fire has interrupted.
    pub rest: Course,
    pub holding_fire: bool,
    pub speech_made: bool,
    pub laying_tried: bool,
    /// The next volley has the benefit of it.
    pub guns_laid: bool,
}

/// What speeches have done for her crew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spirit {
    /// How many more it lasts, this one included.
    pub rounds: u8,
    /// Successes in a row.
    pub streak: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Leak {
    Minor,
    Major,
}

impl Ship {
    pub(super) fn launch(design: &Design) -> Self {
        let guns =
            std::array::from_fn(|index| design.batteries.get(index).map_or(0, |battery| battery.count));
        Self { guns, ..Self::default() }
    }

    #[inline]
    pub const fn track(&self, part: Part) -> Track {
        match part {
            Part::Hull => self.hull,
            Part::Rigging => self.rigging,
        }
    }
}
