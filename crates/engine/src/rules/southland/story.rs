//! What the log says of her events.

use super::event::Tally;
use super::grapples::GRAPPLES_NEEDED;
use super::{Aim, Course, Danger, Evasion, Event, Fitting, Scene, Trouble};
use crate::battle::{Rule, ShipId};
use crate::common::rule::OVERRIDE;
use crate::story::Told;
use crate::view::{Cue, Tone};
use crate::words::{self, count};

pub fn describe(scene: Scene, event: Event, cited: Rule) -> Option<Told> {
    let name = |ship| scene.name(ship);
    Some(match event {
        _ if [OVERRIDE, Rule::NONE].contains(&cited) => return None,
        Event::Steered { ship, course, other: Some(other), moved } => {
            steered(scene, ship, course, other, moved)
        }
        Event::Steered { ship, .. } => Told::quiet(ship, format!("{} holds her place.", name(ship))),
        Event::EvasionChanged { ship, evasion: Evasion::Overhauled(pursuer) } => Told::plain(
            ship,
            format!("{} fails to evade {}, and there is no getting away now.", name(ship), name(pursuer)),
        ),
        Event::OarsHandled { ship, shipped } => Told::quiet(
            ship,
            format!("{} {} her oars.", name(ship), if shipped { "ships" } else { "runs out" }),
        ),
        Event::RamTried { ship, target, struck: false } => {
            Told::plain(ship, format!("{} tries to ram {}, and misses.", name(ship), name(target)))
        }
        Event::Rammed { ship, target, dealt, taken } => {
            let recoil = if taken > 0 { format!(", and loses {taken} herself") } else { String::new() };
            Told::summary(target, format!("{} rams {} for {dealt} SHP{recoil}.", name(ship), name(target)))
                .with_figures(hull_points(scene, target))
                .toned(Tone::Grave)
                .cued(Cue::Impact { ship: target })
        }
        Event::GrapplesThrown { ship, target, holding } => {
            let (ship_name, target) = (name(ship), name(target));
            match holding {
                None => Told::plain(ship, format!("{ship_name} fails to come alongside {target}.")),
                Some(holding @ GRAPPLES_NEEDED..) => {
                    Told::grave(ship, format!("{ship_name} makes fast to {target} with {holding} grapples."))
                }
                Some(holding) => Told::plain(
                    ship,
                    format!(
                        "{ship_name} lands {} on {target}, too few to hold her.",
                        count(holding, "grapple")
                    ),
                ),
            }
        }
        Event::GrapplesCut { ship, holding: holding @ GRAPPLES_NEEDED.., .. } => {
            Told::plain(ship, format!("{} hacks at the grapples, and {holding} still hold.", name(ship)))
        }
        Event::GrapplesCut { ship, .. } => Told::plain(ship, format!("{} cuts herself free.", name(ship))),
        Event::VolleyFired { ship, target, aim, tally } => volley(scene, ship, target, aim, tally),
        Event::Damaged { ship, lost, shp, .. } => {
            Told::part(format!("{} loses {lost} SHP: {} become {shp}.", name(ship), shp + lost))
        }
        Event::CapsizeChecked { ship, upright: true } => {
            Told::plain(ship, format!("{} heels over, and rights herself.", name(ship)))
        }
        Event::FittingChanged { ship, fitting, .. } => {
            let news = match fitting {
                Fitting::Bridge => "bridge is wrecked: she cannot maneuver",
                Fitting::Sails => "sails are torn: her speed is halved",
                Fitting::Oars => "oars are snapped: she cannot maneuver, and her speed is halved",
            };
            Told::grave(ship, format!("{}'s {news}.", name(ship)))
        }
        Event::WeaponsChanged { ship, struck, .. } => {
            let battery = scene.design(ship).batteries.iter().find(|battery| battery.weapons.has(struck))?;
            Told::grave(ship, format!("{} loses a {}.", name(ship), battery.name))
        }
        Event::TroubleBegan { ship, danger, trouble } => {
            let news = if danger == Danger::Fire { "catches fire" } else { "is holed below the waterline" };
            Told::grave(ship, format!("{} {news}.", name(ship)))
                .with_figures(format!("{}.", threat(scene, danger, trouble)))
        }
        Event::TroubleTended { ship, danger, trouble, .. } => {
            let news = match (danger, trouble.work, trouble.found) {
                (Danger::Leak, 0, _) => "has a leak patched".to_owned(),
                (Danger::Fire, 0, _) => "has a fire put out".to_owned(),
                (.., false) => "searches for a leak, and does not find it".to_owned(),
                _ if trouble.party == 1 => {
                    format!("finds a leak, which needs {}", count(trouble.hands_needed(), "hand"))
                }
                _ => {
                    format!("works at a {danger}, which needs {} more", count(trouble.hands_needed(), "hand"))
                }
            };
            Told::plain(ship, format!("{} {news}.", name(ship)))
        }
        Event::Burned { ship, lost } => Told::summary(ship, format!("{} burns for {lost} SHP.", name(ship)))
            .with_figures(hull_points(scene, ship)),
        _ => return None,
    })
}

