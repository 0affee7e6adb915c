//! What heroes can do for a ship, and what her damage can do to them.

use super::damage::{BASE_SAVE_DC, Blow};
use super::state::Spirit;
use super::{Event, Part, Play, Scene, Table, Wound, gunnery, rule};
use crate::battle::{Call, Check, Refusal, Rule, ShipId, Station};
use crate::common::hands;
use crate::story::Told;

pub const SPEECH_DC: i32 = 25;
const SPEECH_ROUNDS: u8 = 5;
const SPEECHES_TO_SPEED_RELOADS: u8 = 3;
pub const LAYING_DC: i32 = 15;
pub const LAYING_BONUS: i32 = 2;

fn check_aboard(scene: Scene, ship: ShipId, hero: Station, cited: Rule) -> Result<(), Refusal> {
    scene.require(scene.vessel(ship).hero_at(hero).is_some(), cited, || {
        format!("That takes a hero, and {} has none as {hero}.", scene.name(ship))
    })
}

fn skill_check(scene: Scene, ship: ShipId, hero: Station, why: &'static str, dc: i32) -> Check<'static> {
    Check::new(Call::station(ship, hero, why)).plus(scene.vessel(ship).modifier(hero, 0), "skill").against(dc)
}

pub fn check_speech(scene: Scene, ship: ShipId, hero: Station) -> Result<(), Refusal> {
    check_aboard(scene, ship, hero, rule::SPEECH)?;
    scene.require(!scene.own(ship).round.speech_made, rule::SPEECH, || {
        "Her crew has heard a speech this round.".to_owned()
    })
}

/// A failure breaks the run of successes, as does letting the last one wear off.
pub fn speak<T: Table>(play: &mut Play<T>, ship: ShipId, hero: Station) -> Result<(), T::Pause> {
    let before = play.own(ship).spirit;
    let streak = if before.rounds > 0 { before.streak } else { 0 };
    let spirit =
        match play.check(&skill_check(play.scene(), ship, hero, "to rouse the crew", SPEECH_DC))?.success {
            true => Spirit { rounds: SPEECH_ROUNDS, streak: streak.saturating_add(1) },
            false => Spirit { streak: 0, ..before },
        };
    play.emit_own(Event::SpeechMade { ship, by: hero, spirit }, rule::SPEECH);
    Ok(())
}

pub fn speeds_reloads(scene: Scene, ship: ShipId) -> bool {
    let Spirit { rounds, streak } = scene.own(ship).spirit;
    rounds > 0 && streak >= SPEECHES_TO_SPEED_RELOADS
}

pub fn check_lay(scene: Scene, ship: ShipId, hero: Station) -> Result<(), Refusal> {
    check_aboard(scene, ship, hero, rule::LAYING_GUNS)?;
    scene.require(!scene.own(ship).round.laying_tried, rule::LAYING_GUNS, || {
        "The guns can be laid only once a round.".to_owned()
    })?;
    gunnery::check_ready(scene, ship)
}

pub fn lay<T: Table>(play: &mut Play<T>, ship: ShipId, hero: Station) -> Result<(), T::Pause> {
    let laid = play.check(&skill_check(play.scene(), ship, hero, "to lay the guns", LAYING_DC))?.success;
    play.emit_own(Event::LayingTried { ship, by: hero, laid }, rule::LAYING_GUNS);
    Ok(())
}

/// Laid guns are good for the volley that follows at once, and not after she moves or waits.
#[inline]
pub fn lose_the_aim<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if play.own(ship).round.guns_laid {
        play.emit_own(Event::AimLost { ship }, rule::LAYING_GUNS);
    }
}

/// `dino-pirates.heroes-in-danger`. Where each hero stands is for the players to say.
pub fn endanger<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    blow: Blow,
    wound: Wound,
) -> Result<(), T::Pause> {
    let heroes = &play.vessel(ship).heroes;
    let who = match (blow.part, wound) {
        _ if heroes.is_empty() => return Ok(()),
        (Part::Hull, Wound::Wounded) => {
            let hero = &heroes
                [usize::from(play.pick(heroes.len() as u16, Call::crew(ship, "which hero is in the way"))?)];
            play.tell(rule::HEROES_IN_DANGER, |_| {
                Told::grave(
                    ship,
                    format!("{}: make a DC 15 Reflex save, or take +2 damage from splinters.", hero.name),
                )
            });
            return Ok(());
        }
        (Part::Hull, Wound::Disabled) => "each who is below decks",
        (Part::Hull, Wound::Dying) => "each who is not aloft",
        (Part::Rigging, Wound::Wounded) => "one of those aloft",
        (Part::Rigging, Wound::Disabled) => "each who is aloft",
        (Part::Rigging, Wound::Dying) => "each who is aloft or on deck",
        (_, Wound::Hurt | Wound::Dead) => return Ok(()),
    };
    hands::endanger_heroes(play, ship, rule::HEROES_IN_DANGER, || {
        let damage = blow.to_heroes;
        format!("{who} takes {damage:+} damage, or half on a DC {} Reflex save.", BASE_SAVE_DC + damage)
    });
    Ok(())
}
