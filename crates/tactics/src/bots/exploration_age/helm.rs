//! Where to steer: a few courses are plotted, and the best-placed is taken.

use weathergage_engine::battle::{self, Sighted};
use weathergage_engine::rules::exploration_age::{Order, Propulsion};
use weathergage_engine::sea::{Heading, Hull, Leg, Legs, Pose};

use super::{Intent, Outlook, Plan, guns};

/// How much a shot at long range is worth, beside one at normal range.
const LONG_SHOT: f64 = 0.68;

/// With no enemy in sight she holds her course.
pub fn search(outlook: Outlook) -> Option<Plan> {
    let legs = Leg::dogleg(outlook.feet_left().into(), 0.0, 0);
    let is_clear = outlook.plot(&legs).contact.is_none();
    is_clear.then(|| Plan::own(outlook, Order::Move { legs }, "No enemy is in sight.")).flatten()
}

/// The anchor, and how many hands work her.
pub fn work_the_ship(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let ship = outlook.ship();
    if ship.anchored {
        return Plan::own(outlook, Order::Weigh, "At anchor we are only a target.");
    }
    if ship.turn.moved || ship.turn.hands > 0 {
        return None;
    }
    let design = &outlook.vessel().design;
    let broadside = design.batteries.iter().map(|battery| u16::from(battery.count)).max().unwrap_or(0);
    let is_in_range = design.batteries.iter().any(|battery| enemy.range <= battery.weapon.long_range.into());
    let gunners =
        if intent == Intent::Shoot && is_in_range { broadside * outlook.house().hands_per_gun } else { 0 };
    let is_free_to_move = ship.grappled.is_empty();
    let worth = |&(_, hands, speed): &(Propulsion, u16, u16)| {
        let way = if speed > 0 && is_free_to_move { 1000 + u32::from(speed.min(100)) } else { 0 };
        way + 5 * u32::from((ship.hands() - hands).min(gunners))
    };
    let best = outlook.propulsions().max_by_key(worth)?;
    let present = outlook.propulsions().find(|(choice, ..)| *choice == outlook.propulsion());
    if present.is_some_and(|present| worth(&present) >= worth(&best)) || ship.own.fires.count() > 0 {
        return None;
    }
    Plan::own(
        outlook,
        Order::Propulsion { mode: best.0 },
        "That is the best share of hands between helm and guns.",
    )
}

/// A ram, if one is there to be had and would hurt the enemy more than her.
pub fn ram(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    if intent == Intent::Run || enemy.boarded || enemy.range > outlook.feet_left().into() {
        return None;
    }
    let hp = f64::from(outlook.ship().own.hp);
    let damage = |legs: &Legs| {
        let (target, dice) = outlook.ram_at_end_of(&outlook.plot(legs))?;
        (target == enemy.id && dice.mean() < hp).then_some(dice.max())
    };
    let legs = courses(outlook).filter(|legs| damage(legs).is_some()).max_by_key(damage)?;
    Plan::own(outlook, Order::Move { legs }, "A ram will cost her twice what it costs us.")
}

pub fn steer(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    if outlook.ship().turn.moved || outlook.feet_left() == 0 {
        return None;
    }
    let position = Position::new(outlook, enemy, intent);
    let mut best: Option<(f64, Legs)> = None;
    for legs in courses(outlook) {
        let track = outlook.plot(&legs);
        let worth = position.worth(track.pose);
        if track.contact.is_none() && best.as_ref().is_none_or(|(best, _)| worth > *best) {
            best = Some((worth, legs));
        }
    }
    let reason = match intent {
        Intent::Shoot => "We work to bring our guns to bear, and to keep out of hers.",
        Intent::Close => "We close to board her.",
        Intent::Run => "We make for open water.",
    };
    let plan = best.and_then(|(_, legs)| Plan::own(outlook, Order::Move { legs }, reason));
    plan.or_else(|| {
        Plan::checked(outlook, battle::Order::FendOff { turn: 45 }, "We are foul of another hull.")
    })
}

