//! What the heading of a column or the label of a line means, and reading the value that goes with it.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde_json::Value;
use weathergage_engine::view::Input;

use crate::fitting;
use crate::particulars::Particulars;
use crate::prose::{self, quoted};
use crate::quantity::{self, Measure, Notation, Quantity, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Label {
    pub key: &'static str,
    /// `None` for words.
    pub measure: Option<Measure>,
    pub unit: Option<Unit>,
}

/// Other names for facts, beside the keys of ship files.
const NAMES: &[(&str, Option<Measure>, &[&str])] = {
    use Measure::{Count, Length, Money, Speed, Weight};
    &[
        ("name", None, &["ship name", "vessel name", "boat name"]),
        ("ship", None, &["boat", "vessel", "vehicle", "ships", "boats", "vessels", "vehicles", "item"]),
        ("class", None, &["type", "ship type", "ship class", "kind"]),
        ("weapons", None, &["armament", "armaments"]),
        ("dimensions", None, &["space"]),
        ("mounts", None, &[]),
        ("places", None, &["creature capacity"]),
        ("ac", Some(Count), &["armor class", "armour class", "hull ac"]),
        ("hp", Some(Count), &["hit points", "hull points", "hull hp", "max hp", "hp max", "hull hit points"]),
        ("shp", Some(Count), &["ship hull points"]),
        ("damage_threshold", Some(Count), &["threshold", "dt", "dmg threshold"]),
        ("speed", Some(Speed), &["spd", "max speed", "top speed", "movement", "travel pace", "pace"]),
        ("mph", Some(Speed), &["miles per hour"]),
        ("sail_speed", Some(Speed), &["sailing speed"]),
        ("oar_speed", Some(Speed), &["rowing speed"]),
        ("propeller_speed", Some(Speed), &[]),
        ("crew", Some(Count), &["hands", "crew size"]),
        (
            "minimum_crew",
            Some(Count),
            &[
                "min crew",
                "crew min",
                "minimum required crew",
                "minimum crew required",
                "required crew",
                "crew required",
            ],
        ),
        ("passengers", Some(Count), &["passenger", "pass"]),
        ("cargo_tons", Some(Weight), &["cargo", "cargo capacity", "tons"]),
        ("cost", Some(Money), &["price", "value"]),
        ("length", Some(Length), &["keel"]),
        ("beam", Some(Length), &["width"]),
        ("height", Some(Length), &[]),
        ("draft", Some(Length), &["draught"]),
        ("masts", Some(Count), &["number of masts", "no of masts"]),
        ("cannons_per_side", Some(Count), &["guns per side", "cannons side", "cannon per side"]),
        ("paint_barrels", Some(Count), &["barrels of paint", "barrels of alchemists paint required"]),
        ("sink_sections", Some(Count), &["sink"]),
        ("maneuver", Some(Count), &["manoeuvre"]),
    ]
};

static BY_NAME: LazyLock<HashMap<String, Label>> = LazyLock::new(|| {
    let keys = fitting::all_fields().map(|field| {
        let measure = matches!(field.input, Input::Number { .. }).then_some(Measure::Count);
        (folded(&field.key), Label { key: &field.key, measure, unit: None })
    });
    let names = NAMES.iter().flat_map(|&(key, measure, others)| {
        let unit = (key == "mph").then_some(Unit::Mph(1.0));
        others.iter().copied().chain([key]).map(move |name| (folded(name), Label { key, measure, unit }))
    });
    keys.chain(names).collect()
});

fn folded(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Label {
    /// "HP", "Cargo (Tons)", "speed_mph".
    pub fn named(heading: &str) -> Option<Self> {
        let heading = &*prose::narrowed(Some(heading.trim()).filter(|heading| heading.len() <= 80)?);
        let known = |name: &str| BY_NAME.get(&folded(name)).copied();
        known(heading).or_else(|| {
            let parts = pattern!(r"^(.+?) *[(\[](?:in )?(.+)[)\]]\W*$|^(.+?),?(?: in)?[ _]([^ _]+)$")
                .captures(heading)?;
            let part = |groups: [usize; 2]| {
                groups.iter().find_map(|&group| parts.get(group)).map(|part| part.as_str())
            };
            Some(Self { unit: Some(Unit::named(part([2, 4])?)?), ..known(part([1, 3])?)? })
        })
    }

    pub const fn of(key: &'static str, measure: Measure) -> Self {
        Self { key, measure: Some(measure), unit: None }
    }

    pub const fn counted_in(self, unit: Option<Unit>) -> Self {
        Self { unit, ..self }
    }

    pub fn is_a_name(self) -> bool {
        matches!(self.key, "name" | "ship" | "class")
    }

    /// Reads a value, or says why it is left out. `place` begins that sentence.
    pub fn read_into(self, ship: &mut Particulars, text: &str, notation: Notation, place: &str) {
        let text = prose::one_line(&prose::narrowed(prose::cut(text, 2000)));
        if !text.is_empty()
            && let Err(why) = self.read(ship, &text, notation)
        {
            ship.leave_out(format!("{place}: {} {why}.", quoted(&text)));
        }
    }

    fn read(self, ship: &mut Particulars, text: &str, notation: Notation) -> Result<(), &'static str> {
        match (self.key, self.measure) {
            ("weapons", _) => read_weapons(ship, text),
            ("dimensions", _) => read_dimensions(ship, text, self.unit)?,
            ("mounts", _) => read_mounts(ship, text)?,
            ("places", _) => read_places(ship, text)?,
            ("complement", _) if text.contains('/') => read_complement(ship, text)?,
            ("speed", _) if pattern!(r"\b(?:wind|oars?|sails?|propellers?)\W*(?:x\W*)?\d").is_match(text) => {
                crate::formats::read_speeds(ship, text)?;
            }
            ("speed", _) if text.contains("mph*") => read_starred_speeds(ship, text)?,
            (key, None) if quantity::is_none(text) && !text.eq_ignore_ascii_case("no") => {
                ship.set(key, Value::Null)
            }
            (key, None) => ship.set(key, text),
            (_, Some(measure)) => {
                let (figure, aside) = text.split_once('(').unwrap_or((text, ""));
                self.set(ship, quantity::read(figure, measure, self.unit, notation)?);
                match pattern!(r"^(?:damage threshold|threshold|dt):? *(\d+)\)$").captures(aside) {
                    Some(threshold) => ship.set_if_known("damage_threshold", quantity::plain(&threshold[1])),
                    None if aside.is_empty() => {}
                    None => ship.leave_out(format!("The aside in {}.", quoted(text))),
                }
            }
        }
        Ok(())
    }

    /// Speeds are kept in feet a round, or as `mph`.
    pub fn set(self, ship: &mut Particulars, quantity: Quantity) {
        match (quantity, self.key) {
            (Quantity::None, key) => ship.set(key, Value::Null),
            (Quantity::Some(mph, Some(Unit::Mph(_))), "speed" | "mph") => ship.set("mph", mph),
            (Quantity::Some(mph, Some(Unit::Mph(_))), key) => ship.set(key, fitting::feet_a_round(mph)),
            (Quantity::Some(feet, _), "mph") => ship.set("speed", feet),
            (Quantity::Some(number, _), key) => ship.set(key, number),
        }
    }
}

fn read_weapons(ship: &mut Particulars, text: &str) {
    ship.weapons.get_or_insert_default();
    for weapon in pattern!(r"[,;+]| and ").split(text).map(str::trim) {
        if !weapon.is_empty() && !quantity::is_none(weapon) {
            ship.arm(prose::counted(weapon));
        }
    }
}

/// "100 ft. by 20 ft.", in either order.
pub fn read_dimensions(ship: &mut Particulars, text: &str, usual: Option<Unit>) -> Result<(), &'static str> {
    const NOT_A_SIZE: &str = "is not a length and a beam";
    let unit =
        pattern!(r"[\d ](m|meters|metres|yards)\b").captures(text).and_then(|found| Unit::named(&found[1]));
    let mut sides = pattern!(r" *(?:by|[x×]|, ) *").split(text.trim_matches(['(', ')', ' ']));
    let mut side = || {
        let (number, rest) = quantity::leading(sides.next()?, Measure::Length, Notation::default()).ok()?;
        let own = Unit::named(rest.split([' ', ')']).next()?);
        own.or(unit).or(usual).map_or(Some(number), |unit| unit.convert(number, Measure::Length))
    };
    let (first, second) = (side().ok_or(NOT_A_SIZE)?, side().ok_or(NOT_A_SIZE)?);
    ship.set("length", first.max(second).round());
    ship.set("beam", first.min(second).round());
    Ok(())
}

