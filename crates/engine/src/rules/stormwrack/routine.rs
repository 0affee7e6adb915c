//! What a crew does unasked, under standing orders.

use super::{Course, Maneuver, Order, Scene, Volley, gunnery, moving, narrative};
use crate::battle::{Ask, Decision, ShipId, Standing};
use crate::common::contact;
use crate::common::standing::Alarm;
use crate::sea::Legs;

#[inline]
pub fn next_order(scene: Scene, Decision { ship, ask, .. }: Decision, standing: Standing) -> Option<Order> {
    if ask == Ask::Declare {
        // With no order, her last declaration stands.
        let slowing =
            Course { maneuver: Maneuver::Hold, target: None, speed: narrative::speeds(scene, ship).0 };
        return (!standing.hold_course && scene.own(ship).course != slowing)
            .then_some(Order::Declare(slowing));
    }
    let volley = standing.fire_at_will.then(|| nearest_shot(scene, ship)).flatten();
    let course = || standing.hold_course.then(|| held_course(scene, ship)).flatten();
    let is_clear = |legs: &Legs| contact::is_clear(scene, ship, legs);
    volley.map(Order::Fire).or_else(|| course().filter(is_clear).map(|legs| Order::Move { legs }))
}

pub fn alarm(scene: Scene, ship: ShipId, standing: Standing) -> Option<Alarm> {
    let is_blocked = |legs: Legs| !contact::is_clear(scene, ship, &legs);
    if scene.own(ship).hull.fires > 0 {
        Some(Alarm::Afire)
    } else if !standing.fire_at_will && nearest_shot(scene, ship).is_some() {
        Some(Alarm::ShotReady)
    } else {
        held_course(scene, ship).is_some_and(is_blocked).then_some(Alarm::HullAhead)
    }
}

/// At the weakest section of the nearest enemy that she can fire on.
#[inline]
fn nearest_shot(scene: Scene, ship: ShipId) -> Option<Volley> {
    if gunnery::ready(scene, ship).is_empty() {
        return None;
    }
    let in_reach =
        scene.enemies(ship).filter(|&enemy| gunnery::check(scene.terse(), ship, Volley::at(enemy)).is_ok());
    scene.nearest(ship, in_reach).map(Volley::at)
}

/// Straight on at the speed that she has.
fn held_course(scene: Scene, ship: ShipId) -> Option<Legs> {
    let speed = u16::try_from(scene.own(ship).way.speed).ok().filter(|_| scene.setup.ground.is_map())?;
    moving::straight_on(scene, ship, speed).filter(|_| !scene.ship(ship).turn.moved)
}
