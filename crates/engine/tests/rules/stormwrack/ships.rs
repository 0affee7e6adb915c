use serde_json::{Value, json};
use weathergage_engine::RuleSet;
use weathergage_engine::rules::Stormwrack;
use weathergage_engine::scenario;

use super::{FAIR, HIT, cruise, duel, duel_text, duel_with, fire, fire_with, one};

/// Why a scenario with this Gull is refused.
fn fault(preamble: &str, gull: &str) -> String {
    let text = format!("rules = 'stormwrack'\n{}", duel_text(preamble, gull, ""));
    scenario::setup::<Stormwrack>(&text).expect_err("it is refused").message
}

fn armament(preamble: &str, gull: &str) -> Vec<(String, u8)> {
    let sea = duel_with(preamble, gull, "");
    sea.setup.vessels[0]
        .design
        .batteries
        .iter()
        .map(|battery| (battery.weapon.id.clone(), battery.count))
        .collect()
}

#[test]
fn the_catalog_has_each_stat_block_with_its_misprints_mended() {
    let classes = RuleSet::Stormwrack.guide().classes;
    let figures = |id: &str, keys: &[&str]| -> Value {
        let class = classes.iter().find(|class| class.id == id).expect("it is listed");
        keys.iter().map(|&key| class.catalog[key].clone()).collect()
    };
    assert_eq!(classes.len(), 21 + ["knorr", "felucca", "diving-bell"].len());
    let hull = ["hull_sections", "sink_sections", "section_hp", "hardness", "section_ac", "ram"];
    assert_eq!(figures("greatship", &hull), json!([240, 60, 80, 5, 3, "6d6"]));
    assert_eq!(figures("ironclad", &hull), json!([72, 18, 150, 10, 3, "6d6"]));
    assert_eq!(figures("dhow", &hull), json!([18, 4, 50, 5, 3, "4d6"]));
    assert_eq!(figures("coracle", &hull), json!([null, null, 10, 2, null, null]));
    assert_eq!(figures("keelboat", &["watch", "rowers"]), json!([2, 8]));
    assert_eq!(figures("knorr", &["sail_speed", "oar_speed", "rowers"]), json!([20, 5, 8]));
    assert_eq!(
        figures("felucca", &["rigging_sections", "complement", "sail_speed", "length"]),
        json!([2, 12, 20, 40])
    );
}

#[test]
fn other_names_find_their_ship_and_their_weapon() {
    for (name, class) in
        [("Carrack", "Greatship"), ("nef", "Cog"), ("quinquireme", "Galley"), ("skiff", "Rowboat")]
    {
        assert_eq!(duel(&format!("class = '{name}'"), "").setup.vessels[0].class, class);
    }
    assert_eq!(armament("", &one("basilisk")), [("great-bombard".to_owned(), 1)]);
}

#[test]
fn a_hull_of_60_by_15_by_15_ft_has_14_sections_and_sinks_at_a_quarter_of_them() {
    let sea = duel("length = 60\nbeam = 15\ndepth = 15", "");
    let design = &sea.setup.vessels[0].design;
    assert_eq!((design.grid.count, design.sink), (14, 3));
}

#[test]
fn a_boat_is_hit_on_her_overall_ac_and_sinks_at_0() {
    let mut sea = duel(&one("great-bombard"), "class = 'rowboat'");
    sea.order(fire(), &[HIT, 35]);
    assert_eq!(sea.asked()[0], "to hit d20-2 against 4");
    assert!(!sea.ship(1).status.is_present());
}

#[test]
fn only_a_section_on_the_outside_or_beside_a_hole_can_be_picked() {
    let mut sea = duel("", "class = 'greatship'");
    let (along, across, sheltered) = sea.grid(1);
    assert_eq!((along, across, sheltered.len(), sheltered[0]), (15, 4, 13 * 2 * 2, 77));
    assert_eq!(sea.refused(fire_with("section", 77)), "stormwrack.section-grid");
    sea.set_section(1, 62, 0, false);
    assert!(sea.allows(fire_with("section", 77)) && !sea.allows(fire_with("section", 62)));
}

#[test]
fn mounts_carry_bombards_by_default_or_engines_where_there_is_no_powder() {
    let listed = |light: &str, heavy: &str| [(light.to_owned(), 2), (heavy.to_owned(), 1)];
    assert_eq!(armament("", ""), listed("light-bombard", "great-bombard"));
    assert_eq!(armament("house_rules.powder = 'unavailable'", ""), listed("ballista", "catapult"));
    assert_eq!(armament("", "grappling_ramp = true\nboat = 'rowboat'"), [("light-bombard".to_owned(), 1)]);
}

#[test]
fn a_light_piece_fits_a_heavy_mount_and_never_the_reverse() {
    assert_eq!(armament("", "weapons = [{ kind = 'ballista', count = 3 }]")[0].1, 3);
    assert!(fault("", "weapons = [{ kind = 'ballista', count = 4 }]").contains("no mount"));
    assert!(fault("", &format!("class = 'pinnace'\n{}", one("catapult"))).contains("heavy mount"));
    assert!(fault("", "grappling_ramp = true\ndiving_bell = 'open'").contains("heavy mount"));
    assert_eq!(armament("", &format!("class = 'pinnace'\nhomebrew = true\n{}", one("catapult"))).len(), 1);
}

#[test]
fn what_cannot_be_carried_or_fired_is_refused_with_the_reason() {
    assert!(fault("house_rules.powder = 'unavailable'", &one("light-bombard")).contains("powder"));
    assert!(fault("", "weapons = [{ kind = 'ballista', shot = 'firebomb' }]").contains("firebomb"));
    assert!(fault("", "weapons = [{ kind = 'firespout', arc = 'port' }]").contains("dead ahead"));
    assert!(fault("", "crew = 91").contains("90 hands"));
    assert!(fault("", "cargo = 121").contains("120 tons"));
    assert!(fault("", "propulsion = 'oars'").contains("no oars"));
}

#[test]
fn half_her_cargo_gives_her_laden_speed_or_else_three_quarters() {
    let speed = |gull| cruise(FAIR, gull).most_feet();
    assert_eq!([speed("cargo = 59"), speed("cargo = 60")], [30, 15]);
    assert_eq!(speed("class = 'theurgeme'\ncargo = 50"), 20);
    assert_eq!(speed("class = 'ironclad'\noar_speed = 20\ncargo = 10"), 15);
}

#[test]
fn short_of_her_watch_she_is_clumsy_and_under_half_of_it_slow() {
    for (crew, feet, bonus) in [(7, 30, 6), (6, 30, 4), (4, 30, 4), (3, 15, 2)] {
        let mut sea = duel_with(FAIR, &format!("crew = {crew}"), "at = [40, 0]");
        assert_eq!(sea.most_feet(), feet);
        sea.order(json!({ "do": "grapple", "target": 1 }), &[1, 20]);
        assert_eq!(sea.asked()[0], format!("to grapple d20+{bonus}"));
    }
}

#[test]
fn speed_under_oars_is_in_proportion_to_the_rowers() {
    assert_eq!(cruise("", "class = 'dromond'\ncrew = 77").most_feet(), 20);
    let mut sea = cruise("", "class = 'dromond'");
    sea.order(json!({ "do": "rowers", "hands": 50 }), &[]);
    assert_eq!(sea.most_feet(), 15);
}
