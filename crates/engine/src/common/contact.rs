//! Hulls in each other's way: `common.contact`.

use serde::{Deserialize, Serialize};

use super::{boarding, rule, sighting, terrain};
use crate::battle::{Event, Play, Refusal, Rule, Rules, Scene, ShipId, Table};
use crate::sea::{Contact, Heading, Hull, Leg, Point, Pose, Track};

/// The run since her last contact that a ram needs.
pub const RUN_TO_RAM: u16 = 20;
/// Her poles find the bottom this far from a shore.
const POLING_FEET: f64 = 15.0;

/// What can stop a hull.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Obstacle {
    Hull(ShipId),
    /// By its place in the battle's list.
    Shore(u8),
}

impl Obstacle {
    pub fn name<R: Rules>(self, scene: Scene<'_, R>) -> &str {
        match self {
            Self::Hull(ship) => scene.name(ship),
            Self::Shore(index) => scene.setup.shores[usize::from(index)].called(),
        }
    }
}

impl Track<Obstacle> {
    #[inline]
    pub fn shore_met(&self) -> Option<u8> {
        match self.contact?.with {
            Obstacle::Shore(index) => Some(index),
            Obstacle::Hull(_) => None,
        }
    }
}

/// Whether her hull is in the water, where it can touch others and block their fire. On a line, none can.
#[inline]
pub fn is_obstacle<R: Rules>(scene: Scene<R>, ship: ShipId) -> bool {
    let state = scene.ship(ship);
    scene.setup.ground.is_map()
        && state.status.is_present()
        && state.altitude == 0
        && !state.lurking.submerged
}

/// The hulls that she could touch after moving `feet` and swinging any amount.
#[inline]
fn within<R: Rules>(scene: Scene<R>, ship: ShipId, feet: f64) -> impl Iterator<Item = (Obstacle, Hull)> {
    let reach = feet + f64::from(scene.vessel(ship).size.length.max(scene.vessel(ship).size.beam));
    let afloat = is_obstacle(scene, ship);
    scene
        .ids()
        .filter(move |&other| scene.range(ship, other) <= reach && other != ship)
        .filter(move |&other| afloat && is_obstacle(scene, other))
        .map(move |other| (Obstacle::Hull(other), scene.hull(other)))
}

/// The same, and the shores too: those of both that she `heeds`.
#[inline]
pub fn around<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    feet: f64,
    heeds: impl Fn(Obstacle) -> bool + Clone,
) -> impl Iterator<Item = (Obstacle, Hull)> {
    let heeds_it = heeds.clone();
    let walls = terrain::walls(scene, ship, feet, move |shore| heeds_it(Obstacle::Shore(shore)));
    within(scene, ship, feet).filter(move |&(hull, _)| heeds(hull)).chain(walls)
}

/// Whether her side knows that it is there.
#[inline]
pub fn knows_of<R: Rules>(scene: Scene<R>, ship: ShipId, obstacle: Obstacle) -> bool {
    match obstacle {
        Obstacle::Hull(other) => sighting::sees(scene, ship, other),
        Obstacle::Shore(shore) => terrain::is_charted(scene, scene.side(ship), shore),
    }
}

#[inline]
fn follow<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    legs: &[Leg],
    heeds: impl Fn(Obstacle) -> bool + Clone,
) -> Track<Obstacle> {
    let feet = legs.iter().map(|leg| leg.feet().abs()).sum::<i32>();
    if !scene.setup.shores.is_empty() && terrain::is_inshore(scene, ship, feet.into()) {
        return follow_inshore(scene, ship, legs, feet.into(), heeds);
    }
    pass_among(scene, ship, legs, || within(scene, ship, feet.into()).filter(|(other, _)| heeds(*other)))
}

#[inline(never)]
fn follow_inshore<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    legs: &[Leg],
    feet: f64,
    heeds: impl Fn(Obstacle) -> bool + Clone,
) -> Track<Obstacle> {
    pass_among(scene, ship, legs, || around(scene, ship, feet, &heeds))
}

#[inline]
fn pass_among<R: Rules, Others: Iterator<Item = (Obstacle, Hull)>>(
    scene: Scene<R>,
    ship: ShipId,
    legs: &[Leg],
    others: impl Fn() -> Others,
) -> Track<Obstacle> {
    let mut track = Track::new(scene.vessel(ship).size, scene.ship(ship).pose);
    for &leg in legs {
        track.follow(leg, others());
    }
    track
}

/// Where these legs take her.
#[inline]
pub fn trace<R: Rules>(scene: Scene<R>, ship: ShipId, legs: &[Leg]) -> Track<Obstacle> {
    follow(scene, ship, legs, |_| true)
}

/// Where her captain would expect them to take her, not knowing of unseen ships and shoals.
#[inline]
pub fn plot<R: Rules>(scene: Scene<R>, ship: ShipId, legs: &[Leg]) -> Track<Obstacle> {
    follow(scene, ship, legs, |obstacle| knows_of(scene, ship, obstacle))
}

