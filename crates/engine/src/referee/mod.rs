//! A battle at the live table: its steps and their log, typed dice, undo, and what is saved.

mod acquaintance;
mod battle;
mod duties;
mod keeping;
mod live_table;
mod mask;
mod overrule;
mod papers;
mod past;
mod plans;
mod reading;
mod record;
mod rehearsal;
mod remit;
mod request;
mod seats;
mod showing;
mod stepping;
mod telling;
mod timeline;
mod told;

pub use battle::{Awaiting, Battle, MOST_LOG_BYTES, Pace};
pub use duties::Duties;
pub use live_table::LiveTable;
pub use mask::Mask;
pub use record::Throw;
pub use rehearsal::Rehearsal;
pub use remit::Remit;
pub use request::{Command, Request, RollAnswer};
pub use seats::{Seat, Seated};
use serde_json::Value;
pub use telling::Beat;

use crate::battle::{Commander, DecisionId, Refusal, StepId};
use crate::view::{BattleView, Line, LogUpdate, Preview, Quarters, Replayed, RulesName, Viewer};

/// Stored data that this version cannot read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub String);

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}

/// What can be asked of a battle without knowing its rule set.
pub trait Referee: Send + Sync {
    fn title(&self) -> &str;

    fn rules(&self) -> RulesName;

    /// The name of the image under its chart.
    fn map_image(&self) -> Option<&str>;

    /// For a battle that has not been saved yet.
    fn rename_map_image(&mut self, name: String);

    fn round(&self) -> u32;

    /// The verdict's headline.
    fn outcome(&self) -> Option<String>;

    /// JSON: the seed, ships and house rules that it began with.
    fn opening(&self) -> String;

    /// Records are only ever appended.
    fn record_count(&self) -> usize;

    /// Each as JSON.
    fn records_from(&self, index: usize) -> Box<dyn Iterator<Item = String> + '_>;

    /// About how much memory its records take. Play stops at [`MOST_LOG_BYTES`].
    fn log_bytes(&self) -> usize;

    /// Takes in the next stored records. After an error the battle is fit only to be dropped.
    fn absorb(&mut self, records: &[String]) -> Result<(), Unreadable>;

    /// Before play starts, gives a bot all of one side's ships, or with no side all that have no bot.
    fn command_all(&mut self, side: Option<&str>, bot: Commander) -> Result<(), Refusal>;

    fn view(&self, viewer: Viewer) -> BattleView;

    /// For the GM: the battle as it was left by one of the steps that tell anything, counted from 0.
    fn replay(&self, index: usize) -> Option<Replayed>;

    /// All that a reader who has the log up to `held` is missing.
    fn log(&self, viewer: Viewer, held: Option<StepId>) -> LogUpdate;

    /// The same without its lines' details, which are most of it.
    fn outline(&self, viewer: Viewer, held: Option<StepId>) -> LogUpdate;

    /// For the GM: the lines of one step in full, even if it has been undone.
    fn lines_of(&self, step: StepId) -> Vec<Line>;

    /// The steps after `held`, or the last `most` afresh if there are more than that or it has been undone.
    fn end_of_log(&self, viewer: Viewer, held: Option<StepId>, most: usize) -> LogUpdate;

    /// The `most` steps that come just before one. None if the viewer was never told of it.
    fn log_before(&self, viewer: Viewer, step: StepId, most: usize) -> Option<LogUpdate>;

    fn preview(&self, decision: DecisionId, order: &Value) -> Result<Preview, Refusal>;

    /// Says who sits where, from now on.
    fn seat(&mut self, players: Vec<Seated>);

    fn quarters(&self) -> Vec<Quarters>;

    /// Refused if the seat's ship is not in this battle.
    fn viewer_at(&self, seat: &Seat) -> Result<Viewer, Refusal>;

    /// For a screen that every player can see.
    fn onlooker(&self) -> Viewer;

    /// Its side's view, offering only what this seat may order or roll.
    fn view_from(&self, seat: &Seat) -> Result<BattleView, Refusal>;

    fn preview_from(&self, seat: &Seat, decision: DecisionId, order: &Value) -> Result<Preview, Refusal>;
}
