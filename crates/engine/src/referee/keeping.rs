//! What a campaign asks of a battle whose ships it keeps.

use weathergage_dice::Rng;

use super::live_table::Waiver;
use super::{Battle, LiveTable};
use crate::Game;
use crate::battle::{Play, State};
use crate::common::aftermath;

impl<R: Game> Battle<R> {
    /// The battle as the aftermath leaves it, if one is due, with the dice that the GM's order would get.
    pub(crate) fn after_the_aftermath(&self) -> State<R> {
        let mut state = self.state.clone();
        if state.verdict.is_some() && !state.aftermath_played {
            let dice = Rng::for_stream(self.opening.seed, self.timeline.steps_taken());
            let mut table = LiveTable::new(dice, Vec::new())
                .with_people(Vec::new(), Waiver { rolls: usize::MAX, seat: None });
            // With every roll waived it cannot pause.
            let _ = aftermath::play_out(&mut Play::new(&self.setup, &mut state, &mut table));
        }
        state
    }

    /// For a battle that is to be saved anew, beside the one that it was read as.
    pub fn call_it_a_copy(&mut self) {
        self.opening.setup.title += " (a copy)";
        self.replay_from_the_opening();
    }
}
