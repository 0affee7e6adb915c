//! Small pieces of other people's text, and of ours about it.

use std::borrow::Cow;

use serde_json::Value;

use crate::particulars::Armament;
use crate::quantity;

/// With single spaces, and nothing that cannot be seen, such as a terminal's color codes.
pub fn one_line(text: &str) -> String {
    let text =
        pattern!(r"\x1b\[[0-9;]*m").replace_all(text, "").replace(['\u{ad}', '\u{200b}', '\u{feff}'], "");
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// With the full-width digits, letters and signs of an East Asian keyboard as ASCII ones.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    const SHIFT: u32 = '！' as u32 - '!' as u32;
    let is_wide = |letter: char| ('！'..='～').contains(&letter);
    let narrow = |letter| if is_wide(letter) { char::from((letter as u32 - SHIFT) as u8) } else { letter };
    if text.contains(is_wide) { text.chars().map(narrow).collect() } else { text.into() }
}

pub fn cut(text: &str, letters: usize) -> &str {
    text.char_indices().nth(letters).map_or(text, |(end, _)| text[..end].trim_end())
}

/// Enough of a source's words to find them by.
pub fn quoted(text: &str) -> String {
    let line = one_line(cut(text.trim(), 200));
    let shown = cut(&line, 60);
    format!("“{shown}{}”", if shown.len() < line.len() { "…" } else { "" })
}

pub fn said(value: &Value) -> String {
    match value {
        Value::Null => "none".into(),
        Value::Bool(true) => "yes".into(),
        Value::Bool(false) => "no".into(),
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::String(text) => one_line(cut(text, 200)),
        Value::Array(items) if items.is_empty() => "none".into(),
        Value::Array(items) => items.iter().map(said).collect::<Vec<_>>().join(", "),
        Value::Object(parts) => {
            let parts = parts.iter().filter(|(_, part)| !part.is_null());
            parts.map(|(key, part)| format!("{key} {}", said(part))).collect::<Vec<_>>().join(", ")
        }
    }
}

/// HTML as lines of text. What is bold or in a cell of its own ends in a colon, as a label does.
pub fn from_html(html: &str) -> String {
    let labelled = pattern!(r":?\s*</(?:strong|b|td|th|dt)>\s*:?").replace_all(html, ": ");
    let lines = pattern!(r"<(?:br\s*/?|/(?:p|li|tr|dd|div|h\d))>").replace_all(&labelled, "\n");
    html_escape::decode_html_entities(&pattern!("<[^<>]*>").replace_all(&lines, "")).into_owned()
}

/// The figures of a fifth-edition attack: "+6 to hit, range 120/480 ft. Hit: 16 (3d10) piercing damage."
pub fn attack(text: &str) -> Armament {
    let text = text.replace(['−', '–'], "-");
    let number = |found: Option<regex::Match>| quantity::plain(found?.as_str());
    let to_hit = pattern!(r"([+-] ?\d+) to hit|attack roll:? *([+-]\d+)").captures(&text);
    let range = pattern!(r"\brange:? +(\d[\d,]*\d|\d)(?: *(?:ft\.?|feet)? */ *(\d[\d,]*\d|\d))?")
        .captures_iter(&text);
    let is_least =
        |found: &regex::Captures| pattern!(r"min(?:imum|\.)? $").is_match(&text[..found.get_match().start()]);
    let range = range.take(8).find(|found| !is_least(found));
    let least = pattern!(
        r"(?:(?:can.?t|cannot)[^.()]{0,30}(?:within|closer than)|\bmin(?:imum|\.)?(?: range)?(?: of|:)?) +(\d[\d,]*\d|\d)"
    );
    let (damage, other_dice) = damage(&text);
    Armament {
        attack: to_hit.and_then(|found| number(found.get(1).or(found.get(2)))),
        damage,
        other_dice,
        range: range.as_ref().and_then(|found| number(found.get(1))),
        long_range: range.and_then(|found| number(found.get(2))),
        least_range: least.captures(&text).and_then(|found| number(found.get(1))),
        ..Armament::default()
    }
}

/// The formulas that every hit deals, and then any others, such as those of a failed save.
fn damage(text: &str) -> (Vec<String>, Vec<String>) {
    let found: Vec<_> = pattern!(r"\b\d*d\d+(?: *[+-] *\d+\b)?").find_iter(text).take(8).collect();
    let is_added = |pair: &&[regex::Match]| {
        let joins =
            pattern!(r"^\)?(?: [a-z]+){0,2},? ?(?:plus|and|\+) (?:an (?:additional|extra) )?(?:\d+ \()?$");
        let limits = pattern!(r"^\)?(?: [a-z]+){0,2},? (?:if|when|unless|against|to|on|at|each|per)\b");
        joins.is_match(&text[pair[0].end()..pair[1].start()]) && !limits.is_match(&text[pair[1].end()..])
    };
    let dealt = 1 + found.windows(2).take_while(is_added).count();
    let mut formulas = found.iter().map(|found| found.as_str().to_owned());
    (formulas.by_ref().take(dealt).collect(), formulas.collect())
}

/// "2 ballistae", "Ballista (2)" or "ballista x2".
pub fn counted(text: &str) -> Armament {
    let text = one_line(text);
    let found = pattern!(r"^(\d{1,4}) *[x×]? +(.+)$|^(.+?) *(?:\( *[x×]? *(\d{1,4}) *\)| [x×] *(\d{1,4}))$")
        .captures(&text);
    let part = |groups: &[usize]| groups.iter().find_map(|&group| Some(found.as_ref()?.get(group)?.as_str()));
    Armament {
        name: part(&[2, 3]).unwrap_or(&text).to_owned(),
        count: part(&[1, 4, 5]).and_then(|count| count.parse().ok()).unwrap_or(1),
        ..Armament::default()
    }
}
