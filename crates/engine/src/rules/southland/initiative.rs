//! `southland.initiative` and `southland.longer-reach`: who acts first.

use arrayvec::ArrayVec;

use super::movement::range;
use super::{Event, Play, Scene, Table, gunnery, rule};
use crate::battle::{MOST_SHIPS, ShipId, Slot};
use crate::common::{initiative, seamanship};
use crate::story::Told;
use crate::words;

#[inline]
pub fn roll<T: Table>(play: &mut Play<T>) -> Result<(), T::Pause> {
    initiative::line_up(play, play.ids().map(Slot::turn), |scene, slot| {
        let check = seamanship::check(scene, slot.ship, "initiative");
        check.plus(scene.vessel(slot.ship).crew.initiative, "initiative")
    })?;
    for rank in 0..play.state().queue.len() as u8 {
        let ship = play.state().queue[usize::from(rank)].ship;
        play.emit_own(Event::Ranked { ship, rank }, rule::INITIATIVE);
    }
    Ok(())
}

#[inline]
fn outranges(scene: Scene, ship: ShipId) -> bool {
    let reaches = |from, to| gunnery::reaches(scene, from, range(scene, from, to));
    scene.in_fight(ship)
        && scene.enemies(ship).all(|enemy| !reaches(enemy, ship))
        && scene.enemies(ship).any(|enemy| reaches(ship, enemy))
}

/// Sets the round's order: those that can fire without reply, then the rest, each by initiative.
#[inline]
pub fn put_longer_reach_first<T: Table>(play: &mut Play<T>) {
    let scene = play.scene();
    let place = |slot: &Slot| (!outranges(scene, slot.ship), scene.own(slot.ship).rank, slot.ship);
    if scene.state.queue.is_sorted_by_key(place) {
        return;
    }
    let mut queue: ArrayVec<Slot, MOST_SHIPS> = scene.state.queue.iter().copied().collect();
    queue.sort_unstable_by_key(place);
    initiative::set_order(play, queue.iter().copied(), rule::LONGER_REACH);
    play.tell(rule::LONGER_REACH, |scene| {
        let first: Vec<_> =
            queue.iter().map(|slot| slot.ship).filter(|&ship| outranges(scene, ship)).collect();
        match first.first() {
            None => Told::quiet(None, "Play goes by initiative again.".into()),
            Some(&ship) => {
                let names = words::list(first.iter().map(|&ship| scene.name(ship)));
                Told::plain(ship, format!("With the longer reach, {names} will act first."))
            }
        }
    });
}
