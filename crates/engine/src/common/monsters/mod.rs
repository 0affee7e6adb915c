//! `common.monsters`: sea monsters and shore batteries. To be shot at, each has a hull of its rule set's
//! kind. What it does on its own turn is the same in every game, and is here.

mod attacks;
mod swimming;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use ts_rs::TS;
use weathergage_dice::Dice;

pub use self::attacks::attack_roll;
pub use self::swimming::{Stroke, speed, swim_track};
use super::harm::{DamageKind, Part};
use super::{grapple, hands, rule};
use crate::battle::{self, Ask, Event, Play, Refusal, Rules, Scene, ShipId, Slot, Status, Table, sequence};
use crate::story::Told;

pub const MOST_ATTACKS: usize = 4;

/// A monster's fixed data, beyond its body.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    pub figure: Figure,
    /// Feet a round.
    pub speed: u16,
    pub dives: bool,
    pub starts_submerged: bool,
    pub attacks: Vec<Attack>,
}

/// What it is drawn as. A fort stands still, and may stand on land.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[ts(rename = "MonsterFigure")]
pub enum Figure {
    Serpent,
    Kraken,
    Turtle,
    Whale,
    Saurian,
    Fort,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attack {
    pub name: String,
    /// How many times it is rolled when it is used.
    pub count: u8,
    pub bonus: i16,
    /// In feet.
    pub reach: u16,
    pub dice: Dice,
    pub plus: i32,
    pub kind: DamageKind,
    pub part: Part,
    /// A hit is followed by a try at holding the ship.
    pub grapples: bool,
    /// It shoots over land and hulls.
    pub lobs: bool,
    /// The turns that it must sit out after being used.
    pub reload: u8,
}

/// What changes about a monster, beyond its body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lurking {
    pub submerged: bool,
    /// It has dived or surfaced this turn.
    pub changed_depth: bool,
    /// For each attack, how many of its turns must begin before it can be used.
    pub waits: [u8; MOST_ATTACKS],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Order {
    Swim(Stroke),
    /// `with` counts its attacks from 0. Left out, it uses every one that can be used.
    Attack {
        target: ShipId,
        with: Option<u8>,
    },
    Dive,
    Surface,
    LetGo,
}

impl Attack {
    /// "3d8+6".
    pub fn amount(&self) -> String {
        match (self.dice.count, self.plus) {
            (0, plus) => plus.to_string(),
            (_, 0) => self.dice.to_string(),
            (_, plus) => format!("{}{plus:+}", self.dice),
        }
    }

    pub fn mean(&self) -> f64 {
        self.dice.mean() + f64::from(self.plus)
    }
}

/// For a ship that is known to be one.
pub fn of<R: Rules>(scene: Scene<'_, R>, ship: ShipId) -> &Monster {
    scene.vessel(ship).role.monster.as_deref().expect("only a monster is asked a monster's decision")
}

/// Refuses what can be done only to a ship.
#[inline]
pub fn check_is_a_ship<R: Rules>(scene: Scene<R>, target: ShipId) -> Result<(), Refusal> {
    scene.require(!scene.vessel(target).is_monster(), rule::MONSTERS, || {
        format!("{} is no ship, and cannot be grappled or boarded.", scene.name(target))
    })
}

/// It has one turn a round, whatever the rule set gives a ship.
#[cold]
pub fn begin_turn<R: Rules, T: Table<R>>(play: &mut Play<R, T>, slot: Slot) {
    if slot.ask != Ask::Turn {
        return;
    }
    let (ship, before) = (slot.ship, play.ship(slot.ship).lurking);
    let lurking =
        Lurking { changed_depth: false, waits: before.waits.map(|wait| wait.saturating_sub(1)), ..before };
    play.emit(Event::TurnBegan { ship }, rule::TURN);
    play.emit(Event::Lurked { ship, lurking }, rule::MONSTERS);
    for held in play.ship(ship).grappled.iter() {
        if !play.scene().in_fight(held) {
            play.emit(Event::GrappleChanged { ship, other: held, held: false }, rule::MONSTERS);
        }
    }
    sequence::ask(play, Slot { ask: Ask::Monster, ..slot });
}

#[cold]
pub fn check<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    order: &battle::Order<R::Order>,
) -> Result<(), Refusal> {
    let (state, name) = (scene.ship(ship), scene.name(ship));
    let require =
        |holds: bool, what: &str| scene.require(holds, rule::MONSTERS, || format!("{name} {what}."));
    let order = match *order {
        battle::Order::End => return Ok(()),
        battle::Order::Monster(order) => order,
        _ => return require(false, "is no ship, and takes no ship's orders"),
    };
    match order {
        Order::Swim(stroke) => swimming::check(scene, ship, stroke),
        Order::Attack { target, with } => attacks::check(scene, ship, target, with),
        Order::Dive | Order::Surface => swimming::check_depth(scene, ship, order == Order::Dive),
        Order::LetGo => require(!state.grappled.is_empty(), "has hold of nothing"),
    }
}

#[cold]
pub fn execute<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    order: Order,
) -> Result<(), T::Pause> {
    match order {
        Order::Swim(stroke) => swimming::swim(play, ship, stroke),
        Order::Attack { target, with } => attacks::make(play, ship, target, with)?,
        Order::Dive | Order::Surface => swimming::change_depth(play, ship, order == Order::Dive),
        Order::LetGo => {
            grapple::cast_off_all(play, ship);
            play.tell(rule::MONSTERS, |scene| Told::plain(ship, format!("{} lets go.", scene.name(ship))));
        }
    }
    Ok(())
}

/// Its body has taken all that it can.
#[cold]
pub fn fall<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    hands::lose_the_hull(play, ship, Status::Sunk, rule::MONSTERS);
}
