//! Everything that can be asked of a live battle.

use serde_json::Value;

use super::record::Record;
use super::{Battle, Referee, Seat, Seated, Unreadable};
use crate::battle::{Commander, DecisionId, Refusal, ShipId, StepId};
use crate::common::sighting;
use crate::story::Depth;
use crate::view::{BattleView, Line, LogUpdate, Preview, Quarters, Replayed, RulesName, Viewer};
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
        if let Some(map) = &mut self.opening.setup.map {
            map.image = name;
        }
        self.replay_from_the_opening();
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

    fn records_from(&self, index: usize) -> Box<dyn Iterator<Item = String> + '_> {
        let records = self.timeline.records().iter().skip(index);
        Box::new(records.map(|record| serde_json::to_string(record).expect("a record is plain data")))
    }

    fn log_bytes(&self) -> usize {
        self.timeline.bytes()
    }

    fn absorb(&mut self, records: &[String]) -> Result<(), Unreadable> {
        for record in records {
            let record: Record<R> = serde_json::from_str(record)?;
            if !self.timeline.fits(&record) {
                let number = self.record_count();
                return Err(Unreadable(format!("record {number} does not follow from those before it")));
            }
            self.timeline.push(record);
        }
        if !records.is_empty() {
            self.checkpoints.follow(&self.timeline);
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
        self.replay_from_the_opening();
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> BattleView {
        self.shown(viewer, None)
    }

    fn replay(&self, index: usize) -> Option<Replayed> {
        self.moment_of_replay(index)
    }

    fn log(&self, viewer: Viewer, held: Option<StepId>) -> LogUpdate {
        self.whole_log(viewer, held, Depth::Working)
    }

    fn outline(&self, viewer: Viewer, held: Option<StepId>) -> LogUpdate {
        self.whole_log(viewer, held, Depth::Lines)
    }

    fn lines_of(&self, step: StepId) -> Vec<Line> {
        let entries = self.timeline.step(step).into_iter().flat_map(|step| &step.lines);
        entries.filter_map(|entry| entry.read_by(Viewer::Gm, Depth::Working)).collect()
    }

    fn end_of_log(&self, viewer: Viewer, held: Option<StepId>, most: usize) -> LogUpdate {
        self.latest_of_log(viewer, held, most)
    }

    fn log_before(&self, viewer: Viewer, step: StepId, most: usize) -> Option<LogUpdate> {
        self.true_step(viewer, step).map(|step| self.stretch_before(viewer, Some(step), most))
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
