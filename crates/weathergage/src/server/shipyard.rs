//! The shipyard's routes: appraising a design, looking over an import, and keeping either.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;
use weathergage_campaign::{Found, HEROES, Keeping, Search};
use weathergage_engine::scenario::{Appraisal, KeptDesign, ship_file};
use weathergage_engine::view::{ClassCard, Look};
use weathergage_engine::{Problem, RuleSet, names};
use weathergage_shipyard::{Figure, HeroSheet, Import, MAX_BYTES};

use super::handler::{Answer, Body, InPath, InQuery, Shared};
use super::{ApiError, Host, blocking};

/// Of a larger import, the page is shown only so many. All are kept.
const MOST_PREVIEWED: usize = 500;

pub fn routes() -> Router<Arc<Host>> {
    Router::new()
        .route("/shipyard/designs/{rules}", get(designs))
        .route("/shipyard/heroes", get(heroes))
        .route("/shipyard/classes/{rules}", get(classes))
        .route("/shipyard/class/{rules}", get(class))
        .route("/shipyard/appraisals", post(appraise))
        .route("/shipyard/changes", post(change))
        .route("/shipyard/imports", post(import).layer(DefaultBodyLimit::max(MAX_BYTES + 1)))
}

#[derive(Serialize, TS)]
pub struct DesignCard {
    id: String,
    summary: String,
    look: Look,
    blueprint: Blueprint,
}

/// A ship file, as the page holds one.
#[derive(Serialize, Deserialize, TS)]
pub struct Blueprint {
    rules: String,
    name: String,
    keys: Map<String, Value>,
    notes: Map<String, Value>,
}

#[derive(Serialize, TS)]
pub struct Appraised {
    appraisal: Appraisal,
    file: String,
}

/// `was` is the id of the design, or the name of the hero, that it is a change to.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ShipyardChange {
    Design { blueprint: Blueprint, was: Option<String> },
    Hero { hero: HeroSheet, was: Option<String> },
    DiscardDesign { rules: String, id: String },
    DiscardHero { name: String },
}

