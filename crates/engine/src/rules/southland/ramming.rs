//! `southland.ram`, and the contest of `southland.closing` that a ram shares with a grapple.

use weathergage_dice::Dice;

use super::damage::{self, Blow};
use super::design::{CLOSE, DC};
use super::{Event, Fitting, Play, Scene, Table, movement, rule};
use crate::battle::{Call, Check, Refusal, Rule, ShipId, Station};
use crate::common::{seamanship, sighting};

/// Refuses a ship that cannot lay herself aboard another now.
#[inline]
pub fn check_closing(scene: Scene, ship: ShipId, target: ShipId, rule: Rule) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, target)?;
    scene.require(movement::range(scene, ship, target) == CLOSE, rule, || {
        format!("{} must be at Close first.", scene.name(target))
    })?;
    scene.require(!scene.own(ship).this_round.closed_in, rule, || {
        "She has one try a round, to ram or to grapple.".to_owned()
    })?;
    movement::check_under_way(scene, ship)?;
    movement::check_maneuvers(scene, ship)
}

/// An opposed check, or DC 12 against a ship with no pilot or no bridge. `half` is each captain's.
pub fn close_with<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    target: ShipId,
    why: &'static str,
    half: fn(Scene, ShipId, &'static str, ShipId) -> Check<'static>,
) -> Result<bool, T::Pause> {
    let scene = play.scene();
    if scene.in_fight(target)
        && movement::has_pilot(scene, target)
        && !scene.own(target).is_broken(Fitting::Bridge)
    {
        return play.opposed(&half(scene, ship, why, target), &half(scene, target, "to keep clear of", ship));
    }
    let check = half(scene, ship, why, target).against(DC);
    Ok(play.check(&check)?.success)
}

#[inline]
pub fn check(scene: Scene, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
    check_closing(scene, ship, target, rule::RAM)
}

pub fn dice(scene: Scene, ship: ShipId) -> Dice {
    let house = &scene.setup.own_house;
    if scene.design(ship).ram { house.fitted_ram_damage } else { house.ram_damage }
}

pub fn ram<T: Table>(play: &mut Play<T>, ship: ShipId, target: ShipId) -> Result<(), T::Pause> {
    let struck = close_with(play, ship, target, "to ram", seamanship::contest)?;
    play.emit_own(Event::RamTried { ship, target, struck }, rule::RAM);
    if !struck {
        return Ok(());
    }
    let call = Call::station(ship, Station::Captain, "ram damage to").about(target);
    let hp = play.roll(dice(play.scene(), ship), call)?;
    let dealt = damage::strike(play, target, Blow { hp, holes: true, batters: true, burns: false })?;
    if !play.ship(target).status.is_wrecked() {
        damage::crack_oars(play, target);
    }
    damage::endanger(play, target, Station::Boarder, "at the rail", hp);
    let taken = match play.design(ship).ram {
        true => 0,
        false => damage::strike(play, ship, Blow { hp: hp / 2, batters: true, ..Blow::default() })?,
    };
    play.emit_own(Event::Rammed { ship, target, dealt, taken }, rule::RAM);
    Ok(())
}
