//! Taking requests: each becomes a step, a wait for a roll, or a rewind.

use serde::Deserialize;
use serde_json::Value;
use weathergage_dice::Rng;

use super::live_table::{LiveTable, Pause};
use super::record::{Cause, Change, Opening, Pending, Record, Step, Throw};
use super::timeline::Timeline;
use super::{Command, Request, RollAnswer, Unreadable};
use crate::battle::{
    Commander, Decision, DecisionId, Event, Order, Play, Refusal, Scene, Setup, ShipId, State, StepId,
    Vessel, sequence,
};
use crate::common::edits::{self, Edit};
use crate::view::Author;
use crate::{Game, present};

const LONGEST_REQUEST_ID: usize = 100;

pub struct Battle<R: Game> {
    pub(super) opening: Opening<R>,
    pub(super) timeline: Timeline<R>,
    /// The opening with every step that stands applied to it.
    pub(super) setup: Setup<R>,
    pub(super) state: State<R>,
    /// The request that the next record answers.
    answering: Option<String>,
}

/// Who must act for a battle to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaiting {
    /// A decision, or a roll.
    Person,
    Bot(Decision, Commander),
    /// The sequence of play: see [`Battle::advance`].
    Sequence,
    Nobody,
}

/// How far play should run on after a request, where no person has a ship to stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Hold,
    /// To the end of this round, and this many more.
    Rounds(u32),
}

/// A step's cause, parsed and checked.
enum Action<R: Game> {
    Advance,
    Order(Decision, Order<R::Order>),
    Edit(Edit<R::Edit>),
}

impl<R: Game> Battle<R> {
    pub fn new(setup: Setup<R>, seed: u64) -> Self {
        let state = State::opening(&setup);
        let opening = Opening { rules: R::name().id, seed, setup: setup.clone() };
        Self { opening, timeline: Timeline::new(), setup, state, answering: None }
    }

    pub(crate) fn from_opening(json: &str) -> Result<Self, Unreadable> {
        let Opening { seed, setup, .. } = serde_json::from_str(json)?;
        Ok(Self::new(setup, seed))
    }

