//! Stat blocks in the style of *Stormwrack*, found in any text: copied from a PDF, scanned or retyped.

mod entries;

pub use entries::read_speeds;
use regex::Match;
use weathergage_engine::Problem;

use crate::import::{Intake, MOST_ENTRIES, too_many};
use crate::particulars::Particulars;
use crate::prose::{self, quoted};

/// No block is longer. It bounds the search for the end of one.
const LONGEST_BLOCK: usize = 2500;
/// Past this many bytes with no label, the text has gone back to prose.
const LONGEST_ENTRY: usize = 200;

/// Where a block begins: at her size, or failing that at her seaworthiness.
struct Head<'a> {
    start: usize,
    /// Of her entries.
    body: usize,
    size: Option<&'a str>,
}

fn heads(text: &str) -> Result<Vec<Head<'_>>, Problem> {
    let start = pattern!(
        r"\b(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)\s+(?:\w+\s+)?(?:vehic[l1i]e|vessel)[*_]*\s*[;,:.\r\n]|(?:sea|air)-?\s*worthiness[*_: ]*\s*[+\-−–—]?\s*\d"
    );
    let is_a_figure = |found: &Match| found.as_str().ends_with(char::is_numeric);
    let (mut starts, mut heads) = (start.find_iter(text).peekable(), Vec::new());
    while let Some(found) = starts.next() {
        if heads.len() == MOST_ENTRIES {
            return Err(too_many());
        }
        heads.push(if is_a_figure(&found) {
            Head { start: found.start(), body: found.start(), size: None }
        } else {
            starts.next_if(|next| is_a_figure(next) && next.start() < found.end() + 3 * LONGEST_ENTRY);
            Head { start: found.start(), body: found.end(), size: found.as_str().split_whitespace().next() }
        });
    }
    Ok(heads)
}

/// False if the text has none.
pub fn read(text: &str, intake: &mut Intake) -> Result<bool, Problem> {
    let text = &*prose::narrowed(text);
    let (heads, mut found, mut done) = (heads(text)?, false, 0);
    for (index, head) in heads.iter().enumerate() {
        let next = heads.get(index + 1).map_or(text.len(), |next| next.start);
        let body = tidy(&text[head.body..text.floor_char_boundary(next.min(head.body + LONGEST_BLOCK))]);

        let mut ship = Particulars::named(&name_before(&text[done..head.start]));
        done = head.body;
        if read_entries(&mut ship, &body) >= 3 {
            ship.set_if_known("size", head.size.map(str::to_lowercase));
            entries::complete(&mut ship);
            intake.is_in("Stormwrack stat block");
            intake.ship(ship)?;
            found = true;
        }
    }
    Ok(found)
}

/// What comes before the size: "Caravel:", on that line or the one above.
fn name_before(text: &str) -> String {
    let is_trimming = |letter: char| {
        letter.is_whitespace() || matches!(letter, ':' | ';' | ',' | '*' | '_' | '#' | '>' | '-' | '–' | '—')
    };
    let line = text.trim_end_matches(is_trimming).rsplit(['\n', '\r']).next().unwrap_or_default();
    let line = &line[line.floor_char_boundary(line.len().saturating_sub(200))..];
    // A stop after a short word may be "St." or "H.M.S.".
    let name = pattern!(r"(?:\bgp\.?|\w{4}[.!?]|;)\s").split(line).last().unwrap_or_default();
    let name = prose::one_line(name).trim_matches(is_trimming).to_owned();
    let is_a_name = name.chars().count() <= 60 && !pattern!(r"(?:\bgp|\w{4}\.|gp\.)$").is_match(&name);
    if is_a_name { name } else { String::new() }
}

/// One line, with words that were broken across lines whole again and one sign for each kind.
fn tidy(body: &str) -> String {
    let whole = pattern!(r"([a-z]{2})[-\u{ad}] *\r?\n\s*([a-z]{2})").replace_all(body, "$1$2");
    let plain =
        whole.replace(['−', '–', '—', '‑'], "-").replace('×', " x ").replace('ﬂ', "fl").replace('ﬁ', "fi");
    prose::one_line(&plain.replace("**", " ").replace('_', " "))
}

/// Walks from label to label, and gives the number of entries.
fn read_entries(ship: &mut Particulars, body: &str) -> usize {
    let label = pattern!(
        r"\b(?:(?:sea|air)-? ?worthiness|ship-? ?handling|speed|overall ?ac|hull ?sections?|hull ?hp|section ?hp|section ?ac|rigging ?(?:sections?|hp|ac)|ram|mounts?|space|height|draft|compl[ei]ment|watch|cargo|cost|price)"
    );
    let mut open: Option<(String, usize)> = None;
    let (mut seen, mut end) = (Vec::new(), body.len());
    for found in label.find_iter(body) {
        let name = found.as_str().to_lowercase().replace([' ', '-'], "");
        let after = &body[found.end()..];
        if let Some((last, from)) = &open {
            let entry = &body[*from..found.start()];
            let clause = entry.rsplit(';').next().unwrap_or_default();
            let is_an_aside = clause.matches('(').count() > clause.matches(')').count();
            let is_a_mount =
                name == "ram" && last.starts_with("mount") && !pattern!(r"^:? *\w?\d*d\d").is_match(after);
            if is_an_aside || is_a_mount || after.starts_with(char::is_alphabetic) {
                continue;
            }
            let is_over = matches!(last.as_str(), "cost" | "price")
                && !entry.trim_end().ends_with([';', ','])
                && seen.len() > 8;
            if entry.len() > LONGEST_ENTRY || seen.contains(&name) || is_over {
                end = found.start();
                break;
            }
            read_entry(ship, last, entry, false);
        }
        seen.push(name.clone());
        open = Some((name, found.end()));
    }
    if let Some((last, from)) = open {
        read_entry(ship, &last, prose::cut(&body[from..end], LONGEST_ENTRY), true);
    }
    seen.len()
}

/// What follows a semicolon is an entry with a label that these rules lack, or after the last it is prose.
fn read_entry(ship: &mut Particulars, label: &str, entry: &str, is_last: bool) {
    let mut clauses = entry.splitn(if label == "speed" { 1 } else { usize::MAX }, ';');
    let value = clauses.next().unwrap_or_default().trim_matches([' ', ':', ',', ';']);
    let mended = mend(value);
    if mended != value && !is_last {
        ship.remark(format!("{} is taken for a misprint of {}.", quoted(value), quoted(&mended)));
    }
    if let Err(why) = entries::read(ship, label, &mended) {
        ship.leave_out(format!("The entry for {label}: {} {why}.", quoted(value)));
    }
    for other in clauses.filter(|other| !is_last && !other.trim().is_empty()) {
        ship.leave_out(format!("{}: Stormwrack has no such entry.", quoted(other)));
    }
}

/// A scanner reads 1 as l or I, and 0 as o: "loft." is "10 ft."
fn mend(value: &str) -> String {
    let figure = pattern!(r"\b([0-9lio]+)( ?ft\b|d\d|\b)");
    let mend = |found: &regex::Captures| {
        let has_digit = found[1].contains(|letter: char| letter.is_ascii_digit());
        if found[1].bytes().all(|byte| byte.is_ascii_digit()) || !has_digit && found[2].is_empty() {
            return found[0].to_owned();
        }
        let gap = if found[2].starts_with(['f', 'F']) { " " } else { "" };
        format!("{}{gap}{}", found[1].to_lowercase().replace(['l', 'i'], "1").replace('o', "0"), &found[2])
    };
    figure.replace_all(value, mend).into_owned()
}
