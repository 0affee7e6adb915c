//! Land and shoals, each a polygon.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::point::{larger, smaller};
use super::{Hull, Point};

pub const MOST_SHORES: usize = 64;
pub const MOST_CORNERS: usize = 500;

/// An island, a stretch of mainland or a shoal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Shore {
    /// May be empty.
    pub name: String,
    /// The feet of water over a shoal. Land has none.
    pub depth: Option<f64>,
    /// It is on no side's chart until that side finds it.
    pub hidden: bool,
    /// Its corners in order. It never crosses itself.
    pub outline: Vec<Point>,
    bounds: Bounds,
}

/// A picture laid under the chart. It has no part in the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct MapImage {
    /// What the campaign keeps it under.
    pub image: String,
    pub center: Point,
    /// In feet, from its west edge to its east.
    pub width: f64,
}

/// A box with its sides to the compass.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Bounds {
    least: Point,
    most: Point,
}

/// What keeps a list of corners from being a shore.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    TooFewCorners,
    CrossesItself { near: Point },
}

impl Bounds {
    #[inline]
    pub fn spanning(a: Point, b: Point) -> Self {
        Self {
            least: Point::new(smaller(a.x, b.x), smaller(a.y, b.y)),
            most: Point::new(larger(a.x, b.x), larger(a.y, b.y)),
        }
    }

    #[inline]
    pub fn grown(self, feet: f64) -> Self {
        Self { least: self.least - Point::new(feet, feet), most: self.most + Point::new(feet, feet) }
    }

    /// All that it covers as it is moved by so much.
    #[inline]
    pub fn swept(self, by: Point) -> Self {
        self.holding(self.least + by).holding(self.most + by)
    }

    #[inline]
    fn holding(self, point: Point) -> Self {
        Self { least: Self::spanning(self.least, point).least, most: Self::spanning(self.most, point).most }
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        self.least.x <= other.most.x
            && other.least.x <= self.most.x
            && self.least.y <= other.most.y
            && other.least.y <= self.most.y
    }
}

impl Shore {
    /// A corner given twice running, or again at the end, counts once.
    pub fn new(
        name: String,
        depth: Option<f64>,
        hidden: bool,
        mut outline: Vec<Point>,
    ) -> Result<Self, Flaw> {
        outline.dedup();
        if outline.len() > 1 && outline.first() == outline.last() {
            outline.pop();
        }
        let [first, _, _, ..] = outline[..] else { return Err(Flaw::TooFewCorners) };
        let bounds = outline.iter().copied().fold(Bounds::spanning(first, first), Bounds::holding);
        let shore = Self { name, depth, hidden, outline, bounds };
        shore.self_crossing().map_or(Ok(shore), |near| Err(Flaw::CrossesItself { near }))
    }

    /// What a sentence calls it.
    pub fn called(&self) -> &str {
        match (self.name.as_str(), self.depth) {
            ("", None) => "the shore",
            ("", Some(_)) => "a shoal",
            (name, _) => name,
        }
    }

    #[inline]
    pub const fn is_land(&self) -> bool {
        self.depth.is_none()
    }

    #[inline]
    pub fn grounds(&self, draft: f64) -> bool {
        self.depth.is_none_or(|depth| draft > depth)
    }

    #[inline]
    pub fn may_enter(&self, area: Bounds) -> bool {
        self.bounds.meets(area)
    }

    #[inline]
    fn sides(&self) -> impl Iterator<Item = (Point, Point)> + Clone {
        let last = self.outline.last().copied().unwrap_or_default();
        self.outline.iter().scan(last, |before, &corner| Some((std::mem::replace(before, corner), corner)))
    }

    #[inline]
    fn sides_in(&self, area: Bounds) -> impl Iterator<Item = (Point, Point)> + Clone {
        let count = if self.may_enter(area) { self.outline.len() } else { 0 };
        self.sides().take(count).filter(move |&(a, b)| Bounds::spanning(a, b).meets(area))
    }

    /// Its sides that may enter an area, each as a hull with no beam.
    #[inline]
    pub fn walls_in(&self, area: Bounds) -> impl Iterator<Item = Hull> + Clone {
        self.sides_in(area).map(|(a, b)| Hull::wall(a, b))
    }

    pub fn holds(&self, point: Point) -> bool {
        let to_the_east = |&(a, b): &(Point, Point)| {
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        self.bounds.meets(Bounds::spanning(point, point)) && self.sides().filter(to_the_east).count() % 2 == 1
    }

    /// The share of the way from one point to another at which its edge is first met.
    #[inline]
    pub fn first_met(&self, from: Point, to: Point) -> Option<f64> {
        let near = self.sides_in(Bounds::spanning(from, to));
        near.filter_map(|side| meeting((from, to), side)).reduce(f64::min)
    }

    /// Whether any of the line between two points lies over it.
    #[inline]
    pub fn crosses(&self, from: Point, to: Point) -> bool {
        self.first_met(from, to).is_some() || self.holds(from)
    }

    pub fn overlaps(&self, hull: &Hull) -> bool {
        self.holds(hull.center()) || self.walls_in(hull.bounds()).any(|wall| hull.overlaps(&wall))
    }

    /// The stretch of its edge that is nearest to a hull and the gap between them, if within `feet`.
    pub fn nearest(&self, hull: &Hull, feet: f64) -> Option<(Hull, f64)> {
        let gaps = self.walls_in(hull.bounds().grown(feet)).map(|wall| (wall, hull.gap(&wall)));
        gaps.filter(|&(_, gap)| gap <= feet).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn self_crossing(&self) -> Option<Point> {
        let sides: Vec<_> = self.sides().collect();
        sides.iter().enumerate().find_map(|(index, &(a, b))| {
            let (_, next) = sides[(index + 1) % sides.len()];
            if (b - a).cross(next - b) == 0.0 && (b - a).dot(next - b) < 0.0 {
                return Some(b);
            }
            // The last side shares a corner with the first.
            let mut apart = sides[..sides.len() - usize::from(index == 0)].iter().skip(index + 2);
            apart.find_map(|&other| meeting((a, b), other)).map(|share| a + (b - a) * share)
        })
    }
}

/// How far along the first line it meets the second, as a share. Parallel lines never meet.
#[inline]
pub(super) fn meeting((from, to): (Point, Point), (a, b): (Point, Point)) -> Option<f64> {
    let (way, side) = (to - from, b - a);
    let (share, along) = ((a - from).cross(side) / way.cross(side), (a - from).cross(way) / way.cross(side));
    ((0.0..=1.0).contains(&share) && (0.0..=1.0).contains(&along)).then_some(share)
}
