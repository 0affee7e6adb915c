//! `stormwrack.netting`, `stormwrack.grappling-ramp` and `stormwrack.diving-bell`.

use super::{Design, Event, Play, Scene, Ship, Table, rule};
use crate::battle::{Refusal, ShipId};
use crate::common::{hands, sighting};

/// Of a length's 20 hit points, so that five hands cut it in a round.
const CUT_BY_A_HAND: u8 = 4;
const RAMP_BONUS: i16 = 4;
const BELL_FEET_A_ROUND: u16 = 10;
const HANDS_AT_THE_PUMPS: u16 = 2;
const HANDS_AT_THE_WINCH: u16 = 4;

/// `stormwrack.grappling-ramp`.
#[inline]
pub const fn ramp(design: &Design) -> (i16, &'static str) {
    (if design.gear.ramp { RAMP_BONUS } else { 0 }, "grappling ramp")
}

/// Refuses a crossing of her rail while her netting is whole.
pub fn check_unnetted(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    scene.require(scene.own(ship).netting == 0, rule::NETTING, || {
        format!("Nobody passes {}'s netting until a length of it is cut.", scene.name(ship))
    })
}

pub fn check_boarding(scene: Scene, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, target)?;
    // The crew of a sinking ship has had time to cut its own way out.
    if scene.in_fight(ship) {
        check_unnetted(scene, ship)?;
    }
    check_unnetted(scene, target)
}

pub fn check_cut(scene: Scene, ship: ShipId, of: ShipId) -> Result<(), Refusal> {
    let is_in_reach = of == ship || scene.exists(of) && scene.ship(ship).grappled.contains(of);
    scene.require(is_in_reach, rule::NETTING, || {
        "She can cut her own netting, or that of a ship grappled to her.".to_owned()
    })?;
    scene.require(scene.own(of).netting > 0, rule::NETTING, || {
        format!("No netting bars the way at {}'s rail.", scene.name(of))
    })?;
    hands::check_spare(scene, ship, 1)
}

pub fn cut<T: Table>(play: &mut Play<T>, ship: ShipId, of: ShipId) {
    let before = play.own(of).netting;
    let cutters = play.scene().spare_hands(ship).min(before.div_ceil(CUT_BY_A_HAND).into());
    hands::employ(play, ship, cutters);
    let hp = before.saturating_sub(cutters as u8 * CUT_BY_A_HAND);
    play.emit_own(Event::NettingChanged { ship: of, hp }, rule::NETTING);
}

#[inline]
pub const fn hands_at_the_pumps(own: &Ship) -> u16 {
    if own.bell_depth > 0 { HANDS_AT_THE_PUMPS } else { 0 }
}

/// The depth of her bell after a round of lowering or raising it, or why that cannot be done.
pub fn bell_after(scene: Scene, ship: ShipId, lowering: bool) -> Result<u16, Refusal> {
    let (own, name) = (scene.own(ship), scene.name(ship));
    let require = |holds, fault: &str| scene.require(holds, rule::DIVING_BELL, || format!("{name} {fault}."));
    let deepest = scene.design(ship).gear.bell;
    require(deepest.is_some(), "has no diving bell")?;
    require(!own.bell_moved, "has worked her winch this round")?;
    if lowering {
        require(Some(own.bell_depth) < deepest, "has her bell as deep as it goes")?;
    } else {
        require(own.bell_depth > 0, "has her bell on deck")?;
    }
    hands::check_spare(scene, ship, HANDS_AT_THE_WINCH + HANDS_AT_THE_PUMPS - hands_at_the_pumps(own))?;
    Ok(if lowering { own.bell_depth + BELL_FEET_A_ROUND } else { own.bell_depth - BELL_FEET_A_ROUND })
}

pub fn work_the_winch<T: Table>(play: &mut Play<T>, ship: ShipId, lowering: bool) {
    if let Ok(depth) = bell_after(play.scene(), ship, lowering) {
        hands::employ(play, ship, HANDS_AT_THE_WINCH);
        play.emit_own(Event::BellMoved { ship, depth }, rule::DIVING_BELL);
    }
}
