//! The value of each entry of a stat block.

use serde_json::Value;

use crate::labels;
use crate::particulars::Particulars;
use crate::prose::quoted;
use crate::quantity::{self, Measure, Notation, Unit};

type Outcome = Result<(), &'static str>;

/// A section is as easy to hit as a wall. An AC this high has a stray digit.
const IMPLAUSIBLE_SECTION_AC: f64 = 30.0;
const DRIVES: [(&str, &str); 3] = [
    ("sail_speed", "laden_sail_speed"),
    ("oar_speed", "laden_oar_speed"),
    ("propeller_speed", "laden_propeller_speed"),
];

fn number(text: &str) -> Result<f64, &'static str> {
    Ok(quantity::leading(text, Measure::Count, Notation::default())?.0)
}

/// The number after a word: "hardness 5".
fn after(word: &regex::Regex, text: &str) -> Option<f64> {
    number(&text[word.find(text)?.end()..]).ok()
}

/// A number and, if one follows, its unit.
fn measured(text: &str, measure: Measure) -> Result<f64, &'static str> {
    let (number, rest) = quantity::leading(text, measure, Notation::default())?;
    let word = rest.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    Unit::named(word)
        .map_or(Some(number), |unit| unit.convert(number, measure))
        .ok_or("is in the wrong kind of unit")
}

/// `label` is in lower case, with no spaces.
pub fn read(ship: &mut Particulars, label: &str, value: &str) -> Outcome {
    let hardness = || after(pattern!("hardness:?"), value);
    match label.trim_end_matches('s') {
        "mount" => labels::read_mounts(ship, if value.is_empty() { "-" } else { value })?,
        "ram" if value.is_empty() || quantity::is_none(value) => ship.set("ram", Value::Null),
        "ram" => ship.set(
            "ram",
            pattern!(r"^\d* ?d ?\d+")
                .find(value)
                .ok_or("is not dice")?
                .as_str()
                .replace(' ', "")
                .to_lowercase(),
        ),
        "riggingsection" if quantity::is_none(value) => ship.set("rigging_sections", Value::Null),
        "seaworthine" | "airworthine" => ship.set("seaworthiness", number(value)?),
        "shiphandling" if quantity::is_none(value) => ship.set("shiphandling", Value::Null),
        "speed" if quantity::is_none(value) => {
            DRIVES.into_iter().for_each(|(key, _)| ship.set(key, Value::Null))
        }
        "shiphandling" => ship.set("shiphandling", number(value)?),
        "speed" => read_speeds(ship, value)?,
        "overallac" => ship.set("overall_ac", number(value)?),
        "hullsection" => read_sections(ship, value)?,
        "hullhp" | "sectionhp" => {
            ship.set("section_hp", number(value)?);
            ship.set_if_known("hardness", hardness());
            if label == "hullhp" {
                ship.fall_back("hull_sections", Value::Null);
            }
        }
        "sectionac" => match number(value)? {
            ac if ac >= IMPLAUSIBLE_SECTION_AC => {
                ship.remark(format!("Section AC {ac} is taken for a misprint of 3."));
                ship.assume("section_ac", 3);
            }
            ac => ship.set("section_ac", ac),
        },
        "riggingsection" => ship.set("rigging_sections", number(value)?),
        "rigginghp" => {
            ship.set("rigging_hp", number(value)?);
            ship.set_if_known("rigging_hardness", hardness());
            ship.set_if_known("rigging_ac", after(pattern!(r"\bAC:?"), value));
        }
        "riggingac" => ship.set("rigging_ac", number(value)?),
        "space" => labels::read_dimensions(ship, value, None)?,
        "height" => {
            ship.set_if_known("draft", after(pattern!("dra(?:ft|ught):?"), value));
            ship.set("height", measured(value, Measure::Length)?);
        }
        "draft" => ship.set("draft", measured(value, Measure::Length)?),
        "complement" | "compliment" => ship.set("complement", number(value)?),
        "watch" => {
            ship.set("watch", number(value)?);
            ship.set(
                "rowers",
                after(pattern!(r"plus|\+|and|,"), value).filter(|_| pattern!("row|oar").is_match(value)),
            );
        }
        "cargo" => read_cargo(ship, value)?,
        _ => ship.set("cost", measured(value, Measure::Money)?),
    }
    Ok(())
}

