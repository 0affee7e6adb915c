use serde_json::Value;

use super::{Battle, Duties, Mask, Seat};
use crate::Game;
use crate::battle::{DecisionId, Station};

/// A player's part in an open decision. It is held apart from the battle, so that advice can be worked
/// out while play goes on.
pub struct Remit {
    duties: Duties,
    station: Station,
    mask: Mask<'static>,
}

impl<R: Game> Battle<R> {
    /// `decision` is by her side's ids. `None` unless it is the open decision of the seat's ship.
    pub fn remit(&self, seat: &Seat, decision: DecisionId) -> Option<Remit> {
        let ship = self.ship_of(seat).ok()?;
        let duties = self.duties_of(ship, decision).ok()?;
        let Mask { ships, sides, .. } = self.mask_aboard(ship);
        Some(Remit { duties, station: seat.station, mask: Mask { ships, sides, decisions: &[] } })
    }
}

impl Remit {
    /// By the battle's own ids.
    pub const fn decision(&self) -> DecisionId {
        self.duties.decision.id
    }

    pub const fn station(&self) -> Station {
        self.station
    }

    pub fn covers(&self, order: &Value) -> bool {
        self.duties.may_give(self.station, order)
    }

    /// The order as the player must give it.
    pub fn in_their_words(&self, mut order: Value) -> Value {
        self.mask.order(&mut order);
        order
    }
}
