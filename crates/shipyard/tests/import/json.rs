use serde_json::json;

use super::*;

#[test]
fn a_foundry_vehicle_is_read_in_its_own_units_and_its_fields_beat_its_biography() {
    let heron = &entries(FOUNDRY_VEHICLE)[0];
    assert_has(
        heron,
        json!({ "name": "Red Heron", "ac": 14, "hp": 240, "damage_threshold": 12, "speed": 37 }),
    );
    assert_has(heron, json!({ "length": 89, "beam": 22, "cargo_tons": 40, "cost": 14000 }));
    assert_has(heron, json!({ "minimum_crew": 12, "passengers": null }));
    assert!(says(heron, "remarks", "both 12 and 14"));
    assert!(says(heron, "left_out", "180 of 240") && says(heron, "left_out", "Brandy"));
    assert!(says(heron, "assumed", "masts") && !says(heron, "assumed", "hp"));
}

#[test]
fn a_foundry_weapon_keeps_its_figures_but_not_an_attack_bonus_that_is_only_a_part() {
    let heron = &entries(FOUNDRY_VEHICLE)[0];
    let nines = json!({ "name": "long nine", "count": 2, "attack": 7, "damage": "4d8", "damage_bonus": 2, "range": 400, "long_range": 1600 });
    assert_has(&heron["weapons"][0], nines.clone());
    assert_has(&heron["weapons"][1], nines);
    assert_eq!(heron["weapons"][2], json!({ "kind": "ballista", "count": 1, "arc": "aft" }));
    assert_has(heron, json!({ "homebrew": true }));
}

#[test]
fn an_old_foundry_vehicle_is_read_past_junk_and_from_a_modules_flags() {
    let mudlark = &entries(FOUNDRY_OLD_VEHICLE)[0];
    assert_has(
        mudlark,
        json!({ "ac": 16, "hp": 150, "speed": 15, "length": 60, "beam": 15, "damage_threshold": null }),
    );
    assert_has(mudlark, json!({ "minimum_crew": 6, "cargo_tons": 35 }));
    assert_has(
        &mudlark["weapons"][0],
        json!({ "kind": "mangonel", "attack": 4, "damage": "6d10", "range": 150 }),
    );
    assert!(says(mudlark, "left_out", "@mod"));
}

