//! A captain with a goal pursues it, and the odds say how it ended.

use weathergage_engine::battle::SideId;
use weathergage_engine::scenario::built_in;
use weathergage_tactics::odds::{Ending, Report};

use crate::matches::odds_of;

const BATTLES: u64 = 20;
const PARTY: Option<SideId> = Some(SideId(0));

/// Gull, with a goal, and an unarmed Hulk that lies still. Each has these keys of her own.
fn errand(preamble: &str, gull: &str, hulk: &str, goal: &str) -> Report {
    let scenario = format!(
        "{preamble}\nround_limit = 150\ngoals = [{{ side = 'Party', {goal} }}]\nships = [\n\
         {{ name = 'Gull', side = 'Party', heading = 'E', {gull} }},\n\
         {{ name = 'Hulk', side = 'Foe', heading = 'N', weapons = [], bot = 'stand', {hulk} }},\n]"
    );
    odds_of(&scenario, BATTLES)
}

fn battles_ended(report: &Report, winner: Option<SideId>, how: Ending) -> u64 {
    let ending = report.endings.iter().find(|ending| (ending.winner, ending.how) == (winner, how));
    ending.map_or(0, |ending| ending.battles)
}

#[test]
fn it_takes_a_prize_without_sinking_her() {
    for (preamble, [hunter, prize], [here, there]) in [
        ("rules = 'exploration-age'", ["warship", "sailing-ship"], ["[0, 0]", "[500, 0]"]),
        ("rules = 'dino-pirates'", ["frigate", "cargo-runner"], ["[0, 0]", "[500, 0]"]),
        ("rules = 'southland'", ["warship", "sailing-ship"], ["0", "4"]),
        ("rules = 'stormwrack'", ["caravel", "cog"], ["[0, 0]", "[500, 0]"]),
        ("rules = 'stormwrack'\nmode = 'narrative'", ["caravel", "cog"], ["0", "500"]),
    ] {
        let (gull, hulk) =
            (format!("class = '{hunter}', at = {here}"), format!("class = '{prize}', at = {there}"));
        let report = errand(preamble, &gull, &format!("{hulk}, crew = 8"), "kind = 'take', ship = 'Hulk'");
        assert!(battles_ended(&report, PARTY, Ending::GoalMet) >= BATTLES * 3 / 4, "{preamble}: {report:?}");
    }
}

/// In Southland no ship passes another, so no mark there lies beyond the enemy.
#[test]
fn with_no_map_it_reaches_a_mark_ahead_or_astern() {
    for (preamble, class, enemy, marks) in [
        ("rules = 'southland'", "sailing-ship", 3, &[-1, 2][..]),
        ("rules = 'stormwrack'\nmode = 'narrative'", "caravel", 400, &[-300, 200, 600]),
    ] {
        let (gull, hulk) =
            (format!("class = '{class}', at = 0, weapons = []"), format!("class = '{class}', at = {enemy}"));
        for mark in marks {
            let report = errand(preamble, &gull, &hulk, &format!("kind = 'reach', at = {mark}"));
            assert_eq!(
                battles_ended(&report, PARTY, Ending::GoalMet),
                BATTLES,
                "{preamble} {mark}: {report:?}"
            );
        }
    }
}

#[test]
fn a_convoy_that_is_lost_is_a_goal_foiled() {
    let report = odds_of(built_in("the-grain-convoy").unwrap().text, BATTLES);
    assert!(report.sides[1].wins > 0);
    assert_eq!(battles_ended(&report, Some(SideId(1)), Ending::GoalFoiled), report.sides[1].wins);
}

#[test]
fn a_monster_is_slain_and_a_fort_silenced_and_neither_sinks() {
    for (class, how, condition) in
        [("sea-serpent", Ending::Slaying, "slain"), ("shore-battery", Ending::Silencing, "silenced")]
    {
        let scenario = format!(
            "rules = 'exploration-age'\nships = [\n\
             {{ name = 'Gull', side = 'Party', class = 'warship', at = [0, 0], heading = 'N' }},\n\
             {{ name = 'It', side = 'Foe', class = '{class}', at = [150, 0], heading = 'N', hp = 1, bot = 'stand' }},\n]"
        );
        let report = odds_of(&scenario, BATTLES);
        assert_eq!(battles_ended(&report, PARTY, how), BATTLES, "{report:?}");
        assert_eq!(report.ships[1].conditions, [(condition.to_owned(), 1.0)].into());
    }
}
