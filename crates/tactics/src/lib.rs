//! Those who play the game: the bots, at the live table and in the odds simulator.

pub mod advice;
pub mod balance;
pub mod bots;
mod foresight;
pub mod fortunes;
mod live;
pub mod moment;
pub mod odds;
mod stand_in;
mod stop;

pub use live::{begin, submit, submit_from};
pub use stop::Stop;
