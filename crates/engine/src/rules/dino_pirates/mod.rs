//! Dino-Pirates of Ninja Island, for True20: one roll a volley, Toughness saves and damage tracks,
//! under sail on sixteen headings.

mod catalog;
mod course;
mod crew;
mod damage;
mod design;
mod event;
mod guess;
mod gunnery;
mod held_fire;
mod helm;
mod heroes;
mod leaks;
mod moving;
mod offers;
mod order;
mod outlook;
mod overrides;
mod presenter;
mod repairs;
mod routine;
mod rule;
mod sheet;
mod shipwright;
mod shots;
mod state;
mod stations;
mod story;
mod track;
mod upkeep;
mod yard;

pub use course::{Course, Stretch};
pub use design::{Battery, Design, Gun, House, Quality, Thickness};
pub use event::Event;
pub use helm::{Fault, Helm, POINT, STEERAGE};
pub use order::{Order, Volley};
pub use overrides::Edit;
pub use state::{Leak, Ship};
pub use track::{Part, Track, Wound};

use crate::battle::{self, Ask, Decision, Refusal, Rules, Setup, ShipId, Slot, Standing, Station, Vessel};
use crate::common::harm::Harm;
use crate::common::initiative;
use crate::common::standing::Alarm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DinoPirates;

type Scene<'a> = battle::Scene<'a, DinoPirates>;
type Play<'a, T> = battle::Play<'a, DinoPirates, T>;

trait Table: battle::Table<DinoPirates> {}

impl<T: battle::Table<DinoPirates>> Table for T {}

impl Rules for DinoPirates {
    type House = House;
    type Design = Design;
    type Ship = Ship;
    type Event = Event;
    type Order = Order;
    type Edit = Edit;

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
    fn veto(scene: Scene, decision: Decision, order: &battle::Order<Order>) -> Result<(), Refusal> {
        order::check_station(scene, decision, order)
    }

    #[inline]
    fn execute<T: battle::Table<Self>>(
        play: &mut Play<T>,
        decision: Decision,
        order: &Order,
    ) -> Result<(), T::Pause> {
        order.execute(play, decision)
    }

    /// `dino-pirates.initiative`: a hero at the guns has a turn apart from the helm's.
    fn open<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        let setup = play.setup;
        let slots = play.ids().flat_map(|ship| match setup.vessels[ship.index()].hero_at(Station::Gunner) {
            Some(_) => [
                Some(Slot { ask: Ask::Helm, ..Slot::turn(ship) }),
                Some(Slot { ship, station: Station::Gunner, ask: Ask::Guns }),
            ],
            None => [Some(Slot::turn(ship)), None],
        });
        initiative::line_up(play, slots.flatten(), initiative::usual_roll)
    }

    #[inline]
    fn start_round<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        for ship in play.ids() {
            play.emit_own(Event::RoundBegan { ship }, rule::MANEUVER);
            if play.own(ship).leak.is_some() {
                leaks::take_water(play, ship, 1)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn begin_turn<T: battle::Table<Self>>(_: &mut Play<T>, _: Slot) -> Result<(), T::Pause> {
        Ok(())
    }

    #[inline]
    fn end_turn<T: battle::Table<Self>>(play: &mut Play<T>, decision: Decision) -> Result<(), T::Pause> {
        heroes::lose_the_aim(play, decision.ship);
        match decision.ask {
            Ask::HeldFire => moving::resume(play),
            _ => Ok(()),
        }
    }

    #[inline]
    fn end_round<T: battle::Table<Self>>(play: &mut Play<T>) -> Result<(), T::Pause> {
        for ship in play.ids() {
            moving::drift(play, ship);
        }
        Ok(())
    }

    /// She carries no way from one round to the next.
    fn lose_way<T: battle::Table<Self>>(_: &mut Play<T>, _: ShipId) {}

    fn save_the_ship<T: battle::Table<Self>>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
        leaks::fight_after_the_battle(play, ship)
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
        damage::settle(play, ship);
        Ok(())
    }

    #[inline]
    fn routine(scene: Scene, decision: Decision, standing: Standing) -> Option<battle::Order<Order>> {
        routine::next_order(scene, decision, standing).map(battle::Order::Own)
    }

    fn alarm(scene: Scene, ship: ShipId, standing: Standing) -> Option<Alarm> {
        routine::alarm(scene, ship, standing)
    }

    /// `dino-pirates.gun-crews`: none are set aside to sail her.
    #[inline]
    fn working_hands(_: Scene, _: ShipId) -> u16 {
        0
    }

    fn seamanship_modifier(scene: Scene, ship: ShipId) -> (i16, &'static str) {
        crew::seamanship(scene, ship)
    }

    fn least_crew(design: &Design) -> u16 {
        design.prize_crew
    }

    fn best_speed(scene: Scene, ship: ShipId) -> u16 {
        Helm::of(scene, ship).best_speed()
    }

    fn defense(scene: Scene, ship: ShipId) -> i16 {
        crew::defense(scene, ship)
    }

    fn reach(scene: Scene, ship: ShipId) -> u16 {
        let batteries = scene.design(ship).batteries.iter().zip(scene.own(ship).guns);
        batteries.filter(|&(_, guns)| guns > 0).map(|(battery, _)| battery.gun.reach()).max().unwrap_or(0)
    }

    fn guess(design: &mut Design, ship: &mut Ship, guess: battle::Guess<Design>) {
        guess::guess(design, ship, guess);
    }

    #[inline]
    fn hull_lost(scene: Scene, ship: ShipId) -> f64 {
        scene.own(ship).hull.share_lost()
    }

    #[inline]
    fn conditions(scene: Scene, ship: ShipId, mut report: impl FnMut(&'static str)) {
        const HULL: [&str; 5] = ["hull-hurt", "hull-wounded", "hull-disabled", "hull-dying", "hull-dead"];
        const RIGGING: [&str; 5] =
            ["rigging-hurt", "rigging-wounded", "rigging-disabled", "rigging-dying", "rigging-dead"];
        let own = scene.own(ship);
        let conditions = [
            own.hull.worst().map(|wound| HULL[wound as usize]),
            own.rigging.worst().map(|wound| RIGGING[wound as usize]),
            own.rigging.is_dead().then_some("dismasted"),
            own.leak.map(|_| "leaking"),
        ];
        conditions.into_iter().flatten().for_each(&mut report);
    }
}
