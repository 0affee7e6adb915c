//! Closing, holding and opening, where there is no map.

use weathergage_engine::battle::Sighted;
use weathergage_engine::common::contact::RUN_TO_RAM;
use weathergage_engine::rules::stormwrack::{Course, Maneuver, Order};

use super::{Intent, Outlook, Plan, guns, ram_pays};

/// How far she draws off between one ram and the next.
const RUN_UP: f64 = 50.0;

pub fn declare(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let (ship, (least, most), standing) = (outlook.ship(), outlook.speeds(), outlook.standing_course());
    let toward = |maneuver, speed| Course { maneuver, target: Some(enemy.id), speed };
    let holding = |maneuver| Course { maneuver, target: None, speed: most };
    let station = guns::fighting_range(outlook);
    let is_drawing_off = ship.run < RUN_TO_RAM && enemy.range == 0.0
        || standing.maneuver == Maneuver::Open && enemy.range < RUN_UP;
    let (course, reason) = match intent {
        Intent::Run => (toward(Maneuver::Open, most), "We make for open water."),
        Intent::Board => (toward(Maneuver::Close, most), "We close to board her."),
        Intent::Charge if is_drawing_off && outlook.vessel().design.ram_mounted => {
            (toward(Maneuver::Open, most), "We draw off to ram again.")
        }
        Intent::Charge => (toward(Maneuver::Close, most), "We come at her bow first."),
        Intent::Shoot if enemy.range > station => {
            let needed =
                if enemy.fleeing { most } else { ((enemy.range - station) as u16).saturating_add(5) / 5 * 5 };
            (toward(Maneuver::Close, needed.clamp(least, most)), "We close to fighting range.")
        }
        Intent::Shoot if enemy.range < station - 40.0 && station > 100.0 => {
            (toward(Maneuver::Open, most), "Our catapults need room.")
        }
        Intent::Shoot if !outlook.has_the_advantage() && most > 0 => {
            (holding(Maneuver::Vie), "We work for the advantage as we fight.")
        }
        Intent::Shoot => (holding(Maneuver::Hold), "This range suits us."),
    };
    (course != standing).then(|| Plan::own(outlook, Order::Declare(course), reason))?
}

pub fn ram(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let speed = outlook.ship().own.way.feet.unsigned_abs();
    let pays = enemy.range == 0.0
        && intent != Intent::Run
        && ram_pays(outlook, enemy, outlook.ram_dice(speed)?.mean());
    pays.then(|| {
        Plan::own(outlook, Order::Ram { target: enemy.id }, "A ram will cost her more than it costs us.")
    })?
}
