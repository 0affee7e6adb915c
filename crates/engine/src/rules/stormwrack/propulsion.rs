//! Who works the ship, and how fast that and the wind can drive her; the anchor; drifting.

use super::state::Way;
use super::{Design, Drive, Event, Handling, Play, Scene, Stormwrack, Table, gear, rule};
use crate::battle::{self, Refusal, ShipId, Vessel};
use crate::common::stations::effects;
use crate::common::{anchor, contact, harm};
use crate::sea::{CurrentStrength, Heading, Wind, WindStrength};
use crate::story::Told;

/// Speeds go by steps of this many feet.
pub const STEP: u16 = 5;
pub const POINT: f64 = 45.0;

/// What her speed depends on, beyond her design and the wind.
#[derive(Clone, Copy)]
struct Fettle {
    /// Hands and heroes who are free to work her.
    aboard: u16,
    oarsmen: u16,
    masts: u8,
    laden: bool,
}

/// The nearest of the eight points, counted clockwise from north.
#[inline]
fn point_of(heading: Heading) -> i32 {
    (heading.degrees() / POINT + 0.5) as i32 % 8
}

/// 0 with her bow to the wind, and 4 with her stern to it.
#[inline]
pub fn points_off_the_wind(wind: Wind, heading: Heading) -> i32 {
    let points = (point_of(heading) - point_of(wind.from)) & 7;
    points.min(8 - points)
}

/// `stormwrack.wind` and `stormwrack.heavy-weather`.
#[inline]
const fn multiplier(wind: Wind) -> u16 {
    match wind.strength {
        WindStrength::Calm => 0,
        WindStrength::Light => 1,
        WindStrength::Moderate => 2,
        _ => 3,
    }
}

#[inline]
const fn in_steps(feet: u32) -> u16 {
    (feet - feet % STEP as u32) as u16
}

/// Her most on her best heading.
#[inline]
fn rated_speed(design: &Design, drive: Drive, wind: Wind, fettle: Fettle) -> u16 {
    let Some(pace) = design.pace(drive).filter(|_| fettle.aboard > 0) else { return 0 };
    let factor = u32::from(if drive == Drive::Sail { multiplier(wind) } else { 1 });
    let light = u32::from(pace.speed) * factor;
    let mut speed = match pace.laden {
        _ if !fettle.laden => light,
        Some(laden) => u32::from(laden) * factor,
        None => (light * 3 / 4).max(light.min(STEP.into())),
    };
    let (working, needed) = match drive {
        Drive::Sail => (fettle.masts.into(), design.masts.into()),
        Drive::Oars => (fettle.aboard.saturating_sub(design.watch).min(fettle.oarsmen), design.rowers),
        Drive::Propellers => (0, 0),
    };
    if working < needed {
        speed = speed * u32::from(working) / u32::from(needed);
    }
    in_steps(if fettle.aboard * 2 < design.watch { speed / 2 } else { speed })
}

/// `stormwrack.points-of-sail`.
#[inline]
pub fn on_heading(speed: u16, drive: Drive, wind: Wind, heading: Heading) -> u16 {
    match (drive, points_off_the_wind(wind, heading)) {
        (Drive::Sail, 0) => 0,
        (Drive::Sail, 1) => in_steps(u32::from(speed) / 2),
        _ => speed,
    }
}

/// How she is driven as the battle opens, and how fast: by whatever is quickest on her heading.
pub fn opening_way(vessel: &Vessel<Stormwrack>, wind: Wind, on_a_map: bool, anchored: bool) -> (Drive, u16) {
    let design = &vessel.design;
    let aboard = vessel.crew.hands + vessel.heroes.len() as u16;
    let fettle = Fettle { aboard, oarsmen: u16::MAX, masts: design.masts, laden: design.is_laden() };
    let speed = |drive| match rated_speed(design, drive, wind, fettle) {
        speed if on_a_map => on_heading(speed, drive, wind, vessel.start.pose.heading),
        speed => speed,
    };
    let quickest = design.drives().min_by_key(|&drive| std::cmp::Reverse(speed(drive)));
    let drive = design.first_drive.or(quickest).unwrap_or(Drive::Oars);
    let is_still = anchored || vessel.start.waiting;
    (drive, if is_still { 0 } else { speed(drive).min(design.first_speed) })
}

