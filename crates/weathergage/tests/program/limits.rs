//! Past each limit of docs/limits.md comes a refusal that names it, within 1 GB of memory and Windows's stack.

use std::fs::{self, File};

use serde_json::json;

use crate::guests::invite;
use crate::harness::{CAMPAIGN, DUEL, Desk, Ran, assert_has};

fn capped(desk: &Desk, arguments: &str, input: &str) -> Ran {
    #[cfg(target_os = "linux")]
    return desk.run_after("ulimit -v 1000000; ulimit -s 1024; set -f;", arguments, input);
    #[cfg(not(target_os = "linux"))]
    desk.pipe(arguments, input)
}

#[track_caller]
fn assert_refused(desk: &Desk, arguments: &str, words: &str) {
    let refusal = capped(desk, arguments, "").refused();
    assert!(refusal.len() < 3000, "{words}");
    assert_has(&refusal, &[words]);
}

fn ships(count: usize) -> String {
    let ship =
        |n| format!("[[ships]]\nname='S{n}'\nside='{}'\nclass='rowboat'\nat=[{n}00,0]\nheading='N'\n", n % 2);
    format!("rules='exploration-age'\n{}", (1..=count).map(ship).collect::<String>())
}

#[test]
fn a_scenario() {
    let desk = Desk::new();
    let gull = |keys: &str| DUEL.replace("crew = 30", keys);
    let more = |tables: &str, count| format!("{DUEL}{}", tables.repeat(count));
    for (scenario, words) in [
        (ships(129), "128"),
        (ships(10_000), "128"),
        (format!("round_limit = 10001\n{DUEL}"), "10000"),
        (format!("round_limit = 1001\n{}", ships(128)), "at most 1000"),
        (gull("crew = 10001"), "10000"),
        (gull("hp = 100001"), "100000"),
        (gull("weapons = [{ kind = 'cannon', count = 129, arc = 'port' }]"), "128"),
        (DUEL.replace("Gull", &"l".repeat(61)), "60"),
        (more("[[goals]]\n", 33), "32"),
        (more("[[land]]\noutline = [[900, 0], [990, 0], [990, 90]]\n", 65), "64"),
        (more(&format!("[[land]]\noutline = [{}]", "[900, 0],".repeat(501)), 1), "500"),
        (gull(&format!("crew = {}", "[".repeat(500_000))), "not valid TOML"),
        (gull(&format!("{}a = 1", "a.".repeat(400_000))), "not valid TOML"),
        (gull(&(0..50_000).map(|n| format!("k{n} = 1\n")).collect::<String>()), "200"),
    ] {
        fs::write(desk.path("past.toml"), scenario).unwrap();
        assert_refused(&desk, "play past.toml", words);
    }
}

#[test]
fn a_ship_of_each_rule_set_is_played_at_its_limits_and_refused_past_them() {
    let desk = Desk::new();
    let guns =
        |kind: &str, arc: &str, most: u32| format!("weapons = [{{ kind = '{kind}', {arc} count = {most} }}]");
    let batteries = |count| {
        let battery =
            |n: usize| format!("{{ kind = 'medium-cannon', arc = 'port', count = 200, hands = {} }},", n + 1);
        format!("weapons = [{}]", (0..count).map(battery).collect::<String>())
    };
    let port = "arc = 'port',";
    type Keys<'a> = &'a dyn Fn(u32) -> String;
    let limits: [(&str, &str, u32, Keys); 8] = [
        ("exploration-age", "warship", 128, &|most| guns("cannon", port, most)),
        ("exploration-age", "warship", 100_000, &|most| format!("hp = {most}")),
        ("stormwrack", "caravel", 64, &|most| guns("ballista", "", most)),
        ("stormwrack", "caravel", 10_000, &|most| format!("section_hp = {most}")),
        ("stormwrack", "caravel", 512, &|most| format!("hull_sections = {most}")),
        ("dino-pirates", "cargo-runner", 16, &|most| batteries(most as usize)),
        ("southland", "galley", 64, &|most| guns("ballista", "", most)),
        ("southland", "galley", 10_000, &|most| format!("shp = {most}")),
    ];
    for (rules, class, most, keys) in limits {
        let ship =
            |n| format!("[[ships]]\nname='S{n}'\nside='{n}'\nclass='{class}'\nat=[{n}00,0]\nheading='N'\n");
        let scenario = |most| {
            format!("rules='{rules}'\n{}{}homebrew=true\ncrew=10000\n{}", ship(1), ship(2), keys(most))
        };
        fs::write(desk.path("at.toml"), scenario(most)).unwrap();
        fs::write(desk.path("past.toml"), scenario(most + 1)).unwrap();
        capped(&desk, "play at.toml", "show").ok();
        assert_refused(&desk, "play past.toml", &most.to_string());
    }
}

#[test]
fn the_fleet() {
    let desk = Desk::new();
    let kept = |count, prefix| ships(count).replace("name='", &format!("keep=true\nname='{prefix}"));
    for (file, scenario) in [("a", kept(128, "A")), ("b", kept(72, "B")), ("past", kept(73, "B"))] {
        fs::write(desk.path(file), scenario).unwrap();
    }
    capped(&desk, "play a", "").ok();
    assert_refused(&desk, "play past", "at most 200 ships");
    capped(&desk, "play b", "").ok();
    assert_refused(&desk, "fleet buy rowboat Tern", "at most 200 ships");
    assert_eq!(capped(&desk, "fleet --json", "").json().as_array().unwrap().len(), 200);
}

