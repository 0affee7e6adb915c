//! One folder a game, one file a chapter. A rule set never imports another.

pub mod dino_pirates;
pub mod exploration_age;

pub use dino_pirates::DinoPirates;
pub use exploration_age::ExplorationAge;
