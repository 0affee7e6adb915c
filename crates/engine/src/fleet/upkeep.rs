use serde_json::{Map, Value};

use super::{Afloat, Bill, Kept};
use crate::battle::{Data, Rule, Rules, Scene, ShipId, Vessel};

/// How a rule set's ships wear, are mended and fitted out, and keep the sea.
pub trait Upkeep: Rules {
    /// The damage that outlasts a battle, counted as losses. The default is none.
    type Wear: Data + Default;

    const REPAIRS: Rule;

    /// The keys of a ship in a scenario that are no part of her papers.
    const TRACKED: &[&str] = &[];

    /// What she would carry away from the scene, having brought `before` to it.
    fn wear(scene: Scene<Self>, ship: ShipId, before: &Self::Wear) -> Self::Wear;

    /// Gives a ship exactly this wear.
    fn scar(design: &Self::Design, wear: &Self::Wear, ship: &mut Self::Ship);

    /// In words: "34 of 105 hit points lost", "1 mast down".
    fn faults(design: &Self::Design, wear: &Self::Wear) -> Vec<String>;

    /// Does the next piece of work in port, and says what it takes. `None` once she is whole.
    fn repair_in_port(vessel: &Vessel<Self>, wear: &mut Self::Wear) -> Option<Bill>;

    /// A day of her crew's work at sea, for no more than `purse`.
    fn repair_at_sea(afloat: &mut Afloat<Self>, wear: &mut Self::Wear, purse: u64) -> Option<Mended>;

    /// Her wear once her stores are filled, the bill and its rule. `None` if she lacks nothing.
    fn restocked(_scene: Scene<Self>, _wear: &Self::Wear) -> Option<(Self::Wear, Bill, Rule)> {
        None
    }

    /// Her `weapons` as a scenario would spell them, each entry with its `kind` and its `count`.
    fn armament(design: &Self::Design) -> Vec<Value>;

    fn weapon_price(kind: &str) -> u32;

    /// Whether any of her weapons wait to be replaced.
    fn has_lost_weapons(_wear: &Self::Wear) -> bool {
        false
    }

    /// Her accessories and stores, in words.
    fn gear(_design: &Self::Design, _wear: &Self::Wear) -> Vec<String> {
        Vec::new()
    }

    /// Those that she could be given.
    fn accessories(_vessel: &Vessel<Self>) -> Vec<Accessory> {
        Vec::new()
    }

    /// What a coat of paint takes with so many at work on it, how long it lasts and its rule.
    fn paint(_design: &Self::Design, _workers: u16) -> Option<(Bill, u64, Rule)> {
        None
    }

    /// Notes what a newly read ship has of [`Upkeep::TRACKED`], at the hour `now`.
    fn register(_vessel: &Vessel<Self>, _kept: &mut Kept, _now: u64) {}

    /// The reverse, for a kept ship that has been read from her papers and not yet given her hands.
    fn recall(_vessel: &mut Vessel<Self>, _kept: &Kept, _now: u64) {}

    /// The boats of hers that are in the battle as ships of their own.
    fn boats(_design: &Self::Design) -> Vec<ShipId> {
        Vec::new()
    }

    /// The pounds that she holds, if the rule set says. Its speeds then allow for her load.
    fn capacity(_design: &Self::Design) -> Option<u32> {
        None
    }

    /// In the scene's wind, on her best heading.
    fn speeds(scene: Scene<Self>, ship: ShipId) -> Speeds;

    /// What she adds to a check against foundering, and its DC in a severe wind.
    fn seaworthiness(_scene: Scene<Self>, _ship: ShipId) -> (i16, i16) {
        (0, 10)
    }

    /// What the sea does to her when she fails that check.
    fn founder(afloat: &mut Afloat<Self>);
}

/// A newly launched ship, with the wear that she brings to the battle if she is kept.
#[inline]
pub fn worn<R: Upkeep>(vessel: &Vessel<R>, mut ship: R::Ship) -> R::Ship {
    if let Some(kept) = vessel.kept.as_ref().filter(|kept| kept.keep) {
        R::scar(&vessel.design, &kept.wear(), &mut ship);
    }
    ship
}

/// In feet a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Speeds {
    pub sail: u16,
    pub oars: u16,
    /// A drive that needs no wind and never tires.
    pub engine: u16,
}

/// A day's repairs at sea.
pub struct Mended {
    pub gp: u64,
    /// What her crew does: "mends 8 hit points".
    pub work: String,
}

pub struct Accessory {
    pub id: String,
    pub gp: u32,
    /// The keys of her papers that fitting it sets.
    pub papers: Map<String, Value>,
}

impl Accessory {
    pub fn new(id: &str, gp: u32, key: &str, value: impl Into<Value>) -> Self {
        Self { id: id.to_owned(), gp, papers: Map::from_iter([(key.to_owned(), value.into())]) }
    }
}
