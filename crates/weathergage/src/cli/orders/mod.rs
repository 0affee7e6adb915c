//! Typed orders. Parsing, completion and help all come from [`Form`]s, so they know no game's words.

mod fill;
mod help;
mod spell;
#[cfg(test)]
mod tests;
mod value;

use serde_json::Value;
pub use spell::spell;
use weathergage_engine::battle::{DecisionId, ShipId, Station};
use weathergage_engine::names;
use weathergage_engine::view::{BattleView, Form, StationView};

use super::draw::ship_name;
use super::text::either;

/// What a newcomer may type for an order. These are tried last, so a game can have its own use for any.
const OTHER_WORDS: [(&str, &[&str]); 6] = [
    ("help", &["?"]),
    ("quit", &["exit"]),
    ("rule", &["rules"]),
    ("move", &["go", "sail", "steer", "turn"]),
    ("fire", &["shoot", "attack"]),
    ("end", &["done", "pass", "next"]),
];

/// Who takes an order.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Decision {
        id: DecisionId,
        ship: String,
    },
    /// A hero's choice. It answers to her name, the hero's or the station's.
    Station {
        id: ShipId,
        station: Station,
        ship: String,
        hero: String,
    },
    /// The terminal itself.
    Table,
    Gm,
}

/// Everything that can be typed just now.
#[derive(Clone, Default)]
pub struct Menu {
    items: Vec<(Route, Form)>,
}

impl Menu {
    pub fn new(view: &BattleView) -> Self {
        let mut menu = Self::default();
        for decision in &view.decisions {
            let ship = ship_name(view, decision.ship).to_owned();
            menu.add(&Route::Decision { id: decision.id, ship }, decision.offers.forms.iter().cloned());
        }
        let mut stations: Vec<_> = view.stations.iter().collect();
        stations.sort_by_key(|station| (!station.due, view.acting != Some(station.ship)));
        for StationView { ship: id, station, hero, choices, .. } in stations {
            let (ship, hero) = (ship_name(view, *id).to_owned(), hero.clone());
            let route = Route::Station { id: *id, station: *station, ship, hero };
            menu.add(&route, choices.iter().map(|choice| choice.form.clone()));
        }
        menu.add(&Route::Gm, view.gm.iter().cloned());
        menu
    }

    pub fn add(&mut self, route: &Route, forms: impl IntoIterator<Item = Form>) {
        self.items.extend(forms.into_iter().map(|form| (route.clone(), form)));
    }

    pub fn forms(&self) -> impl Iterator<Item = &Form> {
        self.items.iter().map(|(_, form)| form)
    }

    /// Reads a line as an order, or says what is wrong with it and what would work.
    pub fn parse(&self, line: &str) -> Result<(&Route, Value), String> {
        let (ship, line) = line.split_once(':').map_or((None, line), |(ship, rest)| (Some(ship), rest));
        let words = words(line);
        let (first, rest) = words.split_first().ok_or("Type an order. `help` lists them.")?;
        let (route, form) = self.pick(first, ship)?;
        if let Some(refusal) = &form.refusal {
            return Err(refusal.clone());
        }
        let order =
            fill::fill(form, rest).map_err(|mistake| format!("{mistake}\nUsage: {}", help::usage(form)))?;
        Ok((route, order))
    }

    /// A whole word wins. A prefix means a hero's choice, or else one of the GM's orders, only if it
    /// begins no other.
    fn pick(&self, word: &str, ship: Option<&str>) -> Result<&(Route, Form), String> {
        let open: Vec<_> =
            self.items.iter().filter(|(route, _)| ship.is_none_or(|ship| route.is_for(ship))).collect();
        if let (Some(ship), []) = (ship, open.as_slice()) {
            return Err(format!("No ship named \"{}\" is waiting for orders.", ship.trim()));
        }
        if let Some(item) = open.iter().find(|(_, form)| names::same(&form.word, word)) {
            return Ok(item);
        }
        for rank in 0..=2 {
            let mut found: Vec<_> = (open.iter())
                .filter(|(route, form)| route.rank() == rank && value::begins(&form.word, word))
                .collect();
            found.sort_by_key(|(_, form)| &form.word);
            found.dedup_by_key(|(_, form)| &form.word);
            match found.as_slice() {
                [] => {}
                [item] => return Ok(item),
                _ => {
                    return Err(format!(
                        "\"{word}\" could be {}.",
                        either(found.iter().map(|item| &item.1.word))
                    ));
                }
            }
        }
        let meant =
            OTHER_WORDS.iter().find(|(_, others)| others.iter().any(|other| names::same(other, word)));
        let meant = meant.and_then(|(meant, _)| open.iter().find(|(_, form)| form.word == *meant));
        meant.copied().ok_or_else(|| unknown(word, &open))
    }

    /// What the last word of `line` could become, and the byte at which that word starts.
    pub fn complete(&self, line: &str) -> (usize, Vec<String>) {
        let start = line.trim_end_matches(|letter| !is_separator(letter) && letter != ':').len();
        let (before, partial) = line.split_at(start);
        let (ship, before) = before.split_once(':').map_or((None, before), |(ship, rest)| (Some(ship), rest));
        let mut candidates = match words(before).split_first() {
            None => {
                self.forms().filter(|form| form.refusal.is_none()).map(|form| form.word.clone()).collect()
            }
            Some((first, rest)) => match self.pick(first, ship) {
                Ok((_, form)) => fill::next_words(form, rest, partial),
                Err(_) => Vec::new(),
            },
        };
        candidates.retain(|candidate| candidate.starts_with(&partial.to_lowercase()));
        candidates.sort();
        candidates.dedup();
        (start, candidates)
    }
}

impl Route {
    const fn rank(&self) -> u8 {
        match self {
            Self::Decision { .. } | Self::Table => 0,
            Self::Station { .. } => 1,
            Self::Gm => 2,
        }
    }

    fn is_for(&self, named: &str) -> bool {
        match self {
            Self::Decision { ship, .. } => value::begins(ship, named),
            Self::Station { ship, hero, station, .. } => {
                [ship, hero, &station.to_string()].into_iter().any(|name| value::begins(name, named))
            }
            Self::Gm => names::same(named, "gm"),
            Self::Table => false,
        }
    }
}

fn unknown(word: &str, menu: &[&(Route, Form)]) -> String {
    let words = || menu.iter().map(|(_, form)| form.word.as_str());
    let is_hers =
        |(route, form): &&&(Route, Form)| matches!(route, Route::Decision { .. }) && form.refusal.is_none();
    let hers: Vec<_> = menu.iter().filter(is_hers).map(|(_, form)| &form.word).collect();
    let advice = match names::nearest(word, words()) {
        Some(nearest) => format!("Did you mean `{nearest}`?"),
        None if hers.is_empty() => "`help` lists those that are.".into(),
        None => format!("Try {}. `help` explains them.", either(hers)),
    };
    format!("\"{word}\" is not an order that is open now. {advice}")
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | '"')
}

pub fn words(line: &str) -> Vec<&str> {
    line.split(is_separator).filter(|word| !word.is_empty()).collect()
}
