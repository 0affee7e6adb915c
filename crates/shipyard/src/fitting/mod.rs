//! From a ship's particulars to a ship file for one rule set.

mod conversions;
mod damage;
mod weapons;

use std::sync::LazyLock;

use conversions::Conversion;
pub use conversions::feet_a_round;
use serde_json::{Map, Value, json};
use weathergage_engine::scenario::{Appraisal, ship_file};
use weathergage_engine::view::{ClassCard, Field, Input, RulesGuide};
use weathergage_engine::{Problem, RuleSet, names, words};

use crate::import::ImportedShip;
use crate::particulars::Particulars;
use crate::prose::{quoted, said};

/// Facts that no rule reads, and that a GM will want all the same.
const NOTES: [&str; 4] = ["mph", "passengers", "cargo_tons", "size"];
/// Figures that a dash leaves unknown. For any other, a dash means that she has none.
const NEVER_NOTHING: [&str; 8] =
    ["speed", "mph", "ac", "cost", "sink_rounds", "toughness", "overall_ac", "section_ac"];

static GUIDES: LazyLock<Vec<RulesGuide>> =
    LazyLock::new(|| RuleSet::ALL.iter().map(|rules| rules.guide()).collect());

/// The keys that a ship can have under any rules.
pub fn all_fields() -> impl Iterator<Item = &'static Field> {
    GUIDES.iter().flat_map(fields)
}

fn fields(guide: &RulesGuide) -> impl Iterator<Item = &Field> {
    guide.classes.iter().flat_map(|class| &class.fields)
}

pub fn fit(mut ship: Particulars, rules: Option<RuleSet>) -> Result<ImportedShip, Problem> {
    let conversion = Conversion::chosen(rules, &ship);
    let guide = GUIDES
        .iter()
        .find(|guide| guide.rules.id == conversion.rules)
        .expect("a conversion is for known rules");
    let named = named_class(&mut ship, guide, conversion);
    (conversion.convert)(&mut ship, named.map(|class| &class.catalog));
    let mut weapons = ship.weapons.take().and_then(|weapons| weapons::fit(weapons, guide, &mut ship));
    let (mut keys, notes) = sort_facts(&mut ship, guide);

    // Whatever the engine refuses is left out, with its reason.
    let appraisal = loop {
        let has_a_size = keys.contains_key("length") && keys.contains_key("beam");
        let class = named.or_else(|| (!has_a_size).then(|| likest_class(&ship, guide, conversion)));
        let class = class.map(|class| ("class".to_owned(), json!(class.id)));
        let armament = weapons.as_ref().map(|weapons| ("weapons".to_owned(), json!(weapons)));
        let all = class.into_iter().chain(keys.clone()).chain(armament).collect();
        let file = ship_file::write(conversion.rules, &ship.name, &all, &notes);
        let problem = match Appraisal::of(&file) {
            Ok(appraisal) => break appraisal,
            Err(problem) => problem,
        };
        let line = problem.line.and_then(|line| file.lines().nth(line - 1)).unwrap_or_default();
        let key = line.split(" = ").next().unwrap_or_default();
        let listed = file.lines().filter(|line| line.starts_with("  {")).position(|entry| entry == line);
        let fault = match (keys.shift_remove(key), weapons.as_mut().zip(listed)) {
            (Some(value), _) => format!("{} {}", words::label(key), said(&value)),
            (None, Some((weapons, index))) => format!("The weapon with {}", said(&weapons.remove(index))),
            (None, None) if key == "weapons" => "Her weapons".into(),
            (None, None) => return Err(Problem::new(format!("{}: {}", ship.name, problem.message))),
        };
        ship.leave_out(format!("{fault}: {}", problem.message.replace('`', "")));
        ship.take(key);
        weapons.take_if(|_| key == "weapons");
    };
    Ok(report(ship, appraisal, conversion, weapons.is_some()))
}

/// The class that she says she is, or that she is named for.
fn named_class<'a>(
    ship: &mut Particulars,
    guide: &'a RulesGuide,
    conversion: &Conversion,
) -> Option<&'a ClassCard> {
    let called =
        |name: &str| guide.classes.iter().find(|class| names_of(class).any(|known| names::same(known, name)));
    let given = ship.take("class").filter(|class| !class.is_null()).map(|class| said(&class));
    let stated = given.as_deref().and_then(called);
    if let (Some(given), None) = (&given, stated) {
        ship.leave_out(format!("{} is not a class of {}.", quoted(given), guide.rules.name));
    }
    if ship.flies && conversion.flier.is_none() {
        ship.remark(format!("She flies, but in {} she stays on the water.", guide.rules.name));
    }
    let flier = conversion.flier.filter(|_| ship.flies).and_then(called);
    flier.or(stated).or_else(|| called(ship.name.split('(').next()?))
}

