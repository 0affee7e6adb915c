//! Designs of one's own: ships from a size, custom weapons, and what it all costs.

use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::catalog::{AccessoryKind, CATALOG, Class};
use super::ship_keys::CUBIC_FEET_IN_A_SECTION;
use super::state::{MOST_GUNS, MOST_SECTIONS};
use super::{Design, Drive, Mount, Weapon, fitting};
use crate::scenario::{self, Fields, MOST_GP, Model, PriceLine, Problem};
use crate::sea::Size;
use crate::words;

const MODELS: [&str; 6] = ["rowboat", "launch", "pinnace", "cog", "caravel", "greatship"];

/// She is as deep as her model, which gives her volume and so her sections.
pub fn class_of_size(size: Size) -> Class {
    let size_of = |class: &Class| Size { length: class.length, beam: class.beam };
    let model = Model::among(&CATALOG.ships, &MODELS, size_of, size);
    let class = &model.class;
    let volume = f64::from(size.length) * f64::from(size.beam) * (class.height + class.draft);
    let sections = (volume / f64::from(CUBIC_FEET_IN_A_SECTION)).ceil().min(MOST_SECTIONS as f64) as u16;
    let is_boat = class.hull_sections.is_none();
    let mounts = |count: u8| (f64::from(count) * model.share).round().min((MOST_GUNS / 2) as f64) as u8;
    Class {
        name: scenario::name_of_size(size),
        other_names: Vec::new(),
        length: size.length,
        beam: size.beam,
        cost: model.priced(class.cost),
        hull_sections: (!is_boat).then_some(sections),
        sink_sections: (!is_boat).then_some((sections / 4).max(1)),
        section_hp: if is_boat { model.scaled(class.section_hp) as u16 } else { class.section_hp },
        light_mounts: mounts(class.light_mounts),
        heavy_mounts: mounts(class.heavy_mounts),
        complement: model.scaled(class.complement) as u16,
        watch: model.scaled(class.watch) as u16,
        rowers: class.rowers.map(|rowers| model.scaled(rowers) as u16),
        cargo_tons: (class.cargo_tons * model.share * 4.0).round() / 4.0,
        ..class.clone()
    }
}

/// It keeps its kind's drill and ammunition.
pub fn read_custom(fields: &mut Fields, kind: Weapon) -> Result<Weapon, Problem> {
    Ok(Weapon {
        name: fields.text("name", 40)?.unwrap_or(kind.name),
        damage: fields.dice("damage", kind.damage, "")?,
        increment: fields.number("increment", 5..=2000, kind.increment, "Feet of range for each −2.")?,
        crew: fields.number("crew", 1..=50, kind.crew, "Its typical crew.")?,
        mount: fields.choice("mount", Mount::VARIANTS, kind.mount, "")?,
        cost: fields.number("cost", 0..=MOST_GP, kind.cost, "In gp, for each.")?,
        ..kind
    })
}

pub fn summary(design: &Design) -> String {
    let hull = match design.is_boat {
        true => format!("{} hp", design.section.hp),
        false => format!("{} of {} hp", words::count(design.grid.count, "section"), design.section.hp),
    };
    let pace = |drive: Drive| {
        let name = if drive == Drive::Sail { "wind ×".to_owned() } else { drive.to_string() };
        Some(format!("{name} {} ft", design.pace(drive)?.speed))
    };
    let parts = [hull].into_iter().chain(design.drives().filter_map(pace));
    parts.chain([words::armed_with([design.gun_count()], "weapon")]).collect::<Vec<_>>().join(", ")
}

pub fn outfit(class: &Class, design: &Design) -> Vec<PriceLine> {
    let gear = &design.gear;
    let boats =
        gear.davits.iter().filter_map(|davit| CATALOG.ships.iter().find(|boat| boat.id == davit.class));
    let davits = boats.clone().map(|boat| (true, AccessoryKind::Davit, Some(boat.size)));
    let others = [
        (gear.bell.is_some(), AccessoryKind::Bell, None),
        (gear.ramp, AccessoryKind::Ramp, None),
        (gear.netting, AccessoryKind::Netting, Some(class.size)),
    ];
    let fitted = davits
        .chain(others)
        .filter(|piece| piece.0)
        .filter_map(|(_, kind, size)| fitting::accessory(kind, size));
    let weapons = design.batteries.iter();
    let weapons =
        weapons.map(|battery| (battery.count.into(), battery.weapon.name.clone(), battery.weapon.cost));
    let fitted = fitted.map(|piece| (1, words::phrase(&piece.id), piece.cost));
    PriceLine::tally(weapons.chain(fitted).chain(boats.map(|boat| (1, boat.name.to_lowercase(), boat.cost))))
}

pub fn tidy_figures(figures: &mut Map<String, Value>, design: &Design) {
    let lacks: [(bool, &[&str]); 7] = [
        (design.drives().next().is_none(), &["shiphandling", "maneuverability"]),
        (design.is_boat, &["hull_sections", "sink_sections", "section_ac"]),
        (design.masts == 0, &["rigging_sections", "rigging_hp", "rigging_hardness", "rigging_ac"]),
        (design.rowers == 0, &["rowers"]),
        (design.pace(Drive::Sail).is_none(), &["sail_speed"]),
        (design.pace(Drive::Oars).is_none(), &["oar_speed"]),
        (design.pace(Drive::Propellers).is_none(), &["propeller_speed"]),
    ];
    for key in lacks.into_iter().filter(|(lacks, _)| *lacks).flat_map(|(_, keys)| keys) {
        figures.insert((*key).into(), Value::Null);
    }
    let laden = |drive| design.pace(drive).and_then(|pace| pace.laden);
    let laden = json!({ "sail": laden(Drive::Sail), "oars": laden(Drive::Oars), "propellers": laden(Drive::Propellers) });
    figures.extend([("laden".into(), laden), ("ram".into(), json!(design.ram))]);
    figures.shift_remove("other_names");
}
