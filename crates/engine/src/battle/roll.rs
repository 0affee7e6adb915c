//! What a roll is for, who makes it, and what is added to it.

use weathergage_dice::Dice;

use super::{ShipId, Station};

pub const D20: Dice = Dice::new(1, 20);

/// Who is called on to roll, and why.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub ship: ShipId,
    /// A hero at this station makes the roll; otherwise the crew does.
    pub station: Option<Station>,
    /// "to hit", "damage to"; the name of `about` follows.
    pub why: &'static str,
    pub about: Option<ShipId>,
}

impl Call {
    #[inline]
    pub const fn crew(ship: ShipId, why: &'static str) -> Self {
        Self { ship, station: None, why, about: None }
    }

    #[inline]
    pub const fn station(ship: ShipId, station: Station, why: &'static str) -> Self {
        Self { ship, station: Some(station), why, about: None }
    }

    #[inline]
    pub const fn about(self, other: ShipId) -> Self {
        Self { about: Some(other), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Plain,
    Advantage,
    Disadvantage,
}

impl Edge {
    /// The face that counts, of the first and (with an edge) the second die.
    #[inline]
    pub fn keep(self, first: i32, second: i32) -> i32 {
        match self {
            Self::Plain => first,
            Self::Advantage => first.max(second),
            Self::Disadvantage => first.min(second),
        }
    }
}

/// A d20 roll with its modifiers. A preview and the roll itself both come from one of these.
#[derive(Clone, Debug)]
pub struct Check<'a> {
    pub call: Call,
    pub bonus: i32,
    modifiers: Causes<'a, i32, 12>,
    edges: Causes<'static, Edge, 6>,
    advantage: bool,
    disadvantage: bool,
    pub target: Option<i32>,
    /// `common.attack`: a natural 1 misses and a natural 20 hits.
    pub is_attack: bool,
    /// A bit for each boon that the roll uses up.
    pub(crate) spends: u16,
}

/// The latest `N` causes, even those that add nothing. Each one goes in at the end and moves the rest
/// along, so every place is known when a rule is compiled, and the list vanishes where no log reads it.
#[derive(Clone, Copy, Debug)]
struct Causes<'a, T, const N: usize>([(T, &'a str); N]);

impl<'a, T: Copy, const N: usize> Causes<'a, T, N> {
    #[inline(always)]
    fn push(&mut self, effect: T, cause: &'a str) {
        let before = self.0;
        debug_assert!(before[0].1.is_empty(), "a check has more than {N} causes");
        self.0[..N - 1].copy_from_slice(&before[1..]);
        self.0[N - 1] = (effect, cause);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub natural: i32,
    pub total: i32,
    pub success: bool,
}

impl<'a> Check<'a> {
    /// A roll with no DC, as for initiative or one half of an opposed check.
    #[inline]
    pub fn new(call: Call) -> Self {
        Self {
            call,
            bonus: 0,
            modifiers: const { Causes([(0, ""); _]) },
            edges: const { Causes([(Edge::Plain, ""); _]) },
            advantage: false,
            disadvantage: false,
            target: None,
            is_attack: false,
            spends: 0,
        }
    }

    #[inline]
    pub fn attack(call: Call, defense: impl Into<i32>) -> Self {
        Self { is_attack: true, target: Some(defense.into()), ..Self::new(call) }
    }

    #[inline]
    pub fn against(mut self, dc: impl Into<i32>) -> Self {
        self.target = Some(dc.into());
        self
    }

    #[inline]
    pub fn plus(mut self, amount: impl Into<i32>, cause: &'a str) -> Self {
        let amount = amount.into();
        self.bonus += amount;
        self.modifiers.push(amount, cause);
        self
    }

    #[inline]
    pub fn with_edge_if(mut self, applies: bool, edge: Edge, cause: &'static str) -> Self {
        self.advantage |= applies && edge == Edge::Advantage;
        self.disadvantage |= applies && edge == Edge::Disadvantage;
        self.edges.push(if applies { edge } else { Edge::Plain }, cause);
        self
    }

    /// The same dice and bonus for another purpose, with no target, and not counted as an attack.
    #[inline]
    pub fn again(&self, why: &'static str) -> Self {
        Self { call: Call { why, ..self.call }, is_attack: false, target: None, ..self.clone() }
    }

    /// Each part of the bonus, with its cause.
    pub fn modifiers(&self) -> impl Iterator<Item = (i32, &'a str)> {
        self.modifiers.0.into_iter().filter(|&(amount, _)| amount != 0)
    }

    /// Each cause of advantage or disadvantage.
    pub fn edges(&self) -> impl Iterator<Item = (Edge, &'static str)> {
        self.edges.0.into_iter().filter(|&(edge, _)| edge != Edge::Plain)
    }

    /// Edges do not stack, and any advantage cancels any disadvantage.
    #[inline]
    pub fn edge(&self) -> Edge {
        match (self.advantage, self.disadvantage) {
            (true, false) => Edge::Advantage,
            (false, true) => Edge::Disadvantage,
            _ => Edge::Plain,
        }
    }

    #[inline]
    pub fn outcome(&self, natural: i32) -> Outcome {
        let total = natural + self.bonus;
        let meets = self.target.is_none_or(|target| total >= target);
        let success = if self.is_attack { (meets | (natural == 20)) & (natural != 1) } else { meets };
        Outcome { natural, total, success }
    }

    /// Each outcome with its chance.
    pub fn outcomes(&self) -> impl Iterator<Item = (Outcome, f64)> {
        let edge = self.edge();
        (1..=20).map(move |natural| {
            let ways_in_400 = match edge {
                Edge::Plain => 20,
                Edge::Advantage => 2 * natural - 1,
                Edge::Disadvantage => 41 - 2 * natural,
            };
            (self.outcome(natural), f64::from(ways_in_400) / 400.0)
        })
    }

    pub fn chance(&self) -> f64 {
        self.outcomes().filter(|(outcome, _)| outcome.success).map(|(_, chance)| chance).sum()
    }
}
