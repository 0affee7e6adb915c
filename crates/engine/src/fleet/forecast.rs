//! The likely days and the chance of loss, from sailing the voyage many times.

use serde::Serialize;
use ts_rs::TS;
use weathergage_dice::Rng;

use super::books::Clerk;
use super::passage::{MOST_DAYS, Passage};
use super::{Fleet, Voyage, voyage};
use crate::Game;
use crate::battle::Refusal;

const TRIALS: u32 = 1000;
/// Long voyages get fewer trials, so that a forecast stays quick.
const DAYS_IN_ALL: u32 = 50_000;

/// Of the rest of the voyage. Encounters are counted and not fought.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Forecast {
    pub trials: u32,
    /// Of those that arrive: the days that a tenth, half and nine tenths come within.
    pub days: Option<[u32; 3]>,
    /// The share in which some ship founders.
    pub loss: f64,
    /// The share that are left adrift, or still at sea after a thousand days.
    pub stranded: f64,
    /// The mean number.
    pub encounters: f64,
}

pub(super) fn of(fleet: &Fleet) -> Result<Option<Forecast>, Refusal> {
    let Some(voyage) = &fleet.books.voyage else { return Ok(None) };
    with_rules!(voyage.rules, R => sail_many::<R>(fleet, voyage)).map(Some)
}

fn sail_many<R: Game>(fleet: &Fleet, plan: &Voyage) -> Result<Forecast, Refusal> {
    let squadron = voyage::launch::<R>(fleet)?;
    let (mut trials, mut days_sailed, mut losses, mut stranded) = (0, 0, 0, 0);
    let mut arrivals = Vec::new();
    while trials < TRIALS && days_sailed < DAYS_IN_ALL {
        let (mut ships, mut clerk) = (squadron.clone(), Clerk::new(fleet.books.clone()));
        let mut voyage = Voyage { sighted: None, days: 0, ..plan.clone() };
        let mut passage =
            Passage::new(&mut voyage, &mut ships, &mut clerk, &[], Rng::for_stream(0, trials.into()));
        // Each loss stops it, and the rest sail on.
        for _ in 0..squadron.len() {
            passage.run(MOST_DAYS - passage.voyage.days, true);
        }
        let arrived = passage.has_arrived();
        let lost = ships.iter().filter(|ship| ship.kept.lost.is_some()).count();
        arrivals.extend(arrived.then_some(voyage.days));
        losses += u32::from(lost > 0);
        stranded += u32::from(!arrived && lost < ships.len());
        days_sailed += voyage.days;
        trials += 1;
    }
    arrivals.sort_unstable();
    let mean = |total: u32| f64::from(total) / f64::from(trials);
    let can_meet = fleet.encounters(plan.rules).iter().any(|encounter| encounter.weight > 0);
    Ok(Forecast {
        trials,
        days: (!arrivals.is_empty()).then(|| [1, 5, 9].map(|tenths| arrivals[arrivals.len() * tenths / 10])),
        loss: mean(losses),
        stranded: mean(stranded),
        encounters: if can_meet { mean(days_sailed) * f64::from(plan.encounter_chance) / 100.0 } else { 0.0 },
    })
}
