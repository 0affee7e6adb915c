//! Active effects, which change a character's stored figures.

use serde_json::Value;

use crate::formats::json::{number, parts, text};
use crate::prose::{self, quoted};

/// The figures that a hero is made from.
const RELEVANT: [&str; 5] = ["abilities.", "attributes.ac.", "attributes.hp.", "skills.", "tools."];

/// Applies those that are switched on. Gives the changes that were formulas, and so could not be made.
pub fn apply(system: &mut Value, effects: &Value, from_an_item: bool) -> Vec<String> {
    let is_active =
        |effect: &&Value| effect["disabled"] != true && !(from_an_item && effect["transfer"] == false);
    let mut unmade = Vec::new();
    for change in parts(effects).filter(is_active).flat_map(|effect| parts(&effect["changes"])) {
        let Some((_, path)) = text(&change["key"]).split_once('.') else { continue };
        let is_relevant = RELEVANT.iter().any(|start| path.starts_with(start))
            && !pattern!(r"\.(?:roll|save)\b").is_match(path);
        let Some(field) = is_relevant.then(|| field_at(system, path)).flatten() else { continue };
        let (old, new) = (number(field), number(&change["value"]));
        // Foundry's modes: 1 multiplies, 2 adds, 3 downgrades, 4 upgrades and 5 overrides.
        match (number(&change["mode"]).map(|mode| mode as u8), new) {
            (Some(5), _) => field.clone_from(&change["value"]),
            (Some(1), Some(new)) => *field = (old.unwrap_or(0.0) * new).into(),
            (Some(2), Some(new)) => *field = (old.unwrap_or(0.0) + new).into(),
            (Some(3), Some(new)) => *field = old.map_or(new, |old| old.min(new)).into(),
            (Some(4), Some(new)) => *field = old.map_or(new, |old| old.max(new)).into(),
            _ => unmade.push(format!(
                "An effect of {} on {}.",
                quoted(&prose::said(&change["value"])),
                quoted(path)
            )),
        }
    }
    unmade
}

/// Makes the objects on the way, since Foundry does not store fields that only effects fill.
fn field_at<'a>(system: &'a mut Value, path: &str) -> Option<&'a mut Value> {
    path.splitn(5, '.')
        .try_fold(system, |parent, key| (parent.is_object() || parent.is_null()).then(|| &mut parent[key]))
}
