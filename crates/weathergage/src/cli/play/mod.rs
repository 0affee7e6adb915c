//! A battle in the terminal.

mod asides;
mod counsel;
mod input;
mod offers;
mod session;
mod stations;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use clap::Args;
use input::Input;
use session::{Flow, Session};
use weathergage_engine::battle::Commander;

use super::house_rules::Imposed;
use super::saved::CampaignFile;
use super::text::{self, ALARM, PLAIN, Row};
use super::{Failure, scenario};
use crate::entropy;

const BUG: &str = "That ran into a bug in weathergage. `look` shows how the battle stands.";

#[derive(Args)]
pub struct Play {
    /// A scenario file, or the name of a built-in one [default: carry on with the latest battle]
    scenario: Option<PathBuf>,
    #[command(flatten)]
    campaign: CampaignFile,
    #[command(flatten)]
    house_rules: Imposed,
    /// Make the dice of a new battle repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Have bots command every ship, and play to the end
    #[arg(long)]
    auto: bool,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let mut session = self.open()?;
        if self.auto {
            return session.leave_to_bots();
        }
        let mut input = Input::new()?;
        let mut refused = 0;
        session.introduce(input.is_typed())?;
        while let Some(line) = input.next(&session.prompt(), session.menu())? {
            // The battle is the campaign's to guard, so a bug in advice or in a drawing costs only this line.
            let obeyed = catch_unwind(AssertUnwindSafe(|| {
                let flow = session.obey(&line)?;
                if let Flow::Refused(reason) = &flow {
                    text::remark(refusal(reason, input.place()));
                    // The refusal may be because another program has moved the battle on.
                    session.tell_news()?;
                }
                Ok(flow)
            }));
            match obeyed {
                Ok(Ok(Flow::Continue)) => {}
                Ok(Ok(Flow::Quit)) => break,
                Ok(Ok(Flow::Refused(_))) => refused += 1,
                // A person can free some space and give the order again. A pipe's next order would be out of turn.
                Ok(Err(failure @ Failure::Told(_))) if input.is_typed() => failure.tell(),
                Ok(Err(failure)) => return Err(failure),
                Err(_) => {
                    refused += 1;
                    text::remark(refusal(BUG, input.place()));
                }
            }
        }
        if input.is_typed() {
            let option = self.campaign.option();
            text::remark([Row::plain(format!(
                "The battle is saved. `weathergage play{option}` carries on with it."
            ))]);
        } else if refused > 0 {
            let lines = if refused == 1 { "line was" } else { "lines were" };
            return Err(Failure::bad_input(format!(
                "{refused} {lines} refused. The rest were played and saved."
            )));
        }
        Ok(())
    }

    fn open(&self) -> Result<Session, Failure> {
        let Some(named) = &self.scenario else {
            let (campaign, id) = self.campaign.latest_to_play()?;
            return Session::resume(campaign, id);
        };
        // The scenario is checked first, so that a mistake in it makes no campaign file.
        let mut battle = scenario::load(
            named,
            self.seed.unwrap_or_else(entropy::fresh),
            &self.house_rules.library(&self.campaign)?,
        )?;
        if self.auto {
            battle.command_all(None, Commander::Captain).map_err(Failure::bad_input)?;
        }
        let mut campaign = self.campaign.open()?;
        super::map_image::keep(&mut campaign, &mut battle, named)?;
        let id = campaign.start(battle)?;
        Session::begin(campaign, id)
    }
}

fn refusal(reason: &str, line: Option<usize>) -> Vec<Row> {
    match line {
        Some(line) => vec![Row::plain(format!("line {line}: {reason}"))],
        None => text::hanging(Row::new(ALARM, "✗ "), PLAIN, reason),
    }
}