fn names_of(class: &ClassCard) -> impl Iterator<Item = &str> {
    let others = class.catalog["other_names"].as_array().into_iter().flatten().filter_map(Value::as_str);
    [class.name.as_str()].into_iter().chain(others)
}

/// The class that is a part of her name, or else the one whose figures are nearest to hers.
fn likest_class<'a>(ship: &Particulars, guide: &'a RulesGuide, conversion: &Conversion) -> &'a ClassCard {
    let spaced = |name: &str| {
        format!(" {} ", name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), " "))
    };
    let name = spaced(&ship.name);
    let in_her_name = guide.classes.iter().filter(|class| name.contains(&spaced(&class.name)));
    let distance = |class: &ClassCard| -> f64 {
        let pairs =
            ship.facts.iter().filter_map(|(key, hers)| hers.as_f64().zip(class.catalog[key].as_f64()));
        let apart: f64 = pairs.map(|(hers, its)| ((hers.abs() + 1.0) / (its.abs() + 1.0)).ln().abs()).sum();
        apart + if class.id == conversion.usual { 0.0 } else { 0.25 }
    };
    let ordinary = guide.classes.iter().filter(|class| !conversion.oddities.contains(&class.id.as_str()));
    (in_her_name.max_by_key(|class| class.name.len()))
        .or_else(|| ordinary.min_by(|a, b| distance(a).total_cmp(&distance(b))))
        .expect("a rule set has ordinary classes")
}

/// Parts her facts into the keys and the notes of a ship file, and leaves out the rest.
fn sort_facts(ship: &mut Particulars, guide: &RulesGuide) -> (Map<String, Value>, Map<String, Value>) {
    let (mut keys, mut notes) = (Map::new(), Map::new());
    for (key, value) in std::mem::take(&mut ship.facts) {
        let input = fields(guide).find(|field| field.key == key).map(|field| &field.input);
        let (part, value) = match (input, value) {
            (None, value) if NOTES.contains(&key) => (&mut notes, value),
            (None, Value::Null | Value::Bool(false)) => continue,
            (None, value) => {
                let fact = format!("{} {}", words::label(key), said(&value));
                ship.leave_out(format!("{fact}: {} has no such figure.", guide.rules.name));
                continue;
            }
            (Some(Input::Number { min: ..=0, .. }), Value::Null) if !NEVER_NOTHING.contains(&key) => {
                (&mut keys, json!(0))
            }
            (Some(Input::Switch), Value::Null) => (&mut keys, json!(false)),
            (Some(_), Value::Null) => continue,
            (Some(_), value) => (&mut keys, value),
        };
        part.insert(key.to_owned(), value.clone());
        ship.facts.push((key, value));
    }
    (keys, notes)
}

fn report(
    mut ship: Particulars,
    mut appraisal: Appraisal,
    conversion: &Conversion,
    is_armed: bool,
) -> ImportedShip {
    if let Err(breach) = appraisal.check() {
        ship.remark(format!("She is marked as homebrew. {}", breach.message));
        appraisal.keys.insert("homebrew".into(), json!(true));
        appraisal.card.catalog["homebrew"] = json!(true);
    }
    let mut read: Vec<_> =
        ship.facts.iter().map(|(key, _)| *key).filter(|key| !ship.assumed.contains(key)).collect();
    read.extend(is_armed.then_some("weapons"));
    let figures = &appraisal.card.catalog;
    let is_filled_in = |key: &&str| !read.contains(key) && (*key == "weapons" || !figures[key].is_null());
    let mut assumed: Vec<_> =
        conversion.essentials.iter().copied().chain(["weapons"]).filter(is_filled_in).collect();
    assumed.extend(ship.assumed.iter().filter(|key| ship.has(key) && !conversion.essentials.contains(key)));
    if !assumed.is_empty() {
        ship.remark(match appraisal.keys.get("class") {
            Some(class) => format!("What is assumed comes from the {} class.", words::phrase(&said(class))),
            None => "What is assumed follows from her size.".into(),
        });
    }
    read.shrink_to_fit();
    assumed.shrink_to_fit();
    ImportedShip {
        read,
        assumed,
        left_out: ship.left_out,
        remarks: ship.remarks,
        ..ImportedShip::new(appraisal)
    }
}

/// A ship file needs no fitting: what it leaves out, it means to.
pub fn as_written(appraisal: Appraisal) -> ImportedShip {
    let known = |key: &String| {
        let own = ["class", "weapons"].into_iter().chain(NOTES);
        own.chain(all_fields().map(|field| field.key.as_str())).find(|known| known == key)
    };
    let read = appraisal.keys.keys().chain(appraisal.notes.keys()).filter_map(known).collect();
    ImportedShip { read, ..ImportedShip::new(appraisal) }
}
