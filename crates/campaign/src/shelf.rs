//! The campaigns that lie side by side in one folder, and backups, which are campaigns too.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;
use ts_rs::TS;

use crate::error::Cause;
use crate::{Campaign, Error, file};

const LONGEST_NAME: usize = 60;
/// Windows gives these names to devices, whatever follows a dot.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CampaignCard {
    pub name: String,
    /// Its file's name in the folder.
    pub file: String,
    pub path: String,
    pub battles: u32,
    /// When a battle was last played, in Unix seconds.
    pub updated: Option<i64>,
    pub is_open: bool,
}

impl Campaign {
    /// This campaign and the others in its folder that have the same extension, by name.
    pub fn shelf(&self) -> Result<Vec<CampaignCard>, Error> {
        let listed = || {
            let (own, same) = (std::path::absolute(&self.path)?, fs::canonicalize(&self.path)?);
            let mut cards = Vec::new();
            for entry in fs::read_dir(own.parent().unwrap_or(&own))? {
                let path = entry?.path();
                // On Windows and macOS the open one may have been named in any letter case.
                if path
                    .extension()
                    .unwrap_or_default()
                    .eq_ignore_ascii_case(own.extension().unwrap_or_default())
                {
                    cards.extend(card(&path, fs::canonicalize(&path).is_ok_and(|path| path == same)));
                }
            }
            cards.sort_by_key(|card| card.name.to_lowercase());
            Ok(cards)
        };
        listed().map_err(|cause: Cause| cause.in_file(&self.path))
    }

    /// Opens one of those that [`Campaign::shelf`] lists.
    pub fn open_beside(&self, file: &str) -> Result<Self, Error> {
        let card = self.shelf()?.into_iter().find(|card| card.file == file);
        let card = card.ok_or_else(|| {
            Error::refused(format!("This campaign's folder has no campaign called {file}."))
        })?;
        Self::open(&self.path.with_file_name(card.file))
    }

    pub fn begin_beside(&self, name: &str) -> Result<Self, Error> {
        let name = name.trim();
        let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || " -_'".contains(letter));
        let is_device = DEVICES.contains(&name.to_lowercase().trim_end_matches(char::is_numeric));
        if !is_plain || is_device || !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            return Err(Error::refused(format!(
                "A campaign's name is that of its file: 1 to {LONGEST_NAME} letters, digits, spaces, hyphens or \
                 apostrophes, and not a device's name such as CON."
            )));
        }
        let path = self.beside(name);
        // A full disk leaves a blank file, which is not listed.
        if path.exists() && !matches!(file::glance(&path), Ok(None)) {
            return Err(Error::refused(format!("{} is there already. Choose another name.", path.display())));
        }
        Self::open(&path)
    }

    /// Writes a whole copy beside it, named for the day, with a GM's link of its own.
    pub fn back_up(&self) -> Result<PathBuf, Error> {
        let today: String =
            self.read(|db| Ok(db.query_row("SELECT date('now', 'localtime')", [], |row| row.get(0))?))?;
        let stem = self.path.file_stem().unwrap_or_default();
        let mut path = self.beside(&format!("{} backup {today}", stem.display()));
        for number in 2.. {
            if !path.exists() {
                break;
            }
            path = self.beside(&format!("{} backup {today} ({number})", stem.display()));
        }
        file::copy(&self.db, &path).map_err(|cause| cause.in_file(&path))?;
        Ok(path)
    }

    fn beside(&self, name: &str) -> PathBuf {
        self.path.with_file_name(name).with_added_extension(self.path.extension().unwrap_or_default())
    }
}

/// None for any file that is not a campaign.
fn card(path: &Path, is_open: bool) -> Option<CampaignCard> {
    let db = file::glance(path).ok()??;
    let (battles, updated) =
        db.query_row("SELECT count(*), max(updated) FROM battles", [], |row| row.try_into()).ok()?;
    Some(CampaignCard {
        name: path.file_stem()?.to_string_lossy().into_owned(),
        file: path.file_name()?.to_str()?.to_owned(),
        path: path.display().to_string(),
        battles,
        updated,
        is_open,
    })
}
