//! `common.reinforcements`: ships that join the battle in a later round.

use super::{contact, rule};
use crate::battle::{Event, Play, Rules, ShipId, Status, Table};

/// As the round before hers ends. While another hull lies in her place, she waits.
#[cold]
pub fn come_up<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    let (scene, state) = (play.scene(), play.ship(ship));
    let is_due = scene.vessel(ship).role.arrives.is_some_and(|round| round <= scene.state.round + 1);
    if is_due
        && (state.altitude > 0
            || state.lurking.submerged
            || contact::fouled_at(scene, ship, state.pose).is_none())
    {
        play.emit(Event::StatusChanged { ship, status: Status::Afloat }, rule::REINFORCEMENTS);
    }
}
