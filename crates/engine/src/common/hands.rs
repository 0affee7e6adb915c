//! What becomes of a crew: work, casualties, the boats and the water.

use super::{grapple, rule};
use crate::battle::{Berth, Event, Play, Refusal, Rule, Rules, Scene, ShipId, Status, Table};
use crate::story::Told;
use crate::words;

/// Refuses a job for which she has too few hands free.
pub fn check_spare<R: Rules>(scene: Scene<R>, ship: ShipId, needed: u16) -> Result<(), Refusal> {
    let spare = scene.spare_hands(ship);
    scene.require(needed > 0, rule::CREW, || "That takes at least one hand.".to_owned())?;
    scene.require(spare >= needed, rule::CREW, || {
        let (name, state) = (scene.name(ship), scene.ship(ship));
        if state.defense.is_some() {
            return format!("All of {name}'s hands are fighting off the boarders.");
        }
        let working = R::working_hands(scene, ship);
        format!(
            "That takes {}, and {name} has {spare} free: of {} aboard, {working} work the ship and {} have \
             done their job this round.",
            words::count(needed, "hand"),
            state.hands(),
            state.turn.hands,
        )
    })
}

/// Gives `count` spare hands their job for the round.
#[inline]
pub fn employ<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, count: u16) {
    play.emit(Event::HandsWorked { ship, total: play.ship(ship).turn.hands + count }, rule::TURN);
}

/// Moves up to `count` hands, and returns how many there were.
#[inline]
pub fn transfer<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    (from, to): (Berth, Berth),
    count: u16,
    rule: Rule,
) -> u16 {
    let count = count.min(play.ship(ship).muster[from]);
    if count > 0 {
        play.emit(Event::HandsMoved { ship, from, to, count }, rule);
    }
    count
}

pub fn transfer_all<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    berths: (Berth, Berth),
    rule: Rule,
) -> u16 {
    transfer(play, ship, berths, u16::MAX, rule)
}

/// Takes up to `count` of those aboard out of the battle, and returns how many there were.
pub fn lose<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, count: u16, rule: Rule) -> u16 {
    let lost = transfer(play, ship, (Berth::Aboard, Berth::Lost), count, rule);
    play.emit(Event::Stung { ship }, rule);
    notice_if_deserted(play, ship);
    lost
}

pub fn notice_if_deserted<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    let state = play.ship(ship);
    let deserted = state.hands() == 0 && state.party.is_none() && play.vessel(ship).heroes.is_empty();
    if deserted
        && state.status == Status::Afloat
        && state.defense.is_none()
        && !play.vessel(ship).is_monster()
    {
        play.emit(Event::StatusChanged { ship, status: Status::Abandoned }, rule::OUT_OF_FIGHT);
    }
}

/// Has the log name the heroes aboard who must roll something on their own sheets.
#[inline]
pub fn endanger_heroes<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    rule: Rule,
    danger: impl Fn() -> String,
) {
    let heroes = &play.vessel(ship).heroes;
    if !heroes.is_empty() {
        play.tell(rule, |_| {
            let names = words::list(heroes.iter().map(|hero| &hero.name));
            Told::grave(ship, format!("{names}: {}", danger()))
        });
    }
}

pub fn check_abandon<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    let state = scene.ship(ship);
    scene.require(state.status == Status::Sinking && state.hands() > 0, rule::BOATS, || {
        "A crew takes to the boats only when its ship is sinking. To give up the fight, strike.".to_owned()
    })
}

pub fn take_to_the_boats<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    transfer_all(play, ship, (Berth::Aboard, Berth::Boats), rule::BOATS);
}

/// She is gone, and whoever was still aboard is in the water.
pub fn lose_the_hull<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, status: Status, rule: Rule) {
    play.emit(Event::StatusChanged { ship, status }, rule);
    transfer_all(play, ship, (Berth::Aboard, Berth::Swimming), rule);
    grapple::cast_off_all(play, ship);
}
