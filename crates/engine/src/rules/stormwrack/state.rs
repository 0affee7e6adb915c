//! What changes aboard a ship. It is `Copy`, so a simulation resets it without allocating.

use serde::{Deserialize, Serialize};

use super::bits::Bits;
use super::grid::{Grid, Path};
use super::stores::Stores;
use super::{Design, Drive, Maneuver};
use crate::battle::ShipId;

pub type Guns = Bits<1>;
pub type Sections = Bits<8>;

pub const MOST_GUNS: usize = Guns::MOST;
pub const MOST_SECTIONS: usize = Sections::MOST;
pub const MOST_MASTS: usize = 8;
pub const NETTING_HP: u8 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub drive: Drive,
    /// The drive that she is spending this round changing to.
    pub changing_to: Option<Drive>,
    /// The most hands that her captain will put to the oars.
    pub oarsmen: u16,
    pub pinned_speed: Option<u16>,
    pub way: Way,
    /// On a line: what she last declared, and the round in which ranges last changed.
    pub course: Course,
    pub ranged_in: u32,

    pub hull: Hull,
    pub masts: [u16; MOST_MASTS],
    pub masts_standing: u8,

    pub guns: [Gun; MOST_GUNS],
    /// Those with actions of their drill to go.
    pub loading: Guns,
    /// Those that have done their action this round.
    pub served: Guns,
    /// Those whose fire burns on next round.
    pub splashing: Guns,
    pub gp_spent: u32,
    /// Counted only for a ship that is kept.
    pub stores: Option<Stores>,

    /// The hit points of the length that is being cut. At 0 the way is open.
    pub netting: u8,
    pub bell_depth: u16,
    pub bell_moved: bool,
    /// The boat being hoisted in, and the rounds of work done on it.
    pub hoisting: Option<(ShipId, u8)>,
    pub towing: Option<ShipId>,
}

/// Her momentum. Feet and speeds are negative astern.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// As her last move left it.
    pub speed: i16,
    /// Covered this round, and in the one before.
    pub feet: i16,
    pub last_feet: i16,
    /// Covered since she last turned, less what her turns in this spot have used.
    pub straight: u16,
    /// Points turned in this spot.
    pub points: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub maneuver: Maneuver,
    /// Whom she closes with, or opens from.
    pub target: Option<ShipId>,
    pub speed: u16,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hull {
    hp: [u16; MOST_SECTIONS],
    /// Standing, and short of their hit points.
    pub hurt: Sections,
    pub burning: Sections,
    pub fires: u16,
    pub destroyed: u16,
    /// Hit points, over all of her sections.
    pub lost: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gun {
    /// The actions that it needs before it can fire.
    pub left: u8,
    pub memory: Option<Memory>,
}

/// What a weapon's last shot leaves behind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Memory {
    /// A catapult's misses, while the two ships' counts of moves add up to `moves`.
    Ranging { target: ShipId, misses: u8, moves: u16 },
    /// Alchemist's fire, which burns on in the next round.
    Splash { target: ShipId, spot: Spot },
}

/// Where a shot lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    Section(u16),
    Mast(u8),
    /// A firespout's, so many sections long.
    Line(Path, u8),
}

impl Ship {
    pub(super) fn launch(design: &Design, drive: Drive, speed: u16) -> Self {
        let (speed, feet) = (speed as i16, speed as i16);
        let section = |index| if index < design.grid.count.into() { design.section.hp } else { 0 };
        Self {
            drive,
            changing_to: None,
            oarsmen: u16::MAX,
            pinned_speed: None,
            way: Way { speed, feet, last_feet: feet, straight: u16::MAX, points: 0 },
            course: Course { maneuver: Maneuver::Hold, target: None, speed: speed as u16 },
            ranged_in: 0,
            hull: Hull {
                hp: std::array::from_fn(section),
                hurt: Sections::NONE,
                burning: Sections::NONE,
                fires: 0,
                destroyed: 0,
                lost: 0,
            },
            masts: std::array::from_fn(|mast| if mast < design.masts.into() { design.mast.hp } else { 0 }),
            masts_standing: design.masts,
            guns: [Gun::default(); MOST_GUNS],
            loading: Guns::NONE,
            served: Guns::NONE,
            splashing: Guns::NONE,
            gp_spent: 0,
            stores: None,
            netting: if design.gear.netting { NETTING_HP } else { 0 },
            bell_depth: 0,
            bell_moved: false,
            hoisting: None,
            towing: None,
        }
    }

    #[inline]
    pub const fn gun(&self, gun: u16) -> Gun {
        self.guns[gun as usize % MOST_GUNS]
    }

    /// The standing mast with the fewest hit points, the foremost of equals.
    pub fn weakest_mast(&self) -> Option<u8> {
        (0..).zip(self.masts).filter(|&(_, hp)| hp > 0).min_by_key(|&(_, hp)| hp).map(|(mast, _)| mast)
    }
}

impl Hull {
    #[inline]
    pub const fn hp(&self, section: u16) -> u16 {
        self.hp[section as usize % MOST_SECTIONS]
    }

    #[inline]
    pub const fn stands(&self, section: u16) -> bool {
        self.hp(section) > 0
    }

    /// `stormwrack.states`, for sections that have `full` hit points when sound.
    pub fn state(&self, full: u16) -> Option<&'static str> {
        match self.hurt.iter().filter(|&section| self.hp(section) <= full / 2).count() {
            _ if self.destroyed > 0 => Some("holed"),
            0 => None,
            1 => Some("damaged"),
            _ => Some("severely damaged"),
        }
    }

    /// Whether an attacker can pick it.
    #[inline]
    pub fn is_exposed(&self, grid: Grid, section: u16) -> bool {
        self.stands(section)
            && (grid.is_outside(section) || grid.neighbors(section).any(|other| !self.stands(other)))
    }

    /// The exposed section with the fewest hit points, the lowest-numbered of equals.
    #[inline]
    pub fn weakest(&self, grid: Grid) -> Option<u16> {
        let exposed = |&section: &u16| self.is_exposed(grid, section);
        let hurt = self.hurt.iter().filter(exposed).min_by_key(|&section| self.hp(section));
        hurt.or_else(|| (0..grid.count).find(exposed))
    }

    #[inline]
    pub(super) fn set_hp(&mut self, section: u16, hp: u16, full: u16) {
        let before = std::mem::replace(&mut self.hp[usize::from(section) % MOST_SECTIONS], hp);
        self.lost = self.lost + u32::from(before) - u32::from(hp);
        self.destroyed = self.destroyed + u16::from(hp == 0) - u16::from(before == 0);
        self.hurt.set(section, 0 < hp && hp < full);
    }

    #[inline]
    pub(super) fn set_burning(&mut self, section: u16, burning: bool) {
        self.fires = self.fires + u16::from(burning) - u16::from(self.burning.contains(section));
        self.burning.set(section, burning);
    }
}
