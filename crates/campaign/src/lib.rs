//! The campaign file: every battle that a table has fought, and its fleet, in one SQLite database.
//!
//! A battle is its opening and the records that followed, which are only ever appended. Several
//! programs may have one file open, so a battle in memory catches up with the file before each use.

mod battles;
mod error;
mod file;
mod fleet;
mod house_rules;
mod ledger;
mod maps;
mod party;
mod shelf;
mod shipyard;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

pub use battles::{BattleId, BattleSummary};
use error::Cause;
pub use error::{Error, FileTrouble};
pub use fleet::{FleetAnswer, FleetRequest, Reckoning};
pub use ledger::LedgerEntry;
pub use maps::{BadImage, MOST_IMAGE_BYTES, MapImage};
pub use party::{Invitation, Party, Player, PlayerId};
use rusqlite::{Connection, TransactionBehavior};
pub use shelf::CampaignCard;
pub use shipyard::{Found, HEROES, Keeping, Search};
use weathergage_engine::AnyBattle;
use weathergage_engine::referee::{MOST_LOG_BYTES, Request, Seat};

/// How many battles stay in memory, so that using one again need not read all of its records.
const BATTLES_HELD: usize = 8;
/// And how large those besides the latest may be together, so that one more can grow to its limit.
const BYTES_HELD: usize = MOST_LOG_BYTES / 4;

pub struct Campaign {
    db: Connection,
    path: PathBuf,
    /// The most recently used is last. None of them is ever ahead of the file.
    held: Vec<(BattleId, AnyBattle)>,
}

impl Campaign {
    /// Opens a campaign to play in, making the file if there is none.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let db = file::open_or_create(path).map_err(|cause| cause.in_file(path))?;
        Ok(Self { db, path: path.to_owned(), held: Vec::new() })
    }

    /// Opens a campaign to read, if there is one. It makes no file, and needs no right to write or room to.
    pub fn open_existing(path: &Path) -> Result<Option<Self>, Error> {
        let db = file::open_existing(path).map_err(|cause| cause.in_file(path))?;
        Ok(db.map(|db| Self { db, path: path.to_owned(), held: Vec::new() }))
    }

    /// The secret in the GM's link. It is made with the file, so links outlive a restart.
    pub fn gm_token(&self) -> Result<String, Error> {
        self.read(file::gm_token)
    }

    /// The most recently played comes first.
    pub fn battles(&self) -> Result<Vec<BattleSummary>, Error> {
        self.read(battles::summaries)
    }

    /// A number that rises whenever any program changes the battle.
    pub fn revision(&self, id: BattleId) -> Result<usize, Error> {
        self.read(|db| battles::record_count(db, id))
    }

    /// Plays a new battle up to the first decision that is a person's, and saves it.
    pub fn start(&mut self, mut battle: AnyBattle) -> Result<BattleId, Error> {
        let id = self.write(|db| begin(db, &mut battle))?;
        self.hold(id, battle);
        Ok(id)
    }

    /// The battle as the file has it now.
    pub fn battle(&mut self, id: BattleId) -> Result<&AnyBattle, Error> {
        let held = self.release(id);
        let battle = self.attempt(|campaign| battles::catch_up(&campaign.db, id, held))?;
        Ok(self.hold(id, battle))
    }

    /// Carries out a request, and returns once it is safely on disk.
    pub fn submit(&mut self, id: BattleId, request: &Request) -> Result<&AnyBattle, Error> {
        self.submit_from(id, None, request)
    }

    /// The request is that seat's, or with none the GM's.
    pub fn submit_from(
        &mut self,
        id: BattleId,
        seat: Option<&Seat>,
        request: &Request,
    ) -> Result<&AnyBattle, Error> {
        // A failed save or a panic drops this copy, so that the next use starts again from the file.
        let held = self.release(id);
        let (battle, answer) = self.attempt(|campaign| {
            let writing = campaign.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut battle = battles::catch_up(&writing, id, held)?;
            let saved = battle.record_count();
            let answer = match seat {
                Some(seat) => weathergage_tactics::submit_from(&mut battle, seat, request),
                None => weathergage_tactics::submit(&mut battle, request),
            };
            if battle.record_count() > saved {
                if ledger::is_sealed(&writing, id)? {
                    return Err(Cause::Sealed);
                }
                battles::append(&writing, id, &battle, saved)?;
                ledger::replace_entry(&writing, id, &battle)?;
                writing.commit()?;
            }
            Ok((battle, answer))
        })?;
        let battle = self.hold(id, battle);
        answer.map(|()| battle).map_err(Error::Refused)
    }

    fn read<T>(&self, read: impl FnOnce(&Connection) -> Result<T, Cause>) -> Result<T, Error> {
        read(&self.db).map_err(|cause| cause.in_file(&self.path))
    }

    /// Saves all of `work` or, if it fails, none.
    fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T, Cause>) -> Result<T, Error> {
        self.attempt(|campaign| {
            let writing = campaign.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let answer = work(&writing)?;
            writing.commit()?;
            Ok(answer)
        })
    }

    /// Unwinding rolls back any open transaction, so a panic in the rules costs only one request.
    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, Cause>) -> Result<T, Error> {
        let result = catch_unwind(AssertUnwindSafe(|| work(self))).map_err(|_| Error::Panicked)?;
        result.map_err(|cause| cause.in_file(&self.path))
    }

    fn release(&mut self, id: BattleId) -> Option<AnyBattle> {
        let index = self.held.iter().position(|(held, _)| *held == id)?;
        Some(self.held.remove(index).1)
    }

    fn hold(&mut self, id: BattleId, battle: AnyBattle) -> &AnyBattle {
        let bytes =
            |held: &[(BattleId, AnyBattle)]| held.iter().map(|(_, battle)| battle.log_bytes()).sum::<usize>();
        while self.held.len() == BATTLES_HELD || bytes(&self.held) > BYTES_HELD {
            self.held.remove(0);
        }
        &self.held.push_mut((id, battle)).1
    }
}

