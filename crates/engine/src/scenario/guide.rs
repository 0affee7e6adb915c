//! The battle maker's forms, learned by running the scenario reader on empty tables.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::role::{self, Casting};
use super::{Build, Fields, Problem, Species, bestiary, coast, read, ship};
use crate::battle::{Commander, Role, Scene, Setup, ShipId, SideId, Start, State, Vessel};
use crate::sea::Pose;
use crate::view::{Choice, ClassCard, Field, GroundChoice, RulesGuide};
use crate::{Game, present};

/// What `read` gives by default, and the keys that it asks for.
fn survey<T>(read: impl FnOnce(&mut Fields) -> Result<T, Problem>) -> (T, Vec<Field>) {
    let mut fields = Fields::survey();
    let defaults = read(&mut fields).expect("the defaults are valid");
    (defaults, fields.into_forms())
}

pub fn guide<R: Game>() -> RulesGuide {
    let (ground, keys) = survey(R::read_ground);
    let weapon = survey(R::survey_weapon).1;
    RulesGuide {
        rules: R::name(),
        classes: R::classes().iter().map(card::<R>).collect(),
        monsters: bestiary::species::<R>().map(monster_card::<R>).collect(),
        attack: survey(bestiary::read_attack).1,
        shoal: survey(coast::read_sounding).1,
        grounds: std::iter::once(GroundChoice { when: None, ground }).chain(grounds::<R>(&keys)).collect(),
        keys,
        wind: survey(read::read_wind).1,
        house_rules: survey(|fields| Ok((R::read_house(fields)?, read::read_house::<R>(fields)?))).1,
        custom_weapons: custom_weapons::<R>(&weapon),
        weapon,
        hero: survey(ship::read_post).1,
        bots: Commander::VARIANTS.iter().map(Choice::named).collect(),
    }
}

/// A battle with every default, and no ship yet.
pub(super) fn empty_sea<R: Game>() -> Setup<R> {
    Setup {
        title: String::new(),
        summary: String::new(),
        round_limit: 1,
        ground: survey(R::read_ground).0,
        wind: survey(read::read_wind).0,
        current: None,
        shores: Vec::new(),
        map: None,
        goals: Vec::new(),
        house: survey(read::read_house::<R>).0,
        own_house: survey(R::read_house).0,
        sides: vec![String::new()],
        vessels: Vec::new(),
    }
}

/// The figures that each kind of weapon lets a ship change.
fn custom_weapons<R: Game>(weapon: &[Field]) -> BTreeMap<String, Vec<Field>> {
    let kinds = weapon.iter().filter(|field| field.key == "kind").flat_map(Field::options);
    let figures = |kind: &Choice| {
        super::parse(&format!("kind = {}", kind.value), |mut fields| {
            // It may go on to want an arc, but it has asked for the figures by then.
            let _ = R::survey_weapon(&mut fields);
            Ok((kind.word.clone(), fields.into_custom_forms()))
        })
    };
    kinds.flat_map(figures).collect()
}

/// The forms of the entries of a ship's lists.
pub(super) fn entry_forms<R: super::Shipwright>() -> Vec<Field> {
    let usual = survey(R::survey_weapon).1;
    let mut fields = Fields::survey();
    let _ = R::survey_weapon(&mut fields);
    [usual, fields.into_custom_forms()].concat()
}

/// The ground that each option of each key gives.
fn grounds<R: Game>(keys: &[Field]) -> impl Iterator<Item = GroundChoice> {
    let options =
        keys.iter().flat_map(|field| field.options().iter().map(|option| (&field.key, &option.value)));
    options.filter_map(|(key, value)| {
        let ground =
            super::parse(&format!("{key} = {value}"), |mut fields| R::read_ground(&mut fields)).ok()?;
        Some(GroundChoice { when: Some((key.clone(), value.clone())), ground })
    })
}

/// One ship on an empty sea, to be drawn.
pub(super) fn alone<R: Game>(mut sea: Setup<R>, build: Build<R>) -> Setup<R> {
    let Build { class, cost, size, crew, altitude, design } = build;
    let start = Start {
        pose: Pose::default(),
        altitude,
        commander: Commander::Person,
        anchored: None,
        hidden: false,
        waiting: false,
    };
    let (name, side, heroes) = (class.clone(), SideId(0), Vec::new());
    sea.vessels.push(Vessel {
        name,
        side,
        class,
        cost,
        size,
        crew,
        heroes,
        start,
        role: Role::default(),
        design,
        kept: None,
    });
    sea
}

fn card<R: Game>(class: &R::Class) -> ClassCard {
    let sea = empty_sea::<R>();
    let (Casting { build, .. }, fields) = survey(|fields| {
        super::keeping::read_keep(fields)?;
        role::of_a_ship::<R>(fields, class, &sea.own_house)
    });
    let name = build.class.clone();
    let setup = alone(sea, build);
    let look = R::look(Scene::new(&setup, &State::opening(&setup)), ShipId(0));
    let entry = R::catalog_entry(class);
    ClassCard {
        id: class.to_string(),
        name,
        summary: entry.summary,
        look,
        fields,
        armament: entry.armament,
        catalog: entry.json,
    }
}

fn monster_card<R: Game>(species: &Species) -> ClassCard {
    let (Casting { build, role, .. }, fields) = survey(|fields| role::of_a_monster::<R>(fields, species));
    let mut setup = alone(empty_sea::<R>(), build);
    setup.vessels[0].role = role;
    ClassCard {
        id: species.id.clone(),
        name: species.name.clone(),
        summary: species.summary.clone(),
        look: present::look(Scene::new(&setup, &State::opening(&setup)), ShipId(0)),
        fields,
        armament: species.attacks.iter().map(|attack| serde_json::json!(attack)).collect(),
        catalog: serde_json::Value::Null,
    }
}
