use serde_json::{Value, json};
use tempfile::TempDir;
use weathergage_campaign::{BattleId, Campaign, Error, FleetAnswer, FleetRequest};
use weathergage_engine::AnyBattle;
use weathergage_engine::referee::{Command, Request};

struct Gm {
    campaign: Campaign,
    requests: u32,
    folder: TempDir,
}

impl Gm {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { campaign: Campaign::open(&folder.path().join("first.db")).unwrap(), requests: 0, folder }
    }

    /// Ship 0 is kept under that name, and ship 1 is Shark.
    fn start(&mut self, kept: &str) -> BattleId {
        let scenario = format!(
            "title = 'A duel'\nrules = 'exploration-age'\n\
             [[ships]]\nname = '{kept}'\nside = 'Party'\nclass = 'sailing-ship'\ncrew = 30\nkeep = true\n\
             at = [0, 0]\nheading = 'N'\ninitiative = 50\n\
             [[ships]]\nname = 'Shark'\nside = 'Pirates'\nclass = 'sailing-ship'\nat = [900, 0]\nheading = 'N'"
        );
        let battle = AnyBattle::from_scenario_with(&scenario, 1, &self.campaign.library().unwrap()).unwrap();
        self.campaign.start(battle).unwrap()
    }

    fn request(&mut self, command: Command) -> Request {
        self.requests += 1;
        Request { id: self.requests.to_string(), command }
    }

    fn command(&mut self, id: BattleId, command: Command) -> Result<(), Error> {
        let request = self.request(command);
        self.campaign.submit(id, &request).map(drop)
    }

    fn edit(&mut self, id: BattleId, order: Value) {
        self.command(id, Command::Gm { order }).unwrap();
    }

    /// She is left with so many hit points, and Shark strikes.
    fn win(&mut self, kept: &str, hp: i32) -> BattleId {
        let id = self.start(kept);
        self.edit(id, json!({ "do": "set", "ship": 0, "stat": "hp", "value": hp }));
        self.edit(id, json!({ "do": "status", "ship": 1, "status": "struck" }));
        id
    }

    fn order(&mut self, order: Value) -> Result<FleetAnswer, Error> {
        self.requests += 1;
        self.campaign.order_fleet(&FleetRequest { id: self.requests.to_string(), order }, 1)
    }

    /// Each ship's name, hit points lost and hands.
    fn ships(&self) -> Vec<(String, u32, u16)> {
        let ships = self.campaign.fleet().unwrap().view().unwrap().ships;
        ships
            .into_iter()
            .map(|ship| (ship.name, (ship.hull_lost * 105.0).round() as u32, ship.hands))
            .collect()
    }

    fn is_sealed(&self, id: BattleId) -> bool {
        self.campaign.reckoning(id).unwrap().unwrap().sealed
    }
}

fn ship(name: &str, lost: u32, hands: u16) -> (String, u32, u16) {
    (name.into(), lost, hands)
}

#[test]
fn a_result_counts_once_and_is_replaced_when_the_battle_is_rewound() {
    let mut gm = Gm::new();
    let id = gm.win("Gull", 60);
    assert_eq!(gm.ships(), [ship("Gull", 45, 20), ship("Shark", 0, 10)]);
    gm.edit(id, json!({ "do": "aftermath" }));
    assert_eq!(gm.ships(), [ship("Gull", 45, 20), ship("Shark", 0, 10)]);
    gm.command(id, Command::Undo).unwrap();
    gm.command(id, Command::Undo).unwrap();
    assert_eq!(gm.ships(), [ship("Gull", 45, 30)]);
    gm.command(id, Command::Undo).unwrap();
    assert_eq!(gm.ships(), [ship("Gull", 0, 30)]);
    assert_eq!(gm.campaign.ships_log(None, 10).unwrap().len(), 1);
}

#[test]
fn a_ship_is_kept_as_the_aftermath_leaves_her_whether_or_not_the_gm_plays_it() {
    let mut gm = Gm::new();
    let id = gm.start("Gull");
    gm.edit(id, json!({ "do": "set", "ship": 0, "stat": "hands", "value": 1 }));
    for along in [2, 8, 14] {
        gm.edit(id, json!({ "do": "square", "ship": 0, "along": along, "across": 1, "burning": true }));
    }
    gm.edit(id, json!({ "do": "status", "ship": 1, "status": "sunk" }));
    let unplayed = gm.ships();
    assert!(unplayed[0].1 > 0, "{unplayed:?}");
    gm.edit(id, json!({ "do": "aftermath" }));
    assert_eq!(gm.ships(), unplayed);
}

