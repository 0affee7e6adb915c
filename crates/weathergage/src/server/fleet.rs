//! The GM's routes for the fleet and its log.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use weathergage_campaign::{BattleId, FleetAnswer, FleetRequest, LedgerEntry, Reckoning};
use weathergage_engine::battle::Refusal;
use weathergage_engine::fleet::{FleetView, Quote};
use weathergage_engine::referee::Request;

use super::handler::{Answer, Body, InPath, InQuery, Shared};
use super::protocol::Started;
use super::{Host, blocking};
use crate::entropy;

const ENTRIES_ON_A_PAGE: u32 = 30;

/// The fleet's screen.
#[derive(Serialize, TS)]
pub struct Quay {
    fleet: FleetView,
    /// Its last page, the latest first.
    log: Vec<LedgerEntry>,
    can_undo: bool,
}

#[derive(Deserialize)]
struct Turning {
    before: i64,
}

pub fn routes() -> Router<Arc<Host>> {
    Router::new()
        .route("/fleet", get(quay))
        .route("/fleet/log", get(log))
        .route("/fleet/quotes", post(quote))
        .route("/fleet/requests", post(submit))
        .route("/battles/{id}/reckoning", get(reckoning))
        .route("/battles/{id}/copies", post(copy))
}

async fn quay(State(host): Shared) -> Answer<Quay> {
    let read = host.with_campaign(|campaign| {
        Ok((
            campaign.fleet()?,
            campaign.ships_log(None, ENTRIES_ON_A_PAGE)?,
            campaign.can_undo_for_the_fleet()?,
        ))
    });
    let (fleet, log, can_undo) = read.await?;
    blocking(move || Ok(Json(Quay { fleet: fleet.view()?, log, can_undo }))).await
}

async fn log(State(host): Shared, turning: InQuery<Turning>) -> Answer<Vec<LedgerEntry>> {
    let before = turning?.before;
    host.with_campaign(move |campaign| Ok(Json(campaign.ships_log(Some(before), ENTRIES_ON_A_PAGE)?))).await
}

/// A refusal is an answer too: the page asks while a form is being filled in.
async fn quote(State(host): Shared, order: Body<Value>) -> Answer<Result<Quote, Refusal>> {
    let Json(order) = order?;
    let fleet = host.with_campaign(|campaign| Ok(campaign.fleet()?)).await?;
    blocking(move || Ok(Json(fleet.quote(&order)))).await
}

async fn submit(State(host): Shared, request: Body<FleetRequest>) -> Answer<FleetAnswer> {
    let (Json(request), seed) = (request?, host.seed.unwrap_or_else(entropy::fresh));
    host.with_party(move |campaign| Ok(Json(campaign.order_fleet(&request, seed)?))).await
}

async fn reckoning(State(host): Shared, id: InPath<BattleId>) -> Answer<Option<Reckoning>> {
    let Path(id) = id?;
    host.with_campaign(move |campaign| Ok(Json(campaign.reckoning(id)?))).await
}

async fn copy(State(host): Shared, id: InPath<BattleId>, request: Body<Request>) -> Answer<Started> {
    let (Path(id), Json(request)) = (id?, request?);
    host.with_party(move |campaign| Ok(Json(Started { id: campaign.submit_to_a_copy(id, &request)? }))).await
}