fn begin(db: &Connection, battle: &mut AnyBattle) -> Result<BattleId, Cause> {
    battle.seat(party::read(db)?.seated());
    weathergage_tactics::begin(battle);
    let id = battles::insert(db, battle)?;
    ledger::enter_battle(db, id, battle)?;
    Ok(id)
}

#[cfg(test)]
mod tests {
    use weathergage_engine::battle::Commander;
    use weathergage_engine::referee::Command;
    use weathergage_engine::scenario;

    use super::*;

    #[test]
    fn a_panic_in_the_middle_of_a_write_changes_nothing_and_leaves_the_file_usable() {
        let folder = tempfile::tempdir().unwrap();
        let mut campaign = Campaign::open(&folder.path().join("campaign.db")).unwrap();
        let token = campaign.gm_token().unwrap();

        let result: Result<(), Error> = campaign.attempt(|campaign| {
            let writing = campaign.db.transaction()?;
            writing.execute("DELETE FROM settings", [])?;
            panic!("a bug in a rule");
        });

        assert!(matches!(result, Err(Error::Panicked)));
        assert!(campaign.db.is_autocommit());
        assert_eq!(campaign.gm_token().unwrap(), token);
    }

    #[test]
    fn a_full_disk_refuses_the_order_whole_and_play_goes_on_once_there_is_room() {
        let folder = tempfile::tempdir().unwrap();
        let mut campaign = Campaign::open(&folder.path().join("campaign.db")).unwrap();
        let mut battle = AnyBattle::from_scenario(scenario::BUILT_IN[0].text, 1).unwrap();
        battle.command_all(None, Commander::Captain).unwrap();
        let id = campaign.start(battle).unwrap();
        let before: Vec<String> = campaign.battle(id).unwrap().records_from(0).collect();
        let play = Request { id: "play".into(), command: Command::Proceed { to_end: true } };

        campaign.db.pragma_update(None, "max_page_count", 1).unwrap();
        assert!(matches!(
            campaign.submit(id, &play),
            Err(Error::File { trouble: FileTrouble::DiskFull, .. })
        ));
        assert!(campaign.battle(id).unwrap().records_from(0).eq(before));

        campaign.db.pragma_update(None, "max_page_count", 1_000_000).unwrap();
        assert!(campaign.submit(id, &play).unwrap().outcome().is_some());
    }
}
