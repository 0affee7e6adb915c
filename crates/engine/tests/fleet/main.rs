//! The rules of port and sea, by the fleet's own orders.

mod market;
mod repairs;
mod voyages;

use serde_json::{Value, json};
use weathergage_engine::fleet::{self, Fleet, KeptView, Receipt};
use weathergage_engine::referee::{Command, Request};
use weathergage_engine::scenario::Library;
use weathergage_engine::{AnyBattle, Problem, with_battle};

/// A fleet and the GM who gives it orders.
#[derive(Clone, Default)]
struct Gm {
    fleet: Fleet,
    orders: u64,
}

impl Gm {
    /// With one ship, Gull, who has these keys in a scenario.
    fn keeping(rules: &str, keys: &str) -> Self {
        let mut gm = Self::default();
        gm.fight(rules, keys, []);
        gm
    }

    fn meet(&self, rules: &str, keys: &str) -> Result<AnyBattle, Problem> {
        let apart = if rules == "southland" { 3 } else { 400 };
        let scenario = format!(
            "rules = '{rules}'\n\
             [[ships]]\nname = 'Shark'\nside = 'Pirates'\nclass = 'rowboat'\nat = [{apart}, 0]\nheading = 'N'\n\
             [[ships]]\nname = 'Gull'\nside = 'Party'\nkeep = true\nat = [0, 0]\nheading = 'N'\n{keys}"
        );
        AnyBattle::from_scenario_with(
            &scenario,
            1,
            &Library { fleet: self.fleet.clone(), ..Library::default() },
        )
    }

    /// A battle in which nothing happens but these edits to Gull. It is then broken off.
    fn fight(&mut self, rules: &str, keys: &str, edits: impl IntoIterator<Item = Value>) {
        let mut battle = self.meet(rules, keys).unwrap();
        for (id, mut order) in edits.into_iter().enumerate() {
            order["ship"] = json!(1);
            let request = Request { id: id.to_string(), command: Command::Gm { order } };
            with_battle!(&mut battle, battle => battle.take(&request)).unwrap();
        }
        for ship in fleet::outcome(&battle, "today", &|_| false).ships {
            self.fleet.put(ship);
        }
        self.gull("break-off", json!({}));
    }

    fn hurt(&mut self, edits: impl IntoIterator<Item = Value>) {
        self.fight(&self.fleet.ships[0].rules.to_string(), "", edits);
    }

    fn try_order(&mut self, word: &str, mut order: Value) -> Result<Receipt, String> {
        order["do"] = word.into();
        self.orders += 1;
        let before = self.fleet.clone();
        let receipt = self.fleet.obey(&order, self.orders).map_err(|refusal| refusal.reason);
        assert!(receipt.is_ok() || self.fleet == before, "a refused order changed the fleet");
        receipt
    }

    #[track_caller]
    fn order(&mut self, word: &str, order: Value) -> Receipt {
        self.try_order(word, order).unwrap()
    }

    #[track_caller]
    fn gull(&mut self, word: &str, mut order: Value) -> Receipt {
        order["ship"] = json!("Gull");
        self.order(word, order)
    }

    #[track_caller]
    fn refused(&mut self, word: &str, mut order: Value) -> String {
        order["ship"] = json!("Gull");
        self.try_order(word, order).err().expect("the order was carried out")
    }

    fn view(&self) -> KeptView {
        self.fleet.view_of(self.fleet.find("Gull").unwrap()).unwrap()
    }

    fn set_out(&mut self, miles: u32) {
        self.gull("voyage", json!({ "miles": miles, "encounters": 0 }));
    }
}

fn set(stat: &str, value: i32) -> Value {
    json!({ "do": "set", "stat": stat, "value": value })
}

fn cost(receipt: &Receipt) -> (u64, u64) {
    (receipt.bill.gp, receipt.bill.hours)
}

/// A captain who never fails a check, so that neither storms nor navigation blur a figure.
const MASTER: &str = "seamanship = 50";
