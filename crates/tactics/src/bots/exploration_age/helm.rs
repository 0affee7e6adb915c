//! Where to steer. She makes for a point or lays a side toward the enemy, and turns no more than that
//! takes.

use weathergage_engine::battle::{self, Sighted};
use weathergage_engine::rules::exploration_age::{Order, STEERAGE};
use weathergage_engine::sea::{Arc, Heading, Hull, Leg, Legs, Point, Pose};

use super::guns::{self, Side};
use super::{Intent, Outlook, Plan};

/// How far from the middle of an arc she lets a target lie, in degrees. The arc ends at 45.
const EDGE_OF_AN_ARC: f64 = 37.0;
/// She does not touch the helm for less, unless her guns need it.
const LEAST_TURN: f64 = 5.0;

/// With no enemy in sight she holds her course.
pub fn search(outlook: Outlook) -> Option<Plan> {
    follow(outlook, Leg::dogleg(outlook.feet_left().into(), 0.0, 0), "No enemy is in sight.")
}

/// A ram, if one is there to be had and she can stand the shock.
pub fn ram(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let top_speed = outlook.vessel().design.modes[0].speed;
    if intent == Intent::Run || enemy.boarded || enemy.range > top_speed.into() {
        return None;
    }
    let legs = make_for(outlook, enemy.pose.center(), outlook.feet_left().into());
    let (target, dice) = outlook.ram_at_end_of(&outlook.plot(&legs))?;
    let pays = target == enemy.id && dice.mean() < f64::from(outlook.ship().own.hp);
    pays.then(|| Plan::own(outlook, Order::Move { legs }, "A ram will cost her twice what it costs us."))?
}

pub fn steer(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let (feet, here) = (i32::from(outlook.feet_left()), outlook.ship().pose.center());
    if feet == 0 {
        return None;
    }
    let side =
        || guns::best_side(outlook, enemy).filter(|side| is_time_to_engage(outlook, enemy, side, feet));
    let (legs, reason) = match (intent == Intent::Shoot).then(side).flatten() {
        Some(side) => engage(outlook, enemy, &side, feet),
        None if intent == Intent::Run => {
            (make_for(outlook, here + (here - enemy.pose.center()), feet), "We make for open water.")
        }
        None => {
            // She stops short of the other hull, within reach of her grapnels.
            let feet = feet.min((enemy.range as i32 - STEERAGE).max(STEERAGE));
            let reason = if intent == Intent::Close { "We close to board her." } else { "We run her down." };
            (make_for(outlook, meeting_place(outlook, enemy), feet), reason)
        }
    };
    if legs.is_empty() { None } else { follow(outlook, legs, reason).or_else(|| keep_clear(outlook, feet)) }
}

fn follow(outlook: Outlook, legs: Legs, reason: &'static str) -> Option<Plan> {
    Plan::clear_move(outlook, Order::Move { legs }, reason)
}

fn keep_clear(outlook: Outlook, feet: i32) -> Option<Plan> {
    let turn = outlook.degrees_left().min(45.0);
    let mut courses = [0.0, turn, -turn].into_iter().map(|degrees| Leg::dogleg(0, degrees, feet.min(60)));
    courses.find_map(|legs| follow(outlook, legs, "We keep clear of another hull.")).or_else(|| {
        Plan::checked(outlook, battle::Order::FendOff { turn: 45 }, "We are foul of another hull.")
    })
}

/// Degrees from the bow to a point; to starboard is positive.
pub fn bearing(from: Pose, to: Point) -> f64 {
    from.heading.turn_to(Heading::along(to - from.center()))
}

/// The shorter turn that brings something at `bearing` into the middle of an arc.
fn turn_to_center(bearing: f64, arc: Arc) -> f64 {
    let turn = bearing - arc.bearing();
    if turn.abs() > 180.0 { turn - 360f64.copysign(turn) } else { turn }
}

/// How many degrees she must turn before an arc holds something at `bearing`.
pub fn turn_to_bear(bearing: f64, arc: Arc) -> f64 {
    (turn_to_center(bearing, arc).abs() - EDGE_OF_AN_ARC).max(0.0)
}

