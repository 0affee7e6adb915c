//! Named sets of house rules, which a campaign keeps and a scenario calls on.

use serde::Serialize;
use serde_json::{Map, Value};
use toml::de::DeTable;
use ts_rs::TS;

use super::{Fields, LONGEST_NAME, Library, Problem, Shipwright, parse_as, read};
use crate::{RuleSet, names, words};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HouseSet {
    #[ts(type = "string")]
    pub rules: RuleSet,
    pub name: String,
    /// Keys of `[house_rules]`, each in its proper spelling.
    pub values: Map<String, Value>,
}

impl HouseSet {
    /// Refuses whatever a scenario's `[house_rules]` would.
    pub fn new(rules: RuleSet, name: &str, values: &Map<String, Value>) -> Result<Self, Problem> {
        let name = words::single_spaced(name);
        if names::key(&name).is_empty()
            || name.chars().count() > LONGEST_NAME
            || name.contains(char::is_control)
        {
            return Err(Problem::new(format!(
                "A set of house rules needs a name of 1 to {LONGEST_NAME} characters."
            )));
        }
        let text = toml::to_string(values).map_err(|_| {
            Problem::new("A house rule has no value.").help("Leave it out to have its default.")
        })?;
        let values = parse_as("the house rules", &text, |mut fields| {
            with_rules!(rules, R => {
                read::read_house::<R>(&mut fields)?;
                R::read_house(&mut fields)?;
            });
            fields.finish()?;
            Ok(fields.spelled(&[]))
        })?;
        Ok(Self { rules, name, values })
    }
}

impl Library {
    fn house_set<R: Shipwright>(&self, name: &str) -> Result<&HouseSet, Problem> {
        let rules = R::name();
        let is_named = |set: &&HouseSet| names::same(&set.name, name);
        let own = || self.house_sets.iter().filter(|set| set.rules.to_string() == rules.id);
        own().find(is_named).ok_or_else(|| {
            let known: Vec<&str> = own().map(|set| set.name.as_str()).collect();
            let help = match self.house_sets.iter().find(is_named) {
                Some(set) => format!("The set of that name is for {}.", set.rules.name().name),
                None if known.is_empty() => {
                    "Save some in the page, or with `weathergage house-rules`.".into()
                }
                None => names::suggestion(name, &known),
            };
            Problem::new(format!("The campaign has no house rules for {} called {name}.", rules.name))
                .help(help)
        })
    }

    /// As TOML, what sets add to a `[house_rules]`: the one that it names fills its gaps, and the one that is
    /// imposed wins over both.
    pub(super) fn house_rules<R: Shipwright>(&self, table: &mut Fields) -> Result<String, Problem> {
        let mut values = Map::new();
        if let Some(name) = table.text("set", LONGEST_NAME)? {
            let span = table.problem("set", "").span;
            values =
                self.house_set::<R>(&name).map_err(|problem| Problem { span, ..problem })?.values.clone();
            values.retain(|key, _| !table.has(key));
        }
        if let Some(name) = &self.imposed_house_set {
            values.extend(self.house_set::<R>(name)?.values.clone());
        }
        toml::to_string(&values).map_err(|error| Problem::new(error.to_string()))
    }
}

/// The table with the values of [`Library::house_rules`] in the place of `set`.
pub(super) fn adopt<'a>(mut table: Fields<'a>, values: &'a DeTable<'a>) -> Fields<'a> {
    let keys: Vec<&str> = values.keys().map(|key| key.get_ref().as_ref()).chain(["set"]).collect();
    table.replace(&keys, values);
    table
}
