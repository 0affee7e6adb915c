//! What a crew does unasked, under standing orders.

use super::{Order, Scene, Volley, gunnery, moving};
use crate::battle::{ShipId, Standing};
use crate::common::contact;
use crate::common::standing::Alarm;
use crate::sea::{Leg, Legs};

#[inline(always)]
pub fn next_order(scene: Scene, ship: ShipId, standing: Standing) -> Option<Order> {
    if standing.fire_at_will
        && let Some(volley) = nearest_shot(scene, ship)
    {
        return Some(Order::Fire(volley));
    }
    let legs = standing.hold_course.then(|| held_course(scene, ship))??;
    contact::is_clear(scene, ship, &legs).then_some(Order::Move { legs })
}

pub fn alarm(scene: Scene, ship: ShipId, standing: Standing) -> Option<Alarm> {
    let is_blocked = || held_course(scene, ship).is_some_and(|legs| !contact::is_clear(scene, ship, &legs));
    if scene.own(ship).fires.count() > 0 {
        Some(Alarm::Afire)
    } else if !standing.fire_at_will && nearest_shot(scene, ship).is_some() {
        Some(Alarm::ShotReady)
    } else {
        (standing.hold_course && is_blocked()).then_some(Alarm::HullAhead)
    }
}

/// At the hull of the nearest enemy that she can fire on.
#[inline(always)]
fn nearest_shot(scene: Scene, ship: ShipId) -> Option<Volley> {
    if scene.spare_hands(ship) == 0 { None } else { nearest_target(scene, ship).map(Volley::at) }
}

#[inline(never)]
fn nearest_target(scene: Scene, ship: ShipId) -> Option<ShipId> {
    let mut nearest: Option<ShipId> = None;
    for other in scene.ids() {
        if scene.is_a_threat(ship, other)
            && nearest.is_none_or(|nearest| scene.range(ship, other) < scene.range(ship, nearest))
            && gunnery::check(scene.terse(), ship, Volley::at(other)).is_ok()
        {
            nearest = Some(other);
        }
    }
    nearest
}

/// Straight on at her best speed, the way that she was going, unless she has moved this turn.
#[inline]
fn held_course(scene: Scene, ship: ShipId) -> Option<Legs> {
    if scene.ship(ship).anchored || scene.ship(ship).turn.moved {
        return None;
    }
    let feet = i32::from(moving::feet_left(scene.terse(), ship).ok().filter(|&feet| feet > 0)?);
    Some(Leg::dogleg(if scene.own(ship).last_feet < 0 { -feet } else { feet }, 0.0, 0))
}
