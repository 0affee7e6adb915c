//! Where boons bear on the other rules. For a ship with none, each of these reads a byte or two.

use strum::VariantArray;
use weathergage_dice::Dice;

use super::{Boon, Stations};
use crate::battle::{Call, Check, Edge, Event, Play, Rule, Rules, Scene, ShipId, Station, Table};
use crate::common::rule;

pub const BONUS: i32 = 2;
const FEET_PRESSED: u16 = 10;
const SHORING: Dice = Dice::new(1, 6);

#[inline]
pub fn has<R: Rules>(scene: Scene<R>, ship: ShipId, boon: Boon) -> bool {
    scene.ship(ship).stations.has(boon)
}

/// With the bonus of a boon, if the roller has it.
#[inline(always)]
pub fn with<'a, R: Rules>(scene: Scene<R>, check: Check<'a>, boon: Boon) -> Check<'a> {
    let applies = has(scene, check.call.ship, boon);
    match R::BONUS_IS_ADVANTAGE {
        true => check.with_edge_if(applies, Edge::Advantage, boon.name()),
        false => check.plus(BONUS * i32::from(applies), boon.name()),
    }
}

/// Likewise, for a boon that the roll uses up.
#[inline(always)]
pub fn using<'a, R: Rules>(scene: Scene<R>, mut check: Check<'a>, boon: Boon) -> Check<'a> {
    check.spends |= if has(scene, check.call.ship, boon) { boon.bit() } else { 0 };
    with(scene, check, boon)
}

/// With the penalty of a station that is pinned down.
#[inline(always)]
pub fn under_fire<'a, R: Rules>(scene: Scene<R>, check: Check<'a>) -> Check<'a> {
    let stations = &scene.ship(check.call.ship).stations;
    let is_pinned = check.call.station.is_some_and(|station| stations.is_pinned_down(station));
    check.plus(-BONUS * i32::from(is_pinned), "pinned down")
}

/// With all that bears on a seamanship check.
#[inline]
pub fn on_seamanship<'a, R: Rules>(scene: Scene<R>, check: Check<'a>) -> Check<'a> {
    under_fire(scene, using(scene, check, Boon::WindRead))
}

/// With all that bears on a weapon's attack, but for [`Boon::Called`].
#[inline(always)]
pub fn on_attack<'a, R: Rules>(scene: Scene<R>, check: Check<'a>, target: ShipId) -> Check<'a> {
    let weaves = |ship| -BONUS * i32::from(has(scene, ship, Boon::Weaving));
    let ours = weaves(check.call.ship);
    under_fire(scene, with(scene, check, Boon::Laid))
        .plus(ours, "weaving")
        .plus(weaves(target), "a weaving target")
}

/// The steps of range penalty that count against her next volley.
#[inline]
pub fn range_steps<R: Rules>(scene: Scene<R>, ship: ShipId, steps: i32) -> i32 {
    (steps - i32::from(has(scene, ship, Boon::Called))).max(0)
}

#[inline]
pub fn after_a_volley<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    let stations = &play.ship(ship).stations;
    if stations.has(Boon::Laid) || stations.has(Boon::Called) {
        spend(play, ship, Boon::Laid.bit() | Boon::Called.bit());
    }
}

/// Her speed this turn. Pressing gives no way to a ship that has none.
#[inline]
pub fn speed<R: Rules>(scene: Scene<R>, ship: ShipId, usual: u16) -> u16 {
    let feet = |boon| FEET_PRESSED * u16::from(usual > 0 && has(scene, ship, boon));
    (usual + feet(Boon::Pressed)).saturating_sub(feet(Boon::Overpressed))
}

/// How many of her masts draw, of the `built` that she began with.
#[inline]
pub fn masts<R: Rules>(scene: Scene<R>, ship: ShipId, standing: u8, built: u8) -> u8 {
    standing + u8::from(standing < built && has(scene, ship, Boon::JuryRigged))
}

/// What is left of a shot's damage.
#[inline(always)]
pub fn past_the_shoring<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    damage: i32,
) -> Result<i32, T::Pause> {
    if has(play.scene(), ship, Boon::Shored) && damage > 0 { soften(play, ship, damage) } else { Ok(damage) }
}

#[cold]
fn soften<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, damage: i32) -> Result<i32, T::Pause> {
    let call = Call::station(ship, Station::Bosun, "damage that the shoring stops");
    let left = (damage - play.roll(SHORING, call)?).max(0);
    play.explain(rule::BOSUNS_CHOICES, || format!("She is shored up: {damage} becomes {left}."));
    spend(play, ship, Boon::Shored.bit());
    Ok(left)
}

pub fn grant<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, boon: Boon) {
    change(play, ship, |stations| stations.rounds[boon as usize] = boon.rounds());
}

/// `boons` holds a [`Boon::bit`] for each.
#[cold]
pub fn spend<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, boons: u16) {
    let spent = Boon::VARIANTS.iter().filter(|boon| boons & boon.bit() != 0);
    change(play, ship, |stations| spent.for_each(|&boon| stations.rounds[boon as usize] = 0));
}

pub(super) fn change<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    edit: impl FnOnce(&mut Stations),
) {
    let mut stations = play.ship(ship).stations;
    edit(&mut stations);
    play.emit(Event::StationsChanged { ship, stations }, Rule::NONE);
}
