//! Stormwrack, for edition 3.5: hulls in sections, wind and momentum, and long reload drills, on a map or
//! on a line.

mod bits;
mod boats;
mod catalog;
mod courses;
mod damage;
mod design;
mod drill;
mod event;
mod fire;
mod fitting;
mod forms;
mod gear;
mod grid;
mod guess;
mod gunnery;
mod helm;
mod moving;
mod narrative;
mod order;
mod outlook;
mod overrides;
mod presenter;
mod propulsion;
mod ramming;
mod repairs;
mod routine;
mod rule;
mod sheet;
mod ship_keys;
mod shipwright;
mod shots;
mod sinking;
mod state;
mod stations;
mod stores;
mod story;
mod upkeep;
mod volley;
mod weapon;
mod yard;

pub use catalog::{Accessory, CATALOG, Class};
pub use design::{
    Davit, Design, Drive, Gear, GunnerSize, Handling, House, Maneuverability, Pace, Powder, Timber,
};
pub use event::Event;
pub use order::{Maneuver, Order, Volley};
pub use overrides::Edit;
pub use propulsion::{POINT, nearest_point};
pub use state::{Course, Ship};
pub use weapon::{Battery, Delivery, Mount, Shot, Skill, Weapon};

use crate::battle::{self, Ask, Decision, Refusal, Rules, Setup, ShipId, Slot, Standing, Vessel};
use crate::common::harm::Harm;
use crate::common::initiative;
use crate::common::standing::Alarm;
use crate::sea::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stormwrack;

type Scene<'a> = battle::Scene<'a, Stormwrack>;
type Play<'a, T> = battle::Play<'a, Stormwrack, T>;

trait Table: battle::Table<Stormwrack> {}

impl<T: battle::Table<Stormwrack>> Table for T {}

impl Rules for Stormwrack {
    type House = House;
    type Design = Design;
    type Ship = Ship;
    type Event = Event;
    type Order = Order;
    type Edit = Edit;

    fn launch(setup: &Setup<Self>, vessel: &Vessel<Self>, anchored: bool) -> Ship {
        let (drive, speed) = propulsion::opening_way(vessel, setup.wind, setup.ground.is_map(), anchored);
        crate::fleet::worn(vessel, Ship::launch(&vessel.design, drive, speed))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply(ships: &mut [battle::Ship<Self>], event: Event) {
        event.apply(ships);
    }

    #[inline]
    fn check(scene: Scene, decision: Decision, order: &Order) -> Result<(), Refusal> {
        order.check(scene, decision)
    }

    #[inline]
    fn veto(scene: Scene, decision: Decision, order: &battle::Order<Order>) -> Result<(), Refusal> {
        order::veto(scene, decision, order)
    }

    #[inline]
    fn execute<T: battle::Table<Self>>(
        play: &mut Play<T>,
        decision: Decision,
        order: &Order,
    ) -> Result<(), T::Pause> {
        order.execute(play, decision)
    }

    fn open<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        if play.setup.ground.is_map() {
            initiative::roll_for_ships(play)?;
        } else {
            narrative::roll_for_the_advantage(play)?;
        }
        sinking::ride_out_the_weather(play)
    }

