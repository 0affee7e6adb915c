//! `common.goals`: other ways to win and to lose than by clearing the sea.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{boarding, grapple, rule, verdict};
use crate::battle::{Event, Play, Rules, Scene, ShipId, SideId, Status, Table, Verdict};
use crate::sea::Point;

pub const MOST_GOALS: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goal {
    pub side: SideId,
    pub aim: Aim,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// Won when `count` of the ships have arrived.
    Reach {
        place: Place,
        ships: Vec<ShipId>,
        count: u8,
    },
    /// Lost when fewer than `count` of the ships are left and, with a place, won when so many arrive.
    Guard {
        place: Option<Place>,
        ships: Vec<ShipId>,
        count: u8,
    },
    Last {
        rounds: u32,
    },
    /// Lost if she is sunk or gets away.
    Take {
        ship: ShipId,
    },
}

/// A circle on the map. On a line it is a mark, and everything beyond it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Place {
    pub center: Point,
    pub radius: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Progress {
    Open,
    Met,
    /// It can no longer be met, and the side fights on.
    Missed,
    /// It has cost the side the battle.
    Failed,
}

impl Aim {
    /// The place that it names, and the ships that are bound there.
    #[inline]
    pub fn passage(&self) -> Option<(Place, &[ShipId])> {
        match self {
            Self::Reach { place, ships, .. } | Self::Guard { place: Some(place), ships, .. } => {
                Some((*place, ships))
            }
            _ => None,
        }
    }
}

pub fn arrived<R: Rules>(scene: Scene<R>, ships: &[ShipId]) -> u8 {
    ships.iter().filter(|&&ship| scene.ship(ship).status == Status::Arrived).count() as u8
}

/// Whether she is in the fight, or is still to come.
#[inline]
pub fn stands<R: Rules>(scene: Scene<R>, ship: ShipId) -> bool {
    scene.in_fight(ship) || scene.ship(ship).expected
}

pub fn progress<R: Rules>(scene: Scene<R>, goal: &Goal) -> Progress {
    let standing = |ships: &[ShipId]| ships.iter().filter(|&&ship| stands(scene, ship)).count() as u8;
    match goal.aim {
        Aim::Reach { ref ships, count, .. } | Aim::Guard { ref ships, count, .. }
            if arrived(scene, ships) >= count =>
        {
            Progress::Met
        }
        Aim::Reach { ref ships, count, .. } if arrived(scene, ships) + standing(ships) < count => {
            Progress::Missed
        }
        Aim::Guard { ref ships, count, place } => {
            // With nowhere to be, a ship that gets away is safe.
            let is_away = |&&ship: &&ShipId| place.is_none() && scene.ship(ship).status == Status::Escaped;
            let safe = arrived(scene, ships) + standing(ships) + ships.iter().filter(is_away).count() as u8;
            if safe < count { Progress::Failed } else { Progress::Open }
        }
        Aim::Last { rounds } if verdict::rounds_ended(scene) >= rounds => {
            let holds_out = scene.ids().any(|ship| scene.side(ship) == goal.side && scene.in_fight(ship));
            if holds_out { Progress::Met } else { Progress::Missed }
        }
        Aim::Take { ship } => match scene.ship(ship) {
            prize if prize.status.is_wrecked() => Progress::Failed,
            prize if prize.captor.is_some_and(|captor| captor != goal.side) => Progress::Failed,
            prize => match prize.status {
                Status::Captured | Status::Struck | Status::Abandoned => Progress::Met,
                Status::Escaped | Status::Arrived => Progress::Failed,
                _ => Progress::Open,
            },
        },
        Aim::Reach { .. } | Aim::Last { .. } => Progress::Open,
    }
}

/// The verdict that goals call for, if they call for one. The first goal listed wins a tie.
#[inline(never)]
pub fn verdict<R: Rules>(scene: Scene<R>) -> Option<Verdict> {
    let having = |wanted| scene.setup.goals.iter().filter(move |goal| progress(scene, goal) == wanted);
    let has_failed = |side| having(Progress::Failed).any(|goal| goal.side == side);
    if let Some(goal) = having(Progress::Met).find(|goal| !has_failed(goal.side)) {
        return Some(Verdict::Won(goal.side));
    }
    having(Progress::Failed).next()?;
    // A side that has denied the other its goal wins even with no ship left, unless a third fights on.
    let contenders =
        || scene.ids().filter(|&ship| !scene.vessel(ship).role.neutral && !has_failed(scene.side(ship)));
    let last_standing = contenders().find(|&ship| stands(scene, ship)).or_else(|| contenders().next());
    let Some(side) = last_standing.map(|ship| scene.side(ship)) else { return Some(Verdict::NoSideLeft) };
    contenders().all(|ship| scene.side(ship) == side || !stands(scene, ship)).then_some(Verdict::Won(side))
}

/// Where she is bound, if a goal that is still open names a place for her.
pub fn destination<R: Rules>(scene: Scene<R>, ship: ShipId) -> Option<Place> {
    scene.setup.goals.iter().find_map(|goal| {
        let (place, ships) = goal.aim.passage()?;
        (ships.contains(&ship) && progress(scene, goal) == Progress::Open).then_some(place)
    })
}

fn has_reached<R: Rules>(scene: Scene<R>, ship: ShipId, place: Place) -> bool {
    let (here, began) = (scene.ship(ship).pose.center(), scene.vessel(ship).start.pose.center());
    match scene.setup.ground.is_map() {
        true => (here - place.center).length() <= place.radius,
        false => (here.x - place.center.x) * (began.x - place.center.x) <= 0.0,
    }
}

/// As her turn ends, a ship that is where she was bound leaves the battle, unless she is held.
#[cold]
pub fn make_port<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    let (scene, state) = (play.scene(), play.ship(ship));
    let is_held =
        state.defense.is_some() || state.grappled.iter().any(|other| scene.is_a_threat(ship, other));
    let is_there = destination(scene, ship).is_some_and(|place| has_reached(scene, ship, place));
    if is_there && !is_held && scene.in_fight(ship) {
        boarding::withdraw(play, ship);
        grapple::cast_off_all(play, ship);
        play.emit(Event::StatusChanged { ship, status: Status::Arrived }, rule::GOALS);
    }
}
