//! Foundry VTT's dnd5e actors: vehicles as ships, and characters as heroes.

mod armor;
mod character;
mod effects;
mod items;
mod vehicle;

use serde_json::Value;
use weathergage_engine::Problem;

use super::json::{self, Object, text};
use crate::import::Intake;
use crate::prose::quoted;

pub fn is_document(object: &Object) -> bool {
    object.has("type") && (object.has("system") || object.has("data"))
}

pub fn read(actor: &Object, intake: &mut Intake) -> Result<(), Problem> {
    let (name, kind) = (actor.text("name"), actor.text("type"));
    let system = actor.get(if actor.has("system") { "system" } else { "data" })?;
    let stats = actor.get("_stats")?;
    let game = stats["systemId"].as_str().unwrap_or("dnd5e");
    let fault = match kind.as_str() {
        _ if game != "dnd5e" => format!("is for Foundry's {} system, not dnd5e", quoted(game)),
        _ if !system.is_object() => "is damaged: its `system` is not an object".into(),
        "vehicle" if vehicle::kind(&system) == "land" => "is a land vehicle".into(),
        "vehicle" => {
            intake.is_in("Foundry VTT");
            return intake.ship(vehicle::read(actor, &system)?);
        }
        "character" => {
            intake.is_in("Foundry VTT");
            return intake.hero(character::read(actor, system)?);
        }
        _ => format!("is a Foundry {}, not a vehicle or a character", quoted(&kind)),
    };
    intake.skip(|| format!("{} {fault}.", quoted(&name)));
    Ok(())
}

struct Item {
    name: String,
    kind: String,
    system: Value,
    effects: Value,
}

impl Item {
    /// "siege", "vehicle", "heavy". Older items have it in one of several other places.
    fn subtype(&self) -> &str {
        let system = &self.system;
        let places = [&system["type"]["value"], &system["weaponType"], &system["armor"]["type"]];
        places.into_iter().map(text).find(|subtype| !subtype.is_empty()).unwrap_or_default()
    }
}

fn each_item(actor: &Object, mut visit: impl FnMut(Item)) -> Result<(), Problem> {
    actor.each("items", |raw| {
        if let Value::Object(mut item) = json::tree(raw.get())? {
            let mut take = |key: &str| item.swap_remove(key).unwrap_or_default();
            let system = Some(take("system")).filter(Value::is_object).unwrap_or_else(|| take("data"));
            let (name, kind) = (text(&take("name")).to_owned(), text(&take("type")).to_owned());
            visit(Item { name, kind, system, effects: take("effects") });
        }
        Ok(())
    })
}
