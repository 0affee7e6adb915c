use std::fs;

use serde_json::json;

use crate::harness::{CAMPAIGN, DUEL, Desk};

/// Gull is kept, and has won her duel with so many hit points left.
fn after_a_duel(hp: u32) -> Desk {
    let desk = Desk::new();
    fs::write(desk.path("duel.toml"), DUEL.replace("crew = 30", "crew = 30\nkeep = true")).unwrap();
    desk.pipe("play duel.toml --seed 1", &format!("set gull hp {hp}\nstatus black-shark sunk\n")).ok();
    desk
}

#[test]
fn fleet_and_repair_print_the_json_that_scripts_expect() {
    let desk = after_a_duel(84);
    let fleet = desk.run("fleet --json").json();
    assert_eq!(
        (&fleet[0]["name"], &fleet[0]["hull_lost"], fleet.get(1)),
        (&json!("Gull"), &json!(0.2), None)
    );
    assert!(desk.run("repair gul").refused().contains("Did you mean `Gull`?"));
    assert_eq!(desk.run("repair gull --json").json(), json!({ "gp": 105, "hours": 21 }));
    assert_eq!(desk.run("fleet --json").json()[0]["hull_lost"], 0.0);
}

#[test]
fn a_ship_is_bought_by_her_class_and_text_is_kept_as_it_was_typed() {
    let desk = Desk::new();
    desk.run("fleet buy caravel Tern --rules stormwrack").ok();
    desk.run("fleet note Dawn:\"fair\",calm").ok();
    assert_eq!(desk.run("fleet --json").json()[0]["class"], "Caravel");
    assert_eq!(desk.run("fleet log --json").json()[1]["text"], "Dawn:\"fair\",calm");
}

#[test]
fn a_class_that_only_one_rule_set_has_needs_no_rules() {
    let desk = Desk::new();
    desk.run("fleet buy caravel Tern").ok();
    assert_eq!(desk.run("fleet --json").json()[0]["rules"]["id"], "stormwrack");
}

#[test]
fn looking_or_being_refused_makes_no_campaign() {
    let desk = Desk::new();
    assert_eq!(desk.run("fleet --json").json(), json!([]));
    desk.run("repair gull").refused();
    desk.run("fleet sail").refused();
    assert!(!desk.path(CAMPAIGN).exists());
}

#[test]
fn an_overdrawn_purse_is_refused_and_nothing_is_lost() {
    let desk = after_a_duel(84);
    desk.run("fleet purse 100").ok();
    let before = desk.run("fleet").ok();
    assert!(desk.run("repair gull").refused().contains("the purse holds 100 gp: 5 gp too little"));
    assert_eq!(desk.run("fleet").ok(), before);
}

#[test]
fn odds_take_a_kept_ship_as_she_is_now() {
    let desk = after_a_duel(1);
    let wins = |desk: &Desk| {
        let odds =
            desk.run(&format!("odds duel.toml --battles 100 --seed 1 --json --campaign {CAMPAIGN}")).json();
        odds["sides"][0]["wins"].as_u64().unwrap()
    };
    let battered = wins(&desk);
    desk.run("repair gull").ok();
    assert!(battered < 5 && wins(&desk) > 50, "{battered}");
}

#[test]
fn undoing_a_sealed_battle_goes_on_in_a_copy() {
    let desk = after_a_duel(84);
    desk.run("repair gull").ok();
    assert!(desk.pipe("play", "undo\nset gull hp 3\n").ok().contains("goes on in a copy"));
    assert_eq!(desk.run("show --json").json()["title"], "A duel (a copy)");
    assert_eq!(desk.run("fleet --json").json()[0]["hull_lost"], 0.0);
}

#[test]
fn a_voyage_is_forecast_sailed_and_interrupted_by_the_gms_own_encounter() {
    let desk = after_a_duel(84);
    desk.run("fleet write-encounter Rematch --scenario duel.toml").ok();
    assert!(
        desk.run("fleet voyage 600 W encounters=0 Tortuga --dry-run")
            .ok()
            .contains("Chance of losing a ship")
    );
    desk.run("fleet sail").refused();
    desk.run("fleet gull voyage 600 W encounters=0 no-mend Tortuga").ok();
    desk.run("fleet sail --seed 1").ok();
    desk.run("fleet meet rematch").ok();
    desk.run("fleet engage").ok();
    let battle = desk.run("show --json").json();
    assert_eq!((&battle["title"], &battle["ships"][0]["hull"]), (&json!("Rematch"), &json!(0.8)));
    assert!(desk.run("fleet log").ok().contains("Gull sets out for Tortuga, 600 miles to the W."));
}