#[test]
fn only_an_entry_that_touches_its_ships_or_prizes_seals_a_battle() {
    let mut gm = Gm::new();
    let id = gm.win("Gull", 60);
    gm.order(json!({ "do": "purse", "gp": 50 })).unwrap();
    gm.win("Tern", 100);
    assert!(!gm.is_sealed(id));
    assert_eq!(gm.ships().last().unwrap().0, "Tern");
    assert!(gm.ships().contains(&ship("Shark 2", 0, 10)));
    gm.order(json!({ "do": "sell", "ship": "Shark" })).unwrap();
    assert!(gm.is_sealed(id));
    gm.order(json!({ "do": "undo" })).unwrap();
    assert!(!gm.is_sealed(id));
    gm.start("Gull");
    assert!(gm.is_sealed(id));
}

#[test]
fn rewinding_a_sealed_battle_opens_a_copy_that_counts_for_nothing() {
    let mut gm = Gm::new();
    let id = gm.win("Gull", 60);
    gm.order(json!({ "do": "repair", "ship": "Gull", "budget": 25 })).unwrap();
    let (ships, revision) = (gm.ships(), gm.campaign.revision(id).unwrap());
    assert!(matches!(gm.command(id, Command::Undo), Err(Error::Sealed)));

    let undo = gm.request(Command::Undo);
    let copy = gm.campaign.submit_to_a_copy(id, &undo).unwrap();
    gm.edit(copy, json!({ "do": "set", "ship": 0, "stat": "hp", "value": 1 }));
    let battle = gm.campaign.battle(copy).unwrap();
    assert_eq!((battle.title(), battle.outcome()), ("A duel (a copy)", None));
    assert_eq!((gm.ships(), gm.campaign.revision(id).unwrap()), (ships, revision));
}

#[test]
fn a_ship_in_an_undecided_battle_takes_no_orders_until_it_is_broken_off() {
    let mut gm = Gm::new();
    let id = gm.start("Gull");
    let voyage = json!({ "do": "voyage", "ship": "Gull" });
    assert!(gm.order(voyage.clone()).unwrap_err().to_string().starts_with("Gull is in action in A duel."));
    assert!(!gm.is_sealed(id));
    gm.order(json!({ "do": "break-off", "ship": "Gull" })).unwrap();
    gm.order(voyage).unwrap();
}

#[test]
fn an_order_sent_twice_is_carried_out_once_even_after_it_is_undone() {
    let mut gm = Gm::new();
    gm.order(json!({ "do": "purse", "gp": 0 })).unwrap();
    let request = |id: &str, order| FleetRequest { id: id.into(), order };
    let (earn, undo) =
        (request("earn", json!({ "do": "earn", "gp": 5 })), request("undo", json!({ "do": "undo" })));
    for (request, purse) in [(&earn, 5), (&earn, 5), (&undo, 0), (&undo, 0), (&earn, 0)] {
        gm.campaign.order_fleet(request, 1).unwrap();
        assert_eq!(gm.campaign.fleet().unwrap().books.purse, Some(purse));
    }
}

#[test]
fn a_backup_is_a_whole_campaign_beside_the_first_with_a_link_of_its_own() {
    let mut gm = Gm::new();
    gm.win("Gull", 60);
    std::fs::write(gm.folder.path().join("notes.db"), "not a campaign").unwrap();
    let (first, second) = (gm.campaign.back_up().unwrap(), gm.campaign.back_up().unwrap());
    assert_ne!(first, second);
    let fleet = gm.campaign.fleet().unwrap();
    gm.order(json!({ "do": "sell", "ship": "Gull" })).unwrap();
    gm.campaign.begin_beside("Second sea").unwrap();

    let shelf = gm.campaign.shelf().unwrap();
    let listed: Vec<_> = shelf.iter().map(|card| (card.battles, card.is_open)).collect();
    assert_eq!(listed, [(1, true), (1, false), (1, false), (0, false)]);
    let backup = gm.campaign.open_beside(&shelf[1].file).unwrap();
    assert_eq!(backup.fleet().unwrap(), fleet);
    assert_ne!(backup.gm_token().unwrap(), gm.campaign.gm_token().unwrap());
}

#[test]
fn a_campaigns_name_cannot_leave_its_folder_or_replace_a_file() {
    let gm = Gm::new();
    for name in ["../outside", "a/b", "", "NUL", "first"] {
        assert!(matches!(gm.campaign.begin_beside(name), Err(Error::Refused(_))), "{name}");
    }
    assert!(matches!(gm.campaign.open_beside("../first.db"), Err(Error::Refused(_))));
    assert_eq!(gm.campaign.shelf().unwrap().len(), 1);
}
