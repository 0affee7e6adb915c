use super::{MISS, Sea, duel, duel_with, fire, one};

/// Gull has just fired her one weapon, and Shark lies where any weapon can reach her.
fn fired(checks: bool, kind: &str, keys: &str) -> Sea {
    let shark = if kind == "firespout" { "at = [0, 100]" } else { "" };
    let gull = format!("seamanship = 0\n{keys}\n{}", one(kind));
    let mut sea = if checks { duel_with("", &gull, shark) } else { duel(&gull, shark) };
    sea.order(fire(), &[MISS]);
    sea.next_round(&[]);
    sea
}

#[test]
fn without_checks_the_five_weapons_fire_at_their_printed_rates() {
    for (kind, rate) in
        [("ballista", 4), ("light-bombard", 6), ("great-bombard", 10), ("catapult", 6), ("firespout", 8)]
    {
        let mut sea = fired(false, kind, "");
        assert_eq!(sea.refused(fire()), "stormwrack.reload");
        while !sea.allows(fire()) {
            sea.next_round(&[]);
        }
        assert_eq!(sea.state.round - 1, rate, "{kind}");
    }
}

#[test]
fn each_step_makes_its_check_with_its_last_action() {
    let (strength, skill, harder) = ("+1 against 10", "+4 against 10", "+4 against 15");
    let drills: [(&str, &[&str]); 5] = [
        ("ballista", &[strength, strength, ""]),
        ("light-bombard", &[skill, harder, strength, strength, ""]),
        ("great-bombard", &[skill, "", harder, "", strength, "", strength, "", ""]),
        ("catapult", &[strength, strength, harder, "", ""]),
        ("firespout", &["", "", "", "", skill, "", harder]),
    ];
    for (kind, checks) in drills {
        // One hand beyond the watch works it alone.
        let mut sea = fired(true, kind, "crew = 8");
        for check in checks {
            sea.next_round(if check.is_empty() { &[] } else { &[20] });
            assert_eq!(sea.asked().concat().trim_start_matches("to reload d20"), *check, "{kind}");
        }
        assert!(sea.allows(fire()), "{kind}");
    }
}

#[test]
fn after_a_failed_check_only_the_last_action_is_repeated() {
    let mut sea = fired(true, "great-bombard", "crew = 8");
    let left = [&[20][..], &[], &[10], &[11]].map(|rolls| {
        sea.next_round(rolls);
        sea.own(0).gun(0).left
    });
    assert_eq!(left, [8, 7, 7, 6]);
}

#[test]
fn each_other_hand_of_the_crew_who_makes_dc_10_adds_2() {
    let mut sea = fired(true, "light-bombard", "");
    sea.next_round(&[2, 2]);
    assert_eq!(sea.asked(), ["to aid the reload 3d20 against 6", "to reload d20+8 against 10"]);
    assert_eq!(sea.own(0).gun(0).left, 4);
}

#[test]
fn with_no_hand_beyond_the_watch_nothing_fires() {
    assert_eq!(duel("crew = 7", "").refused(fire()), "common.crew");
}