#[inline]
fn aboard(scene: Scene, ship: ShipId) -> u16 {
    scene.ship(ship).hands() + scene.vessel(ship).heroes.len() as u16
}

/// Her most under a drive, on her best heading.
#[inline]
pub fn speed_under(scene: Scene, ship: ShipId, drive: Drive) -> u16 {
    let (design, state) = (scene.design(ship), scene.ship(ship));
    let (own, aboard) = (&state.own, aboard(scene, ship));
    // Rowers who have been put to other work this round cannot row as well.
    let oarsmen = own.oarsmen.min(aboard.saturating_sub(design.watch + state.turn.hands));
    let fettle = Fettle {
        aboard,
        oarsmen,
        masts: effects::masts(scene, ship, own.masts_standing, design.masts),
        laden: design.is_laden() || own.towing.is_some(),
    };
    let speed = own.pinned_speed.unwrap_or_else(|| rated_speed(design, drive, scene.state.wind, fettle));
    in_steps(harm::hindered(state.hindrance, speed).into())
}

#[inline]
pub fn top_speed(scene: Scene, ship: ShipId) -> u16 {
    speed_under(scene, ship, scene.own(ship).drive)
}

pub fn best_speed(scene: Scene, ship: ShipId) -> u16 {
    scene.design(ship).drives().map(|drive| speed_under(scene, ship, drive)).max().unwrap_or(0)
}

#[inline]
pub fn handling(scene: Scene, ship: ShipId) -> Handling {
    scene.design(ship).maneuverability.handling()
}

/// `stormwrack.speed-change`: the least and the most that she can make ahead this round, short of `top`.
#[inline]
pub fn speeds(scene: Scene, ship: ShipId, top: u16) -> (u16, u16) {
    let (own, change) = (scene.own(ship), handling(scene, ship).speed_change);
    let speed = own.way.speed.max(0) as u16;
    let least = speed.saturating_sub(change).min(top);
    let most = if own.changing_to.is_some() {
        least
    } else {
        effects::speed(scene, ship, (speed + change).min(top))
    };
    (least.min(most), most)
}

/// Whether she is held where she is, by her anchor or by an enemy.
#[inline]
pub fn is_held(scene: Scene, ship: ShipId) -> bool {
    let state = scene.ship(ship);
    state.anchored || !state.grappled.is_empty() || state.defense.is_some()
}

#[inline]
pub fn working_hands(scene: Scene, ship: ShipId) -> u16 {
    let (design, state) = (scene.design(ship), scene.ship(ship));
    let is_rowing = state.own.drive == Drive::Oars && (state.turn.moved || !is_held(scene, ship));
    let rowers = if is_rowing { design.rowers.min(state.own.oarsmen) } else { 0 };
    (design.watch + rowers + gear::hands_at_the_pumps(&state.own)).min(state.hands())
}

pub fn hands_in_the_open(scene: Scene, ship: ShipId) -> u16 {
    let (design, state) = (scene.design(ship), scene.ship(ship));
    let is_covered = design.covered_rowers && state.own.drive == Drive::Oars;
    state.hands().saturating_sub(if is_covered { design.rowers.min(state.own.oarsmen) } else { 0 })
}

/// `stormwrack.short-handed`.
#[inline]
pub fn short_handed(scene: Scene, ship: ShipId) -> i16 {
    let (aboard, watch) = (aboard(scene, ship), scene.design(ship).watch);
    -2 * (i16::from(aboard < watch) + i16::from(aboard * 2 < watch))
}

/// Refuses what must be settled before she moves, and needs her hands.
fn check_unmoved(scene: Scene, ship: ShipId, cited: battle::Rule) -> Result<(), Refusal> {
    let state = scene.ship(ship);
    let is_fresh = !state.turn.moved && state.own.changing_to.is_none();
    scene.require(is_fresh && state.defense.is_none(), cited, || {
        "That comes before anything else that she does at the helm, and not while she is boarded.".to_owned()
    })
}

