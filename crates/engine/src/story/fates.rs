//! How a battle has ended, and what has become of a ship, in words.

use crate::battle::{Rules, Scene, ShipId, Status, Verdict};
use crate::words::count;

pub fn headline<R: Rules>(scene: Scene<R>, verdict: Verdict) -> String {
    let round = scene.state.round;
    match verdict {
        Verdict::Won(side) => format!("Victory for {} in round {round}", scene.side_name(side)),
        Verdict::NoSideLeft => format!("No side is left in round {round}"),
        Verdict::RoundLimit => format!("Undecided after {}", count(round, "round")),
    }
}

/// Her status in a word. A monster does not sink.
pub fn fate<R: Rules>(scene: Scene<R>, ship: ShipId) -> String {
    match scene.ship(ship).status {
        Status::Sunk if scene.vessel(ship).is_fort() => "silenced".to_owned(),
        Status::Sunk if scene.vessel(ship).is_monster() => "slain".to_owned(),
        Status::Afloat if scene.vessel(ship).is_fort() => "standing".to_owned(),
        Status::Afloat if scene.vessel(ship).is_monster() => "alive".to_owned(),
        status => status.to_string(),
    }
}

/// What follows her name when she comes to a status.
pub(super) const fn news_of(status: Status) -> &'static str {
    match status {
        Status::Waiting => "is taken out of the water",
        Status::Afloat => "is back in the fight",
        Status::Sinking => "is sinking",
        Status::Falling => "is falling from the sky",
        Status::Capsized => "capsizes",
        Status::Sunk => "goes under",
        Status::Obliterated => "is blown to splinters",
        Status::Struck => "strikes her colors",
        Status::Captured => "is taken",
        Status::Escaped => "gets away",
        Status::Arrived => "reaches the mark",
        Status::Abandoned => "has nobody left aboard",
    }
}

/// What follows her name while she has a status.
pub const fn status_words(status: Status) -> &'static str {
    match status {
        Status::Waiting => "is not in the battle yet",
        Status::Afloat => "is afloat",
        Status::Capsized => "has capsized",
        Status::Sunk => "has sunk",
        Status::Obliterated => "was blown to splinters",
        Status::Struck => "has struck her colors",
        Status::Captured => "was taken",
        Status::Escaped => "got away",
        Status::Arrived => "reached the mark",
        Status::Sinking | Status::Falling | Status::Abandoned => news_of(status),
    }
}
