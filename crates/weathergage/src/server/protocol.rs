//! The bodies of the API that are not the engine's own types.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use weathergage_campaign::{BattleId, BattleSummary};
use weathergage_engine::battle::DecisionId;
use weathergage_engine::sea::Ground;
use weathergage_engine::view::{BattleView, LogUpdate, RulesName, Setting, ShipView};

#[derive(Serialize, TS)]
pub struct Harbor {
    /// The latest first.
    pub battles: Vec<BattleSummary>,
    pub scenarios: Vec<ScenarioCard>,
}

#[derive(Serialize, TS)]
pub struct ScenarioCard {
    pub name: String,
    pub view: Sketch,
}

/// As much of a battle as its card shows.
#[derive(Serialize, TS)]
pub struct Sketch {
    pub title: String,
    pub summary: String,
    pub rules: RulesName,
    pub ground: Ground,
    pub setting: Setting,
    pub sides: Vec<String>,
    /// Without their sheets and arcs.
    pub ships: Vec<ShipView>,
}

impl From<BattleView> for Sketch {
    fn from(BattleView { title, summary, rules, ground, setting, sides, ships, .. }: BattleView) -> Self {
        let outwardly = |ship| ShipView { sheet: None, zones: Vec::new(), ..ship };
        Self {
            title,
            summary,
            rules,
            ground,
            setting,
            sides,
            ships: ships.into_iter().map(outwardly).collect(),
        }
    }
}

/// Where a new battle's scenario comes from.
#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Source {
    BuiltIn {
        name: String,
    },
    Toml {
        text: String,
    },
    /// An object shaped as the scenario file, with no nulls.
    Draft {
        scenario: Value,
    },
}

/// A scenario that is valid, and has not been saved.
#[derive(Serialize, TS)]
pub struct Draft {
    pub view: BattleView,
    pub toml: String,
}

#[derive(Serialize, TS)]
pub struct Started {
    pub id: BattleId,
}

#[derive(Serialize, TS)]
pub struct Update {
    /// Changes whenever the view or the log does.
    pub revision: u64,
    pub view: BattleView,
    pub log: LogUpdate,
}

#[derive(Deserialize, TS)]
pub struct PreviewRequest {
    pub decision: DecisionId,
    pub order: Value,
}
