use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::json;
use weathergage_engine::battle::{Commander, SideId};
use weathergage_engine::referee::Command;
use weathergage_engine::scenario;
use weathergage_tactics::fortunes::{Known, Survey};
use weathergage_tactics::odds::{self, Trial};
use weathergage_tactics::{Stop, moment};

use crate::{battle, begun, scenarios, submit};

#[test]
fn every_battle_has_one_ending_and_one_length() {
    for scenario in scenarios() {
        let report =
            odds::run(&battle(&scenario, 0), Trial { battles: 40, seed: 1, threads: None }, &|_| {}).unwrap();
        let won_by = |side| {
            report
                .endings
                .iter()
                .filter(|ending| ending.winner == side)
                .map(|ending| ending.battles)
                .sum::<u64>()
        };
        assert_eq!([won_by(Some(SideId(0))), won_by(None)], [report.sides[0].wins, report.undecided]);
        assert_eq!(report.lengths.iter().map(|bar| bar.battles).sum::<u64>(), 40);
    }
}

#[test]
fn an_admirals_odds_do_not_depend_on_the_threads() {
    let mut start =
        moment::now(&battle(scenarios().iter().find(|each| each["rules"] == "southland").unwrap(), 0));
    start.hand_over(SideId(0), Commander::Admiral);
    let on = |threads| {
        odds::run_until(
            &*start,
            Trial { battles: 6, seed: 1, threads: Some(threads) },
            &|_| {},
            &Stop::default(),
        )
        .unwrap()
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn a_run_that_is_stopped_reports_the_battles_that_it_finished() {
    let (stop, batches) = (Stop::default(), AtomicU64::new(0));
    let progress = |_| {
        if batches.fetch_add(1, Ordering::Relaxed) == 0 {
            stop.ask();
        }
    };
    let trial = Trial { battles: odds::MOST_BATTLES, seed: 1, threads: Some(1) };
    let report =
        odds::run_until(&*moment::now(&battle(&scenarios()[0], 0)), trial, &progress, &stop).unwrap();
    assert!((1..1000).contains(&report.battles));
    assert_eq!(report.sides.iter().map(|side| side.wins).sum::<u64>() + report.undecided, report.battles);
}

#[test]
fn a_blow_that_cripples_a_ship_is_a_turning_point_and_undoing_it_takes_it_away() {
    let mut battle = begun(&toml::from_str(scenario::built_in("first-blood").unwrap().text).unwrap(), 1);
    let mut known = Known::new();
    let mut fortunes =
        |battle: &_| Survey::of(battle, &known, usize::MAX).fortunes(&mut known, &Stop::default());
    let before = fortunes(&battle);
    submit(&mut battle, Command::Gm { order: json!({ "do": "set", "ship": 0, "stat": "hp", "value": 1 }) });

    let after = fortunes(&battle);
    let turn = after.turning_points.last().unwrap();
    assert_eq!((turn.step, turn.side), (after.marks.last().unwrap().step, SideId(1)));
    assert!(turn.to > 0.9 && turn.text.contains("Gull"), "{turn:?}");
    submit(&mut battle, Command::Undo);
    assert_eq!(fortunes(&battle), before);
}

#[test]
fn fortunes_that_are_asked_for_a_few_at_a_time_come_to_the_same() {
    let mut battle = begun(&toml::from_str(scenario::built_in("first-blood").unwrap().text).unwrap(), 1);
    for hp in [80, 60, 40] {
        submit(
            &mut battle,
            Command::Gm { order: json!({ "do": "set", "ship": 0, "stat": "hp", "value": hp }) },
        );
    }
    let ask = |known: &mut Known, most| Survey::of(&battle, known, most).fortunes(known, &Stop::default());
    let (whole, mut known) = (ask(&mut Known::new(), usize::MAX), Known::new());
    let first = ask(&mut known, 1);
    assert_eq!((first.complete, first.marks.last()), (false, whole.marks.last()));
    assert_eq!((1..whole.marks.len()).map(|_| ask(&mut known, 1)).last(), Some(whole));
}

#[test]
fn a_ship_that_sinks_with_points_left_counts_only_those_that_she_lost() {
    let ship = |name, x, weapons| json!({ "name": name, "side": name, "class": "greatship", "at": [x, 0], "heading": "N", "bot": "stand", "weapons": weapons });
    let bombards = json!([{ "kind": "heavy-bombard", "count": 4, "arc": "starboard" }]);
    let scenario =
        json!({ "rules": "stormwrack", "ships": [ship("Gull", 0, bombards), ship("Shark", 150, json!([]))] });
    let report =
        odds::run(&battle(&scenario, 0), Trial { battles: 10, seed: 1, threads: None }, &|_| {}).unwrap();
    assert_eq!(report.sides[0].wins, 10);
    assert!((0.001..0.5).contains(&report.ships[1].mean_hull_lost), "{:?}", report.ships[1]);
}
