//! Random battles in the simulator, checked before every order. For a million of them:
//!
//! `WEATHERGAGE_BATTLES=1000000 cargo test --release -p weathergage-tactics --test conformance soak -- --nocapture`

use std::panic::catch_unwind;

use rayon::prelude::*;
use serde_json::{Value, json};
use weathergage_dice::Rng;
use weathergage_engine::battle::{Decision, Scene};
use weathergage_engine::view::RulesGuide;
use weathergage_engine::{AnyBattle, RuleSet, scenario, with_battle};
use weathergage_tactics::bots::{self, Tactics};
use weathergage_tactics::odds::Simulation;

use crate::invariants;
use crate::scenarios::{self, Culprit, pick, some_of};

const USUAL_BATTLES: u64 = 300;
const ROUNDS: u32 = 40;
/// Far more than any round needs.
const MOST_ORDERS_A_ROUND: u32 = 2000;

#[test]
fn no_battle_panics_stalls_or_breaks_an_invariant() {
    let battles = std::env::var("WEATHERGAGE_BATTLES")
        .map_or(USUAL_BATTLES, |battles| battles.parse().expect("it is a number"));
    // Making a scenario costs more than playing it.
    let each = (battles / 2000).clamp(2, 50);
    let guides: Vec<RulesGuide> = RuleSet::ALL.iter().map(|rules| rules.guide()).collect();
    let fails = |&seed: &u64| {
        let play = || {
            let (text, battle) = any_battle(&guides, seed);
            let _shown_on_failure = Culprit(&text, seed);
            with_battle!(&battle, battle => play(battle.scene(), seed, each));
        };
        catch_unwind(play).is_err()
    };
    let scenarios = battles.div_ceil(each);
    let failed: Vec<u64> = (0..scenarios).into_par_iter().filter(fails).take_any(10).collect();
    assert!(failed.is_empty(), "the scenarios of these seeds failed: {failed:?}");
    println!("{} battles of {scenarios} scenarios were played.", scenarios * each);
}

fn play<R: Tactics>(start: Scene<R>, seed: u64, battles: u64) {
    let mut simulation = Simulation::new(start);
    for index in 0..battles {
        let (mut round, mut orders) = (0, 0);
        let mut checked = |scene: Scene<R>, decision: Decision, rng: &mut Rng| {
            invariants::hold(scene);
            orders = if scene.state.round == round { orders + 1 } else { 0 };
            round = scene.state.round;
            assert!(orders < MOST_ORDERS_A_ROUND && round <= ROUNDS + 1, "play is stuck in round {round}");
            let order = bots::decide(scene.ship(decision.ship).commander, scene, decision, rng).order;
            assert_eq!(scene.check(decision, &order), Ok(()));
            Some(order)
        };
        simulation.play_under(seed, index, Some(&mut checked));
        invariants::hold(simulation.scene());
    }
}

/// Most are made at random. The rest are the built-in ones, for their coasts and goals, under other house rules.
fn any_battle(guides: &[RulesGuide], seed: u64) -> (String, AnyBattle) {
    let mut rng = Rng::for_stream(seed, 1);
    let base = if rng.below(5) == 0 {
        pick(scenario::BUILT_IN, &mut rng).text.to_owned()
    } else {
        let guide = pick(guides, &mut rng);
        scenarios::three_sides(guide, pick(&guide.grounds, &mut rng), seed)
    };
    let base: Value = toml::from_str(&base).expect("it is a scenario");
    let guide = guides.iter().find(|guide| base["rules"] == guide.rules.id).expect("it names its rules");
    let sound = (0..1000).find_map(|_| {
        let text = toml::to_string(&varied(base.clone(), guide, &mut rng)).expect("it has no nulls");
        AnyBattle::from_scenario(&text, seed).ok().map(|battle| (text, battle))
    });
    sound.expect("some variation is sound")
}

fn varied(mut draft: Value, guide: &RulesGuide, rng: &mut Rng) -> Value {
    draft["round_limit"] = json!(ROUNDS);
    for (key, value) in some_of(&guide.house_rules, 8, rng) {
        draft["house_rules"][key] = value;
    }
    // `random` fills in a person's forms, and is a hundred times slower than the others.
    let bots =
        if rng.below(8) == 0 { ["random", "random", "captain"] } else { ["captain", "captain", "stand"] };
    let ships = draft["ships"].as_array_mut().expect("it has ships");
    if rng.below(6) == 0 {
        let (ship, monster) = (&mut ships[0], &pick(&guide.monsters, rng).id);
        *ship = json!({ "name": ship["name"], "side": ship["side"], "class": monster, "at": ship["at"], "heading": 0 });
    }
    ships.iter_mut().for_each(|ship| ship["bot"] = json!(pick(&bots, rng)));
    draft
}
