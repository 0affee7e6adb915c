//! The mathematics of like dice. Each list of chances starts at the least outcome and skips none.

use crate::Dice;

/// The chance of each total.
pub(crate) fn of_total(dice: Dice) -> Vec<f64> {
    let sides = usize::from(dice.sides).max(1);
    let share = 1.0 / sides as f64;
    let (mut chances, mut next) = (vec![1.0], Vec::new());
    for _ in 0..dice.count {
        // A sliding sum would lose the falling tail to rounding, so the rising half is mirrored.
        let len = chances.len() + sides - 1;
        next.resize(len, 0.0);
        let mut window = 0.0;
        for i in 0..len.div_ceil(2) {
            let leaving = i.checked_sub(sides).map_or(0.0, |left| chances[left]);
            window += chances.get(i).unwrap_or(&0.0) - leaving;
            next[i] = window * share;
            next[len - 1 - i] = window * share;
        }
        std::mem::swap(&mut chances, &mut next);
    }
    chances
}

/// The chance of each number of successes, when each try succeeds with chance `p`.
pub(crate) fn of_successes(tries: usize, p: f64) -> Vec<f64> {
    // Outward from the likeliest count, since the chance of none at all may be too small for an f64.
    let likeliest = tries.min(((tries + 1) as f64 * p) as usize);
    let mut weights = vec![0.0; tries + 1];
    weights[likeliest] = 1.0;
    for k in likeliest..tries {
        weights[k + 1] = weights[k] * ((tries - k) as f64 * p / ((k + 1) as f64 * (1.0 - p)));
    }
    for k in (0..likeliest).rev() {
        weights[k] = weights[k + 1] * ((k + 1) as f64 * (1.0 - p) / ((tries - k) as f64 * p));
    }
    let sum: f64 = weights.iter().sum();
    weights.into_iter().map(|weight| weight / sum).collect()
}

/// The chance of each total of the highest `keep` dice, where `keep` is from 1 to their count.
pub(crate) fn of_highest(dice: Dice, keep: u16) -> Vec<f64> {
    let (count, sides, keep) = (usize::from(dice.count), usize::from(dice.sides), usize::from(keep));
    // Faces are dealt from the top down. `open[n][sum]` is the chance that exactly `n` dice, too few
    // to fill the hand, show the faces dealt so far, and that they add up to `sum`.
    let mut open: Vec<Vec<f64>> = (0..keep).map(|n| vec![0.0; n * sides + 1]).collect();
    open[0][0] = 1.0;
    let mut totals = vec![0.0; keep * sides + 1];
    for face in (1..=sides).rev() {
        for dealt in (0..keep).rev() {
            let showing = of_successes(count - dealt, 1.0 / face as f64);
            let (lower, fuller) = open.split_at_mut(dealt + 1);
            let sums = &mut lower[dealt];
            for (more, row) in (1..).zip(fuller) {
                add_scaled(&mut row[more * face..], sums, showing[more]);
            }
            let wanted = keep - dealt;
            add_scaled(&mut totals[wanted * face..], sums, showing[wanted..].iter().sum());
            sums.iter_mut().for_each(|chance| *chance *= showing[0]);
        }
    }
    totals.split_off(keep)
}

/// The mean total of the highest `keep` dice: over every face, how many kept dice reach it.
pub(crate) fn mean_of_highest(dice: Dice, keep: u16) -> f64 {
    let kept_reaching = |faces_that_do: u16| -> f64 {
        let reaching = of_successes(dice.count.into(), f64::from(faces_that_do) / f64::from(dice.sides));
        reaching.iter().enumerate().map(|(n, chance)| n.min(keep.into()) as f64 * chance).sum()
    };
    (1..=dice.sides).map(kept_reaching).sum()
}

fn add_scaled(into: &mut [f64], chances: &[f64], scale: f64) {
    for (sum, chance) in into.iter_mut().zip(chances) {
        *sum += chance * scale;
    }
}
