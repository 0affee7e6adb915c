//! The GM's routes for listing, opening and backing up campaigns.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use weathergage_campaign::CampaignCard;

use super::Host;
use super::handler::{Answer, Body, Shared};

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Choose {
    Listed { file: String },
    New { name: String },
}

#[derive(Serialize, TS)]
pub struct Opened {
    /// Links to the campaign that was open stop working, so that no order reaches the wrong one.
    token: String,
}

pub fn routes() -> Router<Arc<Host>> {
    Router::new()
        .route("/campaigns", get(list))
        .route("/campaigns/open", post(open))
        .route("/campaigns/backups", post(back_up))
}

async fn list(State(host): Shared) -> Answer<Vec<CampaignCard>> {
    host.with_campaign(|campaign| Ok(Json(campaign.shelf()?))).await
}

async fn open(State(host): Shared, choice: Body<Choose>) -> Answer<Opened> {
    let (Json(choice), switching) = (choice?, host.clone());
    let token = host.with_party(move |campaign| {
        let chosen = match choice {
            Choose::Listed { file } => campaign.open_beside(&file)?,
            Choose::New { name } => campaign.begin_beside(&name)?,
        };
        let token = chosen.gm_token()?;
        *campaign = chosen;
        switching.token.send_replace(token.clone());
        switching.views.clear();
        switching.thinking.fortunes().clear();
        Ok(token)
    });
    let token = token.await?;
    let is_invited = host.party.borrow().invitation.is_some();
    host.doors.set_open(&host, is_invited);
    Ok(Json(Opened { token }))
}

async fn back_up(State(host): Shared) -> Answer<String> {
    host.with_campaign(|campaign| Ok(Json(campaign.back_up()?.display().to_string()))).await
}
