//! The parts of a scenario that every rule set shares.

use serde_json::{Map, Value};
use strum::VariantArray;
use toml::de::DeTable;

use super::{Fields, Library, MODIFIERS, Problem, Shipwright, coast, goals, keeping};
use crate::battle::{House, MOST_SHIPS, Setup, SideId};
use crate::common::edits::FARTHEST;
use crate::common::goals::MOST_GOALS;
use crate::sea::{Current, CurrentStrength, Ground, Heading, Point, Wind, WindStrength};

pub const LONGEST_NAME: usize = 60;
/// Ships times rounds, which bounds the log of a battle that bots never decide.
const MOST_SHIP_ROUNDS: usize = MOST_SHIPS * 1000;

/// A battle, and its scenario in the proper spelling with all that it took from the library written out.
type Reading<R> = (Setup<R>, Map<String, Value>);

pub fn read<R: Shipwright>(fields: Fields, library: &Library) -> Result<Reading<R>, Problem> {
    with_sides(fields, library, 2)
}

pub(super) fn with_sides<R: Shipwright>(
    mut fields: Fields,
    library: &Library,
    fewest: usize,
) -> Result<Reading<R>, Problem> {
    let title = fields.text("title", 200)?;
    let summary = fields.text("summary", 500)?.unwrap_or_default();
    let round_limit = fields.number("round_limit", 1..=10_000, 1000, "")?;
    let ground = R::read_ground(&mut fields)?;
    let mut wind = fields.table("wind", "`[wind]`")?;
    let current = Some(fields.table("current", "`[current]`")?).filter(|_| fields.has("current"));
    let mut house_rules = fields.table("house_rules", "`[house_rules]`")?;
    let shores = coast::read_shores(&mut fields, &ground)?;
    let map = Some(fields.table("map", "`[map]`")?).filter(|_| fields.has("map"));
    let map = map.map(|map| coast::read_map(map, &ground)).transpose()?;
    let goals = fields.tables("goals", "a goal", MOST_GOALS)?.unwrap_or_default();
    let ships = fields.tables("ships", "a ship", MOST_SHIPS)?.unwrap_or_default();
    fields.finish()?;

    let from_sets = library.house_rules::<R>(&mut house_rules)?;
    let from_sets = DeTable::parse(&from_sets).map_err(|error| Problem::new(error.to_string()))?;
    let mut house_rules = super::house_sets::adopt(house_rules, from_sets.get_ref());

    let mut setup = Setup::<R> {
        title: String::new(),
        summary,
        round_limit,
        ground,
        wind: read_wind(&mut wind)?,
        current: current.map(read_current).transpose()?,
        shores,
        map,
        goals: Vec::new(),
        house: read_house::<R>(&mut house_rules)?,
        own_house: R::read_house(&mut house_rules)?,
        sides: Vec::new(),
        vessels: Vec::new(),
    };
    house_rules.finish()?;
    let enter = |(index, ship)| {
        keeping::enter(&mut setup, ship, library).map_err(|problem| Problem { ship: Some(index), ..problem })
    };
    let ships: Value = ships.into_iter().enumerate().map(enter).collect::<Result<_, _>>()?;
    keeping::note_house_rules(&mut setup, &house_rules);
    let contends =
        |&side: &u8| setup.vessels.iter().any(|vessel| vessel.side == SideId(side) && !vessel.role.neutral);
    if (0..setup.sides.len() as u8).filter(contends).count() < fewest {
        let problem = fields.problem("ships", "A battle needs ships on at least two sides.");
        return Err(problem.help("Add a ship with a different `side`, that is not neutral."));
    }
    setup.goals = goals.into_iter().map(|goal| goals::read_goal(goal, &setup)).collect::<Result<_, _>>()?;
    R::complete(&mut setup);
    if setup.vessels.len() > MOST_SHIPS {
        return Err(
            fields.problem("ships", format!("A battle has at most {MOST_SHIPS} ships, boats included."))
        );
    }
    let most_rounds = MOST_SHIP_ROUNDS / setup.vessels.len().max(1);
    if round_limit as usize > most_rounds {
        let message = format!("With this many ships, `round_limit` is at most {most_rounds}.");
        return Err(fields.problem("round_limit", message));
    }
    setup.title = title.unwrap_or_else(|| setup.sides.join(" against "));
    let mut scenario = fields.spelled(&[]);
    scenario.extend([("house_rules".into(), house_rules.spelled(&[]).into()), ("ships".into(), ships)]);
    Ok((setup, scenario))
}

