//! Combat without a map: the advantage, declaring, and how the ranges then change.

use arrayvec::ArrayVec;

use super::state::{Course, Way};
use super::{Event, Maneuver, Play, Scene, Table, boats, propulsion, ramming, rule, story};
use crate::battle::{self, Ask, Decision, MOST_SHIPS, Refusal, Rule, ShipId, Slot, sequence};
use crate::common::{contact, initiative, seamanship, sighting};
use crate::sea::{Arc, Heading, Point, Pose};
use crate::story::Told;

type Ranking = ArrayVec<ShipId, MOST_SHIPS>;

pub fn roll_for_the_advantage<T: Table>(play: &mut Play<T>) -> Result<(), T::Pause> {
    let mut ranked: ArrayVec<_, MOST_SHIPS> = play.ids().map(|ship| (0, Slot::turn(ship))).collect();
    initiative::rank(play, &mut ranked, |scene, Slot { ship, .. }| {
        seamanship::check(scene, ship, "for the advantage")
            .plus(scene.design(ship).shiphandling, "shiphandling")
    })?;
    line_up(play, &ranked.iter().map(|(_, slot)| slot.ship).collect());
    Ok(())
}

/// The advantage declares last, and acts first.
fn line_up<T: Table>(play: &mut Play<T>, ranking: &Ranking) {
    let declaring = ranking.iter().rev().map(|&ship| Slot { ask: Ask::Declare, ..Slot::turn(ship) });
    let acting = ranking.iter().copied().map(Slot::turn);
    initiative::set_order(play, declaring.chain(acting), rule::ADVANTAGE);
    if let Some(ship) = advantage(play.scene()) {
        play.tell(rule::ADVANTAGE, |scene| {
            Told::plain(ship, format!("{} has the advantage.", scene.name(ship)))
        });
    }
}

fn ranking(scene: Scene<'_>) -> impl Iterator<Item = ShipId> {
    scene.state.queue.iter().filter(|slot| slot.ask == Ask::Turn).map(|slot| slot.ship)
}

/// The ship that has it.
pub fn advantage(scene: Scene) -> Option<ShipId> {
    ranking(scene).find(|&ship| scene.in_fight(ship)).filter(|_| !scene.setup.ground.is_map())
}

/// At the end of the round, each captain who spent it vying rolls against the one with the advantage.
pub fn vie_for_the_advantage<T: Table>(play: &mut Play<T>) -> Result<(), T::Pause> {
    for ship in play.ids() {
        let (scene, course) = (play.scene(), play.own(ship).course);
        if course.maneuver != Maneuver::Vie {
            continue;
        }
        if let Some(holder) = advantage(scene).filter(|&holder| holder != ship && scene.in_fight(ship)) {
            let ranking =
                std::iter::once(ship).chain(ranking(scene).filter(|&other| other != ship)).collect();
            let trying = ramming::handling_check(scene, ship, "to take the advantage from", holder);
            if play.opposed(
                &trying,
                &ramming::handling_check(scene, holder, "to keep the advantage over", ship),
            )? {
                line_up(play, &ranking);
            } else {
                play.tell(rule::NARRATIVE_LINE, |scene| {
                    Told::quiet(ship, format!("{} fails to win the advantage.", scene.name(ship)))
                });
            }
        }
        play.emit_own(
            Event::Declared { ship, course: Course { maneuver: Maneuver::Hold, ..course } },
            Rule::NONE,
        );
    }
    Ok(())
}

/// Refuses an order that belongs to the other half of the round.
#[inline]
pub fn check_phase(scene: Scene, now: Ask, belongs: Ask) -> Result<(), Refusal> {
    scene.require(now == belongs, rule::ADVANTAGE, || {
        match now {
            Ask::Declare => "Every captain declares a course first. Rams, grapples and shots come once the ranges have changed.",
            _ => "Her course is set for this round. Change it when she next declares.",
        }
        .to_owned()
    })
}

