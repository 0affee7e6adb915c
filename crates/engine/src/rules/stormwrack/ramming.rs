//! `stormwrack.ram` and `stormwrack.ramming`.

use weathergage_dice::Dice;

use super::grid::Path;
use super::{Event, Maneuver, Play, Scene, Table, damage, propulsion, rule, sinking};
use crate::battle::{self, Call, Check, Refusal, ShipId};
use crate::common::{self, contact, seamanship, sighting, terrain};
use crate::sea::{Arc, Heading, Point, arc_on_a_line};
use crate::story::Told;

/// None when she is too slow or too light to do harm.
pub fn dice(scene: Scene, ship: ShipId, speed: u16) -> Option<Dice> {
    scene.design(ship).ram.filter(|_| speed >= 10).map(|dice| dice.times(speed / 10))
}

pub fn check_on_a_line(scene: Scene, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, target)?;
    let (state, name) = (scene.ship(ship), || scene.name(ship));
    let has_closed = (state.own.course.maneuver, state.own.course.target) == (Maneuver::Close, Some(target));
    scene.require(has_closed && scene.range(ship, target) == 0.0, rule::NARRATIVE_LINE, || {
        format!("To ram, {} must close with {} to a range of 0 this round.", name(), scene.name(target))
    })?;
    let speed = if state.own.way.speed > 0 { state.own.way.feet as u16 } else { 0 };
    scene.require(dice(scene, ship, speed).is_some(), rule::RAM, || {
        format!("{} has too little way on her to ram.", name())
    })?;
    scene.require(state.run >= contact::RUN_TO_RAM, common::rule::CONTACT, || {
        format!("A ram needs a run of {} ft since her last contact.", contact::RUN_TO_RAM)
    })
}

/// Where a blow from straight ahead of `ship` meets `target`, and the way that it goes on through her.
pub fn path_into(scene: Scene, ship: ShipId, target: ShipId) -> Path {
    let (hull, size) = (scene.hull(target), scene.vessel(target).size);
    let (point, from) = if scene.setup.ground.is_map() {
        let pose = scene.ship(ship).pose;
        let reach = f64::from(scene.vessel(ship).size.length) / 2.0 + scene.range(ship, target);
        let point = hull.on_deck(pose.center() + pose.heading.direction() * reach);
        let from = match scene.ship(target).pose.heading.turn_to(pose.heading) {
            turn if turn.abs() < 45.0 => Arc::Aft,
            turn if turn.abs() > 135.0 => Arc::Fore,
            turn if turn > 0.0 => Arc::Port,
            _ => Arc::Starboard,
        };
        (point, from)
    } else {
        // A step back along her course tells which face of the target she came at.
        let mut pose = scene.ship(ship).pose;
        pose.x -= pose.heading.direction().x;
        let from = arc_on_a_line(scene.ship(target).pose, pose);
        (Heading::from_degrees(from.bearing()).direction() * f64::from(size.length), from)
    };
    Path { first: scene.design(target).grid.nearest(size, point), from }
}

pub fn handling_check(scene: Scene, ship: ShipId, why: &'static str, other: ShipId) -> Check<'static> {
    seamanship::contest(scene, ship, why, other).plus(scene.design(ship).shiphandling, "shiphandling")
}

pub fn ram<T: Table>(play: &mut Play<T>, ship: ShipId, target: ShipId, speed: u16) -> Result<(), T::Pause> {
    let scene = play.scene();
    let (dice, path) = (dice(scene, ship, speed), path_into(scene, ship, target));
    let can_dodge = scene.in_fight(target) && scene.own(target).way.speed != 0;
    let strikes = dice.is_some()
        && (!can_dodge
            || play.opposed(
                &handling_check(scene, ship, "to ram", target),
                &handling_check(scene, target, "to dodge", ship),
            )?);
    for ship in [ship, target] {
        play.emit(battle::Event::RunChanged { ship, run: 0 }, rule::RAMMING);
        propulsion::lose_way(play, ship);
    }
    let Some(dice) = dice.filter(|_| strikes) else {
        play.tell(rule::RAMMING, |scene| {
            Told::plain(
                ship,
                format!("{} only fouls {}, and both stop.", scene.name(ship), scene.name(target)),
            )
        });
        return Ok(());
    };
    let rolled = play.roll(dice, Call::crew(ship, "damage from ramming").about(target))?;
    let dealt = drive_in(play, target, path, rolled, usize::MAX)?;

    let recoil = rolled / play.design(ship).recoil_divisor();
    play.explain(rule::RAMMING, || format!("Her own bow takes {recoil} of the {rolled}."));
    let taken = drive_in(play, ship, from_her_bow(play.scene(), ship), recoil, 1)?;
    play.emit_own(Event::Rammed { ship, target, dealt, taken }, rule::RAM);
    Ok(())
}

fn from_her_bow(scene: Scene, ship: ShipId) -> Path {
    let size = scene.vessel(ship).size;
    Path {
        first: scene.design(ship).grid.nearest(size, Point::new(0.0, size.length.into())),
        from: Arc::Fore,
    }
}

/// Running aground is a ram against the ship herself.
#[cold]
pub fn pile_up<T: Table>(play: &mut Play<T>, ship: ShipId, speed: u16) -> Result<(), T::Pause> {
    let Some(dice) = dice(play.scene(), ship, speed) else { return Ok(()) };
    let rolled = play.roll(dice, Call::crew(ship, "damage from running aground"))?;
    let taken = drive_in(play, ship, from_her_bow(play.scene(), ship), rolled, usize::MAX)?;
    play.tell(common::rule::TERRAIN, |scene| terrain::told_of_the_shock(scene, ship, taken.into()));
    Ok(())
}

/// One hit, which spends itself on at most `sections` of those that stand along a path.
fn drive_in<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    path: Path,
    rolled: i32,
    sections: usize,
) -> Result<u16, T::Pause> {
    let (design, hull) = (play.design(ship), &play.own(ship).hull);
    let destroyed = hull.destroyed;
    // Where the whole path is wreckage, the blow falls on the weakest part of her.
    let is_clear = design.grid.follow(path).all(|section| !hull.stands(section));
    let instead = hull.weakest(design.grid).filter(|_| is_clear);
    let amount = damage::past_hardness(play, design.section, rolled);
    let (mut left, mut struck) = (amount, 0);
    for section in design.grid.follow(path).chain(instead) {
        if left > 0 && struck < sections && play.own(ship).hull.stands(section) {
            left -= damage::wound(play, ship, section, left, rule::RAMMING);
            struck += 1;
        }
    }
    sinking::after_a_hit(play, ship, destroyed)?;
    Ok(amount - left)
}
