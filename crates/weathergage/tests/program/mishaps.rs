//! A bad night: kills, a full disk, a read-only file, and other programs in the campaign.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use weathergage_dice::Rng;

use crate::harness::{CAMPAIGN, DUEL, Desk, Server, assert_has};

/// `WEATHERGAGE_KILLS=200` asks for more.
const USUAL_KILLS: u64 = 12;
/// Then a new file is begun, so that some kills come while one is being made.
const KILLS_OF_A_FILE: u64 = 4;

/// Root may write anywhere, unless it gives that up.
#[cfg(target_os = "linux")]
const AS_A_USER: &str =
    "$([ $(id -u) = 0 ] && echo setpriv --bounding-set=-dac_override --inh-caps=-dac_override)";

/// Gives numbered orders until the server is gone, and says which was the last to be acknowledged.
fn give_orders(agent: &ureq::Agent, url: &str, given: usize) -> usize {
    let is_acknowledged = |number: &usize| {
        let command = json!({ "kind": "gm", "order": { "do": "place", "ship": 0, "y": number } });
        let answer = agent.post(url).send_json(json!({ "id": number.to_string(), "command": command }));
        answer.inspect(|answer| assert_eq!(answer.status(), 200)).is_ok()
    };
    (given + 1..).take_while(is_acknowledged).last().unwrap_or(given)
}

/// How many of those orders the battle has, having checked that it has each of them once.
fn orders_in(server: &Server, battle: &str) -> usize {
    let (status, update) = server.get(battle);
    assert_eq!(status, 200, "{update}");
    let steps = update["log"]["steps"].as_array().unwrap();
    let orders = steps.iter().filter(|step| step["by"] == "gm").count();
    assert_eq!(update["view"]["ships"][0]["pose"]["y"], orders as f64);
    orders
}

#[test]
fn killed_at_any_moment_it_loses_no_acknowledged_order_and_the_file_opens() {
    let kills = std::env::var("WEATHERGAGE_KILLS").map_or(USUAL_KILLS, |kills| kills.parse().unwrap());
    let began = Instant::now();
    drop(Desk::new().serve());
    // The moments are spread over as long as this machine takes to do anything.
    let start_up = began.elapsed();
    let mut acknowledged_in_all = 0;
    for seed in 0..kills.div_ceil(KILLS_OF_A_FILE) {
        let (desk, mut rng) = (Desk::new(), Rng::new(seed));
        let mut wait = |most: Duration| thread::sleep(most * rng.below(1000) / 1000);
        let mut maker = desk.spawn("serve --port 0 --no-open");
        wait(start_up);
        maker.kill().and_then(|()| maker.wait()).unwrap();

        let mut server = desk.serve();
        let (battle, mut saved) = (server.start(DUEL), 0);
        for _ in 0..KILLS_OF_A_FILE {
            let mut second_writer = desk.spawn("play duel.toml --auto");
            let (agent, url) =
                (server.agent.clone(), server.url(&format!("{battle}/requests?token={}", server.token)));
            let gm = thread::spawn(move || give_orders(&agent, &url, saved));
            wait(start_up * 2 + Duration::from_millis(200));
            second_writer.kill().unwrap();
            drop(server);
            second_writer.wait().unwrap();
            let acknowledged = gm.join().unwrap();

            server = desk.serve();
            saved = orders_in(&server, &battle);
            assert!(
                (acknowledged..=acknowledged + 1).contains(&saved),
                "{saved} of {acknowledged}, seed {seed}"
            );
        }
        for summary in server.get("/api/harbor").1["battles"].as_array().unwrap() {
            assert_eq!(server.get(&format!("/api/battles/{}", summary["id"])).0, 200);
        }
        acknowledged_in_all += saved;
    }
    assert!(acknowledged_in_all > 0, "every kill came before the first order");
    println!("{acknowledged_in_all} orders outlived {kills} kills.");
}

fn shown(desk: &Desk) -> Value {
    desk.run("show --json").json()
}

#[test]
fn readers_work_while_another_program_is_in_the_middle_of_a_write() {
    let desk = Desk::new();
    desk.run("play duel.toml").ok();
    let before = shown(&desk);
    let writer = rusqlite::Connection::open(desk.path(CAMPAIGN)).unwrap();
    writer.execute_batch("BEGIN EXCLUSIVE; DELETE FROM records").unwrap();

    assert_eq!(shown(&desk), before);
    for reader in ["log", "fleet", "play", &format!("designs --campaign {CAMPAIGN}")] {
        desk.run(reader).ok();
    }
    assert_eq!(desk.serve().get("/api/battles/1").1["view"], before);
}

