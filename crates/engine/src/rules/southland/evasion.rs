//! `southland.evasion`: the one chance to get away, at sighting.

use super::design::VERY_LONG;
use super::movement::{self, range, speed};
use super::{Evasion, Event, Play, Scene, Table, rule};
use crate::battle::{self, Refusal, Rule, ShipId, Status};
use crate::common::seamanship;
use crate::story::Told;

#[inline]
fn is_only_in_sight(scene: Scene, ship: ShipId) -> bool {
    scene.enemies(ship).all(|enemy| range(scene, ship, enemy) > VERY_LONG)
}

/// She keeps her chance until her first turn, even if an enemy moves before her.
#[inline]
pub fn sight<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if is_only_in_sight(play.scene(), ship)
        && speed(play.scene(), ship) > 0.0
        && !play.vessel(ship).is_monster()
    {
        play.emit_own(Event::EvasionChanged { ship, evasion: Evasion::JustSighted }, Rule::NONE);
    }
}

#[inline]
pub fn end_turn<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if play.own(ship).evasion == Evasion::JustSighted {
        play.emit_own(Event::EvasionChanged { ship, evasion: Evasion::Untried }, Rule::NONE);
    }
}

pub fn check(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    let may_try = match scene.own(ship).evasion {
        Evasion::JustSighted => true,
        Evasion::Untried => is_only_in_sight(scene, ship),
        Evasion::Overhauled(_) | Evasion::Failed => false,
    };
    scene.require(may_try, rule::EVASION, || {
        "It is too late to get away: a ship has one try, while every enemy is beyond Very Long.".to_owned()
    })?;
    scene.require(!scene.ship(ship).turn.fired, rule::EVASION, || {
        "She has opened fire, and there is no getting away now.".to_owned()
    })?;
    movement::check_unmoved(scene, ship)?;
    movement::check_under_way(scene, ship)?;
    movement::check_maneuvers(scene, ship)
}

/// The fastest enemy that can give chase, and the nearest of equals.
pub fn pursuer(scene: Scene, ship: ShipId) -> Option<ShipId> {
    let under_way = scene.enemies_in_sight(ship).filter(|&enemy| speed(scene, enemy) > 0.0);
    under_way.max_by(|&a, &b| {
        speed(scene, a).total_cmp(&speed(scene, b)).then(range(scene, ship, b).cmp(&range(scene, ship, a)))
    })
}

pub fn checks_needed(scene: Scene, ship: ShipId, pursuer: ShipId) -> u8 {
    if speed(scene, ship) > speed(scene, pursuer) { 1 } else { 2 }
}

pub fn evade<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    play.emit(battle::Event::HelmUsed { ship, spent: true }, rule::EVASION);
    if let Some(pursuer) = pursuer(play.scene(), ship) {
        for _ in 0..checks_needed(play.scene(), ship, pursuer) {
            if !seamanship::outsails(play, (ship, "to evade"), (pursuer, "to run down"))? {
                let evasion = Evasion::Overhauled(pursuer);
                play.emit_own(Event::EvasionChanged { ship, evasion }, rule::EVASION);
                return Ok(());
            }
        }
    }
    play.emit(battle::Event::StatusChanged { ship, status: Status::Escaped }, rule::EVASION);
    Ok(())
}

/// The round after a failure, the pursuer is at Very Long, or as near as she comes without passing an enemy.
#[inline]
pub fn start_round<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let Evasion::Overhauled(pursuer) = play.own(ship).evasion else { return };
    let scene = play.scene();
    let heading = movement::toward(scene, pursuer, ship);
    let in_her_way =
        scene.enemies(pursuer).filter(|&enemy| movement::toward(scene, pursuer, enemy) == heading);
    let gap = range(scene, ship, pursuer).saturating_sub(VERY_LONG);
    let levels = in_her_way.map(|enemy| range(scene, pursuer, enemy)).fold(gap, Ord::min);
    if levels > 0 && speed(scene, pursuer) > 0.0 {
        movement::bring_up(play, pursuer, heading, levels, rule::EVASION);
        play.tell(rule::EVASION, |scene| {
            Told::plain(pursuer, format!("{} comes up with {}.", scene.name(pursuer), scene.name(ship)))
        });
    }
    play.emit_own(Event::EvasionChanged { ship, evasion: Evasion::Failed }, Rule::NONE);
}
