//! Nothing hidden reaches a player.

use serde_json::{Value, json};
use weathergage_engine::battle::{DecisionId, OwnDice, Station};
use weathergage_engine::referee::Command;
use weathergage_engine::view::Viewer;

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

/// One battle, and the same with a hidden ship on a side of her own, and other figures for the enemy.
fn twins(waters: &Waters, ghost: Value) -> [Crew; 2] {
    let ghost = with(
        with(waters.ship("Ghost", "Lurkers", 70, -45), ghost),
        json!({ "hidden": true, "weapons": [], "bot": "stand" }),
    );
    let plain = [waters.gull(), with(waters.shark(), json!({ "gunnery": 0, "melee_attack": 0 }))];
    let haunted = [ghost, waters.gull(), with(waters.shark(), json!({ "gunnery": 9, "melee_attack": 7 }))];
    // The two have the same luck only if every die is typed.
    [&plain[..], &haunted].map(|ships| waters.seat(ships, &[Station::Captain, Station::Gunner], OwnDice::All))
}

/// A whole crew's dice are never typed, and depend on how many steps have been taken. For each of the hidden
/// ship's, the other battle gets a secret edit of the enemy.
fn even_the_luck([plain, haunted]: &mut [Crew; 2]) {
    let steps = |crew: &Crew| crew.battle.log(Viewer::Gm, None).steps.len();
    if plain.gm_view().roll.is_none() {
        for value in steps(plain)..steps(haunted) {
            let order = json!({ "do": "set", "ship": 1, "stat": "gunnery", "value": value % 9 });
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
    crew::each(|waters| {
        let mut twins = twins(waters, json!({}));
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
fn no_offer_or_preview_runs_into_a_hidden_ship_dead_ahead() {
    crew::each(|waters| {
        if waters.ground.is_map() {
            let mut twins = twins(waters, json!({ "at": [0, waters.class.look.length + 5] }));
            while twins[0].gm_view().roll.is_some() {
                assert!(twins.iter_mut().all(Crew::play_one));
            }
            assert_alike(&twins);
        }
    });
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
