//! Whole rolls in one draw, for the simulator, by Walker's alias method.

use std::hint::select_unpredictable;

use crate::{Dice, Rng, chances};

/// Tables cover dice of up to 20 sides, and 0 to 20 faces of a d20.
const KINDS: usize = 21;
/// A roll of more dice is drawn in parts. With every table built, a sampler holds under 4 MB.
const MOST_DICE: u16 = 63;

/// Draws the outcome of many dice at once from its exact distribution, without their faces.
///
/// Each table is built on first use, so keep one sampler for each thread. Results depend on the
/// generator alone, never on which tables exist already.
#[derive(Debug, Clone, Default)]
pub struct Sampler {
    totals: Shelf,
    successes: Shelf,
}

impl Sampler {
    /// The total of `dice`.
    #[inline]
    pub fn total(&mut self, rng: &mut Rng, dice: Dice) -> i32 {
        match self.totals.built(dice.sides, dice.count) {
            Some(table) => dice.min() + i32::from(table.draw(rng)),
            None => self.total_in_parts(rng, dice),
        }
    }

    /// How many of `tries` d20s land on one of `faces` of their 20 faces.
    #[inline]
    pub fn successes(&mut self, rng: &mut Rng, tries: u16, faces: u8) -> u16 {
        match self.successes.built(faces.into(), tries) {
            Some(table) => table.draw(rng),
            None => self.successes_in_parts(rng, tries, faces.min(20)),
        }
    }

    #[cold]
    fn total_in_parts(&mut self, rng: &mut Rng, dice: Dice) -> i32 {
        if usize::from(dice.sides) >= KINDS {
            return (0..dice.count).fold(0, |sum, _| sum.saturating_add(rng.die(dice.sides).into()));
        }
        let chances = |count| chances::of_total(Dice::new(count, dice.sides));
        dice.min() + self.totals.draw_in_parts(rng, dice.sides, dice.count, chances)
    }

    #[cold]
    fn successes_in_parts(&mut self, rng: &mut Rng, tries: u16, faces: u8) -> u16 {
        let chances = |tries: u16| chances::of_successes(tries.into(), f64::from(faces) / 20.0);
        self.successes.draw_in_parts(rng, faces.into(), tries, chances) as u16
    }
}

/// Tables by kind of die, then by count. One that is not built yet is empty.
#[derive(Debug, Clone)]
struct Shelf(Box<[[AliasTable; MOST_DICE as usize + 1]; KINDS]>);

impl Default for Shelf {
    fn default() -> Shelf {
        Shelf(Box::new([const { [const { AliasTable(Vec::new()) }; _] }; _]))
    }
}

impl Shelf {
    #[inline]
    fn built(&self, kind: u16, count: u16) -> Option<&AliasTable> {
        self.0.get(usize::from(kind))?.get(usize::from(count)).filter(|table| !table.0.is_empty())
    }

    /// Takes one draw for each part, and so exactly one where `built` might have answered.
    fn draw_in_parts(
        &mut self,
        rng: &mut Rng,
        kind: u16,
        mut count: u16,
        chances: impl Fn(u16) -> Vec<f64>,
    ) -> i32 {
        let mut sum = 0;
        loop {
            let part = count.min(MOST_DICE);
            let table = &mut self.0[usize::from(kind)][usize::from(part)];
            if table.0.is_empty() {
                *table = AliasTable::new(chances(part));
            }
            sum += i32::from(table.draw(rng));
            count -= part;
            if count == 0 {
                return sum;
            }
        }
    }
}

/// One equally likely column for each outcome. A column's top 48 bits are the chance that it gives
/// its own outcome, and its low 16 are the outcome that it gives otherwise.
#[derive(Debug, Clone)]
struct AliasTable(Vec<u64>);

impl AliasTable {
    const ALIAS_BITS: u64 = u16::MAX as u64;

    fn new(chances: Vec<f64>) -> AliasTable {
        let len = chances.len();
        let mut heights: Vec<f64> = chances.into_iter().map(|chance| chance * len as f64).collect();
        // A column that is never topped up is its own alias.
        let mut columns: Vec<u64> = (0..len as u64).collect();
        let (mut short, mut tall): (Vec<usize>, Vec<usize>) = (0..len).partition(|&i| heights[i] < 1.0);
        while let (Some(taker), Some(giver)) = (short.pop(), tall.pop()) {
            let threshold = (heights[taker] * u64::MAX as f64) as u64;
            columns[taker] = (threshold & !Self::ALIAS_BITS) | giver as u64;
            heights[giver] -= 1.0 - heights[taker];
            if heights[giver] < 1.0 { short.push(giver) } else { tall.push(giver) }
        }
        AliasTable(columns)
    }

    #[inline]
    fn draw(&self, rng: &mut Rng) -> u16 {
        let (index, height) = rng.scaled(self.0.len() as u64);
        let column = self.0[index as usize];
        select_unpredictable((height | Self::ALIAS_BITS) < column, index as u16, column as u16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_holds_the_chances_that_it_was_built_from() {
        let totals =
            [(0, 6), (1, 20), (8, 10), (63, 20)].map(|(n, sides)| chances::of_total(Dice::new(n, sides)));
        let successes = [0.0, 0.05, 0.65, 1.0].map(|p| chances::of_successes(63, p));
        for chances in totals.into_iter().chain(successes) {
            let mut held = vec![0.0; chances.len()];
            for (index, column) in AliasTable::new(chances.clone()).0.into_iter().enumerate() {
                let own = (column & !AliasTable::ALIAS_BITS) as f64 / u64::MAX as f64;
                held[index] += own / chances.len() as f64;
                held[usize::from(column as u16)] += (1.0 - own) / chances.len() as f64;
            }
            assert!(held.iter().zip(&chances).all(|(held, wanted)| (held - wanted).abs() < 1e-13));
        }
    }
}
