//! What many battles came to.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;
use weathergage_engine::battle::SideId;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Report {
    pub battles: u64,
    pub undecided: u64,
    /// "The odds favor Party."
    pub verdict: String,
    pub mean_rounds: f64,
    pub attack_rolls: u64,
    pub ship_turns: u64,
    pub sides: Vec<SideOdds>,
    pub ships: Vec<ShipOdds>,
    /// The commonest first.
    pub endings: Vec<EndingOdds>,
    /// A histogram of the round in which battles ended. Its last bar takes in the rare long ones.
    pub lengths: Vec<Lengths>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SideOdds {
    pub name: String,
    pub wins: u64,
    #[serde(flatten)]
    pub estimate: Estimate,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ShipOdds {
    pub name: String,
    pub side: SideId,
    pub mean_hull_lost: f64,
    pub mean_crew_lost: f64,
    /// The share of battles that ended with each.
    pub conditions: BTreeMap<String, f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct EndingOdds {
    pub winner: Option<SideId>,
    pub how: Ending,
    /// "Party wins by boarding".
    pub text: String,
    pub battles: u64,
}

/// The goal that decided it, or else what became of the largest beaten ship, or why nobody won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Sinking,
    Boarding,
    Striking,
    CrewLost,
    Flight,
    Slaying,
    Silencing,
    GoalMet,
    GoalFoiled,
    NoSideLeft,
    RoundLimit,
}

impl Ending {
    pub const ALL: [Self; 11] = [
        Self::Sinking,
        Self::Boarding,
        Self::Striking,
        Self::CrewLost,
        Self::Flight,
        Self::Slaying,
        Self::Silencing,
        Self::GoalMet,
        Self::GoalFoiled,
        Self::NoSideLeft,
        Self::RoundLimit,
    ];

    pub(super) fn text(self, winner: &str) -> String {
        match self {
            Self::Sinking => format!("{winner} wins by sinking"),
            Self::Boarding => format!("{winner} wins by boarding"),
            Self::Striking => format!("{winner} wins by surrender"),
            Self::CrewLost => format!("{winner} wins by clearing the decks"),
            Self::Flight => format!("{winner} wins as the foe escapes"),
            Self::Slaying => format!("{winner} wins as the monster is slain"),
            Self::Silencing => format!("{winner} wins as the fort is silenced"),
            Self::GoalMet => format!("{winner} wins by meeting its goal"),
            Self::GoalFoiled => format!("{winner} wins by foiling the foe's goal"),
            Self::NoSideLeft => "No side is left".to_owned(),
            Self::RoundLimit => "The rounds run out".to_owned(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Lengths {
    pub first_round: u32,
    pub last_round: u32,
    pub battles: u64,
}

/// A chance that has been measured. Both are shares.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Estimate {
    pub chance: f64,
    /// The longer arm of Wilson's 95% interval, which stays honest near 0 and 1.
    pub margin: f64,
}

impl Estimate {
    pub fn of(successes: f64, trials: u64) -> Self {
        const Z: f64 = 1.96;
        let (trials, extra) = (trials as f64, Z * Z);
        let chance = successes / trials.max(1.0);
        let center = (successes + extra / 2.0) / (trials + extra);
        let radius = Z * (successes * (1.0 - chance) + extra / 4.0).sqrt() / (trials + extra);
        Self { chance, margin: radius + (center - chance).abs() }
    }
}

pub(super) fn verdict(sides: &[SideOdds], undecided: u64, battles: u64) -> String {
    let mut ranked: Vec<&SideOdds> = sides.iter().collect();
    ranked.sort_by_key(|side| std::cmp::Reverse(side.wins));
    let (first, second) = (ranked[0], ranked[1]);
    let name = &first.name;
    match first.wins as f64 / (first.wins + second.wins).max(1) as f64 {
        _ if undecided * 2 > battles => "Most likely nobody wins.".to_owned(),
        _ if first.estimate.chance >= 0.95 => format!("A massacre: {name} can hardly lose."),
        _ if first.estimate.chance >= 0.8 => format!("{name} should win."),
        0.65.. => format!("The odds favor {name}."),
        0.56.. => format!("A close fight, leaning to {name}."),
        _ => "An even fight.".to_owned(),
    }
}

/// `ended[round]` battles ended in each round.
pub(super) fn lengths(ended: &[u64]) -> Vec<Lengths> {
    const MOST_BARS: usize = 14;
    let Some(first) = ended.iter().position(|&battles| battles > 0) else { return Vec::new() };
    let (tail, mut longer) = (ended.iter().sum::<u64>() / 50, 0);
    let last_usual = ended.iter().rposition(|&battles| {
        longer += battles;
        longer > tail
    });
    let last_usual = last_usual.unwrap_or(first);
    let width = (last_usual + 1 - first).div_ceil(MOST_BARS);
    let starts: Vec<usize> =
        (first..ended.len()).step_by(width).take_while(|&start| start <= last_usual + width).collect();
    let ends = starts.iter().skip(1).copied().chain([ended.len()]);
    let bar = |(&start, end): (&usize, usize)| Lengths {
        first_round: start as u32,
        last_round: end as u32 - 1,
        battles: ended[start..end].iter().sum(),
    };
    starts.iter().zip(ends).map(bar).collect()
}

#[cfg(test)]
mod tests {
    use weathergage_dice::Rng;

    use super::*;

    #[test]
    fn the_margin_is_a_point_for_an_even_fight_and_never_zero() {
        assert!((Estimate::of(5000.0, 10_000).margin - 0.0098).abs() < 1e-4);
        assert!((Estimate::of(10.0, 10).margin - 0.2775).abs() < 1e-4);
    }

    #[test]
    fn the_histogram_is_short_and_holds_every_battle_once() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let mut ended: Vec<u64> =
                (0..rng.below(300)).map(|round| rng.below(900 / (round + 1)).into()).collect();
            ended.push(1);
            let bars = lengths(&ended);
            assert!(bars.len() <= 15);
            assert!(bars.windows(2).all(|pair| pair[0].last_round + 1 == pair[1].first_round));
            assert_eq!(bars.iter().map(|bar| bar.battles).sum::<u64>(), ended.iter().sum::<u64>());
        }
    }
}
