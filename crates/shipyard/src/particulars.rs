//! A ship as her source describes her, before any rule set has a say.

use serde_json::{Value, json};
use weathergage_engine::words;

use crate::prose;

/// Far more than any ship has, so that a strange file cannot make a list without end.
const MOST_LINES: usize = 40;
const MOST_WEAPONS: usize = 100;

#[derive(Debug, Default)]
pub struct Particulars {
    pub name: String,
    /// By the keys of a ship file, where there is one. Null is printed as having none.
    pub facts: Vec<(&'static str, Value)>,
    /// `None` if the source does not go into them.
    pub weapons: Option<Vec<Armament>>,
    pub flies: bool,
    /// Keys that the reader has filled in itself.
    pub assumed: Vec<&'static str>,
    pub left_out: Vec<String>,
    pub remarks: Vec<String>,
}

/// So many of one weapon, with whatever fifth-edition figures are printed for it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Armament {
    pub name: String,
    pub count: u32,
    pub attack: Option<f64>,
    /// Formulas such as "3d10 + 2", the chief one first. A hit deals them all.
    pub damage: Vec<String>,
    /// Those in its description that only some hits deal, or none.
    pub other_dice: Vec<String>,
    pub range: Option<f64>,
    pub long_range: Option<f64>,
    pub least_range: Option<f64>,
}

/// Whole numbers stay whole in a ship file.
pub fn figure(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 { json!(number as i64) } else { json!(number) }
}

impl Particulars {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    pub fn get(&self, key: &str) -> Option<&Value> {
        self.facts.iter().find(|(known, _)| *known == key).map(|(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key)?.as_f64()
    }

    /// The first word on a fact stands. A later one that differs is remarked on.
    pub fn set(&mut self, key: &'static str, value: impl Into<Value>) {
        let value = value.into();
        let value = value.as_f64().map_or(value, figure);
        let is_nothing = |value: &Value| value.is_null() || *value == 0;
        match self.get(key) {
            None => self.facts.push((key, value)),
            Some(first) if *first == value || is_nothing(first) && is_nothing(&value) => {}
            Some(first) => {
                let (label, first, later) = (words::label(key), prose::said(first), prose::said(&value));
                self.remark(format!("{label} is given as both {first} and {later}. She has {first}."));
            }
        }
    }

    pub fn set_if_known(&mut self, key: &'static str, value: Option<impl Into<Value>>) {
        if let Some(value) = value {
            self.set(key, value);
        }
    }

    /// Sets a fact only if nothing has been said of it.
    pub fn fall_back(&mut self, key: &'static str, value: impl Into<Value>) {
        if !self.has(key) {
            self.set(key, value);
        }
    }

    pub fn assume(&mut self, key: &'static str, value: impl Into<Value>) {
        if !self.has(key) {
            self.set(key, value);
            self.assumed.push(key);
        }
    }

    pub fn take(&mut self, key: &str) -> Option<Value> {
        let index = self.facts.iter().position(|(known, _)| *known == key)?;
        Some(self.facts.remove(index).1)
    }

    pub fn take_number(&mut self, key: &str) -> Option<f64> {
        self.take(key)?.as_f64()
    }

    /// Gives a fact another key, unless that one is taken.
    pub fn rename(&mut self, from: &str, to: &'static str) {
        if !self.has(to)
            && let Some(fact) = self.facts.iter_mut().find(|(known, _)| *known == from)
        {
            fact.0 = to;
        }
    }

    /// A component that moves her, by its name: "Sails", "Oars", "Elemental Engine".
    pub fn driven(&mut self, name: &str, feet: f64, hands: Option<f64>) {
        let (speed, crew) = match () {
            () if pattern!(r"sail|rigging|mast").is_match(name) => ("sail_speed", "sail_crew"),
            () if pattern!(r"\b(?:oars?|row|sweeps?|poles?)").is_match(name) => ("oar_speed", "oar_crew"),
            () => ("propeller_speed", "minimum_crew"),
        };
        self.set(speed, feet);
        self.set_if_known(crew, hands);
    }

    /// Adds what another table says of the same ship.
    pub fn absorb(&mut self, other: Self) {
        self.facts.extend(other.facts);
        self.weapons = self.weapons.take().or(other.weapons);
        other.left_out.into_iter().for_each(|line| self.leave_out(line));
    }

    pub fn arm(&mut self, weapon: Armament) {
        if pattern!(r"\bram\b").is_match(&weapon.name) && weapon.range.is_none() {
            return self.fall_back("ram_mounted", true);
        }
        match self.weapons.get_or_insert_default() {
            weapons if weapons.len() < MOST_WEAPONS => weapons.push(weapon),
            _ => self.leave_out(format!("{}: she has too many weapons.", prose::quoted(&weapon.name))),
        }
    }

    pub fn leave_out(&mut self, line: String) {
        add_line(&mut self.left_out, line);
    }

    pub fn remark(&mut self, line: String) {
        add_line(&mut self.remarks, line);
    }
}

fn add_line(lines: &mut Vec<String>, line: String) {
    match lines.len() {
        ..MOST_LINES if !lines.contains(&line) => lines.push(line),
        MOST_LINES => lines.push("There is more.".into()),
        _ => {}
    }
}
