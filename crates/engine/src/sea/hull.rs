//! `common.hull`, `common.range` and `common.arcs`: a hull is a rectangle.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};
use ts_rs::TS;

use super::point::{larger, smaller};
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

/// Another hull's corners as seen from her deck: its center, plus or minus each half diagonal.
#[derive(Clone, Copy)]
struct Corners {
    center: Point,
    diagonals: [Point; 2],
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
        let (east, north, corner) = (self.ahead.x.abs(), self.ahead.y.abs(), self.corner);
        let half = Point::new(east * corner.y + north * corner.x, north * corner.y + east * corner.x);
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
    #[inline]
    pub fn gap(&self, other: &Self) -> f64 {
        let (hers, ours) = (self.corners_of(other), other.corners_of(self));
        if larger(self.clearance(hers), other.clearance(ours)) <= 0.0 {
            return 0.0;
        }
        smaller(self.nearest_squared(hers), other.nearest_squared(ours)).sqrt()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.least_gap(other).is_none()
    }

    /// Never more than the gap, and quicker to find. None if they overlap.
    #[inline]
    pub fn least_gap(&self, other: &Self) -> Option<f64> {
        let apart = larger(self.clearance(self.corners_of(other)), other.clearance(other.corners_of(self)));
        (apart >= -HAIR).then_some(apart)
    }

    /// Whether any of her is within `feet` of a point.
    #[inline]
    pub fn comes_within(&self, feet: f64, of: Point) -> bool {
        self.outside_squared(self.on_deck(of)) <= feet * feet
    }

    #[inline(always)]
    fn corners_of(&self, other: &Self) -> Corners {
        let ahead = Point::new(other.ahead.dot(self.ahead.to_starboard()), other.ahead.dot(self.ahead));
        let (along, across) = (ahead * other.corner.y, ahead.to_starboard() * other.corner.x);
        Corners { center: self.on_deck(other.center), diagonals: [along + across, along - across] }
    }

    /// How far they all lie beyond one of her sides or ends. Negative if they do not.
    #[inline(always)]
    fn clearance(&self, Corners { center, diagonals: [a, b] }: Corners) -> f64 {
        let abeam = center.x.abs() - larger(a.x.abs(), b.x.abs()) - self.corner.x;
        let ahead = center.y.abs() - larger(a.y.abs(), b.y.abs()) - self.corner.y;
        larger(abeam, ahead)
    }

    #[inline(always)]
    fn nearest_squared(&self, Corners { center, diagonals: [a, b] }: Corners) -> f64 {
        smaller(
            smaller(self.outside_squared(center + a), self.outside_squared(center - a)),
            smaller(self.outside_squared(center + b), self.outside_squared(center - b)),
        )
    }

    /// From her rail to a point that is seen from her deck.
    #[inline(always)]
    fn outside_squared(&self, Point { x, y }: Point) -> f64 {
        let beyond = Point::new(larger(x.abs() - self.corner.x, 0.0), larger(y.abs() - self.corner.y, 0.0));
        beyond.dot(beyond)
    }

    /// The direction in which she would leave `other` most directly.
    pub fn away_from(&self, other: &Self) -> Point {
        let mut widest = (self.ahead, f64::NEG_INFINITY);
        for (axis, apart, needed) in self.axes(other) {
            if apart.abs() - needed > widest.1 {
                widest = (axis * -apart.signum(), apart.abs() - needed);
            }
        }
        widest.0
    }

    /// Each side's direction, with the distance from her center to the other's along it, and the
    /// distance at which they would touch.
    #[inline(always)]
    fn axes(&self, other: &Self) -> [(Point, f64, f64); 4] {
        let (offset, ours, hers) = (other.center - self.center, self.corner, other.corner);
        let (cosine, sine) = (self.ahead.dot(other.ahead).abs(), self.ahead.cross(other.ahead).abs());
        let along = |axis: Point, needed: f64| (axis, offset.dot(axis), needed);
        [
            along(self.ahead, ours.y + (cosine * hers.y + sine * hers.x)),
            along(self.ahead.to_starboard(), ours.x + (sine * hers.y + cosine * hers.x)),
            along(other.ahead, hers.y + (cosine * ours.y + sine * ours.x)),
            along(other.ahead.to_starboard(), hers.x + (sine * ours.y + cosine * ours.x)),
        ]
    }

    /// Whether more than `feet` lie between the two, however they are turned.
    #[inline(always)]
    fn is_well_clear_of(&self, other: &Self, feet: f64) -> bool {
        let (apart, corners) = (other.center - self.center, self.corner + other.corner);
        let near = feet + corners.x + corners.y + 1.0;
        apart.dot(apart) > near * near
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
                meets = larger(meets, smaller(near, far));
                clears = smaller(clears, larger(near, far));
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
