use std::fs;
use std::path::{Path, PathBuf};
use std::thread;

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;
use weathergage_campaign::{BattleId, Campaign, Error, FileTrouble};
use weathergage_engine::AnyBattle;
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::view::{BattleView, Viewer};

const DUEL: &str = r#"
    title = "A duel"
    rules = "exploration-age"
    ships = [
      { name = "Gull", side = "Party", class = "sailing-ship", at = [0, 0], heading = "N" },
      { name = "Shark", side = "Pirates", class = "sailing-ship", at = [150, 0], heading = "N" },
    ]"#;

fn new_path() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("campaign.db");
    (folder, path)
}

fn with_duel(path: &Path) -> (Campaign, BattleId) {
    let mut campaign = Campaign::open(path).unwrap();
    let id = campaign.start(AnyBattle::from_scenario(DUEL, 1).unwrap()).unwrap();
    (campaign, id)
}

fn view(campaign: &mut Campaign, id: BattleId) -> BattleView {
    campaign.battle(id).unwrap().view(Viewer::Gm)
}

fn move_gull(request: &str, y: i32) -> Request {
    Request {
        id: request.into(),
        command: Command::Gm { order: json!({ "do": "place", "ship": 0, "y": y }) },
    }
}

fn sql(path: &Path, statements: &str) {
    Connection::open(path).unwrap().execute_batch(statements).unwrap();
}

/// Why neither way of opening the file works, having checked that both leave it alone.
fn trouble_with(path: &Path) -> FileTrouble {
    let before = fs::read(path).unwrap();
    assert!(Campaign::open_existing(path).is_err());
    let Err(Error::File { trouble, .. }) = Campaign::open(path) else { panic!("it opened") };
    assert!(fs::read(path).unwrap() == before, "the file was changed");
    trouble
}

#[test]
fn a_battle_and_the_token_are_the_same_when_the_file_is_opened_again() {
    let (_folder, path) = new_path();
    let (mut campaign, id) = with_duel(&path);
    let played = campaign.submit(id, &move_gull("a", 40)).unwrap().view(Viewer::Gm);
    let token = campaign.gm_token().unwrap();
    drop(campaign);

    let mut campaign = Campaign::open(&path).unwrap();
    assert_eq!(view(&mut campaign, id), played);
    assert_eq!(campaign.gm_token().unwrap(), token);
    assert_ne!(Campaign::open(&path.with_extension("other")).unwrap().gm_token().unwrap(), token);
}

#[test]
fn the_battle_played_last_is_listed_first() {
    let (_folder, path) = new_path();
    let (_, first) = with_duel(&path);
    let (mut campaign, second) = with_duel(&path);
    let listed =
        |campaign: &Campaign| campaign.battles().unwrap().iter().map(|battle| battle.id).collect::<Vec<_>>();
    assert_eq!(listed(&campaign), [second, first]);
    campaign.submit(first, &move_gull("a", 40)).unwrap();
    assert_eq!(listed(&campaign), [first, second]);
}

#[test]
fn a_request_repeated_after_a_restart_acts_once() {
    let (_folder, path) = new_path();
    let (mut campaign, id) = with_duel(&path);
    let revision = campaign.submit(id, &move_gull("a", 40)).unwrap().record_count();
    let mut restarted = Campaign::open(&path).unwrap();
    assert_eq!(restarted.submit(id, &move_gull("a", 40)).unwrap().record_count(), revision);
}

#[test]
fn an_order_that_cannot_be_saved_did_not_happen() {
    let (_folder, path) = new_path();
    let (mut campaign, id) = with_duel(&path);
    let before = view(&mut campaign, id);

    sql(&path, "CREATE TRIGGER broken BEFORE UPDATE ON battles BEGIN SELECT raise(ABORT, 'no room'); END");
    assert!(matches!(campaign.submit(id, &move_gull("a", 40)), Err(Error::File { .. })));
    assert_eq!(view(&mut campaign, id), before);

    sql(&path, "DROP TRIGGER broken");
    assert_eq!(campaign.submit(id, &move_gull("a", 40)).unwrap().view(Viewer::Gm).ships[0].pose.y, 40.0);
}

