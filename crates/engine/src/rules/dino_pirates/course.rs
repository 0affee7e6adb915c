//! A move as these rules count it: turns in whole points of the compass, and runs ahead.

use serde::{Deserialize, Serialize};

use super::{POINT, Scene, rule};
use crate::battle::Refusal;
use crate::sea::{Leg, Legs};

const MOST_STRETCHES: usize = 8;
const MOST_POINTS: i8 = 16;

/// A turn and then a run. Either may be nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// Negative to port.
    pub points: i8,
    pub feet: u16,
}

/// Its stretches come first, and the places left over are nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course([Stretch; MOST_STRETCHES]);

impl Stretch {
    const NOTHING: Self = Self { points: 0, feet: 0 };
}

impl Course {
    /// A run, a turn and another run.
    #[inline]
    pub fn dogleg(before: u16, points: i8, after: u16) -> Self {
        let mut course = Self::default();
        course.0[0].feet = before;
        let turn = &mut course.0[usize::from(before > 0 && points != 0)];
        (turn.points, turn.feet) = (points, turn.feet + after);
        course
    }

    #[inline]
    pub(super) fn read(scene: Scene, legs: &[Leg]) -> Result<Self, Refusal> {
        let refusal = |reason: &str| scene.refusal(rule::MANEUVER, || reason.to_owned());
        let (mut course, mut last) = (Self::default(), 0);
        for leg in legs {
            let feet = u16::try_from(leg.feet()).map_err(|_| refusal("A ship cannot be sailed astern."))?;
            let points = (leg.degrees() / POINT) as i8;
            if f64::from(points) * POINT != leg.degrees() || !(-MOST_POINTS..=MOST_POINTS).contains(&points) {
                return Err(refusal(
                    "She turns in whole points of the compass: 22.5°, 45°, 67.5° and so on.",
                ));
            }
            let so_far = course.0[last];
            last +=
                usize::from(points != 0 && (so_far.feet > 0 || so_far.points.signum() == -points.signum()));
            let stretch = course
                .0
                .get_mut(last)
                .ok_or_else(|| refusal("That is too many turns for one order. Give it as two."))?;
            (stretch.points, stretch.feet) =
                (stretch.points.saturating_add(points), stretch.feet.saturating_add(feet));
        }
        Ok(course)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] == Stretch::NOTHING
    }

    #[inline]
    pub fn stretches(&self) -> impl Iterator<Item = Stretch> {
        self.0.iter().copied().take_while(|&stretch| stretch != Stretch::NOTHING)
    }

    /// What is left once `done` of its first stretch has been sailed.
    #[inline]
    pub(super) fn after(mut self, done: Stretch) -> Self {
        self.0[0] = Stretch { points: self.0[0].points - done.points, feet: self.0[0].feet - done.feet };
        if self.is_empty() {
            self.0.rotate_left(1);
        }
        self
    }

    #[inline]
    pub fn legs(self) -> Legs {
        let mut legs = Legs::new();
        for Stretch { points, feet } in self.stretches() {
            legs.extend((points != 0).then(|| Leg::turn(f64::from(points) * POINT)));
            legs.extend((feet != 0).then_some(Leg::Ahead(feet)));
        }
        legs
    }
}
