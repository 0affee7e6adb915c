use proptest::prelude::*;
use pulldown_cmark::{Event, Options, Parser};
use serde_json::{Value, json};
use weathergage_engine::battle::{Commander, SideId, Station};
use weathergage_engine::scenario::{Appraisal, BUILT_IN, HouseSet, KeptHero, Library};
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, RuleSet};
use weathergage_shipyard::export;
use weathergage_tactics::moment;
use weathergage_tactics::odds::{self, Trial};

fn duel(name: &str, more: &str) -> String {
    format!(
        "rules = 'exploration-age'\ntitle = {name}\nsummary = {name}\n\
         [[ships]]\nname = 'Tern'\nside = 'Them'\nclass = 'sailing-ship'\nat = [150, 0]\nheading = 0\n\
         [[ships]]\nname = {name}\nside = {name}\nat = [0, 0]\nheading = 0\n{more}",
        name = json!(name)
    )
}

fn setup(battle: &AnyBattle) -> Value {
    serde_json::from_str::<Value>(&battle.opening()).unwrap()["setup"].take()
}

#[test]
fn every_built_in_scenario_comes_back_from_a_saved_battle() {
    for built_in in BUILT_IN {
        let battle = AnyBattle::from_scenario(built_in.text, 1).unwrap();
        let file = export::scenario(&AnyBattle::from_opening(&battle.opening()).unwrap());
        let again = AnyBattle::from_scenario(&file, 1).unwrap();
        assert_eq!(setup(&again), setup(&battle), "{file}");
        assert_eq!(export::scenario(&again), file);
        for ship in battle.view(Viewer::Gm).ships.iter().filter_map(|ship| battle.ship_file(ship.id)) {
            let block = export::stat_block(&ship).unwrap();
            let found = weathergage_shipyard::import(block.as_bytes(), None).unwrap();
            assert_eq!(found.ships[0].summary, Appraisal::of(&ship).unwrap().card.summary, "{block}");
        }
    }
}

#[test]
fn a_scenario_needs_nothing_from_the_campaign_that_it_came_from() {
    let design =
        Appraisal::of("rules = 'exploration-age'\nname = 'Wolf'\nclass = 'warship'\nhp = 222").unwrap();
    let gritty =
        HouseSet::new(RuleSet::ExplorationAge, "Gritty", json!({ "crew_ac": 9 }).as_object().unwrap());
    let library = Library {
        designs: vec![design.kept()],
        heroes: vec![KeptHero { name: "Mara".into(), bonuses: vec![(Station::Gunner, 9)] }],
        house_sets: vec![gritty.unwrap()],
        ..Library::default()
    };
    let more = "class = 'wolf'\nkeep = true\nheroes = [{ name = 'Mara', station = 'gunner' }]\n[house_rules]\nset = 'Gritty'";
    let battle = AnyBattle::from_scenario_with(&duel("Gull", more), 1, &library).unwrap();
    assert_eq!(setup(&AnyBattle::from_scenario(&export::scenario(&battle), 1).unwrap()), setup(&battle));
    assert_eq!(setup(&battle)["house"]["crew_ac"], 9);
}

#[test]
fn a_story_ends_in_its_verdict_and_keeps_a_secret_from_the_other_side() {
    let mut battle = AnyBattle::from_scenario(&duel("Gull", "class = 'warship'"), 1).unwrap();
    battle.command_all(None, Commander::Captain).unwrap();
    weathergage_tactics::begin(&mut battle);
    let order = json!({ "id": "1", "command": { "kind": "proceed", "to_end": true } });
    weathergage_tactics::submit(&mut battle, &serde_json::from_value(order).unwrap()).unwrap();
    let story = export::story(&battle, Viewer::Gm);
    assert!(
        story.contains("## Round 1\n") && story.contains(&format!("## {}\n", battle.outcome().unwrap())),
        "{story}"
    );

    let ambush = AnyBattle::from_scenario(&duel("Gull", "class = 'warship'\nhidden = true"), 1).unwrap();
    assert!(export::story(&ambush, Viewer::Gm).contains("Warship"));
    assert!(!export::story(&ambush, Viewer::Side(SideId(0))).contains("Warship"));
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text_in_the_odds() {
    let battle = AnyBattle::from_scenario(&duel("=SUM(1,\"2\")", "class = 'warship'"), 1).unwrap();
    let trial = Trial { battles: 8, seed: 1, threads: Some(1) };
    let report = odds::run_until(&*moment::now(&battle), trial, &|_| {}, &Default::default()).unwrap();
    let csv = export::odds(&report);
    let row = csv::Reader::from_reader(csv.as_bytes()).records().nth(1).unwrap().unwrap();
    let wins = report.sides[1].wins.to_string();
    assert_eq!(row.iter().take(4).collect::<Vec<_>>(), ["'=SUM(1,\"2\")", "'=SUM(1,\"2\")", "8", &wins]);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn any_name_stays_text_in_a_story(name in crate::AWKWARD) {
        let name = name.trim();
        let battle = AnyBattle::from_scenario(&duel(name, "class = 'warship'"), 1).unwrap();
        let story = export::story(&battle, Viewer::Gm);
        let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH;
        let words = Parser::new_ext(&story, options).filter_map(|event| match event {
            Event::Text(words) => Some(words.to_string()),
            _ => None,
        });
        let expected = format!("{name}{name}Them: Tern (Sailing ship){name}: {name} (Warship)The battle goes on in round 1.");
        prop_assert_eq!(words.collect::<String>(), expected);
    }
}
