//! A short list of a ship's moves, each with the shot that it would give her.

use serde::Serialize;
use ts_rs::TS;
use weathergage_engine::AnyBattle;
use weathergage_engine::referee::Seat;
use weathergage_engine::view::{BattleView, DecisionView, MoveOffer, ShotOffer};

#[derive(Serialize, TS)]
pub struct Course {
    pub offer: MoveOffer,
    /// Her best shot from where the move ends.
    pub shot: Option<ShotOffer>,
}

/// The longest move on offer to each heading, and any that ends in something to beware of.
pub fn courses(battle: &AnyBattle, decision: &DecisionView) -> Vec<Course> {
    courses_from(battle, None, decision)
}

/// With a `seat`, the decision is as that seat was shown it.
fn courses_from(battle: &AnyBattle, seat: Option<&Seat>, decision: &DecisionView) -> Vec<Course> {
    let run = |offer: &MoveOffer| -> f64 {
        offer.path.windows(2).map(|leg| f64::hypot(leg[1].x - leg[0].x, leg[1].y - leg[0].y)).sum()
    };
    let heading = |offer: &MoveOffer| offer.pose.heading.degrees();
    let mut moves: Vec<&MoveOffer> = decision.offers.moves.iter().collect();
    moves.sort_by(|a, b| heading(a).total_cmp(&heading(b)).then(run(b).total_cmp(&run(a))));
    moves.dedup_by_key(|offer| (offer.pose.heading, offer.warning.is_some(), offer.group.clone()));
    let course = |offer: &MoveOffer| {
        let preview = match seat {
            Some(seat) => battle.preview_from(seat, decision.id, &offer.order).ok(),
            None => battle.preview(decision.id, &offer.order).ok(),
        };
        Course { offer: offer.clone(), shot: preview.and_then(|preview| preview.shots.into_iter().next()) }
    };
    moves.into_iter().map(course).collect()
}

/// The safe course with the most harmful shot, and of those the one that turns least.
pub fn bearing(battle: &AnyBattle, view: &BattleView, decision: &DecisionView) -> Option<Course> {
    bearing_from(battle, None, view, decision)
}

pub fn bearing_from(
    battle: &AnyBattle,
    seat: Option<&Seat>,
    view: &BattleView,
    decision: &DecisionView,
) -> Option<Course> {
    let heading = view.ships.iter().find(|ship| ship.id == decision.ship)?.pose.heading;
    let turn = |course: &Course| heading.turn_to(course.offer.pose.heading).abs();
    let harm = |course: &Course| course.shot.as_ref().map_or(0.0, |shot| shot.harm);
    courses_from(battle, seat, decision)
        .into_iter()
        .filter(|course| course.shot.is_some() && course.offer.warning.is_none())
        .min_by(|a, b| harm(b).total_cmp(&harm(a)).then(turn(a).total_cmp(&turn(b))))
}
