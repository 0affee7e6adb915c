//! A live battle as each viewer is shown it.

use serde_json::Value;

use super::mask::Mask;
use super::past::RoundEnd;
use super::{Battle, Rehearsal, Seat};
use crate::battle::{Commander, DecisionId, Event, Refusal, Scene, ShipId, SideId, Station, StepId};
use crate::common::sighting;
use crate::sea::Point;
use crate::story::Depth;
use crate::view::{BattleView, Preview, RoundMark, SeatView, Viewer};
use crate::{Game, present};

/// How many rounds of a ship's track the chart shows while the battle lasts, and once it is over.
const WAKE_ROUNDS: u32 = 12;
const WAKE_ROUNDS_AT_THE_END: u32 = 200;

impl<R: Game> Battle<R> {
    /// With a `seat`, only what its player may order or roll is on offer.
    pub(super) fn shown(&self, viewer: Viewer, seat: Option<&Seat>) -> BattleView {
        let scene = self.scene();
        let place = seat.and_then(|seat| Some((self.ship_of(seat).ok()?, seat.station)));
        let is_theirs =
            |ship| place.map_or(present::is_own(scene, viewer, ship), |(theirs, _)| theirs == ship);
        let is_known = |ship| present::is_known(scene, viewer, ship);
        let (pending, duties) = (self.timeline.pending(), self.duties());
        let roller = pending.and_then(|pending| Some((pending.prompt.ship, pending.prompt.station?)));
        let open = self.state.decisions.last().copied().filter(|_| self.state.verdict.is_none());

        let mut view = self.still(scene, self.timeline.head(), viewer);
        let rolling = pending.map(|pending| pending.prompt.ship);
        view.acting = open.map(|decision| decision.ship).or(rolling).filter(|&ship| is_known(ship));
        if let Some(pending) =
            pending.filter(|_| rolling.is_some_and(is_theirs) && (place.is_none() || place == roller))
        {
            let mut prompt = pending.prompt.clone();
            prompt.provisional =
                pending.lines.iter().filter_map(|entry| entry.read_by(viewer, Depth::Working)).collect();
            if viewer != Viewer::Gm {
                prompt.id = self.rolls_asked(prompt.ship);
            }
            view.roll = Some(prompt);
        }
        // A player goes on weighing orders while a shipmate rolls.
        let is_held_up = if place.is_some() { view.roll.is_some() } else { pending.is_some() };
        let asked =
            open.filter(|open| is_theirs(open.ship) && scene.ship(open.ship).commander == Commander::Person);
        if let Some(decision) = asked.filter(|_| !is_held_up) {
            let seen = viewer.sides().next().map_or(scene, |side| scene.seen_by(side));
            let steers = place.is_none_or(|(_, station)| station == Station::Captain);
            let mut decision = present::decision(seen, decision, steers);
            if let Some(((_, station), duties)) = place.zip(duties.as_ref()) {
                duties.narrow(station, &mut decision.offers);
                let sheets = view.ships.iter_mut().flat_map(|ship| &mut ship.sheet);
                sheets.for_each(|sheet| duties.narrow_sheet(station, sheet));
            }
            view.decisions.push(decision);
        }
        view.stations = self.stations_for(viewer, place);
        for (ship, seated) in self.players().filter(|&(ship, _)| is_known(ship)) {
            let Seat { station, dice, .. } = seated.seat;
            let awaited = match (pending, &duties) {
                _ if matches!(viewer, Viewer::Side(side) if side != scene.side(ship)) => false,
                (Some(_), _) => roller == Some((ship, station)),
                (None, duties) => {
                    duties.as_ref().is_some_and(|it| it.decision.ship == ship && it.prompts(station))
                }
            };
            let (player, yours) = (seated.player.clone(), place == Some((ship, station)));
            view.seats.push(SeatView { ship, station, player, dice, awaited, yours });
        }
        if viewer != Viewer::Gm {
            return self.masked(view, viewer);
        }
        BattleView {
            paused: self.is_paused(),
            gm: present::gm_forms(scene),
            can_undo: self.undo_target().is_some(),
            can_redo: self.timeline.redo_target().is_some(),
            ..view
        }
    }

