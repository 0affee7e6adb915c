//! A set of small numbers that is `Copy`, and iterates from the lowest.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    pub const MOST: usize = WORDS * 64;

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(&self) -> u16 {
        self.0.iter().map(|word| word.count_ones() as u16).sum()
    }

    #[inline]
    pub fn contains(&self, member: impl Into<usize>) -> bool {
        let member = member.into();
        self.0[member / 64 % WORDS] >> (member % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, member: impl Into<usize>, present: bool) {
        let member = member.into();
        let word = &mut self.0[member / 64 % WORDS];
        *word = *word & !(1 << (member % 64)) | u64::from(present) << (member % 64);
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u16> + Clone {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let member = index as u16 * 64 + word.trailing_zeros() as u16;
            word &= word - 1;
            Some(member)
        })
    }
}

impl Bits<1> {
    /// `count` is at least 1.
    #[inline]
    pub const fn run(first: u8, count: u8) -> Self {
        Self([u64::MAX >> (64 - count) << first])
    }

    #[inline]
    pub const fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0]])
    }

    #[inline]
    pub const fn or(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0]])
    }

    #[inline]
    pub const fn without(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0]])
    }
}

impl<const WORDS: usize> FromIterator<u16> for Bits<WORDS> {
    fn from_iter<I: IntoIterator<Item = u16>>(members: I) -> Self {
        let mut set = Self::NONE;
        members.into_iter().for_each(|member| set.set(member, true));
        set
    }
}
