//! A vehicle's weapons and components.

use serde_json::Value;

use super::Item;
use crate::formats::json::{number, parts, positive, text};
use crate::particulars::{Armament, Particulars};
use crate::prose::{self, quoted};
use crate::quantity::{Measure, Unit};

pub fn read(ship: &mut Particulars, item: &Item) {
    let is_hand_held = pattern!("^(?:simple|martial)").is_match(item.subtype());
    match item.kind.as_str() {
        "weapon" if !is_hand_held || pattern!("ballista|cannon|mangonel|catapult").is_match(&item.name) => {
            ship.arm(weapon(item))
        }
        "equipment" if item.subtype() == "vehicle" => read_component(ship, item),
        _ => ship.leave_out(format!("The item {}.", quoted(&item.name))),
    }
}

fn in_feet(field: &Value, key: &str) -> Option<f64> {
    let unit = Unit::named(text(&field["units"])).unwrap_or(Unit::Feet(1.0));
    unit.convert(positive(&field[key])?, Measure::Length)
}

fn read_component(ship: &mut Particulars, Item { name, system, .. }: &Item) {
    if pattern!(r"\bhull\b").is_match(name) {
        for (key, value) in [
            ("ac", &system["armor"]["value"]),
            ("hp", &system["hp"]["max"]),
            ("damage_threshold", &system["hp"]["dt"]),
        ] {
            ship.set_if_known(key, positive(value));
        }
    } else if let Some(feet) = in_feet(&system["speed"], "value") {
        ship.driven(name, feet, None);
    } else if pattern!(r"\bram\b").is_match(name) {
        ship.fall_back("ram_mounted", true);
    } else {
        ship.leave_out(format!("The component {}.", quoted(name)));
    }
}

fn weapon(Item { name, system, .. }: &Item) -> Armament {
    let named = prose::counted(name);
    let described = prose::attack(&prose::from_html(text(&system["description"]["value"])));
    let activity =
        parts(&system["activities"]).find(|activity| activity["attack"].is_object()).unwrap_or(system);
    let damage = damage(system, activity);
    let range = in_feet(&system["range"], "value");
    Armament {
        name: named.name,
        count: number(&system["quantity"])
            .filter(|count| *count != 1.0)
            .map_or(named.count, |count| count as u32),
        attack: to_hit(system, activity).or(described.attack),
        other_dice: if damage.is_empty() { described.other_dice } else { Vec::new() },
        damage: if damage.is_empty() { described.damage } else { damage },
        range: range.or(described.range),
        long_range: if range.is_some() { in_feet(&system["range"], "long") } else { described.long_range },
        least_range: described.least_range,
    }
}

/// Only a bonus that is the whole of it. Any other is added to figures of whoever fires the weapon.
fn to_hit(system: &Value, activity: &Value) -> Option<f64> {
    let attack = &activity["attack"];
    let has_no_ability = attack["ability"] == "none" || system["ability"] == "none";
    let is_unskilled = system["proficient"] == false || system["proficient"] == 0;
    let is_whole = attack["flat"] == true || has_no_ability && is_unskilled;
    number(attack.get("bonus").unwrap_or(&system["attackBonus"])).filter(|_| is_whole)
}

fn damage(system: &Value, activity: &Value) -> Vec<String> {
    let base = Some(&system["damage"]["base"]).filter(|_| activity["damage"]["includeBase"] != false);
    let formulas = base.into_iter().chain(parts(&activity["damage"]["parts"])).take(8).map(formula);
    formulas.filter(|formula| !formula.trim().is_empty()).collect()
}

fn formula(part: &Value) -> String {
    let dice = positive(&part["denomination"])
        .map(|sides| format!("{}d{sides}", positive(&part["number"]).unwrap_or(1.0)));
    match (dice, text(&part["bonus"])) {
        // Before 4.0 a part is a formula and a type.
        _ if part.is_array() => text(&part[0]).to_owned(),
        _ if part["custom"]["enabled"] == true => text(&part["custom"]["formula"]).to_owned(),
        (Some(dice), "" | "0") => dice,
        (Some(dice), bonus) => format!("{dice} + {bonus}"),
        (None, bonus) => bonus.to_owned(),
    }
}
