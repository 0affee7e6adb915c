//! JSON Schemas for scenario and ship files, learned from the readers themselves.
//!
//! They give each key and value its one proper spelling, where a reader takes any.

mod key;
mod probe;

use key::Key;
use serde_json::{Map, Value, json};

use super::{Fields, Library, read, ship_file};
use crate::{Game, RuleSet};

pub fn of_a_scenario() -> Value {
    by_rules("A weathergage scenario", |rules| with_rules!(rules, R => scenario::<R>()))
}

pub fn of_a_ship_file() -> Value {
    by_rules("A weathergage ship file", |rules| with_rules!(rules, R => ship::<R>()))
}

/// Taplo completes keys from the branches of an `anyOf`, but names a mistake only by way of an `if`.
/// So the `anyOf` has a last branch that takes anything, and the `if`s do the checking.
fn by_rules(title: &str, keys_of: impl Fn(RuleSet) -> Key) -> Value {
    let (mut definitions, mut branches, mut conditions) = (Map::new(), Vec::new(), Vec::new());
    for &rules in RuleSet::ALL {
        let (mut keys, chosen) = (keys_of(rules).table(""), json!({ "enum": [rules] }));
        keys["properties"]["rules"] = chosen.clone();
        definitions.insert(rules.to_string(), keys);
        let branch = json!({ "$ref": format!("#/definitions/{rules}") });
        conditions.push(
            json!({ "if": { "properties": { "rules": chosen }, "required": ["rules"] }, "then": branch }),
        );
        branches.push(branch);
    }
    branches.push(json!({}));
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": title,
        "type": "object",
        "required": ["rules"],
        "properties": { "rules": { "enum": RuleSet::ALL, "description": "The rule set, which decides the other keys." } },
        "anyOf": branches,
        "allOf": conditions,
        "definitions": definitions,
    })
}

fn learn(seeds: impl IntoIterator<Item = Value>, read: &dyn Fn(Fields)) -> Key {
    let mut top = Key::default();
    for (path, shape) in seeds.into_iter().flat_map(|seed| probe::explore(seed, read)) {
        top.learn(&path, shape);
    }
    top
}

/// Two battles with no name or count in common, to show which limits come from the file itself.
fn scenario<R: Game>() -> Key {
    let battle = |count: u32| {
        let ship = |place: u32| {
            json!({
                "name": format!("{place} of {count}"), "side": format!("{} of {count}", place % 2),
                "class": R::classes()[0].to_string(), "at": [place * 1000, 0], "heading": "N",
            })
        };
        json!({ "round_limit": count, "ships": (0..count).map(ship).collect::<Vec<_>>() })
    };
    learn([2, 4].map(battle), &|fields| drop(read::<R>(fields, &Library::default())))
}

fn ship<R: Game>() -> Key {
    let seed = json!({ "name": "Gull", "class": R::classes()[0].to_string() });
    learn([seed], &|fields| drop(ship_file::appraise::<R>(fields)))
}
