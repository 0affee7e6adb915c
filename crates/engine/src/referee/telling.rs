//! The log, whole or in part, as each viewer is told it.

use std::sync::Arc;

use super::Battle;
use super::record::{Cause, Step};
use crate::battle::StepId;
use crate::story::Depth;
use crate::view::{Author, LogUpdate, Replayed, StepView, Tone, Viewer};
use crate::{Game, present};

/// How much of the log comes with each moment of a replay.
const STEPS_IN_A_REPLAY: usize = 100;

/// A step at a glance.
pub struct Beat {
    pub step: StepId,
    pub round: u32,
    /// That of its gravest line, if it has any.
    pub tone: Option<Tone>,
}

impl<R: Game> Battle<R> {
    pub(super) fn whole_log(&self, viewer: Viewer, held: Option<StepId>, depth: Depth) -> LogUpdate {
        let held = held.and_then(|held| self.true_step(viewer, held));
        let kept = self.timeline.lineage(held).find(|&step| self.timeline.stands(step));
        let steps = self.retold(viewer, self.steps_for(viewer, kept, None), depth);
        LogUpdate { keep: self.last_told(viewer, kept), steps, earlier: false }
    }

    pub(super) fn latest_of_log(&self, viewer: Viewer, held: Option<StepId>, most: usize) -> LogUpdate {
        let standing =
            held.and_then(|held| self.true_step(viewer, held)).filter(|&id| self.timeline.stands(id));
        if standing.is_some() && self.steps_for(viewer, standing, None).nth(most).is_none() {
            self.whole_log(viewer, held, Depth::Working)
        } else {
            self.stretch_before(viewer, None, most)
        }
    }

    /// `end` is a true id; with none, the stretch is the end of the log.
    pub(super) fn stretch_before(&self, viewer: Viewer, end: Option<StepId>, most: usize) -> LogUpdate {
        let left_off = self.steps_for(viewer, None, end).nth_back(most).map(|(id, _)| id);
        let steps = self.retold(viewer, self.steps_for(viewer, left_off, end), Depth::Working);
        LogUpdate { keep: None, steps, earlier: left_off.is_some() }
    }

    pub(super) fn moment_of_replay(&self, index: usize) -> Option<Replayed> {
        let told: Vec<StepId> = self.beats().filter_map(|beat| beat.tone.map(|_| beat.step)).collect();
        let step = *told.get(index)?;
        Some(Replayed {
            view: self.still(self.past(Some(step)).scene(), Some(step), Viewer::Gm),
            steps: self.stretch_before(Viewer::Gm, Some(StepId(step.0 + 1)), STEPS_IN_A_REPLAY).steps,
            moments: told.len(),
        })
    }

    /// Every step that stands.
    pub fn beats(&self) -> impl Iterator<Item = Beat> {
        let tone = |step: &Step<R>| step.lines.iter().map(|entry| entry.tone).max();
        self.timeline.steps().map(move |(id, step)| Beat { step: id, round: step.round, tone: tone(step) })
    }

    /// The steps between two true ids. Only the GM has those that tell nothing.
    fn steps_for(
        &self,
        viewer: Viewer,
        after: Option<StepId>,
        before: Option<StepId>,
    ) -> impl DoubleEndedIterator<Item = (StepId, &Step<R>)> {
        let steps = self.timeline.steps_between(after, before);
        steps.filter(move |(_, step)| viewer == Viewer::Gm || step.is_told_to(viewer))
    }

    /// In the viewer's words and ids.
    fn retold<'a>(
        &self,
        viewer: Viewer,
        steps: impl Iterator<Item = (StepId, &'a Step<R>)>,
        depth: Depth,
    ) -> Vec<StepView> {
        let mut steps: Vec<StepView> = steps.map(|step| self.step_view(viewer, step, depth)).collect();
        if viewer != Viewer::Gm {
            let (mask, told) = (self.mask_for(viewer), self.steps_told(viewer));
            for step in &mut steps {
                step.id = StepId(told.partition_point(|&id| id < step.id) as u32);
                step.ship.iter_mut().for_each(|ship| mask.ship(ship));
                step.lines.iter_mut().for_each(|line| mask.line(line));
            }
        }
        steps
    }

    fn step_view(&self, viewer: Viewer, (id, step): (StepId, &Step<R>), depth: Depth) -> StepView {
        let lines = step.lines.iter().filter_map(|entry| entry.read_by(viewer, depth)).collect();
        let ship = step.ship.filter(|&ship| present::is_own(self.scene(), viewer, ship));
        let reason = match &step.cause {
            Cause::Bot { reason, .. } if ship.is_some() && !reason.is_empty() => Some(reason.clone()),
            _ => None,
        };
        let by = if ship.is_some() || step.by == Author::Gm { step.by } else { Author::Referee };
        StepView { id, round: step.round, ship, by, reason, lines }
    }

    pub(super) fn true_step(&self, viewer: Viewer, theirs: StepId) -> Option<StepId> {
        match viewer {
            Viewer::Gm => Some(theirs),
            _ => self.steps_told(viewer).get(theirs.0 as usize).copied(),
        }
    }

    /// The viewer's id for the last step that they were told of, up to a true one.
    pub(super) fn last_told(&self, viewer: Viewer, up_to: Option<StepId>) -> Option<StepId> {
        if viewer == Viewer::Gm {
            return up_to;
        }
        let told = self.steps_told(viewer);
        let place = self.timeline.lineage(up_to).find_map(|id| told.binary_search(&id).ok())?;
        Some(StepId(place as u32))
    }

    fn steps_told(&self, viewer: Viewer) -> Arc<Vec<StepId>> {
        self.told.to(viewer, &self.timeline)
    }
}
