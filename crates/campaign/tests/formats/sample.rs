//! A campaign with some of everything that can be saved.

use std::io::Cursor;

use serde_json::{Value, json};
use weathergage_campaign::{
    BattleId, Campaign, Error, FleetRequest, Invitation, Keeping, MapImage, Player, PlayerId,
};
use weathergage_engine::battle::{Commander, OwnDice, ShipId, Station};
use weathergage_engine::referee::{Command, Request, RollAnswer, Seat};
use weathergage_engine::scenario::{self, HouseSet};
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, RuleSet};

const ROUNDS: usize = 3;

pub fn fill(campaign: &mut Campaign) {
    let mut gm = Gm { campaign, requests: 0 };
    gm.stock_the_shipyard();
    for built_in in scenario::BUILT_IN {
        let mut battle = AnyBattle::from_scenario(built_in.text, 1).unwrap();
        battle.command_all(None, Commander::Captain).unwrap();
        let id = gm.campaign.start(battle).unwrap();
        for _ in 0..ROUNDS {
            if gm.campaign.battle(id).unwrap().outcome().is_none() {
                gm.give(id, Command::Proceed { to_end: false });
            }
        }
    }
    RuleSet::ALL.iter().for_each(|&rules| gm.fight_with_a_kept_ship(rules));
    gm.put_to_sea();
    gm.stop_in_the_middle_of_a_roll();
}

struct Gm<'a> {
    campaign: &'a mut Campaign,
    requests: u32,
}

impl Gm<'_> {
    fn id(&mut self) -> String {
        self.requests += 1;
        self.requests.to_string()
    }

    fn give(&mut self, battle: BattleId, command: Command) {
        let request = Request { id: self.id(), command };
        self.campaign
            .submit(battle, &request)
            .map(drop)
            .unwrap_or_else(|error| panic!("{request:?}: {error}"));
    }

    fn order_fleet(&mut self, order: Value) {
        let request = FleetRequest { id: self.id(), order };
        self.campaign.order_fleet(&request, 1).unwrap_or_else(|error| panic!("{request:?}: {error}"));
    }

    fn start(&mut self, scenario: &Value) -> BattleId {
        let (text, library) = (toml::to_string(scenario).unwrap(), self.campaign.library().unwrap());
        self.campaign.start(AnyBattle::from_scenario_with(&text, 1, &library).unwrap()).unwrap()
    }

    fn stock_the_shipyard(&mut self) {
        let hero = r#"[{"Name": "Tam", "Player": "player", "Challenge": "3", "Abilities": {"Str": 16}}]"#;
        let designs = RuleSet::ALL
            .iter()
            .map(|rules| format!("rules = '{rules}'\nname = 'Yawl'\nlength = 60\nbeam = 20"));
        for file in designs.chain([hero.into()]) {
            let found = weathergage_shipyard::import(file.as_bytes(), None).unwrap();
            let (designs, heroes) =
                (found.ships.iter().map(|ship| &ship.design), found.heroes.iter().map(|hero| &hero.sheet));
            self.campaign.keep(designs, heroes, &Keeping::ByHand { was: None }).unwrap();
        }
        let fog =
            HouseSet::new(RuleSet::Stormwrack, "Fog", json!({ "visibility": 300 }).as_object().unwrap());
        self.campaign.keep_house_set(&fog.unwrap()).unwrap();
    }

    fn fight_with_a_kept_ship(&mut self, rules: RuleSet) {
        let apart = if rules == RuleSet::Southland { 1 } else { 100 };
        let ship = |name: String, side, x| {
            json!({
                "name": name, "side": side, "class": "yawl", "at": [x, 0], "heading": "N", "bot": "captain", "keep": x == 0,
            })
        };
        let ships = [
            ship(format!("Gull of {rules}"), "Party", 0),
            ship(format!("Shark of {rules}"), "Pirates", apart),
        ];
        let id = self.start(&json!({ "rules": rules, "round_limit": 15, "ships": ships }));
        self.give(id, Command::Proceed { to_end: true });
        self.give(id, Command::Gm { order: json!({ "do": "aftermath" }) });
    }

    fn put_to_sea(&mut self) {
        for order in [
            json!({ "do": "buy", "class": "exploration-age/sailing-ship", "name": "Tern" }),
            json!({ "do": "purse", "gp": 5000 }),
            json!({ "do": "spend", "gp": 10, "reason": "Rum" }),
            json!({ "do": "undo" }),
            json!({ "do": "voyage", "ship": "Tern", "miles": 600, "encounters": 0 }),
            json!({ "do": "sail" }),
        ] {
            self.order_fleet(order);
        }
    }

    /// With a map, a player, a refit, a newcomer, an undo and a redo, and a filed plan.
    fn stop_in_the_middle_of_a_roll(&mut self) {
        let mut png = Cursor::new(Vec::new());
        image::RgbImage::new(4, 4).write_to(&mut png, image::ImageFormat::Png).unwrap();
        let map = self.campaign.keep_map(&MapImage::read(png.into_inner()).unwrap()).unwrap();
        let (side, ship) = ("Party".into(), "Petrel".into());
        let seat = Some(Seat { side, ship, station: Station::Gunner, bonus: 3, dice: OwnDice::All });
        let seated = self.campaign.change_party(|party| {
            party.invitation = Some(Invitation { code: Some("code".into()), issued: 0 });
            party.players.push(Player { id: PlayerId(1), token: "token".into(), name: "Mara".into(), seat });
            Ok::<_, Error>(())
        });
        seated.unwrap();
        let ship = |name, side, x: i32| {
            json!({
                "name": name, "side": side, "class": "warship", "at": [x, 0], "heading": "N",
                "initiative": 40 - x / 4, "heroes": [{ "name": "Tam", "station": "lookout" }],
            })
        };
        let ships = [ship("Petrel", "Party", 0), ship("Orca", "Pirates", 160)];
        let id = self.start(&json!({ "rules": "exploration-age", "map": { "image": map }, "ships": ships }));
        let view = |gm: &mut Self| gm.campaign.battle(id).unwrap().view(Viewer::Gm);
        while let Some(roll) = view(self).roll {
            self.give(id, Command::Roll { roll: roll.id, answer: RollAnswer::AutoRest });
        }

        let mut add = view(self).gm.iter().find(|form| form.word == "add").unwrap().default_order();
        (add["name"], add["side"], add["class"]) = (json!("Latecomer"), json!("Navy"), json!("galley"));
        self.give(id, Command::Gm { order: add });
        self.give(id, Command::Gm { order: json!({ "do": "set", "ship": 1, "stat": "ac", "value": 9 }) });
        self.give(id, Command::Undo);
        self.give(id, Command::Redo);
        let now = view(self);
        let lookout = now.stations.iter().find(|hero| hero.ship == ShipId(1)).unwrap();
        let order =
            lookout.choices.iter().find(|choice| choice.form.refusal.is_none()).unwrap().form.default_order();
        self.give(id, Command::Plan { ship: lookout.ship, station: lookout.station, order });
        let turn = &now.decisions[0];
        self.give(id, Command::Order { decision: turn.id, order: turn.offers.shots[0].order.clone() });
        assert!(view(self).roll.is_some());
    }
}
