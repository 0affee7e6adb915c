//! `southland.movement`: a level closer, a level away, or stay.

use super::design::{CLOSE, VERY_LONG};
use super::{Course, Event, Fitting, Level, Play, Scene, Table, chase, rule};
use crate::battle::{self, Refusal, Rule, ShipId};
use crate::common::stations::{Boon, effects};
use crate::common::{self, anchor, contact, monsters, sighting};
use crate::sea::{Heading, Point, Pose};
use crate::words;

/// The heading of a ship that holds her place: across the line.
const BROADSIDE_ON: Heading = Heading::NORTH;

/// A move that the rules allow.
#[derive(Clone, Copy)]
pub struct Passage {
    /// The ship that she steers by.
    pub other: Option<ShipId>,
    pub to: Pose,
}

#[inline]
pub fn range(scene: Scene, from: ShipId, to: ShipId) -> Level {
    scene.range(from, to) as Level
}

#[inline]
pub fn nearest_enemy(scene: Scene, ship: ShipId) -> Option<ShipId> {
    scene.nearest(ship, scene.enemies_in_sight(ship))
}

/// The way from `ship` to `other`. At Close they lie as they began, since ships never pass.
#[inline]
pub fn toward(scene: Scene, ship: ShipId, other: ShipId) -> Heading {
    let place = |id| (scene.ship(id).pose.x, scene.vessel(id).start.pose.x, scene.side(id).0, id);
    if place(other) > place(ship) { Heading::EAST } else { Heading::WEST }
}

/// `southland.crew`: someone must be at the wheel.
#[inline]
pub fn has_pilot(scene: Scene, ship: ShipId) -> bool {
    let state = scene.ship(ship);
    state.defense.is_none() && (state.hands() > 0 || !scene.vessel(ship).heroes.is_empty())
}

/// How many times her speed is halved.
#[inline]
fn halvings(scene: Scene, ship: ShipId) -> u8 {
    let (own, slowed) = (scene.own(ship), scene.ship(ship).hindrance.is_some());
    let lacks_sails = own.is_broken(Fitting::Sails) && !effects::has(scene, ship, Boon::JuryRigged);
    u8::from(lacks_sails) + u8::from(own.is_broken(Fitting::Oars)) + u8::from(slowed)
}

/// The rounds that she takes over one level.
#[inline]
pub fn pace(scene: Scene, ship: ShipId) -> u8 {
    1 << halvings(scene, ship)
}

/// In miles an hour; 0 if she cannot move.
#[inline]
pub fn speed(scene: Scene, ship: ShipId) -> f64 {
    let state = scene.ship(ship);
    let is_fast = state.anchored || state.is_held_fast() || !state.grappled.is_empty();
    if is_fast || !scene.in_fight(ship) || !has_pilot(scene, ship) || !has_drive(scene, ship) {
        let is_a_monster = scene.vessel(ship).is_monster() && scene.in_fight(ship);
        return if is_a_monster { f64::from(monsters::speed(scene, ship)) / 10.0 } else { 0.0 };
    }
    f64::from(scene.design(ship).speed) / 10.0 / f64::from(pace(scene, ship))
}

/// A mile an hour is ten feet a round.
#[inline]
pub fn feet_a_round(scene: Scene, ship: ShipId) -> u16 {
    (speed(scene, ship) * 10.0).round() as u16
}

#[inline]
fn has_drive(scene: Scene, ship: ShipId) -> bool {
    let design = scene.design(ship);
    design.speed > 0 && (design.masts > 0 || design.oars && !scene.own(ship).oars_shipped)
}

/// Refuses a ship that cannot get under way, whether or not she has had her move.
#[inline]
pub fn check_under_way(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    let name = || scene.name(ship);
    scene.require(scene.ship(ship).grappled.is_empty(), rule::GRAPPLES, || {
        format!("{} is grappled. Cut the grapples first.", name())
    })?;
    if speed(scene, ship) == 0.0 {
        contact::check_free(scene, ship)?;
        scene.require(has_pilot(scene, ship), rule::CREW, || format!("Nobody is at {}'s wheel.", name()))?;
        return Err(
            scene.refusal(rule::CRACKED_OARS, || format!("{} has no sails or oars to drive her.", name()))
        );
    }
    scene.require(scene.own(ship).backing_off == 0, rule::RAM, || {
        format!("{} is backing off from her ram.", name())
    })
}

/// `southland.specific-damage`: without her bridge or her oars she cannot ram, grapple, evade or close.
#[inline]
pub fn check_maneuvers(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    match [Fitting::Bridge, Fitting::Oars].into_iter().find(|&fitting| scene.own(ship).is_broken(fitting)) {
        None => Ok(()),
        Some(fitting) => Err(scene.refusal(rule::SPECIFIC_DAMAGE, || {
            format!("With her {fitting} wrecked, {} cannot close, ram, grapple or evade.", scene.name(ship))
        })),
    }
}

#[inline]
pub fn check_unmoved(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    scene.require(!scene.ship(ship).turn.helm, rule::MOVEMENT, || {
        format!("{} has had her move this round.", scene.name(ship))
    })
}

