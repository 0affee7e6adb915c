//! A table whose dice are written down beforehand.

use std::collections::VecDeque;
use std::convert::Infallible;

use weathergage_dice::Dice;
use weathergage_engine::battle::{Call, Check, D20, Edge, Event, Rule, Rules, Scene, Table};

#[derive(Default)]
pub struct Script {
    /// A face for each d20, a total for any other dice, and a count for a crew's saves.
    pub rolls: VecDeque<i32>,
    /// Each roll that was called for: "to hit d20+6 against 13", "damage to 2d10".
    pub asked: Vec<String>,
    pub cited: Vec<&'static str>,
}

impl Script {
    fn next(&mut self, least: i32, most: i32) -> i32 {
        let roll =
            self.rolls.pop_front().unwrap_or_else(|| panic!("the script ran out at {:#?}", self.asked));
        assert!((least..=most).contains(&roll), "{roll} cannot be the last of {:#?}", self.asked);
        roll
    }
}

impl<R: Rules> Table<R> for Script {
    type Pause = Infallible;

    fn d20(&mut self, _: Scene<R>, check: &Check) -> Result<i32, Infallible> {
        let dice = match check.edge() {
            Edge::Plain => "d20",
            Edge::Advantage => "2d20kh",
            Edge::Disadvantage => "2d20kl",
        };
        let against = check.target.map_or(String::new(), |target| format!(" against {target}"));
        self.asked.push(format!("{} {dice}{:+}{against}", check.call.why, check.bonus));
        let first = self.next(D20.min(), D20.max());
        Ok(match check.edge() {
            Edge::Plain => first,
            edge => edge.keep(first, self.next(D20.min(), D20.max())),
        })
    }

    fn total(&mut self, _: Scene<R>, dice: Dice, call: Call) -> Result<i32, Infallible> {
        self.asked.push(format!("{} {dice}", call.why));
        Ok(self.next(dice.min(), dice.max()))
    }

    fn successes(&mut self, _: Scene<R>, tries: u16, least: i32, call: Call) -> u16 {
        if tries == 0 {
            return 0;
        }
        self.asked.push(format!("{} {tries}d20 against {least}", call.why));
        self.next(0, tries.into()) as u16
    }

    fn hear(&mut self, _: Scene<R>, _: Event<R::Event>, rule: Rule) {
        self.cited.push(rule.0);
    }
}
