use std::sync::Arc;

use axum::extract::rejection::{JsonRejection, PathRejection, QueryRejection};
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use weathergage_campaign::BattleId;
use weathergage_engine::battle::{DecisionId, StepId};
use weathergage_engine::referee::Request;
use weathergage_engine::reference::{self, Entry};
use weathergage_engine::view::{BattleView, Preview, Viewer};
use weathergage_engine::{AnyBattle, RuleSet, scenario};

use super::protocol::{Draft, Harbor, PreviewRequest, ScenarioCard, Source, Started, Update};
use super::{ApiError, Host, blocking, changes};
use crate::courses::{self, Course};
use crate::entropy;

const ORDER_BYTES: usize = 64 * 1024;
/// Leaves room for the escapes of JSON.
const SOURCE_BYTES: usize = 2 * scenario::MAX_BYTES;

type Shared = State<Arc<Host>>;
type Answer<T> = Result<Json<T>, ApiError>;
// Handlers take these as results so that a malformed request, too, is answered with an `ApiError`.
type Body<T> = Result<Json<T>, JsonRejection>;
type InPath<T> = Result<Path<T>, PathRejection>;
type InQuery<T> = Result<Query<T>, QueryRejection>;

/// The last step of the log that the page already has.
#[derive(Deserialize)]
struct Held {
    held: Option<StepId>,
}

pub fn api() -> Router<Arc<Host>> {
    let of_a_battle = Router::new()
        .route("/battles/{id}", get(battle))
        .route("/battles/{id}/requests", post(submit))
        .route("/battles/{id}/previews", post(preview))
        .route("/battles/{id}/decisions/{decision}/bearing", get(bearing))
        .route("/battles/{id}/steps/{step}", get(step))
        .route("/battles/{id}/changes", get(follow))
        .layer(DefaultBodyLimit::max(ORDER_BYTES));
    Router::new()
        .route("/harbor", get(harbor))
        .route("/rules", get(rules))
        .route("/drafts", post(draft))
        .route("/battles", post(start))
        .layer(DefaultBodyLimit::max(SOURCE_BYTES))
        .merge(of_a_battle)
        .method_not_allowed_fallback(async || {
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "That route takes another method.")
        })
        .fallback(async || ApiError::not_found("The API has no such route."))
}

async fn harbor(State(host): Shared) -> Answer<Harbor> {
    let battles = host.with_campaign(|campaign| Ok(campaign.battles()?)).await?;
    blocking(move || {
        let cards = scenario::BUILT_IN.iter().map(|built_in| {
            Ok(ScenarioCard { name: built_in.name.to_owned(), view: opening_view(built_in.text)? })
        });
        let scenarios = cards.collect::<Result<_, ApiError>>()?;
        let rule_sets = RuleSet::ALL.iter().map(|rules| rules.guide()).collect();
        Ok(Json(Harbor { battles, scenarios, rule_sets }))
    })
    .await
}

async fn rules() -> Json<&'static [Entry]> {
    Json(reference::all())
}

async fn draft(source: Body<Source>) -> Answer<Draft> {
    let Json(source) = source?;
    blocking(move || {
        let toml = scenario_text(source)?;
        Ok(Json(Draft { view: opening_view(&toml)?, toml }))
    })
    .await
}

async fn start(State(host): Shared, source: Body<Source>) -> Answer<Started> {
    let Json(source) = source?;
    let seed = host.seed.unwrap_or_else(entropy::fresh);
    let battle = blocking(move || Ok(AnyBattle::from_scenario(&scenario_text(source)?, seed)?)).await?;
    host.with_campaign(|campaign| Ok(Json(Started { id: campaign.start(battle)? }))).await
}

async fn battle(State(host): Shared, id: InPath<BattleId>, held: InQuery<Held>) -> Answer<Update> {
    let (Path(id), held) = (id?, held?.held);
    host.with_campaign(move |campaign| Ok(Json(Update::of(campaign.battle(id)?, Viewer::Gm, held)))).await
}

async fn submit(
    State(host): Shared,
    id: InPath<BattleId>,
    held: InQuery<Held>,
    request: Body<Request>,
) -> Answer<Update> {
    let (Path(id), held, Json(request)) = (id?, held?.held, request?);
    let changed = host.changed.clone();
    host.with_campaign(move |campaign| {
        let battle = campaign.submit(id, &request)?;
        changed.send_replace(());
        Ok(Json(Update::of(battle, Viewer::Gm, held)))
    })
    .await
}

/// None if the order is refused: the page asks while a person steers, and their next order may overtake it.
async fn preview(
    State(host): Shared,
    id: InPath<BattleId>,
    asked: Body<PreviewRequest>,
) -> Answer<Option<Preview>> {
    let (Path(id), Json(asked)) = (id?, asked?);
    host.with_campaign(move |campaign| {
        Ok(Json(campaign.battle(id)?.preview(asked.decision, &asked.order).ok()))
    })
    .await
}

/// None if no move gives her a shot, or if the decision has closed since the page asked.
async fn bearing(State(host): Shared, path: InPath<(BattleId, DecisionId)>) -> Answer<Option<Course>> {
    let Path((id, asked)) = path?;
    host.with_campaign(move |campaign| {
        let battle = campaign.battle(id)?;
        let view = battle.view(Viewer::Gm);
        let decision = view.decisions.iter().find(|open| open.id == asked);
        Ok(Json(decision.and_then(|decision| courses::bearing(battle, &view, decision))))
    })
    .await
}

async fn step(State(host): Shared, path: InPath<(BattleId, StepId)>) -> Answer<BattleView> {
    let Path((id, step)) = path?;
    host.with_campaign(move |campaign| {
        let view = campaign.battle(id)?.view_after(step, Viewer::Gm);
        view.map(Json).ok_or_else(|| ApiError::not_found("That step is not in the battle's log."))
    })
    .await
}

async fn follow(State(host): Shared, id: InPath<BattleId>) -> Result<impl IntoResponse, ApiError> {
    changes::of_battle(host, id?.0).await
}

/// No die has been rolled yet, so any seed will do.
fn opening_view(toml: &str) -> Result<BattleView, ApiError> {
    Ok(AnyBattle::from_scenario(toml, 0)?.view(Viewer::Gm))
}

fn scenario_text(source: Source) -> Result<String, ApiError> {
    match source {
        Source::Toml { text } => Ok(text),
        Source::BuiltIn { name } => match scenario::built_in(&name) {
            Some(built_in) => Ok(built_in.text.to_owned()),
            None => Err(ApiError::not_found(format!("No built-in scenario is named \"{name}\"."))),
        },
        Source::Draft { scenario } => toml::to_string(&scenario).map_err(|error| {
            ApiError::new(StatusCode::UNPROCESSABLE_ENTITY, format!("The draft is not a scenario: {error}."))
                .help("Send an object shaped as a scenario file, and leave out keys that have no value.")
        }),
    }
}
