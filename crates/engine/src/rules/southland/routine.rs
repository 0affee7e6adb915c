//! What a crew does unasked, under standing orders.

use super::{Course, Order, Scene, Volley, gunnery, movement};
use crate::battle::{ShipId, Standing};
use crate::common::standing::Alarm;

/// She fires, then keeps closing or opening as she was.
#[inline]
pub fn next_order(scene: Scene, ship: ShipId, standing: Standing) -> Option<Order> {
    if standing.fire_at_will
        && let Some(volley) = nearest_shot(scene, ship)
    {
        return Some(Order::Fire(volley));
    }
    let course = scene.own(ship).course;
    let keeps_on = standing.hold_course
        && course != Course::Hold
        && movement::passage(scene.terse(), ship, course, None).is_ok();
    keeps_on.then_some(Order::Move { course, target: None })
}

pub fn alarm(scene: Scene, ship: ShipId, standing: Standing) -> Option<Alarm> {
    let own = scene.own(ship);
    if !own.leaks.is_empty() {
        Some(Alarm::Leaking)
    } else if !own.fires.is_empty() {
        Some(Alarm::Afire)
    } else {
        (!standing.fire_at_will && nearest_shot(scene, ship).is_some()).then_some(Alarm::ShotReady)
    }
}

/// At the hull of the nearest enemy that she can fire on, with hands posted in the usual way.
#[inline]
fn nearest_shot(scene: Scene, ship: ShipId) -> Option<Volley> {
    let targets =
        scene.enemies(ship).filter(|&enemy| gunnery::check(scene.terse(), ship, Volley::at(enemy)).is_ok());
    scene.nearest(ship, targets).map(Volley::at)
}
