//! The routes that others than the GM may use. Each decides for itself what its [`Caller`] may have.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, State};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::Deserialize;
use weathergage_campaign::BattleId;
use weathergage_engine::battle::{DecisionId, StepId};
use weathergage_engine::referee::Request;
use weathergage_engine::reference::{self, Entry};
use weathergage_engine::view::{LogUpdate, Preview, Viewer};

use super::callers::{Caller, Role, no_seat};
use super::handler::{Answer, Body, InPath, InQuery, Shared, Who};
use super::protocol::{PreviewRequest, Update};
use super::{ApiError, Host, changes, lobby, maps, odds};
use crate::courses::{self, Course};

const ORDER_BYTES: usize = 64 * 1024;

/// The last step of the log that the page already has.
#[derive(Deserialize)]
struct Held {
    held: Option<StepId>,
}

pub fn api() -> Router<Arc<Host>> {
    Router::new()
        .route("/join", post(lobby::join))
        .route("/lobby", get(lobby::show).post(lobby::sit))
        .route("/lobby/changes", get(lobby::follow))
        .route("/maps/{name}", get(maps::show))
        .route("/rules", get(rules))
        .route("/battles/{id}", get(battle))
        .route("/battles/{id}/log-before/{step}", get(log_before))
        .route("/battles/{id}/requests", post(submit))
        .route("/battles/{id}/previews", post(preview))
        .route("/battles/{id}/decisions/{decision}/bearing", get(bearing))
        .route("/battles/{id}/decisions/{decision}/advice", get(odds::advice))
        .route("/battles/{id}/changes", get(follow))
        .layer(DefaultBodyLimit::max(ORDER_BYTES))
}

async fn rules(Extension(caller): Who) -> Answer<&'static [Entry]> {
    if caller == Caller::Guest { Err(no_seat()) } else { Ok(Json(reference::all())) }
}

async fn battle(
    State(host): Shared,
    Extension(caller): Who,
    id: InPath<BattleId>,
    held: InQuery<Held>,
) -> Answer<Update> {
    let (Path(id), held, shared) = (id?, held?.held, host.clone());
    host.with_campaign(move |campaign| shared.views.update(campaign, caller, id, held).map(Json)).await
}

async fn log_before(
    State(host): Shared,
    Extension(caller): Who,
    path: InPath<(BattleId, StepId)>,
) -> Answer<LogUpdate> {
    let (Path((id, step)), shared) = (path?, host.clone());
    host.with_campaign(move |campaign| shared.views.log_before(campaign, caller, id, step).map(Json)).await
}

async fn submit(
    State(host): Shared,
    Extension(caller): Who,
    id: InPath<BattleId>,
    held: InQuery<Held>,
    request: Body<Request>,
) -> Answer<Update> {
    let (Path(id), held, Json(request), shared) = (id?, held?.held, request?, host.clone());
    host.with_campaign(move |campaign| {
        match caller.role_in(campaign, id)? {
            Role::Gm => campaign.submit(id, &request)?,
            Role::Player(player, seat) => {
                // No player can use up, or learn of, the id of another's request.
                let request = Request { id: format!("{}:{}", player.0, request.id), ..request };
                campaign.submit_from(id, Some(&seat), &request)?
            }
            Role::Onlooker => return Err(no_seat()),
        };
        shared.changed.send_replace(());
        shared.views.update(campaign, caller, id, held).map(Json)
    })
    .await
}

/// None if the order is refused: the page asks while a person steers, and their next order may overtake it.
async fn preview(
    State(host): Shared,
    Extension(caller): Who,
    id: InPath<BattleId>,
    asked: Body<PreviewRequest>,
) -> Answer<Option<Preview>> {
    let (Path(id), Json(PreviewRequest { decision, order })) = (id?, asked?);
    host.with_campaign(move |campaign| {
        let preview = match caller.role_in(campaign, id)? {
            Role::Gm => campaign.battle(id)?.preview(decision, &order),
            Role::Player(_, seat) => campaign.battle(id)?.preview_from(&seat, decision, &order),
            Role::Onlooker => return Err(no_seat()),
        };
        Ok(Json(preview.ok()))
    })
    .await
}

/// None if no move gives her a shot, or if the decision has closed since the page asked.
async fn bearing(
    State(host): Shared,
    Extension(caller): Who,
    path: InPath<(BattleId, DecisionId)>,
) -> Answer<Option<Course>> {
    let Path((id, asked)) = path?;
    host.with_campaign(move |campaign| {
        let role = caller.role_in(campaign, id)?;
        let battle = campaign.battle(id)?;
        let (view, seat) = match &role {
            Role::Gm => (battle.view(Viewer::Gm), None),
            Role::Player(_, seat) => (battle.view_from(seat)?, Some(seat)),
            Role::Onlooker => return Err(no_seat()),
        };
        let decision = view.decisions.iter().find(|open| open.id == asked);
        Ok(Json(decision.and_then(|decision| courses::bearing_from(battle, seat, &view, decision))))
    })
    .await
}

async fn follow(
    State(host): Shared,
    Extension(caller): Who,
    id: InPath<BattleId>,
) -> Result<impl IntoResponse, ApiError> {
    let Path(id) = id?;
    changes::follow(host, caller, move |host: &Host, campaign: &mut _| {
        host.views.revision(campaign, caller, id)
    })
    .await
}
