use serde::{Deserialize, Serialize};

use super::state::Round;
use super::{Aim, Course, Danger, Evasion, Fitting, Southland, Trouble, Weapons};
use crate::battle::{Ship, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Ranked {
        ship: ShipId,
        rank: u8,
    },
    RoundBegan {
        ship: ShipId,
    },
    Seeking {
        ship: ShipId,
        other: Option<ShipId>,
    },

    /// `other` is the ship that she steers by. Closing or opening without having `moved`, she lost her move.
    Steered {
        ship: ShipId,
        course: Course,
        other: Option<ShipId>,
        moved: bool,
    },
    EvasionChanged {
        ship: ShipId,
        evasion: Evasion,
    },
    OarsHandled {
        ship: ShipId,
        shipped: bool,
    },

    RamTried {
        ship: ShipId,
        target: ShipId,
        struck: bool,
    },
    Rammed {
        ship: ShipId,
        target: ShipId,
        dealt: u16,
        taken: u16,
    },
    /// `holding` is absent if she never came alongside.
    GrapplesThrown {
        ship: ShipId,
        target: ShipId,
        holding: Option<u16>,
    },
    /// The grapples are `holder`'s, which hold `held`.
    GrapplesCut {
        ship: ShipId,
        holder: ShipId,
        held: ShipId,
        holding: u16,
    },

    /// It may shoot twice this round, or else not at all.
    WeaponDriven {
        ship: ShipId,
        weapon: Weapons,
        gains: bool,
    },
    VolleyFired {
        ship: ShipId,
        target: ShipId,
        aim: Aim,
        tally: Tally,
    },
    Damaged {
        ship: ShipId,
        lost: u16,
        shp: u16,
        battered: u16,
    },
    CapsizeChecked {
        ship: ShipId,
        upright: bool,
    },
    FittingChanged {
        ship: ShipId,
        fitting: Fitting,
        broken: bool,
    },
    /// `struck` are those that this destroys.
    WeaponsChanged {
        ship: ShipId,
        struck: Weapons,
        destroyed: Weapons,
    },

    TroubleBegan {
        ship: ShipId,
        danger: Danger,
        trouble: Trouble,
    },
    TroubleAged {
        ship: ShipId,
        danger: Danger,
        index: u8,
        trouble: Trouble,
    },
    TroubleTended {
        ship: ShipId,
        danger: Danger,
        index: u8,
        trouble: Trouble,
    },
    Burned {
        ship: ShipId,
        lost: u16,
    },
}

/// How a volley went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub fired: Weapons,
    pub hits: u16,
    pub shp: u16,
    pub hands: u16,
    /// How many of them were fire shot.
    pub burning: u16,
}

impl Event {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn apply(self, ships: &mut [Ship<Southland>]) {
        match self {
            Self::Ranked { ship, rank } => ships[ship.index()].own.rank = rank,
            Self::RoundBegan { ship } => {
                let own = &mut ships[ship.index()].own;
                own.fired_last_round = own.this_round.fired;
                own.this_round = Round { began_with_shp: own.shp, ..Round::default() };
                (own.rested, own.backing_off) =
                    (own.rested.saturating_add(1), own.backing_off.saturating_sub(1));
            }
            Self::Seeking { ship, other } => ships[ship.index()].own.seeks = other,

            Self::Steered { ship, course, moved, .. } => {
                let own = &mut ships[ship.index()].own;
                (own.course, own.rested) = (course, if moved { 0 } else { own.rested });
            }
            Self::EvasionChanged { ship, evasion } => ships[ship.index()].own.evasion = evasion,
            Self::OarsHandled { ship, shipped } => {
                let own = &mut ships[ship.index()].own;
                (own.oars_shipped, own.this_round.handled_oars) = (shipped, true);
            }

            Self::RamTried { ship, .. } => ships[ship.index()].own.this_round.closed_in = true,
            Self::Rammed { ship, .. } => ships[ship.index()].own.backing_off = 2,
            Self::GrapplesThrown { ship, target, holding } => {
                let own = &mut ships[ship.index()].own;
                (own.grapples, own.this_round.closed_in) = (holding.map(|count| (target, count)), true);
            }
            Self::GrapplesCut { holder, held, holding, .. } => {
                ships[holder.index()].own.grapples = Some((held, holding));
            }

            Self::VolleyFired { ship, tally, .. } => {
                let round = &mut ships[ship.index()].own.this_round;
                round.fired = round.fired.with(tally.fired.without(round.driven));
                round.driven = round.driven.without(tally.fired);
            }
            Self::WeaponDriven { ship, weapon, gains } => {
                let round = &mut ships[ship.index()].own.this_round;
                let marked = if gains { &mut round.driven } else { &mut round.fired };
                *marked = marked.with(weapon);
            }
            Self::Damaged { ship, lost, shp, battered } => {
                let ship = &mut ships[ship.index()];
                (ship.own.shp, ship.own.this_round.battered) = (shp, battered);
                ship.stung |= lost > 0;
            }
            Self::CapsizeChecked { ship, upright } => {
                let own = &mut ships[ship.index()].own;
                (own.this_round.checked_for_capsizing, own.capsized) = (true, !upright);
            }
            Self::FittingChanged { ship, fitting, broken } => {
                ships[ship.index()].own.broken[fitting as usize] = broken;
            }
            Self::WeaponsChanged { ship, destroyed, .. } => ships[ship.index()].own.destroyed = destroyed,

            Self::TroubleBegan { ship, danger, trouble } => {
                ships[ship.index()].own.troubles_mut(danger).push(trouble);
            }
            Self::TroubleAged { ship, danger, index, trouble }
            | Self::TroubleTended { ship, danger, index, trouble } => {
                ships[ship.index()].own.troubles_mut(danger).set(index, trouble);
            }
            Self::Burned { .. } => {}
        }
    }
}
