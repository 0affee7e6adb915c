//! The machinery that every rule set runs on: state, events, the table that supplies dice, orders
//! and the sequence of play. The rules that they share are in [`crate::common`].

mod event;
mod ids;
mod order;
mod outlook;
mod pilotage;
mod play;
mod position;
mod roll;
mod rule_set;
mod scene;
pub mod sequence;
mod setup;
mod ship;
mod state;
mod table;

pub use event::Event;
pub use ids::{DecisionId, MOST_SHIPS, ShipId, ShipSet, SideId, StepId};
pub use order::Order;
pub use outlook::{Outlook, Sighted};
pub use play::Play;
pub use position::{Guess, Position};
pub use roll::{Call, Check, D20, Edge, Outcome};
pub use rule_set::{Data, Rule, Rules};
pub use scene::{Refusal, Scene};
pub use setup::{Crew, Hero, House, Role, Setup, Start, Station, Vessel};
pub use ship::{Berth, Commander, Flight, Hindrance, Muster, OwnDice, Party, Ship, Standing, Status};
pub use state::{Ask, Decision, Slot, Stage, State, Verdict};
pub use table::Table;
