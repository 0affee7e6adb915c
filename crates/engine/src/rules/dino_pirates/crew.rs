//! A crew's quality as it stands, its casualties and its morale.

use super::{Event, Play, Quality, Scene, Table, Wound, rule};
use crate::battle::{self, Berth, Call, Check, ShipId, Status};
use crate::common::stations::{Boon, effects};
use crate::common::{edits, hands};
use crate::story::Told;

pub const BASE_DEFENSE: i16 = 5;
const DYING_PENALTY: i16 = -2;

/// `dino-pirates.unfit-crew`: `None` for a crew that is below rabble, or dead.
#[inline]
pub fn quality_at_the_guns(scene: Scene, ship: ShipId, inspired: bool) -> Option<Quality> {
    let steps_down = match scene.own(ship).crew {
        None | Some(Wound::Hurt | Wound::Wounded) => 0,
        Some(Wound::Disabled) => 1,
        Some(Wound::Dying) => 2,
        Some(Wound::Dead) => return None,
    };
    let raised = (scene.design(ship).quality.bonus() + i16::from(inspired)).min(Quality::Expert.bonus());
    Quality::with_bonus(raised - steps_down)
}

#[inline]
pub fn is_fit(scene: Scene, ship: ShipId) -> bool {
    quality_at_the_guns(scene, ship, scene.own(ship).spirit.rounds > 0).is_some()
}

#[inline]
pub fn quality(scene: Scene, ship: ShipId) -> Quality {
    quality_at_the_guns(scene, ship, scene.own(ship).spirit.rounds > 0).unwrap_or(Quality::Rabble)
}

/// Adds what a Dying crew suffers on its attacks and checks.
#[inline]
pub fn hampered<'a>(scene: Scene, ship: ShipId, check: Check<'a>) -> Check<'a> {
    check.plus(penalty(scene, ship), "a Dying crew")
}

#[inline]
fn penalty(scene: Scene, ship: ShipId) -> i16 {
    if scene.own(ship).crew >= Some(Wound::Dying) { DYING_PENALTY } else { 0 }
}

/// `dino-pirates.commander`: what these rules add to a seamanship check.
pub fn seamanship(scene: Scene, ship: ShipId) -> (i16, &'static str) {
    let (design, quality) = (scene.design(ship), quality(scene, ship).bonus());
    let is_rated = design.seamanship_given || scene.vessel(ship).hero_at(battle::Station::Captain).is_some();
    match is_rated {
        true => (quality - design.quality.bonus() + penalty(scene, ship), "the crew's state"),
        false => (design.commander + quality + penalty(scene, ship), "commander and crew"),
    }
}

/// `dino-pirates.defense`.
#[inline]
pub fn defense(scene: Scene, ship: ShipId) -> i16 {
    BASE_DEFENSE + quality(scene, ship).bonus() + scene.design(ship).commander
}

/// Of the hands that she began with.
fn toll(hands: u16, crew: Option<Wound>) -> u16 {
    let percent = match crew {
        None | Some(Wound::Hurt) => 0,
        Some(Wound::Wounded) => 10,
        Some(Wound::Disabled) => 25,
        Some(Wound::Dying) => 50,
        Some(Wound::Dead) => 90,
    };
    (u32::from(hands) * percent / 100) as u16
}

/// A crew has the worst result that it has taken. The undead take none.
pub fn suffer<T: Table>(play: &mut Play<T>, ship: ShipId, wound: Wound) {
    if wound > Wound::Hurt && Some(wound) > play.own(ship).crew && !play.own(ship).undead {
        bring_to(play, ship, Some(wound));
    }
}

/// Takes or gives back the hands that lie between her crew's state and this one.
pub fn bring_to<T: Table>(play: &mut Play<T>, ship: ShipId, crew: Option<Wound>) {
    let (began, before) = (play.vessel(ship).crew.hands, play.own(ship).crew);
    let (lost, to_lose) = (toll(began, before), toll(began, crew));
    play.emit_own(Event::CrewChanged { ship, crew }, rule::CREW_DAMAGE);
    hands::transfer(
        play,
        ship,
        (Berth::Aboard, Berth::Lost),
        to_lose.saturating_sub(lost),
        rule::CREW_DAMAGE,
    );
    hands::transfer(
        play,
        ship,
        (Berth::Lost, Berth::Aboard),
        lost.saturating_sub(to_lose),
        rule::CREW_DAMAGE,
    );
    if before == Some(Wound::Dead) && crew < before && play.ship(ship).status == Status::Abandoned {
        edits::set_status(play, ship, Status::Afloat);
    }
    hands::notice_if_deserted(play, ship);
}

/// The few who outlive a Dead crew leave her, which puts her out of the fight.
pub fn settle<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if play.own(ship).crew == Some(Wound::Dead) && !play.ship(ship).surrendered {
        hands::take_to_the_boats(play, ship);
        if play.ship(ship).status == Status::Afloat {
            play.emit(battle::Event::StatusChanged { ship, status: Status::Abandoned }, rule::CREW_DAMAGE);
        }
    }
}

/// `dino-pirates.morale`. There is none to test once the battle is over.
pub fn test_morale<T: Table>(play: &mut Play<T>, ship: ShipId, dc: i32) -> Result<(), T::Pause> {
    if play.ship(ship).status != Status::Afloat || play.own(ship).undead || play.state().verdict.is_some() {
        return Ok(());
    }
    let save = Check::new(Call::crew(ship, "Will save")).plus(play.design(ship).will, "Will").against(dc);
    if play.check(&effects::using(play.scene(), save, Boon::Rallied))?.success {
        play.tell(rule::MORALE, |scene| {
            Told::plain(ship, format!("{}'s crew stands to its guns.", scene.name(ship)))
        });
    } else {
        play.emit(battle::Event::StatusChanged { ship, status: Status::Struck }, rule::MORALE);
    }
    Ok(())
}
