//! A handful of like dice.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::expr::{ParseError, parse};
use crate::{Distribution, chances};

/// Some dice of one kind, added up: `2d10`. A count of 0 rolls 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    pub count: u16,
    /// From 1 to [`Dice::MAX_SIDES`], which parsing checks.
    pub sides: u16,
}

impl Dice {
    /// Low enough that any count of such dice adds up within an `i32`.
    pub const MAX_SIDES: u16 = 10_000;
    pub const NONE: Dice = Dice::new(0, 1);

    pub const fn new(count: u16, sides: u16) -> Dice {
        Dice { count, sides }
    }

    pub const fn min(self) -> i32 {
        self.count as i32
    }

    pub const fn max(self) -> i32 {
        (self.count as i32).saturating_mul(self.sides as i32)
    }

    pub const fn mean(self) -> f64 {
        self.count as f64 * (self.sides as f64 + 1.0) / 2.0
    }

    /// The chance of each total. The work grows as the sides times the square of the count.
    pub fn distribution(self) -> Distribution {
        Distribution::counting_from(self.min(), chances::of_total(self))
    }

    /// `n` times as many dice, up to `u16::MAX` of them.
    #[must_use]
    pub const fn times(self, n: u16) -> Dice {
        Dice::new(self.count.saturating_mul(n), self.sides)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => f.pad(&format!("d{}", self.sides)),
            count => f.pad(&format!("{count}d{}", self.sides)),
        }
    }
}

impl FromStr for Dice {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Dice, ParseError> {
        parse::lone_dice(text)
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Dice, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(|error: ParseError| de::Error::custom(error.with_help()))
    }
}
