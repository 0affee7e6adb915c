//! Firing: what bears, the attack roll, and a volley shot by shot.

use weathergage_dice::Dice;

use super::design::Weapon;
use super::event::Tally;
use super::gun_crews::Crews;
use super::gun_set::GunSet;
use super::{Battery, Event, Play, Posting, Scene, Shot, Table, Volley, damage, rule};
use crate::battle::{Call, Check, Edge, Outcome, Refusal, ShipId, Station};
use crate::common::harm::Part;
use crate::common::stations::effects;
use crate::common::volley::{self, Mark};
use crate::common::{self, hands, sighting};
use crate::words;

/// Why a battery whose arc holds the target cannot hit her, if it cannot.
fn check_reaches(scene: Scene, ship: ShipId, battery: &Battery, target: ShipId) -> Result<(), Refusal> {
    let (weapon, range) = (&battery.weapon, scene.range(ship, target));
    let (cited, limit) = match range > weapon.long_range.into() {
        true => (rule::ATTACK, format!("reaches {} ft", weapon.long_range)),
        false => (rule::WEAPONS, format!("needs at least {} ft", weapon.least_range)),
    };
    scene.require(weapon.reaches(range), cited, || {
        format!("{} is {} off, and a {} {limit}.", scene.name(target), words::feet(range), weapon.name)
    })?;
    if weapon.lobs { Ok(()) } else { sighting::check_line_of_fire(scene, ship, target) }
}

fn no_weapon_there(scene: Scene, ship: ShipId, target: ShipId) -> String {
    let mut armed: Vec<_> = scene.design(ship).batteries.iter().map(|battery| battery.arc).collect();
    armed.sort_by_key(|&arc| arc as u8);
    armed.dedup();
    let (name, target_name, arc) = (scene.name(ship), scene.name(target), scene.arc(ship, target));
    match armed.contains(&arc) {
        _ if armed.is_empty() => format!("{name} carries no weapons."),
        true => format!("{target_name} is in {name}'s {arc} arc, and that battery is not."),
        false => format!(
            "{target_name} is in {name}'s {arc} arc. Her weapons are {}: turn to bring them to bear.",
            words::list(armed)
        ),
    }
}

/// Those of the `wanted` batteries' weapons that can hit a ship in sight.
#[inline(always)]
fn bearing_on(scene: Scene, ship: ShipId, target: ShipId, wanted: impl Fn(u8, &Battery) -> bool) -> GunSet {
    let (arc, range) = (scene.arc(ship, target), scene.range(ship, target));
    let is_clear = sighting::has_line_of_fire(scene, ship, target);
    let mut guns = GunSet::NONE;
    for (index, battery) in scene.design(ship).batteries.iter().enumerate() {
        let weapon = &battery.weapon;
        if battery.arc == arc
            && weapon.reaches(range)
            && (is_clear || weapon.lobs)
            && wanted(index as u8, battery)
        {
            guns = guns | battery.guns();
        }
    }
    guns
}

#[inline(always)]
pub fn bearing_on_enemies(scene: Scene, ship: ShipId, except: Option<ShipId>) -> GunSet {
    let mut guns = GunSet::NONE;
    for other in scene.ids() {
        if Some(other) != except && scene.is_a_threat(ship, other) && sighting::sees(scene, ship, other) {
            guns = guns | bearing_on(scene, ship, other, |_, _| true);
        }
    }
    guns
}

/// The weapons that a volley calls on, and the hands that they get.
#[inline(always)]
pub fn muster(scene: Scene, ship: ShipId, volley: Volley) -> (GunSet, Crews) {
    let served = scene.own(ship).served;
    let called = |index, battery: &Battery| {
        volley.battery.is_none_or(|only| only == index) && !(volley.aim == Part::Crew && battery.weapon.lobs)
    };
    let guns = bearing_on(scene, ship, volley.target, called) - served;
    let free = scene.spare_hands(ship);
    if let Some(crews) = Crews::enough_for_all(scene, ship, volley.posting, free) {
        return (guns, crews);
    }
    // Weapons that bear on other enemies keep their share of the hands, unless one battery is named.
    let shares = volley.battery.is_none() && volley.posting == Posting::Evenly;
    let others =
        if shares { bearing_on_enemies(scene, ship, Some(volley.target)) - served } else { GunSet::NONE };
    (guns, Crews::new(scene, volley.posting, guns | others, free))
}

