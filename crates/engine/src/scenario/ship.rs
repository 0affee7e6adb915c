//! An entry of `[[ships]]`: who and where she is, and her heroes.

use serde_json::{Map, Value};
use strum::VariantArray;

use super::read::read_position;
use super::role::{self, Casting};
use super::{Build, Fields, LONGEST_NAME, Library, MODIFIERS, Problem, Shipwright, coast};
use crate::battle::{Commander, Hero, Setup, SideId, Start, Station, Vessel};
use crate::names;
use crate::sea::{Heading, Hull, Pose};

/// Returns her keys, each in its proper spelling.
pub(super) fn add_ship<R: Shipwright>(
    setup: &mut Setup<R>,
    mut fields: Fields,
    library: &Library,
) -> Result<Map<String, Value>, Problem> {
    let ship_file = library.design::<R>(&mut fields)?;
    // Bound again, so that it may borrow from the ship file.
    let mut fields = fields;
    if let Some(ship_file) = &ship_file {
        fields.inherit(ship_file);
    }
    let name = fields.text("name", LONGEST_NAME)?;
    let side = fields.text("side", LONGEST_NAME)?;
    let at = fields.numbers("at");
    let heading = fields.heading("heading", "")?.map(R::steerable);
    let commander = fields.choice("bot", Commander::VARIANTS, Commander::Person, "")?;
    let heroes = fields.tables("heroes", "a hero", Station::VARIANTS.len())?.unwrap_or_default();
    let class_name = fields.text("class_name", LONGEST_NAME)?;
    let Casting { build, role, anchored, hidden } = role::read::<R>(&mut fields, &setup.own_house)?;
    fields.finish()?;
    if role.monster.is_some() && !heroes.is_empty() {
        return Err(fields
            .problem("heroes", "A monster or a fort has no stations for heroes.")
            .help("Put them aboard a ship."));
    }

    let name = name.ok_or_else(|| fields.missing("name", "\"Gull\""))?;
    if setup.vessels.iter().any(|other| names::same(&other.name, &name)) {
        return Err(fields
            .problem("name", format!("Two ships are called {name}."))
            .help("Rename one of them."));
    }
    let side = side.ok_or_else(|| fields.missing("side", "\"Party\""))?;
    let is_map = setup.ground.is_map();
    let at = at.ok_or_else(|| fields.missing("at", if is_map { "[0, 0]" } else { "0" }))?;
    let center = read_position(&fields, &setup.ground, at)?;
    let heading = heading.or((!is_map).then_some(Heading::NORTH));
    let pose = Pose::new(center, heading.ok_or_else(|| fields.missing("heading", "\"N\""))?);
    let Build { class, cost, size, crew, altitude, design } = build;
    let in_the_way = |other: &&Vessel<R>| {
        is_map
            && role.arrives == other.role.arrives
            && altitude.max(other.start.altitude) == 0
            && Hull::new(size, pose).overlaps(&Hull::new(other.size, other.start.pose))
    };
    if let Some(other) = setup.vessels.iter().find(in_the_way) {
        return Err(fields.problem("at", format!("{name} overlaps {}.", other.name)).help(format!(
            "Move one of them. A ship's place is her center: {name} is {} by {} ft, and {} is {} by {} ft.",
            size.length, size.beam, other.name, other.size.length, other.size.beam
        )));
    }
    let side = side_named(&mut setup.sides, side);
    let start = Start { pose, altitude, commander, anchored, hidden, waiting: false };
    setup.vessels.push(Vessel {
        name,
        side,
        class: class_name.unwrap_or(class),
        cost,
        size,
        crew,
        heroes: read_heroes(heroes, library)?,
        start,
        role,
        design,
        kept: None,
    });
    setup.vessels.last().map_or(Ok(()), |vessel| coast::check_berth(&fields, setup, vessel))?;
    Ok(fields.spelled(&super::guide::entry_forms::<R>()))
}

fn side_named(sides: &mut Vec<String>, name: String) -> SideId {
    let index = sides.iter().position(|side| names::same(side, &name)).unwrap_or_else(|| {
        sides.push(name);
        sides.len() - 1
    });
    SideId(index as u8)
}

fn read_heroes(tables: Vec<Fields>, library: &Library) -> Result<Vec<Hero>, Problem> {
    let mut heroes: Vec<Hero> = Vec::new();
    for mut fields in tables {
        let name = fields.text("name", LONGEST_NAME)?;
        let (station, bonus) = read_post(&mut fields)?;
        let kept =
            name.as_ref().filter(|_| !fields.has("bonus")).and_then(|name| library.bonus(name, station));
        let bonus = kept.unwrap_or(bonus);
        fields.finish()?;
        if let Some(other) = heroes.iter().find(|other| other.station == station) {
            let problem =
                fields.problem("station", format!("{} is this ship's {station} already.", other.name));
            return Err(problem.help("Give each hero a different station."));
        }
        heroes.push(Hero { name: name.ok_or_else(|| fields.missing("name", "\"Mara\""))?, station, bonus });
    }
    Ok(heroes)
}

pub(super) fn read_post(fields: &mut Fields) -> Result<(Station, i16), Problem> {
    let station = fields.required_choice("station", Station::VARIANTS, "")?;
    let bonus = fields.number(
        "bonus",
        MODIFIERS,
        4,
        "Takes the place of the crew's modifier on that station's rolls.",
    )?;
    Ok((station, bonus))
}
