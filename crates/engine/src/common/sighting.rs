//! `common.sighting` and `common.line-of-fire`: what a ship can see, and shoot at.

use super::{contact, rule, terrain};
use crate::battle::{Refusal, Rules, Scene, ShipId, SideId, Status};
use crate::sea::Point;

/// What land or the water hides is placed only to the nearest so many feet.
const GLIMPSE_FEET: f64 = 100.0;

/// Whether `ship`'s side can see `other`.
#[inline(always)]
pub fn sees<R: Rules>(scene: Scene<R>, ship: ShipId, other: ShipId) -> bool {
    let state = scene.ship(other);
    let plain_to_her = !state.hidden && scene.is_in_view(ship, other);
    state.status.is_present() && (plain_to_her || side_knows(scene, scene.side(ship), other))
}

pub fn is_near_enough<R: Rules>(scene: Scene<R>, ship: ShipId, other: ShipId) -> bool {
    scene.feet(ship, other) <= f64::from(scene.setup.house.visibility)
}

/// Roughly where each enemy is that the side would see but for land or the water: topmasts show over
/// an island, and a swell follows a monster.
pub fn glimpses<R: Rules>(scene: Scene<R>, side: SideId) -> impl Iterator<Item = Point> {
    let watchers = move || scene.ids().filter(move |&ship| scene.side(ship) == side && scene.in_fight(ship));
    let is_glimpsed = move |&other: &ShipId| {
        watchers().any(|ship| scene.is_a_threat(ship, other) && is_near_enough(scene, ship, other))
            && !scene.ship(other).hidden
            && !side_knows(scene, side, other)
    };
    let step = GLIMPSE_FEET / f64::from(scene.setup.ground.unit());
    // Adding 0 clears the sign of -0, which would tell on which side of the origin it lies.
    let roughly = move |exact: f64| (exact / step).round() * step + 0.0;
    scene
        .ids()
        .filter(is_glimpsed)
        .map(move |other| scene.ship(other).pose)
        .map(move |pose| Point::new(roughly(pose.x), roughly(pose.y)))
}

/// Whether a side can see a ship, or the place where she was lost.
#[inline(never)]
pub fn side_knows<R: Rules>(scene: Scene<R>, side: SideId, other: ShipId) -> bool {
    let mut watchers = scene.ids().filter(|&ship| scene.side(ship) == side && has_come(scene, ship));
    scene.side(other) == side
        || (!scene.ship(other).hidden || watchers.clone().any(|ship| scene.ship(ship).found.contains(other)))
            && has_come(scene, other)
            && watchers.any(|ship| scene.is_in_view(ship, other))
}

/// Whether one of a side's lookouts has her true figures.
pub fn has_studied<R: Rules>(scene: Scene<R>, side: SideId, other: ShipId) -> bool {
    scene.ids().any(|ship| scene.side(ship) == side && scene.ship(ship).stations.has_studied(other))
}

#[inline]
pub fn has_come<R: Rules>(scene: Scene<R>, ship: ShipId) -> bool {
    scene.ship(ship).status != Status::Waiting
}

/// The share of her hull that is left, as an enemy judges it.
pub fn apparent_hull<R: Rules>(scene: Scene<R>, ship: ShipId) -> f64 {
    by_eye(1.0 - R::hull_lost(scene, ship))
}

/// A share of a hull, to the quarter above.
pub fn by_eye(share: f64) -> f64 {
    (share * 4.0).ceil() / 4.0
}

/// Her hands, as an enemy counts them: to the ten above.
pub fn apparent_hands<R: Rules>(scene: Scene<R>, ship: ShipId) -> u16 {
    scene.ship(ship).hands().div_ceil(10).saturating_mul(10)
}

/// The middle of the ten numbers that [`apparent_hands`] counts alike.
pub const fn likely_hands(counted: u16) -> u16 {
    counted.saturating_sub(4)
}

/// Whether a weapon that shoots straight has neither land nor a hull in its way.
#[inline(always)]
pub fn has_line_of_fire<R: Rules>(scene: Scene<R>, from: ShipId, to: ShipId) -> bool {
    !scene.is_screened(from, to) && blocker(scene, from, to).is_none()
}

/// A third hull across the line between the two. An unseen one is none, or a refusal would give her away.
#[inline(always)]
fn blocker<R: Rules>(scene: Scene<R>, from: ShipId, to: ShipId) -> Option<ShipId> {
    if scene.state.ships.len() > 2 { hull_between(scene, from, to) } else { None }
}

fn hull_between<R: Rules>(scene: Scene<R>, from: ShipId, to: ShipId) -> Option<ShipId> {
    let (start, end) = (scene.ship(from), scene.ship(to));
    let can_block = scene.setup.house.ships_block_fire && scene.setup.ground.is_map();
    if !can_block || start.altitude > 0 || end.altitude > 0 {
        return None;
    }
    let line = end.pose.center() - start.pose.center();
    let length = line.length();
    // In a fleet action most hulls are far from the line, which is quick to tell.
    let is_by_the_line = |other| {
        let size = scene.vessel(other).size;
        let reach = (f64::from(size.length) + f64::from(size.beam)) / 2.0 * length;
        let from_its_middle = scene.ship(other).pose.center() - start.pose.center() - line * 0.5;
        line.cross(from_its_middle).abs() <= reach
            && line.dot(from_its_middle).abs() <= reach + length * length / 2.0
    };
    let farthest = scene.range(from, to) + f64::from(scene.vessel(to).size.length);
    scene.ids().filter(|&other| other != from && other != to).find(|&other| {
        scene.range(from, other) <= farthest
            && is_by_the_line(other)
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
    scene.require(!scene.is_screened(ship, target), rule::LINE_OF_FIRE, || {
        let end = |id| (scene.vessel(id), scene.ship(id).pose.center());
        match terrain::land_between(scene.setup, end(ship), end(target)) {
            Some(land) => format!(
                "{} cannot fire on {} across {}.",
                scene.name(ship),
                scene.name(target),
                land.called()
            ),
            None => format!("{} is under water.", scene.name(target)),
        }
    })?;
    match blocker(scene, ship, target) {
        None => Ok(()),
        Some(other) => Err(scene.refusal(rule::LINE_OF_FIRE, || {
            format!("{} lies between {} and {}.", scene.name(other), scene.name(ship), scene.name(target))
        })),
    }
}
