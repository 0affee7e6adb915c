use serde_json::{Value, json};
use weathergage_engine::battle::Ask;

use super::{NO_CHECKS, Sea, ahead, duel_with, fire, one, place};

/// Gull has the advantage, so Shark is the first to declare.
fn line(wind: &str, gull: &str, shark: &str, range: u16) -> Sea {
    duel_with(
        &format!("mode = 'narrative'\nwind.from = '{wind}'\n{NO_CHECKS}"),
        gull,
        &format!("at = {range}\n{shark}"),
    )
}

fn course(maneuver: &str, target: Option<u8>, speed: u16) -> Value {
    json!({ "do": "declare", "maneuver": maneuver, "target": target, "speed": speed })
}

fn hold() -> Value {
    course("hold", None, 30)
}

fn close() -> Value {
    course("close", Some(1), 30)
}

impl Sea {
    /// Both declare, Shark first, and play runs on to Gull's turn.
    fn declare(&mut self, shark: Value, gull: Value) {
        for order in [shark, gull] {
            self.order(order, &[]);
            self.run_on(&[]);
        }
    }

    fn asking(&self) -> (u8, Ask) {
        (self.decision().ship.0, self.decision().ask)
    }
}

#[test]
fn the_advantage_declares_last_and_acts_first() {
    let mut sea = line("N", "", "", 300);
    assert_eq!(sea.asked(), ["for the advantage d20+8"; 2]);
    assert_eq!(sea.refused(fire()), "stormwrack.advantage");
    for expected in [(1, Ask::Declare), (0, Ask::Declare), (0, Ask::Turn), (1, Ask::Turn)] {
        assert_eq!(sea.asking(), expected);
        sea.end(&[]);
    }
}

#[test]
fn ranges_change_together_and_only_the_limit_on_speed_applies() {
    let mut sea = line("N", "", "", 300);
    assert_eq!(sea.refused(course("hold", None, 15)), "stormwrack.speed-change");
    sea.declare(course("open", Some(0), 20), close());
    assert_eq!(sea.range(0, 1), 290.0);
    assert!(!sea.allows(ahead(5)));
    sea.next_round(&[]);
    sea.declare(course("close", Some(0), 30), close());
    assert_eq!(sea.range(0, 1), 230.0);
}

#[test]
fn dead_to_windward_she_makes_good_a_third_of_her_speed() {
    for (wind, feet) in [("E", 10.0), ("NE", 15.0), ("W", 30.0)] {
        let mut sea = line(wind, "", "", 300);
        sea.declare(hold(), close());
        assert_eq!(place(&sea, 0).0, feet);
    }
}

#[test]
fn a_round_spent_holding_may_win_the_advantage() {
    for (roll, first_to_declare) in [(10, 1), (11, 0)] {
        let mut sea = line("N", "", "", 300);
        sea.declare(course("vie", None, 30), hold());
        sea.next_round(&[roll, 10]);
        assert_eq!(sea.asking(), (first_to_declare, Ask::Declare));
    }
}

#[test]
fn closing_shows_the_bow_opening_the_stern_and_holding_a_broadside() {
    for (gull, arc) in [(close(), "fore"), (course("open", Some(1), 30), "aft"), (hold(), "port")] {
        for mounted in ["fore", "aft", "port"] {
            let mut sea =
                line("N", &format!("weapons = [{{ kind = 'ballista', arc = '{mounted}' }}]"), "", 300);
            sea.declare(hold(), gull.clone());
            assert_eq!(sea.allows(fire()), mounted == arc);
        }
    }
}

#[test]
fn a_ram_needs_closing_to_0() {
    let ram = || json!({ "do": "ram", "target": 1 });
    let mut sea = line("N", "", "", 50);
    sea.declare(hold(), close());
    assert_eq!(sea.refused(ram()), "stormwrack.narrative-line");
    sea.next_round(&[]);
    sea.declare(hold(), close());
    sea.order(ram(), &[11, 10, 45]);
    assert_eq!((sea.asked()[2].as_str(), sea.own(1).hull.lost), ("damage from ramming 12d6", 40));
    assert!(!sea.allows(ram()));
}

#[test]
fn the_firespout_needs_closing() {
    let mut sea = line("N", &one("firespout"), "", 60);
    sea.declare(hold(), hold());
    assert_eq!(sea.refused(fire()), "stormwrack.narrative-line");
    sea.next_round(&[]);
    sea.declare(hold(), close());
    assert!(sea.allows(fire()));
}

#[test]
fn the_ranges_change_once_in_a_round_that_a_ship_is_added_in() {
    let mut sea = line("N", "", "", 500);
    sea.declare(hold(), close());
    assert_eq!(sea.range(0, 1), 470.0);
    sea.add_a_sister(1, 900);
    sea.end(&[]);
    sea.end(&[]);
    assert_eq!((sea.asking(), sea.range(0, 1)), ((2, Ask::Turn), 470.0));
}
