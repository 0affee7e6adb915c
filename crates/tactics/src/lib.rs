//! Those who play the game: the bots, at the live table and in the odds simulator.

pub mod bots;
mod live;
pub mod odds;

pub use live::{begin, submit};
