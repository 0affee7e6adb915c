//! Heroes: what is kept of a character, and what that makes them worth at each station.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::VariantArray;
use ts_rs::TS;
use weathergage_engine::Problem;
use weathergage_engine::battle::Station;
use weathergage_engine::scenario::{KeptHero, LONGEST_NAME, MODIFIERS};

use crate::import::Figure;
use crate::prose;

pub(crate) const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];
pub(crate) const WATER_VEHICLES: &str = "water vehicles";
pub(crate) const LONGEST_KIND: usize = 100;
pub(crate) const MOST_SKILLS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct HeroSheet {
    pub name: String,
    /// "Human Fighter".
    pub kind: String,
    pub level: Option<i32>,
    pub proficiency: Option<i32>,
    pub ac: Option<i32>,
    pub hp: Option<i32>,
    /// Scores, by "str" to "cha".
    pub abilities: BTreeMap<String, i32>,
    /// The whole bonus with each skill or tool that the hero has, by its name in lower case.
    pub skills: BTreeMap<String, i32>,
    /// The hero's `bonus` at each station.
    pub stations: BTreeMap<String, i16>,
}

#[derive(Debug, Default)]
pub struct ImportedHero {
    pub sheet: HeroSheet,
    pub assumed: Vec<&'static str>,
    pub left_out: Vec<String>,
    pub remarks: Vec<String>,
}

/// A figure of a character sheet, within reason.
pub(crate) fn whole(number: f64) -> i32 {
    number.clamp(-10_000.0, 10_000.0).floor() as i32
}

impl HeroSheet {
    /// Refuses a hero whom a scenario could not name or use.
    pub fn check(&self) -> Result<(), Problem> {
        if self.name.is_empty() || self.name != prose::cut(&prose::one_line(&self.name), LONGEST_NAME) {
            return Err(Problem::new(format!(
                "A hero needs a name of 1 to {LONGEST_NAME} characters, on one line."
            )));
        }
        if self.kind.chars().count() > LONGEST_KIND || self.skills.len() > MOST_SKILLS {
            return Err(Problem::new(format!(
                "A hero has a kind of at most {LONGEST_KIND} characters, and at most {MOST_SKILLS} skills."
            )));
        }
        match self.stations.iter().find(|(_, bonus)| !MODIFIERS.contains(bonus)) {
            Some((station, _)) => Err(Problem::new(format!(
                "The bonus as {station} must be from {} to {}.",
                MODIFIERS.start(),
                MODIFIERS.end()
            ))),
            None => Ok(()),
        }
    }

    pub fn kept(&self) -> KeptHero {
        let bonus = |&station: &Station| Some((station, *self.stations.get(&station.to_string())?));
        KeptHero { name: self.name.clone(), bonuses: Station::VARIANTS.iter().filter_map(bonus).collect() }
    }

    /// "captain +2, gunner +3, …".
    pub fn summary(&self) -> String {
        let bonuses = self.kept().bonuses.into_iter().map(|(station, bonus)| format!("{station} {bonus:+}"));
        bonuses.collect::<Vec<_>>().join(", ")
    }

    pub(crate) fn modifier(&self, ability: &str) -> i32 {
        self.abilities.get(ability).map_or(0, |score| (score - 10).div_euclid(2))
    }

    fn bonus_at(&self, station: Station) -> i16 {
        let best = |skills: &[&str], ability| {
            skills
                .iter()
                .filter_map(|skill| self.skills.get(*skill).copied())
                .max()
                .unwrap_or(self.modifier(ability))
        };
        let bonus = match station {
            Station::Captain => best(&[WATER_VEHICLES, "navigator's tools"], "wis"),
            // A ship's weapon has its own attack bonus, which this adds to.
            Station::Gunner => self.modifier("dex"),
            Station::Bosun => best(&["athletics", "carpenter's tools"], "str"),
            Station::Lookout => best(&["perception"], "wis"),
            Station::Boarder => {
                self.modifier("str").max(self.modifier("dex")) + self.proficiency.unwrap_or(0)
            }
        };
        bonus.clamp((*MODIFIERS.start()).into(), (*MODIFIERS.end()).into()) as i16
    }
}

impl ImportedHero {
    /// Begins a hero from the figures that all else follows from. A missing one is assumed.
    pub(crate) fn new(name: &str, level: Option<i32>, score: impl Fn(&str) -> Option<f64>) -> Self {
        let mut hero = Self::default();
        hero.sheet.name = name.to_owned();
        for ability in ABILITIES {
            let score = score(ability).map(whole);
            hero.assumed.extend(score.is_none().then_some(ability));
            hero.sheet.abilities.insert(ability.to_owned(), score.unwrap_or(10));
        }
        let level = level.filter(|level| *level > 0);
        hero.assumed.extend(level.is_none().then_some("level"));
        hero.sheet.level = level.or(Some(1));
        hero.sheet.proficiency = hero.sheet.level.map(|level| (level + 7) / 4);
        hero
    }

    pub(crate) fn with_stations(mut self) -> Self {
        let bonus = |&station: &Station| (station.to_string(), self.sheet.bonus_at(station));
        self.sheet.stations = Station::VARIANTS.iter().map(bonus).collect();
        self
    }

    /// What was read, and what was assumed.
    pub fn in_words(&self) -> [Vec<Figure>; 2] {
        let sheet = json!(self.sheet);
        let figure = |key: &str| {
            let value = sheet
                .get(key)
                .or(sheet["abilities"].get(key))
                .filter(|value| !value.is_null() && *value != "");
            value.filter(|value| **value != json!({})).map(|value| Figure::new(key, Some(value)))
        };
        let keys = ["kind", "level", "ac", "hp"].into_iter().chain(ABILITIES).chain(["skills"]);
        let read = keys.filter(|key| !self.assumed.contains(key)).filter_map(figure).collect();
        [read, self.assumed.iter().copied().filter_map(figure).collect()]
    }

    /// The hero's entry in `weathergage import --json`.
    pub fn json(&self) -> Value {
        let mut entry = json!(self.sheet);
        entry["id"] = json!(weathergage_engine::names::word(&self.sheet.name));
        entry["assumed"] = json!(self.assumed);
        entry["left_out"] = json!(self.left_out);
        entry["remarks"] = json!(self.remarks);
        entry
    }
}
