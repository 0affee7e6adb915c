//! Where she can get to this round, on the map or on a line.

use super::propulsion::{self, POINT, STEP};
use super::state::Way;
use super::{Course, Maneuver, Order, Scene, helm, moving, narrative, ramming, story};
use crate::battle::{self, Ask, Decision, ShipId};
use crate::common::{contact, sighting};
use crate::sea::{Heading, Leg, Legs};
use crate::view::MoveOffer;
use crate::{present, words};

/// However fast she is, the place of a turn is offered in no more steps than this.
const MOST_PLACES: u16 = 6;
const MOST_POINTS: u8 = 4;

pub fn budget(scene: Scene, Decision { ship, ask, .. }: Decision) -> String {
    let hands = format!("{} free", words::count(scene.spare_hands(ship), "hand"));
    if ask == Ask::Declare {
        let (least, most) = narrative::speeds(scene, ship);
        let holder = narrative::advantage(scene)
            .filter(|&holder| holder == ship || sighting::sees(scene, ship, holder));
        let advantage =
            holder.map_or(String::new(), |holder| format!("; {} has the advantage", scene.name(holder)));
        return format!("{least} to {most} ft{advantage}");
    }
    if !scene.setup.ground.is_map() {
        return words::capitalized(&hands);
    }
    if contact::check_free(scene.terse(), ship).is_err() {
        return format!("No movement left, {hands}");
    }
    let (least, most) = feet_to_go(scene, ship, scene.ship(ship).pose.heading);
    let run = match (least, most) {
        (_, 0) if moving::is_in_irons(scene, ship) => "Head to wind".to_owned(),
        (_, 0) => "No farther".to_owned(),
        _ if least == most => format!("{most} ft to go"),
        _ => format!("{least} to {most} ft to go"),
    };
    let turn = match (
        moving::points_in_place(scene, ship),
        moving::feet_to_her_turn(scene, ship, scene.own(ship).way),
    ) {
        (points @ 1.., _) => format!("{}° in place", f64::from(points) * POINT),
        (_, 0) => "free to turn".to_owned(),
        (_, feet) => format!("next turn in {feet} ft"),
    };
    format!("{run}, {turn}, {hands}")
}

/// What she must still cover this round if she ends on a heading, and what she may.
pub fn feet_to_go(scene: Scene, ship: ShipId, heading: Heading) -> (u16, u16) {
    let (least, most) = propulsion::speeds(scene, ship, moving::top_on(scene, ship, heading));
    let done = scene.own(ship).way.feet.unsigned_abs();
    (least.saturating_sub(done), most.saturating_sub(done))
}

pub fn all(scene: Scene, Decision { ship, ask, .. }: Decision) -> Vec<Order> {
    match ask {
        Ask::Declare => declarations(scene, ship).into_iter().map(Order::Declare).collect(),
        _ if !scene.setup.ground.is_map() || contact::check_free(scene.terse(), ship).is_err() => Vec::new(),
        _ => passages(scene, ship).into_iter().map(|legs| Order::Move { legs }).collect(),
    }
}

/// Each maneuver at each speed, the fastest first.
fn declarations(scene: Scene, ship: ShipId) -> Vec<Course> {
    let (least, most) = narrative::speeds(scene, ship);
    let enemies = scene.nearest_first(ship, scene.enemies_in_sight(ship));
    let toward = |maneuver| enemies.iter().map(move |&enemy| (maneuver, Some(enemy)));
    let maneuvers = toward(Maneuver::Close)
        .chain([(Maneuver::Hold, None)])
        .chain(toward(Maneuver::Open))
        .chain([(Maneuver::Vie, None)]);
    let speeds = (least..=most).rev().step_by(STEP.into());
    maneuvers
        .flat_map(|(maneuver, target)| speeds.clone().map(move |speed| Course { maneuver, target, speed }))
        .collect()
}

