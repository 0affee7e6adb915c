//! A line of the log as it is stored, with who may read how much of it.

use serde::{Deserialize, Serialize};

use super::Told;
use crate::battle::{Rule, Rules, Scene, SideId};
use crate::packed::Packed;
use crate::view::{Cue, Detail, Line, Rolled, Tone, Viewer};
use crate::words;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    wording: Wording,
    rule: Option<String>,
    pub tone: Tone,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    working: Option<Packed<Vec<Working>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    figures: Option<(SideId, String)>,
    /// What each side that cannot be told the whole is told instead, if anything.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    veiled: Vec<(SideId, Option<Wording>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Wording {
    text: String,
    cue: Option<Cue>,
}

/// Most working holds both ships' true figures, and is the GM's alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Working {
    pub detail: Detail,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open_to: Option<SideId>,
}

/// How much of a line is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Lines,
    /// With their dice and modifiers.
    Working,
}

impl Entry {
    pub(super) fn new<R: Rules>(
        scene: Scene<R>,
        rule: Rule,
        told: Told,
        retell: impl Fn(Scene<R>) -> Option<Told>,
    ) -> Self {
        let wording = Wording { text: told.text.clone(), cue: told.cue };
        let told_to = |side| {
            let seen = scene.seen_by(side);
            let is_struck = matches!(told.cue, Some(Cue::Volley { to, .. }) if scene.side(to) == side);
            let is_told = |ship| scene.side(ship) == side || !told.private && (is_struck || seen.shows(ship));
            if !told.ship.is_none_or(is_told) {
                return None;
            }
            if scene.ids().all(|ship| seen.shows(ship)) {
                return Some(wording.clone());
            }
            let text = retell(seen)?.text;
            let text = if text == told.text { text } else { words::capitalized(&text) };
            Some(Wording { text, cue: told.cue.and_then(|cue| as_seen(seen, cue)) })
        };
        let veiled = sides(scene).map(|side| (side, told_to(side)));
        let veiled = veiled.filter(|(_, theirs)| theirs.as_ref() != Some(&wording)).collect();
        let figures = told.ship.map(|ship| scene.side(ship)).zip(told.figures);
        Self { wording, rule: rule.key(), tone: told.tone, working: None, figures, veiled }
    }

    pub(super) fn of_working<R: Rules>(scene: Scene<R>, Working { detail, open_to }: &Working) -> Self {
        Self {
            wording: Wording { text: detail.text.clone(), cue: None },
            rule: detail.rule.clone(),
            tone: Tone::Quiet,
            working: None,
            figures: None,
            veiled: sides(scene).filter(|&side| Some(side) != *open_to).map(|side| (side, None)).collect(),
        }
    }

    pub(super) fn with_working(self, working: &Vec<Working>) -> Self {
        Self { working: (!working.is_empty()).then(|| Packed::of(working)), ..self }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let retold = self.veiled.iter().flat_map(|(_, wording)| wording);
        let texts = retold.chain([&self.wording]).map(|wording| &wording.text).chain(&self.rule);
        let working = self.working.as_ref().map_or(0, Packed::bytes);
        size_of::<Self>() + size_of_val(&self.veiled[..]) + texts.map(String::len).sum::<usize>() + working
    }

    pub fn is_read_by(&self, viewer: Viewer) -> bool {
        self.wording_for(viewer).is_some()
    }

    pub fn read_by(&self, viewer: Viewer, depth: Depth) -> Option<Line> {
        let Wording { mut text, cue } = self.wording_for(viewer)?.clone();
        if let Some((_, figures)) = self.figures.as_ref().filter(|(side, _)| viewer.is_privy_to(*side)) {
            text = format!("{text} {figures}");
        }
        let readable = |Working { detail, open_to }| match viewer {
            Viewer::Gm => Some(detail),
            _ => viewer.is_privy_to(open_to?).then_some(Detail { roll: None, ..detail }),
        };
        let working = if depth == Depth::Working { self.working() } else { Vec::new() };
        let details = working.into_iter().filter_map(readable).collect();
        Some(Line { text, rule: self.rule.clone(), details, tone: self.tone, cue })
    }

    pub fn rolls(&self) -> impl Iterator<Item = Rolled> {
        self.working().into_iter().filter_map(|working| working.detail.roll)
    }

    fn working(&self) -> Vec<Working> {
        let Some(packed) = &self.working else { return Vec::new() };
        packed.unpack().unwrap_or_else(|| {
            let text = "The campaign file is damaged here, and this line's dice cannot be read.".to_owned();
            vec![Working { detail: Detail { text, rule: None, roll: None }, open_to: None }]
        })
    }

    /// None also where two of the viewer's sides have different things kept from them.
    fn wording_for(&self, viewer: Viewer) -> Option<&Wording> {
        let theirs = self.veiled.iter().filter(|(veiled, _)| viewer.sides().any(|side| side == *veiled));
        let mut wordings = theirs.map(|(_, wording)| wording.as_ref());
        let first = wordings.next().unwrap_or(Some(&self.wording));
        first.filter(|_| wordings.all(|other| other == first))
    }
}

fn sides<R: Rules>(scene: Scene<R>) -> impl Iterator<Item = SideId> {
    (0..scene.setup.sides.len() as u8).map(SideId)
}

/// Shot from an unseen ship is seen only where it lands.
fn as_seen<R: Rules>(seen: Scene<R>, cue: Cue) -> Option<Cue> {
    match cue {
        Cue::Volley { from, to, .. } if seen.shows(from) && seen.shows(to) => Some(cue),
        Cue::Volley { to: ship, .. } | Cue::Impact { ship } => {
            seen.shows(ship).then_some(Cue::Impact { ship })
        }
    }
}
