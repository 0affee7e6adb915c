//! Exploration Age, for fifth edition: hit points, masts and a deck that burns, on a map.

mod catalog;
mod damage;
mod deck;
mod design;
mod event;
mod fire;
mod guess;
mod gun_crews;
mod gun_set;
mod gunnery;
mod moving;
mod offers;
mod order;
mod outlook;
mod overrides;
mod paint;
mod presenter;
mod propulsion;
mod repairs;
mod routine;
mod rule;
mod sheet;
mod shipwright;
mod shots;
mod sinking;
mod state;
mod stations;
mod story;
mod upkeep;
mod yard;

pub use design::{Battery, Design, Drive, House, Mode, Shot, Weapon};
pub use event::Event;
pub use gun_crews::Posting;
pub use moving::STEERAGE;
pub use order::{Order, Propulsion, Volley};
pub use overrides::Edit;
pub use state::Ship;

use crate::battle::{self, Decision, Refusal, Rules, Setup, ShipId, Slot, Standing, Vessel};
use crate::common::harm::Harm;
use crate::common::standing::Alarm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExplorationAge;

type Scene<'a> = battle::Scene<'a, ExplorationAge>;
type Play<'a, T> = battle::Play<'a, ExplorationAge, T>;

trait Table: battle::Table<ExplorationAge> {}

impl<T: battle::Table<ExplorationAge>> Table for T {}

impl Rules for ExplorationAge {
    type House = House;
    type Design = Design;
    type Ship = Ship;
    type Event = Event;
    type Order = Order;
    type Edit = Edit;

    fn launch(_: &Setup<Self>, vessel: &Vessel<Self>, anchored: bool) -> Ship {
        crate::fleet::worn(vessel, Ship::launch(&vessel.design, anchored))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply(ships: &mut [battle::Ship<Self>], event: Event) {
        event.apply(ships);
    }

    #[inline]
    fn check(scene: Scene, decision: Decision, order: &Order) -> Result<(), Refusal> {
        order.check(scene, decision.ship)
    }

    #[inline(always)]
    fn execute<T: battle::Table<Self>>(
        play: &mut Play<T>,
        decision: Decision,
        order: &Order,
    ) -> Result<(), T::Pause> {
        order.execute(play, decision.ship)
    }

    #[inline]
    fn start_round<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        play.ids().try_for_each(|ship| fire::burn(play, ship))
    }

    #[inline]
    fn begin_turn<T: battle::Table<Self>>(play: &mut Play<T>, slot: Slot) -> Result<(), T::Pause> {
        play.emit_own(Event::TurnBegan { ship: slot.ship }, rule::MOVE);
        Ok(())
    }

    #[inline]
    fn end_turn<T: battle::Table<Self>>(play: &mut Play<T>, decision: Decision) -> Result<(), T::Pause> {
        gun_crews::set_idle_hands_to_loading(play, decision.ship);
        Ok(())
    }

    #[inline]
    fn end_round<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        for ship in play.ids() {
            propulsion::drift(play, ship);
            sinking::hit_the_sea(play, ship)?;
        }
        Ok(())
    }

    fn lose_way<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId) {
        play.emit_own(Event::WayLost { ship }, rule::MOVE);
    }

    fn save_the_ship<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
        let still_burning = fire::fight_with_all_hands(play, ship)?;
        sinking::hit_the_sea(play, ship)?;
        Ok(still_burning)
    }

    fn harm<T: battle::Table<Self>>(play: &mut Play<T>, harm: &Harm, amount: i32) -> Result<(), T::Pause> {
        damage::from_harm(play, harm, amount)
    }

    fn set<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId, stat: &str, value: Option<i32>) {
        overrides::set(play, ship, stat, value);
    }

    fn check_edit(scene: Scene, edit: &Edit) -> Result<(), Refusal> {
        edit.check(scene)
    }

    fn edit<T: battle::Table<Self>>(play: &mut Play<T>, edit: &Edit) {
        edit.execute(play);
    }

    fn refit(design: &mut Design, stat: &str, value: i32) -> bool {
        overrides::refit(design, stat, value)
    }

    fn settle<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
        sinking::settle(play, ship)
    }

    #[inline(always)]
    fn routine(scene: Scene, decision: Decision, standing: Standing) -> Option<battle::Order<Order>> {
        routine::next_order(scene, decision.ship, standing).map(battle::Order::Own)
    }

    fn alarm(scene: Scene, ship: ShipId, standing: Standing) -> Option<Alarm> {
        routine::alarm(scene, ship, standing)
    }

    #[inline(always)]
    fn working_hands(scene: Scene, ship: ShipId) -> u16 {
        propulsion::working_hands(scene, ship)
    }

    fn least_crew(design: &Design) -> u16 {
        design.modes.iter().map(|mode| mode.hands).min().unwrap_or(1)
    }

    fn best_speed(scene: Scene, ship: ShipId) -> u16 {
        propulsion::best_speed(scene, ship)
    }

    fn defense(scene: Scene, ship: ShipId) -> i16 {
        scene.design(ship).ac
    }

    fn reach(scene: Scene, ship: ShipId) -> u16 {
        scene.design(ship).batteries.iter().map(|battery| battery.weapon.long_range).max().unwrap_or(0)
    }

    fn guess(design: &mut Design, ship: &mut Ship, guess: battle::Guess<Design>) {
        guess::guess(design, ship, guess);
    }

    #[inline]
    fn hull_lost(scene: Scene, ship: ShipId) -> f64 {
        let full = scene.design(ship).hp;
        f64::from(full - scene.own(ship).hp.clamp(0, full)) / f64::from(full)
    }

    #[inline]
    fn conditions(scene: Scene, ship: ShipId, mut report: impl FnMut(&'static str)) {
        if scene.own(ship).fires.count() > 0 {
            report("on-fire");
        }
        if propulsion::is_dismasted(scene, ship) {
            report("dismasted");
        }
    }
}
