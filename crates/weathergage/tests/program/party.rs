//! Players and the television, over HTTP.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use crate::guests::{Guest, invite};
use crate::harness::{DUEL, Desk, assert_has};

fn end_turn(update: &Value, id: &str) -> Value {
    let decision = &update["view"]["decisions"][0]["id"];
    json!({ "id": id, "command": { "kind": "order", "decision": decision, "order": { "do": "end" } } })
}

#[test]
fn the_table_is_on_the_network_only_while_the_gm_invites() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let links = |party: Value| party["links"].as_array().unwrap().clone();
    assert!(
        links(server.get("/api/party").1)
            .iter()
            .all(|link| link["outside"] == false && link["join"].is_null())
    );

    let mara = invite(&server, &battle).join("Mara").seated("captain");
    // On a computer with no network there are none.
    let outside = links(server.get("/api/party").1).into_iter().filter(|link| link["outside"] == true);
    let addresses: Vec<String> =
        outside.map(|link| link["join"].as_str().unwrap().split('/').nth(2).unwrap().into()).collect();
    for address in &addresses {
        assert_eq!(Guest { origin: format!("http://{address}"), ..mara.clone() }.get(&battle).0, 200);
    }

    server.post("/api/party", &json!({ "kind": "stop" }));
    assert_eq!(mara.get(&battle).1["message"], "The table is closed.");
    for address in &addresses {
        let is_shut = (0..200).any(|_| {
            std::thread::sleep(Duration::from_millis(10));
            TcpStream::connect(address).is_err()
        });
        assert!(is_shut, "{address} still listens");
    }
    invite(&server, &battle);
    assert_eq!(mara.get(&battle).0, 200);
}

#[test]
fn a_request_with_no_seat_gets_nothing_and_no_seat_gets_the_gms_routes() {
    let desk = Desk::new();
    let server = desk.serve();
    let (earlier, battle) = (server.start(DUEL), server.start(DUEL));
    let guest = invite(&server, &battle);
    let (standing, mara, screen) =
        (guest.join("Tom"), guest.join("Mara").seated("captain"), Guest::television(&server));
    let (order, preview) =
        (end_turn(&mara.get(&battle).1, "1"), json!({ "decision": 0, "order": { "do": "end" } }));

    for (caller, battle) in [(&guest, &battle), (&standing, &battle), (&mara, &earlier), (&screen, &earlier)]
    {
        for route in ["", "/changes", "/decisions/0/bearing"] {
            assert_eq!(caller.get(&format!("{battle}{route}")).0, 403, "{route}");
        }
        assert_eq!(caller.post(&format!("{battle}/requests"), &order).0, 403);
        assert_eq!(caller.post(&format!("{battle}/previews"), &preview).0, 403);
    }
    assert_eq!((guest.get("/api/lobby").0, screen.post(&format!("{battle}/requests"), &order).0), (403, 403));
    for caller in [&guest, &standing, &mara, &screen] {
        for route in
            ["/api/harbor", "/api/party", "/api/party/changes", "/api/unknown", &format!("{battle}/replay/0")]
        {
            assert_eq!(caller.get(route).0, 403, "{route}");
        }
        assert_eq!(caller.post("/api/party", &json!({ "kind": "stop" })).0, 403);
        assert_eq!(caller.post("/api/battles", &json!({ "kind": "toml", "text": DUEL })).0, 403);
    }
    let undo = json!({ "id": "2", "command": { "kind": "undo" } });
    assert_eq!(mara.post(&format!("{battle}/requests"), &undo).1["message"], "Only the GM can do that.");
    assert!(
        screen.get(&battle).1["view"]["ships"].as_array().unwrap().iter().all(|ship| ship["sheet"].is_null())
    );
}

#[test]
fn players_pick_only_open_seats_and_the_gm_moves_and_removes_anyone() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let guest = invite(&server, &battle);
    let (mara, tom) = (guest.join("Mara").seated("captain"), guest.join("Tom"));
    assert!(mara.token.len() == 32 && mara.token != tom.token);
    assert_eq!(tom.sit("captain", "none").1["message"], "Mara is Gull's captain already.");
    let pirate =
        json!({ "side": "Pirates", "ship": "Black Shark", "station": "captain", "bonus": 2, "dice": "none" });
    assert_eq!(tom.post("/api/lobby", &pirate).1["message"], "That ship is not open to you.");
    assert!(!tom.get("/api/lobby").1.to_string().contains("Shark"));

    let id = &server.get("/api/party").1["players"][1]["id"];
    assert_eq!(server.post("/api/party", &json!({ "kind": "move", "player": id, "seat": pirate })).0, 200);
    let sheets =
        |guest: &Guest| [0, 1].map(|ship| guest.get(&battle).1["view"]["ships"][ship]["sheet"].is_object());
    assert_eq!((sheets(&mara), sheets(&tom)), ([true, false], [false, true]));
    assert_eq!(tom.post(&format!("{battle}/requests"), &end_turn(&mara.get(&battle).1, "1")).0, 409);
    mara.post(&format!("{battle}/requests"), &end_turn(&mara.get(&battle).1, "1"));
    assert_eq!(tom.get(&battle).1["view"]["decisions"][0]["prompt"], "Black Shark's turn");

    server.post("/api/party", &json!({ "kind": "remove", "player": id }));
    assert_eq!((tom.get(&battle).0, guest.post("/api/join", &json!({ "name": "Tom" })).0), (401, 401));
    let guest = invite(&server, &battle);
    server.post("/api/party", &json!({ "kind": "shut" }));
    assert_eq!((mara.get(&battle).0, guest.post("/api/join", &json!({ "name": "Tom" })).0), (200, 401));
}

