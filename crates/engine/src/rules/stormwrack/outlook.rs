//! What her own officers know, for a bot.

use weathergage_dice::Dice;

use super::{Course, Drive, Stormwrack, Timber, courses, gunnery, moving, narrative, propulsion, ramming};
use crate::battle::{Outlook, ShipId, Sighted};
use crate::common::contact;
use crate::common::contact::Obstacle;
use crate::sea::{Heading, Leg, Track};

impl Outlook<'_, Stormwrack> {
    #[inline]
    pub fn is_on_a_map(self) -> bool {
        self.scene.setup.ground.is_map()
    }

    /// What she must still cover this round if she ends on a heading, and what she may.
    #[inline]
    pub fn feet_to_go(self, heading: Heading) -> (u16, u16) {
        courses::feet_to_go(self.scene, self.id(), heading)
    }

    #[inline]
    pub fn feet_to_her_turn(self) -> u16 {
        moving::feet_to_her_turn(self.scene, self.id(), self.ship().own.way)
    }

    #[inline]
    pub fn points_in_place(self) -> u8 {
        moving::points_in_place(self.scene, self.id())
    }

    #[inline]
    pub fn points_off_the_wind(self, heading: Heading) -> i32 {
        propulsion::points_off_the_wind(self.wind(), heading)
    }

    /// Her most under a drive, on her best heading.
    #[inline]
    pub fn speed_under(self, drive: Drive) -> u16 {
        propulsion::speed_under(self.scene, self.id(), drive)
    }

    /// On a line: the least and the most that she can declare.
    #[inline]
    pub fn speeds(self) -> (u16, u16) {
        narrative::speeds(self.scene, self.id())
    }

    /// On a line: what she does if she declares nothing new.
    #[inline]
    pub fn standing_course(self) -> Course {
        narrative::standing_course(self.scene, self.id())
    }

    pub fn has_the_advantage(self) -> bool {
        narrative::advantage(self.scene) == Some(self.id())
    }

    #[inline]
    pub fn small_arms_range(self) -> f64 {
        self.scene.setup.house.small_arms_range.into()
    }

    #[inline]
    pub fn has_a_weapon_ready(self) -> bool {
        !gunnery::ready(self.scene, self.id()).is_empty()
    }

    pub fn ram_dice(self, speed: u16) -> Option<Dice> {
        ramming::dice(self.scene, self.id(), speed)
    }

    /// Whom these legs would ram, and for what.
    pub fn ram_at_end_of(self, legs: &[Leg], track: &Track<Obstacle>) -> Option<(ShipId, Dice)> {
        contact::rammed(self.scene, self.id(), track).zip(self.ram_dice(moving::speed_of(
            self.scene,
            self.id(),
            legs,
        )))
    }

    /// Her class is there to be seen.
    #[inline]
    pub fn build_of(self, other: &Sighted) -> Build {
        let design = self.scene.design(other.id);
        Build { section: design.section, sink: design.sink }
    }

    #[inline]
    pub fn speed_of(self, other: &Sighted) -> i16 {
        self.scene.own(other.id).way.speed
    }

    pub fn fires_aboard(self, other: &Sighted) -> u16 {
        self.scene.own(other.id).hull.fires
    }

    /// Whether losing her masts would stop her.
    pub fn depends_on_her_masts(self, other: &Sighted) -> bool {
        let own = self.scene.own(other.id);
        own.drive == Drive::Sail && own.masts_standing > 0
    }
}

/// What can be told of a ship by looking at her.
pub struct Build {
    pub section: Timber,
    pub sink: u16,
}
