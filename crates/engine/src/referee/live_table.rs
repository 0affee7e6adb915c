//! The table that people play at. It keeps a tape of a step's rolls and a log, and pauses for a
//! roll that is a person's to make; the step is then run again from its start with a longer tape.

use weathergage_dice::{Dice, Rng};

use super::record::Throw;
use crate::battle::{Call, Check, D20, Edge, Event, OwnDice, Rule, Rules, Scene, Table};
use crate::present::Presenter;
use crate::story::{self, Narrator, Told};
use crate::view::RollPrompt;

pub struct LiveTable<R: Rules> {
    rng: Rng,
    pub tape: Vec<Throw>,
    rolls_made: usize,
    /// How many more of a person's rolls they have asked the table to make.
    waived: usize,
    pub events: Vec<Event<R::Event>>,
    pub narrator: Narrator,
}

pub struct Pause {
    pub dice: Dice,
    pub prompt: RollPrompt,
}

impl<R: Rules> LiveTable<R> {
    pub fn new(rng: Rng, tape: Vec<Throw>, waived: usize) -> Self {
        Self { rng, tape, rolls_made: 0, waived, events: Vec::new(), narrator: Narrator::default() }
    }

    /// The tape's next throw, or a fresh one; `None` if that is for a person to make.
    fn throw(&mut self, dice: Dice, is_typed: bool) -> Option<Throw> {
        // Drawn even when it goes unused, so that pausing leaves every other roll as it would have been.
        let faces: Vec<u16> = (0..dice.count).map(|_| self.rng.die(dice.sides)).collect();
        if self.tape.get(self.rolls_made).is_none_or(|taped| taped.dice != dice) {
            self.tape.truncate(self.rolls_made);
            if is_typed {
                self.waived = self.waived.checked_sub(1)?;
            }
            self.tape.push(Throw { dice, total: faces.iter().map(|&face| i32::from(face)).sum(), faces });
        }
        self.rolls_made += 1;
        self.tape.get(self.rolls_made - 1).cloned()
    }

    fn pause(&self, scene: Scene<R>, call: Call, dice: Dice) -> Pause {
        let prompt = RollPrompt {
            id: 0,
            ship: call.ship,
            who: story::roller(scene, call),
            why: story::purpose(scene, call),
            dice: dice.to_string(),
            modifier: String::new(),
            entries: 1,
            min: dice.min(),
            max: dice.max(),
            provisional: self.narrator.so_far(),
        };
        Pause { dice, prompt }
    }
}

fn is_typed<R: Rules>(scene: Scene<R>, call: Call) -> bool {
    match scene.ship(call.ship).own_dice {
        OwnDice::None => false,
        OwnDice::Heroes => {
            call.station.is_some_and(|station| scene.vessel(call.ship).hero_at(station).is_some())
        }
        OwnDice::All => true,
    }
}

impl<R: Presenter> Table<R> for LiveTable<R> {
    type Pause = Box<Pause>;

    fn d20(&mut self, scene: Scene<R>, check: &Check) -> Result<i32, Self::Pause> {
        let (dice, keep) = match check.edge() {
            Edge::Plain => (D20, ""),
            Edge::Advantage => (D20.times(2), ", keep the higher"),
            Edge::Disadvantage => (D20.times(2), ", keep the lower"),
        };
        let Some(Throw { faces, .. }) = self.throw(dice, is_typed(scene, check.call)) else {
            let mut pause = self.pause(scene, check.call, dice);
            let mut modifier = story::describe_modifiers(check);
            modifier.extend(check.target.map(|target| format!("against {target}")));
            let (dice, modifier, entries) = (format!("{dice}{keep}"), modifier.join(", "), dice.count);
            pause.prompt = RollPrompt { dice, modifier, entries, min: 1, max: 20, ..pause.prompt };
            return Err(Box::new(pause));
        };
        let natural =
            faces.iter().map(|&face| i32::from(face)).reduce(|a, b| check.edge().keep(a, b)).unwrap_or(1);
        self.narrator.roll(story::describe_check(scene, check, &faces, natural));
        Ok(natural)
    }

    fn total(&mut self, scene: Scene<R>, dice: Dice, call: Call) -> Result<i32, Self::Pause> {
        let has_a_choice = dice.min() < dice.max();
        let throw = self.throw(dice, has_a_choice && is_typed(scene, call));
        let Throw { faces, total, .. } = throw.ok_or_else(|| self.pause(scene, call, dice))?;
        self.narrator.roll(story::describe_total(scene, dice, call, &faces, total));
        Ok(total)
    }

    fn successes(&mut self, scene: Scene<R>, tries: u16, least: i32, call: Call) -> u16 {
        let faces = self.throw(D20.times(tries), false).map(|throw| throw.faces).unwrap_or_default();
        let successes = faces.iter().filter(|&&face| i32::from(face) >= least).count();
        if tries > 0 {
            let (who, why) = (story::roller(scene, call), story::purpose(scene, call));
            self.narrator
                .roll(format!("{who}, {why}: {successes} of {tries} roll {least} or more on a d20."));
        }
        successes as u16
    }

    fn hear(&mut self, scene: Scene<R>, event: Event<R::Event>, rule: Rule) {
        self.events.push(event);
        let told = match event {
            Event::Own(event) => R::describe(scene, event, rule),
            _ => story::describe(scene, event, rule),
        };
        if let Some(told) = told {
            self.narrator.tell(scene, rule, told);
        }
    }

    fn tell(&mut self, scene: Scene<R>, rule: Rule, words: impl FnOnce(Scene<R>) -> Told) {
        self.narrator.tell(scene, rule, words(scene));
    }
}
