//! Reading a ship's keys from a scenario, and the limits on them.

use strum::VariantArray;
use weathergage_dice::Dice;

use super::catalog::Class;
use super::grid::Grid;
use super::propulsion::STEP;
use super::state::{MOST_MASTS, MOST_SECTIONS};
use super::{Design, Drive, GunnerSize, House, Maneuverability, Pace, Stormwrack, Timber, fitting};
use crate::battle::Crew;
use crate::scenario::{self, Build, Fields, MODIFIERS, MOST_GP, MOST_HANDS, Problem};
use crate::sea::Size;

pub const MOST_HP: u16 = 10_000;
pub const MOST_HARDNESS: u16 = 100;
pub const MOST_TONS: i32 = 100_000;
pub const POUNDS_IN_A_TON: u32 = 2000;
const MOST_PACE: u16 = 300;
/// In the strongest wind.
pub const MOST_SPEED: u16 = MOST_PACE * 3;
/// `stormwrack.cargo`: for a day or less she takes this many times her complement.
const CROWDING: u16 = 3;
pub const CUBIC_FEET_IN_A_SECTION: u32 = 1000;

pub fn read(fields: &mut Fields, class: &Class, house: &House) -> Result<Build<Stormwrack>, Problem> {
    let homebrew = fields.switch("homebrew", false, "She may carry more than her class has room for.")?;
    let crew = read_crew(fields, class, homebrew)?;
    let strength = fields.number("strength", MODIFIERS, 1, "Added to the heavy work of reloading.")?;
    let engineering =
        fields.number("engineering", MODIFIERS, 4, "Added to the skilled work of reloading.")?;
    let help = "Medium gunners take −4, and Small ones −6.";
    let gunner_size = fields.choice("gunner_size", GunnerSize::VARIANTS, GunnerSize::Medium, help)?;
    let (cargo, capacity) = read_cargo(fields, class, homebrew)?;
    let (batteries, gear) = fitting::read(fields, class, house, homebrew)?;
    let size = Size {
        length: fields.number("length", 5..=600, class.length, "In feet.")?,
        beam: fields.number("beam", 5..=150, class.beam, "In feet.")?,
    };
    let (grid, sink, section) = read_hull(fields, class, size)?;
    let paces = read_paces(fields, class)?;
    let usual_masts = class.rigging_sections.unwrap_or(paces[Drive::Sail as usize].is_some().into());
    let (seaworthiness, shiphandling, maneuverability) = read_handling(fields, class)?;
    let design = Design {
        seaworthiness,
        shiphandling,
        maneuverability,
        paces,
        first_drive: fields.optional_choice(
            "propulsion",
            Drive::VARIANTS,
            "Left out: whatever is quickest on her heading.",
        )?,
        first_speed: read_first_speed(fields)?,
        watch: fields.number("watch", 1..=MOST_HANDS / 2, class.watch, "The hands that work her.")?,
        rowers: fields.number(
            "rowers",
            0..=MOST_HANDS / 2,
            class.rowers.unwrap_or(0),
            "Beyond the watch.",
        )?,
        covered_rowers: fields.switch(
            "covered_rowers",
            class.covered_rowers,
            "Her rowers cannot be shot at.",
        )?,
        towable: fields.switch("towable", class.towable, "Another ship can take her in tow.")?,
        cargo,
        capacity,
        draft: fields.decimal("draft", 0..=100, class.draft, "Feet below the waterline.")?,
        height: fields.decimal("height", 0..=100, class.height, "Feet from the waterline to her deck.")?,
        is_boat: grid.is_none(),
        grid: grid.unwrap_or(Grid::BOAT),
        sink,
        section,
        masts: fields.number("rigging_sections", 0..=MOST_MASTS as u8, usual_masts, "Her masts.")?,
        mast: read_mast(fields, class)?,
        ram: read_ram(fields, class)?,
        ram_mounted: fields.switch(
            "ram_mounted",
            class.ram_mounted,
            "Her bow takes a quarter of a ram, not half.",
        )?,
        strength,
        engineering,
        gunner_size,
        batteries,
        gear,
    };
    check_first_drive(fields, class, &design)?;
    let cost = fields.number("cost", 0..=MOST_GP, class.cost, "In gp, for her worth as a prize.")?;
    Ok(Build { class: class.name.clone(), cost, size, crew, altitude: 0, design })
}

fn check_first_drive(fields: &Fields, class: &Class, design: &Design) -> Result<(), Problem> {
    if let Some(drive) = design.first_drive.filter(|&drive| design.pace(drive).is_none()) {
        let problem =
            fields.problem("propulsion", format!("This {} has no {drive}.", class.name.to_lowercase()));
        return Err(problem.help("Leave `propulsion` out, or give her a speed under it."));
    }
    Ok(())
}

/// Her seaworthiness, her shiphandling and her maneuverability.
fn read_handling(fields: &mut Fields, class: &Class) -> Result<(i16, i16, Maneuverability), Problem> {
    let shiphandling = class.shiphandling.unwrap_or(0);
    let maneuverability = class.maneuverability.unwrap_or(Maneuverability::Poor);
    Ok((
        fields.number("seaworthiness", MODIFIERS, class.seaworthiness, "Added to checks against sinking.")?,
        fields.number("shiphandling", MODIFIERS, shiphandling, "Added to rams and the advantage.")?,
        fields.choice("maneuverability", Maneuverability::VARIANTS, maneuverability, "")?,
    ))
}

