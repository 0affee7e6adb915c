//! Taking requests: each becomes a step, a wait for a roll, or a rewind.

use std::sync::Arc;

use weathergage_dice::Rng;

use super::acquaintance::{self, Acquaintance};
use super::live_table::Waiver;
use super::past::{Checkpoints, Past};
use super::record::{Cause, Change, Opening, Record, Step};
use super::stepping::Action;
use super::timeline::Timeline;
use super::told::Told;
use super::{Command, Request, Seated, Unreadable};
use crate::Game;
use crate::battle::{Commander, Decision, Order, Position, Refusal, Scene, Setup, Stage, State, StepId};
use crate::packed::Packed;

const LONGEST_REQUEST_ID: usize = 100;

/// A battle's records are all held in memory, so they may not grow without end.
pub const MOST_LOG_BYTES: usize = if cfg!(test) { 100_000 } else { 400_000_000 };

pub struct Battle<R: Game> {
    pub(super) opening: Opening<R>,
    pub(super) timeline: Timeline<R>,
    pub(super) checkpoints: Checkpoints<R>,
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
        let (timeline, checkpoints) = (Timeline::new(), Checkpoints::new(&setup));
        let Past { state, acquaintances, .. } = checkpoints.after(None, &timeline);
        let opening =
            Opening { rules: R::name().id, seed, setup: setup.clone(), scenario: Default::default() };
        Self {
            opening,
            timeline,
            checkpoints,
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

    /// Whether its log is too long for any more turns.
    pub const fn is_full(&self) -> bool {
        self.timeline.bytes() >= MOST_LOG_BYTES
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
        let order = Packed::of(&order.to_json());
        self.attempt(Cause::Bot { decision: decision.id, order, reason: reason.to_owned() })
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
            Command::Order { .. } | Command::Proceed { .. } if self.is_full() => {
                return Err(Refusal::new(format!(
                    "This battle's log has reached its limit of {} MB, so no more turns can be played. \
                     The GM can still end it by setting the ships' status, or start a new battle.",
                    MOST_LOG_BYTES / 1_000_000
                )));
            }
            Command::Order { decision, ref order } => {
                if self.timeline.pending().is_some() {
                    return Err(Refusal::new(
                        "A roll is waiting. Make it, or undo the order that called for it.",
                    ));
                }
                self.attempt(Cause::Order { decision, order: Packed::of(order) })?;
            }
            Command::Gm { ref order } => {
                self.attempt(Cause::Gm { order: Packed::of(order) })?;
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
                return Ok(Pace::Rounds((self.state.stage != Stage::Turns).into()));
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

    /// For when the opening has been changed.
    pub(super) fn replay_from_the_opening(&mut self) {
        self.checkpoints = Checkpoints::new(&self.opening.setup);
        self.checkpoints.follow(&self.timeline);
        self.rebuild();
    }

    /// Puts the battle as it was just after `last`, with the players who are here now.
    pub(super) fn restore(&mut self, last: Option<StepId>) {
        let Past { setup, state, acquaintances, .. } = self.past(last);
        (self.setup, self.state, self.acquaintances) = (Arc::unwrap_or_clone(setup), state, acquaintances);
        self.make_heroes();
    }

    pub(super) fn past(&self, last: Option<StepId>) -> Past<R> {
        self.checkpoints.after(last, &self.timeline)
    }

    /// The battle just after a step, which must stand.
    pub fn position_after(&self, step: StepId) -> Position<R> {
        Position::of(self.past(Some(step)).scene())
    }

    /// A step must have been applied to the state already.
    pub(super) fn append(&mut self, change: Change<R>) {
        let id = StepId(self.timeline.records().len() as u32);
        if let Change::Step(step) = &change {
            let scene = Scene::new(&self.setup, &self.state);
            acquaintance::take_note(&mut self.acquaintances, scene, Some((id, step)));
            if step.arrival.is_some() {
                self.make_heroes();
            }
        }
        self.timeline.push(Record { request: self.answering.take(), change });
        self.checkpoints.follow(&self.timeline);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{AnyBattle, scenario};

    #[test]
    fn a_full_log_refuses_turns_and_still_takes_the_gms_orders() {
        let mut battle = AnyBattle::from_scenario(scenario::BUILT_IN[0].text, 1).unwrap();
        with_battle!(&mut battle, battle => {
            let remove = |ship| Command::Gm { order: json!({ "do": "remove", "ship": ship }) };
            while !battle.is_full() {
                battle.obey(&remove(1)).unwrap();
                battle.obey(&Command::Undo).unwrap();
            }
            let refusal = battle.obey(&Command::Proceed { to_end: true }).unwrap_err();
            assert!(refusal.reason.contains("log has reached its limit"), "{refusal:?}");
            assert!(battle.obey(&remove(1)).is_ok());
        });
    }
}
