//! `common.stations`: what each hero may try once a round, besides the station's ordinary orders.
//!
//! Most ploys leave a [`Boon`], which the rule that it bears on asks for through [`effects`]. What
//! differs between games is in each one's [`Hooks`].

mod boons;
mod check;
pub mod effects;
mod habit;
mod ploy;
mod resolve;
mod wording;

pub use boons::{Boon, Stations};
pub use check::{check_any_left, check_now, check_plan, has_a_say, roll_for};
pub use ploy::{Attempt, Ploy};
pub use resolve::{carry_on, resolve, wear_off};
pub use wording::Wording;

use crate::battle::{Play, Rules, Scene, ShipId, Station, Table};
use crate::sea::Arc;

/// The order in which choices resolve. The lookout's can help the captain's.
pub const ORDER: [Station; 5] =
    [Station::Lookout, Station::Captain, Station::Gunner, Station::Bosun, Station::Boarder];

/// The hands that a bosun counts as.
pub const PARTY_LED: u16 = 4;

/// One battery, as her gunner weighs it.
#[derive(Clone, Copy)]
pub struct Guns {
    /// None for weapons that bear all round.
    pub arc: Option<Arc>,
    /// What a volley could deal, roughly.
    pub weight: f64,
    /// About how many rounds until it can fire.
    pub wait: u8,
    pub can_be_driven: bool,
    /// From this range on, calling the shot helps it.
    pub long_range: u16,
}

/// A rule set's own part in the ploys.
pub trait Hooks<R: Rules> {
    /// The default of `station_dc`.
    const STATION_DC: i16 = 15;
    /// Whether each bonus of +2 is advantage instead.
    const BONUS_IS_ADVANTAGE: bool = false;
    /// What shoring up leaves.
    const SHORING: &'static [Boon] = &[Boon::Shored, Boon::Braced];

    /// Its own words for a ploy that works differently in this game.
    fn reword(ploy: Ploy, usual: Wording) -> Wording;

    /// None past her last battery.
    fn guns(scene: Scene<R>, ship: ShipId, battery: u8) -> Option<Guns>;

    /// "light cannon port".
    fn battery_name(scene: Scene<R>, ship: ShipId, battery: u8) -> String;

    /// A battery gains a step of its work, or loses one.
    fn drive<T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, battery: u8, gains: bool);

    /// Whether she has a fire or a leak to lead a party to.
    fn needs_a_party(scene: Scene<R>, ship: ShipId) -> bool;

    fn lead_the_party<T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) -> Result<(), T::Pause>;

    /// Whether she has lost a mast, or the like.
    fn is_crippled(scene: Scene<R>, ship: ShipId) -> bool;

    /// Whatever one more step of turn takes, beyond [`Boon::Tightened`].
    fn tighten<T: Table<R>>(_play: &mut Play<R, T>, _ship: ShipId) {}
}
