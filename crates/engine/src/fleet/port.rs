//! The dockyard: repairs, paint, and `common.market`.

use serde_json::{Map, Value, json};

use super::berth::{Berthed, kind_and_count};
use super::books::{coins, refusal};
use super::company::BOUNTY;
use super::order::{Desk, Given};
use super::{Bill, Fleet, Kept, MOST_KEPT, forms, rule};
use crate::battle::Refusal;
use crate::common::rule::OVERRIDE;
use crate::view::Field;
use crate::{Game, scenario, words};

pub fn repair<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) -> Result<(), Refusal> {
    if R::faults(ship.design(), &ship.wear).is_empty() {
        desk.clerk.write(R::REPAIRS, format!("{} needs no repair.", ship.kept.name));
        return Ok(());
    }
    let budget = given.optional("budget").unwrap_or(u64::MAX);
    let (wear, bill) = ship.repaired(budget);
    if wear == ship.wear {
        return Err(refusal(R::REPAIRS, format!("{} pays for none of the work. Allow more.", coins(budget))));
    }
    let (name, left) = (&ship.kept.name, R::faults(ship.design(), &wear));
    let text = match left.is_empty() {
        true => format!("{name} is repaired in port, which takes {}.", bill.words()),
        false => format!(
            "{name} is partly repaired, which takes {}. She still has {}.",
            bill.words(),
            words::list(left)
        ),
    };
    ship.wear = wear;
    desk.clerk.pay(bill, R::REPAIRS, text)
}

pub fn paint<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) -> Result<(), Refusal> {
    let Some((bill, lasts, rule)) = R::paint(ship.design(), given.number("workers") as u16) else {
        return Ok(());
    };
    let text = format!("{} is coated in alchemist's paint, which takes {}.", ship.kept.name, bill.words());
    desk.clerk.pay(bill, rule, text)?;
    ship.kept.painted_until = Some(desk.now() + lasts);
    Ok(())
}

pub fn restock<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) -> Result<(), Refusal> {
    let Some((wear, bill, rule)) = R::restocked(ship.scene(), &ship.wear) else { return Ok(()) };
    ship.wear = wear;
    desk.clerk.pay(
        Bill::new(given.price(bill.gp), 0),
        rule,
        format!("{} fills her magazine.", ship.kept.name),
    )
}

fn price_of<R: Game>(weapons: &Value) -> u64 {
    let (kind, count) = kind_and_count(weapons);
    weapons["cost"].as_u64().unwrap_or(R::weapon_price(kind).into()) * count
}

/// "5 light cannons (port)".
pub fn describe(weapons: &Value) -> String {
    let (kind, count) = kind_and_count(weapons);
    let arc = weapons["arc"].as_str().map_or(String::new(), |arc| format!(" ({arc})"));
    words::count(count as i64, &weapons["name"].as_str().map_or_else(|| words::phrase(kind), str::to_owned))
        + &arc
}

pub fn arm<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) -> Result<(), Refusal> {
    let keys = scenario::weapon_fields::<R>().into_iter().map(|field| field.key);
    let entry: Value = keys.filter_map(|key| Some((key.clone(), given.0.get(&key)?.clone()))).collect();
    let text = format!("{} is given {}.", ship.kept.name, describe(&entry));
    let bill = Bill::new(given.price(price_of::<R>(&entry)), 0);
    let weapons = ship.kept.weapons().into_iter().chain([entry]).collect();
    ship.kept.papers.insert("weapons".into(), weapons);
    // A weapon that does not fit is a better reason to give than its price.
    Berthed::<R>::new(&ship.kept, desk.now())?;
    desk.clerk.pay(bill, rule::MARKET, text)
}

pub fn disarm<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) -> Result<(), Refusal> {
    let (mut weapons, index) = (ship.kept.weapons(), given.number("weapons") as usize);
    let mut sold = weapons[index].clone();
    let (had, count) = (kind_and_count(&sold).1, given.number("count"));
    match had.checked_sub(count) {
        None => return Err(refusal(rule::MARKET, format!("She has only {}.", describe(&sold)))),
        Some(0) => drop(weapons.remove(index)),
        Some(left) => weapons[index]["count"] = left.into(),
    }
    sold["count"] = count.into();
    ship.kept.papers.insert("weapons".into(), weapons.into());
    let text = format!("{} sells {}.", ship.kept.name, describe(&sold));
    desk.clerk.earn(given.price(price_of::<R>(&sold) / 2), rule::MARKET, text);
    Ok(())
}

pub fn fit<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) -> Result<(), Refusal> {
    let offered =
        R::accessories(ship.vessel()).into_iter().find(|accessory| accessory.id == given.text("accessory"));
    let Some(accessory) = offered else { return Ok(()) };
    ship.kept.papers.extend(accessory.papers);
    Berthed::<R>::new(&ship.kept, desk.now())?;
    let text = format!("{} is fitted out: {}.", ship.kept.name, words::phrase(&accessory.id));
    desk.clerk.pay(Bill::new(given.price(accessory.gp.into()), 0), rule::MARKET, text)
}

