//! The simulator plays the real game: its rolls, made again at the live table, give the same battle.

use weathergage_engine::battle::D20;
use weathergage_engine::referee::{LiveTable, Throw};
use weathergage_engine::{AnyBattle, scenario, with_battle};

use super::*;

const SEED: u64 = 5;

/// Writes each of the simulator's draws down as the dice that would have given it.
struct Scribe {
    table: QuickTable,
    tape: Vec<Throw>,
}

impl Scribe {
    fn note_d20s(&mut self, faces: Vec<u16>) {
        let total = faces.iter().map(|&face| i32::from(face)).sum();
        self.tape.push(Throw { dice: D20.times(faces.len() as u16), faces, total, overruled: false });
    }
}

impl<R: Rules> Table<R> for Scribe {
    type Pause = Infallible;

    fn d20(&mut self, scene: Scene<R>, check: &Check) -> Result<i32, Infallible> {
        let natural = self.table.d20(scene, check)?;
        self.note_d20s(vec![natural as u16; if check.edge() == Edge::Plain { 1 } else { 2 }]);
        Ok(natural)
    }

    fn total(&mut self, scene: Scene<R>, dice: Dice, call: Call) -> Result<i32, Infallible> {
        let total = self.table.total(scene, dice, call)?;
        self.tape.push(Throw { dice, faces: Vec::new(), total, overruled: false });
        Ok(total)
    }

    fn successes(&mut self, scene: Scene<R>, tries: u16, least: i32, call: Call) -> u16 {
        let successes = self.table.successes(scene, tries, least, call);
        self.note_d20s((0..tries).map(|hand| if hand < successes { 20 } else { 1 }).collect());
        successes
    }
}

fn step<R: Rules, T: Table<R>>(mut play: Play<R, T>, order: Option<&(Decision, Order<R::Order>)>) {
    let outcome = match order {
        Some((decision, order)) => play.execute(*decision, order),
        None => sequence::advance(&mut play),
    };
    assert!(outcome.is_ok(), "nobody is asked to roll");
}

fn replay<R: Tactics>(start: Scene<R>, index: u64) {
    let (mut simulated, mut live) = (start.state.clone(), start.state.clone());
    let mut scribe = Scribe { table: QuickTable::new(Rng::for_stream(SEED, index)), tape: Vec::new() };
    while simulated.verdict.is_none() {
        let scene = Scene::new(start.setup, &simulated);
        let order = simulated.decisions.last().map(|&decision| {
            let bot = scene.ship(decision.ship).commander;
            (decision, bots::decide(bot, scene, decision, &mut scribe.table.rng).order)
        });
        step(Play::new(start.setup, &mut simulated, &mut scribe), order.as_ref());

        let tape = std::mem::take(&mut scribe.tape);
        let mut table = LiveTable::new(Rng::new(0), tape.clone());
        step(Play::new(start.setup, &mut live, &mut table), order.as_ref());
        assert_eq!(table.tape, tape, "the live table wanted other dice");
        assert_eq!(live, simulated);
    }
    let mut simulation = Simulation::new(start);
    simulation.play(SEED, index);
    assert_eq!(simulation.state, live);
}

#[test]
fn simulated_rolls_replayed_at_the_live_table_give_the_same_state() {
    for built_in in scenario::BUILT_IN {
        let battle = AnyBattle::from_scenario(built_in.text, 0).unwrap();
        (0..3).for_each(|index| with_battle!(&battle, battle => replay(battle.scene(), index)));
    }
}
