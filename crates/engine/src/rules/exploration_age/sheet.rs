//! How she is drawn, and her record sheet.

use serde_json::json;

use super::deck::Deck;
use super::{Battery, Drive, Scene, Shot, overrides, propulsion};
use crate::battle::ShipId;
use crate::view::{BatteryView, Look, Mounted, Picture, Reload, Sheet, ShipView, Zone};
use crate::words;

pub fn look(scene: Scene, ship: ShipId) -> Look {
    let (vessel, design, state) = (scene.vessel(ship), scene.design(ship), scene.ship(ship));
    let under_way = scene.in_fight(ship) && !state.anchored;
    let drive = propulsion::mode(scene, ship).map(|mode| mode.drive).filter(|_| under_way);
    let mut guns: Vec<Mounted> = Vec::new();
    for battery in &design.batteries {
        match guns.iter_mut().find(|mounted| mounted.arc == Some(battery.arc)) {
            Some(mounted) => mounted.count += u16::from(battery.count),
            None => guns.push(Mounted { arc: Some(battery.arc), count: battery.count.into() }),
        }
    }
    Look {
        length: vessel.size.length,
        beam: vessel.size.beam,
        masts: state.own.masts.iter().take(design.masts.into()).map(|&hp| hp > 0).collect(),
        sails_set: drive == Some(Drive::Sail),
        oars: design.modes.iter().any(|mode| matches!(mode.drive, Drive::Oars | Drive::Poles)),
        oars_out: matches!(drive, Some(Drive::Oars | Drive::Poles)),
        flies: design.flies(),
        guns,
        ..Look::default()
    }
}

pub fn show_damage(scene: Scene, view: &mut ShipView) {
    let (ship, deck) = (view.id, Deck::of(scene.vessel(view.id).size));
    let (own, dismasted) = (scene.own(ship), propulsion::is_dismasted(scene, ship));
    view.fires = own.fires.iter().map(|square| deck.center(square)).collect();
    view.tilt = own.tilt;
    let masts_lost = scene.design(ship).masts - own.masts_standing;
    let is_adrift = view.in_fight && !scene.ship(ship).anchored && propulsion::speed(scene, ship).is_none();
    let conditions = [
        (own.fires.count() > 0, "afire".to_owned()),
        (dismasted, "dismasted".to_owned()),
        (masts_lost > 0 && !dismasted, format!("{} down", words::count(masts_lost, "mast"))),
        (is_adrift, "adrift".to_owned()),
    ];
    view.conditions.extend(words::that_apply(conditions));
}

pub fn zones(scene: Scene, ship: ShipId) -> Vec<Zone> {
    let (size, own) = (scene.vessel(ship).size, scene.own(ship));
    let is_her_turn = scene.is_acting(ship);
    let bands = |battery: &Battery| {
        let (weapon, guns) =
            (&battery.weapon, if is_her_turn { battery.guns() - own.served } else { battery.guns() });
        let ready = guns.iter().any(|gun| u16::from(own.work_at(gun)) < scene.setup.own_house.hands_per_gun);
        [(weapon.least_range, weapon.range, false), (weapon.range, weapon.long_range, true)].map(
            |(near, far, long)| Zone {
                arc: Some(battery.arc),
                label: format!("{}, to {far} ft", words::capitalized(&weapon.name)),
                long,
                ready,
                near,
                far,
                outline: size.band(battery.arc, near.into(), far.into()),
            },
        )
    };
    scene.design(ship).batteries.iter().flat_map(bands).collect()
}

pub fn sheet(scene: Scene, ship: ShipId) -> Sheet {
    let (design, own, deck) = (scene.design(ship), scene.own(ship), Deck::of(scene.vessel(ship).size));
    let speed = propulsion::speed(scene, ship).unwrap_or(0);
    Sheet {
        headline: vec![
            format!("{}/{} hp", own.hp, design.hp),
            format!("AC {}", design.ac),
            format!("{speed} ft"),
        ],
        pictures: vec![Picture::Deck {
            along: deck.along,
            across: deck.across,
            burning: own.fires.iter().collect(),
            edit: json!({ "do": "square", "ship": ship }),
        }],
        batteries: design.batteries.iter().map(|battery| battery_view(scene, ship, battery)).collect(),
        stats: overrides::stats(scene, ship),
        ..Sheet::default()
    }
}

fn battery_view(scene: Scene, ship: ShipId, battery: &Battery) -> BatteryView {
    let weapon = &battery.weapon;
    let reload = |gun| {
        let work = scene.own(ship).work_at(gun);
        let label = match work {
            0 => "ready",
            _ if work <= weapon.aim => "aiming",
            _ => "loading",
        };
        Reload { done: (weapon.reload() - work).into(), of: weapon.reload().into(), label: label.to_owned() }
    };
    let bonus = if weapon.damage_bonus == 0 { String::new() } else { format!("{:+}", weapon.damage_bonus) };
    let shot = if battery.shot == Shot::Fire { ", fire shot" } else { "" };
    BatteryView {
        label: words::count(battery.count, &weapon.name),
        arc: Some(battery.arc),
        figures: format!(
            "{:+} to hit, {}{bonus}, {}/{} ft{shot}",
            weapon.attack, weapon.damage, weapon.range, weapon.long_range
        ),
        weapons: battery.guns().iter().map(reload).collect(),
    }
}
