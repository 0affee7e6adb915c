//! Opening the database, telling a campaign from any other file, and keeping its tables up to date.

use std::fs::{self, OpenOptions};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::error::{Cause, FileTrouble};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"WGAG");

/// How long to wait for another program to finish its write.
const PATIENCE: Duration = Duration::from_secs(10);

/// The most bytes that are read through each time a file is opened: some 200 battles.
const CHECKED_WHOLE: u64 = 32 << 20;

/// A file's `user_version` counts how many of these it has had. Add to the end; never edit one.
const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
    -- Designs as ship files, and heroes as JSON.
    CREATE TABLE shipyard (
        shelf TEXT NOT NULL,
        key TEXT NOT NULL,
        id TEXT NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        by_hand INTEGER NOT NULL,
        PRIMARY KEY (shelf, key)
    ) STRICT;
    CREATE TABLE battles (
        id INTEGER PRIMARY KEY,
        title TEXT NOT NULL,
        rules TEXT NOT NULL,
        round INTEGER NOT NULL DEFAULT 0,
        outcome TEXT,
        record_count INTEGER NOT NULL DEFAULT 0,
        updated INTEGER NOT NULL DEFAULT 0,
        -- Highest for the battle played last, whatever the clock said.
        recency INTEGER NOT NULL DEFAULT 0
    ) STRICT;
    CREATE INDEX battles_by_recency ON battles (recency);
    CREATE TABLE openings (battle INTEGER PRIMARY KEY REFERENCES battles, json TEXT NOT NULL) STRICT;
    CREATE TABLE records (
        battle INTEGER NOT NULL REFERENCES battles,
        number INTEGER NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (battle, number)
    ) STRICT;
    CREATE TABLE house_rules (
        rules TEXT NOT NULL,
        key TEXT NOT NULL,
        name TEXT NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (rules, key)
    ) STRICT;
    -- The ledger. An entry is a battle's or an order's.
    CREATE TABLE entries (
        id INTEGER PRIMARY KEY,
        battle INTEGER UNIQUE REFERENCES battles,
        request TEXT UNIQUE,
        date TEXT NOT NULL,
        lines TEXT NOT NULL DEFAULT '[]',
        undone INTEGER NOT NULL DEFAULT FALSE
    ) STRICT;
    CREATE TABLE pages (
        key TEXT NOT NULL,
        entry INTEGER NOT NULL REFERENCES entries,
        -- Null for a page that the entry tore out.
        json TEXT,
        PRIMARY KEY (key, entry)
    ) STRICT;
    CREATE INDEX pages_by_entry ON pages (entry);
",
    "CREATE TABLE maps (name TEXT PRIMARY KEY, media_type TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;",
];

pub(crate) fn open_or_create(path: &Path) -> Result<Connection, Cause> {
    if !path.try_exists()? {
        create_private(path)?;
    }
    let mut db = attach(path)?;
    if db.is_readonly(rusqlite::MAIN_DB)? {
        return Err(FileTrouble::ReadOnly.into());
    }
    let version = check(&db, path)?;
    write_ahead(&db)?;
    if version < MIGRATIONS.len() {
        migrate(&mut db)?;
    }
    Ok(db)
}

pub(crate) fn open_existing(path: &Path) -> Result<Option<Connection>, Cause> {
    if !path.try_exists()? {
        return Ok(None);
    }
    let mut db = attach_to_read(path)?;
    let version = check(&db, path)?;
    if version == 0 {
        return Ok(None);
    }
    if version < MIGRATIONS.len() {
        migrate(&mut db)?;
    }
    Ok(Some(db))
}

/// Opens a file only to list it: it is neither checked through nor changed. None if it is still blank.
pub(crate) fn glance(path: &Path) -> Result<Option<Connection>, Cause> {
    let db = attach_to_read(path)?;
    Ok((version(&db)? > 0).then_some(db))
}

/// Writes a whole copy to a new file, and gives it a token of its own.
pub(crate) fn copy(db: &Connection, to: &Path) -> Result<(), Cause> {
    let target = std::path::absolute(to)?;
    let name = target.to_str().ok_or_else(|| FileTrouble::Other("its path is not Unicode".into()))?;
    create_private(to)?;
    let write = || {
        db.execute("VACUUM INTO ?1", [name])?;
        attach(to)?.execute("UPDATE settings SET value = ?1 WHERE key = 'gm_token'", [new_token()?])?;
        Ok(())
    };
    // Half a backup would pass for a whole one.
    write().inspect_err(|_| drop(fs::remove_file(to)))
}

pub(crate) fn gm_token(db: &Connection) -> Result<String, Cause> {
    Ok(db.query_row("SELECT value FROM settings WHERE key = 'gm_token'", [], |row| row.get(0))?)
}

