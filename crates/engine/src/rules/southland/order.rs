use serde::{Deserialize, Serialize};

use super::{
    Course, Danger, Event, Play, Scene, Table, Volley, damage_control, evasion, grapples, gunnery, movement,
    ramming, rule,
};
use crate::battle::{self, Refusal, ShipId};
use crate::common::{anchor, boarding};

/// Where `hands` is left out, she uses as many as the job can take.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Order {
    /// Toward or away from `target`, which is the nearest enemy if left out.
    Move {
        course: Course,
        target: Option<ShipId>,
    },
    Evade,
    Weigh,
    Oars {
        shipped: bool,
    },
    Fire(Volley),
    Ram {
        target: ShipId,
    },
    /// Come alongside and throw grapples.
    Hook {
        target: ShipId,
        hands: Option<u16>,
    },
    Cut {
        from: ShipId,
        hands: Option<u16>,
    },
    Swing {
        target: ShipId,
        hands: u16,
    },
    /// `which` counts from 0, the oldest.
    Tend {
        danger: Danger,
        #[serde(default)]
        which: u8,
        hands: Option<u16>,
    },
}

impl Order {
    #[inline]
    pub(super) fn check(self, scene: Scene, ship: ShipId) -> Result<(), Refusal> {
        match self {
            Self::Move { course, target } => movement::passage(scene, ship, course, target).map(drop),
            Self::Evade => evasion::check(scene, ship),
            Self::Weigh => movement::check_weigh(scene, ship),
            Self::Oars { shipped } => movement::check_oars(scene, ship, shipped),
            Self::Fire(volley) => gunnery::check(scene, ship, volley),
            Self::Ram { target } => ramming::check(scene, ship, target),
            Self::Hook { target, hands } => grapples::check_hook(scene, ship, target, hands),
            Self::Cut { from, hands } => grapples::check_cut(scene, ship, from, hands),
            Self::Swing { target, hands } => boarding::check_board(scene, ship, target, hands),
            Self::Tend { danger, which, hands } => damage_control::check(scene, ship, danger, which, hands),
        }
    }

    #[inline]
    pub(super) fn execute<T: Table>(self, play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
        match self {
            Self::Move { course, target } => movement::steer(play, ship, course, target)?,
            Self::Evade => evasion::evade(play, ship)?,
            Self::Weigh => anchor::work(play, ship, false, rule::MOVEMENT),
            Self::Oars { shipped } => play.emit_own(Event::OarsHandled { ship, shipped }, rule::CRACKED_OARS),
            Self::Fire(volley) => gunnery::fire(play, ship, volley)?,
            Self::Ram { target } => ramming::ram(play, ship, target)?,
            Self::Hook { target, hands } => grapples::hook(play, ship, target, hands)?,
            Self::Cut { from, hands } => grapples::cut(play, ship, from, hands),
            Self::Swing { target, hands } => grapples::swing(play, ship, target, hands),
            Self::Tend { danger, which, hands } => {
                damage_control::send_party(play, ship, danger, which, hands)?
            }
        }
        Ok(())
    }
}

/// The shared orders that Southland has its own way of giving, or lacks.
#[inline]
pub fn veto(scene: Scene, order: &battle::Order<Order>) -> Result<(), Refusal> {
    use battle::Order::{BreakFree, FendOff, Flee, Grapple, Rally, SmallArms};
    let (rule, reason) = match order {
        Flee | Rally => (rule::EVASION, "In Southland a ship gets away only by evading at sighting."),
        BreakFree { from } if scene.exists(*from) && scene.vessel(*from).is_monster() => return Ok(()),
        Grapple { .. } | BreakFree { .. } => {
            (rule::GRAPPLES, "In Southland hands throw grapples and cut them.")
        }
        FendOff { .. } => (rule::MOVEMENT, "There is no map to fend off on. Open the range."),
        SmallArms { .. } => (rule::HULL_POINTS, "Southland has no volleys of small arms."),
        _ => return Ok(()),
    };
    Err(scene.refusal(rule, || reason.to_owned()))
}
