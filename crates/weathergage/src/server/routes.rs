//! The GM's routes. Nobody else gets past [`super::callers::require_gm`] to any route added here.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use weathergage_campaign::BattleId;
use weathergage_campaign::MOST_IMAGE_BYTES;
use weathergage_engine::scenario::Library;
use weathergage_engine::view::{BattleView, Replayed, RulesGuide, Viewer};
use weathergage_engine::{AnyBattle, RuleSet, scenario};

use super::handler::{Answer, Body, InPath, Shared};
use super::protocol::{Draft, Harbor, ScenarioCard, Sketch, Source, Started};
use super::{ApiError, Host, blocking, maps, odds, party};
use crate::entropy;

/// Leaves room for the escapes of JSON.
const SOURCE_BYTES: usize = 2 * scenario::MAX_BYTES;

pub fn api() -> Router<Arc<Host>> {
    Router::new()
        .route("/harbor", get(harbor))
        .route("/rule-sets", get(rule_sets))
        .route("/drafts", post(draft))
        .route("/maps", post(maps::keep).layer(DefaultBodyLimit::max(MOST_IMAGE_BYTES)))
        .route("/battles", post(start))
        .route("/battles/{id}/sketch", get(sketch))
        .route("/battles/{id}/replay/{index}", get(replay))
        .route("/battles/{id}/fortunes", get(odds::fortunes))
        .route("/odds", post(odds::of_a_draft))
        .route("/balances", post(odds::balance))
        .merge(party::routes())
        .merge(super::papers::routes())
        .merge(super::fleet::routes())
        .merge(super::shelf::routes())
        .merge(super::shipyard::routes())
        .layer(DefaultBodyLimit::max(SOURCE_BYTES))
        .fallback(async || ApiError::not_found("The API has no such route."))
}

async fn harbor(State(host): Shared) -> Answer<Harbor> {
    let battles = host.with_campaign(|campaign| Ok(campaign.battles()?)).await?;
    blocking(move || {
        let cards = scenario::BUILT_IN.iter().map(|built_in| {
            Ok(ScenarioCard {
                name: built_in.name.to_owned(),
                view: opening_view(built_in.text, &Library::default())?.into(),
            })
        });
        let scenarios = cards.collect::<Result<_, ApiError>>()?;
        Ok(Json(Harbor { battles, scenarios }))
    })
    .await
}

async fn rule_sets() -> Answer<Vec<RulesGuide>> {
    blocking(|| Ok(Json(RuleSet::ALL.iter().map(|rules| rules.guide()).collect()))).await
}

async fn sketch(State(host): Shared, id: InPath<BattleId>) -> Answer<Sketch> {
    let Path(id) = id?;
    host.with_campaign(move |campaign| Ok(Json(campaign.battle(id)?.view(Viewer::Gm).into()))).await
}

async fn draft(State(host): Shared, source: Body<Source>) -> Answer<Draft> {
    let (Json(source), library) = (source?, host.library().await?);
    blocking(move || {
        let toml = scenario_text(source)?;
        Ok(Json(Draft { view: opening_view(&toml, &library)?, toml }))
    })
    .await
}

async fn start(State(host): Shared, source: Body<Source>) -> Answer<Started> {
    let Json(source) = source?;
    let seed = host.seed.unwrap_or_else(entropy::fresh);
    host.with_campaign(move |campaign| {
        let battle = AnyBattle::from_scenario_with(&scenario_text(source)?, seed, &campaign.library()?)?;
        maps::check_kept(campaign, &battle)?;
        Ok(Json(Started { id: campaign.start(battle)? }))
    })
    .await
}

async fn replay(State(host): Shared, path: InPath<(BattleId, usize)>) -> Answer<Replayed> {
    let Path((id, index)) = path?;
    host.with_campaign(move |campaign| {
        let moment = campaign.battle(id)?.replay(index);
        moment.map(Json).ok_or_else(|| ApiError::not_found("The battle's replay is not that long."))
    })
    .await
}

/// No die has been rolled yet, so any seed will do.
fn opening_view(toml: &str, library: &Library) -> Result<BattleView, ApiError> {
    Ok(AnyBattle::from_scenario_with(toml, 0, library)?.view(Viewer::Gm))
}

pub fn scenario_text(source: Source) -> Result<String, ApiError> {
    match source {
        Source::Toml { text } => Ok(text),
        Source::BuiltIn { name } => match scenario::built_in(&name) {
            Some(built_in) => Ok(built_in.text.to_owned()),
            None => Err(ApiError::not_found(format!("No built-in scenario is named \"{name}\"."))),
        },
        Source::Draft { scenario } => toml::to_string(&scenario).map_err(|error| {
            ApiError::unprocessable(format!("The draft is not a scenario: {error}."))
                .help("Send an object shaped as a scenario file, and leave out keys that have no value.")
        }),
    }
}
