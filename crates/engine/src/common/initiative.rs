//! `common.initiative`: rolled once, highest first, with ties rolled again.

use arrayvec::ArrayVec;

use super::rule;
use crate::battle::{Ask, Call, Check, Event, MOST_SHIPS, Play, Rule, Rules, Scene, Slot, Table};
use crate::story::Told;
use crate::words;

pub fn roll_for_ships<R: Rules, T: Table<R>>(play: &mut Play<R, T>) -> Result<(), T::Pause> {
    line_up(play, play.ids().map(Slot::turn), usual_roll)
}

#[inline(always)]
pub fn usual_roll<R: Rules>(scene: Scene<R>, slot: Slot) -> Check<'static> {
    Check::new(Call::station(slot.ship, slot.station, "initiative"))
        .plus(scene.vessel(slot.ship).crew.initiative, "initiative")
}

/// Replaces the order of play.
#[inline(always)]
pub fn set_order<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    slots: impl IntoIterator<Item = Slot>,
    cited: Rule,
) {
    for (place, slot) in (0..).zip(slots) {
        play.emit(Event::Queued { place, slot }, cited);
    }
}

/// Sets the order of play by the roll that `roll_of` gives each slot.
#[inline]
pub fn line_up<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    slots: impl Iterator<Item = Slot>,
    roll_of: impl Fn(Scene<R>, Slot) -> Check<'static> + Copy,
) -> Result<(), T::Pause> {
    let mut ranked = ArrayVec::<(i32, Slot), { 2 * MOST_SHIPS }>::new();
    ranked.extend(slots.map(|slot| (0, slot)));
    rank(play, &mut ranked, roll_of)?;
    set_order(play, ranked.iter().map(|&(_, slot)| slot), rule::INITIATIVE);
    play.tell(rule::INITIATIVE, |scene| {
        let names =
            ranked.iter().filter(|(_, slot)| scene.shows(slot.ship)).map(|(_, slot)| match slot.ask {
                Ask::Helm => format!("{}'s helm", scene.name(slot.ship)),
                Ask::Guns => format!("{}'s guns", scene.name(slot.ship)),
                _ => scene.name(slot.ship).to_owned(),
            });
        Told::summary(None, format!("The order of play is {}.", words::list(names)))
    });
    Ok(())
}

/// Sorts the slots from the highest roll down. Those that tie roll again among themselves.
pub fn rank<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    slots: &mut [(i32, Slot)],
    roll_of: impl Fn(Scene<R>, Slot) -> Check<'static> + Copy,
) -> Result<(), T::Pause> {
    for (total, slot) in slots.iter_mut() {
        *total = play.check(&roll_of(play.scene(), *slot))?.total;
    }
    slots.sort_unstable_by_key(|(total, slot)| (-total, slot.ship));
    for tied in slots.chunk_by_mut(|a, b| a.0 == b.0).filter(|tied| tied.len() > 1) {
        rank(play, tied, roll_of)?;
    }
    Ok(())
}
