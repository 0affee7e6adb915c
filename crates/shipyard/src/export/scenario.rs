//! A battle as the scenario that it began from.

use serde_json::{Map, Value};
use weathergage_engine::scenario::ship_file::write_keys;
use weathergage_engine::{AnyBattle, words};

/// It needs nothing from the campaign: designs, heroes' bonuses and sets of house rules are written out.
pub fn scenario(battle: &AnyBattle) -> String {
    let mut text = String::from("# The battle as it began, with none of the moves or the damage since.\n");
    let worn = battle.worn_at_the_start();
    if !worn.is_empty() {
        text += &format!(
            "# A scenario cannot hold the damage that {} brought from the fleet.\n",
            words::list(worn)
        );
    }
    let (mut plain, mut sections) = (Map::new(), Vec::new());
    for (key, value) in battle.scenario() {
        match value {
            Value::Object(table) if table.is_empty() => {}
            Value::Object(table) => sections.push((format!("[{key}]"), table)),
            Value::Array(entries) if entries.iter().any(Value::is_object) => {
                sections.extend(
                    entries.iter().filter_map(Value::as_object).map(|entry| (format!("[[{key}]]"), entry)),
                );
            }
            _ => drop(plain.insert(key.clone(), value.clone())),
        }
    }
    write_keys(&mut text, &plain);
    for (header, table) in sections {
        text += &format!("\n{header}\n");
        write_keys(&mut text, table);
    }
    text
}