/// The least and the most speed that she can declare.
pub fn speeds(scene: Scene, ship: ShipId) -> (u16, u16) {
    let is_free = scene.in_fight(ship) && !propulsion::is_held(scene, ship) && !scene.ship(ship).turn.helm;
    propulsion::speeds(scene, ship, if is_free { propulsion::top_speed(scene, ship) } else { 0 })
}

pub fn check_declare(scene: Scene, ship: ShipId, course: Course) -> Result<(), Refusal> {
    let name = || scene.name(ship);
    match (course.maneuver, course.target) {
        (Maneuver::Close | Maneuver::Open, target) => {
            contact::check_free(scene, ship)?;
            sighting::check_in_sight(scene, ship, target.unwrap_or(ship))?;
        }
        (_, Some(_)) => {
            return Err(scene.refusal(rule::NARRATIVE_LINE, || "Holding takes no target.".to_owned()));
        }
        (Maneuver::Vie, None) => {
            contact::check_free(scene, ship)?;
            scene.require(advantage(scene) != Some(ship), rule::ADVANTAGE, || {
                format!("{} has the advantage already.", name())
            })?;
        }
        (Maneuver::Hold, None) => {}
    }
    let (least, most) = speeds(scene, ship);
    let can_make = (least..=most).contains(&course.speed) && course.speed.is_multiple_of(propulsion::STEP);
    scene.require(can_make, rule::SPEED_CHANGE, || {
        format!("{} can make from {least} to {most} ft this round, in steps of 5.", name())
    })
}

pub fn declare<T: Table>(play: &mut Play<T>, decision: Decision, course: Course) -> Result<(), T::Pause> {
    play.emit_own(Event::Declared { ship: decision.ship, course }, rule::ADVANTAGE);
    sequence::end_turn(play, decision)
}

/// What she last declared, as far as she can still do it.
pub fn standing_course(scene: Scene, ship: ShipId) -> Course {
    let (course, (least, most)) = (scene.own(ship).course, speeds(scene, ship));
    let speed = course.speed.clamp(least, most);
    match course.target {
        Some(target) if propulsion::is_held(scene, ship) || !sighting::sees(scene, ship, target) => {
            Course { maneuver: Maneuver::Hold, target: None, speed }
        }
        _ => Course { speed, ..course },
    }
}

/// The feet that a speed makes good along the line.
fn made_good(scene: Scene, ship: ShipId, heading: Heading, speed: u16) -> u16 {
    scene.own(ship).drive.made_good(propulsion::points_off_the_wind(scene.state.wind, heading), speed)
}

/// Her heading on a course, when its target is at `there`.
fn heading_on(scene: Scene, ship: ShipId, course: Course, there: f64) -> Heading {
    let pose = scene.ship(ship).pose;
    let pace = |heading| (made_good(scene, ship, heading, 60), heading == pose.heading);
    match course.maneuver {
        Maneuver::Hold | Maneuver::Vie => broadside(scene, ship),
        Maneuver::Close if there == pose.x && pose.heading == Heading::WEST => Heading::WEST,
        Maneuver::Open if there == pose.x && pace(Heading::EAST) > pace(Heading::WEST) => Heading::EAST,
        maneuver if (there >= pose.x) == (maneuver == Maneuver::Close) => Heading::EAST,
        _ => Heading::WEST,
    }
}

/// Across the line, with the side that has more weapons ready toward the nearest enemy.
fn broadside(scene: Scene, ship: ShipId) -> Heading {
    let (pose, own) = (scene.ship(ship).pose, scene.own(ship));
    let ready = |arc| -> u16 {
        let batteries = scene.design(ship).batteries.iter().filter(|battery| battery.arc == Some(arc));
        batteries.map(|battery| battery.guns().without(own.loading).len()).sum()
    };
    let (port, starboard) = (ready(Arc::Port), ready(Arc::Starboard));
    match scene.nearest(ship, scene.enemies_in_sight(ship)).filter(|_| port != starboard) {
        Some(enemy) if (scene.ship(enemy).pose.x >= pose.x) == (starboard > port) => Heading::NORTH,
        Some(_) => Heading::NORTH.reversed(),
        None if matches!(pose.heading, Heading::EAST | Heading::WEST) => Heading::NORTH,
        None => pose.heading,
    }
}

