//! Turning events and rolls into the lines of the log.

mod common;
mod entry;
mod fates;
mod narrator;
mod rolls;

pub use common::describe;
pub use entry::{Depth, Entry};
pub use fates::{fate, headline, status_words};
pub use narrator::Narrator;
pub use rolls::{describe_check, describe_modifiers, describe_total, purpose, roller};

use crate::battle::ShipId;
use crate::view::{Cue, Tone};

/// What is said of one event.
pub struct Told {
    place: Place,
    /// Whom it is about: a side that cannot see her is not told.
    ship: Option<ShipId>,
    text: String,
    /// Exact figures, for that ship's side and the GM alone.
    figures: Option<String>,
    private: bool,
    tone: Tone,
    cue: Option<Cue>,
}

enum Place {
    /// A line of its own, which opens to the rolls just made.
    Line,
    /// Part of the working of the summary that is to come.
    Part,
    /// A line that opens to all of the parts before it, and stands where the first of them happened.
    Summary,
    /// Working that goes with the rolls just made, wherever those end up.
    Working,
    /// Added, with the rolls just made, to the line before.
    Footnote,
}

impl Told {
    fn new(place: Place, ship: Option<ShipId>, text: String, tone: Tone) -> Self {
        Self { place, ship, text, figures: None, private: false, tone, cue: None }
    }

    pub fn quiet(ship: impl Into<Option<ShipId>>, text: String) -> Self {
        Self::new(Place::Line, ship.into(), text, Tone::Quiet)
    }

    pub fn plain(ship: impl Into<Option<ShipId>>, text: String) -> Self {
        Self::new(Place::Line, ship.into(), text, Tone::Plain)
    }

    pub fn grave(ship: impl Into<Option<ShipId>>, text: String) -> Self {
        Self::new(Place::Line, ship.into(), text, Tone::Grave)
    }

    pub fn summary(ship: impl Into<Option<ShipId>>, text: String) -> Self {
        Self::new(Place::Summary, ship.into(), text, Tone::Plain)
    }

    pub fn part(text: String) -> Self {
        Self::new(Place::Part, None, text, Tone::Plain)
    }

    pub fn working(text: String) -> Self {
        Self::new(Place::Working, None, text, Tone::Plain)
    }

    pub fn footnote(text: String) -> Self {
        Self::new(Place::Footnote, None, text, Tone::Plain)
    }

    pub fn with_figures(self, figures: String) -> Self {
        Self { figures: Some(figures), ..self }
    }

    /// Keeps the whole line from other sides.
    pub fn privately(self) -> Self {
        Self { private: true, ..self }
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn cued(self, cue: Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }
}
