//! Scenario files: loose text in, a battle that cannot be wrong out.

mod bestiary;
mod built_in;
mod class;
mod coast;
mod fields;
mod goals;
mod guide;
mod house_sets;
mod keeping;
mod library;
mod newcomer;
mod problem;
mod read;
mod role;
pub mod schema;
mod ship;
pub mod ship_file;
mod stock;

pub use bestiary::{Body, BodyKeys, Species, species};
pub use built_in::{BUILT_IN, BuiltIn, built_in};
pub use class::{Model, name_of_size};
pub use fields::Fields;
pub(crate) use guide::guide;
pub use house_sets::HouseSet;
pub(crate) use keeping::{alone, as_json, is_on_a_map, paper_fields, weapon_fields};
pub use library::{KeptDesign, KeptHero, Library};
pub(crate) use newcomer::arrival;
pub use problem::Problem;
pub use read::LONGEST_NAME;
pub(crate) use read::read;
use serde_json::{Map, Value};
pub use ship_file::{Appraisal, PriceLine};
pub(crate) use stock::stock;
use toml::de::DeTable;

use crate::battle::{Crew, Rules, Setup};
use crate::fleet::Upkeep;
use crate::sea::{Ground, Size};
use crate::view::RulesName;

pub const MAX_BYTES: usize = 1 << 20;

/// How a rule set's ships are read from a scenario.
pub trait Shipwright: Upkeep {
    /// An entry of its catalog, displayed as its id.
    type Class: std::fmt::Display + 'static;

    const BODY_KEYS: BodyKeys;

    fn name() -> RulesName;

    /// A hull with no crew, masts or weapons, for a monster to be shot at in.
    fn body(body: Body) -> Self::Design;

    fn classes() -> &'static [Self::Class];

    /// The class that goes by this other name.
    fn class_also_called(_name: &str) -> Option<&'static Self::Class> {
        None
    }

    /// Adds the ships that the scenario's own ships bring with them.
    fn complete(_setup: &mut Setup<Self>) {}

    fn catalog_entry(class: &Self::Class) -> CatalogEntry;

    /// `common.dimensions`: the class of a ship that is given only her size.
    fn class_of_size(size: Size) -> Self::Class;

    /// A design in a line, as [`CatalogEntry::summary`] has a class.
    fn summary(design: &Self::Design) -> String;

    /// What she carries that her hull's price does not cover.
    fn outfit(_class: &Self::Class, _design: &Self::Design) -> Vec<PriceLine> {
        Vec::new()
    }

    /// Brings a design's figures to the form of [`CatalogEntry::json`], with null for what she lacks.
    fn tidy_figures(_figures: &mut Map<String, Value>, _design: &Self::Design) {}

    /// Reads its own keys at the top of a scenario, which say what the battle is fought on.
    fn read_ground(_fields: &mut Fields) -> Result<Ground, Problem> {
        Ok(Ground::Map)
    }

    fn read_house(fields: &mut Fields) -> Result<Self::House, Problem>;

    /// Reads the keys of a ship that are not about who and where she is.
    fn read_ship(
        fields: &mut Fields,
        class: &Self::Class,
        house: &Self::House,
    ) -> Result<Build<Self>, Problem>;

    /// Asks for each key of an entry of `weapons`, so that the guide can list them.
    fn survey_weapon(fields: &mut Fields) -> Result<(), Problem>;
}

/// A ship as her rule set reads her.
pub struct Build<R: Rules> {
    pub class: String,
    pub cost: u32,
    pub size: Size,
    pub crew: Crew,
    pub altitude: u16,
    pub design: R::Design,
}

pub struct CatalogEntry {
    pub summary: String,
    /// The default `weapons`, as a scenario would spell them.
    pub armament: Vec<Value>,
    /// What `weathergage ships --json` prints.
    pub json: Value,
}

/// Reads a scenario that is known to be for the rules `R`.
pub fn setup<R: Shipwright>(text: &str) -> Result<Setup<R>, Problem> {
    parse(text, |mut fields| {
        fields.required_choice("rules", &[R::name().id], "")?;
        Ok(read(fields, &Library::default())?.0)
    })
}

/// Hands the file's top level to `read`, and gives any problem its line.
pub(crate) fn parse<T>(text: &str, read: impl FnOnce(Fields) -> Result<T, Problem>) -> Result<T, Problem> {
    parse_as("the scenario", text, read)
}

pub(crate) fn parse_as<T>(
    what: &'static str,
    text: &str,
    read: impl FnOnce(Fields) -> Result<T, Problem>,
) -> Result<T, Problem> {
    if text.len() > MAX_BYTES {
        return Err(Problem::new("This file is over 1 MB.").help("Check that it is the right file."));
    }
    let read = || {
        let table = DeTable::parse(text).map_err(|error| Problem::from_toml(error, text))?;
        read(Fields::new(table.get_ref(), 0..0, what)?)
    };
    read().map_err(|problem| problem.located_in(text))
}

/// A ship's `crew` and its modifiers, with a rule set's defaults.
pub fn read_crew(fields: &mut Fields, default: Crew) -> Result<Crew, Problem> {
    let hands = fields.number("crew", 1..=MOST_HANDS, default.hands, "Hands aboard, heroes apart.")?;
    let mut modifier = |key, default, help| fields.number(key, MODIFIERS, default, help);
    Ok(Crew {
        hands,
        seamanship: modifier("seamanship", default.seamanship, "Added to the captain's checks.")?,
        gunnery: modifier("gunnery", default.gunnery, "Added to attacks with the ship's weapons.")?,
        initiative: modifier("initiative", default.initiative, "Added to the roll for the order of play.")?,
        melee_attack: modifier(
            "melee_attack",
            default.melee_attack,
            "Added to small arms and boarding rolls.",
        )?,
        melee_ac: modifier("melee_ac", default.melee_ac, "What a boarding roll needs to hit this crew.")?,
    })
}

pub const MOST_GP: u32 = 100_000_000;
pub const MOST_HANDS: u16 = 10_000;
pub const MODIFIERS: std::ops::RangeInclusive<i16> = -50..=50;
