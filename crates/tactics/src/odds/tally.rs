//! Sums over battles. They are whole numbers, so the order of adding, and with it the number of
//! threads, cannot change them.

use weathergage_engine::battle::{Berth, Rules, Scene, Status, Verdict};

use super::simulation::Effort;
use super::{Report, ShipOdds, SideOdds};

/// A share of a hull is counted in these parts.
const HULL_PARTS: f64 = (1u64 << 32) as f64;

pub struct Tally {
    battles: u64,
    rounds: u64,
    attack_rolls: u64,
    ship_turns: u64,
    wins: Vec<u64>,
    ships: Vec<ShipTally>,
}

#[derive(Clone, Default)]
struct ShipTally {
    hull_lost: u64,
    crew_lost: u64,
    conditions: Vec<(&'static str, u64)>,
}

impl ShipTally {
    #[inline]
    fn count(&mut self, condition: &'static str, battles: u64) {
        // Comparing addresses is quick. Two entries that share a name are added up in the report.
        match self.conditions.iter_mut().find(|(known, _)| std::ptr::eq(*known, condition)) {
            Some((_, count)) => *count += battles,
            None => self.conditions.push((condition, battles)),
        }
    }
}

impl Tally {
    pub fn new<R: Rules>(start: Scene<R>) -> Self {
        let (wins, ships) =
            (vec![0; start.setup.sides.len()], vec![ShipTally::default(); start.state.ships.len()]);
        Self { battles: 0, rounds: 0, attack_rolls: 0, ship_turns: 0, wins, ships }
    }

    #[inline]
    pub fn add<R: Rules>(&mut self, end: Scene<R>, effort: Effort) {
        self.battles += 1;
        self.rounds += u64::from(end.state.round);
        self.attack_rolls += effort.attack_rolls;
        self.ship_turns += effort.ship_turns;
        if let Some(side) = end.state.verdict.and_then(Verdict::winner) {
            self.wins[usize::from(side.0)] += 1;
        }
        for (id, tally) in end.ids().zip(&mut self.ships) {
            let ship = end.ship(id);
            tally.hull_lost += (R::hull_lost(end, id) * HULL_PARTS) as i64 as u64;
            tally.crew_lost += u64::from(ship.muster[Berth::Lost] + ship.muster[Berth::Prisoner]);
            if let Some(condition) = condition_of(ship.status) {
                tally.count(condition, 1);
            }
            R::conditions(end, id, |condition| tally.count(condition, 1));
        }
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.battles += other.battles;
        self.rounds += other.rounds;
        self.attack_rolls += other.attack_rolls;
        self.ship_turns += other.ship_turns;
        self.wins.iter_mut().zip(other.wins).for_each(|(wins, more)| *wins += more);
        for (ship, more) in self.ships.iter_mut().zip(other.ships) {
            ship.hull_lost += more.hull_lost;
            ship.crew_lost += more.crew_lost;
            more.conditions.into_iter().for_each(|(condition, battles)| ship.count(condition, battles));
        }
        self
    }

    pub fn report<R: Rules>(self, start: Scene<R>) -> Report {
        let mean = |sum: u64| sum as f64 / self.battles as f64;
        let sides = start
            .setup
            .sides
            .iter()
            .zip(&self.wins)
            .map(|(name, &wins)| SideOdds { name: name.clone(), wins });
        let ships = start.ids().zip(&self.ships).map(|(id, ship)| {
            let battles_with = |name| {
                ship.conditions.iter().filter(|(other, _)| *other == name).map(|(_, count)| count).sum()
            };
            ShipOdds {
                name: start.name(id).to_owned(),
                mean_hull_lost: mean(ship.hull_lost) / HULL_PARTS,
                mean_crew_lost: mean(ship.crew_lost),
                conditions: ship
                    .conditions
                    .iter()
                    .map(|&(name, _)| (name.to_owned(), mean(battles_with(name))))
                    .collect(),
            }
        });
        Report {
            battles: self.battles,
            undecided: self.battles - self.wins.iter().sum::<u64>(),
            mean_rounds: mean(self.rounds),
            attack_rolls: self.attack_rolls,
            ship_turns: self.ship_turns,
            sides: sides.collect(),
            ships: ships.collect(),
        }
    }
}

/// Any lost hull but a capsized one counts as `sinking`.
#[inline]
const fn condition_of(status: Status) -> Option<&'static str> {
    match status {
        Status::Waiting | Status::Afloat => None,
        Status::Sinking | Status::Falling | Status::Sunk | Status::Obliterated => Some("sinking"),
        Status::Capsized => Some("capsized"),
        Status::Struck => Some("struck"),
        Status::Captured => Some("captured"),
        Status::Escaped => Some("escaped"),
        Status::Abandoned => Some("abandoned"),
    }
}