#[test]
fn a_seat_and_its_pending_roll_outlive_a_restart_and_the_terminal_can_answer() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let mara = invite(&server, &battle).join("Mara");
    mara.sit("gunner", "heroes");
    let decision = &mara.get(&battle).1["view"]["decisions"][0];
    let fire = json!({ "kind": "order", "decision": decision["id"], "order": decision["offers"]["shots"][0]["order"] });
    let asked = mara.post(&format!("{battle}/requests"), &json!({ "id": "1", "command": fire })).1;
    assert_eq!(asked["view"]["roll"]["who"], "Mara");

    drop(server);
    let server = desk.serve();
    let mara = Guest { origin: server.origin.clone(), ..mara };
    assert_eq!(mara.get(&battle).1["view"], asked["view"]);
    assert_has(&desk.pipe("play", "20\n").ok(), &["Mara, to hit Black Shark", "Mara: roll 4d10 damage"]);
    assert_eq!(mara.get(&battle).1["view"]["roll"]["why"], "damage to Black Shark");
}

#[test]
fn the_terminal_adds_a_ship_and_overrules_a_roll() {
    let orders = "add Sea_Wolf galley Navy x=900\nfire shark\noverrule 3 1 20\nwhy 4\n";
    let told = Desk::new().pipe("play duel.toml --seed 1", orders).ok();
    assert_has(
        &told,
        &[
            "Sea Wolf joins the battle, for Navy.",
            "The GM overrules",
            "(1) Gull's crew, to hit Black Shark: d20 20",
        ],
    );
}

#[test]
fn what_the_gm_does_in_secret_is_not_even_announced_to_a_player() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let mara = invite(&server, &battle).join("Mara").seated("captain");
    let mut revisions = mara.follow(&battle);
    let before = mara.get(&battle).1;
    assert_eq!(revisions.next(), before["revision"].as_u64());
    let edit = |id: &str, order: Value| {
        let request = json!({ "id": id, "command": { "kind": "gm", "order": order } });
        assert_eq!(server.post(&format!("{battle}/requests"), &request).0, 200);
    };
    edit("1", json!({ "do": "set", "ship": 1, "stat": "gunnery", "value": 9 }));
    edit(
        "2",
        json!({ "do": "add", "name": "Ghost", "class": "galley", "side": "Lurkers", "x": 500, "commander": "stand", "hidden": true }),
    );
    assert_eq!(mara.get(&battle).1, before);
    edit("3", json!({ "do": "wind", "from": "S", "strength": "strong" }));
    assert_eq!(revisions.next(), mara.get(&battle).1["revision"].as_u64());
}

#[test]
fn names_messages_and_requests_have_limits_and_one_players_flood_slows_no_other() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let guest = invite(&server, &battle);
    let (mara, tom) = (guest.join("Mara").seated("captain"), guest.join("Tom").seated("gunner"));
    for name in [" ", "mara", "A\u{1b}[2J", &"a".repeat(41)] {
        assert_eq!(guest.post("/api/join", &json!({ "name": name })).0, 409, "{name}");
    }
    let long = json!({ "decision": 0, "order": "a".repeat(70_000) });
    assert_eq!(mara.post(&format!("{battle}/previews"), &long).0, 413);
    let mut flood = TcpStream::connect(server.origin.trim_start_matches("http://")).unwrap();
    let request = format!("GET /api/unknown?token={} HTTP/1.1\r\nHost: localhost\r\n\r\n", mara.token);
    let mut answers = BufReader::new(flood.try_clone().unwrap()).lines().map_while(Result::ok);
    // It ends when the server does.
    std::thread::spawn(move || while flood.write_all(request.as_bytes()).is_ok() {});
    assert!(answers.by_ref().take(100_000).any(|line| line.contains("429 Too Many")));
    assert_eq!(tom.get(&battle).0, 200);
}

#[test]
fn a_tunnel_is_let_in_by_name_and_the_terminal_prints_its_code() {
    let desk = Desk::new();
    let mut server = desk.serve_with("--invite --public-url https://Table.example:443/");
    let printed: Vec<String> = (&mut server.out).lines().map_while(Result::ok).take(12).collect();
    assert_has(&printed.join("\n"), &["Players join at: https://table.example/?join=", "█▄"]);
    let status = |host, origin| {
        let request = server.agent.get(server.url("/")).header("Host", host).header("Origin", origin);
        request.call().unwrap().status()
    };
    assert_eq!(status("table.example", "https://table.example"), 200);
    assert_eq!(status("localhost", "https://table.example"), 200);
    assert_eq!(status("table.example", "https://other.example"), 403);
    assert_has(&desk.run("serve --public-url table.example/ship").refused(), &["https://table.example.org"]);
}
