//! The coast, the goals and what is out of sight, as one viewer may know them.

use super::ships;
use crate::battle::{Rules, Scene, ShipId, Status, Verdict};
use crate::common::goals::{self, Aim, Goal, Progress};
use crate::common::{sighting, terrain, verdict};
use crate::view::{GoalView, Setting, Viewer};
use crate::words;

pub fn view<R: Rules>(scene: Scene<R>, viewer: Viewer) -> Setting {
    let glimpsed_by = |side| sighting::glimpses(scene, side);
    let glimpses = viewer.sides().take(1).flat_map(glimpsed_by);
    let shores = (0..).zip(&scene.setup.shores);
    let charted =
        shores.filter(|&(index, _)| viewer.sides().all(|side| terrain::is_charted(scene, side, index)));
    let expected =
        scene.ids().filter(|&ship| scene.ship(ship).expected && ships::is_own(scene, viewer, ship));
    Setting {
        shores: charted.map(|(_, shore)| shore.clone()).collect(),
        map: scene.setup.map.clone(),
        goals: scene.setup.goals.iter().map(|goal| goal_view(scene, viewer, goal)).collect(),
        expected: expected
            .map(|ship| {
                let round = scene.vessel(ship).role.arrives.unwrap_or(0).max(scene.state.round + 1);
                format!("{} joins {} in round {round}", scene.name(ship), scene.side_name(scene.side(ship)))
            })
            .collect(),
        glimpses: glimpses
            .filter(|&place| viewer.sides().all(|side| glimpsed_by(side).any(|other| other == place)))
            .collect(),
    }
}

/// "Gull", "Gull and Tern", "2 of Gull, Tern and Skua". A ship that the viewer cannot see goes unnamed.
fn some_of<R: Rules>(scene: Scene<R>, viewer: Viewer, ships: &[ShipId], count: u8) -> String {
    let is_named =
        |&ship: &ShipId| ships::is_own(scene, viewer, ship) || ships::is_known(scene, viewer, ship);
    let names = words::list(ships.iter().map(|&ship| scene.name(ship)));
    match ships.iter().all(is_named) {
        false => words::count(count, "ship"),
        true if usize::from(count) == ships.len() => names,
        true => format!("{count} of {names}"),
    }
}

fn goal_view<R: Rules>(scene: Scene<R>, viewer: Viewer, goal: &Goal) -> GoalView {
    let some = |ships, count| some_of(scene, viewer, ships, count);
    let so_far = |ships, count| match goals::arrived(scene, ships) {
        arrived if arrived > 0 && arrived < count => format!(" ({arrived} there)"),
        _ => String::new(),
    };
    let text = match &goal.aim {
        Aim::Reach { ships, count, .. } => {
            format!("Bring {} to the mark{}", some(ships, *count), so_far(ships, *count))
        }
        Aim::Guard { ships, count, place: Some(_) } => {
            format!("See {} safely to the mark{}", some(ships, *count), so_far(ships, *count))
        }
        Aim::Guard { ships, count, .. } => format!("Keep {} from being lost", some(ships, *count)),
        Aim::Last { rounds } => match rounds.saturating_sub(verdict::rounds_ended(scene)) {
            0 => format!("Hold out for {}", words::count(*rounds, "round")),
            left => format!("Hold out for {} ({left} to go)", words::count(*rounds, "round")),
        },
        Aim::Take { ship } => format!("Take {} without sinking her", some(std::slice::from_ref(ship), 1)),
    };
    GoalView {
        side: goal.side,
        text,
        progress: goals::progress(scene, goal),
        place: goal.aim.passage().map(|(place, _)| place),
    }
}

/// Why the battle was won, if a goal decided it.
pub fn reason<R: Rules>(scene: Scene<R>, verdict: Verdict) -> Option<String> {
    let decided = |goal: &&Goal| match goals::progress(scene, goal) {
        Progress::Met => verdict.winner() == Some(goal.side),
        Progress::Failed => true,
        Progress::Open | Progress::Missed => false,
    };
    let goal = scene.setup.goals.iter().find(decided).filter(|_| goals::verdict(scene) == Some(verdict))?;
    let fates = |ships: &[ShipId], fits: &dyn Fn(ShipId) -> bool| {
        words::list(ships.iter().filter(|&&ship| fits(ship)).map(|&ship| super::ending::fate(scene, ship)))
    };
    let is_there = |ship| scene.ship(ship).status == Status::Arrived;
    let (side, met) = (scene.side_name(goal.side), verdict.winner() == Some(goal.side));
    Some(match &goal.aim {
        Aim::Reach { ships, .. } | Aim::Guard { ships, .. } if met => format!("{}.", fates(ships, &is_there)),
        Aim::Reach { ships, .. } | Aim::Guard { ships, .. } => {
            format!(
                "{side} lost the convoy: {}.",
                fates(ships, &|ship| !is_there(ship) && !goals::stands(scene, ship))
            )
        }
        Aim::Last { rounds } => format!("{side} held out for {}.", words::count(*rounds, "round")),
        Aim::Take { ship } if met => format!("{} is a prize, and whole.", scene.name(*ship)),
        Aim::Take { ship } => format!("{side} needed her whole, and {}.", super::ending::fate(scene, *ship)),
    })
}
