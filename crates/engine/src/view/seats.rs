use serde::Serialize;
use ts_rs::TS;

use crate::battle::{Hero, OwnDice, ShipId, Station};

/// A player, at a station.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SeatView {
    pub ship: ShipId,
    pub station: Station,
    pub player: String,
    pub dice: OwnDice,
    /// Play waits for their orders, or their roll.
    pub awaited: bool,
    /// It is the seat that this view was made for.
    pub yours: bool,
}

/// A ship that a player could be seated on.
#[derive(Clone, Debug, PartialEq)]
pub struct Quarters {
    pub id: ShipId,
    pub side: String,
    pub ship: String,
    /// Whether a person commands her.
    pub manned: bool,
    pub hidden: bool,
    /// Those that her scenario gives her.
    pub heroes: Vec<Hero>,
}
