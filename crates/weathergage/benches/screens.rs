//! From the GM's order until ten screens hold the new view: `cargo bench -p weathergage --bench screens`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/guests.rs"]
mod guests;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/program/harness.rs"]
mod harness;

use std::io::Write;
use std::net::TcpStream;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use divan::Bencher;
use guests::{Guest, invite};
use harness::{Desk, Server};
use serde_json::{Value, json};

const SCREENS: usize = 10;
const STATIONS: [&str; 5] = ["captain", "gunner", "bosun", "lookout", "boarder"];

/// Two ships with players aboard, and four bots'.
fn fleet() -> String {
    let names = ["Gull", "Tern", "Shark", "Orca", "Ray", "Eel"];
    let ship = |(index, name): (usize, &&str)| {
        json!({
            "name": name, "side": if index < 2 { "Party" } else { "Pirates" }, "class": "warship",
            "at": [index.min(2) / 2 * 250, index % 4 * 200], "heading": "N",
            "bot": if index < 2 { "person" } else { "captain" }, "initiative": if index == 0 { 40 } else { 0 },
        })
    };
    let ships: Vec<Value> = names.iter().enumerate().map(ship).collect();
    toml::to_string(&json!({ "rules": "exploration-age", "ships": ships })).unwrap()
}

/// Does as the page does: on each announcement it fetches what it lacks.
fn watch(screen: Guest, battle: String, arrived: Sender<()>) {
    let mut held = String::new();
    for _ in screen.follow(&battle) {
        let (status, update) = screen.get(&format!("{battle}{held}"));
        assert_eq!(status, 200, "{update}");
        held = format!("?held={}", update["view"]["step"]);
        let _ = arrived.send(());
    }
}

/// Follows the battle, and asks for far more than a connection holds, but never reads.
fn stall(guest: &Guest, battle: &str) -> [TcpStream; 2] {
    [("/changes", 1), ("", 190)].map(|(route, times)| {
        let mut connection = TcpStream::connect(guest.origin.trim_start_matches("http://")).unwrap();
        let request =
            format!("GET {battle}{route}?token={} HTTP/1.1\r\nHost: localhost\r\n\r\n", guest.token);
        connection.write_all(request.repeat(times).as_bytes()).unwrap();
        connection
    })
}

fn seat(guest: &Guest, place: usize) -> Guest {
    let player = guest.join(&format!("Player {place}"));
    let (ship, station) = (["Gull", "Tern"][place / 5], STATIONS[place % 5]);
    let seat = json!({ "side": "Party", "ship": ship, "station": station, "bonus": 4, "dice": "none" });
    assert_eq!(player.post("/api/lobby", &seat).0, 200);
    player
}

fn send(server: &Server, battle: &str, id: usize, command: &Value) {
    let (status, answer) =
        server.post(&format!("{battle}/requests"), &json!({ "id": id.to_string(), "command": command }));
    assert_eq!(status, 200, "{answer}");
}

/// The order is a broadside, which is undone before the next.
#[divan::bench(args = [false, true], sample_size = 1, sample_count = 100)]
fn an_order_reaches_ten_screens(bencher: Bencher, one_more_is_stalled: bool) {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(&fleet());
    let guest = invite(&server, &battle);
    let screens: Vec<Guest> =
        (0..SCREENS - 1).map(|place| seat(&guest, place)).chain([Guest::television(&server)]).collect();
    let last = seat(&guest, SCREENS - 1);
    let _stalled = one_more_is_stalled.then(|| stall(&last, &battle));

    let (arrived, arrivals) = mpsc::channel();
    for screen in screens {
        let (battle, arrived) = (battle.clone(), arrived.clone());
        thread::spawn(move || watch(screen, battle, arrived));
    }
    let all_arrive = || (0..SCREENS).for_each(|_| arrivals.recv_timeout(Duration::from_secs(20)).unwrap());
    all_arrive();
    let decision = &server.get(&battle).1["view"]["decisions"][0];
    let fire = json!({ "kind": "order", "decision": decision["id"], "order": decision["offers"]["shots"][0]["order"] });
    let requests = std::cell::Cell::new(0);
    let give = |command: &Value| {
        send(&server, &battle, requests.replace(requests.get() + 1), command);
        all_arrive();
    };
    give(&fire);
    let undo = || {
        give(&json!({ "kind": "undo" }));
        // No table plays faster, and the server would refuse screens that did.
        thread::sleep(Duration::from_millis(40));
    };
    bencher.with_inputs(undo).bench_local_values(|()| give(&fire));
}

fn main() {
    divan::main();
}
