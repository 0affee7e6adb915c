//! Who won, what it cost, and how the fight went.

use weathergage_engine::view::{BattleView, ShipCost, VerdictView};

use super::ship_name;
use crate::cli::text::{self, BOLD, FAINT, PLAIN, Row};

pub fn ending(view: &BattleView, verdict: &VerdictView) -> Vec<Row> {
    let costs = verdict.costs.iter().map(|cost| (Row::new(BOLD, ship_name(view, cost.ship)), costs(cost)));
    let course = verdict.costs.iter().enumerate().map(|(index, cost)| {
        let hulls: Vec<f64> =
            verdict.course.iter().filter_map(|mark| mark.hulls.get(index).copied()).collect();
        vec![Row::plain(ship_name(view, cost.ship)), Row::plain(text::sparkline(&hulls))]
    });
    [
        text::hanging(Row::new(BOLD, format!("{}. ", verdict.headline)), PLAIN, &verdict.reason),
        text::glossary(2, costs),
        vec![Row::new(FAINT, "Hulls, from the first round to the last:")],
        text::table(2, course),
    ]
    .concat()
}

fn costs(cost: &ShipCost) -> String {
    let counts = [
        ("hands lost", u32::from(cost.hands_lost)),
        ("picked up", cost.hands_picked_up.into()),
        ("prisoners", cost.prisoners.into()),
        ("shot spent", cost.shot_spent),
    ];
    let mut parts = vec![cost.fate.clone(), format!("hull lost {}", text::percent(cost.hull_lost))];
    parts
        .extend(counts.iter().filter(|(_, count)| *count > 0).map(|(what, count)| format!("{what} {count}")));
    parts.extend(
        cost.prize_worth.map(|gp| format!("worth {} gp as a prize", indicatif::HumanCount(gp.into()))),
    );
    parts.join("; ")
}
