//! `dino-pirates.toughness`, `dino-pirates.classes` and `dino-pirates.guns`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Battery, Gun, Thickness};
use crate::sea::Arc;

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../data/dino-pirates/catalog.toml")).expect("the catalog is valid")
});

#[derive(Deserialize)]
pub struct Catalog {
    pub ships: Vec<Class>,
    pub guns: Vec<Gun>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: String,
    pub name: String,
    pub toughness: i16,
    pub thickness: Thickness,
    pub speed: u16,
    pub maneuver: u8,
    pub length: u16,
    pub beam: u16,
    pub crew: u16,
    pub cost: u32,
    pub masts: u8,
    #[serde(default)]
    pub rowed: bool,
    pub armament: Option<Armament>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Armament {
    kind: String,
    fore: u8,
    side: u8,
    aft: u8,
}

impl Class {
    pub fn batteries(&self) -> Vec<Battery> {
        let Some(Armament { ref kind, fore, side, aft }) = self.armament else { return Vec::new() };
        let gun = CATALOG.guns.iter().find(|gun| gun.id == *kind).expect("a class carries known guns");
        [(Arc::Port, side), (Arc::Starboard, side), (Arc::Fore, fore), (Arc::Aft, aft)]
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .map(|(arc, count)| Battery { gun: gun.clone(), arc, count })
            .collect()
    }
}

displayed_as_id!(Class, Gun);
