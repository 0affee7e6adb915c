//! A battle to look at: the questions that every rule asks of it.

use serde::Serialize;
use ts_rs::TS;

use super::{Rule, Rules, Setup, Ship, ShipId, SideId, State, Status, Vessel};
use crate::common::{monsters, sighting};
use crate::sea::{Arc, Hull};

/// Why an order cannot be given, and what would work.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[error("{reason}")]
pub struct Refusal {
    pub reason: String,
    /// The key of the rule that forbids it.
    pub rule: Option<String>,
}

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), rule: None }
    }
}

#[derive(Clone, Copy)]
pub struct Scene<'a, R: Rules> {
    pub setup: &'a Setup<R>,
    pub state: &'a State<R>,
    /// Refusals carry no words, so that a bot can try orders at no cost.
    terse: bool,
    /// The side that words are being made for, if not for the GM.
    eyes: Option<SideId>,
}

impl<'a, R: Rules> Scene<'a, R> {
    #[inline]
    pub const fn new(setup: &'a Setup<R>, state: &'a State<R>) -> Self {
        Self { setup, state, terse: false, eyes: None }
    }

    #[inline]
    pub const fn terse(self) -> Self {
        Self { terse: true, ..self }
    }

    /// The same battle, in which a ship that this side cannot see has no name.
    pub const fn seen_by(self, side: SideId) -> Self {
        Self { eyes: Some(side), ..self }
    }

    /// Whether words about this scene may tell of her.
    pub fn shows(self, ship: ShipId) -> bool {
        self.eyes.is_none_or(|side| sighting::side_knows(self, side, ship))
    }

    #[inline]
    pub const fn is_terse(self) -> bool {
        self.terse
    }

    #[inline]
    pub fn refusal(self, rule: Rule, reason: impl FnOnce() -> String) -> Refusal {
        if self.terse { Refusal::default() } else { worded(rule, reason) }
    }

