//! `common.turn`: the sequence of play. A rule set sets the order of turns and fills in each step.

use super::{
    Ask, Decision, DecisionId, Event, Play, Rule, Rules, Scene, ShipId, Slot, Stage, Standing, Status, Table,
};
use crate::common::{
    colors, goals, hands, harm, melee, monsters, reinforcements, rule, standing, stations, terrain, verdict,
};

/// Takes the next step that needs nobody's decision.
#[inline]
pub fn advance<R: Rules, T: Table<R>>(play: &mut Play<R, T>) -> Result<(), T::Pause> {
    let state = play.state();
    match (state.stage, state.queue.get(usize::from(state.turns_begun))) {
        (Stage::Opening, _) => {
            R::open(play)?;
            play.emit(Event::BattleOpened, rule::INITIATIVE);
        }
        (Stage::RoundStart, _) => {
            play.emit(Event::RoundBegan { round: state.round + 1 }, rule::TURN);
            R::start_round(play)?;
        }
        (Stage::Turns, Some(&slot)) => begin_turn(play, slot)?,
        (Stage::Turns, None) => end_round(play)?,
    }
    verdict::take_stock(play);
    Ok(())
}

/// Whether anyone aboard has something to decide: a sinking ship's crew still has.
#[inline]
pub fn takes_turns<R: Rules>(scene: Scene<R>, ship: ShipId) -> bool {
    let state = scene.ship(ship);
    scene.in_fight(ship) || state.status == Status::Sinking && state.hands() > 0 && !state.surrendered
}

#[inline]
fn begin_turn<R: Rules, T: Table<R>>(play: &mut Play<R, T>, slot: Slot) -> Result<(), T::Pause> {
    play.emit(Event::TurnCame, rule::TURN);
    if play.ship(slot.ship).stations.are_astir() {
        stations::wear_off(play, slot.ship);
    }
    if !takes_turns(play.scene(), slot.ship) || R::sits_out(play.scene(), slot) {
        return Ok(());
    }
    if play.vessel(slot.ship).is_monster() {
        monsters::begin_turn(play, slot);
        return Ok(());
    }
    if !is_second_part(play.scene(), slot) {
        play.emit(Event::TurnBegan { ship: slot.ship }, rule::TURN);
        if play.ship(slot.ship).aground {
            terrain::try_to_refloat(play, slot.ship)?;
        }
    }
    if slot.ask == Ask::Guns && !play.scene().in_fight(slot.ship) {
        return Ok(());
    }
    R::begin_turn(play, slot)?;
    let decision = ask(play, slot);
    match play.ship(slot.ship).standing {
        Some(orders) => standing::resume(play, decision, orders),
        None => Ok(()),
    }
}

/// The two parts of a turn share one round's hands.
#[inline]
fn is_second_part<R: Rules>(scene: Scene<R>, slot: Slot) -> bool {
    let earlier = || &scene.state.queue[..usize::from(scene.state.turns_begun) - 1];
    matches!(slot.ask, Ask::Helm | Ask::Guns) && earlier().iter().any(|other| other.ship == slot.ship)
}

/// Opens a decision. It is answered before any that were open already.
#[inline]
pub fn ask<R: Rules, T: Table<R>>(play: &mut Play<R, T>, Slot { ship, station, ask }: Slot) -> Decision {
    let decision = Decision { id: DecisionId(play.state().decisions_opened), ship, station, ask };
    play.emit(Event::DecisionOpened(decision), Rule::NONE);
    decision
}

#[inline]
pub fn close<R: Rules, T: Table<R>>(play: &mut Play<R, T>, decision: Decision) {
    play.emit(Event::DecisionClosed(decision.id), Rule::NONE);
}

#[inline]
pub fn end_turn<R: Rules, T: Table<R>>(play: &mut Play<R, T>, decision: Decision) -> Result<(), T::Pause> {
    let ship = decision.ship;
    close(play, decision);
    if decision.ask != Ask::Monster && play.scene().in_fight(ship) {
        R::end_turn(play, decision)?;
    }
    match decision.ask {
        Ask::HeldFire => return return_to_the_turn(play),
        Ask::Guns | Ask::Declare => {}
        _ => {
            if !play.setup.goals.is_empty() {
                goals::make_port(play, ship);
            }
            if play.scene().in_fight(ship) {
                colors::run_for_it(play, ship)?;
            }
            harm::wear_off(play, ship);
        }
    }
    play.emit(Event::TurnEnded { ship }, rule::TURN);
    Ok(())
}

/// After held fire, a turn that was under standing orders goes on under them.
#[cold]
fn return_to_the_turn<R: Rules, T: Table<R>>(play: &mut Play<R, T>) -> Result<(), T::Pause> {
    verdict::take_stock(play);
    let turn = play.state().decisions.last().filter(|decision| decision.ask != Ask::HeldFire);
    match turn.and_then(|&turn| Some((turn, play.ship(turn.ship).standing?))) {
        // This round has been counted against them already.
        Some((turn, orders)) if play.state().verdict.is_none() => {
            standing::resume(play, turn, Standing { rounds: orders.rounds + 1, ..orders })
        }
        _ => Ok(()),
    }
}

fn end_round<R: Rules, T: Table<R>>(play: &mut Play<R, T>) -> Result<(), T::Pause> {
    if let Some(slot) = melee::question(play.scene()) {
        ask(play, slot);
        return Ok(());
    }
    melee::fight_all(play)?;
    R::end_round(play)?;
    for ship in play.ids() {
        if play.ship(ship).status == Status::Sinking && play.ship(ship).under_at <= play.state().round {
            hands::lose_the_hull(play, ship, Status::Sunk, rule::OUT_OF_FIGHT);
        } else if play.ship(ship).expected {
            reinforcements::come_up(play, ship);
        }
    }
    play.emit(Event::RoundEnded, rule::TURN);
    Ok(())
}
