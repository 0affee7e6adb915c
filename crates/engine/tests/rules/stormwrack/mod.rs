mod damage;
mod fire;
mod gear;
mod moving;
mod narrative;
mod ramming;
mod reloading;
mod ships;
mod shooting;
mod stations;

use serde_json::{Value, json};
use weathergage_engine::battle::{Berth, ShipId};
use weathergage_engine::present::Presenter;
use weathergage_engine::rules::Stormwrack;
use weathergage_engine::view::Picture;

pub use crate::exploration_age::{ahead, fire, fire_at, place, sail};

pub type Sea = crate::sea::Sea<Stormwrack>;

/// A ship that heads north has her full speed.
const FAIR: &str = "wind.from = 'S'";
const NO_CHECKS: &str = "house_rules.reload_checks = false";
const HIT: i32 = 19;
const MISS: i32 = 1;
/// A check that passes whatever the ship.
const HOLDS: i32 = 20;

/// Gull at the origin and Shark 100 ft off her starboard side: caravels, unless their keys say otherwise.
/// They lie still, head to wind, and no reload calls for a check.
fn duel(gull: &str, shark: &str) -> Sea {
    duel_with(NO_CHECKS, gull, shark)
}

fn duel_with(preamble: &str, gull: &str, shark: &str) -> Sea {
    Sea::new(&duel_text(preamble, gull, shark))
}

fn duel_text(preamble: &str, gull: &str, shark: &str) -> String {
    let classed = |keys: &str| {
        if keys.contains("class") { keys.to_owned() } else { format!("class = 'caravel'\n{keys}") }
    };
    crate::exploration_age::duel_text(preamble, &classed(gull), &classed(shark))
}

/// Gull alone matters: Shark lies at anchor, far off.
fn cruise(preamble: &str, gull: &str) -> Sea {
    duel_with(preamble, gull, "at = [3000, 0]\nanchored = true")
}

fn one(kind: &str) -> String {
    format!("weapons = [{{ kind = '{kind}' }}]")
}

fn fire_with(key: &str, value: impl Into<Value>) -> Value {
    let mut order = fire();
    order[key] = value.into();
    order
}

fn order(word: &str) -> Value {
    json!({ "do": word })
}

impl Sea {
    /// Sections count from 1.
    fn hp(&self, ship: u8, section: u16) -> u16 {
        self.own(ship).hull.hp(section - 1)
    }

    fn burning(&self, ship: u8) -> Vec<u16> {
        self.own(ship).hull.burning.iter().map(|section| section + 1).collect()
    }

    fn hands_lost(&self, ship: u8) -> u16 {
        self.ship(ship).muster[Berth::Lost]
    }

    fn set_section(&mut self, ship: u8, section: u16, hp: u16, burning: bool) {
        self.gm(
            json!({ "do": "section", "ship": ship, "section": section, "hp": hp, "burning": burning }),
            &[],
        );
    }

    /// The farthest that the ship whose turn it is can go straight ahead.
    fn most_feet(&self) -> u16 {
        (5..=400).step_by(5).take_while(|&feet| self.allows(ahead(feet))).last().unwrap_or(0)
    }

    /// Her sections along and across, and those that no shot can be aimed at.
    fn grid(&self, ship: u8) -> (u16, u16, Vec<usize>) {
        let pictures = Stormwrack::sheet(self.scene(), ShipId(ship)).pictures;
        let [Picture::Sections { along, across, sections, .. }] = &pictures[..] else {
            panic!("{pictures:?}")
        };
        let sheltered = (1..).zip(sections).filter(|(_, section)| !section.exposed).map(|(number, _)| number);
        (*along, *across, sheltered.collect())
    }
}
