//! Sailing a course, tacking, the anchor and drift.

use super::damage::{self, Blow};
use super::helm::{self, Fault, STEERAGE};
use super::{
    Course, Event, Helm, POINT, Part, Play, Scene, Stretch, Table, crew, held_fire, heroes, rule, story,
};
use crate::battle::{self, Ask, Call, Check, Refusal, ShipId, Station};
use crate::common::contact::Obstacle;
use crate::common::stations::effects;
use crate::common::{anchor, contact, terrain};
use crate::sea::{Leg, Legs};
use crate::story::Told;
use crate::words;

const TACK_DC: i32 = 15;
/// A tack that fails by this much strains the rigging.
const TAKEN_ABACK: i32 = 10;
/// While anyone holds fire, a run is sailed this many feet at a time.
const WATCHED_FEET: u16 = 5;

#[inline]
pub fn check_move(scene: Scene, ship: ShipId, course: Course) -> Result<(), Refusal> {
    contact::check_free(scene, ship)?;
    let (helm, name) = (Helm::of(scene, ship), || scene.name(ship));
    if course.is_empty() {
        return Err(scene.refusal(rule::MANEUVER, || match helm.feet_left() {
            _ if helm.is_head_to_wind() => format!("{} is head to wind, and must fall off first.", name()),
            0 => format!("{} has no movement left this round.", name()),
            left => format!("Say how far she goes, up to {left} ft, and how she turns."),
        }));
    }
    helm.follow(&course).map_err(|fault| refusal(scene, ship, helm, fault))?;
    if contact::touching(scene, ship).is_some() {
        let track = contact::plot(scene, ship, &legs_from_here(scene, ship, course));
        contact::check_gets_clear(scene, ship, &track)?;
    }
    Ok(())
}

fn refusal(scene: Scene, ship: ShipId, helm: Helm, fault: Fault) -> Refusal {
    let cited = match fault {
        Fault::Turns(_) | Fault::Steerage(_) => rule::MANEUVER,
        Fault::Feet(_) => rule::WIND,
        Fault::CannotTack | Fault::InIrons => rule::TACK,
    };
    scene.refusal(cited, || {
        let name = scene.name(ship);
        match fault {
            Fault::Turns(most) => {
                let why = if most < helm.maneuver { ", since she turns toward the wind" } else { "" };
                format!("{name} can turn {} of {POINT}° this round{why}.", words::count(most, "point"))
            }
            Fault::Feet(left) => format!("With the wind as it is, {name} has {left} ft left for that run."),
            Fault::Steerage(feet) => {
                format!("Each point of turn needs {STEERAGE} ft of way, so she must sail {feet} ft in all.")
            }
            Fault::CannotTack => {
                "It takes an average crew to tack. Stop head to wind and fall off, or turn the other way."
                    .into()
            }
            Fault::InIrons => format!("{name} is in irons. Order a turn to try to come about."),
        }
    })
}

/// The degrees of a turn, which ends on one of the sixteen headings wherever it begins.
#[inline]
fn degrees(scene: Scene, ship: ShipId, points: i8) -> f64 {
    let heading = scene.ship(ship).pose.heading;
    f64::from(helm::point_of(heading) + points) * POINT - heading.degrees()
}

/// The legs that a course would have her sail.
pub fn legs_from_here(scene: Scene, ship: ShipId, course: Course) -> Legs {
    let mut legs = course.legs();
    if let Some(turn) = legs.iter_mut().find(|leg| leg.degrees() != 0.0) {
        *turn = Leg::turn(turn.degrees() + degrees(scene, ship, 0));
    }
    legs
}

/// `dino-pirates.tack`.
pub fn tack_check(scene: Scene, ship: ShipId) -> Check<'static> {
    let helm = Helm::of(scene, ship);
    let check = Check::new(Call::station(ship, Station::Captain, "to come about"))
        .plus(scene.design(ship).commander, "commander")
        .plus(helm.maneuver, "maneuver")
        .plus(-1, "into the wind")
        .plus(if helm.in_irons { scene.own(ship).failed_tacks } else { 0 }, "earlier tries");
    effects::on_seamanship(scene, crew::hampered(scene, ship, check)).against(TACK_DC)
}

/// The next turn or run of a course: a short one if it is `watched`, but never part of a tack.
#[inline]
fn next_step(helm: Helm, Stretch { points, feet }: Stretch, watched: bool) -> Stretch {
    match points {
        0 => Stretch { points, feet: if watched { feet.min(WATCHED_FEET) } else { feet } },
        _ if watched && helm.tack_in(points).is_none() && !helm.is_head_to_wind() => {
            Stretch { points: points.signum(), feet: 0 }
        }
        _ => Stretch { points, feet: 0 },
    }
}

/// How one order's move went.
#[derive(Default)]
pub struct Passage {
    pub feet: u16,
    pub has_turned: bool,
    pub has_tacked: bool,
    /// By how much a tack failed.
    pub missed_stays_by: Option<i32>,
    pub stopped_by: Option<Obstacle>,
    rammed: Option<ShipId>,
    hits_the_shore: bool,
}

impl Passage {
    #[inline]
    pub const fn is_cut_short(&self) -> bool {
        self.stopped_by.is_some() || self.missed_stays_by.is_some()
    }
}

