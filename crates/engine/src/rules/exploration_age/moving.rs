//! Moving, turning, backing, climbing and ramming.

use weathergage_dice::Dice;

use super::state::Way;
use super::{Drive, Event, Play, Scene, Table, damage, propulsion, rule, story};
use crate::battle::{self, Call, Refusal, ShipId};
use crate::common::contact::{self, Obstacle};
use crate::common::stations::{Boon, effects};
use crate::common::{self, terrain};
use crate::sea::{Leg, Track};

/// What a ship under sail must move in order to turn.
pub const STEERAGE: i32 = 5;
pub const CEILING: u16 = 5000;
const COST_OF_A_FOOT_CLIMBED: u16 = 2;
const STEP_OF_TURN: u16 = 45;
const MOST_RAM_FEET: i32 = 60;

/// The movement that she has left this turn, or why she cannot move.
#[inline]
pub fn feet_left(scene: Scene, ship: ShipId) -> Result<u16, Refusal> {
    contact::check_free(scene, ship)?;
    let way = scene.own(ship).way;
    let spent = way.feet.unsigned_abs() as u16 + way.climbed * COST_OF_A_FOOT_CLIMBED;
    Ok(effects::speed(scene, ship, propulsion::check_manned(scene, ship)?).saturating_sub(spent))
}

fn most_degrees(scene: Scene, ship: ShipId) -> u16 {
    scene.design(ship).turn + if effects::has(scene, ship, Boon::Tightened) { STEP_OF_TURN } else { 0 }
}

pub fn degrees_left(scene: Scene, ship: ShipId) -> f64 {
    f64::from(most_degrees(scene, ship)) - scene.own(ship).way.degrees.abs()
}

pub fn check_move(scene: Scene, ship: ShipId, legs: &[Leg]) -> Result<(), Refusal> {
    let left = feet_left(scene, ship)?;
    let (own, name) = (scene.own(ship), || scene.name(ship));
    let feet: i32 = legs.iter().map(|leg| leg.feet().abs()).sum();
    let degrees: f64 = legs.iter().map(|leg| leg.degrees().abs()).sum();
    scene.require(feet <= left.into(), rule::MOVE, || {
        format!("That is {feet} ft, and {} has {left} ft left this turn.", name())
    })?;
    scene.require(feet > 0 || degrees > 0.0, rule::MOVE, || match left {
        0 => format!("{} has no movement left this turn.", name()),
        _ => format!("Say how far she goes, up to {left} ft, and how she turns."),
    })?;
    scene.require(degrees <= degrees_left(scene, ship), rule::TURNING, || {
        let (most, left) = (most_degrees(scene, ship), degrees_left(scene, ship));
        format!("{} turns at most {most}° in a move, and has {left}° left.", name())
    })?;
    let turns = legs.iter().map(|leg| leg.degrees()).chain([own.way.degrees]);
    scene.require(is_one_way(turns), rule::TURNING, || {
        "A ship turns to only one side in a move.".to_owned()
    })?;

    let drive = propulsion::mode(scene, ship).map(|mode| mode.drive);
    scene.require(
        drive == Some(Drive::Oars) || legs.iter().all(|leg| leg.feet() >= 0),
        rule::REVERSE,
        || "Only a ship under oars can go astern.".to_owned(),
    )?;
    let runs = legs.iter().map(|leg| leg.feet()).chain([own.way.feet, own.last_feet]).map(f64::from);
    scene.require(is_one_way(runs), rule::REVERSE, || {
        format!("{} must lie still for a turn between going ahead and going astern.", name())
    })?;

    let track = contact::plot(scene, ship, legs);
    contact::check_gets_clear(scene, ship, &track)?;
    let has_steerage = own.way.feet + i32::from(track.whole_feet()) >= STEERAGE;
    scene.require(drive != Some(Drive::Sail) || track.degrees == 0.0 || has_steerage, rule::STEERAGE, || {
        format!("Under sail she must move at least {STEERAGE} ft to turn.")
    })
}

/// Whether all that are not 0 have one sign.
#[inline]
fn is_one_way(amounts: impl Iterator<Item = f64> + Clone) -> bool {
    amounts.clone().all(|amount| amount >= 0.0) || amounts.into_iter().all(|amount| amount <= 0.0)
}

