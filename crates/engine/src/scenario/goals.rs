//! Reading `[[goals]]`.

use strum::{Display, VariantArray};

use super::read::read_position;
use super::{Fields, Problem};
use crate::battle::{MOST_SHIPS, Rules, Setup, ShipId, SideId, Vessel};
use crate::common::goals::{Aim, Goal, Place};
use crate::names;
use crate::sea::Ground;

#[derive(Clone, Copy, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Kind {
    Reach,
    Guard,
    Last,
    Take,
}

pub(super) fn read_goal<R: Rules>(mut fields: Fields, setup: &Setup<R>) -> Result<Goal, Problem> {
    let sides: Vec<&String> = setup.sides.iter().collect();
    let name = fields.required_choice("side", &sides, "")?;
    let side = SideId(sides.iter().position(|&side| side == name).unwrap_or(0) as u8);
    let aim = match fields.required_choice("kind", Kind::VARIANTS, "")? {
        Kind::Reach => {
            let (place, ships, count) = read_convoy(&mut fields, setup, side)?;
            let example = if setup.ground.is_map() { "[0, 900]" } else { "5" };
            Aim::Reach { place: place.ok_or_else(|| fields.missing("at", example))?, ships, count }
        }
        Kind::Guard => {
            let (place, ships, count) = read_convoy(&mut fields, setup, side)?;
            Aim::Guard { place, ships, count }
        }
        Kind::Last => Aim::Last { rounds: read_rounds(&mut fields, setup.round_limit)? },
        Kind::Take => {
            let name = fields.text("ship", 100)?.ok_or_else(|| fields.missing("ship", "\"Gull\""))?;
            let ship = ship_named(&fields, "ship", setup, &name)?;
            let prize = &setup.vessels[ship.index()];
            if prize.side == side || prize.is_monster() || prize.role.neutral {
                return Err(fields.problem(
                    "ship",
                    format!("{} is not an enemy ship, so she cannot be taken.", prize.name),
                ));
            }
            Aim::Take { ship }
        }
    };
    fields.finish()?;
    Ok(Goal { side, aim })
}

fn read_rounds(fields: &mut Fields, limit: u32) -> Result<u32, Problem> {
    let rounds = fields.number("rounds", 1..=limit, 1, "")?;
    if fields.has("rounds") { Ok(rounds) } else { Err(fields.missing("rounds", "10")) }
}

/// With no `ships` it is all the side's, and one of them is enough.
fn read_convoy<R: Rules>(
    fields: &mut Fields,
    setup: &Setup<R>,
    side: SideId,
) -> Result<(Option<Place>, Vec<ShipId>, u8), Problem> {
    let at = fields.numbers("at");
    let radius = fields.decimal("within", 10..=100_000, 100.0, "")?;
    let place = at
        .map(|at| read_position(fields, &setup.ground, at))
        .transpose()?
        .map(|center| Place { center, radius });
    let is_hers = |ship: &ShipId| setup.vessels[ship.index()].side == side;
    let named = fields.names("ships")?;
    let mut ships: Vec<ShipId> = match &named {
        Some(names) => {
            names.iter().map(|name| ship_named(fields, "ships", setup, name)).collect::<Result<_, _>>()?
        }
        None => (0..setup.vessels.len() as u8).map(ShipId).filter(is_hers).collect(),
    };
    ships.sort_unstable();
    ships.dedup();
    if let Some(stranger) = ships.iter().find(|ship| !is_hers(ship)) {
        let (name, side) = (&setup.vessels[stranger.index()].name, &setup.sides[usize::from(side.0)]);
        return Err(fields
            .problem("ships", format!("{name} is not on the side of {side}."))
            .help("Name only that side's ships."));
    }
    let all = ships.len().min(MOST_SHIPS) as u8;
    let count = fields.number("count", 1..=all, if named.is_some() { all } else { 1 }, "")?;
    if let Some(place) = place
        && matches!(setup.ground, Ground::Levels { .. })
    {
        check_the_way(fields, setup, place, &ships, count)?;
    }
    Ok((place, ships, count))
}

/// Where ranges are levels, ships never pass each other. So a ship that has every enemy between her and
/// the mark cannot get there: once the last of them is beaten, the battle is over.
fn check_the_way<R: Rules>(
    fields: &Fields,
    setup: &Setup<R>,
    place: Place,
    ships: &[ShipId],
    count: u8,
) -> Result<(), Problem> {
    let mut barred = ships.iter().filter_map(|ship| {
        let ship = &setup.vessels[ship.index()];
        let bars = |enemy: &Vessel<R>| {
            let there = enemy.start.pose.x;
            let is_between = (there - ship.start.pose.x) * (place.center.x - there) > 0.0;
            is_between && enemy.role.arrives.is_none()
        };
        let mut enemies = setup.vessels.iter().filter(|other| other.side != ship.side && !other.role.neutral);
        let enemy = enemies.clone().next()?;
        enemies.all(bars).then_some((ship, enemy))
    });
    // There may be ships to spare.
    match barred.nth(ships.len() - usize::from(count)) {
        None => Ok(()),
        Some((ship, enemy)) => {
            let message = format!(
                "To reach this mark {} would have to pass {}, and in these rules ships never pass each other.",
                ship.name, enemy.name
            );
            Err(fields.problem("at", message).help("Put the mark short of the enemy, or astern."))
        }
    }
}

fn ship_named<R: Rules>(fields: &Fields, key: &str, setup: &Setup<R>, name: &str) -> Result<ShipId, Problem> {
    let known: Vec<&str> = setup.vessels.iter().map(|vessel| vessel.name.as_str()).collect();
    let index = known.iter().position(|known| names::same(known, name));
    index.map(|index| ShipId(index as u8)).ok_or_else(|| {
        fields.problem(key, format!("There is no ship called {name}.")).help(names::suggestion(name, &known))
    })
}
