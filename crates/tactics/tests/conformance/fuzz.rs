//! Scenarios and requests with parts changed at random are refused, or else play.

use serde_json::{Value, json};
use weathergage_dice::Rng;
use weathergage_engine::AnyBattle;
use weathergage_engine::battle::Commander;
use weathergage_engine::referee::Command;
use weathergage_engine::view::Viewer;

use crate::history::assert_reopens_the_same;
use crate::scenarios::{self, Culprit, pick};
use crate::table::Table;

const TRIES: usize = 30;
const SCRAPS: [&str; 14] =
    ["", "\n", "[", "]]", "\"", "=", ".", "-", "é", "nan", "inf", "99999999999999999999", "\u{0}", "{a="];

fn odd_value(rng: &mut Rng) -> Value {
    let odd = json!([
        0,
        1,
        2,
        -1,
        7,
        127,
        128,
        255,
        256,
        32_767,
        65_535,
        i32::MAX,
        i32::MIN,
        u32::MAX,
        0.5,
        1e-300,
        1e300,
        true,
        "",
        "é",
        "0d0",
        "1000d10000",
        [],
        [0],
        [[]],
        {}
    ]);
    pick(odd.as_array().expect("it is a list"), rng).clone()
}

/// Replaces, drops or repeats some part of it.
fn mutate(value: &mut Value, rng: &mut Rng) {
    let deeper = rng.below(8) > 0;
    match value {
        Value::Array(items) if !items.is_empty() => {
            let place = rng.below(items.len() as u32) as usize;
            match deeper {
                true => mutate(&mut items[place], rng),
                false if rng.below(2) == 0 => drop(items.remove(place)),
                false => items.push(items[place].clone()),
            }
        }
        Value::Object(entries) if !entries.is_empty() => {
            let key = pick(&entries.keys().collect::<Vec<_>>(), rng).to_string();
            if deeper { mutate(&mut entries[&key], rng) } else { drop(entries.remove(&key)) }
        }
        _ => *value = odd_value(rng),
    }
}

fn read_or_refuse(text: &str, seed: u64, rounds: usize) {
    let _shown_on_failure = Culprit(text, seed);
    match AnyBattle::from_scenario(text, seed) {
        Err(problem) => assert!(problem.span.is_none_or(|span| text.get(span).is_some())),
        Ok(battle) if rounds == 0 => drop(battle.view(Viewer::Gm)),
        Ok(_) => {
            let mut table = Table::new(text, seed, Commander::Captain);
            (0..rounds).take_while(|_| table.play_one()).for_each(drop);
        }
    }
}

#[test]
fn a_scenario_with_odd_values_is_refused_or_plays() {
    scenarios::each(|scenario, seed| {
        let mut rng = Rng::for_stream(seed, scenario.len() as u64);
        let sound: Value = toml::from_str(scenario).unwrap();
        for _ in 0..TRIES {
            let mut draft = sound.clone();
            // Most of the keys that there are belong to the ships.
            mutate(if rng.below(2) == 0 { &mut draft } else { &mut draft["ships"] }, &mut rng);
            read_or_refuse(&toml::to_string(&draft).unwrap(), seed, 1);
        }
    });
}

#[test]
fn a_scenario_with_pieces_cut_out_and_put_in_is_read_or_refused_at_a_place_in_it() {
    scenarios::each(|scenario, seed| {
        let mut rng = Rng::for_stream(seed, scenario.len() as u64);
        for _ in 0..TRIES {
            let mut letters: Vec<char> = scenario.chars().collect();
            let from = rng.below(letters.len() as u32) as usize;
            let to = letters.len().min(from + rng.below(8) as usize);
            letters.splice(from..to, pick(&SCRAPS, &mut rng).chars());
            read_or_refuse(&String::from_iter(letters), seed, 0);
        }
    });
}

/// A command of each kind, as the page might send it now.
fn commands(table: &mut Table) -> Vec<Value> {
    let view = table.view();
    let step = table.rng.below(table.battle.record_count() as u32 + 1);
    let mut commands = vec![
        json!({ "kind": "gm", "order": table.any_of(&view.gm) }),
        json!({ "kind": "gm", "order": table.any_of(&view.gm) }),
        json!({ "kind": "overrule", "step": step, "roll": 0, "values": [1] }),
        json!({ "kind": pick(&["undo", "redo", "redo", "rewind"], &mut table.rng), "step": step }),
    ];
    for decision in &view.decisions {
        let order = table.any_of(&decision.offers.forms);
        commands.push(json!({ "kind": "order", "decision": decision.id, "order": order }));
        commands.push(json!(table.offered(decision)));
        commands.push(json!({ "kind": "relieve", "decision": decision.id, "station": "gunner" }));
    }
    if let Some(hero) = table.pick(&view.stations).filter(|hero| !hero.choices.is_empty()) {
        let order = pick(&hero.choices, &mut table.rng).form.default_order();
        commands.push(json!({ "kind": "plan", "ship": hero.ship, "station": hero.station, "order": order }));
    }
    if let Some(roll) = &view.roll {
        commands
            .push(json!({ "kind": "roll", "roll": roll.id, "answer": { "kind": "typed", "values": [1] } }));
    }
    commands
}

#[test]
fn a_request_with_odd_values_changes_nothing_or_leaves_a_battle_that_is_shown_and_saved() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Person);
        table.rng = Rng::for_stream(seed, scenario.len() as u64);
        for _ in 0..TRIES / 3 {
            for sound in commands(&mut table) {
                let mut sent = sound.clone();
                let part = if sound["order"].is_null() { "" } else { "/order" };
                mutate(sent.pointer_mut(part).unwrap(), &mut table.rng);
                for sent in [sent, sound] {
                    let Ok(command) = serde_json::from_value::<Command>(sent.clone()) else { continue };
                    let _shown_on_failure = Culprit(&sent.to_string(), seed);
                    let before = table.battle.record_count();
                    assert!(table.submit(command).is_ok() || table.battle.record_count() == before);
                }
            }
            table.battle.view(table.battle.onlooker());
        }
        assert_reopens_the_same(&table);
    });
}
