use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Heading;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

// `f64::max` and `min` also see to NaN, which no place at sea is, and take several times as long.
#[inline(always)]
pub(super) fn larger(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
pub(super) fn smaller(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

impl Point {
    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive when `other` lies counterclockwise of this.
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// A quarter turn clockwise.
    #[inline]
    pub fn to_starboard(self) -> Self {
        Self::new(self.y, -self.x)
    }

    /// To a tenth of a foot, which is all that a drawing needs.
    pub fn rounded(self) -> Self {
        Self::new((self.x * 10.0).round() / 10.0, (self.y * 10.0).round() / 10.0)
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Where a ship's center lies, and where her bow points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Pose {
    pub x: f64,
    pub y: f64,
    pub heading: Heading,
}

impl Pose {
    #[inline]
    pub const fn new(center: Point, heading: Heading) -> Self {
        Self { x: center.x, y: center.y, heading }
    }

    #[inline]
    pub const fn center(self) -> Point {
        Point::new(self.x, self.y)
    }

    #[inline]
    pub fn shifted(self, by: Point) -> Self {
        Self::new(self.center() + by, self.heading)
    }

    #[inline]
    pub fn turned(self, degrees_to_starboard: f64) -> Self {
        Self { heading: self.heading.turned(degrees_to_starboard), ..self }
    }
}
