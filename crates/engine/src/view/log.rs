use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::BattleView;
use crate::battle::{ShipId, StepId};

/// What a reader who holds the log up to some step needs in order to catch up.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LogUpdate {
    /// Keep the steps up to and including this one (none, if absent), then append `steps`.
    pub keep: Option<StepId>,
    pub steps: Vec<StepView>,
    /// Nothing is kept, and the log has steps before these.
    pub earlier: bool,
}

/// One moment of a replay.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Replayed {
    /// With nothing on offer.
    pub view: BattleView,
    /// The end of the log as it was then.
    pub steps: Vec<StepView>,
    /// How many the whole replay has.
    pub moments: usize,
}

/// One step of play. Its ids rise through the log; a rewind goes to just before one.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct StepView {
    pub id: StepId,
    pub round: u32,
    /// Whose turn or order it was.
    pub ship: Option<ShipId>,
    pub by: Author,
    /// A bot's reason for the order.
    pub reason: Option<String>,
    /// May be empty, as for the end of a turn.
    pub lines: Vec<Line>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Author {
    Person,
    Gm,
    Bot,
    StandingOrders,
    /// The sequence of play: initiative, the start or end of a round.
    Referee,
}

/// One thing that happened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Line {
    pub text: String,
    /// The key of its rule in the reference.
    pub rule: Option<String>,
    /// Its dice, modifiers and reductions, in order.
    pub details: Vec<Detail>,
    pub tone: Tone,
    pub cue: Option<Cue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Detail {
    /// "Gull's crew, to hit Shark: d20 14 + 6 light cannon = 20 against 13".
    pub text: String,
    pub rule: Option<String>,
    /// For the GM: the roll that it tells of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub roll: Option<Rolled>,
}

/// A roll that `Command::Overrule` can change, by giving `entries` numbers from `min` to `max`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Rolled {
    /// Its place among its step's rolls.
    pub index: u32,
    pub entries: u16,
    pub min: i32,
    pub max: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    /// Moving and reloading.
    Quiet,
    Plain,
    /// A mast falls, a fire starts, a ship sinks.
    Grave,
}

/// Something for the chart to animate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Cue {
    Volley { from: ShipId, to: ShipId, shots: u16, hits: u16, fiery: bool },
    Impact { ship: ShipId },
}
