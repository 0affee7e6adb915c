//! Trying orders out on a copy of the battle, as one side knows it.

use std::borrow::Cow;
use std::convert::Infallible;

use weathergage_dice::{Dice, Rng};

use crate::battle::{
    Ask, Call, Check, Decision, Event, Order, Play, Rules, Scene, Setup, State, Status, Table,
};
use crate::common::terrain;

/// It has no unseen ship or uncharted shoal in it, and lets every held shot pass, so it gives nothing away.
pub struct Rehearsal<'a, R: Rules> {
    setup: Cow<'a, Setup<R>>,
    state: State<R>,
    decision: Decision,
}

impl<'a, R: Rules> Rehearsal<'a, R> {
    pub fn new(scene: Scene<'a, R>, decision: Decision) -> Self {
        let side = scene.side(decision.ship);
        let seen = scene.seen_by(side);
        let mut state = scene.state.clone();
        for ship in scene.ids().filter(|&ship| !seen.shows(ship)) {
            state.apply(scene.setup, Event::StatusChanged { ship, status: Status::Waiting });
        }
        let mut setup = Cow::Borrowed(scene.setup);
        if setup.shores.iter().any(|shore| shore.hidden) {
            terrain::forget_uncharted(scene, side, setup.to_mut());
        }
        Self { setup, state, decision }
    }

    /// None once the decision has closed.
    pub fn scene(&self) -> Option<Scene<'_, R>> {
        self.state.decisions.contains(&self.decision).then(|| Scene::new(&self.setup, &self.state))
    }

    /// The order must have been checked.
    pub fn carry_out(&mut self, order: &Order<R::Order>) {
        let decision = self.decision;
        let mut dice = ScratchDice(Rng::new(0));
        let mut play = Play::new(&self.setup, &mut self.state, &mut dice);
        let Ok(()) = play.execute(decision, order);
        while let Some(&held) =
            play.state().decisions.last().filter(|open| open.ask == Ask::HeldFire && **open != decision)
        {
            let Ok(()) = play.execute(held, &Order::End);
        }
    }
}

/// These have nothing to do with the dice that an order would get.
struct ScratchDice(Rng);

impl<R: Rules> Table<R> for ScratchDice {
    type Pause = Infallible;

    fn d20(&mut self, _: Scene<R>, _: &Check) -> Result<i32, Infallible> {
        Ok(self.0.die(20).into())
    }

    fn total(&mut self, _: Scene<R>, dice: Dice, _: Call) -> Result<i32, Infallible> {
        Ok(dice.mean() as i32)
    }

    fn successes(&mut self, _: Scene<R>, tries: u16, _: i32, _: Call) -> u16 {
        tries
    }
}
