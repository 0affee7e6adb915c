//! Everything that can be asked of a live battle.

use serde_json::Value;

use super::record::{Change, Record};
use super::{Battle, Referee, Seat, Seated, Unreadable};
use crate::battle::{Commander, DecisionId, Refusal, Scene, ShipId, StepId};
use crate::common::sighting;
use crate::view::{BattleView, LogUpdate, Preview, Quarters, RulesName, Viewer};
use crate::{Game, names, story};

impl<R: Game> Referee for Battle<R> {
    fn title(&self) -> &str {
        &self.setup.title
    }

    fn rules(&self) -> RulesName {
        R::name()
    }

    fn map_image(&self) -> Option<&str> {
        self.setup.map.as_ref().map(|map| map.image.as_str())
    }

    fn rename_map_image(&mut self, name: String) {
        for map in self.opening.setup.map.iter_mut().chain(&mut self.setup.map) {
            map.image.clone_from(&name);
        }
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

    fn absorb(&mut self, records: &[String]) -> Result<(), Unreadable> {
        // Going back replays the battle from its opening, so that is left to the end and done once.
        let mut went_back = false;
        for record in records {
            let record: Record<R> = serde_json::from_str(record)?;
            if !self.timeline.fits(&record) {
                return Err(Unreadable(format!(
                    "record {} does not follow from those before it",
                    self.record_count()
                )));
            }
            went_back |= matches!(record.change, Change::Rewound { .. } | Change::Redone { .. });
            match &record.change {
                Change::Step(step) if !went_back => {
                    step.replay(&mut self.setup, &mut self.state);
                    self.push(record);
                }
                _ => self.timeline.push(record),
            }
        }
        if went_back {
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
        self.shown(viewer, None)
    }

    fn view_after(&self, step: StepId, viewer: Viewer) -> Option<BattleView> {
        let (setup, state) = self.timeline.stands(step).then(|| self.replayed(Some(step), |_, _| {}))?;
        let view = self.still(Scene::new(&setup, &state), Some(step), viewer);
        Some(if viewer == Viewer::Gm { view } else { self.masked(view, viewer) })
    }

    fn log(&self, viewer: Viewer, held: Option<StepId>) -> LogUpdate {
        self.log_for(viewer, held)
    }

    fn end_of_log(&self, viewer: Viewer, steps: usize) -> LogUpdate {
        let mut told = self.timeline.steps().rev().filter(|(_, step)| step.is_told_to(viewer));
        let before = told.nth(steps).map(|(id, _)| id);
        LogUpdate { keep: None, ..self.log_since(viewer, before) }
    }

    fn preview(&self, decision: DecisionId, order: &Value) -> Result<Preview, Refusal> {
        self.preview_for(decision, order)
    }

    fn seat(&mut self, players: Vec<Seated>) {
        if players != self.players {
            self.players = players;
            self.rebuild();
        }
    }

    fn quarters(&self) -> Vec<Quarters> {
        let scene = self.scene();
        let quarters = |ship: ShipId| Quarters {
            id: ship,
            hidden: scene.ship(ship).hidden,
            side: scene.side_name(scene.side(ship)).to_owned(),
            ship: scene.name(ship).to_owned(),
            manned: scene.ship(ship).commander == Commander::Person,
            heroes: self
                .opening
                .setup
                .vessels
                .get(ship.index())
                .map(|vessel| vessel.heroes.clone())
                .unwrap_or_default(),
        };
        scene.ids().filter(|&ship| sighting::has_come(scene, ship)).map(quarters).collect()
    }

    fn viewer_at(&self, seat: &Seat) -> Result<Viewer, Refusal> {
        Ok(Viewer::Side(self.scene().side(self.ship_of(seat)?)))
    }

    /// Until someone sits down, any ship that a person commands may be the players'.
    fn onlooker(&self) -> Viewer {
        let scene = self.scene();
        let seated = self.seated().map(|(ship, _)| ship).collect();
        let manned = scene.ids().filter(|&ship| scene.ship(ship).commander == Commander::Person).collect();
        let ships = [seated, manned].into_iter().find(|ships: &Vec<ShipId>| !ships.is_empty());
        let ships = ships.unwrap_or_else(|| scene.ids().collect());
        Viewer::Onlooker(ships.into_iter().map(|ship| scene.side(ship)).collect())
    }

    fn view_from(&self, seat: &Seat) -> Result<BattleView, Refusal> {
        Ok(self.shown(self.viewer_at(seat)?, Some(seat)))
    }

    fn preview_from(&self, seat: &Seat, decision: DecisionId, order: &Value) -> Result<Preview, Refusal> {
        let (decision, order) = self.authorized(seat, decision, order)?;
        let mut preview = self.preview_for(decision, &order)?;
        let mask = self.mask_aboard(self.ship_of(seat)?);
        preview.shots.iter_mut().for_each(|shot| mask.shot(shot));
        Ok(preview)
    }
}
