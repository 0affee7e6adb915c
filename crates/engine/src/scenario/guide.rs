//! The battle maker's forms, learned by running the scenario reader on empty tables.

use strum::VariantArray;

use super::{Build, Fields, Problem, read};
use crate::Game;
use crate::battle::{Commander, Scene, Setup, ShipId, SideId, Start, State, Vessel};
use crate::sea::Pose;
use crate::view::{Choice, ClassCard, Field, GroundChoice, RulesGuide};

/// What `read` gives by default, and the keys that it asks for.
fn survey<T>(read: impl FnOnce(&mut Fields) -> Result<T, Problem>) -> (T, Vec<Field>) {
    let mut fields = Fields::survey();
    let defaults = read(&mut fields).expect("the defaults are valid");
    (defaults, fields.into_forms())
}

pub fn guide<R: Game>() -> RulesGuide {
    let (wind, wind_fields) = survey(read::read_wind);
    let ((own_house, house), house_rules) =
        survey(|fields| Ok((R::read_house(fields)?, read::read_house(fields)?)));
    let (ground, keys) = survey(R::read_ground);
    let empty_sea = Setup::<R> {
        title: String::new(),
        summary: String::new(),
        round_limit: 1,
        ground: ground.clone(),
        wind,
        current: None,
        house,
        own_house,
        sides: vec![String::new()],
        vessels: Vec::new(),
    };
    RulesGuide {
        rules: R::name(),
        classes: R::classes().iter().map(|class| card(empty_sea.clone(), class)).collect(),
        grounds: std::iter::once(GroundChoice { when: None, ground }).chain(grounds::<R>(&keys)).collect(),
        keys,
        wind: wind_fields,
        house_rules,
        weapon: survey(R::survey_weapon).1,
        hero: survey(read::read_post).1,
        bots: Commander::VARIANTS.iter().map(Choice::named).collect(),
    }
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

fn card<R: Game>(mut setup: Setup<R>, class: &R::Class) -> ClassCard {
    let ((build, anchored, hidden), fields) =
        survey(|fields| read::read_options::<R>(fields, class, &setup.own_house));
    let Build { class: name, cost, size, crew, altitude, design } = build;
    let start = Start {
        pose: Pose::default(),
        altitude,
        commander: Commander::Person,
        anchored,
        hidden,
        waiting: false,
    };
    let (side, heroes) = (SideId(0), Vec::new());
    setup.vessels.push(Vessel {
        name: name.clone(),
        side,
        class: name.clone(),
        cost,
        size,
        crew,
        heroes,
        start,
        design,
    });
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
