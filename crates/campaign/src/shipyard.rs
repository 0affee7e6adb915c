//! The GM's own designs and heroes. A battle takes a copy of those that it names, so changing one here
//! never changes a battle.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use weathergage_engine::names;
use weathergage_engine::scenario::KeptDesign;
use weathergage_shipyard::{HeroSheet, MOST_ENTRIES};

use crate::error::{Cause, FileTrouble};
use crate::{Campaign, Error};

/// Heroes have this shelf, and designs that of their rule set's id.
pub const HEROES: &str = "heroes";

/// How something comes to be kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Keeping {
    /// Made or changed in the shipyard. It takes the place of the one with the id `was`, and of no other.
    ByHand { was: Option<String> },
    /// It replaces an earlier import of its name, but work done by hand only if `replace` says so.
    Imported { replace: bool },
}

/// Asks for the first `most` on a shelf that have `sought` in their names.
#[derive(Deserialize)]
pub struct Search {
    pub sought: String,
    pub most: u32,
}

#[derive(Serialize, TS)]
pub struct Found<T> {
    pub items: Vec<T>,
    /// How many more have such a name.
    pub others: u32,
    /// How many the shelf holds.
    pub total: u32,
}

impl<T> Found<T> {
    pub fn try_map<U, E>(&self, change: impl Fn(&T) -> Result<U, E>) -> Result<Found<U>, E> {
        let items = self.items.iter().map(change).collect::<Result<_, _>>()?;
        Ok(Found { items, others: self.others, total: self.total })
    }
}

/// A design or a hero, as a row.
struct Piece<'a> {
    shelf: &'a str,
    id: &'a str,
    name: &'a str,
    text: &'a str,
}

impl Campaign {
    /// In the order of their names.
    pub fn designs(&self) -> Result<Vec<KeptDesign>, Error> {
        self.read(designs)
    }

    /// In the order of their names.
    pub fn heroes(&self) -> Result<Vec<HeroSheet>, Error> {
        self.read(heroes)
    }

    pub fn design(&self, rules: &str, id: &str) -> Result<Option<KeptDesign>, Error> {
        let sql = "SELECT shelf, id, name, text FROM shipyard WHERE shelf = ?1 AND key = ?2";
        self.read(|db| {
            db.prepare_cached(sql)?.query_and_then([rules, &names::key(id)], design)?.next().transpose()
        })
    }

    pub fn find_designs(&self, rules: &str, search: &Search) -> Result<Found<KeptDesign>, Error> {
        self.read(|db| find(db, rules, search, design))
    }

    pub fn find_heroes(&self, search: &Search) -> Result<Found<HeroSheet>, Error> {
        self.read(|db| find(db, HEROES, search, hero))
    }

    /// Keeps all of them or none. Gives the names of those that replaced a different one.
    pub fn keep<'a>(
        &mut self,
        designs: impl IntoIterator<Item = &'a KeptDesign>,
        heroes: impl IntoIterator<Item = &'a HeroSheet>,
        keeping: &Keeping,
    ) -> Result<Vec<String>, Error> {
        let heroes: Vec<_> =
            heroes.into_iter().map(|hero| (&hero.name, serde_json::json!(hero).to_string())).collect();
        let designs = designs.into_iter().map(|KeptDesign { rules, id, name, file }| Piece {
            shelf: rules,
            id,
            name,
            text: file,
        });
        let heroes = heroes.iter().map(|(name, text)| Piece { shelf: HEROES, id: name, name, text });
        self.write(|db| {
            let count = || db.query_row("SELECT count(*) FROM shipyard", [], |row| row.get::<_, i64>(0));
            // One that is past the limit already can still be changed.
            let most = count()?.max(MOST_ENTRIES as i64);
            let mut replaced = Vec::new();
            for piece in designs.map(|piece| Piece { ..piece }).chain(heroes) {
                replaced.extend(put(db, &piece, keeping)?.then(|| piece.name.to_owned()));
            }
            if count()? > most {
                return Err(Cause::refused(format!(
                    "A shipyard holds at most {MOST_ENTRIES} designs and heroes. Remove some, or begin another campaign."
                )));
            }
            Ok(replaced)
        })
    }

    /// Takes a design or a hero off its shelf. False if there was none.
    pub fn discard(&mut self, shelf: &str, id: &str) -> Result<bool, Error> {
        self.write(|db| remove(db, shelf, id))
    }
}

