//! A battle as it was after any step, from its events alone. Checkpoints keep that quick in a long one.

use std::sync::Arc;

use super::acquaintance::{self, Acquaintance};
use super::record::Step;
use super::timeline::Timeline;
use crate::battle::{Rules, Scene, Setup, State, StepId, Vessel};

const STEPS_BETWEEN_CHECKPOINTS: usize = 256;
/// How many checkpoints are kept at each spacing. The spacing doubles, further and further back.
const KEPT_AT_EACH_SPACING: usize = 4;

/// The battle just after one step, with none of the players as its heroes.
pub struct Past<R: Rules> {
    last: Option<StepId>,
    steps: usize,
    pub setup: Arc<Setup<R>>,
    pub state: State<R>,
    pub acquaintances: Vec<Acquaintance>,
    /// The rounds before the one in play.
    pub rounds: Vec<RoundEnd>,
}

#[derive(Clone)]
pub struct RoundEnd {
    pub round: u32,
    /// By ship.
    pub perils: Arc<[f64]>,
}

impl<R: Rules> Past<R> {
    fn opening(setup: &Setup<R>) -> Self {
        let (state, mut acquaintances) = (State::opening(setup), Vec::new());
        acquaintance::take_note(&mut acquaintances, Scene::new(setup, &state), None);
        Self {
            last: None,
            steps: 0,
            setup: Arc::new(setup.clone()),
            state,
            acquaintances,
            rounds: Vec::new(),
        }
    }

    pub fn scene(&self) -> Scene<'_, R> {
        Scene::new(&self.setup, &self.state)
    }

    fn replay(&mut self, (id, step): (StepId, &Step<R>)) {
        let scene = self.scene();
        if step.round != scene.state.round {
            let perils = scene.ids().map(|ship| scene.peril(ship)).collect();
            self.rounds.push(RoundEnd { round: self.state.round, perils });
        }
        if let Some((ship, refitted)) = &step.refit {
            // The step's copy of her has whichever players were seated then.
            let vessel = &mut Arc::make_mut(&mut self.setup).vessels[ship.index()];
            *vessel = Vessel { heroes: std::mem::take(&mut vessel.heroes), ..Vessel::clone(refitted) };
        }
        if let Some(arrival) = &step.arrival {
            arrival.apply(Arc::make_mut(&mut self.setup), &mut self.state);
        }
        step.events.iter().for_each(|&event| self.state.apply(&self.setup, event));
        acquaintance::take_note(
            &mut self.acquaintances,
            Scene::new(&self.setup, &self.state),
            Some((id, step)),
        );
        (self.last, self.steps) = (Some(id), self.steps + 1);
    }
}

impl<R: Rules> Clone for Past<R> {
    fn clone(&self) -> Self {
        Self {
            setup: Arc::clone(&self.setup),
            state: self.state.clone(),
            acquaintances: self.acquaintances.clone(),
            rounds: self.rounds.clone(),
            ..*self
        }
    }
}

/// The opening, then some of the steps that stand, in order.
pub struct Checkpoints<R: Rules>(Vec<Past<R>>);

impl<R: Rules> Checkpoints<R> {
    pub fn new(opening: &Setup<R>) -> Self {
        Self(vec![Past::opening(opening)])
    }

    /// `last` must stand.
    pub fn after(&self, last: Option<StepId>, timeline: &Timeline<R>) -> Past<R> {
        let mut past = self.0[self.0.partition_point(|past| past.last <= last) - 1].clone();
        let steps = timeline.steps_after(past.last).take_while(|&(id, _)| Some(id) <= last);
        steps.for_each(|step| past.replay(step));
        past
    }

    /// Drops those that have been undone, and adds any that the timeline has grown long enough for.
    pub fn follow(&mut self, timeline: &Timeline<R>) {
        while self.0.pop_if(|past| past.last.is_some_and(|last| !timeline.stands(last))).is_some() {}
        while timeline.len() >= self.latest().steps + STEPS_BETWEEN_CHECKPOINTS {
            let mut next = self.latest().clone();
            timeline
                .steps_after(next.last)
                .take(STEPS_BETWEEN_CHECKPOINTS)
                .for_each(|step| next.replay(step));
            self.0.push(next);
            let latest = self.latest().steps;
            // The highest power of two that divides its count of steps is its spacing.
            let reach = |steps: usize| (steps & steps.wrapping_neg()) * KEPT_AT_EACH_SPACING * 2;
            self.0.retain(|past| past.steps == 0 || latest - past.steps < reach(past.steps));
        }
    }

    fn latest(&self) -> &Past<R> {
        self.0.last().expect("the opening is always kept")
    }
}
