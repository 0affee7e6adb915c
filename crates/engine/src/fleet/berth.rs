//! A kept ship set afloat by herself, so that her own rules can be asked about her.

use std::convert::Infallible;

use serde_json::Value;
use weathergage_dice::{Dice, Rng};

use super::books::refusal;
use super::{Bill, Kept, POUNDS_IN_A_TON, rule};
use crate::battle::{Berth, Call, Check, Play, Refusal, Rules, Scene, Setup, ShipId, State, Table, Vessel};
use crate::{Game, scenario};

/// The one ship of an [`Afloat`].
pub const HER: ShipId = ShipId(0);

pub type Afloat<'a, R> = Play<'a, R, SeaDice>;

/// The dice of a voyage, which wait for nobody.
pub struct SeaDice(pub Rng);

impl<R: Rules> Table<R> for SeaDice {
    type Pause = Infallible;

    fn d20(&mut self, _: Scene<R>, check: &Check) -> Result<i32, Infallible> {
        Ok(check.edge().keep(self.0.die(20).into(), self.0.die(20).into()))
    }

    fn total(&mut self, _: Scene<R>, dice: Dice, _: Call) -> Result<i32, Infallible> {
        Ok((0..dice.count).map(|_| i32::from(self.0.die(dice.sides))).sum())
    }

    fn successes(&mut self, _: Scene<R>, tries: u16, least: i32, _: Call) -> u16 {
        (0..tries).map(|_| u16::from(i32::from(self.0.die(20)) >= least)).sum()
    }
}

#[derive(Clone)]
pub(super) struct Berthed<R: Game> {
    pub kept: Kept,
    pub wear: R::Wear,
    pub setup: Setup<R>,
    pub state: State<R>,
}

impl<R: Game> Berthed<R> {
    /// Refuses papers that break a building rule.
    pub fn new(kept: &Kept, now: u64) -> Result<Self, Refusal> {
        let setup = scenario::alone::<R>(kept, now).map_err(|problem| {
            let homebrew = problem.help.as_ref().is_some_and(|help| help.contains("homebrew"));
            let help = if homebrew { " To allow it, amend her papers and mark her as homebrew." } else { "" };
            refusal(rule::MARKET, problem.message + help)
        })?;
        let mut state = State::opening(&setup);
        state.ships[HER.index()].muster[Berth::Aboard] = kept.hands;
        let complement = setup.vessels[HER.index()].kept.as_ref().map_or(0, |read| read.complement);
        Ok(Self { kept: Kept { complement, ..kept.clone() }, wear: kept.wear(), setup, state })
    }

    pub const fn scene(&self) -> Scene<'_, R> {
        Scene::new(&self.setup, &self.state)
    }

    pub fn vessel(&self) -> &Vessel<R> {
        self.scene().vessel(HER)
    }

    pub fn design(&self) -> &R::Design {
        &self.vessel().design
    }

    /// Brings her state into line with a change to her wear.
    pub fn rescar(&mut self) {
        R::scar(&self.setup.vessels[HER.index()].design, &self.wear, &mut self.state.ships[HER.index()].own);
    }

    pub fn into_kept(mut self) -> Kept {
        self.kept.set_wear(&self.wear);
        self.kept
    }

    /// What port would leave of her wear for at most `budget`, and the bill.
    pub fn repaired(&self, budget: u64) -> (R::Wear, Bill) {
        let (mut wear, mut bill) = (self.wear.clone(), Bill::default());
        loop {
            let mut next = wear.clone();
            match R::repair_in_port(self.vessel(), &mut next) {
                Some(job) if bill.gp + job.gp <= budget => (wear, bill) = (next, bill + job),
                _ => return (wear, bill),
            }
        }
    }

    /// `common.prize`.
    pub fn worth(&self) -> u64 {
        (f64::from(self.vessel().cost) * (1.0 - R::hull_lost(self.scene(), HER))).round() as u64
    }

    /// `common.cargo`, in pounds.
    pub fn capacity(&self) -> u32 {
        let (length, beam) = (u32::from(self.vessel().size.length), u32::from(self.vessel().size.beam));
        R::capacity(self.design()).unwrap_or(length * beam * beam * (POUNDS_IN_A_TON / 400))
    }

    pub fn is_laden(&self) -> bool {
        let pounds = self.kept.pounds_aboard();
        pounds > 0 && pounds >= self.capacity().div_ceil(2)
    }
}

/// The kind and the count of an entry of `weapons`.
pub(super) fn kind_and_count(entry: &Value) -> (&str, u64) {
    (entry["kind"].as_str().unwrap_or_default(), entry["count"].as_u64().unwrap_or(1))
}
