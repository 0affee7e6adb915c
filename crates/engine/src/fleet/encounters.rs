//! `common.encounters`: each rule set's table, and the battle that an encounter opens as.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;
use weathergage_dice::Rng;

use super::berth::Berthed;
use super::books::refusal;
use super::order::{Desk, Given};
use super::{Fleet, Kept, Sky, Voyage, Weather, rule};
use crate::battle::Refusal;
use crate::scenario::Library;
use crate::sea::{Heading, Point, Wind, WindStrength};
use crate::{AnyBattle, Game, Problem, RuleSet, names, scenario};

pub const MOST_ENCOUNTERS: usize = 100;
/// Feet of sight in rain and storms.
const THICK_WEATHER: u32 = 1000;
/// Feet of water between the ships of a squadron.
const SEA_ROOM: f64 = 40.0;

static USUAL: LazyLock<BTreeMap<String, Vec<Encounter>>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/encounters.toml")).expect("the built-in encounters are valid")
});

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Encounter {
    pub title: String,
    /// Its share of the table.
    pub weight: u32,
    /// A scenario, which needs no `rules`, no wind and none of the fleet's ships.
    pub scenario: String,
}

impl Encounter {
    pub(super) fn hail(&self) -> String {
        format!("The lookout hails the deck: {}.", self.title)
    }
}

impl Fleet {
    pub fn encounters(&self, rules: RuleSet) -> Vec<Encounter> {
        let id = rules.to_string();
        self.encounters.get(&id).or(USUAL.get(&id)).cloned().unwrap_or_default()
    }
}

pub(super) fn pick<'a>(table: &'a [Encounter], rng: &mut Rng) -> Option<&'a Encounter> {
    let total: u32 = table.iter().map(|encounter| encounter.weight).sum();
    let mut roll = i64::from((total > 0).then(|| rng.below(total))?);
    table.iter().find(|encounter| {
        roll -= i64::from(encounter.weight);
        roll < 0
    })
}

pub(super) fn edit(desk: &mut Desk, given: &Given) -> Result<(), Refusal> {
    let rules: RuleSet = given.text("rules").parse().map_err(Refusal::new)?;
    let (mut table, index) = (desk.fleet.encounters(rules), given.number("encounter") as usize);
    match given.text("do") {
        "weigh" => table[index].weight = given.number("weight") as u32,
        "drop-encounter" => drop(table.remove(index)),
        "usual-encounters" => table = Fleet::default().encounters(rules),
        _ => {
            let (title, scenario) = (given.text("title").to_owned(), given.text("scenario").to_owned());
            let encounter = Encounter { title, weight: given.number("weight") as u32, scenario };
            with_rules!(rules, R => try_out::<R>(&desk.fleet, rules, &encounter))?;
            let same = || table.iter().position(|other| names::same(&other.title, &encounter.title));
            match given.optional("encounter").map(|_| index).or_else(same) {
                Some(index) => table[index] = encounter,
                None if table.len() < MOST_ENCOUNTERS => table.push(encounter),
                None => {
                    return Err(refusal(
                        rule::ENCOUNTERS,
                        format!("A table has at most {MOST_ENCOUNTERS} encounters."),
                    ));
                }
            }
        }
    }
    desk.fleet.encounters.insert(rules.to_string(), table);
    Ok(())
}

/// Opens it for a boat of the catalog, so that a mistake is found when it is written and not at sea.
fn try_out<R: Game>(fleet: &Fleet, rules: RuleSet, encounter: &Encounter) -> Result<(), Refusal> {
    let papers = Map::from_iter([("class".to_owned(), json!(R::classes()[0].to_string()))]);
    let boat = Kept { hands: 1, ..Kept::new("The fleet's ship".into(), rules, "Party".into(), papers) };
    let fleet = Fleet { ships: vec![boat], designs: fleet.designs.clone(), ..Fleet::default() };
    stage::<R>(&fleet, &[&fleet.ships[0]], Heading::NORTH, None, encounter, 0).map(drop)
}

pub(super) fn open(
    fleet: &Fleet,
    voyage: &Voyage,
    encounter: &Encounter,
    seed: u64,
) -> Result<AnyBattle, Refusal> {
    let manned: Vec<_> = fleet.squadron().into_iter().filter(|ship| ship.hands > 0).collect();
    with_rules!(voyage.rules, R => stage::<R>(fleet, &manned, voyage.heading, voyage.weather, encounter, seed))
}

