use weathergage_engine::battle::{self, Ask, ShipId};
use weathergage_engine::common::harm::Part;
use weathergage_engine::rules::Stormwrack;
use weathergage_engine::rules::stormwrack::{Course, Drive, Maneuver, Order, POINT};
use weathergage_engine::sea::{Leg, Legs};

use super::helm::{self, Pace};
use super::{Outlook, Plan};
use crate::bots::Pilot;

impl Pilot for Stormwrack {
    fn legs_of(order: &Order) -> Option<&[Leg]> {
        if let Order::Move { legs } = order { Some(legs) } else { None }
    }

    fn batters(order: &Order) -> Option<ShipId> {
        match *order {
            Order::Fire(volley) if volley.part() == Part::Hull => Some(volley.target),
            Order::Ram { target } => Some(target),
            _ => None,
        }
    }

    fn moves(outlook: Outlook, mut consider: impl FnMut(Legs, Order)) {
        let under_way = [0.0, POINT, -POINT]
            .into_iter()
            .flat_map(|degrees| [Pace::Full, Pace::Slow].map(|pace| helm::course(outlook, degrees, pace)));
        let in_place = (1..=outlook.points_in_place())
            .flat_map(|points| [POINT, -POINT].map(|point| Leg::dogleg(0, point * f64::from(points), 0)));
        for legs in under_way.chain(in_place) {
            consider(legs.clone(), Order::Move { legs });
        }
    }

    fn least_run(outlook: Outlook) -> u16 {
        outlook.feet_to_go(outlook.ship().pose.heading).0
    }

    fn close_hauled(outlook: Outlook) -> f64 {
        if outlook.ship().own.drive == Drive::Sail { POINT } else { 0.0 }
    }

    /// Enough to stop in, or to make two points.
    fn room_to_turn(outlook: Outlook) -> f64 {
        let handling = outlook.vessel().design.maneuverability.handling();
        let speed = f64::from(outlook.ship().own.way.speed.max(0));
        let to_stop = speed * speed / (2.0 * f64::from(handling.speed_change));
        to_stop.min(f64::from(handling.feet_to_turn) * 2.0) + speed + 30.0
    }

    /// A course is set by another ship: toward one that lies that way, or away from one that does not.
    fn run_along(outlook: Outlook, east: bool, usual: Option<Plan>) -> Option<Plan> {
        let is_about_her_course =
            usual.as_ref().is_none_or(|plan| matches!(plan.order, battle::Order::Own(Order::Declare(_))));
        let mark = outlook.sighted().min_by_key(|other| (other.pose.x > outlook.ship().pose.x) == east);
        let Some(other) = mark.filter(|_| outlook.decision.ask == Ask::Declare && is_about_her_course) else {
            return usual;
        };
        let maneuver =
            if (other.pose.x > outlook.ship().pose.x) == east { Maneuver::Close } else { Maneuver::Open };
        let course = Course { maneuver, target: Some(other.id), speed: outlook.speeds().1 };
        Plan::own(outlook, Order::Declare(course), "We make for the mark.")
    }
}
