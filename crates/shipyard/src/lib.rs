//! Ships and heroes from the files that GMs already have.
//!
//! [`import`] tells the format from the bytes. Each of `formats` reads a ship's `Particulars`, the facts as
//! they are printed, and `fitting` makes a ship file of those for one rule set. The engine is the judge of
//! every file, so no limit or default of a rule set is repeated here. [`export`] writes ships, battles and
//! odds for other tools.

/// A pattern that is compiled once, and ignores case.
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::RegexBuilder::new($pattern).case_insensitive(true).build().expect("the pattern is valid")
        });
        &*PATTERN
    }};
}

pub mod export;
mod fitting;
mod formats;
mod hero;
mod import;
mod labels;
mod particulars;
mod prose;
mod quantity;

pub use hero::{HeroSheet, ImportedHero};
pub use import::{Figure, Import, ImportedShip, MOST_ENTRIES};
use weathergage_engine::{Problem, RuleSet};

pub const MAX_BYTES: usize = 32 << 20;

/// Reads a file or a paste. Without `rules`, ships are fitted to the rule set that the format is for.
pub fn import(bytes: &[u8], rules: Option<RuleSet>) -> Result<Import, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    let mut intake = import::Intake::new(rules);
    formats::read(bytes, &mut intake)?;
    intake.finish()
}

/// The answer to more than [`MAX_BYTES`].
pub fn too_large() -> Problem {
    Problem::new(format!("This is over {} MB, the most that can be imported.", MAX_BYTES >> 20))
        .help("Export only the ships or the heroes, or split the file.")
}

/// The text of a file, without its byte-order mark, and with a line feed at the end of each line.
pub fn text_of(bytes: &[u8]) -> Result<String, Problem> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => {
            Ok(pattern!(r"\r\n?").replace_all(&text, "\n").into_owned())
        }
        _ => Err(Problem::new("This file is not UTF-8 text.").help(
            "Open it in the program that made it, and save it as UTF-8 (in a spreadsheet, \"CSV UTF-8\").",
        )),
    }
}
