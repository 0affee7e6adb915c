//! Simulated battles, and the standards that every rule set's captain is held to.

use weathergage_engine::AnyBattle;
use weathergage_engine::scenario::BUILT_IN;
use weathergage_tactics::odds::{self, Report, Trial};

pub fn built_in_scenarios(rules: &str) -> Vec<&'static str> {
    let quoted = format!("rules = \"{rules}\"");
    BUILT_IN.iter().map(|scenario| scenario.text).filter(|text| text.contains(&quoted)).collect()
}

pub fn odds_of(scenario: &str, battles: u64) -> Report {
    let battle = AnyBattle::from_scenario(scenario, 0).unwrap();
    odds::run(&battle, Trial { battles, seed: 1, threads: Some(1) }, &|_| {}).unwrap()
}

/// Two ships of a class, bow to bow.
pub struct Mirror<'a> {
    /// The scenario's keys, `rules` among them.
    pub preamble: &'a str,
    /// Where the western ship lies, and the eastern.
    pub at: [&'a str; 2],
}

impl Mirror<'_> {
    pub fn odds(&self, class: &str, bots: [&str; 2], battles: u64) -> Report {
        let ship = |name, at, heading, bot| {
            format!(
                "[[ships]]\nname = '{name}'\nside = '{name}'\nclass = '{class}'\nat = {at}\n\
                 heading = '{heading}'\nbot = '{bot}'\n"
            )
        };
        let (west, east) = (ship("West", self.at[0], "E", bots[0]), ship("East", self.at[1], "W", bots[1]));
        odds_of(&format!("round_limit = 300\n{}\n{west}{east}", self.preamble), battles)
    }

    /// In 90% of battles and in 65%, from either side, over all the classes together.
    #[track_caller]
    pub fn assert_captain_beats_random_and_stand(&self, classes: &[&str]) {
        for (foe, battles, percent) in [("random", 5, 90), ("stand", 25, 65)] {
            let wins = |class: &&str| {
                self.odds(class, ["captain", foe], battles).sides[0].wins
                    + self.odds(class, [foe, "captain"], battles).sides[1].wins
            };
            let (wins, played) = (classes.iter().map(wins).sum::<u64>(), 2 * battles * classes.len() as u64);
            assert!(wins * 100 >= played * percent, "{classes:?} won {wins} of {played} against {foe}");
        }
    }
}

#[track_caller]
pub fn assert_built_in_scenarios_are_contests(rules: &str, rounds: std::ops::RangeInclusive<f64>) {
    for scenario in built_in_scenarios(rules) {
        let report = odds_of(scenario, 200);
        let mut contenders = report.sides.iter().filter(|side| !is_neutral(scenario, &side.name));
        let is_a_contest = contenders.all(|side| side.wins >= 60);
        assert!(is_a_contest && rounds.contains(&report.mean_rounds), "{report:?}");
    }
}

fn is_neutral(scenario: &str, side: &str) -> bool {
    let scenario: serde_json::Value = toml::from_str(scenario).unwrap();
    let ships = scenario["ships"].as_array().unwrap();
    ships.iter().filter(|ship| ship["side"] == side).all(|ship| ship["neutral"] == true)
}
