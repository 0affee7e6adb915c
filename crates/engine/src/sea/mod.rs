//! Geometry and weather. Distances are in feet; x runs east and y north.

mod chart;
mod coast;
mod ground;
mod heading;
mod hull;
mod outline;
mod point;
mod route;
mod track;
mod wind;

pub(crate) use chart::copy_over;
pub use chart::{Bearing, Chart};
pub use coast::{Bounds, Flaw, MOST_CORNERS, MOST_SHORES, MapImage, Shore};
pub use ground::{FEET_IN_A_LEVEL, Ground, arc_on_a_line};
pub use heading::Heading;
pub use hull::{Arc, Hull, Size};
pub use point::{Point, Pose};
pub use route::waypoint;
pub use track::{Contact, Leg, Legs, Swing, Track};
pub use wind::{Current, CurrentStrength, Wind, WindStrength};
