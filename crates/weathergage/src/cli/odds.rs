use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use weathergage_engine::AnyBattle;
use weathergage_engine::battle::Commander;
use weathergage_engine::view::Viewer;
use weathergage_tactics::moment::{self, Moment};
use weathergage_tactics::odds::{self, Trial};

use super::house_rules::Imposed;
use super::saved::CampaignFile;
use super::text::{self, BOLD, FAINT, Row};
use super::{Failure, draw, patience, scenario};
use crate::entropy;

const USUAL_BATTLES: u64 = 10_000;
const USUAL_BATTLES_WITH_AN_ADMIRAL: u64 = 200;

#[derive(Args)]
pub struct Odds {
    /// A scenario file, or the name of a built-in one [default: the latest saved battle, as it stands]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    campaign: CampaignFile,
    #[command(flatten)]
    house_rules: Imposed,
    /// Play the saved battle from the start of this round
    #[arg(long, value_name = "N", conflicts_with = "scenario")]
    round: Option<u32>,
    /// How many battles to play [default: 10000, or 200 with an admiral]
    #[arg(long, value_name = "N")]
    battles: Option<u64>,
    /// Make the result repeatable, with any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Give a side's ships to a bot: stand, random, captain or admiral. May be repeated
    #[arg(long, value_name = "SIDE=BOT", value_parser = side_and_bot)]
    bot: Vec<(String, Commander)>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Print the report as CSV, with a row for each ship
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

fn side_and_bot(given: &str) -> Result<(String, Commander), String> {
    let (side, bot) = given.rsplit_once('=').ok_or("write a side and a bot, such as Pirates=stand")?;
    Ok((side.to_owned(), bot.parse()?))
}

impl Odds {
    pub fn run(self) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(entropy::fresh);
        let (title, start) = match &self.scenario {
            Some(named) => {
                self.opening(scenario::load(named, seed, &self.house_rules.library(&self.campaign)?)?)?
            }
            None => {
                let (mut campaign, id) = self.campaign.latest()?;
                self.under_way(campaign.battle(id)?)?
            }
        };
        let usual = if start.has_an_admiral() { USUAL_BATTLES_WITH_AN_ADMIRAL } else { USUAL_BATTLES };
        let trial = Trial { battles: self.battles.unwrap_or(usual), seed, threads: self.threads };
        let (stop, progress) =
            (patience::stop_on_interrupt(Duration::MAX)?, patience::progress(Some(trial.battles))?);
        let report = odds::run_until(&*start, trial, &|finished| progress.inc(finished), &stop);
        progress.finish_and_clear();
        let report = report.map_err(Failure::bad_input)?;

        let played = indicatif::HumanCount(report.battles);
        if report.battles == 0 {
            return Err(Failure::other("Stopped before any battle had ended."));
        } else if report.battles < trial.battles {
            text::remark([Row::plain(format!("Stopped after {played} battles."))]);
        }
        if self.csv {
            return Ok(text::print_verbatim(weathergage_shipyard::export::odds(&report))?);
        }
        if self.json {
            return Ok(text::print_json(&report)?);
        }
        let heading = Row::new(BOLD, title).and(FAINT, format!("  {played} battles, seed {seed}"));
        Ok(text::print([vec![heading, Row::BLANK], draw::odds(&report)].concat())?)
    }

    fn opening(&self, mut battle: AnyBattle) -> Result<(String, Box<dyn Moment>), Failure> {
        for (side, bot) in &self.bot {
            battle.command_all(Some(side), *bot).map_err(Failure::bad_input)?;
        }
        Ok((battle.title().to_owned(), moment::now(&battle)))
    }

    fn under_way(&self, battle: &AnyBattle) -> Result<(String, Box<dyn Moment>), Failure> {
        let last = battle.round();
        let mut start = match (self.round, battle.outcome()) {
            (None, None) => moment::now(battle),
            (None, Some(outcome)) => {
                return Err(Failure::bad_input(format!("The latest battle is over. {outcome}."))
                    .help(format!("Name a scenario, or go back to a round from 1 to {last} with --round.")));
            }
            (Some(round), _) => {
                let steps = battle.outline(Viewer::Gm, None).steps;
                let before = steps.iter().rfind(|step| step.round < round).filter(|_| round <= last);
                let start = before.map(|step| moment::after(battle, step.id));
                start.ok_or_else(|| Failure::bad_input(format!("The battle has rounds 1 to {last}.")))?
            }
        };
        for (side, bot) in &self.bot {
            let side = scenario::side_named(start.sides(), side)?;
            start.hand_over(side, *bot);
        }
        Ok((format!("{}, from round {}", battle.title(), self.round.unwrap_or(last)), start))
    }
}
