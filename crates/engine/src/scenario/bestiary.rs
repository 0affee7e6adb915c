//! The monsters and forts that each rule set has ready, and reading one from a scenario.

use std::fmt;
use std::sync::LazyLock;

use serde::Deserialize;
use strum::VariantArray;

use super::{Build, Fields, MODIFIERS, Problem, Shipwright};
use crate::battle::Crew;
use crate::common::harm::{self, DamageKind, Part};
use crate::common::monsters::{Attack, Figure, MOST_ATTACKS, Monster};
use crate::names;
use crate::sea::Size;
use crate::view::{Field, Input};

static BESTIARY: LazyLock<Bestiary> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/monsters.toml")).expect("the bestiary is valid")
});

#[derive(Deserialize)]
struct Bestiary {
    monsters: Vec<Species>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Species {
    rules: String,
    pub id: String,
    pub name: String,
    pub summary: String,
    figure: Figure,
    length: u16,
    beam: u16,
    speed: u16,
    defense: i16,
    /// Its hit points, or whatever its rule set has in their place.
    bulk: u16,
    #[serde(default)]
    grip: i16,
    #[serde(default)]
    dives: bool,
    /// As a scenario would spell them.
    pub attacks: Vec<toml::Table>,
}

/// What a rule set makes a monster's hull from.
#[derive(Clone, Copy)]
pub struct Body {
    pub size: Size,
    pub defense: i16,
    pub bulk: u16,
}

/// What a rule set calls a [`Body`]'s figures in a scenario, and the most bulk that it allows.
pub struct BodyKeys {
    pub defense: &'static str,
    pub bulk: &'static str,
    pub most_bulk: u16,
}

impl fmt::Display for Species {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.id)
    }
}

pub fn species<R: Shipwright>() -> impl Iterator<Item = &'static Species> {
    let rules = R::name().id;
    BESTIARY.monsters.iter().filter(move |species| species.rules == rules)
}

pub fn species_called<R: Shipwright>(name: &str) -> Option<&'static Species> {
    species::<R>().find(|species| names::same(&species.id, name))
}

pub(super) fn read_monster<R: Shipwright>(
    fields: &mut Fields,
    species: &Species,
) -> Result<(Build<R>, Monster), Problem> {
    let keys = R::BODY_KEYS;
    let bulk = fields.number(keys.bulk, 1..=keys.most_bulk, species.bulk, "")?;
    let defense = fields.number(keys.defense, 0..=50, species.defense, "")?;
    let mut monster = Monster {
        figure: species.figure,
        speed: 0,
        dives: false,
        starts_submerged: false,
        attacks: Vec::new(),
    };
    let mut grip = 0;
    if species.figure != Figure::Fort {
        monster.speed = fields.number("speed", 0..=2000, species.speed, "Feet a round, in any direction.")?;
        grip = fields.number(
            "grip",
            MODIFIERS,
            species.grip,
            "Added to its rolls to take hold of a ship, and keep it.",
        )?;
        monster.dives =
            fields.switch("dives", species.dives, "It can go under water, where it cannot be shot.")?;
        monster.starts_submerged = fields.switch("submerged", false, "It begins under water.")?;
        monster.dives |= monster.starts_submerged;
        let figures: Vec<Figure> =
            Figure::VARIANTS.iter().copied().filter(|&figure| figure != Figure::Fort).collect();
        monster.figure = fields.choice("figure", &figures, species.figure, "What it is drawn as.")?;
    }
    let initiative = fields.number("initiative", MODIFIERS, 0, "Added to the roll for the order of play.")?;
    let size = Size {
        length: fields.number("length", 5..=640, species.length, "In feet.")?,
        beam: fields.number("beam", 5..=80, species.beam, "In feet.")?,
    };
    monster.attacks = match fields.tables("attacks", "an attack", MOST_ATTACKS)? {
        Some(mut tables) => tables.iter_mut().map(read_attack).collect::<Result<_, _>>()?,
        None => species.attacks.iter().map(usual_attack).collect(),
    };
    let crew =
        Crew { hands: 0, seamanship: grip, gunnery: 0, initiative, melee_attack: 0, melee_ac: defense };
    let design = R::body(Body { size, defense, bulk });
    Ok((Build { class: species.name.clone(), cost: 0, size, crew, altitude: 0, design }, monster))
}

fn usual_attack(table: &toml::Table) -> Attack {
    super::parse(&table.to_string(), |mut fields| read_attack(&mut fields)).expect("the bestiary is valid")
}

pub(super) fn read_attack(fields: &mut Fields) -> Result<Attack, Problem> {
    const USUAL: &str = "2d10";
    let name = fields.text("name", 40)?.unwrap_or_else(|| "attack".to_owned());
    let count = fields.number("count", 1..=20, 1, "How many times it is rolled.")?;
    let bonus = fields.number("bonus", MODIFIERS, 5, "Added to hit.")?;
    let reach = fields.number("reach", 0..=10_000, 10, "In feet. A range level is 100.")?;
    let help = "Dice or a number: a damage bonus in Dino-Pirates, and hands if it strikes the crew.";
    fields.offer(Field::new("damage", Input::Dice).or(USUAL).help(help));
    let amount = match fields.numbers("damage") {
        Some(Some(number)) if number.len() == 1 => number[0].to_string(),
        _ => fields.text("damage", 40)?.unwrap_or_else(|| USUAL.to_owned()),
    };
    let (dice, plus) = harm::parse_amount(&amount)
        .map_err(|refusal| fields.problem("damage", "`damage` cannot be read.").help(refusal.reason))?;
    let attack = Attack {
        name,
        count,
        bonus,
        reach,
        dice,
        plus,
        kind: fields.choice("kind", DamageKind::VARIANTS, DamageKind::Bludgeoning, "")?,
        part: fields.choice("strikes", Part::VARIANTS, Part::Hull, "")?,
        reload: fields.number("reload", 0..=100, 0, "The turns that it sits out after each use.")?,
        grapples: fields.switch("grapples", false, "After a hit within 30 ft, it tries to hold the ship.")?,
        lobs: fields.switch("lobs", false, "It shoots over land and hulls.")?,
    };
    fields.finish()?;
    Ok(attack)
}
