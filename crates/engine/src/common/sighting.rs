//! `common.sighting` and `common.line-of-fire`: what a ship can see, and shoot at.

use super::{contact, rule};
use crate::battle::{Refusal, Rules, Scene, ShipId, SideId, Status};

/// Whether `ship`'s side can see `other`.
#[inline(always)]
pub fn sees<R: Rules>(scene: Scene<R>, ship: ShipId, other: ShipId) -> bool {
    let state = scene.ship(other);
    let plain_to_her = !state.hidden && scene.feet(ship, other) <= f64::from(scene.setup.house.visibility);
    state.status.is_present() && (plain_to_her || side_knows(scene, scene.side(ship), other))
}

/// Whether a side can see a ship, or the place where she was lost.
#[inline(never)]
pub fn side_knows<R: Rules>(scene: Scene<R>, side: SideId, other: ShipId) -> bool {
    let visibility = f64::from(scene.setup.house.visibility);
    let mut watchers = scene.ids().filter(|&ship| scene.side(ship) == side && has_come(scene, ship));
    scene.side(other) == side
        || (!scene.ship(other).hidden || watchers.clone().any(|ship| scene.ship(ship).found.contains(other)))
            && has_come(scene, other)
            && watchers.any(|ship| scene.feet(ship, other) <= visibility)
}

/// Whether one of a side's lookouts has her true figures.
pub fn has_studied<R: Rules>(scene: Scene<R>, side: SideId, other: ShipId) -> bool {
    scene.ids().any(|ship| scene.side(ship) == side && scene.ship(ship).stations.has_studied(other))
}

#[inline]
pub fn has_come<R: Rules>(scene: Scene<R>, ship: ShipId) -> bool {
    scene.ship(ship).status != Status::Waiting
}

/// The share of her hull that is left, as an enemy judges it: to the quarter above.
pub fn apparent_hull<R: Rules>(scene: Scene<R>, ship: ShipId) -> f64 {
    ((1.0 - R::hull_lost(scene, ship)) * 4.0).ceil() / 4.0
}

/// Her hands, as an enemy counts them: to the ten above.
pub fn apparent_hands<R: Rules>(scene: Scene<R>, ship: ShipId) -> u16 {
    scene.ship(ship).hands().div_ceil(10).saturating_mul(10)
}

/// A third hull across the line between the two. An unseen one is none, or a refusal would give her away.
#[inline(always)]
pub fn blocker<R: Rules>(scene: Scene<R>, from: ShipId, to: ShipId) -> Option<ShipId> {
    if scene.state.ships.len() > 2 { hull_between(scene, from, to) } else { None }
}

fn hull_between<R: Rules>(scene: Scene<R>, from: ShipId, to: ShipId) -> Option<ShipId> {
    let (start, end) = (scene.ship(from), scene.ship(to));
    let can_block = scene.setup.house.ships_block_fire && scene.setup.ground.is_map();
    if !can_block || start.altitude > 0 || end.altitude > 0 {
        return None;
    }
    scene.ids().filter(|&other| other != from && other != to).find(|&other| {
        let near_enough =
            scene.range(from, other) <= scene.range(from, to) + f64::from(scene.vessel(to).size.length);
        near_enough
            && contact::is_obstacle(scene, other)
            && scene.hull(other).crosses(start.pose.center(), end.pose.center())
            && sees(scene, from, other)
    })
}

/// Refuses an order aimed at a ship that is not there to be seen, in the same words whatever the cause.
#[inline(always)]
pub fn check_in_sight<R: Rules>(scene: Scene<R>, ship: ShipId, other: ShipId) -> Result<(), Refusal> {
    let seen = scene.exists(other) && other != ship && sees(scene, ship, other);
    scene.require(seen, rule::SIGHTING, || "There is no such ship in sight.".to_owned())
}

#[inline]
pub fn check_line_of_fire<R: Rules>(scene: Scene<R>, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
    match blocker(scene, ship, target) {
        None => Ok(()),
        Some(other) => Err(scene.refusal(rule::LINE_OF_FIRE, || {
            format!("{} lies between {} and {}.", scene.name(other), scene.name(ship), scene.name(target))
        })),
    }
}
