//! Help, made from the same forms that orders are parsed by.

use weathergage_engine::view::{Field, Form, Input};

use super::spell::spell_value;
use super::value::LEG_WORDS;
use super::{Menu, Route};
use crate::cli::text::{self, BOLD, FAINT, PLAIN, Row, TYPED, either};

const MOST_OPTIONS_LISTED: usize = 24;

impl Menu {
    /// The orders that can be given now, each with a line of its own, then the words of the rest.
    pub fn overview(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for section in self.items.chunk_by(|a, b| a.0 == b.0) {
            let (open, closed): (Vec<&Form>, Vec<&Form>) =
                section.iter().map(|(_, form)| form).partition(|form| form.refusal.is_none());
            let list =
                |forms: &[&Form]| forms.iter().map(|form| form.word.as_str()).collect::<Vec<_>>().join(", ");
            match &section[0].0 {
                Route::Decision { ship, .. } => {
                    rows.push(Row::new(BOLD, format!("Orders for {ship}")));
                    rows.extend(text::glossary(
                        2,
                        open.iter().map(|form| (Row::new(TYPED, &form.word), form.help.clone())),
                    ));
                    if !closed.is_empty() {
                        rows.extend(text::hanging(Row::new(FAINT, "  Not now: "), FAINT, &list(&closed)));
                    }
                }
                Route::Station { hero, .. } => rows.extend(text::hanging(
                    Row::new(BOLD, format!("{:<12}  ", format!("For {hero}"))),
                    TYPED,
                    &list(&open),
                )),
                Route::Gm => {
                    rows.extend(text::hanging(Row::new(BOLD, "For the GM    "), TYPED, &list(&open)))
                }
                Route::Table => {
                    rows.extend(text::hanging(Row::new(BOLD, "At the table  "), TYPED, &list(&open)))
                }
            }
        }
        let advice = "`help ORDER` explains one. The start of a word is enough, and Tab completes it.";
        [rows, text::paragraph(0, FAINT, advice)].concat()
    }

    pub fn explain(&self, word: &str) -> Vec<Row> {
        let Some(form) = self.forms().find(|form| form.word == word) else { return self.overview() };
        let mut rows = vec![Row::new(TYPED, usage(form))];
        rows.extend(text::paragraph(2, PLAIN, &form.help));
        rows.extend(text::glossary(
            2,
            form.fields.iter().map(|field| (Row::new(TYPED, &field.key), describe(field))),
        ));
        if let Some(refusal) = &form.refusal {
            rows.extend(text::hanging(Row::new(BOLD, "  Not now: "), PLAIN, refusal));
        }
        if !form.rule.is_empty() {
            rows.push(Row::new(FAINT, format!("  Rule: {}", form.rule)));
        }
        rows
    }
}

/// "fire TARGET [AIM]".
pub fn usage(form: &Form) -> String {
    let field = |field: &Field| match &field.input {
        Input::Switch => format!(" [{}]", field.key),
        _ if field.required && field.default.is_null() => format!(" {}", field.key.to_uppercase()),
        _ => format!(" [{}]", field.key.to_uppercase()),
    };
    form.word.clone() + &form.fields.iter().map(field).collect::<String>()
}

fn describe(field: &Field) -> String {
    let default = spell_value(field, &field.default).filter(|default| !default.is_empty());
    let default = default.map(|default| format!("; {default} if left out")).unwrap_or_default();
    format!("{}: {}{default}. {}", field.label, takes(field), field.help)
}

/// What a field takes, to follow the word "takes".
pub fn takes(field: &Field) -> String {
    match &field.input {
        Input::Number { min, max, unit, .. } => format!("{min} to {max} {unit}").trim_end().into(),
        Input::Choice { options } if options.is_empty() => "nothing just now".into(),
        Input::Choice { options } if options.len() > MOST_OPTIONS_LISTED => {
            format!("one of {} words, such as {} (Tab lists them)", options.len(), options[0].word)
        }
        Input::Choice { .. } | Input::Switch => either(options(field)),
        Input::Dice => "dice or an amount, such as 8d6 or 28".into(),
        Input::Text => "a name, with _ for each space".into(),
        Input::Heading => "a compass point or degrees, such as NE or 100".into(),
        Input::Legs => {
            "feet to go and degrees to turn, in order, such as `10 port 45 10` or `astern 10`".into()
        }
    }
}

/// The words that a field takes, where there is a list of them.
pub fn options(field: &Field) -> Vec<String> {
    let words: &[&str] = match &field.input {
        Input::Choice { options } => return options.iter().map(|option| option.word.clone()).collect(),
        Input::Switch => &["yes", "no"],
        Input::Heading => &["n", "ne", "e", "se", "s", "sw", "w", "nw"],
        Input::Legs => &LEG_WORDS,
        Input::Number { .. } | Input::Dice | Input::Text => &[],
    };
    words.iter().map(|&word| word.to_owned()).collect()
}
