//! Small pieces of English for the log, refusals and sheets.

use std::fmt::Display;

/// "1 hand", "3 hands", "2 ballistae".
pub fn count(number: impl Into<i64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number if noun.ends_with("ballista") => format!("{number} {noun}e"),
        number if noun == "hero" => format!("{number} heroes"),
        number => format!("{number} {noun}s"),
    }
}

/// "10 guns", or "unarmed".
pub fn armed_with(counts: impl IntoIterator<Item = impl Into<i64>>, noun: &str) -> String {
    match counts.into_iter().map(Into::into).sum::<i64>() {
        0 => "unarmed".into(),
        total => count(total, noun),
    }
}

/// "Gull", "Gull and Tern", "Gull, Tern and Skua".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Each of the words whose condition holds.
pub fn that_apply<T>(words: impl IntoIterator<Item = (bool, T)>) -> impl Iterator<Item = T> {
    words.into_iter().filter_map(|(applies, words)| applies.then_some(words))
}

/// With each run of white space made one space, and none at the ends.
pub fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// A key or an id as a label: "melee_ac" is "Melee AC".
pub fn label(key: &str) -> String {
    capitalized(&phrase(key))
}

/// A key or an id within a sentence: "melee_ac" is "melee AC".
pub fn phrase(key: &str) -> String {
    let words = key.split(['_', '-']).map(|word| match word {
        "ac" => "AC",
        "dc" => "DC",
        "hp" => "hit points",
        "shp" => "SHP",
        word => word,
    });
    words.collect::<Vec<_>>().join(" ")
}

/// A range, rounded up so that one shown as 300 ft is within a reach of 300.
pub fn feet(range: f64) -> String {
    format!("{} ft", range.ceil())
}