    pub const fn scene(&self) -> Scene<'_, R> {
        Scene::new(&self.setup, &self.state)
    }

    pub fn awaiting(&self) -> Awaiting {
        match (self.timeline.pending(), self.state.verdict, self.state.decisions.last()) {
            (Some(_), ..) => Awaiting::Person,
            (_, Some(_), _) => Awaiting::Nobody,
            (.., None) => Awaiting::Sequence,
            (.., Some(&decision)) => match self.scene().ship(decision.ship).commander {
                Commander::Person => Awaiting::Person,
                bot => Awaiting::Bot(decision, bot),
            },
        }
    }

    pub fn is_paused(&self) -> bool {
        matches!(self.awaiting(), Awaiting::Bot(..) | Awaiting::Sequence)
    }

    /// A generator for the bot that is to act, apart from the dice.
    pub fn bots_generator(&self) -> Rng {
        Rng::for_stream(!self.opening.seed, self.timeline.steps_taken())
    }

    /// Takes the step that [`Awaiting::Sequence`] calls for.
    pub fn advance(&mut self) {
        self.take_step(Cause::Sequence, &Action::Advance, Vec::new(), 0);
    }

    pub fn obey_bot(
        &mut self,
        decision: Decision,
        order: &Order<R::Order>,
        reason: &str,
    ) -> Result<(), Refusal> {
        let cause = Cause::Bot { decision: decision.id, order: order.to_json(), reason: reason.to_owned() };
        self.attempt(cause, Vec::new(), 0)
    }

    /// Carries out a request. A refused one changes nothing.
    pub fn take(&mut self, request: &Request) -> Result<Pace, Refusal> {
        if request.id.is_empty() || request.id.len() > LONGEST_REQUEST_ID {
            return Err(Refusal::new(format!("A request needs an id of 1 to {LONGEST_REQUEST_ID} bytes.")));
        }
        if self.timeline.has_answered(&request.id) {
            return Ok(Pace::Hold);
        }
        self.answering = Some(request.id.clone());
        self.obey(&request.command).inspect_err(|_| self.answering = None)
    }

    fn obey(&mut self, command: &Command) -> Result<Pace, Refusal> {
        let was_paused = self.is_paused();
        match *command {
            Command::Order { decision, ref order } => {
                if self.timeline.pending().is_some() {
                    return Err(Refusal::new(
                        "A roll is waiting. Make it, or undo the order that called for it.",
                    ));
                }
                self.attempt(Cause::Order { decision, order: order.clone() }, Vec::new(), 0)?;
            }
            Command::Gm { ref order } => {
                self.attempt(Cause::Gm { order: order.clone() }, Vec::new(), 0)?;
                if was_paused {
                    return Ok(Pace::Hold);
                }
            }
            Command::Roll { roll, ref answer } => self.answer_roll(roll, answer)?,
            Command::Proceed { .. } if !was_paused => {
                return Err(Refusal::new("The battle is not paused: it is over, or waiting for a person."));
            }
            // With a verdict set aside, nothing else would ever stop the bots.
            Command::Proceed { to_end } if to_end && !self.state.playing_on => {
                return Ok(Pace::Rounds(u32::MAX));
            }
            Command::Proceed { .. } => {
                return Ok(Pace::Rounds((self.state.stage != crate::battle::Stage::Turns).into()));
            }
            Command::Undo => {
                let head = self.undo_target().ok_or_else(|| Refusal::new("There is no order to undo."))?;
                return Ok(self.go_back(Change::Rewound { head }));
            }
            Command::Redo => {
                let head =
                    self.timeline.redo_target().ok_or_else(|| Refusal::new("There is nothing to redo."))?;
                return Ok(self.go_back(Change::Redone { head }));
            }
            Command::Rewind { step } => {
                let step = self.timeline.step(step).filter(|_| self.timeline.stands(step));
                let head = step.ok_or_else(|| Refusal::new("That step is not in the log."))?.parent;
                return Ok(self.go_back(Change::Rewound { head }));
            }
        }
        Ok(Pace::Rounds(0))
    }

    /// The step that an undo would leave last.
    pub(super) fn undo_target(&self) -> Option<Option<StepId>> {
        let is_a_persons = |cause: &Cause| matches!(cause, Cause::Order { .. } | Cause::Gm { .. });
        if self.timeline.pending().is_some_and(|pending| is_a_persons(&pending.cause)) {
            return Some(self.timeline.head());
        }
        self.timeline.steps().rev().find(|(_, step)| is_a_persons(&step.cause)).map(|(_, step)| step.parent)
    }

    fn go_back(&mut self, change: Change<R>) -> Pace {
        self.append(change);
        self.rebuild();
        Pace::Hold
    }

    pub(super) fn rebuild(&mut self) {
        (self.setup, self.state) = self.replayed(self.timeline.head(), |_, _| {});
    }

    /// The battle just after `last`, from its events alone. `visit` sees it after each step.
    pub(super) fn replayed(
        &self,
        last: Option<StepId>,
        mut visit: impl FnMut(&Step<R>, Scene<R>),
    ) -> (Setup<R>, State<R>) {
        let mut setup = self.opening.setup.clone();
        let mut state = State::opening(&setup);
        for (_, step) in self.timeline.steps().take_while(|&(id, _)| Some(id) <= last) {
            step.replay(&mut setup, &mut state);
            visit(step, Scene::new(&setup, &state));
        }
        (setup, state)
    }

    fn answer_roll(&mut self, roll: u32, answer: &RollAnswer) -> Result<(), Refusal> {
        let pending = self.timeline.pending().filter(|pending| pending.prompt.id == roll);
        let Pending { cause, mut tape, dice, prompt } =
            pending.ok_or_else(|| Refusal::new("That roll is no longer wanted."))?.clone();
        let waived = match answer {
            RollAnswer::Auto => 1,
            RollAnswer::AutoRest => usize::MAX,
            RollAnswer::Typed { values } => {
                let (entries, min, max) = (usize::from(prompt.entries), prompt.min, prompt.max);
                if values.len() != entries || values.iter().any(|value| !(min..=max).contains(value)) {
                    let wanted = if entries == 1 { "one number" } else { "both faces, each" };
                    let reason =
                        format!("For {dice}, type {wanted} from {min} to {max}, with no modifier added.");
                    return Err(Refusal::new(reason));
                }
                let are_faces = entries == usize::from(dice.count);
                let faces = values.iter().filter(|_| are_faces).map(|&face| face as u16).collect();
                tape.push(Throw { dice, faces, total: values.iter().sum() });
                0
            }
        };
        self.attempt(cause, tape, waived)
    }

    fn attempt(&mut self, cause: Cause, tape: Vec<Throw>, waived: usize) -> Result<(), Refusal> {
        let action = match &cause {
            Cause::Sequence => Action::Advance,
            Cause::Order { decision, order } | Cause::Bot { decision, order, .. } => {
                let (decision, order) = self.checked_order(*decision, order)?;
                Action::Order(decision, order)
            }
            Cause::Gm { order } => Action::Edit(self.checked_edit(order)?),
        };
        self.take_step(cause, &action, tape, waived);
        Ok(())
    }

    pub(super) fn checked_order(
        &self,
        id: DecisionId,
        order: &Value,
    ) -> Result<(Decision, Order<R::Order>), Refusal> {
        if self.state.verdict.is_some() {
            return Err(Refusal::new("The battle is over. The GM can play on, or rewind."));
        }
        let decision = match self.state.decisions.last() {
            Some(&decision) if decision.id == id => decision,
            _ if self.state.decisions.iter().any(|decision| decision.id == id) => {
                return Err(Refusal::new("Another ship has something to decide first."));
            }
            _ => return Err(Refusal::new("That order comes too late: play has moved on.")),
        };
        let order = Order::from_json(order)?;
        self.scene().check(decision, &order)?;
        Ok((decision, order))
    }

    fn checked_edit(&self, order: &Value) -> Result<Edit<R::Edit>, Refusal> {
        let edit = Edit::deserialize(order)
            .map_err(|_| Refusal::new("That is not one of the GM's orders, or a part of it is missing."))?;
        edits::check(self.scene(), &edit)?;
        if let Edit::Set { ship, stat, value } = &edit {
            present::check_stat(self.scene(), *ship, stat, *value)?;
        }
        Ok(edit)
    }

    /// Runs a step on a copy of the battle, and keeps it only if no roll is left to wait for.
    fn take_step(&mut self, cause: Cause, action: &Action<R>, tape: Vec<Throw>, waived: usize) {
        let refit = self.refit_by(action);
        let refitted = refit.as_ref().map(|(ship, vessel)| {
            let mut setup = self.setup.clone();
            setup.vessels[ship.index()] = Vessel::clone(vessel);
            setup
        });
        let mut state = self.state.clone();
        let mut table =
            LiveTable::new(Rng::for_stream(self.opening.seed, self.timeline.steps_taken()), tape, waived);
        let mut play = Play::new(refitted.as_ref().unwrap_or(&self.setup), &mut state, &mut table);
        let outcome = match action {
            Action::Advance => sequence::advance(&mut play),
            Action::Order(decision, order) => play.execute(*decision, order),
            Action::Edit(edit) => edits::execute(&mut play, edit),
        };
        let LiveTable { tape, events, narrator, .. } = table;
        if let Err(pause) = outcome {
            let Pause { dice, mut prompt } = *pause;
            prompt.id = self.timeline.records().len() as u32;
            return self.append(Change::Pending(Pending { cause, tape, dice, prompt }));
        }
        let (by, ship) = attribution(&cause, action, &events);
        let (parent, round, lines) = (self.timeline.head(), state.round, narrator.finish());
        self.append(Change::Step(Step { parent, cause, by, round, ship, refit, events, tape, lines }));
        self.state = state;
        if let Some(setup) = refitted {
            self.setup = setup;
        }
    }

    fn refit_by(&self, action: &Action<R>) -> Option<(ShipId, Box<Vessel<R>>)> {
        let Action::Edit(Edit::Set { ship, stat, value: Some(value) }) = action else { return None };
        let mut vessel = self.scene().vessel(*ship).clone();
        edits::refit(&mut vessel, stat, *value).then(|| (*ship, Box::new(vessel)))
    }

    fn append(&mut self, change: Change<R>) {
        self.timeline.push(Record { request: self.answering.take(), change });
    }
}

/// Whose step it was, and for which ship.
fn attribution<R: Game>(
    cause: &Cause,
    action: &Action<R>,
    events: &[Event<R::Event>],
) -> (Author, Option<ShipId>) {
    let under_standing_orders = events.iter().find_map(|event| match *event {
        Event::StandingChanged { ship, standing: Some(_) } => Some(ship),
        _ => None,
    });
    match (cause, action) {
        (Cause::Bot { .. }, Action::Order(decision, _)) => (Author::Bot, Some(decision.ship)),
        (_, Action::Order(decision, _)) => (Author::Person, Some(decision.ship)),
        (_, Action::Edit(edit)) => (Author::Gm, edit.ship()),
        _ if under_standing_orders.is_some() => (Author::StandingOrders, under_standing_orders),
        _ => (Author::Referee, None),
    }
}