/// "4 light, 2 heavy, ram".
pub fn read_mounts(ship: &mut Particulars, text: &str) -> Result<(), &'static str> {
    let count = |found: Option<regex::Captures>| quantity::plain(&found?[1]);
    let light = count(pattern!(r"(\d+) *light").captures(text));
    let heavy = count(pattern!(r"(\d+) *heavy").captures(text));
    let ram = pattern!(r"\bram\b").is_match(text);
    if light.is_none() && heavy.is_none() && !ram && !quantity::is_none(text) {
        return Err("is not a list of light and heavy mounts");
    }
    ship.set("light_mounts", light.unwrap_or(0.0));
    ship.set("heavy_mounts", heavy.unwrap_or(0.0));
    ship.set("ram_mounted", ram);
    Ok(())
}

/// "40 crew, 60 passengers", or one number for both.
fn read_places(ship: &mut Particulars, text: &str) -> Result<(), &'static str> {
    let count = |found: Option<regex::Captures>| {
        found?.iter().skip(1).flatten().find_map(|part| quantity::plain(part.as_str()))
    };
    let crew = count(pattern!(r"^crew:? *(\d[\d,]*\d|\d)|(\d[\d,]*) *crew").captures(text));
    let passengers = count(pattern!(r"(\d[\d,]*) *passenger|passengers?:? *(\d[\d,]*\d|\d)").captures(text));
    ship.set_if_known("crew", crew.filter(|crew| *crew > 0.0));
    ship.set_if_known("passengers", passengers);
    if crew.or(passengers).is_none() {
        let everyone = quantity::plain(text).ok_or("gives no number of crew")?;
        if !ship.has("crew") && everyone > 0.0 {
            ship.set("complement", everyone);
        }
    }
    Ok(())
}

