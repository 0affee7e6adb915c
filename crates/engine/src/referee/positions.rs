use super::Battle;
use crate::Game;
use crate::battle::{Position, StepId};

impl<R: Game> Battle<R> {
    /// The battle just after each of these steps, which must stand and be in order.
    pub fn positions_after(&self, steps: &[StepId]) -> Vec<Position<R>> {
        let (mut ids, mut positions) = (self.timeline.steps().map(|(id, _)| id), Vec::new());
        self.replayed(steps.last().copied(), |_, scene| {
            if ids.next().as_ref() == steps.get(positions.len()) {
                positions.push(Position::of(scene));
            }
        });
        positions
    }
}
