//! `common.decided`: when a battle is over.

use super::{boarding, goals, melee, rule};
use crate::battle::{Ask, Event, Play, Rules, Scene, SideId, Stage, Status, Table, Verdict, sequence};

/// Follows every step: ends what can no longer go on, and the battle if that is decided.
#[inline(always)]
pub fn take_stock<R: Rules, T: Table<R>>(play: &mut Play<R, T>) {
    if play.is_stirred() {
        look_for_an_end(play);
    }
    while let Some(&decision) = play.state().decisions.last() {
        let stands = match decision.ask {
            Ask::Melee => melee::question(play.scene()).is_some(),
            Ask::Guns | Ask::HeldFire => play.scene().in_fight(decision.ship),
            _ => sequence::takes_turns(play.scene(), decision.ship),
        };
        if stands {
            break;
        }
        sequence::close(play, decision);
    }
}

fn look_for_an_end<R: Rules, T: Table<R>>(play: &mut Play<R, T>) {
    if is_boarding(play.scene()) {
        boarding::end_the_unopposed(play);
    }
    if play.state().verdict.is_none()
        && !play.state().playing_on
        && let Some(verdict) = due(play.scene())
    {
        play.emit(Event::Decided(verdict), rule::DECIDED);
    }
}

/// The verdict that the battle's state calls for, if any.
#[inline]
pub fn due<R: Rules>(scene: Scene<R>) -> Option<Verdict> {
    let state = scene.state;
    if !scene.setup.goals.is_empty()
        && let Some(verdict) = goals::verdict(scene)
    {
        return Some(verdict);
    }
    let out_of_time = (rounds_ended(scene) >= scene.setup.round_limit).then_some(Verdict::RoundLimit);
    let contends = |&ship: &_| goals::stands(scene, ship) && !scene.vessel(ship).role.neutral;
    let fighting = scene.ids().filter(contends).map(|ship| scene.side(ship));
    match sole(fighting) {
        Sides::Several => out_of_time,
        _ if is_boarding(scene) => out_of_time,
        Sides::One(side) => Some(Verdict::Won(side)),
        // A crew that left its sinking ship and took the enemy's has won.
        Sides::None => match sole(
            state.ships.iter().filter(|ship| ship.status == Status::Captured).filter_map(|ship| ship.captor),
        ) {
            Sides::One(side) => Some(Verdict::Won(side)),
            _ => Some(Verdict::NoSideLeft),
        },
    }
}

#[inline]
pub fn rounds_ended<R: Rules>(scene: Scene<R>) -> u32 {
    scene.state.round.saturating_sub(u32::from(scene.state.stage != Stage::RoundStart))
}

#[inline]
fn is_boarding<R: Rules>(scene: Scene<R>) -> bool {
    scene.state.ships.iter().any(|ship| ship.party.is_some())
}

enum Sides {
    None,
    One(SideId),
    Several,
}

#[inline]
fn sole(mut sides: impl Iterator<Item = SideId>) -> Sides {
    match sides.next() {
        None => Sides::None,
        Some(first) if sides.all(|side| side == first) => Sides::One(first),
        Some(_) => Sides::Several,
    }
}