#[test]
fn a_flying_vehicle_falls_and_a_wagon_is_no_ship() {
    let flier = &entries(FOUNDRY_VEHICLE.replace(r#""type": "water""#, r#""type": "air""#))[0];
    assert_has(flier, json!({ "class": "airship", "sink_rounds": null, "hp": 240 }));
    assert!(
        refusal(FOUNDRY_VEHICLE.replace(r#""type": "water""#, r#""type": "land""#)).contains("land vehicle")
    );
}

#[test]
fn a_vehicle_carries_over_into_the_other_rule_sets() {
    let under = |rules| entries_under(Some(rules), FOUNDRY_VEHICLE).remove(0);
    assert_has(&under("southland"), json!({ "shp": 24, "ac": 14, "mph": 3.7, "crew": 12 }));
    assert_has(
        &under("stormwrack"),
        json!({ "sail_speed": 37, "complement": 12, "cargo_tons": 40, "length": 89 }),
    );
    let true20 = under("dino-pirates");
    assert_has(&true20, json!({ "speed": 37, "crew": 12 }));
    assert!(says(&true20, "assumed", "toughness") && says(&true20, "left_out", "Hit points 240"));
}

#[test]
fn actors_come_in_a_list_or_one_to_a_line() {
    let both = [FOUNDRY_VEHICLE, FOUNDRY_CHARACTER];
    assert_eq!(entries(format!("[{}]", both.join(","))), entries(both.join("\n")));
    assert_eq!(entries(both.join("\n")).len(), 2);
}

#[test]
fn a_foundry_character_is_worked_out_from_classes_armor_and_effects() {
    let ysolde = &entries(FOUNDRY_CHARACTER)[0];
    assert_has(
        ysolde,
        json!({ "kind": "Half-Elf Rogue/Ranger", "level": 5, "proficiency": 3, "ac": 17, "hp": 42 }),
    );
    assert_eq!(ysolde["skills"], json!({ "athletics": 0, "perception": 8, "water vehicles": 5 }));
    assert_eq!(
        ysolde["stations"],
        json!({ "captain": 5, "gunner": 3, "bosun": 0, "lookout": 8, "boarder": 6 })
    );
    assert_eq!(ysolde["assumed"], json!([]));
}

#[test]
fn a_five_etools_ship_has_the_plain_speed_and_the_attack_of_its_prose() {
    let xebec = &entries(FIVE_ETOOLS)[0];
    assert_has(
        xebec,
        json!({ "ac": 14, "hp": 350, "length": 110, "beam": 25, "minimum_crew": 36, "cargo_tons": 0.5 }),
    );
    assert_has(xebec, json!({ "drive": "sail", "speed": 40, "other_speed": 15, "other_crew": 18 }));
    let thrower = json!({ "name": "fire thrower", "attack": 5, "damage": "4d10", "damage_bonus": 7, "range": 250, "long_range": 1000, "least_range": 50 });
    assert_has(&xebec["weapons"][0], thrower);
    assert_eq!(
        xebec["armament"],
        json!(["1 fire thrower port", "1 fire thrower starboard", "1 fire thrower fore"])
    );
    assert!(says(xebec, "remarks", "2d6 counts as 7") && says(xebec, "assumed", "cost"));
}

#[test]
fn five_etools_copies_inherit_a_missing_hull_is_assumed_and_other_vehicles_are_named() {
    let found = import(FIVE_ETOOLS.as_bytes(), None).unwrap();
    assert_has(&found.ships[1].json(), json!({ "name": "Royal Xebec", "hp": 350, "minimum_crew": 50 }));
    assert!(found.ships[2].assumed.contains(&"hp") && found.ships[2].json()["hp"] != 0);
    assert_eq!(found.ships.len(), 3);
    assert!(found.skipped[0].contains("Star Moth"));
}

#[test]
fn an_improved_initiative_export_gives_its_players_and_not_its_monsters() {
    let block = |name: &str, player: &str| {
        json!({
            "Name": name, "Player": player, "Challenge": "Fighter 6, Bard 3", "HP": { "Value": 70 }, "AC": { "Value": "18" },
            "Abilities": { "Str": 18, "Dex": 12, "Con": 14, "Int": 8, "Cha": 13 },
            "Skills": [{ "Name": "Vehicles (water)", "Modifier": 4 }],
        })
    };
    let export = json!({
        "Creatures.a": block("Sahuagin", ""),
        "ImprovedInitiative.Creatures.b": block("Brannoch", "player").to_string(),
        "PersistentCharacters.c": { "Name": "Old Tam", "CurrentHP": 5, "StatBlock": block("Tam", "player") },
        "Spells.d": { "Name": "Fog Cloud" },
    });
    let heroes = entries(export.to_string());
    assert_eq!(heroes.iter().map(|hero| &hero["name"]).collect::<Vec<_>>(), ["Brannoch", "Old Tam"]);
    assert_has(&heroes[1], json!({ "level": 9, "proficiency": 4, "ac": 18, "hp": 70, "assumed": ["wis"] }));
    assert_has(&heroes[1]["stations"], json!({ "captain": 4, "boarder": 8 }));
}

#[test]
fn a_weapon_keeps_its_dice_whatever_follows_them() {
    for (formula, bonus, left_out) in [
        ("2d6 − 1", json!(-1), None),
        ("2d6r1 + 2", json!(2), Some("r1")),
        ("2d6 fire", json!(null), Some("fire")),
    ] {
        let system = json!({ "damage": { "parts": [[formula, "fire"]] }, "range": { "value": 100 } });
        let items = json!([{ "name": "Thrower", "type": "weapon", "system": system }]);
        let system = json!({ "vehicleType": "water", "attributes": { "hp": { "max": 100 } } });
        let ship = &entries(
            json!({ "name": "Gull", "type": "vehicle", "system": system, "items": items }).to_string(),
        )[0];
        let weapon = &ship["weapons"][0];
        assert_eq!((&weapon["damage"], &weapon["damage_bonus"]), (&json!("2d6"), &bonus), "{formula}");
        assert_eq!(left_out.is_some(), says(ship, "left_out", left_out.unwrap_or("damage")), "{formula}");
    }
}

#[test]
fn a_weapon_keeps_the_damage_that_every_hit_deals_and_no_other() {
    for (hit, dice, bonus, left_out) in [
        ("15 (3d10 - 1) piercing damage.", "3d10", json!(-1), None),
        ("16 (3d10) piercing damage plus 13 (2d10 + 2) fire damage.", "5d10", json!(2), None),
        (
            "16 (3d10) piercing damage, and the target must save or take 7 (2d6).",
            "3d10",
            json!(null),
            Some("2d6"),
        ),
        (
            "16 (3d10) piercing damage plus 7 (2d6) fire damage if it is wooden.",
            "3d10",
            json!(null),
            Some("2d6"),
        ),
        ("16 (3d10) piercing damage, or 22 (4d10) at close range.", "3d10", json!(null), Some("4d10")),
    ] {
        let weapon =
            json!({ "name": "Ballista", "entries": [format!("+6 to hit, range 120/480 ft. Hit: {hit}")] });
        let ship =
            &entries(json!({ "name": "Gull", "vehicleType": "SHIP", "weapon": [weapon] }).to_string())[0];
        assert_eq!(
            (&ship["weapons"][0]["damage"], &ship["weapons"][0]["damage_bonus"]),
            (&json!(dice), &bonus),
            "{hit}"
        );
        assert_eq!(left_out.is_some(), says(ship, "left_out", left_out.unwrap_or("damage")), "{hit}");
    }
}
