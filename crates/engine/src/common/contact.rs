//! Hulls in each other's way: `common.contact` and `common.fend-off`.

use super::{rule, sighting};
use crate::battle::{Event, Play, Refusal, Rule, Rules, Scene, ShipId, Table};
use crate::sea::{Heading, Hull, Leg, Point, Pose, Track};
use crate::story::Told;

/// The run since her last contact that a ram needs.
pub const RUN_TO_RAM: u16 = 20;
const FEND_OFF_FEET: f64 = 10.0;
pub const FEND_OFF_DEGREES: i16 = 45;

/// Whether her hull is in the water, where it can touch others and block their fire. On a line, none can.
#[inline]
pub fn is_obstacle<R: Rules>(scene: Scene<R>, ship: ShipId) -> bool {
    scene.setup.ground.is_map() && scene.ship(ship).status.is_present() && scene.ship(ship).altitude == 0
}

/// The hulls that she could touch after moving `feet` and swinging any amount.
#[inline]
fn within<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    feet: f64,
) -> impl Iterator<Item = (ShipId, Hull)> + Clone {
    let reach = feet + f64::from(scene.vessel(ship).size.length.max(scene.vessel(ship).size.beam));
    let afloat = is_obstacle(scene, ship);
    scene
        .ids()
        .filter(move |&other| scene.range(ship, other) <= reach && other != ship)
        .filter(move |&other| afloat && is_obstacle(scene, other))
        .map(move |other| (other, scene.hull(other)))
}

#[inline]
fn follow<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    legs: &[Leg],
    heeds: impl Fn(ShipId) -> bool,
) -> Track<ShipId> {
    let feet = legs.iter().map(|leg| leg.feet().abs()).sum::<i32>();
    let others = within(scene, ship, feet.into());
    let mut track = Track::new(scene.vessel(ship).size, scene.ship(ship).pose);
    for &leg in legs {
        track.follow(leg, others.clone().filter(|(other, _)| heeds(*other)));
    }
    track
}

/// Where these legs take her.
#[inline]
pub fn trace<R: Rules>(scene: Scene<R>, ship: ShipId, legs: &[Leg]) -> Track<ShipId> {
    follow(scene, ship, legs, |_| true)
}

/// Where her captain would expect them to take her, not knowing of unseen ships.
#[inline]
pub fn plot<R: Rules>(scene: Scene<R>, ship: ShipId, legs: &[Leg]) -> Track<ShipId> {
    follow(scene, ship, legs, |other| sighting::sees(scene, ship, other))
}

/// The ship that a passage ends by ramming, if it does.
pub fn rammed<R: Rules>(scene: Scene<R>, ship: ShipId, track: &Track<ShipId>) -> Option<ShipId> {
    let run = scene.ship(ship).run.saturating_add(track.whole_feet());
    track.contact.filter(|contact| contact.bow_first && run >= RUN_TO_RAM).map(|contact| contact.with)
}

/// Puts her at the end of a passage under her own power.
#[inline]
pub fn arrive<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, track: &Track<ShipId>, rule: Rule) {
    play.emit(Event::Moved { ship, pose: track.pose }, rule);
    play.emit(Event::HelmUsed { ship, spent: track.contact.is_some() }, rule);
    match track.contact {
        Some(contact) => {
            play.emit(Event::RunChanged { ship, run: 0 }, rule::CONTACT);
            play.emit(Event::RunChanged { ship: contact.with, run: 0 }, rule::CONTACT);
        }
        None => {
            let run = play.ship(ship).run.saturating_add(track.whole_feet());
            play.emit(Event::RunChanged { ship, run }, rule::CONTACT);
        }
    }
}

