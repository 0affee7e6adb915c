use serde_json::json;
use weathergage_engine::battle::{ShipId, SideId, Status, Verdict};
use weathergage_engine::rules::Southland;
use weathergage_engine::scenario;

use crate::exploration_age::{Sea, ahead, duel_with, trio};
use crate::southland;

const PARTY_WINS: Option<Verdict> = Some(Verdict::Won(SideId(0)));
const PIRATES_WIN: Option<Verdict> = Some(Verdict::Won(SideId(1)));

fn goal(keys: &str) -> String {
    format!("[[goals]]\nside = 'Party'\n{keys}")
}

fn set_status(sea: &mut Sea, ship: u8, status: &str) {
    sea.gm(json!({ "do": "status", "ship": ship, "status": status }), &[]);
}

#[test]
fn a_side_wins_when_its_ship_ends_a_turn_at_the_place_that_it_must_reach() {
    let mut sea = duel_with(&goal("kind = 'reach'\nat = [0, 80]\nwithin = 50"), "", "");
    sea.order(ahead(20), &[]);
    sea.next_round(&[]);
    sea.order(ahead(10), &[]);
    assert_eq!(sea.state.verdict, None);
    sea.end(&[]);
    assert_eq!((sea.ship(0).status, sea.state.verdict), (Status::Arrived, PARTY_WINS));
}

#[test]
fn a_ship_that_an_enemy_holds_has_not_arrived() {
    let mut sea = duel_with(&goal("kind = 'reach'\nat = [0, 0]"), "", "at = [20, 0]");
    sea.gm(json!({ "do": "lash", "ship": 0, "other": 1, "held": true }), &[]);
    sea.end(&[]);
    assert_eq!(sea.state.verdict, None);
}

#[test]
fn on_a_line_the_mark_is_reached_at_its_place_or_beyond() {
    let ships = "[[ships]]\nname = 'Gull'\nside = 'Party'\nclass = 'longboat'\nat = 0\n\
                 [[ships]]\nname = 'Shark'\nside = 'Pirates'\nclass = 'longboat'\nat = 2";
    let mut sea = crate::sea::Sea::<Southland>::new(&format!("{}\n{ships}", goal("kind = 'reach'\nat = -1")));
    sea.order(json!({ "do": "move", "course": "open" }), &[]);
    sea.end(&[]);
    assert_eq!(sea.state.verdict, PARTY_WINS);
}

#[test]
fn in_southland_a_mark_beyond_every_enemy_is_refused() {
    let read = |mark: i32, consort: &str| {
        let ships = southland::duel_text(3, "", "") + consort;
        let goal = goal(&format!("kind = 'reach'\nat = {mark}"));
        scenario::setup::<Southland>(&format!("rules = 'southland'\n{goal}\n{ships}"))
    };
    let problem = read(4, "").unwrap_err();
    assert!(problem.message.contains("Gull would have to pass Shark"), "{problem:?}");
    assert_eq!(problem.line, Some(5));
    assert!(read(3, "").is_ok() && read(-1, "").is_ok());
    // With Shark sunk the battle would go on, and the way would be clear.
    assert!(read(4, &southland::ship("Tern", "Pirates", 6, "")).is_ok());
}

#[test]
fn a_side_loses_when_too_few_of_its_convoy_are_left_though_its_escort_fights_on() {
    for (count, verdict) in [(2, PIRATES_WIN), (1, None)] {
        let mut sea = trio(
            &goal(&format!("kind = 'guard'\nships = ['Gull', 'Tern']\ncount = {count}")),
            "",
            "",
            "Party",
            "",
        );
        set_status(&mut sea, 2, "sunk");
        assert_eq!(sea.state.verdict, verdict);
    }
}

#[test]
fn a_side_that_must_last_wins_as_the_last_of_those_rounds_ends() {
    let mut sea = duel_with(&goal("kind = 'last'\nrounds = 2"), "", "");
    sea.next_round(&[]);
    sea.end(&[]);
    assert_eq!(sea.state.verdict, None);
    sea.end(&[]);
    assert_eq!((sea.state.round, sea.state.verdict), (2, PARTY_WINS));
}

#[test]
fn a_ship_that_must_be_taken_wins_the_battle_by_striking_and_loses_it_by_sinking_or_escaping() {
    for (status, verdict) in [("struck", PARTY_WINS), ("sunk", PIRATES_WIN), ("escaped", PIRATES_WIN)] {
        let mut sea = trio(&goal("kind = 'take'\nship = 'Shark'"), "", "", "Pirates", "");
        set_status(&mut sea, 1, status);
        assert_eq!(sea.state.verdict, verdict, "{status}");
    }
}

#[test]
fn a_neutral_is_nobodys_enemy_and_has_no_part_in_the_verdict() {
    let mut sea = trio("", "", "", "Fishermen", "neutral = true");
    assert_eq!(sea.scene().enemies(ShipId(0)).collect::<Vec<_>>(), [ShipId(1)]);
    assert_eq!(sea.scene().enemies(ShipId(2)).count(), 0);
    set_status(&mut sea, 1, "sunk");
    assert_eq!(sea.state.verdict, PARTY_WINS);
}

#[test]
fn a_reinforcement_arrives_in_her_round_and_until_then_her_side_is_not_beaten() {
    let mut sea = trio("", "", "", "Pirates", "arrives = 3");
    set_status(&mut sea, 1, "sunk");
    sea.next_round(&[]);
    assert_eq!((sea.state.verdict, sea.ship(2).status), (None, Status::Waiting));
    sea.next_round(&[]);
    assert_eq!((sea.state.round, sea.ship(2).status), (3, Status::Afloat));
    assert!(sea.cited("common.reinforcements"));
}

#[test]
fn a_reinforcement_waits_while_a_hull_lies_in_her_place_and_once_removed_stays_away() {
    let mut sea = trio("", "", "", "Pirates", "arrives = 2\nat = [0, -85]");
    sea.next_round(&[]);
    assert_eq!(sea.ship(2).status, Status::Waiting);
    sea.order(ahead(20), &[]);
    sea.next_round(&[]);
    assert_eq!(sea.ship(2).status, Status::Afloat);
    sea.gm(json!({ "do": "remove", "ship": 2 }), &[]);
    sea.next_round(&[]);
    assert_eq!(sea.ship(2).status, Status::Waiting);
}
