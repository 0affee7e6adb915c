//! `common.override`: the GM's orders. Each is logged as the GM's, and play goes on from it.

mod check;
mod execute;

use serde::{Deserialize, Serialize};

pub use self::check::check;
pub use self::execute::{execute, refloat, set_status};
use super::harm::Harm;
use super::newcomers::Newcomer;
use crate::battle::{Commander, OwnDice, Rules, Scene, ShipId, Status, Vessel};
use crate::sea::{Heading, Point, Pose, Wind};

/// The edge of the chart, in feet from its center.
pub const FARTHEST: i32 = 1_000_000;

/// `Own` holds a rule set's edits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit<Own> {
    Harm(Harm),
    Push {
        ship: ShipId,
        toward: Heading,
        feet: u16,
    },
    /// With no `feet`, she is held fast.
    Hinder {
        ship: ShipId,
        feet: Option<u16>,
        turns: u16,
    },
    Wind(Wind),
    Set {
        ship: ShipId,
        stat: String,
        value: Option<i32>,
        /// Whether her sheet has it as on or off. The referee finds that out.
        #[serde(skip)]
        is_switch: bool,
    },
    /// What is left out stays as it is.
    Place {
        ship: ShipId,
        x: Option<i32>,
        y: Option<i32>,
        heading: Option<Heading>,
    },
    Status {
        ship: ShipId,
        status: Status,
    },
    Lash {
        ship: ShipId,
        other: ShipId,
        held: bool,
    },
    Hide {
        ship: ShipId,
        hidden: bool,
    },
    Commander {
        ship: ShipId,
        commander: Commander,
    },
    /// With no `ship`, every ship that a person commands.
    Dice {
        ship: Option<ShipId>,
        rolls: OwnDice,
    },
    Belay {
        ship: ShipId,
    },
    BoardingOutcome {
        ship: ShipId,
        outcome: BoardingOutcome,
        boarders_lost: u16,
        defenders_lost: u16,
    },
    /// The caller adds her to the setup first.
    Add(Newcomer),
    Remove {
        ship: ShipId,
    },
    Aftermath,
    PlayOn,
    #[serde(untagged)]
    Own(Own),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BoardingOutcome {
    ShipTaken,
    BoardersSurrender,
    BoardersWithdraw,
}

/// The statuses that the GM can give a ship outright.
pub const STATUSES: [Status; 4] = [Status::Afloat, Status::Struck, Status::Escaped, Status::Sunk];

impl<Own> Edit<Own> {
    pub fn ship(&self) -> Option<ShipId> {
        match *self {
            Self::Harm(Harm { ship, .. })
            | Self::Push { ship, .. }
            | Self::Hinder { ship, .. }
            | Self::Set { ship, .. }
            | Self::Place { ship, .. }
            | Self::Status { ship, .. }
            | Self::Lash { ship, .. }
            | Self::Hide { ship, .. }
            | Self::Commander { ship, .. }
            | Self::Belay { ship }
            | Self::Remove { ship }
            | Self::BoardingOutcome { ship, .. } => Some(ship),
            Self::Dice { ship, .. } => ship,
            Self::Wind(_) | Self::Add(_) | Self::Aftermath | Self::PlayOn | Self::Own(_) => None,
        }
    }
}

/// Sets a stat that is part of her fixed data, if `stat` is one.
pub fn refit<R: Rules>(vessel: &mut Vessel<R>, stat: &str, value: i32) -> bool {
    let crew = &mut vessel.crew;
    let modifier = match stat {
        "seamanship" => &mut crew.seamanship,
        "gunnery" => &mut crew.gunnery,
        "melee_attack" => &mut crew.melee_attack,
        "melee_ac" => &mut crew.melee_ac,
        _ => return R::refit(&mut vessel.design, stat, value),
    };
    *modifier = value as i16;
    true
}

fn placed<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    x: Option<i32>,
    y: Option<i32>,
    heading: Option<Heading>,
) -> Pose {
    let pose = scene.ship(ship).pose;
    let heading = if scene.vessel(ship).is_monster() { heading } else { heading.map(R::steerable) };
    let center = Point::new(x.map_or(pose.x, f64::from), y.map_or(pose.y, f64::from));
    Pose::new(center, heading.unwrap_or(pose.heading))
}
