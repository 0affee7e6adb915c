//! Where to steer on the map. She picks one of the eight points, and turns toward it as soon as she may.

use weathergage_engine::battle::{self, Sighted};
use weathergage_engine::rules::stormwrack::{Drive, Order, POINT, nearest_point};
use weathergage_engine::sea::{Arc, Heading, Hull, Leg, Legs, Pose};

use super::{Intent, Outlook, Plan, guns, ram_pays};

/// How far ahead she looks for hulls in her way.
const LOOKOUT: f64 = 120.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Full,
    Slow,
}

/// With no enemy in sight she holds her course.
pub fn search(outlook: Outlook) -> Option<Plan> {
    outlook
        .is_on_a_map()
        .then(|| follow(outlook, course(outlook, 0.0, Pace::Full), "No enemy is in sight."))?
}

/// A ram, if one is there to be had and she can stand the shock.
pub fn ram(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    if intent == Intent::Run || enemy.range > outlook.feet_to_go(outlook.ship().pose.heading).1.into() {
        return None;
    }
    [0.0, POINT, -POINT].into_iter().find_map(|degrees| {
        let legs = course(outlook, degrees, Pace::Full);
        let (target, dice) = outlook.ram_at_end_of(&legs, &outlook.plot(&legs))?;
        let pays = target == enemy.id && ram_pays(outlook, enemy, dice.mean());
        pays.then(|| Plan::own(outlook, Order::Move { legs }, "A ram will cost her more than it costs us."))?
    })
}

pub fn steer(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let ship = outlook.ship();
    if !ship.grappled.is_empty() || ship.own.changing_to.is_some() {
        return None;
    }
    let (wanted, pace, reason) = aim(outlook, enemy, intent);
    let wanted = around_other_hulls(outlook, enemy, wanted);
    let (degrees, reason) = match beat(outlook, wanted) {
        Some(tack) => (ship.pose.heading.turn_to(tack), "We beat to windward."),
        None => (ship.pose.heading.turn_to(nearest_point(wanted)), reason),
    };
    let is_in_irons = ship.own.drive == Drive::Sail && outlook.points_off_the_wind(ship.pose.heading) == 0;
    let in_place = f64::from(outlook.points_in_place()) * POINT;
    if in_place > 0.0 && (degrees != 0.0 || is_in_irons) {
        let degrees = if degrees == 0.0 { POINT } else { degrees.clamp(-in_place, in_place) };
        let reason = if is_in_irons { "We fall off the wind." } else { reason };
        let turn = |degrees| follow(outlook, Leg::dogleg(0, degrees, 0), reason);
        if let Some(plan) = turn(degrees).or_else(|| turn(-degrees).filter(|_| is_in_irons)) {
            return Some(plan);
        }
    }
    // Luffing only to lie still would leave her helpless for rounds.
    let luffs = ship.own.drive == Drive::Sail
        && outlook.points_off_the_wind(ship.pose.heading.turned(POINT.copysign(degrees))) == 0;
    let degrees = if degrees == 0.0 || luffs && pace == Pace::Slow { 0.0 } else { POINT.copysign(degrees) };
    let legs = course(outlook, degrees, pace);
    if legs.is_empty() && pace == Pace::Slow {
        return None;
    }
    follow(outlook, legs, reason).or_else(|| keep_clear(outlook, enemy, intent))
}

/// The heading that she would take if wind and helm allowed, how fast, and why.
fn aim(outlook: Outlook, enemy: &Sighted, intent: Intent) -> (Heading, Pace, &'static str) {
    let ship = outlook.ship();
    let (speed, her_speed) = (f64::from(ship.own.way.speed.max(5)), f64::from(outlook.speed_of(enemy)));
    let lead = her_speed * (enemy.range / (speed + her_speed.abs())).min(4.0);
    let toward =
        Heading::along(enemy.pose.center() + enemy.pose.heading.direction() * lead - ship.pose.center());
    let change = f64::from(outlook.vessel().design.maneuverability.handling().speed_change);
    let room_to_stop = speed * speed / (2.0 * change);
    let slow_within = |range: f64| {
        if enemy.range < range + room_to_stop && !enemy.fleeing { Pace::Slow } else { Pace::Full }
    };
    match intent {
        Intent::Run => (toward.reversed(), Pace::Full, "We make for open water."),
        Intent::Board if enemy.range <= 20.0 => (toward, slow_within(20.0), "We lie alongside to board her."),
        Intent::Board => (toward, Pace::Full, "We close to board her."),
        Intent::Charge => (toward, Pace::Full, "We come at her bow first."),
        Intent::Shoot => {
            let station = guns::fighting_range(outlook);
            match guns::arc_to_show(outlook, enemy).filter(|_| enemy.range < station * 3.0 && !enemy.fleeing)
            {
                Some(arc) if arc == enemy.arc => {
                    (toward.turned(-arc.bearing()), Pace::Slow, "We keep our weapons on her.")
                }
                Some(arc) => (toward.turned(-arc.bearing()), Pace::Full, "We bring our weapons to bear."),
                None if station > 100.0 && enemy.range < station - 40.0 => {
                    (toward.reversed(), Pace::Full, "Our catapults need room.")
                }
                None if slow_within(station) == Pace::Slow => (toward, Pace::Slow, "This range suits us."),
                None => (toward, Pace::Full, "We close to fighting range."),
            }
        }
    }
}

