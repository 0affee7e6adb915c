//! Odds as CSV: a row for each ship, which repeats the figures of her side and of the battle.

use std::collections::BTreeSet;

use weathergage_tactics::odds::Report;

const HEADS: [&str; 10] = [
    "ship",
    "side",
    "battles",
    "side_wins",
    "side_chance",
    "margin",
    "undecided",
    "mean_rounds",
    "mean_hull_lost",
    "mean_crew_lost",
];

/// It begins with a byte-order mark, without which Excel does not read it as UTF-8.
pub fn odds(report: &Report) -> String {
    let conditions: BTreeSet<&String> = report.ships.iter().flat_map(|ship| ship.conditions.keys()).collect();
    let heads =
        HEADS.into_iter().chain(conditions.iter().map(|name| name.as_str())).map(str::to_owned).collect();
    let rows = report.ships.iter().map(|ship| {
        let side = &report.sides[usize::from(ship.side.0)];
        let figures = [
            report.battles as f64,
            side.wins as f64,
            side.estimate.chance,
            side.estimate.margin,
            report.undecided as f64,
            report.mean_rounds,
            ship.mean_hull_lost,
            ship.mean_crew_lost,
        ];
        let shares = conditions.iter().map(|&name| ship.conditions.get(name).copied().unwrap_or(0.0));
        let numbers =
            figures.into_iter().chain(shares).map(|number| ((number * 1e4).round() / 1e4).to_string());
        [as_text(&ship.name), as_text(&side.name)].into_iter().chain(numbers).collect::<Vec<_>>()
    });
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    for row in [heads].into_iter().chain(rows) {
        writer.write_record(row).expect("its rows are equally long");
    }
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().expect("it is written to memory")))
}

/// A spreadsheet would take these for formulas.
fn as_text(name: &str) -> String {
    if name.starts_with(['=', '+', '-', '@']) { format!("'{name}") } else { name.to_owned() }
}
