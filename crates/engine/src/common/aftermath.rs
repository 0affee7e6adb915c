//! `common.aftermath`: after the verdict, all hands turn to fires, leaks and swimmers.

use super::{boarding, hands, rule};
use crate::battle::{Berth, Call, Event, Play, Rules, Scene, ShipId, SideId, Status, Table, Verdict};

/// A swimmer holds on until picked up with this much on a d20.
const TO_STAY_AFLOAT: i32 = 5;
/// Far more rounds than any fire or leak lasts.
const MOST_ROUNDS: u32 = 1000;

pub fn play_out<R: Rules, T: Table<R>>(play: &mut Play<R, T>) -> Result<(), T::Pause> {
    let winner = play.state().verdict.and_then(Verdict::winner);
    for ship in play.ids() {
        boarding::withdraw(play, ship);
    }
    for ship in play.ids() {
        for _ in 0..MOST_ROUNDS {
            if !R::save_the_ship(play, ship)? {
                break;
            }
        }
        if play.ship(ship).status == Status::Sinking {
            hands::take_to_the_boats(play, ship);
            hands::lose_the_hull(play, ship, Status::Sunk, rule::AFTERMATH);
        }
    }
    for ship in play.ids() {
        if let Some(by) = winner.filter(|&side| is_for_the_taking(play.scene(), ship, side)) {
            play.emit(Event::Taken { ship, by }, rule::PRIZE);
        }
    }
    for ship in play.ids() {
        gather_her_people(play, ship);
    }
    play.emit(Event::AftermathPlayed, rule::AFTERMATH);
    Ok(())
}

fn is_for_the_taking<R: Rules>(scene: Scene<R>, ship: ShipId, winner: SideId) -> bool {
    let has_hands_to_take_her =
        scene.ids().any(|other| scene.side(other) == winner && !scene.vessel(other).is_beast());
    has_hands_to_take_her
        && !scene.vessel(ship).role.neutral
        && scene.side(ship) != winner
        && matches!(scene.ship(ship).status, Status::Struck | Status::Abandoned)
}

fn gather_her_people<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    let scene = play.scene();
    let holder = |other| match scene.ship(other).status {
        Status::Afloat if !scene.vessel(other).is_beast() => Some(scene.side(other)),
        Status::Captured => scene.ship(other).captor,
        _ => None,
    };
    let rescuers = || scene.ids().filter_map(holder);
    let is_neutral = |other: ShipId| scene.vessel(other).role.neutral && holder(other).is_some();
    let has_friends = rescuers().any(|side| side == scene.side(ship)) || scene.ids().any(is_neutral);
    let fate = match rescuers().next() {
        None => None,
        Some(_) if has_friends => Some(Berth::PickedUp),
        Some(_) => Some(Berth::Prisoner),
    };
    let (swimmers, taken) =
        (scene.ship(ship).muster[Berth::Swimming], holder(ship).is_some_and(|side| side != scene.side(ship)));
    if taken {
        hands::transfer_all(play, ship, (Berth::Aboard, Berth::Prisoner), rule::PRIZE);
    }
    if let Some(fate) = fate {
        let afloat = play.saves(swimmers, TO_STAY_AFLOAT, Call::crew(ship, "to stay afloat"));
        hands::transfer(play, ship, (Berth::Swimming, fate), afloat, rule::SWIMMERS);
        hands::transfer_all(play, ship, (Berth::Boats, fate), rule::BOATS);
    }
    hands::transfer_all(play, ship, (Berth::Swimming, Berth::Lost), rule::SWIMMERS);
}

/// What a ship in an enemy's hands is worth to them.
pub fn prize_worth<R: Rules>(scene: Scene<R>, ship: ShipId) -> Option<u32> {
    let state = scene.ship(ship);
    let winner = scene.state.verdict.and_then(Verdict::winner);
    let taken =
        state.status == Status::Captured || winner.is_some_and(|side| is_for_the_taking(scene, ship, side));
    taken.then(|| (f64::from(scene.vessel(ship).cost) * (1.0 - R::hull_lost(scene, ship))).round() as u32)
}
