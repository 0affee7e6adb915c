//! A scenario that is being changed. It is always one that the engine accepts.

use std::sync::Arc;

use serde_json::Value;
use weathergage_engine::scenario::{KeptDesign, Library};
use weathergage_engine::view::{ClassCard, Field, RulesGuide};
use weathergage_engine::{AnyBattle, Problem, RuleSet, names, with_battle};

use super::BalanceError;
use crate::moment::{self, Moment};

#[derive(Clone)]
pub struct Draft {
    pub scenario: Value,
    /// What has been changed, in words.
    pub changes: Vec<String>,
    pub guide: Arc<RulesGuide>,
    library: Arc<Library>,
    /// The side that is left as it is.
    side: String,
    is_on_a_map: bool,
}

impl Draft {
    pub fn read(text: &str, library: &Library, side: Option<&str>) -> Result<Self, BalanceError> {
        let battle = AnyBattle::from_scenario_with(text, 0, library).map_err(BalanceError::Scenario)?;
        let scenario: Value =
            toml::from_str(text).map_err(|error| BalanceError::Scenario(Problem::new(error.message())))?;
        let sides = moment::now(&battle).sides().to_vec();
        let name = side.unwrap_or(&sides[0]);
        let side =
            names::pick(name, &sides).map_err(|help| BalanceError::Side { name: name.to_owned(), help })?;
        let rules: RuleSet = battle.rules().id.parse().expect("a battle knows its own rules");
        let is_on_a_map = with_battle!(&battle, battle => battle.scene().setup.ground.is_map());
        let mut guide = rules.guide();
        let is_named = |design: &&KeptDesign| {
            let mut ships = scenario["ships"].as_array().into_iter().flatten();
            design.rules == guide.rules.id
                && ships.any(|ship| names::same(text_of(&ship["class"]), &design.id))
        };
        let designs: Vec<_> = library.designs.iter().filter(is_named).flat_map(KeptDesign::card).collect();
        guide.classes.extend(designs);
        Ok(Self {
            scenario,
            changes: Vec::new(),
            guide: Arc::new(guide),
            library: Arc::new(library.clone()),
            side,
            is_on_a_map,
        })
    }

    pub const fn is_on_a_map(&self) -> bool {
        self.is_on_a_map
    }

    pub fn side_name(&self) -> &str {
        &self.side
    }

    pub fn side_index(&self, moment: &dyn Moment) -> usize {
        moment.sides().iter().position(|side| *side == self.side).expect("her ships are never taken away")
    }

    fn battle(&self) -> Option<AnyBattle> {
        AnyBattle::from_scenario_with(&toml::to_string(&self.scenario).ok()?, 0, &self.library).ok()
    }

    pub fn moment(&self) -> Box<dyn Moment> {
        let mut moment = moment::now(&self.battle().expect("a draft is sound"));
        moment.relieve_admirals();
        moment
    }

    pub fn ships(&self) -> &[Value] {
        self.scenario["ships"].as_array().map_or(&[], Vec::as_slice)
    }

    pub fn is_an_enemy(&self, ship: &Value) -> bool {
        !names::same(text_of(&ship["side"]), &self.side)
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Value> {
        self.ships().iter().filter(|ship| self.is_an_enemy(ship))
    }

    pub fn class_of(&self, ship: &Value) -> Option<&ClassCard> {
        self.guide.classes.iter().find(|class| names::same(&class.id, text_of(&ship["class"])))
    }

    /// A key that her class takes, and her value for it.
    pub fn setting<'a>(&'a self, ship: &'a Value, key: &str) -> Option<(&'a Field, &'a Value)> {
        let field = self.class_of(ship)?.fields.iter().find(|field| field.key == key)?;
        Some((field, ship.get(key).unwrap_or(&field.default)))
    }

    /// With these ships instead, unless they are the same ones or break a rule.
    pub fn with_ships(&self, ships: Vec<Value>, change: String) -> Option<Self> {
        if ships == self.ships() {
            return None;
        }
        let mut draft = self.clone();
        draft.scenario["ships"] = ships.into();
        draft.changes.push(change);
        draft.battle().map(|_| draft)
    }

    /// `refit` changes an enemy ship and says how, in words that follow her name.
    pub fn with_each_enemy(&self, refit: impl Fn(&mut Value) -> Option<String>) -> Option<Self> {
        let mut ships = self.ships().to_vec();
        let mut changes: Vec<(Vec<String>, String)> = Vec::new();
        for ship in ships.iter_mut().filter(|ship| self.is_an_enemy(ship)) {
            let Some(how) = refit(ship) else { continue };
            let name = text_of(&ship["name"]).to_owned();
            match changes.iter_mut().find(|(_, same)| *same == how) {
                Some((names, _)) => names.push(name),
                None => changes.push((vec![name], how)),
            }
        }
        let told =
            changes.iter().map(|(names, how)| format!("{}: {how}.", weathergage_engine::words::list(names)));
        self.with_ships(ships, told.collect::<Vec<_>>().join(" "))
    }
}

pub fn text_of(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