/// As much of a turn as she can make, in whole degrees.
fn within_her_helm(outlook: Outlook, degrees: f64) -> f64 {
    f64::from(degrees.clamp(-outlook.degrees_left(), outlook.degrees_left()) as i32)
}

fn make_for(outlook: Outlook, point: Point, feet: i32) -> Legs {
    let wanted = bearing(outlook.ship().pose, point);
    let degrees = if wanted.abs() < LEAST_TURN { 0.0 } else { within_her_helm(outlook, wanted) };
    let still_points_away = (wanted - degrees).abs() > 90.0;
    Leg::dogleg(0, degrees, if still_points_away { feet.min(STEERAGE) } else { feet })
}

/// Where the enemy will be, more or less, by the time that she gets there.
fn meeting_place(outlook: Outlook, enemy: &Sighted) -> Point {
    let her_speed = if outlook.is_under_way(enemy) { outlook.apparent_speed(enemy) } else { 0 };
    let share = (f64::from(her_speed) / f64::from(outlook.best_speed().max(1))).min(1.0);
    enemy.pose.center() + enemy.pose.heading.direction() * (enemy.range * share * 0.6)
}

/// In a chase, every yaw loses ground, so she yaws only to fire.
fn is_time_to_engage(outlook: Outlook, enemy: &Sighted, side: &Side, feet: i32) -> bool {
    let is_chasing = outlook.her_arc(enemy) == Arc::Aft && enemy.fleeing;
    enemy.range - f64::from(feet) <= side.long_range && (!is_chasing || side.wait == 0)
}

/// Runs on as far as suits her, then turns just enough to lay a side toward the enemy.
fn engage(outlook: Outlook, enemy: &Sighted, side: &Side, feet: i32) -> (Legs, &'static str) {
    let pose = outlook.ship().pose;
    let apart = |pose: Pose| (enemy.pose.center() - pose.center()).length();
    let (her_hull, her_weight) = (Hull::new(enemy.size, enemy.pose), outlook.weight_of_shot(enemy));
    let (nearest, farthest) = side.fighting_range();
    let weigh = |run: i32| {
        let there = pose.shifted(pose.heading.direction() * f64::from(run));
        // Near enough, and far quicker than measuring from hull to hull.
        let range = enemy.range + apart(there) - apart(pose);
        let off_station = range - range.clamp(nearest, farthest);
        let her_fire = her_weight[her_hull.arc_of(there.center()) as usize];
        // Other things being equal, she keeps her way on.
        let worth = f64::from(run.min(40)) - off_station.abs() * 0.2 - her_fire;
        (worth, run, there, off_station, her_fire)
    };
    let runs = [feet, feet.min(STEERAGE), feet / 2, feet / 4].into_iter().take(if feet > 60 { 4 } else { 2 });
    let (_, run, there, off_station, her_fire) =
        runs.map(weigh).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_else(|| weigh(feet));

    // Positive when the enemy lies abaft the middle of a broadside's arc.
    let abaft = side.arc.bearing().signum();
    let lies = turn_to_center(bearing(there, enemy.pose.center()), side.arc) * abaft;
    let (foremost, aftmost, reason) = match side.arc {
        Arc::Fore | Arc::Aft => (-LEAST_TURN, LEAST_TURN, "We bring our chasers to bear."),
        _ if off_station > 0.0 => {
            (-EDGE_OF_AN_ARC, LEAST_TURN - EDGE_OF_AN_ARC, "We edge down on her with our guns bearing.")
        }
        _ if off_station < 0.0 => (10.0, EDGE_OF_AN_ARC, "We open the range with our guns bearing."),
        _ if her_fire == 0.0 => (-EDGE_OF_AN_ARC, 10.0, "We lie where her guns cannot answer."),
        _ => (-EDGE_OF_AN_ARC, 10.0, "We keep our broadside on her."),
    };
    let wanted = (lies - lies.clamp(foremost, aftmost)) * abaft;
    let degrees = if wanted.abs() < LEAST_TURN { 0.0 } else { within_her_helm(outlook, wanted) };
    let comes_round = side.arc != enemy.arc && side.wait == 0;
    (Leg::dogleg(run, degrees, 0), if comes_round { "We bring a loaded side to bear." } else { reason })
}
