//! `common.fend-off`: pushing clear of a hull or a shore.

use super::contact::{Obstacle, around, check_free, touching};
use super::rule;
use crate::battle::{Event, Play, Refusal, Rules, Scene, ShipId, Table};
use crate::sea::{Hull, Leg, Track};
use crate::story::Told;

const FEET: f64 = 10.0;
pub const MOST_DEGREES: i16 = 45;

pub fn check<R: Rules>(scene: Scene<R>, ship: ShipId, turn: i16) -> Result<(), Refusal> {
    scene.require(touching(scene, ship).is_some(), rule::FEND_OFF, || {
        format!("{} is touching no other hull, and no shore.", scene.name(ship))
    })?;
    check_free(scene, ship)?;
    scene.require(!scene.ship(ship).turn.moved, rule::FEND_OFF, || {
        "Fending off takes her whole move, and she has used some of it.".to_owned()
    })?;
    scene.require(turn.unsigned_abs() <= MOST_DEGREES.unsigned_abs(), rule::FEND_OFF, || {
        format!("Fending off swings her at most {MOST_DEGREES}°.")
    })
}

/// Where fending off from `other` would leave her.
pub fn passage<R: Rules>(scene: Scene<R>, ship: ShipId, other: &Hull, turn: i16) -> Track<Obstacle> {
    let others = || around(scene, ship, FEET, |_| true);
    let mut track = Track::new(scene.vessel(ship).size, scene.ship(ship).pose);
    track.slide(scene.hull(ship).away_from(other), FEET, others());
    track.follow(Leg::turn(turn.into()), others());
    track
}

pub fn push_off<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, turn: i16) {
    let Some((other, its_hull)) = touching(play.scene(), ship) else { return };
    let track = passage(play.scene(), ship, &its_hull, turn);
    play.emit(Event::Moved { ship, pose: track.pose }, rule::FEND_OFF);
    play.emit(Event::HelmUsed { ship, spent: true }, rule::FEND_OFF);
    R::lose_way(play, ship);
    play.tell(rule::FEND_OFF, |scene| {
        Told::plain(ship, format!("{} fends off from {}.", scene.name(ship), other.name(scene)))
    });
}
