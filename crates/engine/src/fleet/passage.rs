//! `stormwrack.voyage`: a day is weather, navigation, an encounter and progress.

use weathergage_dice::Rng;

use super::berth::Berthed;
use super::books::Clerk;
use super::voyage::Drive;
use super::{Bill, DAY, Encounter, HER, SeaDice, Voyage, Weather, encounters, rule};
use crate::battle::{Berth, Check, Outcome, Play};
use crate::common::seamanship;
use crate::{Game, words};

/// The most that one order sails.
pub const MOST_DAYS: u32 = 1000;
/// With no mile made in so many days, the GM is asked again.
const DAYS_ADRIFT: u32 = 30;
const NAVIGATION_DC: i32 = 12;
const HOURS_UNDER_SAIL: u32 = 24;
const HOURS_AT_THE_OARS: u32 = 10;
/// So many feet a round are a mile an hour.
const FEET_TO_MPH: u32 = 10;

pub struct Passage<'a, R: Game> {
    pub voyage: &'a mut Voyage,
    /// The flagship is the first that is afloat.
    ships: &'a mut [Berthed<R>],
    clerk: &'a mut Clerk,
    table: &'a [Encounter],
    dice: SeaDice,
}

/// The miles that she could make in a day, and how.
fn days_run<R: Game>(ship: &Berthed<R>, voyage: &Voyage, weather: Weather) -> (u32, &'static str) {
    let speeds = R::speeds(ship.scene(), HER);
    let quarters = if R::capacity(ship.design()).is_none() && ship.is_laden() { 3 } else { 4 };
    let miles =
        |speed: u16, hours, sixths| u32::from(speed) * hours * sixths * quarters / (FEET_TO_MPH * 6 * 4);
    let sail = (miles(speeds.sail, HOURS_UNDER_SAIL, weather.sixths_made_good(voyage.heading)), "under sail");
    let oars = (miles(speeds.oars, HOURS_AT_THE_OARS, 6), "at the oars");
    let engine = (miles(speeds.engine, HOURS_UNDER_SAIL, 6), "under power");
    match voyage.drive {
        _ if ship.kept.hands == 0 => (0, ""),
        Drive::Sail => sail,
        Drive::Oars => oars,
        Drive::Best => [engine, oars, sail].into_iter().max_by_key(|&(miles, _)| miles).unwrap_or(sail),
    }
}

impl<'a, R: Game> Passage<'a, R> {
    pub fn new(
        voyage: &'a mut Voyage,
        ships: &'a mut [Berthed<R>],
        clerk: &'a mut Clerk,
        table: &'a [Encounter],
        rng: Rng,
    ) -> Self {
        Self { voyage, ships, clerk, table, dice: SeaDice(rng) }
    }

    fn afloat(&self) -> Vec<usize> {
        (0..self.ships.len()).filter(|&index| self.ships[index].kept.lost.is_none()).collect()
    }

    pub const fn has_arrived(&self) -> bool {
        self.voyage.miles_run >= self.voyage.miles && self.voyage.sighted.is_none()
    }

    /// Sails up to so many days. It stops for port, an encounter, a ship lost, or a month adrift.
    pub fn run(&mut self, days: u32, under_way: bool) {
        let (ships, mut adrift) = (self.afloat().len(), 0);
        for _ in 0..days {
            let is_stopped = self.voyage.sighted.is_some() || self.afloat().len() < ships.max(1);
            if is_stopped || self.has_arrived() || under_way && adrift == DAYS_ADRIFT {
                return;
            }
            let before = self.voyage.miles_run;
            self.day(under_way);
            adrift = if self.voyage.miles_run == before { adrift + 1 } else { 0 };
        }
    }

    pub fn end_if_over(&mut self) -> bool {
        let Voyage { destination, days, .. } = &self.voyage;
        let text = match self.afloat().first() {
            None => format!("No ship is left to reach {destination}."),
            Some(&first) if self.has_arrived() => {
                format!(
                    "{} reaches {destination} after {}.",
                    self.ships[first].kept.name,
                    words::count(*days, "day")
                )
            }
            Some(_) => return false,
        };
        self.clerk.write(rule::VOYAGE, text);
        true
    }

    fn day(&mut self, under_way: bool) {
        let weather = Weather::roll(self.voyage.weather, &mut self.dice.0);
        self.clerk.pass(DAY);
        self.voyage.days += 1;
        self.voyage.weather = Some(weather);
        for ship in self.ships.iter_mut() {
            ship.state.wind = weather.wind;
            ship.kept.days_out = ship.kept.days_out.map(|days| days + 1);
        }
        self.clerk.write(rule::SEA_WINDS, format!("{weather}."));
        for index in self.afloat() {
            match weather.peril() {
                Some(peril) => self.ride_out(index, peril),
                None if self.voyage.mend || !under_way => self.mend(index),
                None => {}
            }
        }
        let Some(&flagship) = self.afloat().first() else { return };
        if under_way {
            self.make_way(flagship, weather);
        }
        if self.dice.0.die(100) <= self.voyage.encounter_chance
            && let Some(encounter) = encounters::pick(self.table, &mut self.dice.0)
        {
            self.clerk.write(rule::ENCOUNTERS, encounter.hail());
            self.voyage.sighted = Some(encounter.clone());
        }
    }

