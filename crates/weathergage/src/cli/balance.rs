use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use weathergage_tactics::balance::{self, Balance as Balanced, Proposal};

use super::house_rules::Imposed;
use super::saved::CampaignFile;
use super::text::{self, BOLD, FAINT, PLAIN, Row};
use super::{Failure, draw, files, patience, scenario};
use crate::entropy;

#[derive(Args)]
pub struct Balance {
    /// A scenario file, or the name of a built-in one
    scenario: PathBuf,
    #[command(flatten)]
    campaign: CampaignFile,
    #[command(flatten)]
    house_rules: Imposed,
    /// How often the side should win, from 1 to 99
    #[arg(long, value_name = "PERCENT", default_value = "50", value_parser = percent)]
    target: f64,
    /// The side that is left as it is [default: the first]
    #[arg(long)]
    side: Option<String>,
    /// Write each proposal as a scenario: NAME-1.toml, NAME-2.toml and so on
    #[arg(long, value_name = "NAME", conflicts_with = "house_rules")]
    save: Option<PathBuf>,
    /// The longest to search
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=86_400))]
    seconds: u64,
    /// Make the search repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print the proposals as JSON
    #[arg(long)]
    json: bool,
}

fn percent(given: &str) -> Result<f64, String> {
    let share = given.trim_end_matches('%').parse::<f64>().map(|percent| percent / 100.0).ok();
    share
        .filter(|share| balance::TARGETS.contains(share))
        .ok_or("write a percentage from 1 to 99, such as 70".into())
}

impl Balance {
    pub fn run(self) -> Result<(), Failure> {
        let (text, seed) = (scenario::text_of(&self.scenario)?, self.seed.unwrap_or_else(entropy::fresh));
        let library = self.house_rules.library(&self.campaign)?;
        scenario::battle_from(&self.scenario.to_string_lossy(), &text, seed, &library)?;
        let stop = patience::stop_on_interrupt(Duration::from_secs(self.seconds))?;
        let progress = patience::progress(None)?;
        let found = balance::balance(
            (&text, &library),
            self.side.as_deref(),
            self.target,
            seed,
            &|played| progress.inc(played),
            &stop,
        );
        progress.finish_and_clear();
        let found = found.map_err(Failure::bad_input)?;
        // Saved first, since the printing ends if its reader does.
        let saved = self.save.as_ref().map(|name| save(name, &found.proposals));
        let printed = text::answer(self.json, &found, tell(&found));
        saved.transpose()?;
        printed?;
        if self.save.is_none() && !self.json {
            text::remark([Row::BLANK, Row::new(FAINT, "--save NAME writes them as scenario files.")]);
        }
        Ok(())
    }
}

fn tell(found: &Balanced) -> Vec<Row> {
    let proposals = (1..).zip(&found.proposals).map(|(number, proposal)| {
        let changes =
            if proposal.changes.is_empty() { "No change.".into() } else { proposal.changes.join(" ") };
        (Row::new(BOLD, format!("{number}  ")).then(draw::estimate(proposal.odds)), changes)
    });
    let present = Row::plain(format!("As it stands, the chance for {} is ", found.side));
    [
        vec![present.then(draw::estimate(found.present)), Row::BLANK],
        text::paragraph(0, PLAIN, &found.summary),
        text::glossary(2, proposals),
    ]
    .concat()
}

fn save(name: &Path, proposals: &[Proposal]) -> Result<(), Failure> {
    let name = name.to_string_lossy();
    for (number, proposal) in (1..).zip(proposals) {
        let path = format!("{}-{number}.toml", name.strip_suffix(".toml").unwrap_or(&name));
        files::write_new(path.as_ref(), &toml::to_string(&proposal.scenario).map_err(Failure::other)?)?;
    }
    Ok(())
}
