use serde_json::{Value, json};
use weathergage_engine::battle::{Commander, DecisionId, OwnDice, Position, SideId, Station};
use weathergage_engine::referee::{Command, Seat, Seated};
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, with_battle};
use weathergage_tactics::advice::Counsel;
use weathergage_tactics::{Stop, moment};

use crate::{battle, begun, reasons, scenarios, submit};

fn advice(battle: &AnyBattle) -> Option<(DecisionId, Vec<Counsel>)> {
    let decision = battle.view(Viewer::Gm).decisions.first()?.id;
    Some((decision, moment::now(battle).advice(decision, None, &Stop::default())?.options))
}

/// The first ship is a person's, and she moves first.
fn with_the_initiative(mut scenario: Value) -> Value {
    scenario["ships"][0]["initiative"] = 50.into();
    scenario
}

#[test]
fn every_order_advised_is_accepted_and_the_best_comes_first() {
    for scenario in scenarios() {
        let mut battle = begun(&scenario, 1);
        for _ in 0..3 {
            let Some((decision, options)) = advice(&battle) else { break };
            for counsel in &options {
                assert_eq!(
                    battle.preview(decision, counsel.order.as_ref().unwrap()).err(),
                    None,
                    "{counsel:?}"
                );
            }
            let points = options.iter().filter_map(|counsel| Some((counsel.odds?.chance * 100.0).round()));
            assert!(points.rev().is_sorted(), "{options:?}");
            submit(&mut battle, Command::Order { decision, order: options[0].order.clone().unwrap() });
        }
    }
}

#[test]
fn a_side_supposes_the_same_whatever_the_enemys_secret_figures() {
    for plain in scenarios() {
        let mut secret = plain.clone();
        let enemy = secret["ships"].as_array_mut().unwrap().last_mut().unwrap();
        let figures = match plain["rules"].as_str().unwrap() {
            "exploration-age" => json!({ "hp": 900, "ac": 25, "damage_threshold": 9 }),
            "dino-pirates" => json!({ "toughness": 40, "quality": "expert", "commander": 4 }),
            "southland" => json!({ "shp": 900, "ac": 25 }),
            _ => json!({ "section_hp": 900, "engineering": 30, "seaworthiness": 20 }),
        };
        let people = json!({ "gunnery": 20, "melee_attack": 9, "bot": "admiral",
            "heroes": [{ "name": "Ace", "station": "captain", "bonus": 30 }] });
        for part in [figures, people] {
            enemy.as_object_mut().unwrap().extend(part.as_object().unwrap().clone());
        }
        let supposed = |scenario| with_battle!(&battle(scenario, 0), battle => format!("{:?}", Position::supposed_by(battle.scene(), SideId(0))));
        assert_eq!(supposed(&secret), supposed(&plain));
    }
}

#[test]
fn advice_knows_nothing_of_a_hidden_ship() {
    for scenario in scenarios() {
        let with_a_lurker = |feet: i32| {
            let mut scenario = with_the_initiative(scenario.clone());
            let mut lurker = scenario["ships"].as_array().unwrap().last().unwrap().clone();
            lurker["at"] = if lurker["at"].is_array() { json!([-feet, feet]) } else { json!(feet / 300) };
            (lurker["name"], lurker["hidden"]) = ("Lurker".into(), true.into());
            (lurker["bot"], lurker["initiative"]) = ("stand".into(), (-50).into());
            scenario["ships"].as_array_mut().unwrap().push(lurker);
            advice(&begun(&scenario, 1)).unwrap().1
        };
        assert_eq!(with_a_lurker(300), with_a_lurker(900), "{}", scenario["title"]);
    }
}

#[test]
fn with_no_enemy_in_sight_there_are_no_odds() {
    let mut scenario = with_the_initiative(scenarios().remove(0));
    scenario["house_rules"] = json!({ "visibility": 5 });
    let options = advice(&begun(&scenario, 1)).unwrap().1;
    assert_eq!((options.len(), options[0].odds), (1, None));
}

