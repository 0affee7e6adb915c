//! Reading her ships and house rules from a scenario.

use serde_json::json;
use strum::VariantArray;
use weathergage_dice::Dice;

use super::catalog::{CATALOG, Class};
use super::design::{LEVELS, MOST_WEAPONS, NaturalHit};
use super::{Battery, Design, House, Kind, Shot, Southland, Weapon, Weapons, yard};
use crate::battle::Crew;
use crate::scenario::{
    self, Body, BodyKeys, Build, CatalogEntry, Fields, MODIFIERS, MOST_GP, PriceLine, Problem, Shipwright,
};
use crate::sea::{Ground, Size};
use crate::view::RulesName;
use crate::words;

pub const MOST_SHP: u16 = 10_000;
/// In tenths of a mile an hour.
pub const MOST_SPEED: u16 = 1000;

impl Shipwright for Southland {
    type Class = Class;

    const BODY_KEYS: BodyKeys = BodyKeys { defense: "ac", bulk: "shp", most_bulk: MOST_SHP };

    fn body(Body { defense, bulk, .. }: Body) -> Design {
        Design {
            shp: bulk,
            ac: defense,
            speed: 0,
            masts: 0,
            oars: false,
            ram: false,
            crew_sailing: 0,
            acrobatics: 0,
            batteries: Vec::new(),
            castles: Vec::new(),
        }
    }

    fn name() -> RulesName {
        RulesName { id: "southland".into(), name: "Southland".into(), game: "Fantasy Core".into() }
    }

    fn classes() -> &'static [Class] {
        &CATALOG.ships
    }

    fn catalog_entry(class: &Class) -> CatalogEntry {
        let weapons = match class.weapons.iter().map(|issue| issue.count).sum::<u8>() {
            0 => "unarmed".to_owned(),
            count => words::count(count, "weapon"),
        };
        CatalogEntry {
            summary: format!("{} SHP, AC {}, {} mph, {weapons}", class.shp, class.ac, class.mph),
            armament: class.weapons.iter().map(|issue| json!(issue)).collect(),
            json: json!(class),
        }
    }

    fn class_of_size(size: Size) -> Class {
        yard::class_of_size(size)
    }

    fn summary(design: &Design) -> String {
        yard::summary(design)
    }

    fn outfit(class: &Class, design: &Design) -> Vec<PriceLine> {
        yard::outfit(class, design)
    }

    fn read_ground(_: &mut Fields) -> Result<Ground, Problem> {
        Ok(Ground::Levels { names: LEVELS.map(str::to_owned).into() })
    }

    fn read_house(fields: &mut Fields) -> Result<House, Problem> {
        let help = "A natural hit is the bare die meeting the AC, or else only a twenty.";
        Ok(House {
            natural_hit: fields.choice("natural_hit", NaturalHit::VARIANTS, NaturalHit::Die, help)?,
            ram_damage: fields.dice("ram_damage", Dice::new(6, 6), "Ramming with a bare bow.")?,
            fitted_ram_damage: fields.dice("fitted_ram_damage", Dice::new(10, 6), "Ramming with a ram.")?,
        })
    }

    fn read_ship(fields: &mut Fields, class: &Class, _: &House) -> Result<Build<Self>, Problem> {
        let usual = Crew::ordinary(class.crew, 4, 2);
        let crew = scenario::read_crew(fields, usual)?;
        let mut design = Design {
            crew_sailing: fields.number(
                "crew_sailing",
                MODIFIERS,
                2,
                "For a hand to grapple or find a leak.",
            )?,
            acrobatics: fields.number("acrobatics", MODIFIERS, 2, "For a hand to swing across.")?,
            shp: fields.number(
                "shp",
                1..=MOST_SHP,
                class.shp,
                "Ship hull points, of ten hit points each.",
            )?,
            ac: fields.number("ac", 0..=50, class.ac, "")?,
            speed: read_speed(fields, class)?,
            masts: read_masts(fields, class)?,
            oars: fields.switch("oars", class.oars, "She can be rowed.")?,
            ram: fields.switch("ram", class.ram, "She is fitted with a ram.")?,
            batteries: read_armament(fields, class)?,
            castles: Vec::new(),
        };
        design.fill_castles(fields.number("castles", 0..=2, class.castles, "Each houses some weapons.")?);
        fields.switch("homebrew", false, "Changes nothing: Southland sets no limit on armament.")?;
        let size = Size {
            length: fields.number("length", 5..=640, class.length, "In feet, for her picture.")?,
            beam: fields.number("beam", 5..=80, class.beam, "In feet, for her picture.")?,
        };
        let cost = fields.number("cost", 0..=MOST_GP, class.cost, "In gp, for her worth as a prize.")?;
        Ok(Build { class: class.name.clone(), cost, size, crew, altitude: 0, design })
    }

    fn survey_weapon(fields: &mut Fields) -> Result<(), Problem> {
        read_battery(fields).map(drop)
    }
}

fn read_speed(fields: &mut Fields, class: &Class) -> Result<u16, Problem> {
    let mph = fields.decimal("mph", 0..=i32::from(MOST_SPEED) / 10, class.mph, "Her speed.")?;
    Ok((mph * 10.0).round() as u16)
}

fn read_masts(fields: &mut Fields, class: &Class) -> Result<u8, Problem> {
    let masts = fields.number("masts", 0..=5, class.masts, "For her picture.")?;
    Ok(if fields.switch("sails", masts > 0, "She has sails.")? { masts.max(1) } else { 0 })
}

fn read_armament(fields: &mut Fields, class: &Class) -> Result<Vec<Battery>, Problem> {
    let issued = match fields.tables("weapons", "a weapon", MOST_WEAPONS.into())? {
        Some(mut tables) => tables.iter_mut().map(read_battery).collect::<Result<Vec<_>, _>>()?,
        None => class
            .weapons
            .iter()
            .map(|issue| ((issue.kind.name(), CATALOG.weapon(issue.kind)), issue.count, Shot::Solid))
            .collect(),
    };
    let (mut batteries, mut mounted) = (Vec::new(), 0);
    for ((name, weapon), count, shot) in issued {
        batteries.push(Battery { name, weapon, shot, weapons: Weapons::run(mounted, count.into()) });
        mounted += u16::from(count);
    }
    if mounted > MOST_WEAPONS.into() {
        return Err(fields.problem("weapons", format!("A ship can carry at most {MOST_WEAPONS} weapons.")));
    }
    Ok(batteries)
}

fn read_battery(fields: &mut Fields) -> Result<((String, Weapon), u8, Shot), Problem> {
    let kind = fields.required_choice("kind", Kind::VARIANTS, "")?;
    let weapon = fields.custom(|fields| yard::read_custom(fields, CATALOG.weapon(kind)))?;
    let count = fields.number("count", 1..=MOST_WEAPONS, 1, "")?;
    let shot =
        fields.choice("shot", Shot::VARIANTS, Shot::Solid, "What it fires unless ordered otherwise.")?;
    fields.finish()?;
    Ok((weapon, count, shot))
}
