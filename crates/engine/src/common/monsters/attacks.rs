//! A monster's attacks, which deal `common.harm`.

use super::Attack;
use crate::battle::{Call, Check, Event, Play, Refusal, Rules, Scene, ShipId, Table};
use crate::common::harm::{self, Harm, Part, Shape};
use crate::common::volley::Mark;
use crate::common::{grapple, rule, seamanship, sighting};
use crate::story::Told;
use crate::view::Cue;
use crate::words;

/// An attack that reaches no farther than this is a blow, and is not drawn as shot.
const ARMS_LENGTH: u16 = 60;

/// Whether one attack could be made on a ship in sight.
fn check_reaches<R: Rules>(scene: Scene<R>, ship: ShipId, index: u8, target: ShipId) -> Result<(), Refusal> {
    let (name, target_name) = (|| scene.name(ship), || scene.name(target));
    let Some(attack) = super::of(scene, ship).attacks.get(usize::from(index)) else {
        return Err(scene.refusal(rule::MONSTERS, || format!("{} has no such attack.", name())));
    };
    let (range, wait) = (scene.range(ship, target), scene.ship(ship).lurking.waits[usize::from(index)]);
    scene.require(wait == 0, rule::MONSTERS, || {
        format!("{} can use its {} again in {}.", name(), attack.name, words::count(wait, "turn"))
    })?;
    scene.require(scene.feet(ship, target) <= attack.reach.into(), rule::MONSTERS, || {
        let (ground, reach) = (&scene.setup.ground, attack.reach / scene.setup.ground.unit());
        let (range, reach) = (ground.range_words(range), ground.range_words(reach.into()));
        format!("The range to {} is {range}, and the reach of its {} is {reach}.", target_name(), attack.name)
    })?;
    scene.require(
        attack.part != Part::Crew || R::hands_in_the_open(scene, target) > 0,
        rule::MONSTERS,
        || format!("There are no hands in the open aboard {} to seize.", target_name()),
    )?;
    if attack.lobs { Ok(()) } else { sighting::check_line_of_fire(scene, ship, target) }
}

fn called<R: Rules>(scene: Scene<R>, ship: ShipId, with: Option<u8>) -> std::ops::RangeInclusive<u8> {
    let last = super::of(scene, ship).attacks.len().saturating_sub(1) as u8;
    with.map_or(0..=last, |only| only..=only)
}

pub(super) fn check<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    target: ShipId,
    with: Option<u8>,
) -> Result<(), Refusal> {
    sighting::check_in_sight(scene, ship, target)?;
    scene.require(!scene.ship(ship).lurking.submerged, rule::MONSTERS, || {
        format!("{} must surface to attack.", scene.name(ship))
    })?;
    let mut verdicts = called(scene, ship, with).map(|index| check_reaches(scene, ship, index, target));
    let first = verdicts.next().unwrap_or(Ok(()));
    verdicts.find(Result::is_ok).unwrap_or(first)
}

pub fn attack_roll<'a, R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    attack: &'a Attack,
    target: ShipId,
) -> Check<'a> {
    let (why, defense) = match attack.part {
        Part::Crew => ("to seize the crew of", scene.setup.house.crew_ac),
        Part::Hull | Part::Masts => ("to hit", R::defense(scene, target)),
    };
    Check::attack(Call::crew(ship, why).about(target), defense).plus(attack.bonus, &attack.name)
}

pub(super) fn make<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    target: ShipId,
    with: Option<u8>,
) -> Result<(), T::Pause> {
    let Some(monster) = &play.vessel(ship).role.monster else { return Ok(()) };
    let mark = Mark::of(play.scene(), target);
    for index in called(play.scene(), ship, with) {
        if !mark.stands(play.scene()) || check_reaches(play.scene().terse(), ship, index, target).is_err() {
            continue;
        }
        let (attack, mut lurking) = (&monster.attacks[usize::from(index)], play.ship(ship).lurking);
        lurking.waits[usize::from(index)] = attack.reload + 1;
        play.emit(Event::Lurked { ship, lurking }, rule::MONSTERS);
        for _ in 0..attack.count {
            if mark.stands(play.scene()) {
                strike(play, ship, attack, target)?;
            }
        }
    }
    Ok(())
}

fn strike<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    attack: &Attack,
    target: ShipId,
) -> Result<(), T::Pause> {
    let hits = play.check(&attack_roll(play.scene(), ship, attack, target))?.success;
    play.tell(rule::MONSTERS, |scene| {
        let (name, verb) = (scene.name(ship), if hits { "hits" } else { "misses" });
        let told =
            Told::plain(target, format!("{name} {verb} {} with its {}.", scene.name(target), attack.name));
        let fiery = attack.kind == harm::DamageKind::Fire;
        match attack.reach {
            ..=ARMS_LENGTH => told,
            _ => told.cued(Cue::Volley { from: ship, to: target, shots: 1, hits: hits.into(), fiery }),
        }
    });
    if !hits {
        return Ok(());
    }
    let rolled = match attack.dice.count {
        0 => 0,
        _ => play.roll(attack.dice, Call::crew(ship, "harm to").about(target))?,
    };
    harm::deal(play, &blow(play.scene(), ship, attack, target), (rolled + attack.plus).max(0))?;
    if attack.grapples { take_hold(play, ship, target) } else { Ok(()) }
}

/// It falls on the part of her that is nearest.
fn blow<R: Rules>(scene: Scene<R>, ship: ShipId, attack: &Attack, target: ShipId) -> Harm {
    let (size, from) =
        (scene.vessel(target).size, scene.hull(target).on_deck(scene.ship(ship).pose.center()));
    let aboard =
        |feet: f64, extent: u16| feet.clamp(-f64::from(extent) / 2.0, f64::from(extent) / 2.0) as i16;
    Harm {
        ship: target,
        amount: String::new(),
        kind: attack.kind,
        magical: false,
        siege: true,
        part: attack.part,
        shape: Shape::Burst,
        area: 0,
        forward: aboard(from.y, size.length),
        starboard: aboard(from.x, size.beam),
        quenches: false,
    }
}

fn take_hold<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    target: ShipId,
) -> Result<(), T::Pause> {
    let scene = play.scene();
    let can_be_held = scene.in_fight(target)
        && !scene.vessel(target).is_monster()
        && !scene.ship(ship).grappled.contains(target)
        && scene.feet(ship, target) <= grapple::GRAPNEL_RANGE;
    if !can_be_held {
        return Ok(());
    }
    let succeeded = seamanship::outsails(play, (ship, "to take hold of"), (target, "to keep clear of"))?;
    play.emit(Event::GrapnelsTried { ship, other: target, succeeded }, rule::MONSTERS);
    if succeeded {
        grapple::make_fast(play, ship, target);
    }
    Ok(())
}
