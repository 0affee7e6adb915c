//! Leaving the fight: `common.strike` and `common.escape`.

use std::cmp::Ordering;

use super::{rule, seamanship};
use crate::battle::{Event, Flight, Play, Refusal, Rule, Rules, Scene, ShipId, Status, Table};

/// However short an enemy's weapons, she must be this far off to get away.
const LEAST_LEAD: u16 = 300;

pub fn strike<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    play.emit(Event::StatusChanged { ship, status: Status::Struck }, rule::STRIKE);
}

pub fn check_flee<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    let flight = scene.ship(ship).flight;
    scene.require(flight == Flight::No, rule::ESCAPE, || match flight {
        Flight::BroughtToAction => format!(
            "{} was brought to action, and cannot run again until an enemy has had her within reach.",
            scene.name(ship)
        ),
        _ => format!("{} is running already.", scene.name(ship)),
    })
}

pub fn flee<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    play.emit(Event::FlightChanged { ship, flight: Flight::Declared { won: 0, lost: 0 } }, rule::ESCAPE);
}

pub fn check_rally<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    let fleeing = scene.ship(ship).is_fleeing();
    scene.require(fleeing, rule::ESCAPE, || format!("{} is not running.", scene.name(ship)))
}

pub fn rally<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    play.emit(Event::FlightChanged { ship, flight: Flight::No }, rule::ESCAPE);
}

/// How far from `enemy` a ship must be to get away.
pub fn lead_needed<R: Rules>(scene: Scene<R>, enemy: ShipId) -> f64 {
    f64::from(scene.reach(enemy).max(LEAST_LEAD).min(scene.setup.house.escape_range))
}

/// At the end of her turn, a ship that has declared flight may get away.
#[inline]
pub fn run_for_it<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) -> Result<(), T::Pause> {
    match play.ship(ship).flight {
        Flight::No => Ok(()),
        flight => chase(play, ship, flight),
    }
}

fn chase<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, flight: Flight) -> Result<(), T::Pause> {
    let scene = play.scene();
    let clear = scene.enemies(ship).all(|enemy| scene.range(ship, enemy) > lead_needed(scene, enemy));
    let Flight::Declared { won, lost } = flight else {
        if !clear {
            play.emit(Event::FlightChanged { ship, flight: Flight::No }, Rule::NONE);
        }
        return Ok(());
    };
    let Some(pursuer) = scene.enemies(ship).max_by_key(|&enemy| scene.best_speed(enemy)) else {
        return Ok(());
    };
    let speed = scene.best_speed(ship);
    if !clear || speed == 0 {
        return Ok(());
    }
    let away = match speed.cmp(&scene.best_speed(pursuer)) {
        Ordering::Greater => true,
        Ordering::Less => false,
        Ordering::Equal => {
            let gained = seamanship::outsails(play, (ship, "to outrun"), (pursuer, "to run down"))?;
            let (won, lost) = (won + u8::from(gained), lost + u8::from(!gained));
            let flight = if lost == 2 { Flight::BroughtToAction } else { Flight::Declared { won, lost } };
            play.emit(Event::FlightChanged { ship, flight }, rule::ESCAPE);
            won == 2
        }
    };
    if away {
        play.emit(Event::StatusChanged { ship, status: Status::Escaped }, rule::ESCAPE);
    }
    Ok(())
}
