//! The ledger: each entry writes some pages of the fleet, and the fleet is the latest of each page.
//!
//! A battle has one entry, which is replaced while play goes on. It is sealed once a later entry has
//! written one of its pages.

use std::collections::HashMap;

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;
use weathergage_engine::AnyBattle;
use weathergage_engine::fleet::{self, Fleet, LogLine, Page};

use crate::BattleId;
use crate::error::{Cause, FileTrouble};

/// An entry as the ship's log shows it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LedgerEntry {
    pub id: i64,
    pub battle: Option<BattleId>,
    pub lines: Vec<LogLine>,
}

pub(crate) fn fleet(db: &Connection) -> Result<Fleet, Cause> {
    let mut query = db.prepare_cached(
        "SELECT key, json FROM (SELECT key, max(entry) AS entry, min(entry) AS first FROM pages GROUP BY key)
         JOIN pages USING (key, entry) WHERE json IS NOT NULL ORDER BY first, key",
    )?;
    let (mut rows, mut fleet) = (query.query([])?, Fleet::default());
    while let Some(row) = rows.next()? {
        fleet.absorb(&Page { key: row.get(0)?, json: row.get(1)? })?;
    }
    fleet.designs = crate::shipyard::designs(db)?;
    Ok(fleet)
}

/// The latest first. Entries with nothing to say are left out.
pub(crate) fn entries(db: &Connection, before: i64, count: u32) -> Result<Vec<LedgerEntry>, Cause> {
    let mut query = db.prepare_cached(
        "SELECT id, battle, lines FROM entries WHERE id < ?1 AND NOT undone AND lines != '[]' ORDER BY id DESC LIMIT ?2",
    )?;
    let rows = query.query_and_then(params![before, count], |row| {
        let (id, battle, lines): (_, Option<u32>, String) = row.try_into()?;
        let lines = serde_json::from_str(&lines).map_err(|error| FileTrouble::Damaged(error.to_string()))?;
        Ok(LedgerEntry { id, battle: battle.map(BattleId), lines })
    })?;
    rows.collect()
}

pub(crate) fn entry_of(db: &Connection, battle: BattleId) -> Result<Option<i64>, Cause> {
    let mut query = db.prepare_cached("SELECT id FROM entries WHERE battle = ?1")?;
    Ok(query.query_row([battle.0], |row| row.get(0)).optional()?)
}

pub(crate) fn is_sealed(db: &Connection, battle: BattleId) -> Result<bool, Cause> {
    let mut query = db.prepare_cached(
        "SELECT 1 FROM entries JOIN pages own ON own.entry = entries.id
         JOIN pages later ON later.key = own.key AND later.entry > own.entry WHERE battle = ?1",
    )?;
    Ok(query.exists([battle.0])?)
}

pub(crate) fn has_answered(db: &Connection, request: &str) -> Result<bool, Cause> {
    Ok(db.prepare_cached("SELECT 1 FROM entries WHERE request = ?1")?.exists([request])?)
}

/// Rises with every entry, undone or not.
pub(crate) fn length(db: &Connection) -> Result<i64, Cause> {
    Ok(db.query_row("SELECT coalesce(max(id), 0) FROM entries", [], |row| row.get(0))?)
}

fn json(lines: &[LogLine]) -> String {
    serde_json::to_string(lines).expect("log lines are plain data")
}

fn write_page(db: &Connection, entry: i64, key: &str, json: Option<&str>) -> Result<(), Cause> {
    db.prepare_cached("INSERT INTO pages VALUES (?1, ?2, ?3)")?.execute(params![key, entry, json])?;
    Ok(())
}

/// Enters an order, with the pages in which the fleet differs after it.
pub(crate) fn enter_order(
    db: &Connection,
    request: &str,
    before: &Fleet,
    after: &Fleet,
    lines: &[LogLine],
) -> Result<(), Cause> {
    let entry = db.query_row(
        "INSERT INTO entries (request, date, lines) VALUES (?1, ?2, ?3) RETURNING id",
        params![request, after.books.calendar.date(), json(lines)],
        |row| row.get(0),
    )?;
    let mut old: HashMap<_, _> = before.pages().into_iter().map(|page| (page.key, page.json)).collect();
    for Page { key, json } in after.pages() {
        if old.remove(&key).as_ref() != Some(&json) {
            write_page(db, entry, &key, Some(&json))?;
        }
    }
    old.keys().try_for_each(|gone| write_page(db, entry, gone, None))
}

/// Gives a new battle its entry, if it keeps any ship.
pub(crate) fn enter_battle(db: &Connection, id: BattleId, battle: &AnyBattle) -> Result<(), Cause> {
    if fleet::keeps_ships(battle) {
        let date = fleet(db)?.books.calendar.date();
        db.execute("INSERT INTO entries (battle, date) VALUES (?1, ?2)", params![id.0, date])?;
    }
    replace_entry(db, id, battle)
}

/// Makes a battle's entry, if it has one, say how the battle stands now.
pub(crate) fn replace_entry(db: &Connection, id: BattleId, battle: &AnyBattle) -> Result<(), Cause> {
    let mut query = db.prepare_cached("SELECT id, date FROM entries WHERE battle = ?1")?;
    let Some((entry, date)) = query.query_row([id.0], |row| <(i64, String)>::try_from(row)).optional()?
    else {
        return Ok(());
    };
    db.prepare_cached("DELETE FROM pages WHERE entry = ?1")?.execute([entry])?;
    // A name that any entry has used would tie a prize to another ship's past.
    let is_taken = |name: &str| {
        let query = db.prepare_cached("SELECT 1 FROM pages WHERE key = ?1");
        query.and_then(|mut query| query.exists([Page::key_of_ship(name)])).unwrap_or(false)
    };
    let outcome = fleet::outcome(battle, &date, &is_taken);
    db.prepare_cached("UPDATE entries SET lines = ?2 WHERE id = ?1")?
        .execute(params![entry, json(&outcome.lines)])?;
    outcome
        .ships
        .iter()
        .map(Page::of_ship)
        .try_for_each(|page| write_page(db, entry, &page.key, Some(&page.json)))
}

/// The last entry that stands, unless it is a battle's.
pub(crate) fn undoable(db: &Connection) -> Result<Option<i64>, Cause> {
    let last = "SELECT id, battle IS NULL FROM entries WHERE NOT undone ORDER BY id DESC LIMIT 1";
    let last = db.query_row(last, [], |row| <(i64, bool)>::try_from(row)).optional()?;
    Ok(last.filter(|&(_, is_an_order)| is_an_order).map(|(id, _)| id))
}

/// The entry stays, so that its request is not carried out again; so does the request that undid it.
pub(crate) fn undo(db: &Connection, entry: i64, request: &str) -> Result<(), Cause> {
    db.execute("DELETE FROM pages WHERE entry = ?1", [entry])?;
    db.execute("UPDATE entries SET undone = TRUE WHERE id = ?1", [entry])?;
    db.execute("INSERT INTO entries (request, date, undone) VALUES (?1, '', TRUE)", [request])?;
    Ok(())
}
