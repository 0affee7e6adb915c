//! A captain with a goal, or a coast to keep off. Her usual rules of thumb still fight the ship, and are
//! overruled where they would lose the goal or put her ashore.

use weathergage_engine::battle::{Ask, Order, Outlook, Rules, Sighted};
use weathergage_engine::common::contact::Obstacle;
use weathergage_engine::common::goals::Aim;
use weathergage_engine::sea::{Leg, Point};

use super::pilot::{self, Pilot};
use super::{Plan, Tactics, close_action, colors};

/// A prize that looks to have no more of her hull left than this is not battered any further.
const SOUND_ENOUGH: f64 = 0.75;
/// How far off she puts the place that she runs for, when any place will do.
const OPEN_WATER: f64 = 600.0;

/// Whether her side's goals have her keep out of the fight, while staying in the battle.
#[inline(never)]
pub fn keeps_away<R: Rules>(outlook: Outlook<R>) -> bool {
    outlook.destination().is_some()
        || outlook.aims(true).any(|aim| match aim {
            Aim::Guard { ships, .. } => ships.contains(&outlook.id()),
            Aim::Last { .. } => colors::balance(outlook) < 0.7,
            Aim::Reach { .. } | Aim::Take { .. } => false,
        })
}

/// Whether running or striking would throw away a goal.
#[inline(never)]
pub fn must_see_it_through<R: Rules>(outlook: Outlook<R>) -> bool {
    outlook.destination().is_some() || outlook.aims(true).any(|aim| matches!(aim, Aim::Last { .. }))
}

#[inline(never)]
pub fn captain<R: Tactics>(outlook: Outlook<R>) -> Option<Plan<R>> {
    let (ship, usual) = (outlook.ship(), spare_the_prize(outlook, R::captain(outlook)));
    let destination = outlook.destination().map(|place| place.center);
    if !outlook.ground().is_map() {
        return match destination {
            Some(mark) => R::run_along(outlook, mark.x > ship.pose.x, usual),
            None => usual,
        };
    }
    let legs = usual.as_ref().and_then(legs_of);
    let has_the_helm =
        matches!(outlook.decision.ask, Ask::Turn | Ask::Helm) && !ship.turn.moved && !ship.turn.helm;
    let is_steering =
        usual.as_ref().is_none_or(|plan| legs.is_some() || matches!(plan.order, Order::FendOff { .. }));
    if !has_the_helm || !is_steering || ship.aground {
        return usual;
    }
    let enemy = outlook.nearest_enemy();
    if let Some(place) = destination {
        return pilot::make_for(outlook, place, "We make for the mark.");
    }
    if let Some(place) = outlook.glimpse().filter(|_| enemy.is_none()) {
        let runs = colors::is_fleeing(outlook);
        let (place, reason) = if runs {
            (away_from(outlook, place), "We keep out of her sight.")
        } else {
            (place, "We look for the enemy.")
        };
        return pilot::make_for(outlook, place, reason);
    }
    // With no order, a ship that carries her way would go straight on.
    let coasting = R::least_run(outlook);
    let is_safe = match legs {
        Some(legs) => pilot::is_safe(outlook, legs),
        None => coasting == 0 || pilot::is_safe(outlook, &[Leg::Ahead(coasting)]),
    };
    if is_safe && !enemy.is_some_and(|enemy| is_cut_off(outlook, &enemy)) {
        return usual;
    }
    let place = match enemy {
        Some(enemy) if colors::is_fleeing(outlook) => away_from(outlook, enemy.pose.center()),
        Some(enemy) => enemy.pose.center(),
        None => ship.pose.center() + ship.pose.heading.direction() * OPEN_WATER,
    };
    pilot::make_for(outlook, place, "We keep off the shore.")
}

fn legs_of<R: Pilot>(plan: &Plan<R>) -> Option<&[Leg]> {
    if let Order::Own(order) = &plan.order { R::legs_of(order) } else { None }
}

fn away_from<R: Rules>(outlook: Outlook<R>, place: Point) -> Point {
    let here = outlook.ship().pose.center();
    here + (here - place) * (OPEN_WATER / (here - place).length().max(1.0))
}

/// Whether she must go round something before she can get at an enemy that her side sees.
fn is_cut_off<R: Rules>(outlook: Outlook<R>, enemy: &Sighted) -> bool {
    let (here, there) = (outlook.ship().pose.center(), enemy.pose.center());
    let bars =
        |is_land: bool| is_land || outlook.is_the_prize(enemy.id) || enemy.range > outlook.reach().into();
    !colors::is_fleeing(outlook)
        && outlook
            .hazards()
            .any(|shore| bars(shore.is_land()) && !shore.holds(there) && shore.crosses(here, there))
}

/// In place of a volley or a ram that might sink the ship that she must take, she closes to board.
fn spare_the_prize<R: Pilot>(outlook: Outlook<R>, usual: Option<Plan<R>>) -> Option<Plan<R>> {
    let Some(prize) = outlook.enemies().find(|enemy| outlook.is_the_prize(enemy.id)) else { return usual };
    let plan = usual?;
    let rams =
        |legs| outlook.plot(legs).contact.is_some_and(|contact| contact.with == Obstacle::Hull(prize.id));
    let batters = matches!(&plan.order, Order::Own(order) if R::batters(order) == Some(prize.id));
    if outlook.apparent_hull(&prize) > SOUND_ENOUGH || !batters && !legs_of(&plan).is_some_and(rams) {
        return Some(plan);
    }
    close_action::grapple_or_get_free(outlook, Some(&prize))
        .or_else(|| {
            (!outlook.ship().turn.moved)
                .then(|| pilot::make_for(outlook, prize.pose.center(), "We want her whole."))?
        })
        .or_else(|| close_action::small_arms(outlook))
}