#[test]
fn a_damaged_or_newer_file_is_refused_by_name_and_left_as_it_is() {
    let desk = Desk::new();
    desk.run("play duel.toml").ok();
    let whole = std::fs::read(desk.path(CAMPAIGN)).unwrap();
    let mut newer = whole.clone();
    // The low byte of SQLite's `user_version`.
    newer[63] = 200;
    for (bytes, words) in [(&whole[..whole.len() / 2], "is damaged"), (&newer[..], "newer version")] {
        std::fs::write(desk.path(CAMPAIGN), bytes).unwrap();
        for command in ["show", "fleet", "play duel.toml", "serve --port 0 --no-open"] {
            assert_has(&desk.run(command).refused(), &[CAMPAIGN, words, "left as it is"]);
        }
        assert!(std::fs::read(desk.path(CAMPAIGN)).unwrap() == bytes);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn when_the_file_can_grow_no_more_the_orders_so_far_are_kept_and_play_goes_on_later() {
    let desk = Desk::new();
    desk.run("play duel.toml").ok();
    let orders: String = (1..200).map(|y| format!("place gull y={y}\n")).collect();
    let ran = desk.run_after("trap '' XFSZ; ulimit -f 300;", &format!("play --campaign {CAMPAIGN}"), &orders);

    assert_eq!(ran.status, Some(1), "{}", ran.err);
    assert_has(&ran.err, &[CAMPAIGN, "the disk is full", "Free some space"]);
    let tried = ran.out.matches("> place gull").count();
    assert!(tried > 1);
    assert_eq!(shown(&desk)["ships"][0]["pose"]["y"], (tried - 1) as f64);
    desk.pipe("play", "end").ok();
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_room_at_all_a_campaign_is_still_read_and_an_export_leaves_no_half_of_a_file() {
    let desk = Desk::new();
    let story = format!("export story --campaign {CAMPAIGN}");
    desk.run("play duel.toml --auto --seed 1").ok();
    let with_no_room = |arguments: &str| desk.run_after("trap '' XFSZ; ulimit -f 0;", arguments, "");

    assert_eq!(with_no_room(&story).ok(), desk.run(&story).ok());
    assert_has(&with_no_room(&format!("{story} -o story.md")).err, &["story.md cannot be written"]);
    assert!(!desk.path("story.md").exists());
}

#[cfg(target_os = "linux")]
#[test]
fn a_campaign_in_a_read_only_folder_is_read_but_never_without_its_latest_orders() {
    let desk = Desk::new();
    // These mean something in the URI that SQLite is given.
    let folder = "50% a?b#c é";
    let read = |arguments: &str| {
        let arguments = format!("{arguments} --campaign '{folder}/{CAMPAIGN}'");
        let locked = format!("trap \"chmod u+w '{folder}'\" EXIT; chmod a-w '{folder}'; {AS_A_USER}");
        desk.run_after(&locked, &arguments, "")
    };
    let copy = |name: &str| std::fs::copy(desk.path(name), desk.path(folder).join(name)).unwrap();
    std::fs::create_dir(desk.path(folder)).unwrap();
    desk.pipe("play duel.toml", "move 5").ok();
    copy(CAMPAIGN);

    assert_eq!(read("show --json").json(), shown(&desk));
    for reader in ["log", "fleet", "designs", "house-rules", "export story", "odds --battles 1"] {
        read(reader).ok();
    }
    assert_has(&read("campaigns").ok(), &["1 battle"]);

    let server = desk.serve();
    server.start(DUEL);
    copy(&format!("{CAMPAIGN}-wal"));
    assert_has(&read("show").err, &["read-only", "-wal"]);
}

/// Overlapping batteries overflow a count of hands as soon as they are served.
#[cfg(debug_assertions)]
#[test]
fn a_panic_in_an_order_or_in_a_bot_leaves_the_terminal_game_running_and_the_battle_as_it_was() {
    let desk = Desk::new();
    desk.run("play duel.toml --seed 3").ok();
    let db = rusqlite::Connection::open(desk.path(CAMPAIGN)).unwrap();
    db.execute(r#"UPDATE openings SET json = replace(json, '"first":5', '"first":0')"#, []).unwrap();
    let before = shown(&desk);

    let complaints = desk.pipe("play", "fire\nend").refused();
    assert_has(&complaints, &["panicked", "line 1: That ran into a bug", "line 2: That ran into a bug"]);
    assert_eq!(shown(&desk), before);
    assert_has(&desk.pipe("play", "fire\nmove 5").refused(), &["1 line was refused"]);
    assert_eq!(shown(&desk)["ships"][0]["pose"]["y"], 5.0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_file_or_folder_takes_no_order_until_it_is_made_writable() {
    let play = format!("play --campaign {CAMPAIGN}");
    for place in [CAMPAIGN, "."] {
        let desk = Desk::new();
        desk.run("play duel.toml").ok();
        let refused = desk.run_after(&format!("chmod a-w {place}; {AS_A_USER}"), &play, "end");
        assert_eq!(refused.status, Some(1), "{}", refused.err);
        assert_has(&refused.err, &[CAMPAIGN, "read-only"]);

        desk.run_after(&format!("chmod u+w {place}; {AS_A_USER}"), &play, "end").ok();
        assert_eq!(shown(&desk)["round"], 2);
    }
}
