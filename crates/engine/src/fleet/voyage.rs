//! The orders of a voyage: setting out, sailing on, and what to do about an encounter.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use weathergage_dice::Rng;

use super::berth::Berthed;
use super::order::{Desk, Given};
use super::passage::{MOST_DAYS, Passage};
use super::{Encounter, Fleet, Kept, Weather, encounters, rule};
use crate::battle::Refusal;
use crate::sea::Heading;
use crate::{Game, RuleSet, words};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Voyage {
    pub rules: RuleSet,
    pub flagship: String,
    pub destination: String,
    pub miles: u32,
    pub heading: Heading,
    pub drive: Drive,
    /// Whether the crews make repairs on the way.
    pub mend: bool,
    /// In percent, each day.
    pub encounter_chance: u16,
    pub miles_run: u32,
    pub days: u32,
    /// The last day's.
    pub weather: Option<Weather>,
    /// It waits for the GM to fight it or let it pass.
    pub sighted: Option<Encounter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Drive {
    /// Whichever goes farther that day.
    Best,
    Sail,
    Oars,
}

/// Whether she could sail in company with `flagship`.
pub(super) fn is_consort(ship: &Kept, flagship: &Kept) -> bool {
    let is_fit = ship.lost.is_none() && ship.in_action.is_none() && ship.hands > 0;
    is_fit && ship.name != flagship.name && (ship.rules, &ship.side) == (flagship.rules, &flagship.side)
}

pub(super) fn set_out<R: Game>(desk: &mut Desk, flagship: &Berthed<R>, given: &Given) -> Result<(), Refusal> {
    let flagship = &flagship.kept;
    let mut names = Vec::new();
    for ship in &mut desk.fleet.ships {
        if ship.name == flagship.name || given.is_on("together") && is_consort(ship, flagship) {
            ship.days_out = Some(0);
            names.push(ship.name.clone());
        }
    }
    let voyage = Voyage {
        rules: flagship.rules,
        flagship: flagship.name.clone(),
        destination: given.0["destination"].as_str().unwrap_or("port").to_owned(),
        miles: given.number("miles") as u32,
        heading: Heading::deserialize(&given.0["heading"]).unwrap_or_default(),
        drive: Drive::deserialize(&given.0["drive"]).unwrap_or(Drive::Best),
        mend: given.is_on("mend"),
        encounter_chance: given.number("encounters") as u16,
        miles_run: 0,
        days: 0,
        weather: None,
        sighted: None,
    };
    let (verb, miles) = (if names.len() == 1 { "sets" } else { "set" }, words::count(voyage.miles, "mile"));
    let text = format!(
        "{} {verb} out for {}, {miles} to the {}.",
        words::list(names),
        voyage.destination,
        voyage.heading
    );
    desk.clerk.write(rule::VOYAGE, text);
    desk.clerk.books.voyage = Some(voyage);
    Ok(())
}

pub(super) fn obey(desk: &mut Desk, given: &Given) -> Result<(), Refusal> {
    let Some(mut voyage) = desk.clerk.books.voyage.take() else { return Ok(()) };
    let goes_on = match given.text("do") {
        "engage" => {
            if let Some(encounter) = voyage.sighted.take() {
                desk.battle = Some(encounters::open(&desk.fleet, &voyage, &encounter, desk.seed)?);
            }
            true
        }
        "avoid" => {
            let title = voyage.sighted.take().map(|encounter| encounter.title).unwrap_or_default();
            desk.clerk.write(rule::ENCOUNTERS, format!("{title}: it passes without a fight."));
            true
        }
        "meet" => {
            let encounter =
                desk.fleet.encounters(voyage.rules).swap_remove(given.number("encounter") as usize);
            desk.clerk.write(rule::ENCOUNTERS, encounter.hail());
            voyage.sighted = Some(encounter);
            true
        }
        "put-in" => {
            let miles = words::count(voyage.miles_run, "mile");
            desk.clerk.write(
                rule::VOYAGE,
                format!("The voyage to {} is given up after {miles}.", voyage.destination),
            );
            false
        }
        word => {
            let days = if word == "sail-on" { MOST_DAYS } else { given.number("days") as u32 };
            with_rules!(voyage.rules, R => sail::<R>(desk, &mut voyage, days, word != "heave-to"))?
        }
    };
    if goes_on {
        desk.clerk.books.voyage = Some(voyage);
    } else {
        desk.fleet.ships.iter_mut().for_each(|ship| ship.days_out = None);
    }
    Ok(())
}

pub(super) fn launch<R: Game>(fleet: &Fleet) -> Result<Vec<Berthed<R>>, Refusal> {
    fleet.squadron().into_iter().map(|ship| Berthed::new(ship, fleet.books.calendar.hours)).collect()
}

/// Whether the voyage goes on.
fn sail<R: Game>(desk: &mut Desk, voyage: &mut Voyage, days: u32, under_way: bool) -> Result<bool, Refusal> {
    let (mut ships, table) = (launch::<R>(&desk.fleet)?, desk.fleet.encounters(voyage.rules));
    let mut passage = Passage::new(voyage, &mut ships, &mut desk.clerk, &table, Rng::new(desk.seed));
    passage.run(days, under_way);
    let goes_on = !passage.end_if_over();
    ships.into_iter().for_each(|ship| desk.fleet.put(ship.into_kept()));
    Ok(goes_on)
}
