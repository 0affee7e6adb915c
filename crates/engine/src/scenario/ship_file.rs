//! A ship file: one design, with the keys that a ship has in a scenario.

use std::fmt::Write;

use serde::Serialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::read::LONGEST_NAME;
use super::{Build, Fields, KeptDesign, Problem, class, guide};
use crate::battle::{Scene, ShipId, State};
use crate::view::{BatteryView, ClassCard, Field};
use crate::{Game, names, words};

/// A design as the shipyard sees her.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Appraisal {
    pub rules: String,
    /// Her `id` is what a scenario calls her. `fields` have the defaults that her own keys
    /// replace; the rest is as she is built.
    pub card: ClassCard,
    /// The keys of her file but for `rules`, `name` and `notes`, each in its proper spelling.
    pub keys: Map<String, Value>,
    /// Whatever else is known of her. No rule reads these.
    pub notes: Map<String, Value>,
    pub batteries: Vec<BatteryView>,
    pub price: Vec<PriceLine>,
    /// The building rules that she breaks.
    pub breaches: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PriceLine {
    pub item: String,
    pub gp: u64,
}

impl PriceLine {
    /// One line for each kind of thing, from counts of things with the price of one.
    pub fn tally(things: impl IntoIterator<Item = (u16, String, u32)>) -> Vec<Self> {
        let mut kinds: Vec<(u32, String, u32)> = Vec::new();
        for (count, name, each) in things {
            match kinds.iter_mut().find(|kind| kind.1 == name && kind.2 == each) {
                Some(kind) => kind.0 += u32::from(count),
                None => kinds.push((count.into(), name, each)),
            }
        }
        let line = |(count, name, each): (u32, String, u32)| Self {
            item: words::count(count, &name),
            gp: u64::from(count) * u64::from(each),
        };
        kinds.into_iter().map(line).collect()
    }
}

impl Appraisal {
    /// Refuses a design that a scenario would.
    pub fn check(&self) -> Result<(), Problem> {
        let homebrew = self.keys.get("homebrew") == Some(&json!(true));
        self.breaches.first().filter(|_| !homebrew).map_or(Ok(()), |breach| Err(breach.clone()))
    }

    pub fn kept(&self) -> KeptDesign {
        // Copied, so that it holds no room to spare: an import may have thousands.
        let file = self.file().as_str().to_owned();
        KeptDesign { rules: self.rules.clone(), id: self.card.id.clone(), name: self.card.name.clone(), file }
    }

    pub fn file(&self) -> String {
        write(&self.rules, &self.card.name, &self.keys, &self.notes)
    }
}

/// The text of a ship file. A key whose value is null is left out.
pub fn write(rules: &str, name: &str, keys: &Map<String, Value>, notes: &Map<String, Value>) -> String {
    let mut text = format!("rules = {}\nname = {}\n", toml::Value::from(rules), toml::Value::from(name));
    write_keys(&mut text, keys);
    if !notes.is_empty() {
        text.push_str("\n[notes]\n");
        write_keys(&mut text, notes);
    }
    text
}

/// Each on a line of its own, as is each entry of a list of tables.
pub fn write_keys(text: &mut String, keys: &Map<String, Value>) {
    for (key, value) in keys {
        let is_bare =
            !key.is_empty() && key.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
        let key = if is_bare { key.clone() } else { json!(key).to_string() };
        // Writing to a string cannot fail.
        let _ = match toml::Value::try_from(value) {
            Ok(toml::Value::Array(entries)) if entries.iter().any(toml::Value::is_table) => {
                let lines: String =
                    entries.iter().flat_map(|entry| ["  ".into(), entry.to_string(), ",\n".into()]).collect();
                writeln!(text, "{key} = [\n{lines}]")
            }
            Ok(value) => writeln!(text, "{key} = {value}"),
            Err(_) => Ok(()),
        };
    }
}

pub(crate) fn appraise<R: Game>(mut fields: Fields) -> Result<Appraisal, Problem> {
    if fields.has("ships") {
        let problem = fields.problem("ships", "This is a scenario, not a ship file.");
        return Err(problem.help("Open it from the harbor, or with `weathergage play`."));
    }
    let sea = guide::empty_sea::<R>();
    let name = fields.text("name", LONGEST_NAME)?;
    let class = class::read::<R>(&mut fields)?;
    let class: &R::Class = (*class).borrow();
    let (build, breaches) = fields.listing_breaches(|fields| R::read_ship(fields, class, &sea.own_house))?;
    fields.table("notes", "`[notes]`")?;
    fields.finish()?;
    let name = name.ok_or_else(|| fields.missing("name", "\"Sea Wolf\""))?;

    let mut keys = fields.spelled(&guide::entry_forms::<R>());
    keys.retain(|key, _| key != "rules" && key != "name");
    if let Some(given) = keys.get_mut("class") {
        *given = json!(class.to_string());
    }
    let notes = keys.shift_remove("notes").and_then(|notes| notes.as_object().cloned()).unwrap_or_default();
    let mut forms = fields.into_forms();
    forms.retain(|form| form.key != "rules");

    let id = id_of(&name, &build, &sea.own_house);
    let entry = R::catalog_entry(class);
    let mut catalog = figures(entry.json, &keys, &forms);
    catalog.extend([("id".to_owned(), json!(id)), ("name".to_owned(), json!(name))]);
    R::tidy_figures(&mut catalog, &build.design);
    let armament =
        keys.get("weapons").and_then(Value::as_array).cloned().unwrap_or_else(|| R::armament(&build.design));
    let hull = PriceLine { item: "Hull".into(), gp: build.cost.into() };
    let price =
        [hull].into_iter().chain(R::outfit(class, &build.design)).filter(|line| line.gp > 0).collect();
    let summary = R::summary(&build.design);

    let setup = guide::alone(sea, build);
    let state = State::opening(&setup);
    let scene = Scene::new(&setup, &state);
    let (look, batteries) = (R::look(scene, ShipId(0)), R::sheet(scene, ShipId(0)).batteries);
    let card = ClassCard { id, name, summary, look, fields: forms, armament, catalog: catalog.into() };
    Ok(Appraisal { rules: R::name().id, card, keys, notes, batteries, price, breaches })
}

/// A design with the name of a class takes its id only if she is that class over again.
fn id_of<R: Game>(name: &str, build: &Build<R>, house: &R::House) -> String {
    let Some(class) = class::named::<R>(name) else { return names::word(name) };
    let is_the_same = R::read_ship(&mut Fields::survey(), class, house).is_ok_and(|usual| {
        (usual.cost, usual.size, usual.crew, &usual.design)
            == (build.cost, build.size, build.crew, &build.design)
    });
    if is_the_same { class.to_string() } else { format!("my-{}", names::word(name)) }
}

/// Her class's entry in the catalog, brought up to date with what her own keys give or lead to.
fn figures(entry: Value, keys: &Map<String, Value>, forms: &[Field]) -> Map<String, Value> {
    let Value::Object(mut figures) = entry else { return keys.clone() };
    for form in forms.iter().filter(|form| !form.default.is_null()) {
        if let Some(figure) = figures.get_mut(&form.key) {
            figure.clone_from(&form.default);
        }
    }
    figures.extend(keys.clone());
    figures
}
