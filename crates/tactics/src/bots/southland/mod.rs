//! The `captain` of Southland. Each time that it is asked, it takes the first of its rules of thumb
//! that applies.

mod close_quarters;
mod pilot;
mod ranging;

use weathergage_engine::battle::{self, Sighted};
use weathergage_engine::rules::Southland;
use weathergage_engine::rules::southland::{
    Danger, Evasion, GRAPPLES_NEEDED, Level, Order, VERY_LONG, Weights,
};

use super::{Tactics, close_action};

type Outlook<'a> = battle::Outlook<'a, Southland>;
type Plan = super::Plan<Southland>;

/// How she stands against the nearest enemy.
struct Duel {
    enemy: Sighted,
    range: Level,
    ours: Weights,
    theirs: Weights,
    /// Our hands to each of hers.
    odds: f64,
    /// She means to take the enemy by boarding.
    boarding: bool,
}

impl Tactics for Southland {
    fn captain(outlook: Outlook) -> Option<Plan> {
        let Some(enemy) = outlook.nearest_enemy() else { return control_damage(outlook, u8::MAX) };
        let duel = Duel::with(outlook, enemy);
        control_damage(outlook, 1)
            .or_else(|| give_up(outlook, &duel))
            .or_else(|| close_quarters::fight(outlook, &duel))
            .or_else(|| ranging::move_and_fire(outlook, &duel))
            .or_else(|| control_damage(outlook, u8::MAX))
            .or_else(|| close_quarters::mind_the_oars(outlook, &duel))
    }

    /// A ship that is given no course stays where she is.
    #[inline]
    fn heave_to(_: Outlook) -> Option<Plan> {
        None
    }
}

impl Duel {
    fn with(outlook: Outlook, enemy: Sighted) -> Self {
        let (ours, theirs) = (outlook.weight_of_our_shot(), outlook.weight_of_shot(&enemy));
        let (range, odds) = (outlook.level_of(&enemy), close_action::odds_of_boarding(outlook, &enemy));
        let needed = match range {
            _ if enemy.boarded => 0.3,
            _ if heaviest(ours) == 0.0 => 0.0,
            _ if heaviest(ours) * 1.5 < heaviest(theirs) => 1.0,
            0 => 1.3,
            _ => 2.5,
        };
        let boarding = outlook.ship().party.is_some()
            || odds >= needed
                && (outlook.can_close(outlook.id()) || outlook.ship().grappled.contains(enemy.id));
        Self { enemy, range, ours, theirs, odds, boarding }
    }
}

fn heaviest(weights: Weights) -> f64 {
    weights.into_iter().fold(0.0, f64::max)
}

/// Sends hands to each leak and fire that will do its harm within so many more rounds.
fn control_damage(outlook: Outlook, rounds: u8) -> Option<Plan> {
    let own = &outlook.ship().own;
    let dangers = [(Danger::Leak, "The leak will flood us."), (Danger::Fire, "The fire will spread.")];
    dangers.into_iter().find_map(|(danger, reason)| {
        let troubles = (0..).zip(own.troubles(danger).iter());
        // A leak may take several rounds to find, so the search never waits.
        let mut pressing = troubles
            .filter(|(_, trouble)| !trouble.found || danger.grace().saturating_sub(trouble.age) <= rounds);
        pressing.find_map(|(which, trouble)| {
            let hands = (!trouble.found).then_some(1);
            Plan::own(outlook, Order::Tend { danger, which, hands }, reason)
        })
    })
}

fn give_up(outlook: Outlook, duel: &Duel) -> Option<Plan> {
    let (ship, ours, theirs) = (outlook.ship(), heaviest(duel.ours), heaviest(duel.theirs));
    let is_outgunned = || ours * f64::from(ship.own.shp) * 6.0 < theirs * outlook.apparent_shp(&duel.enemy);
    let is_outmatched = || duel.odds < 0.6 && ours == 0.0 || duel.odds < 0.9 && is_outgunned();
    // Only an unarmed ship strikes, and only a distant one can evade.
    if ours > 0.0 && duel.range <= VERY_LONG && ship.own.evasion != Evasion::JustSighted {
        return None;
    }
    let can_ram = outlook.vessel().design.ram && outlook.can_close(outlook.id());
    let is_stalemated = ours == 0.0 && ship.hands() <= GRAPPLES_NEEDED && outlook.round() > ranging::PATIENCE;
    if ship.party.is_some() || !is_outmatched() && !is_stalemated {
        return None;
    }
    let is_alone = || outlook.sighted().all(|other| other.is_enemy || !other.in_fight);
    let is_helpless =
        is_stalemated || ours == 0.0 && !can_ram && (duel.range == 0 || !outlook.can_close(outlook.id()));
    let evasion =
        is_alone().then(|| Plan::own(outlook, Order::Evade, "She is far too strong for us.")).flatten();
    evasion.or_else(|| {
        is_helpless
            .then(|| Plan::checked(outlook, battle::Order::Strike, "We can neither fight nor run."))
            .flatten()
    })
}
