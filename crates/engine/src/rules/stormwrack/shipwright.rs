//! Her catalog, her modes of play and her house rules, as a scenario asks for them.

use serde_json::{Map, Value, json};
use strum::{Display, VariantArray};

use super::catalog::{CATALOG, Class};
use super::grid::Grid;
use super::ship_keys::{self, MOST_HP};
use super::{Design, GunnerSize, House, Maneuverability, Powder, Stormwrack, Timber, fitting, yard};
use crate::battle::Setup;
use crate::scenario::{
    Body, BodyKeys, Build, CatalogEntry, Fields, MODIFIERS, PriceLine, Problem, Shipwright,
};
use crate::sea::{Ground, Size};
use crate::view::RulesName;
use crate::{names, words};

#[derive(Clone, Copy, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Mode {
    Map,
    Narrative,
}

impl Shipwright for Stormwrack {
    type Class = Class;

    const BODY_KEYS: BodyKeys = BodyKeys { defense: "ac", bulk: "hp", most_bulk: MOST_HP };

    fn body(Body { defense, bulk, .. }: Body) -> Design {
        let section = Timber { ac: defense, hp: bulk, hardness: 0 };
        Design {
            seaworthiness: 0,
            shiphandling: 0,
            maneuverability: Maneuverability::Good,
            paces: [None; 3],
            first_drive: None,
            first_speed: 0,
            watch: 0,
            rowers: 0,
            covered_rowers: false,
            towable: false,
            cargo: 0,
            capacity: 0,
            draft: 0.0,
            height: 0.0,
            is_boat: true,
            grid: Grid::BOAT,
            sink: 1,
            section,
            masts: 0,
            mast: section,
            ram: None,
            ram_mounted: false,
            strength: 0,
            engineering: 0,
            gunner_size: GunnerSize::Medium,
            batteries: Vec::new(),
            gear: super::Gear::default(),
        }
    }

    fn name() -> RulesName {
        RulesName { id: "stormwrack".into(), name: "Stormwrack".into(), game: "D&D 3.5".into() }
    }

    fn classes() -> &'static [Class] {
        &CATALOG.ships
    }

    fn class_also_called(name: &str) -> Option<&'static Class> {
        CATALOG.ships.iter().find(|class| class.other_names.iter().any(|other| names::same(other, name)))
    }

    fn complete(setup: &mut Setup<Self>) {
        fitting::add_the_boats(setup);
    }

    fn catalog_entry(class: &Class) -> CatalogEntry {
        let hull = match class.hull_sections {
            Some(count) => format!("{count} sections of {} hp", class.section_hp),
            None => format!("{} hp", class.section_hp),
        };
        let parts = [
            Some(hull),
            class.sail_speed.map(|feet| format!("wind × {feet} ft")),
            class.oar_speed.map(|feet| format!("oars {feet} ft")),
            class.propeller_speed.map(|feet| format!("propellers {feet} ft")),
            Some(match class.light_mounts + class.heavy_mounts {
                0 => "unarmed".to_owned(),
                count => words::count(count, "mount"),
            }),
        ];
        let armament = fitting::usual_armament([class.light_mounts, class.heavy_mounts], Powder::Gunpowder);
        CatalogEntry {
            summary: parts.into_iter().flatten().collect::<Vec<_>>().join(", "),
            armament: armament
                .iter()
                .map(|each| json!({ "kind": each.weapon.id, "count": each.count }))
                .collect(),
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

    fn tidy_figures(figures: &mut Map<String, Value>, design: &Design) {
        yard::tidy_figures(figures, design);
    }

    fn read_ground(fields: &mut Fields) -> Result<Ground, Problem> {
        let help = "Narrative combat has no map, only the ranges between the ships.";
        Ok(match fields.choice("mode", Mode::VARIANTS, Mode::Map, help)? {
            Mode::Map => Ground::Map,
            Mode::Narrative => Ground::Line,
        })
    }

    fn read_house(fields: &mut Fields) -> Result<House, Problem> {
        Ok(House {
            founder_dc: fields.number("founder_dc", MODIFIERS, 10, "Against foundering in a severe wind.")?,
            critical_hits_on_ships: fields.switch(
                "critical_hits_on_ships",
                false,
                "Hulls and masts take critical hits.",
            )?,
            reload_checks: fields.switch(
                "reload_checks",
                true,
                "Off, weapons fire at their printed rates.",
            )?,
            powder: fields.choice(
                "powder",
                Powder::VARIANTS,
                Powder::Gunpowder,
                "What bombards fire with.",
            )?,
            collapse_chains: fields.switch(
                "collapse_chains",
                false,
                "A section that a collapse destroys collapses in turn.",
            )?,
            holed_dc: fields.number(
                "holed_dc",
                MODIFIERS,
                10,
                "To stay afloat, before the sections lost are counted.",
            )?,
            catch_fire: fields.number(
                "catch_fire",
                0..=100,
                30,
                "The chance in 100 that fire lights a section.",
            )?,
            fire_spread: fields.number(
                "fire_spread",
                0..=100,
                10,
                "The chance in 100, each round, that it spreads.",
            )?,
        })
    }

    fn read_ship(fields: &mut Fields, class: &Class, house: &House) -> Result<Build<Self>, Problem> {
        ship_keys::read(fields, class, house)
    }

    fn survey_weapon(fields: &mut Fields) -> Result<(), Problem> {
        fitting::read_battery(fields, 0).map(drop)
    }
}
