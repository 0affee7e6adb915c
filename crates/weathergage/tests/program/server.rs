use std::net::TcpListener;

use serde_json::{Value, json};

use crate::guests::Guest;
use crate::harness::{DUEL, Desk, Server, assert_has};

/// A request for the first move on offer.
fn a_move(id: &str, update: &Value) -> Value {
    let decision = &update["view"]["decisions"][0];
    let order = &decision["offers"]["moves"][0]["order"];
    json!({ "id": id, "command": { "kind": "order", "decision": decision["id"], "order": order } })
}

/// The revisions in a battle's event stream.
fn follow(server: &Server, battle: &str) -> impl Iterator<Item = u64> + use<> {
    Guest { agent: server.agent.clone(), origin: server.origin.clone(), token: server.token.clone() }
        .follow(battle)
}

#[test]
fn the_page_is_built_in_and_may_load_nothing_from_elsewhere() {
    let desk = Desk::new();
    let server = desk.serve();
    let mut page = server.agent.get(server.url("/")).call().unwrap();
    let headers = format!("{:?}", page.headers());
    assert_has(&headers, &["text/html", "default-src 'self'", "nosniff", "no-referrer"]);
    let html = page.body_mut().read_to_string().unwrap();
    let script = html.split('"').find(|part| part.ends_with(".js")).unwrap();
    let script = server.agent.get(server.url(script)).call().unwrap();
    assert_eq!(script.headers()["content-type"], "text/javascript");
}

#[test]
fn every_route_needs_the_token() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let of_battle = ["", "/requests", "/previews", "/replay/0", "/log-before/0", "/changes"]
        .map(|route| format!("{battle}{route}"));
    let others =
        ["/api/harbor", "/api/rules", "/api/drafts", "/api/battles", "/api/unknown"].map(String::from);
    for url in of_battle.iter().chain(&others).map(|route| server.url(route)) {
        assert_eq!(server.agent.get(&url).call().unwrap().status(), 401, "{url}");
        let nearly = &server.bearer()[..server.bearer().len() - 1];
        assert_eq!(
            server.agent.post(&url).header("Authorization", nearly).send_empty().unwrap().status(),
            401
        );
    }
}

#[test]
fn a_foreign_host_or_origin_is_refused_even_with_the_token() {
    let desk = Desk::new();
    let server = desk.serve();
    let status = |header, value: &str| {
        let request = server.agent.get(server.url("/api/harbor")).header("Authorization", server.bearer());
        request.header(header, value).call().unwrap().status()
    };
    assert_eq!(status("Origin", &server.origin), 200);
    assert_eq!(status("Host", &server.origin.replace("http://127.0.0.1", "localhost")), 200);
    for origin in ["http://elsewhere.example", "http://127.0.0.1:1", "null"] {
        assert_eq!(status("Origin", origin), 403, "{origin}");
    }
    for host in ["elsewhere.example", "localhost.example"] {
        assert_eq!(status("Host", host), 403, "{host}");
    }
}

#[test]
fn bad_requests_get_a_message_and_change_nothing() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let requests = format!("{battle}/requests");
    let before = server.get(&battle);
    let answers = [
        (404, server.get("/api/battles/99")),
        (400, server.get("/api/battles/latest")),
        (404, server.get(&format!("{battle}/replay/9999"))),
        (422, server.post(&requests, &json!({ "id": "a" }))),
        (409, server.post(&requests, &json!({ "id": "b", "command": { "kind": "redo" } }))),
        (413, server.post(&requests, &json!({ "id": "c".repeat(66_000), "command": { "kind": "undo" } }))),
        (422, server.post("/api/drafts", &json!({ "kind": "draft", "scenario": { "title": null } }))),
    ];
    for (expected, (status, error)) in answers {
        assert!(status == expected && error["message"].is_string(), "{status}, not {expected}: {error}");
    }
    assert_eq!(server.get(&battle), before);
}

