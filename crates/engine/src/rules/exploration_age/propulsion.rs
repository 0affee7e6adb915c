//! Who works the ship and how fast that makes her; the anchor; drifting.

use super::{Design, Drive, Event, Mode, Play, Propulsion, Scene, Table, rule};
use crate::battle::{self, Refusal, ShipId};
use crate::common::stations::effects;
use crate::common::{anchor, contact, hands, harm};
use crate::sea::{CurrentStrength, WindStrength};

const LOST_WITH_A_MAST: u16 = 10;

/// Each choice that her captain has, with its place in her modes.
pub fn choices(design: &Design) -> impl Iterator<Item = (Propulsion, Option<u8>)> {
    let named = |(mode, index): (&Mode, u8)| {
        let choice = match mode.drive {
            Drive::Oars if index > 0 && design.modes[0].drive == Drive::Oars => Propulsion::HalfOars,
            Drive::Oars => Propulsion::Oars,
            Drive::Sail => Propulsion::Sail,
            Drive::Poles => Propulsion::Poles,
            Drive::Lightning => Propulsion::Lightning,
        };
        (choice, Some(index))
    };
    design.modes.iter().zip(0..).map(named).chain([(Propulsion::Adrift, None)])
}

#[inline]
pub fn mode(scene: Scene, ship: ShipId) -> Option<Mode> {
    scene.own(ship).mode.map(|index| scene.design(ship).modes[usize::from(index)])
}

#[inline]
pub fn is_dismasted(scene: Scene, ship: ShipId) -> bool {
    scene.own(ship).masts_standing == 0 && masts_drawing(scene, ship) == 0 && scene.design(ship).masts > 0
}

#[inline]
fn masts_drawing(scene: Scene, ship: ShipId) -> u8 {
    effects::masts(scene, ship, scene.own(ship).masts_standing, scene.design(ship).masts)
}

/// The hands that a mode keeps at their posts, even at anchor and even if they are too few.
#[inline(always)]
pub fn posted(scene: Scene, ship: ShipId, mode: Mode) -> u16 {
    let (aboard, landsmen) = (scene.ship(ship).hands(), scene.design(ship).landsmen);
    let able = match mode.drive {
        Drive::Sail if is_dismasted(scene, ship) => 0,
        Drive::Oars => aboard,
        _ if landsmen == 0 => aboard,
        // Casualties fall on sailors and landsmen alike.
        _ => {
            aboard
                - (u32::from(landsmen) * u32::from(aboard) / u32::from(scene.vessel(ship).crew.hands)) as u16
        }
    };
    able.min(mode.hands)
}

#[inline(always)]
pub fn working_hands(scene: Scene, ship: ShipId) -> u16 {
    match mode(scene, ship) {
        Some(mode) => posted(scene, ship, mode),
        None => 0,
    }
}

/// What a mode would give her, or `None` if she cannot man it. Short of rowers, she rows slower.
pub fn speed_in(scene: Scene, ship: ShipId, mode: Mode) -> Option<u16> {
    let (design, posted) = (scene.design(ship), posted(scene, ship, mode));
    let manned = design.modes.iter().filter(|other| other.drive == mode.drive && other.hands <= posted);
    let speed = manned.map(|mode| mode.speed).max()?;
    let masts_lost = if mode.drive == Drive::Sail { design.masts - masts_drawing(scene, ship) } else { 0 };
    Some(speed.saturating_sub(LOST_WITH_A_MAST * u16::from(masts_lost)))
}

/// `None` while she is unmanned.
pub fn speed(scene: Scene, ship: ShipId) -> Option<u16> {
    let by_the_rules = || speed_in(scene, ship, mode(scene, ship)?);
    let speed = scene.own(ship).pinned_speed.or_else(by_the_rules)?;
    Some(harm::hindered(scene.ship(ship).hindrance, speed))
}

pub fn best_speed(scene: Scene, ship: ShipId) -> u16 {
    let fastest = || scene.design(ship).modes.iter().filter_map(|&mode| speed_in(scene, ship, mode)).max();
    harm::hindered(scene.ship(ship).hindrance, scene.own(ship).pinned_speed.or_else(fastest).unwrap_or(0))
}

/// Her speed, or why she has none.
pub fn check_manned(scene: Scene, ship: ShipId) -> Result<u16, Refusal> {
    speed(scene, ship).ok_or_else(|| match mode(scene, ship) {
        Some(mode) => unmannable(scene, ship, mode),
        None => scene.refusal(rule::UNMANNED, || {
            format!("Nobody is working {}. Choose her propulsion first.", scene.name(ship))
        }),
    })
}

