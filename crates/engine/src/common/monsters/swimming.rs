//! A monster goes where it likes, at any angle, on the water or under it.

use serde::{Deserialize, Serialize};

use super::Lurking;
use crate::battle::{Event, Play, Refusal, Rules, Scene, ShipId, Table};
use crate::common::contact::{self, Obstacle};
use crate::common::{harm, rule, terrain};
use crate::sea::{Heading, Point, Pose, Track};
use crate::story::Told;
use crate::words;

/// One straight move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stroke {
    pub toward: Heading,
    pub feet: u16,
}

/// In feet. Where ranges are levels, any speed at all is one level.
pub fn speed<R: Rules>(scene: Scene<R>, ship: ShipId) -> u16 {
    harm::hindered(scene.ship(ship).hindrance, super::of(scene, ship).speed)
}

/// Where a stroke takes it, heeding only what `heeds` names.
pub fn swim_track<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    Stroke { toward, feet }: Stroke,
    heeds: impl Fn(Obstacle) -> bool + Clone,
) -> Track<Obstacle> {
    let (vessel, pose) = (scene.vessel(ship), scene.ship(ship).pose);
    if !scene.setup.ground.is_map() {
        return along_the_line(scene, ship, toward, feet);
    }
    let facing = Pose::new(pose.center(), toward);
    let is_cramped = terrain::under(scene.setup, vessel, facing).is_some()
        || contact::is_obstacle(scene, ship) && contact::fouled_at(scene, ship, facing).is_some();
    let mut track = Track::new(vessel.size, if is_cramped { pose } else { facing });
    track.slide(toward.direction(), feet.into(), contact::around(scene, ship, feet.into(), heeds));
    track
}

/// It stops at the first enemy in its way.
fn along_the_line<R: Rules>(scene: Scene<R>, ship: ShipId, toward: Heading, feet: u16) -> Track<Obstacle> {
    let (pose, unit) = (scene.ship(ship).pose, scene.setup.ground.unit());
    let east = toward.direction().x;
    let ahead = scene.enemies(ship).map(|enemy| (scene.ship(enemy).pose.x - pose.x) * east);
    let run = ahead.filter(|&gap| gap > 0.0).fold(f64::from(if unit > 1 { 1 } else { feet }), f64::min);
    let mut track = Track::new(scene.vessel(ship).size, Pose::new(pose.center(), toward));
    track.slide(Point::new(east, 0.0), run, std::iter::empty());
    track
}

pub(super) fn check<R: Rules>(scene: Scene<R>, ship: ShipId, stroke: Stroke) -> Result<(), Refusal> {
    let (state, name, most) = (scene.ship(ship), scene.name(ship), speed(scene, ship));
    let require =
        |holds: bool, what: &str| scene.require(holds, rule::MONSTERS, || format!("{name} {what}."));
    require(most > 0, "cannot move")?;
    require(state.grappled.is_empty(), "must let go first")?;
    require(!state.turn.helm, "has had its move this turn")?;
    scene.require((1..=most).contains(&stroke.feet), rule::MONSTERS, || {
        format!("{name} swims from 1 to {most} ft.")
    })?;
    let along_the_line = [Heading::EAST, Heading::WEST].contains(&stroke.toward);
    require(
        scene.setup.ground.is_map() || along_the_line,
        "can only go east or west, since there is no map",
    )?;
    let track = swim_track(scene, ship, stroke, |obstacle| contact::knows_of(scene, ship, obstacle));
    match track.contact.filter(|_| track.whole_feet() == 0) {
        Some(contact) => Err(scene.refusal(rule::CONTACT, || {
            format!("{name} is hard against {}. Go another way.", contact.with.name(scene))
        })),
        None => Ok(()),
    }
}

pub(super) fn swim<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, stroke: Stroke) {
    let track = swim_track(play.scene(), ship, stroke, |_| true);
    play.emit(Event::Moved { ship, pose: track.pose }, rule::MONSTERS);
    play.emit(Event::HelmUsed { ship, spent: true }, rule::MONSTERS);
    play.tell(rule::MONSTERS, |scene| {
        let far = match scene.setup.ground.unit() {
            1 => format!("{} ft", track.whole_feet()),
            _ => words::count(track.whole_feet(), "level"),
        };
        Told::quiet(ship, format!("{} swims {far} toward {}.", scene.name(ship), stroke.toward))
    });
}

pub(super) fn check_depth<R: Rules>(scene: Scene<R>, ship: ShipId, diving: bool) -> Result<(), Refusal> {
    let (state, name) = (scene.ship(ship), scene.name(ship));
    let require =
        |holds: bool, what: &str| scene.require(holds, rule::MONSTERS, || format!("{name} {what}."));
    require(super::of(scene, ship).dives, "does not dive")?;
    require(
        state.lurking.submerged != diving,
        if diving { "is under water already" } else { "is on the surface" },
    )?;
    require(!state.lurking.changed_depth, "can dive or surface only once in a turn")?;
    require(state.grappled.is_empty(), "must let go first")?;
    require(
        diving || contact::fouled_at(scene, ship, state.pose).is_none(),
        "has a hull over it. Swim clear first",
    )
}

pub(super) fn change_depth<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, submerged: bool) {
    // The line is told while it is on the surface, so that those who can see it are told.
    let tell = |play: &mut Play<R, T>, news: &str| {
        play.tell(rule::MONSTERS, |scene| Told::plain(ship, format!("{} {news}.", scene.name(ship))));
    };
    if submerged {
        tell(play, "dives");
    }
    let lurking = Lurking { submerged, changed_depth: true, ..play.ship(ship).lurking };
    play.emit(Event::Lurked { ship, lurking }, rule::MONSTERS);
    if !submerged {
        tell(play, "breaks the surface");
    }
}
