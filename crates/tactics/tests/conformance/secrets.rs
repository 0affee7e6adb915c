//! Nothing hidden reaches a player.

use serde_json::{Value, json};
use weathergage_engine::battle::{DecisionId, OwnDice, Station};
use weathergage_engine::referee::Command;
use weathergage_engine::view::Viewer;
use weathergage_engine::with_battle;
use weathergage_tactics::advice::Advice;
use weathergage_tactics::{Stop, moment};

use crate::crew::{self, Crew, Waters, seat, with};

/// All that the phones and the television are sent.
fn screens(crew: &Crew) -> Value {
    let battle = &crew.battle;
    let side = battle.viewer_at(&seat(Station::Captain)).unwrap();
    let views: Vec<_> = crew.stations.iter().map(|&station| crew.view(station)).collect();
    json!([
        views,
        battle.log(side, None),
        battle.view(battle.onlooker()),
        battle.log(battle.onlooker(), None)
    ])
}

/// What comes of asking about moves, and of aiming every order at every id.
fn answers(crew: &Crew) -> Vec<String> {
    let mut answers = Vec::new();
    for &station in &crew.stations {
        for decision in crew.view(station).decisions {
            let moves = &decision.offers.moves;
            let moves = moves.iter().step_by(moves.len() / 6 + 1).map(|offer| offer.order.clone());
            let aimed = decision.offers.forms.iter().flat_map(|form| {
                let key = form
                    .fields
                    .first()
                    .map(|field| field.key.as_str())
                    .filter(|key| ["target", "from"].contains(key));
                key.into_iter()
                    .flat_map(move |key| (1..3).map(move |id| with(form.default_order(), json!({ key: id }))))
            });
            let ask = |id, order: &Value| {
                format!("{order}: {:?}", crew.battle.preview_from(&seat(station), id, order))
            };
            answers.extend(moves.chain(aimed).map(|order| ask(decision.id, &order)));
            answers.extend((0..4).map(|id| ask(DecisionId(id), &json!({ "do": "flee" }))));
        }
    }
    answers
}