#[test]
fn an_admiral_fights_to_a_verdict_and_tells_only_its_own_side_why() {
    for scenario in scenarios() {
        let mut battle = battle(&scenario, 1);
        let sides = battle.view(Viewer::Gm).sides;
        battle.command_all(Some(&sides[0]), Commander::Admiral).unwrap();
        battle.command_all(Some(&sides[1]), Commander::Captain).unwrap();
        weathergage_tactics::begin(&mut battle);
        submit(&mut battle, Command::Proceed { to_end: true });
        assert!(battle.outcome().is_some());
        let [ours, theirs] = [0, 1].map(|side| reasons(&battle, Viewer::Side(SideId(side))));
        assert!(!ours.is_empty());
        assert!(theirs.iter().all(|reason| !reason.starts_with("Played forward")));
    }
}

#[test]
fn a_design_of_the_tables_own_is_known_by_her_hull_but_not_by_her_crew() {
    let mut scenario = scenarios().into_iter().find(|each| each["rules"] == "dino-pirates").unwrap();
    for (key, value) in
        [("class_name", json!("Ironclad")), ("toughness", json!(40)), ("quality", json!("expert"))]
    {
        scenario["ships"][1][key] = value;
    }
    let AnyBattle::DinoPirates(battle) = battle(&scenario, 0) else { unreachable!() };
    let design = &Position::supposed_by(battle.scene(), SideId(0)).setup.vessels[1].design;
    assert_eq!((design.toughness, design.quality.to_string()), (40, "average".to_owned()));
}

#[test]
fn a_player_is_advised_of_their_own_orders_alone_in_their_sides_ids() {
    let scenario = r#"rules = "exploration-age"
ships = [
  { name = "Lurker", side = "Pirates", class = "galley", at = [900, 0], heading = "N", hidden = true, bot = "stand" },
  { name = "Gull", side = "Party", class = "sailing-ship", at = [0, 0], heading = "N", initiative = 50 },
  { name = "Shark", side = "Pirates", class = "sailing-ship", at = [150, 0], heading = "N" },
]"#;
    let seat = |ship: &str, side: &str, station| Seat {
        side: side.into(),
        ship: ship.into(),
        station,
        bonus: 4,
        dice: OwnDice::None,
    };
    let (gunner, foe) = (seat("Gull", "Party", Station::Gunner), seat("Shark", "Pirates", Station::Captain));
    let mut battle = AnyBattle::from_scenario(scenario, 1).unwrap();
    let seats = [gunner.clone(), seat("Gull", "Party", Station::Captain), foe.clone()];
    battle.seat(seats.map(|seat| Seated { player: format!("{} {}", seat.ship, seat.station), seat }).into());
    weathergage_tactics::begin(&mut battle);

    let asked = battle.view_from(&gunner).unwrap().decisions[0].id;
    let remit = |seat| with_battle!(&battle, battle => battle.remit(seat, asked));
    assert!(remit(&foe).is_none());
    let remit = remit(&gunner).unwrap();
    let advice = moment::now(&battle).advice(remit.decision(), Some(&remit), &Stop::default()).unwrap();
    let (choices, others): (Vec<&Counsel>, Vec<_>) =
        advice.options.iter().partition(|one| one.hero.is_some());
    assert!(!choices.is_empty(), "{advice:?}");
    assert!(choices.iter().all(|one| one.hero == Some(Station::Gunner) && one.order.is_some()), "{advice:?}");
    let orders: Vec<&Value> = others.iter().flat_map(|counsel| &counsel.order).collect();
    assert!(orders.iter().any(|order| order["do"] == "fire" && order["target"] == 1), "{advice:?}");
    assert!(orders.iter().all(|order| battle.preview_from(&gunner, asked, order).is_ok()), "{advice:?}");
    assert!(!format!("{advice:?}").contains("Lurker"));
}
