//! What a ship could do now, each with the words that would do it.

use weathergage_engine::AnyBattle;
use weathergage_engine::view::{BattleView, DecisionView, Form, Group, RollPrompt, ShotOffer};

use crate::cli::draw::ship_name;
use crate::cli::orders::spell;
use crate::cli::text::{self, ALARM, BOLD, FAINT, PLAIN, Row, TYPED};
use crate::courses::{self, Course};

const MOST_COURSES: usize = 16;

/// The usual shot at each target, the orders that are pressing, and what to type next.
pub fn next_steps(battle: &AnyBattle, view: &BattleView) -> Vec<Row> {
    let mut rows = Vec::new();
    for decision in &view.decisions {
        let mut usual: Vec<&ShotOffer> = decision.offers.shots.iter().collect();
        usual.dedup_by_key(|shot| shot.target);
        if !view.ground.is_map() {
            rows.extend(text::glossary(2, usual_moves(decision)));
        } else if usual.is_empty() {
            rows.extend(text::glossary(2, bearing(battle, view, decision)));
        }
        rows.extend(shot_table(decision, usual));
        rows.extend(text::glossary(2, urgent(&decision.offers.forms).chain(ending_the_turn(decision))));
    }
    rows.extend(super::stations::in_brief(view));
    rows.extend(text::glossary(2, urgent(&view.gm)));
    let advice = match &view.roll {
        Some(roll) => roll_advice(roll),
        None if view.paused => "`proceed` has the bots play a round, and `proceed all` plays on.".into(),
        None if view.verdict.is_some() => {
            "`log` tells the fight, `undo` goes back into it, and `quit` leaves.".into()
        }
        None => return rows,
    };
    [rows, text::paragraph(2, FAINT, &advice)].concat()
}

/// On a line there are few enough to list: closing, holding and opening, each at its usual speed.
fn usual_moves(decision: &DecisionView) -> impl Iterator<Item = (Row, String)> {
    decision.offers.moves.chunk_by(|a, b| a.group == b.group).filter_map(|group| {
        let offer = &group[0];
        let words = spell(&decision.offers.forms, &offer.order)?;
        let form = decision.offers.forms.iter().find(|form| words.split(' ').next() == Some(&form.word))?;
        let outcome = [&offer.label].into_iter().chain(&offer.warning).chain([&form.help]);
        Some((Row::new(TYPED, words), outcome.map(String::as_str).collect::<Vec<_>>().join(". ")))
    })
}

fn bearing(battle: &AnyBattle, view: &BattleView, decision: &DecisionView) -> Option<(Row, String)> {
    let Course { offer, shot } = courses::bearing(battle, view, decision)?;
    let (words, shot) = (spell(&decision.offers.forms, &offer.order)?, shot?);
    let (chance, target) = (text::percent(shot.chance), ship_name(view, shot.target));
    Some((Row::new(TYPED, words), format!("brings the guns to bear: {chance} to hit {target}")))
}

fn urgent(forms: &[Form]) -> impl Iterator<Item = (Row, String)> {
    let ending = |form: &Form| form.group == Group::Ending;
    let pressing = forms.iter().filter(move |form| (form.urgent || ending(form)) && form.refusal.is_none());
    pressing.map(labelled)
}

/// Nothing else tells a newcomer that a turn does not end by itself.
fn ending_the_turn(decision: &DecisionView) -> Option<(Row, String)> {
    let is_the_end = |form: &&Form| form.word == "end" && form.refusal.is_none() && !form.urgent;
    decision.offers.forms.iter().find(is_the_end).map(labelled)
}

fn labelled(form: &Form) -> (Row, String) {
    (Row::new(TYPED, &form.word), form.label.clone())
}

fn roll_advice(RollPrompt { entries, min, max, .. }: &RollPrompt) -> String {
    let numbers = if *entries == 1 { "what you rolled".into() } else { format!("all {entries} faces") };
    format!("Type {numbers} ({min} to {max}), or `roll` or `roll all` to have the table roll.")
}

pub fn shots(decision: &DecisionView) -> Vec<Row> {
    if decision.offers.shots.is_empty() {
        return vec![Row::plain("  She has no shot from here. `courses` shows where she would have one.")];
    }
    shot_table(decision, &decision.offers.shots)
}

fn shot_table<'a>(decision: &DecisionView, shots: impl IntoIterator<Item = &'a ShotOffer>) -> Vec<Row> {
    let entry = |shot: &ShotOffer| {
        let words = spell(&decision.offers.forms, &shot.order).unwrap_or_else(|| shot.aim.clone());
        let chance = format!("{} to hit", text::percent(shot.chance));
        let facts = [&chance, &shot.likely, &format!("{} at {}", shot.weapons, shot.range)];
        let facts: Vec<&str> = facts.into_iter().chain(&shot.notes).map(String::as_str).collect();
        (Row::new(TYPED, words), facts.join(", "))
    };
    text::glossary(2, shots.into_iter().map(entry))
}

pub fn courses(battle: &AnyBattle, view: &BattleView, decision: &DecisionView) -> Vec<Row> {
    let moves = courses::courses(battle, decision);
    if moves.is_empty() {
        return vec![Row::plain("  She has no move to make.")];
    }

    let cells = |Course { offer, shot }| {
        let words = spell(&decision.offers.forms, &offer.order).unwrap_or_else(|| offer.label.clone());
        let outcome = match (&offer.warning, shot) {
            (Some(warning), _) => Row::new(ALARM, warning),
            (None, Some(shot)) => Row::new(BOLD, text::percent(shot.chance))
                .and(PLAIN, format!(" to hit {} at {}", ship_name(view, shot.target), shot.range)),
            (None, None) => Row::new(FAINT, "no shot"),
        };
        let end = if view.ground.is_map() {
            format!("heading {}", offer.pose.heading)
        } else {
            offer.label.clone()
        };
        vec![Row::new(TYPED, words), Row::plain(end), outcome]
    };
    let stride = moves.len().div_ceil(MOST_COURSES);
    text::table(2, moves.into_iter().step_by(stride).map(cells))
}
