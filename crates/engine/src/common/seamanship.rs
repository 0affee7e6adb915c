//! Seamanship checks, alone and opposed.

use super::stations::{Boon, effects};
use crate::battle::{Call, Check, Play, Rules, Scene, ShipId, Station, Table};

/// Her captain's seamanship check.
pub fn check<R: Rules>(scene: Scene<R>, ship: ShipId, why: &'static str) -> Check<'static> {
    check_at(scene, ship, Station::Captain, why)
}

pub fn check_at<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    station: Station,
    why: &'static str,
) -> Check<'static> {
    let (vessel, (modifier, cause)) = (scene.vessel(ship), R::seamanship_modifier(scene, ship));
    let check = Check::new(Call::station(ship, station, why))
        .plus(vessel.modifier(station, vessel.crew.seamanship), "seamanship")
        .plus(modifier, cause);
    effects::on_seamanship(scene, check)
}

/// One captain's half of an opposed seamanship check.
pub fn contest<R: Rules>(scene: Scene<R>, ship: ShipId, why: &'static str, other: ShipId) -> Check<'static> {
    let mut half = check(scene, ship, why);
    half.call = half.call.about(other);
    effects::using(scene, half, Boon::Outsailing)
}

/// An opposed seamanship check, each captain with a reason; the first is the one trying.
pub fn outsails<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    (ship, trying): (ShipId, &'static str),
    (other, resisting): (ShipId, &'static str),
) -> Result<bool, T::Pause> {
    let scene = play.scene();
    play.opposed(&contest(scene, ship, trying, other), &contest(scene, other, resisting, ship))
}
