use crate::battle::SideId;

/// Whose eyes a view is made for. All but the GM get ids of their own, which count only what they have seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Gm,
    Side(SideId),
    /// A screen that several sides can see. It shows only what all of them know of an enemy.
    Onlooker(Audience),
}

/// Some of a battle's sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Audience(u128);

impl Viewer {
    /// The sides from which secrets must be kept.
    pub fn sides(self) -> impl Iterator<Item = SideId> + Clone {
        let bits = match self {
            Self::Gm => 0,
            Self::Side(side) => 1 << side.0,
            Self::Onlooker(Audience(bits)) => bits,
        };
        let end = u128::BITS - bits.leading_zeros();
        (0..end as u8).filter(move |side| bits >> side & 1 == 1).map(SideId)
    }

    /// Whether they may know all that this side knows.
    pub fn is_privy_to(self, side: SideId) -> bool {
        self == Self::Gm || self == Self::Side(side)
    }
}

impl FromIterator<SideId> for Audience {
    fn from_iter<I: IntoIterator<Item = SideId>>(sides: I) -> Self {
        Self(sides.into_iter().fold(0, |bits, side| bits | 1 << side.0))
    }
}
