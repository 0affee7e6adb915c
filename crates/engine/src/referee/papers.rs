//! A battle's papers: the scenario that it began from, its rules and its ships' files.

use serde_json::{Map, Value};

use super::Battle;
use crate::battle::ShipId;
use crate::rules_in_force::RulesInForce;
use crate::scenario::{self, Fields, Library, Problem};
use crate::{AnyBattle, Game, RuleSet};

impl<R: Game> Battle<R> {
    pub(crate) fn read(fields: Fields, library: &Library, seed: u64) -> Result<Self, Problem> {
        let (setup, scenario) = scenario::read(fields, library)?;
        let mut battle = Self::new(setup, seed);
        battle.opening.scenario = scenario;
        Ok(battle)
    }
}

impl AnyBattle {
    /// The scenario as it was read, with what it took from the campaign written out.
    pub fn scenario(&self) -> &Map<String, Value> {
        with_battle!(self, battle => &battle.opening.scenario)
    }

    /// The ships that began with damage from the fleet, which no key of a scenario can give.
    pub fn worn_at_the_start(&self) -> Vec<&str> {
        with_battle!(self, battle => {
            let kept = battle.opening.setup.vessels.iter().filter_map(|vessel| vessel.kept.as_ref());
            kept.filter(|kept| kept.keep && !kept.wear.is_null()).map(|kept| kept.name.as_str()).collect()
        })
    }

    pub fn rules_in_force(&self) -> RulesInForce {
        let rules = RuleSet::ALL.iter().find(|rules| rules.name() == self.rules());
        RulesInForce::of(*rules.expect("every rule set is registered"), self.scenario())
    }

    /// Her ship file, as she was built. A monster has none, nor has a boat that another ship brought.
    pub fn ship_file(&self, ship: ShipId) -> Option<String> {
        with_battle!(self, battle => Some(battle.setup.vessels.get(ship.index())?.kept.as_ref()?.ship_file()))
    }
}

impl crate::fleet::Kept {
    pub fn ship_file(&self) -> String {
        let mut keys = self.papers.clone();
        keys.retain(|key, _| !matches!(key.as_str(), "heroes" | "class_name"));
        scenario::ship_file::write(&self.rules.to_string(), &self.name, &keys, &Map::new())
    }
}
