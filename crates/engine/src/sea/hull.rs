//! `common.hull`, `common.range` and `common.arcs`: a hull is a rectangle.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use ts_rs::TS;

use super::{Bounds, Point, Pose};

/// Lengths that differ by less than this are equal; it absorbs rounding in the trigonometry.
const HAIR: f64 = 1e-6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub length: u16,
    pub beam: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Arc {
    Fore,
    Starboard,
    Aft,
    Port,
}

impl Arc {
    /// The middle of the arc, in degrees from the bow.
    pub const fn bearing(self) -> f64 {
        match self {
            Self::Fore => 0.0,
            Self::Starboard => 90.0,
            Self::Aft => 180.0,
            Self::Port => -90.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Hull {
    center: Point,
    ahead: Point,
    /// Half her beam and half her length: her starboard bow, on deck.
    corner: Point,
}

impl Hull {
    #[inline]
    pub fn new(size: Size, pose: Pose) -> Self {
        let corner = Point::new(f64::from(size.beam), f64::from(size.length)) * 0.5;
        Self { center: pose.center(), ahead: pose.heading.direction(), corner }
    }

    /// A straight stretch of shore, as a hull with no beam.
    #[inline]
    pub fn wall(from: Point, to: Point) -> Self {
        let length = (to - from).length();
        Self {
            center: (from + to) * 0.5,
            ahead: (to - from) * (1.0 / length),
            corner: Point::new(0.0, length / 2.0),
        }
    }

    #[inline]
    pub const fn center(&self) -> Point {
        self.center
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        let half = Point::new(self.extent(Point::new(1.0, 0.0)), self.extent(Point::new(0.0, 1.0)));
        Bounds::spanning(self.center - half, self.center + half)
    }

    /// A point of the sea as seen from her deck: x to starboard, y ahead.
    #[inline]
    pub fn on_deck(&self, point: Point) -> Point {
        let offset = point - self.center;
        Point::new(offset.dot(self.ahead.to_starboard()), offset.dot(self.ahead))
    }

    /// The arc that holds `point`; a tie goes to the broadside.
    #[inline]
    pub fn arc_of(&self, point: Point) -> Arc {
        let Point { x, y } = self.on_deck(point);
        let past_an_end = y.abs() - self.corner.y > x.abs() - self.corner.x + HAIR;
        match (past_an_end, y > 0.0, x >= 0.0) {
            (true, true, _) => Arc::Fore,
            (true, false, _) => Arc::Aft,
            (false, _, true) => Arc::Starboard,
            (false, _, false) => Arc::Port,
        }
    }

    /// The shortest distance between the two, 0 when they touch.
    pub fn gap(&self, other: &Self) -> f64 {
        if !self.is_well_clear_of(other, 0.0) && self.parting(other).1 <= 0.0 {
            return 0.0;
        }
        self.nearest_corner_squared(other).min(other.nearest_corner_squared(self)).sqrt()
    }

    #[inline]
    fn nearest_corner_squared(&self, other: &Self) -> f64 {
        let along = other.ahead * other.corner.y;
        let across = other.ahead.to_starboard() * other.corner.x;
        let outside = |corner: Point| {
            let Point { x, y } = self.on_deck(corner);
            let beyond = Point::new((x.abs() - self.corner.x).max(0.0), (y.abs() - self.corner.y).max(0.0));
            beyond.dot(beyond)
        };
        let nearer_end = |diagonal| outside(other.center + diagonal).min(outside(other.center - diagonal));
        nearer_end(along + across).min(nearer_end(along - across))
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.parting(other).1 < -HAIR
    }

    /// The direction in which she would leave `other` most directly.
    pub fn away_from(&self, other: &Self) -> Point {
        self.parting(other).0
    }

    /// The axis that parts the two hulls most widely, pointing away from `other`, and by how much.
    #[inline]
    fn parting(&self, other: &Self) -> (Point, f64) {
        let mut widest = (self.ahead, f64::NEG_INFINITY);
        for (axis, apart, needed) in self.axes(other) {
            if apart.abs() - needed > widest.1 {
                widest = (axis * -apart.signum(), apart.abs() - needed);
            }
        }
        widest
    }

    /// Each side's direction, with the distance from her center to the other's along it, and the
    /// distance at which they would touch.
    #[inline(always)]
    fn axes(&self, other: &Self) -> [(Point, f64, f64); 4] {
        // Spelled out, because an array's `map` is not inlined here.
        [
            self.along(self.ahead, other),
            self.along(self.ahead.to_starboard(), other),
            self.along(other.ahead, other),
            self.along(other.ahead.to_starboard(), other),
        ]
    }

    #[inline(always)]
    fn along(&self, axis: Point, other: &Self) -> (Point, f64, f64) {
        (axis, (other.center - self.center).dot(axis), self.extent(axis) + other.extent(axis))
    }

    /// Whether more than `feet` lie between the two, however they are turned.
    #[inline(always)]
    fn is_well_clear_of(&self, other: &Self, feet: f64) -> bool {
        let (apart, corners) = (other.center - self.center, self.corner + other.corner);
        let near = feet + corners.x + corners.y + 1.0;
        apart.dot(apart) > near * near
    }

    #[inline]
    fn extent(&self, axis: Point) -> f64 {
        self.ahead.dot(axis).abs() * self.corner.y + self.ahead.to_starboard().dot(axis).abs() * self.corner.x
    }

    /// How far she can slide along `direction` before striking `other`, if she would within `feet`.
    pub fn run_to(&self, other: &Self, direction: Point, feet: f64) -> Option<f64> {
        if self.is_well_clear_of(other, feet) {
            return None;
        }
        let (mut meets, mut clears) = (f64::NEG_INFINITY, f64::INFINITY);
        for (axis, apart, needed) in self.axes(other) {
            let closing = direction.dot(axis);
            if closing.abs() > HAIR {
                let (near, far) = ((apart - needed) / closing, (apart + needed) / closing);
                meets = meets.max(near.min(far));
                clears = clears.min(near.max(far));
            } else if apart.abs() >= needed - HAIR {
                return None;
            }
        }
        (meets.max(0.0) < clears - HAIR * 100.0 && meets <= feet + HAIR).then(|| meets.clamp(0.0, feet))
    }

    /// Whether she lies across the line between two points.
    pub fn crosses(&self, from: Point, to: Point) -> bool {
        let length = (to - from).length();
        let shot = Self { center: from, ahead: self.ahead, corner: Point::default() };
        length > 0.0 && shot.run_to(self, (to - from) * (1.0 / length), length).is_some()
    }
}

impl Size {
    /// From her center to a corner.
    #[inline]
    pub fn radius(self) -> f64 {
        Point::new(f64::from(self.beam), f64::from(self.length)).length() / 2.0
    }
}
