//! `southland.crew`, `southland.weapons` and `southland.natural-hit`.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::damage::{self, Blow};
use super::design::NaturalHit;
use super::event::Tally;
use super::movement::range;
use super::{Aim, Battery, Evasion, Event, Kind, Level, Play, Scene, Shot, Table, Weapons, rule};
use crate::battle::{self, Call, Check, Outcome, Refusal, ShipId, Station};
use crate::common::stations::{Boon, effects};
use crate::common::volley::{self, Mark};
use crate::common::{hands, sighting};
use crate::words;

const CASTLE_AC: i16 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    pub target: ShipId,
    #[serde(default)]
    pub aim: Aim,
    /// Each weapon's usual shot, if left out.
    pub shot: Option<Shot>,
    /// Fires only the weapons of this kind.
    pub with: Option<Kind>,
    #[serde(default)]
    pub posting: Posting,
}

/// Which weapons get hands, in the order listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Posting {
    #[default]
    All,
    /// Only those that can take this shot.
    InReach,
}

/// The weapons that would fire.
#[derive(Clone, Copy, Default)]
pub struct Posted {
    pub weapons: Weapons,
    /// The one among them that is short-handed, and its hands.
    short: (Weapons, u16),
}

impl Volley {
    pub const fn at(target: ShipId) -> Self {
        Self { target, aim: Aim::Hull, shot: None, with: None, posting: Posting::All }
    }
}

/// Her batteries, each with those of its weapons that have not been destroyed, if any.
#[inline]
pub fn standing(scene: Scene<'_>, ship: ShipId) -> impl Iterator<Item = (&Battery, Weapons)> {
    let destroyed = scene.own(ship).destroyed;
    let batteries = scene.design(ship).batteries.iter();
    batteries
        .map(move |battery| (battery, battery.weapons.without(destroyed)))
        .filter(|(_, left)| !left.is_empty())
}

/// Whether any weapon of hers carries to that range, with any shot.
#[inline]
pub fn reaches(scene: Scene, ship: ShipId, range: Level) -> bool {
    standing(scene, ship).any(|(battery, _)| battery.weapon.load(Shot::Solid).reaches(range))
}

#[inline]
fn can_take(battery: &Battery, volley: Volley, range: Level) -> bool {
    volley.with.is_none_or(|kind| kind == battery.weapon.kind)
        && battery.weapon.load(volley.shot.unwrap_or(battery.shot)).reaches(range)
}

/// Posts her free hands to the weapons that have not fired this round.
#[inline]
pub fn post(scene: Scene, ship: ShipId, volley: Volley) -> Posted {
    let (own, range) = (scene.own(ship), range(scene, ship, volley.target));
    let (mut free, mut posted) = (scene.spare_hands(ship), Posted::default());
    for (battery, weapons) in standing(scene, ship) {
        let (takes_part, crew) = (can_take(battery, volley, range), battery.weapon.crew);
        if !takes_part && volley.posting == Posting::InReach {
            continue;
        }
        for weapon in weapons.without(own.this_round.fired).each() {
            let hands = free.min(crew);
            let fires = takes_part && (hands == crew || hands > 0 && !own.fired_last_round.has(weapon));
            if fires {
                posted.weapons = posted.weapons.with(weapon);
                posted.short = if hands < crew { (weapon, hands) } else { posted.short };
            }
            if fires || volley.posting == Posting::All {
                free -= hands;
            }
        }
    }
    posted
}

#[inline]
pub fn check(scene: Scene, ship: ShipId, volley: Volley) -> Result<(), Refusal> {
    let Volley { target, aim, .. } = volley;
    sighting::check_in_sight(scene, ship, target)?;
    let is_shielded = scene.own(target).evasion == Evasion::JustSighted && scene.in_fight(target);
    scene.require(!is_shielded, rule::EVASION, || {
        format!(
            "{} is only just sighted, and has her chance to evade before anyone fires.",
            scene.name(target)
        )
    })?;
    scene.require(aim.is_there(scene, target), rule::CALLED_SHOT, || {
        format!("{} shows no {} to aim at.", scene.name(target), words::phrase(&aim.to_string()))
    })?;
    match post(scene, ship, volley).weapons {
        Weapons::NONE if scene.is_terse() => Err(Refusal::default()),
        Weapons::NONE => Err(why_nothing_fires(scene, ship, volley)),
        _ => Ok(()),
    }
}

