//! The GM's routes for what is printed and exported, and for sets of house rules.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use weathergage_campaign::BattleId;
use weathergage_engine::RuleSet;
use weathergage_engine::battle::{ShipId, SideId};
use weathergage_engine::rules_in_force::RulesInForce;
use weathergage_engine::scenario::HouseSet;
use weathergage_engine::view::{BattleView, Viewer};
use weathergage_shipyard::export;

use super::handler::{Answer, Body, InPath, InQuery, Shared};
use super::{ApiError, Host, blocking};

pub fn routes() -> Router<Arc<Host>> {
    Router::new()
        .route("/battles/{id}/papers", get(papers))
        .route("/battles/{id}/story", get(story))
        .route("/stat-blocks", post(stat_block))
        .route("/house-rules", get(house_sets).post(change_house_set))
}

#[derive(Serialize, TS)]
pub struct Papers {
    view: BattleView,
    rules: RulesInForce,
    scenario: String,
    /// Of the ships that have one.
    ship_files: Vec<(ShipId, String)>,
}

#[derive(Deserialize)]
struct Teller {
    /// With none, the story is the GM's.
    side: Option<u8>,
}

#[derive(Deserialize)]
struct HouseSetChange {
    rules: RuleSet,
    name: String,
    /// None discards the set.
    values: Option<Map<String, Value>>,
}

async fn papers(State(host): Shared, id: InPath<BattleId>) -> Answer<Papers> {
    let Path(id) = id?;
    host.with_campaign(move |campaign| {
        let battle = campaign.battle(id)?;
        let view = battle.view(Viewer::Gm);
        let ship_files =
            view.ships.iter().filter_map(|ship| Some((ship.id, battle.ship_file(ship.id)?))).collect();
        Ok(Json(Papers {
            view,
            rules: battle.rules_in_force(),
            scenario: export::scenario(battle),
            ship_files,
        }))
    })
    .await
}

async fn story(State(host): Shared, id: InPath<BattleId>, teller: InQuery<Teller>) -> Answer<String> {
    let (Path(id), Query(Teller { side })) = (id?, teller?);
    host.with_campaign(move |campaign| {
        let battle = campaign.battle(id)?;
        if side.is_some_and(|side| usize::from(side) >= battle.view(Viewer::Gm).sides.len()) {
            return Err(ApiError::not_found("The battle has no such side."));
        }
        Ok(Json(export::story(battle, side.map_or(Viewer::Gm, |side| Viewer::Side(SideId(side))))))
    })
    .await
}

async fn stat_block(ship_file: Body<String>) -> Answer<String> {
    let Json(ship_file) = ship_file?;
    blocking(move || Ok(Json(export::stat_block(&ship_file)?))).await
}

async fn house_sets(State(host): Shared) -> Answer<Vec<HouseSet>> {
    host.with_campaign(|campaign| Ok(Json(campaign.house_sets()?))).await
}

async fn change_house_set(State(host): Shared, change: Body<HouseSetChange>) -> Answer<Vec<HouseSet>> {
    let Json(HouseSetChange { rules, name, values }) = change?;
    host.with_campaign(move |campaign| {
        match values {
            Some(values) => campaign.keep_house_set(&HouseSet::new(rules, &name, &values)?)?,
            None => campaign.discard_house_set(rules, &name)?,
        }
        Ok(Json(campaign.house_sets()?))
    })
    .await
}
