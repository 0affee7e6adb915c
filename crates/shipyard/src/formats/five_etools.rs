//! 5etools homebrew: the entries of `vehicle` whose `vehicleType` is `SHIP`.

use std::collections::HashMap;

use serde_json::Value;
use serde_json::value::RawValue;
use weathergage_engine::{Problem, names};

use super::json::{self, Object, parts, read_value, text};
use crate::import::{self, Intake, MOST_ENTRIES};
use crate::labels::{self, Label};
use crate::particulars::{Armament, Particulars};
use crate::prose::{self, quoted};
use crate::quantity::{self, Measure, Unit};

/// A copy of a copy, and so on.
const LONGEST_LINEAGE: usize = 8;

type Identity = (String, String);

fn identity(name: &str, source: &str) -> Identity {
    (names::key(name), names::key(source))
}

pub fn read_file(file: &Object, intake: &mut Intake) -> Result<(), Problem> {
    let mut originals: HashMap<Identity, &RawValue> = HashMap::new();
    file.each("vehicle", |raw| {
        originals
            .extend(Object::of(raw).map(|entry| (identity(&entry.text("name"), &entry.text("source")), raw)));
        if originals.len() > MOST_ENTRIES { Err(import::too_many()) } else { Ok(()) }
    })?;
    if originals.is_empty() {
        intake.skip(|| "This 5etools file has no `vehicle` list, or an empty one.".into());
    }
    file.each("vehicle", |raw| read_vehicle(with_inheritance(json::tree(raw.get())?, &originals)?, intake))
}

/// Fills in what `_copy` stands for. One whose original is not in the file stays, to be remarked on.
fn with_inheritance(mut entry: Value, originals: &HashMap<Identity, &RawValue>) -> Result<Value, Problem> {
    for _ in 0..LONGEST_LINEAGE {
        let copied = identity(text(&entry["_copy"]["name"]), text(&entry["_copy"]["source"]));
        let (Some(original), Some(own)) = (originals.get(&copied), entry.as_object_mut()) else { break };
        let Some(copy) = own.shift_remove("_copy") else { break };
        if !copy["_mod"].is_null() {
            own.insert("_mod".into(), true.into());
        }
        if let Value::Object(original) = json::tree(original.get())? {
            for (key, value) in original {
                own.entry(key).or_insert(value);
            }
        }
    }
    Ok(entry)
}

pub fn read_vehicle(entry: Value, intake: &mut Intake) -> Result<(), Problem> {
    let (name, kind) = (text(&entry["name"]), entry["vehicleType"].as_str().unwrap_or("SHIP"));
    if !entry.is_object() || !kind.eq_ignore_ascii_case("SHIP") {
        intake.skip(|| format!("{} is a 5etools vehicle of type {}, not SHIP.", quoted(name), quoted(kind)));
        return Ok(());
    }
    let mut ship = Particulars::named(name);
    if let Some(original) = entry["_copy"]["name"].as_str() {
        ship.leave_out(format!("What she copies from {}, which is not in this file.", quoted(original)));
        ship.set("class", original);
    }
    if entry["_mod"] == true {
        ship.leave_out("The changes that `_mod` makes to the ship that she copies.".into());
    }
    let terrain: Vec<_> = parts(&entry["terrain"]).map(text).collect();
    ship.flies = terrain.contains(&"air") && !terrain.contains(&"sea");

    let figures = [
        (Label::of("ac", Measure::Count), &entry["hull"]["ac"], "Hull AC"),
        (Label::of("hp", Measure::Count), &entry["hull"]["hp"], "Hull hit points"),
        (Label::of("damage_threshold", Measure::Count), &entry["hull"]["dt"], "Damage threshold"),
        (Label::of("crew", Measure::Count), &entry["capCrew"], "Crew"),
        (Label::of("passengers", Measure::Count), &entry["capPassenger"], "Passengers"),
        (Label::of("cargo_tons", Measure::Weight), &entry["capCargo"], "Cargo"),
        (Label::of("mph", Measure::Speed).counted_in(Some(Unit::Mph(1.0))), &entry["pace"], "Pace"),
    ];
    for (label, value, place) in figures {
        read_value(&mut ship, label, value, place);
    }
    let dimensions = parts(&entry["dimensions"]).map(prose::said).collect::<Vec<_>>().join(" by ");
    if !dimensions.is_empty()
        && let Err(why) = labels::read_dimensions(&mut ship, &dimensions, None)
    {
        ship.leave_out(format!("Dimensions: {} {why}.", quoted(&dimensions)));
    }
    parts(&entry["movement"]).for_each(|component| read_movement(&mut ship, component));
    parts(&entry["weapon"]).for_each(|weapon| ship.arm(read_weapon(weapon)));

    for (key, what) in [("control", "control"), ("trait", "trait"), ("other", "feature")] {
        for part in parts(&entry[key]) {
            ship.leave_out(format!("The {what} {}.", quoted(&untagged(text(&part["name"])))));
        }
    }
    if ["movement", "weapon"].iter().flat_map(|key| parts(&entry[key])).any(|part| !part["hp"].is_null()) {
        ship.leave_out("The AC and hit points of her sails, oars and weapons.".into());
    }
    intake.is_in("5etools");
    intake.ship(ship)
}

