//! A battle's past can be replayed, undone and paused, and stays the same.

use serde_json::json;
use weathergage_engine::AnyBattle;
use weathergage_engine::battle::Commander;
use weathergage_engine::referee::{Command, RollAnswer};
use weathergage_engine::view::Viewer;

use crate::scenarios;
use crate::table::{Table, state_of};

pub fn assert_reopens_the_same(table: &Table) {
    let mut reopened = AnyBattle::from_opening(&table.battle.opening()).expect("it was just written");
    let records: Vec<String> = table.battle.records_from(0).collect();
    let (early, late) = records.split_at(records.len() / 2);
    [early, late].into_iter().for_each(|records| reopened.absorb(records).expect("they were just written"));
    assert_eq!(state_of(&reopened), table.state());
    assert_eq!(reopened.log(Viewer::Gm, None), table.battle.log(Viewer::Gm, None));
}

#[test]
fn replaying_the_stored_events_gives_the_same_battle() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Captain);
        for _ in 0..15 {
            let _may_be_over = table.submit(Command::Proceed { to_end: false });
        }
        assert_reopens_the_same(&table);
        let forms = table.view().gm;
        for _ in 0..15 {
            let order = table.any_of(&forms);
            let _may_be_refused = table.submit(Command::Gm { order });
        }
        let _may_be_nothing = table.submit(Command::Undo);
        assert_reopens_the_same(&table);
    });
}

#[test]
fn undo_restores_the_battle_and_redo_brings_the_order_back() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Person);
        for _ in 0..12 {
            let (before, view) = (table.state(), table.view());
            let Some(command @ Command::Order { .. }) = table.next_command(&view) else { break };
            table.submit(command).expect("it was offered");
            let after = table.state();
            table.submit(Command::Undo).expect("there is an order to undo");
            assert_eq!(table.state(), before);
            table.submit(Command::Redo).expect("there is an order to redo");
            assert_eq!(table.state(), after);
        }
    });
}

#[test]
fn pausing_for_each_roll_changes_nothing() {
    const MOST_PAUSES: usize = 40;
    scenarios::each(|scenario, seed| {
        let [unpaused, paused] = ["none", "all"].map(|rolls| {
            let mut table = Table::new(scenario, seed, Commander::Captain);
            let ships: Vec<_> = table.view().ships.iter().map(|ship| ship.id).collect();
            let set_dice = |table: &mut Table, rolls| {
                for ship in &ships {
                    let order = json!({ "do": "dice", "ship": ship, "rolls": rolls });
                    table.submit(Command::Gm { order }).expect("the GM may");
                }
            };
            set_dice(&mut table, rolls);
            let mut pauses = 0;
            while table.battle.round() < 4 && table.battle.outcome().is_none() || table.view().roll.is_some()
            {
                let command = match table.view().roll {
                    Some(prompt) => {
                        pauses += 1;
                        let answer =
                            if pauses < MOST_PAUSES { RollAnswer::Auto } else { RollAnswer::AutoRest };
                        Command::Roll { roll: prompt.id, answer }
                    }
                    None => Command::Proceed { to_end: false },
                };
                table.submit(command).expect("play goes on");
            }
            set_dice(&mut table, "none");
            table.state()
        });
        assert_eq!(unpaused, paused);
    });
}