/// The weapons that would go off if the volley were fired now.
#[inline(always)]
pub fn firing(scene: Scene, ship: ShipId, volley: Volley) -> impl Iterator<Item = u8> {
    let ((guns, mut crews), own) = (muster(scene, ship, volley), scene.own(ship));
    guns.iter().filter(move |&gun| crews.post(gun, own.work_at(gun)) > own.work_at(gun).into())
}

#[inline(always)]
pub fn check(scene: Scene, ship: ShipId, volley: Volley) -> Result<(), Refusal> {
    let target = volley.target;
    sighting::check_in_sight(scene, ship, target)?;
    scene.require(has_part(scene, target, volley.aim), rule::MASTS, || {
        format!("{} has no {} left to aim at. Aim at her hull.", scene.name(target), volley.aim)
    })?;
    match firing(scene, ship, volley).next() {
        Some(_) => Ok(()),
        None if scene.is_terse() => Err(Refusal::default()),
        None => Err(why_nothing_fires(scene, ship, volley)),
    }
}

#[inline]
fn has_part(scene: Scene, ship: ShipId, part: Part) -> bool {
    match part {
        Part::Hull => true,
        Part::Masts => scene.own(ship).masts_standing > 0,
        Part::Crew => scene.ship(ship).hands() > 0,
    }
}

#[cold]
fn why_nothing_fires(scene: Scene, ship: ShipId, volley: Volley) -> Refusal {
    let (target, own) = (volley.target, scene.own(ship));
    let named = (0..)
        .zip(&scene.design(ship).batteries)
        .filter(|(index, _)| volley.battery.is_none_or(|only| only == *index));
    let in_arc: Vec<&Battery> =
        named.map(|(_, battery)| battery).filter(|battery| battery.arc == scene.arc(ship, target)).collect();
    let (bearing, refusals): (Vec<_>, Vec<_>) = in_arc
        .iter()
        .map(|battery| check_reaches(scene, ship, battery, target).map(|()| battery))
        .partition(Result::is_ok);
    if bearing.is_empty() {
        let first = refusals.into_iter().find_map(Result::err);
        return first.unwrap_or_else(|| {
            scene.refusal(rule::CANNONS_PER_SIDE, || no_weapon_there(scene, ship, target))
        });
    }
    if volley.aim == Part::Crew && bearing.iter().flatten().all(|battery| battery.weapon.lobs) {
        return scene
            .refusal(common::rule::AIM_AT_CREW, || "A catapult cannot be aimed at the crew.".to_owned());
    }
    let least_work = muster(scene, ship, volley).0.iter().map(|gun| own.work_at(gun)).min();
    if let (Some(_), Err(refusal)) = (least_work, hands::check_spare(scene, ship, 1)) {
        return refusal;
    }
    let sparingly = firing(scene, ship, Volley { posting: Posting::Sparingly, ..volley }).count() as u16;
    scene.refusal(rule::GUN_CREW, || match least_work {
        None => "The weapons that bear have had their hands this round.".to_owned(),
        Some(_) if sparingly > 0 => format!(
            "With hands spread evenly, nothing is ready. Posted sparingly, they could fire {}.",
            words::count(sparingly, "weapon")
        ),
        Some(work) => format!(
            "Still loading: the readiest weapon needs {} before it can fire. Free hands reload when the turn ends.",
            words::count(work, "more action")
        ),
    })
}

