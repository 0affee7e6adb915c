//! The players: who has joined, where each sits, and whether more are invited.

use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use weathergage_engine::referee::{Seat, Seated};

use crate::error::{Cause, FileTrouble};
use crate::{BattleId, Campaign, Error};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// Rises with every change.
    pub revision: usize,
    pub invitation: Option<Invitation>,
    /// The secret in the television's link, once there is one.
    pub screen_token: Option<String>,
    pub players: Vec<Player>,
    /// The sides on which players may seat themselves.
    pub open_sides: Vec<String>,
}

/// While there is one, the table answers players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invitation {
    /// The secret in the link by which players join. With none, only those who have joined are let in.
    pub code: Option<String>,
    /// Unix seconds.
    pub issued: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct PlayerId(pub usize);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub token: String,
    pub name: String,
    pub seat: Option<Seat>,
}

impl Party {
    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.iter().find(|player| player.id == id)
    }

    pub(crate) fn seated(&self) -> Vec<Seated> {
        let seated =
            |player: &Player| Some(Seated { player: player.name.clone(), seat: player.seat.clone()? });
        self.players.iter().filter_map(seated).collect()
    }
}

impl Campaign {
    pub fn party(&self) -> Result<Party, Error> {
        self.read(read)
    }

    /// Saves what `change` makes of the party, unless it fails.
    pub fn change_party<T, E: From<Error>>(
        &mut self,
        change: impl FnOnce(&mut Party) -> Result<T, E>,
    ) -> Result<T, E> {
        let in_file = |cause: Cause| cause.in_file(&self.path);
        let writing = self.db.transaction_with_behavior(TransactionBehavior::Immediate);
        let writing = writing.map_err(|error| in_file(error.into()))?;
        let mut party = read(&writing).map_err(in_file)?;
        party.revision += 1;
        let answer = change(&mut party)?;
        let json = serde_json::to_string(&party).expect("a party is plain data");
        let saved = writing.execute("INSERT OR REPLACE INTO settings VALUES ('party', ?1)", [json]);
        saved.and_then(|_| writing.commit()).map_err(|error| in_file(error.into()))?;
        Ok(answer)
    }

    /// The battle played last, which is the one that players and the television are shown.
    pub fn current(&self) -> Result<Option<BattleId>, Error> {
        self.read(|db| {
            let mut query = db.prepare_cached("SELECT id FROM battles ORDER BY recency DESC LIMIT 1")?;
            Ok(query.query_row([], |row| row.get(0).map(BattleId)).optional()?)
        })
    }

    pub fn make_current(&mut self, id: BattleId) -> Result<(), Error> {
        let sql = "UPDATE battles SET recency = (SELECT max(recency) + 1 FROM battles) WHERE id = ?1";
        self.write(|db| if db.execute(sql, [id.0])? == 0 { Err(Cause::NoSuchBattle(id)) } else { Ok(()) })
    }

    /// 128 random bits, for a link.
    pub fn new_token(&self) -> Result<String, Error> {
        crate::file::new_token().map_err(|trouble| Cause::from(trouble).in_file(&self.path))
    }
}

pub(crate) fn read(db: &Connection) -> Result<Party, Cause> {
    let mut query = db.prepare_cached("SELECT value FROM settings WHERE key = 'party'")?;
    let Some(json): Option<String> = query.query_row([], |row| row.get(0)).optional()? else {
        return Ok(Party::default());
    };
    serde_json::from_str(&json)
        .map_err(|_| FileTrouble::Damaged("its list of players cannot be read".into()).into())
}
