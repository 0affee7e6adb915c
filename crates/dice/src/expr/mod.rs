//! Dice notation: `NdX` and `d%`, `kh` `kl` `dh` `dl`, `+ - * /` and parentheses.

mod error;
mod group;
mod node;
pub(crate) mod parse;

use std::fmt;
use std::str::FromStr;

pub use error::ParseError;
pub use group::{Face, RolledGroup};
use node::Node;

use crate::distribution::Budget;
use crate::{Dice, Distribution, Rng, TooLarge};

/// A dice expression. Once parsed, no roll of it can overflow or divide by zero.
///
/// Division rounds down. It displays in a standard spelling: `4d6dl1 + 2`.
#[derive(Debug, Clone, PartialEq)]
pub struct Expr(Node);

/// One roll of an [`Expr`].
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
pub struct Rolled {
    pub total: i32,
    /// In the order in which they are written.
    pub groups: Vec<RolledGroup>,
}

impl Expr {
    /// The longest text that parses, in characters.
    pub const MAX_LENGTH: usize = 256;
    /// How deep parentheses and signs may go.
    pub const MAX_NESTING: usize = 16;
    /// The most dice in one expression, over all its groups.
    pub const MAX_DICE: u16 = 1_000;

    pub fn roll(&self, rng: &mut Rng) -> Rolled {
        let mut groups = Vec::new();
        let total = self.0.roll(rng, &mut groups);
        Rolled { total, groups }
    }

    pub fn min(&self) -> i32 {
        self.0.min
    }

    pub fn max(&self) -> i32 {
        self.0.max
    }

    pub fn mean(&self) -> f64 {
        self.0.mean
    }

    pub fn distribution(&self) -> Result<Distribution, TooLarge> {
        self.0.distribution(&mut Budget::new())
    }

    /// The dice and the flat bonus, if there is no more to it: `8d6`, `3d6+2`, or `28` with no dice.
    pub fn as_plain(&self) -> Option<(Dice, i32)> {
        self.0.as_plain()
    }
}

impl FromStr for Expr {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Expr, ParseError> {
        parse::expression(text).map(Expr)
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
