//! `exploration-age.ships`, `exploration-age.sizes` and `exploration-age.weapons`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Drive, Mode, Weapon};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../data/exploration-age/catalog.toml")).expect("the catalog is valid")
});

#[derive(Deserialize)]
pub struct Catalog {
    pub ships: Vec<Class>,
    pub weapons: Vec<Weapon>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: String,
    pub name: String,
    pub length: u16,
    pub beam: u16,
    pub cost: u32,
    pub ac: i16,
    pub hp: i32,
    pub speed: u16,
    pub minimum_crew: u16,
    pub masts: u8,
    pub cannons_per_side: u8,
    pub sink_rounds: Option<u16>,
    pub paint_barrels: u16,
    pub drive: Drive,
    /// Degrees in one move.
    pub turn: u16,
    /// As small as a rowboat: hard to hit, and harmless as a ram.
    #[serde(default)]
    pub small: bool,
    /// She has room for one weapon fore and one aft.
    #[serde(default)]
    pub chasers: bool,
    #[serde(default)]
    pub other_modes: Vec<Mode>,
}

displayed_as_id!(Class, Weapon);
