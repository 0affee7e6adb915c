//! What a bot may know: its own ship in full, and of the others only what can be seen.

use super::{Decision, Order, Rules, Scene, Ship, ShipId, Standing, Status, Vessel};
use crate::common::contact::{self, Obstacle};
use crate::common::{boarding, sighting};

use crate::sea::{Arc, Leg, Pose, Size, Track, Wind};

/// The view from one ship's quarterdeck as she faces a decision. Each rule set adds to it what her
/// own officers would know.
#[derive(Clone, Copy)]
pub struct Outlook<'a, R: Rules> {
    pub(crate) scene: Scene<'a, R>,
    pub decision: Decision,
}

/// Another ship, as far as the eye can tell.
#[derive(Clone, Copy, Debug)]
pub struct Sighted {
    pub id: ShipId,
    pub is_enemy: bool,
    pub is_monster: bool,
    pub in_fight: bool,
    pub status: Status,
    pub pose: Pose,
    pub altitude: u16,
    pub size: Size,
    pub range: f64,
    /// Our arc in which she lies.
    pub arc: Arc,
    pub anchored: bool,
    pub boarded: bool,
    pub fleeing: bool,
}

impl<'a, R: Rules> Outlook<'a, R> {
    #[inline]
    pub fn new(scene: Scene<'a, R>, decision: Decision) -> Self {
        Self { scene: scene.terse(), decision }
    }

    #[inline]
    pub fn id(self) -> ShipId {
        self.decision.ship
    }

    #[inline]
    pub fn ship(self) -> &'a Ship<R> {
        self.scene.ship(self.id())
    }

    #[inline]
    pub fn vessel(self) -> &'a Vessel<R> {
        self.scene.vessel(self.id())
    }

    #[inline]
    pub fn house(self) -> &'a R::House {
        &self.scene.setup.own_house
    }

    #[inline]
    pub fn round(self) -> u32 {
        self.scene.state.round
    }

    #[inline]
    pub fn wind(self) -> Wind {
        self.scene.state.wind
    }

    #[inline]
    pub fn in_fight(self) -> bool {
        self.scene.in_fight(self.id())
    }

    #[inline]
    pub fn spare_hands(self) -> u16 {
        self.scene.spare_hands(self.id())
    }

    pub fn hull_left(self) -> f64 {
        1.0 - R::hull_lost(self.scene, self.id())
    }

    pub fn best_speed(self) -> u16 {
        self.scene.best_speed(self.id())
    }

    pub fn reach(self) -> u16 {
        self.scene.reach(self.id())
    }

    #[inline]
    pub fn allows(self, order: &Order<R::Order>) -> bool {
        self.scene.check(self.decision, order).is_ok()
    }

    /// What her crew would do next under these standing orders.
    #[inline(always)]
    pub fn routine(self, standing: Standing) -> Option<Order<R::Order>> {
        if self.in_fight() { R::routine(self.scene, self.decision, standing) } else { None }
    }

    /// Every other ship that her side can see.
    #[inline]
    pub fn sighted(self) -> impl Iterator<Item = Sighted> + Clone {
        self.in_sight(|_| true).map(move |id| self.sight(id))
    }

    /// Those of them that are no further off than this.
    #[inline]
    pub fn sighted_within(self, range: f64) -> impl Iterator<Item = Sighted> + Clone {
        self.in_sight(move |id| self.scene.range(self.id(), id) <= range).map(move |id| self.sight(id))
    }

    /// Those in the fight and in sight.
    #[inline]
    pub fn enemies(self) -> impl Iterator<Item = Sighted> + Clone {
        self.in_sight(move |id| self.scene.is_a_threat(self.id(), id)).map(move |id| self.sight(id))
    }

    /// One on which a goal hangs counts as nearer than she is.
    #[inline]
    pub fn nearest_enemy(self) -> Option<Sighted> {
        let enemies = self.in_sight(move |id| self.scene.is_a_threat(self.id(), id));
        let nearest = enemies.min_by(|&a, &b| self.range_to_quarry(a).total_cmp(&self.range_to_quarry(b)));
        nearest.map(|id| self.sight(id))
    }

    #[inline(always)]
    fn in_sight(self, wanted: impl Fn(ShipId) -> bool + Clone) -> impl Iterator<Item = ShipId> + Clone {
        let (scene, ship) = (self.scene, self.id());
        scene.ids().filter(move |&id| id != ship && wanted(id) && sighting::sees(scene, ship, id))
    }

    #[inline(always)]
    fn sight(self, id: ShipId) -> Sighted {
        let (scene, ship, other) = (self.scene, self.id(), self.scene.ship(id));
        Sighted {
            id,
            is_enemy: scene.are_enemies(ship, id),
            is_monster: scene.vessel(id).is_monster(),
            in_fight: scene.in_fight(id),
            status: other.status,
            pose: other.pose,
            altitude: other.altitude,
            size: scene.vessel(id).size,
            range: scene.range(ship, id),
            arc: scene.arc(ship, id),
            anchored: other.anchored,
            boarded: other.defense.is_some(),
            fleeing: other.is_fleeing(),
        }
    }

    /// The share of a sighted ship's hull that seems to be left.
    pub fn apparent_hull(self, other: &Sighted) -> f64 {
        sighting::apparent_hull(self.scene, other.id)
    }

    /// To the ten above. A monster counts as more than any party could beat.
    pub fn apparent_hands(self, other: &Sighted) -> u16 {
        if other.is_monster { u16::MAX } else { sighting::apparent_hands(self.scene, other.id) }
    }

    /// The likeliest number behind [`Outlook::apparent_hands`].
    pub fn likely_hands(self, other: &Sighted) -> u16 {
        sighting::likely_hands(self.apparent_hands(other))
    }

    /// Known from her class, her masts and her oars.
    pub fn apparent_speed(self, other: &Sighted) -> u16 {
        self.scene.best_speed(other.id)
    }

    pub fn apparent_reach(self, other: &Sighted) -> u16 {
        self.scene.reach(other.id)
    }

    /// The most hands that she could send aboard another ship now.
    pub fn most_boarders(self) -> u16 {
        boarding::most_boarders(self.scene, self.id())
    }

    /// Where these legs would take her, among the ships that she can see.
    #[inline]
    pub fn plot(self, legs: &[Leg]) -> Track<Obstacle> {
        contact::plot(self.scene, self.id(), legs)
    }
}
