//! What each side has met with so far. A side's ids are places in these lists, so that no gap among
//! them shows where something has been kept back.

use super::record::Step;
use crate::battle::{DecisionId, Event, Rules, Scene, ShipId, SideId, StepId};

#[derive(Clone, Default)]
pub struct Acquaintance {
    /// In the order in which it first saw them.
    pub ships: Vec<Met>,
    /// Those that its own ships have been asked.
    pub decisions: Vec<DecisionId>,
}

#[derive(Clone, Copy)]
pub struct Met {
    pub ship: ShipId,
    /// The last step that began or ended with her out of sight.
    pub last_unseen: Option<StepId>,
    in_sight: bool,
}

/// Brings every side's up to date with the battle as `step` has left it, or as it opens.
pub fn take_note<R: Rules>(all: &mut Vec<Acquaintance>, scene: Scene<R>, step: Option<(StepId, &Step<R>)>) {
    all.resize_with(scene.setup.sides.len(), Acquaintance::default);
    let now = step.map(|(id, _)| id);
    for (side, known) in (0..).map(SideId).zip(all.iter_mut()) {
        let seen = scene.seen_by(side);
        for met in &mut known.ships {
            let in_sight = seen.shows(met.ship);
            if !(in_sight && met.in_sight) {
                met.last_unseen = now;
            }
            met.in_sight = in_sight;
        }
        if known.ships.len() < scene.state.ships.len() {
            let is_new = |&ship: &ShipId| known.ships.iter().all(|met| met.ship != ship) && seen.shows(ship);
            let new: Vec<ShipId> = scene.ids().filter(is_new).collect();
            known.ships.extend(new.into_iter().map(|ship| Met { ship, last_unseen: now, in_sight: true }));
        }
    }
    for event in step.iter().flat_map(|(_, step)| &step.events) {
        if let Event::DecisionOpened(decision) = event {
            all[usize::from(scene.side(decision.ship).0)].decisions.push(decision.id);
        }
    }
}
