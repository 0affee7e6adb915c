//! A character's AC, which Foundry works out and does not store.

use serde_json::Value;

use super::Item;
use crate::formats::json::{number, text};
use crate::hero::{HeroSheet, whole};

#[derive(Default)]
pub struct Worn {
    /// Its AC, and the most Dexterity that it allows.
    armor: Option<(i32, Option<i32>)>,
    is_heavy: bool,
    shield: i32,
}

impl Worn {
    pub fn put_on(&mut self, item: &Item) {
        let armor = &item.system["armor"];
        let Some(value) = number(&armor["value"]) else { return };
        let ac = whole(value + number(&armor["magicalBonus"]).unwrap_or(0.0));
        match item.subtype() {
            "shield" => self.shield = self.shield.max(ac),
            kind @ ("light" | "medium" | "heavy" | "natural") if self.armor.is_none() => {
                (self.armor, self.is_heavy) = (Some((ac, number(&armor["dex"]).map(whole))), kind == "heavy");
            }
            _ => {}
        }
    }

    /// `None` for a formula of the player's own.
    pub fn ac(&self, ac: &Value, hero: &HeroSheet) -> Option<i32> {
        let dex = hero.modifier("dex");
        let base = match text(&ac["calc"]) {
            "flat" => return number(&ac["flat"]).map(whole),
            // The oldest sheets have only the figure that was typed in.
            "" if number(&ac["value"]).is_some() => return number(&ac["value"]).map(whole),
            "natural" => whole(number(&ac["flat"])?),
            "custom" => whole(number(&ac["formula"])?),
            "mage" | "draconic" => 13 + dex,
            "unarmoredBarb" => 10 + dex + hero.modifier("con"),
            "unarmoredMonk" => 10 + dex + hero.modifier("wis"),
            "unarmoredBard" => 10 + dex + hero.modifier("cha"),
            "default" | "" => match self.armor {
                Some((armor, _)) if self.is_heavy => armor,
                Some((armor, most)) => armor + most.map_or(dex, |most| dex.min(most)),
                None => 10 + dex,
            },
            _ => return None,
        };
        Some(base + self.shield + number(&ac["bonus"]).map_or(0, whole))
    }
}