pub fn check_change(scene: Scene, ship: ShipId, drive: Drive) -> Result<(), Refusal> {
    let name = || scene.name(ship);
    scene.require(scene.design(ship).pace(drive).is_some(), rule::CHANGE_PROPULSION, || {
        format!("{} has no {drive}.", name())
    })?;
    scene.require(scene.own(ship).drive != drive, rule::CHANGE_PROPULSION, || {
        format!("{} is under {drive} already.", name())
    })?;
    check_unmoved(scene, ship, rule::CHANGE_PROPULSION)
}

pub fn begin_change<T: Table>(play: &mut Play<T>, ship: ShipId, drive: Drive) {
    play.emit_own(Event::ChangeBegun { ship, drive }, rule::CHANGE_PROPULSION);
}

#[inline]
pub fn finish_change<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if let Some(drive) = play.own(ship).changing_to {
        play.emit_own(Event::DriveChanged { ship, drive }, rule::CHANGE_PROPULSION);
    }
}

pub fn check_rowers(scene: Scene, ship: ShipId, count: u16) -> Result<(), Refusal> {
    let (benches, name) = (scene.design(ship).rowers, scene.name(ship));
    scene.require(count <= benches, rule::SHORT_HANDED, || {
        format!("{name} has benches for {benches} rowers.")
    })?;
    scene.require(count != scene.own(ship).oarsmen.min(benches), rule::SHORT_HANDED, || {
        format!("{name} has {count} told off to row already.")
    })?;
    check_unmoved(scene, ship, rule::SHORT_HANDED)
}

pub fn man_the_oars<T: Table>(play: &mut Play<T>, ship: ShipId, oarsmen: u16) {
    play.emit_own(Event::OarsManned { ship, oarsmen }, rule::SHORT_HANDED);
}

pub fn check_anchor(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    let (name, change) = (|| scene.name(ship), handling(scene, ship).speed_change);
    anchor::check_is_up(scene, ship, rule::ANCHOR)?;
    scene.require(scene.own(ship).way.speed.unsigned_abs() <= change, rule::ANCHOR, || {
        format!("{} has too much way on her. Slow to {change} ft first.", name())
    })?;
    check_unmoved(scene, ship, rule::ANCHOR)
}

pub fn check_weigh(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    anchor::check_is_down(scene, ship, rule::ANCHOR)?;
    check_unmoved(scene, ship, rule::ANCHOR)
}

/// Either way it takes her move.
pub fn set_anchor<T: Table>(play: &mut Play<T>, ship: ShipId, anchored: bool) {
    anchor::work(play, ship, anchored, rule::ANCHOR);
    lose_way(play, ship);
}

pub fn lose_way<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let own = *play.own(ship);
    play.emit_own(Event::WayChanged { ship, way: Way { speed: 0, ..own.way } }, rule::SPEED_CHANGE);
    if own.course.speed > 0 {
        let course = super::Course { speed: 0, ..own.course };
        play.emit_own(Event::Declared { ship, course }, battle::Rule::NONE);
    }
}

/// At the end of the round, a ship that nothing drives goes with the current, or else the wind.
#[inline]
pub fn drift<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let (scene, state) = (play.scene(), play.ship(ship));
    if is_held(scene, ship) || !state.status.floats() {
        return;
    }
    let is_driven = scene.in_fight(ship) && (state.own.way.feet != 0 || best_speed(scene, ship) > 0);
    if is_driven || scene.ids().any(|other| scene.own(other).towing == Some(ship)) {
        return;
    }
    let (toward, steps) = match scene.setup.current {
        Some(current) => match current.strength {
            CurrentStrength::Light => (current.toward, 1),
            CurrentStrength::Medium => (current.toward, 2),
            CurrentStrength::Strong => (current.toward, 3),
        },
        None => (scene.state.wind.from.reversed(), multiplier(scene.state.wind)),
    };
    let feet = harm::hindered(state.hindrance, steps * STEP);
    if feet > 0 && contact::carry(play, ship, toward, feet, rule::ADRIFT) > 0 {
        play.tell(rule::ADRIFT, |scene| {
            Told::quiet(ship, format!("{} drifts toward {toward}.", scene.name(ship)))
        });
    }
}

pub fn nearest_point(heading: Heading) -> Heading {
    Heading::from_degrees(f64::from(point_of(heading)) * POINT)
}
