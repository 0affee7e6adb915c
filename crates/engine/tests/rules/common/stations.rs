use serde_json::{Value, json};
use weathergage_engine::Game;
use weathergage_engine::battle::{Berth, ShipId, SideId};
use weathergage_engine::common::sighting;

use crate::exploration_age::{
    ONE_BALLISTA, ahead, duel, duel_text, duel_with, fire, light, sail, speed, trio,
};

/// Each has +5, so a 10 succeeds, a 9 fails, and a 5 fails by 5.
pub const PARTY: &str = "heroes = [
  { name = 'Mara', station = 'captain', bonus = 5 }, { name = 'Tobin', station = 'gunner', bonus = 5 },
  { name = 'Odo', station = 'bosun', bonus = 5 }, { name = 'Wren', station = 'lookout', bonus = 5 },
  { name = 'Kael', station = 'boarder', bonus = 5 },
]";
pub const SUCCEEDS: i32 = 20;
const MISS: i32 = 1;

/// Any target is Shark, any battery the first, and any station the gunner.
pub fn ploy(hero: &str, ploy: &str) -> Value {
    json!({ "do": "try", "hero": hero, "ploy": ploy, "target": 1, "battery": 0, "mark": "gunner" })
}

impl<R: Game> crate::sea::Sea<R> {
    #[track_caller]
    pub fn succeed(&mut self, hero: &str, at: &str) {
        self.order(ploy(hero, at), &[SUCCEEDS]);
    }
}

fn armed() -> String {
    format!("{PARTY}\n{ONE_BALLISTA}")
}

const PORT_BALLISTA: &str = "weapons = [{ kind = 'ballista', arc = 'port' }]";

fn fire_on_gull() -> Value {
    json!({ "do": "fire", "target": 0 })
}

#[test]
fn each_hero_tries_one_of_their_own_stations_ploys_a_round_at_the_station_dc() {
    assert_eq!(duel("", "").refused(ploy("captain", "weave")), "common.heroes");
    let mut sea = duel_with("house_rules.station_dc = 11", PARTY, "");
    assert_eq!(sea.refused(ploy("gunner", "weave")), "common.stations");
    sea.order(ploy("gunner", "lay"), &[1]);
    assert_eq!(sea.asked(), ["to lay the guns d20+5 against 11"]);
    assert_eq!(sea.refused(ploy("gunner", "lay")), "common.stations");
    sea.order(ploy("bosun", "stand-by"), &[]);
    assert_eq!(sea.refused(ploy("bosun", "shore")), "common.stations");
    sea.next_round(&[]);
    assert!(sea.allows(ploy("gunner", "lay")) && sea.allows(ploy("bosun", "shore")));
}

#[test]
fn pressing_her_gives_10_ft_for_one_turn_and_a_failure_by_5_costs_10() {
    for (roll, feet) in [(10, 30), (9, 20), (6, 20), (5, 10)] {
        let mut sea = duel(PARTY, "");
        sea.order(ploy("captain", "press"), &[roll]);
        assert_eq!(speed(&sea), feet);
        sea.next_round(&[]);
        assert_eq!(speed(&sea), 20);
        sea.order(ahead(5), &[]);
        assert_eq!(sea.refused(ploy("captain", "press")), "common.captains-choices");
    }
}

#[test]
fn hard_over_gives_one_more_step_of_turn() {
    let (mut sea, turn) = (duel(PARTY, ""), sail(json!([{ "ahead": 5 }, { "port": 135 }])));
    assert!(!sea.allows(turn.clone()));
    sea.succeed("captain", "tighten");
    assert!(sea.allows(turn));
}

