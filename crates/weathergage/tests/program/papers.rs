use std::fs;

use crate::harness::{DUEL, Desk};

const HERE: &str = "--campaign campaign.db";

#[test]
fn a_set_of_house_rules_fills_a_scenarios_gaps_or_is_imposed_over_them() {
    let desk = Desk::new();
    let save = |more: &str| desk.run(&format!("house-rules {HERE} {more}"));
    save("Gritty hands-per-gun=2 crew_ac=11 visibility=900 --rules exploration-age").ok();
    save("gritty visibility=").ok();
    let refused = save("Gritty hands_per_gun=99");
    assert_eq!(refused.status, Some(2));
    assert!(refused.err.contains("from 1 to 20"), "{}", refused.err);
    assert!(save("Gritty").ok().contains("hands_per_gun = 2  (default 3)"));

    fs::write(desk.path("ours.toml"), format!("{DUEL}[house_rules]\nset = 'gritty'\ncrew_ac = 16")).unwrap();
    let in_force = |play: &str| {
        desk.run(play).ok();
        let scenario: toml::Table = desk.run(&format!("export scenario {HERE}")).ok().parse().unwrap();
        scenario["house_rules"].as_table().unwrap().clone()
    };
    assert_eq!(in_force("play ours.toml"), toml::toml! { crew_ac = 16 hands_per_gun = 2 });
    assert_eq!(
        in_force("play ours.toml --house-rules Gritty"),
        toml::toml! { crew_ac = 11 hands_per_gun = 2 }
    );
    assert!(desk.run(&format!("export rules {HERE}")).ok().contains("and 2 can serve a weapon"));

    save("Gritty --remove").ok();
    assert!(desk.run("play ours.toml").err.contains("no house rules for Exploration Age called gritty"));
    assert!(desk.run("show").ok().contains("Gull"));
}

#[test]
fn a_ship_a_story_and_the_odds_are_exported() {
    let desk = Desk::new();
    desk.run("play duel.toml --auto --seed 1").ok();
    fs::write(desk.path("gull.md"), desk.run(&format!("export ship gull {HERE}")).ok()).unwrap();
    desk.run(&format!("import gull.md {HERE}")).ok();
    assert!(desk.run(&format!("designs gull {HERE}")).ok().contains("crew = 30"));

    assert!(desk.run(&format!("export ship galley {HERE}")).err.contains("--rules"));
    assert!(desk.run(&format!("export story --side party {HERE}")).ok().contains("## Round 1\n"));
    let export = format!("export story -o story.md {HERE}");
    desk.run(&export).ok();
    assert!(fs::read_to_string(desk.path("story.md")).unwrap().starts_with("# A duel\n"));
    fs::write(desk.path("story.md"), "mine").unwrap();
    assert!(desk.run(&export).refused().contains("is there already"));
    assert_eq!(fs::read_to_string(desk.path("story.md")).unwrap(), "mine");
    let csv = desk.run(&format!("odds duel.toml --battles 20 --csv {HERE}")).ok();
    assert!(csv.lines().nth(2).unwrap().starts_with("\"Black Shark\",\"Pirates\",20,"), "{csv}");
}
