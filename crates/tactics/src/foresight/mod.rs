//! Weighs the orders open to a ship by playing the battle forward from each, as her side supposes it
//! to be. The `admiral` and a player's advice both come from here.

mod candidates;
mod rollouts;

use weathergage_engine::battle::{Commander, Decision, Order, Position, Scene};

use crate::Stop;
use crate::bots::Tactics;
use crate::odds::Estimate;
use rollouts::Rollouts;

/// An unoptimized build plays some thirty times slower, so it plays that much less.
pub const fn affordable(battles: u32) -> u32 {
    if cfg!(debug_assertions) { battles / 30 } else { battles }
}

/// How hard to think.
#[derive(Clone, Copy)]
pub struct Depth {
    /// Over all the orders together, in a duel. A fleet's rollouts cost more, so it gets fewer.
    pub rollouts: u32,
    /// A rollout that is still undecided after this many rounds is judged as it stands.
    pub rounds: u32,
    /// How many orders, beside the usual one, are played to the last.
    pub finalists: usize,
}

/// An order, and what came of it in each rollout. Every order meets the same dice.
pub struct Prospect<R: Tactics> {
    pub order: Order<R::Order>,
    merits: Vec<f64>,
    wins: f64,
}

impl<R: Tactics> Prospect<R> {
    fn new(order: Order<R::Order>) -> Self {
        Self { order, merits: Vec::new(), wins: 0.0 }
    }

    pub fn rollouts(&self) -> usize {
        self.merits.len()
    }

    /// Her side's chance of winning.
    pub fn chance(&self) -> f64 {
        self.wins / self.rollouts().max(1) as f64
    }

    pub fn odds(&self) -> Estimate {
        Estimate::of(self.wins, self.rollouts() as u64)
    }

    fn merit(&self) -> f64 {
        self.merits.iter().sum::<f64>() / self.rollouts().max(1) as f64
    }

    /// Whether it does better than `other` by more than the luck of the rollouts would explain.
    pub fn outdoes(&self, other: &Self) -> bool {
        let gains = || self.merits.iter().zip(&other.merits).map(|(ours, theirs)| ours - theirs);
        gains().sum::<f64>() > gains().map(|gain| gain * gain).sum::<f64>().sqrt()
    }
}

pub struct Forecast<R: Tactics> {
    pub usual: Prospect<R>,
    /// The best first.
    pub rivals: Vec<Prospect<R>>,
}

/// Sets the other orders that are wanted against `usual`, the captain's. `None` if there is nothing to
/// weigh: she has no choice, or no enemy in sight.
pub fn weigh<R: Tactics>(
    scene: Scene<R>,
    decision: Decision,
    usual: &Order<R::Order>,
    is_wanted: &dyn Fn(&Order<R::Order>) -> bool,
    depth: Depth,
    seed: u64,
    stop: &Stop,
) -> Option<Forecast<R>> {
    let mut supposed = Position::supposed_by(scene, scene.side(decision.ship));
    supposed.setup.round_limit = scene.setup.round_limit.min(scene.state.round + depth.rounds);
    for ship in &mut supposed.state.ships {
        (ship.commander, ship.standing) = (Commander::Captain, None);
    }
    let supposed = supposed.scene();
    let is_legal = |order: &Order<R::Order>| {
        [scene, supposed].iter().all(|scene| scene.terse().check(decision, order).is_ok())
    };
    if supposed.enemies(decision.ship).next().is_none() || !is_legal(usual) {
        return None;
    }
    let ships = supposed.ids().filter(|&ship| supposed.in_fight(ship)).count().max(2) as u32;
    let depth = Depth { rollouts: depth.rollouts * 2 / (ships * ships.ilog2()), ..depth };
    let others = candidates::orders(supposed, decision, depth, seed).into_iter();
    let rivals: Vec<_> = others
        .filter(|order| order != usual && is_wanted(order) && is_legal(order))
        .map(Prospect::new)
        .collect();
    if rivals.is_empty() {
        return None;
    }
    let mut forecast = Forecast { usual: Prospect::new(usual.clone()), rivals };
    forecast.narrow(&mut Rollouts::new(supposed, decision, seed), depth, stop);
    Some(forecast)
}

impl<R: Tactics> Forecast<R> {
    /// Sequential halving: each heat has an equal share of the rollouts, and drops the worse half.
    fn narrow(&mut self, rollouts: &mut Rollouts<R>, depth: Depth, stop: &Stop) {
        let heats = self.rivals.len().div_ceil(depth.finalists).next_power_of_two().ilog2() + 1;
        for _ in 0..heats {
            let each = (depth.rollouts / heats / (self.rivals.len() as u32 + 1)).max(1);
            for _ in (0..each).take_while(|_| !stop.is_asked()) {
                for prospect in self.rivals.iter_mut().chain([&mut self.usual]) {
                    let outcome = rollouts.play(&prospect.order, prospect.rollouts() as u64);
                    prospect.merits.push(outcome.merit);
                    prospect.wins += outcome.win;
                }
            }
            // An order that changes nothing would only crowd out those that do.
            self.rivals.retain(|rival| rival.rollouts() < 8 || rival.merits != self.usual.merits);
            self.rivals.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
            self.rivals.truncate(self.rivals.len().div_ceil(2).max(depth.finalists));
            if self.rivals.is_empty() {
                return;
            }
        }
    }
}