/// "24 (sink 6 sections)".
fn read_sections(ship: &mut Particulars, value: &str) -> Outcome {
    ship.set("hull_sections", number(value)?);
    if let Some(sink) = pattern!(r"(?:sink|crash)\D*(\d[\d,]*\d|\d) *([a-z]*)").captures(value) {
        ship.set("sink_sections", number(&sink[1])?);
        if !pattern!("^(?:sections?|hull)?$").is_match(&sink[2]) {
            ship.remark(format!(
                "In {}, {} is taken for a misprint of “sections”.",
                quoted(&sink[0]),
                quoted(&sink[2])
            ));
        }
    }
    Ok(())
}

/// The speed of each drive that the text names, in the order of [`DRIVES`].
fn speeds(text: &str) -> [Option<f64>; 3] {
    [
        pattern!(r"\b(?:wind|sail(?:s|ing)?) *[x*:]?"),
        pattern!(r"\b(?:oars?|row(?:ed|ing)):?"),
        pattern!(r"\b(?:propellers?|paddle ?wheels?|screws?):?"),
    ]
    .map(|drive| measured(&text[drive.find(text)?.end()..], Measure::Length).ok())
}

/// "wind x 20 ft., or oars 30 ft. (average)".
pub fn read_speeds(ship: &mut Particulars, value: &str) -> Outcome {
    let mut speeds = speeds(&value.replace('×', "x"));
    if speeds == [None; 3] {
        let bare = pattern!(r"^(?:(fly|swim) )?(\d[\d,]*) *(?:ft|feet)")
            .captures(value)
            .ok_or("names no sails, oars or propellers")?;
        speeds[2] = Some(number(&bare[2])?);
        ship.flies = bare.get(1).is_some_and(|mode| mode.as_str().eq_ignore_ascii_case("fly"));
        ship.remark(format!(
            "{} names no drive, so she ignores the wind, as with propellers.",
            quoted(value)
        ));
    }
    for ((key, _), speed) in DRIVES.into_iter().zip(speeds) {
        ship.set(key, speed);
    }
    if let Some(rating) = pattern!(r"\b(?:perfect|good|average|poor|clumsy)\b").find(value) {
        let printed = rating.as_str().to_lowercase();
        let nearest = printed.replace("perfect", "good").replace("clumsy", "poor");
        if nearest != printed {
            ship.remark(format!(
                "Her maneuverability is {printed}, and the nearest in these rules is {nearest}."
            ));
        }
        ship.set("maneuverability", nearest);
    }
    if pattern!("drawn|towed").is_match(value) {
        ship.set("towable", true);
    }
    Ok(())
}

/// "120 tons (Speed wind x 15 ft. if 60 tons or more)".
fn read_cargo(ship: &mut Particulars, value: &str) -> Outcome {
    ship.set("cargo_tons", if quantity::is_none(value) { 0.0 } else { measured(value, Measure::Weight)? });
    let laden = value.split_once('(').map_or([None; 3], |(_, aside)| speeds(aside));
    let driven: Vec<_> = DRIVES.into_iter().filter(|(key, _)| ship.number(key).is_some()).collect();
    for ((key, laden_key), speed) in DRIVES.into_iter().zip(laden) {
        match (speed, driven.as_slice()) {
            (Some(speed), [(only, own_key)]) if *only != key => {
                ship.remark(format!("Her laden speed of {speed} ft is printed for a drive that she lacks, which is taken for a misprint."));
                ship.set(own_key, speed);
            }
            (speed, _) => ship.set_if_known(laden_key, speed),
        }
    }
    Ok(())
}

/// A block leaves out the entries for what the vessel lacks.
pub fn complete(ship: &mut Particulars) {
    if ship.get("sail_speed") == Some(&Value::Null) {
        ship.fall_back("rigging_sections", Value::Null);
    }
    if ship.has("ram") && ship.has("length") {
        ship.assume("light_mounts", 0);
        ship.assume("heavy_mounts", 0);
        ship.fall_back("ram_mounted", false);
    }
}
