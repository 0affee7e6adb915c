//! Taking requests: each becomes a step, a wait for a roll, or a rewind.

use weathergage_dice::Rng;

use super::acquaintance::{self, Acquaintance};
use super::live_table::Waiver;
use super::record::{Cause, Change, Opening, Record, Step};
use super::stepping::Action;
use super::timeline::Timeline;
use super::told::Told;
use super::{Command, Request, Seated, Unreadable};
use crate::Game;
use crate::battle::{Commander, Decision, Order, Refusal, Scene, Setup, State, StepId};

const LONGEST_REQUEST_ID: usize = 100;

pub struct Battle<R: Game> {
    pub(super) opening: Opening<R>,
    pub(super) timeline: Timeline<R>,
    /// The opening with every step that stands applied to it.
    pub(super) setup: Setup<R>,
    pub(super) state: State<R>,
    /// By side.
    pub(super) acquaintances: Vec<Acquaintance>,
    pub(super) told: Told,
    pub(super) players: Vec<Seated>,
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

impl<R: Game> Battle<R> {
    pub fn new(setup: Setup<R>, seed: u64) -> Self {
        let state = State::opening(&setup);
        let opening =
            Opening { rules: R::name().id, seed, setup: setup.clone(), scenario: Default::default() };
        let mut acquaintances = Vec::new();
        acquaintance::take_note(&mut acquaintances, Scene::new(&setup, &state), None);
        Self {
            opening,
            timeline: Timeline::new(),
            setup,
            state,
            acquaintances,
            told: Told::default(),
            players: Vec::new(),
            answering: None,
        }
    }

    pub(crate) fn from_opening(json: &str) -> Result<Self, Unreadable> {
        let Opening { seed, setup, scenario, .. } = serde_json::from_str(json)?;
        let mut battle = Self::new(setup, seed);
        battle.opening.scenario = scenario;
        Ok(battle)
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

    pub fn awaits_a_roll(&self) -> bool {
        self.timeline.pending().is_some()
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
        self.take_step(Cause::Sequence, &Action::Advance, Vec::new(), Waiver::default());
    }

    pub fn obey_bot(
        &mut self,
        decision: Decision,
        order: &Order<R::Order>,
        reason: &str,
    ) -> Result<(), Refusal> {
        let cause = Cause::Bot { decision: decision.id, order: order.to_json(), reason: reason.to_owned() };
        self.attempt(cause)
    }

    /// Carries out a request of the GM's. A refused one changes nothing.
    pub fn take(&mut self, request: &Request) -> Result<Pace, Refusal> {
        self.answer(&request.id, |battle| battle.obey(&request.command))
    }

    /// Obeys, unless a request with this id has been obeyed already.
    pub(super) fn answer(
        &mut self,
        id: &str,
        obey: impl FnOnce(&mut Self) -> Result<Pace, Refusal>,
    ) -> Result<Pace, Refusal> {
        if id.is_empty() || id.len() > LONGEST_REQUEST_ID {
            return Err(Refusal::new(format!("A request needs an id of 1 to {LONGEST_REQUEST_ID} bytes.")));
        }
        if self.timeline.has_answered(id) {
            return Ok(Pace::Hold);
        }
        self.answering = Some(id.to_owned());
        let pace = obey(self);
        self.answering = None;
        pace
    }

    pub(super) fn obey(&mut self, command: &Command) -> Result<Pace, Refusal> {
        let was_paused = self.is_paused();
        match *command {
            Command::Order { decision, ref order } => {
                if self.timeline.pending().is_some() {
                    return Err(Refusal::new(
                        "A roll is waiting. Make it, or undo the order that called for it.",
                    ));
                }
                self.attempt(Cause::Order { decision, order: order.clone() })?;
            }
            Command::Gm { ref order } => {
                self.attempt(Cause::Gm { order: order.clone() })?;
                if was_paused {
                    return Ok(Pace::Hold);
                }
            }
            Command::Roll { roll, ref answer } => self.answer_roll(roll, answer, None)?,
            Command::Plan { ship, station, ref order } => return self.file(ship, station, order),
            Command::Overrule { step, roll, ref values } => self.overrule(step, roll, values)?,
            Command::Relieve { decision, station } => return self.relieve(decision, station),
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
                let head = self.standing_step(step)?.parent;
                return Ok(self.go_back(Change::Rewound { head }));
            }
        }
        Ok(Pace::Rounds(0))
    }

    pub(super) fn standing_step(&self, id: StepId) -> Result<&Step<R>, Refusal> {
        let step = self.timeline.step(id).filter(|_| self.timeline.stands(id));
        step.ok_or_else(|| Refusal::new("That step is not in the log."))
    }

    /// The step that an undo would leave last.
    pub(super) fn undo_target(&self) -> Option<Option<StepId>> {
        let is_a_persons =
            |cause: &Cause| matches!(cause, Cause::Order { .. } | Cause::Gm { .. } | Cause::Plan { .. });
        if self.timeline.pending().is_some_and(|pending| is_a_persons(&pending.cause)) {
            return Some(self.timeline.head());
        }
        let is_theirs =
            |step: &Step<R>| is_a_persons(&step.cause) || step.tape.iter().any(|throw| throw.overruled);
        self.timeline.steps().rev().find(|(_, step)| is_theirs(step)).map(|(_, step)| step.parent)
    }

    fn go_back(&mut self, change: Change<R>) -> Pace {
        self.append(change);
        self.rebuild();
        Pace::Hold
    }

    pub(super) fn rebuild(&mut self) {
        self.restore(self.timeline.head());
    }

    /// Puts the battle as it was just after `last`, with the players who are here now.
    pub(super) fn restore(&mut self, last: Option<StepId>) {
        let mut acquaintances = Vec::new();
        (self.setup, self.state) =
            self.replayed(last, |step, scene| acquaintance::take_note(&mut acquaintances, scene, step));
        self.acquaintances = acquaintances;
        self.make_heroes();
    }

    /// The battle just after `last`, from its events alone. `visit` sees it as it opens, and after each step.
    pub(super) fn replayed(
        &self,
        last: Option<StepId>,
        mut visit: impl FnMut(Option<(StepId, &Step<R>)>, Scene<R>),
    ) -> (Setup<R>, State<R>) {
        let mut setup = self.opening.setup.clone();
        let mut state = State::opening(&setup);
        visit(None, Scene::new(&setup, &state));
        for (id, step) in self.timeline.steps().take_while(|&(id, _)| Some(id) <= last) {
            step.replay(&mut setup, &mut state);
            visit(Some((id, step)), Scene::new(&setup, &state));
        }
        (setup, state)
    }

    pub(super) fn append(&mut self, change: Change<R>) {
        let request = self.answering.take();
        self.push(Record { request, change });
    }

    /// A step must have been applied to the state already.
    pub(super) fn push(&mut self, record: Record<R>) {
        let id = StepId(self.timeline.records().len() as u32);
        if let Change::Step(step) = &record.change {
            let scene = Scene::new(&self.setup, &self.state);
            acquaintance::take_note(&mut self.acquaintances, scene, Some((id, step)));
            if step.arrival.is_some() {
                self.make_heroes();
            }
        }
        self.timeline.push(record);
    }
}
