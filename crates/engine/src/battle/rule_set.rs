use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Decision, Guess, Order, Play, Refusal, Scene, Setup, Ship, ShipId, Slot, Standing, Table, Vessel,
};
use crate::common::harm::Harm;
use crate::common::initiative;
use crate::common::standing::Alarm;
use crate::common::stations::Hooks;
use crate::sea::Heading;

/// A key of the rules reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule(pub &'static str);

impl Rule {
    /// For bookkeeping that no rule stands behind.
    pub const NONE: Self = Self("");

    pub fn key(self) -> Option<String> {
        (self != Self::NONE).then(|| self.0.to_owned())
    }
}

/// What can be stored in a campaign.
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync> Data for T {}

/// How one game is played. The shared rules call on it for whatever differs between games.
pub trait Rules: Copy + Debug + PartialEq + Send + Sync + 'static + Hooks<Self> {
    /// Its house rules, beyond the shared ones.
    type House: Data;
    /// A ship's fixed data, beyond [`Vessel`].
    type Design: Data;
    /// A ship's state, beyond [`Ship`].
    type Ship: Copy + Debug + PartialEq + Send + Sync;
    type Event: Copy + Data;
    type Order: Data;
    /// The GM's edits that are more than one number, such as lighting a square of the deck.
    type Edit: Data;

    /// Whether a side in a boarding rolls for each `melee_group` and each hero, or only once.
    const MELEE_BY_GROUPS: bool = true;

    fn launch(setup: &Setup<Self>, vessel: &Vessel<Self>, anchored: bool) -> Self::Ship;

    fn apply(ships: &mut [Ship<Self>], event: Self::Event);

    /// Called only for a ship that is in the fight.
    fn check(scene: Scene<Self>, decision: Decision, order: &Self::Order) -> Result<(), Refusal>;

    /// Refuses a shared order that this game lacks, or forbids just now. It has the first word.
    #[inline]
    fn veto(_scene: Scene<Self>, _decision: Decision, _order: &Order<Self::Order>) -> Result<(), Refusal> {
        Ok(())
    }

    /// Called only with an order that [`Rules::check`] has passed.
    fn execute<T: Table<Self>>(
        play: &mut Play<Self, T>,
        decision: Decision,
        order: &Self::Order,
    ) -> Result<(), T::Pause>;

    /// Before the first round. It sets the order of play, which any later step may set anew.
    fn open<T: Table<Self>>(play: &mut Play<Self, T>) -> Result<(), T::Pause> {
        initiative::roll_for_ships(play)
    }

    fn start_round<T: Table<Self>>(play: &mut Play<Self, T>) -> Result<(), T::Pause>;

    /// Whether a place in the order of play passes with nothing to decide.
    #[inline]
    fn sits_out(_scene: Scene<Self>, _slot: Slot) -> bool {
        false
    }

    fn begin_turn<T: Table<Self>>(play: &mut Play<Self, T>, slot: Slot) -> Result<(), T::Pause>;

    fn end_turn<T: Table<Self>>(play: &mut Play<Self, T>, decision: Decision) -> Result<(), T::Pause>;

    fn end_round<T: Table<Self>>(play: &mut Play<Self, T>) -> Result<(), T::Pause>;

    /// The heading nearest to one that a scenario or the GM gives, if its ships cannot take any.
    fn steerable(heading: Heading) -> Heading {
        heading
    }

    /// Brings her to a stop, as grappling and fending off do.
    fn lose_way<T: Table<Self>>(play: &mut Play<Self, T>, ship: ShipId);

    /// Whatever else happens to a ship as an enemy's hands come over her side.
    fn boarded<T: Table<Self>>(_play: &mut Play<Self, T>, _host: ShipId) {}

    /// One round of all hands at her fires and leaks. True while there is more to do.
    fn save_the_ship<T: Table<Self>>(play: &mut Play<Self, T>, ship: ShipId) -> Result<bool, T::Pause>;

    /// The effect of a spell or a monster, for `amount` before any resistance.
    fn harm<T: Table<Self>>(play: &mut Play<Self, T>, harm: &Harm, amount: i32) -> Result<(), T::Pause>;

    /// Sets one of her own stats for the GM. The key and the value are among those that her sheet
    /// allows, and `None` clears a pin.
    fn set<T: Table<Self>>(play: &mut Play<Self, T>, ship: ShipId, stat: &str, value: Option<i32>);

    fn check_edit(scene: Scene<Self>, edit: &Self::Edit) -> Result<(), Refusal>;

    fn edit<T: Table<Self>>(play: &mut Play<Self, T>, edit: &Self::Edit);

    /// Sets a stat that is part of her design, if `stat` is one.
    fn refit(design: &mut Self::Design, stat: &str, value: i32) -> bool;

    /// Emits whatever follows from a GM's edit, such as sinking at 0 hit points.
    fn settle<T: Table<Self>>(play: &mut Play<Self, T>, ship: ShipId) -> Result<(), T::Pause>;

    /// The next order of a ship under standing orders, or `None` when her turn is done.
    fn routine(scene: Scene<Self>, decision: Decision, standing: Standing) -> Option<Order<Self::Order>>;

    /// Whatever of its own should end standing orders.
    fn alarm(scene: Scene<Self>, ship: ShipId, standing: Standing) -> Option<Alarm>;

    /// Those whose job this round is to work the ship.
    fn working_hands(scene: Scene<Self>, ship: ShipId) -> u16;

    /// Those aboard whom a shot at the crew could hit.
    #[inline]
    fn hands_in_the_open(scene: Scene<Self>, ship: ShipId) -> u16 {
        scene.ship(ship).hands()
    }

    /// What her state adds to every seamanship check, and its cause.
    #[inline]
    fn seamanship_modifier(_scene: Scene<Self>, _ship: ShipId) -> (i16, &'static str) {
        (0, "")
    }

    /// What her gear adds to starting a grapple or holding one, and its name.
    #[inline]
    fn grappling_gear(_design: &Self::Design) -> (i16, &'static str) {
        (0, "")
    }

    /// The fewest hands that could work her.
    fn least_crew(design: &Self::Design) -> u16;

    /// Her speed on her best course away from a chase.
    fn best_speed(scene: Scene<Self>, ship: ShipId) -> u16;

    /// The feet of water that she needs.
    #[inline]
    fn draft(vessel: &Vessel<Self>) -> f64 {
        f64::from(vessel.size.beam) / 3.0
    }

    /// What a monster's attack on her hull must meet.
    fn defense(scene: Scene<Self>, ship: ShipId) -> i16;

    /// The range of her longest weapon.
    fn reach(scene: Scene<Self>, ship: ShipId) -> u16;

    /// Replaces whatever an enemy could not tell of her by eye with a guess.
    fn guess(design: &mut Self::Design, ship: &mut Self::Ship, guess: Guess<Self::Design>);

    /// A share, 0 to 1.
    fn hull_lost(scene: Scene<Self>, ship: ShipId) -> f64;

    /// How far she is on the way to sinking, 0 to 1, where less than her whole hull can sink her.
    fn peril(scene: Scene<Self>, ship: ShipId) -> f64 {
        Self::hull_lost(scene, ship)
    }

    /// Reports each of its own conditions that she is in, by the id that `odds` uses.
    fn conditions(scene: Scene<Self>, ship: ShipId, report: impl FnMut(&'static str));
}
