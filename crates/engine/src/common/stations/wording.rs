//! What each ploy is called, and what is said of it.

use super::Ploy;
use crate::battle::{Rules, Scene};

pub struct Wording {
    /// What starts it in the terminal.
    pub word: &'static str,
    pub label: &'static str,
    /// What the roll is for. The name of any target follows.
    pub purpose: &'static str,
    /// What the log says of a success, after the hero's name.
    pub deed: &'static str,
    /// One line.
    pub effect: &'static str,
}

impl Wording {
    pub const fn with_effect(self, effect: &'static str) -> Self {
        Self { effect, ..self }
    }
}

impl Ploy {
    pub fn wording<R: Rules>(self, scene: Scene<R>) -> Wording {
        let [word, label, purpose, deed] = self.names();
        let effect = self.effect(scene.setup.ground.is_map());
        R::reword(self, Wording { word, label, purpose, deed, effect })
    }

    const fn names(self) -> [&'static str; 4] {
        match self {
            Self::Press => ["press", "Press her", "to press her", "presses her for all she has"],
            Self::Tighten => ["hard-over", "Hard over", "to turn her tighter", "puts the helm hard over"],
            Self::Weave => ["weave", "Weave", "to weave", "steers a weaving course"],
            Self::Rally => ["rally-crew", "Rally the crew", "to rally the crew", "rallies the crew"],
            Self::Lay => ["lay", "Lay the guns", "to lay the guns", "lays the guns"],
            Self::Drive => {
                ["drive-crews", "Drive the crews", "to drive the gun crews", "drives the gun crews"]
            }
            Self::Lead => ["lead-party", "Lead the party", "to lead the party", "leads the party"],
            Self::Shore => ["shore-up", "Shore up", "to shore her up", "shores her up"],
            Self::JuryRig => ["jury-rig", "Jury-rig", "to set up a jury rig", "sets up a jury rig"],
            Self::Tend => ["tend-hurt", "Tend the hurt", "to tend the hurt", "tends the hurt"],
            Self::Study => ["study", "Study her", "to study", "studies"],
            Self::CallShot => ["call-shot", "Call the shot", "to call the shot", "calls the shot"],
            Self::Search => ["search", "Search", "to search the sea", "searches the sea"],
            Self::ReadWind => ["read-wind", "Read the wind", "to read the wind", "reads the wind"],
            Self::Snipe => ["snipe", "Snipe", "to pick off a hand aboard", "picks off a hand aboard"],
            Self::PinDown => ["pin-down", "Pin down", "to pin down a station of", "pins down"],
            Self::Grapnels => ["grapnels", "Ready grapnels", "to ready the grapnels", "readies the grapnels"],
            Self::Charge => ["charge", "Lead the charge", "to lead the charge", "leads the charge"],
            Self::StandBy => ["stand-by", "Stand by", "", ""],
        }
    }

    const fn effect(self, on_a_map: bool) -> &'static str {
        match self {
            Self::Press if on_a_map => "10 ft more this turn. Fail by 5, and 10 ft less.",
            Self::Press => "+2 on her next contest of seamanship.",
            Self::Tighten => "She can turn 45° more this turn.",
            Self::Weave => "−2 to hit her until her next turn, and −2 for her own guns.",
            Self::Rally => "+2 on the crew's next boarding roll.",
            Self::Lay => "+2 on her next volley.",
            Self::Drive => "One battery gains a round of reloading. Fail by 5, and it loses one.",
            Self::Lead => "You count as four hands at a fire or a leak.",
            Self::Shore => "1d6 less from the next shot that hits, and +2 on her next check to stay afloat.",
            Self::JuryRig => "She ignores one lost mast for three rounds.",
            Self::Tend => "1d4 hands return, up to half of those lost.",
            Self::Study => "See one enemy's true figures and reloads for three rounds.",
            Self::CallShot => "Her next volley ignores one step of range penalty.",
            Self::Search => "Find the nearest hidden ship, if there is one.",
            Self::ReadWind => "+2 on her next seamanship check, such as pressing or weaving.",
            Self::Snipe => "Take out one of an enemy's hands.",
            Self::PinDown => "One enemy station takes −2 on its rolls until your next turn.",
            Self::Grapnels => "+2 on her next grapple, or against one.",
            Self::Charge => "+2 on all of this round's boarding rolls.",
            Self::StandBy => "Try nothing this round.",
        }
    }
}
