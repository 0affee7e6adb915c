//! The bots against one another, in mirrored ships that start far apart, with sides swapped.
//!
//! `cargo bench -p weathergage-tactics --bench ladder -- [BATTLES [ADMIRAL_BATTLES [RULES]]]`

use std::time::Instant;

use serde_json::{Value, json};
use weathergage_engine::sea::Ground;
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, RuleSet, scenario};
use weathergage_tactics::odds::{self, Ending, Estimate, Report, Trial};

fn main() {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let mut count =
        |usual| arguments.next().map_or(usual, |given| given.parse().expect("a number of battles"));
    let (battles, admirals_battles): (u64, u64) = (count(1000), count(200));
    let only =
        arguments.next().map(|rules| rules.parse::<RuleSet>().unwrap_or_else(|error| panic!("{error}")));
    for rules in RuleSet::ALL.iter().filter(|&&rules| only.is_none_or(|only| only == rules)) {
        for choice in rules.guide().grounds.iter().enumerate().filter_map(|(index, choice)| {
            (index == 0 || choice.ground != rules.guide().grounds[0].ground).then_some(choice)
        }) {
            let duel = Duel::new(*rules, &choice.ground);
            let mode = choice.when.as_ref().map_or(String::new(), |(_, mode)| format!(" {mode}"));
            println!("{rules}{mode}, in a {}", duel.ship["class"]);
            duel.climb(battles, admirals_battles);
        }
    }
}

struct Duel {
    scenario: Value,
    ship: Value,
    apart: Value,
}

impl Duel {
    /// Two of the first ship of the first built-in scenario on this ground, without her heroes.
    fn new(rules: RuleSet, ground: &Ground) -> Self {
        let fits = |built_in: &&scenario::BuiltIn| {
            let view = AnyBattle::from_scenario(built_in.text, 0).expect("it is sound").view(Viewer::Gm);
            view.rules == rules.name() && view.ground == *ground
        };
        let scenarios = scenario::BUILT_IN.iter().filter(fits);
        let mut scenarios =
            scenarios.map(|built_in| toml::from_str::<Value>(built_in.text).expect("it is TOML"));
        let is_a_duel = |scenario: &Value| scenario["ships"][0]["class"] == scenario["ships"][1]["class"];
        let mut scenario =
            scenarios.clone().find(is_a_duel).or_else(|| scenarios.next()).expect("there is one");
        scenario["wind"] = json!({ "from": "N", "strength": "moderate" });
        let mut ship = scenario["ships"][0].clone();
        ship["heroes"] = json!([]);
        let apart = match ground {
            Ground::Map => json!([[0, 0], [800, 0]]),
            Ground::Line => json!([0, 800]),
            Ground::Levels { .. } => json!([0, 4]),
        };
        Self { scenario, ship, apart }
    }

    fn climb(&self, battles: u64, admirals_battles: u64) {
        for rival in ["random", "stand"] {
            println!("  captain beats {rival:8}{}", self.wins("captain", rival, battles));
        }
        let report = self.play(["captain", "captain"], battles);
        let shares = Ending::ALL.iter().filter_map(|&how| {
            let ended = report.endings.iter().filter(|ending| ending.how == how);
            let share = ended.map(|ending| ending.battles).sum::<u64>() as f64 / battles as f64;
            (share >= 0.005).then(|| format!("{how:?} {:.0}%", share * 100.0))
        });
        let decided = shown(Estimate::of((battles - report.undecided) as f64, battles));
        let how = shares.collect::<Vec<_>>().join(", ");
        println!("  captains decide       {decided}  in {:.1} rounds: {how}", report.mean_rounds);
        if admirals_battles > 0 {
            let began = Instant::now();
            let wins = self.wins("admiral", "captain", admirals_battles);
            println!("  admiral beats captain {wins}  in {:.0?}", began.elapsed());
        }
    }

    /// Counting every battle, half of them from each side.
    fn wins(&self, bot: &str, rival: &str, battles: u64) -> String {
        let half = battles.div_ceil(2);
        let wins = self.play([bot, rival], half).sides[0].wins + self.play([rival, bot], half).sides[1].wins;
        shown(Estimate::of(wins as f64, half * 2))
    }

    fn play(&self, bots: [&str; 2], battles: u64) -> Report {
        let ship = |(place, (name, heading)): (usize, (&str, &str))| {
            let mut ship = self.ship.clone();
            for (key, value) in [("name", name), ("side", name), ("heading", heading), ("bot", bots[place])] {
                ship[key] = value.into();
            }
            ship["at"] = self.apart[place].clone();
            ship
        };
        let mut scenario = self.scenario.clone();
        scenario["ships"] = [("West", "E"), ("East", "W")].into_iter().enumerate().map(ship).collect();
        let text = toml::to_string(&scenario).expect("it has no nulls");
        let battle = AnyBattle::from_scenario(&text, 0).expect("the duel is sound");
        odds::run(&battle, Trial { battles, seed: 1, threads: None }, &|_| {})
            .expect("there are battles to play")
    }
}

fn shown(Estimate { chance, margin }: Estimate) -> String {
    format!("{:5.1}% ± {:.1}", chance * 100.0, margin * 100.0)
}
