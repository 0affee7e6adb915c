//! The campaigns in a folder, and backing one up.

use clap::Args;
use serde_json::json;
use weathergage_campaign::{Campaign, CampaignCard};
use weathergage_engine::words;

use super::Failure;
use super::saved::CampaignFile;
use super::text::{self, BOLD, FAINT, Row};

#[derive(Args)]
pub struct Campaigns {
    #[command(flatten)]
    campaign: CampaignFile,
    /// Write a backup beside the campaign, and print its path
    #[arg(long)]
    back_up: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Campaigns {
    pub fn run(self) -> Result<(), Failure> {
        let path = self.campaign.path()?;
        let campaign = Campaign::open_existing(&path)?.ok_or_else(|| {
            Failure::bad_input(format!("There is no campaign in {}.", path.display()))
                .help("The first battle or order begins one.")
        })?;
        if self.back_up {
            let backup = campaign.back_up()?.display().to_string();
            return Ok(text::answer(self.json, &json!({ "path": backup }), [Row::plain(&backup)])?);
        }
        let cards = campaign.shelf()?;
        let row = |card: &CampaignCard| {
            let battles = words::count(card.battles, "battle");
            vec![Row::new(BOLD, &card.name), Row::plain(battles), Row::new(FAINT, &card.path)]
        };
        Ok(text::answer(self.json, &cards, text::table(0, cards.iter().map(row)))?)
    }
}
