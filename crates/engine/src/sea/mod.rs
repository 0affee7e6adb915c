//! Geometry and weather. Distances are in feet; x runs east and y north.

mod chart;
mod heading;
mod hull;
mod point;
mod track;
mod wind;

pub use chart::{Bearing, Chart};
pub use heading::Heading;
pub use hull::{Arc, Hull, Size};
pub use point::{Point, Pose};
pub use track::{Contact, Leg, Legs, Track};
pub use wind::{Current, CurrentStrength, Wind, WindStrength};
