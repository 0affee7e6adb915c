//! `southland.ships` and `southland.weapons`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Kind, Weapon};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../data/southland/catalog.toml")).expect("the catalog is valid")
});

#[derive(Deserialize)]
pub struct Catalog {
    pub ships: Vec<Class>,
    weapons: Vec<Weapon>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: String,
    pub name: String,
    pub length: u16,
    pub beam: u16,
    pub cost: u32,
    pub shp: u16,
    pub ac: i16,
    pub mph: f64,
    pub crew: u16,
    pub masts: u8,
    pub oars: bool,
    pub castles: u8,
    pub ram: bool,
    pub weapons: Vec<Issue>,
}

/// So many weapons of a kind.
#[derive(Clone, Serialize, Deserialize)]
pub struct Issue {
    pub kind: Kind,
    pub count: u8,
}

impl Catalog {
    pub fn weapon(&self, kind: Kind) -> Weapon {
        *self.weapons.iter().find(|weapon| weapon.kind == kind).expect("each kind is in the catalog")
    }
}

displayed_as_id!(Class);
