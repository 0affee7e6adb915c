//! Alchemist's fire, burning sections, and putting them out.

use weathergage_dice::Dice;

use super::event::Tally;
use super::state::{Gun, Memory, Sections, Spot};
use super::{Event, Play, Scene, Shot, Table, damage, propulsion, rule};
use crate::battle::{Call, Refusal, Rule, ShipId, Station};
use crate::common::{hands, seamanship};
use crate::story::Told;
use crate::view::Tone;
use crate::words;

pub const HANDS_IN_A_PARTY: u16 = 2;
const DC_TO_PUT_OUT: i16 = 15;
const HANDS_CAUGHT: Dice = Dice::new(1, 4);
const BURNING: Dice = Dice::new(1, 6);

/// Returns whether the section has changed.
pub fn set<T: Table>(play: &mut Play<T>, ship: ShipId, section: u16, burning: bool, cited: Rule) -> bool {
    let hull = &play.own(ship).hull;
    let changes = hull.burning.contains(section) != burning && (hull.stands(section) || !burning);
    if changes {
        play.emit_own(Event::FireChanged { ship, section, burning }, cited);
    }
    changes
}

/// The highest section that stands over each of these.
pub fn uppermost(scene: Scene, ship: ShipId, sections: impl Iterator<Item = u16>) -> Sections {
    let (grid, hull) = (scene.design(ship).grid, &scene.own(ship).hull);
    sections.filter_map(|section| grid.column(section).rfind(|&section| hull.stands(section))).collect()
}

/// The standing sections that fire at a spot covers.
pub fn covered(scene: Scene, ship: ShipId, spot: Spot) -> Sections {
    let (grid, hull) = (scene.design(ship).grid, &scene.own(ship).hull);
    match spot {
        Spot::Section(struck) => {
            grid.neighbors(struck).chain([struck]).filter(|&section| hull.stands(section)).collect()
        }
        Spot::Line(path, length) => uppermost(scene, ship, grid.follow(path).take(length.into())),
        Spot::Mast(_) => Sections::NONE,
    }
}

/// The rule of the fire that lands at a spot, and its dice on the round after.
const fn source(spot: Spot) -> (Rule, Dice) {
    match spot {
        Spot::Line(..) => (rule::FIRESPOUT, Dice::new(3, 6)),
        Spot::Section(_) | Spot::Mast(_) => (rule::FIREBOMB, Dice::new(1, 6)),
    }
}

fn scorch<T: Table>(play: &mut Play<T>, ship: ShipId, spot: Spot, rolled: i32) -> Result<u32, T::Pause> {
    let amount = damage::reduce(
        play,
        damage::timber_at(play.design(ship), spot),
        damage::resistance_to(play.vessel(ship), Shot::Flasks),
        rolled,
    );
    if let Spot::Mast(mast) = spot {
        damage::wound_mast(play, ship, mast, amount);
        return Ok(amount.into());
    }
    damage::hit_all(play, ship, covered(play.scene(), ship, spot), amount, source(spot).0)
}

/// A hit by a firebomb or a firespout.
pub fn splash<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    spot: Spot,
    rolled: i32,
    tally: &mut Tally,
) -> Result<(), T::Pause> {
    let (sections, (cited, _)) = (covered(play.scene(), ship, spot), source(spot));
    tally.damage += scorch(play, ship, spot, rolled)?;
    let caught = play.roll(HANDS_CAUGHT, Call::crew(ship, "hands caught in the fire"))? as u16;
    tally.hands +=
        hands::lose(play, ship, caught.min(propulsion::hands_in_the_open(play.scene(), ship)), cited);
    kindle(play, ship, sections)?;
    hands::endanger_heroes(play, ship, cited, || {
        format!(
            "anyone in the flames takes {rolled} fire and catches fire, or half and does not on a DC 15 Reflex save."
        )
    });
    Ok(())
}

/// Each of these sections may catch.
pub fn kindle<T: Table>(play: &mut Play<T>, ship: ShipId, sections: Sections) -> Result<(), T::Pause> {
    if play.vessel(ship).is_monster() {
        return Ok(());
    }
    let mut lit = Sections::NONE;
    for section in sections.iter() {
        let hull = &play.own(ship).hull;
        if hull.stands(section)
            && !hull.burning.contains(section)
            && play.chance(play.setup.own_house.catch_fire, Call::crew(ship, "whether a section catches"))?
        {
            lit.set(section, set(play, ship, section, true, rule::FIRES));
        }
    }
    if !lit.is_empty() {
        play.tell(rule::FIRES, |scene| {
            let place = match (scene.design(ship).is_boat, lit.len()) {
                (true, _) => String::new(),
                (_, 1) => format!(" in section {}", words::list(lit.iter().map(|section| section + 1))),
                _ => format!(" in sections {}", words::list(lit.iter().map(|section| section + 1))),
            };
            Told::grave(ship, format!("{} catches fire{place}.", scene.name(ship)))
        });
    }
    Ok(())
}

/// At the start of the round, what her weapons threw in the last one burns on.
#[inline]
pub fn burn_on<T: Table>(play: &mut Play<T>, thrower: ShipId) -> Result<(), T::Pause> {
    for gun in play.own(thrower).splashing.iter() {
        let state = play.own(thrower).gun(gun);
        let Some(Memory::Splash { target, spot }) = state.memory else { continue };
        let (cited, dice) = source(spot);
        play.emit_own(
            Event::GunSet { ship: thrower, gun: gun as u8, state: Gun { memory: None, ..state } },
            cited,
        );
        if play.ship(target).status.is_present() {
            let rolled = play.roll(dice, Call::crew(target, "damage from the fire that clings to her"))?;
            let lost = scorch(play, target, spot, rolled)?;
            play.tell(cited, |scene| {
                let text =
                    format!("The alchemist's fire on {} burns out, for {lost} damage.", scene.name(target));
                Told::summary(target, text).toned(Tone::Quiet)
            });
        }
    }
    Ok(())
}

