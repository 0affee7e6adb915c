//! What lasts between battles: the ships that are kept, the purse, the calendar and the voyage.
//!
//! A [`Fleet`] changes in two ways: by an order ([`Fleet::obey`]) and by what a battle leaves of its
//! ships ([`outcome`]). It is stored as [`Page`]s, so that a ledger can tell which part an entry touched.

mod berth;
mod books;
mod company;
mod encounters;
mod forecast;
mod forms;
mod kept;
mod order;
mod outcome;
mod passage;
mod port;
mod rule;
mod upkeep;
mod view;
mod voyage;
mod weather;

use std::collections::BTreeMap;

pub use berth::{Afloat, HER, SeaDice};
pub use books::{Bill, Books, Calendar, DAY, LogLine, YEAR, coins};
pub use encounters::Encounter;
pub use forecast::Forecast;
pub use kept::{Kept, Lot, POUNDS_IN_A_TON};
pub use order::{Quote, Receipt};
pub use outcome::{Outcome, keeps_ships, outcome};
pub use upkeep::{Accessory, Mended, Speeds, Upkeep, worn};
pub use view::{FleetView, KeptView};
pub use voyage::Voyage;
pub use weather::{Sky, Weather};

use crate::scenario::KeptDesign;
use crate::{Unreadable, names};

pub const MOST_KEPT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fleet {
    pub ships: Vec<Kept>,
    pub books: Books,
    /// By rule set, those that the GM has edited.
    encounters: BTreeMap<String, Vec<Encounter>>,
    /// What it can buy or meet beyond the catalogs. They are the shipyard's, and none of its pages.
    pub designs: Vec<KeptDesign>,
}

/// One part of a fleet, as JSON under a key that names the part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub key: String,
    pub json: String,
}

impl Page {
    fn new(key: String, value: &impl serde::Serialize) -> Self {
        Self { key, json: serde_json::to_string(value).expect("a page is plain data") }
    }

    pub fn key_of_ship(name: &str) -> String {
        format!("ship/{}", names::key(name))
    }

    pub fn of_ship(ship: &Kept) -> Self {
        Self::new(Self::key_of_ship(&ship.name), ship)
    }
}

impl Fleet {
    pub fn pages(&self) -> Vec<Page> {
        let tables =
            self.encounters.iter().map(|(rules, table)| Page::new(format!("encounters/{rules}"), table));
        let books = Page::new("books/".into(), &self.books);
        self.ships.iter().map(Page::of_ship).chain(tables).chain([books]).collect()
    }

    pub fn absorb(&mut self, Page { key, json }: &Page) -> Result<(), Unreadable> {
        match key.split_once('/') {
            Some(("ship", _)) => self.ships.push(serde_json::from_str(json)?),
            Some(("books", _)) => self.books = serde_json::from_str(json)?,
            Some(("encounters", rules)) => {
                drop(self.encounters.insert(rules.into(), serde_json::from_str(json)?))
            }
            _ => return Err(Unreadable(format!("the ledger has an unknown page, {key}"))),
        }
        Ok(())
    }

    pub fn find(&self, name: &str) -> Option<&Kept> {
        self.ships.iter().find(|ship| names::same(&ship.name, name))
    }

    /// Takes the place of the ship of her name, or joins the fleet.
    pub fn put(&mut self, ship: Kept) {
        match self.ships.iter_mut().find(|other| names::same(&other.name, &ship.name)) {
            Some(place) => *place = ship,
            None => self.ships.push(ship),
        }
    }

    /// The ships on the voyage, the flagship first.
    fn squadron(&self) -> Vec<&Kept> {
        let mut ships: Vec<_> = self.ships.iter().filter(|ship| ship.is_at_sea()).collect();
        ships
            .sort_by_key(|ship| self.books.voyage.as_ref().is_none_or(|voyage| voyage.flagship != ship.name));
        ships
    }
}
