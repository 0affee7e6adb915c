//! The fleet, its log and its forecasts as lines of text.

use weathergage_campaign::FleetAnswer;
use weathergage_engine::fleet::{Encounter, Fleet, FleetView, Forecast, KeptView, LogLine, coins};
use weathergage_engine::view::Form;
use weathergage_engine::{names, words};

use crate::cli::orders::Menu;
use crate::cli::text::{self, BOLD, FAINT, PLAIN, Row, TYPED};

const GAUGE_COLUMNS: usize = 20;

fn books(date: &str, purse: Option<u64>) -> Row {
    Row::new(BOLD, date)
        .and(PLAIN, purse.map_or(String::new(), |gp| format!(", with {} in the purse", coins(gp))))
}

pub fn fleet(view: &FleetView) -> Vec<Row> {
    let mut rows = vec![books(&view.date, view.purse)];
    if let Some(voyage) = &view.voyage {
        let (run, days) =
            (format!("{} of {} miles", voyage.miles_run, voyage.miles), words::count(voyage.days, "day"));
        rows.extend([
            Row::BLANK,
            Row::new(BOLD, format!("Bound for {}", voyage.destination))
                .and(PLAIN, format!("  {run} in {days}")),
        ]);
        rows.extend(voyage.weather_words.iter().map(|weather| Row::plain(format!("  {weather}."))));
        rows.extend(voyage.sighted.iter().map(|title| Row::new(BOLD, format!("  In sight: {title}"))));
        rows.extend(voyage.forecast.iter().flat_map(forecast));
    }
    rows.extend(view.ships.iter().flat_map(|kept| [vec![Row::BLANK], ship(kept)].concat()));
    let hint = match view.ships.is_empty() {
        true => {
            "No ship is kept yet. Say `keep = true` of one in a scenario, or see `weathergage fleet help buy`."
        }
        false => "`weathergage fleet help` lists the orders, and `weathergage fleet log` tells the story.",
    };
    [rows, vec![Row::BLANK], text::paragraph(0, FAINT, hint)].concat()
}

pub fn ship(ship: &KeptView) -> Vec<Row> {
    let about = format!("  {}, {}. {}", ship.class, ship.rules.game, ship.whereabouts);
    let title = vec![Row::new(BOLD, &ship.name).and(PLAIN, about)];
    if ship.lost {
        return title;
    }
    let left = 1.0 - ship.hull_lost;
    let heroes = ship.heroes.iter().map(|hero| format!("{} ({} {:+})", hero.name, hero.station, hero.bonus));
    let crew: Vec<_> =
        [format!("{} of {} hands", ship.hands, ship.complement)].into_iter().chain(heroes).collect();
    let facts = [
        ("Hull", format!("{} {}", text::bar(left, GAUGE_COLUMNS), text::percent(left))),
        ("Damage", ship.faults.join(", ")),
        ("To repair", if ship.faults.is_empty() { String::new() } else { ship.repair.words() }),
        ("Crew", crew.join(", ")),
        ("Weapons", ship.weapons.join(", ")),
        ("Gear", ship.gear.join(", ")),
        ("Hold", [&ship.cargo[..], std::slice::from_ref(&ship.hold)].concat().join(", ")),
        ("Worth", coins(ship.worth)),
    ];
    let facts = facts
        .into_iter()
        .filter(|(_, fact)| !fact.is_empty())
        .map(|(term, fact)| (Row::new(FAINT, term), fact));
    [title, text::glossary(2, facts)].concat()
}

pub fn log(lines: &[LogLine]) -> Vec<Row> {
    let line = |line: &LogLine| {
        let sign = if line.gp < 0 { '−' } else { '+' };
        let gp =
            if line.gp == 0 { String::new() } else { format!(" [{sign}{}]", coins(line.gp.unsigned_abs())) };
        text::paragraph(2, PLAIN, &format!("{}{gp}", line.text))
    };
    let day = |lines: &[LogLine]| {
        [vec![Row::new(BOLD, &lines[0].date)], lines.iter().flat_map(line).collect()].concat()
    };
    lines.chunk_by(|a, b| a.date == b.date).flat_map(day).collect()
}

pub fn forecast(forecast: &Forecast) -> Vec<Row> {
    let days = forecast.days.map_or("She will never arrive.".to_owned(), |[quick, likely, slow]| {
        format!("Likely to take {}, and mostly {quick} to {slow}.", words::count(likely, "day"))
    });
    let adrift = match forecast.stranded > 0.0 {
        true => format!(" Chance of being left adrift: {}.", text::percent(forecast.stranded)),
        false => String::new(),
    };
    let (loss, encounters) = (text::percent(forecast.loss), forecast.encounters);
    text::paragraph(
        2,
        PLAIN,
        &format!(
            "{days} Chance of losing a ship to the weather: {loss}.{adrift} Encounters: {encounters:.1} on average."
        ),
    )
}

pub fn encounters(table: &[Encounter]) -> Vec<Row> {
    let total: u32 = table.iter().map(|encounter| encounter.weight).sum();
    let row = |encounter: &Encounter| {
        let share = text::percent(f64::from(encounter.weight) / f64::from(total.max(1)));
        vec![
            Row::new(BOLD, &encounter.title),
            Row::plain(format!("weight {}", encounter.weight)),
            Row::new(FAINT, share),
        ]
    };
    text::table(0, table.iter().map(row))
}

pub fn next_step(fleet: &Fleet, answer: &FleetAnswer) -> Vec<Row> {
    let hint = match &fleet.books.voyage {
        _ if answer.battle.is_some() => "The battle is open. `weathergage play` takes it up.",
        Some(voyage) if voyage.sighted.is_some() => "Next: `fleet engage` or `fleet avoid`.",
        Some(_) => "Next: `fleet sail` for a day, or `fleet sail-on` for the rest.",
        None => "",
    };
    let purse = fleet.books.purse.filter(|_| answer.lines.iter().any(|line| line.gp != 0));
    let purse = purse.map(|gp| Row::new(FAINT, format!("The purse holds {}.", coins(gp))));
    purse.into_iter().chain((!hint.is_empty()).then(|| Row::new(FAINT, hint))).collect()
}

pub fn help(view: &FleetView, ship: Option<&KeptView>, menu: &Menu) -> Vec<Row> {
    let entry = |form: &Form| {
        let closed = if form.refusal.is_some() { " (Not now.)" } else { "" };
        (Row::new(TYPED, &form.word), format!("{}. {}{closed}", form.label, form.help))
    };
    let looks = [
        ("log", "The ship's log; `log all` is the whole of it."),
        ("encounters", "The encounter table."),
        ("undo", "Takes back the last order."),
    ];
    let looks = looks.map(|(word, help)| (Row::new(TYPED, word), help.to_owned()));
    let hers = view.ships.first().filter(|_| ship.is_none());
    let hers =
        hers.map(|ship| format!(" `fleet {} help` adds a ship's own orders.", names::word(&ship.name)));
    let advice =
        format!("`fleet help ORDER` explains one, and --dry-run tries it.{}", hers.unwrap_or_default());
    [text::glossary(0, menu.forms().map(entry).chain(looks)), text::paragraph(0, FAINT, &advice)].concat()
}
