//! Follows the captain's rules of thumb, except where playing the battle forward finds a better order.

use weathergage_dice::Rng;
use weathergage_engine::battle::{Commander, Decision, DecisionId, Order, Scene};

use super::Tactics;
use crate::Stop;
use crate::foresight::{self, Depth};

const ROLLOUTS_AT_THE_TABLE: u32 = foresight::affordable(1536);
const ROLLOUTS_IN_ODDS: u32 = foresight::affordable(256);
const ROUNDS_AHEAD: u32 = 20;
/// The rest of a long turn is the captain's, which bounds the time that a turn takes.
const ORDERS_WEIGHED_A_TURN: u8 = 4;

pub struct Admiral {
    rollouts: u32,
    weighed: Option<(DecisionId, u8)>,
}

impl Admiral {
    pub const fn at_the_table() -> Self {
        Self { rollouts: ROLLOUTS_AT_THE_TABLE, weighed: None }
    }

    pub const fn in_odds() -> Self {
        Self { rollouts: ROLLOUTS_IN_ODDS, weighed: None }
    }

    /// Her next order, and why.
    pub fn decide<R: Tactics>(
        &mut self,
        scene: Scene<R>,
        decision: Decision,
        rng: &mut Rng,
        stop: &Stop,
    ) -> (Order<R::Order>, String) {
        let usual = super::decide(Commander::Captain, scene, decision, rng);
        if matches!(usual.order, Order::Try(_)) {
            return (usual.order, usual.reason.to_owned());
        }
        let weighed = self.weighed.filter(|&(id, _)| id == decision.id).map_or(0, |(_, count)| count);
        self.weighed = Some((decision.id, weighed.saturating_add(1)));
        let depth = Depth { rollouts: self.rollouts, rounds: ROUNDS_AHEAD, finalists: 1 };
        let forecast = (weighed < ORDERS_WEIGHED_A_TURN && !stop.is_asked())
            .then(|| foresight::weigh(scene, decision, &usual.order, &|_| true, depth, rng.next_u64(), stop));
        if let Some(forecast) = forecast.flatten()
            && let Some(best) = forecast.rivals.first().filter(|best| best.outdoes(&forecast.usual))
        {
            let [this, other] = [best, &forecast.usual].map(|prospect| (prospect.chance() * 100.0).round());
            let reason = match this > other {
                true => {
                    format!("Played forward, this wins {this}% of the time, and the usual order {other}%.")
                }
                false => "Played forward, this leaves us better off than the usual order.".to_owned(),
            };
            return (best.order.clone(), reason);
        }
        (usual.order, usual.reason.to_owned())
    }
}
