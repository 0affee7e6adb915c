use super::entry::{Entry, Working};
use super::{Place, Told};
use crate::battle::{Call, Rule, Rules, Scene};
use crate::view::{Detail, Rolled};

/// Gathers one step's rolls and events into lines.
#[derive(Default)]
pub struct Narrator {
    entries: Vec<(Entry, Vec<Working>)>,
    /// Rolls and working that no line has claimed yet.
    loose: Vec<Working>,
    /// The working of the summary to come, and the place among the entries where it began.
    parts: Vec<Working>,
    parts_began: Option<usize>,
}

impl Narrator {
    /// A side may read its own rolls.
    pub fn roll<R: Rules>(&mut self, scene: Scene<R>, call: Call, roll: Option<Rolled>, text: String) {
        let side = scene.side(call.ship);
        let is_plain = call.about.is_none_or(|other| scene.seen_by(side).shows(other));
        self.loose
            .push(Working { detail: Detail { text, rule: None, roll }, open_to: is_plain.then_some(side) });
    }

    /// `words` is asked again for each side that cannot see every ship.
    pub fn tell<R: Rules>(&mut self, scene: Scene<R>, rule: Rule, words: impl Fn(Scene<R>) -> Option<Told>) {
        let Some(told) = words(scene) else { return };
        let working = |text| Working { detail: Detail { text, rule: rule.key(), roll: None }, open_to: None };
        match told.place {
            Place::Working => self.loose.push(working(told.text)),
            Place::Part => {
                self.parts_began.get_or_insert(self.entries.len());
                self.parts.append(&mut self.loose);
                self.parts.push(working(told.text));
            }
            Place::Footnote => {
                self.loose.push(working(told.text));
                if let Some((_, last)) = self.entries.last_mut() {
                    last.append(&mut self.loose);
                }
            }
            Place::Line => {
                let working = std::mem::take(&mut self.loose);
                self.entries.push((Entry::new(scene, rule, told, words), working));
            }
            Place::Summary => {
                let working = self.parts.drain(..).chain(self.loose.drain(..)).collect();
                let place = self.parts_began.take().unwrap_or(self.entries.len());
                self.entries.insert(place, (Entry::new(scene, rule, told, words), working));
            }
        }
    }

    /// A line that claims no working.
    pub fn interject<R: Rules>(&mut self, scene: Scene<R>, rule: Rule, words: impl Fn(Scene<R>) -> Told) {
        self.parts_began.iter_mut().for_each(|place| *place += 1);
        let entry = Entry::new(scene, rule, words(scene), |scene| Some(words(scene)));
        let place = self.parts_began.map_or(self.entries.len(), |place| place - 1);
        self.entries.insert(place, (entry, Vec::new()));
    }

    /// The step so far, with the working of what is unfinished as lines of its own.
    pub fn so_far<R: Rules>(&self, scene: Scene<R>) -> Vec<Entry> {
        let unfinished =
            self.parts.iter().chain(&self.loose).map(|working| Entry::of_working(scene, working));
        self.entries
            .iter()
            .map(|(entry, working)| entry.clone().with_working(working))
            .chain(unfinished)
            .collect()
    }

    pub fn finish(mut self) -> Vec<Entry> {
        if let Some((_, last)) = self.entries.last_mut() {
            last.extend(self.parts.into_iter().chain(self.loose));
        }
        self.entries.into_iter().map(|(entry, working)| entry.with_working(&working)).collect()
    }
}
