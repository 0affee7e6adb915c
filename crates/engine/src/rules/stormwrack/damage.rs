//! From a rolled amount to sections lost: halving, hardness, collapse and casualties.

use super::state::{Sections, Spot};
use super::{Design, Event, Play, Shot, Stormwrack, Table, Timber, fire, rule, sinking};
use crate::battle::{Rule, ShipId, Vessel};
use crate::common::harm::{DamageKind, Harm, Part};
use crate::common::{self, hands};
use crate::story::Told;
use crate::view::Cue;
use crate::words;

/// What a kind of damage is divided by against a ship, and the words for it.
type Resistance = (i32, &'static str);

const FULL: Resistance = (1, "");
const FIRE: Resistance = (2, "Fire does a ship half");

#[inline]
pub fn resistance_to(target: &Vessel<Stormwrack>, shot: Shot) -> Resistance {
    match shot {
        _ if target.is_beast() => FULL,
        Shot::Stone => FULL,
        Shot::Bolt => (2, "A ballista does a ship half"),
        Shot::Firebomb | Shot::Flasks => FIRE,
    }
}

#[inline]
pub const fn timber_at(design: &Design, spot: Spot) -> Timber {
    if matches!(spot, Spot::Mast(_)) { design.mast } else { design.section }
}

/// What is left of a roll. Previews use it too.
#[inline]
pub fn dealt(timber: Timber, (divisor, _): Resistance, rolled: i32) -> u16 {
    (rolled / divisor - i32::from(timber.hardness)).clamp(0, u16::MAX.into()) as u16
}

#[inline]
pub fn reduce<T: Table>(play: &mut Play<T>, timber: Timber, resistance: Resistance, rolled: i32) -> u16 {
    let ((divisor, cause), amount) = (resistance, dealt(timber, resistance, rolled));
    if divisor > 1 {
        play.explain(rule::OBJECT_DAMAGE, || format!("{cause}: {rolled} becomes {}.", rolled / divisor));
    }
    if timber.hardness > 0 {
        play.explain(rule::OBJECT_DAMAGE, || {
            format!("Hardness {}: {} becomes {amount}.", timber.hardness, rolled / divisor)
        });
    }
    amount
}

pub fn past_hardness<T: Table>(play: &mut Play<T>, timber: Timber, rolled: i32) -> u16 {
    reduce(play, timber, FULL, rolled)
}

#[inline]
pub fn from_shot<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    spot: Spot,
    shot: Shot,
    rolled: i32,
) -> Result<u16, T::Pause> {
    let amount =
        reduce(play, timber_at(play.design(ship), spot), resistance_to(play.vessel(ship), shot), rolled);
    match spot {
        Spot::Mast(mast) => wound_mast(play, ship, mast, amount),
        Spot::Section(section) => hit(play, ship, section, amount, rule::SECTIONS)?,
        Spot::Line(..) => unreachable!("only fire strikes a line"),
    }
    Ok(amount)
}

/// One hit on one section, and whatever comes of it.
#[inline]
pub fn hit<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    section: u16,
    amount: u16,
    cited: Rule,
) -> Result<(), T::Pause> {
    let destroyed = play.own(ship).hull.destroyed;
    wound(play, ship, section, amount, cited);
    sinking::after_a_hit(play, ship, destroyed)
}

/// One hit that falls on several sections alike. Returns the hit points that it took.
pub fn hit_all<T: Table>(
    play: &mut Play<T>,
    ship: ShipId,
    sections: Sections,
    amount: u16,
    cited: Rule,
) -> Result<u32, T::Pause> {
    let destroyed = play.own(ship).hull.destroyed;
    let lost = sections.iter().map(|section| u32::from(wound(play, ship, section, amount, cited))).sum();
    sinking::after_a_hit(play, ship, destroyed)?;
    Ok(lost)
}

/// Takes up to `amount` from a section, which may collapse, and returns how much there was to take.
#[inline]
pub fn wound<T: Table>(play: &mut Play<T>, ship: ShipId, section: u16, amount: u16, cited: Rule) -> u16 {
    let lost = take(play, ship, section, amount, cited);
    if lost > 0 && !play.own(ship).hull.stands(section) {
        collapse(play, ship, section);
    }
    lost
}

