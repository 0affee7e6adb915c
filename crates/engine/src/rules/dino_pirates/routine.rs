//! What a crew does unasked, under standing orders.

use super::{Course, Helm, Order, Scene, Volley, gunnery};
use crate::battle::{Ask, Decision, ShipId, Standing};
use crate::common::contact;
use crate::common::standing::Alarm;
use crate::sea::Legs;

#[inline]
pub fn next_order(scene: Scene, Decision { ship, ask, .. }: Decision, standing: Standing) -> Option<Order> {
    if standing.fire_at_will
        && ask != Ask::Helm
        && let Some(volley) = nearest_shot(scene, ship)
    {
        return Some(Order::Fire(volley));
    }
    let steers = standing.hold_course && matches!(ask, Ask::Turn | Ask::Helm);
    let legs = steers.then(|| held_course(scene, ship)).flatten()?;
    contact::is_clear(scene, ship, &legs).then_some(Order::Move { legs })
}

pub fn alarm(scene: Scene, ship: ShipId, standing: Standing) -> Option<Alarm> {
    let is_blocked = || held_course(scene, ship).is_some_and(|legs| !contact::is_clear(scene, ship, &legs));
    if scene.own(ship).leak.is_some() && scene.own(ship).carpenter.is_none() && !standing.through_hits {
        Some(Alarm::Leaking)
    } else if !standing.fire_at_will && nearest_shot(scene, ship).is_some() {
        Some(Alarm::ShotReady)
    } else {
        (standing.hold_course && is_blocked()).then_some(Alarm::HullAhead)
    }
}

/// At the hull of the nearest enemy that she can fire on.
#[inline]
fn nearest_shot(scene: Scene, ship: ShipId) -> Option<Volley> {
    let bears = |&enemy: &ShipId| gunnery::salvo(scene.terse(), ship, Volley::at(enemy)).is_ok();
    scene.nearest(ship, scene.enemies(ship).filter(bears)).map(Volley::at)
}

/// Straight on as far as she can, unless she has moved this round.
fn held_course(scene: Scene, ship: ShipId) -> Option<Legs> {
    let is_free = !scene.ship(ship).turn.moved && contact::check_free(scene.terse(), ship).is_ok();
    let feet = Helm::of(scene, ship).feet_left();
    (is_free && feet > 0).then(|| Course::dogleg(feet, 0, 0).legs())
}
