//! Who won and why, and what it cost.

use super::{setting, ships};
use crate::battle::{Berth, Rules, Scene, ShipId, Status, Verdict};
use crate::common::aftermath;
use crate::view::{ShipCost, VerdictView, Viewer};
use crate::{story, words};

pub fn view<R: Rules>(scene: Scene<R>, viewer: Viewer, verdict: Verdict) -> VerdictView {
    let known = || scene.ids().filter(move |&ship| ships::is_known(scene, viewer, ship));
    let beaten = known().filter(|&ship| Some(scene.side(ship)) != verdict.winner() && !scene.in_fight(ship));
    let fates = beaten.map(|ship| fate(scene, ship));
    VerdictView {
        winner: verdict.winner(),
        headline: story::headline(scene, verdict),
        reason: setting::reason(scene, verdict).unwrap_or_else(|| match verdict {
            Verdict::RoundLimit => "The last round ended with the fight still on.".to_owned(),
            _ => format!("{}.", words::list(fates)),
        }),
        aftermath_played: scene.state.aftermath_played,
        costs: known().map(|ship| cost(scene, viewer, ship)).collect(),
        course: Vec::new(),
    }
}

/// "Shark has sunk".
pub(super) fn fate<R: Rules>(scene: Scene<R>, ship: ShipId) -> String {
    match scene.ship(ship).status {
        Status::Sunk if scene.vessel(ship).is_monster() => {
            format!("{} is {}", scene.name(ship), story::fate(scene, ship))
        }
        status => format!("{} {}", scene.name(ship), story::status_words(status)),
    }
}

fn cost<R: Rules>(scene: Scene<R>, viewer: Viewer, id: ShipId) -> ShipCost {
    let ship = scene.ship(id);
    ShipCost {
        ship: id,
        fate: match (ship.status, ship.captor) {
            (Status::Captured, Some(side)) => format!("taken by {}", scene.side_name(side)),
            _ => story::fate(scene, id),
        },
        hull_lost: match scene.ship(id).status.is_wrecked() {
            true => 1.0,
            false => 1.0 - ships::as_judged(scene, viewer, id, 1.0 - R::hull_lost(scene, id)),
        },
        hands_lost: ship.muster[Berth::Lost],
        hands_picked_up: ship.muster[Berth::PickedUp],
        prisoners: ship.muster[Berth::Prisoner],
        shot_spent: ship.shot_spent,
        prize_worth: aftermath::prize_worth(scene, id),
    }
}
