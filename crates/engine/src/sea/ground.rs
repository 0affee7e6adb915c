//! What a battle is fought on: a map, or a line on which ships are points.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Arc, Heading, Pose};
use crate::words;

/// What a level counts for wherever a shared rule speaks in feet.
pub const FEET_IN_A_LEVEL: u16 = 100;

/// On either line a ship's `x` is her place, and her `y` is 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Ground {
    Map,
    /// From west to east, in feet.
    Line,
    /// From west to east, in range levels. `names` run from a range of 0; the last covers all beyond.
    Levels {
        names: Vec<String>,
    },
}

impl Ground {
    #[inline]
    pub const fn is_map(&self) -> bool {
        matches!(self, Self::Map)
    }

    /// The feet in one of its units.
    #[inline]
    pub const fn unit(&self) -> u16 {
        if matches!(self, Self::Levels { .. }) { FEET_IN_A_LEVEL } else { 1 }
    }

    /// A range in its units: "130 ft", "Very Long".
    pub fn range_words(&self, range: f64) -> String {
        match self {
            Self::Levels { names } => names.get(range as usize).or(names.last()).cloned().unwrap_or_default(),
            Self::Map | Self::Line => words::feet(range),
        }
    }
}

/// The arc of `from` in which `to` lies on a line. Heading east or west she shows her bow or her stern, and on
/// any other heading a broadside. A ship in her own place lies ahead of her, or to starboard.
#[inline]
pub fn arc_on_a_line(from: Pose, to: Pose) -> Arc {
    let east = to.x - from.x;
    match from.heading {
        Heading::EAST if east >= 0.0 => Arc::Fore,
        Heading::WEST if east <= 0.0 => Arc::Fore,
        Heading::EAST | Heading::WEST => Arc::Aft,
        heading if east * heading.direction().y >= 0.0 => Arc::Starboard,
        _ => Arc::Port,
    }
}
