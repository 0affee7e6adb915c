use std::ops::{BitAnd, BitOr, Sub};

pub const MOST_GUNS: usize = 128;

/// For each number, the weapons numbered below it.
static BELOW: [GunSet; 256] = {
    let mut below = [GunSet::NONE; 256];
    let mut gun = 1;
    while gun < below.len() {
        below[gun] = below[gun - 1];
        below[gun].insert(gun as u8 - 1);
        gun += 1;
    }
    below
};

/// Some of a ship's weapons. It iterates in the order in which she lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GunSet([u64; 2]);

impl GunSet {
    pub const NONE: Self = Self([0; 2]);

    #[inline]
    pub fn run(first: u8, count: u8) -> Self {
        BELOW[usize::from(first + count)] - BELOW[usize::from(first)]
    }

    #[inline]
    pub const fn insert(&mut self, gun: u8) {
        self.0[gun as usize / 64 % 2] |= 1 << (gun % 64);
    }

    #[inline]
    pub const fn contains(&self, gun: u8) -> bool {
        self.0[gun as usize / 64 % 2] >> (gun % 64) & 1 == 1
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    #[inline]
    pub const fn len(self) -> u16 {
        let [low, high] = self.0;
        (low.count_ones() + if high == 0 { 0 } else { high.count_ones() }) as u16
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> {
        let ([mut word, mut next], mut base) = (self.0, 0);
        std::iter::from_fn(move || {
            if word == 0 {
                (word, base) = (std::mem::take(&mut next), 64);
            }
            let gun = (word != 0).then(|| base + word.trailing_zeros() as u8)?;
            word &= word - 1;
            Some(gun)
        })
    }
}

impl FromIterator<u8> for GunSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(guns: I) -> Self {
        let mut set = Self::NONE;
        guns.into_iter().for_each(|gun| set.insert(gun));
        set
    }
}

impl BitOr for GunSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitAnd for GunSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl Sub for GunSet {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self & Self([!other.0[0], !other.0[1]])
    }
}
