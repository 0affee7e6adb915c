//! Goals, shores and what is out of sight, in words.

use weathergage_engine::common::goals::Progress;
use weathergage_engine::view::{BattleView, GoalView};
use weathergage_engine::words;

use super::side_style;
use crate::cli::text::{self, FAINT, PLAIN, Row};

pub const LAND: char = '^';
pub const SHOAL: char = ':';
pub const MARK: char = '◎';
pub const GLIMPSE: char = '?';

pub fn setting(view: &BattleView) -> Vec<Row> {
    let setting = &view.setting;
    let (mut land, mut shoals) = (Vec::new(), Vec::new());
    for shore in &setting.shores {
        match shore.depth {
            Some(depth) => shoals.push(format!("{} ({depth} ft)", shore.called())),
            None => land.push(if shore.name.is_empty() { "land" } else { &shore.name }),
        }
    }
    land.dedup();
    let notes = [
        (!land.is_empty()).then(|| format!("{LAND} {}", words::list(land))),
        (!shoals.is_empty()).then(|| format!("{SHOAL} {}", words::list(shoals))),
        (!setting.glimpses.is_empty()).then(|| format!("{GLIMPSE} something out of sight")),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().chain(setting.expected.iter().cloned()).collect();
    let mut rows = if notes.is_empty() { Vec::new() } else { text::paragraph(0, FAINT, &notes.join("; ")) };
    rows.extend(setting.goals.iter().flat_map(|goal| goal_rows(view, goal)));
    rows
}

fn goal_rows(view: &BattleView, goal: &GoalView) -> Vec<Row> {
    let side = usize::from(goal.side.0);
    let place = match goal.place {
        Some(place) if view.ground.is_map() => {
            format!(", {MARK} at {:.0}, {:.0}", place.center.x, place.center.y)
        }
        Some(place) => format!(", at {:.0} on the line", place.center.x),
        None => String::new(),
    };
    let outcome = match goal.progress {
        Progress::Open => "",
        Progress::Met => ": done",
        Progress::Missed | Progress::Failed => ": failed",
    };
    text::hanging(
        Row::new(side_style(side), format!("Goal of {}  ", view.sides[side])),
        PLAIN,
        &format!("{}{place}{outcome}", goal.text),
    )
}
