use serde::{Deserialize, Serialize};

use super::state::{Course, Gun, Guns, MOST_GUNS, Memory, Way};
use super::stores::Stores;
use super::{Drive, Stormwrack};
use crate::battle::{Ship, ShipId};
use crate::common::harm::Part;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    TurnBegan {
        ship: ShipId,
    },
    WayChanged {
        ship: ShipId,
        way: Way,
    },
    SpeedPinned {
        ship: ShipId,
        speed: Option<u16>,
    },
    ChangeBegun {
        ship: ShipId,
        drive: Drive,
    },
    DriveChanged {
        ship: ShipId,
        drive: Drive,
    },
    OarsManned {
        ship: ShipId,
        oarsmen: u16,
    },
    Declared {
        ship: ShipId,
        course: Course,
    },
    RangesChanged {
        round: u32,
    },
    Rammed {
        ship: ShipId,
        target: ShipId,
        dealt: u16,
        taken: u16,
    },

    /// A weapon has done its action for the round, and needs `left` more.
    Drilled {
        ship: ShipId,
        gun: u8,
        left: u8,
    },
    Fired {
        ship: ShipId,
        gun: u8,
        state: Gun,
    },
    /// With no action spent: the GM has set it, or its fire has burned out.
    GunSet {
        ship: ShipId,
        gun: u8,
        state: Gun,
    },
    StoresChanged {
        ship: ShipId,
        stores: Stores,
    },
    VolleyFired {
        ship: ShipId,
        target: ShipId,
        aim: Part,
        tally: Tally,
        gp_spent: u32,
    },

    SectionChanged {
        ship: ShipId,
        section: u16,
        hp: u16,
        full: u16,
    },
    MastChanged {
        ship: ShipId,
        mast: u8,
        hp: u16,
    },
    FireChanged {
        ship: ShipId,
        section: u16,
        burning: bool,
    },

    NettingChanged {
        ship: ShipId,
        hp: u8,
    },
    BellMoved {
        ship: ShipId,
        depth: u16,
    },
    HoistChanged {
        ship: ShipId,
        hoisting: Option<(ShipId, u8)>,
    },
    TowChanged {
        ship: ShipId,
        towing: Option<ShipId>,
    },
}

/// How a volley went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub shots: u16,
    pub hits: u16,
    pub damage: u32,
    pub hands: u16,
    pub fiery: bool,
}

impl Event {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn apply(self, ships: &mut [Ship<Stormwrack>]) {
        match self {
            Self::TurnBegan { ship } => {
                let own = &mut ships[ship.index()].own;
                (own.served, own.bell_moved) = (Guns::NONE, false);
            }
            Self::WayChanged { ship, way } => ships[ship.index()].own.way = way,
            Self::SpeedPinned { ship, speed } => ships[ship.index()].own.pinned_speed = speed,
            Self::ChangeBegun { ship, drive } => ships[ship.index()].own.changing_to = Some(drive),
            Self::DriveChanged { ship, drive } => {
                let own = &mut ships[ship.index()].own;
                (own.drive, own.changing_to) = (drive, None);
            }
            Self::OarsManned { ship, oarsmen } => ships[ship.index()].own.oarsmen = oarsmen,
            Self::Declared { ship, course } => ships[ship.index()].own.course = course,
            Self::RangesChanged { round } => ships.iter_mut().for_each(|ship| ship.own.ranged_in = round),

            Self::Drilled { ship, gun, left } => {
                let own = &mut ships[ship.index()].own;
                own.guns[usize::from(gun) % MOST_GUNS].left = left;
                own.loading.set(gun, left > 0);
                own.served.set(gun, true);
            }
            Self::Fired { ship, gun, state } | Self::GunSet { ship, gun, state } => {
                let own = &mut ships[ship.index()].own;
                own.guns[usize::from(gun) % MOST_GUNS] = state;
                own.loading.set(gun, state.left > 0);
                own.splashing.set(gun, matches!(state.memory, Some(Memory::Splash { .. })));
                own.served.set(gun, own.served.contains(gun) || matches!(self, Self::Fired { .. }));
            }
            Self::StoresChanged { ship, stores } => ships[ship.index()].own.stores = Some(stores),
            Self::VolleyFired { ship, gp_spent, .. } => ships[ship.index()].own.gp_spent = gp_spent,

            Self::SectionChanged { ship, section, hp, full } => {
                let ship = &mut ships[ship.index()];
                ship.stung |= hp < ship.own.hull.hp(section);
                ship.own.hull.set_hp(section, hp, full);
            }
            Self::MastChanged { ship, mast, hp } => {
                let ship = &mut ships[ship.index()];
                ship.stung |= hp < std::mem::replace(&mut ship.own.masts[usize::from(mast)], hp);
                ship.own.masts_standing = ship.own.masts.iter().filter(|&&hp| hp > 0).count() as u8;
            }
            Self::FireChanged { ship, section, burning } => {
                ships[ship.index()].own.hull.set_burning(section, burning)
            }

            Self::NettingChanged { ship, hp } => ships[ship.index()].own.netting = hp,
            Self::BellMoved { ship, depth } => {
                let own = &mut ships[ship.index()].own;
                (own.bell_depth, own.bell_moved) = (depth, true);
            }
            Self::HoistChanged { ship, hoisting } => ships[ship.index()].own.hoisting = hoisting,
            Self::TowChanged { ship, towing } => ships[ship.index()].own.towing = towing,

            Self::Rammed { .. } => {}
        }
    }
}
