use std::fs;
use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::harness::{DUEL, Desk, assert_has};

const START: &str = "play duel.toml --seed 3";

fn log(desk: &Desk) -> Vec<Value> {
    desk.run("log --json").ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn gull(desk: &Desk) -> Value {
    desk.run("show --json").json()["ships"][0].take()
}

#[test]
fn bots_play_to_a_verdict_and_the_same_seed_gives_the_same_log() {
    let (desk, other) = (Desk::new(), Desk::new());
    let told = desk.run(&format!("{START} --auto")).ok();
    other.run(&format!("{START} --auto")).ok();
    let lines = log(&desk);
    assert_eq!(lines, log(&other));
    assert!(lines.iter().all(|line| line["round"].is_u64() && line["text"].is_string()));
    assert!(lines.iter().any(|line| line["rule"] == "common.decided"));
    let verdict = desk.run("show --json").json()["verdict"].take();
    assert_has(&told, &[verdict["headline"].as_str().unwrap(), "hull lost"]);
    assert_has(&desk.run("log --dice").ok(), &["d20", "Rule: common.initiative"]);
}

#[test]
fn a_battle_played_in_two_sittings_is_the_battle_played_in_one() {
    let (whole, halved) = (Desk::new(), Desk::new());
    let (first, second) = ("shoot shark masts\rmove 10 left 45 10\rend turn\r", "# Later.\n\nmove\r\nend");
    whole.pipe(START, &format!("{first}{second}")).ok();
    halved.pipe(START, first).ok();
    assert_has(&halved.pipe("play", second).ok(), &["A duel", "Round 2", "Gull> move"]);
    assert_eq!(log(&halved), log(&whole));
    assert_eq!(gull(&whole)["pose"]["heading"], 315.0);
}

#[test]
fn a_ship_with_no_shot_is_shown_a_move_that_gives_her_one() {
    let desk = Desk::new();
    fs::write(desk.path("ahead.toml"), DUEL.replace("[150, 0]", "[0, 250]")).unwrap();
    let told = desk.run("play ahead.toml --seed 3").ok();
    let (order, _) = told.lines().find_map(|line| line.split_once("brings the guns to bear")).unwrap();
    assert_has(&desk.pipe("play", &format!("{order}\nfire")).ok(), &["Gull fires"]);
}

#[test]
fn bots_can_finish_a_battle_that_a_person_began() {
    let desk = Desk::new();
    desk.pipe(START, "end").ok();
    desk.run("play --auto").ok();
    assert!(desk.run("show --json").json()["verdict"].is_object());
}

#[test]
fn a_refused_line_is_reported_and_play_goes_on() {
    let desk = Desk::new();
    let input = format!("mvoe 10\nmove 500\nfire whale\n{}\nmove 10\n", "é".repeat(5000));
    let complaints = desk.pipe(START, &input).refused();
    assert_has(
        &complaints,
        &["line 1: ", "`move`", "line 2: ", "20 ft", "line 3: ", "black-shark", "4 lines"],
    );
    assert_eq!(gull(&desk)["pose"]["y"], 10.0);
}

#[test]
fn a_square_is_lit_and_put_out_and_a_bare_no_is_explained() {
    let desk = Desk::new();
    let ran = desk.pipe(START, "square gull 3 1\nsheet gull\nsquare gull 3 1 no\nsquare gull 3 1 burning=no");
    assert_has(&ran.out, &["<  · · · * ·"]);
    assert_has(&ran.refused(), &["line 3: ", "`burning=no`", "1 line was refused"]);
    assert_eq!(gull(&desk)["sheet"]["pictures"][0]["burning"], serde_json::json!([]));
}

#[test]
fn undo_redo_and_rewind_move_through_the_log() {
    let desk = Desk::new();
    desk.run(START).ok();
    let opening = log(&desk);
    desk.pipe("play", "move 5\nmove 10\nundo").ok();
    assert_eq!(gull(&desk)["pose"]["y"], 5.0);
    desk.pipe("play", "redo").ok();
    assert_eq!(gull(&desk)["pose"]["y"], 15.0);
    desk.pipe("play", &format!("end\nrewind {}", opening.len() + 1)).ok();
    assert_eq!(log(&desk), opening);
}

#[test]
fn typed_dice_are_asked_for_checked_and_used_even_after_a_restart() {
    let desk = Desk::new();
    assert_has(&desk.pipe(START, "dice all\nfire shark").ok(), &["d20", "1 to 20"]);
    let ran = desk.pipe("play", "21\n19\n17\nroll all\nwhy");
    assert_has(&ran.out, &["d20 19", "2d10 17"]);
    assert_has(&ran.refused(), &["line 1: ", "1 line was refused"]);
    assert!(desk.run("show --json").json()["roll"].is_null());
}

#[test]
fn the_gm_can_set_a_value_and_end_the_battle_with_it() {
    let desk = Desk::new();
    let told = desk.pipe(START, "set shark hp 0\naftermath").ok();
    assert_has(&told, &["Victory for Party", "Black Shark", "hull lost 100%"]);
    assert_eq!(desk.run("show --json").json()["verdict"]["aftermath_played"], true);
}

#[test]
fn looking_around_changes_nothing() {
    let desk = Desk::new();
    desk.run(START).ok();
    let before = log(&desk);
    let told = desk
        .pipe("play", "?\nshow\nhelp fire\nlook\nsheet\nshots\ncourses\nlog 2\nwhy 1\nrule tilt\nquit\nend")
        .ok();
    assert_has(
        &told,
        &["Orders for Gull", "fire [", "5 ready", "fire black-shark masts", "move ", "exploration-age.tilt"],
    );
    assert_eq!(log(&desk), before);
}

#[test]
fn killing_the_program_between_orders_loses_nothing() {
    let desk = Desk::new();
    desk.run(START).ok();
    for moves in 1..=3 {
        let mut child = desk.spawn("play");
        child.stdin.as_ref().unwrap().write_all(b"move 5\n").unwrap();
        // The echo of the order comes before it is saved, and the line after that comes after.
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        assert!(lines.skip_while(|line| line != "Gull> move 5").nth(1).is_some());
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(gull(&desk)["pose"]["y"], f64::from(moves * 5));
    }
}
