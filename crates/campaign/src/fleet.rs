//! The fleet's orders and log, and going on with a battle that is sealed.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use weathergage_dice::Rng;
use weathergage_engine::fleet::{Bill, Fleet, LogLine};
use weathergage_engine::referee::Request;
use weathergage_engine::scenario::Library;
use weathergage_engine::with_battle;

use crate::error::Cause;
use crate::{BattleId, Campaign, Error, LedgerEntry, battles, ledger};

const LONGEST_REQUEST_ID: usize = 100;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
pub struct FleetRequest {
    /// Made by the client. A request whose id has been seen does nothing, and succeeds.
    pub id: String,
    /// Filled in from one of the fleet's forms, or `{"do": "undo"}`.
    pub order: Value,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct FleetAnswer {
    pub lines: Vec<LogLine>,
    pub bill: Bill,
    /// The battle that an encounter has opened as.
    pub battle: Option<BattleId>,
}

/// What a battle counts for in the ledger.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reckoning {
    pub lines: Vec<LogLine>,
    pub sealed: bool,
}

impl Campaign {
    pub fn fleet(&self) -> Result<Fleet, Error> {
        self.read(ledger::fleet)
    }

    /// What a scenario can call on by name.
    pub fn library(&self) -> Result<Library, Error> {
        let heroes = self.heroes()?.iter().map(|hero| hero.kept()).collect();
        let (designs, fleet, house_sets) = (self.designs()?, self.fleet()?, self.house_sets()?);
        Ok(Library { designs, heroes, fleet, house_sets, imposed_house_set: None })
    }

    /// Up to `count` entries of the ship's log, the latest first.
    pub fn ships_log(&self, before: Option<i64>, count: u32) -> Result<Vec<LedgerEntry>, Error> {
        self.read(|db| ledger::entries(db, before.unwrap_or(i64::MAX), count))
    }

    pub fn can_undo_for_the_fleet(&self) -> Result<bool, Error> {
        Ok(self.read(ledger::undoable)?.is_some())
    }

    /// None for a battle that keeps no ship.
    pub fn reckoning(&self, battle: BattleId) -> Result<Option<Reckoning>, Error> {
        self.read(|db| {
            let Some(entry) = ledger::entry_of(db, battle)? else { return Ok(None) };
            let lines =
                ledger::entries(db, entry + 1, 1)?.into_iter().flat_map(|entry| entry.lines).collect();
            Ok(Some(Reckoning { lines, sealed: ledger::is_sealed(db, battle)? }))
        })
    }

    /// Carries out an order to the fleet, and returns once it is safely on disk. Each entry of the ledger
    /// gets dice of its own from `seed`.
    pub fn order_fleet(&mut self, request: &FleetRequest, seed: u64) -> Result<FleetAnswer, Error> {
        if request.id.is_empty() || request.id.len() > LONGEST_REQUEST_ID {
            return Err(Error::refused(format!("A request needs an id of 1 to {LONGEST_REQUEST_ID} bytes.")));
        }
        self.write(|db| match ledger::has_answered(db, &request.id)? {
            true => Ok(FleetAnswer::default()),
            false if request.order["do"] == "undo" => undo(db, request),
            false => obey(db, request, seed),
        })
    }

    /// Carries out a request in a new copy of the battle, which counts for nothing in the ledger.
    pub fn submit_to_a_copy(&mut self, id: BattleId, request: &Request) -> Result<BattleId, Error> {
        self.write(|db| {
            let mut battle = battles::catch_up(db, id, None)?;
            with_battle!(&mut battle, battle => battle.call_it_a_copy());
            weathergage_tactics::submit(&mut battle, request).map_err(Cause::Refused)?;
            battles::insert(db, &battle)
        })
    }
}

fn obey(db: &Connection, request: &FleetRequest, seed: u64) -> Result<FleetAnswer, Cause> {
    let before = ledger::fleet(db)?;
    let mut fleet = before.clone();
    let seed = Rng::for_stream(seed, ledger::length(db)? as u64).next_u64();
    let receipt = fleet.obey(&request.order, seed).map_err(Cause::Refused)?;
    ledger::enter_order(db, &request.id, &before, &fleet, &receipt.lines)?;
    let battle = receipt.battle.map(|mut battle| crate::begin(db, &mut battle));
    Ok(FleetAnswer { lines: receipt.lines, bill: receipt.bill, battle: battle.transpose()? })
}

fn undo(db: &Connection, request: &FleetRequest) -> Result<FleetAnswer, Cause> {
    let nothing = "There is no order to undo since the last battle. A battle is rewound at its own table.";
    let entry = ledger::undoable(db)?.ok_or_else(|| Cause::refused(nothing))?;
    ledger::undo(db, entry, &request.id)?;
    Ok(FleetAnswer::default())
}
