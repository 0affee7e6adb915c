//! Heroes' plans: filed at any moment, and resolved one by one once their ship's turn is open.
//!
//! A filed plan is no part of the state, so filing one leaves a pending roll alone.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::{Cause, Change};
use super::stepping::Action;
use super::{Battle, Pace, Seat};
use crate::battle::{Order, Play, Refusal, Rules, Scene, ShipId, Station, Table};
use crate::common::rule;
use crate::common::stations::{self, Attempt};
use crate::present::stations::{check, due, view};
use crate::story::Told;
use crate::view::{StationView, Viewer};
use crate::{Game, present};

/// A station's plan takes the place of any before it. `None` withdraws that.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Filing {
    pub ship: ShipId,
    pub station: Station,
    pub attempt: Option<Attempt>,
}

impl<R: Game> Battle<R> {
    pub(super) fn file(&mut self, ship: ShipId, station: Station, order: &Value) -> Result<Pace, Refusal> {
        if self.state.verdict.is_some() || !self.scene().exists(ship) {
            return Err(Refusal::new("The battle is over, or has no such ship."));
        }
        let attempt = match (!order.is_null()).then(|| Order::<R::Order>::from_json(order)).transpose()? {
            None => None,
            Some(Order::Try(attempt)) if attempt.hero == station => Some(attempt),
            Some(_) => return Err(Refusal::new(format!("That is not among a {station}'s choices."))),
        };
        attempt.map_or(Ok(()), |attempt| check(self.scene(), ship, attempt))?;
        let was_paused = self.is_paused();
        self.append(Change::Filed(Filing { ship, station, attempt }));
        Ok(if self.resolve_plan() && !was_paused { Pace::Rounds(0) } else { Pace::Hold })
    }

    /// A player files for their own station, and a captain for any that nobody holds.
    pub(super) fn file_from(
        &mut self,
        seat: &Seat,
        (ship, station): (ShipId, Station),
        order: &Value,
    ) -> Result<Pace, Refusal> {
        let aboard = self.ship_of(seat)?;
        let mask = self.mask_aboard(aboard);
        if mask.true_ship(ship) != aboard || !self.answers_for((aboard, seat.station), station) {
            return Err(Refusal::new("That choice is not yours to make."));
        }
        self.file(aboard, station, &mask.true_order(order))
    }

    fn answers_for(&self, (ship, seat): (ShipId, Station), station: Station) -> bool {
        let is_held = || self.seated().any(|(on, other)| (on, other.station) == (ship, station));
        seat == station || seat == Station::Captain && !is_held()
    }

    /// Takes the step of the next plan that is due. False if there is none.
    pub fn resolve_plan(&mut self) -> bool {
        let Some(ship) = self.state.decisions.last().map(|open| open.ship) else { return false };
        let is_due = |&hero: &Station| !self.awaits_a_roll() && due(self.scene(), ship, hero).is_some();
        let next = stations::ORDER.into_iter().filter(is_due).find_map(|hero| self.timeline.plan(ship, hero));
        next.is_some_and(|attempt| self.attempt(Cause::Plan { ship, attempt }).is_ok())
    }

    /// A plan is checked again as its turn comes.
    pub(super) fn action_for_plan(&self, ship: ShipId, attempt: Attempt) -> Action<R> {
        match (due(self.scene(), ship, attempt.hero), check(self.scene(), ship, attempt)) {
            (Some(decision), Ok(())) => Action::Order(decision, Order::Try(attempt)),
            (_, checked) => Action::Lapse(ship, attempt, checked.err().unwrap_or_default()),
        }
    }

    /// Those that a viewer, or the player at `place`, may choose for.
    pub(super) fn stations_for(&self, viewer: Viewer, place: Option<(ShipId, Station)>) -> Vec<StationView> {
        let scene = self.scene();
        let is_theirs = |ship, station| match place {
            Some(place) => place.0 == ship && self.answers_for(place, station),
            None => present::is_own(scene, viewer, ship),
        };
        let rolling = self.timeline.pending().and_then(|pending| pending.cause.planner());
        let seen = viewer.sides().next().map_or(scene, |side| scene.seen_by(side));
        let ships = scene.ids().filter(|&ship| scene.in_fight(ship) && self.state.verdict.is_none());
        let heroes = ships.flat_map(|ship| scene.vessel(ship).heroes.iter().map(move |hero| (ship, hero)));
        let mut views: Vec<StationView> = heroes
            .filter(|&(ship, hero)| is_theirs(ship, hero.station))
            .map(|(ship, hero)| view(seen, ship, hero, self.timeline.plan(ship, hero.station)))
            .map(|view| StationView { due: view.due && rolling != Some((view.ship, view.station)), ..view })
            .collect();
        views.sort_by_key(|view| (view.ship, view.station as u8));
        views
    }
}

/// The hero is free to choose again.
pub(super) fn lapse<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    attempt: Attempt,
    why: &Refusal,
) {
    play.tell(rule::STATIONS, |scene: Scene<R>| {
        let (hero, purpose) = (attempt.hero, attempt.ploy.wording(scene).label);
        let text = format!("{}'s {hero} drops the plan “{purpose}”. {}", scene.name(ship), why.reason);
        Told::plain(ship, text).privately()
    });
}
