use std::fs;

use serde_json::{Value, json};

use crate::harness::{CAMPAIGN, DUEL, Desk, assert_has};

#[test]
fn dice_gives_a_roll_and_its_exact_range() {
    let desk = Desk::new();
    let roll = desk.run("dice 3d6 + 2 --json").json();
    assert_eq!([&roll["min"], &roll["max"], &roll["mean"]], [&json!(5), &json!(20), &json!(12.5)]);
    assert!((5..=20).contains(&roll["total"].as_i64().unwrap()));
    assert_has(&desk.run("dice 2d6").ok(), &["2d6 = ", "16.67%", "2.78%"]);
    assert!(desk.run("dice 100d100").ok().lines().count() < 30);
    assert_has(&desk.run("dice 4d6k3").refused(), &["4d6k3", "kh"]);
}

#[test]
fn ships_lists_the_catalog() {
    let desk = Desk::new();
    let ships = desk.run("ships --rules Exploration-Age --json").json();
    let sailing_ship = ships.as_array().unwrap().iter().find(|ship| ship["id"] == "sailing-ship").unwrap();
    assert_eq!([&sailing_ship["hp"], &sailing_ship["length"]], [105, 100]);
    assert_has(&desk.run("ships").ok(), &["galley", "130 × 20 ft"]);
    assert_has(&desk.run("ships --rules exploration").refused(), &["exploration-age"]);
}

#[test]
fn rules_are_listed_and_found_by_key() {
    let desk = Desk::new();
    let all = desk.run("rules --rules exploration-age --json").json();
    let complete = |rule: &Value| ["key", "basis", "title", "text"].iter().all(|key| rule[key].is_string());
    assert!(all.as_array().unwrap().iter().all(complete));
    let found = desk.run("rules tilt --json").json();
    assert_eq!(found.as_array().unwrap().len(), 1);
    assert_eq!([&found[0]["key"], &found[0]["basis"]], ["exploration-age.tilt", "text"]);
    assert_has(&desk.run("rules common.grapple").ok(), &["common.grapple (ruling)"]);
    assert_has(&desk.run("rules common.grapel").refused(), &["common.grapple"]);
}

#[test]
fn a_printed_scenario_plays_as_the_built_in_one_does() {
    let desk = Desk::new();
    let list = desk.run("scenarios").ok();
    let name = list.split_whitespace().next().unwrap();
    fs::write(desk.path("mine.toml"), desk.run(&format!("scenarios {name}")).ok()).unwrap();
    let odds = |scenario| desk.run(&format!("odds {scenario} --battles 3 --seed 1 --json")).json();
    assert_eq!(odds("mine.toml"), odds(name));
    assert_has(&desk.run(&format!("play {name}x")).refused(), &["no file", &format!("`{name}`")]);
}

#[test]
fn odds_add_up_and_do_not_depend_on_the_threads() {
    let desk = Desk::new();
    let command = "odds duel.toml --battles 200 --seed 7 --bot party=stand";
    let odds = desk.run(&format!("{command} --threads 1 --json")).json();
    assert_eq!(odds, desk.run(&format!("{command} --threads 3 --json")).json());
    let counts = [&odds["sides"][0]["wins"], &odds["sides"][1]["wins"], &odds["undecided"]];
    assert_eq!(counts.iter().map(|count| count.as_u64().unwrap()).sum::<u64>(), 200);
    let share = format!("{:.1}%", counts[0].as_f64().unwrap() / 2.0);
    assert_has(&desk.run(command).ok(), &["Party", &share, "±", "Black Shark", "sinking"]);
}

#[test]
fn odds_refuses_what_it_cannot_do() {
    let desk = Desk::new();
    for (options, hint) in
        [("--battles 0", "battle"), ("--bot Navy=stand", "Pirates"), ("--bot Party=nelson", "captain")]
    {
        assert_has(&desk.run(&format!("odds duel.toml {options}")).refused(), &[hint]);
    }
}

