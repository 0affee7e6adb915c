//! Sinking, tilting, falling and being blown apart.

use weathergage_dice::Dice;

use super::{Event, Play, Table, rule};
use crate::battle::{self, Berth, Call, ShipId, Status};
use crate::common::{hands, monsters};
use crate::sea::Arc;
use crate::story::Told;
use crate::words;

const TILT_PERCENT: u8 = 50;
const TILTS: [Arc; 4] = [Arc::Aft, Arc::Fore, Arc::Starboard, Arc::Port];
const DC_TO_HANG_ON: i32 = 15;
const MOST_FALLING_DICE: u16 = 20;

/// Whatever her hit points now call for.
#[inline(never)]
pub fn settle<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let (design, hp, status) = (play.design(ship), play.own(ship).hp, play.ship(ship).status);
    if hp > 0 || !status.is_present() {
        return Ok(());
    }
    match design.sink_rounds {
        _ if play.vessel(ship).is_monster() => monsters::fall(play, ship),
        _ if hp <= -design.hp => {
            hands::lose_the_hull(play, ship, Status::Obliterated, rule::OBLITERATED);
            hands::endanger_heroes(play, ship, rule::OBLITERATED, || "in the water, with the cargo.".into());
        }
        _ if status.is_wrecked() => {}
        Some(rounds) => start_sinking(play, ship, rounds)?,
        None => play.emit(battle::Event::StatusChanged { ship, status: Status::Falling }, rule::AIRSHIP),
    }
    Ok(())
}

fn start_sinking<T: Table>(play: &mut Play<T>, ship: ShipId, rounds: u16) -> Result<(), T::Pause> {
    let under_at = play.state().round + u32::from(rounds);
    play.emit(battle::Event::BeganSinking { ship, under_at }, rule::SINKING);
    if !play.chance(TILT_PERCENT, Call::crew(ship, "whether she tilts"))? {
        play.emit_own(Event::Tilted { ship, toward: None }, rule::TILT);
        return Ok(());
    }
    let toward = TILTS[usize::from(play.pick(4, Call::crew(ship, "which way she tilts"))?)];
    play.emit_own(Event::Tilted { ship, toward: Some(toward) }, rule::TILT);
    let aboard = play.ship(ship).hands();
    let hung_on = play.saves(aboard, DC_TO_HANG_ON, Call::crew(ship, "to hang on"));
    hands::transfer(play, ship, (Berth::Aboard, Berth::Swimming), aboard - hung_on, rule::TILT);
    hands::endanger_heroes(play, ship, rule::TILT, || {
        format!("make a DC {DC_TO_HANG_ON} Dexterity save, or go overboard.")
    });
    Ok(())
}

/// A falling airship comes down at the end of the round.
#[inline]
pub fn hit_the_sea<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    if play.ship(ship).status == Status::Falling { crash(play, ship) } else { Ok(()) }
}

fn crash<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let (altitude, aboard) = (play.ship(ship).altitude, play.ship(ship).hands());
    let dice = Dice::new((altitude / 10).min(MOST_FALLING_DICE), 6);
    let damage = play.roll(dice, Call::crew(ship, "damage from the fall"))?;
    let survivors = play.saves(aboard, (damage / 2).min(20), Call::crew(ship, "to survive the fall"));
    let lost = hands::transfer(play, ship, (Berth::Aboard, Berth::Lost), aboard - survivors, rule::FALL);
    play.tell(rule::FALL, |scene| {
        let (name, lost) = (scene.name(ship), words::count(lost, "hand"));
        Told::summary(ship, format!("{name} falls {altitude} ft into the sea, and loses {lost}."))
    });
    hands::endanger_heroes(play, ship, rule::FALL, || {
        format!("take {damage} damage from the fall, unless flying.")
    });
    play.emit(battle::Event::AltitudeChanged { ship, altitude: 0 }, rule::FALL);
    hands::lose_the_hull(play, ship, Status::Sunk, rule::FALL);
    Ok(())
}
