//! Reading the value of one field from the words at the front of a line.

use serde_json::{Value, json};
use weathergage_engine::names;
use weathergage_engine::sea::{Heading, Leg, Legs};
use weathergage_engine::view::{Choice, Field, Input};

use super::help::takes;
use crate::cli::text::either;

/// The most words in one name.
const LONGEST_NAME: usize = 12;
pub const LEG_WORDS: [&str; 4] = ["ahead", "astern", "port", "starboard"];

/// How closely words must match.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Whole,
    Prefix,
}

pub struct Taken {
    pub value: Value,
    /// How many words it used.
    pub words: usize,
}

/// `Ok(None)` if the words are not for this field; an error if they are, but will not do.
pub fn take(field: &Field, words: &[&str], fit: Fit) -> Result<Option<Taken>, String> {
    let Some(&word) = words.first() else { return Ok(None) };
    let one = |value| Some(Taken { value, words: 1 });
    Ok(match &field.input {
        Input::Number { min, max, .. } => match number(word) {
            Some(number)
                if number.fract() == 0.0 && (f64::from(*min)..=f64::from(*max)).contains(&number) =>
            {
                one(json!(number as i32))
            }
            Some(_) => return Err(format!("{} takes {}, not {word}.", field.key, takes(field))),
            None => None,
        },
        Input::Choice { options } => choice(options, words, fit)?,
        Input::Switch if fit.matches(&field.key, word) => one(json!(true)),
        Input::Switch if names::same(&format!("no-{}", field.key), word) => one(json!(false)),
        Input::Switch => None,
        Input::Dice => dice(words),
        Input::Text => name(word),
        Input::Heading => word.parse::<Heading>().ok().and_then(|heading| one(json!(heading))),
        Input::Legs => legs(words)?,
    })
}

/// What may follow `key=` for a switch.
pub fn yes_or_no(word: &str) -> Option<bool> {
    match word.to_lowercase().as_str() {
        "yes" | "y" | "on" | "true" => Some(true),
        "no" | "n" | "off" | "false" => Some(false),
        _ => None,
    }
}

impl Fit {
    pub fn matches(self, name: &str, given: &str) -> bool {
        match self {
            Self::Whole => names::same(name, given),
            Self::Prefix => begins(name, given),
        }
    }
}

/// Whether `given` is the start of `name`, whatever the case, spaces or hyphens.
pub fn begins(name: &str, given: &str) -> bool {
    name.char_indices().any(|(index, letter)| names::same(&name[..index + letter.len_utf8()], given))
        && !names::same(given, "")
}

/// Takes "10", "-40", "10ft" and "45°".
pub fn number(word: &str) -> Option<f64> {
    let digits = word.trim_end_matches("ft").trim_end_matches(['°', '\'']);
    digits.parse().ok().filter(|number: &f64| number.is_finite())
}

/// The longest run of words that names one option. By prefix, "pearl" also finds "Black Pearl".
fn choice(options: &[Choice], words: &[&str], fit: Fit) -> Result<Option<Taken>, String> {
    for count in (1..=words.len().min(LONGEST_NAME)).rev() {
        let given = words[..count].join(" ");
        let by_name =
            |option: &&Choice| fit.matches(&option.word, &given) || names::same(&option.label, &given);
        let by_later_part = |option: &&Choice| {
            option.word.match_indices('-').any(|(index, _)| begins(&option.word[index + 1..], &given))
        };
        let mut found: Vec<_> = options.iter().filter(by_name).collect();
        // A number is never taken for part of a name.
        if fit == Fit::Prefix && number(&given).is_some() {
            found.clear();
        } else if fit == Fit::Prefix && found.is_empty() {
            found = options.iter().filter(by_later_part).collect();
        }
        match found.as_slice() {
            [] => {}
            [option] => return Ok(Some(Taken { value: option.value.clone(), words: count })),
            _ => {
                return Err(format!(
                    "\"{given}\" could be {}.",
                    either(found.iter().map(|option| &option.word))
                ));
            }
        }
    }
    Ok(None)
}

/// One word, with underscores for spaces. A number or a word such as "at" is left for another field.
fn name(word: &str) -> Option<Taken> {
    let is_a_name = number(word).is_none() && !super::fill::is_filler(word);
    is_a_name.then(|| Taken { value: json!(word.replace('_', " ")), words: 1 })
}

/// Gathers "2d6 + 3" into one string, which the engine checks.
fn dice(words: &[&str]) -> Option<Taken> {
    const SIGNS: [char; 6] = ['+', '-', '*', '/', '−', '×'];
    let opening = words[0].trim_start_matches(['d', 'D', '(']);
    if !opening.starts_with(|letter: char| letter.is_ascii_digit() || letter == '%') {
        return None;
    }
    let joined = words.windows(2).take_while(|pair| pair[0].ends_with(SIGNS) || pair[1].starts_with(SIGNS));
    let count = 1 + joined.count();
    Some(Taken { value: json!(words[..count].concat()), words: count })
}

/// "10 port 45 10": a number alone is feet ahead.
fn legs(words: &[&str]) -> Result<Option<Taken>, String> {
    let (mut legs, mut used) = (Legs::new(), 0);
    while let Some(&word) = words.get(used) {
        let named = match word.to_lowercase().as_str() {
            "left" => Some("port"),
            "right" => Some("starboard"),
            _ => LEG_WORDS.into_iter().find(|name| begins(name, word)),
        };
        let (way, amount) = match (named, number(word)) {
            (Some(way), _) => {
                used += 1;
                (way, words.get(used).and_then(|word| number(word)))
            }
            (None, Some(feet)) => ("ahead", Some(feet)),
            (None, None) if !legs.is_empty() && super::fill::is_filler(word) => {
                used += 1;
                continue;
            }
            (None, None) => break,
        };
        legs.try_push(leg(way, amount)?)
            .map_err(|_| format!("A move has at most {} legs.", legs.capacity()))?;
        used += 1;
    }
    Ok((!legs.is_empty()).then(|| Taken { value: json!(legs), words: used }))
}

fn leg(way: &str, amount: Option<f64>) -> Result<Leg, String> {
    let feet = || {
        let whole = amount.filter(|feet| feet.fract() == 0.0 && (0.0..=f64::from(u16::MAX)).contains(feet));
        whole
            .map(|feet| feet as u16)
            .ok_or(format!("`{way}` takes a whole number of feet, as in `{way} 10`."))
    };
    let degrees = || {
        let swing = amount.and_then(|degrees| degrees.try_into().ok());
        swing.ok_or(format!("`{way}` takes a number of degrees up to 360, as in `{way} 45`."))
    };
    Ok(match way {
        "port" => Leg::Port(degrees()?),
        "starboard" => Leg::Starboard(degrees()?),
        "astern" => Leg::Astern(feet()?),
        _ => Leg::Ahead(feet()?),
    })
}
