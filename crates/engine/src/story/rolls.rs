//! The account of a roll: who made it, why, each die and each modifier.

use weathergage_dice::Dice;

use crate::battle::{Call, Check, Edge, Rules, Scene};
use crate::words;

/// The hero at the station called on, or else the crew.
pub fn roller<R: Rules>(scene: Scene<R>, call: Call) -> String {
    let vessel = scene.vessel(call.ship);
    match call.station.and_then(|station| vessel.hero_at(station)) {
        Some(hero) => hero.name.clone(),
        None if vessel.is_monster() => vessel.name.clone(),
        None => format!("{}'s crew", vessel.name),
    }
}

pub fn purpose<R: Rules>(scene: Scene<R>, call: Call) -> String {
    match call.about {
        Some(other) => format!("{} {}", call.why, scene.name(other)),
        None => call.why.to_owned(),
    }
}

/// "+6 light cannon, +2 gunnery".
pub fn describe_modifiers(check: &Check) -> Vec<String> {
    check.modifiers().map(|(amount, cause)| format!("{amount:+} {cause}")).collect()
}

pub fn describe_check<R: Rules>(scene: Scene<R>, check: &Check, faces: &[u16], natural: i32) -> String {
    let outcome = check.outcome(natural);
    let causes = || words::list(check.edges().map(|(_, cause)| cause));
    let mut text = format!("{}, {}: d20 {natural}", roller(scene, check.call), purpose(scene, check.call));
    match check.edge() {
        Edge::Plain if check.edges().next().is_none() => {}
        Edge::Plain => text += &format!(" ({} cancel)", causes()),
        Edge::Advantage => text += &format!(" (the higher of {}, for {})", words::list(faces), causes()),
        Edge::Disadvantage => text += &format!(" (the lower of {}, for {})", words::list(faces), causes()),
    }
    if check.modifiers().next().is_some() {
        text += &format!(" {} = {}", describe_modifiers(check).join(" "), outcome.total);
    }
    if let Some(target) = check.target {
        let result = match (check.is_attack, outcome.success, natural) {
            (true, true, 20) => "a natural 20",
            (true, false, 1) => "a natural 1 misses",
            (true, true, _) => "a hit",
            (true, false, _) => "a miss",
            (false, true, _) => "a success",
            (false, false, _) => "a failure",
        };
        text += &format!(" against {target}, {result}");
    }
    text + "."
}

/// `faces` is empty when a person typed only the total.
pub fn describe_total<R: Rules>(
    scene: Scene<R>,
    dice: Dice,
    call: Call,
    faces: &[u16],
    total: i32,
) -> String {
    let working = match faces.len() {
        2..=20 => format!(" ({})", faces.iter().map(u16::to_string).collect::<Vec<_>>().join(" + ")),
        _ => String::new(),
    };
    format!("{}, {}: {dice} {total}{working}.", roller(scene, call), purpose(scene, call))
}
