use serde::Serialize;
use ts_rs::TS;

use super::{Picture, Sheet};
use crate::battle::{Commander, ShipId, SideId, Status};
use crate::common::monsters::Figure;
use crate::sea::{Arc, Point, Pose};

/// Points "on deck" are feet from her center: x to starboard, y toward the bow.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ShipView {
    pub id: ShipId,
    pub name: String,
    pub side: SideId,
    /// "Sailing ship".
    pub class: String,
    pub commander: Commander,
    pub pose: Pose,
    pub altitude: u16,
    pub look: Look,
    pub status: Status,
    pub in_fight: bool,
    /// The share of her hull that is left. An enemy is told it to the nearest quarter.
    pub hull: f64,
    /// In words: "battered", "afire", "at anchor".
    pub conditions: Vec<String>,
    /// On deck.
    pub fires: Vec<Point>,
    /// The end or side that is going under first.
    pub tilt: Option<Arc>,
    pub grappled: Vec<ShipId>,
    /// Where she has been lately, oldest first.
    pub wake: Vec<Point>,
    /// Where her weapons reach. Empty for an enemy.
    pub zones: Vec<Zone>,
    /// What an enemy can see of her pictures. Empty when she has a `sheet`.
    pub outward: Vec<Picture>,
    /// Absent for an enemy.
    pub sheet: Option<Sheet>,
}

/// What it takes to draw her.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Look {
    pub length: u16,
    pub beam: u16,
    /// Whether each still stands, from the bow aft.
    pub masts: Vec<bool>,
    pub sails_set: bool,
    pub oars: bool,
    pub oars_out: bool,
    pub flies: bool,
    pub guns: Vec<Mounted>,
    /// What a monster or a fort is drawn as, in place of all but its size.
    pub figure: Option<Figure>,
    pub submerged: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Mounted {
    /// None for weapons that bear all round.
    pub arc: Option<Arc>,
    pub count: u16,
}

/// One range band of one arc.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Zone {
    pub arc: Option<Arc>,
    /// "Light cannon, to 300 ft".
    pub label: String,
    /// Shots into it take a penalty.
    pub long: bool,
    /// Whether any of its weapons could fire on her next or present turn.
    pub ready: bool,
    /// The least and the greatest range that it covers, in the ground's units.
    pub near: u16,
    pub far: u16,
    /// A polygon, on deck. Empty on a line.
    pub outline: Vec<Point>,
}
