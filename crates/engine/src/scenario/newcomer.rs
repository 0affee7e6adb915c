//! Builds a ship that joins a battle under way, as one in a scenario is built.

use serde_json::json;

use super::{Library, Shipwright, parse};
use crate::battle::{MOST_SHIPS, Refusal, Scene, Setup, ShipId};
use crate::common::contact;
use crate::common::newcomers::{Arrival, Newcomer};
use crate::names;
use crate::sea::Heading;

pub fn arrival<R: Shipwright>(scene: Scene<R>, newcomer: &Newcomer) -> Result<Arrival<R>, Refusal> {
    let Newcomer { name, class, side, x, y, heading, commander, hidden } = newcomer;
    if scene.setup.vessels.len() == MOST_SHIPS {
        return Err(Refusal::new(format!("A battle has at most {MOST_SHIPS} ships.")));
    }
    if scene.ids().any(|ship| names::same(scene.name(ship), name)) {
        return Err(Refusal::new(format!("A ship of this battle is called {name} already.")));
    }
    let entry = json!({
        "name": name, "class": class, "side": side, "at": [x, y], "heading": heading.unwrap_or(Heading::NORTH),
        "bot": commander, "hidden": hidden,
    });
    let text = toml::to_string(&entry).expect("it has no nulls");
    let mut alone = Setup { vessels: Vec::new(), ..scene.setup.clone() };
    parse(&text, |fields| super::keeping::enter(&mut alone, fields, &Library::default())).map_err(
        |problem| {
            Refusal::new([problem.message].into_iter().chain(problem.help).collect::<Vec<_>>().join(" "))
        },
    )?;
    let side = alone.sides.get(scene.setup.sides.len()).cloned();
    let arrival = Arrival { vessel: alone.vessels.remove(0), side };

    let (mut setup, mut state) = (scene.setup.clone(), scene.state.clone());
    arrival.apply(&mut setup, &mut state);
    let (after, ship) = (Scene::new(&setup, &state), ShipId(scene.setup.vessels.len() as u8));
    match contact::fouled_at(after, ship, after.ship(ship).pose).filter(|_| contact::is_obstacle(after, ship))
    {
        Some(other) => {
            Err(Refusal::new(format!("{name} would overlap {}. Put her clear.", scene.name(other))))
        }
        None => Ok(arrival),
    }
}
