//! The engine's views, as rows of text.

mod chart;
mod ending;
mod logbook;
mod odds;
mod ruler;
mod sections;
mod setting;
mod sheet;
mod tracks;
mod troubles;

use anstyle::{AnsiColor, Style};
pub use logbook::Logbook;
pub use odds::{estimate, fortunes, odds};
pub use sheet::sheet;
use weathergage_engine::battle::{Commander, ShipId};
use weathergage_engine::reference::Entry;
use weathergage_engine::view::{BattleView, DecisionView, RollPrompt, ShipView};

use super::text::{self, BOLD, FAINT, PLAIN, Row};

/// Sides differ in the shading of their hulls as well as in color.
const SIDES: [(AnsiColor, char); 4] =
    [(AnsiColor::Cyan, '█'), (AnsiColor::Yellow, '▒'), (AnsiColor::Magenta, '#'), (AnsiColor::Green, '░')];

pub fn side_style(side: usize) -> Style {
    SIDES[side % SIDES.len()].0.on_default()
}

fn livery(ship: &ShipView) -> (Style, char) {
    let side = usize::from(ship.side.0);
    (side_style(side), SIDES[side % SIDES.len()].1)
}

pub fn ship(view: &BattleView, id: ShipId) -> Option<&ShipView> {
    view.ships.iter().find(|ship| ship.id == id)
}

pub fn ship_name(view: &BattleView, id: ShipId) -> &str {
    ship(view, id).map_or("an unseen ship", |ship| &ship.name)
}

pub fn title(view: &BattleView) -> Vec<Row> {
    let mut rows =
        vec![Row::new(BOLD, &view.title).and(FAINT, format!("  {} ({})", view.rules.name, view.rules.game))];
    if !view.summary.is_empty() {
        rows.extend(text::paragraph(0, PLAIN, &view.summary));
    }
    rows
}

/// The chart or the range ruler, a line for each ship, and their countdowns.
pub fn scene(view: &BattleView) -> Vec<Row> {
    let (columns, rows) = text::screen_size();
    let stage = if view.ground.is_map() {
        // Leaves the rest of the screen for the log, the ships and the shots.
        chart::chart(view, columns, rows.saturating_sub(15 + view.ships.len()).clamp(9, 19))
    } else {
        ruler::ruler(view, columns)
    };
    let roster = text::glossary(0, view.ships.iter().map(|ship| roster_entry(view, ship)));
    [stage, setting::setting(view), roster, view.ships.iter().flat_map(troubles::aboard).collect()].concat()
}

/// The scene, and every ship's sheet.
pub fn in_full(view: &BattleView) -> Vec<Row> {
    scene(view).into_iter().chain(view.ships.iter().flat_map(|ship| sheet(view, ship))).collect()
}

fn roster_entry(view: &BattleView, ship: &ShipView) -> (Row, String) {
    let (style, shading) = livery(ship);
    let mut side = view.sides[usize::from(ship.side.0)].clone();
    if ship.commander != Commander::Person {
        side += ", bot";
    }
    let mut facts = ship.sheet.as_ref().map(|sheet| sheet.headline.clone()).unwrap_or_default();
    facts.extend(view.ground.is_map().then(|| format!("heading {}", ship.pose.heading)));
    facts.extend(ship.conditions.iter().cloned());
    (Row::new(style, format!("{shading} {}", ship.name)).and(FAINT, format!(" ({side})")), facts.join(", "))
}

/// What the battle is waiting for, or how it ended.
pub fn standing(view: &BattleView) -> Vec<Row> {
    let mut rows = vec![Row::BLANK];
    if let Some(roll) = &view.roll {
        rows.extend(roll_prompt(roll));
    } else if let Some(verdict) = &view.verdict {
        rows.extend(ending::ending(view, verdict));
    } else if view.paused {
        rows.push(Row::new(BOLD, format!("Paused in round {}.", view.round.max(1))));
    }
    rows.extend(view.decisions.iter().flat_map(decision));
    rows
}

fn decision(decision: &DecisionView) -> Vec<Row> {
    text::hanging(Row::new(BOLD, format!("{}  ", decision.prompt)), PLAIN, &decision.budget)
}

fn roll_prompt(roll: &RollPrompt) -> Vec<Row> {
    let so_far =
        roll.provisional.iter().flat_map(|line| text::hanging(Row::new(FAINT, "   …  "), PLAIN, &line.text));
    let modifier = if roll.modifier.is_empty() { String::new() } else { format!(" ({})", roll.modifier) };
    let ask = Row::new(BOLD, format!("{}: roll {}", roll.who, roll.dice))
        .and(PLAIN, format!(" {}{modifier}", roll.why));
    so_far.chain([ask]).collect()
}

/// A rule of the reference, in full.
pub fn rule(entry: &Entry) -> Vec<Row> {
    let mut rows =
        vec![Row::new(BOLD, &entry.title).and(FAINT, format!("  {} ({})", entry.key, entry.basis))];
    rows.extend(text::paragraph(2, PLAIN, entry.text.trim()));
    if let Some(ours) = &entry.ours {
        rows.extend(text::hanging(Row::new(BOLD, "  Ours: "), PLAIN, ours.trim()));
    }
    rows
}

/// "tilt", for "exploration-age.tilt".
pub fn short_key(entry: &Entry) -> &str {
    entry.key.rsplit('.').next().unwrap_or_default()
}
