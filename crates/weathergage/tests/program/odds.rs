use std::fs;

use serde_json::json;

use crate::harness::{DUEL, Desk, assert_has};

const QUICK: &str = r#"rules = "southland"
ships = [
  { name = "Gull", side = "Party", class = "sailing-ship", at = 0 },
  { name = "Shark", side = "Pirates", class = "sailing-ship", at = 2 },
]"#;

#[test]
fn odds_run_from_the_middle_of_a_saved_battle() {
    let desk = Desk::new();
    let wins = |options: &str| {
        desk.run(&format!("odds --campaign campaign.db --battles 50 --seed 1 --json{options}")).json()["sides"][0]["wins"]
            .as_u64()
    };
    desk.pipe("play duel.toml --seed 1", "set gull hp 1\n").ok();
    assert!(matches!(wins(" --bot party=stand"), Some(0..3)));
    assert!(wins(" --round 1") > Some(25));
    assert_has(&desk.run("odds --campaign campaign.db --round 9").refused(), &["rounds 1 to 1"]);
    desk.run("play --auto").ok();
    assert_has(&desk.run("odds --campaign campaign.db").refused(), &["is over", "--round"]);
}

#[test]
fn advice_is_listed_and_given_by_its_number() {
    let desk = Desk::new();
    let out = desk.pipe("play duel.toml --seed 1", "advise\nadvise 1\nodds\n").ok();
    assert_has(&out, &["% ±", "`advise 1`", "Chance to win"]);
    assert_eq!(desk.run("show --json").json()["can_undo"], true);
}

#[test]
fn the_balancer_saves_scenarios_and_writes_over_none() {
    let desk = Desk::new();
    fs::write(desk.path("quick.toml"), QUICK).unwrap();
    let command = "balance quick.toml --target 70% --seed 1 --seconds 1 --save fair";
    assert_has(&desk.run(command).ok(), &["As it stands", "70%"]);
    desk.run("odds fair-1.toml --battles 1").ok();
    fs::write(desk.path("fair-1.toml"), "mine").unwrap();
    assert_has(&desk.run(command).refused(), &["fair-1.toml"]);
    assert_eq!(fs::read_to_string(desk.path("fair-1.toml")).unwrap(), "mine");
    assert_has(&desk.run("balance quick.toml --target 150").refused(), &["1 to 99"]);
}

#[test]
fn the_server_gives_odds_and_refuses_absurd_requests() {
    let desk = Desk::new();
    let (server, source) =
        (desk.serve(), json!({ "kind": "toml", "text": DUEL.replace("stand", "admiral") }));
    let (_, odds) = server.post("/api/odds", &json!({ "source": source, "battles": 20 }));
    assert_eq!([&odds["report"]["battles"], &odds["admiral_relieved"]], [&json!(20), &json!(true)]);
    assert_eq!(server.post("/api/odds", &json!({ "source": source, "battles": 0 })).0, 422);
    assert_eq!(
        server.post("/api/balances", &json!({ "source": source, "side": "Party", "target": 7 })).0,
        422
    );
}
