//! Firing: what bears, the one attack roll of a volley, and the reload.

use super::damage::{self, Blow};
use super::{Battery, Event, Part, Play, Quality, Scene, Table, Volley, Wound, crew, heroes, rule, story};
use crate::battle::{Call, Check, Outcome, Refusal, ShipId, Station};
use crate::common::stations::effects;
use crate::common::{hands, sighting, volley};
use crate::words;

pub const CRITICAL_DAMAGE: i32 = 3;

/// The guns that a volley would fire.
#[derive(Clone, Copy)]
pub struct Salvo<'a> {
    pub index: u8,
    pub battery: &'a Battery,
    pub guns: u8,
}

/// What came of a volley that hit.
#[derive(Clone, Copy)]
pub struct Hit {
    pub blow: Blow,
    pub critical: bool,
    pub wound: Option<Wound>,
}

/// Her batteries that are loaded and have guns left, each with as many as her free hands can serve.
#[inline]
pub fn loaded<'a>(scene: Scene<'a>, ship: ShipId) -> impl Iterator<Item = Salvo<'a>> {
    let own = scene.own(ship);
    let batteries = scene.design(ship).batteries.iter().enumerate();
    let loaded = batteries.filter(|&(index, _)| own.reloading[index] == 0 && own.guns[index] > 0);
    loaded.map(move |(index, battery)| {
        let served = scene.spare_hands(ship) / battery.gun.hands;
        Salvo { index: index as u8, battery, guns: served.min(own.guns[index].into()) as u8 }
    })
}

/// Whether she could fire, given something to fire at.
pub fn check_ready(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    check_fit(scene, ship)?;
    scene.require(loaded(scene, ship).any(|salvo| salvo.guns > 0), rule::RELOAD, || {
        format!("{} has no loaded guns with hands free to serve them.", scene.name(ship))
    })
}

#[inline]
fn check_fit(scene: Scene, ship: ShipId) -> Result<(), Refusal> {
    scene.require(crew::is_fit(scene, ship), rule::UNFIT_CREW, || {
        format!("{}'s crew is too badly hurt to work the guns.", scene.name(ship))
    })
}

/// What would go off if the volley were fired now, or why nothing would.
#[inline]
pub fn salvo<'a>(scene: Scene<'a>, ship: ShipId, volley: Volley) -> Result<Salvo<'a>, Refusal> {
    let target = volley.target;
    sighting::check_in_sight(scene, ship, target)?;
    let (arc, range) = (scene.arc(ship, target), scene.range(ship, target));
    let fires = |&Salvo { index, battery, guns }: &Salvo| {
        let bears = battery.arc == arc && range <= battery.gun.reach().into();
        bears && guns > 0 && volley.battery.is_none_or(|only| only == index)
    };
    let Some(salvo) = loaded(scene, ship).find(fires) else {
        return Err(if scene.is_terse() {
            Refusal::default()
        } else {
            why_nothing_fires(scene, ship, volley)
        });
    };
    check_fit(scene, ship)?;
    scene.require(
        volley.aim == Part::Hull
            || !scene.own(target).rigging.is_dead() && !scene.vessel(target).is_monster(),
        rule::RIGGING_SHOT,
        || format!("{} has no rigging left. Aim at her hull.", scene.name(target)),
    )?;
    sighting::check_line_of_fire(scene, ship, target)?;
    Ok(salvo)
}

#[cold]
fn why_nothing_fires(scene: Scene, ship: ShipId, volley: Volley) -> Refusal {
    let (own, target) = (scene.own(ship), volley.target);
    let (arc, range, target) = (scene.arc(ship, target), scene.range(ship, target), scene.name(target));
    let named = |index| volley.battery.is_none_or(|only| usize::from(only) == index);
    let batteries = scene.design(ship).batteries.iter().enumerate();
    let nearest_to_firing = batteries
        .filter(|&(index, battery)| battery.arc == arc && named(index) && own.guns[index] > 0)
        .min_by_key(|&(index, battery)| (range > battery.gun.reach().into(), own.reloading[index]));
    let (cited, reason) = match nearest_to_firing.map(|(index, battery)| (&battery.gun, own.reloading[index]))
    {
        None if volley.battery.is_some() => {
            (rule::ARCS, format!("That battery has no guns that bear on {target}."))
        }
        None => {
            (rule::ARCS, format!("{target} is in {}'s {arc} arc, where she has no guns.", scene.name(ship)))
        }
        Some((gun, _)) if range > gun.reach().into() => (
            rule::RANGE,
            format!("{target} is {} off, and a {} reaches {} ft.", words::feet(range), gun.name, gun.reach()),
        ),
        Some((gun, 0)) => (
            rule::GUN_CREWS,
            format!(
                "A {} takes {}, and she has {} free this round.",
                gun.name,
                words::count(gun.hands, "hand"),
                scene.spare_hands(ship)
            ),
        ),
        Some((_, rounds)) => (
            rule::RELOAD,
            format!("Her {arc} guns are loading, and are ready in {}.", words::count(rounds, "round")),
        ),
    };
    scene.refusal(cited, || reason)
}

/// `dino-pirates.range`.
#[inline]
pub fn range_penalty(scene: Scene, ship: ShipId, target: ShipId, battery: &Battery) -> i32 {
    let increments = scene.range(ship, target) as i32 / i32::from(battery.gun.increment);
    -2 * effects::range_steps(scene, ship, increments)
}