/// Sails a course up to its end, a contact, a failed tack, or a point at which held fire bears.
pub fn sail<T: Table>(play: &mut Play<T>, ship: ShipId, mut course: Course) -> Result<(), T::Pause> {
    heroes::lose_the_aim(play, ship);
    let (mut helm, from) = (Helm::of(play.scene(), ship), play.ship(ship).pose.heading);
    let (mut passage, mut watch) = (Passage::default(), held_fire::Watch::over(play.scene(), ship));
    while let Some(stretch) = { course.stretches().next() } {
        let step = next_step(helm, stretch, watch.is_some());
        helm = take_step(play, ship, helm, step, &mut passage)?;
        course = if passage.is_cut_short() { Course::default() } else { course.after(step) };
        if watch.as_mut().is_some_and(|watch| watch.look_again(play.scene())) {
            break;
        }
    }
    passage.has_turned = play.ship(ship).pose.heading != from;
    play.emit_own(Event::WayMade { ship, way: helm.way }, rule::WIND);
    let cited = if passage.has_tacked { rule::TACK } else { rule::MANEUVER };
    play.tell(cited, |scene| story::sailed(scene, ship, &passage));

    if let Some(margin) = passage.missed_stays_by {
        miss_stays(play, ship, margin)?;
    }
    if passage.hits_the_shore {
        damage::pile_up(play, ship)?;
    }
    if let Some(target) = passage.rammed {
        damage::ram(play, ship, target)?;
    }
    if let Some(watch) = watch {
        play.emit_own(Event::RestOfMove { ship, rest: course }, rule::HELD_FIRE);
        watch.call_the_guns(play);
    }
    Ok(())
}

/// One turn or one run. Returns her helm as that leaves it.
#[inline]
fn take_step<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    helm: Helm,
    mut step: Stretch,
    passage: &mut Passage,
) -> Result<Helm, T::Pause> {
    if let Some(to_the_wind) = helm.tack_in(step.points) {
        passage.missed_stays_by = tack(play, ship, helm)?;
        passage.has_tacked = passage.missed_stays_by.is_none();
        if !passage.has_tacked {
            step.points = to_the_wind;
        }
    }
    let scene = play.scene();
    let leg =
        if step.feet > 0 { Leg::Ahead(step.feet) } else { Leg::turn(degrees(scene, ship, step.points)) };
    let track = contact::trace(scene, ship, &[leg]);
    passage.feet += track.whole_feet();
    passage.stopped_by = track.contact.map(|contact| contact.with);
    passage.rammed = contact::rammed(scene, ship, &track);
    passage.hits_the_shore = terrain::strikes_hard(scene, ship, &track);
    contact::arrive(play, ship, &track, rule::MANEUVER);
    Ok(helm.turned(step.points).sailed(track.whole_feet()))
}

/// Rolls a tack, and returns by how much it failed.
fn tack<T: Table>(play: &mut Play<T>, ship: ShipId, helm: Helm) -> Result<Option<i32>, T::Pause> {
    let outcome = play.check(&tack_check(play.scene(), ship))?;
    let earlier = if helm.in_irons { play.own(ship).failed_tacks } else { 0 };
    let failures = if outcome.success { 0 } else { earlier.saturating_add(1) };
    play.emit_own(Event::TackTried { ship, failures }, rule::TACK);
    Ok((!outcome.success).then_some(TACK_DC - outcome.total))
}

fn miss_stays<T: Table>(play: &mut Play<T>, ship: ShipId, margin: i32) -> Result<(), T::Pause> {
    play.emit(battle::Event::HelmUsed { ship, spent: true }, rule::TACK);
    if margin < TAKEN_ABACK {
        return Ok(());
    }
    let design = play.design(ship);
    let blow = Blow::new(Part::Rigging, (design.toughness - design.thickness.bonus()).into(), None);
    damage::strike(play, ship, blow, rule::TACK, |scene| format!("{} is taken aback", scene.name(ship)))
}

/// Once all held fire has been answered, the ship that it interrupted sails on, as far as she still can.
pub fn resume<T: Table>(play: &mut Play<T>) -> Result<(), T::Pause> {
    let mover = play.state().decisions.last().filter(|decision| decision.ask != Ask::HeldFire);
    let Some(ship) = mover.map(|decision| decision.ship) else { return Ok(()) };
    let (scene, rest) = (play.scene(), play.own(ship).round.rest);
    if rest.is_empty() || !scene.in_fight(ship) || scene.enemies(ship).next().is_none() {
        return Ok(());
    }
    let can_go_on = check_move(scene.terse(), ship, rest).is_ok();
    play.emit_own(Event::RestOfMove { ship, rest: Course::default() }, rule::HELD_FIRE);
    if can_go_on {
        return sail(play, ship, rest);
    }
    play.tell(rule::HELD_FIRE, |scene| {
        Told::plain(ship, format!("{} can no longer make the rest of her move.", scene.name(ship)))
            .privately()
    });
    Ok(())
}

pub fn check_weigh(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    anchor::check_is_down(scene, ship, rule::ANCHOR)?;
    scene.require(!scene.ship(ship).turn.helm, rule::ANCHOR, || {
        "She has only just dropped it. Weigh next round.".to_owned()
    })
}

/// `dino-pirates.drift`, which is astern for a ship in irons.
#[inline]
pub fn drift<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let (state, feet) = (play.ship(ship), play.setup.own_house.drift);
    if state.anchored || feet == 0 || !state.status.is_present() {
        return;
    }
    let is_held = !state.grappled.is_empty() || state.is_held_fast();
    if !is_held && !play.design(ship).rowed {
        contact::carry(play, ship, play.state().wind.from.reversed(), feet, rule::DRIFT);
    }
}
