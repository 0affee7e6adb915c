//! Designs of one's own: ships from a size, custom weapons, and what it all costs.

use super::catalog::{CATALOG, Class};
use super::design::Load;
use super::{CLOSE, Design, VERY_LONG, Weapon};
use crate::scenario::{self, Fields, MOST_GP, Model, PriceLine, Problem};
use crate::sea::Size;
use crate::words;

const MODELS: [&str; 4] = ["rowboat", "longboat", "keelboat", "sailing-ship"];
/// `southland.castles`.
pub const CASTLE_GP: u32 = 8000;
/// `common.market`.
pub const RAM_GP: u32 = 1000;

pub fn class_of_size(size: Size) -> Class {
    let size_of = |class: &Class| Size { length: class.length, beam: class.beam };
    let model = Model::among(&CATALOG.ships, &MODELS, size_of, size);
    Class {
        name: scenario::name_of_size(size),
        length: size.length,
        beam: size.beam,
        cost: model.priced(model.class.cost),
        shp: model.scaled(model.class.shp) as u16,
        crew: model.scaled(model.class.crew) as u16,
        ..model.class
    }
}

/// A weapon, with its name.
pub fn read_custom(fields: &mut Fields, kind: Weapon) -> Result<(String, Weapon), Problem> {
    let name = fields.text("name", 40)?.unwrap_or_else(|| kind.kind.name());
    let damage = fields.dice("damage", kind.solid.damage, "")?;
    let fire_damage = fields.dice("fire_damage", kind.fire.damage, "With fire shot.")?;
    let levels = "0 is Close, and 4 Very Long.";
    let near = fields.number("nearest", CLOSE..=VERY_LONG, kind.solid.near, levels)?;
    let far = fields.number("farthest", near..=VERY_LONG, kind.solid.far.max(near), levels)?;
    // Fire shot falls as far short as its kind's does.
    let fire_far = far.saturating_sub(kind.solid.far - kind.fire.far).max(near);
    let weapon = Weapon {
        kind: kind.kind,
        crew: fields.number("crew", 1..=50, kind.crew, "To fire it each round.")?,
        cost: fields.number("cost", 0..=MOST_GP, kind.cost, "In gp, for each.")?,
        solid: Load { damage, near, far },
        fire: Load { damage: fire_damage, near, far: fire_far },
    };
    Ok((name, weapon))
}

pub fn summary(design: &Design) -> String {
    let weapons = words::armed_with(design.batteries.iter().map(|battery| battery.weapons.len()), "weapon");
    format!("{} SHP, AC {}, {} mph, {weapons}", design.shp, design.ac, f64::from(design.speed) / 10.0)
}

/// Her class's own castles and ram come with the hull.
pub fn outfit(class: &Class, design: &Design) -> Vec<PriceLine> {
    let weapons = design.batteries.iter();
    let weapons = weapons.map(|battery| (battery.weapons.len(), battery.name.clone(), battery.weapon.cost));
    let added = (design.castles.len() as u16).saturating_sub(class.castles.into());
    let ram = u16::from(design.ram && !class.ram);
    PriceLine::tally(weapons.chain([(added, "added castle".into(), CASTLE_GP), (ram, "ram".into(), RAM_GP)]))
}
