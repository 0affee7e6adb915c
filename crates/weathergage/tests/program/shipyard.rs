use std::fs;

use serde_json::json;

use crate::harness::{CAMPAIGN, DUEL, Desk, Ran, assert_has};

const TABLE: &str = "Name,AC,HP\nYawl,14,80\n";

fn in_campaign(desk: &Desk, arguments: &str, input: &str) -> Ran {
    desk.pipe(&format!("{arguments} --campaign {CAMPAIGN}"), input)
}

#[test]
fn an_import_is_kept_unless_it_is_a_dry_run_and_a_scenario_can_then_name_it() {
    let desk = Desk::new();
    fs::write(desk.path("yawl.toml"), DUEL.replacen("sailing-ship", "Yawl", 1)).unwrap();
    let told = in_campaign(&desk, "import - --dry-run", TABLE).ok();
    assert_has(&told, &["class = \"yawl\"", "Read", "Hit points 80", "Assumed", "Masts"]);
    assert!(!desk.path(CAMPAIGN).exists());
    assert_has(&desk.run("play yawl.toml").refused(), &["`Yawl` is not a known class"]);

    let ships = in_campaign(&desk, "import - --json", TABLE).json();
    assert_eq!((&ships[0]["id"], &ships[0]["hp"]), (&json!("yawl"), &json!(80)));
    assert_has(&desk.pipe("play yawl.toml", "sheet gull\n").ok(), &["Yawl", "80"]);
    assert_eq!(in_campaign(&desk, "odds yawl.toml --battles 3 --json", "").json()["battles"], 3);
}

#[test]
fn a_design_is_printed_as_a_file_that_imports_again_and_a_bad_file_changes_nothing() {
    let desk = Desk::new();
    in_campaign(&desk, "import -", TABLE).ok();
    let file = in_campaign(&desk, "designs yawl", "").ok();
    let broken = format!("{}Hoy,12,60,oops\n", TABLE.replace("80", "99"));
    assert_has(&in_campaign(&desk, "import -", &broken).refused(), &["Line 3"]);
    assert_has(
        &in_campaign(&desk, "import -", &file.replace("hp =", "hpp =")).refused(),
        &["Did you mean `hp`"],
    );
    assert_eq!(in_campaign(&desk, "designs yawl", "").ok(), file);

    in_campaign(&desk, "designs yawl --remove", "").ok();
    assert_eq!(in_campaign(&desk, "designs --json", "").json(), json!([]));
    in_campaign(&desk, "import -", &file).ok();
    assert_eq!(in_campaign(&desk, "designs yawl", "").ok(), file);
}

#[test]
fn work_done_in_the_page_is_not_written_over_unasked() {
    let desk = Desk::new();
    let server = desk.serve();
    let design = |hp: u32, was: Option<&str>| {
        let blueprint = json!({ "rules": "exploration-age", "name": "Yawl", "keys": { "class": "keelboat", "hp": hp }, "notes": {} });
        server
            .post("/api/shipyard/changes", &json!({ "kind": "design", "blueprint": blueprint, "was": was }))
            .0
    };
    assert_eq!([design(50, None), design(60, None), design(70, Some("yawl"))], [200, 409, 200]);

    let both = "Name,AC,HP\nHoy,12,60\nYawl,14,80\n";
    assert_has(&in_campaign(&desk, "import -", both).refused(), &["would replace Yawl", "--replace"]);
    let kept = in_campaign(&desk, "designs --json", "").json();
    assert_eq!((kept.as_array().unwrap().len(), &kept[0]["hp"]), (1, &json!(70)));
    assert_has(&in_campaign(&desk, "import - --replace", both).err, &["replacing the earlier Yawl"]);
}

#[test]
fn the_page_is_sent_only_the_designs_that_it_asks_for() {
    let desk = Desk::new();
    in_campaign(&desk, "import -", "Name,HP\nYawl,80\nSea Wolf,70\nÉcume,60\nSea Hag,50\n").ok();
    let server = desk.serve();
    // No other is appraised, or this one would be found out.
    let damage = "UPDATE shipyard SET text = '?' WHERE id = 'yawl'";
    rusqlite::Connection::open(desk.path(CAMPAIGN)).unwrap().execute(damage, []).unwrap();
    for list in ["designs", "classes"] {
        let find = |query: &str| {
            let (_, found) = server.get(&format!("/api/shipyard/{list}/exploration-age?{query}"));
            let ids = Vec::from_iter(found["items"].as_array().unwrap().iter().map(|item| &item["id"]));
            json!([ids, found["others"], found["total"]])
        };
        assert_eq!(find("sought=&most=2"), json!([["sea-hag", "sea-wolf"], 2, 4]));
        assert_eq!(find("sought=SEA&most=1"), json!([["sea-hag"], 1, 4]));
        assert_eq!(find("sought=%C3%89c&most=9"), json!([["écume"], 0, 4]));
        assert_eq!(find("sought=%25&most=9"), json!([[], 0, 4]));
    }
    let class = |id: &str| server.get(&format!("/api/shipyard/class/exploration-age?id={id}")).1;
    assert_eq!((&class("sea-wolf")["name"], class("gone")), (&json!("Sea Wolf"), json!(null)));
}

#[test]
fn a_scenario_is_read_as_windows_saves_it() {
    let desk = Desk::new();
    let text = format!(
        "\u{feff}{}",
        DUEL.replace("Gull", "Goéland").replace("class", "CLASS").replace('\n', "\r\n")
    );
    let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        fs::write(desk.path("saved.toml"), bytes).unwrap();
        assert_eq!(
            in_campaign(&desk, "odds saved.toml --battles 1 --json", "").json()["ships"][0]["name"],
            "Goéland"
        );
    }
}
