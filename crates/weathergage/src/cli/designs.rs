//! The designs and heroes that the campaign keeps.

use clap::Args;
use serde_json::json;
use weathergage_campaign::{Campaign, HEROES};
use weathergage_engine::scenario::{Appraisal, KeptDesign};
use weathergage_engine::{RuleSet, names};
use weathergage_shipyard::HeroSheet;

use super::Failure;
use super::saved::CampaignFile;
use super::text::{self, BOLD, FAINT, Row, TYPED};

#[derive(Args)]
pub struct Designs {
    /// A design to print as a ship file, or a hero
    name: Option<String>,
    /// Only the designs for this rule set
    #[arg(long, value_name = "R")]
    rules: Option<RuleSet>,
    #[command(flatten)]
    campaign: CampaignFile,
    /// Take it out of the campaign. Battles that have it are not changed
    #[arg(long, requires = "name", conflicts_with = "json")]
    remove: bool,
    /// Print an array of the designs and heroes as JSON
    #[arg(long)]
    json: bool,
}

impl Designs {
    pub fn run(self) -> Result<(), Failure> {
        let campaign = Campaign::open_existing(&self.campaign.path()?)?;
        let mut designs = campaign.as_ref().map_or(Ok(Vec::new()), Campaign::designs)?;
        let mut heroes = campaign.as_ref().map_or(Ok(Vec::new()), Campaign::heroes)?;
        if let Some(rules) = self.rules.map(|rules| rules.to_string()) {
            designs.retain(|design| design.rules == rules);
            heroes.clear();
        }
        if let Some(name) = &self.name {
            pick(name, &mut designs, &mut heroes)?;
        }
        match designs.first() {
            design if self.remove => {
                let (shelf, id) =
                    design.map_or_else(|| (HEROES, &heroes[0].name), |design| (&design.rules, &design.id));
                self.campaign.open()?.discard(shelf, id)?;
                text::remark([Row::plain(format!("Removed {id}."))]);
                Ok(())
            }
            _ if self.json => {
                let figures = |design: &KeptDesign| {
                    let mut figures = match Appraisal::of(&design.file) {
                        Ok(appraisal) => appraisal.card.catalog,
                        Err(problem) => {
                            json!({ "id": design.id, "name": design.name, "problem": problem.message })
                        }
                    };
                    figures["rules"] = json!(design.rules);
                    figures
                };
                Ok(text::print_json_array(
                    designs.iter().map(figures).chain(heroes.iter().map(|hero| json!(hero))),
                )?)
            }
            Some(design) if self.name.is_some() => Ok(text::print_verbatim(&design.file)?),
            _ => list(&designs, &heroes),
        }
    }
}

/// Leaves only the one that is named: a design, if a hero has the same name.
fn pick(name: &str, designs: &mut Vec<KeptDesign>, heroes: &mut Vec<HeroSheet>) -> Result<(), Failure> {
    let known =
        designs.iter().map(|design| design.id.as_str()).chain(heroes.iter().map(|hero| hero.name.as_str()));
    let unknown = Failure::bad_input(format!("The campaign has no design or hero called {name}."))
        .help("`weathergage designs` lists them.")
        .suggesting(name, known);
    let by_id = designs.iter().any(|design| names::same(&design.id, name));
    designs.retain(|design| names::same(if by_id { &design.id } else { &design.name }, name));
    heroes.retain(|hero| designs.is_empty() && names::same(&hero.name, name));
    match designs.len() + heroes.len() {
        0 => Err(unknown),
        1 => Ok(()),
        _ => {
            Err(Failure::bad_input(format!("Several designs are called {name}."))
                .help("Say which with --rules."))
        }
    }
}

fn list(designs: &[KeptDesign], heroes: &[HeroSheet]) -> Result<(), Failure> {
    let design = |design: &KeptDesign| {
        let summary = Appraisal::of(&design.file)
            .map_or_else(|problem| problem.message, |appraisal| appraisal.card.summary);
        vec![
            Row::new(TYPED, &design.id),
            Row::new(BOLD, &design.name),
            Row::new(FAINT, &design.rules),
            Row::plain(summary),
        ]
    };
    let hero = |hero: &HeroSheet| {
        vec![Row::new(TYPED, &hero.name), Row::new(FAINT, "hero"), Row::plain(hero.summary())]
    };
    text::print(
        [text::table(0, designs.iter().map(design)), text::table(0, heroes.iter().map(hero))].concat(),
    )?;
    if designs.is_empty() && heroes.is_empty() {
        text::remark([Row::plain("The campaign has none yet. `weathergage import FILE` brings some in.")]);
    }
    Ok(())
}