#[test]
fn weaving_costs_2_to_hit_her_and_2_for_her_own_guns_until_her_next_turn() {
    let mut sea = duel(&armed(), PORT_BALLISTA);
    sea.succeed("captain", "weave");
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+9 against 13"]);
    sea.end(&[]);
    sea.order(fire_on_gull(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+4 against 13"]);
    sea.end(&[]);
    sea.order(fire(), &[MISS]);
    assert_eq!(sea.asked(), ["to hit d20+11 against 13"]);
    assert_eq!(sea.refused(ploy("captain", "weave")), "common.captains-choices");
}

#[test]
fn a_ship_at_anchor_cannot_be_pressed_or_weave() {
    let sea = duel(&format!("anchored = true\n{PARTY}"), "");
    for at in ["press", "tighten", "weave"] {
        assert_eq!(sea.refused(ploy("captain", at)), "common.captains-choices");
    }
}

#[test]
fn laid_guns_have_advantage_on_one_volley_within_three_rounds() {
    let [plain, laid] = ["to hit d20+11 against 13", "to hit 2d20kh+11 against 13"];
    for (wait, rolls, first) in [(2, &[MISS, MISS][..], laid), (3, &[MISS], plain)] {
        let mut sea = duel(&armed(), "");
        sea.succeed("gunner", "lay");
        (0..wait).for_each(|_| sea.next_round(&[]));
        sea.order(fire(), rolls);
        assert_eq!(sea.asked(), [first]);
        sea.next_round(&[]);
        sea.order(fire(), &[MISS]);
        assert_eq!(sea.asked(), [plain]);
    }
}

#[test]
fn driving_the_crews_gives_each_weapon_of_a_battery_an_action_and_a_failure_by_5_takes_one() {
    for (roll, work) in [(10, 2), (9, 3), (5, 4)] {
        let mut sea =
            duel(&format!("{PARTY}\nweapons = [{{ kind = 'light-cannon', arc = 'starboard' }}]"), "");
        assert_eq!(sea.refused(ploy("gunner", "drive")), "common.gunners-choices");
        sea.order(fire(), &[MISS]);
        sea.order(ploy("gunner", "drive"), &[roll]);
        assert_eq!(sea.own(0).work_at(0), work);
    }
}

#[test]
fn a_bosun_who_leads_the_party_counts_as_four_hands() {
    let mut sea = duel(PARTY, "");
    assert_eq!(sea.refused(ploy("bosun", "lead")), "common.bosuns-choices");
    light(&mut sea, 0, &[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)]);
    sea.succeed("bosun", "lead");
    assert_eq!((sea.own(0).fires.count(), sea.ship(0).turn.hands), (1, 0));
}

#[test]
fn shoring_up_takes_1d6_from_the_next_hit_only() {
    let mut sea = duel(PARTY, "weapons = [{ kind = 'ballista', count = 2, arc = 'port' }]");
    sea.succeed("bosun", "shore");
    sea.end(&[]);
    sea.order(fire_on_gull(), &[15, 10, 4, 15, 10]);
    assert_eq!(sea.own(0).hp, 105 - 6 - 10);
}

#[test]
fn a_jury_rig_stands_in_for_one_mast_for_three_rounds() {
    let mut sea = duel(PARTY, "");
    assert_eq!(sea.refused(ploy("bosun", "jury-rig")), "common.bosuns-choices");
    sea.set(0, "mast_1", 0, &[]);
    sea.succeed("bosun", "jury-rig");
    for feet in [20, 20, 20, 10] {
        assert_eq!(speed(&sea), feet);
        sea.next_round(&[]);
    }
}

#[test]
fn tending_the_hurt_brings_back_1d4_hands_up_to_half_of_those_lost() {
    let mut sea = duel(PARTY, "weapons = [{ kind = 'ballista', count = 5, arc = 'port' }]\ncrew = 40");
    sea.end(&[]);
    sea.order(json!({ "do": "fire", "target": 0, "aim": "crew" }), &[19; 5]);
    sea.end(&[]);
    for (roll, lost) in [(1, 4), (4, 3)] {
        sea.order(ploy("bosun", "tend"), &[SUCCEEDS, roll]);
        assert_eq!(sea.ship(0).muster[Berth::Lost], lost);
        sea.next_round(&[]);
    }
    assert_eq!(sea.refused(ploy("bosun", "tend")), "common.bosuns-choices");
}

#[test]
fn studying_an_enemy_gives_that_side_her_figures_for_three_rounds() {
    let mut sea = duel(PARTY, "");
    sea.succeed("lookout", "study");
    for known in [true, true, true, false] {
        assert_eq!(sighting::has_studied(sea.scene(), SideId(0), ShipId(1)), known);
        sea.next_round(&[]);
    }
}

#[test]
fn calling_the_shot_ignores_long_range() {
    let mut sea = duel(&armed(), "at = [300, 0]");
    sea.succeed("lookout", "call-shot");
    sea.order(fire(), &[MISS]);
    sea.next_round(&[]);
    sea.order(fire(), &[MISS, MISS]);
    assert_eq!(sea.asked(), ["to hit 2d20kl+11 against 13"]);
}

#[test]
fn a_search_finds_a_hidden_ship_for_that_side_alone_until_she_is_hidden_anew() {
    let mut sea = trio("", PARTY, "hidden = true", "Navy", "");
    let seen_by = |sea: &crate::exploration_age::Sea| {
        [0, 2].map(|ship| sighting::sees(sea.scene(), ShipId(ship), ShipId(1)))
    };
    sea.order(ploy("lookout", "search"), &[9]);
    assert_eq!(seen_by(&sea), [false, false]);
    sea.next_round(&[]);
    sea.succeed("lookout", "search");
    assert_eq!(seen_by(&sea), [true, false]);
    sea.gm(json!({ "do": "hide", "ship": 1, "hidden": true }), &[]);
    assert_eq!(seen_by(&sea), [false, false]);
}

#[test]
fn reading_the_wind_helps_one_seamanship_check() {
    let mut sea = duel(PARTY, "");
    sea.succeed("lookout", "read-wind");
    sea.order(ploy("captain", "weave"), &[MISS, MISS]);
    assert_eq!(sea.asked(), ["to weave 2d20kh+5 against 15"]);
    sea.next_round(&[]);
    sea.order(ploy("captain", "weave"), &[MISS]);
}

#[test]
fn a_sniper_takes_out_one_hand_within_100_ft_and_pins_down_to_1000_at_1_less_for_each_100() {
    let mut sea = duel(PARTY, "");
    sea.succeed("boarder", "snipe");
    assert_eq!(sea.ship(1).muster[Berth::Lost], 1);
    let mut sea = duel(PARTY, "at = [250, 0]");
    assert_eq!(sea.refused(ploy("boarder", "snipe")), "common.boarders-choices");
    sea.succeed("boarder", "pin-down");
    assert_eq!(sea.asked(), ["to pin down a station of d20+3 against 15"]);
    assert_eq!(duel(PARTY, "at = [1021, 0]").refused(ploy("boarder", "pin-down")), "common.boarders-choices");
}

#[test]
fn a_sniper_needs_a_hand_in_the_open_to_shoot_at() {
    let sea = duel(PARTY, "class = 'sea-serpent'\nat = [60, 0]");
    assert_eq!(sea.refused(ploy("boarder", "snipe")), "common.boarders-choices");
}

#[test]
fn a_station_that_is_pinned_down_takes_2_off_its_rolls_for_a_round() {
    let mut sea = duel(PARTY, PORT_BALLISTA);
    sea.succeed("boarder", "pin-down");
    for attack in ["to hit d20+4 against 13", "to hit d20+6 against 13"] {
        sea.end(&[]);
        sea.order(fire_on_gull(), &[MISS]);
        assert_eq!(sea.asked(), [attack]);
        sea.end(&[]);
    }
}

#[test]
fn ready_grapnels_help_a_grapple_or_help_against_one() {
    let mut sea = duel(PARTY, "at = [40, 0]");
    sea.succeed("boarder", "grapnels");
    sea.order(json!({ "do": "grapple", "target": 1 }), &[1, 1, 20]);
    assert_eq!(sea.asked(), ["to grapple 2d20kh+5", "to keep clear of d20+4"]);
    sea.next_round(&[]);
    sea.succeed("boarder", "grapnels");
    sea.end(&[]);
    sea.order(json!({ "do": "grapple", "target": 0 }), &[1, 1, 20]);
    assert_eq!(sea.asked(), ["to grapple d20+4", "to keep clear of 2d20kh+5"]);
}

#[test]
fn a_charge_helps_all_of_a_rounds_boarding_rolls_and_a_rally_the_first() {
    for (hero, at, second) in [("boarder", "charge", "2d20kh+5"), ("captain", "rally", "d20+5")] {
        let mut sea = duel(&format!("crew = 40\n{PARTY}"), "at = [20, 0]");
        sea.gm(json!({ "do": "lash", "ship": 0, "other": 1, "held": true }), &[]);
        sea.succeed(hero, at);
        sea.order(json!({ "do": "board", "target": 1, "hands": 20 }), &[]);
        sea.end(&[]);
        sea.end(&[]);
        sea.order(json!({ "do": "fight" }), &[20, 1]);
        sea.run_on(&vec![1; if at == "charge" { 8 } else { 7 }]);
        let blows =
            [&sea.asked()[0], &sea.asked()[2]].map(|roll| roll.rsplit(' ').nth(2).unwrap().to_owned());
        assert_eq!(blows, ["2d20kh+2", second]);
    }
}

#[test]
fn under_standing_orders_heroes_make_their_usual_choices() {
    let gunner = "heroes = [{ name = 'Tobin', station = 'gunner', bonus = 5 }]";
    let mut sea = crate::exploration_age::Sea::new(&duel_text("", &format!("{gunner}\n{ONE_BALLISTA}"), ""));
    let orders = json!({ "do": "standing", "rounds": 1, "hold_course": false, "fire_at_will": true, "through_hits": true });
    sea.order(orders, &[SUCCEEDS, MISS, MISS]);
    assert_eq!(sea.asked(), ["to lay the guns d20+5 against 15", "to hit 2d20kh+11 against 13"]);
}
