use weathergage_engine::battle::ShipId;
use weathergage_engine::rules::DinoPirates;
use weathergage_engine::rules::dino_pirates::{Order, POINT, Part};
use weathergage_engine::sea::{Leg, Legs};

use super::{Outlook, helm};
use crate::bots::Pilot;

impl Pilot for DinoPirates {
    fn legs_of(order: &Order) -> Option<&[Leg]> {
        if let Order::Move { legs } = order { Some(legs) } else { None }
    }

    fn batters(order: &Order) -> Option<ShipId> {
        match order {
            Order::Fire(volley) if volley.aim == Part::Hull => Some(volley.target),
            _ => None,
        }
    }

    fn moves(outlook: Outlook, mut consider: impl FnMut(Legs, Order)) {
        let Some(helm) = outlook.helm() else { return };
        helm::moves(helm, |candidate| {
            let legs = candidate.course().legs();
            consider(legs.clone(), Order::Move { legs });
        });
    }

    fn close_hauled(outlook: Outlook) -> f64 {
        if outlook.vessel().design.rowed { 0.0 } else { 2.0 * POINT }
    }
}
