//! A hull in numbered sections, deck by deck, with the bow to the left.

use weathergage_engine::view::{Section, Soundness};

use crate::cli::text::{self, ALARM, BOLD, FAINT, PLAIN, Row};

const KEY: &str = "Bow left, port side below. ~ damaged, * burning, X destroyed.";

pub fn plan(along: u16, across: u16, sections: &[Section], masts: &[Section]) -> Vec<Row> {
    let numbered: Vec<(usize, &Section)> = (1..).zip(sections).collect();
    let decks: Vec<_> = numbered.chunks(usize::from(along * across)).collect();
    let digits = sections.len().to_string().len();
    let mut rows = Vec::new();
    for (level, deck) in decks.iter().enumerate().rev() {
        for (place, row) in deck.chunks(along.into()).rev().enumerate() {
            let label =
                if place == 0 && decks.len() > 1 { format!("deck {}", level + 1) } else { String::new() };
            let cells = row.iter().map(|&(number, section)| cell(number, section, digits));
            rows.push(cells.fold(Row::new(FAINT, format!("{label:<7}<")), Row::then).indented(2));
        }
    }
    rows.extend(text::paragraph(2, FAINT, KEY));

    let is_hurt = |section: &Section| section.hp.is_some_and(|(left, full)| (1..full).contains(&left));
    let hurt = numbered.iter().filter(|(_, section)| is_hurt(section));
    let lists: [(&str, Vec<String>); 2] = [
        ("Hurt", hurt.map(|&(number, section)| entry(number, section)).collect()),
        ("Masts", (1..).zip(masts).map(|(number, mast)| entry(number, mast)).collect()),
    ];
    let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
    rows.extend(text::glossary(2, lists.map(|(name, items)| (Row::new(FAINT, name), items.join("; ")))));
    rows
}

fn cell(number: usize, section: &Section, digits: usize) -> Row {
    match section.state {
        Soundness::Destroyed => Row::new(ALARM, format!("{:>digits$} ", "X")),
        _ if section.burning => Row::new(ALARM, format!("{number:>digits$}*")),
        Soundness::Damaged => Row::new(BOLD, format!("{number:>digits$}~")),
        Soundness::Sound => {
            Row::new(if section.exposed { PLAIN } else { FAINT }, format!("{number:>digits$} "))
        }
    }
}

/// "3: 45/80", or "3: damaged" for an enemy.
fn entry(number: usize, section: &Section) -> String {
    match section.hp {
        Some((left @ 1.., full)) => format!("{number}: {left}/{full}"),
        _ => format!("{number}: {}", section.state),
    }
}
