//! Designs of one's own: ships from a size, custom weapons, and what it all costs.

use super::catalog::{CATALOG, Class};
use super::{Design, Weapon, paint};
use crate::scenario::{self, Fields, MODIFIERS, MOST_GP, Model, PriceLine, Problem};
use crate::sea::Size;
use crate::words;

const FARTHEST: u16 = 20_000;
const FEET_TO_A_GUN: u16 = 20;
const FEET_TO_A_MAST: u16 = 50;

pub fn class_of_size(size: Size) -> Class {
    let size_of = |class: &Class| Size { length: class.length, beam: class.beam };
    // Anything over twice a rowboat's length is built as a ship.
    let id = if size.length <= 20 { "rowboat" } else { "sailing-ship" };
    let model = Model::among(&CATALOG.ships, &[id], size_of, size);
    let (class, is_long) = (&model.class, size.length > model.class.length && !model.class.small);
    let room = |feet: u16, most: u16| if class.small { 0 } else { (size.length / feet).clamp(1, most) as u8 };
    Class {
        name: scenario::name_of_size(size),
        length: size.length,
        beam: size.beam,
        cost: model.priced(class.cost),
        hp: model.scaled(class.hp) as i32,
        minimum_crew: model.scaled(class.minimum_crew) as u16,
        masts: room(FEET_TO_A_MAST, 5),
        cannons_per_side: room(FEET_TO_A_GUN, 32),
        sink_rounds: class.sink_rounds.map(|rounds| model.scaled(rounds) as u16),
        paint_barrels: model.scaled(class.paint_barrels) as u16,
        turn: if is_long { 45 } else { class.turn },
        chasers: is_long,
        ..class.clone()
    }
}

pub fn read_custom(fields: &mut Fields, kind: Weapon) -> Result<Weapon, Problem> {
    let name = fields.text("name", 40)?.unwrap_or(kind.name);
    let attack = fields.number("attack", MODIFIERS, kind.attack, "")?;
    let damage = fields.dice("damage", kind.damage, "")?;
    let damage_bonus =
        fields.number("damage_bonus", -1000..=1000, kind.damage_bonus, "Added to each hit.")?;
    let range = fields.number("range", 5..=FARTHEST, kind.range, "Feet, without disadvantage.")?;
    let long_range = fields.number("long_range", range..=FARTHEST, kind.long_range.max(range), "Feet.")?;
    Ok(Weapon {
        id: kind.id,
        name,
        attack,
        damage,
        damage_bonus,
        range,
        long_range,
        least_range: fields.number("least_range", 0..=range, kind.least_range.min(range), "Feet.")?,
        load: fields.number("load", 1..=60, kind.load, "Actions.")?,
        aim: fields.number("aim", 0..=60, kind.aim, "Actions.")?,
        cost: fields.number("cost", 0..=MOST_GP, kind.cost, "In gp, for each.")?,
        lobs: fields.switch("lobs", kind.lobs, "It shoots over other hulls.")?,
    })
}

pub fn summary(design: &Design) -> String {
    let weapons = words::armed_with(design.batteries.iter().map(|battery| battery.count), "weapon");
    format!("{} hp, AC {}, {} ft, {weapons}", design.hp, design.ac, design.modes[0].speed)
}

pub fn outfit(design: &Design) -> Vec<PriceLine> {
    let weapons = design.batteries.iter();
    let weapons =
        weapons.map(|battery| (battery.count.into(), battery.weapon.name.clone(), battery.weapon.cost));
    let paint = design.painted.then(|| (design.paint_barrels, "paint barrel".into(), paint::GP_FOR_A_BARREL));
    PriceLine::tally(weapons.chain(paint))
}
