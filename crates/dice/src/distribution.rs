//! Every outcome of a roll, with its chance.

/// The exact distribution of an expression, to the precision of an `f64`.
#[derive(Debug, Clone, PartialEq)]
pub struct Distribution {
    /// Never empty, and in rising order of value.
    outcomes: Vec<(i32, f64)>,
}

/// A distribution would take too long to work out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("this roll has too many outcomes to list their chances; use fewer or smaller dice")]
pub struct TooLarge;

/// The arithmetic that one request may still do. It is charged before the work, so refusal is quick.
pub(crate) struct Budget(u64);

impl Budget {
    /// Some tens of milliseconds.
    pub(crate) fn new() -> Budget {
        Budget(30_000_000)
    }

    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), TooLarge> {
        self.0 = self.0.checked_sub(steps).ok_or(TooLarge)?;
        Ok(())
    }
}

impl Distribution {
    /// Each possible value with its probability, lowest first. One below about 1e-308 reads as 0.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i32, f64)> + ExactSizeIterator + Clone {
        self.into_iter()
    }

    pub fn mean(&self) -> f64 {
        self.iter().map(|(value, chance)| f64::from(value) * chance).sum()
    }

    /// The chance of rolling `target` or more.
    pub fn at_least(&self, target: i32) -> f64 {
        self.iter().rev().take_while(|&(value, _)| value >= target).fold(0.0, |sum, (_, chance)| sum + chance)
    }

    pub(crate) fn certain(value: i32) -> Distribution {
        Distribution { outcomes: vec![(value, 1.0)] }
    }

    pub(crate) fn counting_from(least: i32, chances: Vec<f64>) -> Distribution {
        Distribution { outcomes: (least..).zip(chances).collect() }
    }

    /// The distribution of `join` over two independent rolls. Its results lie from `min` to `max`.
    pub(crate) fn combine(
        &self,
        other: &Distribution,
        (min, max): (i32, i32),
        budget: &mut Budget,
        join: impl Fn(i32, i32) -> i32,
    ) -> Result<Distribution, TooLarge> {
        /// What it costs to store and sort an outcome, beside one step to add it to a tally.
        const STORING: u64 = 30;
        let pair_count = self.outcomes.len() as u64 * other.outcomes.len() as u64;
        let width = u64::from(max.abs_diff(min)) + 1;
        budget.spend(pair_count + pair_count.min(width) * STORING)?;

        let join = &join;
        let pairs = self.iter().flat_map(|(a, p)| other.iter().map(move |(b, q)| (join(a, b), p * q)));
        let outcomes = if width <= pair_count {
            let mut tally: Vec<Option<f64>> = vec![None; width as usize];
            pairs.for_each(|(value, chance)| {
                *tally[value.abs_diff(min) as usize].get_or_insert(0.0) += chance
            });
            (min..=max).zip(tally).filter_map(|(value, chance)| Some((value, chance?))).collect()
        } else {
            let mut pairs: Vec<_> = pairs.collect();
            pairs.sort_by_key(|&(value, _)| value);
            let alike = pairs.chunk_by(|a, b| a.0 == b.0);
            alike.map(|run| (run[0].0, run.iter().map(|(_, chance)| chance).sum())).collect()
        };
        Ok(Distribution { outcomes })
    }
}

impl<'a> IntoIterator for &'a Distribution {
    type Item = (i32, f64);
    type IntoIter = std::iter::Copied<std::slice::Iter<'a, (i32, f64)>>;

    fn into_iter(self) -> Self::IntoIter {
        self.outcomes.iter().copied()
    }
}

impl IntoIterator for Distribution {
    type Item = (i32, f64);
    type IntoIter = std::vec::IntoIter<(i32, f64)>;

    fn into_iter(self) -> Self::IntoIter {
        self.outcomes.into_iter()
    }
}
