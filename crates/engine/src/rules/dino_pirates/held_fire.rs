//! `dino-pirates.held-fire`: guns that wait for a target to enter their arc, and interrupt its move.

use super::{Event, Play, Scene, Table, Volley, gunnery, rule};
use crate::battle::{Ask, Decision, Refusal, ShipId, ShipSet, Slot, Station, sequence};

pub fn check_hold(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    scene.require(!scene.own(ship).round.holding_fire, rule::HELD_FIRE, || {
        format!("{} is holding her fire already.", scene.name(ship))
    })?;
    gunnery::check_ready(scene, ship)
}

pub fn hold<T: Table>(play: &mut Play<T>, ship: ShipId) {
    play.emit_own(Event::FireHeld { ship }, rule::HELD_FIRE);
}

#[inline]
fn is_holding(scene: Scene, ship: ShipId) -> bool {
    scene.own(ship).round.holding_fire && scene.in_fight(ship)
}

fn bears(scene: Scene, ship: ShipId, target: ShipId) -> bool {
    is_holding(scene, ship) && gunnery::salvo(scene.terse(), ship, Volley::at(target)).is_ok()
}

/// Follows one ship's move for all who hold their fire, herself included.
pub struct Watch {
    mover: ShipId,
    /// Those whose held guns bear on her, and those on whom hers bear.
    under: ShipSet,
    over: ShipSet,
    /// Those who have just been given a shot.
    called: ShipSet,
}

impl Watch {
    /// `None` if her move could give nobody a shot.
    #[inline]
    pub fn over(scene: Scene, mover: ShipId) -> Option<Self> {
        (is_holding(scene, mover) || scene.enemies(mover).any(|enemy| is_holding(scene, enemy))).then(|| {
            let nobody = ShipSet::default();
            let mut watch = Self { mover, under: nobody, over: nobody, called: nobody };
            watch.look_again(scene);
            Self { called: nobody, ..watch }
        })
    }

    /// Whether a target has come under held guns since the last look.
    pub fn look_again(&mut self, scene: Scene) -> bool {
        let mover = self.mover;
        for enemy in scene.enemies(mover) {
            for (holder, target, bore) in [(enemy, mover, &mut self.under), (mover, enemy, &mut self.over)] {
                let bears = bears(scene, holder, target);
                if bears && !bore.contains(enemy) {
                    self.called.set(holder, true);
                }
                bore.set(enemy, bears);
            }
        }
        !self.called.is_empty()
    }

    /// Asks each who has a shot. The latest decision is answered first, so they are opened last turn first.
    pub fn call_the_guns<T: Table>(mut self, play: &mut Play<T>) {
        for place in (0..play.state().queue.len()).rev() {
            let ship = play.state().queue[place].ship;
            if self.called.contains(ship) && has_a_shot(play.scene(), ship) {
                self.called.set(ship, false);
                sequence::ask(play, Slot { ship, station: Station::Gunner, ask: Ask::HeldFire });
            }
        }
    }
}

fn has_a_shot(scene: Scene, ship: ShipId) -> bool {
    scene.enemies(ship).any(|enemy| bears(scene, ship, enemy))
}

/// Held fire asks no more of a gunner who has nothing left to fire.
#[inline]
pub fn close_if_spent<T: Table>(play: &mut Play<T>, decision: Decision) -> Result<(), T::Pause> {
    if decision.ask == Ask::HeldFire && !has_a_shot(play.scene(), decision.ship) {
        sequence::end_turn(play, decision)?;
    }
    Ok(())
}
