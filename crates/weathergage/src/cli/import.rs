//! Bringing in ships and heroes from other tools' files.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;
use weathergage_campaign::{Error as CampaignError, Keeping};
use weathergage_engine::{Problem, RuleSet, words};
use weathergage_shipyard::{Figure, ImportedHero, ImportedShip, MAX_BYTES};

use super::saved::CampaignFile;
use super::text::{self, ALARM, BOLD, FAINT, PLAIN, Row, TYPED};
use super::{Failure, files};

#[derive(Args)]
pub struct Import {
    /// A ship file, Foundry VTT, 5etools or Improved Initiative JSON, stat blocks, or a table; - for standard input
    file: PathBuf,
    /// The rule set to fit the ships to [default: the one that the format is for]
    #[arg(long, value_name = "R")]
    rules: Option<RuleSet>,
    #[command(flatten)]
    campaign: CampaignFile,
    /// Show what would be imported, and keep nothing
    #[arg(long)]
    dry_run: bool,
    /// Replace even designs and heroes that were made or changed in the shipyard
    #[arg(long)]
    replace: bool,
    /// Print an array of the ships and heroes as JSON
    #[arg(long)]
    json: bool,
}

impl Import {
    pub fn run(self) -> Result<(), Failure> {
        let found = {
            let bytes = read(&self.file)?;
            weathergage_shipyard::import(&bytes, self.rules)
                .map_err(|problem| self.failure(problem, &bytes))?
        };
        let replaced = if self.dry_run { Vec::new() } else { self.keep(&found)? };
        if self.json {
            let entries =
                found.ships.iter().map(ImportedShip::json).chain(found.heroes.iter().map(ImportedHero::json));
            text::print_json_array(entries)?;
        } else {
            text::print(found.ships.iter().flat_map(ship).chain(found.heroes.iter().flat_map(hero)))?;
        }
        text::remark(
            found.skipped.iter().flat_map(|why| text::hanging(Row::new(ALARM, "Skipped  "), PLAIN, why)),
        );
        text::remark(text::paragraph(0, PLAIN, &self.outcome(&found, &replaced)));
        Ok(())
    }

    fn keep(&self, found: &weathergage_shipyard::Import) -> Result<Vec<String>, Failure> {
        let designs = found.ships.iter().map(|ship| &ship.design);
        let heroes = found.heroes.iter().map(|hero| &hero.sheet);
        let kept = self.campaign.open()?.keep(designs, heroes, &Keeping::Imported { replace: self.replace });
        kept.map_err(|error| match error {
            CampaignError::WouldReplace(_) => {
                Failure::from(error).help("Rename it in the shipyard, or add --replace.")
            }
            error => error.into(),
        })
    }

    fn failure(&self, problem: Problem, bytes: &[u8]) -> Failure {
        let name = self.file.to_string_lossy();
        let problem = Problem { message: format!("{name}: {}", problem.message), ..problem };
        Failure::in_file(problem, &name, &weathergage_shipyard::text_of(bytes).unwrap_or_default())
    }

    fn outcome(&self, found: &weathergage_shipyard::Import, replaced: &[String]) -> String {
        let counts = [(found.ships.len(), "ship"), (found.heroes.len(), "hero")];
        let counts = counts.into_iter().filter(|(count, _)| *count > 0);
        let what = words::list(counts.map(|(count, noun)| words::count(count as i64, noun)));
        match replaced {
            _ if self.dry_run => {
                format!("Read {what} ({}). This was a dry run: nothing was kept.", found.format)
            }
            [] => format!(
                "Kept {what} ({}). `weathergage designs` lists all that the campaign has.",
                found.format
            ),
            [name] => format!("Kept {what} ({}), replacing the earlier {name}.", found.format),
            names => format!("Kept {what} ({}), replacing {} of the same names.", found.format, names.len()),
        }
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes =
        if path == "-" { files::read_past(io::stdin(), MAX_BYTES) } else { files::read(path, MAX_BYTES) };
    bytes.map_err(|error| files::unreadable(path, &error))
}

fn ship(ship: &ImportedShip) -> Vec<Row> {
    let design = &ship.design;
    let heading = Row::new(BOLD, &design.name)
        .and(TYPED, format!("  class = {:?}", design.id))
        .and(FAINT, format!("  {}: {}", design.rules, ship.summary));
    account(heading, ship.in_words(), &ship.left_out, &ship.remarks)
}

fn hero(hero: &ImportedHero) -> Vec<Row> {
    let heading = Row::new(BOLD, &hero.sheet.name).and(FAINT, format!("  hero: {}", hero.sheet.summary()));
    account(heading, hero.in_words(), &hero.left_out, &hero.remarks)
}

fn account(
    heading: Row,
    [read, assumed]: [Vec<Figure>; 2],
    left_out: &[String],
    remarks: &[String],
) -> Vec<Row> {
    let listed = |figures: Vec<Figure>| {
        figures
            .iter()
            .map(|figure| format!("{} {}", figure.label, figure.value))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let parts = [
        (FAINT, "Read", listed(read)),
        (ALARM, "Assumed", listed(assumed)),
        (ALARM, "Left out", left_out.join(" ")),
        (FAINT, "Note", remarks.join(" ")),
    ];
    let parts = parts.into_iter().filter(|(.., words)| !words.is_empty());
    let parts = parts.map(|(style, title, words)| (Row::new(style, format!("{title:8}")), words));
    [vec![heading], text::glossary(2, parts), vec![Row::BLANK]].concat()
}
