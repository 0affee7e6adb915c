use serde::{Deserialize, Serialize};

use super::{DecisionId, Rules, Setup, Ship, ShipId, SideId, Station};
use crate::common::terrain;
use crate::sea::{Bearing, Chart, Hull, Wind, arc_on_a_line, copy_over};

/// Everything that changes in a battle. Only [`State::apply`] changes it.
#[derive(Debug, PartialEq)]
pub struct State<R: Rules> {
    pub round: u32,
    pub stage: Stage,
    /// The round's turns, in order.
    pub queue: Vec<Slot>,
    /// How many of them have begun.
    pub turns_begun: u16,
    /// The latest is the one to answer first.
    pub decisions: Vec<Decision>,
    pub decisions_opened: u32,
    pub verdict: Option<Verdict>,
    /// The GM has set a verdict aside.
    pub playing_on: bool,
    pub aftermath_played: bool,
    pub wind: Wind,
    pub ships: Vec<Ship<R>>,
    pub(super) chart: Chart,
}

/// What the sequence of play does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Opening,
    RoundStart,
    Turns,
}

/// A place in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub ship: ShipId,
    pub station: Station,
    pub ask: Ask,
}

impl Slot {
    pub const fn turn(ship: ShipId) -> Self {
        Self { ship, station: Station::Captain, ask: Ask::Turn }
    }
}

/// The kinds of decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ask {
    /// Any number of orders, then `end`.
    Turn,
    /// A turn in two parts, each with its own place in the order of play.
    Helm,
    Guns,
    /// A move has been stopped where held guns bear: fire, or `end` to let it go on.
    HeldFire,
    /// Her course for the round, said before any ship moves.
    Declare,
    /// Before a boarding's first blows: roll it here, or play it in the players' own game.
    Melee,
    /// A monster's or a fort's turn.
    Monster,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    pub id: DecisionId,
    pub ship: ShipId,
    pub station: Station,
    pub ask: Ask,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Won(SideId),
    NoSideLeft,
    RoundLimit,
}

impl Verdict {
    pub const fn winner(self) -> Option<SideId> {
        match self {
            Self::Won(side) => Some(side),
            Self::NoSideLeft | Self::RoundLimit => None,
        }
    }
}

impl<R: Rules> State<R> {
    pub fn opening(setup: &Setup<R>) -> Self {
        let mut state = Self {
            round: 0,
            stage: Stage::Opening,
            queue: Vec::new(),
            turns_begun: 0,
            decisions: Vec::new(),
            decisions_opened: 0,
            verdict: None,
            playing_on: false,
            aftermath_played: false,
            wind: setup.wind,
            ships: setup.vessels.iter().map(|vessel| Ship::launch(setup, vessel)).collect(),
            chart: Chart::new(setup.vessels.len()),
        };
        (0..state.ships.len()).for_each(|ship| state.take_bearings(setup, ship));
        state
    }

    /// Takes in the ship that has just been added to the setup.
    pub(crate) fn launch_the_last(&mut self, setup: &Setup<R>) {
        self.ships.extend(setup.vessels.last().map(|vessel| Ship::launch(setup, vessel)));
        self.chart = Chart::new(self.ships.len());
        (0..self.ships.len()).for_each(|ship| self.take_bearings(setup, ship));
    }

    /// Brings the chart up to date for a ship that has moved.
    pub(super) fn take_bearings(&mut self, setup: &Setup<R>, moved: usize) {
        let hull_of = |index: usize| Hull::new(setup.vessels[index].size, self.ships[index].pose);
        let (ship, hull) = (&self.ships[moved], hull_of(moved));
        for (index, other) in self.ships.iter().enumerate().filter(|(index, _)| *index != moved) {
            let (gap, there, back) = if setup.ground.is_map() {
                let other_hull = hull_of(index);
                (
                    hull.gap(&other_hull),
                    hull.arc_of(other.pose.center()),
                    other_hull.arc_of(ship.pose.center()),
                )
            } else {
                (
                    (other.pose.x - ship.pose.x).abs(),
                    arc_on_a_line(ship.pose, other.pose),
                    arc_on_a_line(other.pose, ship.pose),
                )
            };
            let height = f64::from(ship.altitude.abs_diff(other.altitude));
            // In hundredths, so that ships in contact are at exactly 0 and a range band's edge is exact.
            let range = ((gap * gap + height * height).sqrt() * 100.0 + 0.5) as u64 as f64 / 100.0;
            let end = |index: usize| (&setup.vessels[index], self.ships[index].pose.center());
            let is_behind_land = !setup.shores.is_empty()
                && ship.altitude.max(other.altitude) == 0
                && terrain::land_between(setup, end(moved), end(index)).is_some();
            let is_near = range * f64::from(setup.ground.unit()) <= f64::from(setup.house.visibility);
            let bearing = |arc, of: &Ship<R>| {
                let screened = is_behind_land | of.lurking.submerged;
                Bearing { range, arc, screened, in_view: is_near && !screened }
            };
            self.chart.set(moved, index, bearing(there, other));
            self.chart.set(index, moved, bearing(back, ship));
        }
    }
}

impl<R: Rules> Clone for State<R> {
    fn clone(&self) -> Self {
        Self {
            queue: self.queue.clone(),
            decisions: self.decisions.clone(),
            ships: self.ships.clone(),
            chart: self.chart.clone(),
            ..*self
        }
    }

    /// Reuses every allocation: this is how a simulation starts each battle.
    #[inline]
    fn clone_from(&mut self, source: &Self) {
        let Self {
            round,
            stage,
            queue,
            turns_begun,
            decisions,
            decisions_opened,
            verdict,
            playing_on,
            aftermath_played,
            wind,
            ships,
            chart,
        } = source;
        (self.round, self.stage, self.wind) = (*round, *stage, *wind);
        (self.turns_begun, self.decisions_opened) = (*turns_begun, *decisions_opened);
        (self.verdict, self.playing_on, self.aftermath_played) = (*verdict, *playing_on, *aftermath_played);
        self.queue.clone_from(queue);
        self.decisions.clone_from(decisions);
        copy_over(&mut self.ships, ships);
        self.chart.clone_from(chart);
    }
}
