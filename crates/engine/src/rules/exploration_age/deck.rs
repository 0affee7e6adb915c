//! The deck as a grid of 5-ft squares.

use crate::sea::{Point, Size};
use crate::view::DeckSquare;

const SQUARE: u16 = 5;
const MOST_ACROSS: usize = 16;
pub const LONGEST: u16 = u128::BITS as u16 * SQUARE;
pub const WIDEST: u16 = MOST_ACROSS as u16 * SQUARE;

#[derive(Clone, Copy)]
pub struct Deck {
    pub along: u8,
    pub across: u8,
}

impl Deck {
    pub const fn of(size: Size) -> Self {
        Self { along: size.length.div_ceil(SQUARE) as u8, across: size.beam.div_ceil(SQUARE) as u8 }
    }

    pub const fn area(self) -> u16 {
        self.along as u16 * self.across as u16
    }

    /// Row by row from the bow.
    pub const fn square(self, number: u16) -> DeckSquare {
        DeckSquare { along: (number / self.across as u16) as u8, across: (number % self.across as u16) as u8 }
    }

    pub fn squares(self) -> impl Iterator<Item = DeckSquare> {
        (0..self.area()).map(move |number| self.square(number))
    }

    pub const fn holds(self, square: DeckSquare) -> bool {
        square.along < self.along && square.across < self.across
    }

    /// One step aft and to starboard by so much, unless that is over the side.
    pub fn step(self, square: DeckSquare, (aft, starboard): (i8, i8)) -> Option<DeckSquare> {
        let (along, across) =
            (square.along.checked_add_signed(aft)?, square.across.checked_add_signed(starboard)?);
        Some(DeckSquare { along, across }).filter(|&square| self.holds(square))
    }

    /// A square's middle, in feet from hers.
    pub fn center(self, square: DeckSquare) -> Point {
        let offset = |index: u8, of: u8| (f64::from(index) + 0.5 - f64::from(of) / 2.0) * f64::from(SQUARE);
        Point::new(offset(square.across, self.across), -offset(square.along, self.along))
    }
}

/// A set of squares: one word for each strip from bow to stern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squares {
    strips: [u128; MOST_ACROSS],
    count: u16,
}

impl Squares {
    pub const NONE: Self = Self { strips: [0; MOST_ACROSS], count: 0 };

    #[inline]
    pub const fn count(&self) -> u16 {
        self.count
    }

    pub const fn contains(&self, square: DeckSquare) -> bool {
        self.strips[square.across as usize] >> square.along & 1 == 1
    }

    pub const fn set(&mut self, square: DeckSquare, present: bool) {
        if self.contains(square) != present {
            self.strips[square.across as usize] ^= 1 << square.along;
            self.count = if present { self.count + 1 } else { self.count - 1 };
        }
    }

    pub fn iter(self) -> impl Iterator<Item = DeckSquare> {
        let (mut strips, mut across) = (self.strips, 0);
        std::iter::from_fn(move || {
            across += strips[across..].iter().position(|&strip| strip != 0)?;
            let along = strips[across].trailing_zeros() as u8;
            strips[across] &= strips[across] - 1;
            Some(DeckSquare { along, across: across as u8 })
        })
    }

    /// The groups of squares that touch, corners included.
    pub fn clusters(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let mut cluster = Self::NONE;
            cluster.set(self.iter().next()?, true);
            loop {
                let grown = cluster.grown_within(&self);
                if grown.count == cluster.count {
                    break;
                }
                cluster = grown;
            }
            cluster.iter().for_each(|square| self.set(square, false));
            Some(cluster)
        })
    }

    fn grown_within(&self, bounds: &Self) -> Self {
        let strips: [u128; MOST_ACROSS] = std::array::from_fn(|across| {
            let beside = &self.strips[across.saturating_sub(1)..(across + 2).min(MOST_ACROSS)];
            let near = beside.iter().fold(0, |near, strip| near | strip);
            (near | near << 1 | near >> 1) & bounds.strips[across]
        });
        Self { strips, count: strips.iter().map(|strip| strip.count_ones() as u16).sum() }
    }
}
