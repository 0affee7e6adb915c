//! Who and what she carries: `common.hiring`, her heroes and `common.cargo`.

use serde_json::json;

use super::berth::Berthed;
use super::books::refusal;
use super::kept::weight;
use super::order::{Desk, Given};
use super::{Bill, Kept, Lot, POUNDS_IN_A_TON, rule};
use crate::battle::Refusal;
use crate::common::rule::HEROES;
use crate::{Game, names, words};

/// The gp that signs on one hand.
pub const BOUNTY: u64 = 10;
const MOST_LOTS: usize = 100;

pub fn hire(desk: &mut Desk, ship: &mut Kept, given: &Given) -> Result<(), Refusal> {
    let hands = given.number("hands");
    ship.hands += hands as u16;
    let text = format!("{} signs on {}.", ship.name, words::count(hands as i64, "hand"));
    desk.clerk.pay(Bill::new(given.price(hands * BOUNTY), 0), rule::HIRING, text)
}

pub fn transfer(desk: &mut Desk, ship: &mut Kept, given: &Given) -> Result<(), Refusal> {
    let (hands, mut other) = (given.number("hands") as u16, desk.fleet.named(given.text("to"))?.clone());
    ship.hands -= hands;
    other.hands = other.hands.saturating_add(hands);
    desk.clerk.write(
        rule::HIRING,
        format!("{} sends {} to {}.", ship.name, words::count(hands, "hand"), other.name),
    );
    desk.fleet.put(other);
    Ok(())
}

/// Gives a station to a hero, or with no name leaves it to the crew.
pub fn post<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) {
    let (station, name) = (given.text("station"), given.text("name"));
    let stays =
        |hero: &&crate::battle::Hero| hero.station.to_string() != station && !names::same(&hero.name, name);
    let mut heroes: Vec<_> = ship.vessel().heroes.iter().filter(stays).map(|hero| json!(hero)).collect();
    let text = if name.is_empty() {
        format!("{} has no {station} among the heroes.", ship.kept.name)
    } else {
        heroes.push(json!({ "name": name, "station": station, "bonus": given.0["bonus"] }));
        format!("{name} is {}'s {station}.", ship.kept.name)
    };
    ship.kept.papers.insert("heroes".into(), heroes.into());
    desk.clerk.write(HEROES, text);
}

fn pounds(given: &Given) -> u64 {
    given.number("tons") * u64::from(POUNDS_IN_A_TON) + given.number("pounds")
}

pub fn load<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) -> Result<(), Refusal> {
    let (goods, room) = (given.text("goods"), ship.capacity().saturating_sub(ship.kept.pounds_aboard()));
    let pounds = u32::try_from(pounds(given)).ok().filter(|pounds| (1..=room).contains(pounds));
    let pounds = pounds.ok_or_else(|| {
        refusal(
            rule::CARGO,
            format!("{} has room for {}. Give a weight up to that.", ship.kept.name, weight(room)),
        )
    })?;
    let cargo = &mut ship.kept.cargo;
    match cargo.iter().position(|lot| names::same(&lot.goods, goods)) {
        Some(index) => cargo[index].pounds += pounds,
        None if cargo.len() < MOST_LOTS => cargo.push(Lot { goods: goods.to_owned(), pounds }),
        None => {
            return Err(refusal(rule::CARGO, format!("A hold takes at most {MOST_LOTS} kinds of goods.")));
        }
    }
    let laden = if ship.is_laden() { " She is laden, and slower for it." } else { "" };
    let text = format!("{} loads {} of {goods}.{laden}", ship.kept.name, weight(pounds));
    desk.clerk.pay(Bill::new(given.price(0), 0), rule::CARGO, text)
}

pub fn unload(desk: &mut Desk, ship: &mut Kept, given: &Given) -> Result<(), Refusal> {
    let Some(lot) = ship.cargo.iter_mut().find(|lot| lot.goods == given.text("goods")) else { return Ok(()) };
    let pounds = match pounds(given) {
        0 => lot.pounds,
        pounds if pounds <= lot.pounds.into() => pounds as u32,
        _ => {
            return Err(refusal(
                rule::CARGO,
                format!("She has only {} of {}.", weight(lot.pounds), lot.goods),
            ));
        }
    };
    lot.pounds -= pounds;
    desk.clerk.earn(
        given.price(0),
        rule::CARGO,
        format!("{} unloads {} of {}.", ship.name, weight(pounds), lot.goods),
    );
    ship.cargo.retain(|lot| lot.pounds > 0);
    Ok(())
}

/// Leaves her battle as it stands, for every ship that is in it.
pub fn break_off(desk: &mut Desk, ship: &Kept) {
    for other in desk.fleet.ships.iter_mut().filter(|other| other.in_action == ship.in_action) {
        other.in_action = None;
    }
    let battle = ship.in_action.as_deref().unwrap_or_default();
    desk.clerk.write(rule::FLEET, format!("{battle} is broken off."));
}