/// Where a course would take her, unless a chase costs her the move.
#[inline]
pub fn passage(
    scene: Scene,
    ship: ShipId,
    course: Course,
    target: Option<ShipId>,
) -> Result<Passage, Refusal> {
    let (pose, name) = (scene.ship(ship).pose, || scene.name(ship));
    check_unmoved(scene, ship)?;
    if course == Course::Hold {
        return Ok(Passage { other: None, to: Pose { heading: BROADSIDE_ON, ..pose } });
    }
    check_under_way(scene, ship)?;
    let other = target.or_else(|| nearest_enemy(scene, ship)).unwrap_or(ship);
    sighting::check_in_sight(scene, ship, other)?;
    let heading = if course == Course::Close {
        check_maneuvers(scene, ship)?;
        scene.require(range(scene, ship, other) > CLOSE, rule::MOVEMENT, || {
            format!("{} is at Close already.", scene.name(other))
        })?;
        toward(scene, ship, other)
    } else {
        toward(scene, other, ship)
    };
    let wait = pace(scene, ship).saturating_sub(scene.own(ship).rested);
    scene.require(wait == 0, rule::MOVEMENT, || {
        format!("At her reduced speed, {} can move again in {}.", name(), words::count(wait, "round"))
    })?;
    let to = Pose::new(pose.center() + heading.direction(), heading);
    check_clear_of_enemies(scene, ship, to)?;
    Ok(Passage { other: Some(other), to })
}

#[inline]
fn check_clear_of_enemies(scene: Scene, ship: ShipId, to: Pose) -> Result<(), Refusal> {
    let (mut nearest_now, mut nearest_then) = (Level::MAX, Level::MAX);
    for enemy in scene.enemies_in_sight(ship) {
        let (now, then) = (range(scene, ship, enemy), (scene.ship(enemy).pose.x - to.x).abs() as Level);
        if now == CLOSE {
            scene.require(speed(scene, enemy) == 0.0, rule::MOVEMENT, || {
                format!("At Close there is no parting from {} while she can move.", scene.name(enemy))
            })?;
            scene.require(toward(scene, ship, enemy) != to.heading, rule::MOVEMENT, || {
                format!("{} cannot pass {}.", scene.name(ship), scene.name(enemy))
            })?;
        }
        (nearest_now, nearest_then) = (nearest_now.min(now), nearest_then.min(then));
    }
    scene.require(nearest_then <= nearest_now.max(VERY_LONG), rule::EVASION, || {
        "No ship opens beyond Very Long. The only way out is to evade at sighting.".to_owned()
    })
}

#[inline]
pub fn steer<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    course: Course,
    target: Option<ShipId>,
) -> Result<(), T::Pause> {
    let scene = play.scene().terse();
    let Ok(Passage { other, to }) = passage(scene, ship, course, target) else { return Ok(()) };
    let lost = chase::costs_her_move(play, ship, course, to.heading)?;
    let (pose, rule) = match lost {
        true => (Pose { heading: to.heading, ..play.ship(ship).pose }, rule::CHASE),
        false => (to, rule::MOVEMENT),
    };
    play.emit(battle::Event::Moved { ship, pose }, rule);
    play.emit(battle::Event::HelmUsed { ship, spent: true }, rule);
    play.emit_own(Event::Steered { ship, course, other, moved: !lost && course != Course::Hold }, rule);
    Ok(())
}

/// Moves her `levels` along `heading`, outside her own turn.
pub fn bring_up<T: Table>(play: &mut Play<T>, ship: ShipId, heading: Heading, levels: Level, rule: Rule) {
    let center: Point = play.ship(ship).pose.center() + heading.direction() * f64::from(levels);
    play.emit(battle::Event::Moved { ship, pose: Pose::new(center, heading) }, rule);
}

/// A ship that could have moved and did not has broken off any chase.
#[inline]
pub fn end_turn<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let state = play.ship(ship);
    if state.own.course != Course::Hold && !state.turn.helm && state.own.rested >= pace(play.scene(), ship) {
        let pose = Pose { heading: BROADSIDE_ON, ..state.pose };
        play.emit(battle::Event::Moved { ship, pose }, Rule::NONE);
        play.emit_own(Event::Steered { ship, course: Course::Hold, other: None, moved: false }, Rule::NONE);
    }
}

pub fn check_weigh(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    anchor::check_is_down(scene, ship, common::rule::TURN)?;
    check_unmoved(scene, ship)
}

pub fn check_oars(scene: Scene, ship: ShipId, shipped: bool) -> Result<(), Refusal> {
    let own = scene.own(ship);
    let objections = [
        (!scene.design(ship).oars, "She has no oars."),
        (own.is_broken(Fitting::Oars), "Her oars are wrecked."),
        (own.oars_shipped == shipped, "Her oars are so already."),
        (own.this_round.handled_oars, "Her oars can be shipped or run out only once a round."),
    ];
    match objections.into_iter().find(|(holds, _)| *holds) {
        Some((_, reason)) => Err(scene.refusal(rule::CRACKED_OARS, || reason.to_owned())),
        None => Ok(()),
    }
}
