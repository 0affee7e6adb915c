//! The sea from above, to scale, with north at the top.

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use weathergage_engine::common::monsters::Figure;
use weathergage_engine::sea::{Heading, Point, Shore};
use weathergage_engine::view::{BattleView, ShipView};

use super::setting::{GLIMPSE, LAND, MARK, SHOAL};
use super::{livery, side_style};
use crate::cli::text::{ALARM, BOLD, FAINT, PLAIN, Row};

/// A terminal's cells are about twice as tall as they are wide.
const CELL_ASPECT: f64 = 2.0;
/// Feet to a column, before any power of ten. Each makes the scale bar a round number.
const SCALES: [f64; 8] = [2.5, 3.0, 4.0, 5.0, 7.5, 10.0, 15.0, 20.0];
const SCALE_BAR_COLUMNS: usize = 10;

type Cell = (i32, i32);

/// Draws the ships in a frame `columns` wide, on at most `rows` of water.
pub fn chart(view: &BattleView, columns: usize, rows: usize) -> Vec<Row> {
    let ships: Vec<&ShipView> = view.ships.iter().filter(|ship| ship.status.is_present()).collect();
    let setting = &view.setting;
    let marks = setting
        .goals
        .iter()
        .filter_map(|goal| Some((goal.place?.center, side_style(goal.side.0.into()).bold(), MARK)));
    let signs: Vec<_> = marks.chain(setting.glimpses.iter().map(|&place| (place, ALARM, GLIMPSE))).collect();
    let ends =
        ships.iter().flat_map(|ship| [-1.0, 1.0].map(|end| at_sea(ship, 0.0, end * half_length(ship))));
    let mut water = Water::around(
        ends.chain(signs.iter().map(|sign| sign.0)),
        columns - 2,
        rows,
        !setting.shores.is_empty(),
    );
    water.draw_shores(&setting.shores);
    for point in ships.iter().flat_map(|ship| &ship.wake) {
        water.put(water.cell(*point), FAINT, '·');
    }
    for &(place, style, sign) in &signs {
        water.put(water.cell(place), style, sign);
    }
    let hulls: Vec<Vec<Cell>> = ships.iter().map(|ship| water.draw_ship(ship)).collect();
    for (ship, hull) in ships.iter().zip(&hulls) {
        water.label(ship, hull);
    }

    let mut weather =
        format!(" Round {}, {} {} ", view.round.max(1), view.wind, arrow(view.wind.from, 180.0));
    if let Some(current) = &view.current {
        weather += &format!(" current {} ", arrow(current.toward, 0.0));
    }
    let bar_feet = water.feet_per_column * SCALE_BAR_COLUMNS as f64;
    let scale = format!(" ├{}┤ {bar_feet} ft ", "─".repeat(SCALE_BAR_COLUMNS - 1));
    let border = |left: char, legend: Row, right: &str| {
        let line = "─".repeat(columns.saturating_sub(2 + legend.width() + display_width(right)));
        Row::new(FAINT, format!("{left}─")).then(legend).and(FAINT, line + right)
    };
    let mut framed = vec![border('┌', Row::new(BOLD, weather), " N↑ ┐")];
    framed.extend(water.cells.chunks(water.columns).map(|cells| {
        let row = cells.iter().fold(Row::new(FAINT, '│'), |row, (style, mark)| row.and(*style, mark));
        row.and(FAINT, '│')
    }));
    framed.push(border('└', Row::plain(scale), "┘"));
    framed
}

/// The arrow nearest to `heading` turned by some degrees.
fn arrow(heading: Heading, turned: f64) -> char {
    const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];
    ARROWS[((heading.degrees() + turned) / 45.0).round() as usize % ARROWS.len()]
}

/// Where a point on deck is at sea.
fn at_sea(ship: &ShipView, starboard: f64, forward: f64) -> Point {
    let (sin, cos) = ship.pose.heading.degrees().to_radians().sin_cos();
    Point {
        x: ship.pose.x + starboard * cos + forward * sin,
        y: ship.pose.y - starboard * sin + forward * cos,
    }
}

fn half_length(ship: &ShipView) -> f64 {
    f64::from(ship.look.length) / 2.0
}

struct Water {
    columns: usize,
    rows: usize,
    center: Point,
    feet_per_column: f64,
    /// Row by row. The cell after a wide letter is empty.
    cells: Vec<(Style, String)>,
}

impl Water {
    /// The closest scale that shows every point, with room for names at the sides. A coast gets every row.
    fn around(
        ends: impl Iterator<Item = Point> + Clone,
        columns: usize,
        most_rows: usize,
        has_a_coast: bool,
    ) -> Self {
        let extent = |along: fn(Point) -> f64| {
            let low = ends.clone().map(along).reduce(f64::min).unwrap_or(0.0);
            let high = ends.clone().map(along).reduce(f64::max).unwrap_or(0.0);
            (f64::midpoint(low, high), high - low)
        };
        let ((x, width), (y, height)) = (extent(|point| point.x), extent(|point| point.y));
        let needed =
            f64::max(width / (columns as f64 * 0.75), height / CELL_ASPECT / (most_rows as f64 - 2.0));
        let mut scales = (0..10).flat_map(|power| SCALES.map(|scale| scale * 10_f64.powi(power)));
        let feet_per_column = scales.find(|&scale| scale >= needed).unwrap_or(needed);
        let rows_needed = (height / CELL_ASPECT / feet_per_column).ceil() as usize + 4;
        let rows = if has_a_coast { most_rows } else { most_rows.min(rows_needed) };
        Self {
            columns,
            rows,
            center: Point { x, y },
            feet_per_column,
            cells: vec![(PLAIN, " ".into()); columns * rows],
        }
    }

