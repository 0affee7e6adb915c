//! One reader for each format, and telling which is needed.

mod five_etools;
mod foundry;
mod improved_initiative;
mod json;
mod own_block;
mod stat_block;
mod table;

pub use stat_block::read_speeds;
use weathergage_engine::Problem;
use weathergage_engine::scenario::Appraisal;

use crate::import::Intake;
use crate::particulars::Particulars;
use crate::{fitting, labels, prose};

pub const WHAT_IS_READ: &str = "The shipyard reads ship files, Foundry VTT and 5etools JSON, Improved Initiative \
    exports, Stormwrack stat blocks, and tables with a heading for each column, such as Name, AC, HP and Speed.";

/// Files that people may take for ones that can be read, by how they begin.
const OTHER_FILES: [(&[u8], &str, &str); 6] = [
    (
        b"\xd0\xcf\x11\xe0",
        "an old or password-protected Office file",
        "Save it as a plain .xlsx or as CSV UTF-8.",
    ),
    (b"{\\rtf", "a rich text document", "Save it as plain text, or paste its text."),
    (b"%PDF", "a PDF", "Copy the stat block or the table, and paste its text."),
    (b"\x89PNG", "a picture", "Paste the text of the stat block or the table."),
    (b"\xff\xd8\xff", "a picture", "Paste the text of the stat block or the table."),
    (b"SQLite format", "a database", "A campaign is opened with --campaign, not imported."),
];

pub fn read(bytes: &[u8], intake: &mut Intake) -> Result<(), Problem> {
    if bytes.starts_with(b"PK\x03\x04") {
        return table::read_workbook(bytes, intake);
    }
    if let Some((_, what, help)) = OTHER_FILES.iter().find(|(start, ..)| bytes.starts_with(start)) {
        return Err(Problem::new(format!("This is {what}, which cannot be imported.")).help(*help));
    }
    let text = crate::text_of(bytes)?;
    let text = unfenced(&text);
    if text.trim().is_empty() {
        return Err(Problem::new("There is nothing in this: it is empty.").help(WHAT_IS_READ));
    }
    if pattern!(r#"^\s*(?://.*\s*)*(?:\{|\[\s*(?:[\[{]\s*["{}\]]|["\]\d]|\{|$))"#).is_match(text) {
        return json::read(text, intake);
    }
    if own_block::read(text, intake)? {
        return Ok(());
    }
    if pattern!(r#"(?m)^[\s&&[^\n]]*"?(?:rules|name|class)"?[\s&&[^\n]]*="#).is_match(text) {
        return read_ship_file(text, intake);
    }
    if !stat_block::read(text, intake)? && !table::read_text(text, intake)? {
        read_labelled_lines(&prose::narrowed(text), intake)?;
    }
    Ok(())
}

/// What is copied from a chat or a forum comes between two lines of backticks.
fn unfenced(text: &str) -> &str {
    let inner = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    // It keeps its first line break, so that lines keep their numbers.
    inner.and_then(|inner| Some(&inner[inner.find('\n')?..])).unwrap_or(text)
}

fn read_ship_file(text: &str, intake: &mut Intake) -> Result<(), Problem> {
    let appraisal = Appraisal::of(text)?;
    appraisal.check()?;
    if let Some(rules) = intake.rules.filter(|rules| rules.to_string() != appraisal.rules) {
        return Err(Problem::new(format!("This ship file is for {}, not {rules}.", appraisal.rules))
            .help("Import it under its own rules."));
    }
    intake.is_in("Ship file");
    intake.ship_file(fitting::as_written(appraisal));
    Ok(())
}

/// A GM's notes: each ship's name on a line, and then lines such as "AC: 15".
fn read_labelled_lines(text: &str, intake: &mut Intake) -> Result<(), Problem> {
    let named = pattern!(r"(?m)^[ \t*_#-]*(?:name|ship)[*_]*:(.*)$|^([^:\n]*[^:\s][^:\n]*)$");
    let mut names = named.captures_iter(text).peekable();
    while let Some(name) = names.next() {
        let end = names.peek().map_or(text.len(), |next| next.get_match().start());
        let given = name.get(1).or(name.get(2)).map_or("", |name| name.as_str());
        let mut ship = Particulars::named(given.trim_matches([' ', '#', '*', '_', '\r']));
        labels::read_lines(&mut ship, &text[name.get_match().end()..end], "");
        if ship.facts.len() >= 2 {
            intake.is_in("Notes");
            intake.ship(ship)?;
        }
    }
    Ok(())
}
