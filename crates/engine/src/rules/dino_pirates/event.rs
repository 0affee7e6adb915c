use serde::{Deserialize, Serialize};

use super::helm::Way;
use super::state::{Round, Spirit};
use super::{Course, DinoPirates, Leak, Part, Wound};
use crate::battle::{Ship, ShipId, Station};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// A round passes for her reloads and her crew's spirit, and the last one's doings are forgotten.
    RoundBegan {
        ship: ShipId,
    },
    WayMade {
        ship: ShipId,
        way: Way,
    },
    /// `rest` is empty unless held fire has interrupted her move.
    RestOfMove {
        ship: ShipId,
        rest: Course,
    },
    /// With no `failures` she has come about.
    TackTried {
        ship: ShipId,
        failures: u8,
    },
    SpeedPinned {
        ship: ShipId,
        speed: Option<u16>,
    },

    FireHeld {
        ship: ShipId,
    },
    ReloadSet {
        ship: ShipId,
        battery: u8,
        rounds: u8,
    },
    GunsSet {
        ship: ShipId,
        battery: u8,
        guns: u8,
    },

    /// So many boxes of that result are now marked.
    Marked {
        ship: ShipId,
        part: Part,
        wound: Wound,
        boxes: u8,
    },
    CrewChanged {
        ship: ShipId,
        crew: Option<Wound>,
    },
    UndeadChanged {
        ship: ShipId,
        undead: bool,
    },
    LeakChanged {
        ship: ShipId,
        leak: Option<Leak>,
    },
    CarpenterWorked {
        ship: ShipId,
        rounds: u16,
    },

    SpeechMade {
        ship: ShipId,
        by: Station,
        spirit: Spirit,
    },
    LayingTried {
        ship: ShipId,
        by: Station,
        laid: bool,
    },
    AimLost {
        ship: ShipId,
    },
}

impl Event {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn apply(self, ships: &mut [Ship<DinoPirates>]) {
        match self {
            Self::RoundBegan { ship } => {
                let own = &mut ships[ship.index()].own;
                own.reloading = own.reloading.map(|rounds| rounds.saturating_sub(1));
                (own.spirit.rounds, own.round) = (own.spirit.rounds.saturating_sub(1), Round::default());
            }
            Self::WayMade { ship, way } => ships[ship.index()].own.round.way = way,
            Self::RestOfMove { ship, rest } => ships[ship.index()].own.round.rest = rest,
            Self::TackTried { ship, failures } => ships[ship.index()].own.failed_tacks = failures,
            Self::SpeedPinned { ship, speed } => ships[ship.index()].own.pinned_speed = speed,

            Self::FireHeld { ship } => ships[ship.index()].own.round.holding_fire = true,
            Self::ReloadSet { ship, battery, rounds } => {
                ships[ship.index()].own.reloading[usize::from(battery)] = rounds
            }
            Self::GunsSet { ship, battery, guns } => {
                ships[ship.index()].own.guns[usize::from(battery)] = guns
            }

            Self::Marked { ship, part, wound, boxes } => {
                let own = &mut ships[ship.index()].own;
                let track = if part == Part::Hull { &mut own.hull } else { &mut own.rigging };
                track.0[wound as usize] = boxes;
            }
            Self::CrewChanged { ship, crew } => ships[ship.index()].own.crew = crew,
            Self::UndeadChanged { ship, undead } => ships[ship.index()].own.undead = undead,
            Self::LeakChanged { ship, leak } => {
                let own = &mut ships[ship.index()].own;
                (own.leak, own.carpenter) = (leak, leak.and(own.carpenter).map(|_| 0));
            }
            Self::CarpenterWorked { ship, rounds } => ships[ship.index()].own.carpenter = Some(rounds),

            Self::SpeechMade { ship, spirit, .. } => {
                let own = &mut ships[ship.index()].own;
                (own.spirit, own.round.speech_made) = (spirit, true);
            }
            Self::LayingTried { ship, laid, .. } => {
                let round = &mut ships[ship.index()].own.round;
                (round.laying_tried, round.guns_laid) = (true, laid);
            }
            Self::AimLost { ship } => ships[ship.index()].own.round.guns_laid = false,
        }
    }
}