#[test]
fn writers_at_the_same_time_lose_none_of_each_others_orders() {
    let (_folder, path) = new_path();
    let (mut campaign, id) = with_duel(&path);
    let steps = |campaign: &mut Campaign| campaign.battle(id).unwrap().log(Viewer::Gm, None).steps.len();
    let before = steps(&mut campaign);
    thread::scope(|scope| {
        for writer in 1..=3 {
            let mut campaign = Campaign::open(&path).unwrap();
            scope.spawn(move || {
                for y in writer * 100..writer * 100 + 10 {
                    campaign.submit(id, &move_gull(&y.to_string(), y)).unwrap();
                }
            });
        }
    });
    assert_eq!(steps(&mut campaign), before + 30);
}

#[test]
fn programs_that_make_one_file_at_the_same_time_agree_on_its_token() {
    let (_folder, path) = new_path();
    let tokens = thread::scope(|scope| {
        let openers = [(); 4].map(|()| scope.spawn(|| Campaign::open(&path).unwrap().gm_token().unwrap()));
        openers.map(|opener| opener.join().unwrap())
    });
    assert!(tokens.iter().all(|token| *token == tokens[0]));
}

#[test]
fn a_file_of_another_kind_is_left_alone() {
    let (_folder, path) = new_path();
    for text in ["Dear diary, today we sank.", "\n"] {
        fs::write(&path, text).unwrap();
        assert!(matches!(trouble_with(&path), FileTrouble::NotACampaign));
    }
    fs::remove_file(&path).unwrap();
    sql(&path, "CREATE TABLE recipes (name TEXT)");
    assert!(matches!(trouble_with(&path), FileTrouble::NotACampaign));
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let (_folder, path) = new_path();
    drop(with_duel(&path));
    sql(&path, "PRAGMA user_version = 999");
    assert!(matches!(trouble_with(&path), FileTrouble::Newer));
}

#[test]
fn a_damaged_file_is_left_alone() {
    let (_folder, path) = new_path();
    drop(with_duel(&path));
    let whole = fs::read(&path).unwrap();
    let half = whole.len() / 2;
    for damaged in [whole[..half].to_vec(), [&whole[..half], &vec![0xFF; half]].concat()] {
        fs::write(&path, damaged).unwrap();
        assert!(matches!(trouble_with(&path), FileTrouble::Damaged(_)));
    }
}

#[test]
fn a_battle_with_a_bad_record_is_reported_and_the_others_still_play() {
    let (_folder, path) = new_path();
    let [(_, garbled), (_, cut_short), (_, sound)] = [(); 3].map(|()| with_duel(&path));
    sql(&path, &format!("UPDATE records SET json = '{{' WHERE battle = {garbled}"));
    sql(&path, &format!("DELETE FROM records WHERE battle = {cut_short}"));
    let mut campaign = Campaign::open(&path).unwrap();
    for id in [garbled, cut_short] {
        assert!(matches!(campaign.battle(id), Err(Error::File { trouble: FileTrouble::Damaged(_), .. })));
    }
    assert!(campaign.submit(sound, &move_gull("a", 40)).is_ok());
}

#[cfg(unix)]
#[test]
fn the_file_and_its_side_files_are_private() {
    use std::os::unix::fs::PermissionsExt;

    let (folder, path) = new_path();
    let _open = with_duel(&path);
    let files = fs::read_dir(folder.path()).unwrap();
    let modes: Vec<_> =
        files.map(|file| file.unwrap().metadata().unwrap().permissions().mode() & 0o777).collect();
    assert_eq!(modes, [0o600; 3]);
}
