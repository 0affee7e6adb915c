//! Dice notation, seeded rolling and exact distributions.
//!
//! ```
//! use weathergage_dice::{Expr, Rng};
//!
//! let ability: Expr = "4d6 dl1".parse()?;
//! assert_eq!((ability.min(), ability.max()), (3, 18));
//! assert!((3..=18).contains(&ability.roll(&mut Rng::new(7)).total));
//! # Ok::<(), weathergage_dice::ParseError>(())
//! ```

mod chances;
mod dice;
mod distribution;
mod expr;
mod rng;
mod sampler;

pub use dice::Dice;
pub use distribution::{Distribution, TooLarge};
pub use expr::{Expr, Face, ParseError, Rolled, RolledGroup};
pub use rng::Rng;
pub use sampler::Sampler;
