//! Everything that can be asked of a live battle.

use std::convert::Infallible;

use serde_json::Value;
use weathergage_dice::{Dice, Rng};

use super::record::{Cause, Change, Record};
use super::{Awaiting, Battle, Referee, Unreadable};
use crate::battle::{
    Ask, Call, Check, Commander, DecisionId, Event, Order, Play, Refusal, Rules, Scene, ShipId, StepId, Table,
};
use crate::sea::Point;
use crate::view::{BattleView, LogUpdate, Preview, RoundMark, RulesName, StepView, Viewer};
use crate::{Game, names, present, story};

/// How many rounds of a ship's track the chart shows while the battle lasts.
const WAKE_ROUNDS: u32 = 12;

impl<R: Game> Referee for Battle<R> {
    fn title(&self) -> &str {
        &self.setup.title
    }

    fn rules(&self) -> RulesName {
        R::name()
    }

    fn round(&self) -> u32 {
        self.state.round
    }

    fn outcome(&self) -> Option<String> {
        self.state.verdict.map(|verdict| story::headline(self.scene(), verdict))
    }

    fn opening(&self) -> String {
        serde_json::to_string(&self.opening).expect("an opening is plain data")
    }

    fn record_count(&self) -> usize {
        self.timeline.records().len()
    }

    fn records_from(&self, index: usize) -> Vec<String> {
        let records = self.timeline.records().iter().skip(index);
        records.map(|record| serde_json::to_string(record).expect("a record is plain data")).collect()
    }

    fn absorb(&mut self, record: &str) -> Result<(), Unreadable> {
        let record: Record<R> = serde_json::from_str(record)?;
        if !self.timeline.fits(&record) {
            return Err(Unreadable(format!(
                "record {} does not follow from those before it",
                self.record_count()
            )));
        }
        let goes_back = matches!(record.change, Change::Rewound { .. } | Change::Redone { .. });
        if let Change::Step(step) = &record.change {
            step.replay(&mut self.setup, &mut self.state);
        }
        self.timeline.push(record);
        if goes_back {
            self.rebuild();
        }
        Ok(())
    }

