use serde::{Deserialize, Serialize};

use super::{Place, Told};
use crate::battle::{Rule, Rules, Scene, SideId};
use crate::common::sighting;
use crate::view::{Detail, Line, Viewer};

/// A line of the log as it is stored, with who may read how much of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    line: Line,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    figures: Option<(SideId, String)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unseen_by: Vec<SideId>,
}

impl Entry {
    pub fn read_by(&self, viewer: Viewer) -> Option<Line> {
        let mut line = self.line.clone();
        if let Viewer::Side(side) = viewer {
            if self.unseen_by.contains(&side) {
                return None;
            }
            // The working holds both ships' true figures.
            line.details.clear();
        }
        if let Some((side, figures)) = &self.figures
            && [Viewer::Gm, Viewer::Side(*side)].contains(&viewer)
        {
            line.text = format!("{} {figures}", line.text);
        }
        Some(line)
    }
}

/// Gathers one step's rolls and events into lines.
#[derive(Default)]
pub struct Narrator {
    entries: Vec<Entry>,
    /// Rolls and working that no line has claimed yet.
    loose: Vec<Detail>,
    /// The working of the summary to come, and the place among the entries where it began.
    parts: Vec<Detail>,
    parts_began: Option<usize>,
}

impl Narrator {
    pub fn roll(&mut self, text: String) {
        self.loose.push(Detail { text, rule: None });
    }

    pub fn tell<R: Rules>(&mut self, scene: Scene<R>, rule: Rule, told: Told) {
        let detail = |text| Detail { text, rule: rule.key() };
        match told.place {
            Place::Working => self.loose.push(detail(told.text)),
            Place::Part => {
                self.parts_began.get_or_insert(self.entries.len());
                self.parts.append(&mut self.loose);
                self.parts.push(detail(told.text));
            }
            Place::Footnote => {
                self.loose.push(detail(told.text));
                if let Some(last) = self.entries.last_mut() {
                    last.line.details.append(&mut self.loose);
                }
            }
            Place::Line => {
                let details = std::mem::take(&mut self.loose);
                self.entries.push(entry(scene, rule, told, details));
            }
            Place::Summary => {
                let details = self.parts.drain(..).chain(self.loose.drain(..)).collect();
                let place = self.parts_began.take().unwrap_or(self.entries.len());
                self.entries.insert(place, entry(scene, rule, told, details));
            }
        }
    }

    /// The step so far, with the working of what is unfinished as lines of its own.
    pub fn so_far(&self) -> Vec<Line> {
        let unfinished = self.parts.iter().chain(&self.loose).map(|detail| Line {
            text: detail.text.clone(),
            rule: detail.rule.clone(),
            details: Vec::new(),
            tone: crate::view::Tone::Quiet,
            cue: None,
        });
        self.entries.iter().filter_map(|entry| entry.read_by(Viewer::Gm)).chain(unfinished).collect()
    }

    pub fn finish(mut self) -> Vec<Entry> {
        if let Some(last) = self.entries.last_mut() {
            last.line.details.extend(self.parts.into_iter().chain(self.loose));
        }
        self.entries
    }
}

fn entry<R: Rules>(scene: Scene<R>, rule: Rule, told: Told, details: Vec<Detail>) -> Entry {
    let Told { ship, text, figures, private, tone, cue, .. } = told;
    let is_told = |side| {
        ship.is_none_or(|ship| {
            scene.side(ship) == side || !private && sighting::side_knows(scene, side, ship)
        })
    };
    Entry {
        line: Line { text, rule: rule.key(), details, tone, cue },
        figures: ship.map(|ship| scene.side(ship)).zip(figures),
        unseen_by: (0..scene.setup.sides.len() as u8).map(SideId).filter(|&side| !is_told(side)).collect(),
    }
}