fn stage<R: Game>(
    fleet: &Fleet,
    squadron: &[&Kept],
    course: Heading,
    weather: Option<Weather>,
    encounter: &Encounter,
    seed: u64,
) -> Result<AnyBattle, Refusal> {
    let unfit = |Problem { message, help, line, .. }| {
        let place = line.map_or(String::new(), |line| format!(", line {line}"));
        refusal(
            rule::ENCOUNTERS,
            format!("{}{place}: {message} {}", encounter.title, help.unwrap_or_default()),
        )
    };
    let flagship =
        squadron.first().ok_or_else(|| refusal(rule::ENCOUNTERS, "No ship has a crew to fight her."))?;
    let mut table = scenario::as_json(&encounter.scenario).map_err(unfit)?;
    let listed = table.remove("ships").and_then(|ships| ships.as_array().cloned()).unwrap_or_default();
    let is_ours = |ship: &Value| {
        ship["keep"] == true || ship["side"].as_str().is_some_and(|side| names::same(side, &flagship.side))
    };
    let (stand_ins, mut others): (Vec<_>, Vec<_>) = listed.into_iter().partition(is_ours);
    for other in others.iter_mut().filter_map(Value::as_object_mut) {
        other.entry("bot").or_insert(json!("captain"));
        // A prize may have been taken from this very encounter before.
        while let Some(name) =
            other.get("name").and_then(Value::as_str).filter(|name| fleet.find(name).is_some())
        {
            other.insert("name".into(), json!(format!("New {name}")));
        }
    }
    let ours = form_up::<R>(fleet, squadron, stand_ins.first(), course, scenario::is_on_a_map::<R>(&table))?;

    let wind =
        weather.map_or(Wind { from: Heading::NORTH, strength: WindStrength::Light }, |weather| weather.wind);
    let mut house_rules = flagship.house_rules.clone();
    house_rules.remove("visibility");
    if weather.is_some_and(|weather| !matches!(weather.sky, Sky::Normal | Sky::Abnormal)) {
        house_rules.insert("visibility".into(), THICK_WEATHER.into());
    }
    house_rules.extend(table.get("house_rules").and_then(Value::as_object).cloned().unwrap_or_default());
    table.entry("rules").or_insert(json!(flagship.rules));
    table.insert("title".into(), json!(encounter.title));
    table.insert("wind".into(), json!(wind));
    table.insert("house_rules".into(), house_rules.into());
    table.insert("ships".into(), [ours, others].concat().into());
    let text = toml::to_string(&table).map_err(|error| unfit(Problem::new(error.to_string())))?;
    let library = &Library { fleet: fleet.clone(), designs: fleet.designs.clone(), ..Library::default() };
    // The lines of the text that was put together are not the GM's.
    AnyBattle::from_scenario_with(&text, seed, library)
        .map_err(|problem| unfit(Problem { line: None, ..problem }))
}

/// In columns of three about the place of the ship that stands in for them, or else about the origin.
fn form_up<R: Game>(
    fleet: &Fleet,
    squadron: &[&Kept],
    stand_in: Option<&Value>,
    course: Heading,
    on_a_map: bool,
) -> Result<Vec<Value>, Refusal> {
    let given = |key: &str| stand_in.map_or(&Value::Null, |ship| &ship[key]);
    let at = given("at");
    let center = Point::new(at[0].as_f64().or(at.as_f64()).unwrap_or(0.0), at[1].as_f64().unwrap_or(0.0));
    let heading = R::steerable(Heading::deserialize(given("heading")).unwrap_or(course));
    let mut room: f64 = 0.0;
    for ship in squadron {
        room = room.max(
            f64::from(Berthed::<R>::new(ship, fleet.books.calendar.hours)?.vessel().size.length) + SEA_ROOM,
        );
    }
    let outward = |index: usize| index.div_ceil(2) as f64 * if index % 2 == 1 { -1.0 } else { 1.0 };
    let place = |(index, ship): (usize, &&Kept)| {
        let mut entry = json!({ "name": ship.name, "keep": true, "side": squadron[0].side, "at": center.x });
        if on_a_map {
            let ahead = heading.direction();
            let at = center
                + ahead * (outward(index % 3) * room)
                + ahead.to_starboard() * (outward(index / 3) * room / 2.0);
            (entry["at"], entry["heading"]) = (json!([at.x.round(), at.y.round()]), json!(heading));
        }
        entry
    };
    Ok(squadron.iter().enumerate().map(place).collect())
}
