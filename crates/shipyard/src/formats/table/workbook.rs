//! Tables in an xlsx workbook, on any of its sheets.

use std::fmt::Display;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use weathergage_engine::Problem;

use super::{Grid, MOST_COLUMNS};
use crate::import::Intake;
use crate::prose::{self, quoted};

const MOST_UNPACKED: u64 = 128 << 20;
/// Its shared strings are all held in memory.
const MOST_STRINGS: u64 = 32 << 20;

fn damaged(error: impl Display) -> Problem {
    Problem::new(format!("This is not a workbook that can be read: {}.", prose::one_line(&error.to_string())))
        .help("Open it in a spreadsheet, and save it as .xlsx or as CSV UTF-8.")
}

pub fn read(bytes: &[u8], intake: &mut Intake) -> Result<(), Problem> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    intake.is_in("Workbook");
    for sheet in
        workbook.sheets_metadata().to_vec().into_iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    {
        let name = quoted(&sheet.name);
        if sheet.visible != SheetVisible::Visible {
            intake.skip(|| format!("The sheet {name} is hidden."));
            continue;
        }
        let mut grid = Grid { is_a_sheet: true, place: format!("sheet {name}, row"), ..Grid::default() };
        // Cell by cell: as a range, one stray cell far away would take gigabytes.
        let mut cells = workbook.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let (mut row, mut number) = (Vec::<String>::new(), 0);
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (down, across) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
            if down != number {
                grid.push(number, row.iter().map(String::as_str))?;
                (row, number) = (Vec::new(), down);
            }
            if across < MOST_COLUMNS {
                row.resize(row.len().max(across + 1), String::new());
                row[across] = text_of(cell.get_value());
            } else {
                grid.is_too_wide |= !text_of(cell.get_value()).is_empty();
            }
        }
        grid.push(number, row.iter().map(String::as_str))?;
        if !grid.read(intake)? && !grid.rows.is_empty() {
            intake.skip(|| format!("The sheet {name} has no row of headings for ships."));
        }
    }
    Ok(())
}

fn text_of(cell: &DataRef) -> String {
    match cell {
        DataRef::Empty => String::new(),
        DataRef::String(text) => prose::cut(text, 500).to_owned(),
        DataRef::SharedString(text) => prose::cut(text, 500).to_owned(),
        DataRef::Int(number) => number.to_string(),
        // With four places, its point cannot be taken for a mark between thousands.
        DataRef::Float(number) if number.fract() != 0.0 => format!("{number:.4}"),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::Error(error) => error.to_string(),
        // A spreadsheet makes a date of "1/2" as it is typed, and which way round cannot be known.
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            "a date, perhaps typed as a fraction".into()
        }
    }
}

/// Unpacks each part and throws it away, since an archive can lie about its sizes.
fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = MOST_UNPACKED;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let is_strings = part
            .enclosed_name()
            .is_some_and(|name| name.to_string_lossy().to_lowercase().contains("sharedstrings"));
        let most = if is_strings { left.min(MOST_STRINGS) } else { left };
        let size = io::copy(&mut part.take(most + 1), &mut io::sink()).map_err(damaged)?;
        if size > most {
            let (whole, text) = (MOST_UNPACKED >> 20, MOST_STRINGS >> 20);
            return Err(Problem::new(format!("This workbook is too large once it is unpacked: it may come to {whole} MB, with {text} MB of text."))
                .help("Save only the sheet of ships, as CSV UTF-8."));
        }
        left -= size;
    }
    Ok(())
}
