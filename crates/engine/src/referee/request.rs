use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::battle::{DecisionId, ShipId, Station, StepId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Request {
    /// Made by the client. A request whose id has been seen does nothing, and succeeds.
    pub id: String,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Command {
    Order {
        decision: DecisionId,
        order: Value,
    },
    Gm {
        order: Value,
    },
    /// A hero's choice, at any moment: rolled at once if it is due, and else on her next turn. A null
    /// order withdraws one that is filed.
    Plan {
        ship: ShipId,
        station: Station,
        order: Value,
    },
    Roll {
        roll: u32,
        answer: RollAnswer,
    },
    /// Back to before the last thing that a person did, or out of a pending roll.
    Undo,
    Redo,
    /// To just before that step.
    Rewind {
        step: StepId,
    },
    /// Plays that step again with one roll changed, and drops the steps after it.
    Overrule {
        step: StepId,
        roll: u32,
        values: Vec<i32>,
    },
    /// A bot gives the rest of a player's orders on this decision.
    Relieve {
        decision: DecisionId,
        station: Station,
    },
    /// Bots play one round, or on to the verdict; either way they stop for a person's decision.
    Proceed {
        to_end: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RollAnswer {
    Typed {
        values: Vec<i32>,
    },
    /// The table makes this roll.
    Auto,
    /// The table makes this roll and the rest of the step's; from a seat, the rest of that seat's.
    AutoRest,
}
