//! What a blow does: `southland.hull-points`, crew deaths, capsizing and specific damage.

use weathergage_dice::Dice;

use super::design::DC;
use super::{Aim, Danger, Event, Fitting, Play, Table, damage_control, rule, story};
use crate::battle::{self, Call, ShipId, Station, Status};
use crate::common::harm::{DamageKind, Harm, Part};
use crate::common::stations::{Boon, effects};
use crate::common::{hands, seamanship};
use crate::story::Told;
use crate::view::Cue;

/// The least that holes a hull or starts a fire.
pub const SERIOUS_SHP: u16 = 2;

#[derive(Clone, Copy, Default)]
pub struct Blow {
    pub hp: i32,
    /// It is fire.
    pub burns: bool,
    /// It is an impact, and a natural hit.
    pub holes: bool,
    /// It is from a ram or a catapult.
    pub batters: bool,
}

/// Ten hit points are one SHP, and five round up.
#[inline]
pub const fn in_shp(hp: i32) -> u16 {
    ((hp + 5) / 10) as u16
}

/// Returns the SHP that it cost.
#[inline]
pub fn strike<T: Table>(play: &mut Play<T>, ship: ShipId, blow: Blow) -> Result<u16, T::Pause> {
    let worth = in_shp(blow.hp);
    play.explain(rule::HULL_POINTS, || format!("{} hit points to the hull make {worth} SHP.", blow.hp));
    let lost = lose_shp(play, ship, worth, blow.batters)?;
    if play.own(ship).shp == 0 || play.vessel(ship).is_monster() {
        return Ok(lost);
    }
    if worth >= SERIOUS_SHP && blow.burns {
        damage_control::begin(play, ship, Danger::Fire, worth);
    }
    if worth >= SERIOUS_SHP && blow.holes {
        damage_control::begin(play, ship, Danger::Leak, worth);
        endanger(play, ship, Station::Bosun, "below", blow.hp);
    }
    if blow.batters {
        risk_capsizing(play, ship)?;
    }
    Ok(lost)
}

/// Whatever the cause, each SHP costs 1d4 hands, and at 0 she sinks. Returns how many she had to lose.
#[inline]
pub fn lose_shp<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    amount: u16,
    batters: bool,
) -> Result<u16, T::Pause> {
    let own = play.own(ship);
    let lost = amount.min(own.shp);
    if lost == 0 {
        return Ok(0);
    }
    let (shp, battered) =
        (own.shp - lost, own.this_round.battered.saturating_add(if batters { lost } else { 0 }));
    play.emit_own(Event::Damaged { ship, lost, shp, battered }, rule::HULL_POINTS);
    if play.ship(ship).hands() > 0 {
        let dead = play.roll(Dice::new(lost, 4), Call::crew(ship, "hands killed"))?;
        hands::lose(play, ship, dead as u16, rule::CREW_DEATHS);
    }
    settle(play, ship);
    Ok(lost)
}

#[inline]
pub fn settle<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if play.own(ship).shp == 0 && play.ship(ship).status.is_present() {
        hands::lose_the_hull(play, ship, Status::Sunk, rule::HULL_POINTS);
    }
}

#[inline]
fn risk_capsizing<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let round = play.own(ship).this_round;
    let is_due = round.battered > 0 && u32::from(round.battered) * 4 >= u32::from(round.began_with_shp);
    if !is_due || round.checked_for_capsizing || play.ship(ship).status == Status::Capsized {
        return Ok(());
    }
    play.explain(rule::CAPSIZE, || {
        format!(
            "Rams and catapults have taken {} of the {} SHP that she began the round with.",
            round.battered, round.began_with_shp
        )
    });
    let check = seamanship::check(play.scene(), ship, "to stay upright").against(DC);
    let upright = play.check(&effects::using(play.scene(), check, Boon::Braced))?.success;
    play.emit_own(Event::CapsizeChecked { ship, upright }, rule::CAPSIZE);
    if !upright {
        hands::lose_the_hull(play, ship, Status::Capsized, rule::CAPSIZE);
        hands::endanger_heroes(play, ship, rule::CAPSIZE, || {
            format!(
                "on deck, a DC {DC} Constitution check to reach the surface. Anyone below is trapped in the hull."
            )
        });
    }
    Ok(())
}