pub(super) fn read_wind(fields: &mut Fields) -> Result<Wind, Problem> {
    let from = fields.heading("from", "Where it blows from.")?.unwrap_or(Heading::NORTH);
    let strength = fields.choice("strength", WindStrength::VARIANTS, WindStrength::Light, "")?;
    fields.finish()?;
    Ok(Wind { from, strength })
}

fn read_current(mut fields: Fields) -> Result<Current, Problem> {
    let toward = fields.heading("toward", "")?;
    let strength = fields.choice("strength", CurrentStrength::VARIANTS, CurrentStrength::Light, "")?;
    fields.finish()?;
    Ok(Current { toward: toward.ok_or_else(|| fields.missing("toward", "\"E\""))?, strength })
}

pub(super) fn read_house<R: Shipwright>(fields: &mut Fields) -> Result<House, Problem> {
    Ok(House {
        sinking_ships_fight: fields.switch(
            "sinking_ships_fight",
            false,
            "A sinking ship fights until she is under.",
        )?,
        escape_range: fields.number(
            "escape_range",
            1..=60_000,
            1500,
            "No enemy's reach counts for more feet than this against a ship that flees.",
        )?,
        ships_block_fire: fields.switch("ships_block_fire", true, "A third hull blocks direct fire.")?,
        visibility: fields.number(
            "visibility",
            5..=1_000_000,
            5280,
            "How many feet a side can see: 300 by night or in fog.",
        )?,
        crew_ac: fields.number("crew_ac", MODIFIERS, 14, "What a shot at the crew must hit.")?,
        small_arms_range: fields.number(
            "small_arms_range",
            0..=5000,
            100,
            "How many feet small arms reach.",
        )?,
        melee_group: fields.number(
            "melee_group",
            1..=10_000,
            20,
            "How many fighters make one boarding roll.",
        )?,
        encounter_chance: fields.number(
            "encounter_chance",
            0..=100,
            10,
            "The chance in 100 on each day of a voyage.",
        )?,
        station_dc: fields.number(
            "station_dc",
            0..=40,
            R::STATION_DC,
            "The DC of a hero's choice for the round.",
        )?,
    })
}

pub(super) fn read_position(
    fields: &Fields,
    ground: &Ground,
    numbers: Option<Vec<f64>>,
) -> Result<Point, Problem> {
    let numbers = numbers.filter(|numbers| numbers.iter().all(|number| number.abs() <= f64::from(FARTHEST)));
    let (what, help) = match (ground, numbers.as_deref()) {
        (Ground::Map, Some(&[x, y])) => return Ok(Point::new(x, y)),
        (Ground::Line, Some(&[x] | &[x, 0.0])) => return Ok(Point::new(x, 0.0)),
        (Ground::Levels { .. }, Some(&[x] | &[x, 0.0])) if x.fract() == 0.0 => return Ok(Point::new(x, 0.0)),
        (Ground::Map, _) => ("two numbers, each", "Give feet east and north, as in `at = [150, -40]`."),
        (Ground::Line, _) => ("one number", "There is no map. Give feet along the line, as in `at = 300`."),
        (Ground::Levels { .. }, _) => {
            ("one whole number", "There is no map. Count range levels along the line, as in `at = 3`.")
        }
    };
    Err(fields.problem("at", format!("`at` must be {what} within a million of 0.")).help(help))
}
