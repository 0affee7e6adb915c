//! JSON from any tool, taken apart one entry at a time: a tree of a whole large file would not fit in memory.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Deserializer, SeqAccess};
use serde_json::Value;
use serde_json::value::RawValue;
use weathergage_engine::Problem;

use super::{five_etools, foundry, improved_initiative};
use crate::import::Intake;
use crate::labels::Label;
use crate::particulars::Particulars;
use crate::prose;
use crate::quantity::{self, Notation};

/// A character's whole `system` has some 2,000.
const MOST_VALUES: usize = 200_000;
/// A folder of an export of a list of actors.
const DEEPEST: u8 = 4;
const LISTS: [&str; 7] = ["actors", "items", "entries", "documents", "entities", "ships", "vehicles"];

/// An object whose values are still text.
pub struct Object<'a>(pub BTreeMap<String, &'a RawValue>);

impl<'a> Object<'a> {
    pub fn of(raw: &'a RawValue) -> Option<Self> {
        serde_json::from_str(raw.get()).ok().map(Self)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// Null if it is missing.
    pub fn get(&self, key: &str) -> Result<Value, Problem> {
        self.0.get(key).map_or(Ok(Value::Null), |raw| tree(raw.get()))
    }

    pub fn text(&self, key: &str) -> String {
        self.0.get(key).and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
    }

    /// Visits each entry of a list, if the key holds one.
    pub fn each(
        &self,
        key: &str,
        visit: impl FnMut(&'a RawValue) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.0.get(key).map_or(Ok(()), |list| each(list, visit))
    }
}

pub fn tree(text: &str) -> Result<Value, Problem> {
    if text.bytes().filter(|byte| matches!(byte, b',' | b'[' | b'{')).count() > MOST_VALUES {
        return Err(Problem::new(format!(
            "One entry has over {MOST_VALUES} parts, which no ship or hero does."
        ))
        .help("Check that it is the right file."));
    }
    serde_json::from_str(text).map_err(|error| Problem::new(format!("An entry cannot be read: {error}.")))
}

fn each<'a>(
    list: &'a RawValue,
    visit: impl FnMut(&'a RawValue) -> Result<(), Problem>,
) -> Result<(), Problem> {
    struct Each<'p, F>(F, &'p mut Result<(), Problem>);

    impl<'a, F: FnMut(&'a RawValue) -> Result<(), Problem>> de::Visitor<'a> for Each<'_, F> {
        type Value = ();

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
            while self.1.is_ok()
                && let Some(entry) = entries.next_element()?
            {
                *self.1 = self.0(entry);
            }
            Ok(())
        }
    }

    let mut outcome = Ok(());
    // The text is known to be JSON, so this fails only on what is no list or is left unfinished.
    let _ = list.deserialize_seq(Each(visit, &mut outcome));
    outcome
}

/// A number, or a string that is only a number.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| quantity::plain(value.as_str()?))
}

/// These tools write 0 for what has not been filled in.
pub fn positive(value: &Value) -> Option<f64> {
    number(value).filter(|number| *number > 0.0)
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// The items of a list, or the values of an object.
pub fn parts(value: &Value) -> impl Iterator<Item = &Value> {
    value
        .as_array()
        .into_iter()
        .flatten()
        .chain(value.as_object().into_iter().flat_map(|object| object.values()))
}

/// Reads a figure, whether it is a number or prose. Null says nothing.
pub fn read_value(ship: &mut Particulars, label: Label, value: &Value, place: &str) {
    if !value.is_null() {
        // A JSON number's point is always a decimal one.
        let written =
            value.as_f64().filter(|number| number.fract() != 0.0).map(|number| format!("{number:.4}"));
        label.read_into(ship, &written.unwrap_or_else(|| prose::said(value)), Notation::default(), place);
    }
}

/// A Foundry compendium has one object on each line, so several may follow each other.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), Problem> {
    for document in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        visit(document.map_err(not_json)?, intake, 0)?;
    }
    Ok(())
}

fn not_json(error: serde_json::Error) -> Problem {
    let problem = if error.is_eof() {
        Problem::new(format!("This JSON is cut short at line {}.", error.line()))
            .help("Export or copy all of it again.")
    } else {
        Problem::new(format!("This is not valid JSON: {error}.")).help("Mend it there, or export it again.")
    };
    Problem { line: Some(error.line()), ..problem }
}

fn visit(raw: &RawValue, intake: &mut Intake, depth: u8) -> Result<(), Problem> {
    if depth > DEEPEST {
        return Ok(());
    }
    let Some(object) = raw.get().starts_with('{').then(|| Object::of(raw)).flatten() else {
        return if raw.get().starts_with('[') {
            each(raw, |entry| visit(entry, intake, depth + 1))
        } else {
            Ok(())
        };
    };
    if foundry::is_document(&object) {
        foundry::read(&object, intake)
    } else if object.has("_meta") || object.0.get("vehicle").is_some_and(|list| list.get().starts_with('[')) {
        five_etools::read_file(&object, intake)
    } else if ["vehicleType", "capCrew", "hull"].iter().any(|key| object.has(key)) {
        five_etools::read_vehicle(tree(raw.get())?, intake)
    } else if improved_initiative::is_export(&object) {
        improved_initiative::read_export(&object, intake)
    } else if ["StatBlock", "Abilities", "Player"].iter().any(|key| object.has(key)) {
        improved_initiative::read_character(&tree(raw.get())?, intake)
    } else if let Some(list) = LISTS.iter().find_map(|key| object.0.get(*key)) {
        visit(list, intake, depth + 1)
    } else {
        read_flat(&object, intake)
    }
}

/// An object that is a row of a table, as those of `weathergage ships --json` are.
fn read_flat(object: &Object, intake: &mut Intake) -> Result<(), Problem> {
    let mut ship = Particulars::default();
    for key in object.0.keys().take(200) {
        let value = object.get(key)?;
        match Label::named(key).filter(|_| !value.is_array() && !value.is_object()) {
            Some(label) if label.key == "name" && value.is_null() => {}
            Some(label) if label.key == "name" => ship.name = prose::said(&value),
            Some(label) if value.is_null() => ship.set(label.key, Value::Null),
            Some(label) => read_value(&mut ship, label, &value, key),
            None if key == "id" || value.is_null() => {}
            None => ship.leave_out(format!("The key {}.", prose::quoted(key))),
        }
    }
    if ship.name.is_empty() || ship.facts.iter().filter(|(_, value)| value.is_number()).count() < 2 {
        intake.skip(|| "An entry of this JSON is in no format that the shipyard knows.".into());
        return Ok(());
    }
    intake.is_in("JSON");
    intake.ship(ship)
}
