//! A battle's rows: a summary for listing, its opening, and its records.

use std::fmt;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use weathergage_engine::view::RulesName;
use weathergage_engine::{AnyBattle, RuleSet};

use crate::error::{Cause, FileTrouble};

/// So that a long battle is never in memory twice, as text and as records.
const RECORDS_AT_ONCE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BattleId(pub u32);

impl fmt::Display for BattleId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BattleSummary {
    pub id: BattleId,
    pub title: String,
    pub rules: RulesName,
    pub round: u32,
    /// The verdict's headline.
    pub outcome: Option<String>,
    /// Unix seconds.
    pub updated: i64,
}

pub(crate) fn summaries(db: &Connection) -> Result<Vec<BattleSummary>, Cause> {
    let mut query = db.prepare_cached(
        "SELECT id, title, rules, round, outcome, updated FROM battles ORDER BY recency DESC",
    )?;
    let rows = query.query_and_then([], |row| {
        let (id, title, rules, round, outcome, updated): (_, _, String, _, _, _) = row.try_into()?;
        let rules = rules.parse::<RuleSet>().map_err(|_| FileTrouble::Newer)?.name();
        Ok(BattleSummary { id: BattleId(id), title, rules, round, outcome, updated })
    })?;
    rows.collect()
}

pub(crate) fn record_count(db: &Connection, id: BattleId) -> Result<usize, Cause> {
    let mut query = db.prepare_cached("SELECT record_count FROM battles WHERE id = ?1")?;
    let count: Option<u32> = query.query_row([id.0], |row| row.get(0)).optional()?;
    count.map(|count| count as usize).ok_or(Cause::NoSuchBattle(id))
}

pub(crate) fn insert(db: &Connection, battle: &AnyBattle) -> Result<BattleId, Cause> {
    let id = db.query_row(
        "INSERT INTO battles (title, rules) VALUES (?1, ?2) RETURNING id",
        params![battle.title(), battle.rules().id],
        |row| row.get(0).map(BattleId),
    )?;
    db.execute("INSERT INTO openings VALUES (?1, ?2)", params![id.0, battle.opening()])?;
    append(db, id, battle, 0)?;
    Ok(id)
}

/// Writes the records after the first `saved`, and brings the summary up to date.
pub(crate) fn append(db: &Connection, id: BattleId, battle: &AnyBattle, saved: usize) -> Result<(), Cause> {
    let mut insert = db.prepare_cached("INSERT INTO records VALUES (?1, ?2, ?3)")?;
    for (number, record) in (saved as i64..).zip(battle.records_from(saved)) {
        insert.execute(params![id.0, number, record])?;
    }
    db.prepare_cached(
        "UPDATE battles SET round = ?2, outcome = ?3, record_count = ?4, updated = unixepoch(),
             recency = (SELECT max(recency) + 1 FROM battles)
         WHERE id = ?1",
    )?
    .execute(params![id.0, battle.round(), battle.outcome(), battle.record_count() as i64])?;
    Ok(())
}

/// Gives `held` the records that it lacks, or with nothing held reads the whole battle.
pub(crate) fn catch_up(db: &Connection, id: BattleId, held: Option<AnyBattle>) -> Result<AnyBattle, Cause> {
    let expected = record_count(db, id)?;
    let mut battle = match held {
        Some(battle) => battle,
        None => {
            let opening: String =
                db.query_row("SELECT json FROM openings WHERE battle = ?1", [id.0], |row| row.get(0))?;
            AnyBattle::from_opening(&opening)?
        }
    };
    let mut query = db.prepare_cached(
        "SELECT json FROM records WHERE battle = ?1 AND number >= ?2 AND number < ?3 ORDER BY number",
    )?;
    for first in (battle.record_count()..expected).step_by(RECORDS_AT_ONCE) {
        let end = expected.min(first + RECORDS_AT_ONCE);
        let rows = query.query_map(params![id.0, first as i64, end as i64], |row| row.get(0))?;
        battle.absorb(&rows.collect::<Result<Vec<String>, _>>()?)?;
        if battle.record_count() != end {
            return Err(FileTrouble::Damaged(format!("part of battle {id} is missing")).into());
        }
    }
    battle.seat(crate::party::read(db)?.seated());
    Ok(battle)
}
