//! Random expressions, checked against a count of every way in which their dice can fall.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use weathergage_dice::{Expr, Rng};

/// Some notation, and in how many ways it comes to each value.
type Counted = (String, BTreeMap<i32, f64>);

fn tally(outcomes: impl Iterator<Item = (i32, f64)>) -> BTreeMap<i32, f64> {
    let mut ways = BTreeMap::new();
    outcomes.for_each(|(value, n)| *ways.entry(value).or_default() += n);
    ways
}

fn group() -> impl Strategy<Value = Counted> {
    (1..=5usize, 1..=6i32, 0..5usize, 0..5usize).prop_map(|(count, sides, selector, n)| {
        let n = n % count;
        let (suffix, kept) = match selector {
            0 => (format!("kh{}", n + 1), count - n - 1..count),
            1 => (format!("kl{}", n + 1), 0..n + 1),
            2 => (format!("dh{n}"), 0..count - n),
            3 => (format!("dl{n}"), n..count),
            _ => (String::new(), 0..count),
        };
        let totals = (0..sides.pow(count as u32)).map(|fall| {
            let mut faces: Vec<i32> =
                (0..count as u32).map(|die| fall / sides.pow(die) % sides + 1).collect();
            faces.sort();
            (faces[kept.clone()].iter().sum(), 1.0)
        });
        (format!("{count}d{sides}{suffix}"), tally(totals))
    })
}

fn expression() -> impl Strategy<Value = Counted> {
    let number = (-9..=9).prop_map(|n: i32| (n.to_string(), BTreeMap::from([(n, 1.0)])));
    prop_oneof![number, group()].prop_recursive(2, 4, 2, |inner| {
        (inner.clone(), 0..4, inner).prop_map(|((left, lefts), op, (right, rights))| {
            let one_sign = rights.keys().all(|&b| b > 0) || rights.keys().all(|&b| b < 0);
            let (sign, apply): (char, fn(i32, i32) -> i32) = match op {
                0 if one_sign => ('/', |a, b| (f64::from(a) / f64::from(b)).floor() as i32),
                1 => ('*', |a, b| a * b),
                2 => ('-', |a, b| a - b),
                _ => ('+', |a, b| a + b),
            };
            let pairs =
                lefts.iter().flat_map(|(&a, m)| rights.iter().map(move |(&b, n)| (apply(a, b), m * n)));
            (format!("({left}){sign}({right})"), tally(pairs))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_exact_figures_match_a_count_of_every_fall((text, ways) in expression(), seed: u64) {
        let expr: Expr = text.parse()?;
        let listed = expr.distribution()?;
        let all: f64 = ways.values().sum();
        prop_assert!(listed.iter().map(|(value, _)| value).eq(ways.keys().copied()));
        prop_assert!(listed.iter().all(|(value, chance)| (chance * all / ways[&value] - 1.0).abs() < 1e-9));
        prop_assert_eq!((Some(&expr.min()), Some(&expr.max())), (ways.keys().next(), ways.keys().last()));
        prop_assert!((expr.mean() - listed.mean()).abs() < 1e-7);
        prop_assert!(ways.contains_key(&expr.roll(&mut Rng::new(seed)).total));
        prop_assert_eq!(expr.to_string().parse::<Expr>()?, expr);
    }

    #[test]
    fn any_text_rolls_within_its_range_or_is_refused_at_a_place_in_it(text in "([0-9]{1,2}|d[1-9]|[dk][hl]|[-+*/()%xk −×é]){0,6}") {
        match text.parse::<Expr>() {
            Ok(expr) => prop_assert!((expr.min()..=expr.max()).contains(&expr.roll(&mut Rng::new(1)).total)),
            Err(error) => prop_assert!(text.get(error.span).is_some()),
        }
    }
}
