//! `common.fleet`: a ship between battles.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::{RuleSet, words};

pub const POUNDS_IN_A_TON: u32 = 2000;

/// Every ship of a battle has one of these, since any of them may end as a prize.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub name: String,
    pub rules: RuleSet,
    pub side: String,
    /// False for a ship that is in the fleet only if she is taken.
    pub keep: bool,
    /// Her build, as a scenario would spell it. The scenario reader checks every change to it.
    pub papers: Map<String, Value>,
    /// The `[house_rules]` of her last battle, which her encounters are fought under too.
    pub house_rules: Map<String, Value>,
    pub hands: u16,
    /// The hands that her papers give her.
    pub complement: u16,
    /// Her rule set's [`super::Upkeep::Wear`]. Null while she has none.
    pub wear: Value,
    pub cargo: Vec<Lot>,
    /// The hour at which her alchemist's paint wears off.
    pub painted_until: Option<u64>,
    /// While she is on the voyage, for how many days she has been.
    pub days_out: Option<u32>,
    /// The title of a battle of hers that is not over.
    pub in_action: Option<String>,
    /// How she was lost: "sank in Pirates off the point".
    pub lost: Option<String>,
}

/// `common.cargo`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    pub goods: String,
    pub pounds: u32,
}

impl Kept {
    pub fn new(name: String, rules: RuleSet, side: String, papers: Map<String, Value>) -> Self {
        Self {
            name,
            rules,
            side,
            keep: true,
            papers,
            house_rules: Map::new(),
            hands: 0,
            complement: 0,
            wear: Value::Null,
            cargo: Vec::new(),
            painted_until: None,
            days_out: None,
            in_action: None,
            lost: None,
        }
    }

    pub fn wear<Wear: DeserializeOwned + Default>(&self) -> Wear {
        Wear::deserialize(&self.wear).unwrap_or_default()
    }

    pub(super) fn set_wear<Wear: Serialize + Default + PartialEq>(&mut self, wear: &Wear) {
        self.wear = if *wear == Wear::default() { Value::Null } else { serde_json::json!(wear) };
    }

    /// The entries of her papers' `weapons`.
    pub fn weapons(&self) -> Vec<Value> {
        self.papers.get("weapons").and_then(Value::as_array).cloned().unwrap_or_default()
    }

    pub const fn is_at_sea(&self) -> bool {
        self.days_out.is_some() && self.lost.is_none()
    }

    pub fn pounds_aboard(&self) -> u32 {
        self.cargo.iter().map(|lot| lot.pounds).sum()
    }
}

/// "12 tons", "500 lb", "2 tons and 500 lb".
pub(super) fn weight(pounds: u32) -> String {
    let tons = words::count(pounds / POUNDS_IN_A_TON, "ton");
    match (pounds / POUNDS_IN_A_TON, pounds % POUNDS_IN_A_TON) {
        (_, 0) => tons,
        (0, odd) => format!("{odd} lb"),
        (_, odd) => format!("{tons} and {odd} lb"),
    }
}
