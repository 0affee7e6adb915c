use serde::{Deserialize, Serialize};

use super::ExplorationAge;
use super::gun_set::{GunSet, MOST_GUNS};
use super::state::Way;
use crate::battle::{Ship, ShipId};
use crate::common::contact::Obstacle;
use crate::common::harm::Part;
use crate::sea::Arc;
use crate::view::DeckSquare;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    TurnBegan {
        ship: ShipId,
    },
    /// `feet` and `degrees` are this order's; `way` is the whole turn's.
    Steered {
        ship: ShipId,
        feet: i32,
        degrees: f64,
        stopped_by: Option<Obstacle>,
        way: Way,
    },
    Climbed {
        ship: ShipId,
        feet: i16,
        way: Way,
    },
    WayLost {
        ship: ShipId,
    },
    Drifted {
        ship: ShipId,
        feet: u16,
    },
    ModeChanged {
        ship: ShipId,
        mode: Option<u8>,
    },
    SpeedPinned {
        ship: ShipId,
        speed: Option<u16>,
    },
    Rammed {
        ship: ShipId,
        target: ShipId,
        dealt: i32,
        taken: i32,
    },

    /// Her gunner's doing, which takes no hands.
    GunDriven {
        ship: ShipId,
        gun: u8,
        work: u8,
    },
    /// A weapon has had its hands, and needs `work` more actions.
    GunServed {
        ship: ShipId,
        gun: u8,
        work: u8,
    },
    /// The GM has set what it needs, with no hands spent.
    LoadSet {
        ship: ShipId,
        gun: u8,
        work: u8,
    },
    Reloaded {
        ship: ShipId,
        hands: u16,
    },
    VolleyFired {
        ship: ShipId,
        target: ShipId,
        aim: Part,
        tally: Tally,
    },

    Damaged {
        ship: ShipId,
        amount: i32,
        hp: i32,
    },
    MastChanged {
        ship: ShipId,
        mast: u8,
        hp: i32,
    },
    Tilted {
        ship: ShipId,
        toward: Option<Arc>,
    },

    SquareChanged {
        ship: ShipId,
        square: DeckSquare,
        burning: bool,
    },
    CaughtFire {
        ship: ShipId,
        squares: u16,
    },
    Burned {
        ship: ShipId,
        damage: i32,
        spread: u16,
    },
    Quenched {
        ship: ShipId,
        squares: u16,
    },
}

/// How a volley went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub shots: u16,
    pub hits: u16,
    /// Hit points, or hands.
    pub toll: i32,
    pub fiery: bool,
}

impl Event {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn apply(self, ships: &mut [Ship<ExplorationAge>]) {
        match self {
            Self::TurnBegan { ship } => {
                let own = &mut ships[ship.index()].own;
                (own.last_feet, own.way, own.served) = (own.way.feet, Way::default(), GunSet::NONE);
            }
            Self::Steered { ship, way, .. } | Self::Climbed { ship, way, .. } => {
                ships[ship.index()].own.way = way
            }
            Self::WayLost { ship } => ships[ship.index()].own.way.feet = 0,
            Self::ModeChanged { ship, mode } => ships[ship.index()].own.mode = mode,
            Self::SpeedPinned { ship, speed } => ships[ship.index()].own.pinned_speed = speed,

            Self::GunDriven { ship, gun, work } | Self::LoadSet { ship, gun, work } => {
                ships[ship.index()].own.work[usize::from(gun) % MOST_GUNS] = work
            }
            Self::GunServed { ship, gun, work } => {
                let own = &mut ships[ship.index()].own;
                own.work[usize::from(gun) % MOST_GUNS] = work;
                own.served.insert(gun);
            }

            Self::Damaged { ship, amount, hp } => {
                let ship = &mut ships[ship.index()];
                (ship.own.hp, ship.stung) = (hp, ship.stung | (amount > 0));
            }
            Self::MastChanged { ship, mast, hp } => {
                let own = &mut ships[ship.index()].own;
                own.masts[usize::from(mast)] = hp;
                own.masts_standing = own.masts.iter().filter(|&&hp| hp > 0).count() as u8;
            }
            Self::Tilted { ship, toward } => ships[ship.index()].own.tilt = toward,
            Self::SquareChanged { ship, square, burning } => {
                ships[ship.index()].own.fires.set(square, burning)
            }

            Self::Drifted { .. }
            | Self::Rammed { .. }
            | Self::Reloaded { .. }
            | Self::VolleyFired { .. }
            | Self::CaughtFire { .. }
            | Self::Burned { .. }
            | Self::Quenched { .. } => {}
        }
    }
}
