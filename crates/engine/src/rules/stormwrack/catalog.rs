//! `stormwrack.vessels`, `stormwrack.misprints` and `stormwrack.weapons`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::Display;
use weathergage_dice::Dice;

use super::{Maneuverability, Mount, Weapon};

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let text = concat!(
        include_str!("../../../data/stormwrack/vessels.toml"),
        include_str!("../../../data/stormwrack/equipment.toml")
    );
    toml::from_str(text).expect("the catalog is valid")
});

#[derive(Deserialize)]
pub struct Catalog {
    pub ships: Vec<Class>,
    pub weapons: Vec<Weapon>,
    pub accessories: Vec<Accessory>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub id: String,
    pub name: String,
    #[serde(default)]
    pub other_names: Vec<String>,
    pub size: SizeCategory,
    pub length: u16,
    pub beam: u16,
    pub height: f64,
    pub draft: f64,
    pub cost: u32,
    pub seaworthiness: i16,
    pub shiphandling: Option<i16>,
    pub sail_speed: Option<u16>,
    pub oar_speed: Option<u16>,
    pub propeller_speed: Option<u16>,
    pub maneuverability: Option<Maneuverability>,
    pub overall_ac: i16,
    pub hull_sections: Option<u16>,
    pub sink_sections: Option<u16>,
    pub section_hp: u16,
    pub hardness: u16,
    pub section_ac: Option<i16>,
    pub rigging_sections: Option<u8>,
    pub rigging_hp: Option<u16>,
    pub rigging_hardness: Option<u16>,
    pub rigging_ac: Option<i16>,
    pub ram: Option<Dice>,
    pub light_mounts: u8,
    pub heavy_mounts: u8,
    #[serde(default)]
    pub ram_mounted: bool,
    pub complement: u16,
    pub watch: u16,
    pub rowers: Option<u16>,
    pub cargo_tons: f64,
    #[serde(default)]
    pub laden: Laden,
    #[serde(default)]
    pub covered_rowers: bool,
    #[serde(default)]
    pub towable: bool,
}

/// The speeds that are listed for half her cargo or more.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Laden {
    pub sail: Option<u16>,
    pub oars: Option<u16>,
    pub propellers: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
pub enum SizeCategory {
    Medium,
    Large,
    Huge,
    Gargantuan,
    Colossal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Accessory {
    pub id: String,
    pub kind: AccessoryKind,
    /// The largest boat that a davit holds, or ship that netting covers.
    pub size: Option<SizeCategory>,
    pub mount: Option<Mount>,
    pub cost: u32,
    pub weight: Option<u16>,
    pub space: Option<u16>,
    /// To hoist a davit's boat in, or to rig netting.
    #[serde(default)]
    pub hands: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AccessoryKind {
    Davit,
    Bell,
    Ramp,
    Netting,
}

displayed_as_id!(Class, Weapon, Accessory);
