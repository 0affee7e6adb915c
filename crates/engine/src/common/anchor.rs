//! What the rule sets' anchors have in common. Each adds its own conditions, and cites its own rule.

use crate::battle::{Event, Play, Refusal, Rule, Rules, Scene, ShipId, Table};

pub fn check_is_up<R: Rules>(scene: Scene<R>, ship: ShipId, cited: Rule) -> Result<(), Refusal> {
    scene.require(!scene.ship(ship).anchored, cited, || format!("{} is at anchor already.", scene.name(ship)))
}

pub fn check_is_down<R: Rules>(scene: Scene<R>, ship: ShipId, cited: Rule) -> Result<(), Refusal> {
    scene.require(scene.ship(ship).anchored, cited, || format!("{} is not at anchor.", scene.name(ship)))
}

/// Drops or weighs it, in place of her move.
pub fn work<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, anchored: bool, cited: Rule) {
    play.emit(Event::AnchorChanged { ship, anchored }, cited);
    play.emit(Event::HelmUsed { ship, spent: true }, cited);
}
