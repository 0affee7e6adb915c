//! Plays a battle many times, on the same rules as the live table.

mod report;
mod simulation;
mod tally;

use rayon::prelude::*;
pub use report::{Ending, EndingOdds, Estimate, Lengths, Report, ShipOdds, SideOdds};
pub use simulation::{Effort, Simulation};
use tally::Tally;
use weathergage_dice::Rng;
use weathergage_engine::AnyBattle;
use weathergage_engine::battle::{Commander, Decision, Scene};

use crate::Stop;
use crate::bots::{Admiral, Tactics};
use crate::moment::{self, Moment};

pub const MOST_BATTLES: u64 = 1_000_000_000;
const MOST_THREADS: usize = 256;
/// The most battles between reports of progress.
const BATCH: u64 = 256;

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub battles: u64,
    pub seed: u64,
    /// Left out, those of the pool that it is run in: every core, by default. It never changes the result.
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

/// Plays on from where `battle` stands. `progress` is told how many battles have just finished.
pub fn run(battle: &AnyBattle, trial: Trial, progress: &(dyn Fn(u64) + Sync)) -> Result<Report, OddsError> {
    run_until(&*moment::now(battle), trial, progress, &Stop::default())
}

/// If it is stopped, the report is of the battles that had finished, which may be none.
pub fn run_until(
    start: &dyn Moment,
    trial: Trial,
    progress: &(dyn Fn(u64) + Sync),
    stop: &Stop,
) -> Result<Report, OddsError> {
    if !(1..=MOST_BATTLES).contains(&trial.battles) {
        return Err(OddsError::Battles);
    }
    let play = || start.odds(trial, progress, stop);
    match trial.threads {
        None => Ok(play()),
        Some(threads @ 1..=MOST_THREADS) => {
            Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(play))
        }
        Some(_) => Err(OddsError::Threads),
    }
}

pub(crate) fn play_out<R: Tactics>(
    start: Scene<R>,
    trial: Trial,
    progress: &(dyn Fn(u64) + Sync),
    stop: &Stop,
) -> Report {
    let has_an_admiral = has_an_admiral(start);
    let size = if has_an_admiral { 1 } else { (trial.battles / 32).clamp(1, BATCH) };
    let fresh = || (Simulation::new(start), Tally::new(start));
    let batches = (0..trial.battles.div_ceil(size)).into_par_iter().take_any_while(|_| !stop.is_asked());
    let tallies = batches.fold(fresh, |(mut simulation, mut tally), batch| {
        let indices = batch * size..((batch + 1) * size).min(trial.battles);
        for index in indices.clone() {
            let effort = match has_an_admiral {
                true => play_with_admirals(&mut simulation, trial.seed, index, stop),
                false => simulation.play(trial.seed, index),
            };
            // An admiral that is told to stop thinks no more, so its last battle is not a fair one.
            if stop.is_asked() {
                break;
            }
            tally.add(simulation.scene(), effort);
        }
        progress(indices.end - indices.start);
        (simulation, tally)
    });
    tallies.map(|(_, tally)| tally).reduce(|| Tally::new(start), Tally::merge).report(start)
}

pub(crate) fn has_an_admiral<R: Tactics>(scene: Scene<R>) -> bool {
    scene.state.ships.iter().any(|ship| ship.commander == Commander::Admiral)
}

#[cold]
fn play_with_admirals<R: Tactics>(
    simulation: &mut Simulation<R>,
    seed: u64,
    index: u64,
    stop: &Stop,
) -> Effort {
    let (mut admiral, mut rng) = (Admiral::in_odds(), Rng::for_stream(!seed, index));
    let mut command = |scene: Scene<R>, decision: Decision, _: &mut Rng| {
        let is_hers = scene.ship(decision.ship).commander == Commander::Admiral;
        is_hers.then(|| admiral.decide(scene, decision, &mut rng, stop).0)
    };
    simulation.play_under(seed, index, Some(&mut command))
}
