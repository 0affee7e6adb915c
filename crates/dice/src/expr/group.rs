//! One group of an expression: like dice, of which some may be dropped.

use std::fmt;

use serde::Serialize;

use crate::distribution::Budget;
use crate::{Dice, Distribution, Rng, TooLarge, chances};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Selector {
    KeepHighest,
    KeepLowest,
    DropHighest,
    DropLowest,
}

impl Selector {
    pub(super) const ALL: [Selector; 4] =
        [Self::KeepHighest, Self::KeepLowest, Self::DropHighest, Self::DropLowest];

    pub(super) fn spelling(self) -> &'static str {
        match self {
            Self::KeepHighest => "kh",
            Self::KeepLowest => "kl",
            Self::DropHighest => "dh",
            Self::DropLowest => "dl",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Group {
    pub dice: Dice,
    pub selection: Option<(Selector, u16)>,
}

/// How one group of dice fell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct RolledGroup {
    /// Such as `4d6dl1`.
    pub notation: String,
    pub dice: Dice,
    /// In the order rolled.
    pub faces: Vec<Face>,
    /// Of the kept faces.
    pub total: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Face {
    pub value: u16,
    pub kept: bool,
}

impl Group {
    /// The dice that count toward the total.
    pub(super) fn kept(self) -> Dice {
        let count = match self.selection {
            None => self.dice.count,
            Some((Selector::KeepHighest | Selector::KeepLowest, n)) => n,
            Some((Selector::DropHighest | Selector::DropLowest, n)) => self.dice.count.saturating_sub(n),
        };
        Dice { count, ..self.dice }
    }

    pub(super) fn keeps_all(self) -> bool {
        self.kept() == self.dice
    }

    fn keeps_lowest(self) -> bool {
        matches!(self.selection, Some((Selector::KeepLowest | Selector::DropHighest, _)))
    }

    pub(super) fn mean(self) -> f64 {
        if self.keeps_all() {
            return self.dice.mean();
        }
        // The lowest dice are the highest, with every die turned over.
        let highest = chances::mean_of_highest(self.dice, self.kept().count);
        if self.keeps_lowest() { 2.0 * self.kept().mean() - highest } else { highest }
    }

    pub(super) fn distribution(self, budget: &mut Budget) -> Result<Distribution, TooLarge> {
        let kept = self.kept();
        let [count, keep, sides] = [self.dice.count, kept.count, kept.sides].map(u64::from);
        let mut chances = if self.keeps_all() {
            budget.spend(count * count * sides / 2)?;
            chances::of_total(self.dice)
        } else {
            budget.spend(sides * keep * (4 * count + sides * keep * (keep + 6) / 12))?;
            chances::of_highest(self.dice, kept.count)
        };
        if self.keeps_lowest() {
            chances.reverse();
        }
        Ok(Distribution::counting_from(kept.min(), chances))
    }

    pub(super) fn roll(self, rng: &mut Rng) -> RolledGroup {
        let mut faces: Vec<Face> =
            (0..self.dice.count).map(|_| Face { value: rng.die(self.dice.sides), kept: false }).collect();
        let mut best_first: Vec<&mut Face> = faces.iter_mut().collect();
        best_first.sort_by_key(|face| if self.keeps_lowest() { face.value } else { u16::MAX - face.value });
        let mut total = 0;
        for face in best_first.into_iter().take(self.kept().count.into()) {
            face.kept = true;
            total += i32::from(face.value);
        }
        RolledGroup { notation: self.to_string(), dice: self.dice, faces, total }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.dice)?;
        self.selection.map_or(Ok(()), |(selector, n)| write!(f, "{}{n}", selector.spelling()))
    }
}
