//! What a viewer is shown, the same for every rule set. The page and the terminal draw these types
//! and send back the orders that they carry, so neither holds a rule.

mod forms;
mod guide;
mod log;
mod offers;
mod seats;
mod setting;
mod sheet;
mod ship;
mod stations;
mod viewer;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::forms::*;
pub use self::guide::*;
pub use self::log::*;
pub use self::offers::*;
pub use self::seats::*;
pub use self::setting::*;
pub use self::sheet::*;
pub use self::ship::*;
pub use self::stations::*;
pub use self::viewer::*;
use crate::battle::{DecisionId, ShipId, SideId, Station, StepId};
use crate::sea::{Current, Ground, Wind};

/// A battle as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BattleView {
    pub title: String,
    pub summary: String,
    pub rules: RulesName,
    /// 0 until the first round begins.
    pub round: u32,
    /// The latest step that stands.
    pub step: Option<StepId>,
    pub ground: Ground,
    pub wind: Wind,
    pub current: Option<Current>,
    pub setting: Setting,
    /// Names, in the order of [`SideId`].
    pub sides: Vec<String>,
    /// Only those that the viewer can see, so look a ship up by its `id`.
    pub ships: Vec<ShipView>,
    pub turn_order: Vec<ShipId>,
    /// Whose turn it is, if the viewer can see her.
    pub acting: Option<ShipId>,
    pub seats: Vec<SeatView>,
    /// What the viewer is being asked. Empty while they have a roll to make.
    pub decisions: Vec<DecisionView>,
    pub roll: Option<RollPrompt>,
    /// The heroes whom the viewer may choose for, ship by ship.
    pub stations: Vec<StationView>,
    /// Nobody is being asked anything and the battle is not over: it waits for `Command::Proceed`.
    pub paused: bool,
    pub verdict: Option<VerdictView>,
    /// The GM's own orders, sent as `Command::Gm`. Empty for a side.
    pub gm: Vec<Form>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DecisionView {
    pub id: DecisionId,
    pub ship: ShipId,
    pub station: Station,
    /// "Gull's turn".
    pub prompt: String,
    /// What she has left to spend: "20 ft and 90° to go, 15 hands free".
    pub budget: String,
    pub offers: Offers,
}

/// A roll that waits for a person's own dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RollPrompt {
    /// Changes with each roll asked for, so that a late answer cannot land on the next one.
    pub id: u32,
    pub ship: ShipId,
    /// The seat that is asked. With none, it is the GM.
    pub station: Option<Station>,
    /// A hero's name, or "Gull's crew".
    pub who: String,
    /// "to hit Shark".
    pub why: String,
    /// "2d20, keep the lower".
    pub dice: String,
    /// What the table will add, and against what: "+6 light cannon, against 13". May be empty.
    pub modifier: String,
    /// How many numbers to type: one for each d20, or a single total for any other dice.
    pub entries: u16,
    pub min: i32,
    pub max: i32,
    /// What has happened in this step so far. It stands once the step's last roll is in.
    pub provisional: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct VerdictView {
    pub winner: Option<SideId>,
    /// "Victory for Party in round 9".
    pub headline: String,
    /// "Shark is sinking."
    pub reason: String,
    /// Whether the aftermath has been played out. Until then `gm` offers it, and playing on.
    pub aftermath_played: bool,
    pub costs: Vec<ShipCost>,
    /// Each ship's hull at the end of each round, from round 0, for a chart of the fight.
    pub course: Vec<RoundMark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ShipCost {
    pub ship: ShipId,
    /// "afloat", "sunk", "taken by the Party".
    pub fate: String,
    /// A share, 0 to 1.
    pub hull_lost: f64,
    pub hands_lost: u16,
    pub hands_picked_up: u16,
    pub prisoners: u16,
    pub shot_spent: u32,
    /// What she is worth to her captor, in gp.
    pub prize_worth: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoundMark {
    pub round: u32,
    /// The share of hull left, in the order of `costs`.
    pub hulls: Vec<f64>,
}