/// Carries her sideways, as a current or a spell does, until she meets another hull. Returns how far.
/// On a line she goes only the part of the way that lies east or west, in whole units.
pub fn carry<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    toward: Heading,
    feet: u16,
    rule: Rule,
) -> u16 {
    let scene = play.scene();
    if !scene.setup.ground.is_map() {
        let unit = f64::from(scene.setup.ground.unit());
        let east = (toward.direction().x * f64::from(feet) / unit).round();
        play.emit(Event::Moved { ship, pose: scene.ship(ship).pose.shifted(Point::new(east, 0.0)) }, rule);
        return (east.abs() * unit) as u16;
    }
    let mut track = Track::new(scene.vessel(ship).size, scene.ship(ship).pose);
    track.slide(toward.direction(), feet.into(), within(scene, ship, feet.into()));
    play.emit(Event::Moved { ship, pose: track.pose }, rule);
    track.whole_feet()
}

/// A hull that she would overlap if she lay in the water at `pose`.
pub fn fouled_at<R: Rules>(scene: Scene<R>, ship: ShipId, pose: Pose) -> Option<ShipId> {
    let hull = Hull::new(scene.vessel(ship).size, pose);
    scene.ids().find(|&other| other != ship && is_obstacle(scene, other) && hull.overlaps(&scene.hull(other)))
}

pub fn touching<R: Rules>(scene: Scene<R>, ship: ShipId) -> Option<ShipId> {
    // A swing stops up to half a degree short of the other hull.
    within(scene, ship, 0.0).map(|(other, _)| other).find(|&other| scene.range(ship, other) <= 1.0)
}

/// Refuses any movement by a ship that is not free to move.
#[inline]
pub fn check_free<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    let (state, name) = (scene.ship(ship), || scene.name(ship));
    scene.require(state.grappled.is_empty(), rule::GRAPPLE, || {
        format!("{} is grappled. Break free first.", name())
    })?;
    scene.require(state.defense.is_none(), rule::BOARDING, || {
        format!("All of {}'s hands are fighting off the boarders.", name())
    })?;
    scene.require(!state.anchored, rule::TURN, || format!("{} is at anchor. Weigh it first.", name()))?;
    scene.require(state.hindrance.is_none_or(|hindrance| hindrance.feet.is_some()), rule::HARM, || {
        format!("{} is held fast.", name())
    })?;
    scene.require(!state.turn.helm, rule::TURN, || format!("{} can move no more this turn.", name()))
}

pub fn check_fend_off<R: Rules>(scene: Scene<R>, ship: ShipId, turn: i16) -> Result<(), Refusal> {
    scene.require(touching(scene, ship).is_some(), rule::FEND_OFF, || {
        format!("{} is touching no other hull.", scene.name(ship))
    })?;
    check_free(scene, ship)?;
    scene.require(!scene.ship(ship).turn.moved, rule::FEND_OFF, || {
        "Fending off takes her whole move, and she has used some of it.".to_owned()
    })?;
    scene.require(turn.unsigned_abs() <= FEND_OFF_DEGREES.unsigned_abs(), rule::FEND_OFF, || {
        format!("Fending off swings her at most {FEND_OFF_DEGREES}°.")
    })
}

/// Where fending off from `other` would leave her.
pub fn fended<R: Rules>(scene: Scene<R>, ship: ShipId, other: ShipId, turn: i16) -> Track<ShipId> {
    let others = within(scene, ship, FEND_OFF_FEET);
    let mut track = Track::new(scene.vessel(ship).size, scene.ship(ship).pose);
    track.slide(scene.hull(ship).away_from(&scene.hull(other)), FEND_OFF_FEET, others.clone());
    track.follow(Leg::turn(turn.into()), others);
    track
}

pub fn fend_off<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, turn: i16) {
    let Some(other) = touching(play.scene(), ship) else { return };
    let track = fended(play.scene(), ship, other, turn);
    play.emit(Event::Moved { ship, pose: track.pose }, rule::FEND_OFF);
    play.emit(Event::HelmUsed { ship, spent: true }, rule::FEND_OFF);
    R::lose_way(play, ship);
    play.tell(rule::FEND_OFF, |scene| {
        Told::plain(ship, format!("{} fends off from {}.", scene.name(ship), scene.name(other)))
    });
}
