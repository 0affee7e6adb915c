//! House rules on the command line: what each setting is, and the sets that the campaign keeps.

use clap::Args;
use serde_json::{Map, json};
use weathergage_engine::rules_in_force::HouseRule;
use weathergage_engine::scenario::{HouseSet, Library};
use weathergage_engine::{RuleSet, names, words};

use super::Failure;
use super::saved::CampaignFile;
use super::text::{self, BOLD, FAINT, PLAIN, Row, TYPED};

/// The option of each command that reads a scenario.
#[derive(Args)]
pub struct Imposed {
    /// Use this saved set of house rules, over the scenario's own
    #[arg(long, value_name = "SET", requires = "scenario")]
    house_rules: Option<String>,
}

impl Imposed {
    pub fn library(&self, campaign: &CampaignFile) -> Result<Library, Failure> {
        Ok(Library { imposed_house_set: self.house_rules.clone(), ..campaign.library()? })
    }
}

#[derive(Args)]
pub struct HouseRules {
    /// A set to show, or with settings to make or change [default: list them all]
    name: Option<String>,
    /// Settings to save in it. One with no value goes back to its default
    #[arg(value_name = "KEY=VALUE", value_parser = setting)]
    settings: Vec<(String, String)>,
    /// The rule set. With no name, explains each of its settings
    #[arg(long, value_name = "R")]
    rules: Option<RuleSet>,
    #[command(flatten)]
    campaign: CampaignFile,
    /// Take the set out of the campaign. Battles that use it are not changed
    #[arg(long, requires = "name", conflicts_with_all = ["settings", "json"])]
    remove: bool,
    /// Print an array of the sets as JSON
    #[arg(long)]
    json: bool,
}

fn setting(given: &str) -> Result<(String, String), String> {
    let (key, value) = given.split_once('=').ok_or("write a key and a value, such as hands_per_gun=2")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

impl HouseRules {
    pub fn run(self) -> Result<(), Failure> {
        let mut sets = self.campaign.library()?.house_sets;
        sets.retain(|set| self.rules.is_none_or(|rules| rules == set.rules));
        let Some(name) = &self.name else { return self.list(&sets) };
        let set = self.changed(name, &sets)?;
        if self.remove {
            self.campaign.open()?.discard_house_set(set.rules, name)?;
            text::remark([Row::plain(format!("Removed {}.", set.name))]);
            return Ok(());
        }
        if !self.settings.is_empty() {
            self.campaign.open()?.keep_house_set(&set)?;
            text::remark([Row::plain(format!("Saved {}.", set.name))]);
        }
        Ok(text::answer(self.json, &[&set], explained(&set))?)
    }

    /// The set of that name, or a new one, with the settings that were given.
    fn changed(&self, name: &str, sets: &[HouseSet]) -> Result<HouseSet, Failure> {
        let named: Vec<&HouseSet> = sets.iter().filter(|set| names::same(&set.name, name)).collect();
        let (rules, name, mut values) = match (&named[..], self.rules) {
            ([set], _) => (set.rules, set.name.as_str(), set.values.clone()),
            ([], _) if self.settings.is_empty() => {
                return Err(Failure::bad_input(format!("The campaign has no house rules called {name}."))
                    .help("To make a set, give its name and then each KEY=VALUE.")
                    .suggesting(name, sets.iter().map(|set| set.name.as_str())));
            }
            ([], Some(rules)) => (rules, name, Map::new()),
            _ => {
                return Err(Failure::bad_input(format!("Which rule set is {name} for?"))
                    .help(format!("Say with --rules: {}.", text::either(RuleSet::ALL))));
            }
        };
        for (key, value) in &self.settings {
            let count = values.len();
            values.retain(|known, _| !names::same(known, key));
            if !value.is_empty() {
                values.insert(key.clone(), json!(value));
            } else if values.len() == count {
                return Err(Failure::bad_input(format!("{name} does not set `{key}`.")));
            }
        }
        Ok(HouseSet::new(rules, name, &values)?)
    }

    fn list(&self, sets: &[HouseSet]) -> Result<(), Failure> {
        if self.json {
            return Ok(text::print_json(&sets)?);
        }
        if let Some(rules) = self.rules {
            text::print(explained(&HouseSet { rules, name: "The defaults".into(), values: Map::new() }))?;
            text::print([Row::BLANK])?;
        }
        let row = |set: &HouseSet| {
            let changes = words::list(set.values.keys());
            vec![Row::new(TYPED, &set.name), Row::new(FAINT, set.rules), Row::plain(changes)]
        };
        text::print(text::table(0, sets.iter().map(row)))?;
        let hint = "`weathergage house-rules --rules R` explains each setting, and \
            `weathergage house-rules NAME KEY=VALUE --rules R` saves a set.";
        text::remark(text::paragraph(0, PLAIN, hint));
        Ok(())
    }
}

fn explained(set: &HouseSet) -> Vec<Row> {
    let mut rows = vec![Row::new(BOLD, &set.name).and(FAINT, format!("  {}", set.rules.name().name))];
    for field in set.rules.guide().house_rules {
        let HouseRule { key, help, value, default, .. } = HouseRule::of(&field, &set.values);
        let setting = Row::new(TYPED, key).and(PLAIN, " = ").indented(2);
        rows.push(if value == default {
            setting.and(PLAIN, value)
        } else {
            setting.and(BOLD, value).and(FAINT, format!("  (default {default})"))
        });
        rows.extend(text::paragraph(4, FAINT, &help));
    }
    rows
}