    /// The battle just after `last`, with nothing on offer.
    pub(super) fn still(&self, scene: Scene<R>, last: Option<StepId>, viewer: Viewer) -> BattleView {
        let mut view = present::battle(scene, viewer);
        view.step = last;
        let rounds = if view.verdict.is_some() { WAKE_ROUNDS_AT_THE_END } else { WAKE_ROUNDS };
        let mut wakes = self.wakes(last, scene.state.round.saturating_sub(rounds), viewer);
        for ship in &mut view.ships {
            ship.wake = std::mem::take(&mut wakes[ship.id.index()]);
        }
        if let Some(verdict) = &mut view.verdict {
            let ships: Vec<ShipId> = verdict.costs.iter().map(|cost| cost.ship).collect();
            verdict.course = self.course(last, viewer, &ships);
        }
        view
    }

    /// Each begins no earlier than when the viewer last found the ship.
    fn wakes(&self, last: Option<StepId>, since: u32, viewer: Viewer) -> Vec<Vec<Point>> {
        let mut unseen = vec![None; self.setup.vessels.len()];
        for met in viewer.sides().flat_map(|side| &self.acquaintances[usize::from(side.0)].ships) {
            unseen[met.ship.index()] = unseen[met.ship.index()].max(met.last_unseen);
        }
        let mut wakes = vec![Vec::new(); unseen.len()];
        let steps = self.timeline.lineage(last).filter_map(|id| Some((id, self.timeline.step(id)?)));
        for (id, step) in steps.take_while(|(_, step)| step.round >= since) {
            for event in step.events.iter().rev() {
                if let Event::Moved { ship, pose } = event
                    && unseen[ship.index()] < Some(id)
                {
                    wakes[ship.index()].push(pose.center().rounded());
                }
            }
        }
        for ((wake, vessel), unseen) in wakes.iter_mut().zip(&self.setup.vessels).zip(unseen) {
            wake.extend((since == 0 && unseen.is_none()).then(|| vessel.start.pose.center()));
            wake.reverse();
            wake.dedup();
        }
        wakes
    }

    /// Of an enemy's past, a side knows only how she looked.
    fn course(&self, last: Option<StepId>, viewer: Viewer, ships: &[ShipId]) -> Vec<RoundMark> {
        let past = self.past(last);
        let scene = past.scene();
        let mark = |RoundEnd { round, perils }: &RoundEnd| {
            let hull = |&ship: &ShipId| {
                let left = perils.get(ship.index()).map_or(1.0, |peril| 1.0 - peril);
                if present::is_own(scene, viewer, ship) { left } else { sighting::by_eye(left) }
            };
            RoundMark { round: *round, hulls: ships.iter().map(hull).collect() }
        };
        let hulls = ships.iter().map(|&ship| present::hull_left(scene, viewer, ship)).collect();
        past.rounds.iter().map(mark).chain([RoundMark { round: scene.state.round, hulls }]).collect()
    }

    pub(super) fn preview_for(&self, decision: DecisionId, order: &Value) -> Result<Preview, Refusal> {
        let (decision, order) = self.checked_order(decision, order)?;
        let mut rehearsal = Rehearsal::new(self.scene(), decision);
        rehearsal.carry_out(&order);
        Ok(Preview {
            shots: rehearsal.scene().map(|scene| present::shots(scene, decision)).unwrap_or_default(),
        })
    }

    fn masked(&self, mut view: BattleView, viewer: Viewer) -> BattleView {
        view.step = self.last_told(viewer, view.step);
        self.mask_for(viewer).view(&mut view);
        view
    }

    pub(super) fn mask_aboard(&self, ship: ShipId) -> Mask<'_> {
        self.mask_for(Viewer::Side(self.scene().side(ship)))
    }

    /// The GM needs none.
    pub(super) fn mask_for(&self, viewer: Viewer) -> Mask<'_> {
        let known = viewer.sides().map(|side| &self.acquaintances[usize::from(side.0)]);
        let first = known.clone().next();
        let all_have_met =
            |ship: &ShipId| known.clone().all(|side| side.ships.iter().any(|met| met.ship == *ship));
        let ships: Vec<ShipId> =
            first.iter().flat_map(|first| &first.ships).map(|met| met.ship).filter(all_have_met).collect();
        let mut sides: Vec<SideId> = Vec::new();
        for side in ships.iter().map(|&ship| self.scene().side(ship)) {
            if !sides.contains(&side) {
                sides.push(side);
            }
        }
        Mask { ships, sides, decisions: first.map_or(&[], |first| &first.decisions) }
    }
}
