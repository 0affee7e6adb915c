use serde::{Deserialize, Serialize};
use strum::Display;

use super::state::Course;
use super::{
    Drive, Play, Scene, Shot, Table, boats, fire, gear, gunnery, helm, moving, narrative, propulsion,
    ramming, rule, volley,
};
use crate::battle::{self, Ask, Decision, Refusal, ShipId};
use crate::common::harm::Part;
use crate::sea::Legs;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Order {
    /// On the map.
    Move {
        legs: Legs,
    },
    /// On a line.
    Declare(Course),
    /// On a line; on the map, a move rams whatever it runs into.
    Ram {
        target: ShipId,
    },
    Propulsion {
        mode: Drive,
    },
    Rowers {
        hands: u16,
    },
    Anchor,
    Weigh,
    Fire(Volley),
    /// As many as are needed and free, if `hands` is left out.
    Douse {
        hands: Option<u16>,
    },
    /// Her own, or that of a ship grappled to her.
    CutNetting {
        of: ShipId,
    },
    Launch {
        boat: ShipId,
        hands: u16,
    },
    Recover {
        boat: ShipId,
    },
    LowerBell,
    RaiseBell,
    Tow {
        barge: ShipId,
    },
    CastOff,
}

/// An order to fire whatever is ready and bears on a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub target: ShipId,
    #[serde(default)]
    pub aim: Part,
    /// Counted from 1. Left out, or once it has fallen, gunners pick the weakest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub section: Option<u16>,
    /// Likewise, from the bow. Naming one aims at the masts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mast: Option<u8>,
    /// For each weapon that can take it. The others fire their usual shot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shot: Option<Shot>,
    /// Only this one of her batteries.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battery: Option<u8>,
}

impl Volley {
    #[inline]
    pub const fn at(target: ShipId) -> Self {
        Self { target, aim: Part::Hull, section: None, mast: None, shot: None, battery: None }
    }

    #[inline]
    pub const fn part(self) -> Part {
        if self.mast.is_some() { Part::Masts } else { self.aim }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Maneuver {
    Close,
    Hold,
    Open,
    /// Holding, and rolling for the advantage.
    Vie,
}

impl Order {
    /// Whether it is about her way through the water, which on a line is settled before any ship acts.
    const fn is_for_the_helm(&self) -> bool {
        matches!(
            self,
            Self::Declare(_) | Self::Propulsion { .. } | Self::Rowers { .. } | Self::Anchor | Self::Weigh
        )
    }

    #[inline]
    pub(super) fn check(&self, scene: Scene, Decision { ship, ask, .. }: Decision) -> Result<(), Refusal> {
        if !scene.setup.ground.is_map() {
            narrative::check_phase(
                scene,
                ask,
                if self.is_for_the_helm() { Ask::Declare } else { Ask::Turn },
            )?;
        }
        match *self {
            Self::Move { .. } if !scene.setup.ground.is_map() => Err(scene.refusal(rule::NARRATIVE, || {
                "This battle has no map. She closes, holds or opens.".to_owned()
            })),
            Self::Declare(_) | Self::Ram { .. } if scene.setup.ground.is_map() => Err(scene
                .refusal(rule::NARRATIVE, || {
                    "That is for a battle without a map. Move her instead.".to_owned()
                })),
            Self::Move { ref legs } => helm::check_move(scene, ship, legs),
            Self::Declare(course) => narrative::check_declare(scene, ship, course),
            Self::Ram { target } => ramming::check_on_a_line(scene, ship, target),
            Self::Propulsion { mode } => propulsion::check_change(scene, ship, mode),
            Self::Rowers { hands } => propulsion::check_rowers(scene, ship, hands),
            Self::Anchor => propulsion::check_anchor(scene, ship),
            Self::Weigh => propulsion::check_weigh(scene, ship),
            Self::Fire(volley) => gunnery::check(scene, ship, volley),
            Self::Douse { hands } => fire::check_douse(scene, ship, hands),
            Self::CutNetting { of } => gear::check_cut(scene, ship, of),
            Self::Launch { boat, hands } => boats::check_launch(scene, ship, boat, hands),
            Self::Recover { boat } => boats::check_recover(scene, ship, boat),
            Self::LowerBell => gear::bell_after(scene, ship, true).map(drop),
            Self::RaiseBell => gear::bell_after(scene, ship, false).map(drop),
            Self::Tow { barge } => boats::check_tow(scene, ship, barge),
            Self::CastOff => boats::check_cast_off(scene, ship),
        }
    }

    #[inline]
    pub(super) fn execute<T: Table>(&self, play: &mut Play<T>, decision: Decision) -> Result<(), T::Pause> {
        let ship = decision.ship;
        match *self {
            Self::Move { ref legs } => moving::sail(play, ship, legs)?,
            Self::Declare(course) => narrative::declare(play, decision, course)?,
            Self::Ram { target } => ramming::ram(play, ship, target, play.own(ship).way.feet as u16)?,
            Self::Propulsion { mode } => propulsion::begin_change(play, ship, mode),
            Self::Rowers { hands } => propulsion::man_the_oars(play, ship, hands),
            Self::Anchor => propulsion::set_anchor(play, ship, true),
            Self::Weigh => propulsion::set_anchor(play, ship, false),
            Self::Fire(volley) => volley::fire(play, ship, volley)?,
            Self::Douse { hands } => fire::douse(play, ship, hands)?,
            Self::CutNetting { of } => gear::cut(play, ship, of),
            Self::Launch { boat, hands } => boats::launch(play, ship, boat, hands),
            Self::Recover { boat } => boats::begin_recovery(play, ship, boat),
            Self::LowerBell => gear::work_the_winch(play, ship, true),
            Self::RaiseBell => gear::work_the_winch(play, ship, false),
            Self::Tow { barge } => boats::set_tow(play, ship, Some(barge)),
            Self::CastOff => boats::set_tow(play, ship, None),
        }
        Ok(())
    }
}

/// The shared orders that must wait for the ranges to change, or that have conditions of their own here.
#[inline]
pub fn veto(scene: Scene, decision: Decision, order: &battle::Order<Order>) -> Result<(), Refusal> {
    use battle::Order::{Board, BreakFree, FendOff, Grapple, Recall, SmallArms};
    if decision.ask == Ask::Declare
        && matches!(order, SmallArms { .. } | Grapple { .. } | BreakFree { .. } | Board { .. } | Recall)
    {
        narrative::check_phase(scene, decision.ask, Ask::Turn)?;
    }
    match *order {
        Board { target, .. } => gear::check_boarding(scene, decision.ship, target),
        FendOff { turn } => helm::check_fend_off(scene, decision.ship, turn),
        _ => Ok(()),
    }
}