/// The point nearest to the wanted heading on which no third hull lies close ahead.
fn around_other_hulls(outlook: Outlook, enemy: &Sighted, wanted: Heading) -> Heading {
    let (pose, size, feet) = (outlook.ship().pose, outlook.vessel().size, enemy.range.min(LOOKOUT));
    let near = outlook.sighted_within(feet).filter(|other| other.id != enemy.id && other.range < feet);
    if near.clone().next().is_none() {
        return wanted;
    }
    let is_clear = |&heading: &Heading| {
        let hull = Hull::new(size, Pose::new(pose.center(), heading));
        near.clone()
            .all(|other| hull.run_to(&Hull::new(other.size, other.pose), heading.direction(), feet).is_none())
    };
    // The side that she has begun to pass on comes first.
    let side = POINT.copysign(nearest_point(wanted).turn_to(pose.heading));
    let points = [0.0, 1.0, 2.0, -1.0, -2.0, 3.0].map(|points| nearest_point(wanted).turned(points * side));
    points.into_iter().find(is_clear).unwrap_or(wanted)
}

/// The tack to sail, when the wanted heading is into the wind. She stays on the one that she is on, since
/// going about costs all her way.
fn beat(outlook: Outlook, wanted: Heading) -> Option<Heading> {
    let (ship, wind) = (outlook.ship(), nearest_point(outlook.wind().from));
    if ship.own.drive != Drive::Sail || outlook.points_off_the_wind(wanted) > 0 {
        return None;
    }
    let off = wind.turn_to(ship.pose.heading);
    let side = if off == 0.0 || off.abs() == 180.0 { wind.turn_to(wanted) } else { off };
    Some(wind.turned(POINT.copysign(side)))
}

/// One turn as early as it is allowed, if it is allowed this round, and then straight on.
pub fn course(outlook: Outlook, degrees: f64, pace: Pace) -> Legs {
    let heading = outlook.ship().pose.heading;
    let feet = |(least, most): (u16, u16)| i32::from(if pace == Pace::Full { most } else { least });
    let (ahead, before) = (feet(outlook.feet_to_go(heading)), i32::from(outlook.feet_to_her_turn()));
    if degrees == 0.0 || before > ahead || ahead == 0 {
        return Leg::dogleg(ahead, 0.0, 0);
    }
    let after = feet(outlook.feet_to_go(heading.turned(degrees))) - before;
    // Turning to a slower heading, she first runs off the way that it would take from her.
    if after > 0 { Leg::dogleg(before, degrees, after) } else { Leg::dogleg(ahead, degrees, 0) }
}

fn follow(outlook: Outlook, legs: Legs, reason: &'static str) -> Option<Plan> {
    Plan::clear_move(outlook, Order::Move { legs }, reason)
}

fn keep_clear(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let is_where_she_would_be = enemy.range <= 20.0
        && (intent == Intent::Board
            || intent == Intent::Charge && enemy.arc == Arc::Fore && guns::has_a_firespout(outlook));
    if is_where_she_would_be {
        return None;
    }
    let courses = [(POINT, Pace::Full), (-POINT, Pace::Full), (0.0, Pace::Slow)];
    let clear =
        |(degrees, pace)| follow(outlook, course(outlook, degrees, pace), "We keep clear of another hull.");
    let push = |turn| Plan::checked(outlook, battle::Order::FendOff { turn }, "We are foul of another hull.");
    let fend_off = || [45, -45, 0].into_iter().find_map(push);
    // Stopped a few feet short of a hull, she can only turn by touching it and fending off.
    let creep = || {
        Plan::own(
            outlook,
            Order::Move { legs: Leg::dogleg(5, 0.0, 0) },
            "We feel our way along another hull.",
        )
    };
    courses
        .into_iter()
        .find_map(clear)
        .or_else(fend_off)
        .or_else(|| (outlook.ship().own.way.speed == 0).then(creep)?)
}
