//! A battle without a map: a row for each ship, on a ruler that counts from the one whose turn it is.

use textwrap::core::display_width;
use weathergage_engine::sea::{Ground, Heading};
use weathergage_engine::view::{BattleView, ShipView, Zone};

use super::livery;
use crate::cli::text::{ALARM, BOLD, FAINT, PLAIN, Row};

/// Room at each end of the line for half a hull, or half the name of a range.
const MARGIN: usize = 5;
const NAME_COLUMNS: usize = 28;
/// The least that the ruler spans, in the hundreds of feet that make a level.
const LEAST_LEVELS: f64 = 4.0;

pub fn ruler(view: &BattleView, columns: usize) -> Vec<Row> {
    let mut ships: Vec<&ShipView> = view.ships.iter().filter(|ship| ship.status.is_present()).collect();
    ships.sort_by(|a, b| a.pose.x.total_cmp(&b.pose.x));
    let heading = Row::new(BOLD, format!("── Round {} ", view.round.max(1)));
    let line = "─".repeat(columns.saturating_sub(heading.width()));
    let mut rows = vec![heading.and(FAINT, line)];
    let acting =
        view.decisions.iter().find_map(|decision| ships.iter().find(|ship| ship.id == decision.ship));
    let Some(&origin) = acting.or(ships.first()) else { return rows };

    let scale = Scale::spanning(&view.ground, &ships, origin, columns.saturating_sub(NAME_COLUMNS));
    for &ship in &ships {
        rows.push(margin(Row::new(livery(ship).0, cropped(&ship.name))).then(scale.hull(ship)));
        let zones = ship.zones.iter().filter(|_| ship.id == origin.id);
        rows.extend(zones.map(|zone| {
            margin(Row::new(FAINT, cropped(&format!("  {}", zone.label)))).then(scale.reach(zone))
        }));
    }
    let (ticks, names) = scale.graduations(&view.ground);
    rows.push(margin(Row::BLANK).and(FAINT, ticks));
    rows.push(margin(Row::new(FAINT, cropped(&format!("from {}", origin.name)))).and(PLAIN, names));
    rows
}

fn cropped(text: &str) -> String {
    let mut kept = text.to_owned();
    while display_width(&kept) >= NAME_COLUMNS {
        kept.pop();
    }
    kept
}

fn margin(name: Row) -> Row {
    let padding = " ".repeat(NAME_COLUMNS - name.width());
    name.and(PLAIN, padding)
}

/// Places on the line, as columns.
struct Scale {
    origin: f64,
    west: f64,
    east: f64,
    /// The columns from `west` to `east`.
    length: usize,
    /// Between graduations, in the ground's units.
    step: f64,
}

impl Scale {
    fn spanning(ground: &Ground, ships: &[&ShipView], origin: &ShipView, columns: usize) -> Self {
        let (origin, level) = (origin.pose.x, 100.0 / f64::from(ground.unit()));
        let (west, east) = (ships[0].pose.x, ships[ships.len() - 1].pose.x);
        let short_by = (LEAST_LEVELS * level - (east - west)).max(0.0);
        let (west, east) =
            if east - origin >= origin - west { (west, east + short_by) } else { (west - short_by, east) };
        let length = columns.saturating_sub(2 * MARGIN + 1).max(1);
        let most_steps = (length / 8).max(1) as f64;
        Self { origin, west, east, length, step: level * ((east - west) / level / most_steps).ceil() }
    }

    fn column(&self, place: f64) -> usize {
        MARGIN + ((place - self.west) / (self.east - self.west) * self.length as f64).round() as usize
    }

    fn hull(&self, ship: &ShipView) -> Row {
        let (style, shading) = livery(ship);
        let (stern, bow) = match ship.pose.heading {
            Heading::EAST => (shading, '→'),
            Heading::WEST => ('←', shading),
            _ => (shading, shading),
        };
        let hull: String = [stern, shading, shading, shading, bow].into_iter().collect();
        let row = Row::new(if ship.in_fight { style } else { style.dimmed() }, hull);
        row.and(ALARM, if ship.fires.is_empty() { "" } else { "*" }).indented(self.column(ship.pose.x) - 2)
    }

    fn reach(&self, zone: &Zone) -> Row {
        let mut cells = vec![' '; MARGIN + self.length + 1];
        let (near, far) = (f64::from(zone.near), f64::from(zone.far));
        for (from, to) in [(self.origin - far, self.origin - near), (self.origin + near, self.origin + far)] {
            if from <= self.east && to >= self.west {
                let covered = self.column(from.max(self.west))..=self.column(to.min(self.east));
                cells[covered].fill(if zone.long { '─' } else { '═' });
            }
        }
        Row::new(if zone.ready { PLAIN } else { FAINT }, String::from_iter(cells).trim_end())
    }

    /// The ruler's edge, and the names that go under it.
    fn graduations(&self, ground: &Ground) -> (String, String) {
        let (mut ticks, mut names) = (vec!['─'; 2 * MARGIN + self.length + 1], String::new());
        let steps = |place: f64| (place - self.origin) / self.step;
        for count in steps(self.west).ceil() as i32..=steps(self.east).floor() as i32 {
            let offset = f64::from(count) * self.step;
            let (column, name) = (self.column(self.origin + offset), ground.range_words(offset.abs()));
            ticks[column] = '┬';
            let start = column.saturating_sub(name.len() / 2);
            if names.is_empty() || start > names.len() {
                names += &format!("{:1$}{name}", "", start - names.len());
            }
        }
        (String::from_iter(ticks), names)
    }
}

#[cfg(test)]
mod tests {
    use weathergage_engine::AnyBattle;
    use weathergage_engine::view::Viewer;

    use super::*;

    #[test]
    fn a_ship_stands_over_her_range_and_under_the_weapons_that_reach_her() {
        let scenario = r#"
            rules = "southland"
            ships = [
              { name = "Gull", side = "A", class = "sailing-ship", at = 0 },
              { name = "Shark", side = "B", class = "longship", at = 4 },
            ]"#;
        let view = AnyBattle::from_scenario(scenario, 0).unwrap().view(Viewer::Gm);
        let rows: Vec<String> = ruler(&view, 80).iter().map(Row::text).collect();
        let row = |words: &str| rows.iter().find(|row| row.contains(words)).unwrap();
        let column = row("Very Long").find("Very Long").unwrap() + 4;
        let over_it = ["Shark", "heavy catapult", "ballista"].map(|words| row(words).chars().nth(column));
        assert_eq!(over_it, [Some('▒'), Some('═'), None], "{rows:#?}");
    }
}
