//! Leaks and fires, with their countdowns.

use weathergage_engine::view::{Picture, ShipView, TroubleView};

use super::livery;
use crate::cli::text::{self, ALARM, PLAIN, Row};

pub fn countdowns(troubles: &[TroubleView]) -> Vec<Row> {
    text::glossary(2, troubles.iter().map(|trouble| entry(Row::BLANK, trouble)))
}

/// Those that the viewer knows of aboard one ship, each under her name.
pub fn aboard(ship: &ShipView) -> Vec<Row> {
    let troubles = ship.sheet.iter().flat_map(|sheet| &sheet.pictures).flat_map(|picture| match picture {
        Picture::Troubles { troubles } => troubles.as_slice(),
        _ => &[],
    });
    let name = || Row::new(livery(ship).0, &ship.name).and(PLAIN, ' ');
    text::glossary(2, troubles.map(|trouble| entry(name(), trouble)))
}

fn entry(lead: Row, trouble: &TroubleView) -> (Row, String) {
    let TroubleView { label, rounds_left, fuse, threat, remedy, .. } = trouble;
    let pips = "●".repeat((*rounds_left).into()) + &"○".repeat((fuse - rounds_left).into());
    (lead.and(ALARM, format!("{label} {pips}")), format!("{threat}. {remedy}."))
}