fn read_movement(ship: &mut Particulars, component: &Value) {
    let name = text(&component["name"]);
    for speed in parts(&component["speed"]).chain(parts(&component["locomotion"])) {
        let said = prose_of(&speed["entries"]);
        let in_feet = pattern!(r"(\d[\d,]*) *(?:ft|feet)\b\.?([^;,.\d]*)");
        let is_plain =
            |found: &regex::Captures| !pattern!(r"(?:with|into|against) the wind").is_match(&found[2]);
        let plain = in_feet.captures_iter(&said).find(is_plain).and_then(|found| quantity::plain(&found[1]));
        let (Some(feet), false) =
            (plain, pattern!("land|walk|ground|burrow|climb").is_match(text(&speed["mode"])))
        else {
            ship.leave_out(format!("The speed of {}: {}.", quoted(name), quoted(&said)));
            continue;
        };
        let hands =
            pattern!(r"(\d+) (?:crew|rowers)").captures(&said).and_then(|found| quantity::plain(&found[1]));
        ship.driven(name, feet, hands);
        if in_feet.find_iter(&said).count() > 1 {
            ship.leave_out(format!("The speeds of {} other than {feet} ft.", quoted(name)));
        }
    }
}

fn read_weapon(weapon: &Value) -> Armament {
    let named = prose::counted(&untagged(text(&weapon["name"])));
    let count = json::number(&weapon["count"]).map_or(named.count, |count| count as u32);
    Armament { name: named.name, count, ..prose::attack(&prose_of(&weapon["entries"])) }
}

/// The words of `entries`, however they are nested.
fn prose_of(entries: &Value) -> String {
    match entries {
        Value::String(text) => untagged(text),
        Value::Array(entries) => entries.iter().map(prose_of).collect::<Vec<_>>().join(" "),
        Value::Object(entry) => {
            let inner = ["attackEntries", "hitEntries", "entries", "entry", "items"]
                .iter()
                .filter_map(|key| entry.get(*key));
            inner.map(prose_of).collect::<Vec<_>>().join(" ")
        }
        _ => String::new(),
    }
}

/// `{@hit 6}` is "+6 to hit", and any other tag is its first part.
fn untagged(text: &str) -> String {
    let text =
        pattern!(r"\{@hit \+?(-?\d+)[^{}]*\}(?: to hit)?").replace_all(text, "+$1 to hit").replace("+-", "-");
    pattern!(r"\{@\w+ ?([^{}|]*)[^{}]*\}").replace_all(&text, "$1").into_owned()
}
