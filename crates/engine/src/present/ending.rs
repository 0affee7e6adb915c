//! Who won and why, and what it cost.

use super::ships;
use crate::battle::{Berth, Rules, Scene, ShipId, Status, Verdict};
use crate::common::aftermath;
use crate::view::{ShipCost, VerdictView, Viewer};
use crate::{story, words};

pub fn view<R: Rules>(scene: Scene<R>, viewer: Viewer, verdict: Verdict) -> VerdictView {
    let known = || scene.ids().filter(move |&ship| ships::is_known(scene, viewer, ship));
    let beaten = known().filter(|&ship| Some(scene.side(ship)) != verdict.winner() && !scene.in_fight(ship));
    let fates =
        beaten.map(|ship| format!("{} {}", scene.name(ship), story::status_words(scene.ship(ship).status)));
    VerdictView {
        winner: verdict.winner(),
        headline: story::headline(scene, verdict),
        reason: match verdict {
            Verdict::RoundLimit => "The last round ended with the fight still on.".to_owned(),
            _ => format!("{}.", words::list(fates)),
        },
        aftermath_played: scene.state.aftermath_played,
        costs: known().map(|ship| cost(scene, viewer, ship)).collect(),
        course: Vec::new(),
    }
}

fn cost<R: Rules>(scene: Scene<R>, viewer: Viewer, id: ShipId) -> ShipCost {
    let ship = scene.ship(id);
    ShipCost {
        ship: id,
        fate: match (ship.status, ship.captor) {
            (Status::Captured, Some(side)) => format!("taken by {}", scene.side_name(side)),
            (status, _) => status.to_string(),
        },
        hull_lost: 1.0 - ships::hull_left(scene, viewer, id),
        hands_lost: ship.muster[Berth::Lost],
        hands_picked_up: ship.muster[Berth::PickedUp],
        prisoners: ship.muster[Berth::Prisoner],
        shot_spent: ship.shot_spent,
        prize_worth: aftermath::prize_worth(scene, id),
    }
}
