//! The table that people play at. It keeps a tape of a step's rolls and a log, and pauses for a
//! roll that is a person's to make; the step is then run again from its start with a longer tape.

use weathergage_dice::{Dice, Rng};

use super::record::Throw;
use crate::battle::{Call, Check, D20, Edge, Event, OwnDice, Rule, Rules, Scene, ShipId, Station, Table};
use crate::common::rule;
use crate::present::Presenter;
use crate::story::{self, Narrator, Told};
use crate::view::{RollPrompt, Rolled};

pub struct LiveTable<R: Rules> {
    rng: Rng,
    pub tape: Vec<Throw>,
    rolls_made: usize,
    waiver: Waiver,
    /// Where players sit, and whose dice each of them types.
    seats: Vec<(ShipId, Station, OwnDice)>,
    pub events: Vec<Event<R::Event>>,
    pub narrator: Narrator,
}

/// The rolls that a person has asked the table to make for them.
#[derive(Clone, Copy, Default)]
pub struct Waiver {
    pub rolls: usize,
    /// A player waives only their own.
    pub seat: Option<(ShipId, Station)>,
}

pub struct Pause {
    pub dice: Dice,
    pub prompt: RollPrompt,
}

#[derive(Clone, Copy, PartialEq)]
enum Roller {
    Table,
    Gm,
    Seat(ShipId, Station),
}

impl<R: Rules> LiveTable<R> {
    /// Nobody is seated at it.
    pub fn new(rng: Rng, tape: Vec<Throw>) -> Self {
        let (waiver, seats) = Default::default();
        Self { rng, tape, rolls_made: 0, waiver, seats, events: Vec::new(), narrator: Narrator::default() }
    }

    pub(super) fn with_people(self, seats: Vec<(ShipId, Station, OwnDice)>, waiver: Waiver) -> Self {
        Self { waiver, seats, ..self }
    }

    /// A player's own choice comes first, then any player's offer to roll for the crew, then the GM's.
    fn roller(&self, scene: Scene<R>, Call { ship, station, .. }: Call) -> Roller {
        let aboard = || self.seats.iter().filter(|(on, ..)| *on == ship);
        let at_the_station = aboard().find(|(_, held, _)| Some(*held) == station);
        let is_a_heros = || station.is_some_and(|station| scene.vessel(ship).hero_at(station).is_some());
        match (
            at_the_station.or_else(|| aboard().find(|(.., dice)| *dice == OwnDice::All)),
            scene.ship(ship).own_dice,
        ) {
            (Some((.., OwnDice::None)), _) => Roller::Table,
            (Some(&(_, station, _)), _) => Roller::Seat(ship, station),
            (None, OwnDice::All) => Roller::Gm,
            (None, OwnDice::Heroes) if is_a_heros() => Roller::Gm,
            (None, _) => Roller::Table,
        }
    }

    /// The tape's next throw, or a fresh one; `None` if that is for a person to make.
    fn throw(&mut self, dice: Dice, roller: Roller) -> Option<Throw> {
        // Drawn even when it goes unused, so that pausing leaves every other roll as it would have been.
        let faces: Vec<u16> = (0..dice.count).map(|_| self.rng.die(dice.sides)).collect();
        if self.tape.get(self.rolls_made).is_none_or(|taped| taped.dice != dice) {
            self.tape.truncate(self.rolls_made);
            if roller != Roller::Table {
                let is_theirs =
                    self.waiver.seat.is_none_or(|(ship, station)| roller == Roller::Seat(ship, station));
                self.waiver.rolls = self.waiver.rolls.checked_sub(1).filter(|_| is_theirs)?;
            }
            let total = faces.iter().map(|&face| i32::from(face)).sum();
            self.tape.push(Throw { dice, faces, total, overruled: false });
        }
        self.rolls_made += 1;
        self.tape.get(self.rolls_made - 1).cloned()
    }

