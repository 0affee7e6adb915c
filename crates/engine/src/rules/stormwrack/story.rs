//! What the log says of her events.

use super::event::Tally;
use super::{Course, Drive, Event, Maneuver, Scene, moving, rule};
use crate::battle::{Rule, ShipId};
use crate::common::contact::Obstacle;
use crate::common::harm::Part;
use crate::common::rule::OVERRIDE;
use crate::sea::{Leg, Track};
use crate::story::Told;
use crate::view::{Cue, Tone};
use crate::words::{self, count};

pub fn describe(scene: Scene, event: Event, cited: Rule) -> Option<Told> {
    let name = |ship| scene.name(ship);
    let plain = |ship, deed: &str| Told::plain(ship, format!("{} {deed}.", name(ship)));
    Some(match event {
        _ if cited == OVERRIDE || cited == Rule::NONE => return None,
        Event::ChangeBegun { ship, drive } => plain(ship, &format!("spends the round changing to {drive}")),
        Event::OarsManned { ship, oarsmen } => {
            plain(ship, &format!("puts {} to the oars", count(oarsmen, "hand")))
        }
        Event::Declared { ship, course } => Told::quiet(
            ship,
            format!("{} will {}, at {} ft.", name(ship), intention(scene, course), course.speed),
        ),
        Event::Rammed { ship, target, dealt, taken } => Told::summary(
            target,
            format!("{} rams {} for {dealt} damage, and takes {taken}.", name(ship), name(target)),
        )
        .toned(Tone::Grave)
        .cued(Cue::Impact { ship: target }),
        Event::VolleyFired { ship, target, aim, tally, .. } => volley(scene, ship, target, aim, tally),
        Event::SectionChanged { ship, section, hp, .. } => {
            let part = if scene.design(ship).is_boat {
                "The hull".to_owned()
            } else {
                format!("Section {}", section + 1)
            };
            let cause = if cited == rule::COLLAPSE { ", as its neighbor falls" } else { "" };
            Told::part(format!("{part} of {} is left with {}{cause}.", name(ship), count(hp, "hit point")))
        }
        Event::MastChanged { ship, mast, hp: 0 } => match scene.own(ship).masts_standing {
            0 => plain(ship, "is dismasted"),
            _ => plain(ship, &format!("loses mast {}, and its share of her speed", mast + 1)),
        }
        .toned(Tone::Grave),
        Event::MastChanged { mast, hp, .. } => {
            Told::part(format!("Mast {} has {} left.", mast + 1, count(hp, "hit point")))
        }
        Event::NettingChanged { ship, hp: 0 } => {
            Told::plain(ship, format!("{}'s netting is cut through.", name(ship)))
        }
        Event::NettingChanged { ship, .. } => {
            Told::plain(ship, format!("{}'s netting is partly cut, and still holds.", name(ship)))
        }
        Event::BellMoved { ship, depth: 0 } => plain(ship, "has her diving bell on deck"),
        Event::BellMoved { ship, depth } => plain(ship, &format!("has her diving bell {depth} ft down")),
        Event::HoistChanged { ship, hoisting: Some((boat, 0)) } => {
            plain(ship, &format!("begins to hoist {}", name(boat)))
        }
        Event::TowChanged { ship, towing: Some(barge) } => {
            plain(ship, &format!("takes {} in tow", name(barge)))
        }
        Event::TowChanged { ship, towing: None } => plain(ship, "slips her towline"),
        _ => return None,
    })
}

/// "close with Shark", "hold the range".
pub fn intention(scene: Scene, course: Course) -> String {
    match (course.maneuver, course.target) {
        (Maneuver::Close, Some(target)) => format!("close with {}", scene.name(target)),
        (Maneuver::Open, Some(target)) => format!("open from {}", scene.name(target)),
        (Maneuver::Vie, _) => "hold, and vie for the advantage".to_owned(),
        _ => "hold the range".to_owned(),
    }
}

pub fn range_changed(scene: Scene, ship: ShipId, course: Course) -> Told {
    let target = course.target.unwrap_or(ship);
    let (verb, range) = (
        if course.maneuver == Maneuver::Close { "closes with" } else { "opens from" },
        scene.range(ship, target),
    );
    Told::quiet(
        ship,
        format!(
            "{} {verb} {}, and the range is {}.",
            scene.name(ship),
            scene.name(target),
            words::feet(range)
        ),
    )
}

pub fn steered(scene: Scene, ship: ShipId, legs: &[Leg], track: &Track<Obstacle>) -> Told {
    let verb = match scene.own(ship).drive {
        _ if legs.iter().any(|leg| leg.feet() < 0) => "backs",
        Drive::Sail => "sails",
        Drive::Oars => "rows",
        Drive::Propellers => "drives",
    };
    let deeds = [
        (track.whole_feet() > 0).then(|| format!("{verb} {} ft", track.whole_feet())),
        (track.degrees != 0.0).then(|| format!("turns {}", Leg::turn(track.degrees))),
        (track.degrees != 0.0 && moving::is_in_irons(scene, ship)).then(|| "lies head to wind".to_owned()),
        track.contact.map(|contact| format!("runs into {}", contact.with.name(scene))),
    ];
    let deeds = Some(words::list(deeds.into_iter().flatten())).filter(|deeds| !deeds.is_empty());
    let text = format!("{} {}.", scene.name(ship), deeds.as_deref().unwrap_or("swings, and comes back"));
    Told::quiet(ship, text).toned(if track.contact.is_some() { Tone::Plain } else { Tone::Quiet })
}

fn volley(scene: Scene, ship: ShipId, target: ShipId, aim: Part, tally: Tally) -> Told {
    let Tally { shots, hits, damage, hands, fiery } = tally;
    let mark = match aim {
        Part::Hull => scene.name(target).to_owned(),
        part => format!("{}'s {part}", scene.name(target)),
    };
    let burned = if hands > 0 { format!(", taking out {}", count(hands, "hand")) } else { String::new() };
    let result = match (hits, aim) {
        (0, _) => "misses".to_owned(),
        (_, Part::Crew) => format!("takes out {}", count(hands, "hand")),
        _ if shots == 1 => format!("hits for {damage} damage{burned}"),
        _ => format!("hits with {hits} for {damage} damage{burned}"),
    };
    let fire = if fiery { ", with alchemist's fire," } else { "" };
    Told::summary(
        target,
        format!("{} fires {} at {mark}{fire} and {result}.", scene.name(ship), count(shots, "shot")),
    )
    .cued(Cue::Volley { from: ship, to: target, shots, hits, fiery })
}
