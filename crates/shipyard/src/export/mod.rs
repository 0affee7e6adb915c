//! Ships, battles and odds as files for other tools.

mod markdown;
mod odds;
mod rules;
mod scenario;
pub(crate) mod stat_block;
mod story;

pub use odds::odds;
pub use rules::rules;
pub use scenario::scenario;
pub use stat_block::stat_block;
pub use story::story;
