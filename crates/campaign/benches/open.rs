//! Opening a campaign of 1,000 battles: `cargo bench -p weathergage-campaign`.

use std::path::Path;
use std::sync::LazyLock;

use serde_json::json;
use tempfile::TempDir;
use weathergage_campaign::{Campaign, FleetRequest};
use weathergage_engine::AnyBattle;
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::view::Viewer;

const BATTLES: u64 = 1000;
const FILE: &str = "campaign.db";
const DUEL: &str = r#"
rules = "exploration-age"
ships = [
  { name = "Gull", side = "Party", class = "sailing-ship", at = [0, 0], heading = "N", bot = "captain", keep = true },
  { name = "Shark", side = "Pirates", class = "sailing-ship", at = [300, 0], heading = "N", bot = "captain" },
]"#;

/// Gull fights each battle to its end, and is made whole for the next. Her prizes are sold.
static FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir_in(Path::new(env!("CARGO_TARGET_TMPDIR"))).unwrap();
    let mut campaign = Campaign::open(&folder.path().join(FILE)).unwrap();
    for seed in 0..BATTLES {
        let battle = AnyBattle::from_scenario_with(DUEL, seed, &campaign.library().unwrap()).unwrap();
        let id = campaign.start(battle).unwrap();
        campaign
            .submit(id, &Request { id: "all".into(), command: Command::Proceed { to_end: true } })
            .unwrap();
        for ship in campaign.fleet().unwrap().ships {
            let order =
                json!({ "do": if ship.name == "Gull" { "restore" } else { "sell" }, "ship": ship.name });
            campaign.order_fleet(&FleetRequest { id: format!("{seed} {}", ship.name), order }, seed).unwrap();
        }
    }
    folder
});

/// All that the harbor, the fleet's screen and the last battle need.
#[divan::bench(sample_count = 20)]
fn a_campaign_of_1000_battles(bencher: divan::Bencher) {
    let path = FOLDER.path().join(FILE);
    bencher.bench(|| {
        let mut campaign = Campaign::open(&path).unwrap();
        let battles = campaign.battles().unwrap();
        let fleet = (campaign.fleet().unwrap().view().unwrap(), campaign.ships_log(None, 30).unwrap());
        (campaign.battle(battles[0].id).unwrap().view(Viewer::Gm), fleet, battles)
    });
}

fn main() {
    divan::main();
}
