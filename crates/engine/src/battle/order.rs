//! An order is checked, then executed.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Ask, Decision, Play, Refusal, Rules, Scene, ShipId, Standing, Table, sequence};
use crate::common::stations::{self, Attempt};
use crate::common::{
    boarding, colors, fend_off, grapple, hands, melee, monsters, rule, small_arms, standing, verdict,
};

/// `Own` holds a rule set's orders.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Order<Own> {
    End,
    Standing(Standing),
    FendOff {
        /// Degrees to starboard.
        #[serde(default)]
        turn: i16,
    },
    SmallArms {
        target: ShipId,
        /// As many as can, if left out.
        groups: Option<u16>,
    },
    Grapple {
        target: ShipId,
    },
    BreakFree {
        from: ShipId,
    },
    Board {
        target: ShipId,
        hands: u16,
    },
    Recall,
    /// Answers [`Ask::Melee`]: roll the boarding here.
    Fight,
    Flee,
    Rally,
    Strike,
    Abandon,
    /// A hero's choice for the round.
    Try(Attempt),
    /// Each hero who has yet to choose does as a bot would.
    Usual,
    #[serde(untagged)]
    Monster(monsters::Order),
    #[serde(untagged)]
    Own(Own),
}

impl<Own: Serialize + for<'de> Deserialize<'de>> Order<Own> {
    pub fn from_json(json: &Value) -> Result<Self, Refusal> {
        Self::deserialize(json)
            .map_err(|_| Refusal::new("That is not an order of these rules, or a part of it is missing."))
    }

    pub fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("an order is plain data")
    }
}

impl<R: Rules> Scene<'_, R> {
    /// The authority on what may be ordered.
    #[inline]
    pub fn check(self, decision: Decision, order: &Order<R::Order>) -> Result<(), Refusal> {
        let ship = decision.ship;
        if decision.ask == Ask::Monster {
            return monsters::check(self, ship, order);
        }
        self.require((decision.ask == Ask::Melee) == matches!(order, Order::Fight), rule::BOARDING, || {
            match decision.ask {
                Ask::Melee => "The boarding comes first: fight it here, or have the GM enter how it went.",
                _ => "A boarding is fought at the end of the round.",
            }
            .to_owned()
        })?;
        let open_to_a_wreck =
            matches!(order, Order::End | Order::Fight | Order::Board { .. } | Order::Recall | Order::Abandon);
        self.require(open_to_a_wreck || self.in_fight(ship), rule::OUT_OF_FIGHT, || {
            let name = self.name(ship);
            format!(
                "{name} is out of the fight. Her crew can only take to the boats or board a ship alongside."
            )
        })?;
        R::veto(self, decision, order)?;
        match *order {
            Order::End | Order::Fight | Order::Strike => Ok(()),
            Order::Standing(orders) => standing::check(self, orders),
            Order::FendOff { turn } => fend_off::check(self, ship, turn),
            Order::SmallArms { target, groups } => small_arms::check(self, ship, target, groups),
            Order::Grapple { target } => grapple::check_grapple(self, ship, target),
            Order::BreakFree { from } => grapple::check_break_free(self, ship, from),
            Order::Board { target, hands } => boarding::check_board(self, ship, target, hands),
            Order::Recall => boarding::check_recall(self, ship),
            Order::Flee => colors::check_flee(self, ship),
            Order::Rally => colors::check_rally(self, ship),
            Order::Abandon => hands::check_abandon(self, ship),
            Order::Usual => stations::check_any_left(self, decision),
            Order::Try(attempt) => stations::check_now(self, decision, attempt),
            Order::Monster(_) => {
                Err(self.refusal(rule::MONSTERS, || "Only a monster can do that.".to_owned()))
            }
            Order::Own(ref order) => R::check(self, decision, order),
        }
    }
}

impl<R: Rules, T: Table<R>> Play<'_, R, T> {
    /// Carries out an order that [`Scene::check`] has passed.
    #[inline(always)]
    pub fn execute(&mut self, decision: Decision, order: &Order<R::Order>) -> Result<(), T::Pause> {
        match order {
            Order::End => sequence::end_turn(self, decision)?,
            Order::Own(order) => R::execute(self, decision, order)?,
            _ => self.execute_shared(decision, order)?,
        }
        verdict::take_stock(self);
        Ok(())
    }

    /// The rarer orders, kept out of the simulator's loop.
    #[inline(never)]
    fn execute_shared(&mut self, decision: Decision, order: &Order<R::Order>) -> Result<(), T::Pause> {
        let ship = decision.ship;
        match *order {
            Order::Standing(orders) => standing::carry_out(self, decision, orders)?,
            Order::FendOff { turn } => fend_off::push_off(self, ship, turn),
            Order::SmallArms { target, groups } => small_arms::shoot(self, ship, target, groups)?,
            Order::Grapple { target } => grapple::grapple(self, ship, target)?,
            Order::BreakFree { from } => grapple::break_free(self, ship, from)?,
            Order::Board { target, hands } => boarding::board(self, ship, target, hands),
            Order::Recall => boarding::withdraw(self, ship),
            Order::Fight => melee::agree_to_roll(self, decision)?,
            Order::Flee => colors::flee(self, ship),
            Order::Rally => colors::rally(self, ship),
            Order::Strike => colors::strike(self, ship),
            Order::Abandon => hands::take_to_the_boats(self, ship),
            Order::Usual => stations::carry_on(self, decision)?,
            Order::Try(attempt) => stations::resolve(self, ship, attempt)?,
            Order::Monster(order) => monsters::execute(self, ship, order)?,
            Order::End | Order::Own(_) => unreachable!("`execute` carries these out itself"),
        }
        Ok(())
    }
}
