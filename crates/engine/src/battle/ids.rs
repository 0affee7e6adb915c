use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const MOST_SHIPS: usize = 128;

/// A ship's place in the battle's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct ShipId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct SideId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct StepId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct DecisionId(pub u32);

impl ShipId {
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShipSet(u128);

impl ShipSet {
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn contains(self, ship: ShipId) -> bool {
        self.0 >> ship.0 & 1 == 1
    }

    #[inline]
    pub const fn set(&mut self, ship: ShipId, present: bool) {
        self.0 = self.0 & !(1 << ship.0) | (present as u128) << ship.0;
    }

    pub fn iter(mut self) -> impl Iterator<Item = ShipId> {
        std::iter::from_fn(move || {
            let first = (!self.is_empty()).then(|| ShipId(self.0.trailing_zeros() as u8))?;
            self.set(first, false);
            Some(first)
        })
    }
}
