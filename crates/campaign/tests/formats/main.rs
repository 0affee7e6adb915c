//! Each `.db` here is a campaign as some version saved it, and every later version must open it whole.
//!
//! Once its version is released a file is never made again. A new format needs a migration, and a new file:
//! `cargo test -p weathergage-campaign --test formats -- --ignored` makes that of this version.

mod sample;

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::{Value, json};
use weathergage_campaign::{BattleSummary, Campaign, Error};
use weathergage_engine::battle::{Rules, Scene};
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::scenario::Appraisal;
use weathergage_engine::view::Viewer;
use weathergage_engine::with_battle;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats");

fn fixtures() -> Vec<PathBuf> {
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "db")).collect()
}

fn ships<R: Rules>(scene: Scene<R>) -> Vec<String> {
    let ship = |id| {
        let (ship, lost) = (scene.ship(id), R::hull_lost(scene, id));
        format!(
            "{} at {:.0}, {:.0}: {lost:.2} lost, {} hands",
            scene.name(id),
            ship.pose.x,
            ship.pose.y,
            ship.hands()
        )
    };
    scene.ids().map(ship).collect()
}

fn battle(campaign: &mut Campaign, summary: &BattleSummary) -> Value {
    let battle = campaign.battle(summary.id).unwrap();
    let lines: Vec<_> = battle.log(Viewer::Gm, None).steps.into_iter().flat_map(|step| step.lines).collect();
    json!({
        "title": battle.title(), "rules": summary.rules.id, "round": battle.round(), "outcome": summary.outcome,
        "lines": lines.len(), "last_line": lines.last().map(|line| &line.text),
        "awaits_a_roll": battle.view(Viewer::Gm).roll.is_some(),
        "ships": with_battle!(battle, battle => ships(battle.scene())),
        "map_bytes": battle.map_image().map(str::to_owned).map(|name| campaign.map(&name).unwrap().unwrap().bytes.len()),
    })
}

/// What was saved, and no wording that a later version might put otherwise.
fn contents(campaign: &mut Campaign) -> Value {
    let battles: Vec<_> =
        campaign.battles().unwrap().iter().map(|summary| battle(campaign, summary)).collect();
    let (fleet, log) = (campaign.fleet().unwrap().view().unwrap(), campaign.ships_log(None, 1000).unwrap());
    let kept = fleet
        .ships
        .iter()
        .map(|ship| format!("{}: {:.2} lost, {} hands", ship.name, ship.hull_lost, ship.hands));
    let designs = campaign.designs().unwrap();
    assert!(designs.iter().all(|design| Appraisal::of(&design.file).is_ok()));
    let players = campaign.party().unwrap().players;
    json!({
        "battles": battles, "fleet": Vec::from_iter(kept), "purse": fleet.purse,
        "miles_run": fleet.voyage.map(|voyage| voyage.miles_run),
        "ships_log": Vec::from_iter(log.iter().map(|entry| entry.lines.len())),
        "designs": Vec::from_iter(designs.iter().map(|design| &design.name)),
        "heroes": Vec::from_iter(campaign.heroes().unwrap().iter().map(|hero| json!([hero.name, hero.stations]))),
        "house_rules": Vec::from_iter(campaign.house_sets().unwrap().iter().map(|set| json!([set.name, set.values]))),
        "players": Vec::from_iter(players.iter().map(|player| json!([player.name, player.seat.as_ref().map(|seat| &seat.ship)]))),
    })
}

#[test]
fn every_earlier_file_opens_whole_and_its_battles_go_on() {
    for fixture in fixtures() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("campaign.db");
        fs::copy(&fixture, &path).unwrap();
        let mut campaign = Campaign::open(&path).unwrap();
        let saved: Value =
            serde_json::from_slice(&fs::read(fixture.with_extension("json")).unwrap()).unwrap();
        assert_eq!(contents(&mut campaign), saved, "{}", fixture.display());

        for summary in campaign.battles().unwrap() {
            let view = campaign.battle(summary.id).unwrap().view(Viewer::Gm);
            let command = match view.step {
                Some(step) if !view.paused => Command::Rewind { step },
                _ => Command::Proceed { to_end: false },
            };
            let answer = campaign.submit(summary.id, &Request { id: "later".into(), command }).map(drop);
            assert!(matches!(answer, Ok(()) | Err(Error::Sealed)), "{}: {answer:?}", summary.title);
        }
    }
}

#[test]
fn every_table_of_today_has_rows_in_some_file() {
    let folder = tempfile::tempdir().unwrap();
    let tables = |path: &Path, with_rows: bool| {
        let db = Connection::open(path).unwrap();
        let mut names = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
        let names = names.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
        let has_rows =
            |name: &String| db.prepare(&format!("SELECT 1 FROM {name}")).unwrap().exists([]).unwrap();
        names.filter(|name| !with_rows || has_rows(name)).collect::<Vec<_>>()
    };
    let covered: Vec<_> = fixtures().iter().flat_map(|fixture| tables(fixture, true)).collect();
    let path = folder.path().join("new.db");
    Campaign::open(&path).unwrap();
    for table in tables(&path, false) {
        assert!(covered.contains(&table), "no file has any row of `{table}`");
    }
}

#[test]
#[ignore = "it writes this version's file"]
fn make_the_file_of_this_version() {
    let folder = tempfile::tempdir().unwrap();
    let mut campaign = Campaign::open(&folder.path().join("campaign.db")).unwrap();
    sample::fill(&mut campaign);
    let fixture = Path::new(FOLDER).join(concat!(env!("CARGO_PKG_VERSION"), ".db"));
    fs::write(fixture.with_extension("json"), format!("{:#}\n", contents(&mut campaign))).unwrap();
    fs::copy(campaign.back_up().unwrap(), fixture).unwrap();
}
