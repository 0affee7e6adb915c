//! A battle's records, and the line of steps among them that stands. Nothing is ever erased: undo
//! is one more record.

use std::collections::HashSet;

use super::duties::Done;
use super::record::{Change, Pending, Record, Step};
use crate::battle::{DecisionId, Rules, ShipId, Station, StepId};
use crate::common::stations::Attempt;

pub struct Timeline<R: Rules> {
    records: Vec<Record<R>>,
    /// The steps that stand, in order.
    path: Vec<StepId>,
    /// Where play stood before each rewind since the last step.
    undone: Vec<StepId>,
    /// The stations that have finished with a decision, since the last rewind.
    done: Vec<Done>,
    /// Those that are filed, and not yet taken up. A rewind leaves them.
    plans: Vec<(ShipId, Attempt)>,
    requests: HashSet<String>,
    steps_taken: u64,
    bytes: usize,
}

impl<R: Rules> Timeline<R> {
    pub fn new() -> Self {
        Self {
            records: Vec::new(),
            path: Vec::new(),
            undone: Vec::new(),
            done: Vec::new(),
            plans: Vec::new(),
            requests: HashSet::new(),
            steps_taken: 0,
            bytes: 0,
        }
    }

    pub fn records(&self) -> &[Record<R>] {
        &self.records
    }

    pub fn head(&self) -> Option<StepId> {
        self.path.last().copied()
    }

    pub fn step(&self, id: StepId) -> Option<&Step<R>> {
        match &self.records.get(id.0 as usize)?.change {
            Change::Step(step) => Some(step),
            _ => None,
        }
    }

    /// The steps that stand, from the first.
    pub fn steps(&self) -> impl DoubleEndedIterator<Item = (StepId, &Step<R>)> {
        self.steps_after(None)
    }

    pub fn steps_after(&self, after: Option<StepId>) -> impl DoubleEndedIterator<Item = (StepId, &Step<R>)> {
        self.steps_between(after, None)
    }

    /// Neither end is included. With no `before`, to the last.
    pub fn steps_between(
        &self,
        after: Option<StepId>,
        before: Option<StepId>,
    ) -> impl DoubleEndedIterator<Item = (StepId, &Step<R>)> {
        let rest = &self.path[self.path.partition_point(|&id| Some(id) <= after)..];
        let end = rest.partition_point(|&id| before.is_none_or(|before| id < before));
        rest[..end].iter().filter_map(|&id| Some((id, self.step(id)?)))
    }

    /// How many steps stand.
    pub const fn len(&self) -> usize {
        self.path.len()
    }

    pub const fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn stands(&self, id: StepId) -> bool {
        self.path.binary_search(&id).is_ok()
    }

    /// `from`, the step before it, and so on back to the first.
    pub fn lineage(&self, from: Option<StepId>) -> impl Iterator<Item = StepId> {
        std::iter::successors(from, |&id| self.step(id)?.parent)
    }

    pub fn pending(&self) -> Option<&Pending> {
        match &self
            .records
            .iter()
            .rfind(|record| !matches!(record.change, Change::Done(_) | Change::Filed(_)))?
            .change
        {
            Change::Pending(pending) => Some(pending),
            _ => None,
        }
    }

    pub fn done(&self, decision: DecisionId, station: Station) -> Option<Done> {
        self.done.iter().copied().rfind(|done| (done.decision, done.station) == (decision, station))
    }

    pub fn plan(&self, ship: ShipId, station: Station) -> Option<Attempt> {
        self.plans
            .iter()
            .find(|(of, attempt)| (*of, attempt.hero) == (ship, station))
            .map(|&(_, attempt)| attempt)
    }

    pub fn redo_target(&self) -> Option<StepId> {
        self.undone.last().copied()
    }

    pub fn has_answered(&self, request: &str) -> bool {
        self.requests.contains(request)
    }

    /// Undone steps count, so that an order given again gets fresh dice.
    pub const fn steps_taken(&self) -> u64 {
        self.steps_taken
    }

    /// Whether a stored record could have come next.
    pub fn fits(&self, record: &Record<R>) -> bool {
        match &record.change {
            Change::Step(step) => step.parent == self.head(),
            Change::Rewound { head } => head.is_none_or(|head| self.stands(head)),
            Change::Redone { head } => self.redo_target() == Some(*head),
            Change::Pending(_) | Change::Done(_) | Change::Filed(_) => true,
        }
    }

    pub fn push(&mut self, mut record: Record<R>) {
        if let Change::Step(step) = &mut record.change {
            step.events.shrink_to_fit();
            step.tape.shrink_to_fit();
            step.lines.shrink_to_fit();
        }
        self.bytes += record.bytes();
        let done_with = match &record.change {
            Change::Step(Step { cause, .. }) | Change::Pending(Pending { cause, .. }) => cause.planner(),
            Change::Filed(filing) => Some((filing.ship, filing.station)),
            _ => None,
        };
        self.plans.retain(|&(ship, attempt)| done_with != Some((ship, attempt.hero)));
        match record.change {
            Change::Step(_) => {
                self.path.push(StepId(self.records.len() as u32));
                self.undone.clear();
                self.steps_taken += 1;
            }
            Change::Rewound { head } => {
                self.done.clear();
                self.undone.extend(self.head().filter(|&old| Some(old) != head));
                self.path.truncate(self.path.partition_point(|&id| Some(id) <= head));
            }
            Change::Redone { head } => {
                self.done.clear();
                self.undone.pop();
                self.path = self.lineage(Some(head)).collect();
                self.path.reverse();
            }
            Change::Done(done) => self.done.push(done),
            Change::Filed(filing) => self.plans.extend(filing.attempt.map(|attempt| (filing.ship, attempt))),
            Change::Pending(_) => {}
        }
        self.requests.extend(record.request.clone());
        self.records.push(record);
    }
}
