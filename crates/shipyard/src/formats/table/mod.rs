//! Tables of ships, wherever their rows come from.

mod delimited;
mod workbook;

use csv::StringRecord;
pub use delimited::read as read_text;
use weathergage_engine::{Problem, names, words};
pub use workbook::read as read_workbook;

use crate::MAX_BYTES;
use crate::import::{self, Intake, MOST_ENTRIES};
use crate::labels::Label;
use crate::particulars::Particulars;
use crate::prose::{self, quoted};
use crate::quantity::{self, Measure, Notation, Unit};

const MOST_COLUMNS: usize = 200;
const MOST_CELLS: usize = 3_000_000;
/// No ship makes so few feet in a round, so a column of speeds all under it is in miles an hour.
const SLOWEST_IN_FEET: f64 = 10.0;

struct Row {
    /// Its line or its row in the sheet, from 1.
    number: usize,
    /// Without the empty ones at its end.
    cells: StringRecord,
    /// With them.
    width: usize,
    /// Markdown says that it is a heading.
    is_underlined: bool,
}

/// Rows that are not blank.
#[derive(Default)]
struct Grid {
    rows: Vec<Row>,
    cells: usize,
    /// Of its text. A workbook can repeat one long text in every cell at no cost to itself.
    bytes: usize,
    notation: Notation,
    /// A mark in a cell would shift those after it, as it cannot in a workbook.
    can_shift: bool,
    /// Its rows end at their last value, so a short one is no sign of a lost cell.
    is_a_sheet: bool,
    /// Something stands to the right of the last column that is read.
    is_too_wide: bool,
    /// "line", or "sheet Ships, row".
    place: String,
}

struct Header {
    columns: Vec<(String, Option<Label>)>,
    name: usize,
}

impl Grid {
    fn push<'a>(&mut self, number: usize, given: impl Iterator<Item = &'a str>) -> Result<(), Problem> {
        let mut given = given.map(str::trim);
        let mut cells: Vec<&str> = given.by_ref().take(MOST_COLUMNS).collect();
        self.is_too_wide |= given.any(|cell| !cell.is_empty());
        let width = cells.len();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        self.cells += cells.len();
        let bytes = cells.iter().map(|cell| cell.len()).sum();
        self.bytes += bytes;
        if self.rows.len() > MOST_ENTRIES + 1000 {
            return Err(import::too_many());
        } else if self.cells > MOST_CELLS || self.bytes > MAX_BYTES {
            let message =
                format!("A table may have at most {MOST_CELLS} cells and {} MB of text.", MAX_BYTES >> 20);
            return Err(Problem::new(message).help("Take out the columns that are not needed, or split it."));
        }
        if !cells.is_empty() {
            self.notation.decimal_commas |= cells.iter().any(|cell| quantity::has_decimal_comma(cell));
            let mut record = StringRecord::with_capacity(bytes, cells.len());
            record.extend(cells);
            self.rows.push(Row { number, cells: record, width, is_underlined: false });
        }
        Ok(())
    }

    /// False if it has no table of ships.
    fn read(&self, intake: &mut Intake) -> Result<bool, Problem> {
        let mut tables: Vec<(Header, &[Row])> = Vec::new();
        let mut rest = self.rows.as_slice();
        while let Some((row, below)) = rest.split_first() {
            rest = below;
            if let Some(header) = Header::of(&row.cells) {
                let ends = |(above, row): (&Row, &Row)| {
                    Header::of(&row.cells).is_some() || heads_another_table(above, row)
                };
                let length =
                    std::iter::once(row).chain(below).zip(below).position(ends).unwrap_or(below.len());
                let rows;
                (rows, rest) = below.split_at(length);
                tables.push((header, rows));
            } else if row.is_underlined && row.cells.len() > 1 || !tables.is_empty() && is_all_words(row) {
                intake.skip(|| format!("The table at {} {} is not one of ships.", self.place, row.number));
            }
        }
        let found = !tables.is_empty();
        if found && self.is_too_wide {
            intake.skip(|| {
                format!("Only the first {MOST_COLUMNS} columns are read. Move any that matter to the left.")
            });
        }
        self.read_tables(tables, intake)?;
        Ok(found)
    }

    /// A small table that lists the same names as an earlier one, under other headings, adds to those ships.
    fn read_tables(&self, tables: Vec<(Header, &[Row])>, intake: &mut Intake) -> Result<(), Problem> {
        let may_merge = tables.len() > 1 && self.rows.len() <= 2000;
        let mut held: Vec<Particulars> = Vec::new();
        for (mut header, rows) in tables {
            let remark = header.settle_speeds(rows, self.notation);
            let (earlier, mut blank) = (held.len(), Vec::new());
            if rows.is_empty() {
                intake.skip(|| "A table has headings, and no rows under them.".into());
            }
            for row in rows {
                let Some(mut ship) = self.read_row(&header, row)? else {
                    blank.push(row);
                    continue;
                };
                ship.remarks.extend(remark.clone());
                let is_her = |other: &&mut Particulars| {
                    names::same(&other.name, &ship.name) && ship.facts.iter().all(|(key, _)| !other.has(key))
                };
                match held[..earlier].iter_mut().find(is_her) {
                    Some(other) => other.absorb(ship),
                    None if may_merge => held.push(ship),
                    None => intake.ship(ship)?,
                }
            }
            if let Some(first) = blank.first() {
                let (words, more) =
                    (quoted(&first.cells.iter().collect::<Vec<_>>().join(" ")), blank.len() - 1);
                let more = if more > 0 { format!(", nor are {more} more after it") } else { String::new() };
                intake.skip(|| {
                    format!("{words}, at {} {}, is not a ship with figures{more}.", self.place, first.number)
                });
            }
        }
        held.into_iter().try_for_each(|ship| intake.ship(ship))
    }

    /// `None` for a row that is no ship: a subheading, a footnote or a total.
    fn read_row(&self, header: &Header, row: &Row) -> Result<Option<Particulars>, Problem> {
        let mut ship = Particulars::named(row.cells.get(header.name).unwrap_or_default());
        let place = format!("{} {}", self.place, row.number);
        for (index, (cell, (heading, label))) in row.cells.iter().zip(&header.columns).enumerate() {
            match label {
                _ if index == header.name || cell.is_empty() => {}
                Some(label) => {
                    label.read_into(&mut ship, cell, self.notation, &format!("{heading}, at {place}"))
                }
                None if quantity::is_none(cell) => {}
                None => ship.leave_out(format!("The column {}: {}.", quoted(heading), quoted(cell))),
            }
        }
        let is_a_total = pattern!(r"^(?:grand )?(?:totals?|sum|averages?):?$").is_match(&ship.name);
        if is_a_total || ship.facts.iter().all(|(_, value)| value.is_null()) && ship.weapons.is_none() {
            return Ok(None);
        }
        let (given, headed) = (row.cells.len(), header.columns.len());
        if given > headed && self.can_shift {
            let message =
                format!("{} has {given} cells under {headed} headings.", words::capitalized(&place));
            let problem = Problem::new(message)
                .help("Give each column a heading, and put quotes around a cell such as \"25,000\".");
            return Err(Problem { line: Some(row.number), ..problem });
        }
        if row.width < headed && !self.is_a_sheet {
            ship.remark(format!("She has only {given} cells for {headed} headings, at {place}. Check that each is under the right one."));
        }
        for cell in row.cells.iter().skip(headed).filter(|cell| !cell.is_empty()) {
            ship.leave_out(format!("{}, which is under no heading.", quoted(cell)));
        }
        Ok(Some(ship))
    }
}