    #[inline]
    pub fn require(self, holds: bool, rule: Rule, reason: impl FnOnce() -> String) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self.refusal(rule, reason)) }
    }

    #[inline]
    pub fn ids(self) -> impl Iterator<Item = ShipId> + Clone + use<R> {
        (0..self.state.ships.len() as u8).map(ShipId)
    }

    #[inline]
    pub fn exists(self, ship: ShipId) -> bool {
        ship.index() < self.state.ships.len()
    }

    #[inline]
    pub fn ship(self, ship: ShipId) -> &'a Ship<R> {
        &self.state.ships[ship.index()]
    }

    #[inline]
    pub fn own(self, ship: ShipId) -> &'a R::Ship {
        &self.ship(ship).own
    }

    #[inline]
    pub fn vessel(self, ship: ShipId) -> &'a Vessel<R> {
        &self.setup.vessels[ship.index()]
    }

    #[inline]
    pub fn design(self, ship: ShipId) -> &'a R::Design {
        &self.vessel(ship).design
    }

    pub fn name(self, ship: ShipId) -> &'a str {
        if self.shows(ship) { &self.vessel(ship).name } else { "an unseen ship" }
    }

    #[inline]
    pub fn side(self, ship: ShipId) -> SideId {
        self.vessel(ship).side
    }

    pub fn side_name(self, side: SideId) -> &'a str {
        &self.setup.sides[usize::from(side.0)]
    }

    /// `common.sides`: different sides are enemies.
    #[inline]
    pub fn are_enemies(self, ship: ShipId, other: ShipId) -> bool {
        let (ship, other) = (self.vessel(ship), self.vessel(other));
        (ship.side != other.side) & !(ship.role.neutral | other.role.neutral)
    }

    /// `common.out-of-fight`.
    #[inline]
    pub fn in_fight(self, ship: ShipId) -> bool {
        let state = self.ship(ship);
        match state.status {
            Status::Afloat => true,
            Status::Sinking => {
                self.setup.house.sinking_ships_fight && state.hands() > 0 && !state.surrendered
            }
            _ => false,
        }
    }

    /// Those still in the fight, seen or not.
    #[inline]
    pub fn enemies(self, ship: ShipId) -> impl Iterator<Item = ShipId> + Clone {
        self.ids().filter(move |&other| self.is_a_threat(ship, other))
    }

    /// Those of them that her side can see.
    #[inline]
    pub fn enemies_in_sight(self, ship: ShipId) -> impl Iterator<Item = ShipId> + Clone {
        self.enemies(ship).filter(move |&enemy| sighting::sees(self, ship, enemy))
    }

    /// Of equals, the first.
    #[inline]
    pub fn nearest(self, ship: ShipId, others: impl Iterator<Item = ShipId>) -> Option<ShipId> {
        others.min_by(|&a, &b| self.range(ship, a).total_cmp(&self.range(ship, b)))
    }

    pub fn nearest_first(self, ship: ShipId, others: impl Iterator<Item = ShipId>) -> Vec<ShipId> {
        let mut ships: Vec<ShipId> = others.collect();
        ships.sort_by(|&a, &b| self.range(ship, a).total_cmp(&self.range(ship, b)));
        ships
    }

    /// Whether she has a decision open.
    pub fn is_acting(self, ship: ShipId) -> bool {
        self.state.decisions.iter().any(|decision| decision.ship == ship)
    }

    /// An enemy that is still in the fight.
    #[inline(always)]
    pub fn is_a_threat(self, ship: ShipId, other: ShipId) -> bool {
        other != ship && self.are_enemies(ship, other) && self.in_fight(other)
    }

    /// A ship's speed on her best course away, or a monster's.
    #[inline]
    pub fn best_speed(self, ship: ShipId) -> u16 {
        if self.vessel(ship).is_monster() { monsters::speed(self, ship) } else { R::best_speed(self, ship) }
    }

    /// The range of a ship's longest weapon or a monster's longest attack, in the ground's units.
    pub fn reach(self, ship: ShipId) -> u16 {
        match &self.vessel(ship).role.monster {
            Some(monster) => {
                monster.attacks.iter().map(|attack| attack.reach).max().unwrap_or(0)
                    / self.setup.ground.unit()
            }
            None => R::reach(self, ship),
        }
    }

    /// Hands with no job yet this round. While she is boarded, all are fighting.
    #[inline(always)]
    pub fn spare_hands(self, ship: ShipId) -> u16 {
        let state = self.ship(ship);
        match state.defense {
            Some(_) => 0,
            None => state.hands().saturating_sub(R::working_hands(self, ship) + state.turn.hands),
        }
    }

    #[inline]
    pub fn hull(self, ship: ShipId) -> Hull {
        Hull::new(self.vessel(ship).size, self.ship(ship).pose)
    }

    /// What her gauge has lost, 0 to 1. A wreck's is empty, though a few holes were enough to sink her.
    pub fn peril(self, ship: ShipId) -> f64 {
        if self.ship(ship).status.is_wrecked() { 1.0 } else { R::peril(self, ship) }
    }

    /// In the ground's units: feet, or levels.
    #[inline]
    pub fn range(self, from: ShipId, to: ShipId) -> f64 {
        self.state.chart.get(from.index(), to.index()).range
    }

    /// The range as the shared rules that speak in feet count it, on any ground.
    #[inline]
    pub fn feet(self, from: ShipId, to: ShipId) -> f64 {
        self.range(from, to) * f64::from(self.setup.ground.unit())
    }

    /// Whether `to` is near enough to be seen from `from`, with nothing screening her.
    #[inline]
    pub fn is_in_view(self, from: ShipId, to: ShipId) -> bool {
        self.state.chart.get(from.index(), to.index()).in_view
    }

    /// Whether land or the water hides `to` from `from`.
    #[inline]
    pub fn is_screened(self, from: ShipId, to: ShipId) -> bool {
        self.state.chart.get(from.index(), to.index()).screened
    }

    /// The arc of `from` in which `to` lies.
    #[inline]
    pub fn arc(self, from: ShipId, to: ShipId) -> Arc {
        self.state.chart.get(from.index(), to.index()).arc
    }
}

#[cold]
fn worded(rule: Rule, reason: impl FnOnce() -> String) -> Refusal {
    Refusal { reason: reason(), rule: Some(rule.0.to_owned()) }
}
