//! The fleet as the GM is shown it.

use serde::Serialize;
use ts_rs::TS;

use super::berth::Berthed;
use super::kept::weight;
use super::{Bill, DAY, Encounter, Fleet, Forecast, HER, Kept, Weather, forecast, forms, port};
use crate::battle::{Hero, Refusal};
use crate::sea::Heading;
use crate::view::{Form, Look, RulesName};
use crate::{Game, RuleSet, words};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FleetView {
    pub date: String,
    /// None while money is not counted.
    pub purse: Option<u64>,
    pub ships: Vec<KeptView>,
    pub voyage: Option<VoyageView>,
    /// Those of the rule sets that the fleet has ships of.
    pub tables: Vec<EncounterTable>,
    pub forms: Vec<Form>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct KeptView {
    pub name: String,
    pub rules: RulesName,
    pub class: String,
    pub side: String,
    /// "In port", "At sea", "Foundered on the way to Port Royal".
    pub whereabouts: String,
    pub lost: bool,
    pub in_action: bool,
    /// A share.
    pub hull_lost: f64,
    pub faults: Vec<String>,
    /// What port would take to make her whole.
    pub repair: Bill,
    pub hands: u16,
    pub complement: u16,
    pub heroes: Vec<Hero>,
    pub weapons: Vec<String>,
    /// Her accessories and her paint.
    pub gear: Vec<String>,
    pub cargo: Vec<String>,
    /// "room for 12 tons, laden".
    pub hold: String,
    pub worth: u64,
    pub look: Look,
    /// Her build, as a scenario would spell it.
    pub papers: serde_json::Value,
    pub forms: Vec<Form>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct VoyageView {
    pub ships: Vec<String>,
    pub destination: String,
    pub heading: Heading,
    pub miles: u32,
    pub miles_run: u32,
    pub days: u32,
    pub weather: Option<Weather>,
    /// "Rain, with a light wind from NW".
    pub weather_words: Option<String>,
    /// The title of an encounter that waits.
    pub sighted: Option<String>,
    pub forecast: Option<Forecast>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EncounterTable {
    pub rules: RulesName,
    pub encounters: Vec<Encounter>,
}

impl Fleet {
    pub fn view(&self) -> Result<FleetView, Refusal> {
        let forecast = forecast::of(self)?;
        let sailed = RuleSet::ALL.iter().filter(|&&rules| self.ships.iter().any(|ship| ship.rules == rules));
        Ok(FleetView {
            date: self.books.calendar.date(),
            purse: self.books.purse,
            ships: self.ships.iter().map(|ship| self.view_of(ship)).collect::<Result<_, _>>()?,
            voyage: self.books.voyage.as_ref().map(|voyage| VoyageView {
                ships: self.squadron().iter().map(|ship| ship.name.clone()).collect(),
                destination: voyage.destination.clone(),
                heading: voyage.heading,
                miles: voyage.miles,
                miles_run: voyage.miles_run,
                days: voyage.days,
                weather: voyage.weather,
                weather_words: voyage.weather.map(|weather| weather.to_string()),
                sighted: voyage.sighted.as_ref().map(|encounter| encounter.title.clone()),
                forecast,
            }),
            tables: sailed
                .map(|&rules| EncounterTable { rules: rules.name(), encounters: self.encounters(rules) })
                .collect(),
            forms: forms::of_the_fleet(self),
        })
    }

    pub fn view_of(&self, ship: &Kept) -> Result<KeptView, Refusal> {
        with_rules!(ship.rules, R => Ok(describe(self, &Berthed::<R>::new(ship, self.books.calendar.hours)?)))
    }
}

fn describe<R: Game>(fleet: &Fleet, ship: &Berthed<R>) -> KeptView {
    let (kept, vessel) = (&ship.kept, ship.vessel());
    let paint_left = kept
        .painted_until
        .and_then(|until| until.checked_sub(fleet.books.calendar.hours))
        .filter(|&left| left > 0);
    let paint = paint_left
        .map(|left| format!("alchemist's paint for {}", words::count(left.div_ceil(DAY) as i64, "more day")));
    let laden = if ship.is_laden() { ", laden" } else { "" };
    KeptView {
        name: kept.name.clone(),
        rules: R::name(),
        class: vessel.class.clone(),
        side: kept.side.clone(),
        whereabouts: match (&kept.lost, &kept.in_action) {
            (Some(fate), _) => words::capitalized(fate.trim_start_matches("was ")),
            (_, Some(battle)) => format!("In action in {battle}"),
            _ => if kept.is_at_sea() { "At sea" } else { "In port" }.to_owned(),
        },
        lost: kept.lost.is_some(),
        in_action: kept.in_action.is_some(),
        hull_lost: R::hull_lost(ship.scene(), HER),
        faults: R::faults(ship.design(), &ship.wear),
        repair: ship.repaired(u64::MAX).1,
        hands: kept.hands,
        complement: ship.kept.complement,
        heroes: vessel.heroes.clone(),
        weapons: ship.kept.weapons().iter().map(port::describe).collect(),
        gear: R::gear(ship.design(), &ship.wear).into_iter().chain(paint).collect(),
        cargo: kept.cargo.iter().map(|lot| format!("{} of {}", weight(lot.pounds), lot.goods)).collect(),
        hold: format!("room for {}{laden}", weight(ship.capacity().saturating_sub(kept.pounds_aboard()))),
        worth: ship.worth(),
        look: R::look(ship.scene(), HER),
        papers: kept.papers.clone().into(),
        forms: forms::of_a_ship(fleet, ship),
    }
}
