//! What the log says of her events. Volleys, blows and moves are told where they are resolved.

use super::{Event, Scene, crew};
use crate::battle::{Rule, ShipId, Station};
use crate::common::rule::OVERRIDE;
use crate::story::Told;
use crate::words::count;

pub fn describe(scene: Scene, event: Event, cited: Rule) -> Option<Told> {
    let name = |ship| scene.name(ship);
    let hero = |ship: ShipId, by: Station| scene.vessel(ship).hero_at(by).map_or("A hero", |hero| &hero.name);
    Some(match event {
        Event::Marked { ship, part, wound, boxes } if cited == OVERRIDE => Told::plain(
            ship,
            format!("The GM marks {boxes} of {} {wound} on {}'s {part}.", wound.boxes(), name(ship)),
        )
        .privately(),
        _ if cited == OVERRIDE => return None,
        Event::FireHeld { ship } => Told::quiet(ship, format!("{} holds her fire.", name(ship))).privately(),
        Event::GunsSet { ship, battery, guns } => {
            let battery = &scene.design(ship).batteries[usize::from(battery)];
            let left = if guns == 0 { format!("no {}", battery.gun.name) } else { battery.gun.counted(guns) };
            Told::grave(ship, format!("{} has {left} left to {}.", name(ship), battery.arc))
        }
        Event::CrewChanged { ship, crew: Some(wound) } => {
            let unfit = if crew::is_fit(scene, ship) { "" } else { ", and cannot work the guns" };
            Told::grave(ship, format!("{}'s crew is {wound}{unfit}.", name(ship)))
        }
        Event::CrewChanged { ship, .. } => {
            Told::plain(ship, format!("{}'s crew is whole again.", name(ship)))
        }
        Event::LeakChanged { ship, leak: Some(leak) } => {
            Told::grave(ship, format!("{} springs a {leak} leak.", name(ship)))
        }
        Event::LeakChanged { ship, .. } => Told::plain(ship, format!("{}'s leak is stopped.", name(ship))),
        Event::SpeechMade { ship, by, spirit } if spirit.streak > 0 => {
            let (quality, rounds) = (crew::quality(scene, ship), count(spirit.rounds, "round"));
            Told::plain(ship, format!("{} rouses {}'s crew.", hero(ship, by), name(ship)))
                .with_figures(format!("It counts as {quality} for {rounds}."))
        }
        Event::SpeechMade { ship, by, .. } => {
            Told::plain(ship, format!("{}'s speech falls flat.", hero(ship, by))).privately()
        }
        Event::LayingTried { ship, by, laid } => {
            let deed = if laid { "lays" } else { "fails to lay" };
            Told::plain(ship, format!("{} {deed} {}'s guns.", hero(ship, by), name(ship))).privately()
        }
        _ => return None,
    })
}