    /// Logs the throw just made, which takes `entries` numbers from `min` to `max`.
    fn account(&mut self, scene: Scene<R>, call: Call, (entries, min, max): (u16, i32, i32), text: String) {
        let index = self.rolls_made - 1;
        if self.tape[index].overruled {
            self.narrator.interject(scene, rule::OVERRIDE, |scene| {
                let (who, why) = (story::roller(scene, call), story::purpose(scene, call));
                Told::plain(call.ship, format!("The GM overrules a roll by {who}: {why}."))
            });
        }
        self.narrator.roll(
            scene,
            call,
            (min < max).then_some(Rolled { index: index as u32, entries, min, max }),
            text,
        );
    }

    fn pause(&self, scene: Scene<R>, call: Call, dice: Dice) -> Pause {
        let prompt = RollPrompt {
            id: 0,
            ship: call.ship,
            station: match self.roller(scene, call) {
                Roller::Seat(_, station) => Some(station),
                Roller::Table | Roller::Gm => None,
            },
            who: story::roller(scene, call),
            why: story::purpose(scene.seen_by(scene.side(call.ship)), call),
            dice: dice.to_string(),
            modifier: String::new(),
            entries: 1,
            min: dice.min(),
            max: dice.max(),
            provisional: Vec::new(),
        };
        Pause { dice, prompt }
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
        let Some(Throw { faces, .. }) = self.throw(dice, self.roller(scene, check.call)) else {
            let mut pause = self.pause(scene, check.call, dice);
            let mut modifier = story::describe_modifiers(check);
            modifier.extend(check.target.map(|target| format!("against {target}")));
            let (dice, modifier, entries) = (format!("{dice}{keep}"), modifier.join(", "), dice.count);
            pause.prompt = RollPrompt { dice, modifier, entries, min: 1, max: 20, ..pause.prompt };
            return Err(Box::new(pause));
        };
        let natural =
            faces.iter().map(|&face| i32::from(face)).reduce(|a, b| check.edge().keep(a, b)).unwrap_or(1);
        self.account(
            scene,
            check.call,
            (dice.count, 1, 20),
            story::describe_check(scene, check, &faces, natural),
        );
        Ok(natural)
    }

    fn total(&mut self, scene: Scene<R>, dice: Dice, call: Call) -> Result<i32, Self::Pause> {
        let has_a_choice = dice.min() < dice.max();
        let throw = self.throw(dice, if has_a_choice { self.roller(scene, call) } else { Roller::Table });
        let Throw { faces, total, .. } = throw.ok_or_else(|| self.pause(scene, call, dice))?;
        let text = story::describe_total(scene, dice, call, &faces, total);
        self.account(scene, call, (1, dice.min(), dice.max()), text);
        Ok(total)
    }

    fn successes(&mut self, scene: Scene<R>, tries: u16, least: i32, call: Call) -> u16 {
        let faces = self.throw(D20.times(tries), Roller::Table).map(|throw| throw.faces).unwrap_or_default();
        let successes = faces.iter().filter(|&&face| i32::from(face) >= least).count();
        if tries > 0 {
            let (who, why) = (story::roller(scene, call), story::purpose(scene, call));
            let text = format!("{who}, {why}: {successes} of {tries} roll {least} or more on a d20.");
            self.narrator.roll(scene, call, None, text);
        }
        successes as u16
    }

    fn hear(&mut self, scene: Scene<R>, event: Event<R::Event>, rule: Rule) {
        self.events.push(event);
        self.narrator.tell(scene, rule, |scene| match event {
            Event::Own(event) => R::describe(scene, event, rule),
            _ => story::describe(scene, event, rule),
        });
    }

    fn tell(&mut self, scene: Scene<R>, rule: Rule, words: impl Fn(Scene<R>) -> Told) {
        self.narrator.tell(scene, rule, |scene| Some(words(scene)));
    }
}
