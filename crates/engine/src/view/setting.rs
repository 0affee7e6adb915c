use serde::Serialize;
use ts_rs::TS;

use crate::battle::SideId;
use crate::common::goals::{Place, Progress};
use crate::sea::{MapImage, Point, Shore};

/// What a battle has beside its ships.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Setting {
    /// Only those on the viewer's chart.
    pub shores: Vec<Shore>,
    pub map: Option<MapImage>,
    pub goals: Vec<GoalView>,
    /// The viewer's reinforcements: "Tern joins the Party in round 5".
    pub expected: Vec<String>,
    /// Roughly where an enemy is that land or the water hides. Empty for the GM, who sees all.
    pub glimpses: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GoalView {
    pub side: SideId,
    /// "Hold out for 12 rounds (5 to go)".
    pub text: String,
    pub progress: Progress,
    pub place: Option<Place>,
}
