//! `common.grapple`: making fast to another ship, and getting free.

use super::stations::{Boon, effects};
use super::{boarding, contact, monsters, rule, seamanship, sighting};
use crate::battle::{Check, Event, Play, Refusal, Rules, Scene, ShipId, Table};
use crate::sea::Pose;
use crate::words;

pub const GRAPNEL_RANGE: f64 = 30.0;

/// One captain's half of a contest over grapnels.
pub fn tussle<R: Rules>(scene: Scene<R>, ship: ShipId, why: &'static str, other: ShipId) -> Check<'static> {
    effects::using(scene, seamanship::contest(scene, ship, why, other), Boon::Grapnels)
}

/// The half of the captain who wants the two made fast.
fn with_grapnels<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    why: &'static str,
    other: ShipId,
) -> Check<'static> {
    let (bonus, gear) = R::grappling_gear(scene.design(ship));
    tussle(scene, ship, why, other).plus(bonus, gear)
}

fn is_willing<R: Rules>(scene: Scene<R>, ship: ShipId, other: ShipId) -> bool {
    !scene.are_enemies(ship, other) || !scene.in_fight(other)
}

fn check_untried<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    scene.require(!scene.ship(ship).turn.grapnels, rule::GRAPPLE, || {
        "She has tried the grapnels already this turn.".to_owned()
    })?;
    boarding::check_unboarded(scene, ship)
}

pub fn check_grapple<R: Rules>(scene: Scene<R>, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, target)?;
    monsters::check_is_a_ship(scene, target)?;
    let range = scene.feet(ship, target);
    scene.require(range <= GRAPNEL_RANGE, rule::GRAPPLE, || {
        format!(
            "{} is {} off. Close to {GRAPNEL_RANGE} ft to grapple.",
            scene.name(target),
            words::feet(range)
        )
    })?;
    scene.require(!scene.ship(ship).grappled.contains(target), rule::GRAPPLE, || {
        format!("{} is grappled already.", scene.name(target))
    })?;
    check_untried(scene, ship)
}

pub fn grapple<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    target: ShipId,
) -> Result<(), T::Pause> {
    let scene = play.scene();
    let succeeded = is_willing(scene, ship, target)
        || play.opposed(
            &with_grapnels(scene, ship, "to grapple", target),
            &tussle(scene, target, "to keep clear of", ship),
        )?;
    play.emit(Event::GrapnelsTried { ship, other: target, succeeded }, rule::GRAPPLE);
    if succeeded {
        make_fast(play, ship, target);
    }
    Ok(())
}

/// Draws the two alongside, moving whichever is free to move, and stops both.
pub fn make_fast<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, other: ShipId) {
    let scene = play.scene();
    let berth = [(ship, other), (other, ship)].into_iter().find_map(|(mover, fixed)| {
        let pose = alongside(scene, mover, fixed);
        let state = scene.ship(mover);
        let free = state.grappled.is_empty()
            && !state.aground
            && (!state.anchored || scene.vessel(mover).is_beast());
        let clear = state.altitude > 0 || contact::has_room_at(scene, mover, pose);
        (free && clear).then_some((mover, pose))
    });
    if let Some((mover, pose)) = berth {
        play.emit(Event::Moved { ship: mover, pose }, rule::GRAPPLE);
    }
    play.emit(Event::GrappleChanged { ship, other, held: true }, rule::GRAPPLE);
    for ship in [ship, other] {
        play.emit(Event::RunChanged { ship, run: 0 }, rule::GRAPPLE);
        R::lose_way(play, ship);
    }
}

/// The nearest place for `mover` that is parallel to `fixed` and touching her.
fn alongside<R: Rules>(scene: Scene<R>, mover: ShipId, fixed: ShipId) -> Pose {
    let (from, to) = (scene.ship(mover).pose, scene.ship(fixed).pose);
    if !scene.setup.ground.is_map() {
        return Pose::new(to.center(), from.heading);
    }
    let (own, others) = (scene.vessel(mover).size, scene.vessel(fixed).size);
    let offset = scene.hull(fixed).on_deck(from.center());
    let abeam = (f64::from(own.beam + others.beam) / 2.0).copysign(offset.x);
    let slack = f64::from(own.length.max(others.length)) / 4.0;
    let ahead = to.heading.direction();
    let center = to.center() + ahead.to_starboard() * abeam + ahead * offset.y.clamp(-slack, slack);
    let same_way = from.heading.turn_to(to.heading).abs() <= 90.0;
    Pose::new(center, if same_way { to.heading } else { to.heading.reversed() })
}

pub fn check_break_free<R: Rules>(scene: Scene<R>, ship: ShipId, from: ShipId) -> Result<(), Refusal> {
    let state = scene.ship(ship);
    scene.require(scene.exists(from) && state.grappled.contains(from), rule::GRAPPLE, || {
        format!("{} is not grappled to that ship.", scene.name(ship))
    })?;
    boarding::check_none_aboard(scene, ship, from)?;
    check_untried(scene, ship)
}

pub fn break_free<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    from: ShipId,
) -> Result<(), T::Pause> {
    let scene = play.scene();
    let succeeded = is_willing(scene, ship, from)
        || play.opposed(
            &tussle(scene, ship, "to break free of", from),
            &with_grapnels(scene, from, "to hold", ship),
        )?;
    play.emit(Event::GrapnelsTried { ship, other: from, succeeded }, rule::GRAPPLE);
    if succeeded {
        play.emit(Event::GrappleChanged { ship, other: from, held: false }, rule::GRAPPLE);
    }
    Ok(())
}

pub fn cast_off_all<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    for other in play.ship(ship).grappled.iter() {
        play.emit(Event::GrappleChanged { ship, other, held: false }, rule::GRAPPLE);
    }
}