fn read_crew(fields: &mut Fields, class: &Class, homebrew: bool) -> Result<Crew, Problem> {
    let complement =
        fields.number("complement", 1..=MOST_HANDS, class.complement, "Those that she has berths for.")?;
    let usual = Crew::ordinary(complement, 6, 2);
    let (crew, most) = (scenario::read_crew(fields, usual)?, complement * CROWDING);
    if crew.hands > most {
        let message = format!("She holds at most {most} hands, three times her complement.");
        fields.breach(homebrew, fields.problem("crew", message).help(fitting::OR_HOMEBREW))?;
    }
    Ok(crew)
}

/// What she carries and what she could, in pounds.
fn read_cargo(fields: &mut Fields, class: &Class, homebrew: bool) -> Result<(u32, u32), Problem> {
    let cargo =
        fields.decimal("cargo", 0..=MOST_TONS, 0.0, "Tons aboard. Half of her hold or more slows her.")?;
    let capacity =
        fields.decimal("cargo_tons", 0..=MOST_TONS, class.cargo_tons, "The tons that her hold takes.")?;
    if cargo > capacity {
        let problem = fields.problem("cargo", format!("Her hold takes {capacity} tons."));
        fields.breach(homebrew, problem.help(fitting::OR_HOMEBREW))?;
    }
    let pounds = |tons: f64| (tons * f64::from(POUNDS_IN_A_TON)).round() as u32;
    Ok((pounds(cargo), pounds(capacity)))
}

/// `stormwrack.sections`: her grid unless she is a boat, her Sink number, and what a section is made of.
fn read_hull(fields: &mut Fields, class: &Class, size: Size) -> Result<(Option<Grid>, u16, Timber), Problem> {
    let depth = fields.number(
        "depth",
        0..=100u32,
        0,
        "Feet from keel to deck, to count her sections by her volume.",
    )?;
    let (volume, listed) =
        (u32::from(size.length) * u32::from(size.beam) * depth, class.hull_sections.unwrap_or(0));
    let usual = if depth > 0 { volume.div_ceil(CUBIC_FEET_IN_A_SECTION) as u16 } else { listed };
    let count = fields.number(
        "hull_sections",
        0..=MOST_SECTIONS as u16,
        usual,
        "0 for a boat with a single hull total.",
    )?;
    if usize::from(count) > MOST_SECTIONS {
        let message = format!("That makes {count} sections, and a hull has at most {MOST_SECTIONS}.");
        return Err(fields.problem("depth", message).help("Make her smaller, or give `hull_sections`."));
    }
    let usual_sink = class.sink_sections.filter(|_| count == listed).unwrap_or(count / 4).max(1);
    let sink = fields.number(
        "sink_sections",
        1..=count.max(1),
        usual_sink,
        "So many destroyed sink her outright.",
    )?;
    let overall_ac = fields.number("overall_ac", MODIFIERS, class.overall_ac, "What hits a boat.")?;
    let section_ac =
        fields.number("section_ac", MODIFIERS, class.section_ac.unwrap_or(3), "What hits a section.")?;
    let section = Timber {
        ac: if count == 0 { overall_ac } else { section_ac },
        hp: fields.number(
            "section_hp",
            1..=MOST_HP,
            class.section_hp,
            "Of each section, or of a boat's whole hull.",
        )?,
        hardness: fields.number("hardness", 0..=MOST_HARDNESS, class.hardness, "Taken from each hit.")?,
    };
    Ok(((count > 0).then(|| Grid::new(size, count)), sink, section))
}

fn read_paces(fields: &mut Fields, class: &Class) -> Result<[Option<Pace>; 3], Problem> {
    let mut pace = |[key, laden_key]: [&'static str; 2], listed: Option<u16>, laden: Option<u16>, help| {
        let speed = fields.number(key, 0..=MOST_PACE, listed.unwrap_or(0), help)?;
        // A listed laden speed belongs to the listed speed.
        let usual = laden.filter(|_| listed == Some(speed)).unwrap_or(0);
        let laden =
            fields.number(laden_key, 0..=speed, usual, "With half her cargo; 0 for three quarters.")?;
        Ok::<_, Problem>((speed > 0).then_some(Pace { speed, laden: (laden > 0).then_some(laden) }))
    };
    let (laden, under_sail) = (&class.laden, "Feet a round in a light wind; 0 for no sails.");
    Ok([
        pace(["sail_speed", "laden_sail_speed"], class.sail_speed, laden.sail, under_sail)?,
        pace(["oar_speed", "laden_oar_speed"], class.oar_speed, laden.oars, "Feet a round; 0 for no oars.")?,
        pace(
            ["propeller_speed", "laden_propeller_speed"],
            class.propeller_speed,
            laden.propellers,
            "Feet a round; 0 for none.",
        )?,
    ])
}

fn read_ram(fields: &mut Fields, class: &Class) -> Result<Option<Dice>, Problem> {
    let dice = fields.dice("ram", class.ram.unwrap_or(Dice::new(1, 6)), "For each 10 ft of her speed.")?;
    Ok((class.ram.is_some() || fields.has("ram")).then_some(dice))
}

/// In whole steps.
fn read_first_speed(fields: &mut Fields) -> Result<u16, Problem> {
    let help = "She opens the battle at her best speed, up to this.";
    Ok(fields.number("speed", 0..=MOST_SPEED, MOST_SPEED, help)? / STEP * STEP)
}

fn read_mast(fields: &mut Fields, class: &Class) -> Result<Timber, Problem> {
    Ok(Timber {
        hp: fields.number("rigging_hp", 1..=MOST_HP, class.rigging_hp.unwrap_or(60), "Of each mast.")?,
        hardness: fields.number(
            "rigging_hardness",
            0..=MOST_HARDNESS,
            class.rigging_hardness.unwrap_or(0),
            "",
        )?,
        ac: fields.number("rigging_ac", MODIFIERS, class.rigging_ac.unwrap_or(1), "")?,
    })
}
