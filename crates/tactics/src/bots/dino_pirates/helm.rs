//! Where to steer: each turn that she can make is tried with a long run and a short one.

use std::cell::LazyCell;

use weathergage_engine::battle::{self, Sighted};
use weathergage_engine::rules::dino_pirates::{Course, Helm, Order, POINT, STEERAGE};
use weathergage_engine::sea::{Arc, Hull, Point, Pose};

use super::{Intent, Outlook, Plan, guns};

/// More would only spin her round.
const MOST_POINTS: i16 = 4;
/// In feet of progress: rounds in irons, and a strain on the rigging.
const COST_OF_MISSING_STAYS: f64 = 200.0;
/// Beyond an enemy's grapnels.
const OFFING: f64 = 40.0;

/// With no enemy in sight she holds her course.
pub fn search(outlook: Outlook) -> Option<Plan> {
    let legs = Course::dogleg(outlook.helm()?.feet_left(), 0, 0).legs();
    Plan::clear_move(outlook, Order::Move { legs }, "No enemy is in sight.")
}

/// A turn, made after a run if that is the only way to have steerage, and then a run.
#[derive(Clone, Copy)]
pub struct Move {
    before: u16,
    points: i8,
    after: u16,
    /// Her helm once she has turned.
    turned: Helm,
}

impl Move {
    pub fn course(self) -> Course {
        Course::dogleg(self.before, self.points, self.after)
    }

    fn end(self, from: Pose) -> Pose {
        let heading = from.heading.turned(f64::from(self.points) * POINT);
        let run = from.heading.direction() * self.before.into() + heading.direction() * self.after.into();
        Pose::new(from.center() + run, heading)
    }
}

/// Calls `consider` with each move worth a thought.
#[inline]
pub fn moves(helm: Helm, mut consider: impl FnMut(Move)) {
    let most = helm.turns_left().min(MOST_POINTS) as i8;
    for points in -most..=most {
        let Ok(turned) = helm.try_turn(points) else { continue };
        let (needed, left) = (turned.steerage_owed(), turned.feet_left());
        if left >= needed {
            consider(Move { before: 0, points, after: left, turned });
            if left > needed + 2 * STEERAGE {
                consider(Move { before: 0, points, after: needed.max(STEERAGE), turned });
            }
        } else if helm.feet_left() >= needed {
            consider(Move { before: needed, points, after: 0, turned });
        }
    }
}

/// A ram, if one is there to be had and would hurt the enemy well more than her.
pub fn ram(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let helm = outlook.helm().filter(|helm| enemy.range <= helm.feet_left().into())?;
    if intent != Intent::Close || enemy.boarded {
        return None;
    }
    let tougher_by = i32::from(outlook.vessel().design.toughness - outlook.apparent_toughness(enemy));
    let mut best = None;
    moves(helm, |candidate| {
        let legs = candidate.course().legs();
        let ram = outlook.ram_at_end_of(&outlook.plot(&legs));
        if ram
            .is_some_and(|(target, (dealt, taken))| target == enemy.id && dealt - taken + 2 * tougher_by >= 4)
        {
            best = Some(legs);
        }
    });
    Plan::own(outlook, Order::Move { legs: best? }, "Our bow will hurt her more than it hurts us.")
}

pub fn steer(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let (helm, from) = (outlook.helm()?, outlook.ship().pose);
    let position = Position::new(outlook, enemy, intent);
    let reach = f64::from(helm.feet_left().max(helm.speed) + outlook.vessel().size.length / 2);
    let is_crowded = outlook.sighted_within(reach).next().is_some();
    let mut best: Option<(f64, Move)> = None;
    let cost_of_a_tack = LazyCell::new(|| (1.0 - outlook.chance_to_tack()) * COST_OF_MISSING_STAYS);
    moves(helm, |candidate| {
        // Short of her station, a short run would only have her hang on the edge of the enemy's arc.
        let is_short = candidate.before == 0 && candidate.after < candidate.turned.feet_left();
        let dawdles = is_short && position.is_far && !is_crowded;
        if dawdles || candidate.points == 0 && candidate.after == 0 {
            return;
        }
        let mut worth = position.worth(candidate.end(from), candidate.turned);
        if helm.tack_in(candidate.points).is_some() && !helm.in_irons {
            worth -= *cost_of_a_tack;
        }
        let is_clear = || !is_crowded || outlook.plot(&candidate.course().legs()).contact.is_none();
        if best.is_none_or(|(best, _)| worth > best) && is_clear() {
            best = Some((worth, candidate));
        }
    });
    let plan = best.and_then(|(_, best)| {
        let reason = match intent {
            _ if helm.in_irons => "We must get out of irons.",
            _ if helm.tack_in(best.points).is_some() => "The other tack serves us better.",
            Intent::Shoot if position.is_loaded => "We bring a loaded broadside to bear.",
            Intent::Shoot => "While the guns load, we work round to where we can rake her.",
            Intent::Close => "We close to board her.",
            Intent::Run => "We make for open water.",
        };
        Plan::own(outlook, Order::Move { legs: best.course().legs() }, reason)
    });
    plan.or_else(|| {
        Plan::checked(outlook, battle::Order::FendOff { turn: 45 }, "We are foul of another hull.")
    })
}

