//! When a captain runs, and when she strikes, in any rule set.

use weathergage_engine::battle::{Order, Outlook, Rules};

use super::{Plan, errands};

/// Her side's strength over the enemy's, by the hulls that each has left.
pub fn balance<R: Rules>(outlook: Outlook<R>) -> f64 {
    let (mut ours, mut theirs) = (outlook.hull_left() * f64::from(outlook.vessel().size.length), 1.0);
    for other in outlook.sighted().filter(|other| other.in_fight) {
        let strength = outlook.apparent_hull(&other) * f64::from(other.size.length);
        *if other.is_enemy { &mut theirs } else { &mut ours } += strength;
    }
    ours / theirs
}

/// Whether she has declared flight, or a goal has her keep away from the enemy.
#[inline]
pub fn is_fleeing<R: Rules>(outlook: Outlook<R>) -> bool {
    outlook.ship().is_fleeing() || !outlook.is_plain_sailing() && errands::keeps_away(outlook)
}

/// `can_fight` is false when she has no way left to hurt the enemy, or is far outgunned.
pub fn run_or_strike<R: Rules>(outlook: Outlook<R>, can_fight: bool) -> Option<Plan<R>> {
    let hull = outlook.hull_left();
    if can_fight && hull > 0.35 && !is_fleeing(outlook) || outlook.ship().party.is_some() {
        return None;
    }
    if errands::must_see_it_through(outlook) {
        return None;
    }
    let balance = balance(outlook);
    let pursuit = outlook.enemies().map(|enemy| outlook.apparent_speed(&enemy)).max()?;
    let can_outrun = outlook.best_speed() >= pursuit.max(1) && outlook.ship().grappled.is_empty();
    if hull <= 0.2 && balance < 0.3 && outlook.best_speed() <= pursuit {
        Plan::checked(outlook, Order::Strike, "One more broadside would sink us, and we cannot run.")
    } else if !can_fight && outlook.best_speed() == 0 && balance < 1.0 {
        Plan::checked(outlook, Order::Strike, "We can neither fight nor run.")
    } else if !can_fight || can_outrun && balance < 0.5 {
        Plan::checked(outlook, Order::Flee, "This fight cannot be won.")
    } else if !can_outrun {
        Plan::checked(outlook, Order::Rally, "We cannot outrun them, so we fight.")
    } else {
        None
    }
}
