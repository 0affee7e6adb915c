//! What to fire, at what, and when.

use weathergage_engine::battle::{self, Sighted};
use weathergage_engine::common::harm::Part;
use weathergage_engine::common::small_arms::HANDS_IN_A_GROUP;
use weathergage_engine::rules::stormwrack::{Battery, Delivery, Order, Shot, Volley};
use weathergage_engine::sea::Arc;

use super::{Outlook, Plan};
use crate::bots::close_action;

/// A crew no larger than this is soon thinned by firebombs.
const SMALL_CREW: u16 = 40;
/// With so many sections alight, more firebombs find little left to light.
const ENOUGH_FIRES: u16 = 3;
/// What she will spend on trying to light a large crew's ship.
const GP_FOR_A_FIRST_FIRE: u32 = 200;

fn batteries<'a>(outlook: Outlook<'a>) -> &'a [Battery] {
    &outlook.vessel().design.batteries
}

pub fn can_shoot(outlook: Outlook) -> bool {
    !batteries(outlook).is_empty() && outlook.ship().hands() > outlook.vessel().design.watch
}

/// Whether her weapons could sink the enemy. A ballista's bolts hardly mark a hull.
pub fn can_breach(outlook: Outlook, enemy: &Sighted) -> bool {
    let is_a_boat = outlook.build_of(enemy).sink == 1;
    can_shoot(outlook) && batteries(outlook).iter().any(|battery| battery.shot != Shot::Bolt || is_a_boat)
}

pub fn has_a_firespout(outlook: Outlook) -> bool {
    batteries(outlook).iter().any(|battery| battery.weapon.delivery == Delivery::Spout)
}

/// The hands that her weapons could use.
pub fn crews(outlook: Outlook) -> u16 {
    batteries(outlook).iter().map(|battery| u16::from(battery.count) * battery.weapon.crew).sum()
}

/// The range at which she would lie: within small arms, unless her catapults need room.
pub fn fighting_range(outlook: Outlook) -> f64 {
    let least = batteries(outlook).iter().map(|battery| battery.weapon.least_range).max().unwrap_or(0);
    if least > 0 { f64::from(least) + 40.0 } else { 90.0 }
}

/// The arc to lay toward the enemy, where it matters: that of the fixed weapons that are nearest to ready.
pub fn arc_to_show(outlook: Outlook, enemy: &Sighted) -> Option<Arc> {
    let fixed = batteries(outlook)
        .iter()
        .filter(|battery| battery.arc.is_some() && battery.weapon.delivery != Delivery::Spout);
    // Coming round takes so long that the side which bears is worth a wait.
    let wait = |battery: &&Battery| {
        outlook.ship().own.gun(battery.first.into()).left
            + if battery.arc == Some(enemy.arc) { 0 } else { 10 }
    };
    fixed.min_by_key(wait)?.arc
}

/// Unless her move will bring a better shot.
pub fn fire_before_moving(outlook: Outlook, enemy: &Sighted) -> Option<Plan> {
    if enemy.arc == Arc::Fore && enemy.range > 120.0 { None } else { fire(outlook, enemy) }
}

pub fn fire(outlook: Outlook, nearest: &Sighted) -> Option<Plan> {
    if !outlook.has_a_weapon_ready() {
        return None;
    }
    let mut others = outlook.enemies().filter(|enemy| enemy.id != nearest.id);
    fire_on(outlook, nearest).or_else(|| others.find_map(|enemy| fire_on(outlook, &enemy)))
}

/// A long shot is still taken: a load that is kept while she closes costs her a whole volley.
fn fire_on(outlook: Outlook, enemy: &Sighted) -> Option<Plan> {
    // Her own boarders are in the way.
    if outlook.ship().party.is_some_and(|party| party.host == enemy.id) {
        return None;
    }

    (0..).zip(batteries(outlook)).find_map(|(index, battery)| {
        if battery.guns().without(outlook.ship().own.loading).is_empty() {
            return None;
        }
        let usual = Volley { battery: Some(index), ..Volley::at(enemy.id) };
        let (volley, reason) = choose(outlook, enemy, battery, usual);
        Plan::own(outlook, Order::Fire(volley), reason)
            .or_else(|| Plan::own(outlook, Order::Fire(usual), "We fire as she bears."))
    })
}

fn choose(outlook: Outlook, enemy: &Sighted, battery: &Battery, usual: Volley) -> (Volley, &'static str) {
    let (weapon, hers) = (&battery.weapon, outlook.build_of(enemy));
    let is_frail = hers.sink == 1 && hers.section.hardness <= 5;
    let is_light = weapon.damage.mean() < 20.0 && weapon.takes(Shot::Firebomb);
    let with = |shot| Volley { shot: Some(shot), ..usual };
    match battery.shot {
        Shot::Flasks => (usual, "She lies under our firespout."),
        _ if enemy.fleeing && outlook.depends_on_her_masts(enemy) => {
            (Volley { aim: Part::Masts, ..usual }, "Without her masts she cannot run.")
        }
        Shot::Bolt if !is_frail => {
            (Volley { aim: Part::Crew, ..usual }, "Bolts do more to her crew than to her hull.")
        }
        Shot::Firebomb => (usual, "We try to set her alight."),
        _ if !is_light => (usual, "We batter her weakest section."),
        _ if (1..ENOUGH_FIRES).contains(&outlook.fires_aboard(enemy)) => {
            (with(Shot::Firebomb), "She cannot master her fires, so we feed them.")
        }
        _ if outlook.apparent_hands(enemy) <= SMALL_CREW => {
            (with(Shot::Firebomb), "Fire will thin her small crew.")
        }
        _ if outlook.ship().own.gp_spent < GP_FOR_A_FIRST_FIRE && outlook.fires_aboard(enemy) == 0 => {
            (with(Shot::Firebomb), "We try to set her alight.")
        }
        _ => (usual, "We batter her weakest section."),
    }
}

/// With the hands that reloading will not need.
pub fn small_arms(outlook: Outlook, enemy: &Sighted) -> Option<Plan> {
    let ship = outlook.ship();
    if ship.turn.small_arms_groups > 0 || enemy.range > outlook.small_arms_range() {
        return None;
    }
    // Two hands to a weapon keep it loading well enough.
    let groups = outlook.spare_hands().saturating_sub(ship.own.loading.len() * 2) / HANDS_IN_A_GROUP;
    let some = battle::Order::SmallArms { target: enemy.id, groups: Some(groups) };
    (groups > 0).then(|| {
        Plan::checked(outlook, some, "Idle hands can thin her crew.")
            .or_else(|| close_action::small_arms(outlook))
    })?
}