    fn cell(&self, point: Point) -> Cell {
        let column = self.columns as f64 / 2.0 + (point.x - self.center.x) / self.feet_per_column;
        let row = self.rows as f64 / 2.0 - (point.y - self.center.y) / self.feet_per_column / CELL_ASPECT;
        // The nudge keeps rounding errors from splitting a hull that lies along the edge of a cell.
        ((column + 1e-6).floor() as i32, (row + 1e-6).floor() as i32)
    }

    fn draw_shores(&mut self, shores: &[Shore]) {
        for index in 0..self.cells.len() {
            let east = (index % self.columns) as f64 + 0.5 - self.columns as f64 / 2.0;
            let north = self.rows as f64 / 2.0 - (index / self.columns) as f64 - 0.5;
            let place = self.center + Point::new(east, north * CELL_ASPECT) * self.feet_per_column;
            match shores.iter().find(|shore| shore.holds(place)) {
                Some(shore) if shore.is_land() => {
                    self.cells[index] = (AnsiColor::Green.on_default(), LAND.into())
                }
                Some(_) => self.cells[index] = (FAINT, SHOAL.into()),
                None => {}
            }
        }
    }

    fn index(&self, (column, row): Cell) -> Option<usize> {
        let (column, row) = (usize::try_from(column).ok()?, usize::try_from(row).ok()?);
        (column < self.columns && row < self.rows).then(|| row * self.columns + column)
    }

    fn put(&mut self, cell: Cell, style: Style, mark: impl ToString) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = (style, mark.to_string());
        }
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| matches!(self.cells[index].1.as_str(), " " | "·"))
    }

    /// Gives the cells that she covers.
    fn draw_ship(&mut self, ship: &ShipView) -> Vec<Cell> {
        let (style, shading) = livery(ship);
        let style = if ship.in_fight { style } else { style.dimmed() };
        let shading = match ship.look.figure {
            Some(Figure::Fort) => '▙',
            Some(_) if ship.look.submerged => '~',
            Some(_) => '§',
            None => shading,
        };
        let step = self.feet_per_column / 2.0;
        let spaced = |half: f64| {
            let count = (half.max(0.0) / step) as i32;
            (-count..=count).map(move |index| f64::from(index) * step)
        };
        let mut hull = Vec::new();
        for forward in spaced(half_length(ship) - step) {
            // She narrows toward the bow, and by half a cell so that she is drawn no fatter than she is.
            let half_beam = f64::min(f64::from(ship.look.beam) / 2.0, (half_length(ship) - forward) / 2.0);
            let across = spaced(half_beam - self.feet_per_column * 0.75);
            hull.extend(across.map(|starboard| self.cell(at_sea(ship, starboard, forward))));
        }
        let bow = hull.last().copied();
        for &cell in &hull {
            self.put(cell, style, shading);
        }
        for fire in &ship.fires {
            self.put(self.cell(at_sea(ship, fire.x, fire.y)), ALARM, '*');
        }
        if let Some(bow) = bow.filter(|_| ship.look.figure != Some(Figure::Fort)) {
            self.put(bow, style.bold(), arrow(ship.pose.heading, 0.0));
        }
        hull
    }

    /// Writes her name on open water beside her, if there is any.
    fn label(&mut self, ship: &ShipView, hull: &[Cell]) {
        let width = display_width(&ship.name) as i32;
        let (middle, amidships) = self.cell(at_sea(ship, 0.0, 0.0));
        let abeam = hull.iter().filter(|cell| cell.1 == amidships).map(|cell| cell.0);
        let rows = hull.iter().map(|cell| cell.1);
        let places = [
            (abeam.clone().max().unwrap_or(middle) + 2, amidships),
            (abeam.min().unwrap_or(middle) - 1 - width, amidships),
            (middle - width / 2, rows.clone().max().unwrap_or(amidships) + 1),
            (middle - width / 2, rows.min().unwrap_or(amidships) - 1),
        ];
        let fits = |&(column, row): &Cell| (-1..=width).all(|offset| self.is_open((column + offset, row)));
        let over_land = |&(column, row): &Cell| {
            let is_coast =
                |cell| self.index(cell).is_some_and(|index| self.cells[index].1.starts_with([LAND, SHOAL]));
            (0..width).all(|offset| self.is_open((column + offset, row)) || is_coast((column + offset, row)))
        };
        let place = places.into_iter().find(fits).or_else(|| places.into_iter().find(over_land));
        let Some((column, row)) = place else { return };
        for offset in 0..width {
            self.put(
                (column + offset, row),
                livery(ship).0,
                if offset == 0 { ship.name.as_str() } else { "" },
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use weathergage_engine::AnyBattle;
    use weathergage_engine::view::Viewer;

    use super::*;

    #[test]
    fn ships_are_drawn_to_the_scale_of_the_bar_with_their_headings() {
        let scenario = r#"
            title = "Two ships"
            rules = "exploration-age"
            ships = [
              { name = "海燕", side = "A", class = "sailing-ship", at = [0, 0], heading = "E" },
              { name = "Shark", side = "B", class = "sailing-ship", at = [500, 0], heading = "W" },
            ]"#;
        let view = AnyBattle::from_scenario(scenario, 0).unwrap().view(Viewer::Gm);
        let rows = chart(&view, 90, 9);
        assert!(rows.iter().all(|row| row.width() == 90));
        assert!(rows.last().unwrap().text().contains("┤ 100 ft"));

        // At 10 ft a column the hulls are 10 long, with 40 between the bows.
        let drawn: String = rows.iter().map(Row::text).collect();
        let between = drawn.split_once("█████████→").unwrap().1.split_once("←▒▒▒▒▒▒▒▒▒").unwrap().0;
        assert_eq!(display_width(between), 40, "{drawn}");
    }
}
