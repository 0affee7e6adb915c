use serde_json::json;

use super::*;

#[test]
fn cells_are_read_as_books_print_them() {
    let ships = entries(TABLE);
    assert_has(
        &ships[0],
        json!({ "name": "Goélette", "ac": 14, "hp": 260, "speed": 25, "minimum_crew": 18 }),
    );
    assert_has(
        &ships[0],
        json!({ "cargo_tons": 0.5, "damage_threshold": null, "cost": 12500, "left_out": [] }),
    );
    assert_has(&ships[1], json!({ "speed": 15, "damage_threshold": 5, "cost": 900 }));
}

#[test]
fn the_same_table_gives_the_same_ships_however_it_is_saved() {
    let tabs = TABLE.replace(',', "\t").replace("\"12\t500 GP\"", "12,500 GP");
    let markdown: String = tabs.lines().map(|line| format!("| {} |\n", line.replace('\t', " | "))).collect();
    let utf16: Vec<u8> = format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [
        format!("\u{feff}{}", TABLE.replace('\n', "\r\n")).into_bytes(),
        TABLE.replace('\n', "\r").into(),
        format!("Ships of the coast,,\n\n,,\n{}", TABLE.replace('\n', "\n,,,\n")).into(),
        TABLE.replacen("Name,AC,HP,Speed", " NAME , armor class,Hit_Points,SPEED", 1).into(),
        tabs.replace('\t', ";")
            .replace("2½", "2,5")
            .replace("12,500", "12.500")
            .replace(";1/2", ";0,5")
            .into(),
        format!("Table: Ships\n\n{}", markdown.replacen('\n', "\n|:--|--:|\n", 1).replace("Hoy", "**Hoy**"))
            .into(),
        format!("```csv\n{TABLE}```\n").into(),
        tabs.into(),
        utf16,
    ];
    for file in saved {
        assert_eq!(entries(&file), entries(TABLE), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn a_cell_that_cannot_be_read_is_quoted_and_its_figure_is_assumed() {
    for cell in ["lots", "10-20", "25k", "3d8", "1.500", "-5", "12.5", "30/7", "1e99", "#REF!"] {
        let ship = &entries(format!("Name,AC,HP\nGull,13,{cell}\n"))[0];
        assert!(says(ship, "assumed", "hp") && ship["hp"].as_i64() > Some(0), "{cell}: {ship:#}");
        assert_eq!(ship["left_out"].as_array().unwrap().len(), 1, "{cell}");
    }
    assert!(says(
        &entries("Name,AC,HP\n\n\nGull,13,lots\n")[0],
        "left_out",
        "HP, at line 4: “lots” is not a number"
    ));
}

#[test]
fn a_short_row_is_remarked_on_and_a_speed_that_is_not_given_is_never_zero() {
    let ships = entries(
        "|Name|AC|HP|Speed|\n|-|--|--|--|\n||-|-|-|\n|Gull|13|20 ft|\n|Tern|13|50|n/a|\n|Auk|13|50||\n",
    );
    assert_eq!(
        ships.iter().map(|ship| says(ship, "remarks", "only 3 cells")).collect::<Vec<_>>(),
        [true, false, false]
    );
    assert!(says(&ships[1], "assumed", "speed") && ships[1]["speed"] != 0);
}

#[test]
fn units_come_from_the_cell_or_the_heading_or_are_said_to_be_guessed() {
    let ship = &entries("Ship\tLength (m)\tBeam\tSpeed (knots)\tPrice\nGull\t30\t20'\t4\t500 pp\n")[0];
    assert_has(ship, json!({ "length": 98, "beam": 20, "speed": 46, "cost": 5000 }));
    let bare = entries("Name,HP,Speed\nGull,100,2\nTern,100,4\n");
    assert!(bare[1]["speed"] == 40 && says(&bare[1], "remarks", "taken to be in mph"));
    assert_eq!(entries("Name,HP,Speed\nGull,100,5\nTern,100,40\n")[0]["speed"], 5);
}

#[test]
fn tables_amid_prose_are_joined_by_name_and_other_tables_are_passed_over() {
    let text = "Some words, first.\n\nBoat\tAC\tHP\tNumber of Masts\nYawl\t14\t80\t2\n\nMore words.\n\n\
        Boat\tBarrels of paint\nYawl\t9\n\nWeapon\tDamage\tRange\nSling\t1d4\t30\n";
    let found = import(text.as_bytes(), None).unwrap();
    assert_eq!(found.ships.len(), 1);
    assert_has(&found.ships[0].json(), json!({ "hp": 80, "masts": 2, "paint_barrels": 9 }));
    assert!(found.skipped.iter().any(|why| why.contains("line 11")));
}

#[test]
fn the_headings_tell_the_rule_set() {
    let ship = |table: &str| entries(table).remove(0);
    assert_has(
        &ship("Name,Toughness,Speed,Maneuver\nJunk,+12,45,3"),
        json!({ "rules": "dino-pirates", "toughness": 12 }),
    );
    assert_has(
        &ship("Name,SHP,AC,MPH,Oars\nCog,9,12,1.5,no"),
        json!({ "rules": "southland", "mph": 1.5, "oars": false }),
    );
    let summary = ship("Vessel|Complement|Speed\nBireme|90/3/60|1-1/2 mph* or 2 mph");
    assert_has(
        &summary,
        json!({ "rules": "stormwrack", "watch": 3, "rowers": 60, "sail_speed": 15, "oar_speed": 20 }),
    );
}

#[test]
fn a_repeated_name_is_numbered_a_total_is_no_ship_and_an_unknown_column_is_named() {
    let ships = entries("Name,HP,Owner\nGull,50,Mara\ngull,60,\nTotal,110,\n");
    assert_eq!(ships.iter().map(|ship| &ship["name"]).collect::<Vec<_>>(), ["Gull", "gull (2)"]);
    assert!(says(&ships[0], "left_out", "Owner"));
}

#[test]
fn notes_with_a_label_on_each_line_are_read() {
    let ships = entries(
        "# Sea Hag\n**Armor Class:** 16\n**Hit Points:** 400 (damage threshold 15)\nWeapons: 2 ballistae\n",
    );
    assert_has(&ships[0], json!({ "name": "Sea Hag", "ac": 16, "hp": 400, "damage_threshold": 15 }));
    assert_eq!(ships[0]["armament"], json!(["1 ballista port", "1 ballista starboard"]));
}

#[test]
fn full_width_figures_and_signs_are_read_and_a_name_keeps_its_own() {
    let table = "Name,ＨＰ,Speed（mph）,Cost\n海燕（二）,１２０,２．５,１，５００ gp\n";
    assert_has(&entries(table)[0], json!({ "name": "海燕（二）", "hp": 120, "speed": 25, "cost": 1500 }));
    assert_has(&entries("Gull\rAC：１５\rHP：３００\r")[0], json!({ "name": "Gull", "ac": 15, "hp": 300 }));
    assert_eq!(entries(crate::STAT_BLOCKS.replace('2', "２")), entries(crate::STAT_BLOCKS));
}

#[test]
fn rows_may_end_in_carriage_returns_while_a_cell_holds_a_line_feed() {
    let ships = entries("Name,HP,Notes\rHoy,90,\"Two\nlines\"\rCog,80,One\r");
    assert_eq!(Vec::from_iter(ships.iter().map(|ship| &ship["hp"])), [90, 80]);
}
