//! What is saved: an opening, then records. They hold outcomes, so no later change to a rule can
//! change a battle's past.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use weathergage_dice::Dice;

use crate::battle::{DecisionId, Event, Rules, Setup, ShipId, State, StepId, Vessel};
use crate::story::Entry;
use crate::view::{Author, RollPrompt};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Opening<R: Rules> {
    pub rules: String,
    pub seed: u64,
    pub setup: Setup<R>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<R: Rules> {
    /// The id of the request that it answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    pub change: Change<R>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "", rename_all = "kebab-case")]
pub enum Change<R: Rules> {
    /// Its [`StepId`] is the record's place.
    Step(Step<R>),
    /// Play goes on from just after `head`.
    Rewound {
        head: Option<StepId>,
    },
    Redone {
        head: StepId,
    },
    /// A step that waits for a roll. Any later record ends the wait.
    Pending(Pending),
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Step<R: Rules> {
    pub parent: Option<StepId>,
    pub cause: Cause,
    pub by: Author,
    pub round: u32,
    pub ship: Option<ShipId>,
    /// A ship's fixed data, as the GM has changed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refit: Option<(ShipId, Box<Vessel<R>>)>,
    pub events: Vec<Event<R::Event>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tape: Vec<Throw>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Entry>,
}

impl<R: Rules> Step<R> {
    pub fn replay(&self, setup: &mut Setup<R>, state: &mut State<R>) {
        if let Some((ship, vessel)) = &self.refit {
            setup.vessels[ship.index()] = Vessel::clone(vessel);
        }
        self.events.iter().for_each(|&event| state.apply(setup, event));
    }
}

/// What set a step going. A finished step is never run again from this.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Sequence,
    Order { decision: DecisionId, order: Value },
    Bot { decision: DecisionId, order: Value, reason: String },
    Gm { order: Value },
}

/// One roll of a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    pub dice: Dice,
    /// Empty when a person typed only the total.
    pub faces: Vec<u16>,
    pub total: i32,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Pending {
    pub cause: Cause,
    /// Every roll before the one that is awaited.
    pub tape: Vec<Throw>,
    pub dice: Dice,
    pub prompt: RollPrompt,
}