/// `southland.specific-damage`: a called shot has struck home, for `hp`.
pub fn wreck<T: Table>(play: &mut Play<T>, ship: ShipId, aim: Aim, hp: i32) -> Result<(), T::Pause> {
    play.tell(rule::CALLED_SHOT, |_| {
        Told::part(format!("It strikes home for {hp}, and the hull takes half."))
    });
    if let Some(fitting) = aim.fitting() {
        play.emit_own(Event::FittingChanged { ship, fitting, broken: true }, rule::SPECIFIC_DAMAGE);
    } else {
        let there = aim.weapons(play.scene(), ship);
        let at_random = aim.is_a_castle() && there.len() > 1;
        let pick =
            if at_random { play.pick(there.len(), Call::crew(ship, "which weapon is hit"))? } else { 0 };
        let struck = there.each().nth(pick.into()).unwrap_or_default();
        let destroyed = play.own(ship).destroyed.with(struck);
        let rule = if aim.is_a_castle() { rule::CASTLES } else { rule::SPECIFIC_DAMAGE };
        play.emit_own(Event::WeaponsChanged { ship, struck, destroyed }, rule);
    }
    let (station, place) = match aim.fitting() {
        Some(Fitting::Bridge) => (Station::Captain, "on the bridge"),
        Some(Fitting::Sails) => (Station::Lookout, "aloft"),
        Some(Fitting::Oars) => (Station::Bosun, "among the oars"),
        None => (Station::Gunner, "at the weapons"),
    };
    play.emit(battle::Event::Stung { ship }, rule::SPECIFIC_DAMAGE);
    endanger(play, ship, station, place, hp);
    Ok(())
}

/// `southland.cracked-oars`: she has been rammed or boarded.
pub fn crack_oars<T: Table>(play: &mut Play<T>, ship: ShipId) {
    if Aim::Oars.is_there(play.scene(), ship) {
        play.emit_own(
            Event::FittingChanged { ship, fitting: Fitting::Oars, broken: true },
            rule::CRACKED_OARS,
        );
    }
}

/// `southland.heroes-in-danger`: names the hero whose station is where the blow fell.
#[inline]
pub fn endanger<T: Table>(play: &mut Play<T>, ship: ShipId, station: Station, place: &str, hp: i32) {
    if let Some(hero) = play.vessel(ship).hero_at(station) {
        play.tell(rule::HEROES_IN_DANGER, |_| {
            Told::grave(ship, format!("{}, {place}: {}", hero.name, peril(hp)))
        });
    }
}

fn peril(hp: i32) -> String {
    format!("{} damage, or {} on a DC {DC} Reflex save.", hp / 2, hp / 4)
}

/// A spell or a monster. No attack is rolled, so it is never a natural hit.
pub fn from_harm<T: Table>(play: &mut Play<T>, harm: &Harm, hp: i32) -> Result<(), T::Pause> {
    let ship = harm.ship;
    if harm.quenches {
        damage_control::end_all(play, ship, Danger::Fire, rule::FIRE);
    }
    if hp == 0 {
        return Ok(());
    }
    if !harm.magical && !harm.siege {
        play.tell(rule::HULL_POINTS, |scene| {
            let name = scene.name(ship);
            Told::plain(
                ship,
                format!("{name} is unharmed: it takes a spell, a siege weapon or a giant monster."),
            )
        });
        return Ok(());
    }
    let aim = if harm.part == Part::Masts && Aim::Sails.is_there(play.scene(), ship) {
        Aim::Sails
    } else {
        Aim::Hull
    };
    if aim == Aim::Sails {
        wreck(play, ship, aim, hp)?;
    }
    let blow = Blow { hp: aim.to_the_hull(hp), burns: harm.kind == DamageKind::Fire, ..Blow::default() };
    let lost = strike(play, ship, blow)?;
    play.tell(rule::HULL_POINTS, |scene| {
        Told::summary(ship, format!("{} loses {lost} SHP to {}.", scene.name(ship), harm.kind))
            .with_figures(story::hull_points(scene, ship))
            .cued(Cue::Impact { ship })
    });
    if aim == Aim::Hull {
        hands::endanger_heroes(play, ship, rule::HEROES_IN_DANGER, || {
            format!("where it strikes, {}", peril(hp))
        });
    }
    Ok(())
}
