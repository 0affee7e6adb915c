//! Reading her ships and house rules from a scenario.

use serde_json::{Map, Value, json};
use strum::VariantArray;
use weathergage_dice::Dice;

use super::catalog::{CATALOG, Class};
use super::gun_set::MOST_GUNS;
use super::moving::CEILING;
use super::state::MOST_MASTS;
use super::{Battery, Design, Drive, ExplorationAge, House, Mode, Shot, deck, yard};
use crate::battle::Crew;
use crate::scenario::{
    self, Body, BodyKeys, Build, CatalogEntry, Fields, MOST_GP, MOST_HANDS, PriceLine, Problem, Shipwright,
};
use crate::sea::{Arc, Size};
use crate::view::RulesName;
use crate::words;

pub const MOST_HP: i32 = 100_000;
pub const MOST_SPEED: u16 = 2000;
const BROADSIDES: [Arc; 2] = [Arc::Port, Arc::Starboard];

impl Shipwright for ExplorationAge {
    type Class = Class;

    const BODY_KEYS: BodyKeys = BodyKeys { defense: "ac", bulk: "hp", most_bulk: 50_000 };

    fn body(Body { defense, bulk, .. }: Body) -> Design {
        Design {
            ac: defense,
            hp: bulk.into(),
            damage_threshold: 0,
            masts: 0,
            modes: vec![Mode { drive: Drive::Oars, hands: 0, speed: 0 }],
            turn: 0,
            sink_rounds: Some(0),
            small: false,
            painted: false,
            paint_barrels: 0,
            landsmen: 0,
            batteries: Vec::new(),
        }
    }

    fn name() -> RulesName {
        RulesName { id: "exploration-age".into(), name: "Exploration Age".into(), game: "D&D 5e".into() }
    }

    fn classes() -> &'static [Class] {
        &CATALOG.ships
    }

    fn catalog_entry(class: &Class) -> CatalogEntry {
        let guns = match class.cannons_per_side {
            0 => "unarmed".to_owned(),
            count => format!("{} a side", words::count(count, "cannon")),
        };
        let spelled = |battery: Battery| json!({ "kind": battery.weapon.id, "count": battery.count, "arc": battery.arc });
        CatalogEntry {
            summary: format!("{} hp, AC {}, {} ft, {guns}", class.hp, class.ac, class.speed),
            armament: full_broadsides(class.cannons_per_side).into_iter().map(spelled).collect(),
            json: json!(class),
        }
    }

    fn class_of_size(size: Size) -> Class {
        yard::class_of_size(size)
    }

    fn summary(design: &Design) -> String {
        yard::summary(design)
    }

    fn outfit(_: &Class, design: &Design) -> Vec<PriceLine> {
        yard::outfit(design)
    }

    fn tidy_figures(figures: &mut Map<String, Value>, _: &Design) {
        figures.shift_remove("other_modes");
        let threshold = figures.get("damage_threshold").filter(|threshold| **threshold != 0).cloned();
        figures.insert("damage_threshold".into(), threshold.into());
    }

    fn read_house(fields: &mut Fields) -> Result<House, Problem> {
        Ok(House {
            hands_per_gun: fields.number(
                "hands_per_gun",
                1..=20,
                3,
                "The most hands that can serve one weapon.",
            )?,
            ram_dice: fields.dice(
                "ram_dice",
                Dice::new(2, 10),
                "A ram's damage for each 10 ft of the run.",
            )?,
            ignite_by_square: fields.switch(
                "ignite_by_square",
                false,
                "Roll for each square that fire strikes, not once for all.",
            )?,
        })
    }

    fn read_ship(fields: &mut Fields, class: &Class, _: &House) -> Result<Build<Self>, Problem> {
        let minimum_crew = fields.number(
            "minimum_crew",
            1..=MOST_HANDS / 2,
            class.minimum_crew,
            "The hands that work her.",
        )?;
        let usual = Crew::ordinary(minimum_crew * 2, 4, 0);
        let crew = scenario::read_crew(fields, usual)?;
        let landsmen =
            fields.number("landsmen", 0..=crew.hands, 0, "Those of the crew who can row but not sail.")?;
        let painted = fields.switch(
            "painted",
            false,
            "Alchemist's paint: she never catches fire, and halves its damage.",
        )?;
        let (altitude, sink_rounds) = match class.sink_rounds {
            None => (fields.number("altitude", 0..=CEILING, 100, "Feet above the sea.")?, None),
            Some(rounds) => (
                0,
                Some(fields.number(
                    "sink_rounds",
                    0..=1000,
                    rounds,
                    "From 0 hit points until she is under.",
                )?),
            ),
        };
        let modes = read_modes(fields, class, minimum_crew)?;
        let design = Design {
            hp: fields.number("hp", 1..=MOST_HP, class.hp, "")?,
            ac: fields.number("ac", 0..=50, class.ac, "")?,
            damage_threshold: fields.number(
                "damage_threshold",
                0..=1000,
                0,
                "A hit for less does nothing.",
            )?,
            masts: fields.number("masts", 0..=MOST_MASTS as u8, class.masts, "")?,
            turn: fields.number("turn", 0..=180, class.turn, "Degrees in one move.")?,
            paint_barrels: fields.number("paint_barrels", 0..=10_000, class.paint_barrels, "To coat her.")?,
            modes,
            sink_rounds,
            small: class.small,
            painted,
            landsmen,
            batteries: read_armament(fields, class)?,
        };
        let size = Size {
            length: fields.number("length", 5..=deck::LONGEST, class.length, "In feet.")?,
            beam: fields.number("beam", 5..=deck::WIDEST, class.beam, "In feet.")?,
        };
        let cost = fields.number("cost", 0..=MOST_GP, class.cost, "In gp, for her worth as a prize.")?;
        Ok(Build { class: class.name.clone(), cost, size, crew, altitude, design })
    }

    fn survey_weapon(fields: &mut Fields) -> Result<(), Problem> {
        read_battery(fields, 0).map(drop)
    }
}

