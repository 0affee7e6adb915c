//! The GM overrules a roll: its step is run again with the tape edited, and play goes on from there.

use super::Battle;
use super::record::{Change, Throw};
use crate::Game;
use crate::battle::{Refusal, StepId};
use crate::story::Entry;

impl<R: Game> Battle<R> {
    pub(super) fn overrule(&mut self, id: StepId, index: u32, values: &[i32]) -> Result<(), Refusal> {
        let step = self.standing_step(id)?;
        let rolled = step.lines.iter().flat_map(Entry::rolls).find(|rolled| rolled.index == index);
        let rolled = rolled.ok_or_else(|| Refusal::new("That step has no such roll."))?;
        let (parent, cause, mut tape) = (step.parent, step.cause.clone(), step.tape.clone());
        let throw = &mut tape[index as usize];
        *throw = Throw {
            overruled: true,
            ..Throw::typed(throw.dice, rolled.entries, rolled.min..=rolled.max, values)?
        };

        // Its order may be one that only a hero can give, and that player may have left since.
        self.restore(parent);
        let action = self.action_for(&cause).inspect_err(|_| self.restore(self.timeline.head()))?;
        self.append(Change::Rewound { head: parent });
        self.take_step(cause, &action, tape, Default::default());
        Ok(())
    }
}
