//! Running one step: from its cause to its record, or to a wait for a roll.

use serde::Deserialize;
use serde_json::Value;
use weathergage_dice::Rng;

use super::live_table::{LiveTable, Pause, Waiver};
use super::record::{Cause, Change, Pending, Step, Throw};
use super::seats::{TOO_LATE, UNWANTED_ROLL};
use super::{Battle, RollAnswer};
use crate::battle::{Decision, DecisionId, Event, Order, Play, Refusal, ShipId, Station, Vessel, sequence};
use crate::common::edits::{self, Edit};
use crate::common::newcomers::Arrival;
use crate::common::stations::Attempt;
use crate::view::Author;
use crate::{Game, present, scenario};

/// A step's cause, parsed and checked.
pub(super) enum Action<R: Game> {
    Advance,
    Order(Decision, Order<R::Order>),
    /// A plan that can no longer be carried out.
    Lapse(ShipId, Attempt, Refusal),
    Edit(Edit<R::Edit>, Option<Box<Arrival<R>>>),
}

impl<R: Game> Battle<R> {
    pub(super) fn answer_roll(
        &mut self,
        roll: u32,
        answer: &RollAnswer,
        seat: Option<(ShipId, Station)>,
    ) -> Result<(), Refusal> {
        let pending = self.timeline.pending().filter(|pending| pending.prompt.id == roll);
        let Pending { cause, mut tape, dice, prompt, .. } =
            pending.ok_or_else(|| Refusal::new(UNWANTED_ROLL))?.clone();
        let waiver = match answer {
            RollAnswer::Auto => Waiver { rolls: 1, seat: None },
            RollAnswer::AutoRest => Waiver { rolls: usize::MAX, seat },
            RollAnswer::Typed { values } => {
                tape.push(Throw::typed(dice, prompt.entries, prompt.min..=prompt.max, values)?);
                Waiver::default()
            }
        };
        let action = self.action_for(&cause)?;
        self.take_step(cause, &action, tape, waiver);
        Ok(())
    }

    pub(super) fn attempt(&mut self, cause: Cause) -> Result<(), Refusal> {
        let action = self.action_for(&cause)?;
        self.take_step(cause, &action, Vec::new(), Waiver::default());
        Ok(())
    }

    pub(super) fn action_for(&self, cause: &Cause) -> Result<Action<R>, Refusal> {
        Ok(match cause {
            Cause::Sequence => Action::Advance,
            Cause::Order { decision, order } | Cause::Bot { decision, order, .. } => {
                let (decision, order) = self.checked_order(*decision, &order.unpack().unwrap_or_default())?;
                Action::Order(decision, order)
            }
            &Cause::Plan { ship, attempt } => self.action_for_plan(ship, attempt),
            Cause::Gm { order } => {
                let edit = self.checked_edit(&order.unpack().unwrap_or_default())?;
                let arrival = match &edit {
                    Edit::Add(newcomer) => Some(Box::new(scenario::arrival(self.scene(), newcomer)?)),
                    _ => None,
                };
                Action::Edit(edit, arrival)
            }
        })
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
            _ => return Err(Refusal::new(TOO_LATE)),
        };
        let order = Order::from_json(order)?;
        self.scene().check(decision, &order)?;
        Ok((decision, order))
    }

    fn checked_edit(&self, order: &Value) -> Result<Edit<R::Edit>, Refusal> {
        let mut edit = Edit::deserialize(order)
            .map_err(|_| Refusal::new("That is not one of the GM's orders, or a part of it is missing."))?;
        edits::check(self.scene(), &edit)?;
        if let Edit::Set { ship, stat, value, is_switch } = &mut edit {
            *is_switch = present::check_stat(self.scene(), *ship, stat, *value)?.is_switch;
        }
        Ok(edit)
    }

    /// Runs a step on a copy of the battle, and keeps it only if no roll is left to wait for.
    pub(super) fn take_step(&mut self, cause: Cause, action: &Action<R>, tape: Vec<Throw>, waiver: Waiver) {
        let mut state = self.state.clone();
        let refit = self.refit_by(action);
        let arrival = if let Action::Edit(_, arrival) = action { arrival.clone() } else { None };
        let mut refitted = None;
        if let Some((ship, vessel)) = &refit {
            refitted.insert(self.setup.clone()).vessels[ship.index()] = Vessel::clone(vessel);
        }
        if let Some(arrival) = &arrival {
            arrival.apply(refitted.insert(self.setup.clone()), &mut state);
        }
        let seats = self.seated().map(|(ship, seat)| (ship, seat.station, seat.dice)).collect();
        let dice = Rng::for_stream(self.opening.seed, self.timeline.steps_taken());
        let mut table = LiveTable::new(dice, tape).with_people(seats, waiver);
        let mut play = Play::new(refitted.as_ref().unwrap_or(&self.setup), &mut state, &mut table);
        let outcome = match action {
            Action::Advance => sequence::advance(&mut play),
            Action::Order(decision, order) => play.execute(*decision, order),
            Action::Lapse(ship, attempt, why) => {
                super::plans::lapse(&mut play, *ship, *attempt, why);
                Ok(())
            }
            Action::Edit(edit, _) => edits::execute(&mut play, edit),
        };
        let LiveTable { tape, events, narrator, .. } = table;
        if let Err(pause) = outcome {
            let Pause { dice, mut prompt } = *pause;
            prompt.id = self.timeline.records().len() as u32;
            let lines = narrator.so_far(self.scene());
            return self.append(Change::Pending(Pending { cause, tape, dice, prompt, lines }));
        }
        let (by, ship) = attribution(&cause, action, &events);
        let (parent, round, lines) = (self.timeline.head(), state.round, narrator.finish());
        self.state = state;
        if let Some(setup) = refitted {
            self.setup = setup;
        }
        self.append(Change::Step(Step {
            parent,
            cause,
            by,
            round,
            ship,
            refit,
            arrival,
            events,
            tape,
            lines,
        }));
    }

    fn refit_by(&self, action: &Action<R>) -> Option<(ShipId, Box<Vessel<R>>)> {
        let Action::Edit(Edit::Set { ship, stat, value: Some(value), .. }, _) = action else { return None };
        let mut vessel = self.scene().vessel(*ship).clone();
        edits::refit(&mut vessel, stat, *value).then(|| (*ship, Box::new(vessel)))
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
        (_, Action::Edit(edit, _)) => (Author::Gm, edit.ship()),
        _ if under_standing_orders.is_some() => (Author::StandingOrders, under_standing_orders),
        _ => (Author::Referee, None),
    }
}
