//! A copy of a battle at one moment, under any rule set. Thinking about it leaves the table free.

use weathergage_engine::battle::{Commander, DecisionId, Position, Scene, SideId, StepId};
use weathergage_engine::referee::Remit;
use weathergage_engine::{AnyBattle, with_battle};

use crate::Stop;
use crate::advice::{self, Advice};
use crate::bots::Tactics;
use crate::odds::{self, Report, Trial};

pub trait Moment: Send + Sync {
    /// Plays on from here, on the threads of the pool that it is called in.
    fn odds(&self, trial: Trial, progress: &(dyn Fn(u64) + Sync), stop: &Stop) -> Report;

    /// `None` unless that is the decision to answer now.
    fn advice(&self, decision: DecisionId, remit: Option<&Remit>, stop: &Stop) -> Option<Advice>;

    fn sides(&self) -> &[String];

    /// Gives all of a side's ships to a bot.
    fn hand_over(&mut self, side: SideId, bot: Commander);

    fn has_an_admiral(&self) -> bool;

    /// Gives the `admiral`'s ships to `captain`, which plays a thousand times as fast.
    fn relieve_admirals(&mut self);
}

pub fn now(battle: &AnyBattle) -> Box<dyn Moment> {
    with_battle!(battle, battle => Box::new(Position::of(battle.scene())))
}

/// The step must stand.
pub fn after(battle: &AnyBattle, step: StepId) -> Box<dyn Moment> {
    with_battle!(battle, battle => Box::new(battle.position_after(step)))
}

impl<R: Tactics> Moment for Position<R> {
    fn odds(&self, trial: Trial, progress: &(dyn Fn(u64) + Sync), stop: &Stop) -> Report {
        odds::play_out(self.scene(), trial, progress, stop)
    }

    fn advice(&self, decision: DecisionId, remit: Option<&Remit>, stop: &Stop) -> Option<Advice> {
        let scene: Scene<R> = self.scene();
        let open =
            scene.state.decisions.last().filter(|open| open.id == decision && scene.state.verdict.is_none());
        open.map(|&open| advice::advise(scene, open, remit, stop))
    }

    fn sides(&self) -> &[String] {
        &self.setup.sides
    }

    fn hand_over(&mut self, side: SideId, bot: Commander) {
        for (ship, vessel) in self.state.ships.iter_mut().zip(&self.setup.vessels) {
            if vessel.side == side {
                (ship.commander, ship.standing) = (bot, None);
            }
        }
    }

    fn has_an_admiral(&self) -> bool {
        odds::has_an_admiral(self.scene())
    }

    fn relieve_admirals(&mut self) {
        let admirals = self.state.ships.iter_mut().filter(|ship| ship.commander == Commander::Admiral);
        admirals.for_each(|ship| ship.commander = Commander::Captain);
    }
}
