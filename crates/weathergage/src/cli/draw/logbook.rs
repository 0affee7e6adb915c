//! The log, with its lines numbered from 1 so that `why` and `rewind` can name them.

use std::ops::Range;

use weathergage_engine::battle::StepId;
use weathergage_engine::view::{Detail, Line, Tone, Viewer};
use weathergage_engine::{AnyBattle, reference};

use crate::cli::text::{self, ALARM, BOLD, FAINT, PLAIN, Row};

const NUMBER_COLUMNS: usize = 4;
const FEWEST_ROUNDS_FOLDED: u32 = 3;

#[derive(Default)]
pub struct Logbook {
    entries: Vec<Entry>,
    held: Option<StepId>,
}

pub struct Entry {
    pub step: StepId,
    /// Among its step's lines.
    place: usize,
    pub round: u32,
    /// Why a bot gave the order, on the first line of its step.
    reason: Option<String>,
    /// Without its details.
    pub line: Line,
}

impl Logbook {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Gives the number of lines that it kept; those after them are new.
    pub fn catch_up(&mut self, battle: &AnyBattle) -> usize {
        let update = battle.outline(Viewer::Gm, self.held);
        let kept =
            self.entries.partition_point(|entry| update.keep.is_some_and(|keep| entry.step.0 <= keep.0));
        self.entries.truncate(kept);
        self.held = update.steps.last().map(|step| step.id).or(update.keep);
        for mut step in update.steps {
            let entry = |(place, line)| Entry {
                step: step.id,
                place,
                round: step.round,
                reason: step.reason.take(),
                line,
            };
            self.entries.extend(step.lines.into_iter().enumerate().map(entry));
        }
        kept
    }

    /// The lines from `first` on, with each stretch of whole quiet rounds folded into one row.
    pub fn news(&self, first: usize) -> Vec<Row> {
        let is_quiet = |entry: &Entry| entry.line.tone == Tone::Quiet;
        let (mut rows, mut start) = (Vec::new(), first);
        for run in self.entries.get(first..).unwrap_or_default().chunk_by(|a, b| is_quiet(a) && is_quiet(b)) {
            let (end, from, to) = (start + run.len(), run[0].round, run[run.len() - 1].round);
            if to.saturating_sub(from) < FEWEST_ROUNDS_FOLDED {
                rows.extend(self.tell(start..end));
            } else {
                let count = self.len() - start;
                let fold = format!("Rounds {from} to {to} pass quietly. `log {count}` tells them.");
                rows.extend(text::paragraph(NUMBER_COLUMNS + 2, FAINT, &fold));
            }
            start = end;
        }
        rows
    }

    /// Those lines, with a heading wherever a round begins.
    pub fn tell(&self, lines: Range<usize>) -> impl Iterator<Item = Row> {
        lines.flat_map(|index| self.rows_of(index))
    }

    /// The same, with each line's dice and rule.
    pub fn explain(&self, lines: Range<usize>, battle: &AnyBattle) -> impl Iterator<Item = Row> {
        lines.clone().zip(self.details(lines, battle)).flat_map(|(index, details)| {
            let workings = self.entries[index].workings(&details).into_iter();
            let workings = workings.flat_map(|why| text::paragraph(NUMBER_COLUMNS + 4, FAINT, &why));
            self.rows_of(index).into_iter().chain(workings)
        })
    }

    /// Each of those lines' details. A long battle has too many to keep here, so they are read as needed.
    pub fn details(&self, lines: Range<usize>, battle: &AnyBattle) -> impl Iterator<Item = Vec<Detail>> {
        self.entries[lines].chunk_by(|a, b| a.step == b.step).flat_map(|of_a_step| {
            let lines = battle.lines_of(of_a_step[0].step).into_iter();
            lines.skip(of_a_step[0].place).take(of_a_step.len()).map(|line| line.details)
        })
    }

    fn rows_of(&self, index: usize) -> Vec<Row> {
        let entry = &self.entries[index];
        let begins_a_round =
            entry.round > index.checked_sub(1).map_or(0, |before| self.entries[before].round);
        let heading = begins_a_round.then(|| Row::new(BOLD, format!("Round {}", entry.round)));
        let style = match entry.line.tone {
            Tone::Quiet => FAINT,
            Tone::Plain => PLAIN,
            Tone::Grave => ALARM,
        };
        let number = Row::new(FAINT, format!("{:>NUMBER_COLUMNS$}  ", index + 1));
        heading.into_iter().chain(text::hanging(number, style, &entry.line.text)).collect()
    }
}

impl Entry {
    fn workings(&self, details: &[Detail]) -> Vec<String> {
        let reason = self.reason.iter().map(|reason| format!("The bot's reason: {reason}"));
        let mut rolls = 1..;
        let details =
            details.iter().map(|detail| match (&detail.rule, detail.roll.and_then(|_| rolls.next())) {
                (_, Some(number)) => format!("({number}) {}", detail.text),
                (Some(key), _) if detail.rule != self.line.rule => format!("{} [{key}]", detail.text),
                _ => detail.text.clone(),
            });
        let rule = self.line.rule.as_deref().and_then(reference::find);
        let rule = rule.map(|entry| format!("Rule: {} ({})", entry.key, entry.basis));
        reason.chain(details).chain(rule).collect()
    }
}
