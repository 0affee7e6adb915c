//! What her own officers know, for a bot.

use weathergage_dice::Dice;

use super::{ExplorationAge, Propulsion, Volley, gunnery, moving, propulsion};
use crate::battle::{Outlook, ShipId, Sighted};
use crate::common::contact::Obstacle;
use crate::sea::{Arc, Track};

impl<'a> Outlook<'a, ExplorationAge> {
    /// 0 when she cannot move.
    pub fn feet_left(self) -> u16 {
        moving::feet_left(self.scene, self.id()).unwrap_or(0)
    }

    pub fn degrees_left(self) -> f64 {
        moving::degrees_left(self.scene, self.id())
    }

    pub fn propulsion(self) -> Propulsion {
        let present =
            propulsion::choices(&self.vessel().design).find(|(_, mode)| *mode == self.ship().own.mode);
        present.map_or(Propulsion::Adrift, |(choice, _)| choice)
    }

    /// Each way in which she could be worked, with the hands that it would take and its speed.
    pub fn propulsions(self) -> impl Iterator<Item = (Propulsion, u16, u16)> + use<'a> {
        let (scene, ship) = (self.scene, self.id());
        propulsion::choices(scene.design(ship)).filter_map(move |(choice, index)| match index {
            Some(index) => {
                let mode = scene.design(ship).modes[usize::from(index)];
                Some((
                    choice,
                    propulsion::posted(scene, ship, mode),
                    propulsion::speed_in(scene, ship, mode)?,
                ))
            }
            None => Some((choice, 0, 0)),
        })
    }

    /// How many weapons would go off.
    pub fn shots_in(self, volley: Volley) -> usize {
        gunnery::firing(self.scene, self.id(), volley).count()
    }

    pub fn ram_at_end_of(self, track: &Track<Obstacle>) -> Option<(ShipId, Dice)> {
        moving::ram_at_end_of(self.scene, self.id(), track)
    }

    /// The mean damage of a volley from each of a sighted ship's arcs: her guns are there to be counted.
    pub fn weight_of_shot(self, other: &Sighted) -> [f64; 4] {
        let mut weights = [0.0; 4];
        for battery in &self.scene.design(other.id).batteries {
            weights[battery.arc as usize] += f64::from(battery.count) * battery.weapon.mean_damage();
        }
        weights
    }

    pub fn masts_standing(self, other: &Sighted) -> u8 {
        self.scene.own(other.id).masts_standing
    }

    pub fn is_under_sail(self, other: &Sighted) -> bool {
        propulsion::mode(self.scene, other.id).is_some_and(|mode| mode.drive == super::Drive::Sail)
    }

    /// Whether she moved on her last turn.
    pub fn is_under_way(self, other: &Sighted) -> bool {
        self.scene.own(other.id).way.feet != 0
    }

    pub fn is_afire(self, other: &Sighted) -> bool {
        self.scene.own(other.id).fires.count() > 0
    }

    /// Her arc in which we lie.
    pub fn her_arc(self, other: &Sighted) -> Arc {
        self.scene.arc(other.id, self.id())
    }
}