pub fn hull_points(scene: Scene, ship: ShipId) -> String {
    format!("{} is at {} of {} SHP.", scene.name(ship), scene.own(ship).shp, scene.design(ship).shp)
}

/// What will come of it if it is left.
pub fn threat(scene: Scene, danger: Danger, trouble: Trouble) -> String {
    let round = scene.state.round + u32::from(danger.grace().saturating_sub(trouble.age));
    match danger {
        Danger::Leak if trouble.age > danger.grace() => "It has flooded her".to_owned(),
        Danger::Leak => format!("It floods her at the end of round {round}"),
        Danger::Fire if trouble.age > danger.grace() => "It takes 2 SHP at the end of each round".to_owned(),
        Danger::Fire => format!("It takes 1 SHP at the end of round {round}, then 2 a round"),
    }
}

/// "at Long range", "6 levels off".
pub fn lying(scene: Scene, range: f64) -> String {
    match range > super::design::VERY_LONG.into() {
        true => format!("{range} levels off"),
        false => format!("at {} range", scene.setup.ground.range_words(range)),
    }
}

fn steered(scene: Scene, ship: ShipId, course: Course, other: ShipId, moved: bool) -> Told {
    let deed = match (course, moved) {
        (Course::Close, true) => "closes on",
        (Course::Close, false) => "loses her move in the chase of",
        (_, true) => "draws away from",
        (_, false) => "loses her move in her flight from",
    };
    let range = lying(scene, scene.range(ship, other));
    Told::quiet(ship, format!("{} {deed} {}, and lies {range}.", scene.name(ship), scene.name(other)))
}

fn volley(scene: Scene, ship: ShipId, target: ShipId, aim: Aim, tally: Tally) -> Told {
    let (Tally { hits, shp, hands, burning, .. }, shots) = (tally, tally.fired.len());
    let mark = match aim {
        Aim::Hull => scene.name(target).to_owned(),
        part => format!("{}'s {}", scene.name(target), words::phrase(&part.to_string())),
    };
    let dead = if hands > 0 { format!(", killing {}", count(hands, "hand")) } else { String::new() };
    let result = match hits {
        0 => "and misses".to_owned(),
        _ if shots == 1 => format!("and hits for {shp} SHP{dead}"),
        _ => format!("and hits with {hits} for {shp} SHP{dead}"),
    };
    let shot = match burning {
        0 => count(shots, "shot"),
        _ if burning == shots => count(shots, "burning shot"),
        _ => format!("{shots} shots, {burning} of them burning,"),
    };
    let told = Told::summary(target, format!("{} fires {shot} at {mark} {result}.", scene.name(ship)))
        .cued(Cue::Volley { from: ship, to: target, shots, hits, fiery: burning > 0 });
    if shp > 0 { told.with_figures(hull_points(scene, target)) } else { told }
}
