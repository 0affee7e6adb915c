//! One folder a game, one file a chapter. A rule set never imports another.

pub mod exploration_age;

pub use exploration_age::ExplorationAge;
