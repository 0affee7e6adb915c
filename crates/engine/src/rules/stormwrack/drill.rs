//! `stormwrack.reload`, `stormwrack.reload-checks` and `stormwrack.aid`: one action a weapon, each round.

use super::state::Guns;
use super::{Battery, Event, Play, Skill, Table, rule};
use crate::battle::{Call, Check, ShipId};
use crate::common::hands;
use crate::story::Told;
use crate::view::Tone;
use crate::words;

const DC_TO_AID: i32 = 10;
const BONUS_FOR_AID: i32 = 2;

/// At the end of her turn, her free hands go to the weapons that have not acted.
#[inline]
pub fn reload<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let guns = play.own(ship).loading.without(play.own(ship).served);
    let free = if guns.is_empty() { 0 } else { play.scene().spare_hands(ship) };
    if free == 0 {
        return Ok(());
    }
    let batteries = &play.design(ship).batteries;
    let (each, mut odd_hands) = share_out(batteries, guns, free);
    let mut used = 0;
    for battery in batteries {
        for gun in guns.and(battery.guns()).iter() {
            let extra = u16::from(odd_hands > 0 && battery.weapon.crew > each);
            let crew = battery.weapon.crew.min(each) + extra;
            odd_hands -= extra;
            if crew > 0 {
                used += crew;
                act(play, ship, battery, gun, crew)?;
            }
        }
    }
    hands::employ(play, ship, used);
    play.tell(rule::RELOAD, |scene| {
        let ready = match guns.without(scene.own(ship).loading).len() {
            0 => String::new(),
            count => format!(", and has {} ready", words::count(count, "more weapon")),
        };
        Told::summary(ship, format!("{} reloads{ready}.", scene.name(ship))).toned(Tone::Quiet).privately()
    });
    Ok(())
}

/// Hands are dealt round the weapons one at a time, up to each one's typical crew. Returns how many whole
/// rounds of that there are, and the hands left over for the first that want another.
#[inline]
fn share_out(batteries: &[Battery], guns: Guns, free: u16) -> (u16, u16) {
    let wanted = |most: u16| -> u16 {
        batteries.iter().map(|battery| guns.and(battery.guns()).len() * battery.weapon.crew.min(most)).sum()
    };
    if wanted(u16::MAX) <= free {
        return (u16::MAX, 0);
    }
    let each = (1..).take_while(|&most| wanted(most) <= free).last().unwrap_or(0);
    (each, free - wanted(each))
}

#[inline]
fn act<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    battery: &Battery,
    gun: u16,
    crew: u16,
) -> Result<(), T::Pause> {
    let left = play.own(ship).gun(gun).left;
    let (step, is_last_action) = battery.weapon.step_at(left);
    let (done, cited) = match step.check.filter(|_| is_last_action && play.setup.own_house.reload_checks) {
        Some((skill, dc)) => (passes(play, ship, skill, dc, crew - 1)?, rule::RELOAD_CHECKS),
        None => (true, rule::RELOAD),
    };
    play.emit_own(Event::Drilled { ship, gun: gun as u8, left: left - u8::from(done) }, cited);
    play.tell(cited, |_| {
        let (weapon, again) =
            (words::capitalized(&battery.weapon.name), if done { "" } else { ", to be done again" });
        Told::part(format!("{weapon} {}: {}{again}.", gun + 1 - u16::from(battery.first), step.name))
    });
    Ok(())
}

#[inline]
fn passes<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    skill: Skill,
    dc: i16,
    helpers: u16,
) -> Result<bool, T::Pause> {
    let (modifier, name) = match skill {
        Skill::Strength => (play.design(ship).strength, "strength"),
        Skill::Engineering => (play.design(ship).engineering, "engineering"),
    };
    let mut aid = 0;
    if helpers > 0 {
        aid = play.saves(helpers, DC_TO_AID - i32::from(modifier), Call::crew(ship, "to aid the reload"));
        play.explain(rule::AID, || format!("Each hand who succeeds gives +{BONUS_FOR_AID}."));
    }
    let check = Check::new(Call::crew(ship, "to reload")).plus(modifier, name);
    Ok(play.check(&check.plus(BONUS_FOR_AID * i32::from(aid), "aid").against(dc))?.success)
}
