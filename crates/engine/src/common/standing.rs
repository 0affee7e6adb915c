//! `common.fast-forward`: standing orders carry on until something needs a decision.

use serde::{Deserialize, Serialize};

use super::{grapple, rule, stations};
use crate::battle::{Ask, Decision, Event, Play, Refusal, Rules, Scene, ShipId, Standing, Table, sequence};

pub const MOST_ROUNDS: u16 = 100;

/// Why a captain is called back to the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Alarm {
    RunOut,
    Hit,
    Sinking,
    Grappled,
    EnemyClose,
    Afire,
    Leaking,
    ShotReady,
    HullAhead,
}

pub fn check<R: Rules>(scene: Scene<R>, orders: Standing) -> Result<(), Refusal> {
    scene.require((1..=MOST_ROUNDS).contains(&orders.rounds), rule::FAST_FORWARD, || {
        format!("Standing orders run for 1 to {MOST_ROUNDS} rounds.")
    })
}

/// At the start of her turn: carries on, or leaves the decision open for her captain.
pub fn resume<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    decision: Decision,
    orders: Standing,
) -> Result<(), T::Pause> {
    match alarm(play.scene(), decision.ship, orders) {
        Some(alarm) => play.emit(Event::CaptainCalled { ship: decision.ship, alarm }, rule::FAST_FORWARD),
        None => carry_out(play, decision, orders)?,
    }
    Ok(())
}

fn alarm<R: Rules>(scene: Scene<R>, ship: ShipId, orders: Standing) -> Option<Alarm> {
    let state = scene.ship(ship);
    let enemy_close =
        scene.enemies_in_sight(ship).any(|enemy| scene.feet(ship, enemy) <= grapple::GRAPNEL_RANGE);
    [
        (state.status.is_wrecked(), Alarm::Sinking),
        (!state.grappled.is_empty() || state.defense.is_some(), Alarm::Grappled),
        (state.stung && !orders.through_hits, Alarm::Hit),
        (enemy_close && !orders.through_hits, Alarm::EnemyClose),
        (orders.rounds == 0, Alarm::RunOut),
    ]
    .into_iter()
    .find_map(|(raised, alarm)| raised.then_some(alarm))
    .or_else(|| R::alarm(scene, ship, orders))
}

/// Plays the rest of her turn by the orders, and leaves them standing for the next.
pub fn carry_out<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    decision: Decision,
    orders: Standing,
) -> Result<(), T::Pause> {
    let rounds = orders.rounds - u16::from(!matches!(decision.ask, Ask::Declare | Ask::Guns));
    let standing = Some(Standing { rounds, ..orders });
    play.emit(Event::StandingChanged { ship: decision.ship, standing }, rule::FAST_FORWARD);
    stations::carry_on(play, decision)?;
    while play.state().verdict.is_none() && play.state().decisions.last() == Some(&decision) {
        let scene = play.scene().terse();
        match R::routine(scene, decision, orders).filter(|order| scene.check(decision, order).is_ok()) {
            Some(order) => play.execute(decision, &order)?,
            None => sequence::end_turn(play, decision)?,
        }
    }
    Ok(())
}
