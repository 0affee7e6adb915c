//! Sums over battles. They are whole numbers, so the order of adding, and with it the number of
//! threads, cannot change them.

use weathergage_engine::battle::{Berth, Rules, Scene, SideId, Status, Verdict, Vessel};
use weathergage_engine::common::goals::{self, Progress};

use super::simulation::Effort;
use super::{Ending, EndingOdds, Estimate, Report, ShipOdds, SideOdds, report};

/// A share of a hull is counted in these parts.
const HULL_PARTS: f64 = (1u64 << 32) as f64;

pub struct Tally {
    battles: u64,
    /// How many battles ended in each round.
    ended: Vec<u64>,
    attack_rolls: u64,
    ship_turns: u64,
    /// A row for each side's wins, and a last one for the battles that nobody won.
    endings: Vec<[u64; Ending::ALL.len()]>,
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
        let endings = vec![Default::default(); start.setup.sides.len() + 1];
        let ships = vec![ShipTally::default(); start.state.ships.len()];
        Self { battles: 0, ended: Vec::new(), attack_rolls: 0, ship_turns: 0, endings, ships }
    }

    #[inline]
    pub fn add<R: Rules>(&mut self, end: Scene<R>, effort: Effort) {
        self.battles += 1;
        self.count_length(end.state.round as usize, 1);
        self.attack_rolls += effort.attack_rolls;
        self.ship_turns += effort.ship_turns;
        let (row, ending) = match end.state.verdict {
            Some(Verdict::Won(side)) => (usize::from(side.0), how_it_was_won(end, side)),
            Some(Verdict::NoSideLeft) => (end.setup.sides.len(), Ending::NoSideLeft),
            Some(Verdict::RoundLimit) | None => (end.setup.sides.len(), Ending::RoundLimit),
        };
        self.endings[row][ending as usize] += 1;
        for (id, tally) in end.ids().zip(&mut self.ships) {
            let ship = end.ship(id);
            tally.hull_lost += (R::hull_lost(end, id) * HULL_PARTS) as i64 as u64;
            tally.crew_lost += u64::from(ship.muster[Berth::Lost] + ship.muster[Berth::Prisoner]);
            if let Some(condition) = condition_of(end.vessel(id), ship.status) {
                tally.count(condition, 1);
            }
            if ship.aground {
                tally.count("aground", 1);
            }
            R::conditions(end, id, |condition| tally.count(condition, 1));
        }
    }

    #[inline]
    fn count_length(&mut self, round: usize, battles: u64) {
        if round >= self.ended.len() {
            self.ended.resize(round + 1, 0);
        }
        self.ended[round] += battles;
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.battles += other.battles;
        other.ended.into_iter().enumerate().for_each(|(round, battles)| self.count_length(round, battles));
        self.attack_rolls += other.attack_rolls;
        self.ship_turns += other.ship_turns;
        let endings = self.endings.as_flattened_mut().iter_mut().zip(other.endings.as_flattened());
        endings.for_each(|(battles, more)| *battles += more);
        for (ship, more) in self.ships.iter_mut().zip(other.ships) {
            ship.hull_lost += more.hull_lost;
            ship.crew_lost += more.crew_lost;
            more.conditions.into_iter().for_each(|(condition, battles)| ship.count(condition, battles));
        }
        self
    }

    pub fn report<R: Rules>(self, start: Scene<R>) -> Report {
        let mean = |sum: u64| sum as f64 / self.battles.max(1) as f64;
        let sides = start.setup.sides.iter().zip(&self.endings).map(|(name, endings)| {
            let wins = endings.iter().sum();
            SideOdds { name: name.clone(), wins, estimate: Estimate::of(wins as f64, self.battles) }
        });
        let sides: Vec<SideOdds> = sides.collect();
        let undecided = self.battles - sides.iter().map(|side| side.wins).sum::<u64>();
        let ships = start.ids().zip(&self.ships).map(|(id, ship)| {
            let battles_with = |name| {
                ship.conditions.iter().filter(|(other, _)| *other == name).map(|(_, count)| count).sum()
            };
            ShipOdds {
                name: start.name(id).to_owned(),
                side: start.side(id),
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
            undecided,
            verdict: report::verdict(&sides, undecided, self.battles),
            mean_rounds: mean((0..).zip(&self.ended).map(|(round, battles)| round * battles).sum()),
            attack_rolls: self.attack_rolls,
            ship_turns: self.ship_turns,
            sides,
            ships: ships.collect(),
            endings: self.endings(&start.setup.sides),
            lengths: report::lengths(&self.ended),
        }
    }

    fn endings(&self, sides: &[String]) -> Vec<EndingOdds> {
        let mut endings = Vec::new();
        for (index, row) in self.endings.iter().enumerate() {
            let name = sides.get(index);
            let (winner, name) = (name.map(|_| SideId(index as u8)), name.map_or("", String::as_str));
            let counts = Ending::ALL.into_iter().zip(*row).filter(|&(_, battles)| battles > 0);
            endings.extend(counts.map(|(how, battles)| EndingOdds {
                winner,
                how,
                text: how.text(name),
                battles,
            }));
        }
        endings.sort_by_key(|ending| std::cmp::Reverse(ending.battles));
        endings
    }
}

#[inline]
fn how_it_was_won<R: Rules>(end: Scene<R>, winner: SideId) -> Ending {
    if !end.setup.goals.is_empty() && goals::verdict(end) == Some(Verdict::Won(winner)) {
        let mut own = end.setup.goals.iter().filter(|goal| goal.side == winner);
        let is_met = own.any(|goal| goals::progress(end, goal) == Progress::Met);
        return if is_met { Ending::GoalMet } else { Ending::GoalFoiled };
    }
    let beaten = end.ids().filter(|&ship| {
        end.side(ship) != winner && end.ship(ship).status != Status::Waiting && !end.vessel(ship).role.neutral
    });
    let Some(ship) = beaten.max_by_key(|&ship| end.vessel(ship).size.length) else { return Ending::Flight };
    match end.ship(ship).status {
        Status::Captured => Ending::Boarding,
        Status::Struck => Ending::Striking,
        Status::Abandoned => Ending::CrewLost,
        Status::Escaped | Status::Arrived => Ending::Flight,
        _ if end.vessel(ship).is_fort() => Ending::Silencing,
        _ if end.vessel(ship).is_monster() => Ending::Slaying,
        _ => Ending::Sinking,
    }
}

/// Any lost hull but a capsized one counts as `sinking`.
#[inline]
fn condition_of<R: Rules>(vessel: &Vessel<R>, status: Status) -> Option<&'static str> {
    match status {
        Status::Waiting | Status::Afloat => None,
        Status::Sunk if vessel.is_fort() => Some("silenced"),
        Status::Sunk if vessel.is_monster() => Some("slain"),
        Status::Sinking | Status::Falling | Status::Sunk | Status::Obliterated => Some("sinking"),
        Status::Capsized => Some("capsized"),
        Status::Struck => Some("struck"),
        Status::Captured => Some("captured"),
        Status::Escaped => Some("escaped"),
        Status::Arrived => Some("arrived"),
        Status::Abandoned => Some("abandoned"),
    }
}