#[inline(always)]
pub fn attack<'a>(scene: Scene, ship: ShipId, battery: &'a Battery, volley: Volley) -> Check<'a> {
    let (target, weapon, vessel) = (volley.target, &battery.weapon, scene.vessel(ship));
    let (why, ac) = match volley.aim {
        Part::Hull => ("to hit", scene.design(target).ac),
        Part::Masts => ("to hit a mast of", scene.design(target).ac),
        Part::Crew => ("to hit the crew of", scene.setup.house.crew_ac),
    };
    // `exploration-age.small-target`
    let is_small = scene.design(target).small && scene.ship(target).hands() > 0;
    let is_long =
        effects::range_steps(scene, ship, (scene.range(ship, target) > weapon.range.into()).into()) > 0;
    let check = Check::attack(Call::station(ship, Station::Gunner, why).about(target), ac)
        .plus(weapon.attack, &weapon.name)
        .plus(vessel.modifier(Station::Gunner, vessel.crew.gunnery), "gunnery")
        .with_edge_if(is_long, Edge::Disadvantage, "long range")
        .with_edge_if(is_small, Edge::Disadvantage, "a small target")
        .with_edge_if(volley.aim == Part::Masts, Edge::Disadvantage, "aiming at a mast");
    effects::on_attack(scene, check, target)
}

/// A natural 20 rolls the dice twice.
#[inline]
pub fn damage_dice(battery: &Battery, hit: Outcome) -> Dice {
    battery.weapon.damage.times(1 + u16::from(hit.natural == 20))
}

#[inline(never)]
pub fn fire<T: Table>(play: &mut Play<T>, ship: ShipId, volley: Volley) -> Result<(), T::Pause> {
    let (target, (guns, mut crews)) = (volley.target, muster(play.scene(), ship, volley));
    let (free, mark) = (crews.free(), Mark::of(play.scene(), target));
    let mut tally = Tally::default();
    'volley: for battery in &play.design(ship).batteries {
        let guns = guns & battery.guns();
        if guns.is_empty() {
            continue;
        }
        let attack = attack(play.scene(), ship, battery, volley);
        let shot = volley.shot.unwrap_or(battery.shot);
        for gun in guns.iter() {
            let work = play.own(ship).work_at(gun);
            let hands = crews.post(gun, work);
            if hands == 0 {
                continue;
            }
            // Firing is one action, and those left over go toward the next shot.
            let fires = hands > work.into();
            let owed = u16::from(work) + if fires { u16::from(battery.weapon.reload()) + 1 } else { 0 };
            play.emit_own(
                Event::GunServed { ship, gun, work: owed.saturating_sub(hands) as u8 },
                rule::GUN_CREW,
            );
            if !fires {
                continue;
            }
            tally.shots += 1;
            tally.fiery |= shot == Shot::Fire;
            let outcome = play.check(&attack)?;
            if outcome.success {
                tally.hits += 1;
                tally.toll += land(play, ship, volley, shot, &battery.weapon, damage_dice(battery, outcome))?;
                let scene = play.scene();

                if !mark.stands(scene) || !has_part(scene, target, volley.aim) {
                    volley::cease_fire(play);
                    break 'volley;
                }
            }
        }
    }
    effects::after_a_volley(play, ship);
    hands::employ(play, ship, free - crews.free());
    volley::spend_shot(play, ship, tally.shots, rule::ATTACK);
    play.emit_own(Event::VolleyFired { ship, target, aim: volley.aim, tally }, rule::ATTACK);
    Ok(())
}

/// One hit. Returns the hit points or the hands that it cost.
#[inline(always)]
fn land<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    volley: Volley,
    shot: Shot,
    weapon: &Weapon,
    dice: Dice,
) -> Result<i32, T::Pause> {
    let target = volley.target;
    if volley.aim == Part::Crew {
        return Ok(hands::lose(play, target, 1, common::rule::AIM_AT_CREW).into());
    }
    let rolled = play.roll(dice, Call::station(ship, Station::Gunner, "damage to").about(target))?;
    if weapon.damage_bonus != 0 {
        let (bonus, total) = (weapon.damage_bonus, weapon.with_bonus(rolled));
        play.explain(rule::ATTACK, || format!("With the weapon's {bonus:+}, {rolled} becomes {total}."));
    }
    let rolled = effects::past_the_shoring(play, target, weapon.with_bonus(rolled))?;
    damage::from_shot(play, target, volley.aim, shot, rolled)
}