    fn command_all(&mut self, side: Option<&str>, bot: Commander) -> Result<(), Refusal> {
        if self.record_count() > 0 {
            return Err(Refusal::new("The battle has begun. The GM can change a ship's commander."));
        }
        let setup = &mut self.opening.setup;
        let named = |side| {
            names::pick(side, &setup.sides)
                .map_err(|help| Refusal::new(format!("There is no side called `{side}`. {help}")))
        };
        let side = side.map(named).transpose()?;
        for vessel in &mut setup.vessels {
            let is_hers = |side: &String| *side == setup.sides[usize::from(vessel.side.0)];
            if side.as_ref().map_or(vessel.start.commander == Commander::Person, is_hers) {
                vessel.start.commander = bot;
            }
        }
        self.rebuild();
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> BattleView {
        let scene = self.scene();
        let is_theirs = |ship| present::is_own(scene, viewer, ship);
        let mut view = self.still(scene, self.timeline.head(), viewer);
        let pending = self.timeline.pending();
        view.roll = pending.map(|pending| pending.prompt.clone()).filter(|prompt| is_theirs(prompt.ship));
        if pending.is_none() && self.awaiting() == Awaiting::Person {
            let open = self.state.decisions.last().filter(|decision| is_theirs(decision.ship));
            view.decisions.extend(open.map(|&decision| present::decision(scene, decision)));
        }
        view.paused = self.is_paused();
        if viewer == Viewer::Gm {
            view.gm = present::gm_forms(scene);
            view.can_undo = self.undo_target().is_some();
            view.can_redo = self.timeline.redo_target().is_some();
        }
        view
    }

    fn view_after(&self, step: StepId, viewer: Viewer) -> Option<BattleView> {
        let (setup, state) = self.timeline.stands(step).then(|| self.replayed(Some(step), |_, _| {}))?;
        Some(self.still(Scene::new(&setup, &state), Some(step), viewer))
    }

    fn log(&self, viewer: Viewer, held: Option<StepId>) -> LogUpdate {
        let keep = self.timeline.lineage(held).find(|&step| self.timeline.stands(step));
        let steps = self.timeline.steps_after(keep).map(|(id, step)| {
            let lines: Vec<_> = step.lines.iter().filter_map(|entry| entry.read_by(viewer)).collect();
            let is_theirs = step.ship.is_some_and(|ship| present::is_own(self.scene(), viewer, ship));
            let reason = match &step.cause {
                Cause::Bot { reason, .. } if is_theirs && !reason.is_empty() => Some(reason.clone()),
                _ => None,
            };
            let ship = step.ship.filter(|_| is_theirs || !lines.is_empty());
            StepView { id, round: step.round, ship, by: step.by, reason, lines }
        });
        LogUpdate { keep, steps: steps.collect() }
    }

    fn preview(&self, decision: DecisionId, order: &Value) -> Result<Preview, Refusal> {
        let (decision, order) = self.checked_order(decision, order)?;
        let mut state = self.state.clone();
        let mut dice = ScratchDice(Rng::new(0));
        let mut play = Play::new(&self.setup, &mut state, &mut dice);
        let Ok(()) = play.execute(decision, &order);
        // A preview lets every held shot pass, and so gives nothing away.
        while let Some(&held) =
            play.state().decisions.last().filter(|open| open.ask == Ask::HeldFire && **open != decision)
        {
            let Ok(()) = play.execute(held, &Order::End);
        }
        let still_open = state.decisions.contains(&decision);
        Ok(Preview {
            shots: if still_open { R::shots(Scene::new(&self.setup, &state), decision) } else { Vec::new() },
        })
    }
}

impl<R: Game> Battle<R> {
    /// The battle just after `last`, with nothing on offer.
    fn still(&self, scene: Scene<R>, last: Option<StepId>, viewer: Viewer) -> BattleView {
        let mut view = present::battle(scene, viewer);
        view.step = last;
        let since = if view.verdict.is_some() { 0 } else { scene.state.round.saturating_sub(WAKE_ROUNDS) };
        let mut wakes = self.wakes(last, since);
        for ship in &mut view.ships {
            ship.wake = std::mem::take(&mut wakes[ship.id.index()]);
        }
        if let Some(verdict) = &mut view.verdict {
            verdict.course = self.course(last, viewer, verdict.costs.iter().map(|cost| cost.ship).collect());
        }
        view
    }

    fn wakes(&self, last: Option<StepId>, since: u32) -> Vec<Vec<Point>> {
        let mut wakes = vec![Vec::new(); self.setup.vessels.len()];
        let steps = self.timeline.lineage(last).filter_map(|id| self.timeline.step(id));
        for event in steps.take_while(|step| step.round >= since).flat_map(|step| step.events.iter().rev()) {
            if let Event::Moved { ship, pose } = event {
                wakes[ship.index()].push(pose.center().rounded());
            }
        }
        for (wake, vessel) in wakes.iter_mut().zip(&self.setup.vessels) {
            wake.extend((since == 0).then(|| vessel.start.pose.center()));
            wake.reverse();
            wake.dedup();
        }
        wakes
    }

    fn course(&self, last: Option<StepId>, viewer: Viewer, ships: Vec<ShipId>) -> Vec<RoundMark> {
        let mut marks: Vec<RoundMark> = Vec::new();
        self.replayed(last, |step, scene| {
            marks.pop_if(|mark| mark.round == step.round);
            let hulls = ships.iter().map(|&ship| present::hull_left(scene, viewer, ship)).collect();
            marks.push(RoundMark { round: step.round, hulls });
        });
        marks
    }
}

/// For a preview, whose dice have nothing to do with those that the order would get.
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
