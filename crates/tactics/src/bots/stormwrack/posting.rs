//! Fires, the anchor, oars or sails, and how many row.

use weathergage_engine::battle::Sighted;
use weathergage_engine::rules::stormwrack::{Drive, Order};
use weathergage_engine::sea::Heading;

use super::{Intent, Outlook, Plan, guns};

#[inline]
pub fn fight_the_fire(outlook: Outlook) -> Option<Plan> {
    let is_alight = outlook.ship().own.hull.fires > 0;
    is_alight.then(|| Plan::own(outlook, Order::Douse { hands: None }, "Fire comes before everything."))?
}

pub fn work_the_ship(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    if outlook.ship().anchored {
        return Plan::own(outlook, Order::Weigh, "We get under way.");
    }
    change_propulsion(outlook, enemy, intent).or_else(|| man_the_oars(outlook))
}

/// The change costs a round, so it must gain a good deal, and there must be water to gain it in.
fn change_propulsion(outlook: Outlook, enemy: &Sighted, intent: Intent) -> Option<Plan> {
    let (ship, design) = (outlook.ship(), &outlook.vessel().design);
    let mode = design.drives().find(|&drive| drive != ship.own.drive)?;
    let toward = Heading::along(enemy.pose.center() - ship.pose.center());
    let course = if intent == Intent::Run { toward.reversed() } else { toward };
    let made_good =
        |drive: Drive| drive.made_good(outlook.points_off_the_wind(course), outlook.speed_under(drive));
    let (now, then) = (made_good(ship.own.drive), made_good(mode));
    let pays = then * 2 > now * 3 && (enemy.range > 200.0 || outlook.speed_under(ship.own.drive) == 0);
    pays.then(|| Plan::own(outlook, Order::Propulsion { mode }, "We will go faster for the change."))?
}

/// Hands go to the oars first, which would leave a thinned crew with nobody for the weapons.
fn man_the_oars(outlook: Outlook) -> Option<Plan> {
    let (ship, design) = (outlook.ship(), &outlook.vessel().design);
    if ship.own.drive != Drive::Oars || ship.turn.hands > 0 || ship.party.is_some() {
        return None;
    }
    let below = ship.hands().saturating_sub(design.watch);
    let hands = design.rowers.min(below - guns::crews(outlook).min(below / 2));
    let is_a_change = hands != ship.own.oarsmen.min(design.rowers);
    is_a_change
        .then(|| Plan::own(outlook, Order::Rowers { hands }, "The oars and the weapons share the hands."))?
}
