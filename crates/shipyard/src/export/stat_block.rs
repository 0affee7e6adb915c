//! A ship as a Markdown stat block, which `formats::own_block` reads back.

use serde_json::{Map, Value};
use weathergage_engine::scenario::Appraisal;
use weathergage_engine::{Problem, RuleSet, words};

use super::markdown::{self, text};

/// Follows the name of the rule set, on the line under hers.
pub const SIGNATURE: &str = "stat block from weathergage";
pub const FIGURE: &str = "Figure";
pub const NOTE: &str = "Note";
pub const UNARMED: &str = "She carries no weapons.";

pub fn stat_block(ship_file: &str) -> Result<String, Problem> {
    let ship = Appraisal::of(ship_file)?;
    let rules = ship.rules.parse::<RuleSet>().map_err(Problem::new)?.name();
    let in_play = ship.batteries.iter().map(|battery| {
        let arc = battery.arc.map_or("All round".into(), |arc| words::label(&arc.to_string()));
        format!("**{arc}**: {}. {}.", text(&battery.label), text(&battery.figures))
    });
    let notes = ship.notes.iter().map(|(key, note)| vec![cell(&key.as_str().into()), cell(note)]);
    Ok(markdown::document(vec![
        format!("## {}", text(&ship.card.name)),
        format!("*{} {SIGNATURE}, for {}*", rules.name, rules.game),
        format!("{}.", text(&words::capitalized(&ship.card.summary))),
        markdown::list(in_play),
        markdown::table(&[FIGURE, "Value", FIGURE, "Value"], figures(&ship)),
        "Figures in bold are her own, and the rest follow from them.".into(),
        weapons(&ship.card.armament),
        if ship.notes.is_empty() { String::new() } else { markdown::table(&[NOTE, "Value"], notes) },
    ]))
}

/// Two to a row, read downward. A switch that is off by default goes without saying.
fn figures(ship: &Appraisal) -> Vec<Vec<String>> {
    let own = |key: &str| Some([words::label(key), format!("**{}**", cell(ship.keys.get(key)?))]);
    let usual = ship.card.fields.iter().filter(|field| field.key != "class").filter_map(|field| {
        let is_worth_saying = !matches!(field.default, Value::Null | Value::Bool(false));
        own(&field.key).or_else(|| is_worth_saying.then(|| [field.label.clone(), cell(&field.default)]))
    });
    let has_no_field = |key: &&String| {
        !matches!(key.as_str(), "class" | "weapons")
            && ship.card.fields.iter().all(|field| field.key != **key)
    };
    let others = ship.keys.keys().filter(has_no_field).filter_map(|key| own(key));
    let all: Vec<_> = own("class").into_iter().chain(usual).chain(others).collect();
    let (left, right) = all.split_at(all.len().div_ceil(2));
    let row = |(place, pair): (usize, &[String; 2])| {
        [pair.clone(), right.get(place).cloned().unwrap_or_default()].concat()
    };
    left.iter().enumerate().map(row).collect()
}

fn weapons(armament: &[Value]) -> String {
    let entries: Vec<&Map<String, Value>> = armament.iter().filter_map(Value::as_object).collect();
    let mut keys = vec!["kind"];
    for key in entries.iter().flat_map(|entry| entry.keys()) {
        if !keys.contains(&key.as_str()) {
            keys.push(key);
        }
    }
    let row = |entry: &&Map<String, Value>| {
        keys.iter().map(|&key| entry.get(key).map(cell).unwrap_or_default()).collect()
    };
    let heads: Vec<String> = keys.iter().map(|key| words::label(key)).collect();
    if entries.is_empty() { UNARMED.into() } else { markdown::table(&heads, entries.iter().map(row)) }
}

/// Text that would be read back as anything else is quoted, as in JSON.
fn cell(value: &Value) -> String {
    let is_one_line = |words: &str| !words.is_empty() && crate::prose::one_line(words) == words;
    match value {
        Value::Null => String::new(),
        Value::Bool(yes) => (if *yes { "yes" } else { "no" }).into(),
        Value::String(words) if is_one_line(words) && value_of(words) == *value => text(words),
        other => text(&other.to_string().replace("  ", " \\u0020")),
    }
}

/// What the text of a cell stands for.
pub fn value_of(cell: &str) -> Value {
    match cell {
        "yes" => true.into(),
        "no" => false.into(),
        _ => serde_json::from_str(cell).unwrap_or_else(|_| cell.into()),
    }
}