/// Where a course takes her if its target ends at `there`, and the feet that she has the way to make good.
/// Closing stops at the target.
pub fn passage(scene: Scene, ship: ShipId, course: Course, there: f64) -> (Pose, u16) {
    let (x, heading) = (scene.ship(ship).pose.x, heading_on(scene, ship, course, there));
    let feet = made_good(scene, ship, heading, course.speed);
    let end = match course.maneuver {
        Maneuver::Close => there.clamp(x - f64::from(feet), x + f64::from(feet)),
        Maneuver::Open => x + heading.direction().x * f64::from(feet),
        Maneuver::Hold | Maneuver::Vie => return (Pose::new(Point::new(x, 0.0), heading), 0),
    };
    (Pose::new(Point::new(end, 0.0), heading), feet)
}

/// The same, with every other ship lying where she is.
pub fn passage_alone(scene: Scene, ship: ShipId, course: Course) -> (Pose, u16) {
    passage(scene, ship, course, scene.ship(course.target.unwrap_or(ship)).pose.x)
}

/// Where `target` ends this round, for a ship that is closing with her.
fn meeting_place(scene: Scene, ship: ShipId, course: Course, target: ShipId) -> f64 {
    let hers = standing_course(scene, target);
    let (her_end, her_feet) = passage_alone(scene, target, hers);
    let ((_, feet), x) = (passage_alone(scene, ship, course), scene.ship(ship).pose.x);
    let (gap, closing) = (scene.ship(target).pose.x - x, f64::from(feet + her_feet));
    let is_head_on = (hers.maneuver, hers.target) == (Maneuver::Close, Some(ship));
    match is_head_on && gap.abs() <= closing {
        // Rounded the same way for both, so that they meet exactly.
        true if closing > 0.0 => ((x * f64::from(her_feet) + (x + gap) * f64::from(feet)) / closing).round(),
        _ => her_end.x,
    }
}

/// Whether they have this round. A ship that was added since has no record of it, so any ship's will do.
#[inline]
pub fn have_the_ranges_changed(scene: Scene) -> bool {
    scene.ids().any(|ship| scene.own(ship).ranged_in == scene.state.round)
}

/// Once all have declared, every ship moves at once.
pub fn change_the_ranges<T: Table>(play: &mut Play<T>) {
    play.emit_own(Event::RangesChanged { round: play.state().round }, rule::ADVANTAGE);
    let scene = play.scene();
    let mut passages = ArrayVec::<_, MOST_SHIPS>::new();
    for ship in scene.ids().filter(|&ship| scene.in_fight(ship) && !scene.vessel(ship).is_monster()) {
        let course = standing_course(scene, ship);
        let passage = match (course.maneuver, course.target) {
            (Maneuver::Close, Some(target)) => {
                passage(scene, ship, course, meeting_place(scene, ship, course, target))
            }
            _ => passage_alone(scene, ship, course),
        };
        passages.push((ship, course, passage));
    }
    for &(ship, course, (pose, feet)) in &passages {
        let (before, run) = (play.ship(ship).pose, play.ship(ship).run);
        let way = Way { speed: course.speed as i16, feet: feet as i16, ..play.own(ship).way };
        play.emit_own(Event::Declared { ship, course }, Rule::NONE);
        play.emit_own(Event::WayChanged { ship, way }, rule::NARRATIVE);
        if course.speed > 0 || pose != before {
            let run = run.saturating_add((pose.x - before.x).abs() as u16);
            play.emit(battle::Event::Moved { ship, pose }, rule::NARRATIVE_LINE);
            play.emit(battle::Event::RunChanged { ship, run }, rule::NARRATIVE_LINE);
            boats::haul_the_tow(play, ship);
        }
    }
    for &(ship, course, _) in passages.iter().filter(|(_, course, _)| course.target.is_some()) {
        play.tell(rule::NARRATIVE_LINE, |scene| story::range_changed(scene, ship, course));
    }
}
