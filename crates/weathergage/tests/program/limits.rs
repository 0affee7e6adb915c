//! Past each limit of docs/limits.md comes a refusal that names it, within 1 GB of memory and Windows's stack.

use std::fs::{self, File};

use crate::harness::{DUEL, Desk, Ran, assert_has};

fn capped(desk: &Desk, arguments: &str, input: &str) -> Ran {
    #[cfg(target_os = "linux")]
    return desk.run_after("ulimit -v 1000000; ulimit -s 1024; set -f;", arguments, input);
    #[cfg(not(target_os = "linux"))]
    desk.pipe(arguments, input)
}

#[track_caller]
fn assert_refused(desk: &Desk, arguments: &str, words: &str) {
    let refusal = capped(desk, arguments, "").refused();
    assert_has(&refusal.chars().take(3000).collect::<String>(), &[words]);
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
