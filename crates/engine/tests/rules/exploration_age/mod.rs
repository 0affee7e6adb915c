mod fire;
mod moving;
mod ships;
mod shooting;
mod sinking;

use serde_json::{Value, json};
use weathergage_engine::rules::ExplorationAge;

pub type Sea = crate::sea::Sea<ExplorationAge>;

pub const ONE_BALLISTA: &str = r#"weapons = [{ kind = "ballista", arc = "starboard" }]"#;
/// The d100 on which a ship starts to sink without tilting.
pub const NO_TILT: i32 = 51;

/// Gull at the origin and Shark 100 ft off her starboard side, each with these keys of her own.
pub fn duel(gull: &str, shark: &str) -> Sea {
    duel_with("", gull, shark)
}

pub fn duel_with(preamble: &str, gull: &str, shark: &str) -> Sea {
    Sea::new(&duel_text(preamble, gull, shark))
}

pub fn duel_text(preamble: &str, gull: &str, shark: &str) -> String {
    let (gull, shark) = (ship("Gull", "Party", "[0, 0]", gull), ship("Shark", "Pirates", "[120, 0]", shark));
    format!("{preamble}\n{gull}{shark}")
}

/// The duel, with Tern as a third ship.
pub fn trio(preamble: &str, gull: &str, shark: &str, terns_side: &str, tern: &str) -> Sea {
    Sea::new(&(duel_text(preamble, gull, shark) + &ship("Tern", terns_side, "[0, 2000]", tern)))
}

/// A sailing ship that heads north, unless her keys say otherwise.
fn ship(name: &str, side: &str, at: &str, keys: &str) -> String {
    let usual = [("class", "\"sailing-ship\""), ("at", at), ("heading", "\"N\"")];
    let unsaid = usual.into_iter().filter(|(key, _)| !keys.lines().any(|line| line.starts_with(key)));
    let usual: String = unsaid.map(|(key, value)| format!("{key} = {value}\n")).collect();
    format!("[[ships]]\nname = \"{name}\"\nside = \"{side}\"\n{usual}{keys}\n")
}

pub fn ahead(feet: u16) -> Value {
    sail(json!([{ "ahead": feet }]))
}

pub fn sail(legs: Value) -> Value {
    json!({ "do": "move", "legs": legs })
}

pub fn fire() -> Value {
    fire_at("hull")
}

/// At that part of Shark.
pub fn fire_at(aim: &str) -> Value {
    json!({ "do": "fire", "target": 1, "aim": aim })
}

/// The farthest that the ship whose turn it is can go straight ahead.
pub fn speed(sea: &Sea) -> u16 {
    (1..=400).take_while(|&feet| sea.allows(ahead(feet))).last().unwrap_or(0)
}

pub fn place<R: weathergage_engine::Game>(sea: &crate::sea::Sea<R>, ship: u8) -> (f64, f64) {
    let center = sea.ship(ship).pose.center().rounded();
    (center.x, center.y)
}

pub fn spare_hands(sea: &Sea, ship: u8) -> u16 {
    sea.scene().spare_hands(weathergage_engine::battle::ShipId(ship))
}

pub fn light(sea: &mut Sea, ship: u8, squares: &[(u8, u8)]) {
    for (along, across) in squares {
        sea.gm(
            json!({ "do": "square", "ship": ship, "along": along, "across": across, "burning": true }),
            &[],
        );
    }
}
