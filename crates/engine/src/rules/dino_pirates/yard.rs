//! Designs of one's own: ships from a size, and custom guns.

use super::catalog::{CATALOG, Class};
use super::{Design, Gun};
use crate::scenario::{self, Fields, MOST_HANDS, Model, Problem};
use crate::sea::Size;
use crate::words;

const MODELS: [&str; 7] =
    ["rowboat", "fishing-boat", "cargo-runner", "brigandine", "frigate", "pinnace", "ship-of-the-line"];

pub fn class_of_size(size: Size) -> Class {
    let size_of = |class: &Class| Size { length: class.length, beam: class.beam };
    let model = Model::among(&CATALOG.ships, &MODELS, size_of, size);
    Class {
        name: scenario::name_of_size(size),
        length: size.length,
        beam: size.beam,
        crew: (model.scaled(model.class.crew) as u16).min(MOST_HANDS),
        cost: model.priced(model.class.cost),
        ..model.class
    }
}

pub fn read_custom(fields: &mut Fields, kind: Gun) -> Result<Gun, Problem> {
    Ok(Gun {
        name: fields.text("name", 40)?.unwrap_or(kind.name),
        damage: fields.number("damage", 0..=50, kind.damage, "Its damage bonus.")?,
        increment: fields.number("increment", 5..=2000, kind.increment, "Feet of range for each −2.")?,
        hands: fields.number("hands", 1..=50, kind.hands, "To serve each.")?,
        ..kind
    })
}

pub fn summary(design: &Design) -> String {
    let guns = words::armed_with(design.batteries.iter().map(|battery| battery.count), "gun");
    format!("Toughness {:+}, {} ft, maneuver {}, {guns}", design.toughness, design.speed, design.maneuver)
}