#[test]
fn a_mistaken_scenario_is_pointed_at_and_makes_no_campaign() {
    let desk = Desk::new();
    for (right, wrong, expected) in [
        ("sailing-ship", "sailng-ship", ["bad.toml:7:", "sailing-ship"]),
        ("crew = 30", "crwe = 30", ["bad.toml:10:", "crew"]),
        ("crew = 30", "crew = -3", ["bad.toml:10:", "-3"]),
        ("at = [150, 0]", "at = [5, 0]", ["bad.toml:17:", "Gull"]),
        ("crew = 30", "crew =\u{a0}30", ["bad.toml:10:", "no-break space"]),
        (
            "crew = 30",
            "weapons = [{ kind = 'cannon', count = 6, arc = 'port' }]",
            ["bad.toml:10:", "room for 5"],
        ),
    ] {
        fs::write(desk.path("bad.toml"), DUEL.replacen(right, wrong, 1)).unwrap();
        assert_has(&desk.run("play bad.toml").refused(), &expected);
    }
    fs::write(desk.path("bad.toml"), b"title = \"Caf\xe9\"").unwrap();
    assert_has(&desk.run("play bad.toml").refused(), &["save it as UTF-8"]);
    assert!(!desk.path(CAMPAIGN).exists());
}

#[test]
fn a_scenario_saved_on_windows_or_in_other_letter_case_reads_the_same() {
    let desk = Desk::new();
    let text = DUEL.replace('\n', "\r\n").replace("sailing-ship", "Sailing Ship");
    fs::write(desk.path("notepad.toml"), format!("\u{feff}{text}")).unwrap();
    let odds = |file| desk.run(&format!("odds {file} --battles 3 --seed 1 --json")).json();
    assert_eq!(odds("notepad.toml"), odds("duel.toml"));
}

#[test]
fn escape_sequences_in_a_scenario_never_reach_the_terminal() {
    let desk = Desk::new();
    for title in ["\\u001b[2J", "\u{1b}[2J"] {
        fs::write(desk.path("odd.toml"), DUEL.replace("A duel", title)).unwrap();
        let ran = desk.run("play odd.toml");
        assert!(!(ran.out + &ran.err).contains('\u{1b}'));
    }
}

#[test]
fn reading_makes_no_file() {
    let desk = Desk::new();
    let files = || fs::read_dir(desk.path("")).unwrap().count();
    for command in ["show", "log --json", "play"] {
        assert_has(&desk.run(command).refused(), &["No battle is saved"]);
    }
    assert_eq!(files(), 1);
    desk.run("play duel.toml").ok();
    desk.run("show").ok();
    assert_eq!(files(), 2);
}

#[test]
fn a_file_that_is_not_a_campaign_is_refused_by_every_command() {
    let desk = Desk::new();
    fs::write(desk.path(CAMPAIGN), DUEL).unwrap();
    for command in ["show", "log", "play duel.toml", "serve --port 0 --no-open"] {
        assert_has(&desk.run(command).refused(), &[CAMPAIGN, "not a weathergage campaign"]);
    }
    assert_eq!(fs::read_to_string(desk.path(CAMPAIGN)).unwrap(), DUEL);
}

#[test]
fn each_shell_is_given_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "PowerShell", "elvish"] {
        assert_has(
            &Desk::new().run(&format!("completions {shell}")).ok(),
            &["weathergage", "odds", "no-open"],
        );
    }
}

#[test]
fn a_closed_pipe_is_not_a_failure() {
    let desk = Desk::new();
    desk.run("play duel.toml --auto --seed 1").ok();
    desk.run("fleet buy keelboat Tern").ok();
    fs::write(desk.path("ships.csv"), "Name,HP\nHoy,90").unwrap();
    let of_the_campaign = "import ships.csv; import ships.csv --json; designs; designs hoy; designs --json; \
        export story; export scenario; export rules; export ship gull; campaigns; campaigns --json; \
        house-rules --rules stormwrack; house-rules --json; odds --round 1 --battles 1; \
        odds duel.toml --battles 1 --csv; balance duel.toml --seconds 1";
    let others = "rules; rules --json; rules a; ships; scenarios; scenarios first-blood; schema; dice 2d6; \
        completions bash; --help; --version; log --json; log --dice; show; show --json; fleet; fleet help; \
        fleet log; repair tern; play; play duel.toml --auto";
    let of_the_campaign =
        of_the_campaign.split("; ").map(|command| format!("{command} --campaign {CAMPAIGN}"));
    for command in of_the_campaign.chain(others.split("; ").map(String::from)) {
        let mut child = desk.spawn(&command);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !complaint.contains("pipe"), "{command}: {complaint}");
    }
}