fn why_nothing_fires(scene: Scene, ship: ShipId, volley: Volley) -> Refusal {
    let (own, range) = (scene.own(ship), range(scene, ship, volley.target));
    let in_reach = || standing(scene, ship).filter(|(battery, _)| can_take(battery, volley, range));
    let (rule, reason) = if standing(scene, ship).next().is_none() {
        (rule::WEAPONS, format!("{} has no weapons to fire.", scene.name(ship)))
    } else if in_reach().next().is_none() {
        let (name, range) = (scene.name(volley.target), scene.setup.ground.range_words(range.into()));
        (rule::WEAPONS, format!("No weapon can reach {name} with that shot. Her range is {range}."))
    } else if in_reach().all(|(_, weapons)| weapons.without(own.this_round.fired).is_empty()) {
        (rule::CREW, "The weapons that reach have fired this round.".to_owned())
    } else if let Err(refusal) = hands::check_spare(scene, ship, 1) {
        return refusal;
    } else if post(scene, ship, Volley { posting: Posting::InReach, ..volley }).weapons.is_empty() {
        (rule::CREW, "Short-handed, a weapon fires only every other round.".to_owned())
    } else {
        (
            rule::CREW,
            "Her hands run out before the weapons that reach. Post them to those in reach.".to_owned(),
        )
    };
    scene.refusal(rule, || reason)
}

#[inline]
pub fn attack(scene: Scene, ship: ShipId, volley: Volley) -> Check<'static> {
    let vessel = scene.vessel(ship);
    let ac = if volley.aim.is_a_castle() { CASTLE_AC } else { scene.design(volley.target).ac };
    let why = if volley.aim == Aim::Hull { "to hit" } else { "a called shot at" };
    let check = Check::attack(Call::station(ship, Station::Gunner, why).about(volley.target), ac)
        .plus(vessel.modifier(Station::Gunner, vessel.crew.gunnery), "gunnery");
    effects::on_attack(scene, check, volley.target)
}

/// `None` for a miss, or else whether the hit is a natural one, as a called shot must be.
#[inline]
pub fn hit(scene: Scene, attack: &Check, aim: Aim, outcome: Outcome) -> Option<bool> {
    let die =
        outcome.natural + effects::BONUS * i32::from(effects::has(scene, attack.call.ship, Boon::Called));
    let natural = match scene.setup.own_house.natural_hit {
        NaturalHit::Die => attack.target.is_some_and(|ac| die >= ac),
        NaturalHit::Twenty => die >= 20,
    };
    (outcome.success && (natural || aim == Aim::Hull)).then_some(natural)
}

#[inline]
pub fn fire<T: Table>(play: &mut Play<T>, ship: ShipId, volley: Volley) -> Result<(), T::Pause> {
    let (Volley { target, aim, .. }, scene) = (volley, play.scene());
    let (posted, attack) = (post(scene, ship, volley), attack(scene, ship, volley));
    let (mark, lost_before) = (Mark::of(scene, target), scene.ship(target).muster[battle::Berth::Lost]);
    let (mut tally, mut hands_used) = (Tally::default(), 0);
    'volley: for battery in &play.design(ship).batteries {
        let shot = volley.shot.unwrap_or(battery.shot);
        for weapon in battery.weapons.each().filter(|&weapon| posted.weapons.has(weapon)) {
            hands_used += if posted.short.0 == weapon { posted.short.1 } else { battery.weapon.crew };
            tally.fired = tally.fired.with(weapon);
            tally.burning += u16::from(shot == Shot::Fire);
            let outcome = play.check(&attack)?;
            let Some(natural) = hit(play.scene(), &attack, aim, outcome) else {
                if outcome.success {
                    play.explain(rule::CALLED_SHOT, || {
                        "It is no natural hit, so the called shot misses.".into()
                    });
                }
                continue;
            };

            tally.hits += 1;
            tally.shp += land(play, ship, volley, battery, natural)?;
            let scene = play.scene();

            if !mark.stands(scene) || !aim.is_there(scene, target) {
                volley::cease_fire(play);
                break 'volley;
            }
        }
    }
    effects::after_a_volley(play, ship);
    hands::employ(play, ship, hands_used);
    tally.hands = play.ship(target).muster[battle::Berth::Lost] - lost_before;
    volley::spend_shot(play, ship, tally.fired.len(), rule::WEAPONS);
    let rule = if aim == Aim::Hull { rule::WEAPONS } else { rule::CALLED_SHOT };
    play.emit_own(Event::VolleyFired { ship, target, aim, tally }, rule);
    Ok(())
}

/// One hit. Returns the SHP that it cost.
#[inline]
fn land<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    volley: Volley,
    battery: &Battery,
    natural: bool,
) -> Result<u16, T::Pause> {
    let (Volley { target, aim, .. }, shot) = (volley, volley.shot.unwrap_or(battery.shot));
    if natural {
        play.explain(rule::NATURAL_HIT, || "That is a natural hit.".into());
    }
    let call = Call::station(ship, Station::Gunner, "damage to").about(target);
    let rolled = play.roll(battery.weapon.load(shot).damage, call)?;
    let rolled = effects::past_the_shoring(play, target, rolled)?;
    let blow = Blow {
        hp: aim.to_the_hull(rolled),
        burns: shot == Shot::Fire,
        holes: natural && shot == Shot::Solid,
        batters: battery.weapon.is_catapult(),
    };
    if aim != Aim::Hull {
        damage::wreck(play, target, aim, rolled)?;
    }
    damage::strike(play, target, blow)
}
