//! What her own officers know, for a bot.

use super::{Aim, Level, Shot, Southland, gunnery, movement};
use crate::battle::{Outlook, ShipId, Sighted};

/// The mean hit points of a volley of solid shot at each range from Close to Very Long.
pub type Weights = [f64; 5];

impl Outlook<'_, Southland> {
    #[inline]
    pub fn weight_of_our_shot(self) -> Weights {
        self.weigh(self.id(), self.ship().hands())
    }

    /// Her weapons are there to be counted.
    #[inline]
    pub fn weight_of_shot(self, other: &Sighted) -> Weights {
        self.weigh(other.id, self.apparent_hands(other))
    }

    #[inline]
    fn weigh(self, ship: ShipId, hands: u16) -> Weights {
        let (mut weights, mut free) = ([0.0; 5], hands.saturating_sub(1));
        for (battery, weapons) in gunnery::standing(self.scene, ship) {
            let (load, crew) = (battery.weapon.load(Shot::Solid), battery.weapon.crew);
            let hands = free.min(weapons.len() * crew);
            free -= hands;
            let weight = load.damage.mean() * f64::from(hands) / f64::from(crew);
            weights[load.near.into()..=load.far.into()].iter_mut().for_each(|total| *total += weight);
        }
        weights
    }

    /// Whether some weapon of ours has yet to fire this round.
    #[inline]
    pub fn has_shot_left(self) -> bool {
        let fired = self.ship().own.this_round.fired;
        gunnery::standing(self.scene, self.id()).any(|(_, weapons)| !weapons.without(fired).is_empty())
    }

    #[inline]
    pub fn level_of(self, other: &Sighted) -> Level {
        movement::range(self.scene, self.id(), other.id)
    }

    #[inline]
    pub fn can_close(self, ship: ShipId) -> bool {
        movement::speed(self.scene, ship) > 0.0 && movement::check_maneuvers(self.scene, ship).is_ok()
    }

    #[inline]
    pub fn shows(self, other: &Sighted, aim: Aim) -> bool {
        aim.is_there(self.scene, other.id)
    }

    pub fn has_a_ram(self, other: &Sighted) -> bool {
        self.scene.design(other.id).ram
    }

    /// Known from her class and her visible damage.
    pub fn apparent_shp(self, other: &Sighted) -> f64 {
        self.apparent_hull(other) * f64::from(self.scene.design(other.id).shp)
    }
}