#[derive(Serialize, TS)]
pub struct ImportPreview {
    format: String,
    count: usize,
    entries: Vec<ImportEntry>,
    skipped: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct ImportEntry {
    name: String,
    summary: String,
    /// None for a hero.
    design: Option<DesignCard>,
    read: Vec<Figure>,
    assumed: Vec<Figure>,
    left_out: Vec<String>,
    remarks: Vec<String>,
    /// The campaign has a different one of this name.
    replaces: bool,
}

#[derive(Deserialize)]
struct Named {
    id: String,
}

/// The body is the file.
#[derive(Deserialize)]
struct Importing {
    rules: Option<String>,
    /// Without it, nothing is kept. With it, all but these entries are: "0,3".
    keep_all_but: Option<String>,
}

impl Blueprint {
    fn appraise(&self) -> Result<Appraisal, Problem> {
        Appraisal::of(&ship_file::write(&self.rules, &self.name, &self.keys, &self.notes))
    }
}

impl DesignCard {
    fn of(design: &KeptDesign) -> Result<Self, Problem> {
        let Appraisal { rules, card, keys, notes, .. } = Appraisal::of(&design.file)?;
        let blueprint = Blueprint { rules, name: card.name, keys, notes };
        Ok(Self { id: design.id.clone(), summary: card.summary, look: card.look, blueprint })
    }
}

/// The designs are appraised outside the campaign's lock, so that they hold up no order.
async fn designs(
    State(host): Shared,
    rules: InPath<String>,
    search: InQuery<Search>,
) -> Answer<Found<DesignCard>> {
    let found = find(&host, rule_set(rules)?, search?.0).await?;
    blocking(move || Ok(Json(found.try_map(DesignCard::of)?))).await
}

async fn heroes(State(host): Shared, search: InQuery<Search>) -> Answer<Found<HeroSheet>> {
    let Query(search) = search?;
    host.with_campaign(move |campaign| Ok(Json(campaign.find_heroes(&search)?))).await
}

/// Designs as the battle maker lists classes.
async fn classes(
    State(host): Shared,
    rules: InPath<String>,
    search: InQuery<Search>,
) -> Answer<Found<ClassCard>> {
    let rules = rule_set(rules)?;
    let mut found = find(&host, rules, search?.0).await?;
    blocking(move || {
        // One that is a class of the catalog over again is listed already.
        let listed = rules.guide().classes;
        found.items.retain(|design| listed.iter().all(|class| class.id != design.id));
        Ok(Json(found.try_map(KeptDesign::card)?))
    })
    .await
}

/// None if the design has been removed.
async fn class(
    State(host): Shared,
    rules: InPath<String>,
    named: InQuery<Named>,
) -> Answer<Option<ClassCard>> {
    let (rules, Query(Named { id })) = (rule_set(rules)?, named?);
    let design = host.with_campaign(move |campaign| Ok(campaign.design(&rules.to_string(), &id)?)).await?;
    blocking(move || Ok(Json(design.as_ref().map(KeptDesign::card).transpose()?))).await
}

fn rule_set(rules: InPath<String>) -> Result<RuleSet, ApiError> {
    rules?.parse().map_err(ApiError::not_found)
}

async fn find(host: &Arc<Host>, rules: RuleSet, search: Search) -> Result<Found<KeptDesign>, ApiError> {
    host.with_campaign(move |campaign| Ok(campaign.find_designs(&rules.to_string(), &search)?)).await
}

async fn appraise(blueprint: Body<Blueprint>) -> Answer<Appraised> {
    let Json(blueprint) = blueprint?;
    let appraisal = blocking(move || Ok(blueprint.appraise()?)).await?;
    Ok(Json(Appraised { file: appraisal.file(), appraisal }))
}

async fn change(State(host): Shared, change: Body<ShipyardChange>) -> Answer<()> {
    let Json(change) = change?;
    host.with_campaign(move |campaign| {
        match change {
            ShipyardChange::Design { blueprint, was } => {
                let appraisal = blueprint.appraise()?;
                appraisal.check()?;
                campaign.keep([&appraisal.kept()], [], &Keeping::ByHand { was })?;
            }
            ShipyardChange::Hero { hero, was } => {
                hero.check()?;
                campaign.keep([], [&hero], &Keeping::ByHand { was })?;
            }
            ShipyardChange::DiscardDesign { rules, id } => drop(campaign.discard(&rules, &id)?),
            ShipyardChange::DiscardHero { name } => drop(campaign.discard(HEROES, &name)?),
        }
        Ok(Json(()))
    })
    .await
}

async fn import(
    State(host): Shared,
    asked: InQuery<Importing>,
    file: Result<Bytes, BytesRejection>,
) -> Answer<ImportPreview> {
    let Query(Importing { rules, keep_all_but }) = asked?;
    let file = file.map_err(|rejection| match rejection.status() {
        StatusCode::PAYLOAD_TOO_LARGE => weathergage_shipyard::too_large().into(),
        status => ApiError::new(status, rejection.body_text()),
    })?;
    let rules = rules.map(|rules| rules.parse::<RuleSet>()).transpose().map_err(Problem::new)?;
    let passed_over = keep_all_but
        .map(|list| list.split_terminator(',').map(str::parse).collect::<Result<Vec<usize>, _>>());
    let passed_over =
        passed_over.transpose().map_err(|_| Problem::new("`keep_all_but` is not a list of numbers."))?;
    let found = blocking(move || Ok(weathergage_shipyard::import(&file, rules)?)).await?;
    host.with_campaign(move |campaign| {
        let preview = preview(&found, &campaign.designs()?, &campaign.heroes()?)?;
        if let Some(passed_over) = passed_over {
            let is_wanted = |place: &usize| !passed_over.contains(place);
            let designs = (0..).zip(&found.ships).filter(|(place, _)| is_wanted(place));
            let heroes = (found.ships.len()..).zip(&found.heroes).filter(|(place, _)| is_wanted(place));
            // The GM has seen which of them replace others, unless there were too many to show.
            let keeping = Keeping::Imported { replace: preview.count <= MOST_PREVIEWED };
            campaign.keep(
                designs.map(|(_, ship)| &ship.design),
                heroes.map(|(_, hero)| &hero.sheet),
                &keeping,
            )?;
        }
        Ok(Json(preview))
    })
    .await
}

fn preview(
    found: &Import,
    kept_designs: &[KeptDesign],
    kept_heroes: &[HeroSheet],
) -> Result<ImportPreview, Problem> {
    let ships = found.ships.iter().map(|ship| {
        let (design, [read, assumed]) = (&ship.design, ship.in_words());
        let is_replaced = |kept: &KeptDesign| {
            kept.rules == design.rules && names::same(&kept.id, &design.id) && kept.file != design.file
        };
        Ok(ImportEntry {
            name: design.name.clone(),
            summary: ship.summary.clone(),
            design: Some(DesignCard::of(design)?),
            read,
            assumed,
            left_out: ship.left_out.clone(),
            remarks: ship.remarks.clone(),
            replaces: kept_designs.iter().any(is_replaced),
        })
    });
    let heroes = found.heroes.iter().map(|hero| {
        let (sheet, [read, assumed]) = (&hero.sheet, hero.in_words());
        Ok(ImportEntry {
            name: sheet.name.clone(),
            summary: sheet.summary(),
            design: None,
            read,
            assumed,
            left_out: hero.left_out.clone(),
            remarks: hero.remarks.clone(),
            replaces: kept_heroes.iter().any(|kept| names::same(&kept.name, &sheet.name) && kept != sheet),
        })
    });
    Ok(ImportPreview {
        format: found.format.into(),
        count: found.ships.len() + found.heroes.len(),
        entries: ships.chain(heroes).take(MOST_PREVIEWED).collect::<Result<_, Problem>>()?,
        skipped: found.skipped.clone(),
    })
}