fn is_all_words(row: &Row) -> bool {
    let is_a_word = |cell: &str| {
        cell.len() < 30 && cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric)
    };
    row.cells.len() >= 3 && row.cells.iter().all(is_a_word)
}

fn heads_another_table(above: &Row, row: &Row) -> bool {
    row.is_underlined || is_all_words(row) && (row.number > above.number + 1 || above.cells.len() == 1)
}

impl Header {
    /// A row is a header if it names a column of ships, and one of some figure of theirs other than a price.
    fn of(cells: &StringRecord) -> Option<Self> {
        if cells.len() < 2
            || cells.iter().any(|cell| cell.starts_with(|letter: char| letter.is_ascii_digit()))
        {
            return None;
        }
        let mut columns: Vec<_> =
            cells.iter().map(|cell| (prose::one_line(prose::cut(cell, 80)), Label::named(cell))).collect();
        let column =
            |key: &str| columns.iter().position(|(_, label)| label.is_some_and(|label| label.key == key));
        let is_figure = |label: &Label| {
            !label.is_a_name() && label.measure.is_some_and(|measure| measure != Measure::Money)
        };
        let figures = columns.iter().filter_map(|(_, label)| label.filter(is_figure)).count();
        let is_of_weapons = cells.iter().any(|cell| pattern!("^(?:weapon|damage|to hit)$").is_match(cell));
        if is_of_weapons && column("ship").or(column("speed")).or(column("mph")).is_none() {
            return None;
        }
        let unheaded = || {
            columns
                .iter()
                .position(|(heading, label)| label.is_none() && !heading.is_empty())
                .filter(|_| figures >= 2)
        };
        let first = || (columns[0].1.is_none() && figures >= 2).then_some(0);
        let name = column("name")
            .or(column("ship"))
            .or_else(first)
            .or(column("class"))
            .or_else(unheaded)
            .filter(|_| figures > 0)?;
        // Beside a column of names, one headed "Ship" has their classes.
        for label in
            columns.iter_mut().filter_map(|(_, label)| label.as_mut()).filter(|label| label.is_a_name())
        {
            label.key = "class";
        }
        Some(Self { columns, name })
    }

    /// Gives a column of bare speeds its unit, and says so.
    fn settle_speeds(&mut self, rows: &[Row], notation: Notation) -> Option<String> {
        let mut labels = self
            .columns
            .iter_mut()
            .enumerate()
            .filter_map(|(index, (_, label))| Some((index, label.as_mut()?)));
        let (index, label) = labels.find(|(_, label)| label.key == "speed" && label.unit.is_none())?;
        let cells = rows.iter().filter_map(|row| {
            quantity::read(&prose::narrowed(row.cells.get(index)?), Measure::Speed, None, notation).ok()
        });
        let bare = cells.filter_map(|cell| {
            if let quantity::Quantity::Some(speed, None) = cell { Some(speed) } else { None }
        });
        let is_mph = bare.reduce(f64::max)? < SLOWEST_IN_FEET;
        label.unit = Some(if is_mph { Unit::Mph(1.0) } else { Unit::Feet(1.0) });
        Some(format!(
            "A speed with no unit is taken to be in {}.",
            if is_mph { "mph" } else { "feet a round" }
        ))
    }
}
