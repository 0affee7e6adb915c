//! What an import found, for a person to look over before it is kept.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;
use weathergage_engine::scenario::{Appraisal, KeptDesign, LONGEST_NAME};
use weathergage_engine::{Problem, RuleSet, names, words};

use crate::hero::ImportedHero;
use crate::particulars::Particulars;
use crate::{fitting, prose};

pub const MOST_ENTRIES: usize = 50_000;
const MOST_SKIPPED_NAMED: usize = 20;

#[derive(Debug, Default)]
pub struct Import {
    /// "Foundry VTT".
    pub format: &'static str,
    pub ships: Vec<ImportedShip>,
    pub heroes: Vec<ImportedHero>,
    /// Whatever in the file is neither a ship nor a hero.
    pub skipped: Vec<String>,
}

#[derive(Debug)]
pub struct ImportedShip {
    pub design: KeptDesign,
    pub summary: String,
    /// As JSON text, which takes a fraction of the memory.
    pub(crate) figures: Box<str>,
    /// The keys whose values are the source's.
    pub read: Vec<&'static str>,
    /// The keys that had to be filled in.
    pub assumed: Vec<&'static str>,
    /// What the source says that she does not keep.
    pub left_out: Vec<String>,
    /// Conversions, misprints and contradictions.
    pub remarks: Vec<String>,
}

/// One figure, in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Figure {
    pub key: String,
    pub label: String,
    pub value: String,
}

impl ImportedShip {
    pub(crate) fn new(appraisal: Appraisal) -> Self {
        let design = appraisal.kept();
        let Appraisal { card, notes, batteries, .. } = appraisal;
        let mut figures = if let Value::Object(figures) = card.catalog { figures } else { Map::new() };
        for (key, note) in notes {
            figures.entry(key).or_insert(note);
        }
        let mounted = batteries.iter().map(|battery| match battery.arc {
            Some(arc) => format!("{} {arc}", battery.label),
            None => battery.label.clone(),
        });
        figures.insert("armament".into(), mounted.collect());
        Self {
            design,
            summary: card.summary,
            figures: Value::Object(figures).to_string().into(),
            read: Vec::new(),
            assumed: Vec::new(),
            left_out: Vec::new(),
            remarks: Vec::new(),
        }
    }

    /// Her figures under the names of `weathergage ships --json`, with null for what she lacks.
    pub fn figures(&self) -> Map<String, Value> {
        let mut figures: Map<String, Value> = serde_json::from_str(&self.figures).unwrap_or_default();
        for key in &self.read {
            figures.entry(*key).or_insert(Value::Null);
        }
        figures
    }

    /// What was read, and what was assumed.
    pub fn in_words(&self) -> [Vec<Figure>; 2] {
        let figures = self.figures();
        let figure =
            |key: &&str| Figure::new(key, figures.get(if *key == "weapons" { "armament" } else { key }));
        [&self.read, &self.assumed].map(|keys| keys.iter().map(figure).collect())
    }

    /// Her entry in `weathergage import --json`.
    pub fn json(&self) -> Value {
        let mut entry = self.figures();
        entry.extend([
            ("rules".into(), json!(self.design.rules)),
            ("assumed".into(), json!(self.assumed)),
            ("left_out".into(), json!(self.left_out)),
            ("remarks".into(), json!(self.remarks)),
        ]);
        entry.into()
    }
}

impl Figure {
    pub(crate) fn new(key: &str, value: Option<&Value>) -> Self {
        Self {
            key: key.to_owned(),
            label: words::label(key),
            value: value.map_or("none".into(), prose::said),
        }
    }
}

/// Takes in what a reader finds, one at a time. Fitting is the slow part, so it waits until all are counted.
pub(crate) struct Intake {
    pub rules: Option<RuleSet>,
    import: Import,
    unfitted: Vec<Particulars>,
    /// How often each name has come up.
    names: HashMap<String, usize>,
    unnamed_skips: usize,
}

impl Intake {
    pub fn new(rules: Option<RuleSet>) -> Self {
        Self {
            rules,
            import: Import::default(),
            unfitted: Vec::new(),
            names: HashMap::new(),
            unnamed_skips: 0,
        }
    }

    pub fn is_in(&mut self, format: &'static str) {
        self.import.format = format;
    }

    pub fn ship(&mut self, mut ship: Particulars) -> Result<(), Problem> {
        ship.name = self.admit(&ship.name, "Unnamed ship", &mut ship.remarks)?;
        ship.facts.shrink_to_fit();
        self.unfitted.push(ship);
        Ok(())
    }

    pub fn ship_file(&mut self, ship: ImportedShip) {
        self.import.ships.push(ship);
    }

    pub fn hero(&mut self, mut hero: ImportedHero) -> Result<(), Problem> {
        hero.sheet.name = self.admit(&hero.sheet.name, "Unnamed hero", &mut hero.remarks)?;
        self.import.heroes.push(hero);
        Ok(())
    }

    pub fn skip(&mut self, why: impl FnOnce() -> String) {
        if self.import.skipped.len() < MOST_SKIPPED_NAMED {
            self.import.skipped.push(why());
        } else {
            self.unnamed_skips += 1;
        }
    }

    /// A name that a scenario can use, and that nothing else in the file has.
    fn admit(&mut self, given: &str, unnamed: &str, remarks: &mut Vec<String>) -> Result<String, Problem> {
        if self.unfitted.len() + self.import.heroes.len() == MOST_ENTRIES {
            return Err(too_many());
        }
        let tidy = prose::one_line(given);
        let mut name = prose::cut(if tidy.is_empty() { unnamed } else { &tidy }, LONGEST_NAME).to_owned();
        let stem = prose::cut(&name, LONGEST_NAME - " (50000)".len()).to_owned();
        while let Some(times) = self.names.get_mut(&names::key(&name)) {
            *times += 1;
            name = format!("{stem} ({times})");
        }
        self.names.insert(names::key(&name), 1);
        if name != tidy {
            remarks.push(format!("Called {name}, since the name given is missing, too long or used twice."));
        }
        Ok(name)
    }

    pub fn finish(mut self) -> Result<Import, Problem> {
        for ship in self.unfitted {
            self.import.ships.push(fitting::fit(ship, self.rules)?);
        }
        if self.unnamed_skips > 0 {
            self.import.skipped.push(format!("There are {} more like these.", self.unnamed_skips));
        }
        if self.import.ships.is_empty() && self.import.heroes.is_empty() {
            let causes: Vec<_> = self.import.skipped.iter().take(3).map(String::as_str).collect();
            let message = format!("No ship or hero was found. {}", causes.join(" "));
            return Err(Problem::new(message.trim_end()).help(crate::formats::WHAT_IS_READ));
        }
        Ok(self.import)
    }
}

pub(crate) fn too_many() -> Problem {
    Problem::new(format!("This has over {MOST_ENTRIES} entries, the most that one import takes."))
        .help("Split the file.")
}
