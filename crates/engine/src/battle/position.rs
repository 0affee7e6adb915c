//! A moment of a battle, held apart from its history so that it can be played forward.

use super::ship::Spent;
use super::{Berth, Commander, Crew, Muster, Rules, Scene, Setup, Ship, ShipId, SideId, State, Status};
use crate::common::{sighting, terrain};
use crate::names;
use crate::scenario::{self, Shipwright};

#[derive(Clone, Debug, PartialEq)]
pub struct Position<R: Rules> {
    pub setup: Setup<R>,
    pub state: State<R>,
}

/// What a side goes by, for all that it cannot see of an enemy.
pub struct Guess<'a, Design> {
    /// Has the hull of an ordinary ship of her class.
    pub class: &'a Design,
    /// Has an ordinary crew.
    pub crewed: &'a Design,
    /// The share of her hull that seems to be left.
    pub hull: f64,
}

impl<R: Rules> Position<R> {
    /// A verdict that the GM has set aside falls due again, or playing forward would never end.
    pub fn of(scene: Scene<R>) -> Self {
        Self { setup: scene.setup.clone(), state: State { playing_on: false, ..scene.state.clone() } }
    }

    pub const fn scene(&self) -> Scene<'_, R> {
        Scene::new(&self.setup, &self.state)
    }
}

impl<R: Shipwright> Position<R> {
    /// The battle as one side must suppose it to be (`common.sighting`). A ship that it cannot see is
    /// not there, and one that it can is an ordinary ship of her class, as hurt as she looks.
    pub fn supposed_by(scene: Scene<R>, side: SideId) -> Self {
        let mut position = Self::of(scene);
        for id in scene.ids().filter(|&id| scene.side(id) != side) {
            if !scene.vessel(id).is_monster() {
                position.guess_at(scene, id);
            }
            if !sighting::side_knows(scene, side, id) {
                position.leave_out(id);
            }
        }
        terrain::forget_uncharted(scene, side, &mut position.setup);
        position
    }

    fn guess_at(&mut self, scene: Scene<R>, id: ShipId) {
        let (vessel, ship) = (&mut self.setup.vessels[id.index()], &mut self.state.ships[id.index()]);
        let stock = scenario::stock::<R>(&vessel.class, &scene.setup.own_house);
        // A design of the table's own is in no catalog, and is a class to herself.
        let class = if names::same(&stock.class, &vessel.class) { &stock.design } else { scene.design(id) };
        let hands = match sighting::apparent_hands(scene, id) {
            counted if stock.crew.hands.next_multiple_of(10) == counted => stock.crew.hands,
            counted => sighting::likely_hands(counted),
        };
        let mut muster = Muster::default();
        (muster[Berth::Aboard], muster[Berth::Boarding]) = (hands, ship.muster[Berth::Boarding]);
        vessel.crew = Crew { hands: hands.saturating_add(muster[Berth::Boarding]).max(1), ..stock.crew };
        vessel.heroes.clear();
        (vessel.start.commander, vessel.kept) = (Commander::Captain, None);
        *ship = Ship {
            muster,
            commander: Commander::Captain,
            turn: Spent { hands: 0, ..ship.turn },
            defense: ship.defense.map(|_| hands),
            standing: None,
            shot_spent: 0,
            ..*ship
        };
        // A hull is put in the middle of the quarter that it is judged to be in, but the top one is whole.
        let hull = sighting::apparent_hull(scene, id);
        let hull = if hull < 1.0 { (hull - 0.125).max(0.0) } else { hull };
        R::guess(&mut vessel.design, &mut ship.own, Guess { class, crewed: &stock.design, hull });
    }

    fn leave_out(&mut self, id: ShipId) {
        for other in &mut self.state.ships {
            other.grappled.set(id, false);
        }
        self.state.ships[id.index()] = Ship {
            status: Status::Waiting,
            expected: false,
            ..Ship::launch(&self.setup, &self.setup.vessels[id.index()])
        };
    }
}
