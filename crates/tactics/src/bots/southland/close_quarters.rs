//! Rams, grapples, boarders and oars.

use weathergage_engine::battle;
use weathergage_engine::rules::southland::{CLOSE, GRAPPLES_NEEDED, Order};

use super::{Duel, Outlook, Plan};

/// So many to one, she can spare those who would miss their swing.
const ODDS_TO_SWING: f64 = 3.0;
/// The SHP that a ram with a bare bow usually costs the rammer.
const RECOIL: u16 = 1;

pub fn fight(outlook: Outlook, duel: &Duel) -> Option<Plan> {
    if duel.range > CLOSE {
        return None;
    }
    let (ship, target) = (outlook.ship(), duel.enemy.id);
    if ship.grappled.contains(target) && duel.boarding {
        return board(outlook, duel);
    }
    let mut unwanted = ship.grappled.iter().filter(|_| !duel.boarding);
    let cut = |from| {
        Plan::own(outlook, Order::Cut { from, hands: None }, "We do better with sea room.")
            .or_else(|| Plan::checked(outlook, battle::Order::BreakFree { from }, "It has hold of us."))
    };
    unwanted.find_map(cut).or_else(|| ram(outlook, duel)).or_else(|| {
        let hook = Order::Hook { target, hands: None };
        duel.boarding.then(|| Plan::own(outlook, hook, "She can be taken by boarding.")).flatten()
    })
}

fn ram(outlook: Outlook, duel: &Duel) -> Option<Plan> {
    let (ship, order) = (outlook.ship(), Order::Ram { target: duel.enemy.id });
    let is_much_stouter =
        || f64::from(ship.own.shp.saturating_sub(RECOIL)) >= 2.0 * outlook.apparent_shp(&duel.enemy);
    let has_no_other_way =
        ship.own.shp > RECOIL && duel.ours[0] == 0.0 && (!duel.boarding || ship.hands() <= GRAPPLES_NEEDED);
    match outlook.vessel().design.ram {
        _ if duel.enemy.boarded => None,
        true => Plan::own(outlook, order, "This is what the ram is for."),
        false if has_no_other_way || is_much_stouter() => Plan::own(outlook, order, "Our bow can bear it."),
        false => None,
    }
}

fn board(outlook: Outlook, duel: &Duel) -> Option<Plan> {
    let (ship, target) = (outlook.ship(), duel.enemy.id);
    // One hand keeps the ship.
    let hands = outlook.most_boarders().min(ship.hands().saturating_sub(1));
    if ship.party.is_none() && duel.odds >= ODDS_TO_SWING {
        let swing = Order::Swing { target, hands: hands.min(outlook.apparent_hands(&duel.enemy) * 3) };
        return Plan::own(outlook, swing, "We have hands to spare for the first blow.");
    }
    let is_spoiling_the_swing = ship.party.is_some_and(|party| party.swung && party.strikes_first.is_none());
    let order = battle::Order::Board { target, hands };
    Plan::checked(outlook, order, "We have the numbers to carry her deck.").filter(|_| !is_spoiling_the_swing)
}

/// With sails to move her, she ships her oars before an enemy can snap them.
pub fn mind_the_oars(outlook: Outlook, duel: &Duel) -> Option<Plan> {
    let (design, own) = (&outlook.vessel().design, &outlook.ship().own);
    let shipped = design.masts > 0 && duel.range <= 1;
    if !design.oars || shipped == own.oars_shipped {
        return None;
    }
    let reason = if shipped { "She is near enough to snap our oars." } else { "We need the oars." };
    Plan::own(outlook, Order::Oars { shipped }, reason)
}
