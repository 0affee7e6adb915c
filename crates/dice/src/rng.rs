//! The generator. Saved seeds depend on its every output, so golden vectors pin them.

use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

/// xoshiro256++, with our own mapping from its output to faces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    #[inline]
    pub fn new(seed: u64) -> Rng {
        // The state that `seed_from_u64` gives, by a way that inlines.
        let mut mixer = SplitMix64::seed_from_u64(seed);
        let mut state = [0; 32];
        state.as_chunks_mut().0.fill_with(|| mixer.next_u64().to_le_bytes());
        Rng(Xoshiro256PlusPlus::from_seed(state))
    }

    /// One of many independent generators under a seed, such as one for each simulated battle.
    #[inline]
    pub fn for_stream(seed: u64, index: u64) -> Rng {
        // Scrambled first, or the streams of seed 2 would be those of seed 1 moved along by one.
        Rng::new(SplitMix64::seed_from_u64(seed).next_u64().wrapping_add(index))
    }

    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..n`, or 0 if `n` is 0. Each one's chance is within 2^-64 of `1 / n`.
    #[inline]
    pub fn below(&mut self, n: u32) -> u32 {
        self.scaled(u64::from(n)).0 as u32
    }

    /// A face from 1 to `sides`.
    #[inline]
    pub fn die(&mut self, sides: u16) -> u16 {
        self.below(u32::from(sides)) as u16 + 1
    }

    /// One draw read as a fraction and multiplied by `n`: the whole part, and the rest in 2^-64ths.
    #[inline]
    pub(crate) fn scaled(&mut self, n: u64) -> (u64, u64) {
        let product = u128::from(self.next_u64()) * u128::from(n);
        ((product >> 64) as u64, product as u64)
    }
}
