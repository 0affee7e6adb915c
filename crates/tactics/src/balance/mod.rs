//! Changes the enemy's force until a side wins as often as the GM wants.

mod dials;
mod draft;

use dials::Dial;
use draft::Draft;
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use weathergage_engine::Problem;
use weathergage_engine::scenario::Library;

use crate::Stop;
use crate::odds::{Estimate, Trial};

pub const TARGETS: std::ops::RangeInclusive<f64> = 0.01..=0.99;
/// With the error of a full measurement on top, this keeps a proposal within 3 points on any seeds.
const TOLERANCE: f64 = 0.012;
/// A force gets more battles only while it still might be on target.
const MEASUREMENTS: [u64; 4] = [150, 450, 1800, 5600];
const MOST_PROPOSALS: usize = 4;

#[derive(Debug, thiserror::Error)]
pub enum BalanceError {
    #[error("The target must be a chance from 1% to 99%.")]
    Target,
    #[error("There is no side called `{name}`. {help}")]
    Side { name: String, help: String },
    #[error("{}", .0.message)]
    Scenario(Problem),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Balance {
    pub side: String,
    pub target: f64,
    /// Her chance as the scenario stands.
    pub present: Estimate,
    /// Whether `proposals` hit the target. If not, they are the nearest below it and above it.
    pub on_target: bool,
    /// A sentence that introduces them.
    pub summary: String,
    pub proposals: Vec<Proposal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Proposal {
    /// In words. None if the scenario is to be left as it is.
    pub changes: Vec<String>,
    pub odds: Estimate,
    /// The whole scenario with the changes made, shaped as its file.
    pub scenario: Value,
}

/// `side` is the first one if left out, and every other side is its enemy. Captains stand in for
/// people and admirals. `progress` is told of each batch of battles.
pub fn balance(
    (scenario, library): (&str, &Library),
    side: Option<&str>,
    target: f64,
    seed: u64,
    progress: &(dyn Fn(u64) + Sync),
    stop: &Stop,
) -> Result<Balance, BalanceError> {
    if !TARGETS.contains(&target) {
        return Err(BalanceError::Target);
    }
    let draft = Draft::read(scenario, library, side)?;
    let side = draft.side_name().to_owned();
    let mut search = Search { target, seed, progress, stop, tried: Vec::new() };
    let present = search.measure(draft);
    let mut hits: Vec<Tried> = Vec::new();
    if search.is_a_hit(&present) {
        hits.push(present.clone());
    } else {
        for dial in Dial::ALL {
            let found = (hits.len() < MOST_PROPOSALS).then(|| search.lead_with(dial, &present)).flatten();
            hits.extend(
                found.filter(|found| hits.iter().all(|hit| hit.draft.scenario != found.draft.scenario)),
            );
        }
    }
    let (on_target, wanted) = (!hits.is_empty(), format!("{}%", (target * 1000.0).round() / 10.0));
    let summary = match on_target {
        true if search.is_a_hit(&present) => format!("It is within 3 points of {wanted} already."),
        true => format!("Each of these brings it within 3 points of {wanted}:"),
        false if stop.is_asked() => format!("Time ran out before anything hit {wanted}. The nearest so far:"),
        false => format!("No change that was tried comes within 3 points of {wanted}. The nearest:"),
    };
    hits.sort_by_key(|hit| hit.draft.changes.len());
    let proposal =
        |Tried { draft, odds, .. }| Proposal { changes: draft.changes, odds, scenario: draft.scenario };
    let proposals = if on_target { hits } else { search.nearest() }.into_iter().map(proposal).collect();
    Ok(Balance { side, target, present: present.odds, on_target, summary, proposals })
}

#[derive(Clone)]
struct Tried {
    draft: Draft,
    odds: Estimate,
    battles: u64,
}

struct Search<'a> {
    target: f64,
    seed: u64,
    progress: &'a (dyn Fn(u64) + Sync),
    stop: &'a Stop,
    tried: Vec<Tried>,
}

impl Search<'_> {
    /// Gets as near as one dial can, and then makes up the rest with the finer ones.
    fn lead_with(&mut self, lead: Dial, present: &Tried) -> Option<Tried> {
        let mut best = self.turn(lead, present)?;
        for dial in Dial::FINE.into_iter().filter(|&dial| dial != lead) {
            if self.is_a_hit(&best) {
                break;
            }
            best = self.turn(dial, &best).filter(|finer| self.miss(finer) < self.miss(&best)).unwrap_or(best);
        }
        self.is_a_hit(&best).then_some(best)
    }

    /// The notch that comes nearest the target, by bisection. `None` if the dial does no good.
    fn turn(&mut self, dial: Dial, from: &Tried) -> Option<Tried> {
        let stronger = from.odds.chance > self.target;
        let notches = if self.stop.is_asked() { Vec::new() } else { dial.notches(&from.draft, stronger) };
        let (mut low, mut high, mut best) = (0, notches.len(), None::<Tried>);
        while low < high && !self.stop.is_asked() {
            let middle = (low + high - 1) / 2;
            let tried = self.measure(notches[middle].clone());
            if self.is_a_hit(&tried) {
                return Some(tried);
            }
            match (tried.odds.chance > self.target) == stronger {
                true => low = middle + 1,
                false => high = middle,
            }
            best = Some(best.filter(|best| self.miss(best) <= self.miss(&tried)).unwrap_or(tried));
        }
        let has_an_effect =
            |best: &Tried| (best.odds.chance - from.odds.chance).abs() > best.odds.margin / 2.0;
        best.filter(has_an_effect)
    }

    /// Every measurement is on seeds of its own, so that a lucky one cannot follow a force about.
    fn measure(&mut self, draft: Draft) -> Tried {
        let (moment, mut wins, mut battles) = (draft.moment(), 0, 0);
        let mut odds = Estimate::of(0.0, 0);
        for count in MEASUREMENTS {
            self.seed = self.seed.wrapping_add(1);
            let trial = Trial { battles: count, seed: self.seed, threads: None };
            let report = moment.odds(trial, self.progress, self.stop);
            (wins, battles) =
                (wins + report.sides[draft.side_index(&*moment)].wins, battles + report.battles);
            odds = Estimate::of(wins as f64, battles);
            // The first force is the GM's own, whose odds are shown whatever they are.
            let is_enough = !self.tried.is_empty() || battles > 1000;
            if is_enough && (odds.chance - self.target).abs() > odds.margin + TOLERANCE / 2.0 {
                break;
            }
        }
        let tried = Tried { draft, odds, battles };
        self.tried.push(tried.clone());
        tried
    }

    fn miss(&self, tried: &Tried) -> f64 {
        (tried.odds.chance - self.target).abs()
    }

    fn is_a_hit(&self, tried: &Tried) -> bool {
        tried.battles == MEASUREMENTS.iter().sum::<u64>() && self.miss(tried) <= TOLERANCE
    }

    /// The nearest below the target, and the nearest above.
    fn nearest(&self) -> Vec<Tried> {
        let nearest = |above: bool| {
            let measured = self.tried.iter().filter(|tried| tried.battles > 0);
            let on_this_side = measured.filter(|tried| (tried.odds.chance > self.target) == above);
            let at_worst = |tried: &Tried| self.miss(tried) + tried.odds.margin;
            on_this_side.min_by(|a, b| at_worst(a).total_cmp(&at_worst(b))).cloned()
        };
        [false, true].into_iter().filter_map(nearest).collect()
    }
}
