//! The `captain` of Exploration Age. Each time that it is asked, it takes the first of its rules of
//! thumb that applies.

mod guns;
mod helm;
mod pilot;
mod posting;

use weathergage_engine::battle::{self, Sighted};
use weathergage_engine::common::grapple::GRAPNEL_RANGE;
use weathergage_engine::rules::ExplorationAge;
use weathergage_engine::rules::exploration_age::Order;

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
        if let Some(plan) = posting::fight_the_fire(outlook) {
            return Some(plan);
        }
        let Some(enemy) = outlook.nearest_enemy() else { return helm::search(outlook) };
        if outlook.ship().turn.moved { after_moving(outlook, &enemy) } else { before_moving(outlook, &enemy) }
    }

    #[inline]
    fn heave_to(outlook: Outlook) -> Option<Plan> {
        Plan::anchoring(outlook, Order::Anchor)
    }
}

fn before_moving(outlook: Outlook, enemy: &Sighted) -> Option<Plan> {
    let intent = intent(outlook, enemy);
    let is_making_fast = intent == Intent::Close && outlook.ship().grappled.contains(enemy.id);
    leave_the_fight(outlook, enemy, intent)
        .or_else(|| helm::ram(outlook, enemy, intent))
        .or_else(|| grapple_and_board(outlook, enemy, intent))
        .or_else(|| posting::work_the_ship(outlook, enemy, intent))
        .or_else(|| if is_making_fast { None } else { guns::fire(outlook, intent, true) })
        .or_else(|| helm::steer(outlook, enemy, intent))
        .or_else(|| use_the_spare_hands(outlook, intent))
}

fn after_moving(outlook: Outlook, enemy: &Sighted) -> Option<Plan> {
    if outlook.spare_hands() == 0 && enemy.range > GRAPNEL_RANGE {
        return None;
    }
    let intent = intent(outlook, enemy);
    grapple_and_board(outlook, enemy, intent).or_else(|| use_the_spare_hands(outlook, intent))
}

fn use_the_spare_hands(outlook: Outlook, intent: Intent) -> Option<Plan> {
    guns::fire(outlook, intent, false).or_else(|| {
        let small_arms = close_action::small_arms(outlook)?;
        guns::load(outlook).or(Some(small_arms))
    })
}

/// Guns reach so far that only a faster ship gains by running, and one lucky broadside can turn a fight
/// that is anything short of hopeless.
fn leave_the_fight(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let (can_fight, hull) = (can_fight(outlook, enemy), outlook.hull_left());
    let is_hopeless = || hull <= 0.12 && outlook.apparent_hull(enemy) >= 0.75;
    let can_get_away = || hull <= 0.35 && outlook.best_speed() > outlook.apparent_speed(enemy);
    let is_a_question = !can_fight || intent == Intent::Run || is_hopeless() || can_get_away();
    is_a_question.then(|| colors::run_or_strike(outlook, can_fight))?
}

fn grapple_and_board(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let (ship, prey) = (outlook.ship(), (intent == Intent::Close).then_some(enemy));
    match prey {
        // One blow beats a party of two as surely as a party of one, so going singly gives two chances.
        Some(prey) if outlook.vessel().crew.hands <= 2 && ship.grappled.contains(prey.id) => {
            let order = battle::Order::Board { target: prey.id, hands: 1 };
            ship.party.is_none().then(|| Plan::checked(outlook, order, "We cross one at a time."))?
        }
        _ => close_action::grapple_or_get_free(outlook, prey),
    }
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
    if enemy.altitude.abs_diff(outlook.ship().altitude) > 20 {
        return false;
    }

    if outlook.vessel().design.batteries.is_empty() {
        return close_action::dares_board_unarmed(outlook, enemy);
    }
    let ours = guns::heaviest_volley(outlook);
    let is_outgunned = || outlook.weight_of_shot(enemy).into_iter().any(|theirs| theirs > ours * 2.0);
    let needed = match enemy.range {
        _ if enemy.boarded => 0.5,
        _ if is_outgunned() => 0.7,
        ..=60.0 => 1.4,
        ..=250.0 => 2.0,
        _ => f64::INFINITY,
    };
    close_action::odds_of_boarding(outlook, enemy) >= needed
}

/// Whether she has a broadside worth turning to, or the hands to board.
fn can_fight(outlook: Outlook, enemy: &Sighted) -> bool {
    guns::has_a_broadside(outlook)
        || outlook.best_speed() > 0 && boarding_pays(outlook, enemy)
        || enemy.fleeing
}
