use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Point;
use crate::names;

const STEPS: usize = 720;
const POINTS: [&str; 16] =
    ["N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE", "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW"];

/// Built from one quadrant, so that the cardinal points are exact and mirrored ships tie exactly.
static DIRECTIONS: LazyLock<[Point; STEPS]> = LazyLock::new(|| {
    let quarter = STEPS / 4;
    let sine = |step: usize| (step as f64 / 2.0).to_radians().sin();
    std::array::from_fn(|step| {
        let within = Point::new(sine(step % quarter), sine(quarter - step % quarter));
        (0..step / quarter).fold(within, |direction, _| direction.to_starboard())
    })
});

/// Compass degrees, to the half degree so that all sixteen points are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(into = "f64", try_from = "Spelled")]
#[ts(type = "number")]
pub struct Heading(u16);

impl Heading {
    pub const NORTH: Self = Self(0);
    pub const EAST: Self = Self(180);
    pub const WEST: Self = Self(540);

    #[inline]
    pub fn from_degrees(degrees: f64) -> Self {
        Self::NORTH.turned(degrees)
    }

    /// The heading along which `direction` points.
    pub fn along(direction: Point) -> Self {
        Self::from_degrees(direction.x.atan2(direction.y).to_degrees())
    }

    #[inline]
    pub fn degrees(self) -> f64 {
        f64::from(self.0) / 2.0
    }

    /// One foot along it.
    #[inline]
    pub fn direction(self) -> Point {
        DIRECTIONS[usize::from(self.0)]
    }

    #[inline]
    pub fn turned(self, degrees_to_starboard: f64) -> Self {
        let steps = (degrees_to_starboard * 2.0 + 0.5f64.copysign(degrees_to_starboard)) as i32;
        Self((i64::from(self.0) + i64::from(steps)).rem_euclid(STEPS as i64) as u16)
    }

    #[inline]
    pub fn reversed(self) -> Self {
        self.turned(180.0)
    }

    /// The shorter turn to `other`, in degrees; to starboard is positive.
    #[inline]
    pub fn turn_to(self, other: Self) -> f64 {
        let steps = (i32::from(other.0) - i32::from(self.0) + 359).rem_euclid(STEPS as i32) - 359;
        f64::from(steps) / 2.0
    }
}

impl From<Heading> for f64 {
    fn from(heading: Heading) -> f64 {
        heading.degrees()
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 % 45 {
            0 => formatter.pad(POINTS[usize::from(self.0 / 45)]),
            _ => formatter.pad(&format!("{}°", self.degrees())),
        }
    }
}

impl FromStr for Heading {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let initials = [("north", "n"), ("south", "s"), ("east", "e"), ("west", "w")]
            .iter()
            .fold(text.to_lowercase(), |text, (word, initial)| text.replace(word, initial));
        let point = POINTS.iter().position(|point| names::same(point, &initials));
        let degrees = || text.trim().trim_end_matches('°').parse().ok().filter(|d: &f64| d.abs() <= 360.0);
        point
            .map(|point| Self(point as u16 * 45))
            .or_else(|| degrees().map(Self::from_degrees))
            .ok_or_else(|| "a heading is a compass point such as NW, or degrees from 0 to 360".to_owned())
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Spelled {
    Degrees(f64),
    Point(String),
}

impl TryFrom<Spelled> for Heading {
    type Error = String;

    fn try_from(spelled: Spelled) -> Result<Self, String> {
        match spelled {
            Spelled::Degrees(degrees) => Ok(Self::from_degrees(degrees)),
            Spelled::Point(text) => text.parse(),
        }
    }
}
