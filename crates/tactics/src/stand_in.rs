//! The captain bot, at the stations of a players' ship that nobody holds.

use weathergage_engine::Battle;
use weathergage_engine::battle::{Ask, Commander, Decision, Order, Outlook};
use weathergage_engine::common::stations::{self, Attempt, Ploy};
use weathergage_engine::referee::Rehearsal;

use crate::bots::{self, Plan, Tactics};

/// More orders than any turn of the bot's has.
const LONGEST_TURN: usize = 32;

/// Its next order, or the one that closes the decision once no player is awaited.
///
/// It goes through the turn that it would play alone. It waits wherever the next order is a player's,
/// and supposes that one who is done has given it, so as to reach the orders that follow.
pub fn next_order<R: Tactics>(battle: &Battle<R>) -> Option<(Decision, Plan<R>)> {
    let duties = battle.duties().filter(|_| !battle.awaits_a_roll())?;
    let decision = duties.decision;
    let empty = stations::ORDER.into_iter().filter(|&station| !duties.is_held(station));
    if let Some(plan) = bots::heroes(Outlook::new(battle.scene(), decision), empty) {
        return Some((decision, plan));
    }
    let (mut rehearsal, mut rng) = (Rehearsal::new(battle.scene(), decision), battle.bots_generator());
    for _ in 0..LONGEST_TURN {
        let Some(scene) = rehearsal.scene().filter(|_| !duties.is_belayed()) else { break };
        let plan = bots::decide(Commander::Captain, scene, decision, &mut rng);
        // It does not surrender the players' ship for them.
        if matches!(plan.order, Order::End | Order::Strike) {
            break;
        }
        // A player's own choice holds nothing up.
        if let Order::Try(Attempt { hero, .. }) = plan.order {
            rehearsal.carry_out(&Order::Try(Attempt::new(hero, Ploy::StandBy)));
            continue;
        }
        let station = duties.station_of(&plan.order.to_json());
        if duties.answering_for(station).is_some_and(|player| duties.awaits(player)) {
            return None;
        }
        if !duties.is_held(station) && battle.scene().terse().check(decision, &plan.order).is_ok() {
            return Some((decision, plan));
        }
        rehearsal.carry_out(&plan.order);
    }
    let order = if decision.ask == Ask::Melee { Order::Fight } else { Order::End };
    (!duties.awaits_anyone()).then_some((decision, Plan { order, reason: "" }))
}
