//! One folder a game, one file a chapter. A rule set never imports another.

pub mod dino_pirates;
pub mod exploration_age;
pub mod southland;
pub mod stormwrack;

pub use dino_pirates::DinoPirates;
pub use exploration_age::ExplorationAge;
pub use southland::Southland;
pub use stormwrack::Stormwrack;
