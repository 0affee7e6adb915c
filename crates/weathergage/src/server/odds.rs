//! The routes that simulate: odds, the balancer, a battle's fortunes and advice.

use std::time::Duration;

use axum::extract::{Path, State};
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use weathergage_campaign::BattleId;
use weathergage_engine::battle::DecisionId;
use weathergage_engine::{AnyBattle, with_battle};
use weathergage_tactics::advice::Advice;
use weathergage_tactics::balance::{self, Balance, BalanceError};
use weathergage_tactics::fortunes::{Fortunes, Survey};
use weathergage_tactics::moment;
use weathergage_tactics::odds::{self, Report, Trial};

use super::ApiError;
use super::callers::{Role, no_seat};
use super::handler::{Answer, Body, InPath, Shared, Who};
use super::protocol::Source;
use super::routes::scenario_text;
use crate::entropy;

/// Finding them holds the campaign, and so any order.
const MARKS_AT_ONCE: usize = 12;
const ODDS_TIME: Duration = Duration::from_secs(3);
const ADVICE_TIME: Duration = Duration::from_secs(2);
const BALANCE_TIME: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
pub struct OddsRequest {
    source: Source,
    /// Fewer are played if these would take more than a few seconds.
    battles: u64,
}

#[derive(Serialize, TS)]
pub struct LiveOdds {
    report: Report,
    /// `captain` played for an `admiral`, which is too slow for live odds.
    admiral_relieved: bool,
    csv: String,
}

#[derive(Deserialize)]
pub struct BalanceRequest {
    source: Source,
    side: String,
    /// A share.
    target: f64,
}

pub async fn of_a_draft(State(host): Shared, asked: Body<OddsRequest>) -> Answer<LiveOdds> {
    let Json(OddsRequest { source, battles }) = asked?;
    let library = host.library().await?;
    let odds = host.thinking.for_the_gm.think(ODDS_TIME, move |stop| {
        let mut start = moment::now(&AnyBattle::from_scenario_with(&scenario_text(source)?, 0, &library)?);
        let admiral_relieved = start.has_an_admiral();
        start.relieve_admirals();
        // With one seed, the figures move only when the battle does.
        let trial = Trial { battles, seed: 0, threads: None };
        let report = odds::run_until(&*start, trial, &|_| {}, stop).map_err(ApiError::unprocessable)?;
        if report.battles == 0 {
            return Err(ApiError::unprocessable("This battle is too long for live odds.")
                .help("Save it as a file, and run `weathergage odds` on that."));
        }
        Ok(Json(LiveOdds { csv: weathergage_shipyard::export::odds(&report), report, admiral_relieved }))
    });
    odds.await
}

pub async fn balance(State(host): Shared, asked: Body<BalanceRequest>) -> Answer<Balance> {
    let Json(BalanceRequest { source, side, target }) = asked?;
    let library = host.library().await?;
    let seed = host.seed.unwrap_or_else(entropy::fresh);
    let balance = host.thinking.for_the_gm.think(BALANCE_TIME, move |stop| {
        match balance::balance((&scenario_text(source)?, &library), Some(&side), target, seed, &|_| {}, stop)
        {
            Ok(balance) => Ok(Json(balance)),
            Err(BalanceError::Scenario(problem)) => Err(problem.into()),
            Err(error) => Err(ApiError::unprocessable(error)),
        }
    });
    balance.await
}

/// For the GM alone: it is played on the true figures of every ship.
pub async fn fortunes(State(host): Shared, id: InPath<BattleId>) -> Answer<Fortunes> {
    let Path(id) = id?;
    let known = host.thinking.fortunes().get(&id.0).cloned().unwrap_or_default();
    let (survey, mut known) = host
        .with_campaign(move |campaign| Ok((Survey::of(campaign.battle(id)?, &known, MARKS_AT_ONCE), known)))
        .await?;
    let keeper = host.clone();
    let fortunes = host.thinking.for_the_gm.think(ODDS_TIME, move |stop| {
        let fortunes = survey.fortunes(&mut known, stop);
        keeper.thinking.fortunes().entry(id.0).or_default().append(&mut known);
        Ok(Json(fortunes))
    });
    fortunes.await
}

/// None if the decision has closed since the page asked, or is another ship's.
pub async fn advice(
    State(host): Shared,
    Extension(caller): Who,
    path: InPath<(BattleId, DecisionId)>,
) -> Answer<Option<Advice>> {
    let Path((id, asked)) = path?;
    let question = host.with_campaign(move |campaign| {
        let (role, battle) = (caller.role_in(campaign, id)?, campaign.battle(id)?);
        match role {
            Role::Gm => Ok(Some((moment::now(battle), asked, None))),
            Role::Player(_, seat) => {
                let remit = with_battle!(battle, battle => battle.remit(&seat, asked));
                Ok(remit.map(|remit| (moment::now(battle), remit.decision(), Some(remit))))
            }
            Role::Onlooker => Err(no_seat()),
        }
    });
    let Some((now, decision, remit)) = question.await? else { return Ok(Json(None)) };
    let desk = if remit.is_some() { &host.thinking.for_players } else { &host.thinking.for_the_gm };
    desk.think(ADVICE_TIME, move |stop| Ok(Json(now.advice(decision, remit.as_ref(), stop)))).await
}
