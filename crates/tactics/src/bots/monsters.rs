//! A monster goes for its prey and strikes with all that reaches. A fort only does the second.

use weathergage_engine::battle::{self, Outlook, Rules, Sighted};
use weathergage_engine::common::monsters::{Monster, Order, Stroke};
use weathergage_engine::sea::{self, Heading, Point};

use super::Plan;

/// Tried in turn, in degrees off the straight way, when something is in it.
const SWERVES: [f64; 8] = [0.0, 30.0, -30.0, 60.0, -60.0, 90.0, -90.0, 180.0];

fn give<R: Rules>(outlook: Outlook<R>, order: Order, reason: &'static str) -> Option<Plan<R>> {
    Plan::checked(outlook, battle::Order::Monster(order), reason)
}

/// One that `roams` leaves its place to hunt.
#[inline(never)]
pub fn order<R: Rules>(outlook: Outlook<R>, roams: bool) -> Option<Plan<R>> {
    let (monster, state) = (outlook.monster()?, outlook.ship());
    let held = outlook.enemies().find(|enemy| state.grappled.contains(enemy.id));
    let prey = held.or_else(|| outlook.nearest_enemy());
    let hunting = (roams && held.is_none()).then(|| hunt(outlook, monster, prey.as_ref())).flatten();
    let waits = || monster.attacks.iter().zip(state.lurking.waits);
    let can_strike = |prey: Sighted| {
        waits().any(|(attack, wait)| wait == 0 && feet_to(outlook, &prey) <= attack.reach.into())
    };
    let surface = || give(outlook, Order::Surface, "Its prey is within reach.");
    let is_spent = roams && waits().all(|(_, wait)| wait > 1);
    hunting
        .or_else(|| prey.is_some_and(can_strike).then(surface)?)
        .or_else(|| attack(outlook, prey))
        .or_else(|| is_spent.then(|| give(outlook, Order::Dive, "It sounds until it can strike again."))?)
}

fn feet_to<R: Rules>(outlook: Outlook<R>, other: &Sighted) -> f64 {
    other.range * f64::from(outlook.ground().unit())
}

fn attack<R: Rules>(outlook: Outlook<R>, prey: Option<Sighted>) -> Option<Plan<R>> {
    let mut targets = prey.into_iter().chain(outlook.enemies());
    targets.find_map(|enemy| {
        give(outlook, Order::Attack { target: enemy.id, with: None }, "She is within reach.")
    })
}

fn hunt<R: Rules>(outlook: Outlook<R>, monster: &Monster, prey: Option<&Sighted>) -> Option<Plan<R>> {
    let (state, speed) = (outlook.ship(), outlook.best_speed());
    if state.turn.helm || speed == 0 {
        return None;
    }
    let Some(prey) = prey else {
        return swim(outlook, outlook.glimpse()?, speed, "It scents a ship beyond the land.");
    };
    let shortest = monster.attacks.iter().map(|attack| attack.reach).min().unwrap_or(0);
    let (gap, here) = (feet_to(outlook, prey), state.pose.center());
    if gap <= shortest.into() {
        let is_under_her =
            state.lurking.submerged && !outlook.allows(&battle::Order::Monster(Order::Surface));
        let abeam = here + prey.pose.heading.direction().to_starboard() * f64::from(speed);
        return is_under_her.then(|| swim(outlook, abeam, speed / 2 + 1, "It looks for room to surface."))?;
    }
    let sounds = state.stung && gap > f64::from(speed.max(outlook.ground().unit()) + shortest);
    let dive = sounds.then(|| give(outlook, Order::Dive, "Stung, it comes on under water.")).flatten();
    // Nothing stops it under water, so there it goes only as far as leaves room to surface.
    let feet = if state.lurking.submerged { speed.min((gap as u16).saturating_sub(2).max(1)) } else { speed };
    dive.or_else(|| swim(outlook, prey.pose.center(), feet, "It makes for the nearest ship."))
}

fn swim<R: Rules>(outlook: Outlook<R>, to: Point, feet: u16, reason: &'static str) -> Option<Plan<R>> {
    let here = outlook.ship().pose.center();
    let mark = sea::waypoint(outlook.hazards(), here, to, outlook.vessel().size.radius() + 10.0);
    let strokes = SWERVES
        .into_iter()
        .map(|degrees| Stroke { toward: Heading::along(mark - here).turned(degrees), feet });
    let is_clear = |stroke: &Stroke| outlook.plot_stroke(*stroke).shore_met().is_none();
    strokes.filter(is_clear).find_map(|stroke| give(outlook, Order::Swim(stroke), reason))
}
