use proptest::prelude::*;
use serde_json::{Map, Value, json};
use weathergage_engine::RuleSet;
use weathergage_engine::scenario::{Appraisal, ship_file};
use weathergage_shipyard::{export, import};

const SEA_WOLF: &str = r#"rules = "exploration-age"
name = "Sea Wolf"
class = "sailing-ship"
hp = 150
weapons = [{ kind = "cannon", name = "Long Tom", damage = "9d10", count = 2, arc = "port" }]
"#;

fn imported(block: &str) -> Appraisal {
    Appraisal::of(&import(block.as_bytes(), None).unwrap().ships[0].design.file).unwrap()
}

#[track_caller]
fn assert_returns(file: &str) {
    let (before, after) = (Appraisal::of(file).unwrap(), imported(&export::stat_block(file).unwrap()));
    assert_eq!((before.keys, before.notes, before.card), (after.keys, after.notes, after.card));
}

#[test]
fn every_class_and_a_ship_of_no_class_come_back_as_they_were() {
    for rules in RuleSet::ALL {
        for class in rules.guide().classes {
            assert_returns(&format!("rules = '{rules}'\nname = 'Gull'\nclass = '{}'", class.id));
        }
        assert_returns(&format!("rules = '{rules}'\nname = 'Gull'\nlength = 70\nbeam = 20\ncrew = 9"));
    }
    assert_returns(SEA_WOLF);
    assert_returns("rules = 'exploration-age'\nname = 'Dove'\nclass = 'warship'\nweapons = []");
}

#[test]
fn a_figure_that_is_changed_in_the_block_is_read_and_a_wrong_one_is_named() {
    let block = export::stat_block(SEA_WOLF).unwrap();
    let ship = imported(
        &block.replace("| AC | 13 |", "| AC | 17 |").replace("**150**", "**160**").replace('\n', "\r\n"),
    );
    assert_eq!((&ship.keys["ac"], &ship.keys["hp"]), (&json!(17), &json!(160)));

    let problem = import(block.replace("| AC | 13 |", "| AC | high |").as_bytes(), None).unwrap_err();
    assert!(problem.message.starts_with("In the stat block of Sea Wolf: `ac` must be"), "{problem}");
}

#[test]
fn blocks_are_found_among_a_gms_notes() {
    let blocks =
        [SEA_WOLF, &SEA_WOLF.replace("Sea Wolf", "Tern")].map(|file| export::stat_block(file).unwrap());
    let notes = format!("# Session 4\n\nThey reach port.\n\n{}\n## Loot\n\nRum.\n\n{}", blocks[0], blocks[1]);
    let found = import(notes.as_bytes(), None).unwrap();
    assert_eq!(found.ships.iter().map(|ship| &ship.design.name).collect::<Vec<_>>(), ["Sea Wolf", "Tern"]);
    let twice = import(format!("{}\n{}", blocks[1], blocks[1]).as_bytes(), None).unwrap_err();
    assert_eq!(twice.message, "Two stat blocks are headed Tern.");
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_name_and_any_note_come_back(name in crate::AWKWARD, note in crate::AWKWARD) {
        let table = |value: Value| -> Map<String, Value> { value.as_object().unwrap().clone() };
        let notes = json!({ &name: note, "log": format!(" {note}\n   yes"), "decks": [1, 2], "year": "1720" });
        assert_returns(&ship_file::write("southland", &name, &table(json!({ "length": 60, "beam": 20 })), &table(notes)));
    }
}
