use serde_json::json;
use weathergage_engine::RuleSet;

use super::*;

#[test]
fn an_untidy_block_is_read_and_its_misprints_are_named() {
    let lugger = &entries(STAT_BLOCKS)[0];
    assert_has(
        lugger,
        json!({ "name": "Lugger", "rules": "stormwrack", "seaworthiness": 3, "shiphandling": -1 }),
    );
    assert_has(
        lugger,
        json!({ "sail_speed": 25, "oar_speed": 10, "propeller_speed": null, "laden_sail_speed": 15 }),
    );
    assert_has(
        lugger,
        json!({ "overall_ac": -3, "hull_sections": 15, "sink_sections": 3, "section_hp": 60, "section_ac": 3 }),
    );
    assert_has(
        lugger,
        json!({ "light_mounts": 3, "heavy_mounts": 1, "ram_mounted": true, "ram": "4d6", "rigging_hp": 70 }),
    );
    assert_has(
        lugger,
        json!({ "length": 50, "height": 10, "draft": 7.5, "complement": 24, "rowers": 8, "cost": 8500 }),
    );
    for misprint in ["seconds", "6O", "Section AC 35", "loft."] {
        assert!(says(lugger, "remarks", misprint), "{misprint} in {lugger:#}");
    }
    assert_eq!(lugger["left_out"], json!(["“SQ false keel”: Stormwrack has no such entry."]));
    assert_eq!(lugger["assumed"], json!(["section_ac", "weapons"]));
}

#[test]
fn a_boat_has_one_hull_total_and_lacks_what_her_block_leaves_out() {
    let gig = &entries(STAT_BLOCKS)[1];
    assert_has(
        gig,
        json!({ "name": "Punt Gig", "hull_sections": null, "section_hp": 25, "hardness": 4, "cargo_tons": 0.3 }),
    );
    assert_has(
        gig,
        json!({ "sail_speed": null, "rigging_sections": null, "rowers": null, "light_mounts": 0 }),
    );
}

#[test]
fn a_block_of_another_book_may_name_no_drive_and_give_its_size_the_other_way_round() {
    let block = "Cloud Barge\nColossal vehicle; Airworthiness +5; Shiphandling -3; Speed Fly 80 ft. (clumsy); Overall AC -3; \
        Hull sections 1,200 (crashes when 300 sections are destroyed); Section hp 60 (hardness 5); Ram 10d6; \
        Space 60 ft. by 200 ft.; Watch 15; Complement 90; Price 70,000 gp.";
    let barge = &entries(block)[0];
    assert_has(barge, json!({ "name": "Cloud Barge", "propeller_speed": 80, "maneuverability": "poor" }));
    assert_has(barge, json!({ "length": 200, "beam": 60, "watch": 15, "complement": 90, "cost": 70000 }));
    assert!(says(barge, "left_out", "Hull sections 1200") && says(barge, "assumed", "hull_sections"));
    assert!(says(barge, "remarks", "She flies"));
}

/// A class of the catalog, written out as the book would print it.
fn block_of(class: &Value) -> String {
    let entry = |template: &str| {
        let mut parts = template.split(['{', '}']).enumerate();
        parts.try_fold(String::new(), |text, (index, part)| match class.pointer(&format!("/{part}")) {
            _ if index % 2 == 0 => Some(text + part),
            value => {
                value.filter(|value| !value.is_null()).map(|value| text + value.to_string().trim_matches('"'))
            }
        })
    };
    let is_boat = class["hull_sections"].is_null();
    let parts = [
        "{name}: {size} vehicle; Seaworthiness {seaworthiness}; Shiphandling {shiphandling}; Speed",
        " wind x {sail_speed} ft.",
        " oars {oar_speed} ft.",
        " propellers {propeller_speed} ft.",
        " ({maneuverability}); Overall AC {overall_ac}",
        "; Hull sections {hull_sections} (sink {sink_sections} sections); Section AC {section_ac}",
        if is_boat {
            "; Hull hp {section_hp} (hardness {hardness})"
        } else {
            "; Section hp {section_hp} (hardness {hardness})"
        },
        "; Rigging Sections {rigging_sections}; Rigging hp {rigging_hp} (hardness {rigging_hardness}), AC {rigging_ac}",
        "; Ram {ram}",
        "; Mounts {light_mounts} light and {heavy_mounts} heavy",
        if class["ram_mounted"] == true { ", ram" } else { "" },
        "; Space {length} ft. by {beam} ft.; Height {height} ft. (draft {draft} ft.); Complement {complement}; Watch {watch}",
        " plus {rowers} rowers",
        "; Cargo {cargo_tons} tons; Cost {cost} gp.",
    ];
    parts.into_iter().filter_map(entry).collect()
}

#[test]
fn the_block_of_each_class_imports_as_that_class() {
    let classes = "stormwrack".parse::<RuleSet>().unwrap().guide().classes;
    for class in classes.into_iter().filter(|class| class.id != "diving-bell") {
        let mut listed = class.catalog;
        listed.as_object_mut().unwrap().remove("other_names");
        assert_has(&entries(block_of(&listed))[0], listed);
    }
}
