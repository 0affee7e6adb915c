use std::{env, fs};

use boon::{Compiler, Schemas};
use serde_json::{Value, json};
use weathergage_engine::RuleSet;
use weathergage_engine::scenario::BUILT_IN;

use crate::harness::{DUEL, Desk};

const UPDATE: &str = "UPDATE_SCHEMAS=1 cargo test -p weathergage --test program schema";

fn path(kind: &str) -> String {
    format!("{}/../../schemas/{kind}.schema.json", env!("CARGO_MANIFEST_DIR"))
}

/// Checks that the repository's schema is the one that the program prints, and validates with it.
fn validator(kind: &str) -> impl Fn(&Value) -> Result<(), String> {
    let printed = Desk::new().run(&format!("schema {kind}")).ok();
    if env::var_os("UPDATE_SCHEMAS").is_some() {
        fs::write(path(kind), &printed).unwrap();
    }
    assert!(fs::read_to_string(path(kind)).unwrap() == printed, "{} is stale. Run `{UPDATE}`.", path(kind));
    let (mut schemas, mut compiler) = (Schemas::new(), Compiler::new());
    compiler.add_resource("urn:schema", serde_json::from_str(&printed).unwrap()).unwrap();
    let schema = compiler.compile("urn:schema", &mut schemas).unwrap();
    move |file| schemas.validate(file, schema).map_err(|error| format!("{error:#}"))
}

#[test]
fn the_scenario_schema_takes_every_built_in_scenario_and_no_mistake() {
    let validate = validator("scenario");
    for built_in in BUILT_IN {
        assert_eq!(validate(&toml::from_str(built_in.text).unwrap()), Ok(()), "{}", built_in.name);
    }
    let duel = |more: &str| validate(&toml::from_str(&format!("{DUEL}{more}")).unwrap());
    for sound in [
        "keep = true\nheroes = [{ name = 'Mara', station = 'gunner', bonus = 3 }]",
        "weapons = [{ kind = 'cannon', name = 'Long Tom', damage = '9d10', arc = 'port' }]",
        "[current]\ntoward = 'E'\n[house_rules]\nset = 'Gritty'\nhands_per_gun = 2",
    ] {
        assert_eq!(duel(sound), Ok(()));
    }
    for mistake in
        ["hpp = 3", "hp = 0", "keep = 3", "weapons = [{ kind = 'laser' }]", "[house_rules]\nholed_dc = 9"]
    {
        assert!(duel(mistake).is_err(), "{mistake}");
    }
}

#[test]
fn the_ship_schema_takes_every_class_with_all_of_her_figures() {
    let validate = validator("ship");
    for rules in RuleSet::ALL {
        for class in rules.guide().classes {
            let mut ship = json!({ "rules": rules, "name": "Gull", "class": class.id, "notes": { "figurehead": "a gull" } });
            ship["weapons"] = class.armament.into();
            let built =
                weathergage_engine::scenario::Appraisal::of(&toml::to_string(&ship).unwrap()).unwrap();
            for field in built.card.fields.into_iter().filter(|field| !field.default.is_null()) {
                ship[field.key] = field.default;
            }
            assert_eq!(validate(&ship), Ok(()));
        }
    }
    assert!(validate(&json!({ "rules": "southland", "name": "Gull", "side": "Party" })).is_err());
}
