//! One key of a file: each way in which it is asked for, and the schema that allows them all.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::scenario::fields::trace::Shape;
use crate::view::{Field, Input};

/// For keys whose reader gives no help, by how their path ends.
const GLOSSARY: [(&str, &str); 15] = [
    ("title", "What the battle is called."),
    ("summary", "A few sentences that set the scene."),
    ("round_limit", "Nobody wins a battle that is still going at the end of this round."),
    ("house_rules", "Changes to the rules. `weathergage house-rules` explains each."),
    ("house_rules.set", "A set that the campaign keeps. The keys beside this one win over it."),
    ("ships.name", "No two ships may share one."),
    ("side", "The name of a side. All other sides are its enemies."),
    ("class", "A class of the catalog or, in a scenario, a design that the campaign keeps."),
    ("class_name", "What her class is called, in place of its own name."),
    ("at", "Feet east and north, as [150, -40]. With no map, one number."),
    ("heading", "A compass point, or degrees."),
    ("bot", "Who commands her."),
    ("heroes", "Named characters, each at a station."),
    ("weapons", "Replaces her class's armament."),
    ("notes", "Whatever else is known of her. No rule reads these."),
];

#[derive(Default)]
pub struct Key {
    forms: Vec<Field>,
    /// The most that is known of it from askings with no form.
    bare: Option<Shape>,
    inner: BTreeMap<&'static str, Key>,
}

impl Key {
    pub fn learn(&mut self, path: &[&'static str], shape: Shape) {
        match (path, shape) {
            ([key, rest @ ..], shape) => self.inner.entry(key).or_default().learn(rest, shape),
            (_, Shape::Form(form)) if !self.forms.contains(&form) => self.forms.push(form),
            (_, Shape::Form(_) | Shape::Any) => {}
            (_, shape) => self.bare = Some(shape),
        }
    }

    /// A table whose keys are never asked for may have any.
    pub fn table(&self, path: &str) -> Value {
        let described =
            |(name, key): (&&str, &Self)| ((*name).to_owned(), key.schema(&format!("{path}.{name}")));
        let properties: Map<String, Value> = self.inner.iter().map(described).collect();
        json!({ "type": "object", "additionalProperties": properties.is_empty(), "properties": properties })
    }

    fn schema(&self, path: &str) -> Value {
        let mut schema = match (self.forms.first(), &self.bare) {
            (Some(form), _) => self.of_forms(form),
            (_, Some(Shape::Text { longest })) => {
                json!({ "type": "string", "minLength": 1, "maxLength": longest })
            }
            (_, Some(Shape::Numbers)) => {
                json!({ "type": ["number", "array"], "items": { "type": "number" } })
            }
            (_, Some(Shape::Table)) => self.table(path),
            (_, Some(Shape::Tables { most })) => {
                json!({ "type": "array", "maxItems": most, "items": self.table(path) })
            }
            _ => json!({}),
        };
        let help = self.forms.iter().map(|form| form.help.as_str());
        let gloss =
            GLOSSARY.iter().filter(|(end, _)| path.ends_with(&format!(".{end}"))).map(|(_, gloss)| *gloss);
        if let Some(description) = help.chain(gloss).find(|text| !text.is_empty()) {
            schema["description"] = json!(description);
        }
        if let Some(default) = self.agreed(|form| &form.default).filter(|default| !default.is_null()) {
            schema["default"] = default.clone();
        }
        schema
    }

    /// What every asking has in common. Whatever depends on the rest of the file is left to the reader.
    fn agreed<'a, T: PartialEq>(&'a self, part: impl Fn(&'a Field) -> T) -> Option<T> {
        let mut parts = self.forms.iter().map(part);
        parts.next().filter(|first| parts.all(|other| other == *first))
    }

    fn of_forms(&self, form: &Field) -> Value {
        if self.agreed(|form| std::mem::discriminant(&form.input)).is_none() {
            return json!({});
        }
        match form.input {
            Input::Number { .. } => self.number(),
            Input::Choice { .. } => self.choice(),
            Input::Switch => json!({ "type": "boolean" }),
            Input::Text => json!({ "type": "string" }),
            Input::Dice => json!({ "type": ["string", "integer"] }),
            Input::Heading => {
                json!({ "type": ["string", "number"], "examples": ["N", "NE", "E", "SE", "S", "SW", "W", "NW"] })
            }
            Input::Legs => json!({}),
        }
    }

    fn number(&self) -> Value {
        // Only `Fields::decimal` makes a number's form optional.
        let is_whole = self.forms.iter().all(|form| form.required);
        let mut schema = json!({ "type": if is_whole { "integer" } else { "number" } });
        for (end, bound) in ["minimum", "maximum"].into_iter().enumerate() {
            let limit = self.agreed(|form| match form.input {
                Input::Number { min, max, .. } => Some([min, max][end]),
                _ => None,
            });
            if let Some(limit) = limit.flatten() {
                schema[bound] = json!(limit);
            }
        }
        schema
    }

    /// A choice that is also read as text takes other names too, as `class` takes a design's.
    fn choice(&self) -> Value {
        let values =
            |form: &Field| form.options().iter().map(|option| option.value.clone()).collect::<Vec<_>>();
        match self.agreed(values) {
            Some(values) if self.bare.is_none() => json!({ "enum": values }),
            Some(values) => json!({ "anyOf": [{ "enum": values }, { "type": "string" }] }),
            None => json!({ "type": "string" }),
        }
    }
}