    fn check(&mut self, index: usize, check: &Check) -> Outcome {
        let Berthed { setup, state, .. } = &mut self.ships[index];
        let Ok(outcome) = Play::new(setup, state, &mut self.dice).check(check);
        outcome
    }

    /// `common.foundering`.
    fn ride_out(&mut self, index: usize, peril: i16) {
        let scene = self.ships[index].scene();
        let (seaworthiness, dc) = R::seaworthiness(scene, HER);
        let check = seamanship::check(scene, HER, "against foundering").plus(seaworthiness, "seaworthiness");
        let outcome = self.check(index, &check.against(dc + peril));
        let (ship, roll) = (&mut self.ships[index], format!("{} against DC {}", outcome.total, dc + peril));
        let name = ship.kept.name.clone();
        if outcome.success {
            return self.clerk.write(rule::FOUNDERING, format!("{name} rides it out ({roll})."));
        }
        R::founder(&mut Play::new(&ship.setup, &mut ship.state, &mut self.dice));
        ship.wear = R::wear(ship.scene(), HER, &ship.wear);
        let state = ship.scene().ship(HER);
        let (is_lost, left) = (state.status.is_wrecked(), state.hands() + state.muster[Berth::Swimming]);
        let fallen = std::mem::replace(&mut ship.kept.hands, left).saturating_sub(left);
        if !is_lost {
            let mut faults = R::faults(ship.design(), &ship.wear);
            faults.extend((fallen > 0).then(|| format!("{} lost", words::count(fallen, "hand"))));
            let text = format!("The sea staves {name} in ({roll}). She now has {}.", words::list(faults));
            return self.clerk.write(rule::FOUNDERING, text);
        }
        ship.kept.lost = Some(format!("foundered on the way to {}", self.voyage.destination));
        ship.kept.hands = 0;
        self.clerk.write(rule::FOUNDERING, format!("{name} founders ({roll})."));
        if let Some(&consort) = self.afloat().first() {
            let Berthed { kept, state, .. } = &mut self.ships[consort];
            kept.hands = kept.hands.saturating_add(left);
            state.ships[HER.index()].muster[Berth::Aboard] = kept.hands;
            self.clerk.write(
                rule::FOUNDERING,
                format!("{} takes in {}.", kept.name, words::count(left, "survivor")),
            );
        }
    }

    fn mend(&mut self, index: usize) {
        let (ship, purse) = (&mut self.ships[index], self.clerk.books.purse.unwrap_or(u64::MAX));
        if ship.kept.hands == 0 {
            return;
        }
        let mut afloat = Play::new(&ship.setup, &mut ship.state, &mut self.dice);
        if let Some(mended) = R::repair_at_sea(&mut afloat, &mut ship.wear, purse) {
            ship.rescar();
            let text = format!("{}'s crew {}.", ship.kept.name, mended.work);
            self.clerk.pay(Bill::new(mended.gp, 0), R::REPAIRS, text).expect("repairs keep within the purse");
        }
    }

    /// At the pace of the slowest. A ship that cannot move is towed, at half of it.
    fn make_way(&mut self, flagship: usize, weather: Weather) {
        let runs: Vec<_> =
            self.afloat().iter().map(|&index| days_run(&self.ships[index], self.voyage, weather)).collect();
        let Some(&(mut miles, drive)) = runs.iter().filter(|(miles, _)| *miles > 0).min() else {
            return self.clerk.write(rule::VOYAGE, "No way is made.".into());
        };
        let mut notes = String::new();
        if drive == "under sail" && weather.sixths_made_good(self.voyage.heading) < 6 {
            notes += ", beating to windward";
        }
        if runs.iter().any(|&(miles, _)| miles == 0) {
            miles = miles.div_ceil(2);
            notes += ", with a ship in tow";
        }
        let check =
            seamanship::check(self.ships[flagship].scene(), HER, "to navigate").against(NAVIGATION_DC);
        let navigation = self.check(flagship, &check);
        if !navigation.success {
            miles -= miles / 4;
            notes +=
                &format!(", after straying off course ({} against DC {NAVIGATION_DC})", navigation.total);
        }
        let miles = miles.min(self.voyage.miles - self.voyage.miles_run);
        self.voyage.miles_run += miles;
        let (made, left) = (words::count(miles, "mile"), self.voyage.miles - self.voyage.miles_run);
        let left = if left == 0 { "Land is in sight.".to_owned() } else { format!("{left} to go.") };
        self.clerk.write(rule::VOYAGE, format!("{made} {drive}{notes}. {left}"));
    }
}
