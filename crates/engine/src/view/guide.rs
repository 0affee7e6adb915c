//! What it takes to set a battle up without a file.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{Choice, Field, Look};
use crate::sea::Ground;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RulesName {
    /// "exploration-age".
    pub id: String,
    /// "Exploration Age".
    pub name: String,
    /// "D&D 5e".
    pub game: String,
}

/// A field's key is its key in a scenario file; one left at its default can be left out.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RulesGuide {
    pub rules: RulesName,
    pub classes: Vec<ClassCard>,
    /// Its monsters and forts. The `armament` of each is its `attacks`.
    pub monsters: Vec<ClassCard>,
    /// The keys of one entry of a monster's `attacks`, beside its `name`.
    pub attack: Vec<Field>,
    /// The keys of one of the `[[shoals]]`, beside its `name` and `outline`.
    pub shoal: Vec<Field>,
    /// Its own keys at the top of a scenario.
    pub keys: Vec<Field>,
    /// What those keys make of the ground. The first is the default.
    pub grounds: Vec<GroundChoice>,
    /// The keys of `[wind]`.
    pub wind: Vec<Field>,
    /// The keys of `[house_rules]`.
    pub house_rules: Vec<Field>,
    /// The keys of one entry of a ship's `weapons`.
    pub weapon: Vec<Field>,
    /// By kind of weapon: the figures that an entry may change, beside its `name`.
    pub custom_weapons: BTreeMap<String, Vec<Field>>,
    /// The keys of one entry of a ship's `heroes`, beside its `name`.
    pub hero: Vec<Field>,
    /// The values of a ship's `bot`.
    pub bots: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GroundChoice {
    /// The key and the value that choose it; none for the default.
    pub when: Option<(String, Value)>,
    pub ground: Ground,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ClassCard {
    pub id: String,
    pub name: String,
    /// "105 hp, AC 13, 20 ft, 5 cannons a side".
    pub summary: String,
    pub look: Look,
    /// A ship's optional keys, with this class's defaults: the crew's first, then the class's own.
    pub fields: Vec<Field>,
    /// Her default `weapons`.
    pub armament: Vec<Value>,
    /// Her entry in `weathergage ships --json`.
    pub catalog: Value,
}
