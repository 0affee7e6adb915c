//! A vehicle, in the schema of dnd5e 5.2 or in the one before. Each fact is looked for in every place that
//! it may be, the surest first, since files of either schema have leftovers of the other.

use serde_json::Value;
use weathergage_engine::{Problem, words};

use super::items;
use crate::formats::json::{self, Object, number, parts, positive, read_value, text};
use crate::labels::{self, Label};
use crate::particulars::Particulars;
use crate::prose::{self, quoted};
use crate::quantity::{Measure, Notation, Unit};

pub fn kind(system: &Value) -> &str {
    system["details"]["type"].as_str().or(system["vehicleType"].as_str()).unwrap_or("water")
}

pub fn read(actor: &Object, system: &Value) -> Result<Particulars, Problem> {
    let mut ship = Particulars::named(&actor.text("name"));
    ship.flies = matches!(kind(system), "air" | "space");
    read_hull(&mut ship, &system["attributes"]);
    read_speed(&mut ship, &system["attributes"]);
    read_fields(&mut ship, system);
    super::each_item(actor, |item| items::read(&mut ship, &item))?;
    read_flags(&mut ship, &actor.get("flags")?);
    let biography = prose::from_html(text(&system["details"]["biography"]["value"]));
    labels::read_lines(&mut ship, &biography, ", in her biography");
    read_leftovers(&mut ship, system);
    Ok(ship)
}

/// Reads a field unless it is blank or 0, which is how Foundry leaves one that nobody has filled in.
fn read_field(ship: &mut Particulars, label: Label, value: &Value) {
    if number(value) != Some(0.0) {
        read_value(ship, label, value, &words::label(label.key));
    }
}

fn read_hull(ship: &mut Particulars, attributes: &Value) {
    let (ac, hp) = (&attributes["ac"], &attributes["hp"]);
    let count = |key| Label::of(key, Measure::Count);
    let is_blank = |value: &Value| value.is_null() || *value == "" || *value == 0;
    read_field(ship, count("ac"), if is_blank(&ac["flat"]) { &ac["formula"] } else { &ac["flat"] });
    read_field(ship, count("hp"), if is_blank(&hp["max"]) { &hp["value"] } else { &hp["max"] });
    read_field(ship, count("damage_threshold"), &hp["dt"]);
    if let Some((left, full)) =
        positive(&hp["value"]).zip(positive(&hp["max"])).filter(|(left, full)| left < full)
    {
        ship.leave_out(format!("Her present damage: she has {left} of {full} hit points."));
    }
    if let Some(threshold) = positive(&hp["mt"]) {
        ship.leave_out(format!("Her mishap threshold of {threshold}."));
    }
}

fn read_speed(ship: &mut Particulars, attributes: &Value) {
    let (movement, travel) = (&attributes["movement"], &attributes["travel"]);
    let (modes, ways) = if ship.flies {
        (["fly", "swim", "walk"], ["air", "water", "land"])
    } else {
        (["swim", "fly", "walk"], ["water", "air", "land"])
    };
    let first = |table: &Value, keys: [&str; 3]| {
        let is_set = |value: &&Value| !value.is_null() && **value != "" && number(value) != Some(0.0);
        keys.iter().map(|key| &table[key]).find(is_set).cloned().unwrap_or_default()
    };
    let speed = |unit: &str| Label::of("speed", Measure::Speed).counted_in(Unit::named(unit));
    let unit = match text(&movement["units"]) {
        "mi" => "mph",
        "km" => "kph",
        "m" => "m",
        _ => "ft",
    };
    read_field(ship, speed(unit), &first(movement, modes));
    let by_the_hour = speed(travel["units"].as_str().unwrap_or("mph"));
    read_field(ship, by_the_hour, &first(&travel["speeds"], ways));
    if let (false, Some(in_a_day)) = (ship.has("mph"), positive(&first(&travel["paces"], ways))) {
        let hours = positive(&travel["time"]).unwrap_or(24.0);
        read_field(ship, by_the_hour, &((in_a_day / hours * 10.0).round() / 10.0).into());
    }
}

fn read_fields(ship: &mut Particulars, system: &Value) {
    let (attributes, traits) = (&system["attributes"], &system["traits"]);
    let measured = [
        ("length", Measure::Length, &traits["keel"], "units"),
        ("beam", Measure::Length, &traits["beam"], "units"),
        ("cargo_tons", Measure::Weight, &attributes["capacity"]["cargo"], "units"),
        ("cost", Measure::Money, &attributes["price"], "denomination"),
    ];
    for (key, measure, field, units) in measured {
        let label = Label::of(key, measure).counted_in(Unit::named(text(&field[units])));
        read_field(ship, label, if field.is_object() { &field["value"] } else { field });
    }
    for key in ["crew", "passengers"] {
        read_field(ship, Label::of(key, Measure::Count), &system[key]["max"]);
    }
}

/// Add-on modules keep some figures under names of their own. Only the plain ones are taken.
fn read_flags(ship: &mut Particulars, flags: &Value) {
    for (module, own) in flags.as_object().into_iter().flatten() {
        for (name, value) in own.as_object().into_iter().flatten() {
            let wanted =
                ["crew", "minimum_crew", "passengers", "cargo_tons", "speed", "cost", "length", "beam"];
            let Some(label) = Label::named(name).filter(|label| wanted.contains(&label.key)) else {
                continue;
            };
            let inner = ["min", "value", "max", "tactical"]
                .iter()
                .map(|key| &value[key])
                .find(|value| positive(value).is_some());
            let value = inner.unwrap_or(value);
            let place = quoted(&format!("flags.{module}.{name}"));
            if ship.has(label.key) || value.is_null() || number(value) == Some(0.0) {
                continue;
            }
            read_value(ship, label, value, &place);
            if ship.has(label.key) {
                ship.remark(format!("{} is from {place}.", words::label(label.key)));
            }
        }
    }
}

/// The free text of the old schema, and what says least.
fn read_leftovers(ship: &mut Particulars, system: &Value) {
    let capacity = &system["attributes"]["capacity"];
    let free_text = [
        ("dimensions", "length", &system["traits"]["dimensions"]),
        ("places", "crew", &capacity["creature"]),
    ];
    for (key, gives, value) in free_text {
        if !ship.has(gives) && !value.is_null() {
            let place = if key == "places" { "Creature capacity" } else { "Dimensions" };
            Label { key, measure: None, unit: None }.read_into(
                ship,
                &prose::said(value),
                Notation::default(),
                place,
            );
        }
    }
    let listed =
        parts(&system["cargo"]["crew"]).filter_map(|group| json::positive(&group["quantity"])).sum::<f64>();
    let aboard = listed.max(parts(&system["crew"]["value"]).count() as f64);
    if aboard > 0.0 && !ship.has("crew") {
        ship.fall_back("complement", aboard);
    }
    let cargo = capacity["cargo"].get("value").unwrap_or(&capacity["cargo"]);
    if number(cargo) == Some(0.0) && ship.number("cargo_tons").is_none() {
        ship.take("cargo_tons");
        ship.set("cargo_tons", 0);
    }
}
