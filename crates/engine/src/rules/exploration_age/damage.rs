//! From a rolled amount to hit points lost: resistance, the threshold, masts.

use super::{Design, Event, Play, Shot, Table, fire, rule, sinking, story};
use crate::battle::{Rule, ShipId};
use crate::common;
use crate::common::harm::{DamageKind, Harm, Part};
use crate::story::Told;
use crate::view::Cue;

/// A reduction in damage, for the log.
struct Reduction {
    rule: Rule,
    cause: &'static str,
    before: i32,
    after: i32,
}

/// What is left of a siege weapon's rolled damage. Previews use it too.
#[inline]
fn reduce_shot(design: &Design, shot: Shot, rolled: i32, mut note: impl FnMut(Reduction)) -> i32 {
    let mut amount = rolled;
    if shot == Shot::Fire {
        amount = halve(amount, rule::FIRE_SHOT, "Fire shot deals half", &mut note);
        if design.painted {
            amount = halve(amount, rule::PAINT, "Her paint halves fire", &mut note);
        }
    }
    past_threshold(design, amount, note)
}

pub fn dealt_by_shot(design: &Design, shot: Shot, rolled: i32) -> i32 {
    reduce_shot(design, shot, rolled, |_| {})
}

#[inline]
fn halve(before: i32, rule: Rule, cause: &'static str, mut note: impl FnMut(Reduction)) -> i32 {
    note(Reduction { rule, cause, before, after: before / 2 });
    before / 2
}

#[inline]
fn past_threshold(design: &Design, before: i32, mut note: impl FnMut(Reduction)) -> i32 {
    if before >= design.damage_threshold {
        return before;
    }
    note(Reduction { rule: rule::THRESHOLD, cause: "It is under her damage threshold", before, after: 0 });
    0
}

#[inline]
fn explain<T: Table>(play: &mut Play<T>, Reduction { rule, cause, before, after }: Reduction) {
    play.explain(rule, || format!("{cause}: {before} becomes {after}."));
}

#[inline(always)]
pub fn from_shot<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    part: Part,
    shot: Shot,
    rolled: i32,
) -> Result<i32, T::Pause> {
    let amount = reduce_shot(play.design(ship), shot, rolled, |reduction| explain(play, reduction));
    suffer(play, ship, part, amount, rule::ATTACK)?;
    if shot == Shot::Fire && amount > 0 {
        fire::kindle_a_square(play, ship)?;
    }
    Ok(amount)
}

/// Siege damage to the hull.
pub fn hit_hull<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    rolled: i32,
    cited: Rule,
) -> Result<i32, T::Pause> {
    let amount = past_threshold(play.design(ship), rolled, |reduction| explain(play, reduction));
    suffer(play, ship, Part::Hull, amount, cited)?;
    Ok(amount)
}

/// Her own fire, which is not a hit and so has no threshold to pass.
pub fn from_burning<T: Table>(play: &mut Play<T>, ship: ShipId, mut amount: i32) -> Result<i32, T::Pause> {
    if play.design(ship).painted {
        amount = halve(amount, rule::PAINT, "Her paint halves fire", |reduction| explain(play, reduction));
    }
    suffer(play, ship, Part::Hull, amount, rule::BURNING)?;
    Ok(amount)
}

pub fn from_harm<T: Table>(play: &mut Play<T>, harm: &Harm, rolled: i32) -> Result<(), T::Pause> {
    let (ship, design, is_fire) = (harm.ship, play.design(harm.ship), harm.kind == DamageKind::Fire);
    let is_timber = !play.vessel(ship).is_beast();
    let mut note = |reduction| explain(play, reduction);
    // Two resistances to the same damage halve it only once.
    let amount = match rolled {
        0 => 0,
        _ if is_timber && !harm.magical && !harm.siege => {
            halve(rolled, rule::RESISTANCE, "A ship resists ordinary weapons", &mut note)
        }
        _ if is_fire && design.painted => halve(rolled, rule::PAINT, "Her paint halves fire", &mut note),
        _ => rolled,
    };
    let amount = past_threshold(design, amount, note);
    suffer(play, ship, harm.part, amount, common::rule::HARM)?;
    if is_fire && amount > 0 {
        fire::kindle_area(play, harm)?;
    }
    play.tell(common::rule::HARM, |scene| {
        let text = match rolled {
            0 => format!("{} is struck, to no harm.", scene.name(ship)),
            _ => format!("{} takes {amount} {} damage.", scene.name(ship), harm.kind),
        };
        Told::summary(ship, text).with_figures(story::hit_points(scene, ship)).cued(Cue::Impact { ship })
    });
    if harm.quenches || harm.kind == DamageKind::Cold {
        fire::quench_area(play, harm);
    }
    Ok(())
}

/// Damage to a mast is damage to the ship too.
#[inline(always)]
fn suffer<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    part: Part,
    amount: i32,
    cited: Rule,
) -> Result<(), T::Pause> {
    let hp = play.own(ship).hp - amount;
    play.emit_own(Event::Damaged { ship, amount, hp }, cited);
    if part == Part::Masts {
        hit_mast(play, ship, amount);
    }
    if hp <= 0 { sinking::settle(play, ship) } else { Ok(()) }
}

/// Gunners pick the mast that is nearest to falling.
#[inline(never)]
fn hit_mast<T: Table>(play: &mut Play<T>, ship: ShipId, amount: i32) {
    let standing = (0..).zip(play.own(ship).masts).filter(|&(_, hp)| hp > 0);
    if let Some((mast, hp)) = standing.min_by_key(|&(_, hp)| hp) {
        let cited = if hp > amount { rule::MASTS } else { rule::DISMASTED };
        play.emit_own(Event::MastChanged { ship, mast, hp: (hp - amount).max(0) }, cited);
    }
}
