use serde_json::json;
use weathergage_engine::battle::{Berth, ShipId, Status};

use super::{FAIR, HIT, HOLDS, NO_CHECKS, Sea, cruise, duel, duel_with, fire_with, one};

impl Sea {
    /// Gull's one bombard finishes a section of Shark, and then these rolls follow.
    fn destroy(&mut self, section: u16, rolls: &[i32]) {
        self.set_section(1, section, 1, false);
        self.order(fire_with("section", section), &[&[HIT, 30], rolls].concat());
    }
}

#[test]
fn a_destroyed_section_takes_half_of_each_neighbors_full_hit_points() {
    let mut sea = duel(&one("light-bombard"), "");
    sea.destroy(2, &[HOLDS]);
    let hurt: Vec<_> =
        (1..=24).map(|section| (section, sea.hp(1, section))).filter(|&(_, hp)| hp < 80).collect();
    assert_eq!(hurt, [(1, 40), (2, 0), (3, 40), (8, 40), (14, 40)]);
}

#[test]
fn a_section_destroyed_by_collapse_harms_no_neighbors_but_by_a_house_rule() {
    for (chains, beyond) in [(false, 80), (true, 40)] {
        let mut sea = duel_with(
            &format!("{NO_CHECKS}\nhouse_rules.collapse_chains = {chains}"),
            &one("light-bombard"),
            "",
        );
        sea.set_section(1, 2, 40, false);
        sea.destroy(1, &[HOLDS]);
        assert_eq!((sea.hp(1, 2), sea.hp(1, 3)), (0, beyond));
        assert_eq!(sea.asked()[2..], ["to stay afloat d20+10 against 16"]);
    }
}

#[test]
fn a_holed_ship_that_fails_her_check_is_under_in_d100_minutes() {
    let mut sea = duel(&one("light-bombard"), "");
    sea.destroy(1, &[2, 7]);
    assert_eq!(sea.asked()[2], "to stay afloat d20+10 against 13");
    assert_eq!((sea.ship(1).status, sea.ship(1).under_at), (Status::Sinking, 71));
}

#[test]
fn at_her_sink_number_she_sinks_outright_after_the_collapse_and_its_casualties() {
    let mut sea = duel(&one("light-bombard"), "class = 'pinnace'");
    sea.destroy(1, &[]);
    assert_eq!((sea.ship(1).status, sea.hp(1, 2), sea.hp(1, 4)), (Status::Sunk, 25, 25));
    assert_eq!((sea.hands_lost(1), sea.ship(1).muster[Berth::Swimming]), (3, 12));
}

#[test]
fn each_destroyed_section_takes_its_share_of_the_crew_and_at_least_one() {
    for (crew, lost) in [(10, 1), (71, 2), (72, 3)] {
        let mut sea = duel(&one("light-bombard"), &format!("crew = {crew}"));
        sea.destroy(1, &[HOLDS]);
        assert_eq!(sea.hands_lost(1), lost);
    }
}

#[test]
fn a_mast_has_ac_1_and_no_hardness_and_her_speed_is_in_proportion_to_those_that_stand() {
    let mut sea = duel(&one("light-bombard"), "");
    sea.order(fire_with("mast", 2), &[HIT, 30]);
    assert_eq!(
        (sea.asked()[0].as_str(), &sea.own(1).masts[..3]),
        ("to hit a mast of d20-2 against 1", &[80, 50, 80][..])
    );
    let mut sea = cruise(FAIR, "class = 'greatship'");
    let speeds = ["mast_1", "mast_2", "mast_3", "mast_4"].map(|mast| {
        sea.set(0, mast, 0, &[]);
        sea.most_feet()
    });
    assert_eq!(speeds, [15, 10, 5, 0]);
}

#[test]
fn she_is_damaged_severely_damaged_or_holed() {
    let mut sea = cruise(FAIR, "");
    for (section, hp, state) in
        [(1, 41, None), (2, 40, Some("damaged")), (3, 1, Some("severely damaged")), (4, 0, Some("holed"))]
    {
        sea.set_section(0, section, hp, false);
        assert_eq!(sea.own(0).hull.state(80), state);
    }
}

#[test]
fn a_ship_that_had_struck_stops_sinking_when_the_gm_mends_her_last_hole() {
    let mut sea = duel(&one("light-bombard"), "");
    sea.gm(json!({ "do": "status", "ship": 1, "status": "struck" }), &[]);
    sea.destroy(2, &[1, 50]);
    assert_eq!(sea.ship(1).status, Status::Sinking);
    sea.set_section(1, 2, 80, false);
    assert_eq!(sea.ship(1).status, Status::Struck);
}

#[test]
fn her_gauge_counts_destroyed_sections_toward_her_sink_number() {
    let mut sea = duel(&one("light-bombard"), "sink_sections = 2");
    sea.destroy(2, &[HOLDS]);
    assert_eq!(sea.scene().peril(ShipId(1)), 0.5);
}
