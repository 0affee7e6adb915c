use serde::Serialize;
use ts_rs::TS;

use super::Form;
use crate::battle::{ShipId, Station};

/// One hero's choices. Each is sent as `Command::Plan`, at any moment.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct StationView {
    pub ship: ShipId,
    pub station: Station,
    pub hero: String,
    pub bonus: i16,
    /// Her turn is open and this hero has yet to choose, so a choice is rolled at once. Any other is
    /// filed for her next turn.
    pub due: bool,
    /// The label of the plan that is filed.
    pub filed: Option<String>,
    pub choices: Vec<StationChoice>,
    /// What earlier choices, or an enemy's, have left: "grapnels ready".
    pub in_effect: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct StationChoice {
    /// Its `help` is the effect, in one line.
    pub form: Form,
    /// 0 to 1, with the form's defaults. Null if it is refused, or takes no roll.
    pub chance: Option<f64>,
    /// It is what a bot would choose now.
    pub usual: bool,
}
