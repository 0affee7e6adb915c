//! A battle told round by round, in Markdown.

use weathergage_engine::view::{BattleView, Tone, VerdictView, Viewer};
use weathergage_engine::{AnyBattle, words};

use super::markdown::{self, text};

/// Only what `viewer` knows is told. Moving and reloading are left out.
pub fn story(battle: &AnyBattle, viewer: Viewer) -> String {
    let view = battle.view(viewer);
    let mut blocks = vec![format!("# {}", text(&view.title)), text(&view.summary), forces(&view)];
    for round in battle.outline(viewer, None).steps.chunk_by(|earlier, later| earlier.round == later.round) {
        let lines = round.iter().flat_map(|step| &step.lines).filter_map(|line| match line.tone {
            Tone::Quiet => None,
            Tone::Plain => Some(text(&line.text)),
            Tone::Grave => Some(format!("**{}**", text(&line.text))),
        });
        let told = markdown::list(lines);
        if !told.is_empty() {
            let number = round[0].round;
            blocks.extend([
                if number == 0 { "## The opening".into() } else { format!("## Round {number}") },
                told,
            ]);
        }
    }
    match &view.verdict {
        Some(verdict) => blocks.extend(ending(&view, verdict)),
        None => blocks.push(format!("*The battle goes on in round {}.*", view.round.max(1))),
    }
    markdown::document(blocks)
}

fn forces(view: &BattleView) -> String {
    markdown::list(view.sides.iter().enumerate().filter_map(|(place, side)| {
        let ships = view.ships.iter().filter(|ship| usize::from(ship.side.0) == place);
        let named = words::list(ships.map(|ship| format!("{} ({})", text(&ship.name), text(&ship.class))));
        (!named.is_empty()).then(|| format!("**{}**: {named}", text(side)))
    }))
}

fn ending(view: &BattleView, verdict: &VerdictView) -> [String; 3] {
    let costs = verdict.costs.iter().filter_map(|cost| {
        let ship = view.ships.iter().find(|ship| ship.id == cost.ship)?;
        let hull = format!("{:.0}%", cost.hull_lost * 100.0);
        Some(vec![text(&ship.name), text(&cost.fate), hull, cost.hands_lost.to_string()])
    });
    let heads = ["Ship", "Fate", "Hull lost", "Hands lost"];
    let costs = if verdict.costs.is_empty() { String::new() } else { markdown::table(&heads, costs) };
    [format!("## {}", text(&verdict.headline)), text(&verdict.reason), costs]
}
