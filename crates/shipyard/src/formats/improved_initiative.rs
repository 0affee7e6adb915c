//! Improved Initiative: the player characters of an export, or of a list of stat blocks.

use serde_json::Value;
use weathergage_engine::{Problem, words};

use super::json::{self, Object, number, parts, positive, text};
use crate::hero::{ImportedHero, LONGEST_KIND, MOST_SKILLS, WATER_VEHICLES, whole};
use crate::import::Intake;
use crate::prose::{self, quoted};

/// "Creatures.x1", or in older exports "ImprovedInitiative.Creatures.x1".
fn holds_a_character(key: &str) -> bool {
    let key = key.strip_prefix("ImprovedInitiative.").unwrap_or(key);
    ["Creatures.", "PersistentCharacters.", "PlayerCharacters."].iter().any(|list| key.starts_with(list))
}

pub fn is_export(object: &Object) -> bool {
    object.0.keys().any(|key| holds_a_character(key))
}

pub fn read_export(export: &Object, intake: &mut Intake) -> Result<(), Problem> {
    for key in export.0.keys().filter(|key| holds_a_character(key)) {
        let entry = match export.get(key)? {
            Value::String(inner) => json::tree(&inner)?,
            entry => entry,
        };
        read_character(&entry, intake)?;
    }
    Ok(())
}

/// A stat block, or a persistent character, which holds one.
pub fn read_character(entry: &Value, intake: &mut Intake) -> Result<(), Problem> {
    let block = entry.get("StatBlock").unwrap_or(entry);
    let name = [entry, block]
        .map(|part| text(&part["Name"]))
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or_default();
    if entry.get("StatBlock").is_none() && text(&block["Player"]).is_empty() {
        intake.skip(|| format!("{} is not marked as a player character.", quoted(name)));
        return Ok(());
    }
    // "Fighter 3, Rogue 2". A fraction is a challenge rating, and no level.
    let challenge = prose::said(&block["Challenge"]);
    let levels =
        pattern!("[0-9]+").find_iter(&challenge).filter_map(|level| level.as_str().parse::<f64>().ok());
    let level = (!challenge.contains('/')).then(|| whole(levels.sum()));
    let mut hero =
        ImportedHero::new(name, level, |ability| number(&block["Abilities"][words::capitalized(ability)]));
    hero.sheet.kind = prose::one_line(prose::cut(text(&block["Type"]), LONGEST_KIND));
    hero.sheet.ac = positive(&block["AC"]["Value"]).map(whole);
    hero.sheet.hp = positive(&block["HP"]["Value"]).map(whole);
    for skill in parts(&block["Skills"]).take(MOST_SKILLS) {
        let name = prose::one_line(prose::cut(text(&skill["Name"]), 60)).to_lowercase().replace('’', "'");
        let name =
            if name.contains("water") && name.contains("vehicle") { WATER_VEHICLES.into() } else { name };
        match number(&skill["Modifier"]) {
            Some(bonus) => drop(hero.sheet.skills.insert(name, whole(bonus))),
            None => hero.left_out.push(format!("The skill {}, which has no modifier.", quoted(&name))),
        }
    }
    hero.left_out.push("Saves, traits and actions, which stay on the player's own sheet.".into());
    intake.is_in("Improved Initiative");
    intake.hero(hero.with_stations())
}
