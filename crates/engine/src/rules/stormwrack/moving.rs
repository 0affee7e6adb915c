//! Moving on the map: momentum, turning distances, turning in place and backing.

use super::propulsion::{self, POINT, STEP};
use super::state::Way;
use super::{Drive, Event, Play, Scene, Table, boats, ramming, rule, story};
use crate::battle::{Refusal, ShipId};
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
fn is_stopped(way: Way) -> bool {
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
fn points_in(leg: Leg) -> u8 {
    (leg.degrees().abs() / POINT) as u8
}

#[inline]
fn is_in_place(scene: Scene, ship: ShipId, legs: &[Leg]) -> bool {
    is_stopped(scene.own(ship).way) && legs.iter().all(|leg| leg.feet() == 0)
}

pub fn check_move(scene: Scene, ship: ShipId, legs: &[Leg]) -> Result<(), Refusal> {
    contact::check_free(scene, ship)?;
    let name = || scene.name(ship);
    scene.require(scene.own(ship).changing_to.is_none(), rule::CHANGE_PROPULSION, || {
        format!("{} is changing her propulsion, and only carries her way this round.", name())
    })?;
    let is_even = |leg: &Leg| {
        leg.feet() % i32::from(STEP) == 0 && f64::from(points_in(*leg)) * POINT == leg.degrees().abs()
    };
    scene.require(legs.iter().all(is_even), rule::TURN, || {
        "She moves by steps of 5 ft, and turns by steps of 45°.".to_owned()
    })?;
    if legs.iter().all(|leg| leg.feet() == 0 && leg.degrees() == 0.0) {
        return Err(why_no_farther(scene, ship, scene.ship(ship).pose.heading));
    }
    if is_in_place(scene, ship, legs) {
        check_turn_in_place(scene, ship, legs.iter().map(|&leg| u16::from(points_in(leg))).sum())?;
    } else {
        check_under_way(scene, ship, legs)?;
    }
    let track = contact::plot(scene, ship, legs);
    match track.contact.filter(|_| track.whole_feet() == 0 && track.degrees == 0.0) {
        Some(contact) => Err(scene.refusal(common::rule::CONTACT, || {
            format!("{} is hard against {}. Fend off, or go another way.", name(), contact.with.name(scene))
        })),
        None => scene.require(track.degrees % POINT == 0.0, common::rule::CONTACT, || {
            format!("{} has no room to swing there. Turn elsewhere, or fend off.", name())
        }),
    }
}

/// She must end on one of the eight points, so a swing that a hull would cut short is refused.
pub fn check_fend_off(scene: Scene, ship: ShipId, turn: i16) -> Result<(), Refusal> {
    scene.require(f64::from(turn) % POINT == 0.0, rule::TURN, || "She turns by steps of 45°.".to_owned())?;
    contact::check_fend_off(scene, ship, turn)?;
    let swing =
        contact::touching(scene, ship).map(|(_, other)| contact::fended(scene, ship, &other, turn).degrees);
    scene.require(swing.is_none_or(|degrees| degrees % POINT == 0.0), common::rule::FEND_OFF, || {
        "She has no room to swing that way. Turn the other way, or not at all.".to_owned()
    })
}

fn check_turn_in_place(scene: Scene, ship: ShipId, points: u16) -> Result<(), Refusal> {
    let (most, name) = (points_in_place(scene, ship), || scene.name(ship));
    scene.require(points <= most.into(), rule::TURN_IN_PLACE, || match most {
        0 => format!("{} has no way on her, and must move before she can turn.", name()),
        _ => format!("{} turns at most {}° in place.", name(), f64::from(most) * POINT),
    })
}

#[inline]
fn check_under_way(scene: Scene, ship: ShipId, legs: &[Leg]) -> Result<(), Refusal> {
    let (mut way, mut heading) = (scene.own(ship).way, scene.ship(ship).pose.heading);
    if is_stopped(way) && is_in_irons(scene, ship) {
        return Err(why_no_farther(scene, ship, heading));
    }
    for &leg in legs {
        match leg.feet() {
            0 => {
                check_turn(scene, ship, way, points_in(leg))?;
                way = after_turn(way, points_in(leg), propulsion::handling(scene, ship).feet_to_turn);
                heading = heading.turned(leg.degrees());
                continue;
            }
            feet @ 1.. => {
                scene
                    .require(way.feet >= 0 && way.last_feet >= 0, rule::REVERSE, || dead_stop(scene, ship))?;
                if i32::from(way.feet) + feet > most_feet(scene, ship, heading).into() {
                    return Err(why_no_farther(scene, ship, heading));
                }
            }
            feet => check_astern(scene, ship, way, feet)?,
        }
        way = after_run(way, leg.feet() as i16);
    }
    Ok(())
}

#[inline]
fn check_turn(scene: Scene, ship: ShipId, way: Way, points: u8) -> Result<(), Refusal> {
    scene.require(points <= points_earned(scene, ship, way), rule::TURN, || {
        let (handling, name) = (propulsion::handling(scene, ship), scene.name(ship));
        if points.saturating_add(way.points) > handling.points_in_one_spot {
            return format!(
                "{name} turns at most {}° in one spot.",
                f64::from(handling.points_in_one_spot) * POINT
            );
        }
        let (degrees, needed) = (f64::from(points) * POINT, u16::from(points) * handling.feet_to_turn);
        format!(
            "To turn {degrees}° {name} must run {needed} ft from her last turn, and there she has run {}.",
            way.straight
        )
    })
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

fn check_astern(scene: Scene, ship: ShipId, way: Way, feet: i32) -> Result<(), Refusal> {
    let most = reverse_speed(scene, ship);
    scene.require(most > 0, rule::REVERSE, || {
        "Only a ship under oars or propellers can go astern.".to_owned()
    })?;
    scene.require(way.speed <= 0 && way.feet <= 0 && way.last_feet <= 0, rule::REVERSE, || {
        dead_stop(scene, ship)
    })?;
    scene.require(-(i32::from(way.feet) + feet) <= most.into(), rule::REVERSE, || {
        format!("{} backs at most {most} ft in a round.", scene.name(ship))
    })
}

fn dead_stop(scene: Scene, ship: ShipId) -> String {
    format!("{} must lie still for a round between going ahead and going astern.", scene.name(ship))
}

/// What holds her to her most on a heading.
fn why_no_farther(scene: Scene, ship: ShipId, heading: Heading) -> Refusal {
    if scene.is_terse() {
        return Refusal::default();
    }
    let (design, own, name) = (scene.design(ship), scene.own(ship), scene.name(ship));
    let (most, top) = (most_feet(scene, ship, heading), top_on(scene, ship, heading));
    let is_sail = own.drive == Drive::Sail;
    let off_the_wind = propulsion::points_off_the_wind(scene.state.wind, heading);
    let (cited, cause) = match () {
        () if most < top => {
            let change = propulsion::handling(scene, ship).speed_change;
            (rule::SPEED_CHANGE, format!("she gains at most {change} ft on her last speed"))
        }
        () if is_sail && off_the_wind == 0 => (
            rule::POINTS_OF_SAIL,
            "that is dead into the wind, and once stopped she can only fall off 45°".into(),
        ),
        () if is_sail && off_the_wind == 1 => {
            (rule::POINTS_OF_SAIL, "she has half speed 45° off the wind".into())
        }
        () if is_sail && own.masts_standing < design.masts => (rule::RIGGING, "she has lost rigging".into()),
        () if propulsion::short_handed(scene, ship) < -2 => {
            (rule::SHORT_HANDED, "she is short-handed".into())
        }
        () if design.is_laden() => (rule::CARGO, "she is laden".into()),
        () if is_sail => (rule::WIND, format!("that is her speed in {}", scene.state.wind)),
        () => (rule::SHORT_HANDED, format!("that is what her {} give with the hands at them", own.drive)),
    };
    let done = if own.way.feet > 0 { format!(" She has made {} ft.", own.way.feet) } else { String::new() };
    scene.refusal(cited, || {
        format!("Heading {heading}, {name} makes at most {most} ft this round: {cause}.{done}")
    })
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
        play.emit(crate::battle::Event::HelmUsed { ship, spent: true }, cited);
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
