//! `common.contact`: a move is a list of legs, followed until it ends or meets another hull.

use std::fmt;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Hull, Point, Pose, Size};

const MOST_LEGS: usize = 16;

/// Feet, or degrees.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Leg {
    Ahead(u16),
    Astern(u16),
    Port(Swing),
    Starboard(Swing),
}

/// Degrees to one side, to the half degree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "f64", try_from = "f64")]
#[ts(type = "number")]
pub struct Swing(u16);

impl From<Swing> for f64 {
    #[inline]
    fn from(swing: Swing) -> f64 {
        f64::from(swing.0) / 2.0
    }
}

impl TryFrom<f64> for Swing {
    type Error = &'static str;

    fn try_from(degrees: f64) -> Result<Self, Self::Error> {
        (0.0..=360.0).contains(&degrees).then(|| Self::of(degrees)).ok_or("A turn is from 0 to 360 degrees.")
    }
}

impl Swing {
    #[inline]
    fn of(degrees: f64) -> Self {
        Self((degrees.abs() * 2.0 + 0.5) as u16)
    }
}

impl fmt::Display for Swing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        f64::from(*self).fmt(formatter)
    }
}

pub type Legs = ArrayVec<Leg, MOST_LEGS>;

impl Leg {
    #[inline]
    pub fn turn(degrees_to_starboard: f64) -> Self {
        if degrees_to_starboard < 0.0 {
            Self::Port(Swing::of(degrees_to_starboard))
        } else {
            Self::Starboard(Swing::of(degrees_to_starboard))
        }
    }

    /// A run, a turn and another run, less any that is nothing. Negative feet go astern.
    pub fn dogleg(before: i32, degrees_to_starboard: f64, after: i32) -> Legs {
        let run = |feet: i32| {
            let distance = feet.unsigned_abs() as u16;
            if feet < 0 { Self::Astern(distance) } else { Self::Ahead(distance) }
        };
        [run(before), Self::turn(degrees_to_starboard), run(after)]
            .into_iter()
            .filter(|leg| leg.feet() != 0 || leg.degrees() != 0.0)
            .collect()
    }

    /// Negative astern.
    #[inline]
    pub fn feet(self) -> i32 {
        match self {
            Self::Ahead(feet) => i32::from(feet),
            Self::Astern(feet) => -i32::from(feet),
            Self::Port(_) | Self::Starboard(_) => 0,
        }
    }

    /// Negative to port.
    #[inline]
    pub fn degrees(self) -> f64 {
        match self {
            Self::Port(degrees) => -f64::from(degrees),
            Self::Starboard(degrees) => degrees.into(),
            Self::Ahead(_) | Self::Astern(_) => 0.0,
        }
    }
}

impl fmt::Display for Leg {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Ahead(feet) => write!(formatter, "{feet} ft ahead"),
            Self::Astern(feet) => write!(formatter, "{feet} ft astern"),
            Self::Port(degrees) => write!(formatter, "{degrees}° to port"),
            Self::Starboard(degrees) => write!(formatter, "{degrees}° to starboard"),
        }
    }
}

impl Pose {
    /// Where these legs lead with nothing in the way.
    #[inline]
    pub fn after(self, legs: &[Leg]) -> Self {
        legs.iter().fold(self, |pose, leg| {
            pose.shifted(pose.heading.direction() * leg.feet().into()).turned(leg.degrees())
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact<Id> {
    pub with: Id,
    pub bow_first: bool,
}

/// A hull's passage among others, each known by an `Id`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track<Id> {
    size: Size,
    pub pose: Pose,
    /// Covered so far, in any direction.
    pub feet: f64,
    /// Turned so far; negative to port.
    pub degrees: f64,
    /// What stopped her.
    pub contact: Option<Contact<Id>>,
}

impl<Id: Copy> Track<Id> {
    pub fn new(size: Size, pose: Pose) -> Self {
        Self { size, pose, feet: 0.0, degrees: 0.0, contact: None }
    }

    /// Whole feet covered, forgiving the rounding of a stop at contact.
    pub fn whole_feet(&self) -> u16 {
        (self.feet + 1e-4) as u16
    }

    /// Does nothing once she has been stopped.
    pub fn follow(&mut self, leg: Leg, others: impl Iterator<Item = (Id, Hull)>) {
        if self.contact.is_some() {
            return;
        }
        match leg {
            Leg::Ahead(feet) => {
                self.slide(self.pose.heading.direction(), feet.into(), others);
                self.contact = self.contact.map(|contact| Contact { bow_first: true, ..contact });
            }
            Leg::Astern(feet) => self.slide(self.pose.heading.reversed().direction(), feet.into(), others),
            Leg::Port(_) | Leg::Starboard(_) => self.swing(leg.degrees(), others),
        }
    }

    /// Moves without turning, as a drifting ship does.
    pub fn slide(&mut self, direction: Point, mut feet: f64, others: impl Iterator<Item = (Id, Hull)>) {
        let hull = Hull::new(self.size, self.pose);
        // A `for` loop over hulls chained to shores is much slower.
        others.for_each(|(with, other)| {
            if let Some(run) = hull.run_to(&other, direction, feet) {
                feet = run;
                self.contact = Some(Contact { with, bow_first: false });
            }
        });
        self.pose = self.pose.shifted(direction * feet);
        self.feet += feet;
    }

    fn swing(&mut self, degrees: f64, others: impl Iterator<Item = (Id, Hull)>) {
        let half_degree = 0.5f64.copysign(degrees);
        let after = |steps: u32| self.pose.turned(f64::from(steps) * half_degree);
        let radius = self.size.radius();
        let sweep_of_a_step = radius * 0.5f64.to_radians();
        let mut steps = (degrees.abs() * 2.0).round() as u32;
        let mut contact = None;
        others.filter(|(_, other)| other.comes_within(radius, self.pose.center())).for_each(
            |(with, other)| {
                let mut step = 1;
                while step <= steps {
                    match Hull::new(self.size, after(step)).least_gap(&other) {
                        // No corner can cross the gap in fewer steps than this, so they need no test.
                        Some(gap) => step = step.saturating_add((gap / sweep_of_a_step) as u32 + 1),
                        None => (steps, contact) = (step - 1, Some(Contact { with, bow_first: false })),
                    }
                }
            },
        );
        self.pose = after(steps);
        self.degrees += f64::from(steps) * half_degree;
        self.contact = contact;
    }
}
