//! What the log says of her events, her volleys and her moves.

use super::gunnery::{Hit, Salvo};
use super::moving::Passage;
use super::{Event, Part, Scene, Volley, crew};
use crate::battle::{Rule, ShipId, Station};
use crate::common::rule::OVERRIDE;
use crate::story::Told;
use crate::view::{Cue, Tone};
use crate::words::{self, count};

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

pub fn volley(scene: Scene, ship: ShipId, volley: Volley, salvo: Salvo, hit: Option<Hit>) -> Told {
    let (name, guns) = (scene.name(ship), salvo.battery.gun.counted(salvo.guns));
    let mark = match volley.aim {
        Part::Hull => scene.name(volley.target).to_owned(),
        Part::Rigging => format!("{}'s rigging", scene.name(volley.target)),
    };
    let text = match hit {
        None => format!("{name} fires {guns} at {mark} and misses."),
        Some(Hit { blow, critical, wound }) => {
            let deed = if blow.raking {
                format!("rakes {mark} with {guns}")
            } else {
                format!("fires {guns} at {mark}")
            };
            let hit = if critical { "a critical hit" } else { "a hit" };
            format!("{name} {deed}: {hit}, {}", blow.outcome(wound))
        }
    };
    let (to, shots) = (volley.target, salvo.guns.into());
    let hits = if hit.is_some() { shots } else { 0 };
    Told::plain(to, text).cued(Cue::Volley { from: ship, to, shots, hits, fiery: false })
}

pub fn sailed(scene: Scene, ship: ShipId, passage: &Passage) -> Told {
    let turns = if passage.has_tacked { "tacks" } else { "turns" };
    let deeds = [
        (passage.feet > 0).then(|| format!("sails {} ft", passage.feet)),
        passage.has_turned.then(|| format!("{turns} to {}", scene.ship(ship).pose.heading)),
        passage.stopped_by.map(|other| format!("runs into {}", other.name(scene))),
        passage.missed_stays_by.map(|_| "is in irons".to_owned()),
    ];
    let deeds = words::list(deeds.into_iter().flatten());
    let deeds = if deeds.is_empty() { "holds her place" } else { &deeds };
    let tone = if passage.has_tacked || passage.is_cut_short() { Tone::Plain } else { Tone::Quiet };
    Told::quiet(ship, format!("{} {deeds}.", scene.name(ship))).toned(tone)
}
