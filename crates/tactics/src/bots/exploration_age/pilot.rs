use weathergage_engine::battle::ShipId;
use weathergage_engine::common::harm::Part;
use weathergage_engine::rules::ExplorationAge;
use weathergage_engine::rules::exploration_age::{Order, STEERAGE};
use weathergage_engine::sea::{Leg, Legs};

use super::Outlook;

use crate::bots::Pilot;

impl Pilot for ExplorationAge {
    fn legs_of(order: &Order) -> Option<&[Leg]> {
        if let Order::Move { legs } = order { Some(legs) } else { None }
    }

    fn batters(order: &Order) -> Option<ShipId> {
        match order {
            Order::Fire(volley) if volley.aim != Part::Crew => Some(volley.target),
            _ => None,
        }
    }

    fn moves(outlook: Outlook, mut consider: impl FnMut(Legs, Order)) {
        let (feet, most) = (i32::from(outlook.feet_left()), outlook.degrees_left());
        let turns = [0.0, 10.0, 25.0, 45.0, most].into_iter().filter(|&degrees| degrees <= most);
        for degrees in turns.flat_map(|degrees| [degrees, -degrees]).skip(1) {
            for run in [feet, feet.min(STEERAGE)] {
                let legs = Leg::dogleg(0, degrees, run);
                consider(legs.clone(), Order::Move { legs });
            }
        }
    }
}
