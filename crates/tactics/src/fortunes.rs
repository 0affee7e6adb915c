//! How each side's chances have gone through a battle, and where they turned.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use weathergage_engine::battle::{SideId, StepId};
use weathergage_engine::referee::Beat;
use weathergage_engine::view::Tone;
use weathergage_engine::{AnyBattle, with_battle};

use crate::moment::{self, Moment};
use crate::odds::Trial;
use crate::{Stop, foresight};

const BATTLES_A_MARK: u64 = foresight::affordable(1000) as u64;
const MOST_MARKS: usize = 64;
const MOST_TURNING_POINTS: usize = 3;
/// Well clear of the noise between two marks.
const LEAST_SWING: f64 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Fortunes {
    /// The start, each step at which something happened, and the latest.
    pub marks: Vec<Mark>,
    /// The greatest swings, in the order in which they came.
    pub turning_points: Vec<TurningPoint>,
    /// False if there are marks still to play. Asking again goes on with them.
    pub complete: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Mark {
    pub step: StepId,
    pub round: u32,
    /// Each side's chance to win, if captains played on from just after the step.
    pub chances: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TurningPoint {
    pub step: StepId,
    pub round: u32,
    /// What happened, from the log.
    pub text: String,
    /// The side that gained, and its chance before and after.
    pub side: SideId,
    pub from: f64,
    pub to: f64,
}

/// The chances after each step that has been played out. A step never changes, so they keep.
pub type Known = BTreeMap<StepId, Vec<f64>>;

/// All that working out the fortunes needs of a battle.
pub struct Survey {
    spans: Vec<Span>,
    unknown: Vec<(StepId, Box<dyn Moment>)>,
}

/// The steps up to a mark.
struct Span {
    step: StepId,
    round: u32,
    text: String,
}

impl Survey {
    /// It takes in the latest `most` marks that are not known. Each costs a replay of part of the battle.
    pub fn of(battle: &AnyBattle, known: &Known, most: usize) -> Self {
        let spans = spans(battle);
        let unknown =
            spans.iter().rev().map(|span| span.step).filter(|step| !known.contains_key(step)).take(most);
        Self { unknown: unknown.map(|step| (step, moment::after(battle, step))).collect(), spans }
    }

    /// Plays out the marks that are not known, the latest first, and adds them to `known`.
    pub fn fortunes(self, known: &mut Known, stop: &Stop) -> Fortunes {
        for (step, mut moment) in self.unknown {
            moment.relieve_admirals();
            let report =
                moment.odds(Trial { battles: BATTLES_A_MARK, seed: 0, threads: None }, &|_| {}, stop);
            // A huge battle may never get its full count in the time allowed, and some is better than none.
            if report.battles * 20 >= BATTLES_A_MARK {
                known.insert(step, report.sides.iter().map(|side| side.estimate.chance).collect());
            }
        }
        let marked: Vec<(&Span, &Vec<f64>)> =
            self.spans.iter().filter_map(|span| Some((span, known.get(&span.step)?))).collect();
        let mut turns: Vec<TurningPoint> =
            marked.windows(2).filter_map(|pair| turn(pair[0].1, pair[1])).collect();
        turns.sort_by(|a, b| (b.to - b.from).total_cmp(&(a.to - a.from)));
        turns.truncate(MOST_TURNING_POINTS);
        turns.sort_by_key(|turn| turn.step);
        let mark = |&(span, chances): &(&Span, &Vec<f64>)| Mark {
            step: span.step,
            round: span.round,
            chances: chances.clone(),
        };
        Fortunes {
            marks: marked.iter().map(mark).collect(),
            turning_points: turns,
            complete: marked.len() == self.spans.len(),
        }
    }
}

fn turn(before: &[f64], (span, after): (&Span, &Vec<f64>)) -> Option<TurningPoint> {
    let gains = (0..).zip(before.iter().zip(after));
    let (side, (&from, &to)) = gains.max_by(|(_, a), (_, b)| (a.1 - a.0).total_cmp(&(b.1 - b.0)))?;
    let (step, round, text) = (span.step, span.round, span.text.clone());
    (to - from >= LEAST_SWING).then_some(TurningPoint { step, round, text, side: SideId(side), from, to })
}

fn spans(battle: &AnyBattle) -> Vec<Span> {
    let beats: Vec<Beat> = with_battle!(battle, battle => battle.beats().collect());
    let eventful: Vec<usize> =
        (0..beats.len()).filter(|&index| index == 0 || beats[index].tone > Some(Tone::Quiet)).collect();
    // A stride that only ever doubles keeps most marks where they were as the battle grows.
    let stride = eventful.len().div_ceil(MOST_MARKS).next_power_of_two();
    let mut ends: Vec<usize> =
        eventful.into_iter().step_by(stride).chain(beats.len().checked_sub(1)).collect();
    ends.dedup();
    let starts = [0].into_iter().chain(ends.iter().map(|end| end + 1));
    let span = |(start, &end): (usize, &usize)| {
        let gravest = beats[start..=end].iter().max_by_key(|beat| beat.tone).unwrap_or(&beats[end]);
        Span { step: beats[end].step, round: beats[end].round, text: gist(battle, gravest.step) }
    };
    starts.zip(&ends).map(span).collect()
}

/// The first lines of a step that matter.
fn gist(battle: &AnyBattle, step: StepId) -> String {
    let mut lines = battle.lines_of(step);
    if lines.iter().any(|line| line.tone != Tone::Quiet) {
        lines.retain(|line| line.tone != Tone::Quiet);
    }
    lines.iter().take(2).map(|line| line.text.as_str()).collect::<Vec<_>>().join(" ")
}
