//! The campaign file on the command line, and the commands that only read it.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use etcetera::BaseStrategy;
use serde::Serialize;
use weathergage_campaign::{BattleId, Campaign};
use weathergage_engine::scenario::Library;
use weathergage_engine::view::{Detail, Viewer};

use super::draw::{self, Logbook};
use super::{Failure, text};

#[derive(Args)]
pub struct CampaignFile {
    /// The file that battles are saved in [default: campaign.db in your data folder]
    #[arg(long, value_name = "FILE")]
    campaign: Option<PathBuf>,
}

impl CampaignFile {
    pub fn path(&self) -> Result<PathBuf, Failure> {
        if let Some(path) = &self.campaign {
            return Ok(path.clone());
        }
        let folders = etcetera::base_strategy::choose_native_strategy().map_err(|_| {
            Failure::other("Your data folder was not found.").help("Name a file with --campaign.")
        })?;
        Ok(folders.data_dir().join("weathergage").join("campaign.db"))
    }

    pub fn open(&self) -> Result<Campaign, Failure> {
        Ok(Campaign::open(&self.path()?)?)
    }

    /// What a scenario can call on by name. It makes no file.
    pub fn library(&self) -> Result<Library, Failure> {
        let campaign = Campaign::open_existing(&self.path()?)?;
        Ok(campaign.as_ref().map(Campaign::library).transpose()?.unwrap_or_default())
    }

    /// The battle that was played last, to be read. It makes no file.
    pub fn latest(&self) -> Result<(Campaign, BattleId), Failure> {
        self.latest_in(Campaign::open_existing(&self.path()?)?)
    }

    /// The same, to be played on.
    pub fn latest_to_play(&self) -> Result<(Campaign, BattleId), Failure> {
        self.latest_in(self.path()?.exists().then(|| self.open()).transpose()?)
    }

    /// What a command that is suggested needs, to find this campaign again.
    pub fn option(&self) -> String {
        self.campaign.as_ref().map_or(String::new(), |path| format!(" --campaign \"{}\"", path.display()))
    }

    fn latest_in(&self, campaign: Option<Campaign>) -> Result<(Campaign, BattleId), Failure> {
        if let Some(campaign) = campaign
            && let Some(latest) = campaign.current()?
        {
            return Ok((campaign, latest));
        }
        Err(Failure::bad_input(format!("No battle is saved in {}.", self.path()?.display()))
            .help("Start one with `weathergage play SCENARIO`. `weathergage scenarios` lists some."))
    }
}

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    campaign: CampaignFile,
    /// Print the GM's whole view as JSON
    #[arg(long)]
    json: bool,
}

impl Show {
    pub fn run(self) -> Result<(), Failure> {
        let (mut campaign, id) = self.campaign.latest()?;
        let view = campaign.battle(id)?.view(Viewer::Gm);
        if self.json {
            return Ok(text::print_json(&view)?);
        }
        Ok(text::print([draw::title(&view), draw::in_full(&view), draw::standing(&view)].concat())?)
    }
}

#[derive(Args)]
pub struct Log {
    #[command(flatten)]
    campaign: CampaignFile,
    /// Show each line's dice and rule
    #[arg(long)]
    dice: bool,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    round: u32,
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'a str>,
    details: &'a [Detail],
}

impl Log {
    pub fn run(self) -> Result<(), Failure> {
        let (mut campaign, id) = self.campaign.latest()?;
        let mut logbook = Logbook::default();
        let battle = campaign.battle(id)?;
        logbook.catch_up(battle);
        let all = 0..logbook.len();
        if !self.json {
            return Ok(if self.dice {
                text::print(logbook.explain(all, battle))
            } else {
                text::print(logbook.tell(all))
            }?);
        }
        let mut out = BufWriter::new(io::stdout().lock());
        for (entry, details) in logbook.entries().iter().zip(logbook.details(all, battle)) {
            let line = &entry.line;
            let json = JsonLine {
                round: entry.round,
                text: &line.text,
                rule: line.rule.as_deref(),
                details: &details,
            };
            writeln!(out, "{}", serde_json::to_string(&json).map_err(io::Error::from)?)?;
        }
        Ok(out.flush()?)
    }
}