    #[inline]
    fn start_round<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        play.ids().try_for_each(|ship| fire::burn_on(play, ship))?;
        play.ids().try_for_each(|ship| fire::burn(play, ship))
    }

    /// A ship that is grappled, boarded or sinking has no course to declare.
    #[inline]
    fn sits_out(scene: Scene, Slot { ship, ask, .. }: Slot) -> bool {
        let state = scene.ship(ship);
        ask == Ask::Declare
            && (!scene.in_fight(ship) || !state.grappled.is_empty() || state.defense.is_some())
    }

    #[inline]
    fn begin_turn<T: battle::Table<Self>>(
        play: &mut Play<T>,
        Slot { ship, ask, .. }: Slot,
    ) -> Result<(), T::Pause> {
        play.emit_own(Event::TurnBegan { ship }, rule::RELOAD);
        if play.setup.ground.is_map() {
            moving::begin_turn(play, ship);
        } else if ask == Ask::Turn && !narrative::have_the_ranges_changed(play.scene()) {
            narrative::change_the_ranges(play);
        }
        Ok(())
    }

    #[inline]
    fn end_turn<T: battle::Table<Self>>(
        play: &mut Play<T>,
        Decision { ship, ask, .. }: Decision,
    ) -> Result<(), T::Pause> {
        if ask == Ask::Declare {
            return Ok(());
        }
        if play.setup.ground.is_map() {
            moving::end_turn(play, ship)?;
        }
        boats::hoist(play, ship);
        drill::reload(play, ship)?;
        propulsion::finish_change(play, ship);
        Ok(())
    }

    #[inline]
    fn end_round<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        play.ids().for_each(|ship| propulsion::drift(play, ship));
        if play.setup.ground.is_map() { Ok(()) } else { narrative::vie_for_the_advantage(play) }
    }

    fn lose_way<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId) {
        propulsion::lose_way(play, ship);
    }

    fn save_the_ship<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
        fire::fight_with_all_hands(play, ship)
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
        sinking::settle(play, ship);
        Ok(())
    }

    #[inline]
    fn routine(scene: Scene, decision: Decision, standing: Standing) -> Option<battle::Order<Order>> {
        routine::next_order(scene, decision, standing).map(battle::Order::Own)
    }

    fn alarm(scene: Scene, ship: ShipId, standing: Standing) -> Option<Alarm> {
        routine::alarm(scene, ship, standing)
    }

    #[inline]
    fn working_hands(scene: Scene, ship: ShipId) -> u16 {
        propulsion::working_hands(scene, ship)
    }

    fn hands_in_the_open(scene: Scene, ship: ShipId) -> u16 {
        propulsion::hands_in_the_open(scene, ship)
    }

    #[inline]
    fn seamanship_modifier(scene: Scene, ship: ShipId) -> (i16, &'static str) {
        (propulsion::short_handed(scene, ship), "short-handed")
    }

    fn steerable(heading: Heading) -> Heading {
        propulsion::nearest_point(heading)
    }

    fn grappling_gear(design: &Design) -> (i16, &'static str) {
        gear::ramp(design)
    }

    fn least_crew(design: &Design) -> u16 {
        design.watch
    }

    fn best_speed(scene: Scene, ship: ShipId) -> u16 {
        propulsion::best_speed(scene, ship)
    }

    fn defense(scene: Scene, ship: ShipId) -> i16 {
        scene.design(ship).section.ac
    }

    #[inline]
    fn draft(vessel: &Vessel<Self>) -> f64 {
        vessel.design.draft
    }

    fn reach(scene: Scene, ship: ShipId) -> u16 {
        scene.design(ship).batteries.iter().map(|battery| battery.weapon.reach()).max().unwrap_or(0)
    }

    fn guess(design: &mut Design, ship: &mut Ship, guess: battle::Guess<Design>) {
        guess::guess(design, ship, guess);
    }

    #[inline]
    fn hull_lost(scene: Scene, ship: ShipId) -> f64 {
        let design = scene.design(ship);
        f64::from(scene.own(ship).hull.lost) / (f64::from(design.grid.count) * f64::from(design.section.hp))
    }

    fn peril(scene: Scene, ship: ShipId) -> f64 {
        let holed = f64::from(scene.own(ship).hull.destroyed) / f64::from(scene.design(ship).sink);
        Self::hull_lost(scene, ship).max(holed).min(1.0)
    }

    #[inline]
    fn conditions(scene: Scene, ship: ShipId, mut report: impl FnMut(&'static str)) {
        let (design, own) = (scene.design(ship), scene.own(ship));
        if own.hull.destroyed > 0 && !design.is_boat {
            report("holed");
        }
        if own.hull.fires > 0 {
            report("on-fire");
        }
        if design.masts > 0 && own.masts_standing == 0 {
            report("dismasted");
        }
    }
}
