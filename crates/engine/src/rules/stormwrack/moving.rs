//! Moving on the map: momentum, turning distances, turning in place and backing.

use super::propulsion::{self, POINT, STEP};
use super::state::Way;
use super::{Drive, Event, Play, Scene, Table, boats, ramming, rule, story};
use crate::battle::{self, ShipId};
use crate::common::{self, contact};
use crate::sea::{Heading, Leg, Legs};

/// The most that she can cover this round, in all, on a heading.
#[inline]
pub fn most_feet(scene: Scene, ship: ShipId, heading: Heading) -> u16 {
    propulsion::speeds(scene, ship, top_on(scene, ship, heading)).1
}

#[inline]
pub fn top_on(scene: Scene, ship: ShipId, heading: Heading) -> u16 {
    let drive = scene.own(ship).drive;
    propulsion::on_heading(propulsion::top_speed(scene, ship), drive, scene.state.wind, heading)
}

/// Under sail, with her bow to the wind.
#[inline]
pub fn is_in_irons(scene: Scene, ship: ShipId) -> bool {
    let state = scene.ship(ship);
    state.own.drive == Drive::Sail
        && propulsion::points_off_the_wind(scene.state.wind, state.pose.heading) == 0
}

#[inline]
pub fn is_stopped(way: Way) -> bool {
    way.speed == 0 && way.feet == 0
}

/// `stormwrack.turn-in-place`: how many points she could turn without moving.
#[inline]
pub fn points_in_place(scene: Scene, ship: ShipId) -> u8 {
    let own = scene.own(ship);
    match own.drive {
        _ if !is_stopped(own.way) || propulsion::top_speed(scene, ship) == 0 => 0,
        Drive::Sail => is_in_irons(scene, ship).into(),
        Drive::Oars | Drive::Propellers => propulsion::handling(scene, ship).points_in_place,
    }
}

/// `stormwrack.turn`: how many points she could turn where she is, with this much way.
#[inline]
pub fn points_earned(scene: Scene, ship: ShipId, way: Way) -> u8 {
    let handling = propulsion::handling(scene, ship);
    let room = handling.points_in_one_spot.saturating_sub(way.points);
    (way.straight / handling.feet_to_turn).min(room.into()) as u8
}

/// How far she must run before she can turn another point.
#[inline]
pub fn feet_to_her_turn(scene: Scene, ship: ShipId, way: Way) -> u16 {
    let needed = propulsion::handling(scene, ship).feet_to_turn;
    match way.points {
        _ if points_earned(scene, ship, way) > 0 => 0,
        0 => (needed - way.straight).next_multiple_of(STEP),
        _ => needed,
    }
}

/// Her way after a straight run.
#[inline]
pub fn after_run(way: Way, feet: i16) -> Way {
    if feet == 0 {
        return way;
    }
    let before = if way.points > 0 { 0 } else { way.straight };
    Way { feet: way.feet + feet, straight: before.saturating_add(feet.unsigned_abs()), points: 0, ..way }
}

#[inline]
pub fn after_turn(way: Way, points: u8, feet_to_turn: u16) -> Way {
    let straight = way.straight.saturating_sub(u16::from(points) * feet_to_turn);
    Way { straight, points: way.points + points, ..way }
}

#[inline]
pub fn points_in(leg: Leg) -> u8 {
    (leg.degrees().abs() / POINT) as u8
}

#[inline]
pub fn is_in_place(scene: Scene, ship: ShipId, legs: &[Leg]) -> bool {
    is_stopped(scene.own(ship).way) && legs.iter().all(|leg| leg.feet() == 0)
}

/// The most that she could back this round, were she free to.
pub fn reverse_speed(scene: Scene, ship: ShipId) -> u16 {
    let is_rowed = scene.own(ship).drive != Drive::Sail;
    if is_rowed {
        propulsion::handling(scene, ship).reverse.min(propulsion::top_speed(scene, ship))
    } else {
        0
    }
}

