//! The battles to try.

use serde_json::{Map, Value, json};
use weathergage_dice::Rng;
use weathergage_engine::sea::Ground;
use weathergage_engine::view::{Field, GroundChoice, RulesGuide};
use weathergage_engine::{AnyBattle, RuleSet, scenario};
use weathergage_tactics::bots::any_value;

const STATIONS: [&str; 5] = ["captain", "gunner", "bosun", "lookout", "boarder"];

/// Calls `test` with each scenario and a seed. Its output is shown only if it fails.
pub fn each(mut test: impl FnMut(&str, u64)) {
    let seeds = std::env::var("WEATHERGAGE_SEEDS").map_or(1, |seeds| seeds.parse().expect("it is a number"));
    let guides: Vec<RulesGuide> = RuleSet::ALL.iter().map(|rules| rules.guide()).collect();
    for seed in 0..seeds {
        let built_in = scenario::BUILT_IN.iter().map(|built_in| built_in.text.to_owned());
        let grounds = guides.iter().flat_map(|guide| guide.grounds.iter().map(move |ground| (guide, ground)));
        for scenario in built_in.chain(grounds.map(|(guide, ground)| three_sides(guide, ground, seed))) {
            let _shown_on_failure = Culprit(&scenario, seed);
            test(&scenario, seed);
        }
    }
}

/// Says what was being tried, if that panics.
pub struct Culprit<'a>(pub &'a str, pub u64);

impl Drop for Culprit<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("With seed {}:\n{}", self.1, self.0);
        }
    }
}

/// Four ships of any class at close quarters, with any house rules and a few odd values.
pub fn three_sides(guide: &RulesGuide, ground: &GroundChoice, seed: u64) -> String {
    let mut rng = Rng::new(seed);
    let mut draft = || {
        let ships: Vec<Value> = (0..4).map(|place| ship(guide, &ground.ground, place, &mut rng)).collect();
        let mut draft = json!({
            "rules": guide.rules.id,
            "wind": some_of(&guide.wind, 1, &mut rng),
            "house_rules": some_of(&guide.house_rules, 4, &mut rng),
            "ships": ships,
        });
        if let Some((key, value)) = &ground.when {
            draft[key] = value.clone();
        }
        toml::to_string(&draft).expect("it has no nulls")
    };
    let sound = (0..1000).map(|_| draft()).find(|text| AnyBattle::from_scenario(text, 0).is_ok());
    sound.expect("some draft breaks no building rule")
}

fn ship(guide: &RulesGuide, ground: &Ground, place: u32, rng: &mut Rng) -> Value {
    let class = pick(&guide.classes, rng);
    let mut ship = some_of(&class.fields, 20, rng);
    let at = match ground {
        Ground::Map => json!([place % 2 * 90 + rng.below(60), place / 2 * 140 + rng.below(60)]),
        Ground::Line => json!(place * 60 + rng.below(6) * 10),
        Ground::Levels { .. } => json!(place + rng.below(2)),
    };
    let heroes = STATIONS.iter().filter(|_| rng.below(4) == 0);
    let heroes: Vec<Value> = heroes.map(|station| json!({ "name": station, "station": station })).collect();
    let who = json!({
        "name": format!("Ship {place}"), "side": format!("Side {}", place % 3), "class": class.id,
        "at": at, "heading": rng.below(8) * 45, "heroes": heroes,
    });
    ship.extend(who.as_object().cloned().unwrap_or_default());
    Value::Object(ship)
}

pub fn some_of(fields: &[Field], one_in: u32, rng: &mut Rng) -> Map<String, Value> {
    let changed = |field: &Field| {
        let value = any_value(field, rng).filter(|_| rng.below(one_in) == 0)?;
        Some((field.key.clone(), value))
    };
    fields.iter().filter_map(changed).collect()
}

pub fn pick<'a, T>(options: &'a [T], rng: &mut Rng) -> &'a T {
    &options[rng.below(options.len() as u32) as usize]
}
