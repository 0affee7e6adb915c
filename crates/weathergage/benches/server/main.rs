//! The real server over HTTP, saving to the disk that holds `target/`: `cargo bench -p weathergage`.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/program/guests.rs"]
mod guests;
#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/program/harness.rs"]
mod harness;
mod ten_times;

use std::cell::RefCell;

use divan::Bencher;
use harness::{Desk, Server};
use serde_json::{Value, json};

const RULES: [&str; 4] = ["exploration-age", "stormwrack", "dino-pirates", "southland"];

/// Two lines of three, in range. A person commands the first ship, and bots the other five.
fn six_ships(rules: &str) -> String {
    let class = match rules {
        "stormwrack" => "greatship",
        "dino-pirates" => "frigate",
        _ => "warship",
    };
    let ship = |index: usize| {
        let mut ship = json!({
            "name": format!("Ship {index}"),
            "side": if index < 3 { "West" } else { "East" },
            "class": class,
            "at": if rules == "southland" { [index / 3 * 3, 0] } else { [index / 3 * 400, index % 3 * 200] },
            "heading": "N",
        });
        if index > 0 {
            ship["bot"] = json!("captain");
        } else if rules == "southland" {
            // Three volleys would sink her before her first turn.
            ship["initiative"] = json!(20);
        }
        ship
    };
    let ships: Vec<Value> = (0..6).map(ship).collect();
    toml::to_string(
        &json!({ "title": "Six ships", "rules": rules, "wind": { "from": "SW" }, "ships": ships }),
    )
    .unwrap()
}

/// Plays as the page does, and starts a new battle whenever the person has no more to decide.
struct Player {
    server: Server,
    scenario: String,
    battle: String,
    view: Value,
    requests: u64,
}

impl Player {
    fn new(desk: &Desk, rules: &str) -> Self {
        Self {
            server: desk.serve(),
            scenario: six_ships(rules),
            battle: String::new(),
            view: Value::Null,
            requests: 0,
        }
    }

    /// Ends turns until `choose` finds an order among the offers.
    fn next_request(&mut self, choose: fn(&Value) -> &Value) -> Value {
        loop {
            if self.view["decisions"][0].is_null() {
                self.battle = self.server.start(&self.scenario);
                self.view = self.server.get(&self.battle).1["view"].take();
            }
            self.requests += 1;
            let decision = &self.view["decisions"][0];
            let request = |order: &Value| {
                let command = json!({ "kind": "order", "decision": decision["id"], "order": order });
                json!({ "id": self.requests.to_string(), "command": command })
            };
            match choose(&decision["offers"]) {
                Value::Null => self.send(&request(end_of_turn(&decision["offers"]))),
                order => return request(order),
            }
        }
    }

    fn send(&mut self, request: &Value) {
        let (status, mut update) =
            self.server.post(&format!("{}/requests?held={}", self.battle, self.view["step"]), request);
        assert_eq!(status, 200, "{update}");
        self.view = update["view"].take();
    }
}

/// Closes a turn, or fights on in a boarding.
fn end_of_turn(offers: &Value) -> &Value {
    let forms = offers["forms"].as_array().unwrap();
    let open = |word| forms.iter().find(|form| form["word"] == word && form["refusal"].is_null());
    &open("end").or_else(|| open("fight")).unwrap()["order"]
}

fn time_orders(bencher: Bencher, rules: &str, choose: fn(&Value) -> &Value) {
    let desk = Desk::new();
    let player = RefCell::new(Player::new(&desk, rules));
    bencher
        .with_inputs(|| player.borrow_mut().next_request(choose))
        .bench_local_refs(|request| player.borrow_mut().send(request));
}

#[divan::bench(args = RULES, sample_size = 1, sample_count = 200)]
fn a_move(bencher: Bencher, rules: &str) {
    time_orders(bencher, rules, |offers| &offers["moves"][0]["order"]);
}

#[divan::bench(args = RULES, sample_size = 1, sample_count = 200)]
fn a_broadside(bencher: Bencher, rules: &str) {
    time_orders(bencher, rules, |offers| &offers["shots"][0]["order"]);
}

#[divan::bench(args = RULES, sample_size = 1, sample_count = 200)]
fn ending_a_turn_and_five_bots_turns(bencher: Bencher, rules: &str) {
    time_orders(bencher, rules, end_of_turn);
}

/// From starting the program, with no campaign file yet, until the harbor has been served.
#[divan::bench(sample_size = 1, sample_count = 30)]
fn ready(bencher: Bencher) {
    bencher.with_inputs(Desk::new).bench_local_refs(|desk| {
        let server = desk.serve();
        assert_eq!(server.get("/api/harbor").0, 200);
        server
    });
}

fn main() {
    divan::main();
}
