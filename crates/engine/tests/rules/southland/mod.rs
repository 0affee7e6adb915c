mod close_action;
mod damage;
mod damage_control;
mod moving;
mod ships;
mod shooting;
mod stations;

use serde_json::{Value, json};
use weathergage_engine::battle::ShipId;
use weathergage_engine::rules::Southland;

pub type Sea = crate::sea::Sea<Southland>;

pub const UNARMED: &str = "weapons = []";
pub const BALLISTA: &str = "weapons = [{ kind = 'ballista' }]";
pub const CATAPULT: &str = "weapons = [{ kind = 'heavy-catapult' }]";
/// Against AC 12 with gunnery +2: a miss, a hit that is not natural, and the least that is.
pub const MISS: i32 = 9;
pub const HIT: i32 = 10;
pub const NATURAL: i32 = 12;

/// Gull, who has the initiative, and Shark so many levels to the east, each with these keys of her own.
pub fn duel(range: i32, gull: &str, shark: &str) -> Sea {
    Sea::new(&duel_text(range, gull, shark))
}

pub fn duel_text(range: i32, gull: &str, shark: &str) -> String {
    ship("Gull", "Party", 0, gull) + &ship("Shark", "Pirates", range, shark)
}

/// The duel, with a distant consort of Shark's who keeps the battle going whatever becomes of her.
pub fn with_a_consort(range: i32, gull: &str, shark: &str) -> Sea {
    Sea::new(&(duel_text(range, gull, shark) + &ship("Tern", "Pirates", 9, UNARMED)))
}

/// A sailing ship, unless her keys say otherwise.
pub fn ship(name: &str, side: &str, at: i32, keys: &str) -> String {
    let class = if keys.contains("class") { "" } else { "class = 'sailing-ship'" };
    format!("[[ships]]\nname = '{name}'\nside = '{side}'\nat = {at}\n{class}\n{keys}\n")
}

pub fn steer(course: &str) -> Value {
    json!({ "do": "move", "course": course })
}

/// An order of Gull's about Shark.
pub fn at_shark(deed: &str) -> Value {
    json!({ "do": deed, "target": 1 })
}

pub fn fire_at(aim: &str) -> Value {
    json!({ "do": "fire", "target": 1, "aim": aim })
}

pub fn spare_hands(sea: &Sea, ship: u8) -> u16 {
    sea.scene().spare_hands(ShipId(ship))
}