/// `dino-pirates.attack`: what a volley of so many guns adds, whatever its target.
#[inline]
pub fn bonus(scene: Scene, ship: ShipId, guns: u8) -> Check<'static> {
    let vessel = scene.vessel(ship);
    let check = Check::new(Call::station(ship, Station::Gunner, "to hit")).plus(guns / 2, "guns");
    let check = match vessel.hero_at(Station::Gunner) {
        Some(hero) => check.plus(hero.bonus, "gunner"),
        None => {
            check.plus(crew::quality(scene, ship).bonus(), "quality").plus(vessel.crew.gunnery, "gunnery")
        }
    };
    crew::hampered(scene, ship, check)
        .plus(vessel.design.commander, "commander")
        .plus(if scene.own(ship).round.guns_laid { heroes::LAYING_BONUS } else { 0 }, "well laid")
}

#[inline]
pub fn attack(scene: Scene, ship: ShipId, target: ShipId, salvo: Salvo) -> Check<'static> {
    let mut check = bonus(scene, ship, salvo.guns);
    (check.call.about, check.is_attack) = (Some(target), true);
    effects::on_attack(scene, check, target)
        .plus(range_penalty(scene, ship, target, salvo.battery), "range")
        .against(crew::defense(scene, target))
}

/// `dino-pirates.damage` and `dino-pirates.rigging-shot`: a hit, short of any critical.
#[inline]
pub fn blow(scene: Scene, ship: ShipId, volley: Volley, salvo: Salvo, hit: Outcome) -> Blow {
    let gun = &salvo.battery.gun;
    let margin = (hit.total - i32::from(crew::defense(scene, volley.target))).max(0);
    let resisted = if volley.aim == Part::Rigging { scene.setup.own_house.rigging_resistance } else { 0 };
    let extra = if gun.cannon { margin / 2 - i32::from(resisted) } else { 0 };
    Blow {
        part: volley.aim,
        damage: i32::from(gun.damage) + extra,
        to_heroes: gun.damage.into(),
        from: Some(ship),
        raking: damage::is_end_on(scene, volley.target, ship),
    }
}

/// `dino-pirates.reload`: the rounds that a volley fired now would take.
pub fn reload_rounds(scene: Scene, ship: ShipId) -> u8 {
    let (design, quality) =
        (scene.design(ship), crew::quality_at_the_guns(scene, ship, heroes::speeds_reloads(scene, ship)));
    let rounds = match quality.unwrap_or(Quality::Rabble) {
        Quality::Rabble => 15,
        Quality::Poor => 12,
        Quality::Average => 10,
        Quality::Superior => 8,
        Quality::Expert => 6,
    };
    rounds * (1 + u8::from(design.muzzle_loading)) - 2 * u8::from(design.expert_gunner)
}

pub fn fire<T: Table>(play: &mut Play<T>, ship: ShipId, volley: Volley) -> Result<(), T::Pause> {
    let Ok(Salvo { index, guns, .. }) = salvo(play.scene().terse(), ship, volley) else { return Ok(()) };
    let (target, battery) = (volley.target, &play.design(ship).batteries[usize::from(index)]);
    let salvo = Salvo { index, battery, guns };
    let (attack, rounds) = (attack(play.scene(), ship, target, salvo), reload_rounds(play.scene(), ship));
    play.emit_own(Event::ReloadSet { ship, battery: index, rounds }, rule::RELOAD);
    hands::employ(play, ship, u16::from(guns) * battery.gun.hands);
    volley::spend_shot(play, ship, guns.into(), rule::ATTACK);
    heroes::lose_the_aim(play, ship);
    effects::after_a_volley(play, ship);

    let outcome = play.check(&attack)?;
    let mut blow = blow(play.scene(), ship, volley, salvo, outcome);
    let critical = outcome.natural == 20 && confirms(play, &attack)?;
    let wound = if outcome.success {
        play.explain(rule::DAMAGE, || working(salvo, outcome.total - attack.target.unwrap_or(0), blow));
        blow.damage += if critical { CRITICAL_DAMAGE } else { 0 };
        damage::save_against(play, target, blow)?
    } else {
        None
    };
    play.tell(if outcome.success && blow.raking { rule::RAKING } else { rule::ATTACK }, |scene| {
        story::volley(scene, ship, volley, salvo, outcome.success.then_some(Hit { blow, critical, wound }))
    });
    if outcome.success { damage::suffer(play, target, blow, wound) } else { Ok(()) }
}

/// `dino-pirates.critical`.
fn confirms<T: Table>(play: &mut Play<T>, attack: &Check) -> Result<bool, T::Pause> {
    let hits = volley::confirms(play, attack)?;
    play.explain(rule::CRITICAL, || match hits {
        true => format!("That would hit too, which adds {CRITICAL_DAMAGE} damage."),
        false => "That would miss, so the hit is an ordinary one.".to_owned(),
    });
    Ok(hits)
}

fn working(salvo: Salvo, margin: i32, blow: Blow) -> String {
    let (gun, margin) = (&salvo.battery.gun, margin.max(0));
    let mut text = format!("A {} deals {:+}", gun.name, gun.damage);
    if gun.cannon {
        text += &format!(", {:+} for beating Defense by {margin}", margin / 2);
        if blow.part == Part::Rigging {
            text += &format!(", {:+} against rigging", blow.damage - i32::from(gun.damage) - margin / 2);
        }
        text += &format!(": {:+}", blow.damage);
    }
    text + "."
}
