//! Rolling for a hero's choice, and what comes of it.

use weathergage_dice::Dice;

use super::boons::bit_of;
use super::effects::{change, grant};
use super::{Attempt, Boon, ORDER, Ploy, check};
use crate::battle::{Berth, Call, Decision, Event, Outlook, Play, Rules, Scene, ShipId, Table};
use crate::common::{hands, sighting, terrain, verdict};
use crate::story::{self, Told};
use crate::view::Tone;
use crate::words;

/// Pressing her and driving the crews do harm when they fail by this much.
const BACKFIRES_BY: i32 = 5;
const HANDS_TENDED: Dice = Dice::new(1, 4);

/// Carries out an attempt that [`check::check_now`] has passed.
#[cold]
pub fn resolve<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    attempt: Attempt,
) -> Result<(), T::Pause> {
    change(play, ship, |stations| stations.chosen |= bit_of(attempt.hero));
    let Some(check) = check::roll_for(play.scene(), ship, attempt) else {
        report(play, ship, attempt, Tone::Quiet, |_| "stands by".to_owned());
        return Ok(());
    };
    let outcome = play.check(&check)?;
    if outcome.success {
        return succeed(play, ship, attempt);
    }
    let backfires = check.target.is_some_and(|dc| dc - outcome.total >= BACKFIRES_BY);
    let cost = match (attempt.ploy, attempt.battery) {
        (Ploy::Press, _) if backfires && play.setup.ground.is_map() => {
            grant(play, ship, Boon::Overpressed);
            ", and she loses way"
        }
        (Ploy::Drive, Some(battery)) if backfires => {
            R::drive(play, ship, battery, false);
            ", and sets them back"
        }
        _ => "",
    };
    let tone = if cost.is_empty() { Tone::Quiet } else { Tone::Plain };
    report(play, ship, attempt, tone, |scene| format!("fails {}{cost}", story::purpose(scene, check.call)));
    Ok(())
}

fn succeed<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    attempt: Attempt,
) -> Result<(), T::Pause> {
    let (Attempt { ploy, target, battery, mark, .. }, on_a_map) = (attempt, play.setup.ground.is_map());
    let boons: &[Boon] = match ploy {
        Ploy::Tend => return tend(play, ship, attempt),
        Ploy::Search => {
            search(play, ship, attempt);
            return Ok(());
        }
        Ploy::Press if on_a_map => &[Boon::Pressed],
        Ploy::Press => &[Boon::Outsailing],
        Ploy::Tighten => &[Boon::Tightened],
        Ploy::Weave => &[Boon::Weaving],
        Ploy::Rally => &[Boon::Rallied],
        Ploy::Lay => &[Boon::Laid],
        Ploy::Shore => R::SHORING,
        Ploy::JuryRig => &[Boon::JuryRigged],
        Ploy::Study => &[Boon::Studying],
        Ploy::CallShot => &[Boon::Called],
        Ploy::ReadWind => &[Boon::WindRead],
        Ploy::Grapnels => &[Boon::Grapnels],
        Ploy::Charge => &[Boon::Charging],
        Ploy::Drive | Ploy::Lead | Ploy::Snipe | Ploy::PinDown | Ploy::StandBy => &[],
    };
    boons.iter().for_each(|&boon| grant(play, ship, boon));
    if let (Ploy::Snipe, Some(target)) = (ploy, target) {
        hands::lose(play, target, 1, attempt.rule());
    }
    report(play, ship, attempt, Tone::Plain, |scene| {
        let deed = ploy.wording(scene).deed;
        match (ploy, target, mark) {
            (Ploy::PinDown, Some(target), Some(mark)) => format!("{deed} {}'s {mark}", scene.name(target)),
            (_, Some(target), _) if ploy.takes_a_target() => format!("{deed} {}", scene.name(target)),
            _ => deed.to_owned(),
        }
    });
    match (ploy, target, battery, mark) {
        (Ploy::Tighten, ..) => R::tighten(play, ship),
        (Ploy::Drive, _, Some(battery), _) => R::drive(play, ship, battery, true),
        (Ploy::Lead, ..) => R::lead_the_party(play, ship)?,
        (Ploy::Study, ..) => change(play, ship, |stations| stations.studied = target),
        (Ploy::PinDown, Some(target), _, Some(mark)) => {
            change(play, ship, |stations| stations.pinning = Some((target, mark)));
            change(play, target, |stations| stations.pinned |= bit_of(mark));
        }
        _ => {}
    }
    Ok(())
}

