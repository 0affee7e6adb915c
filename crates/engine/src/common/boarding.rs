//! `common.boarding`: crossing to another ship, coming back, and taking her. The fighting is in
//! [`super::melee`].

use super::{grapple, hands, monsters, rule, sighting};
use crate::battle::{Berth, Event, Party, Play, Refusal, Rules, Scene, ShipId, Status, Table};

/// A sinking ship's crew can leap this far without a grapple.
const LEAP: f64 = 5.0;

/// The ships whose boarders are aboard `host`.
pub fn boarders_of<R: Rules>(scene: Scene<R>, host: ShipId) -> impl Iterator<Item = ShipId> {
    scene.ids().filter(move |&ship| is_aboard(scene, ship, host))
}

/// Whether `ship` has boarders on `host`'s deck.
pub fn is_aboard<R: Rules>(scene: Scene<R>, ship: ShipId, host: ShipId) -> bool {
    scene.ship(ship).party.is_some_and(|party| party.host == host)
}

/// The most hands that she could send: any who have not worked this round, even from her own helm.
pub fn most_boarders<R: Rules>(scene: Scene<R>, ship: ShipId) -> u16 {
    let state = scene.ship(ship);
    let steered = if state.turn.moved && scene.in_fight(ship) { R::working_hands(scene, ship) } else { 0 };
    state.hands().saturating_sub(state.turn.hands + steered)
}

/// Refuses any other work to a ship that has an enemy on her deck.
#[inline]
pub fn check_unboarded<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    scene.require(scene.ship(ship).defense.is_none(), rule::BOARDING, || {
        format!("All of {}'s hands are fighting off the boarders.", scene.name(ship))
    })
}

/// Refuses to part from a ship that she has boarders aboard.
pub fn check_none_aboard<R: Rules>(scene: Scene<R>, ship: ShipId, other: ShipId) -> Result<(), Refusal> {
    scene.require(!is_aboard(scene, ship, other), rule::BOARDING, || {
        format!("Her boarders are aboard {}. Recall them first.", scene.name(other))
    })
}

pub fn check_board<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    target: ShipId,
    count: u16,
) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, target)?;
    monsters::check_is_a_ship(scene, target)?;
    let (state, host) = (scene.ship(ship), scene.ship(target));
    let (name, target_name) = (|| scene.name(ship), || scene.name(target));
    let leaping = state.status == Status::Sinking && scene.feet(ship, target) <= LEAP;
    scene.require(state.grappled.contains(target) || leaping, rule::BOARDING, || {
        format!("{} must grapple {} before anyone can cross.", name(), target_name())
    })?;
    let to_be_had = matches!(host.status, Status::Afloat | Status::Struck | Status::Abandoned);
    scene.require(scene.are_enemies(ship, target) && to_be_had, rule::BOARDING, || {
        format!("{} is not an enemy that can be taken.", target_name())
    })?;
    check_unboarded(scene, ship)?;
    scene.require(state.party.is_none_or(|party| party.host == target), rule::BOARDING, || {
        format!("{} has boarders aboard another ship. Recall them first.", name())
    })?;
    let most = most_boarders(scene, ship);
    scene.require((1..=most).contains(&count), rule::BOARDING, || match most {
        0 => format!("Every hand aboard {} has done a job this round. Board on her next turn.", name()),
        _ => format!("{} can send from 1 to {most} hands, those who have not worked this round.", name()),
    })
}

pub fn board<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, host: ShipId, count: u16) {
    cross(play, ship, host, count, false);
}

pub fn cross<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    host: ShipId,
    count: u16,
    swung: bool,
) {
    let party = play.ship(ship).party.unwrap_or(Party { host, began: 0, strikes_first: None, swung });
    let party =
        Some(Party { began: party.began.saturating_add(count), swung: party.swung && swung, ..party });
    play.emit(Event::PartyChanged { ship, party }, rule::BOARDING);
    hands::transfer(play, ship, (Berth::Aboard, Berth::Boarding), count, rule::BOARDING);
    if play.ship(host).defense.is_none() {
        play.emit(Event::DefenseChanged { ship: host, began: Some(play.ship(host).hands()) }, rule::BOARDING);
        R::boarded(play, host);
    }
}

pub fn check_recall<R: Rules>(scene: Scene<R>, ship: ShipId) -> Result<(), Refusal> {
    let party = scene.ship(ship).party;
    scene
        .require(party.is_some(), rule::BOARDING, || format!("{} has no boarders away.", scene.name(ship)))?;
    scene.require(has_way_home(scene, ship), rule::BOARDING, || {
        format!("{} is no longer alongside, so her boarders have no way back.", scene.name(ship))
    })
}

fn has_way_home<R: Rules>(scene: Scene<R>, ship: ShipId) -> bool {
    let state = scene.ship(ship);
    let alongside = |host| state.grappled.contains(host) || scene.feet(ship, host) <= LEAP;
    state.status.is_present() && state.party.is_some_and(|party| alongside(party.host))
}

/// Her boarders go home or, with no way there, over the side.
pub fn withdraw<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    let to = if has_way_home(play.scene(), ship) { Berth::Aboard } else { Berth::Swimming };
    disband(play, ship, to);
}

/// Ends her boarding, with whoever is left of the party going to `to`.
pub fn disband<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, to: Berth) {
    let Some(Party { host, .. }) = play.ship(ship).party else { return };
    hands::transfer_all(play, ship, (Berth::Boarding, to), rule::BOARDING);
    play.emit(Event::PartyChanged { ship, party: None }, rule::BOARDING);
    if boarders_of(play.scene(), host).next().is_none() {
        play.emit(Event::DefenseChanged { ship: host, began: None }, rule::BOARDING);
    }
    hands::notice_if_deserted(play, ship);
    hands::notice_if_deserted(play, host);
}

/// `captor`'s boarders take the ship that they are aboard.
pub fn capture<R: Rules, T: Table<R>>(play: &mut Play<R, T>, captor: ShipId, prize: ShipId) {
    play.emit(Event::Taken { ship: prize, by: play.vessel(captor).side }, rule::BOARDING);
    disband(play, prize, Berth::Prisoner);
    let has_a_ship = play.scene().in_fight(captor) && has_way_home(play.scene(), captor);
    // One hand stays to go home, so that taking a prize never leaves the captor empty.
    let spared =
        play.ship(captor).muster[Berth::Boarding].saturating_sub(u16::from(play.ship(captor).hands() == 0));
    let prize_crew = if has_a_ship { R::least_crew(play.design(prize)).min(spared) } else { u16::MAX };
    hands::transfer(play, captor, (Berth::Boarding, Berth::PrizeCrew), prize_crew, rule::PRIZE);
    for ship in play.ids() {
        if is_aboard(play.scene(), ship, prize) {
            withdraw(play, ship);
        }
    }
    grapple::cast_off_all(play, prize);
}

/// Ends each boarding in which one side is no longer fighting.
pub fn end_the_unopposed<R: Rules, T: Table<R>>(play: &mut Play<R, T>) {
    for ship in play.ids() {
        let Some(Party { host, .. }) = play.ship(ship).party else { continue };
        match (play.ship(ship).status, play.ship(host).status) {
            (Status::Struck | Status::Captured, _) => disband(play, ship, Berth::Prisoner),
            (_, Status::Struck | Status::Abandoned) => capture(play, ship, host),
            (_, Status::Afloat) => {}
            _ => withdraw(play, ship),
        }
    }
}
