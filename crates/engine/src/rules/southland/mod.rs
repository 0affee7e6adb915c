//! Southland, for Fantasy Core: range levels in place of a map, and hulls that leak, burn and capsize.

mod aim;
mod catalog;
mod chase;
mod damage;
mod damage_control;
mod design;
mod evasion;
mod event;
mod grapples;
mod guess;
mod gunnery;
mod initiative;
mod movement;
mod offers;
mod order;
mod outlook;
mod overrides;
mod presenter;
mod ramming;
mod repairs;
mod routine;
mod rule;
mod sheet;
mod shipwright;
mod shots;
mod state;
mod stations;
mod story;
mod upkeep;
mod yard;

pub use aim::Aim;
pub use design::{Battery, CLOSE, Design, House, Kind, Level, Shot, VERY_LONG, Weapon, Weapons};
pub use event::Event;
pub use grapples::GRAPPLES_NEEDED;
pub use gunnery::{Posting, Volley};
pub use order::Order;
pub use outlook::Weights;
pub use overrides::Edit;
pub use state::{Course, Danger, Evasion, Fitting, Ship, Trouble};

use crate::battle::{self, Decision, Refusal, Rule, Rules, Setup, ShipId, Slot, Standing, Status, Vessel};
use crate::common::harm::Harm;
use crate::common::standing::Alarm;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Southland;

type Scene<'a> = battle::Scene<'a, Southland>;
type Play<'a, T> = battle::Play<'a, Southland, T>;

trait Table: battle::Table<Southland> {}

impl<T: battle::Table<Southland>> Table for T {}

impl Rules for Southland {
    type House = House;
    type Design = Design;
    type Ship = Ship;
    type Event = Event;
    type Order = Order;
    type Edit = Edit;

    const MELEE_BY_GROUPS: bool = false;

    fn launch(_: &Setup<Self>, vessel: &Vessel<Self>, _: bool) -> Ship {
        crate::fleet::worn(vessel, Ship::launch(&vessel.design))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn apply(ships: &mut [battle::Ship<Self>], event: Event) {
        event.apply(ships);
    }

    #[inline]
    fn check(scene: Scene, decision: Decision, order: &Order) -> Result<(), Refusal> {
        order.check(scene, decision.ship)
    }

    #[inline]
    fn veto(scene: Scene, _: Decision, order: &battle::Order<Order>) -> Result<(), Refusal> {
        order::veto(scene, order)
    }

    #[inline]
    fn execute<T: battle::Table<Self>>(
        play: &mut Play<T>,
        decision: Decision,
        order: &Order,
    ) -> Result<(), T::Pause> {
        order.execute(play, decision.ship)
    }

    #[inline]
    fn open<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        play.ids().for_each(|ship| evasion::sight(play, ship));
        initiative::roll(play)
    }

    #[inline]
    fn start_round<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        for ship in play.ids() {
            play.emit_own(Event::RoundBegan { ship }, Rule::NONE);
            evasion::start_round(play, ship);
        }
        initiative::put_longer_reach_first(play);
        Ok(())
    }

    #[inline]
    fn begin_turn<T: battle::Table<Self>>(
        play: &mut Play<T>,
        Slot { ship, .. }: Slot,
    ) -> Result<(), T::Pause> {
        if play.own(ship).seeks.is_some() {
            play.emit_own(Event::Seeking { ship, other: None }, Rule::NONE);
        }
        Ok(())
    }

    #[inline]
    fn end_turn<T: battle::Table<Self>>(play: &mut Play<T>, decision: Decision) -> Result<(), T::Pause> {
        evasion::end_turn(play, decision.ship);
        movement::end_turn(play, decision.ship);
        Ok(())
    }

    #[inline]
    fn end_round<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        play.ids().try_for_each(|ship| damage_control::end_round(play, ship))
    }

    /// She carries no way from one round to the next.
    fn lose_way<T: battle::Table<Self>>(_: &mut Play<T>, _: ShipId) {}

    fn boarded<T: battle::Table<Self>>(play: &mut Play<T>, host: ShipId) {
        damage::crack_oars(play, host);
    }

    fn save_the_ship<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
        damage_control::all_hands(play, ship)
    }

    fn harm<T: battle::Table<Self>>(play: &mut Play<T>, harm: &Harm, amount: i32) -> Result<(), T::Pause> {
        damage::from_harm(play, harm, amount)
    }

    fn set<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId, stat: &str, value: Option<i32>) {
        if let Some(value) = value {
            overrides::set(play, ship, stat, value);
        }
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
        damage::settle(play, ship);
        Ok(())
    }

    #[inline]
    fn routine(scene: Scene, decision: Decision, standing: Standing) -> Option<battle::Order<Order>> {
        routine::next_order(scene, decision.ship, standing).map(battle::Order::Own)
    }

    fn alarm(scene: Scene, ship: ShipId, standing: Standing) -> Option<Alarm> {
        routine::alarm(scene, ship, standing)
    }

    /// The hand at the wheel.
    #[inline]
    fn working_hands(_: Scene, _: ShipId) -> u16 {
        1
    }

    fn least_crew(_: &Design) -> u16 {
        1
    }

    #[inline]
    fn best_speed(scene: Scene, ship: ShipId) -> u16 {
        movement::feet_a_round(scene, ship)
    }

    fn defense(scene: Scene, ship: ShipId) -> i16 {
        scene.design(ship).ac
    }

    fn reach(scene: Scene, ship: ShipId) -> u16 {
        gunnery::standing(scene, ship)
            .map(|(battery, _)| battery.weapon.load(Shot::Solid).far)
            .max()
            .unwrap_or(0)
    }

    fn guess(design: &mut Design, ship: &mut Ship, guess: battle::Guess<Design>) {
        guess::guess(design, ship, guess);
    }

    #[inline]
    fn hull_lost(scene: Scene, ship: ShipId) -> f64 {
        let full = scene.design(ship).shp;
        f64::from(full.saturating_sub(scene.own(ship).shp)) / f64::from(full)
    }

    #[inline]
    fn conditions(scene: Scene, ship: ShipId, mut report: impl FnMut(&'static str)) {
        let own = scene.own(ship);
        let conditions = [
            (!own.fires.is_empty(), "on-fire"),
            (!own.leaks.is_empty(), "leaking"),
            (own.capsized && scene.ship(ship).status == Status::Sunk, "capsized"),
        ];
        words::that_apply(conditions).for_each(&mut report);
    }
}
