use serde_json::{Value, json};
use weathergage_engine::AnyBattle;
use weathergage_engine::battle::Ask;
use weathergage_engine::referee::{Command, Referee, Request, RollAnswer};
use weathergage_engine::view::Viewer;

use super::*;

const CAPTAIN: &str = "heroes = [{ name = 'Mei', station = 'captain', bonus = 10 }]";

fn speech() -> Value {
    json!({ "do": "speech", "hero": "captain" })
}

fn lay() -> Value {
    json!({ "do": "lay", "hero": "captain" })
}

#[test]
fn a_ship_moves_on_her_helms_turn_and_fires_on_her_gunners() {
    let gunner = "heroes = [{ name = 'Okoro', station = 'gunner', bonus = 3 }]";
    let mut sea = Sea::unopened(&duel_text(FAIR, gunner, ""));
    sea.run_on(&[5, 20, 10]);
    assert_eq!((sea.decision().ask, sea.refused(ahead(5))), (Ask::Guns, "dino-pirates.initiative".into()));
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+8 against 5"]);
    sea.end(&[]);
    assert_eq!(sea.decision().ship.0, 1);
    sea.end(&[]);
    assert_eq!((sea.decision().ask, sea.refused(fire())), (Ask::Helm, "dino-pirates.initiative".into()));
    assert!(sea.allows(ahead(5)));
    assert_eq!(sea.scene().spare_hands(ShipId(0)), 30, "her gun crews have done their job for the round");
}

#[test]
fn a_speech_at_dc_25_raises_quality_one_step_for_five_rounds() {
    let mut sea = duel(CAPTAIN, "");
    sea.order(speech(), &[15]);
    assert_eq!(sea.asked(), ["to rouse the crew d20+10 against 25"]);
    assert_eq!(sea.refused(speech()), "dino-pirates.speech");
    for _ in 0..5 {
        assert_eq!(sea.headline(0)[1], "Defense 6");
        sea.next_round(&[]);
    }
    assert_eq!(sea.headline(0)[1], "Defense 5");
}

#[test]
fn no_speech_raises_a_crew_above_expert() {
    let mut sea = duel(&format!("quality = 'expert'\n{CAPTAIN}"), "");
    sea.order(speech(), &[20]);
    assert_eq!(sea.headline(0)[1], "Defense 7");
}

#[test]
fn speeches_shorten_reloads_only_after_three_successes_in_a_row() {
    for (rolls, rounds) in [([1, 20, 20, 20], 8), ([20, 1, 20, 20], 10)] {
        let mut sea = duel(CAPTAIN, "");
        for roll in rolls {
            sea.next_round(&[]);
            sea.order(speech(), &[roll]);
        }
        assert_eq!(sea.rounds_to_reload(), rounds);
    }
}

#[test]
fn laying_the_guns_at_dc_15_gives_2_to_the_volley_that_follows_at_once() {
    assert_eq!(duel("", "").refused(lay()), "dino-pirates.laying-guns");
    for (roll, moves, bonus) in [(5, false, 7), (4, false, 5), (5, true, 5)] {
        let mut sea = duel(CAPTAIN, "");
        sea.order(lay(), &[roll]);
        if moves {
            sea.order(ahead(5), &[]);
        }
        sea.order(fire(), &[MISS]);
        assert_eq!(sea.asked(), [format!("to hit d20+{bonus} against 5")]);
    }
}

/// What the log tells Mei when a blow that no save can stop takes a track to `result`.
fn warning(track: &str, result: &str) -> Option<String> {
    let text =
        format!("rules = 'dino-pirates'\n{}", duel_text("", &format!("toughness = 70\n{CAPTAIN}"), ""));
    let mut battle = AnyBattle::from_scenario(&text, 0).unwrap();
    let AnyBattle::DinoPirates(live) = &mut battle else { unreachable!() };
    let mut requests = 0;
    let mut submit = |command| {
        requests += 1;
        live.take(&Request { id: requests.to_string(), command }).unwrap();
        live.view(Viewer::Gm).roll.map(|roll| roll.id)
    };
    let full = [("hurt", 3), ("wounded", 2), ("disabled", 1)]
        .into_iter()
        .take_while(|&(milder, _)| milder != result);
    for (result, boxes) in full {
        submit(Command::Gm {
            order: json!({ "do": "mark", "ship": 0, "track": track, "result": result, "boxes": boxes }),
        });
    }
    submit(Command::Gm { order: json!({ "do": "dice", "ship": 0, "rolls": "all" }) });
    let harm = json!({
        "do": "harm", "ship": 0, "amount": "90", "kind": "force", "magical": true, "siege": false,
        "part": if track == "hull" { "hull" } else { "masts" }, "shape": "burst", "area": 0, "forward": 0,
        "starboard": 0, "quenches": false,
    });
    let save = submit(Command::Gm { order: harm }).unwrap();
    let mut wanted = submit(Command::Roll { roll: save, answer: RollAnswer::Typed { values: vec![20] } });
    while let Some(roll) = wanted {
        wanted = submit(Command::Roll { roll, answer: RollAnswer::AutoRest });
    }
    let lines = battle.log(Viewer::Gm, None).steps.into_iter().flat_map(|step| step.lines);
    lines.map(|line| line.text).find(|text| text.starts_with("Mei"))
}

#[test]
fn the_table_says_which_heroes_are_in_danger_and_what_they_roll() {
    assert_eq!(warning("hull", "hurt"), None);
    assert_eq!(
        warning("hull", "wounded").unwrap(),
        "Mei: make a DC 15 Reflex save, or take +2 damage from splinters."
    );
    for (track, result, who) in [
        ("hull", "disabled", "each who is below decks"),
        ("hull", "dying", "each who is not aloft"),
        ("rigging", "wounded", "one of those aloft"),
        ("rigging", "disabled", "each who is aloft"),
        ("rigging", "dying", "each who is aloft or on deck"),
    ] {
        let expected = format!("Mei: {who} takes +90 damage, or half on a DC 100 Reflex save.");
        assert_eq!(warning(track, result), Some(expected));
    }
}