/// The ship that a passage ends by ramming, if it does.
pub fn rammed<R: Rules>(scene: Scene<R>, ship: ShipId, track: &Track<Obstacle>) -> Option<ShipId> {
    let run = scene.ship(ship).run.saturating_add(track.whole_feet());
    match track.contact? {
        Contact { with: Obstacle::Hull(other), bow_first: true } if run >= RUN_TO_RAM => Some(other),
        _ => None,
    }
}

/// Puts her at the end of a passage under her own power.
#[inline]
pub fn arrive<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    track: &Track<Obstacle>,
    rule: Rule,
) {
    play.emit(Event::Moved { ship, pose: track.pose }, rule);
    play.emit(Event::HelmUsed { ship, spent: track.contact.is_some() }, rule);
    match track.contact.map(|contact| contact.with) {
        Some(Obstacle::Shore(shore)) => terrain::ground(play, ship, shore),
        Some(Obstacle::Hull(other)) => {
            play.emit(Event::RunChanged { ship, run: 0 }, rule::CONTACT);
            play.emit(Event::RunChanged { ship: other, run: 0 }, rule::CONTACT);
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
    if !scene.setup.shores.is_empty() {
        return carry_inshore(play, ship, toward, feet, rule);
    }
    let mut track = Track::new(scene.vessel(ship).size, scene.ship(ship).pose);
    track.slide(toward.direction(), feet.into(), within(scene, ship, feet.into()));
    play.emit(Event::Moved { ship, pose: track.pose }, rule);
    track.whole_feet()
}

/// A ship that is carried onto a shore settles there, unhurt.
#[inline(never)]
fn carry_inshore<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    toward: Heading,
    feet: u16,
    rule: Rule,
) -> u16 {
    let scene = play.scene();
    if scene.ship(ship).aground || scene.vessel(ship).is_fort() {
        return 0;
    }
    let mut track = Track::new(scene.vessel(ship).size, scene.ship(ship).pose);
    track.slide(toward.direction(), feet.into(), around(scene, ship, feet.into(), |_| true));
    play.emit(Event::Moved { ship, pose: track.pose }, rule);
    if let Some(shore) = track.shore_met() {
        terrain::ground(play, ship, shore);
    }
    track.whole_feet()
}

/// Whether she could lie in the water at `pose`, clear of hulls and shores.
pub fn has_room_at<R: Rules>(scene: Scene<R>, ship: ShipId, pose: Pose) -> bool {
    fouled_at(scene, ship, pose).is_none() && terrain::under(scene.setup, scene.vessel(ship), pose).is_none()
}

/// A hull that she would overlap if she lay in the water at `pose`.
pub fn fouled_at<R: Rules>(scene: Scene<R>, ship: ShipId, pose: Pose) -> Option<ShipId> {
    let hull = Hull::new(scene.vessel(ship).size, pose);
    scene.ids().find(|&other| other != ship && is_obstacle(scene, other) && hull.overlaps(&scene.hull(other)))
}

/// What she could fend off from: a hull that she touches, or a shore within reach of her poles.
#[inline]
pub fn touching<R: Rules>(scene: Scene<R>, ship: ShipId) -> Option<(Obstacle, Hull)> {
    // A swing stops up to half a degree short of the other hull.
    let touches = |&(other, _): &_| matches!(other, Obstacle::Hull(other) if scene.range(ship, other) <= 1.0);
    let shore = || (!scene.setup.shores.is_empty()).then(|| terrain::nearest(scene, ship, POLING_FEET))?;
    within(scene, ship, 0.0).find(touches).or_else(shore)
}

/// Refuses any movement by a ship that is not free to move.
#[inline]
pub fn check_free<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    let (state, name) = (scene.ship(ship), || scene.name(ship));
    terrain::check_afloat(scene, ship)?;
    scene.require(state.grappled.is_empty(), rule::GRAPPLE, || {
        format!("{} is grappled. Break free first.", name())
    })?;
    boarding::check_unboarded(scene, ship)?;
    scene.require(!state.anchored, rule::TURN, || format!("{} is at anchor. Weigh it first.", name()))?;
    scene.require(!state.is_held_fast(), rule::HARM, || format!("{} is held fast.", name()))?;
    scene.require(!state.turn.helm, rule::TURN, || format!("{} can move no more this turn.", name()))
}

/// Refuses a passage that would be stopped before it began.
#[inline]
pub fn check_gets_clear<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    track: &Track<Obstacle>,
) -> Result<(), Refusal> {
    match track.contact.filter(|_| track.whole_feet() == 0 && track.degrees == 0.0) {
        Some(contact) => Err(scene.refusal(rule::CONTACT, || {
            format!(
                "{} is hard against {}. Fend off, or go another way.",
                scene.name(ship),
                contact.with.name(scene)
            )
        })),
        None => Ok(()),
    }
}

/// Whether these legs would meet nothing that her captain knows of.
#[inline]
pub fn is_clear<R: Rules>(scene: Scene<R>, ship: ShipId, legs: &[Leg]) -> bool {
    plot(scene, ship, legs).contact.is_none()
}
