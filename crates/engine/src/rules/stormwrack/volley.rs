//! A volley, shot by shot.

use weathergage_dice::Dice;

use super::event::Tally;
use super::grid::SECTION_FEET;
use super::gunnery::{self, MOST_MISSES};
use super::state::{Gun, Memory, Spot};
use super::{
    Battery, Delivery, Event, Play, Scene, Shot, Table, Volley, Weapon, damage, fire, ramming, rule,
};
use crate::battle::{Call, Check, Outcome, ShipId, Station};
use crate::common::harm::Part;
use crate::common::stations::effects;
use crate::common::volley::{self, Mark};
use crate::common::{self, hands};

impl Volley {
    /// A hand is picked out with solid shot.
    #[inline]
    pub(super) fn shot_for(self, battery: &Battery) -> Shot {
        if self.part() == Part::Crew { battery.weapon.shot } else { battery.loaded_with(self.shot) }
    }
}

pub fn fire<T: Table>(play: &mut Play<T>, ship: ShipId, volley: Volley) -> Result<(), T::Pause> {
    let (target, guns) = (volley.target, gunnery::firing(play.scene(), ship, volley));
    let mark = Mark::of(play.scene(), target);
    let (mut tally, mut gp_spent, mut cited) = (Tally::default(), play.own(ship).gp_spent, rule::DIRECT_FIRE);
    'volley: for battery in &play.design(ship).batteries {
        let shot = volley.shot_for(battery);
        for gun in guns.and(battery.guns()).iter() {
            gp_spent = gp_spent.saturating_add(battery.weapon.price(shot, play.setup.own_house.powder));
            if let Some(stores) = play.own(ship).stores.and_then(|stores| stores.after(&battery.weapon, shot))
            {
                play.emit_own(Event::StoresChanged { ship, stores }, rule::STORES);
            }
            cited = match battery.weapon.delivery {
                Delivery::Direct => rule::DIRECT_FIRE,
                Delivery::Indirect => rule::INDIRECT_FIRE,
                Delivery::Spout => rule::FIRESPOUT,
            };
            let memory = shoot(play, ship, (battery, gun, shot), volley, &mut tally)?;
            let state = Gun { left: battery.weapon.reload(), memory };
            play.emit_own(Event::Fired { ship, gun: gun as u8, state }, rule::WEAPONS);

            let scene = play.scene();

            if !mark.stands(scene) || !gunnery::has_part(scene, target, volley.part()) {
                volley::cease_fire(play);
                break 'volley;
            }
        }
    }
    effects::after_a_volley(play, ship);
    hands::employ(play, ship, tally.shots);
    volley::spend_shot(play, ship, tally.shots, rule::POWDER);
    play.emit_own(Event::VolleyFired { ship, target, aim: volley.part(), tally, gp_spent }, cited);
    Ok(())
}

/// One shot. Returns what it leaves for the weapon to remember.
#[inline]
fn shoot<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    (battery, gun, shot): (&Battery, u16, Shot),
    volley: Volley,
    tally: &mut Tally,
) -> Result<Option<Memory>, T::Pause> {
    let (target, weapon) = (volley.target, &battery.weapon);
    let attack = gunnery::attack(play.scene(), ship, battery, gun, volley);
    let outcome = play.check(&attack)?;
    tally.shots += 1;
    tally.fiery |= shot.is_fiery();
    if !outcome.success {
        let scene = play.scene();
        return Ok((weapon.delivery == Delivery::Indirect).then(|| Memory::Ranging {
            target,
            misses: (gunnery::misses(scene, ship, gun, target) + 1).min(MOST_MISSES),
            moves: gunnery::moves_of(scene, ship, target),
        }));
    }
    tally.hits += 1;
    let Some(spot) = spot(play.scene(), ship, weapon, volley) else {
        tally.hands += hands::lose(play, target, 1, common::rule::AIM_AT_CREW);
        return Ok(None);
    };
    let dice = match shot.is_fiery() {
        false if play.setup.own_house.critical_hits_on_ships => {
            with_any_critical(play, weapon, &attack, outcome)?
        }
        _ => weapon.dice(shot),
    };
    let rolled = play.roll(dice, Call::station(ship, Station::Gunner, "damage to").about(target))?;
    let rolled = effects::past_the_shoring(play, target, rolled)?;
    if !shot.is_fiery() {
        tally.damage += u32::from(damage::from_shot(play, target, spot, shot, rolled)?);
        return Ok(None);
    }
    fire::splash(play, target, spot, rolled, tally)?;
    Ok(Some(Memory::Splash { target, spot }))
}

/// Where a hit lands, unless that is among the crew.
#[inline]
pub fn spot(scene: Scene, ship: ShipId, weapon: &Weapon, volley: Volley) -> Option<Spot> {
    let (grid, own) = (scene.design(volley.target).grid, scene.own(volley.target));
    match volley.part() {
        Part::Hull if weapon.delivery == Delivery::Spout => {
            let feet = weapon.reach().saturating_sub(scene.range(ship, volley.target) as u16);
            let sections = feet.div_ceil(SECTION_FEET).max(1) as u8;
            Some(Spot::Line(ramming::path_into(scene, ship, volley.target), sections))
        }
        Part::Hull => {
            let named = volley.section.map(|number| number - 1).filter(|&section| own.hull.stands(section));
            named.or_else(|| own.hull.weakest(grid)).map(Spot::Section)
        }
        Part::Masts => {
            let named = volley.mast.map(|number| number - 1).filter(|&mast| own.masts[usize::from(mast)] > 0);
            named.or_else(|| own.weakest_mast()).map(Spot::Mast)
        }
        Part::Crew => None,
    }
}

/// A threat that a second roll confirms multiplies the dice.
fn with_any_critical<T: Table>(
    play: &mut Play<T>,
    weapon: &Weapon,
    attack: &Check,
    hit: Outcome,
) -> Result<Dice, T::Pause> {
    let Some(critical) = weapon.critical.filter(|critical| hit.natural >= critical.threat) else {
        return Ok(weapon.damage);
    };
    let confirmed = volley::confirms(play, attack)?;
    play.explain(rule::OBJECT_DAMAGE, || {
        format!("The critical hit is {}confirmed.", if confirmed { "" } else { "not " })
    });
    Ok(weapon.damage.times(if confirmed { critical.times } else { 1 }))
}