fn tend<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    attempt: Attempt,
) -> Result<(), T::Pause> {
    let rolled = play.roll(HANDS_TENDED, Call::station(ship, attempt.hero, "hands brought back"))? as u16;
    let count = rolled.min(check::hands_to_tend(play.scene(), ship));
    hands::transfer(play, ship, (Berth::Lost, Berth::Aboard), count, attempt.rule());
    change(play, ship, |stations| stations.tended += count);
    report(play, ship, attempt, Tone::Plain, |scene| {
        format!("{}, and brings back {}", attempt.ploy.wording(scene).deed, words::count(count, "hand"))
    });
    Ok(())
}

/// Finds the nearest enemy who would be in sight if she were not hidden.
fn search<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, attempt: Attempt) {
    let scene = play.scene();
    let lurks = |&enemy: &ShipId| {
        sighting::is_near_enough(scene, ship, enemy)
            && !scene.is_screened(ship, enemy)
            && !sighting::sees(scene, ship, enemy)
    };
    let found = scene.nearest(ship, scene.enemies(ship).filter(lurks));
    let shoal = terrain::uncharted(scene, ship).filter(|_| found.is_none());
    if let Some(shoal) = shoal {
        terrain::find(play, ship, shoal);
    }
    if let Some(other) = found {
        play.emit(Event::Found { ship, other }, attempt.rule());
    }
    report(play, ship, attempt, if found.is_some() { Tone::Grave } else { Tone::Plain }, |scene| {
        let news =
            found.map_or(if shoal.is_some() { "shoal water" } else { "nothing" }, |other| scene.name(other));
        format!("{}, and finds {news}", attempt.ploy.wording(scene).deed)
    });
}

/// The hero's line of the log. An enemy is told only of what can be seen from outside.
fn report<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    attempt: Attempt,
    tone: Tone,
    deed: impl Fn(Scene<R>) -> String,
) {
    play.tell(attempt.rule(), |scene| {
        let hero = scene.vessel(ship).hero_at(attempt.hero).map_or("A hero", |hero| &hero.name);
        let told = Told::summary(ship, format!("{hero} {}.", deed(scene))).toned(tone);
        let shows = attempt.ploy.is_seamanship()
            || matches!(attempt.ploy, Ploy::JuryRig | Ploy::Snipe | Ploy::PinDown | Ploy::Charge);
        if shows && tone != Tone::Quiet { told } else { told.privately() }
    });
}

/// As her first turn of a round comes up.
#[cold]
pub fn wear_off<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    let state = play.state();
    if state.queue[..usize::from(state.turns_begun) - 1].iter().any(|slot| slot.ship == ship) {
        return;
    }
    if let Some((other, mark)) = play.ship(ship).stations.pinning {
        change(play, other, |stations| stations.pinned &= !bit_of(mark));
    }
    change(play, ship, |stations| {
        stations.rounds = stations.rounds.map(|rounds| rounds.saturating_sub(1));
        (stations.chosen, stations.pinning) = (0, None);
    });
}

/// Under standing orders, each hero who has yet to choose does the usual thing.
#[cold]
pub fn carry_on<R: Rules, T: Table<R>>(play: &mut Play<R, T>, decision: Decision) -> Result<(), T::Pause> {
    for hero in ORDER {
        if let Some((attempt, _)) = Outlook::new(play.scene(), decision).usual_attempt(hero) {
            resolve(play, decision.ship, attempt)?;
        }
    }
    verdict::take_stock(play);
    Ok(())
}