pub(crate) fn designs(db: &Connection) -> Result<Vec<KeptDesign>, Cause> {
    let mut query = db.prepare_cached(
        "SELECT shelf, id, name, text FROM shipyard WHERE shelf != ?1 ORDER BY name COLLATE NOCASE",
    )?;
    query.query_and_then([HEROES], design)?.collect()
}

fn heroes(db: &Connection) -> Result<Vec<HeroSheet>, Cause> {
    let mut query =
        db.prepare_cached("SELECT text FROM shipyard WHERE shelf = ?1 ORDER BY name COLLATE NOCASE")?;
    query.query_and_then([HEROES], hero)?.collect()
}

fn design(row: &Row) -> Result<KeptDesign, Cause> {
    let (rules, id, name, file) = row.try_into()?;
    Ok(KeptDesign { rules, id, name, file })
}

fn hero(row: &Row) -> Result<HeroSheet, Cause> {
    let sheet = serde_json::from_str(&row.get::<_, String>("text")?);
    Ok(sheet.map_err(|_| FileTrouble::Damaged("a hero cannot be read".into()))?)
}

/// A key has its name in it, so the table's index is searched and only the rows that are wanted are read.
fn find<T>(
    db: &Connection,
    shelf: &str,
    search: &Search,
    read: fn(&Row) -> Result<T, Cause>,
) -> Result<Found<T>, Cause> {
    let sought = names::key(&search.sought);
    let (total, others) = db
        .prepare_cached(
            "SELECT count(*), max(0, count(*) FILTER (WHERE instr(key, ?2)) - ?3) FROM shipyard WHERE shelf = ?1",
        )?
        .query_row(params![shelf, sought, search.most], |row| row.try_into())?;
    let mut query = db.prepare_cached(
        "SELECT shelf, id, name, text FROM shipyard WHERE shelf = ?1 AND instr(key, ?2) ORDER BY key LIMIT ?3",
    )?;
    let items = query.query_and_then(params![shelf, sought, search.most], read)?.collect::<Result<_, _>>()?;
    Ok(Found { items, others, total })
}

fn remove(db: &Connection, shelf: &str, id: &str) -> Result<bool, Cause> {
    Ok(db.execute("DELETE FROM shipyard WHERE shelf = ?1 AND key = ?2", [shelf, &names::key(id)])? > 0)
}

/// True if it replaced a different one.
fn put(db: &Connection, piece: &Piece, keeping: &Keeping) -> Result<bool, Cause> {
    if let Keeping::ByHand { was: Some(was) } = keeping {
        remove(db, piece.shelf, was)?;
    }
    let (name, key) = (piece.name, names::key(piece.id));
    let present: Option<(String, bool)> = db
        .prepare_cached("SELECT text, by_hand FROM shipyard WHERE shelf = ?1 AND key = ?2")?
        .query_row([piece.shelf, &key], |row| row.try_into())
        .optional()?;
    match (&present, keeping) {
        (Some((text, _)), _) if text == piece.text => return Ok(false),
        (Some(_), Keeping::ByHand { .. }) => {
            return Err(Cause::refused(format!(
                "The shipyard has another called {name}. Choose a different name."
            )));
        }
        (Some((_, true)), Keeping::Imported { replace: false }) => {
            return Err(Cause::WouldReplace(name.to_owned()));
        }
        _ => {}
    }
    let by_hand = matches!(keeping, Keeping::ByHand { .. });
    db.prepare_cached("INSERT OR REPLACE INTO shipyard VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?
        .execute(params![piece.shelf, key, piece.id, name, piece.text, by_hand])?;
    Ok(present.is_some())
}
