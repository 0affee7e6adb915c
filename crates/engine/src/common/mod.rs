//! The rules that the games share, one file a chapter.

pub mod aftermath;
pub mod anchor;
pub mod boarding;
pub mod colors;
pub mod contact;
pub mod edits;
pub mod fend_off;
pub mod goals;
pub mod grapple;
pub mod hands;
pub mod harm;
pub mod initiative;
pub mod melee;
pub mod monsters;
pub mod newcomers;
pub mod reinforcements;
pub(crate) mod rule;
pub mod seamanship;
pub mod sighting;
pub mod small_arms;
pub mod standing;
pub mod stations;
pub mod terrain;
pub mod verdict;
pub mod volley;
