//! `dino-pirates.maneuver` and `dino-pirates.wind`: how far she can go this round, and how far turn.
//! Checking a move, sailing it and a bot's planning all follow a [`Helm`] through it.

use serde::{Deserialize, Serialize};

use super::{Course, Quality, Scene, Wound, crew};
use crate::battle::ShipId;
use crate::common::harm;
use crate::common::stations::{Boon, effects};
use crate::sea::Heading;

/// Degrees between two of the sixteen headings.
pub const POINT: f64 = 22.5;
/// The feet of way that each turn needs.
pub const STEERAGE: u16 = 5;
/// What a foot takes out of her speed when none is lost. In ninths, each loss is a whole number.
const FOOT: u16 = 9;
const ALL: u8 = 100;

/// Her movement so far this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub feet: u16,
    /// The speed that those have used up, in ninths of a foot.
    effort: u16,
    turns: u8,
    /// The feet that her turns need.
    steerage: u16,
    toward_the_wind: bool,
    /// The worst share of speed that the wind has cost her, in percent.
    loss: u8,
}

/// Why she cannot sail a course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// She may make only so many turns.
    Turns(i16),
    /// She has only so many feet for that run.
    Feet(u16),
    Steerage(u16),
    CannotTack,
    InIrons,
}

#[derive(Clone, Copy, Debug)]
pub struct Helm {
    pub way: Way,
    /// Points from head to wind, −7 to 8. Turning to starboard raises it.
    pub off_the_wind: i8,
    /// With quality and damage: the turns that she may make in a round.
    pub maneuver: i16,
    pub speed: u16,
    pub in_irons: bool,
    can_tack: bool,
    rowed: bool,
}

/// The nearest of the sixteen headings, counted from north.
#[inline]
pub fn point_of(heading: Heading) -> i8 {
    (heading.degrees() / POINT + 0.5) as i8
}

#[inline]
const fn wrapped(points: i8) -> i8 {
    ((points + 7) & 15) - 7
}

impl Helm {
    #[inline]
    pub(super) fn of(scene: Scene, ship: ShipId) -> Self {
        let (design, state, quality) = (scene.design(ship), scene.ship(ship), crew::quality(scene, ship));
        let own = &state.own;
        let hull_penalty = match own.hull.worst() {
            Some(Wound::Disabled) => 2,
            Some(Wound::Dying | Wound::Dead) => 4,
            _ => 0,
        };
        let is_jury_rigged = effects::has(scene, ship, Boon::JuryRigged);
        let rigging = if is_jury_rigged { own.rigging.but_for_its_worst() } else { own.rigging };
        let (rigging_penalty, speed) = match rigging.worst() {
            None | Some(Wound::Hurt) => (0, design.speed),
            Some(Wound::Wounded) => (2, design.speed),
            Some(Wound::Disabled) => (4, design.speed / 2),
            Some(Wound::Dying) => (6, design.speed / 4),
            Some(Wound::Dead) => (i16::from(u8::MAX), 0),
        };
        let sound = (i16::from(design.maneuver) + quality.bonus()).max(1)
            + i16::from(effects::has(scene, ship, Boon::Tightened));
        let off_the_wind = wrapped(point_of(state.pose.heading) - point_of(scene.state.wind.from));
        Self {
            way: own.round.way,
            off_the_wind,
            maneuver: (sound - hull_penalty - rigging_penalty).max(0),
            speed: effects::speed(
                scene,
                ship,
                harm::hindered(state.hindrance, own.pinned_speed.unwrap_or(speed)),
            ),
            in_irons: own.failed_tacks > 0 && off_the_wind == 0,
            can_tack: quality >= Quality::Average,
            rowed: design.rowed,
        }
    }

    #[inline]
    const fn loss_at(self, off_the_wind: i8) -> u8 {
        match off_the_wind.abs() {
            _ if self.rowed => 0,
            0 => ALL,
            1..=2 => 50,
            3..=5 => 25,
            6..=7 => 0,
            _ => 10,
        }
    }

