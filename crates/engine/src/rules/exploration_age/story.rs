//! What the log says of her events.

use super::event::Tally;
use super::{Drive, Event, Scene, propulsion};
use crate::battle::{Rule, ShipId};
use crate::common::contact::Obstacle;
use crate::common::harm::Part;
use crate::common::rule::OVERRIDE;
use crate::sea::{Arc, Leg};
use crate::story::Told;
use crate::view::{Cue, Tone};
use crate::words::{self, count};

pub fn describe(scene: Scene, event: Event, cited: Rule) -> Option<Told> {
    let name = |ship| scene.name(ship);
    Some(match event {
        Event::SquareChanged { ship, burning, .. } if cited == OVERRIDE => {
            let deed = if burning { "lights" } else { "puts out" };
            Told::plain(ship, format!("The GM {deed} a square of {}'s deck.", name(ship)))
        }
        _ if cited == OVERRIDE => return None,
        Event::Steered { ship, feet, degrees, stopped_by, .. } => {
            steered(scene, ship, feet, degrees, stopped_by)
        }
        Event::Climbed { ship, feet, .. } => {
            let (verb, altitude) = (if feet > 0 { "climbs" } else { "dives" }, scene.ship(ship).altitude);
            Told::quiet(ship, format!("{} {verb} to {altitude} ft.", name(ship)))
        }
        Event::Drifted { ship, feet: feet @ 1.. } => {
            Told::quiet(ship, format!("{} drifts {feet} ft.", name(ship)))
        }
        Event::ModeChanged { ship, .. } => {
            let news = match propulsion::mode(scene, ship) {
                Some(mode) if mode.drive == Drive::Sail => "makes sail".to_owned(),
                Some(mode) => format!(
                    "puts {} to the {}",
                    count(propulsion::working_hands(scene, ship), "hand"),
                    mode.drive
                ),
                None => "leaves the helm, to free every hand".to_owned(),
            };
            Told::plain(ship, format!("{} {news}.", name(ship)))
        }
        Event::Rammed { ship, target, dealt, taken } => Told::summary(
            target,
            format!("{} rams {} for {dealt} damage, and takes {taken}.", name(ship), name(target)),
        )
        .with_figures(hit_points(scene, target))
        .toned(Tone::Grave)
        .cued(Cue::Impact { ship: target }),
        Event::Reloaded { ship, hands: hands @ 1.. } => {
            Told::quiet(ship, format!("{} reloads, with {}.", name(ship), count(hands, "hand"))).privately()
        }
        Event::VolleyFired { ship, target, aim, tally } => volley(scene, ship, target, aim, tally),
        Event::Damaged { ship, amount, hp } => {
            Told::part(format!("{} takes {amount}: {} hit points become {hp}.", name(ship), hp + amount))
        }
        Event::MastChanged { ship, hp: 0, .. } => Told::grave(
            ship,
            match scene.own(ship).masts_standing {
                0 => format!("{} is dismasted.", name(ship)),
                _ => format!("{} loses a mast, and 10 ft of her speed under sail.", name(ship)),
            },
        ),
        Event::MastChanged { hp, .. } => Told::part(format!("The mast has {} left.", count(hp, "hit point"))),
        Event::Tilted { toward: None, .. } => Told::footnote("She settles on an even keel.".into()),
        Event::Tilted { ship, toward: Some(end) } => Told::plain(
            ship,
            match end {
                Arc::Fore => format!("{} goes down by the bow.", name(ship)),
                Arc::Aft => format!("{} goes down by the stern.", name(ship)),
                side => format!("{} heels over to {side}.", name(ship)),
            },
        ),
        Event::CaughtFire { ship, squares: squares @ 1.. } => {
            Told::grave(ship, format!("{} catches fire in {}.", name(ship), count(squares, "square")))
        }
        Event::Burned { ship, damage, spread } => {
            let spread = if spread > 0 {
                format!(", and the fire spreads to {}", count(spread, "more square"))
            } else {
                String::new()
            };
            Told::summary(ship, format!("{} burns for {damage} damage{spread}.", name(ship)))
                .with_figures(hit_points(scene, ship))
        }
        Event::Quenched { ship, squares: 1.. } if scene.own(ship).fires.count() == 0 => {
            Told::plain(ship, format!("The fire aboard {} is put out.", name(ship)))
        }
        Event::Quenched { ship, squares: squares @ 1.. } => {
            let left = scene.own(ship).fires.count();
            Told::plain(
                ship,
                format!("{} has {} put out, with {left} still alight.", name(ship), count(squares, "square")),
            )
        }
        _ => return None,
    })
}

pub fn hit_points(scene: Scene, ship: ShipId) -> String {
    format!("{} is at {} of {} hit points.", scene.name(ship), scene.own(ship).hp, scene.design(ship).hp)
}

fn steered(scene: Scene, ship: ShipId, feet: i32, degrees: f64, stopped_by: Option<Obstacle>) -> Told {
    let verb = match propulsion::mode(scene, ship).map(|mode| mode.drive) {
        _ if feet < 0 => "backs",
        Some(Drive::Sail) => "sails",
        Some(Drive::Oars) => "rows",
        Some(Drive::Lightning) => "flies",
        _ => "moves",
    };
    let deeds = [
        (feet != 0).then(|| format!("{verb} {} ft", feet.abs())),
        (degrees != 0.0).then(|| format!("turns {}", Leg::turn(degrees))),
        stopped_by.map(|other| format!("runs into {}", other.name(scene))),
    ];
    let tone = if stopped_by.is_some() { Tone::Plain } else { Tone::Quiet };
    Told::quiet(ship, format!("{} {}.", scene.name(ship), words::list(deeds.into_iter().flatten())))
        .toned(tone)
}

fn volley(
    scene: Scene,
    ship: ShipId,
    target: ShipId,
    aim: Part,
    Tally { shots, hits, toll, fiery }: Tally,
) -> Told {
    let mark = match aim {
        Part::Hull => scene.name(target).to_owned(),
        part => format!("{}'s {part}", scene.name(target)),
    };
    let result = match (hits, aim) {
        (0, _) => "and misses".to_owned(),
        (_, Part::Crew) => format!("and takes out {}", count(toll, "hand")),
        _ if shots == 1 => format!("and hits for {toll} damage"),
        _ => format!("and hits with {hits} for {toll} damage"),
    };
    let shot = count(shots, if fiery { "burning shot" } else { "shot" });
    let told = Told::summary(target, format!("{} fires {shot} at {mark} {result}.", scene.name(ship)))
        .cued(Cue::Volley { from: ship, to: target, shots, hits, fiery });
    if hits > 0 && aim != Part::Crew { told.with_figures(hit_points(scene, target)) } else { told }
}
