//! A ship's sheet.

use weathergage_engine::view::{BatteryView, BattleView, DeckSquare, Picture, Reload, ShipView, Stat};

use super::livery;
use crate::cli::text::{self, ALARM, FAINT, PLAIN, Row};

const GAUGE_COLUMNS: usize = 20;

pub fn sheet(view: &BattleView, ship: &ShipView) -> Vec<Row> {
    let (side, pose) = (&view.sides[usize::from(ship.side.0)], ship.pose);
    let (x, y) = (pose.x.round() as i64, pose.y.round() as i64);
    let mut about = format!("  {}, {side}, at {x}", ship.class);
    if view.ground.is_map() {
        about += &format!(", {y}, heading {}", pose.heading);
    }
    let mut rows = vec![Row::BLANK, Row::new(livery(ship).0.bold(), &ship.name).and(PLAIN, about)];
    if !ship.conditions.is_empty() {
        rows.extend(text::paragraph(2, ALARM, &ship.conditions.join(", ")));
    }
    rows.extend(ship.outward.iter().flat_map(picture));
    let Some(sheet) = &ship.sheet else { return rows };

    rows.extend(sheet.pictures.iter().flat_map(picture));
    rows.extend(text::table(2, sheet.stats.iter().filter_map(gauge)));
    rows.extend(text::table(2, sheet.batteries.iter().flat_map(battery)));
    let posts = sheet.posts.iter().map(|post| format!("{} {}", post.label, post.hands));
    let heroes = sheet.heroes.iter().map(|hero| format!("{}, {} {:+}", hero.name, hero.station, hero.bonus));
    let figures = sheet.stats.iter().filter(|stat| stat.of.is_none()).map(figure);
    let lists: [(&str, Vec<String>); 3] =
        [("Posts", posts.collect()), ("Heroes", heroes.collect()), ("Figures", figures.collect())];
    let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
    rows.extend(text::glossary(2, lists.map(|(name, items)| (Row::new(FAINT, name), items.join("; ")))));
    rows
}

fn picture(picture: &Picture) -> Vec<Row> {
    match picture {
        Picture::Sections { along, across, sections, masts } => {
            super::sections::plan(*along, *across, sections, masts)
        }
        Picture::Tracks { tracks } => super::tracks::table(tracks),
        Picture::Deck { along, across, burning, .. } => deck(*along, *across, burning),
        Picture::Troubles { troubles } => super::troubles::countdowns(troubles),
    }
}

/// With the bow to the left, which puts the port side at the bottom. Squares are numbered from 0.
fn deck(length: u8, width: u8, burning: &[DeckSquare]) -> Vec<Row> {
    let plank = |across: u8| {
        let (bow, side) = match across {
            _ if width == 1 => ("< ", ""),
            _ if across + 1 == width => (" /", " starboard"),
            0 => (" \\", " port"),
            _ => ("< ", ""),
        };
        let square = |along| match burning.contains(&DeckSquare { along, across }) {
            true => Row::new(ALARM, " *"),
            false => Row::new(FAINT, " ·"),
        };
        let squares = (0..length).map(square).fold(Row::new(FAINT, bow), Row::then);
        squares.and(FAINT, format!(" | {across}{side}")).indented(2)
    };
    let ruler: String = (0..length).step_by(5).map(|along| format!("{along:<10}")).collect();
    (0..width).rev().map(plank).chain([Row::new(FAINT, ruler.trim_end()).indented(5)]).collect()
}

fn gauge(stat: &Stat) -> Option<Vec<Row>> {
    let full = stat.of?;
    let bar = text::bar(f64::from(stat.value) / f64::from(full.max(1)), GAUGE_COLUMNS);
    Some(vec![
        Row::new(FAINT, &stat.label),
        Row::new(FAINT, '[').and(PLAIN, bar).and(FAINT, ']'),
        Row::plain(format!("{}/{full}{}", stat.value, pin(stat))),
    ])
}

fn figure(stat: &Stat) -> String {
    match (stat.is_switch, stat.value) {
        (true, 0) => format!("{}: no", stat.label),
        (true, _) => format!("{}: yes", stat.label),
        (false, value) => format!("{} {value}{}", stat.label, pin(stat)),
    }
}

fn pin(stat: &Stat) -> &'static str {
    if stat.pinned { " (set by the GM)" } else { "" }
}

fn battery(battery: &BatteryView) -> [Vec<Row>; 2] {
    let arc = battery.arc.map_or("all round".into(), |arc| arc.to_string());
    let runs = battery.weapons.chunk_by(PartialEq::eq);
    let reloads: Vec<String> = match battery.weapons.as_slice() {
        // It may stand for a whole volley.
        [only] => vec![progress(only)],
        _ => runs.map(|alike| format!("{} {}", alike.len(), progress(&alike[0]))).collect(),
    };
    [
        vec![Row::new(FAINT, arc), Row::plain(format!("{}: {}", battery.label, battery.figures))],
        vec![Row::BLANK, Row::plain(reloads.join(", "))],
    ]
}

/// "loading ●●○○○".
fn progress(Reload { done, of, label }: &Reload) -> String {
    match of.saturating_sub(*done) {
        0 => label.clone(),
        _ if *of > 10 => format!("{label} {done}/{of}"),
        left => format!("{label} {}{}", "●".repeat((*done).into()), "○".repeat(left.into())),
    }
}
