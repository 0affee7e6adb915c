//! One order, then captains to the end.

use weathergage_dice::Rng;
use weathergage_engine::battle::{Decision, MOST_SHIPS, Order, Scene, ShipId, SideId, Verdict};
use weathergage_engine::common::sighting;

use crate::bots::Tactics;
use crate::odds::Simulation;

/// How much of an outcome's merit is the winning. The rest is the margin, which luck blurs far less.
const WEIGHT_OF_WINNING: f64 = 0.3;

pub struct Rollouts<'a, R: Tactics> {
    simulation: Simulation<'a, R>,
    start: Scene<'a, R>,
    side: SideId,
    seed: u64,
}

/// Both run from 0 to 1.
pub struct Outcome {
    pub win: f64,
    pub merit: f64,
}

impl<'a, R: Tactics> Rollouts<'a, R> {
    pub fn new(start: Scene<'a, R>, decision: Decision, seed: u64) -> Self {
        Self { simulation: Simulation::new(start), start, side: start.side(decision.ship), seed }
    }

    /// A ship's first order that rolls dice gets the same dice in every rollout with this index, and so
    /// on. Orders can then be compared on far fewer rollouts.
    pub fn play(&mut self, first: &Order<R::Order>, index: u64) -> Outcome {
        let seed = Rng::for_stream(self.seed, index).next_u64();
        let (mut first, mut rolls) = (Some(first.clone()), [0u64; MOST_SHIPS]);
        let mut dealt: Option<(usize, Rng)> = None;
        let start = self.start;
        // Ships that her side knows nothing of are not counted, or they would change the luck.
        let place_of = |ship: ShipId| {
            start
                .ids()
                .take(ship.index())
                .filter(|&other| sighting::has_come(start, other) || start.ship(other).expected)
                .count()
        };
        let mut command = |_: Scene<R>, decision: Decision, dice: &mut Rng| {
            if let Some((ship, unused)) = &dealt {
                rolls[*ship] += u64::from(unused != dice);
            }
            let ship = place_of(decision.ship);
            *dice = Rng::for_stream(seed, rolls[ship] * MOST_SHIPS as u64 + ship as u64);
            dealt = Some((ship, dice.clone()));
            first.take()
        };
        self.simulation.play_under(seed, index, Some(&mut command));
        self.judge(self.simulation.scene())
    }

    fn judge(&self, end: Scene<R>) -> Outcome {
        let (ours, theirs) = (self.strength(end, true), self.strength(end, false));
        let win = match end.state.verdict {
            Some(Verdict::RoundLimit) => ours * ours / (ours * ours + theirs * theirs).max(f64::EPSILON),
            verdict => f64::from(verdict == Some(Verdict::Won(self.side))),
        };
        let margin = (1.0 + ours - theirs) / 2.0;
        Outcome { win, merit: WEIGHT_OF_WINNING * win + (1.0 - WEIGHT_OF_WINNING) * margin }
    }

    /// The share that is left of the hulls and hands with which a side, or all the others, began.
    fn strength(&self, end: Scene<R>, ours: bool) -> f64 {
        let (mut left, mut whole) = (0.0, f64::EPSILON);
        for ship in end.ids().filter(|&ship| (end.side(ship) == self.side) == ours) {
            let (vessel, weight) = (end.vessel(ship), f64::from(end.vessel(ship).size.length));
            whole += if self.start.in_fight(ship) { weight } else { 0.0 };
            if self.start.in_fight(ship) && end.in_fight(ship) {
                let manned =
                    (f64::from(end.ship(ship).hands()) / f64::from(vessel.crew.hands.max(1))).min(1.0);
                left += weight * (1.0 - R::hull_lost(end, ship)) * manned;
            }
        }
        left / whole
    }
}
