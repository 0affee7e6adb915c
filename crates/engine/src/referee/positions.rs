use super::Battle;
use crate::Game;
use crate::battle::{Position, StepId};

impl<R: Game> Battle<R> {
    /// The battle just after each of these steps, which must stand and be in order.
    pub fn positions_after(&self, steps: &[StepId]) -> Vec<Position<R>> {
        let mut positions = Vec::new();
        self.replayed(steps.last().copied(), |step, scene| {
            if step.is_some_and(|(id, _)| steps.get(positions.len()) == Some(&id)) {
                positions.push(Position::of(scene));
            }
        });
        positions
    }
}