#[inline(never)]
pub fn sail<T: Table>(play: &mut Play<T>, ship: ShipId, legs: &[Leg]) -> Result<(), T::Pause> {
    let track = contact::trace(play.scene(), ship, legs);
    let ram = ram_at_end_of(play.scene(), ship, &track);
    let hits_the_shore =
        terrain::strikes_hard(play.scene(), ship, &track).then(|| ram_dice(play.scene(), ship, &track));
    let astern = legs.iter().any(|leg| leg.feet() < 0);
    let (feet, degrees) = (i32::from(track.whole_feet()) * if astern { -1 } else { 1 }, track.degrees);
    let before = play.own(ship).way;
    let way = Way { feet: before.feet + feet, degrees: before.degrees + degrees, ..before };
    let stopped_by = track.contact.map(|contact| contact.with);
    contact::arrive(play, ship, &track, rule::MOVE);
    play.emit_own(Event::Steered { ship, feet, degrees, stopped_by, way }, rule::MOVE);
    if let Some(dice) = hits_the_shore.flatten() {
        return pile_up(play, ship, dice);
    }
    let Some((target, dice)) = ram else { return Ok(()) };

    let rolled = play.roll(dice, Call::crew(ship, "damage from ramming").about(target))?;
    let dealt = damage::hit_hull(play, target, rolled, rule::RAM)?;
    play.explain(rule::RAM, || format!("The rammer takes half of {rolled}."));
    let taken = damage::hit_hull(play, ship, rolled / 2, rule::RAM)?;
    play.emit_own(Event::Rammed { ship, target, dealt, taken }, rule::RAM);
    Ok(())
}

/// Running aground is a ram against the ship herself.
#[cold]
fn pile_up<T: Table>(play: &mut Play<T>, ship: ShipId, dice: Dice) -> Result<(), T::Pause> {
    let rolled = play.roll(dice, Call::crew(ship, "damage from running aground"))?;
    let taken = damage::hit_hull(play, ship, rolled, common::rule::TERRAIN)?;
    play.tell(common::rule::TERRAIN, |scene| {
        terrain::told_of_the_shock(scene, ship, taken).with_figures(story::hit_points(scene, ship))
    });
    Ok(())
}

/// Whom a passage rams, and the dice for it, if it ends in a ram that does harm.
pub fn ram_at_end_of(scene: Scene, ship: ShipId, track: &Track<Obstacle>) -> Option<(ShipId, Dice)> {
    Some((contact::rammed(scene, ship, track)?, ram_dice(scene, ship, track)?))
}

fn ram_dice(scene: Scene, ship: ShipId, track: &Track<Obstacle>) -> Option<Dice> {
    let tens = (scene.own(ship).way.feet + i32::from(track.whole_feet())).min(MOST_RAM_FEET) / 10;
    (tens > 0 && !scene.design(ship).small).then(|| scene.setup.own_house.ram_dice.times(tens as u16))
}

pub fn check_climb(scene: Scene, ship: ShipId, feet: i16) -> Result<(), Refusal> {
    let (state, name) = (scene.ship(ship), scene.name(ship));
    scene.require(scene.design(ship).flies(), rule::AIRSHIP, || format!("{name} does not fly."))?;
    let most = feet_left(scene, ship)? / COST_OF_A_FOOT_CLIMBED;
    scene.require((1..=most).contains(&feet.unsigned_abs()), rule::ALTITUDE, || {
        format!("Each foot up or down costs two of movement, so {name} can climb or dive {most} ft more this turn.")
    })?;
    let altitude = i32::from(state.altitude) + i32::from(feet);
    scene.require((0..=CEILING.into()).contains(&altitude), rule::ALTITUDE, || {
        format!("{name} is at {} ft, and can fly from 0 to {CEILING}.", state.altitude)
    })?;
    scene.require(altitude > 0 || contact::has_room_at(scene, ship, state.pose), rule::ALTITUDE, || {
        "There is a hull or a shore under her. Move clear first.".to_owned()
    })
}

pub fn climb<T: Table>(play: &mut Play<T>, ship: ShipId, feet: i16) {
    let (altitude, before) = (play.ship(ship).altitude.saturating_add_signed(feet), play.own(ship).way);
    let way = Way { climbed: before.climbed + feet.unsigned_abs(), ..before };
    play.emit(battle::Event::AltitudeChanged { ship, altitude }, rule::ALTITUDE);
    play.emit(battle::Event::HelmUsed { ship, spent: false }, rule::ALTITUDE);
    play.emit_own(Event::Climbed { ship, feet, way }, rule::ALTITUDE);
}
