//! The generator, the sampler and plain dice.

use weathergage_dice::{Dice, Expr, Rng, Sampler};

const DRAWS: usize = 50_000;

/// Every outcome turns up within five standard deviations of its due, and nothing else does.
fn assert_follows(notation: &str, mut draw: impl FnMut() -> i32) {
    let expr: Expr = notation.parse().unwrap();
    let mut seen = vec![0.0; (expr.max() - expr.min() + 1) as usize];
    for _ in 0..DRAWS {
        seen[(draw() - expr.min()) as usize] += 1.0;
    }
    for (value, chance) in expr.distribution().unwrap() {
        let (seen, due) = (seen[(value - expr.min()) as usize], chance * DRAWS as f64);
        assert!(
            (seen - due).abs() <= 5.0 * due.sqrt() + 1.0,
            "{notation}: {value} came {seen} times, not {due}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_rolls_for_good() {
    let mut rng = Rng::new(42);
    assert_eq!([rng.next_u64(), rng.next_u64()], [0xd0764d4f4476689f, 0x519e4174576f3791]);
    assert_eq!([20, 20, 20, 6, 6, 100, 2, 1].map(|sides| rng.die(sides)), [20, 15, 16, 4, 1, 61, 1, 1]);
    assert_eq!(rng.below(u32::MAX), 2_403_203_735);
    assert_eq!(Rng::for_stream(42, 7).next_u64(), 0x530fbd4d8d52bc36);
}

#[test]
fn neighboring_seeds_share_no_stream() {
    let firsts: std::collections::HashSet<u64> =
        (0..50).flat_map(|seed| (0..50).map(move |index| Rng::for_stream(seed, index).next_u64())).collect();
    assert_eq!(firsts.len(), 2_500);
}

#[test]
fn the_first_rolls_of_neighboring_streams_are_fair_and_unrelated() {
    let mut firsts = (0..).map(|index| i32::from(Rng::for_stream(1, index).die(20)));
    assert_follows("d20 - d20", || firsts.next().unwrap() - firsts.next().unwrap());
}

#[test]
fn sampled_totals_follow_the_exact_distribution() {
    let (mut sampler, mut rng) = (Sampler::default(), Rng::new(1));
    for notation in ["0d6", "3d1", "d20", "2d10", "8d10", "63d6", "64d6", "200d4", "2d100"] {
        let dice = notation.parse().unwrap();
        assert_follows(notation, || sampler.total(&mut rng, dice));
    }
}

#[test]
fn sampled_successes_follow_a_count_of_d20s() {
    let (mut sampler, mut rng) = (Sampler::default(), Rng::new(2));
    for (tries, faces) in [(1, 1), (10, 6), (12, 19), (5, 0), (5, 20)] {
        // A d20 plus `faces` reaches 21 on just that many faces.
        let notation = vec![format!("(d20+{faces})/21"); tries].join("+");
        assert_follows(&notation, || sampler.successes(&mut rng, tries as u16, faces).into());
    }
    assert_follows("240d2 - 240", || sampler.successes(&mut rng, 240, 10).into());
    assert_eq!(sampler.successes(&mut rng, u16::MAX, 20), u16::MAX);
    assert_eq!(sampler.successes(&mut rng, 0, 10), 0);
}

#[test]
fn a_warm_sampler_draws_what_a_new_one_does() {
    let (mut warm, mut rng, mut twin) = (Sampler::default(), Rng::new(3), Rng::new(3));
    for count in [0, 1, 8, 63, 64, 126].repeat(2) {
        let dice = Dice::new(count, 6);
        assert_eq!(warm.total(&mut rng, dice), Sampler::default().total(&mut twin, dice));
        assert_eq!(warm.successes(&mut rng, count, 7), Sampler::default().successes(&mut twin, count, 7));
    }
}

#[test]
fn dice_are_saved_as_their_notation() {
    let most = Dice::new(1_000, Dice::MAX_SIDES).times(100);
    for (dice, json) in
        [(Dice::new(2, 10), "2d10"), (Dice::new(1, 20), "d20"), (Dice::NONE, "0d1"), (most, "65535d10000")]
    {
        assert_eq!(serde_json::to_value(dice).unwrap(), json);
        assert_eq!(serde_json::from_value::<Dice>(json.into()).unwrap(), dice);
    }
    let error = serde_json::from_value::<Dice>("2d10+1".into()).unwrap_err();
    assert_eq!(error.to_string(), "expected dice of one kind, with nothing added; write the likes of `2d10`");
}

#[test]
fn dice_know_their_range_and_mean() {
    let dice = Dice::new(2, 10).times(3);
    assert_eq!((dice.min(), dice.max(), dice.mean()), (6, 60, 33.0));
}