#[inline]
pub fn burn<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let is_alight = play.own(ship).hull.fires > 0 && play.ship(ship).status.is_present();
    if is_alight { burn_and_spread(play, ship) } else { Ok(()) }
}

fn burn_and_spread<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<(), T::Pause> {
    let (mut lost, mut spread) = (0, 0u16);
    for section in play.own(ship).hull.burning.iter() {
        if !play.own(ship).hull.stands(section) || !play.ship(ship).status.is_present() {
            continue;
        }
        let rolled = play.roll(BURNING, Call::crew(ship, "damage from a burning section"))?;
        lost += rolled;
        damage::hit(play, ship, section, rolled as u16, rule::FIRES)?;
        if play.chance(play.setup.own_house.fire_spread, Call::crew(ship, "whether it spreads"))? {
            spread += u16::from(light_a_neighbor(play, ship, section)?);
        }
    }
    play.tell(rule::FIRES, |scene| {
        let more = if spread > 0 {
            format!(", and the fire spreads to {}", words::count(spread, "more section"))
        } else {
            String::new()
        };
        Told::summary(ship, format!("{} burns for {lost} damage{more}.", scene.name(ship)))
    });
    Ok(())
}

/// One at random of those that stand. Returns whether it was not alight already.
fn light_a_neighbor<T: Table>(play: &mut Play<T>, ship: ShipId, section: u16) -> Result<bool, T::Pause> {
    let (grid, hull) = (play.design(ship).grid, &play.own(ship).hull);
    let fuel: Sections = grid.neighbors(section).filter(|&neighbor| hull.stands(neighbor)).collect();
    let call = Call::crew(ship, "the neighbor that it reaches");
    let place = if fuel.len() > 1 { play.pick(fuel.len(), call)? } else { 0 };
    Ok(fuel.iter().nth(place.into()).is_some_and(|neighbor| set(play, ship, neighbor, true, rule::FIRES)))
}

pub fn check_douse(scene: Scene, ship: ShipId, count: Option<u16>) -> Result<(), Refusal> {
    scene.require(scene.own(ship).hull.fires > 0, rule::FIRES, || {
        format!("{} is not on fire.", scene.name(ship))
    })?;
    let count = count.unwrap_or(HANDS_IN_A_PARTY);
    scene.require(count >= HANDS_IN_A_PARTY, rule::FIRES, || {
        "It takes two hands to fight a fire.".to_owned()
    })?;
    hands::check_spare(scene, ship, count)
}

pub fn douse<T: Table>(play: &mut Play<T>, ship: ShipId, count: Option<u16>) -> Result<(), T::Pause> {
    let parties = count.unwrap_or(play.scene().spare_hands(ship)) / HANDS_IN_A_PARTY;
    let used = put_out(play, ship, parties)?;
    hands::employ(play, ship, used * HANDS_IN_A_PARTY);
    Ok(())
}

/// Each party in turn tries the burning section that is nearest to falling. Returns how many were needed.
pub fn put_out<T: Table>(play: &mut Play<T>, ship: ShipId, parties: u16) -> Result<u16, T::Pause> {
    let (before, mut used) = (play.own(ship).hull.fires, 0);
    while used < parties
        && let hull = &play.own(ship).hull
        && let Some(section) = hull.burning.iter().min_by_key(|&section| hull.hp(section))
    {
        used += 1;
        let check = seamanship::check_at(play.scene(), ship, Station::Bosun, "to put out a fire");
        if play.check(&check.against(DC_TO_PUT_OUT))?.success {
            set(play, ship, section, false, rule::FIRES);
        }
    }
    report(play, ship, before);
    Ok(used)
}

pub fn quench<T: Table>(play: &mut Play<T>, ship: ShipId, sections: impl Iterator<Item = u16>) {
    let before = play.own(ship).hull.fires;
    if sections.filter(|&section| set(play, ship, section, false, rule::FIRES)).count() > 0 {
        report(play, ship, before);
    }
}

fn report<T: Table>(play: &mut Play<T>, ship: ShipId, before: u16) {
    play.tell(rule::FIRES, |scene| {
        let (name, left) = (scene.name(ship), scene.own(ship).hull.fires);
        let text = match before - left {
            0 => format!("{name} fights the fire in vain."),
            _ if left == 0 => format!("The fire aboard {name} is put out."),
            out => format!("{name} has {} put out, with {left} still alight.", words::count(out, "section")),
        };
        Told::plain(ship, text)
    });
}

/// One round of the aftermath. True while she is afloat and still alight.
pub fn fight_with_all_hands<T: Table>(play: &mut Play<T>, ship: ShipId) -> Result<bool, T::Pause> {
    let state = play.ship(ship);
    if !state.status.floats() || state.own.hull.fires == 0 {
        return Ok(false);
    }
    let aboard = state.hands() + play.vessel(ship).heroes.len() as u16;
    let parties = (aboard / HANDS_IN_A_PARTY).max(state.captor.is_some().into());
    if parties > 0 {
        put_out(play, ship, parties)?;
    }
    burn(play, ship)?;
    Ok(true)
}
