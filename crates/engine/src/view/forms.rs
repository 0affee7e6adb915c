//! Orders as forms to fill in: the page draws them, and the terminal parses and completes them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::TS;

use crate::battle::Rule;
use crate::{names, words};

/// One kind of order. To give it, add each field's value to `order` under the field's key.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Form {
    /// What starts it in the terminal; unique among the forms on offer.
    pub word: String,
    pub label: String,
    pub help: String,
    pub group: Group,
    /// The key of its rule in the reference.
    pub rule: String,
    pub order: Value,
    pub fields: Vec<Field>,
    /// Why it cannot be given now.
    pub refusal: Option<String>,
    /// Deserves a button in plain view, as fighting a fire does while there is one.
    pub urgent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    Helm,
    Guns,
    Crew,
    Boarding,
    Colors,
    /// Ending the turn, and standing orders.
    Turn,
    /// The GM's: spells and monsters.
    Effects,
    /// The GM's: values, positions, wind, commanders and dice.
    Edits,
    /// The GM's: the aftermath, and playing on.
    Ending,
    /// The rest are the fleet's, between battles.
    Port,
    Cargo,
    Voyage,
    Books,
    Encounters,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Field {
    pub key: String,
    pub label: String,
    /// May be empty.
    pub help: String,
    pub input: Input,
    /// Null when there is none: the field must then be filled in if `required`, or else left out.
    pub default: Value,
    pub required: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Input {
    /// A whole number.
    Number {
        min: i32,
        max: i32,
        step: i32,
        unit: String,
    },
    Choice {
        options: Vec<Choice>,
    },
    Switch,
    /// A name.
    Text,
    /// Dice or a plain amount, as a string: "8d6", "28".
    Dice,
    /// A compass point as a string, or degrees as a number.
    Heading,
    /// An array of [`crate::sea::Leg`]. The page takes these from [`super::Offers::moves`].
    Legs,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Choice {
    pub value: Value,
    /// What picks it in the terminal: lower case, with hyphens for spaces.
    pub word: String,
    pub label: String,
}

impl Form {
    /// A form for the order whose `do` is its word.
    pub fn new(group: Group, word: &str, label: &str, rule: Rule, help: impl Into<String>) -> Self {
        Self {
            word: word.to_owned(),
            label: label.to_owned(),
            help: help.into(),
            group,
            rule: rule.0.to_owned(),
            order: json!({ "do": word }),
            fields: Vec::new(),
            refusal: None,
            urgent: false,
        }
    }

    pub fn field(mut self, field: Field) -> Self {
        self.fields.push(field);
        self
    }

    /// Settles a part of the order that nobody is asked about.
    pub fn fixing(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.order[key] = value.into();
        self
    }

    pub fn urgent_if(self, urgent: bool) -> Self {
        Self { urgent, ..self }
    }

    /// The order that it gives when nothing is changed.
    pub fn default_order(&self) -> Value {
        let mut order = self.order.clone();
        for field in self.fields.iter().filter(|field| !field.default.is_null()) {
            order[&field.key] = field.default.clone();
        }
        order
    }
}

impl Field {
    pub fn new(key: &str, input: Input) -> Self {
        let (key, label) = (key.to_owned(), words::label(key));
        Self { key, label, help: String::new(), input, default: Value::Null, required: true }
    }

    pub fn number(key: &str, range: RangeInclusive<i32>, default: i32) -> Self {
        let (min, max) = range.into_inner();
        Self::new(key, Input::Number { min, max, step: 1, unit: String::new() }).or(default)
    }

    pub fn switch(key: &str, default: bool) -> Self {
        Self::new(key, Input::Switch).or(default)
    }

    pub fn choice(key: &str, options: impl IntoIterator<Item = Choice>) -> Self {
        Self::new(key, Input::Choice { options: options.into_iter().collect() })
    }

    /// A choice among values that display as their ids.
    pub fn among<T: Display>(key: &str, options: &[T]) -> Self {
        Self::choice(key, options.iter().map(Choice::named))
    }

    pub fn or(self, default: impl Into<Value>) -> Self {
        Self { default: default.into(), ..self }
    }

    /// Makes its first option the default.
    pub fn or_first(self) -> Self {
        let first = self.options().first().map_or(Value::Null, |option| option.value.clone());
        self.or(first)
    }

    /// It has no default, and may be left out.
    pub fn optional(self) -> Self {
        Self { required: false, default: Value::Null, ..self }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: label.to_owned(), ..self }
    }

    pub fn help(self, help: &str) -> Self {
        Self { help: help.to_owned(), ..self }
    }

    /// Gives a number its unit and the step that suits it.
    pub fn counted_in(mut self, name: &str, by: i32) -> Self {
        if let Input::Number { step, unit, .. } = &mut self.input {
            (*step, *unit) = (by, name.to_owned());
        }
        self
    }

    /// Empty unless it is a choice.
    pub fn options(&self) -> &[Choice] {
        match &self.input {
            Input::Choice { options } => options,
            _ => &[],
        }
    }

    pub fn options_mut(&mut self) -> &mut [Choice] {
        match &mut self.input {
            Input::Choice { options } => options,
            _ => &mut [],
        }
    }
}

impl Choice {
    pub fn new(value: impl Into<Value>, name: &str) -> Self {
        Self { value: value.into(), word: names::word(name), label: words::capitalized(name) }
    }

    /// For a value that displays as its id.
    pub fn named(id: impl Display) -> Self {
        let id = id.to_string();
        Self { label: words::label(&id), value: id.clone().into(), word: id }
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }
}
