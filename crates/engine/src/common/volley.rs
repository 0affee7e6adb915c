//! `common.volley`, and what else the rule sets' volleys have in common.

use super::rule;
use crate::battle::{Check, Event, Play, Rule, Rules, Scene, ShipId, Table};

/// A volley's target, as she was when it began.
#[derive(Clone, Copy)]
pub struct Mark {
    ship: ShipId,
    was_a_wreck: bool,
}

impl Mark {
    #[inline(always)]
    pub fn of<R: Rules>(scene: Scene<R>, ship: ShipId) -> Self {
        Self { ship, was_a_wreck: !scene.in_fight(ship) }
    }

    /// Whether she is worth another shot: she is in the fight or, if the order was to fire on a wreck, still there.
    #[inline(always)]
    pub fn stands<R: Rules>(self, scene: Scene<R>) -> bool {
        if self.was_a_wreck { scene.ship(self.ship).status.is_present() } else { scene.in_fight(self.ship) }
    }
}

/// Says why a volley stops short.
#[inline(always)]
pub fn cease_fire<R: Rules, T: Table<R>>(play: &mut Play<R, T>) {
    play.explain(rule::VOLLEY, || "Any weapons that have not fired keep their loads.".into());
}

/// Counts shots toward the tally at the battle's end.
#[inline(always)]
pub fn spend_shot<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, shots: u16, cited: Rule) {
    play.emit(Event::ShotSpent { ship, total: play.ship(ship).shot_spent + u32::from(shots) }, cited);
}

/// Rolls to confirm a critical hit. It is judged as the attack was, but is not counted as one.
pub fn confirms<R: Rules, T: Table<R>>(play: &mut Play<R, T>, attack: &Check) -> Result<bool, T::Pause> {
    let again = play.check(&attack.again("to confirm a critical hit on"))?;
    Ok(attack.outcome(again.natural).success)
}
