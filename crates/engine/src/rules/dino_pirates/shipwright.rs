//! Reading her ships and house rules from a scenario.

use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::catalog::{CATALOG, Class};
use super::state::MOST_BATTERIES;
use super::{Battery, Design, DinoPirates, House, Quality, Thickness, yard};
use crate::battle::Crew;
use crate::scenario::{
    self, Body, BodyKeys, Build, CatalogEntry, Fields, MODIFIERS, MOST_GP, Problem, Shipwright,
};
use crate::sea::{Arc, Size};
use crate::view::RulesName;

pub const TOUGHNESS: RangeInclusive<i16> = 0..=100;
pub const MOST_SPEED: u16 = 2000;
pub const MOST_MANEUVER: u8 = 16;
const MOST_IN_A_BATTERY: u8 = 200;
const MOST_ENTRIES: usize = 200;

impl Shipwright for DinoPirates {
    type Class = Class;

    const BODY_KEYS: BodyKeys = BodyKeys { defense: "defense", bulk: "toughness", most_bulk: 100 };

    fn body(Body { defense, bulk, .. }: Body) -> Design {
        Design {
            toughness: bulk as i16,
            thickness: Thickness::Plain,
            speed: 0,
            maneuver: 0,
            masts: 0,
            rowed: true,
            quality: Quality::Average,
            commander: defense - super::crew::BASE_DEFENSE,
            seamanship_given: true,
            will: 0,
            carpentry: 0,
            muzzle_loading: false,
            expert_gunner: false,
            prize_crew: 0,
            batteries: Vec::new(),
        }
    }

    fn name() -> RulesName {
        RulesName {
            id: "dino-pirates".into(),
            name: "Dino-Pirates of Ninja Island".into(),
            game: "True20".into(),
        }
    }

    fn classes() -> &'static [Class] {
        &CATALOG.ships
    }

    fn catalog_entry(class: &Class) -> CatalogEntry {
        let batteries = class.batteries();
        let guns = batteries
            .first()
            .map_or("unarmed".into(), |side| format!("{} a side", side.gun.counted(side.count)));
        let spelled =
            |battery: &Battery| json!({ "kind": battery.gun.id, "count": battery.count, "arc": battery.arc });
        CatalogEntry {
            summary: format!(
                "Toughness {:+}, {} ft, maneuver {}, {guns}",
                class.toughness, class.speed, class.maneuver
            ),
            armament: batteries.iter().map(spelled).collect(),
            json: json!(class),
        }
    }

    fn class_of_size(size: Size) -> Class {
        yard::class_of_size(size)
    }

    fn summary(design: &Design) -> String {
        yard::summary(design)
    }

    fn tidy_figures(figures: &mut Map<String, Value>, _: &Design) {
        figures.shift_remove("armament");
    }

    fn read_house(fields: &mut Fields) -> Result<House, Problem> {
        Ok(House {
            raking_angle: fields.decimal(
                "raking_angle",
                0..=90,
                22.5,
                "Shot from under this many degrees off the bow or stern rakes.",
            )?,
            rigging_resistance: fields.number(
                "rigging_resistance",
                0..=50,
                10,
                "Cannon deal this much less to rigging.",
            )?,
            drift: fields.number("drift", 0..=500, 5, "Feet downwind each round, unless at anchor.")?,
        })
    }

    fn read_ship(fields: &mut Fields, class: &Class, _: &House) -> Result<Build<Self>, Problem> {
        let usual = Crew::ordinary(class.crew, 0, 0);
        let crew = scenario::read_crew(fields, usual)?;
        let quality = fields.choice("quality", Quality::VARIANTS, Quality::Average, "Of her crew.")?;
        let commander = fields.number(
            "commander",
            MODIFIERS,
            0,
            "By her captain's level: +1 from 3rd, +2 from 6th, +3 from 11th, +4 from 16th.",
        )?;
        let thickness = fields.choice("thickness", Thickness::VARIANTS, class.thickness, "Of her hull.")?;
        let toughness = class.toughness - class.thickness.bonus() + thickness.bonus();
        let mut design = Design {
            quality,
            commander,
            seamanship_given: fields.has("seamanship"),
            will: fields.number("will", MODIFIERS, 1, "Added to the crew's saves against striking.")?,
            carpentry: fields.number("carpentry", MODIFIERS, 4, "Added to the carpenter's checks.")?,
            muzzle_loading: fields.switch("muzzle_loading", false, "Reloads take twice as long.")?,
            expert_gunner: fields.switch("expert_gunner", false, "Reloads take two rounds less.")?,
            thickness,
            toughness: fields.number("toughness", TOUGHNESS, toughness, "With her hull's thickness.")?,
            speed: fields.number(
                "speed",
                0..=MOST_SPEED,
                class.speed,
                "Feet a round, on her best heading.",
            )?,
            maneuver: fields.number(
                "maneuver",
                0..=MOST_MANEUVER,
                class.maneuver,
                "Points of turn in a round, before quality.",
            )?,
            masts: fields.number("masts", 0..=8, class.masts, "For the chart alone.")?,
            rowed: fields.switch("rowed", class.rowed, "She ignores the wind.")?,
            prize_crew: class.crew.div_ceil(10),
            batteries: Vec::new(),
        };
        let size = Size {
            length: fields.number("length", 5..=1000, class.length, "In feet.")?,
            beam: fields.number("beam", 5..=300, class.beam, "In feet.")?,
        };
        let cost = fields.number("cost", 0..=MOST_GP, class.cost, "In gp, for her worth as a prize.")?;
        let homebrew = fields.switch(
            "homebrew",
            false,
            "She may carry more guns, or heavier ones, than her hull allows.",
        )?;
        design.batteries = read_armament(fields)?.unwrap_or_else(|| class.batteries());
        check_armament(fields, &design, size, homebrew)?;
        Ok(Build { class: class.name.clone(), cost, size, crew, altitude: 0, design })
    }

    fn survey_weapon(fields: &mut Fields) -> Result<(), Problem> {
        read_battery(fields).map(drop)
    }
}