/// The file holds the GM's token. SQLite gives its side files the same permissions; on Windows all of
/// them take those of the user's folder.
fn create_private(path: &Path) -> Result<(), Cause> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.open(path) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

fn attach(path: &Path) -> Result<Connection, Cause> {
    let found = fs::metadata(path)?;
    if !found.is_file() {
        return Err(FileTrouble::NotACampaign.into());
    }
    unlock_side_files(path, &found.permissions());
    // SQLite gives special meanings to names such as ":memory:", but never to an absolute path.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(std::path::absolute(path)?, flags)
        .map_err(|_| FileTrouble::Other("it cannot be opened".into()))?;
    db.busy_timeout(PATIENCE)?;
    Ok(db)
}

/// SQLite reads by way of two files beside the campaign, which it cannot make in a read-only folder or on a
/// full disk. No program can be playing there either, so the campaign is read as one that never changes.
fn attach_to_read(path: &Path) -> Result<Connection, Cause> {
    let db = attach(path)?;
    let Err(Cause::File(FileTrouble::ReadOnly | FileTrouble::DiskFull | FileTrouble::Disk)) = version(&db)
    else {
        return Ok(db);
    };
    // An immutable file's log is not read, and the latest orders may be in it.
    if fs::metadata(side_file(path, "-wal")).is_ok_and(|log| log.len() > 0) {
        return Ok(db);
    }
    let whole = std::path::absolute(path)?;
    let name = percent_encode(whole.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags =
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    Ok(Connection::open_with_flags(format!("file:{name}?immutable=1"), flags)?)
}

fn side_file(path: &Path, suffix: &str) -> PathBuf {
    let mut side = path.as_os_str().to_owned();
    side.push(suffix);
    side.into()
}

/// Checks the file without changing it, and gives its version: 0 if it is still blank.
fn check(db: &Connection, path: &Path) -> Result<usize, Cause> {
    let found = fs::metadata(path)?;
    db.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain sync stops at the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;

    let version = version(db)?;
    // SQLite takes a file of one byte for an empty one.
    if found.len() == 1 {
        return Err(FileTrouble::NotACampaign.into());
    }
    // Damage to a large file's records is still found, when their battle is read.
    let checks: &[&str] =
        if found.len() <= CHECKED_WHOLE { &["1"] } else { &["settings", "battles", "entries", "pages"] };
    let health =
        |scope| db.query_row(&format!("PRAGMA quick_check({scope})"), [], |row| row.get::<_, String>(0));
    if checks.iter().map(health).collect::<Result<Vec<_>, _>>()?.iter().any(|health| health != "ok") {
        return Err(FileTrouble::Damaged("some of its pages cannot be read".into()).into());
    }
    Ok(version)
}

/// Reading a read-only campaign leaves read-only files beside it, which would go on refusing orders once
/// the campaign itself has been made writable.
fn unlock_side_files(path: &Path, permissions: &fs::Permissions) {
    for suffix in ["-wal", "-shm"] {
        let side = side_file(path, suffix);
        if !permissions.readonly() && fs::metadata(&side).is_ok_and(|side| side.permissions().readonly()) {
            // If they are another user's, the first write says that it is refused.
            let _ = fs::set_permissions(side, permissions.clone());
        }
    }
}

fn version(db: &Connection) -> Result<usize, Cause> {
    let (application, version, tables): (i32, i64, i64) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, usize::try_from(version)) {
        (0, Ok(0)) if tables == 0 => Ok(0),
        (APPLICATION_ID, Ok(version)) if version <= MIGRATIONS.len() => Ok(version),
        (APPLICATION_ID, Ok(_)) => Err(FileTrouble::Newer.into()),
        _ => Err(FileTrouble::NotACampaign.into()),
    }
}

/// Lets readers work beside a writer. When two programs switch a new file at once SQLite fails one of
/// them without waiting, so the waiting is done here.
fn write_ahead(db: &Connection) -> Result<(), Cause> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match db.pragma_update(None, "journal_mode", "WAL").map_err(Cause::from) {
            Err(Cause::File(FileTrouble::Busy)) if Instant::now() < deadline => {
                thread::sleep(Duration::from_millis(10));
            }
            result => return result,
        }
    }
}

fn migrate(db: &mut Connection) -> Result<(), Cause> {
    let writing = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Asked again under the lock, since another program may have got here first.
    for migration in &MIGRATIONS[version(&writing)?..] {
        writing.execute_batch(migration)?;
    }
    writing.execute("INSERT OR IGNORE INTO settings VALUES ('gm_token', ?1)", [new_token()?])?;
    writing.pragma_update(None, "application_id", APPLICATION_ID)?;
    writing.pragma_update(None, "user_version", MIGRATIONS.len() as i64)?;
    Ok(writing.commit()?)
}

pub(crate) fn new_token() -> Result<String, FileTrouble> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| FileTrouble::Other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_be_bytes(bytes)))
}
