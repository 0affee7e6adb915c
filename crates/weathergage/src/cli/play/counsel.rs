//! Advice for the ship whose turn it is, and the GM's look at the odds.

use std::time::Duration;

use weathergage_engine::AnyBattle;
use weathergage_engine::view::DecisionView;
use weathergage_tactics::advice::Counsel;
use weathergage_tactics::fortunes::{Known, Survey};
use weathergage_tactics::{Stop, moment};

use crate::cli::draw;
use crate::cli::orders::spell;
use crate::cli::text::{self, BOLD, FAINT, Row, TYPED};

const ODDS_TIME: Duration = Duration::from_secs(10);

/// Asked again at the same moment, it gives the same list.
pub fn options(battle: &AnyBattle, decision: &DecisionView) -> Vec<Counsel> {
    moment::now(battle)
        .advice(decision.id, None, &Stop::default())
        .map_or(Vec::new(), |advice| advice.options)
}

pub fn tell(decision: &DecisionView, options: &[Counsel]) -> Vec<Row> {
    let entries = (1..).zip(options).map(|(number, counsel)| {
        let words = counsel.order.as_ref().and_then(|order| spell(&decision.offers.forms, order));
        let words = words.unwrap_or_else(|| counsel.label.clone());
        let odds = counsel.odds.map_or(Row::BLANK, draw::estimate);
        let lead = Row::new(BOLD, format!("{number} ")).then(odds).and(TYPED, format!("  {words}"));
        (lead, counsel.note.clone().unwrap_or_default())
    });
    let hint = "Each with her side's chance to win, from what it can see. `advise 1` gives the first.";
    [text::glossary(2, entries), text::paragraph(2, FAINT, hint)].concat()
}

pub fn fortunes(battle: &AnyBattle, sides: &[String]) -> Vec<Row> {
    let known = &mut Known::new();
    draw::fortunes(sides, &Survey::of(battle, known, usize::MAX).fortunes(known, &Stop::after(ODDS_TIME)))
}
