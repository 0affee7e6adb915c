//! What a bot may know of the coast, of its side's goals, and of its own body if it is a monster.

use super::{Outlook, Rules, ShipId};
use crate::common::contact::{self, Obstacle};
use crate::common::goals::{self, Aim, Place, Progress};
use crate::common::monsters::{self, Monster, Stroke};
use crate::common::{sighting, terrain};
use crate::sea::{Ground, Point, Shore, Track};

/// The share of her true range at which a ship counts, when a goal hangs on her.
const QUARRYS_RANGE: f64 = 0.4;

impl<'a, R: Rules> Outlook<'a, R> {
    /// Whether there is nothing to the battle but ships on the open sea.
    #[inline]
    pub fn is_plain_sailing(self) -> bool {
        let (setup, side) = (self.scene.setup, self.vessel().side);
        setup.goals.is_empty()
            && !(0..setup.shores.len() as u8).any(|shore| terrain::is_charted(self.scene, side, shore))
    }

    pub fn ground(self) -> &'a Ground {
        &self.scene.setup.ground
    }

    /// The shores on her chart that would stop her.
    pub fn hazards(self) -> impl Iterator<Item = &'a Shore> + Clone {
        let (scene, ship) = (self.scene, self.id());
        let charted = move |&(index, _): &(u8, &Shore)| terrain::is_charted(scene, scene.side(ship), index);
        terrain::hazards(scene, ship).filter(charted).map(|(_, shore)| shore)
    }

    /// Roughly where the nearest enemy is that land or the water hides.
    pub fn glimpse(self) -> Option<Point> {
        let here = self.ship().pose.center();
        let glimpses = sighting::glimpses(self.scene, self.vessel().side);
        glimpses.min_by(|&a, &b| (a - here).length().total_cmp(&(b - here).length()))
    }

    pub fn destination(self) -> Option<Place> {
        goals::destination(self.scene, self.id())
    }

    /// The goals that are still open, her side's or else the others'. Every side knows them all.
    pub fn aims(self, ours: bool) -> impl Iterator<Item = &'a Aim> {
        let (scene, side) = (self.scene, self.vessel().side);
        let goals = scene.setup.goals.iter().filter(move |goal| (goal.side == side) == ours);
        goals.filter(move |goal| goals::progress(scene, goal) == Progress::Open).map(|goal| &goal.aim)
    }

    /// Whether her side must take this ship whole.
    #[inline]
    pub fn is_the_prize(self, other: ShipId) -> bool {
        !self.scene.setup.goals.is_empty() && self.aims(true).any(|aim| *aim == Aim::Take { ship: other })
    }

    #[inline]
    pub(super) fn range_to_quarry(self, enemy: ShipId) -> f64 {
        let is_the_quarry = !self.scene.setup.goals.is_empty() && self.is_the_quarry(enemy);
        self.scene.range(self.id(), enemy) * if is_the_quarry { QUARRYS_RANGE } else { 1.0 }
    }

    /// Whether the enemy wins if this ship gets through, or loses if she is lost.
    fn is_the_quarry(self, other: ShipId) -> bool {
        let names_her = |aim: &Aim| matches!(aim, Aim::Reach { ships, .. } | Aim::Guard { ships, .. } if ships.contains(&other));
        self.is_the_prize(other) || self.aims(false).any(names_her)
    }

    pub fn monster(self) -> Option<&'a Monster> {
        self.vessel().role.monster.as_deref()
    }

    /// Where a stroke would take a monster, among the hulls that it can see.
    pub fn plot_stroke(self, stroke: Stroke) -> Track<Obstacle> {
        monsters::swim_track(self.scene, self.id(), stroke, |obstacle| {
            contact::knows_of(self.scene, self.id(), obstacle)
        })
    }
}
