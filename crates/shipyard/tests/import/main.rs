//! Imports of files written for these tests, each in the shape that its tool or its book gives.

mod designs;
mod json;
mod mistakes;
mod properties;
mod stat_blocks;
mod tables;
mod workbook;

use serde_json::Value;
use weathergage_shipyard::{ImportedHero, ImportedShip, import};

const FOUNDRY_VEHICLE: &str = include_str!("fixtures/foundry-vehicle.json");
const FOUNDRY_OLD_VEHICLE: &str = include_str!("fixtures/foundry-old-vehicle.json");
const FOUNDRY_CHARACTER: &str = include_str!("fixtures/foundry-character.json");
const FIVE_ETOOLS: &str = include_str!("fixtures/five-etools.json");
const STAT_BLOCKS: &str = include_str!("fixtures/stat-blocks.txt");
const TABLE: &str = include_str!("fixtures/table.csv");

/// What `weathergage import --json` would print.
fn entries_under(rules: Option<&str>, file: impl AsRef<[u8]>) -> Vec<Value> {
    let found = import(file.as_ref(), rules.map(|rules| rules.parse().unwrap())).unwrap();
    found.ships.iter().map(ImportedShip::json).chain(found.heroes.iter().map(ImportedHero::json)).collect()
}

fn entries(file: impl AsRef<[u8]>) -> Vec<Value> {
    entries_under(None, file)
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    let problem = import(file.as_ref(), None).expect_err("it is refused");
    format!("{} {}", problem.message, problem.help.unwrap_or_default())
}

#[track_caller]
fn assert_has(entry: &Value, expected: Value) {
    for (key, value) in expected.as_object().unwrap() {
        let is_equal =
            entry.get(key) == Some(value) || value.is_number() && entry[key].as_f64() == value.as_f64();
        assert!(is_equal, "{key} should be {value} in {entry:#}");
    }
}

/// Whether one of the lines of `assumed`, `left_out` or `remarks` has these words.
fn says(entry: &Value, part: &str, words: &str) -> bool {
    entry[part].as_array().unwrap().iter().any(|line| line.as_str().unwrap().contains(words))
}
