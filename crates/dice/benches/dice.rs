//! Run with `cargo bench -p weathergage-dice`.

use divan::{Bencher, black_box};
use weathergage_dice::{Dice, Expr, Rng, Sampler};

fn main() {
    divan::main();
}

#[divan::bench]
fn new_stream() -> Rng {
    Rng::for_stream(black_box(1), black_box(2))
}

#[divan::bench]
fn die(bencher: Bencher) {
    let mut rng = Rng::new(1);
    bencher.bench_local(|| rng.die(black_box(20)));
}

#[divan::bench(args = [Dice::new(2, 10), Dice::new(8, 10), Dice::new(20, 6), Dice::new(200, 6)])]
fn total(bencher: Bencher, dice: Dice) {
    let (mut sampler, mut rng) = (Sampler::default(), Rng::new(1));
    sampler.total(&mut rng, dice);
    bencher.bench_local(|| sampler.total(&mut rng, black_box(dice)));
}

#[divan::bench(args = [10, 240])]
fn successes(bencher: Bencher, tries: u16) {
    let (mut sampler, mut rng) = (Sampler::default(), Rng::new(1));
    sampler.successes(&mut rng, tries, 6);
    bencher.bench_local(|| sampler.successes(&mut rng, black_box(tries), black_box(6)));
}

/// As a simulation draws: many rolls in a row.
#[divan::bench]
fn thousand_totals(bencher: Bencher) {
    let (mut sampler, mut rng) = (Sampler::default(), Rng::new(1));
    let rolls = [Dice::new(2, 10), Dice::new(8, 10)].repeat(500);
    bencher.bench_local(|| black_box(&rolls).iter().map(|&dice| sampler.total(&mut rng, dice)).sum::<i32>());
}

/// Parsing is included. The last two are refused, the first of them after the costliest mean there is.
#[divan::bench(args = ["3d6+2", "100d6", "20d20kh10", "1000d6", "1000d10000kh500", "999999d999999"], max_time = 1)]
fn distribution(text: &str) -> Option<weathergage_dice::Distribution> {
    text.parse::<Expr>().ok()?.distribution().ok()
}