fn unmannable(scene: Scene, ship: ShipId, mode: Mode) -> Refusal {
    let name = scene.name(ship);
    let instead = || {
        let modes = &scene.design(ship).modes;
        let other = modes.iter().find(|&&other| speed_in(scene, ship, other).is_some());
        other.map_or(String::new(), |other| format!(" She could change her propulsion to {}.", other.drive))
    };
    let able = posted(scene, ship, mode);
    if mode.drive == Drive::Sail && is_dismasted(scene, ship) {
        scene.refusal(rule::DISMASTED, || format!("{name} has no mast standing.{}", instead()))
    } else if able < scene.ship(ship).hands().min(mode.hands) {
        scene.refusal(rule::PROFICIENCY, || {
            format!("{name} needs {} sailors and has {able}; landsmen do not count.{}", mode.hands, instead())
        })
    } else {
        scene.refusal(rule::MINIMUM_CREW, || {
            format!("{name} needs {} hands for her {} and has {able}.{}", mode.hands, mode.drive, instead())
        })
    }
}

pub fn check_change(scene: Scene, ship: ShipId, choice: Propulsion) -> Result<(), Refusal> {
    let (design, state, name) = (scene.design(ship), scene.ship(ship), scene.name(ship));
    let Some((_, index)) = choices(design).find(|(known, _)| *known == choice) else {
        return Err(scene.refusal(rule::PROPULSION, || format!("{name} is not built for {choice}.")));
    };
    scene.require(index != state.own.mode, rule::PROPULSION, || {
        format!("{name} is worked that way already.")
    })?;
    scene.require(!state.turn.moved, rule::PROPULSION, || {
        "Her hands have worked the ship this turn. Change her propulsion before she moves.".to_owned()
    })?;
    let Some(mode) = index.map(|index| design.modes[usize::from(index)]) else { return Ok(()) };
    if speed_in(scene, ship, mode).is_none() {
        return Err(unmannable(scene, ship, mode));
    }
    match posted(scene, ship, mode).saturating_sub(working_hands(scene, ship)) {
        0 => Ok(()),
        more => hands::check_spare(scene, ship, more),
    }
}

pub fn change<T: Table>(play: &mut Play<T>, ship: ShipId, choice: Propulsion) {
    let mode = choices(play.design(ship)).find(|(known, _)| *known == choice).and_then(|(_, index)| index);
    play.emit_own(Event::ModeChanged { ship, mode }, rule::PROPULSION);
}

pub fn check_anchor(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    anchor::check_is_up(scene, ship, rule::ANCHOR)?;
    hands::check_spare(scene, ship, 1)
}

pub fn drop_anchor<T: Table>(play: &mut Play<T>, ship: ShipId) {
    hands::employ(play, ship, 1);
    play.emit(battle::Event::AnchorChanged { ship, anchored: true }, rule::ANCHOR);
}

pub fn check_weigh(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    let state = scene.ship(ship);
    anchor::check_is_down(scene, ship, rule::ANCHOR)?;
    scene.require(!state.turn.moved && state.defense.is_none(), rule::ANCHOR, || {
        "Weighing anchor takes her whole move, with nobody boarding her.".to_owned()
    })
}

/// At the end of the round, a ship that nobody steers goes with the current, or else the wind.
#[inline]
pub fn drift<T: Table>(play: &mut Play<T>, ship: ShipId) {
    let (scene, state) = (play.scene(), play.ship(ship));
    let is_loose = !state.anchored && state.status.floats();
    if !is_loose || !state.grappled.is_empty() || scene.in_fight(ship) && speed(scene, ship).is_some() {
        return;
    }
    let wind = scene.state.wind;
    let (toward, feet) = match (scene.setup.current.filter(|_| state.altitude == 0), wind.strength) {
        (Some(current), _) => match current.strength {
            CurrentStrength::Light => (current.toward, 20),
            CurrentStrength::Medium => (current.toward, 30),
            CurrentStrength::Strong => (current.toward, 40),
        },
        (None, WindStrength::Calm) => return,
        (None, WindStrength::Light) => (wind.from.reversed(), 20),
        (None, WindStrength::Moderate) => (wind.from.reversed(), 30),
        (None, _) => (wind.from.reversed(), 40),
    };
    let feet = contact::carry(play, ship, toward, harm::hindered(state.hindrance, feet), rule::UNMANNED);
    play.emit_own(Event::Drifted { ship, feet }, rule::UNMANNED);
}
