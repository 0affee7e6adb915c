//! `southland.chase`: what it costs the slower ship, when one keeps opening and another closing.

use super::movement::{speed, toward};
use super::{Course, Play, Scene, Table};
use crate::battle::ShipId;
use crate::common::seamanship;
use crate::sea::Heading;

/// The fastest enemy with whom she is in a chase, if she keeps to her course of last round.
#[inline]
pub fn rival(scene: Scene, ship: ShipId, course: Course, heading: Heading) -> Option<ShipId> {
    if course == Course::Hold || scene.own(ship).course != course {
        return None;
    }
    let in_the_chase = |&enemy: &ShipId| {
        let (pursuer, quarry) = if course == Course::Close { (ship, enemy) } else { (enemy, ship) };
        ![course, Course::Hold].contains(&scene.own(enemy).course)
            && scene.ship(enemy).pose.heading == heading
            && toward(scene, pursuer, quarry) == heading
    };
    let rivals = scene.enemies_in_sight(ship).filter(in_the_chase);
    rivals.max_by(|&a, &b| speed(scene, a).total_cmp(&speed(scene, b)))
}

/// The slower of the two loses every second move.
#[inline]
pub fn is_outpaced(scene: Scene, ship: ShipId, rival: ShipId) -> bool {
    speed(scene, ship) < speed(scene, rival) && scene.own(ship).rested < 2
}

/// At equal speeds the one that flees must not be outsailed.
#[inline]
pub fn is_contested(scene: Scene, ship: ShipId, course: Course, rival: ShipId) -> bool {
    course == Course::Open && speed(scene, ship) == speed(scene, rival)
}

#[inline]
pub fn costs_her_move<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    course: Course,
    heading: Heading,
) -> Result<bool, T::Pause> {
    let scene = play.scene();
    match rival(scene, ship, course, heading) {
        Some(rival) if is_contested(scene, ship, course, rival) => {
            seamanship::outsails(play, (rival, "to run down"), (ship, "to outrun"))
        }
        Some(rival) => Ok(is_outpaced(scene, ship, rival)),
        None => Ok(false),
    }
}
