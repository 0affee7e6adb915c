//! A captain's grapples, boarders and small arms, in any rule set.

use weathergage_engine::battle::{Berth, Order, Outlook, Rules, Sighted};

use super::Plan;

/// She will board a ship that she must take whole at this much worse odds than any other.
const FOR_A_PRIZE: f64 = 2.5;

/// Her hands against an enemy's, as far as those can be counted.
pub fn odds_of_boarding<R: Rules>(outlook: Outlook<R>, enemy: &Sighted) -> f64 {
    let ship = outlook.ship();

    let defenders = f64::from(outlook.likely_hands(enemy).max(1));
    let odds = f64::from(ship.hands() + ship.muster[Berth::Boarding]) / defenders;
    if outlook.is_the_prize(enemy.id) { odds * FOR_A_PRIZE } else { odds }
}

/// For a ship with no other way to win. A crew that looks no larger than hers may well be no larger.
pub fn dares_board_unarmed<R: Rules>(outlook: Outlook<R>, enemy: &Sighted) -> bool {
    odds_of_boarding(outlook, enemy) >= 0.7
        || outlook.apparent_hands(enemy) <= outlook.ship().hands().next_multiple_of(10)
}

/// Grapples and boards the enemy that she means to take, and gets clear of any other.
pub fn grapple_or_get_free<R: Rules>(outlook: Outlook<R>, prey: Option<&Sighted>) -> Option<Plan<R>> {
    let ship = outlook.ship();
    if let Some(&Sighted { id: target, .. }) = prey {
        let hands = outlook.most_boarders();
        let plan = match ship.grappled.contains(target) {
            // A party that has not the numbers waits a round for those who have been busy.
            true if ship.party.is_some() || u32::from(hands) * 4 >= u32::from(ship.hands()) * 3 => {
                Plan::checked(
                    outlook,
                    Order::Board { target, hands },
                    "We have the numbers to carry her deck.",
                )
            }
            true => None,
            false => Plan::checked(outlook, Order::Grapple { target }, "She can be taken by boarding."),
        };
        if plan.is_some() {
            return plan;
        }
    }
    let mut unwanted = ship.grappled.iter().filter(|&other| prey.is_none_or(|prey| prey.id != other));
    unwanted.find_map(|from| Plan::checked(outlook, Order::BreakFree { from }, "We do better with sea room."))
}

pub fn small_arms<R: Rules>(outlook: Outlook<R>) -> Option<Plan<R>> {
    let shoot = |enemy: Sighted| Order::SmallArms { target: enemy.id, groups: None };
    outlook.enemies().find_map(|enemy| Plan::checked(outlook, shoot(enemy), "Idle hands can thin her crew."))
}

/// On a sinking ship.
pub fn save_the_crew<R: Rules>(outlook: Outlook<R>) -> Option<Plan<R>> {
    let hands = outlook.most_boarders();
    let board = |enemy: Sighted| {
        Plan::checked(outlook, Order::Board { target: enemy.id, hands }, "Her deck is our only hope.")
    };
    let takeable = |enemy: &Sighted| outlook.ship().party.is_some() || odds_of_boarding(outlook, enemy) > 0.8;
    let boarding = outlook.enemies().filter(takeable).find_map(board);
    boarding.or_else(|| Plan::checked(outlook, Order::Abandon, "She is going down."))
}
