//! Sharing a line's words out among a form's fields.

use serde_json::{Map, Value, json};
use weathergage_engine::names;
use weathergage_engine::view::{Field, Form, Input};

use super::help::{options, takes};
use super::value::{self, Fit, Taken};
use crate::cli::text::either;

/// Words that let an order read as English: "fire at the shark".
const FILLERS: &[&str] = &["at", "to", "on", "the", "with", "and", "then", "turn", "ft", "feet", "degrees"];

pub fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

/// The form's order, with the values that the words give and defaults for the rest.
pub fn fill(form: &Form, words: &[&str]) -> Result<Value, String> {
    let mut given = read(form, words)?;
    let mut order = form.order.clone();
    for field in &form.fields {
        match given.remove(&field.key).unwrap_or_else(|| field.default.clone()) {
            Value::Null if field.default.is_null() && field.required => {
                return Err(format!("`{}` needs its {}: {}.", form.word, field.key, takes(field)));
            }
            Value::Null => {}
            value => order[&field.key] = value,
        }
    }
    Ok(order)
}

/// The words that could come next, when the one being typed is `partial`.
pub fn next_words(form: &Form, words: &[&str], partial: &str) -> Vec<String> {
    if let Some((key, _)) = partial.split_once('=') {
        let values = keyed(form, key).map(options).unwrap_or_default();
        return values.into_iter().map(|value| format!("{key}={value}")).collect();
    }
    let given = read(form, words).unwrap_or_default();
    let open =
        form.fields.iter().filter(|field| field.input == Input::Legs || !given.contains_key(&field.key));
    let suggest = |field: &Field| match &field.input {
        Input::Switch => vec![field.key.clone()],
        Input::Number { .. } | Input::Dice | Input::Text => vec![format!("{}=", field.key)],
        _ => options(field),
    };
    // With nothing typed, every field's words at once would be a jumble.
    open.take(if partial.is_empty() { 1 } else { usize::MAX }).flat_map(suggest).collect()
}

fn read(form: &Form, mut words: &[&str]) -> Result<Map<String, Value>, String> {
    let mut given = Map::new();
    while let Some((&word, rest)) = words.split_first() {
        let open = || form.fields.iter().filter(|field| !given.contains_key(&field.key));
        let (field, taken) = if let Some((key, first)) = word.split_once('=') {
            let field = keyed(form, key)?;
            (field, take_for(field, &[&[first], rest].concat())?)
        } else if let Some(found) = first_to_take(open(), words, Fit::Whole)? {
            found
        } else if let Some(field) = open().find(|field| names::same(&field.key, word) && !rest.is_empty()) {
            let taken = take_for(field, rest)?;
            (field, Taken { words: taken.words + 1, ..taken })
        } else if is_filler(word) {
            words = rest;
            continue;
        } else {
            first_to_take(open(), words, Fit::Prefix)?.ok_or_else(|| stray(form, open(), word))?
        };
        if given.insert(field.key.clone(), taken.value).is_some() {
            return Err(format!("{} is given twice.", field.key));
        }
        words = &words[taken.words..];
    }
    Ok(given)
}

fn first_to_take<'a>(
    fields: impl Iterator<Item = &'a Field>,
    words: &[&str],
    fit: Fit,
) -> Result<Option<(&'a Field, Taken)>, String> {
    for field in fields {
        if let Some(taken) = value::take(field, words, fit)? {
            return Ok(Some((field, taken)));
        }
    }
    Ok(None)
}

/// The value of a field that was named by its key.
fn take_for(field: &Field, words: &[&str]) -> Result<Taken, String> {
    let taken = if field.input == Input::Switch {
        value::yes_or_no(words[0]).map(|yes| Taken { value: json!(yes), words: 1 })
    } else if let Some(taken) = value::take(field, words, Fit::Whole)? {
        Some(taken)
    } else {
        value::take(field, words, Fit::Prefix)?
    };
    taken.ok_or_else(|| format!("{} takes {}, not \"{}\".", field.key, takes(field), words[0]))
}

fn keyed<'a>(form: &'a Form, key: &str) -> Result<&'a Field, String> {
    for fit in [Fit::Whole, Fit::Prefix] {
        if let [field] =
            form.fields.iter().filter(|field| fit.matches(&field.key, key)).collect::<Vec<_>>()[..]
        {
            return Ok(field);
        }
    }
    Err(match form.fields.as_slice() {
        [] => format!("`{}` takes nothing more.", form.word),
        fields => format!(
            "`{}` has no \"{key}\", only {}.",
            form.word,
            either(fields.iter().map(|field| &field.key))
        ),
    })
}

fn stray<'a>(form: &Form, open: impl Iterator<Item = &'a Field>, word: &str) -> String {
    let open: Vec<_> = open.collect();
    let switch = open.iter().find(|field| field.input == Input::Switch);
    if let (Some(field), Some(_)) = (switch, value::yes_or_no(word)) {
        return format!("Say what \"{word}\" is for, as in `{}={word}`.", field.key);
    }
    let spellings = |field: &&Field| match field.input {
        Input::Switch => vec![field.key.clone()],
        _ => options(field),
    };
    let known: Vec<String> = open.iter().flat_map(spellings).collect();
    let advice = match (names::nearest(word, known.iter().map(String::as_str)), open.first()) {
        (Some(nearest), _) => format!("Did you mean `{nearest}`?"),
        (None, Some(field)) => format!("`{}` takes {}.", field.key, takes(field)),
        (None, None) => "It takes nothing more.".into(),
    };
    format!("`{}` has no use for \"{word}\". {advice}", form.word)
}