/// What each station is advised.
fn advice(crew: &Crew) -> Vec<Advice> {
    let advise = |&station: &Station| {
        let decision = crew.view(station).decisions[0].id;
        let remit = with_battle!(&crew.battle, battle => battle.remit(&seat(station), decision)).unwrap();
        moment::now(&crew.battle).advice(remit.decision(), Some(&remit), &Stop::default()).unwrap()
    };
    crew.stations.iter().map(advise).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Secret {
    HiddenShip,
    Reinforcement,
    HiddenShoal,
    /// Both battles have one, since its swell shows roughly where it is.
    SubmergedMonster,
}

/// Calls `test` with one battle, and the same with a secret and other figures for the enemy. The secret
/// lies out of Gull's way or, on a map, `dead_ahead` of her.
fn each_pair_of_twins(dead_ahead: bool, mut test: impl FnMut([Crew; 2])) {
    use Secret::*;
    crew::each(|waters| {
        let waters = waters.and(json!({ "round_limit": 4 }));
        for secret in [HiddenShip, Reinforcement, HiddenShoal, SubmergedMonster] {
            if waters.ground.is_map() || !dead_ahead && secret != HiddenShoal {
                println!("With a {secret:?}");
                test(twins(&waters, secret, dead_ahead));
            }
        }
    });
}

fn twins(waters: &Waters, secret: Secret, dead_ahead: bool) -> [Crew; 2] {
    let mut plain = vec![waters.gull(), with(waters.shark(), json!({ "gunnery": 0, "melee_attack": 0 }))];
    let mut haunted = vec![waters.gull(), with(waters.shark(), json!({ "gunnery": 9, "melee_attack": 7 }))];
    let (length, mut chart) = (i32::from(waters.class.look.length), json!({}));
    let mut ghost = with(waters.ship("Ghost", "Lurkers", 70, -45), json!({ "weapons": [], "bot": "stand" }));
    if dead_ahead {
        ghost["at"] = json!([0, length + 5]);
    }
    match secret {
        Secret::HiddenShip => haunted.insert(0, with(ghost, json!({ "hidden": true }))),
        Secret::Reinforcement => haunted.insert(0, with(ghost, json!({ "arrives": 4 }))),
        Secret::HiddenShoal => {
            let (west, south) = (if dead_ahead { -50 } else { -400 }, length / 2 + 5);
            let outline = [[west, south], [west + 100, south], [west + 50, south + 200]];
            chart =
                json!({ "shoals": [{ "name": "Teeth", "outline": outline, "depth": 0, "hidden": true }] });
        }
        Secret::SubmergedMonster => {
            // It lies out of reach of Gull, or it would come up to attack her.
            let monster = |name: &str, length: u16, east: i32| {
                let at = if waters.ground.is_map() {
                    json!([east, 100])
                } else {
                    json!(-300 / i32::from(waters.ground.unit()))
                };
                json!({
                    "name": name, "side": "Lurkers", "class": waters.diver(), "length": length, "at": at,
                    "heading": "N", "submerged": true, "bot": "stand", "initiative": -45,
                })
            };
            plain.insert(0, monster("Eel", 20, 45));
            haunted.insert(0, monster("Ghost", 60, if dead_ahead { 0 } else { -45 }));
        }
    }
    // The two have the same luck only if every die is typed.
    [(waters, plain), (&waters.and(chart), haunted)]
        .map(|(waters, ships)| waters.seat(&ships, &[Station::Captain, Station::Gunner], OwnDice::All))
}

fn roll_to_the_first_decision(twins: &mut [Crew; 2]) {
    while twins[0].gm_view().roll.is_some() {
        assert!(twins.iter_mut().all(Crew::play_one));
    }
}

/// A whole crew's dice are never typed, and depend on how many steps have been taken. For each of the hidden
/// ship's, the other battle gets a secret edit of the enemy.
fn even_the_luck([plain, haunted]: &mut [Crew; 2]) {
    let steps = |crew: &Crew| crew.battle.log(Viewer::Gm, None).steps.len();
    let view = plain.gm_view();
    if view.roll.is_none() {
        let shark = view.ships.len() - 1;
        for value in steps(plain)..steps(haunted) {
            let order = json!({ "do": "set", "ship": shark, "stat": "gunnery", "value": value % 9 });
            plain.gm(Command::Gm { order }).unwrap();
        }
    }
}

#[track_caller]
fn assert_alike([plain, haunted]: &[Crew; 2]) {
    let [one, other] = [plain, haunted].map(|crew| serde_json::to_string_pretty(&screens(crew)).unwrap());
    let difference = one.lines().zip(other.lines()).position(|(one, other)| one != other);
    let near = |text: &str| {
        Some(text.lines().skip(difference?.saturating_sub(12)).take(20).collect::<Vec<_>>().join("\n"))
    };
    assert!(one == other, "{}\n\nbut:\n{}", near(&one).unwrap_or_default(), near(&other).unwrap_or_default());
    answers(plain).into_iter().zip(answers(haunted)).for_each(|(one, other)| assert_eq!(one, other));
}

#[test]
fn battles_that_differ_only_in_hidden_facts_look_alike_round_after_round() {
    each_pair_of_twins(false, |mut twins| {
        let mut last = None;
        while twins[0].is_before_round(3) {
            // Once as each round's orders begin, and once as its dice do.
            let moment = Some((twins[0].battle.round(), twins[0].awaited().len() == 1));
            if std::mem::replace(&mut last, moment) != moment {
                assert_alike(&twins);
            }
            even_the_luck(&mut twins);
            assert!(twins.iter_mut().all(Crew::play_one));
        }
        assert_alike(&twins);
    });
}

#[test]
fn no_offer_or_preview_runs_into_a_secret_dead_ahead() {
    each_pair_of_twins(true, |mut twins| {
        roll_to_the_first_decision(&mut twins);
        assert_alike(&twins);
    });
}

#[test]
fn advice_is_the_same_whatever_is_hidden() {
    for dead_ahead in [false, true] {
        each_pair_of_twins(dead_ahead, |mut twins| {
            if dead_ahead || !twins[0].gm_view().ground.is_map() {
                roll_to_the_first_decision(&mut twins);
                assert_eq!(advice(&twins[0]), advice(&twins[1]));
            }
        });
    }
}

#[test]
fn a_hidden_ship_that_attacks_is_not_named_until_she_is_revealed() {
    crew::each(|waters| {
        let ghost =
            with(waters.ship("Ghost", "Lurkers", -140, -45), json!({ "hidden": true, "bot": "stand" }));
        let mut crew =
            waters.seat(&[ghost, waters.gull(), waters.shark()], &[Station::Captain], OwnDice::None);
        let side = crew.battle.viewer_at(&seat(Station::Captain)).unwrap();
        for _ in 0..40 {
            if crew.log(side).contains("unseen ship") {
                break;
            }
            crew.order(Station::Captain, json!({ "do": "end", "belay": true })).unwrap();
        }
        let sent = screens(&crew).to_string();
        assert!(
            sent.contains("unseen ship") && !sent.contains("Ghost") && !sent.contains("Lurkers"),
            "{}",
            crew.log(side)
        );

        crew.gm(Command::Gm { order: json!({ "do": "hide", "ship": 0, "hidden": false }) }).unwrap();
        let view = crew.view(Station::Captain);
        let ghost = view.ships.last().unwrap();
        assert_eq!((ghost.name.as_str(), ghost.id.0, &view.sides[2][..]), ("Ghost", 2, "Lurkers"));
        assert!(ghost.wake.is_empty() && ghost.sheet.is_none());
    });
}
