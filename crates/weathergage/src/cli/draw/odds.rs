//! The odds of a battle, and how they have gone.

use weathergage_engine::battle::SideId;
use weathergage_tactics::fortunes::Fortunes;
use weathergage_tactics::odds::{Estimate, Lengths, Report, ShipOdds};

use super::side_style;
use crate::cli::text::{self, BOLD, FAINT, PLAIN, Row};

const BAR_COLUMNS: usize = 30;

pub fn estimate(Estimate { chance, margin }: Estimate) -> Row {
    Row::new(BOLD, format!("{:5.1}%", chance * 100.0)).and(FAINT, format!(" ± {:.1}", margin * 100.0))
}

pub fn odds(report: &Report) -> Vec<Row> {
    let heading = |title: &str, aside: &str| vec![Row::BLANK, Row::plain(title).and(FAINT, aside)];
    let mean = format!(", {:.1} on average", report.mean_rounds);
    [
        vec![Row::new(BOLD, &report.verdict)],
        heading("Chance to win", ", with its 95% margin of error"),
        chances(report),
        heading("Who wins, and how", ""),
        endings(report),
        heading("Length in rounds", &mean),
        lengths(report),
        heading("Losses", ", on average"),
        text::glossary(
            2,
            report.ships.iter().map(|ship| (Row::new(style_of(ship.side), &ship.name), losses(ship))),
        ),
    ]
    .concat()
}

fn style_of(side: SideId) -> anstyle::Style {
    side_style(side.0.into())
}

fn bar(style: anstyle::Style, share: f64) -> Row {
    Row::new(style, text::bar(share, BAR_COLUMNS).trim_end())
}

fn share(report: &Report, battles: u64) -> (f64, Row) {
    let share = battles as f64 / report.battles as f64;
    (share, Row::plain(format!("{:>4}", text::percent(share))))
}

fn chances(report: &Report) -> Vec<Row> {
    let sides =
        report.sides.iter().enumerate().map(|(index, side)| (&*side.name, side_style(index), side.estimate));
    let undecided = (report.undecided > 0)
        .then(|| ("Undecided", PLAIN, Estimate::of(report.undecided as f64, report.battles)));
    let cells = |(name, style, odds): (&str, _, Estimate)| {
        vec![Row::new(style, name), estimate(odds), bar(style, odds.chance)]
    };
    text::table(2, sides.chain(undecided).map(cells))
}

fn endings(report: &Report) -> Vec<Row> {
    let rows = report.endings.iter().map(|ending| {
        vec![share(report, ending.battles).1, Row::new(ending.winner.map_or(PLAIN, style_of), &ending.text)]
    });
    text::table(2, rows)
}

fn lengths(report: &Report) -> Vec<Row> {
    let tallest = report.lengths.iter().map(|bar| share(report, bar.battles).0).fold(0.0, f64::max);
    let cells = |&Lengths { first_round: first, last_round: last, battles }: &Lengths| {
        let rounds = if first == last { first.to_string() } else { format!("{first} to {last}") };
        let (share, percent) = share(report, battles);
        vec![Row::plain(rounds), percent, bar(PLAIN, share / tallest)]
    };
    text::table(2, report.lengths.iter().map(cells))
}

fn losses(ship: &ShipOdds) -> String {
    let mut conditions: Vec<_> = ship.conditions.iter().filter(|(_, share)| **share > 0.0).collect();
    conditions.sort_by(|a, b| b.1.total_cmp(a.1));
    let conditions: Vec<_> = (conditions.into_iter())
        .map(|(name, share)| format!("{} {}", name.replace('-', " "), text::percent(*share)))
        .collect();
    let ends =
        if conditions.is_empty() { String::new() } else { format!("; ends {}", conditions.join(", ")) };
    format!("{:>4} of her hull, {:4.1} hands{ends}", text::percent(ship.mean_hull_lost), ship.mean_crew_lost)
}

pub fn fortunes(sides: &[String], fortunes: &Fortunes) -> Vec<Row> {
    if fortunes.marks.is_empty() {
        return text::paragraph(
            0,
            FAINT,
            "This battle is too large for quick odds. `weathergage odds` can take its time.",
        );
    }
    let lines = sides.iter().enumerate().map(|(index, side)| {
        let chances: Vec<f64> = fortunes.marks.iter().map(|mark| mark.chances[index]).collect();
        let now = chances.last().map_or(String::new(), |&chance| format!("{:>4}", text::percent(chance)));
        vec![
            Row::new(side_style(index), side),
            Row::new(BOLD, now),
            Row::new(side_style(index), text::sparkline(&chances)),
        ]
    });
    let turns = fortunes.turning_points.iter().map(|turn| {
        let (side, from, to) =
            (&sides[usize::from(turn.side.0)], text::percent(turn.from), text::percent(turn.to));
        (
            Row::new(BOLD, format!("Round {}", turn.round)),
            format!("{} {side}: from {from} to {to}.", turn.text),
        )
    });
    let since = if fortunes.complete { ", now and since the start" } else { ", now and lately" };
    let mut rows = vec![Row::plain("Chance to win").and(FAINT, since)];
    rows.extend(text::table(2, lines));
    rows.extend((!fortunes.turning_points.is_empty()).then(|| Row::plain("Turning points")));
    rows.extend(text::glossary(2, turns));
    rows
}
