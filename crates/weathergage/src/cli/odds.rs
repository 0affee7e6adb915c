use std::path::PathBuf;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use weathergage_engine::battle::Commander;
use weathergage_engine::view::{BattleView, Viewer};
use weathergage_tactics::odds::{self, Report, ShipOdds, Trial};

use super::text::{self, BOLD, FAINT, PLAIN, Row};
use super::{Failure, draw, scenario};
use crate::entropy;

const BAR_COLUMNS: usize = 30;

#[derive(Args)]
pub struct Odds {
    /// A scenario file, or the name of a built-in one
    scenario: PathBuf,
    /// How many battles to play
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    battles: u64,
    /// Make the result repeatable, with any number of threads
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
    /// Give a side's ships to a bot: stand, random or captain. May be repeated
    #[arg(long, value_name = "SIDE=BOT", value_parser = side_and_bot)]
    bot: Vec<(String, Commander)>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

fn side_and_bot(given: &str) -> Result<(String, Commander), String> {
    let (side, bot) = given.rsplit_once('=').ok_or("write a side and a bot, such as Pirates=stand")?;
    Ok((side.to_owned(), bot.parse()?))
}

impl Odds {
    pub fn run(self) -> Result<(), Failure> {
        let seed = self.seed.unwrap_or_else(entropy::fresh);
        let mut battle = scenario::load(&self.scenario, seed)?;
        for (side, bot) in &self.bot {
            battle.command_all(Some(side), *bot).map_err(Failure::bad_input)?;
        }

        // It draws only if standard error is a terminal.
        let style = ProgressStyle::with_template("{bar:30} {human_pos} of {human_len} battles, {eta} to go");
        let progress = ProgressBar::new(self.battles).with_style(style.map_err(Failure::other)?);
        let trial = Trial { battles: self.battles, seed, threads: self.threads };
        let report = odds::run(&battle, trial, &|finished| progress.inc(finished));
        progress.finish_and_clear();
        let report = report.map_err(Failure::bad_input)?;

        if self.json {
            return Ok(text::print_json(&report)?);
        }
        Ok(text::print(tell(&battle.view(Viewer::Gm), &report, seed))?)
    }
}

fn tell(view: &BattleView, report: &Report, seed: u64) -> Vec<Row> {
    let chance = |name: &str, style, count: u64| {
        let share = count as f64 / report.battles as f64;
        vec![
            Row::new(style, name),
            Row::new(BOLD, format!("{:5.1}%", share * 100.0)),
            Row::new(FAINT, format!("± {:.1}", margin_of_error(share, report.battles) * 100.0)),
            Row::new(style, text::bar(share, BAR_COLUMNS).trim_end()),
        ]
    };
    let mut chances: Vec<_> = (report.sides.iter().enumerate())
        .map(|(index, side)| chance(&side.name, draw::side_style(index), side.wins))
        .collect();
    if report.undecided > 0 {
        chances.push(chance("Undecided", PLAIN, report.undecided));
    }
    let trial = format!("  {} battles, seed {seed}", indicatif::HumanCount(report.battles));
    [
        vec![Row::new(BOLD, &view.title).and(FAINT, trial), Row::BLANK],
        vec![Row::plain("Chance to win").and(FAINT, ", with its 95% margin of error")],
        text::table(2, chances),
        vec![
            Row::BLANK,
            Row::plain(format!("A battle lasts {:.1} rounds on average, and costs:", report.mean_rounds)),
        ],
        text::glossary(2, report.ships.iter().map(|ship| (Row::new(BOLD, &ship.name), losses(ship)))),
    ]
    .concat()
}

fn losses(ship: &ShipOdds) -> String {
    let mut conditions: Vec<_> = ship.conditions.iter().filter(|(_, share)| **share > 0.0).collect();
    conditions.sort_by(|a, b| b.1.total_cmp(a.1));
    let conditions: Vec<_> = (conditions.into_iter())
        .map(|(name, share)| format!("{} {}", name.replace('-', " "), text::percent(*share)))
        .collect();
    let ends =
        if conditions.is_empty() { String::new() } else { format!("; ends {}", conditions.join(", ")) };
    format!("{:>4} of her hull, {:4.1} hands{ends}", text::percent(ship.mean_hull_lost), ship.mean_crew_lost)
}

/// The longer arm of Wilson's 95% interval, which stays honest near 0% and 100%.
fn margin_of_error(share: f64, battles: u64) -> f64 {
    const Z: f64 = 1.96;
    let (battles, extra) = (battles as f64, Z * Z);
    let center = (share * battles + extra / 2.0) / (battles + extra);
    let radius = Z * (share * (1.0 - share) * battles + extra / 4.0).sqrt() / (battles + extra);
    radius + (center - share).abs()
}

#[cfg(test)]
mod tests {
    use super::margin_of_error;

    #[test]
    fn the_margin_is_a_point_for_an_even_fight_and_never_zero() {
        assert!((margin_of_error(0.5, 10_000) - 0.0098).abs() < 1e-4);
        assert!((margin_of_error(1.0, 10) - 0.2775).abs() < 1e-4);
    }
}
