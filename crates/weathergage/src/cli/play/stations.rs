//! Heroes' choices, each with the word that makes it.

use weathergage_engine::view::{BattleView, StationChoice, StationView};

use crate::cli::draw::ship_name;
use crate::cli::text::{self, BOLD, FAINT, PLAIN, Row, TYPED};

/// A line for each hero who is due to choose, or has filed a plan.
pub fn in_brief(view: &BattleView) -> Vec<Row> {
    let line = |station: &StationView| {
        let open = station
            .choices
            .iter()
            .filter_map(|choice| Some(format!("{} {}", choice.form.word, odds(choice)?)));
        let choices = match &station.filed {
            Some(plan) => format!("has filed a plan: {plan}"),
            None => open.collect::<Vec<_>>().join(", "),
        };
        (Row::new(BOLD, &station.hero).and(FAINT, format!(", {}", station.station)), choices)
    };
    let shown = view.stations.iter().filter(|station| station.due || station.filed.is_some());
    if view.roll.is_some() { Vec::new() } else { text::glossary(2, shown.map(line)) }
}

pub fn in_full(view: &BattleView) -> Vec<Row> {
    let advice = "A choice that is not due is filed for her next turn. * marks the usual one. \
                  `NAME: CHOICE` says which hero or ship you mean.";
    let stations = view.stations.iter().flat_map(|station| in_detail(view, station));
    stations.chain(text::paragraph(0, FAINT, advice)).collect()
}

fn in_detail(view: &BattleView, station: &StationView) -> Vec<Row> {
    let post = format!("{}'s {} {:+}", ship_name(view, station.ship), station.station, station.bonus);
    let state = [
        station.due.then(|| "due now".to_owned()),
        station.filed.as_ref().map(|plan| format!("filed: {plan}")),
    ];
    let facts: Vec<String> =
        [post].into_iter().chain(state.into_iter().flatten()).chain(station.in_effect.clone()).collect();
    let entry = |choice: &StationChoice| {
        let form = &choice.form;
        match &form.refusal {
            Some(refusal) => (Row::new(FAINT, &form.word), format!("Not now: {refusal}")),
            None => (
                Row::new(TYPED, &form.word),
                odds(choice).map_or(String::new(), |odds| odds + " ") + &form.help,
            ),
        }
    };
    let heading = text::hanging(Row::new(BOLD, format!("{}  ", station.hero)), PLAIN, &facts.join(", "));
    [heading, text::glossary(2, station.choices.iter().map(entry))].concat()
}

fn odds(choice: &StationChoice) -> Option<String> {
    Some(text::percent(choice.chance?) + if choice.usual { "*" } else { "" })
}