#[inline]
fn take<T: Table>(play: &mut Play<T>, ship: ShipId, section: u16, amount: u16, cited: Rule) -> u16 {
    let (before, full) = (play.own(ship).hull.hp(section), play.design(ship).section.hp);
    let lost = amount.min(before);
    if lost > 0 {
        play.emit_own(Event::SectionChanged { ship, section, hp: before - lost, full }, cited);
    }
    lost
}

fn collapse<T: Table>(play: &mut Play<T>, ship: ShipId, first: u16) {
    let design = play.design(ship);
    let (mut falling, mut fallen) = (Sections::NONE, Sections::NONE);
    falling.set(first, true);
    fallen.set(first, true);
    while let Some(section) = falling.iter().next() {
        falling.set(section, false);
        for neighbor in design.grid.neighbors(section) {
            let lost = take(play, ship, neighbor, design.section.hp / 2, rule::COLLAPSE);
            if lost > 0 && !play.own(ship).hull.stands(neighbor) {
                fallen.set(neighbor, true);
                falling.set(neighbor, play.setup.own_house.collapse_chains);
            }
        }
    }
    for section in fallen.iter() {
        fire::set(play, ship, section, false, rule::COLLAPSE);
    }
    if design.is_boat {
        return;
    }
    let each = (play.vessel(ship).crew.hands / design.grid.count).max(1);
    let lost = hands::lose(play, ship, each.saturating_mul(fallen.len()), rule::CASUALTIES);
    play.tell(rule::COLLAPSE, |scene| {
        let (numbers, name) = (words::list(fallen.iter().map(|section| section + 1)), scene.name(ship));
        let sections = if fallen.len() == 1 { "section" } else { "sections" };
        Told::grave(ship, format!("{name} loses {sections} {numbers}, and {}.", words::count(lost, "hand")))
    });
}

pub fn wound_mast<T: Table>(play: &mut Play<T>, ship: ShipId, mast: u8, amount: u16) {
    let before = play.own(ship).masts[usize::from(mast)];
    if amount.min(before) > 0 {
        play.emit_own(Event::MastChanged { ship, mast, hp: before.saturating_sub(amount) }, rule::RIGGING);
    }
}

fn resistance_to_harm(target: &Vessel<Stormwrack>, harm: &Harm) -> Resistance {
    match harm.kind {
        _ if target.is_beast() => FULL,
        DamageKind::Fire => FIRE,
        DamageKind::Lightning => (2, "Electricity does a ship half"),
        DamageKind::Cold => (4, "Cold does a ship a quarter"),
        DamageKind::Piercing if !harm.siege => (2, "Arrows do a ship half"),
        _ => FULL,
    }
}

pub fn from_harm<T: Table>(play: &mut Play<T>, harm: &Harm, rolled: i32) -> Result<(), T::Pause> {
    let (ship, design, size) = (harm.ship, play.design(harm.ship), play.vessel(harm.ship).size);
    let (grid, mark) = (design.grid, design.grid.nearest(size, harm.center()));
    let columns: Sections =
        grid.keel().filter(|&section| section == mark || harm.covers(grid.center(size, section))).collect();
    let mut struck = fire::uppermost(play.scene(), ship, columns.iter());
    let lost = if let (Part::Masts, Some(mast)) = (harm.part, play.own(ship).weakest_mast()) {
        let amount = reduce(play, design.mast, resistance_to_harm(play.vessel(ship), harm), rolled);
        wound_mast(play, ship, mast, amount);
        struck = Sections::NONE;
        amount.into()
    } else {
        let amount = reduce(play, design.section, resistance_to_harm(play.vessel(ship), harm), rolled);
        hit_all(play, ship, struck, amount, common::rule::HARM)?
    };
    if harm.kind == DamageKind::Fire && rolled > 0 {
        fire::kindle(play, ship, struck)?;
    }
    play.tell(common::rule::HARM, |scene| {
        let text = match (lost, struck.len()) {
            (0, _) => format!("{} is struck, to no harm.", scene.name(ship)),
            (_, 0 | 1) => format!("{} takes {lost} {} damage.", scene.name(ship), harm.kind),
            (_, count) => {
                format!("{} takes {lost} {} damage over {count} sections.", scene.name(ship), harm.kind)
            }
        };
        Told::summary(ship, text).cued(Cue::Impact { ship })
    });
    if harm.quenches || harm.kind == DamageKind::Cold {
        fire::quench(play, ship, columns.iter().flat_map(|section| grid.column(section)));
    }
    Ok(())
}