/// Entries of one kind in one arc make one battery.
fn read_armament(fields: &mut Fields) -> Result<Option<Vec<Battery>>, Problem> {
    let Some(entries) = fields.tables("weapons", "a weapon", MOST_ENTRIES)? else { return Ok(None) };
    let mut batteries: Vec<Battery> = Vec::new();
    for mut entry in entries {
        let battery = read_battery(&mut entry)?;
        match batteries.iter_mut().find(|other| other.arc == battery.arc && other.gun == battery.gun) {
            None => batteries.push(battery),
            Some(same) if battery.count <= MOST_IN_A_BATTERY - same.count => same.count += battery.count,
            Some(_) => {
                return Err(entry.problem(
                    "count",
                    format!("An arc holds at most {MOST_IN_A_BATTERY} guns of one kind."),
                ));
            }
        }
    }
    if batteries.len() > MOST_BATTERIES {
        let message =
            format!("A ship has at most {MOST_BATTERIES} batteries, each one kind of gun in one arc.");
        return Err(fields.problem("weapons", message));
    }
    Ok(Some(batteries))
}

fn read_battery(fields: &mut Fields) -> Result<Battery, Problem> {
    let gun = fields.required_choice("kind", &CATALOG.guns, "")?;
    let gun = fields.custom(|fields| yard::read_custom(fields, gun))?;
    let count = fields.number("count", 1..=MOST_IN_A_BATTERY, 1, "")?;
    let arc = fields.required_choice("arc", &[Arc::Port, Arc::Starboard, Arc::Fore, Arc::Aft], "")?;
    fields.finish()?;
    Ok(Battery { gun, arc, count })
}

/// `dino-pirates.guns`: how heavy, and how many.
fn check_armament(
    fields: &mut Fields,
    design: &Design,
    Size { length, .. }: Size,
    homebrew: bool,
) -> Result<(), Problem> {
    let carried: u16 = design.batteries.iter().map(|battery| u16::from(battery.count)).sum();
    let room = match length {
        ..=80 => 16,
        81..=150 => 30,
        _ => 45,
    };
    let heavy = design.batteries.iter().map(|battery| &battery.gun).max_by_key(|gun| gun.damage);
    let heavy = heavy.filter(|gun| gun.damage > design.toughness).map(|gun| {
        let (name, damage, toughness) = (&gun.name, gun.damage, design.toughness);
        (
            "toughness",
            format!("A {name} deals {damage:+}, which is too heavy for her Toughness of {toughness:+}."),
        )
    });
    let crowded = (carried > room).then(|| {
        ("length", format!("That is {carried} guns, and a ship of {length} ft has room for {room}."))
    });
    for (key, message) in heavy.into_iter().chain(crowded) {
        let problem = fields
            .problem(if fields.has("weapons") { "weapons" } else { key }, message)
            .help("Change her `weapons`, or say `homebrew = true` on the ship to allow it.");
        fields.breach(homebrew, problem)?;
    }
    Ok(())
}