    /// The worst of the round, her present heading included.
    #[inline]
    pub fn loss(self) -> u8 {
        self.way.loss.max(self.loss_at(self.off_the_wind))
    }

    /// On the best heading that she can come to.
    pub fn best_speed(self) -> u16 {
        if self.maneuver > 0 { self.speed } else { self.speed_here() }
    }

    /// What a whole round on this heading would bring.
    #[inline]
    pub fn speed_here(self) -> u16 {
        Self { way: Way::default(), ..self }.feet_left()
    }

    #[inline]
    pub fn feet_left(self) -> u16 {
        let left = u32::from((self.speed * FOOT).saturating_sub(self.way.effort));
        (left * u32::from(ALL - self.loss()) / (u32::from(FOOT) * u32::from(ALL))) as u16
    }

    #[inline]
    pub fn turns_left(self) -> i16 {
        (self.maneuver - i16::from(self.way.toward_the_wind) - i16::from(self.way.turns)).max(0)
    }

    #[inline]
    pub const fn is_head_to_wind(self) -> bool {
        self.off_the_wind == 0 && !self.rowed
    }

    /// If this turn is a tack, the points of it that bring her head to wind.
    #[inline]
    pub fn tack_in(self, points: i8) -> Option<i8> {
        if self.rowed || self.off_the_wind == 0 && !self.in_irons {
            return None;
        }
        let to_the_wind = (-self.off_the_wind * points.signum()) & 15;
        (to_the_wind < points.saturating_abs()).then(|| to_the_wind * points.signum())
    }

    /// After a turn. A tack is taken to succeed, and the headings that it passes cost no speed.
    #[inline]
    pub fn turned(mut self, points: i8) -> Self {
        let (is_tack, falls_off) =
            (self.tack_in(points).is_some(), self.is_head_to_wind() || self.way.loss == ALL);
        for _ in 0..points.unsigned_abs() {
            let next = wrapped(self.off_the_wind + points.signum());
            let luffs = next.abs() < self.off_the_wind.abs() && !self.rowed;
            self.way.loss = if is_tack { self.way.loss } else { self.loss() };
            self.way.toward_the_wind |= luffs;
            self.way.steerage += if falls_off && !luffs { 0 } else { STEERAGE };
            (self.way.turns, self.off_the_wind, self.in_irons) =
                (self.way.turns.saturating_add(1), next, false);
        }
        self
    }

    /// After a run of no more than [`Helm::feet_left`].
    #[inline]
    pub fn sailed(mut self, feet: u16) -> Self {
        if feet > 0 {
            self.way.loss = self.loss();
            self.way.effort += feet * (FOOT * u16::from(ALL) / u16::from(ALL - self.way.loss));
            self.way.feet += feet;
        }
        self
    }

    /// The feet that she has yet to sail for the turns that she has made.
    #[inline]
    pub const fn steerage_owed(self) -> u16 {
        self.way.steerage.saturating_sub(self.way.feet)
    }

    /// After a turn, if she can make it.
    #[inline]
    pub fn try_turn(self, points: i8) -> Result<Self, Fault> {
        let turned = self.turned(points);
        let most = (self.maneuver - i16::from(turned.way.toward_the_wind)).max(0);
        if points != 0 && i16::from(turned.way.turns) > most {
            Err(Fault::Turns(most))
        } else if !self.can_tack && !self.in_irons && self.tack_in(points).is_some() {
            Err(Fault::CannotTack)
        } else {
            Ok(turned)
        }
    }

    /// Her helm at the end of a course, if she can sail it.
    #[inline]
    pub fn follow(mut self, course: &Course) -> Result<Self, Fault> {
        for stretch in course.stretches() {
            self = self.try_turn(stretch.points)?;
            if stretch.feet > self.feet_left() {
                return Err(if self.in_irons { Fault::InIrons } else { Fault::Feet(self.feet_left()) });
            }
            self = self.sailed(stretch.feet);
        }
        if self.steerage_owed() > 0 { Err(Fault::Steerage(self.way.steerage)) } else { Ok(self) }
    }
}