pub fn sail<T: Table>(play: &mut Play<T>, ship: ShipId, legs: &[Leg]) -> Result<(), T::Pause> {
    let scene = play.scene();
    let (in_place, mut track) = (is_in_place(scene, ship, legs), contact::trace(scene, ship, legs));
    if track.degrees % POINT != 0.0 {
        // An unseen hull has stopped her swing, and she falls back to the last point that she passed.
        track.pose = track.pose.turned(-(track.degrees % POINT));
    }
    let (feet_to_turn, mut to_go) =
        (propulsion::handling(scene, ship).feet_to_turn, track.whole_feet() as i16);
    let mut way = scene.own(ship).way;
    for &leg in legs {
        let feet = (leg.feet() as i16).clamp(-to_go, to_go);
        to_go -= feet.abs();
        way = after_run(after_turn(way, points_in(leg), feet_to_turn), feet);
    }
    if in_place {
        way = Way { straight: 0, points: 0, ..way };
    }
    let ram = contact::rammed(scene, ship, &track).map(|target| (target, speed_of(scene, ship, legs)));
    let hits_the_shore =
        common::terrain::strikes_hard(scene, ship, &track).then(|| speed_of(scene, ship, legs));
    let cited = if in_place { rule::TURN_IN_PLACE } else { rule::TURN };
    contact::arrive(play, ship, &track, cited);
    play.emit_own(Event::WayChanged { ship, way }, cited);
    play.tell(cited, |scene| story::steered(scene, ship, legs, &track));
    if in_place {
        play.emit(battle::Event::HelmUsed { ship, spent: true }, cited);
    }
    boats::haul_the_tow(play, ship);
    match ram {
        Some((target, speed)) => ramming::ram(play, ship, target, speed)?,
        None if track.contact.is_some() => propulsion::lose_way(play, ship),
        None => {}
    }
    hits_the_shore.map_or(Ok(()), |speed| ramming::pile_up(play, ship, speed))
}

/// Her speed this round if she sails these legs: all that she means to cover, and no less than she must.
pub fn speed_of(scene: Scene, ship: ShipId, legs: &[Leg]) -> u16 {
    let feet = i32::from(scene.own(ship).way.feet) + legs.iter().map(|leg| leg.feet()).sum::<i32>();
    let top =
        top_on(scene, ship, scene.ship(ship).pose.heading.turned(legs.iter().map(|leg| leg.degrees()).sum()));
    (feet.max(0) as u16).max(propulsion::speeds(scene, ship, top).0).min(top)
}

/// Straight on, for whatever she still lacks of this speed, as far as she can make it.
#[inline]
pub fn straight_on(scene: Scene, ship: ShipId, speed: u16) -> Option<Legs> {
    contact::check_free(scene.terse(), ship).ok()?;
    let (least, most) = propulsion::speeds(scene, ship, top_on(scene, ship, scene.ship(ship).pose.heading));
    let feet = i32::from(speed.clamp(least, most)) - i32::from(scene.own(ship).way.feet);
    (feet > 0 && scene.own(ship).way.feet >= 0).then(|| Leg::dogleg(feet, 0.0, 0))
}

#[inline]
pub fn begin_turn<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let way = play.own(ship).way;
    if way.feet != 0 || way.last_feet != 0 {
        play.emit_own(
            Event::WayChanged { ship, way: Way { last_feet: way.feet, feet: 0, ..way } },
            rule::SPEED_CHANGE,
        );
    }
}

/// Her momentum carries her over whatever she has not sailed, and what she has covered is her new speed.
#[inline]
pub fn end_turn<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    if is_stopped(play.own(ship).way) {
        return Ok(());
    }
    if let Some(legs) = straight_on(play.scene(), ship, 0) {
        sail(play, ship, &legs)?;
    }
    let (scene, way) = (play.scene(), play.own(ship).way);
    let is_free = contact::check_free(scene.terse(), ship).is_ok();
    let speed =
        if is_free { way.feet.min(top_on(scene, ship, scene.ship(ship).pose.heading) as i16) } else { 0 };
    play.emit_own(Event::WayChanged { ship, way: Way { speed, ..way } }, rule::SPEED_CHANGE);
    Ok(())
}