#[test]
fn a_draft_is_checked_and_written_as_a_scenario_but_not_saved() {
    let desk = Desk::new();
    let server = desk.serve();
    let mut source = json!({ "kind": "draft", "scenario": toml::from_str::<Value>(DUEL).unwrap() });
    let (_, draft) = server.post("/api/drafts", &source);
    assert_eq!(server.post("/api/drafts", &json!({ "kind": "toml", "text": draft["toml"] })), (200, draft));

    source["scenario"]["ships"][1]["crew"] = json!(-1);
    let (status, error) = server.post("/api/battles", &source);
    assert_eq!((status, &error["ship"]), (422, &json!(1)));
    assert_eq!(server.get("/api/harbor").1["battles"], json!([]));
}

#[test]
fn every_scenario_in_the_harbor_starts() {
    let desk = Desk::new();
    let server = desk.serve();
    for card in server.get("/api/harbor").1["scenarios"].as_array().unwrap() {
        assert_eq!(server.post("/api/battles", &json!({ "kind": "built-in", "name": card["name"] })).0, 200);
        assert_eq!(server.get("/api/harbor").1["battles"][0]["title"], card["view"]["title"]);
    }
}

#[test]
fn an_order_acts_once_and_outlives_the_server_being_killed() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let (_, before) = server.get(&battle);
    let (requests, request) =
        (format!("{battle}/requests?held={}", before["view"]["step"]), a_move("a", &before));
    let (status, after) = server.post(&requests, &request);
    assert_eq!((status, after["log"]["steps"].as_array().unwrap().len()), (200, 1));
    assert_eq!(server.post(&requests, &request).1, after);
    let token = server.token.clone();
    drop(server);

    let server = desk.serve();
    assert_eq!(server.token, token);
    assert_eq!(server.post(&requests, &request).1, after);
    let (_, replayed) = server.get(&format!("{battle}/replay/0"));
    assert_eq!(replayed["view"]["ships"][0]["pose"], before["view"]["ships"][0]["pose"]);
}

#[test]
fn a_preview_is_what_the_order_then_gives() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let request = a_move("a", &server.get(&battle).1);
    let (_, preview) = server.post(&format!("{battle}/previews"), &request["command"]);
    let (_, after) = server.post(&format!("{battle}/requests"), &request);
    assert_eq!(preview["shots"], after["view"]["decisions"][0]["offers"]["shots"]);
    let overtaken = json!({ "decision": 9999, "order": request["command"]["order"] });
    assert_eq!(server.post(&format!("{battle}/previews"), &overtaken), (200, Value::Null));
}

#[test]
fn the_page_and_the_terminal_play_one_battle() {
    let desk = Desk::new();
    let server = desk.serve();
    let battle = server.start(DUEL);
    let mut revisions = follow(&server, &battle);
    let (_, opening) = server.get(&battle);
    assert_eq!(revisions.next(), opening["revision"].as_u64());

    desk.pipe("play", "end").ok();
    let (_, next_turn) = server.get(&battle);
    assert_eq!(next_turn["view"]["round"], 2);
    assert_eq!(revisions.next(), next_turn["revision"].as_u64());

    let requests = format!("{battle}/requests");
    assert_eq!(server.post(&requests, &a_move("stale", &opening)).0, 409);
    let (_, moved) = server.post(&requests, &a_move("fresh", &next_turn));
    assert_eq!(revisions.next(), moved["revision"].as_u64());
    assert_eq!(desk.run("show --json").json(), moved["view"]);
}

#[test]
fn a_chosen_port_that_is_in_use_is_a_failure() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let ran = Desk::new().run(&format!("serve --no-open --port {}", taken.local_addr().unwrap().port()));
    assert_eq!(ran.status, Some(1));
    assert_has(&ran.err, &["in use", "--port"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_server_although_a_page_is_listening() {
    let desk = Desk::new();
    let mut server = desk.serve();
    let mut revisions = follow(&server, &server.start(DUEL));
    assert!(revisions.next().is_some());
    let interrupt = format!("kill -INT {}", server.child.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    assert_eq!(revisions.next(), None);
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}
