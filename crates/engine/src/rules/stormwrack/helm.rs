//! Which moves on the map are allowed, and why any other is refused.

use super::moving::{
    after_run, after_turn, is_in_irons, is_in_place, is_stopped, most_feet, points_earned, points_in,
    points_in_place, reverse_speed, top_on,
};
use super::propulsion::{self, POINT, STEP};
use super::state::Way;
use super::{Drive, Scene, rule};
use crate::battle::{Refusal, ShipId};
use crate::common::{self, contact, fend_off};
use crate::sea::{Heading, Leg};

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
    contact::check_gets_clear(scene, ship, &track)?;
    scene.require(track.degrees % POINT == 0.0, common::rule::CONTACT, || {
        format!("{} has no room to swing there. Turn elsewhere, or fend off.", name())
    })
}

/// She must end on one of the eight points, so a swing that a hull would cut short is refused.
pub fn check_fend_off(scene: Scene, ship: ShipId, turn: i16) -> Result<(), Refusal> {
    scene.require(f64::from(turn) % POINT == 0.0, rule::TURN, || "She turns by steps of 45°.".to_owned())?;
    fend_off::check(scene, ship, turn)?;
    let swing =
        contact::touching(scene, ship).map(|(_, other)| fend_off::passage(scene, ship, &other, turn).degrees);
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
    let (cited, cause) = if most < top {
        let change = propulsion::handling(scene, ship).speed_change;
        (rule::SPEED_CHANGE, format!("she gains at most {change} ft on her last speed"))
    } else if is_sail && off_the_wind == 0 {
        (
            rule::POINTS_OF_SAIL,
            "that is dead into the wind, and once stopped she can only fall off 45°".into(),
        )
    } else if is_sail && off_the_wind == 1 {
        (rule::POINTS_OF_SAIL, "she has half speed 45° off the wind".into())
    } else if is_sail && own.masts_standing < design.masts {
        (rule::RIGGING, "she has lost rigging".into())
    } else if propulsion::short_handed(scene, ship) < -2 {
        (rule::SHORT_HANDED, "she is short-handed".into())
    } else if design.is_laden() {
        (rule::CARGO, "she is laden".into())
    } else if is_sail {
        (rule::WIND, format!("that is her speed in {}", scene.state.wind))
    } else {
        (rule::SHORT_HANDED, format!("that is what her {} give with the hands at them", own.drive))
    };
    let done = if own.way.feet > 0 { format!(" She has made {} ft.", own.way.feet) } else { String::new() };
    scene.refusal(cited, || {
        format!("Heading {heading}, {name} makes at most {most} ft this round: {cause}.{done}")
    })
}
