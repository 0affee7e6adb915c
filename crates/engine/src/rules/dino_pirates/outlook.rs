//! What her own officers know, for a bot.

use super::{DinoPirates, Helm, Part, Volley, Wound, crew, damage, gunnery, moving};
use crate::battle::{Ask, Outlook, ShipId, Sighted};
use crate::common::contact;
use crate::common::contact::Obstacle;
use crate::sea::Track;

impl Outlook<'_, DinoPirates> {
    /// `None` when she is not free to move.
    #[inline]
    pub fn helm(self) -> Option<Helm> {
        contact::check_free(self.scene, self.id()).ok().map(|()| Helm::of(self.scene, self.id()))
    }

    pub fn maneuver(self) -> i16 {
        Helm::of(self.scene, self.id()).maneuver
    }

    pub fn chance_to_tack(self) -> f64 {
        let check = moving::tack_check(self.scene, self.id());
        f64::from((21 + check.bonus - check.target.unwrap_or(0)).clamp(0, 20)) / 20.0
    }

    #[inline]
    pub fn can_work_the_guns(self) -> bool {
        crew::is_fit(self.scene, self.id())
    }

    /// The bonus that the volley's attack would have, if she can fire it.
    #[inline]
    pub fn attack_bonus(self, volley: Volley) -> Option<i32> {
        let salvo = gunnery::salvo(self.scene, self.id(), volley).ok()?;
        Some(gunnery::attack(self.scene, self.id(), volley.target, salvo).bonus)
    }

    pub fn rakes(self, other: &Sighted) -> bool {
        damage::is_end_on(self.scene, other.id, self.id())
    }

    /// Whom a passage rams, with the damage dealt and the damage taken.
    pub fn ram_at_end_of(self, track: &Track<Obstacle>) -> Option<(ShipId, (i32, i32))> {
        let target = contact::rammed(self.scene, self.id(), track)?;
        Some((target, damage::ram_damage(self.scene, self.id(), track.pose, target)))
    }

    /// Whether a ship has yet to take her helm's turn this round.
    pub fn has_yet_to_move(self, ship: ShipId) -> bool {
        let state = self.scene.state;
        let mut to_come = state.queue.iter().skip(state.turns_begun.into());
        to_come.any(|slot| slot.ship == ship && slot.ask != Ask::Guns)
    }

    /// The guns that a sighted ship shows in each arc, each counted at its damage.
    #[inline]
    pub fn weight_of_shot(self, other: &Sighted) -> [f64; 4] {
        let mut weights = [0.0; 4];
        for (battery, guns) in self.scene.design(other.id).batteries.iter().zip(self.scene.own(other.id).guns)
        {
            weights[battery.arc as usize] += f64::from(i16::from(guns) * battery.gun.damage);
        }
        weights
    }

    /// Known from her class.
    pub fn apparent_toughness(self, other: &Sighted) -> i16 {
        self.scene.design(other.id).toughness
    }

    /// The worst that a part of her has suffered is plain to see.
    pub fn apparent_damage(self, other: &Sighted, part: Part) -> Option<Wound> {
        self.scene.own(other.id).track(part).worst()
    }
}
