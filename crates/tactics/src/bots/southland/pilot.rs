use weathergage_engine::battle::{self, ShipId};
use weathergage_engine::rules::Southland;
use weathergage_engine::rules::southland::{Aim, Course, Order};

use super::{Outlook, Plan};
use crate::bots::Pilot;

impl Pilot for Southland {
    fn batters(order: &Order) -> Option<ShipId> {
        match *order {
            Order::Fire(volley) if volley.aim == Aim::Hull => Some(volley.target),
            Order::Ram { target } => Some(target),
            _ => None,
        }
    }

    /// A course is set by another ship: toward one that lies that way, or away from one that does not.
    fn run_along(outlook: Outlook, east: bool, usual: Option<Plan>) -> Option<Plan> {
        let onward = outlook.sighted().find_map(|other| {
            let course =
                if (other.pose.x > outlook.ship().pose.x) == east { Course::Close } else { Course::Open };
            let order = Order::Move { course, target: Some(other.id) };
            (other.range > 0.0).then(|| Plan::own(outlook, order, "We make for the mark."))?
        });
        onward.or(usual.filter(|plan| !matches!(plan.order, battle::Order::Own(Order::Evade))))
    }
}