#[test]
fn encounters_house_rules_and_the_shipyard() {
    let desk = Desk::new();
    let server = desk.serve();
    let encounter = |n| {
        let order = json!({ "do": "write-encounter", "rules": "exploration-age", "title": format!("E{n}"), "scenario": DUEL });
        server.post("/api/fleet/requests", &json!({ "id": format!("{n}"), "order": order }))
    };
    let refusal = (0..=100).map(encounter).find(|(status, _)| *status != 200).unwrap().1;
    assert_has(&refusal.to_string(), &["at most 100"]);
    assert_eq!(desk.run("fleet encounters --json").json().as_array().unwrap().len(), 100);

    let set = |n| {
        server
            .post("/api/house-rules", &json!({ "rules": "southland", "name": format!("H{n}"), "values": {} }))
    };
    assert!((0..200).all(|n| set(n).0 == 200));
    assert_has(&set(200).1.to_string(), &["at most 200"]);
    assert_eq!(set(0).1.as_array().unwrap().len(), 200);

    let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 49999)
        INSERT INTO shipyard SELECT 'heroes', i, i, i, '{}', 0 FROM n";
    rusqlite::Connection::open(desk.path(CAMPAIGN)).unwrap().execute(fill, []).unwrap();
    let import = format!("import - --campaign {CAMPAIGN}");
    assert_has(&desk.pipe(&import, "Name,HP\nHoy,9\nCog,9").refused(), &["at most 50000"]);
    desk.pipe(&import, "Name,HP\nTern,9").ok();

    // A campaign that is past these limits can still change what it has.
    let overfill = "INSERT INTO shipyard VALUES ('heroes', 'x', 'x', 'x', '{}', 0);
        INSERT INTO house_rules VALUES ('southland', 'x', 'x', '{}')";
    rusqlite::Connection::open(desk.path(CAMPAIGN)).unwrap().execute_batch(overfill).unwrap();
    desk.pipe(&import, "Name,HP\nTern,10").ok();
    assert_eq!([set(0).0, set(200).0], [200, 409]);
}

#[test]
fn the_players_and_their_connections() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let guest = invite(&server, &battle);
    let players: Vec<_> = (0..40).map(|n| guest.join(&format!("{n:é>40}"))).collect();
    assert_has(&guest.post("/api/join", &json!({ "name": "Late" })).1.to_string(), &["40 players"]);

    let captain = players[0].clone().seated("captain");
    let mut streams: Vec<_> = (0..33).map(|_| captain.follow(&battle)).collect();
    assert!(streams.remove(0).count() <= 1);
    assert!(streams.iter_mut().all(|stream| stream.next().is_some()));
}

#[test]
fn a_file_of_any_size() {
    let desk = Desk::new();
    // It takes no room where the disk can keep a file sparse.
    let size = if cfg!(target_os = "linux") { 4 << 30 } else { 33 << 20 };
    File::create(desk.path("huge")).unwrap().set_len(size).unwrap();
    fs::write(desk.path("map.toml"), format!("{DUEL}[map]\nimage = 'huge'")).unwrap();
    assert_refused(&desk, "play huge", "too large");
    assert_refused(&desk, "import huge", "32 MB");
    assert_refused(&desk, "play map.toml", "25 MB");
    assert_refused(&desk, "designs --campaign huge", "not a weathergage campaign");
}

#[test]
fn an_import() {
    let desk = Desk::new();
    for (file, words) in [
        (format!("Name,HP\n{}", "Gull,9\n".repeat(1_000_000)), "50000"),
        (format!("Name,HP\n{}", format!("{}\n", "1,".repeat(200)).repeat(15_000)), "3000000 cells"),
        ("Gull: Huge vehicle; Speed 20 ft.; Ram 3d6; Watch 3\n".repeat(50_001), "50000"),
        (format!("stat block from weathergage\n{}", "*a ".repeat(8 << 20)), "1 MB"),
        (format!("{{\"a\": {}", "[".repeat(1_000_000)), "JSON"),
    ] {
        fs::write(desk.path("past"), file).unwrap();
        assert_refused(&desk, "import past", words);
    }
}

#[test]
fn dice_odds_and_typed_orders() {
    let desk = Desk::new();
    let nested = format!("{}1{}", "(".repeat(17), ")".repeat(17));
    let quoted = if cfg!(target_os = "linux") { format!("'{nested}'") } else { nested };
    for (arguments, words) in [
        ("dice 1001d6", "1000"),
        ("dice 1d10001", "10000"),
        (&format!("dice {quoted}"), "16"),
        (&format!("dice {}1", "1+".repeat(128)), "256"),
        ("odds duel.toml --battles 1000000001", "1000000000"),
        ("odds duel.toml --threads 257", "256"),
    ] {
        assert_refused(&desk, arguments, words);
    }
    assert_has(&capped(&desk, "play duel.toml", &"a".repeat(5 << 20)).refused(), &["1000 bytes"]);
}

#[test]
fn a_request_nested_too_deeply() {
    let desk = Desk::new();
    let server = desk.serve();
    let request = server.agent.post(server.url("/api/drafts")).header("Authorization", server.bearer());
    let body = format!(r#"{{"kind": "draft", "scenario": {}"#, "[".repeat(100_000));
    assert_eq!(request.content_type("application/json").send(body).unwrap().status(), 400);
    assert_eq!(server.get("/api/harbor").0, 200);
}