/// Her usual way of moving, any lesser one of the same drive, and the other of oars and sails.
fn read_modes(fields: &mut Fields, class: &Class, hands: u16) -> Result<Vec<Mode>, Problem> {
    let drive = fields.choice("drive", Drive::VARIANTS, class.drive, "Her usual way of moving.")?;
    let speed = fields.number("speed", 0..=MOST_SPEED, class.speed, "Feet a round.")?;
    let mut modes = vec![Mode { drive, hands, speed }];
    // A lesser mode never outdoes a usual one that the scenario has changed.
    let lesser = class.other_modes.iter().filter(|mode| mode.drive == drive && drive == class.drive);
    modes.extend(lesser.map(|&mode| Mode { speed: mode.speed.min(speed), ..mode }));

    let drive = if drive == Drive::Oars { Drive::Sail } else { Drive::Oars };
    let listed = class.other_modes.iter().find(|mode| mode.drive == drive);
    let (speed, hands) = listed.map_or((0, hands), |mode| (mode.speed, mode.hands));
    let help = "Under sail if her drive is oars, or else under oars. 0 if she has none.";
    let speed = fields.number("other_speed", 0..=MOST_SPEED, speed, help)?;
    let hands =
        fields.number("other_crew", 1..=MOST_HANDS / 2, hands, "The hands that her other speed needs.")?;
    modes.extend((speed > 0).then_some(Mode { drive, hands, speed }));
    Ok(modes)
}

fn full_broadsides(count: u8) -> Vec<Battery> {
    let battery =
        |(arc, first)| Battery { weapon: CATALOG.weapons[0].clone(), arc, shot: Shot::Solid, first, count };
    BROADSIDES.into_iter().zip([0, count]).filter(|_| count > 0).map(battery).collect()
}

fn read_armament(fields: &mut Fields, class: &Class) -> Result<Vec<Battery>, Problem> {
    let per_side = fields.number(
        "cannons_per_side",
        0..=MOST_GUNS as u8 / 2,
        class.cannons_per_side,
        "How many weapons fit.",
    )?;
    let homebrew = fields.switch("homebrew", false, "She may carry more weapons than fit.")?;
    let Some(tables) = fields.tables("weapons", "a weapon", MOST_GUNS)? else {
        return Ok(full_broadsides(per_side));
    };
    let mut batteries: Vec<Battery> = Vec::new();
    for mut entry in tables {
        let battery = read_battery(&mut entry, batteries.last().map_or(0, |last| last.first + last.count))?;
        let arc = battery.arc;
        if usize::from(battery.first) + usize::from(battery.count) > MOST_GUNS {
            return Err(entry.problem("count", format!("A ship can carry at most {MOST_GUNS} weapons.")));
        }
        batteries.push(battery);
        let mounted: u8 = batteries.iter().filter(|other| other.arc == arc).map(|other| other.count).sum();
        let room = if BROADSIDES.contains(&arc) { per_side } else { class.chasers.into() };
        if mounted > room {
            let (weapons, class) = (words::count(mounted, "weapon"), class.name.to_lowercase());
            fields.breach(
                homebrew,
                entry
                    .problem(
                        "count",
                        format!(
                            "That puts {weapons} in her {arc} arc, and this {class} has room for {room}."
                        ),
                    )
                    .help("Carry fewer, or say `homebrew = true` on the ship to allow it."),
            )?;
        }
    }
    Ok(batteries)
}

fn read_battery(fields: &mut Fields, first: u8) -> Result<Battery, Problem> {
    let weapon = fields.required_choice("kind", &CATALOG.weapons, "")?;
    let weapon = fields.custom(|fields| yard::read_custom(fields, weapon))?;
    let count = fields.number("count", 1..=MOST_GUNS as u8, 1, "")?;
    let arc = fields.required_choice("arc", &[Arc::Port, Arc::Starboard, Arc::Fore, Arc::Aft], "")?;
    let shot =
        fields.choice("shot", Shot::VARIANTS, Shot::Solid, "What it fires unless ordered otherwise.")?;
    fields.finish()?;
    Ok(Battery { weapon, arc, shot, first, count })
}
