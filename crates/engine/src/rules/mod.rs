//! One folder a game, one file a chapter. A rule set never imports another.

/// A catalog's entries are picked by name, so each displays as its `id`.
macro_rules! displayed_as_id {
    ($($entry:ty),+) => {$(
        impl std::fmt::Display for $entry {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.pad(&self.id)
            }
        }
    )+};
}

pub mod dino_pirates;
pub mod exploration_age;
pub mod southland;
pub mod stormwrack;

pub use dino_pirates::DinoPirates;
pub use exploration_age::ExplorationAge;
pub use southland::Southland;
pub use stormwrack::Stormwrack;
