//! A table that has been read, with each key and value in its one proper spelling.

use serde_json::{Map, Value, json};
use toml::de::DeValue;

use super::{Fields, as_number, as_switch};
use crate::names;
use crate::view::{Field, Input};

impl Fields<'_> {
    /// `inner` has the forms of the entries of its lists.
    pub(in crate::scenario) fn spelled(&self, inner: &[Field]) -> Map<String, Value> {
        let entry = |key: &&str| {
            let given = self.find(key)?;
            Some(((*key).to_owned(), spell(given.value, form_of(key, &self.forms), inner)))
        };
        self.known.iter().filter_map(entry).collect()
    }
}

fn form_of<'a>(key: &str, forms: &'a [Field]) -> Option<&'a Field> {
    forms.iter().find(|form| names::same(&form.key, key))
}

fn spell(value: &DeValue, form: Option<&Field>, inner: &[Field]) -> Value {
    let number = || as_number(value).map(|n| if n.fract() == 0.0 { json!(n as i64) } else { json!(n) });
    let spelled = match (form.map(|form| &form.input), value) {
        (Some(Input::Number { .. }), _) => number(),
        (Some(Input::Switch), _) | (_, DeValue::Boolean(_)) => as_switch(value).map(Value::from),
        (Some(Input::Choice { options }), DeValue::String(text)) => {
            let chosen = options.iter().find(|option| names::same(&option.word, text));
            Some(chosen.map_or_else(|| json!(text), |option| option.value.clone()))
        }
        (_, DeValue::String(text)) => Some(json!(text)),
        (_, DeValue::Datetime(date)) => Some(json!(date.to_string())),
        (_, DeValue::Array(items)) => {
            Some(items.iter().map(|item| spell(item.get_ref(), None, inner)).collect())
        }
        (_, DeValue::Table(table)) => {
            let entries = table.iter().map(|(key, value)| {
                let form = form_of(key.get_ref(), inner);
                let key = form.map_or_else(|| key.get_ref().to_lowercase(), |form| form.key.clone());
                (key, spell(value.get_ref(), form, inner))
            });
            Some(Value::Object(entries.collect()))
        }
        (_, DeValue::Integer(_) | DeValue::Float(_)) => number(),
    };
    spelled.unwrap_or_else(|| json!(""))
}
