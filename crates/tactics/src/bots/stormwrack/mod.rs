//! The `captain` of Stormwrack. Each time that it is asked, it takes the first of its rules of thumb that
//! applies.

mod guns;
mod helm;
mod line;
mod pilot;
mod posting;

use weathergage_engine::battle::{self, Ask, Sighted};
use weathergage_engine::common::grapple::GRAPNEL_RANGE;
use weathergage_engine::rules::Stormwrack;
use weathergage_engine::rules::stormwrack::Order;

use super::{Tactics, close_action, colors};

type Outlook<'a> = battle::Outlook<'a, Stormwrack>;
type Plan = super::Plan<Stormwrack>;

/// What she means to do about the enemy.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    Shoot,
    /// Come at her bow first, for the ram or the firespout.
    Charge,
    Board,
    Run,
}

impl Tactics for Stormwrack {
    fn captain(outlook: Outlook) -> Option<Plan> {
        let is_declaring = outlook.decision.ask == Ask::Declare;
        if !is_declaring && let Some(plan) = posting::fight_the_fire(outlook) {
            return Some(plan);
        }
        let Some(enemy) = &outlook.nearest_enemy() else { return helm::search(outlook) };
        let intent = intent(outlook, enemy);
        if is_declaring {
            return leave_the_fight(outlook, enemy)
                .or_else(|| posting::work_the_ship(outlook, enemy, intent))
                .or_else(|| line::declare(outlook, enemy, intent));
        }
        let is_making_fast = intent == Intent::Board && outlook.ship().grappled.contains(enemy.id);
        let first = match outlook.is_on_a_map() {
            true if outlook.ship().turn.moved => grapple_and_board(outlook, enemy, intent),
            true => before_moving(outlook, enemy, intent),
            false => line::ram(outlook, enemy, intent).or_else(|| grapple_and_board(outlook, enemy, intent)),
        };
        // Hands who shoot this round cannot cross.
        if first.is_some() || is_making_fast && outlook.ship().party.is_none() {
            return first;
        }
        guns::fire(outlook, enemy).or_else(|| guns::small_arms(outlook, enemy))
    }

    #[inline]
    fn heave_to(outlook: Outlook) -> Option<Plan> {
        Plan::anchoring(outlook, Order::Anchor)
    }
}

fn before_moving(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    leave_the_fight(outlook, enemy)
        .or_else(|| helm::ram(outlook, enemy, intent))
        .or_else(|| grapple_and_board(outlook, enemy, intent))
        .or_else(|| posting::work_the_ship(outlook, enemy, intent))
        .or_else(|| guns::fire_before_moving(outlook, enemy))
        .or_else(|| helm::steer(outlook, enemy, intent))
}

/// A hull may sink with most of it sound, so it is hands and weapons that tell when a fight is lost.
fn leave_the_fight(outlook: Outlook, enemy: &Sighted) -> Option<Plan> {
    let can_fight = guns::can_shoot(outlook) || enemy.fleeing || boarding_pays(outlook, enemy);
    if can_fight { None } else { colors::run_or_strike(outlook, false) }
}

fn grapple_and_board(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let ship = outlook.ship();
    if enemy.range > GRAPNEL_RANGE && ship.grappled.is_empty() {
        return None;
    }
    let prey = (intent == Intent::Board).then_some(enemy);
    let cut = |of| Plan::own(outlook, Order::CutNetting { of }, "The netting bars our boarders.");
    let netting = prey
        .filter(|prey| ship.grappled.contains(prey.id))
        .and_then(|prey| cut(prey.id).or_else(|| cut(outlook.id())));
    netting.or_else(|| close_action::grapple_or_get_free(outlook, prey))
}

fn intent(outlook: Outlook, enemy: &Sighted) -> Intent {
    if colors::is_fleeing(outlook) {
        Intent::Run
    } else if outlook.ship().party.is_some() || boarding_pays(outlook, enemy) {
        Intent::Board
    } else if outlook.vessel().design.ram_mounted || guns::has_a_firespout(outlook) {
        Intent::Charge
    } else {
        Intent::Shoot
    }
}

fn boarding_pays(outlook: Outlook, enemy: &Sighted) -> bool {
    if enemy.range > GRAPNEL_RANGE && outlook.best_speed() == 0 {
        return false;
    }

    if !guns::can_shoot(outlook) {
        return close_action::dares_board_unarmed(outlook, enemy);
    }
    // Between small crews a few rolls settle it, and numbers count for less.
    let needed = match outlook.ship().hands() {
        _ if enemy.boarded => 0.5,
        _ if !guns::can_breach(outlook, enemy) => 1.2,
        ..40 => 3.5,
        _ => 2.0,
    };
    close_action::odds_of_boarding(outlook, enemy) >= needed
}

/// Whether her bow can stand a ram that would do so much.
fn ram_pays(outlook: Outlook, enemy: &Sighted, damage: f64) -> bool {
    let (design, hers) = (&outlook.vessel().design, outlook.build_of(enemy).section);
    let recoil = damage / f64::from(design.recoil_divisor()) - f64::from(design.section.hardness);
    let can_spare_the_bow = design.sink > outlook.ship().own.hull.destroyed + 3;
    let bow_holds = recoil * 1.2 < f64::from(outlook.ship().own.hull.hp(0));
    !enemy.boarded && damage > f64::from(hers.hardness) * 2.0 && (bow_holds || can_spare_the_bow)
}
