//! One battle after another, in one piece of memory, with no log and nobody to ask.

use std::convert::Infallible;

use weathergage_dice::{Dice, Rng, Sampler};
use weathergage_engine::battle::{
    Call, Check, Decision, Edge, Event, Order, Play, Rule, Rules, Scene, State, Table, sequence,
};

use crate::bots::{self, Plan, Tactics};

/// Gives an order in place of a ship's bot, or `None` to leave it to the bot. It is handed the dice.
pub type Command<'a, R> = dyn FnMut(Scene<R>, Decision, &mut Rng) -> Option<Order<<R as Rules>::Order>> + 'a;

pub struct Simulation<'a, R: Rules> {
    start: Scene<'a, R>,
    state: State<R>,
    table: QuickTable,
}

impl<'a, R: Tactics> Simulation<'a, R> {
    pub fn new(start: Scene<'a, R>) -> Self {
        Self { start, state: start.state.clone(), table: QuickTable::new(Rng::new(0)) }
    }

    /// The battle last played, as it stood at the verdict.
    pub fn scene(&self) -> Scene<'_, R> {
        Scene::new(self.start.setup, &self.state)
    }

    /// Plays the battle with this index.
    pub fn play(&mut self, seed: u64, index: u64) -> Effort {
        self.play_under(seed, index, None)
    }

    /// Likewise, with `command` having the first word on each decision.
    pub fn play_under(&mut self, seed: u64, index: u64, mut command: Option<&mut Command<R>>) -> Effort {
        let Self { start, state, table } = self;
        state.clone_from(start.state);
        (table.rng, table.effort) = (Rng::for_stream(seed, index), Effort::default());
        while state.verdict.is_none() && !state.playing_on {
            let Ok(()) = match state.decisions.last() {
                None => sequence::advance(&mut Play::new(start.setup, state, table)),
                Some(&decision) => {
                    let scene = Scene::new(start.setup, state);
                    let (bot, dice) = (scene.ship(decision.ship).commander, &mut table.rng);
                    let plan = match command.as_mut().and_then(|command| command(scene, decision, dice)) {
                        Some(order) => Plan { order, reason: "" },
                        None => bots::decide(bot, scene, decision, dice),
                    };
                    debug_assert_eq!(scene.check(decision, &plan.order), Ok(()));
                    Play::new(start.setup, state, table).execute(decision, &plan.order)
                }
            };
        }
        table.effort
    }
}

/// How much playing a battle took.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub attack_rolls: u64,
    pub ship_turns: u64,
}

/// Draws a whole damage roll, or a whole crew's saves, at once from the exact distribution.
struct QuickTable {
    rng: Rng,
    sampler: Sampler,
    effort: Effort,
}

impl QuickTable {
    fn new(rng: Rng) -> Self {
        Self { rng, sampler: Sampler::default(), effort: Effort::default() }
    }
}

impl<R: Rules> Table<R> for QuickTable {
    type Pause = Infallible;

    #[inline(always)]
    fn d20(&mut self, _: Scene<R>, check: &Check) -> Result<i32, Infallible> {
        self.effort.attack_rolls += u64::from(check.is_attack);
        let first = self.rng.die(20).into();
        Ok(match check.edge() {
            Edge::Plain => first,
            edge => edge.keep(first, self.rng.die(20).into()),
        })
    }

    #[inline(always)]
    fn total(&mut self, _: Scene<R>, dice: Dice, _: Call) -> Result<i32, Infallible> {
        Ok(self.sampler.total(&mut self.rng, dice))
    }

    #[inline]
    fn successes(&mut self, _: Scene<R>, tries: u16, least: i32, _: Call) -> u16 {
        self.sampler.successes(&mut self.rng, tries, (21 - least).clamp(0, 20) as u8)
    }

    #[inline(always)]
    fn hear(&mut self, _: Scene<R>, event: Event<R::Event>, _: Rule) {
        self.effort.ship_turns += u64::from(matches!(event, Event::TurnBegan { .. }));
    }
}

#[cfg(test)]
mod replay;
