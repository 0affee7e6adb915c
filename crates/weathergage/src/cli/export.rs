//! Commands that print a file for another tool.

use std::path::{Path, PathBuf};

use clap::{Args, Subcommand, ValueEnum};
use serde_json::Map;
use weathergage_campaign::Campaign;
use weathergage_engine::scenario::{schema, ship_file};
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, RuleSet, names};
use weathergage_shipyard::export;

use super::saved::CampaignFile;
use super::{Failure, files, scenario, text};

#[derive(Args)]
pub struct Export {
    #[command(subcommand)]
    what: Paper,
    /// Write it to this new file, and never over one [default: print it]
    #[arg(long, short, value_name = "FILE", global = true)]
    output: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Paper {
    /// A ship, as a Markdown stat block that `import` reads again
    Ship {
        /// A ship file, or the name of a ship of the fleet or the latest battle, a design or a class
        name: String,
        /// Only a ship of this rule set
        #[arg(long, value_name = "R")]
        rules: Option<RuleSet>,
        #[command(flatten)]
        campaign: CampaignFile,
    },
    /// The latest battle as it began, as a scenario file: it has none of the moves or the damage since
    Scenario(CampaignFile),
    /// The latest battle round by round, in Markdown
    Story {
        /// Tell only what this side knows [default: all that the GM does]
        #[arg(long)]
        side: Option<String>,
        #[command(flatten)]
        campaign: CampaignFile,
    },
    /// A summary of the rules in force in the latest battle, in Markdown
    Rules(CampaignFile),
}

impl Export {
    pub fn run(self) -> Result<(), Failure> {
        let file = match self.what {
            Paper::Ship { name, rules, campaign } => stat_block(&name, rules, &campaign)?,
            Paper::Scenario(campaign) => of_the_latest(&campaign, |battle| Ok(export::scenario(battle)))?,
            Paper::Story { side, campaign } => {
                of_the_latest(&campaign, |battle| Ok(export::story(battle, viewer(battle, side)?)))?
            }
            Paper::Rules(campaign) => {
                of_the_latest(&campaign, |battle| Ok(export::rules(&battle.rules_in_force())))?
            }
        };
        match &self.output {
            Some(path) => files::write_new(path, &file),
            None => Ok(text::print_verbatim(file)?),
        }
    }
}

fn of_the_latest(
    campaign: &CampaignFile,
    write: impl FnOnce(&AnyBattle) -> Result<String, Failure>,
) -> Result<String, Failure> {
    let (mut campaign, id) = campaign.latest()?;
    write(campaign.battle(id)?)
}

fn viewer(battle: &AnyBattle, side: Option<String>) -> Result<Viewer, Failure> {
    let Some(side) = side else { return Ok(Viewer::Gm) };
    scenario::side_named(&battle.view(Viewer::Gm).sides, &side).map(Viewer::Side)
}

fn stat_block(name: &str, rules: Option<RuleSet>, campaign: &CampaignFile) -> Result<String, Failure> {
    let file = if Path::new(name).is_file() {
        scenario::read(Path::new(name))?
    } else {
        find(name, rules, campaign)?
    };
    export::stat_block(&file).map_err(|problem| Failure::in_file(problem, name, &file))
}

struct Candidate {
    name: String,
    rules: String,
    file: String,
}

/// Her ship file. The fleet is looked in first, and the catalog last.
fn find(name: &str, rules: Option<RuleSet>, campaign: &CampaignFile) -> Result<String, Failure> {
    let library = campaign.library()?;
    let kept = library.fleet.find(name).map(|kept| Candidate {
        name: kept.name.clone(),
        rules: kept.rules.to_string(),
        file: kept.ship_file(),
    });
    let designs = library.designs.into_iter().flat_map(|design| {
        [design.id, design.name].map(|name| Candidate {
            name,
            rules: design.rules.clone(),
            file: design.file.clone(),
        })
    });
    let mut all: Vec<Candidate> =
        kept.into_iter().chain(in_the_latest_battle(campaign)?).chain(designs).collect();
    all.extend(RuleSet::ALL.iter().flat_map(|&rules| classes(rules)));
    all.retain(|ship| rules.is_none_or(|rules| rules.to_string() == ship.rules));

    let named: Vec<&Candidate> = all.iter().filter(|ship| names::same(&ship.name, name)).collect();
    match named.first() {
        Some(first) if named.iter().all(|ship| ship.rules == first.rules) => Ok(first.file.clone()),
        Some(_) => {
            let mut rule_sets: Vec<&str> = named.iter().map(|ship| ship.rules.as_str()).collect();
            rule_sets.dedup();
            Err(Failure::bad_input(format!("Several rule sets have a ship called {name}."))
                .help(format!("Say which with --rules: {}.", text::either(rule_sets))))
        }
        None => Err(Failure::bad_input(format!("There is no file, ship, design or class called {name}."))
            .suggesting(name, all.iter().map(|ship| ship.name.as_str()))),
    }
}

fn in_the_latest_battle(campaign: &CampaignFile) -> Result<Vec<Candidate>, Failure> {
    let Some(mut campaign) = Campaign::open_existing(&campaign.path()?)? else { return Ok(Vec::new()) };
    let Some(id) = campaign.current()? else { return Ok(Vec::new()) };
    let battle = campaign.battle(id)?;
    let ships = battle.view(Viewer::Gm).ships.into_iter();
    Ok(ships
        .filter_map(|ship| {
            Some(Candidate { file: battle.ship_file(ship.id)?, name: ship.name, rules: battle.rules().id })
        })
        .collect())
}

fn classes(rules: RuleSet) -> impl Iterator<Item = Candidate> {
    rules.guide().classes.into_iter().map(move |class| {
        let (rules, keys) =
            (rules.to_string(), Map::from_iter([("class".to_owned(), class.id.clone().into())]));
        Candidate { file: ship_file::write(&rules, &class.name, &keys, &Map::new()), name: class.id, rules }
    })
}

#[derive(Args)]
pub struct Schema {
    /// The kind of file
    #[arg(default_value = "scenario")]
    of: FileKind,
}

#[derive(Clone, Copy, ValueEnum)]
enum FileKind {
    Scenario,
    Ship,
}

impl Schema {
    pub fn run(self) -> Result<(), Failure> {
        Ok(text::print_json(&match self.of {
            FileKind::Scenario => schema::of_a_scenario(),
            FileKind::Ship => schema::of_a_ship_file(),
        })?)
    }
}
