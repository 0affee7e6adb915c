//! What bears, and what it must roll to hit.

use super::state::{Guns, Memory};
use super::{Battery, Delivery, GunnerSize, Maneuver, Scene, Volley, propulsion, ramming, rule};
use crate::battle::{Call, Check, Refusal, ShipId, Station};
use crate::common::harm::Part;
use crate::common::stations::effects;
use crate::common::{self, hands, sighting};
use crate::sea::WindStrength;
use crate::words;

const CATAPULT_DC: i16 = 15;
const FIRESPOUT_DC: i16 = 5;
const RANGE: &str = "range";
const STORM: &str = "the storm";
const RANGING: &str = "ranging shots";
/// The modifiers that change from shot to shot, which a preview names.
pub const PASSING_CAUSES: [&str; 3] = [RANGE, STORM, RANGING];
/// Misses past this many teach a catapult's crew nothing more.
pub const MOST_MISSES: u8 = 5;

/// Whether a battery can hit a ship in sight from where it is.
#[inline]
fn check_bears(scene: Scene, ship: ShipId, battery: &Battery, target: ShipId) -> Result<(), Refusal> {
    let (weapon, range, name) = (&battery.weapon, scene.range(ship, target), || scene.name(target));
    let off = || format!("{} is {} off", name(), words::feet(range));
    scene.require(range <= weapon.reach().into(), rule::RANGE, || {
        format!("{}, and a {} reaches {} ft.", off(), weapon.name, weapon.reach())
    })?;
    match weapon.delivery {
        Delivery::Spout => check_dead_ahead(scene, ship, target, weapon.reach())?,
        _ => scene.require(
            battery.arc.is_none_or(|arc| arc == scene.arc(ship, target)),
            rule::TRAVERSE,
            || {
                format!(
                    "{} is in her {} arc, where the {} does not bear.",
                    name(),
                    scene.arc(ship, target),
                    weapon.name
                )
            },
        )?,
    }
    match weapon.delivery {
        Delivery::Indirect => scene.require(range >= weapon.least_range.into(), rule::INDIRECT_FIRE, || {
            format!("{}, and a {} needs at least {} ft.", off(), weapon.name, weapon.least_range)
        }),
        _ => sighting::check_line_of_fire(scene, ship, target),
    }
}

fn check_dead_ahead(scene: Scene, ship: ShipId, target: ShipId, feet: u16) -> Result<(), Refusal> {
    if !scene.setup.ground.is_map() {
        let course = scene.own(ship).course;
        let is_closing = (course.maneuver, course.target) == (Maneuver::Close, Some(target));
        return scene.require(is_closing, rule::NARRATIVE_LINE, || {
            format!("The firespout bears only while she is closing with {}.", scene.name(target))
        });
    }
    let pose = scene.ship(ship).pose;
    let reach = f64::from(scene.vessel(ship).size.length) / 2.0 + f64::from(feet);
    let end = pose.center() + pose.heading.direction() * reach;
    scene.require(scene.hull(target).crosses(pose.center(), end), rule::FIRESPOUT, || {
        format!("The firespout's line runs {feet} ft dead ahead, and {} is not on it.", scene.name(target))
    })
}

#[inline]
fn can_aim_at(battery: &Battery, part: Part) -> bool {
    match battery.weapon.delivery {
        Delivery::Direct => true,
        Delivery::Indirect => part != Part::Crew,
        Delivery::Spout => part == Part::Hull,
    }
}

#[inline]
fn called<'a>(scene: Scene<'a>, ship: ShipId, volley: Volley) -> impl Iterator<Item = &'a Battery> {
    let batteries = (0..).zip(&scene.design(ship).batteries);
    batteries
        .filter(move |&(index, _)| volley.battery.is_none_or(|only| only == index))
        .map(|(_, battery)| battery)
}

/// Those that are loaded, and have not done their action this round.
#[inline]
pub fn ready(scene: Scene, ship: ShipId) -> Guns {
    let own = scene.own(ship);
    match scene.design(ship).gun_count() {
        0 => Guns::NONE,
        count => Guns::run(0, count).without(own.loading).without(own.served),
    }
}

/// The weapons that would go off if the volley were fired now. Firing takes one hand.
#[inline]
pub fn firing(scene: Scene, ship: ShipId, volley: Volley) -> Guns {
    let ready = ready(scene, ship);
    let guns = called(scene, ship, volley)
        .filter(|battery| !battery.guns().and(ready).is_empty() && can_aim_at(battery, volley.part()))
        .filter(|battery| check_bears(scene.terse(), ship, battery, volley.target).is_ok())
        .fold(Guns::NONE, |guns, battery| guns.or(battery.guns()))
        .and(ready);
    let guns = scene.own(ship).stores.map_or(guns, |stores| stores.supply(scene.design(ship), guns, volley));
    let hands = scene.spare_hands(ship);
    if guns.len() <= hands { guns } else { guns.iter().take(hands.into()).collect() }
}

#[inline]
pub fn has_part(scene: Scene, ship: ShipId, part: Part) -> bool {
    match part {
        Part::Hull => scene.own(ship).hull.destroyed < scene.design(ship).grid.count,
        Part::Masts => scene.own(ship).masts_standing > 0,
        Part::Crew => propulsion::hands_in_the_open(scene, ship) > 0,
    }
}

#[inline]
pub fn check(scene: Scene, ship: ShipId, volley: Volley) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, volley.target)?;
    check_mark(scene, volley)?;
    match firing(scene, ship, volley).is_empty() {
        false => Ok(()),
        true if scene.is_terse() => Err(Refusal::default()),
        true => Err(why_nothing_fires(scene, ship, volley)),
    }
}