/// Long and short runs, with each turn made first or last.
fn courses(outlook: Outlook) -> impl Iterator<Item = Legs> {
    let (feet, most) = (i32::from(outlook.feet_left()), outlook.degrees_left());
    let runs = [feet, feet.min(5), feet / 2, feet / 5].into_iter().take(if feet > 60 { 4 } else { 2 });
    let turns = [most, -most, most / 3.0, -most / 3.0].map(f64::trunc);
    runs.flat_map(move |run| {
        let turning = turns.into_iter().flat_map(move |degrees| {
            [Leg::dogleg(0, degrees, run), Leg::dogleg(run, degrees, 0)].into_iter().take(if run > 5 {
                2
            } else {
                1
            })
        });
        std::iter::once(Leg::dogleg(run, 0.0, 0)).chain(turning)
    })
}

/// What makes one place better than another, in hit points a round.
struct Position<'a> {
    outlook: Outlook<'a>,
    intent: Intent,
    enemy: Sighted,
    her_hull: Hull,
    her_weight: [f64; 4],
    best_range: f64,
    /// For each arc, how soon its guns can fire: 1 for now, less for later.
    readiness: [f64; 4],
}

impl<'a> Position<'a> {
    fn new(outlook: Outlook<'a>, enemy: &Sighted, intent: Intent) -> Self {
        let (batteries, own) = (&outlook.vessel().design.batteries, &outlook.ship().own);
        let main = batteries.iter().max_by(|a, b| guns::weight(a).total_cmp(&guns::weight(b)));
        let mut readiness = [0.0; 4];
        for battery in batteries {
            let hands = (outlook.spare_hands() / u16::from(battery.count)).min(outlook.house().hands_per_gun);
            let is_ready = u16::from(own.work_at(battery.first)) < hands.max(1) && outlook.spare_hands() > 0;
            readiness[battery.arc as usize] = if is_ready { 1.0 } else { 0.3 };
        }
        Self {
            outlook,
            intent,
            enemy: *enemy,
            her_hull: Hull::new(enemy.size, enemy.pose),
            her_weight: outlook.weight_of_shot(enemy),
            best_range: main.map_or(0.0, |main| f64::from(main.weapon.least_range + main.weapon.range) * 0.6),
            readiness,
        }
    }

    fn worth(&self, pose: Pose) -> f64 {
        let hull = Hull::new(self.outlook.vessel().size, pose);
        let (range, her_center) = (hull.gap(&self.her_hull), self.enemy.pose.center());
        let toward = her_center - pose.center();
        let bow_on = pose.heading.direction().dot(toward) / toward.length().max(1.0);
        let arc = hull.arc_of(her_center);
        let bearing = self.outlook.vessel().design.batteries.iter().filter(|battery| battery.arc == arc);
        let ours: f64 = bearing
            .filter(|battery| {
                (battery.weapon.least_range.into()..=battery.weapon.long_range.into()).contains(&range)
            })
            .map(|battery| {
                guns::weight(battery) * if range > battery.weapon.range.into() { LONG_SHOT } else { 1.0 }
            })
            .sum();
        let ours = ours * self.readiness[arc as usize];
        let hers = self.her_weight[self.her_hull.arc_of(pose.center()) as usize];
        match self.intent {
            Intent::Shoot => {
                let too_far = range - self.best_range;
                let heading_well = if too_far > 0.0 { bow_on * 12.0 } else { -bow_on.abs() * 4.0 };
                let urgency = if self.enemy.fleeing { 1.5 } else { 0.3 };
                ours - hers * 0.25 - too_far.max(0.0) * urgency + too_far.min(0.0) * 0.1 + heading_well
            }
            Intent::Close => ours * 0.2 - hers * 0.05 - range + self.on_an_intercept(pose, range) * 25.0,
            Intent::Run => ours * 0.2 + range - bow_on * 20.0,
        }
    }

    /// 1 when she points to where the enemy will be, and −1 when away from it.
    fn on_an_intercept(&self, pose: Pose, range: f64) -> f64 {
        let her_speed = if self.enemy.anchored { 0 } else { self.outlook.apparent_speed(&self.enemy) };
        let rounds = (range / f64::from(self.outlook.best_speed().max(5))).min(4.0);
        let meeting = self.enemy.pose.center()
            + self.enemy.pose.heading.direction() * (f64::from(her_speed) * rounds * 0.5);
        1.0 - pose.heading.turn_to(Heading::along(meeting - pose.center())).abs() / 90.0
    }
}
