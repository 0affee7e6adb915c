//! Sixty ships, and a log of 100,000 lines with undos all through it.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use divan::Bencher;
use serde_json::{Value, json};

use crate::guests::{Guest, invite};
use crate::harness::{Desk, Server};

const SHIPS: usize = 60;
const LINES: usize = 100_000;
const BATTLE: &str = "/api/battles/1";

/// The benchmarks share it, since it takes long to make. Gull is a person's, and the others batter away.
static DESK: LazyLock<Desk> = LazyLock::new(|| {
    let ship = |index: usize| {
        json!({
            "name": if index == 0 { "Gull".into() } else { format!("Ship {index}") },
            "side": (["Party", "Pirates"][index % 2]), "bot": if index == 0 { "person" } else { "stand" },
            "class": "warship", "at": [index % 2 * 300, index / 2 * 150], "heading": "N",
            "hp": 100_000, "crew": 5000, "homebrew": true,
            "weapons": [{ "kind": "light-cannon", "count": 2, "arc": (["starboard", "port"][index % 2]) }],
        })
    };
    let scenario = json!({ "rules": "exploration-age", "round_limit": 2000, "ships": Vec::from_iter((0..SHIPS).map(ship)) });
    let desk = Desk::new();
    let server = desk.serve();
    server.start(&toml::to_string(&scenario).unwrap());
    let mut gm = Gm::at(server);
    let mut lines = 0;
    while lines < LINES {
        gm.edit();
        gm.send(json!({ "kind": "undo" }));
        lines += gm.end_turn();
    }
    desk
});

struct Gm {
    server: Server,
    view: Value,
}

impl Gm {
    fn at(server: Server) -> Self {
        Self { view: server.get(BATTLE).1["view"].take(), server }
    }

    /// Gives the number of lines in the answer.
    fn send(&mut self, command: Value) -> usize {
        static REQUESTS: AtomicU32 = AtomicU32::new(0);
        let request =
            json!({ "id": REQUESTS.fetch_add(1, Ordering::Relaxed).to_string(), "command": command });
        let (status, mut update) =
            self.server.post(&format!("{BATTLE}/requests?held={}", self.view["step"]), &request);
        assert_eq!(status, 200, "{update}");
        self.view = update["view"].take();
        let steps = update["log"]["steps"].as_array().unwrap();
        steps.iter().map(|step| step["lines"].as_array().unwrap().len()).sum()
    }

    fn edit(&mut self) {
        let x = self.view["ships"][0]["pose"]["x"].as_f64().unwrap() as i32;
        self.send(
            json!({ "kind": "gm", "order": { "do": "place", "ship": 0, "x": if x == 0 { 5 } else { 0 } } }),
        );
    }

    fn end_turn(&mut self) -> usize {
        let decision = &self.view["decisions"][0];
        self.send(json!({ "kind": "order", "decision": decision["id"], "order": crate::end_of_turn(&decision["offers"]) }))
    }
}

#[divan::bench(sample_size = 1, sample_count = 30)]
fn an_order(bencher: Bencher) {
    let mut gm = Gm::at(DESK.serve());
    bencher.bench_local(|| gm.edit());
}

#[divan::bench(sample_size = 1, sample_count = 10)]
fn ending_a_turn_and_59_bots_turns(bencher: Bencher) {
    let mut gm = Gm::at(DESK.serve());
    bencher.bench_local(|| gm.end_turn());
}

#[divan::bench(sample_size = 1, sample_count = 10)]
fn an_order_and_its_undo(bencher: Bencher) {
    let mut gm = Gm::at(DESK.serve());
    bencher.bench_local(|| {
        gm.edit();
        gm.send(json!({ "kind": "undo" }));
    });
}

#[divan::bench(sample_size = 1, sample_count = 30)]
fn an_order_and_then_a_phone_and_a_television_catching_up(bencher: Bencher) {
    let mut gm = Gm::at(DESK.serve());
    let phone = invite(&gm.server, BATTLE).join("Mara").seated("lookout");
    let mut screens = [phone, Guest::television(&gm.server)]
        .map(|screen| (screen.get(BATTLE).1["view"]["step"].take(), screen));
    bencher.bench_local(|| {
        gm.edit();
        for (held, screen) in &mut screens {
            *held = screen.get(&format!("{BATTLE}?held={held}")).1["view"]["step"].take();
        }
    });
}

#[divan::bench(args = ["", "/replay/100", "/replay/30000", "/log-before/50000"], sample_size = 1, sample_count = 10)]
fn reading(bencher: Bencher, path: &str) {
    let gm = Gm::at(DESK.serve());
    bencher.bench_local(|| assert_eq!(gm.server.get(&format!("{BATTLE}{path}")).0, 200));
}

#[divan::bench(sample_size = 1, sample_count = 3)]
fn starting_and_opening_the_battle(bencher: Bencher) {
    LazyLock::force(&DESK);
    bencher.bench_local(|| assert_eq!(DESK.serve().get(BATTLE).0, 200));
}

#[divan::bench(args = ["show", "log", "log --json"], sample_size = 1, sample_count = 3)]
fn a_command(bencher: Bencher, command: &str) {
    LazyLock::force(&DESK);
    bencher.bench_local(|| DESK.run(command).ok());
}
