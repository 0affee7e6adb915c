//! The `captain` of Dino-Pirates. Reloads are long, so it fires each side as soon as it can, and
//! spends the wait working round to the enemy's bow or stern.

mod guns;
mod helm;
mod pilot;

use weathergage_engine::battle::{self, Ask, Sighted, Station};
use weathergage_engine::rules::DinoPirates;
use weathergage_engine::rules::dino_pirates::{Order, Quality};

use super::{Tactics, close_action, colors};

type Outlook<'a> = battle::Outlook<'a, DinoPirates>;
type Plan = super::Plan<DinoPirates>;

/// What she means to do about the enemy.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Intent {
    Shoot,
    /// Ram her if that pays, and board.
    Close,
    Run,
}

impl Tactics for DinoPirates {
    fn captain(outlook: Outlook) -> Option<Plan> {
        let Some(enemy) = outlook.nearest_enemy() else { return helm::search(outlook) };
        let (ship, ask) = (outlook.ship(), outlook.decision.ask);
        let heaviest = guns::heaviest_volley(outlook);
        let intent = intent(outlook, &enemy, heaviest);
        if ask == Ask::HeldFire {
            return guns::fire(outlook, intent, false);
        }
        if ask == Ask::Guns {
            return guns::fire(outlook, intent, false).or_else(|| guns::hold(outlook, &enemy));
        }
        let prey = (intent == Intent::Close).then_some(&enemy);
        if !ship.turn.moved {
            let plan = tend_the_ship(outlook)
                .or_else(|| colors::run_or_strike(outlook, can_fight(outlook, &enemy, heaviest)))
                .or_else(|| close_action::grapple_or_get_free(outlook, prey))
                .or_else(|| guns::fire(outlook, intent, true))
                .or_else(|| helm::ram(outlook, &enemy, intent))
                .or_else(|| helm::steer(outlook, &enemy, intent));
            if plan.is_some() {
                return plan;
            }
        }
        close_action::grapple_or_get_free(outlook, prey)
            .or_else(|| guns::fire(outlook, intent, false))
            .or_else(|| guns::hold(outlook, &enemy))
    }

    #[inline]
    fn heave_to(outlook: Outlook) -> Option<Plan> {
        Plan::anchoring(outlook, Order::Anchor)
    }
}

/// The leak, the anchor and the crew's spirits.
fn tend_the_ship(outlook: Outlook) -> Option<Plan> {
    let (ship, vessel) = (outlook.ship(), outlook.vessel());
    if ship.own.leak.is_some() && ship.own.carpenter.is_none() {
        return Plan::own(outlook, Order::Carpenter, "The leak will sink us if it is left.");
    }
    let speech = |hero| Plan::own(outlook, Order::Speech { hero }, "A roused crew sails and shoots better.");
    let speaker = best_hero(outlook).filter(|_| vessel.design.quality < Quality::Expert);
    let weigh = || Plan::own(outlook, Order::Weigh, "At anchor we are only a target.");
    speaker.and_then(speech).or_else(|| ship.anchored.then(weigh).flatten())
}

fn best_hero(outlook: Outlook) -> Option<Station> {
    outlook.vessel().heroes.iter().max_by_key(|hero| hero.bonus).map(|hero| hero.station)
}

fn intent(outlook: Outlook, enemy: &Sighted, heaviest: f64) -> Intent {
    if colors::is_fleeing(outlook) {
        Intent::Run
    } else if outlook.ship().party.is_some() || boarding_pays(outlook, enemy, heaviest) {
        Intent::Close
    } else {
        Intent::Shoot
    }
}

fn boarding_pays(outlook: Outlook, enemy: &Sighted, ours: f64) -> bool {
    let theirs = || outlook.weight_of_shot(enemy).into_iter().fold(0.0, f64::max);
    let needed = match enemy.range {
        _ if enemy.boarded => 0.5,
        _ if ours == 0.0 => return close_action::dares_board_unarmed(outlook, enemy),
        _ if ours * 2.5 < theirs() => 0.7,
        ..=150.0 => 1.7,
        _ => 2.2,
    };
    close_action::odds_of_boarding(outlook, enemy) >= needed
}

/// A ship that cannot turn fights on only while the enemy stays near.
fn can_fight(outlook: Outlook, enemy: &Sighted, heaviest: f64) -> bool {
    let has_the_means = heaviest > 0.0 || boarding_pays(outlook, enemy, heaviest);
    has_the_means && (enemy.range < 600.0 || outlook.maneuver() > 0)
}
