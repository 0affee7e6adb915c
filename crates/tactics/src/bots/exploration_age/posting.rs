//! Sharing her hands between the helm, the guns and the fire.

use weathergage_engine::battle::Sighted;
use weathergage_engine::rules::exploration_age::{Order, Propulsion};

use super::{Intent, Outlook, Plan, guns};

/// Any nearer, and she needs her helm to get out from under the enemy's guns.
const SEA_ROOM: f64 = 100.0;

pub fn fight_the_fire(outlook: Outlook) -> Option<Plan> {
    let ship = outlook.ship();
    if ship.own.fires.count() == 0 {
        return None;
    }
    let spare = outlook.spare_hands();
    let is_losing_to_it = ship.own.fires.count() > spare + 1 || spare == 0 && ship.turn.hands == 0;
    let all_hands = Order::Propulsion { mode: Propulsion::Adrift };
    is_losing_to_it
        .then(|| Plan::own(outlook, all_hands, "The fire needs every hand."))
        .flatten()
        .or_else(|| Plan::own(outlook, Order::Douse { hands: None }, "A fire only grows."))
}

/// The anchor, and how many hands work her.
pub fn work_the_ship(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let ship = outlook.ship();
    if ship.anchored {
        return Plan::own(outlook, Order::Weigh, "At anchor we are only a target.");
    }
    if ship.turn.hands > 0 || ship.own.fires.count() > 0 {
        return None;
    }
    let needs_way = ship.grappled.is_empty() && !is_a_pounding_match(outlook, enemy, intent);
    let gunners = if intent == Intent::Shoot { guns::hands_wanted(outlook, enemy) } else { 0 };
    let modes = &outlook.vessel().design.modes;
    let has_nothing_to_gain = gunners <= outlook.spare_hands() || needs_way && modes.len() == 1;
    if has_nothing_to_gain && outlook.feet_left() >= modes[0].speed {
        return None;
    }
    let worth = |&(_, hands, speed): &(Propulsion, u16, u16)| {
        let way = if speed > 0 && needs_way { 1000 } else { 0 };
        way + u32::from(speed.min(100)).min(way + 1) + 5 * u32::from((ship.hands() - hands).min(gunners))
    };
    let (best, present) = (outlook.propulsions().max_by_key(worth)?, outlook.propulsion());
    if outlook.propulsions().any(|choice| choice.0 == present && worth(&choice) >= worth(&best)) {
        return None;
    }
    let reason = match best.0 {
        Propulsion::Adrift => "There is no sailing to be done, so every hand goes to the guns.",
        _ => "That is the best share of hands between helm and guns.",
    };
    Plan::own(outlook, Order::Propulsion { mode: best.0 }, reason)
}

/// Broadside to broadside with an enemy that lies still, the one who loads faster wins.
fn is_a_pounding_match(outlook: Outlook, enemy: &Sighted, intent: Intent) -> bool {
    intent == Intent::Shoot
        && !outlook.is_under_way(enemy)
        && enemy.range > SEA_ROOM.max(f64::from(outlook.best_speed()) * 3.0)
        && outlook.weight_of_shot(enemy)[outlook.her_arc(enemy) as usize] > 0.0
        && guns::best_side(outlook, enemy)
            .is_some_and(|side| side.arc == enemy.arc && side.reaches(enemy.range))
}
