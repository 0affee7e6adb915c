//! `stormwrack.section-grid`: where each section lies. Code counts them from 0, and people from 1.

use serde::{Deserialize, Serialize};

use crate::sea::{Arc, Point, Size};

pub const SECTION_FEET: u16 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    pub along: u16,
    pub across: u16,
    pub count: u16,
}

/// A way through the hull: from a section of the lowest deck, away from the side where it came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path {
    pub first: u16,
    pub from: Arc,
}

impl Grid {
    pub const BOAT: Self = Self { along: 1, across: 1, count: 1 };

    pub const fn new(size: Size, count: u16) -> Self {
        Self { along: size.length.div_ceil(SECTION_FEET), across: size.beam.div_ceil(SECTION_FEET), count }
    }

    const fn in_a_deck(self) -> u16 {
        self.along * self.across
    }

    /// The next section on its deck, toward that end or side.
    #[inline]
    fn beside(self, section: u16, toward: Arc) -> Option<u16> {
        let (along, across) = (section % self.along, section / self.along % self.across);
        let next = match toward {
            Arc::Fore => (along > 0).then(|| section - 1),
            Arc::Aft => (along + 1 < self.along).then(|| section + 1),
            Arc::Port => (across > 0).then(|| section - self.along),
            Arc::Starboard => (across + 1 < self.across).then(|| section + self.along),
        };
        next.filter(|&next| next < self.count)
    }

    /// Those that share a face with it, from the lowest number.
    #[inline]
    pub fn neighbors(self, section: u16) -> impl Iterator<Item = u16> + Clone {
        let below = section.checked_sub(self.in_a_deck());
        let above = Some(section + self.in_a_deck()).filter(|&above| above < self.count);
        let [port, fore, aft, starboard] =
            [Arc::Port, Arc::Fore, Arc::Aft, Arc::Starboard].map(|toward| self.beside(section, toward));
        [below, port, fore, aft, starboard, above].into_iter().flatten()
    }

    #[inline]
    pub fn is_outside(self, section: u16) -> bool {
        self.across < 3 || self.neighbors(section).count() < 6
    }

    /// The sections of the lowest deck.
    pub fn keel(self) -> std::ops::Range<u16> {
        0..self.in_a_deck().min(self.count)
    }

    /// A section and those over it, going up.
    pub fn column(self, section: u16) -> impl DoubleEndedIterator<Item = u16> {
        (section..self.count).step_by(self.in_a_deck().into())
    }

    pub fn follow(self, Path { first, from }: Path) -> impl Iterator<Item = u16> {
        let inward = match from {
            Arc::Fore => Arc::Aft,
            Arc::Aft => Arc::Fore,
            Arc::Port => Arc::Starboard,
            Arc::Starboard => Arc::Port,
        };
        std::iter::successors(Some(first), move |&section| self.beside(section, inward))
    }

    /// A section's middle, on the deck of a hull of this size.
    pub fn center(self, size: Size, section: u16) -> Point {
        let offset = |index: u16, of: u16, feet: u16| {
            ((f64::from(index) + 0.5) / f64::from(of) - 0.5) * f64::from(feet)
        };
        let (along, across) = (section % self.along, section / self.along % self.across);
        Point::new(offset(across, self.across, size.beam), -offset(along, self.along, size.length))
    }

    /// The section of the lowest deck that is nearest to a point on deck.
    pub fn nearest(self, size: Size, point: Point) -> u16 {
        let distance = |&section: &u16| (self.center(size, section) - point).length();
        self.keel().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}
