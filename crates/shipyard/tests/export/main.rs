mod battles;
mod stat_blocks;

use proptest::test_runner::{Config, RngSeed};

/// Text made mostly of what Markdown and spreadsheets give a meaning to.
const AWKWARD: &str = r#"[a1é]{0,2}([-\\`*_\[\]<>|~&#$@+=:.)(!;/"']|www|amp| ?[a1é]){1,12}"#;

fn seeded() -> Config {
    Config { cases: 96, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