/// "120/5/40": the complement, the watch and any rowers.
fn read_complement(ship: &mut Particulars, text: &str) -> Result<(), &'static str> {
    let numbers: Option<Vec<f64>> = text.split('/').map(quantity::plain).collect();
    let numbers =
        numbers.filter(|numbers| numbers.len() <= 3).ok_or("is not a complement, a watch and rowers")?;
    for (key, index) in ["complement", "watch", "rowers"].into_iter().zip(0..) {
        ship.set(key, numbers.get(index).copied());
    }
    Ok(())
}

/// "2 mph* or 3 mph": the star marks the speed under sail.
fn read_starred_speeds(ship: &mut Particulars, text: &str) -> Result<(), &'static str> {
    for speed in text.split(" or ") {
        let key = if speed.contains('*') { "sail_speed" } else { "oar_speed" };
        Label::of(key, Measure::Speed)
            .set(ship, quantity::read(speed, Measure::Speed, None, Notation::default())?);
    }
    Ok(())
}

/// Reads the lines of the form "Label: value" whose labels are known.
pub fn read_lines(ship: &mut Particulars, text: &str, place: &str) {
    let lines = text.lines().filter_map(|line| line.split_once(':'));
    let labelled = lines.filter_map(|(label, value)| {
        Some((Label::named(label).filter(|known| !known.is_a_name())?, label, value))
    });
    for (known, label, value) in labelled.take(200) {
        let place = format!("{}{place}", label.trim_matches([' ', '*', '-', '_', '>']));
        known.read_into(ship, value.trim_matches([' ', ':', '*', '_']), Notation::default(), &place);
    }
}