/// Whole moves: none leaves her with way that she must still run off.
fn passages(scene: Scene, ship: ShipId) -> Vec<Legs> {
    let (heading, way) = (scene.ship(ship).pose.heading, scene.own(ship).way);
    let (least, most) = feet_to_go(scene, ship, heading);
    let astern =
        (STEP..=moving::reverse_speed(scene, ship)).step_by(STEP.into()).map(|feet| -i32::from(feet));
    let ahead = (least.max(STEP)..=most).step_by(STEP.into()).map(i32::from);
    let mut passages: Vec<Legs> = ahead.chain(astern).map(|feet| Leg::dogleg(feet, 0.0, 0)).collect();
    let earliest = moving::feet_to_her_turn(scene, ship, way);
    let step = most.saturating_sub(earliest).div_ceil(MOST_PLACES * STEP).max(1) * STEP;
    for side in [-1.0, 1.0] {
        let in_place = 1..=moving::points_in_place(scene, ship);
        passages.extend(in_place.map(|points| Leg::dogleg(0, side * f64::from(points) * POINT, 0)));
        for before in (earliest..most).step_by(step.into()).chain((earliest <= most).then_some(most)) {
            let mut draft = Draft { scene, ship, way, heading, legs: Legs::new() };
            draft.run(before);
            for _ in 0..MOST_POINTS {
                draft.turn(side);
                passages.extend(draft.endings());
                draft.run(moving::feet_to_her_turn(scene, ship, draft.way));
            }
        }
    }
    passages.retain(|legs| helm::check_move(scene.terse(), ship, legs).is_ok());
    passages
}

/// A course in the making, with the helm held over.
struct Draft<'a> {
    scene: Scene<'a>,
    ship: ShipId,
    way: Way,
    heading: Heading,
    legs: Legs,
}

impl Draft<'_> {
    fn run(&mut self, feet: u16) {
        self.legs.extend(Leg::dogleg(feet.into(), 0.0, 0));
        self.way = moving::after_run(self.way, feet as i16);
    }

    fn turn(&mut self, side: f64) {
        let so_far = self.legs.last().map_or(0.0, |leg| leg.degrees());
        self.legs.truncate(self.legs.len() - usize::from(so_far != 0.0));
        self.legs.push(Leg::turn(so_far + side * POINT));
        self.heading = self.heading.turned(side * POINT);
        self.way = moving::after_turn(self.way, 1, propulsion::handling(self.scene, self.ship).feet_to_turn);
    }

    /// Straight on from here, at each speed that she can end with.
    fn endings(&self) -> impl Iterator<Item = Legs> {
        let (least, most) = feet_to_go(self.scene, self.ship, self.heading);
        let run = self.legs.iter().map(|leg| leg.feet() as u16).sum();
        let runs = (least.saturating_sub(run)..=most.saturating_sub(run)).step_by(STEP.into());
        runs.map(|feet| self.legs.iter().copied().chain(Leg::dogleg(feet.into(), 0.0, 0)).collect())
    }
}

pub fn plot(scene: Scene, ship: ShipId, order: &Order) -> Option<MoveOffer> {
    match *order {
        Order::Move { ref legs } => {
            let offer = present::offer_legs(scene, ship, order, legs);
            Some(MoveOffer { warning: outcome(scene, ship, legs).or(offer.warning), ..offer })
        }
        Order::Declare(course) => Some(declared(scene, ship, course)),
        _ => None,
    }
}

fn outcome(scene: Scene, ship: ShipId, legs: &[Leg]) -> Option<String> {
    let track = contact::plot(scene, ship, legs);
    if let Some(target) = contact::rammed(scene, ship, &track) {
        let dice = ramming::dice(scene, ship, moving::speed_of(scene, ship, legs))?;
        let share = if scene.design(ship).ram_mounted { "a quarter" } else { "half" };
        return Some(format!("Rams {} for {dice}, and takes {share}", scene.name(target)));
    }
    let is_stopped = track.contact.is_none() && moving::top_on(scene, ship, track.pose.heading) == 0;
    is_stopped.then(|| "Ends head to wind, and loses her way".to_owned())
}

fn declared(scene: Scene, ship: ShipId, course: Course) -> MoveOffer {
    let (pose, feet) = narrative::passage_alone(scene, ship, course);
    let group = match (course.maneuver, course.target) {
        (Maneuver::Vie, _) => "Vie for the advantage".to_owned(),
        (_, Some(_)) if scene.enemies_in_sight(ship).count() > 1 => {
            words::capitalized(&story::intention(scene, course))
        }
        (maneuver, _) => words::capitalized(&maneuver.to_string()),
    };
    let is_beating = course.target.is_some() && feet < course.speed;
    MoveOffer {
        order: battle::Order::Own(Order::Declare(course)).to_json(),
        label: format!("{} ft", course.speed),
        group: Some(group),
        pose,
        path: vec![scene.ship(ship).pose.center(), pose.center()],
        warning: is_beating.then(|| format!("Makes good {feet} ft against the wind")),
    }
}
