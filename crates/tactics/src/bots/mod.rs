//! A bot gives one order at a time, from its ship's [`Outlook`] and nothing else.

mod admiral;
mod close_action;
mod colors;
mod dino_pirates;
mod errands;
mod exploration_age;
mod monsters;
mod pilot;
mod random;
mod southland;
mod stormwrack;

pub use admiral::Admiral;
pub use pilot::Pilot;
pub use random::{any_value, filled_in};
use weathergage_dice::Rng;
use weathergage_engine::Game;
use weathergage_engine::battle::{Ask, Commander, Decision, Order, Outlook, Rules, Scene, Standing, Station};
use weathergage_engine::common::stations;

/// An order, and why.
pub struct Plan<R: Rules> {
    pub order: Order<R::Order>,
    pub reason: &'static str,
}

impl<R: Rules> Plan<R> {
    /// The order, if the rules allow it.
    #[inline]
    fn checked(outlook: Outlook<R>, order: Order<R::Order>, reason: &'static str) -> Option<Self> {
        outlook.allows(&order).then_some(Self { order, reason })
    }

    #[inline]
    fn own(outlook: Outlook<R>, order: R::Order, reason: &'static str) -> Option<Self> {
        Self::checked(outlook, Order::Own(order), reason)
    }

    /// The rule set's `order` to drop anchor, unless it is down.
    #[inline]
    fn anchoring(outlook: Outlook<R>, order: R::Order) -> Option<Self> {
        if outlook.ship().anchored { None } else { Self::own(outlook, order, "It lies at anchor.") }
    }
}

impl<R: Pilot> Plan<R> {
    /// A move, unless it would foul another hull.
    #[inline]
    fn clear_move(outlook: Outlook<R>, order: R::Order, reason: &'static str) -> Option<Self> {
        let is_clear = outlook.plot(R::legs_of(&order)?).contact.is_none();
        is_clear.then(|| Self::own(outlook, order, reason))?
    }
}

/// How the bots play one rule set. Each gives only checked orders, and `None` to end the turn.
pub trait Tactics: Game + Pilot {
    fn captain(outlook: Outlook<Self>) -> Option<Plan<Self>>;

    /// What it takes for a ship that is under way to lie still, as `stand` does.
    fn heave_to(outlook: Outlook<Self>) -> Option<Plan<Self>>;
}

/// The next order of the bot that has this decision. `captain` stands in for a person, and for
/// the [`Admiral`], which keeps its own counsel.
#[inline(always)]
pub fn decide<R: Tactics>(bot: Commander, scene: Scene<R>, decision: Decision, rng: &mut Rng) -> Plan<R> {
    let outlook = Outlook::new(scene, decision);
    let plan = match (decision.ask, bot) {
        (Ask::Melee, _) => Some(Plan { order: Order::Fight, reason: "" }),
        (_, Commander::Random) => random::order(outlook, rng),
        (Ask::Monster, _) => monsters::order(outlook, bot != Commander::Stand),
        (_, Commander::Stand) => stand(outlook),
        (_, Commander::Captain | Commander::Admiral | Commander::Person) => captain(outlook),
    };
    plan.unwrap_or(Plan { order: Order::End, reason: "" })
}

#[inline(never)]
fn captain<R: Tactics>(outlook: Outlook<R>) -> Option<Plan<R>> {
    if !outlook.in_fight() {
        return close_action::save_the_crew(outlook);
    }
    let has_heroes = !outlook.vessel().heroes.is_empty();
    let captain = || if outlook.is_plain_sailing() { R::captain(outlook) } else { errands::captain(outlook) };
    has_heroes.then(|| heroes(outlook, stations::ORDER)).flatten().or_else(captain)
}

/// The next choice among the heroes at `stations`. They choose before any other order is given.
#[cold]
pub(crate) fn heroes<R: Rules>(
    outlook: Outlook<R>,
    stations: impl IntoIterator<Item = Station>,
) -> Option<Plan<R>> {
    let (attempt, reason) = stations.into_iter().find_map(|hero| outlook.usual_attempt(hero))?;
    Some(Plan { order: Order::Try(attempt), reason })
}

/// The yardstick: at anchor, under standing orders to fire at will.
#[inline]
fn stand<R: Tactics>(outlook: Outlook<R>) -> Option<Plan<R>> {
    let routine = || {
        outlook
            .routine(Standing::FIRE_AT_WILL)
            .map(|order| Plan { order, reason: "It fires whatever bears." })
    };
    R::heave_to(outlook).or_else(routine)
}
