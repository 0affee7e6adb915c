mod damage;
mod gunnery;
mod heroes;
mod sailing;
mod ships;
mod stations;

use serde_json::json;
use weathergage_engine::battle::{Berth, ShipId};
use weathergage_engine::present::Presenter;
use weathergage_engine::rules::DinoPirates;
use weathergage_engine::rules::dino_pirates::{Part, Wound};

pub use crate::exploration_age::{ahead, fire, fire_at, sail};

pub type Sea = crate::sea::Sea<DinoPirates>;

/// A ship that heads north loses no speed, and nothing drifts.
const FAIR: &str = "wind.from = 'SSW'\nhouse_rules.drift = 0";
/// An attack roll on which a brigandine's broadside beats an average Defense by 2, for DC 23.
const HIT: i32 = 2;
const MISS: i32 = 1;
/// A brigandine's saves against that, while she has no penalty.
const HURT: i32 = 9;
const WOUNDED: i32 = 5;

/// Gull at the origin and Shark 95 ft off her starboard side: brigandines, unless their keys say otherwise.
fn duel(gull: &str, shark: &str) -> Sea {
    duel_with(FAIR, gull, shark)
}

fn duel_with(preamble: &str, gull: &str, shark: &str) -> Sea {
    Sea::new(&duel_text(preamble, gull, shark))
}

fn duel_text(preamble: &str, gull: &str, shark: &str) -> String {
    let classed = |keys: &str| match keys.contains("class") {
        true => keys.to_owned(),
        false => format!("class = 'brigandine'\n{keys}"),
    };
    crate::exploration_age::duel_text(preamble, &classed(gull), &classed(shark))
}

impl Sea {
    fn worst(&self, ship: u8, part: Part) -> Option<Wound> {
        self.own(ship).track(part).worst()
    }

    fn hands_lost(&self, ship: u8) -> u16 {
        self.ship(ship).muster[Berth::Lost]
    }

    /// The GM marks boxes, with nothing following from it.
    fn mark(&mut self, ship: u8, track: &str, result: &str, boxes: u8) {
        self.gm(json!({ "do": "mark", "ship": ship, "track": track, "result": result, "boxes": boxes }), &[]);
    }

    fn headline(&self, ship: u8) -> Vec<String> {
        DinoPirates::sheet(self.scene(), ShipId(ship)).headline
    }

    /// Fires and misses, and counts the rounds until that battery can fire again.
    fn rounds_to_reload(&mut self) -> u32 {
        self.order(fire(), &[MISS]);
        let fired = self.state.round;
        while !self.allows(fire()) {
            self.next_round(&[]);
        }
        self.state.round - fired
    }
}
