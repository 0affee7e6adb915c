//! What is saved: an opening, then records. They hold outcomes, so no later change to a rule can
//! change a battle's past.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use weathergage_dice::Dice;

use super::duties::Done;
use super::plans::Filing;
use crate::battle::{DecisionId, Event, Refusal, Rules, Setup, ShipId, Station, StepId, Vessel};
use crate::common::newcomers::Arrival;
use crate::common::stations::Attempt;
use crate::packed::Packed;
use crate::story::Entry;
use crate::view::{Author, RollPrompt, Viewer};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Opening<R: Rules> {
    pub rules: String,
    pub seed: u64,
    pub setup: Setup<R>,
    /// What `setup` was read from. Only exports use it.
    pub scenario: Map<String, Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Record<R: Rules> {
    /// The id of the request that it answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub request: Option<String>,
    pub change: Change<R>,
}

impl<R: Rules> Record<R> {
    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        /// What the allocator keeps for a small value.
        const BLOCK: usize = 32;
        let (events, tape, lines) = match &self.change {
            Change::Step(step) => (&step.events[..], &step.tape, &step.lines),
            Change::Pending(pending) => (&[][..], &pending.tape, &pending.lines),
            _ => return size_of::<Self>(),
        };
        let words: usize = lines.iter().map(Entry::bytes).sum();
        size_of::<Self>()
            + 4 * BLOCK
            + size_of_val(events)
            + tape.len() * (size_of::<Throw>() + BLOCK)
            + words
    }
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
    /// A step that waits for a roll. Any later record but a `Done` or a `Filed` ends the wait.
    Pending(Pending),
    Done(Done),
    Filed(Filing),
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrival: Option<Box<Arrival<R>>>,
    pub events: Vec<Event<R::Event>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tape: Vec<Throw>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Entry>,
}

impl<R: Rules> Step<R> {
    pub fn is_told_to(&self, viewer: Viewer) -> bool {
        self.lines.iter().any(|entry| entry.is_read_by(viewer))
    }
}

/// What set a step going. A finished step is never run again from this.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Sequence,
    Order { decision: DecisionId, order: Packed<Value> },
    Bot { decision: DecisionId, order: Packed<Value>, reason: String },
    Gm { order: Packed<Value> },
    Plan { ship: ShipId, attempt: Attempt },
}

impl Cause {
    /// The station whose filed plan it takes up.
    pub const fn planner(&self) -> Option<(ShipId, Station)> {
        match *self {
            Self::Plan { ship, attempt } => Some((ship, attempt.hero)),
            _ => None,
        }
    }
}

/// One roll of a step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Throw {
    pub dice: Dice,
    /// Empty when a person typed only the total.
    pub faces: Vec<u16>,
    pub total: i32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overruled: bool,
}

impl Throw {
    /// What a person typed: `entries` numbers, which are either each die's face or the total.
    pub fn typed(
        dice: Dice,
        entries: u16,
        range: RangeInclusive<i32>,
        values: &[i32],
    ) -> Result<Self, Refusal> {
        if values.len() != usize::from(entries) || values.iter().any(|value| !range.contains(value)) {
            let wanted = if entries == 1 { "one number" } else { "both faces, each" };
            let (min, max) = range.into_inner();
            return Err(Refusal::new(format!(
                "For {dice}, type {wanted} from {min} to {max}, with no modifier added."
            )));
        }
        let faces = values.iter().filter(|_| entries == dice.count).map(|&face| face as u16).collect();
        Ok(Self { dice, faces, total: values.iter().sum(), overruled: false })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Pending {
    pub cause: Cause,
    /// Every roll before the one that is awaited.
    pub tape: Vec<Throw>,
    pub dice: Dice,
    /// Without its provisional lines, which each viewer reads from `lines`.
    pub prompt: RollPrompt,
    pub lines: Vec<Entry>,
}