#[inline]
fn check_mark(scene: Scene, volley: Volley) -> Result<(), Refusal> {
    let (target, part) = (volley.target, volley.part());
    let (grid, own, name) = (scene.design(target).grid, scene.own(target), || scene.name(target));
    scene.require(has_part(scene, target, part), rule::SECTION_GRID, || {
        format!("{} shows no {part} to aim at.", name())
    })?;
    if let Some(number) = volley.section {
        scene.require(part == Part::Hull, rule::SECTION_GRID, || {
            format!("Aim at a section or at her {part}, not both.")
        })?;
        scene.require((1..=grid.count).contains(&number), rule::SECTIONS, || {
            format!("{} has sections 1 to {}.", name(), grid.count)
        })?;
        scene.require(own.hull.is_exposed(grid, number - 1), rule::SECTION_GRID, || {
            let fault = if own.hull.stands(number - 1) { "deep inside her" } else { "destroyed" };
            format!("Section {number} is {fault}. Pick one that stands on the outside, or next to a hole.")
        })?;
    }
    let stands = |number: u8| number > 0 && own.masts.get(usize::from(number - 1)).is_some_and(|&hp| hp > 0);
    scene.require(volley.mast.is_none_or(stands), rule::RIGGING, || {
        format!("{} has no such mast standing.", name())
    })
}

fn why_nothing_fires(scene: Scene, ship: ShipId, volley: Volley) -> Refusal {
    let (own, ready) = (scene.own(ship), ready(scene, ship));
    let loaded = || called(scene, ship, volley).filter(|battery| !battery.guns().and(ready).is_empty());
    if loaded().next().is_none() {
        let soonest = called(scene, ship, volley)
            .flat_map(|battery| battery.guns().iter().map(move |gun| (own.gun(gun).left, &battery.weapon)))
            .min_by_key(|&(left, _)| left);
        return scene.refusal(rule::RELOAD, || match soonest {
            None => format!("{} carries no such weapon.", scene.name(ship)),
            Some((0, weapon)) => format!("The {} has done its action for this round.", weapon.name),
            Some((left, weapon)) => format!(
                "Still reloading: the {} needs {}, and is {}.",
                weapon.name,
                words::count(left, "more round"),
                weapon.step_at(left).0.name
            ),
        });
    }
    let able = || loaded().filter(|battery| can_aim_at(battery, volley.part()));
    if able().next().is_none() {
        let cited = if volley.part() == Part::Crew { common::rule::AIM_AT_CREW } else { rule::FIRESPOUT };
        return scene
            .refusal(cited, || format!("No weapon that is ready can be aimed at her {}.", volley.part()));
    }
    let mut faults = able().map(|battery| check_bears(scene, ship, battery, volley.target));
    let is_out = |battery: &Battery| {
        own.stores.is_some_and(|stores| stores.after(&battery.weapon, volley.shot_for(battery)).is_none())
    };
    if able().all(is_out) {
        return scene.refusal(rule::STORES, || {
            format!("{} has run out of what that takes, and must restock in port.", scene.name(ship))
        });
    }
    hands::check_spare(scene, ship, 1).err().or_else(|| faults.find_map(Result::err)).unwrap_or_default()
}

/// The sum that changes whenever either ship moves.
#[inline]
pub fn moves_of(scene: Scene, ship: ShipId, target: ShipId) -> u16 {
    scene.ship(ship).moves.wrapping_add(scene.ship(target).moves)
}

/// The misses that a catapult's crew can still learn from.
#[inline]
pub fn misses(scene: Scene, ship: ShipId, gun: u16, at: ShipId) -> u8 {
    match scene.own(ship).gun(gun).memory {
        Some(Memory::Ranging { target, misses, moves })
            if target == at && moves == moves_of(scene, ship, at) =>
        {
            misses
        }
        _ => 0,
    }
}

#[inline]
pub fn attack(scene: Scene, ship: ShipId, battery: &Battery, gun: u16, volley: Volley) -> Check<'static> {
    let (target, weapon, vessel) = (volley.target, &battery.weapon, scene.vessel(ship));
    let (why, ac) = match volley.part() {
        Part::Hull => ("to hit", scene.design(target).section.ac),
        Part::Masts => ("to hit a mast of", scene.design(target).mast.ac),
        Part::Crew => ("to hit the crew of", scene.setup.house.crew_ac),
    };
    let (defense, modifier, cause) = match (weapon.delivery, vessel.design.gunner_size) {
        (Delivery::Spout, _) => {
            return ramming::handling_check(scene, ship, "to bring the firespout to bear on", target)
                .against(FIRESPOUT_DC);
        }
        (Delivery::Indirect, _) => (CATAPULT_DC, 2 * i16::from(misses(scene, ship, gun, target)), RANGING),
        (Delivery::Direct, GunnerSize::Medium) => (ac, -4, "a Medium gunner"),
        (Delivery::Direct, GunnerSize::Small) => (ac, -6, "a Small gunner"),
    };
    let weather = match scene.state.wind.strength {
        WindStrength::Windstorm => -4,
        WindStrength::Hurricane => -8,
        _ => 0,
    };
    let steps =
        effects::range_steps(scene, ship, scene.range(ship, target) as i32 / i32::from(weapon.increment));
    let check = Check::attack(Call::station(ship, Station::Gunner, why).about(target), defense)
        .plus(vessel.modifier(Station::Gunner, vessel.crew.gunnery), "gunnery")
        .plus(modifier, cause)
        .plus(-2 * steps, RANGE)
        .plus(weather, STORM);
    effects::on_attack(scene, check, target)
}
