//! The `captain` of Exploration Age. Each time that it is asked, it takes the first of its rules of
//! thumb that applies.

mod guns;
mod helm;

use weathergage_engine::battle::{self, Sighted};
use weathergage_engine::rules::ExplorationAge;
use weathergage_engine::rules::exploration_age::{Order, Propulsion};

use super::{Tactics, close_action, colors};

type Outlook<'a> = battle::Outlook<'a, ExplorationAge>;
type Plan = super::Plan<ExplorationAge>;

/// What she means to do about the enemy.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    Shoot,
    /// Ram her if that pays, and board.
    Close,
    Run,
}

impl Tactics for ExplorationAge {
    fn captain(outlook: Outlook) -> Option<Plan> {
        if outlook.ship().own.fires.count() > 0
            && let Some(plan) = fight_the_fire(outlook)
        {
            return Some(plan);
        }
        let Some(enemy) = outlook.nearest_enemy() else { return helm::search(outlook) };
        let intent = intent(outlook, &enemy);
        let prey = (intent == Intent::Close).then_some(&enemy);
        let is_making_fast = prey.is_some() && outlook.ship().grappled.contains(enemy.id);
        colors::run_or_strike(outlook, can_fight(outlook, &enemy))
            .or_else(|| helm::ram(outlook, &enemy, intent))
            .or_else(|| close_action::grapple_or_get_free(outlook, prey))
            .or_else(|| helm::work_the_ship(outlook, &enemy, intent))
            .or_else(|| guns::fire(outlook, intent, true).filter(|_| !is_making_fast))
            .or_else(|| helm::steer(outlook, &enemy, intent))
            .or_else(|| guns::fire(outlook, intent, false))
            .or_else(|| close_action::small_arms(outlook).and_then(|plan| guns::load(outlook).or(Some(plan))))
    }

    #[inline]
    fn heave_to(outlook: Outlook) -> Option<Plan> {
        if outlook.ship().anchored { None } else { Plan::own(outlook, Order::Anchor, "It lies at anchor.") }
    }
}

fn fight_the_fire(outlook: Outlook) -> Option<Plan> {
    let burning = outlook.ship().own.fires.count();
    let is_losing_to_it =
        burning > outlook.spare_hands() + 1 || outlook.spare_hands() == 0 && outlook.ship().turn.hands == 0;
    let all_hands = Order::Propulsion { mode: Propulsion::Adrift };
    is_losing_to_it
        .then(|| Plan::own(outlook, all_hands, "The fire needs every hand."))
        .flatten()
        .or_else(|| Plan::own(outlook, Order::Douse { hands: None }, "A fire only grows."))
}

fn intent(outlook: Outlook, enemy: &Sighted) -> Intent {
    if colors::is_fleeing(outlook) {
        Intent::Run
    } else if outlook.ship().party.is_some() || boarding_pays(outlook, enemy) {
        Intent::Close
    } else {
        Intent::Shoot
    }
}

fn boarding_pays(outlook: Outlook, enemy: &Sighted) -> bool {
    let (odds, ours) = (close_action::odds_of_boarding(outlook, enemy), guns::heaviest_volley(outlook));
    let theirs = outlook.weight_of_shot(enemy).into_iter().fold(0.0, f64::max);
    let can_reach = enemy.altitude.abs_diff(outlook.ship().altitude) <= 20;
    let needed = match enemy.range {
        _ if enemy.boarded => 0.5,
        _ if ours * 2.0 < theirs || ours == 0.0 => 0.7,
        ..=60.0 => 1.4,
        ..=250.0 => 2.0,
        _ => f64::INFINITY,
    };
    can_reach && odds >= needed
}

/// Whether she has a broadside worth turning to, or the hands to board.
fn can_fight(outlook: Outlook, enemy: &Sighted) -> bool {
    guns::has_a_broadside(outlook)
        || outlook.best_speed() > 0 && boarding_pays(outlook, enemy)
        || enemy.fleeing
}
