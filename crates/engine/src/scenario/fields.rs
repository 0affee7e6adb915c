//! One table of a scenario, read key by key. It remembers what it was asked for, which gives both
//! the nearest name for an unknown key and the forms of the page's battle maker.

mod designs;
mod lists;
mod papers;
mod spelling;
pub(super) mod trace;

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};

use serde_json::json;
use toml::de::{DeTable, DeValue};
use trace::{Shape, Trace};
use weathergage_dice::Dice;

use super::Problem;
use crate::sea::Heading;
use crate::view::{Field, Input};
use crate::{names, words};

const MOST_KEYS: usize = 200;

struct Given<'a> {
    key: &'a str,
    key_span: Range<usize>,
    value: &'a DeValue<'a>,
    span: Range<usize>,
    /// It comes from a design, not from this text.
    inherited: bool,
}

pub struct Fields<'a> {
    given: Vec<Given<'a>>,
    span: Range<usize>,
    /// "a ship", for messages.
    what: &'static str,
    known: Vec<&'static str>,
    forms: Vec<Field>,
    custom_forms: Vec<Field>,
    /// The building rules broken so far, if they are to be listed and not refused.
    breaches: Option<Vec<Problem>>,
    /// There is no file: a required choice takes its first option.
    surveying: bool,
    trace: Option<Trace>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(
        table: &'a DeTable<'a>,
        span: Range<usize>,
        what: &'static str,
    ) -> Result<Self, Problem> {
        let mut fields = Self { span, what, surveying: false, ..Self::survey() };
        for (key, value) in table {
            let twin = fields.find(key.get_ref()).map(|twin| twin.key);
            if let Some(twin) = twin {
                return Err(Problem::new(format!("`{twin}` is given twice."))
                    .help("Keep one.")
                    .at(key.span()));
            }
            if fields.given.len() == MOST_KEYS {
                return Err(
                    Problem::new(format!("There are over {MOST_KEYS} keys in {what}.")).at(key.span())
                );
            }
            let (key_span, span) = (key.span(), value.span());
            fields.given.push(Given {
                key: key.get_ref(),
                key_span,
                value: value.get_ref(),
                span,
                inherited: false,
            });
        }
        Ok(fields)
    }

    /// An empty table, to learn what a reader asks of one.
    pub(super) const fn survey() -> Self {
        Self {
            given: Vec::new(),
            span: 0..0,
            what: "",
            known: Vec::new(),
            forms: Vec::new(),
            custom_forms: Vec::new(),
            breaches: None,
            surveying: true,
            trace: None,
        }
    }

    pub(super) fn into_forms(self) -> Vec<Field> {
        self.forms
    }

    fn find(&self, key: &str) -> Option<&Given<'a>> {
        self.given.iter().find(|given| names::same(given.key, key))
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    /// Lists a key that is read by other means.
    pub(super) fn offer(&mut self, field: Field) {
        self.forms.push(field);
    }

    pub(super) fn take(&mut self, key: &'static str) -> Option<&'a DeValue<'a>> {
        self.note(key, Shape::Any);
        if !self.known.contains(&key) {
            self.known.push(key);
        }
        self.find(key).map(|given| given.value)
    }

    /// A problem that points at the key's value or, without one, at the table.
    pub fn problem(&self, key: &str, message: impl Into<String>) -> Problem {
        Problem::new(message).at(self.find(key).map_or(&self.span, |given| &given.span).clone())
    }

    pub fn missing(&self, key: &str, example: &str) -> Problem {
        let unread =
            self.given.iter().filter(|given| !self.known.iter().any(|key| names::same(key, given.key)));
        match names::nearest(key, unread.map(|given| given.key)).and_then(|slip| self.find(slip)) {
            Some(slip) if slip.key.len().abs_diff(key.len()) <= 2 => {
                self.unknown(slip, format!("Did you mean `{key}`?"))
            }
            _ => self
                .problem(key, format!("{} needs `{key}`.", words::capitalized(self.what)))
                .help(format!("Add `{key} = {example}`.")),
        }
    }

    fn unknown(&self, given: &Given, help: String) -> Problem {
        let message = format!("`{}` is not a key of {}.", shown(given.key), self.what);
        Problem::new(message).help(help).at(given.key_span.clone())
    }

    /// Refuses any key that was never asked for.
    pub fn finish(&self) -> Result<(), Problem> {
        match self.given.iter().find(|given| !self.known.iter().any(|key| names::same(key, given.key))) {
            Some(given) => Err(self.unknown(given, names::suggestion(given.key, &self.known))),
            None => Ok(()),
        }
    }

    pub fn number<T>(
        &mut self,
        key: &'static str,
        range: RangeInclusive<T>,
        default: T,
        help: &str,
    ) -> Result<T, Problem>
    where
        T: Copy + Into<i64> + TryFrom<i64>,
    {
        let (min, max) = ((*range.start()).into(), (*range.end()).into());
        self.forms.push(Field::number(key, min as i32..=max as i32, default.into() as i32).help(help));
        let Some(value) = self.take(key) else { return Ok(default) };
        let whole = as_number(value).filter(|number| number.fract() == 0.0).map(|number| number as i64);
        whole
            .filter(|number| (min..=max).contains(number))
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| {
                self.problem(key, format!("`{key}` must be a whole number from {min} to {max}."))
                    .help(format!("Correct it, or leave it out to have {}.", default.into()))
            })
    }

    /// A number that may have a fraction. Of all numbers, only its form is not `required`.
    pub fn decimal(
        &mut self,
        key: &'static str,
        range: RangeInclusive<i32>,
        default: f64,
        help: &str,
    ) -> Result<f64, Problem> {
        let (min, max) = (*range.start(), *range.end());
        let usual = if default.fract() == 0.0 { json!(default as i64) } else { json!(default) };
        self.forms.push(Field::number(key, range, 0).optional().or(usual).help(help));
        let Some(value) = self.take(key) else { return Ok(default) };
        as_number(value).filter(|number| (f64::from(min)..=f64::from(max)).contains(number)).ok_or_else(
            || {
                self.problem(key, format!("`{key}` must be a number from {min} to {max}."))
                    .help(format!("Correct it, or leave it out to have {default}."))
            },
        )
    }

    pub fn switch(&mut self, key: &'static str, default: bool, help: &str) -> Result<bool, Problem> {
        self.forms.push(Field::switch(key, default).help(help));
        let Some(value) = self.take(key) else { return Ok(default) };
        as_switch(value).ok_or_else(|| self.problem(key, format!("`{key}` must be true or false.")))
    }

    pub fn choice<T>(
        &mut self,
        key: &'static str,
        options: &[T],
        default: T,
        help: &str,
    ) -> Result<T, Problem>
    where
        T: Display + Clone,
    {
        self.forms.push(Field::among(key, options).or(default.to_string()).help(help));
        Ok(self.chosen(key, options)?.unwrap_or(default))
    }

    /// A choice that means something of its own when it is left out.
    pub fn optional_choice<T>(
        &mut self,
        key: &'static str,
        options: &[T],
        help: &str,
    ) -> Result<Option<T>, Problem>
    where
        T: Display + Clone,
    {
        self.forms.push(Field::among(key, options).optional().help(help));
        self.chosen(key, options)
    }

    pub fn required_choice<T>(&mut self, key: &'static str, options: &[T], help: &str) -> Result<T, Problem>
    where
        T: Display + Clone,
    {
        self.forms.push(Field::among(key, options).help(help));
        let chosen = self.chosen(key, options)?.or_else(|| self.surveying.then(|| options[0].clone()));
        chosen.ok_or_else(|| self.missing(key, &format!("\"{}\"", options[0])))
    }

    fn chosen<T: Display + Clone>(&mut self, key: &'static str, options: &[T]) -> Result<Option<T>, Problem> {
        let Some(text) = self.text(key, 100)? else { return Ok(None) };
        let unknown =
            |help| self.problem(key, format!("`{text}` is not a known {}.", words::phrase(key))).help(help);
        names::pick(&text, options).map(Some).map_err(unknown)
    }

    pub fn heading(&mut self, key: &'static str, help: &str) -> Result<Option<Heading>, Problem> {
        self.forms.push(Field::new(key, Input::Heading).or(0).help(help));
        let Some(value) = self.take(key) else { return Ok(None) };
        let text = as_number(value).map(|degrees| degrees.to_string()).or(value.as_str().map(str::to_owned));
        let heading = text.unwrap_or_default().parse();
        heading.map(Some).map_err(|why| self.problem(key, format!("`{key}` cannot be read: {why}.")))
    }

    pub fn dice(&mut self, key: &'static str, default: Dice, help: &str) -> Result<Dice, Problem> {
        self.forms.push(Field::new(key, Input::Dice).or(default.to_string()).help(help));
        let Some(value) = self.take(key) else { return Ok(default) };
        let dice = value.as_str().and_then(|text| text.parse::<Dice>().ok());
        dice.filter(|dice| dice.count <= 100 && dice.sides <= 100).ok_or_else(|| {
            self.problem(key, format!("`{key}` must be dice with no bonus, from \"1d2\" to \"100d100\"."))
                .help(format!("Correct it, or leave it out to have \"{default}\"."))
        })
    }

    /// One line of text, with its runs of white space made single spaces.
    pub fn text(&mut self, key: &'static str, longest: usize) -> Result<Option<String>, Problem> {
        self.note(key, Shape::Text { longest });
        let Some(value) = self.take(key) else { return Ok(None) };
        let text = value
            .as_str()
            .ok_or_else(|| self.problem(key, format!("`{key}` must be text, in double quotes.")))?;
        let text = words::single_spaced(text);
        if text.is_empty() || text.chars().count() > longest || text.chars().any(char::is_control) {
            let message =
                format!("`{key}` must be 1 to {longest} characters, none of them a control character.");
            return Err(self.problem(key, message));
        }
        Ok(Some(text))
    }
}

/// People put quotes around numbers too.
pub(super) fn as_number(value: &DeValue) -> Option<f64> {
    let number = match value {
        DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix()).ok()? as f64,
        DeValue::Float(float) => float.as_str().parse().ok()?,
        DeValue::String(text) => text.trim().parse().ok()?,
        _ => return None,
    };
    Some(number).filter(|number: &f64| number.is_finite())
}

fn as_switch(value: &DeValue) -> Option<bool> {
    value.as_bool().or_else(|| match value.as_str()?.trim().to_lowercase().as_str() {
        "true" | "yes" => Some(true),
        "false" | "no" => Some(false),
        _ => None,
    })
}

fn shown(key: &str) -> String {
    key.chars().filter(|letter| !letter.is_control()).take(60).collect()
}
