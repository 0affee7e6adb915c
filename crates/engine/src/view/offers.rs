use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::Form;
use crate::battle::ShipId;
use crate::sea::{Arc, Point, Pose};

/// What can be done about one decision.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Offers {
    /// Poses to snap to. Empty when she cannot move; the `move` form's refusal says why.
    pub moves: Vec<MoveOffer>,
    /// By target, the one that she would harm most first. Each target's usual shot leads her others.
    pub shots: Vec<ShotOffer>,
    /// Every kind of order, those that are refused just now too. `end` closes a turn.
    pub forms: Vec<Form>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct MoveOffer {
    pub order: Value,
    /// "10 ft, 45° to port, 10 ft".
    pub label: String,
    /// On a line, the button that it is under: "Close", "Hold", "Open". The moves of one group are its
    /// speeds, and the first is the usual one.
    pub group: Option<String>,
    /// Where she ends.
    pub pose: Pose,
    /// Her center's track, start and end included.
    pub path: Vec<Point>,
    /// What stops her short or comes of it: "Rams Shark for 4d10".
    pub warning: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ShotOffer {
    pub order: Value,
    pub target: ShipId,
    pub arc: Option<Arc>,
    /// "5 light cannons".
    pub weapons: String,
    /// "Hull", "Masts", "Crew", "Fire shot".
    pub aim: String,
    /// "130 ft".
    pub range: String,
    /// The chance that one attack hits, 0 to 1.
    pub chance: f64,
    /// "about 41 damage".
    pub likely: String,
    /// What makes it harder or easier: "long range".
    pub notes: Vec<String>,
    /// The harm to expect, in the rule set's own measure. It only ranks one ship's usual shots.
    #[serde(skip)]
    pub harm: f64,
}

/// What a ship could do after an order that has not been given.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Preview {
    pub shots: Vec<ShotOffer>,
}
