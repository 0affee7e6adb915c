//! Tables in text: CSV with commas or semicolons, a paste with tabs, and Markdown.

use csv::{ReaderBuilder, StringRecord};
use weathergage_engine::Problem;

use super::{Grid, Header};
use crate::import::Intake;

/// How far into a text its first header may be.
const LINES_SEARCHED: usize = 2000;
const LONGEST_ROW: usize = 1 << 20;
const MARKS: [(u8, &str); 4] = [(b'|', "Markdown table"), (b'\t', "Table"), (b';', "CSV"), (b',', "CSV")];

/// False if the text has no table of ships.
pub fn read(text: &str, intake: &mut Intake) -> Result<bool, Problem> {
    let known_columns = |mark: u8| {
        let lines =
            text.lines().take(LINES_SEARCHED).filter(|line| line.len() < 4000 && line.contains(mark as char));
        let headers = lines.filter_map(|line| Header::of(&line.split(mark as char).map(str::trim).collect()));
        headers.map(|header| header.columns.iter().filter(|(_, label)| label.is_some()).count()).max()
    };
    let marks =
        MARKS.into_iter().rev().filter_map(|(mark, format)| Some((known_columns(mark)?, mark, format)));
    let Some((_, mark, format)) = marks.max_by_key(|(known, ..)| *known) else { return Ok(false) };
    if let Some(index) = text.lines().position(|line| line.len() > LONGEST_ROW) {
        return Err(Problem::new(format!("Line {} is over 1 MB long, which no ship's row is.", index + 1)));
    }

    let mut grid = Grid { can_shift: mark != b'\t', place: "line".into(), ..Grid::default() };
    grid.notation.semicolons = mark == b';';
    if mark == b'|' {
        read_markdown(text, &mut grid)?;
    } else {
        read_csv(text, mark, &mut grid)?;
    }
    intake.is_in(format);
    grid.read(intake)
}

fn read_csv(text: &str, mark: u8, grid: &mut Grid) -> Result<(), Problem> {
    // A space before a quote would hide it from the reader.
    let text = if mark == b'\t' { text.into() } else { pattern!(r#"([,;]) +(")"#).replace_all(text, "$1$2") };
    let mut reader =
        ReaderBuilder::new().delimiter(mark).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut counted, mut line) = (StringRecord::new(), 0, 1);
    while reader.read_record(&mut record).map_err(|error| Problem::new(error.to_string()))? {
        // The reader's own count of lines stands before any blank ones that it passed over.
        let from = record.position().map_or(counted, |position| position.byte() as usize);
        let start = text.len() - text[from..].trim_start_matches(['\r', '\n']).len();
        line += text[counted..start].matches('\n').count();
        counted = start;
        let raw = &text[start..(reader.position().byte() as usize).max(start)];
        if raw.matches('"').count() % 2 == 1 && raw.trim_end().contains('\n') {
            let problem = Problem::new(format!("A quote opens at line {line} and is never closed."));
            return Err(Problem { line: Some(line), ..problem.help("Close it, or take it out.") });
        }
        grid.push(line, record.iter())?;
    }
    Ok(())
}

fn read_markdown(text: &str, grid: &mut Grid) -> Result<(), Problem> {
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| line.contains('|')) {
        if line.contains("--") && line.chars().all(|letter| "|-:+> \t".contains(letter)) {
            grid.rows.last_mut().into_iter().for_each(|above| above.is_underlined = true);
            continue;
        }
        let markup = pattern!(r"\[([^\]|]*)\]\([^)|]*\)|\*\*|__|`|</?[a-z]+ ?/?>|\\(\*)");
        let plain = markup.replace_all(line, "$1$2").replace("\\|", "\0");
        let plain = plain.trim_start_matches(['>', ' ', '\t']).trim_end();
        let plain = plain.strip_suffix('|').unwrap_or(plain);
        let cells = plain.strip_prefix('|').unwrap_or(plain).splitn(super::MOST_COLUMNS, '|').map(|cell| {
            let cell = cell.trim();
            let bare = ['*', '_'].iter().find_map(|&mark| cell.strip_prefix(mark)?.strip_suffix(mark));
            html_escape::decode_html_entities(bare.unwrap_or(cell)).replace('\0', "|")
        });
        grid.push(number, cells.collect::<Vec<_>>().iter().map(String::as_str))?;
    }
    Ok(())
}
