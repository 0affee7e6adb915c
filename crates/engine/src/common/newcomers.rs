//! `common.override`: a ship that the GM adds in the middle of a battle.

use serde::{Deserialize, Serialize};

use super::{initiative, rule};
use crate::battle::{Ask, Commander, Event, Play, Rules, Setup, ShipId, Slot, Stage, State, Table, Vessel};
use crate::sea::Heading;
use crate::story::Told;

/// What the GM says of her. The rest is her class's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    pub name: String,
    pub class: String,
    pub side: String,
    pub x: i32,
    #[serde(default)]
    pub y: i32,
    pub heading: Option<Heading>,
    pub commander: Commander,
    #[serde(default)]
    pub hidden: bool,
}

/// A ship added to a battle's setup, and her side if that is new too.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Arrival<R: Rules> {
    pub vessel: Vessel<R>,
    pub side: Option<String>,
}

impl<R: Rules> Arrival<R> {
    pub fn apply(&self, setup: &mut Setup<R>, state: &mut State<R>) {
        setup.sides.extend(self.side.clone());
        setup.vessels.push(self.vessel.clone());
        state.launch_the_last(setup);
    }
}

/// The last ship of the setup has just arrived. She acts last, and so declares her course first.
pub fn join<R: Rules, T: Table<R>>(play: &mut Play<R, T>) {
    let ship = ShipId(play.state().ships.len() as u8 - 1);
    let mut queue = play.state().queue.clone();
    if queue.iter().any(|slot| slot.ask == Ask::Declare) {
        queue.insert(0, Slot { ask: Ask::Declare, ..Slot::turn(ship) });
        if play.state().stage == Stage::Turns {
            play.emit(Event::TurnCame, rule::TURN);
        }
    }
    queue.push(Slot::turn(ship));
    initiative::set_order(play, queue, rule::INITIATIVE);
    play.tell(rule::OVERRIDE, |scene| {
        Told::grave(
            ship,
            format!("{} joins the battle, for {}.", scene.name(ship), scene.side_name(scene.side(ship))),
        )
    });
}
