//! The rules of ship combat, with no I/O, no clock and no threads.
//!
//! [`scenario`] reads a file into a battle. [`battle`] is the machinery that the rules run on,
//! [`common`] the rules that the games share and [`rules`] the games themselves. [`referee`] keeps a
//! battle at the live table, and [`present`] turns it into the [`view`]s that people are shown.
//! [`fleet`] is what lasts between battles.

#[macro_use]
mod any_battle;
pub mod battle;
pub mod common;
pub mod fleet;
pub mod names;
mod packed;
pub mod present;
pub mod referee;
pub mod reference;
pub mod rules;
pub mod rules_in_force;
pub mod scenario;
pub mod sea;
pub mod story;
pub mod view;
pub mod words;

pub use any_battle::{AnyBattle, Game, RuleSet};
pub use referee::{Battle, Referee, Unreadable};
pub use scenario::Problem;
