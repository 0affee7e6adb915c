use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::battle::Hero;
use crate::scenario::MODIFIERS;
use crate::sea::Arc;
use crate::words;

/// A ship's record, for her own side and the GM.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Sheet {
    /// The few figures that fit on one line: "71/105 hp", "25 hands".
    pub headline: Vec<String>,
    pub pictures: Vec<Picture>,
    pub batteries: Vec<BatteryView>,
    /// Where her hands are this round.
    pub posts: Vec<Post>,
    pub heroes: Vec<Hero>,
    pub stats: Vec<Stat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Picture {
    /// Sections are numbered from 1: bow to stern, then port to starboard, then deck by deck upward, and
    /// the last deck may be partial. Adding a `section` or a `mast` to a shot's order aims it there.
    Sections { along: u16, across: u16, sections: Vec<Section>, masts: Vec<Section> },
    /// Rows of boxes that damage fills, all with the same results.
    Tracks { tracks: Vec<DamageTrack> },
    /// 5-ft squares. The GM lights or puts out one by adding `along`, `across` and `burning` to `edit`.
    Deck { along: u8, across: u8, burning: Vec<DeckSquare>, edit: Value },
    /// Leaks and fires that each run their own course.
    Troubles { troubles: Vec<TroubleView> },
}

/// One leak or one fire.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TroubleView {
    pub is_fire: bool,
    /// "Leak 2".
    pub label: String,
    /// The ends of rounds until it does its harm, out of `fuse`. At 0 it has begun to.
    pub rounds_left: u8,
    pub fuse: u8,
    /// "It floods her at the end of round 5".
    pub threat: String,
    /// "4 hands would patch it".
    pub remedy: String,
    /// The hands who have been at it this round.
    pub party: u16,
    /// Sends as many hands as it needs, if that can be done now.
    pub order: Option<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct DamageTrack {
    /// "Hull".
    pub label: String,
    /// Mildest first.
    pub results: Vec<Boxes>,
}

/// The boxes of one result. The GM marks so many by setting `boxes` in `edit`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Boxes {
    /// "Wounded".
    pub label: String,
    pub marked: u8,
    pub of: u8,
    pub edit: Value,
}

/// A part of her hull, or a mast.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Section {
    pub state: Soundness,
    /// What it has left and what it had. An enemy is not told.
    pub hp: Option<(u16, u16)>,
    pub burning: bool,
    /// A shot can be aimed at it.
    pub exposed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Soundness {
    Sound,
    /// At half its hit points or fewer.
    Damaged,
    Destroyed,
}

/// Counted from 0 at the port bow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct DeckSquare {
    pub along: u8,
    pub across: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct BatteryView {
    /// "5 light cannons".
    pub label: String,
    pub arc: Option<Arc>,
    /// "+6 to hit, 2d10, 300/1,200 ft".
    pub figures: String,
    pub weapons: Vec<Reload>,
}

/// One weapon's progress toward its next shot; it is ready when `done` equals `of`.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Reload {
    pub done: u16,
    pub of: u16,
    /// "ready", "loading", "aiming".
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Post {
    pub label: String,
    pub hands: u16,
}

/// A value that the GM can set, with the order `{"do": "set", "ship", "stat": key, "value"}`.
/// A null value clears a pin.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Stat {
    pub key: String,
    pub label: String,
    pub value: i32,
    /// The full amount, for values drawn as a gauge.
    pub of: Option<i32>,
    pub min: i32,
    pub max: i32,
    /// The GM has fixed a value that the rules would otherwise work out.
    pub pinned: bool,
    /// It is 1 for yes and 0 for no.
    pub is_switch: bool,
}

impl Sheet {
    /// Its first few figures and the stats with these keys, and nothing else.
    pub fn pared(mut self, figures: usize, keys: &[&str]) -> Self {
        self.headline.truncate(figures);
        self.stats.retain(|stat| keys.contains(&stat.key.as_str()));
        Self { headline: self.headline, stats: self.stats, ..Self::default() }
    }
}

impl Stat {
    pub fn new(key: &str, value: impl Into<i32>, range: RangeInclusive<i32>) -> Self {
        let (min, max) = range.into_inner();
        Self {
            key: key.to_owned(),
            label: words::label(key),
            value: value.into(),
            of: None,
            min,
            max,
            pinned: false,
            is_switch: false,
        }
    }

    pub fn switch(key: &str, is_on: bool) -> Self {
        Self { is_switch: true, ..Self::new(key, is_on, 0..=1) }
    }

    /// A bonus or a penalty, within the range that a scenario may give one.
    pub fn modifier(key: &str, value: i16) -> Self {
        Self::new(key, value, (*MODIFIERS.start()).into()..=(*MODIFIERS.end()).into())
    }

    /// The name and the index, from 0, in a key that numbers them from 1: "mast_2" is `("mast", 1)`.
    pub fn numbered(key: &str) -> Option<(&str, u8)> {
        let (name, number) = key.split_once('_')?;
        Some((name, number.parse::<u8>().ok()?.checked_sub(1)?))
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn pinned_if(self, pinned: bool) -> Self {
        Self { pinned, ..self }
    }

    pub fn out_of(self, full: impl Into<i32>) -> Self {
        Self { of: Some(full.into()), ..self }
    }
}

impl Post {
    pub fn new(label: &str, hands: u16) -> Self {
        Self { label: label.to_owned(), hands }
    }
}