/// Those of a design of that id, or else of the catalog's class.
fn papers_of<R: Game>(fleet: &Fleet, class: &str) -> Result<Map<String, Value>, Refusal> {
    let rules = R::name().id;
    let Some(design) = fleet.designs.iter().find(|design| design.rules == rules && design.id == class) else {
        return Ok(Map::from_iter([("class".to_owned(), json!(class))]));
    };
    let mut papers = scenario::as_json(&design.file).map_err(|problem| Refusal::new(problem.message))?;
    papers.retain(|key, _| {
        !["rules", "name", "notes"].contains(&key.as_str()) && !R::TRACKED.contains(&key.as_str())
    });
    papers.insert("class_name".into(), json!(design.name));
    Ok(papers)
}

pub fn buy<R: Game>(desk: &mut Desk, class: &str, given: &Given) -> Result<(), Refusal> {
    let name = given.text("name");
    if desk.fleet.find(name).is_some() {
        return Err(refusal(
            rule::FLEET,
            format!("The fleet has a ship called {name}. Choose another name."),
        ));
    }
    if desk.fleet.ships.len() >= MOST_KEPT {
        return Err(refusal(rule::FLEET, format!("A fleet has at most {MOST_KEPT} ships. Sell one first.")));
    }
    let rules = R::name().id.parse().map_err(Refusal::new)?;
    let mut papers = papers_of::<R>(&desk.fleet, class)?;
    if !given.is_on("armed") {
        papers.insert("weapons".into(), json!([]));
    }
    let consort = desk.fleet.ships.iter().find(|ship| ship.rules == rules);
    let mut kept =
        Kept::new(name.to_owned(), rules, consort.map_or("Party".into(), |ship| ship.side.clone()), papers);
    kept.house_rules = consort.map(|ship| ship.house_rules.clone()).unwrap_or_default();
    let ship = Berthed::<R>::new(&kept, desk.now())?;
    kept.papers.entry("weapons").or_insert_with(|| R::armament(ship.design()).into());
    kept.hands = if given.is_on("manned") { ship.kept.complement } else { 0 };

    let (hull, crew) = (u64::from(ship.vessel().cost), u64::from(kept.hands) * BOUNTY);
    let weapons: u64 = kept.weapons().iter().map(price_of::<R>).sum();
    let parts = [(hull, "the hull"), (weapons, "her weapons"), (crew, "her crew")];
    let parts =
        parts.into_iter().filter(|&(gp, _)| gp > 0).map(|(gp, part)| format!("{} for {part}", coins(gp)));
    let price =
        given.optional("gp").map_or_else(|| words::list(parts), |gp| format!("{} all told", coins(gp)));
    let text = format!("The {} {name} is bought: {price}.", ship.vessel().class.to_lowercase());
    desk.clerk.pay(Bill::new(given.price(hull + weapons + crew), 0), rule::MARKET, text)?;
    desk.fleet.put(kept);
    Ok(())
}

pub fn part_with<R: Game>(desk: &mut Desk, ship: &Berthed<R>, given: &Given) -> Result<(), Refusal> {
    let name = &ship.kept.name;
    desk.fleet.ships.retain(|other| other.name != *name);
    match given.text("do") {
        "sell" => desk.clerk.earn(given.price(ship.worth()), rule::MARKET, format!("{name} is sold.")),
        _ => desk.clerk.write(rule::FLEET, format!("{name} is struck off the list.")),
    }
    Ok(())
}

pub fn amend<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>, given: &Given) {
    let mut changes = Vec::new();
    for Field { key, default, .. } in forms::particulars(ship) {
        if let Some(value) = given.0.get(&key).filter(|&value| *value != default) {
            changes.push(format!(
                "{} {}",
                words::phrase(&key),
                value.as_str().map_or(value.to_string(), str::to_owned)
            ));
            ship.kept.papers.insert(key, value.clone());
        }
    }
    let changes = if changes.is_empty() { "no change".to_owned() } else { words::list(changes) };
    desk.clerk.write(OVERRIDE, format!("The GM amends {}'s papers: {changes}.", ship.kept.name));
}

pub fn restore<R: Game>(desk: &mut Desk, ship: &mut Berthed<R>) {
    ship.wear = R::Wear::default();
    ship.kept.hands = ship.kept.hands.max(ship.kept.complement);
    if ship.kept.lost.take().is_some() {
        ship.kept.days_out = None;
    }
    desk.clerk.write(OVERRIDE, format!("The GM makes {} whole, with a full crew.", ship.kept.name));
}
