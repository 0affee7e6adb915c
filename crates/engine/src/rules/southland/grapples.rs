//! `southland.closing`, `southland.grapples` and `southland.swing`.

use super::design::DC;
use super::{Event, Play, Scene, Table, ramming, rule};
use crate::battle::{self, Berth, Call, Refusal, Rule, ShipId, Station};
use crate::common::{self, boarding, hands, monsters};
use crate::story::Told;
use crate::words;

/// So many must hold.
pub const GRAPPLES_NEEDED: u16 = 4;
/// How many hands throw when the order does not say.
pub const USUAL_THROWERS: u16 = 12;

/// Whose grapples hold the two together, and how many. The GM's lashing counts as just enough.
pub fn holding(scene: Scene, ship: ShipId, other: ShipId) -> (ShipId, u16) {
    let thrown = |holder, held| match scene.own(holder).grapples {
        Some((target, count)) if target == held && count >= GRAPPLES_NEEDED => Some((holder, count)),
        _ => None,
    };
    thrown(other, ship).or(thrown(ship, other)).unwrap_or((ship, GRAPPLES_NEEDED))
}

/// The hands that it takes to cut her free this round.
pub fn cuts_needed(scene: Scene, ship: ShipId, other: ShipId) -> u16 {
    holding(scene, ship, other).1 - (GRAPPLES_NEEDED - 1)
}

#[inline]
pub fn check_hook(scene: Scene, ship: ShipId, target: ShipId, hands: Option<u16>) -> Result<(), Refusal> {
    ramming::check_closing(scene, ship, target, rule::CLOSING)?;
    monsters::check_is_a_ship(scene, target)?;
    let hands = hands.unwrap_or(GRAPPLES_NEEDED);
    scene.require(hands >= GRAPPLES_NEEDED, rule::GRAPPLES, || {
        format!("{GRAPPLES_NEEDED} grapples must hold, and a hand throws one.")
    })?;
    hands::check_spare(scene, ship, hands)
}

pub fn hook<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    target: ShipId,
    hands: Option<u16>,
) -> Result<(), T::Pause> {
    let scene = play.scene();
    let throwers = hands.unwrap_or(scene.spare_hands(ship).min(USUAL_THROWERS));
    let both_want_it = !scene.are_enemies(ship, target)
        || scene.ship(target).surrendered
        || scene.own(target).seeks == Some(ship);
    play.emit_own(Event::Seeking { ship, other: Some(target) }, Rule::NONE);
    if both_want_it {
        play.explain(rule::CLOSING, || "Both captains are willing, so she comes alongside.".into());
    } else if !ramming::close_with(play, ship, target, "to come alongside", common::grapple::tussle)? {
        play.emit_own(Event::GrapplesThrown { ship, target, holding: None }, rule::CLOSING);
        return Ok(());
    }
    hands::employ(play, ship, throwers);
    let least = DC - i32::from(play.design(ship).crew_sailing);
    let holding = play.saves(throwers, least, Call::crew(ship, "to grapple").about(target));
    play.emit_own(Event::GrapplesThrown { ship, target, holding: Some(holding) }, rule::GRAPPLES);
    if holding >= GRAPPLES_NEEDED {
        if play.own(target).grapples.is_some_and(|(held, _)| held == ship) {
            play.emit_own(Event::GrapplesCut { ship, holder: target, held: ship, holding: 0 }, Rule::NONE);
        }
        play.emit(battle::Event::GrappleChanged { ship, other: target, held: true }, rule::GRAPPLES);
    }
    Ok(())
}

pub fn check_cut(scene: Scene, ship: ShipId, from: ShipId, hands: Option<u16>) -> Result<(), Refusal> {
    let state = scene.ship(ship);
    scene.require(scene.exists(from) && state.grappled.contains(from), rule::GRAPPLES, || {
        format!("{} is not grappled to that ship.", scene.name(ship))
    })?;
    scene.require(!scene.vessel(from).is_monster(), common::rule::MONSTERS, || {
        format!("There are no ropes to cut. Break free of {}.", scene.name(from))
    })?;
    boarding::check_none_aboard(scene, ship, from)?;
    hands::check_spare(scene, ship, hands.unwrap_or(1))
}

pub fn cut<T: Table>(play: &mut Play<T>, ship: ShipId, from: ShipId, hands: Option<u16>) {
    let scene = play.scene();
    let (holder, count) = holding(scene, ship, from);
    let cuts = hands.unwrap_or(scene.spare_hands(ship)).min(cuts_needed(scene, ship, from));
    let (held, holding) = (if holder == ship { from } else { ship }, count - cuts);
    hands::employ(play, ship, cuts);
    play.emit_own(Event::GrapplesCut { ship, holder, held, holding }, rule::GRAPPLES);
    if holding < GRAPPLES_NEEDED {
        play.emit(battle::Event::GrappleChanged { ship, other: from, held: false }, rule::GRAPPLES);
    }
}

pub fn swing<T: Table>(play: &mut Play<T>, ship: ShipId, target: ShipId, count: u16) {
    let least = DC - i32::from(play.design(ship).acrobatics);
    let across = play.saves(count, least, Call::crew(ship, "to swing across to").about(target));
    play.tell(rule::SWING, |scene| {
        let text = format!(
            "{} swings {} out on ropes, with {across} across.",
            scene.name(ship),
            words::count(count, "hand")
        );
        Told::plain(ship, text)
    });
    hands::transfer(play, ship, (Berth::Aboard, Berth::Swimming), count - across, rule::SWING);
    if across > 0 {
        boarding::cross(play, ship, target, across, true);
    }
    if let Some(hero) = play.vessel(ship).hero_at(Station::Boarder) {
        play.tell(rule::SWING, |_| {
            Told::grave(
                ship,
                format!("{}: a DC {DC} Acrobatics check to swing across, or into the water.", hero.name),
            )
        });
    }
    hands::notice_if_deserted(play, ship);
}
