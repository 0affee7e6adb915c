//! The tree of an expression. Each node knows its exact least, greatest and mean value.

use std::fmt;

use super::group::{Group, RolledGroup};
use crate::distribution::Budget;
use crate::{Dice, Distribution, Rng, TooLarge};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Op {
    fn apply(self, a: i32, b: i32) -> i64 {
        let (a, b) = (i64::from(a), i64::from(b));
        match self {
            Op::Add => a + b,
            Op::Subtract => a - b,
            Op::Multiply => a * b,
            Op::Divide => (a * b.signum()).div_euclid(b.abs()),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Node {
    kind: Kind,
    pub min: i32,
    pub max: i32,
    pub mean: f64,
}

#[derive(Debug, Clone, PartialEq)]
enum Kind {
    Number(i32),
    Group(Group),
    Binary(Box<Node>, Op, Box<Node>),
}

/// Why two nodes cannot be joined.
pub(super) enum Unsound {
    Overflow,
    DivisorReachesZero { min: i32, max: i32 },
    QuotientTooLarge,
}

impl Node {
    pub(super) fn number(value: i32) -> Node {
        Node { kind: Kind::Number(value), min: value, max: value, mean: value.into() }
    }

    pub(super) fn group(group: Group) -> Node {
        Node {
            kind: Kind::Group(group),
            min: group.kept().min(),
            max: group.kept().max(),
            mean: group.mean(),
        }
    }

    pub(super) fn binary(left: Node, op: Op, right: Node, budget: &mut Budget) -> Result<Node, Unsound> {
        if op == Op::Divide && (right.min..=right.max).contains(&0) {
            return Err(Unsound::DivisorReachesZero { min: right.min, max: right.max });
        }
        // The two sides are independent and every operation is monotonic in each, so the extremes
        // lie at the corners.
        let (mut min, mut max) = (i32::MAX, i32::MIN);
        for a in [left.min, left.max] {
            for b in [right.min, right.max] {
                let corner = i32::try_from(op.apply(a, b)).map_err(|_| Unsound::Overflow)?;
                (min, max) = (min.min(corner), max.max(corner));
            }
        }
        let mean = match op {
            _ if min == max => min.into(),
            Op::Add => left.mean + right.mean,
            Op::Subtract => left.mean - right.mean,
            Op::Multiply => left.mean * right.mean,
            Op::Divide => left.mean_divided_by(&right, budget).map_err(|_| Unsound::QuotientTooLarge)?,
        };
        Ok(Node { kind: Kind::Binary(Box::new(left), op, Box::new(right)), min, max, mean })
    }

    pub(super) fn roll(&self, rng: &mut Rng, groups: &mut Vec<RolledGroup>) -> i32 {
        match &self.kind {
            Kind::Number(value) => *value,
            Kind::Group(group) => groups.push_mut(group.roll(rng)).total,
            Kind::Binary(left, op, right) => op.apply(left.roll(rng, groups), right.roll(rng, groups)) as i32,
        }
    }

    pub(super) fn distribution(&self, budget: &mut Budget) -> Result<Distribution, TooLarge> {
        match &self.kind {
            Kind::Number(value) => Ok(Distribution::certain(*value)),
            Kind::Group(group) => group.distribution(budget),
            Kind::Binary(left, op, right) => {
                let (left, right) = (left.distribution(budget)?, right.distribution(budget)?);
                left.combine(&right, (self.min, self.max), budget, |a, b| op.apply(a, b) as i32)
            }
        }
    }

    /// Rounding down makes this more than a quotient of means.
    fn mean_divided_by(&self, divisor: &Node, budget: &mut Budget) -> Result<f64, TooLarge> {
        // A small, fixed divisor loses only the remainder, which has few outcomes whatever is rolled.
        if divisor.min == divisor.max && (1..=200).contains(&divisor.min) {
            return Ok((self.mean - self.remainders(divisor.min, budget)?.mean()) / divisor.mean);
        }
        let (dividends, divisors) = (self.distribution(budget)?, divisor.distribution(budget)?);
        budget.spend(dividends.iter().len() as u64 * divisors.iter().len() as u64)?;
        let mean_over = |b| dividends.iter().map(|(a, p)| Op::Divide.apply(a, b) as f64 * p).sum::<f64>();
        Ok(divisors.iter().map(|(b, q)| mean_over(b) * q).sum())
    }

    /// The distribution of this node's value modulo `modulus`.
    fn remainders(&self, modulus: i32, budget: &mut Budget) -> Result<Distribution, TooLarge> {
        let join = |left: &Distribution, op: Op, right: &Distribution, budget: &mut Budget| {
            left.combine(right, (0, modulus - 1), budget, |a, b| {
                op.apply(a, b).rem_euclid(modulus.into()) as i32
            })
        };
        let zero = Distribution::certain(0);
        match &self.kind {
            Kind::Binary(left, op, right) if *op != Op::Divide => {
                join(&left.remainders(modulus, budget)?, *op, &right.remainders(modulus, budget)?, budget)
            }
            Kind::Group(group) if group.keeps_all() && group.dice.count > 1 => {
                let one = Group { dice: Dice::new(1, group.dice.sides), selection: None };
                let die = Node::group(one).remainders(modulus, budget)?;
                // The count is built up by doubling, from its top bit down.
                (0..=group.dice.count.ilog2()).rev().try_fold(zero, |sum, bit| {
                    let doubled = join(&sum, Op::Add, &sum, budget)?;
                    if (group.dice.count >> bit) & 1 == 1 {
                        join(&doubled, Op::Add, &die, budget)
                    } else {
                        Ok(doubled)
                    }
                })
            }
            _ => join(&self.distribution(budget)?, Op::Add, &zero, budget),
        }
    }

    pub(super) fn as_plain(&self) -> Option<(Dice, i32)> {
        match &self.kind {
            Kind::Number(value) => Some((Dice::NONE, *value)),
            Kind::Group(group) => group.keeps_all().then_some((group.dice, 0)),
            Kind::Binary(left, op, right) => {
                let ((left_dice, a), (right_dice, b)) = (left.as_plain()?, right.as_plain()?);
                let dice = match (left_dice.count, op, right_dice.count) {
                    (0, _, 0) => Dice::NONE,
                    (_, Op::Add | Op::Subtract, 0) => left_dice,
                    (0, Op::Add, _) => right_dice,
                    _ => return None,
                };
                Some((dice, op.apply(a, b).try_into().ok()?))
            }
        }
    }

    /// How tightly it holds together when written out.
    fn binding(&self) -> u8 {
        match &self.kind {
            Kind::Binary(left, Op::Subtract, _) if left.kind == Kind::Number(0) => 2,
            Kind::Binary(_, Op::Add | Op::Subtract, _) => 0,
            Kind::Binary(..) => 1,
            _ => 3,
        }
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let operand = |node: &Node, binding| {
            if node.binding() < binding { format!("({node})") } else { node.to_string() }
        };
        match &self.kind {
            Kind::Number(value) => write!(f, "{value}"),
            Kind::Group(group) => write!(f, "{group}"),
            Kind::Binary(left, op, right) => {
                let binding = self.binding();
                let (before, after) = (operand(left, binding), operand(right, binding + 1));
                match op {
                    Op::Add => write!(f, "{before} + {after}"),
                    Op::Subtract if left.kind == Kind::Number(0) => write!(f, "-{after}"),
                    Op::Subtract => write!(f, "{before} - {after}"),
                    Op::Multiply => write!(f, "{before} * {after}"),
                    Op::Divide => write!(f, "{before} / {after}"),
                }
            }
        }
    }
}
