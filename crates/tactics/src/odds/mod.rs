//! Plays a battle many times, on the same rules as the live table.

mod simulation;
mod tally;

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use ts_rs::TS;
use weathergage_engine::battle::Scene;
use weathergage_engine::{AnyBattle, with_battle};

use crate::bots::Tactics;
use simulation::Simulation;
use tally::Tally;

pub const MOST_BATTLES: u64 = 1_000_000_000;
pub const MOST_THREADS: usize = 256;
/// Battles between reports of progress.
const BATCH: u64 = 256;

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub battles: u64,
    pub seed: u64,
    /// Every core, if left out. It never changes the result.
    pub threads: Option<usize>,
}

#[derive(Debug, thiserror::Error)]
pub enum OddsError {
    #[error("The number of battles must be from 1 to {MOST_BATTLES}.")]
    Battles,
    #[error("The number of threads must be from 1 to {MOST_THREADS}.")]
    Threads,
    #[error("The threads could not be started: {0}")]
    Start(#[from] rayon::ThreadPoolBuildError),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Report {
    pub battles: u64,
    pub undecided: u64,
    pub mean_rounds: f64,
    pub attack_rolls: u64,
    pub ship_turns: u64,
    pub sides: Vec<SideOdds>,
    pub ships: Vec<ShipOdds>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SideOdds {
    pub name: String,
    pub wins: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ShipOdds {
    pub name: String,
    pub mean_hull_lost: f64,
    pub mean_crew_lost: f64,
    /// The share of battles that ended with each.
    pub conditions: BTreeMap<String, f64>,
}

/// Plays on from where `battle` stands. `progress` is told how many battles have just finished.
pub fn run(battle: &AnyBattle, trial: Trial, progress: &(dyn Fn(u64) + Sync)) -> Result<Report, OddsError> {
    if !(1..=MOST_BATTLES).contains(&trial.battles) {
        return Err(OddsError::Battles);
    }
    if trial.threads.is_some_and(|threads| !(1..=MOST_THREADS).contains(&threads)) {
        return Err(OddsError::Threads);
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(trial.threads.unwrap_or(0)).build()?;
    Ok(pool.install(|| with_battle!(battle, battle => play_out(battle.scene(), trial, progress))))
}

fn play_out<R: Tactics>(start: Scene<R>, trial: Trial, progress: &(dyn Fn(u64) + Sync)) -> Report {
    let fresh = || (Simulation::new(start), Tally::new(start));
    let batches = (0..trial.battles.div_ceil(BATCH)).into_par_iter().fold(
        fresh,
        |(mut simulation, mut tally), batch| {
            let indices = batch * BATCH..((batch + 1) * BATCH).min(trial.battles);
            for index in indices.clone() {
                let effort = simulation.play(trial.seed, index);
                tally.add(simulation.scene(), effort);
            }
            progress(indices.end - indices.start);
            (simulation, tally)
        },
    );
    batches.map(|(_, tally)| tally).reduce(|| Tally::new(start), Tally::merge).report(start)
}
