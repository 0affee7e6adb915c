//! A battle long enough for checkpoints, and for its log to be read in parts.

use weathergage_engine::AnyBattle;
use weathergage_engine::battle::{Commander, StepId};
use weathergage_engine::referee::Command;
use weathergage_engine::view::Viewer;

use crate::history::assert_reopens_the_same;
use crate::scenarios;
use crate::table::Table;

const STOUT_SHIPS: &str = r#"
rules = "exploration-age"
round_limit = 1000
ships = [
    { name = "Gull", side = "Party", class = "sailing-ship", at = [0, 0], heading = "N", hp = 100000, crew = 5000, homebrew = true, weapons = [{ kind = "ballista", arc = "starboard" }] },
    { name = "Shark", side = "Pirates", class = "sailing-ship", at = [200, 0], heading = "N", hp = 100000, crew = 5000, homebrew = true, weapons = [{ kind = "ballista", arc = "port" }] },
]
"#;

fn last_step(battle: &AnyBattle) -> StepId {
    battle.view(Viewer::Gm).step.expect("play has begun")
}

#[test]
fn a_rewind_of_any_length_gives_the_battle_as_it_was() {
    let mut table = Table::new(STOUT_SHIPS, 1, Commander::Stand);
    let mut rounds = Vec::new();
    for _ in 0..600 {
        rounds.push((last_step(&table.battle), table.state()));
        table.submit(Command::Proceed { to_end: false }).expect("neither can sink so soon");
    }
    let end = table.state();
    assert!(last_step(&table.battle).0 > 2500, "it is long enough for checkpoints to be thinned");

    for (last, state) in rounds.iter().rev().step_by(37) {
        table.submit(Command::Rewind { step: StepId(last.0 + 1) }).expect("that step stands");
        assert_eq!(&table.state(), state);
    }
    while table.submit(Command::Redo).is_ok() {}
    assert_eq!(table.state(), end);

    // A new branch must not meet the checkpoints of the old one.
    table.submit(Command::Rewind { step: StepId(rounds[100].0.0 + 1) }).expect("that step stands");
    (0..200).for_each(|_| table.submit(Command::Proceed { to_end: false }).expect("play goes on"));
    assert_reopens_the_same(&table);
}

#[test]
fn the_log_read_backward_in_parts_is_the_whole_log() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Captain);
        table.play_one();
        let battle = &table.battle;
        for viewer in [Viewer::Gm, battle.onlooker()] {
            let mut part = battle.end_of_log(viewer, None, 3);
            let mut steps = part.steps;
            while part.earlier {
                part = battle.log_before(viewer, steps[0].id, 3).expect("they were told of it");
                assert!((1..=3).contains(&part.steps.len()));
                steps = [part.steps, steps].concat();
            }
            assert_eq!(steps, battle.log(viewer, None).steps);
        }
    });
}

#[test]
fn a_reader_who_is_far_behind_or_ahead_gets_the_end_of_the_log_afresh() {
    let mut table = Table::new(STOUT_SHIPS, 1, Commander::Stand);
    (0..5).for_each(|_| assert!(table.play_one()));
    let StepId(last) = last_step(&table.battle);
    let missing = |table: &Table, held| {
        let update = table.battle.end_of_log(Viewer::Gm, Some(StepId(held)), 4);
        (update.keep, Vec::from_iter(update.steps.iter().map(|step| step.id.0)), update.earlier)
    };

    assert_eq!(missing(&table, last - 4), (Some(StepId(last - 4)), Vec::from_iter(last - 3..=last), false));
    assert_eq!(missing(&table, last - 5), (None, Vec::from_iter(last - 3..=last), true));
    table.submit(Command::Rewind { step: StepId(last) }).expect("that step stands");
    assert_eq!(missing(&table, last), (None, Vec::from_iter(last - 4..last), true));
}

#[test]
fn a_line_whose_dice_are_damaged_in_the_file_says_so() {
    let mut table = Table::new(STOUT_SHIPS, 1, Commander::Stand);
    table.play_one();
    let damaged = table.battle.records_from(0).map(|record| record.replace("\"detail\"", "\"dXtail\""));
    let mut reopened = AnyBattle::from_opening(&table.battle.opening()).expect("it was just written");
    reopened.absorb(&Vec::from_iter(damaged)).expect("what happened can still be read");

    assert_eq!(reopened.outline(Viewer::Gm, None), table.battle.outline(Viewer::Gm, None));
    let lines = reopened.log(Viewer::Gm, None).steps.into_iter().flat_map(|step| step.lines);
    let details = Vec::from_iter(lines.flat_map(|line| line.details));
    assert!(!details.is_empty() && details.iter().all(|detail| detail.text.contains("damaged")));
}
