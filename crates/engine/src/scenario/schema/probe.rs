//! Finding every key that a reader knows, by giving it one file after another.

use std::collections::{HashSet, VecDeque};

use serde_json::{Value, json};

use crate::scenario::fields::trace::{Path, Shape, Trace};
use crate::scenario::{Fields, parse};
use crate::view::Input;

/// Reads `seed`, and then varies each key that was asked for, since a key's value can lead to more keys:
/// a class to its figures, a goal's `kind` to its terms. Most of these files are refused, but by then the
/// reader has asked what it wanted to.
pub fn explore(seed: Value, read: &dyn Fn(Fields)) -> Vec<(Path, Shape)> {
    let (mut files, mut tried, mut found) = (VecDeque::from([seed]), HashSet::new(), Vec::new());
    while let Some(file) = files.pop_front() {
        let trace = Trace::default();
        let _ = parse(&toml::to_string(&file).unwrap_or_default(), |fields| {
            read(fields.traced(&trace));
            Ok(())
        });
        for (path, shape) in trace.into_asked() {
            for value in variations(&shape) {
                if tried.insert((path.clone(), value.to_string())) {
                    files.push_back(with(file.clone(), &path, value));
                }
            }
            found.push((path, shape));
        }
    }
    found
}

/// Null leaves the key out.
fn variations(shape: &Shape) -> Vec<Value> {
    match shape {
        Shape::Form(form) if form.input == Input::Switch => vec![json!(true), json!(false)],
        Shape::Form(form) => form.options().iter().map(|option| option.value.clone()).collect(),
        Shape::Text { .. } => vec![Value::Null],
        Shape::Table => vec![json!({})],
        Shape::Tables { .. } => vec![json!([{}])],
        Shape::Numbers | Shape::Any => Vec::new(),
    }
}

/// In a list, it is the first entry that changes.
fn with(mut file: Value, path: &[&str], value: Value) -> Value {
    match (&mut file, path) {
        (_, []) => return value,
        (Value::Array(entries), _) => entries[0] = with(entries[0].take(), path, value),
        (Value::Object(table), [key]) if value.is_null() => drop(table.remove(*key)),
        (_, [key, rest @ ..]) => {
            let inner = Some(file[key].take()).filter(|inner| !inner.is_null());
            file[key] = with(inner.unwrap_or_else(|| json!({})), rest, value);
        }
    }
    file
}