/// What makes one place better than another, in feet gained toward where she wants to be.
struct Position<'a> {
    outlook: Outlook<'a>,
    intent: Intent,
    enemy: Point,
    her_hull: Hull,
    /// Each of her arcs' weight of shot, as a share of the heavier of the two ships' broadsides.
    threat: [f64; 4],
    /// The same for ours, less for guns that are some time from being loaded.
    promise: [f64; 4],
    is_loaded: bool,
    /// From her station.
    is_far: bool,
    /// The place to make for.
    station: Point,
    /// How far apart the centers are at the end of the first range increment, roughly.
    short_range: f64,
    /// Closer than this, the two could foul or grapple each other.
    sea_room: f64,
}

impl<'a> Position<'a> {
    fn new(outlook: Outlook<'a>, enemy: &Sighted, intent: Intent) -> Self {
        let (ours, hers) = (guns::by_arc(outlook), outlook.weight_of_shot(enemy));
        let heaviest = ours.iter().map(|&(weight, _)| weight).chain(hers).fold(1.0, f64::max);
        let promise =
            ours.map(|(weight, rounds)| weight / heaviest * (1.0 - f64::from(rounds) * 0.3).max(0.0));
        let (size, center, ahead) =
            (outlook.vessel().size, enemy.pose.center(), enemy.pose.heading.direction());
        let her_hull = Hull::new(enemy.size, enemy.pose);
        let half_lengths = f64::from(enemy.size.length + size.length) / 2.0;
        let short_range = f64::from(enemy.size.length + size.beam) / 2.0 + guns::SHORT_RANGE;
        let off_her_bow = her_hull.on_deck(outlook.ship().pose.center()).y > 0.0;
        let her_speed = if enemy.anchored { 0.0 } else { outlook.apparent_speed(enemy).into() };
        let station = match intent {
            Intent::Shoot if enemy.fleeing => center + ahead * her_speed * 2.0,
            Intent::Shoot => center + ahead * (short_range * if off_her_bow { 0.95 } else { -0.95 }),
            Intent::Close => center + ahead * her_speed.min(enemy.range / 2.0),
            Intent::Run => center,
        };
        Self {
            outlook,
            intent,
            enemy: center,
            her_hull,
            threat: hers.map(|weight| weight / heaviest),
            promise,
            is_loaded: promise[Arc::Port as usize].max(promise[Arc::Starboard as usize]) > 0.0,
            is_far: (station - outlook.ship().pose.center()).length() > short_range,
            station,
            short_range,
            sea_room: half_lengths + if enemy.anchored { 0.0 } else { OFFING },
        }
    }

    #[inline]
    fn worth(&self, pose: Pose, helm: Helm) -> f64 {
        let (center, ahead) = (pose.center(), pose.heading.direction());
        let (to_station, to_enemy) = (self.station - center, self.enemy - center);
        let (to_go, apart) = (to_station.length().max(1.0), to_enemy.length().max(1.0));
        // What next round's run on this heading would gain.
        let making_for_it = ahead.dot(to_station) / to_go * f64::from(helm.speed_here());
        let nearness = (1.2 - apart / (self.short_range * 3.5)).clamp(0.0, 1.0);
        let threat = self.threat[self.her_hull.arc_of(center) as usize] * nearness;
        let arc = Hull::new(self.outlook.vessel().size, pose).arc_of(self.enemy);
        let shot = self.promise[arc as usize] * nearness;
        let to_starboard = ahead.to_starboard().dot(to_enemy) / apart;
        let sides = self.promise[Arc::Starboard as usize] - self.promise[Arc::Port as usize];
        let coming_round = sides * to_starboard * nearness;
        match self.intent {
            Intent::Shoot => {
                let approach = making_for_it * (to_go / self.short_range).min(1.0) - to_go;
                let crowding = (self.sea_room - apart).max(0.0);
                approach + shot * 120.0 + coming_round * 100.0 - threat * 150.0 - crowding * 2.0
            }
            Intent::Close => making_for_it - to_go + shot * 15.0,
            Intent::Run => to_go - making_for_it * 2.0 + shot * 15.0,
        }
    }
}
