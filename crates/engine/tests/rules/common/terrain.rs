use serde_json::json;
use weathergage_engine::battle::{Outlook, ShipId, SideId};
use weathergage_engine::common::{sighting, terrain};
use weathergage_engine::rules::{DinoPirates, Stormwrack};
use weathergage_engine::sea::{Leg, Point};

use crate::exploration_age::{ONE_BALLISTA, Sea, ahead, duel_with, fire, place, trio};

/// Its south shore is 15 ft ahead of the bow of a ship of 100 ft at the origin.
const AHEAD: &str = "outline = [[-80, 65], [80, 65], [80, 200], [-80, 200]]";
const BETWEEN: &str = "[[land]]\nname = 'The Calf'\noutline = [[50, -20], [70, -20], [70, 20], [50, 20]]";

fn land_ahead() -> String {
    format!("[[land]]\n{AHEAD}")
}

fn aground() -> Sea {
    let mut sea = duel_with(&land_ahead(), "", "at = [300, 0]");
    sea.order(ahead(20), &[7]);
    sea
}

#[test]
fn land_stops_a_ship_and_is_a_ram_against_her_at_her_own_speed() {
    let sea = aground();
    assert_eq!(place(&sea, 0), (0.0, 15.0));
    assert_eq!(sea.asked(), ["damage from running aground 2d10"]);
    assert_eq!(sea.own(0).hp, sea.setup.vessels[0].design.hp - 7);
    assert!(sea.ship(0).aground && sea.cited("common.terrain"));
}

#[test]
fn she_stays_aground_until_a_dc_15_seamanship_check_as_her_turn_begins_and_may_then_fend_off() {
    let mut sea = aground();
    sea.next_round(&[10]);
    assert_eq!(sea.asked(), ["to float her d20+4 against 15"]);
    assert_eq!(sea.refused(json!({ "do": "fend-off" })), "common.terrain");
    sea.next_round(&[11]);
    assert_eq!(sea.refused(ahead(10)), "common.contact");
    sea.order(json!({ "do": "fend-off", "turn": 45 }), &[]);
    assert_eq!((place(&sea, 0), sea.ship(0).pose.heading.degrees()), ((0.0, 5.0), 45.0));
}

#[test]
fn a_shoal_grounds_only_a_ship_that_draws_more_than_its_depth_which_is_a_third_of_her_beam() {
    for (depth, grounds) in [(6.6, true), (6.7, false)] {
        let mut sea = duel_with(&format!("[[shoals]]\ndepth = {depth}\n{AHEAD}"), "", "at = [300, 0]");
        sea.order(ahead(20), if grounds { &[2] } else { &[] });
        assert_eq!(sea.ship(0).aground, grounds, "{depth}");
    }
}

#[test]
fn a_hidden_shoal_is_in_no_plot_until_her_side_has_found_it() {
    let mut sea = duel_with(&format!("[[shoals]]\nhidden = true\n{AHEAD}"), "", "at = [300, 0]");
    assert_eq!(Outlook::new(sea.scene(), sea.decision()).plot(&[Leg::Ahead(20)]).contact, None);
    sea.order(ahead(20), &[2]);
    assert_eq!([0, 1].map(|side| terrain::is_charted(sea.scene(), SideId(side), 0)), [true, false]);
}

#[test]
fn a_ship_that_drifts_ashore_settles_unhurt_and_the_gm_floats_her_by_moving_her() {
    let mut sea = duel_with(&format!("wind.from = 'S'\n{}", land_ahead()), "", "at = [300, 0]");
    sea.order(json!({ "do": "propulsion", "mode": "adrift" }), &[]);
    sea.next_round(&[1]);
    assert_eq!((place(&sea, 0), sea.ship(0).aground), ((0.0, 15.0), true));
    assert_eq!(sea.own(0).hp, sea.setup.vessels[0].design.hp);
    sea.gm(json!({ "do": "place", "ship": 0, "y": -50 }), &[]);
    assert!(!sea.ship(0).aground);
}

#[test]
fn land_hides_a_ship_and_leaves_only_a_rough_glimpse_of_her() {
    let sea = duel_with(BETWEEN, ONE_BALLISTA, "");
    assert_eq!(sea.refused(fire()), "common.sighting");
    assert_eq!(sighting::glimpses(sea.scene(), SideId(0)).collect::<Vec<_>>(), [Point::new(100.0, 0.0)]);
    let over_a_shoal = duel_with(&BETWEEN.replace("[[land]]", "[[shoals]]"), ONE_BALLISTA, "");
    assert!(over_a_shoal.allows(fire()));
}

#[test]
fn land_blocks_direct_fire_at_a_ship_that_a_friend_can_see_but_a_catapult_shoots_over() {
    let spotted = |weapon: &str| {
        let gull = format!("homebrew = true\nweapons = [{{ kind = '{weapon}', arc = 'starboard' }}]");
        trio(BETWEEN, &gull, "at = [300, 0]", "Party", "")
    };
    assert_eq!(spotted("ballista").refused(fire()), "common.line-of-fire");
    assert!(spotted("mangonel").allows(fire()));
}

#[test]
fn an_airship_sees_and_flies_over_land_and_cannot_come_down_on_it() {
    let mut sea = duel_with(
        &format!("{BETWEEN}\n{}", land_ahead()),
        "class = 'airship'\naltitude = 5\nat = [0, -10]",
        "",
    );
    assert!(sighting::sees(sea.scene(), ShipId(0), ShipId(1)));
    sea.order(ahead(60), &[]);
    assert_eq!(place(&sea, 0), (0.0, 50.0));
    assert_eq!(sea.refused(json!({ "do": "climb", "feet": -5 })), "exploration-age.altitude");
}

fn two_of(class: &str, coast: &str) -> String {
    let ship = |name, x| {
        format!(
            "[[ships]]\nname = '{name}'\nside = '{name}'\nclass = '{class}'\nat = [{x}, 0]\nheading = 'N'\n"
        )
    };
    format!("wind.from = 'W'\n{coast}\n{}{}", ship("Gull", 0), ship("Shark", 300))
}

#[test]
fn in_dino_pirates_grounding_is_a_toughness_save_against_the_damage_of_a_ram() {
    let mut sea = crate::sea::Sea::<DinoPirates>::new(&two_of("brigandine", &land_ahead()));
    sea.order(ahead(30), &[20]);
    assert_eq!(sea.asked(), ["Toughness save d20+13 against 22"]);
    assert!(sea.ship(0).aground);
}

#[test]
fn in_stormwrack_a_ship_has_her_listed_draft_and_grounding_drives_in_her_bow() {
    let shoal = "[[shoals]]\ndepth = 9\noutline = [[-80, 45], [80, 45], [0, 200]]";
    let mut sea = crate::sea::Sea::<Stormwrack>::new(&two_of("caravel", shoal));
    sea.order(ahead(30), &[30]);
    assert_eq!(sea.asked(), ["damage from running aground 12d6"]);
    assert_eq!((sea.own(0).hull.lost, sea.own(0).way.speed, sea.ship(0).aground), (25, 0, true));
}
