use std::io;
use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;
use weathergage_engine::Unreadable;
use weathergage_engine::battle::Refusal;

use crate::BattleId;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} {trouble}", path.display())]
    File { path: PathBuf, trouble: FileTrouble },
    #[error("This campaign has no battle {0}.")]
    NoSuchBattle(BattleId),
    #[error(transparent)]
    Refused(Refusal),
    #[error("This would replace {0}, which was made or changed in the shipyard. Nothing was imported.")]
    WouldReplace(String),
    #[error("This battle is sealed: the fleet has moved on since. The GM can go on with it in a copy.")]
    Sealed,
    #[error("That ran into a bug in weathergage. The battle is as it was before.")]
    Panicked,
}

/// Each reads on from the name of the file.
#[derive(Debug, thiserror::Error)]
pub enum FileTrouble {
    #[error("is not a weathergage campaign.")]
    NotACampaign,
    #[error("is damaged: {0}.")]
    Damaged(String),
    #[error("was saved by a newer version of weathergage.")]
    Newer,
    #[error("cannot be written to: it or its folder is read-only.")]
    ReadOnly,
    #[error("cannot grow: the disk is full.")]
    DiskFull,
    #[error("could not be written or read: the disk is full, failing or unplugged.")]
    Disk,
    #[error("is being held by another program.")]
    Busy,
    #[error("cannot be used: {0}.")]
    Other(String),
}

impl Error {
    pub(crate) fn refused(reason: impl Into<String>) -> Self {
        Self::Refused(Refusal::new(reason))
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&'static str> {
        let Self::File { trouble, .. } = self else { return None };
        Some(match trouble {
            FileTrouble::NotACampaign => "It was left as it is. Name another file with --campaign.",
            FileTrouble::Damaged(_) => {
                "It was left as it is. Restore it from a backup, or name another file with --campaign."
            }
            FileTrouble::Newer => "It was left as it is. Update weathergage to open it.",
            FileTrouble::ReadOnly => {
                "Make it writable, or copy it elsewhere, with any -wal file beside it, and name the copy with --campaign."
            }
            FileTrouble::DiskFull => "Free some space and try again. Every earlier order is safe.",
            FileTrouble::Disk => {
                "Free some space or check the disk, and try again. Earlier orders were saved."
            }
            FileTrouble::Busy => "Close that program, or try again in a moment. Nothing was changed.",
            FileTrouble::Other(_) => {
                "Check the path, its permissions and the disk, or name another file with --campaign."
            }
        })
    }
}

/// An [`Error`] from code that does not know the name of its file.
pub(crate) enum Cause {
    File(FileTrouble),
    NoSuchBattle(BattleId),
    Refused(Refusal),
    WouldReplace(String),
    Sealed,
}

impl Cause {
    pub(crate) fn refused(reason: impl Into<String>) -> Self {
        Self::Refused(Refusal::new(reason))
    }

    pub(crate) fn in_file(self, path: &Path) -> Error {
        match self {
            Self::File(trouble) => Error::File { path: path.to_owned(), trouble },
            Self::NoSuchBattle(id) => Error::NoSuchBattle(id),
            Self::Refused(refusal) => Error::Refused(refusal),
            Self::WouldReplace(name) => Error::WouldReplace(name),
            Self::Sealed => Error::Sealed,
        }
    }
}

impl From<FileTrouble> for Cause {
    fn from(trouble: FileTrouble) -> Self {
        Self::File(trouble)
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        Self::File(match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => FileTrouble::NotACampaign,
            // Once the campaign is open, what cannot be opened is a file that SQLite would make beside it.
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => {
                FileTrouble::ReadOnly
            }
            Some(ErrorCode::DiskFull) => FileTrouble::DiskFull,
            // A disk quota comes as this, and so does a full disk when the log's index must grow.
            Some(ErrorCode::SystemIoFailure) => FileTrouble::Disk,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => FileTrouble::Busy,
            // Without a code, a row is missing or holds the wrong kind of value.
            Some(ErrorCode::DatabaseCorrupt) | None => FileTrouble::Damaged(error.to_string()),
            Some(_) => FileTrouble::Other(error.to_string()),
        })
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::File(match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => FileTrouble::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => FileTrouble::DiskFull,
            _ => FileTrouble::Other(error.to_string()),
        })
    }
}

impl From<Unreadable> for Cause {
    fn from(error: Unreadable) -> Self {
        Self::File(FileTrouble::Damaged(error.to_string()))
    }
}
