//! The values of hers that the GM can set.

use serde::{Deserialize, Serialize};

use super::propulsion::{self, STEP};
use super::ship_keys::{MOST_HARDNESS, MOST_SPEED, MOST_TONS, POUNDS_IN_A_TON};
use super::state::{Gun, NETTING_HP, Way};
use super::{Course, Design, Event, Play, Scene, Table, fire, sinking};
use crate::battle::{Refusal, ShipId, Status};
use crate::common::{edits, rule::OVERRIDE};
use crate::story::Told;
use crate::view::Stat;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit {
    /// Sections count from 1. Without `hp` it keeps what it has, and nothing collapses on it.
    Section { ship: ShipId, section: u16, hp: Option<u16>, burning: bool },
}

impl Edit {
    pub(super) fn check(&self, scene: Scene) -> Result<(), Refusal> {
        let Self::Section { ship, section, hp, .. } = *self;
        scene.require(scene.exists(ship), OVERRIDE, || "There is no such ship.".to_owned())?;
        let (design, name) = (scene.design(ship), scene.name(ship));
        let (count, full) = (design.grid.count, design.section.hp);
        scene.require((1..=count).contains(&section), OVERRIDE, || {
            format!("{name} has sections 1 to {count}.")
        })?;
        scene.require(hp.is_none_or(|hp| hp <= full), OVERRIDE, || {
            format!("A section of {name} has at most {full} hit points.")
        })
    }

    pub(super) fn execute<T: Table>(&self, play: &mut Play<T>) {
        let Self::Section { ship, section: number, hp, burning } = *self;
        let section = number - 1;
        let hp = hp.unwrap_or(play.own(ship).hull.hp(section));
        let burning = burning && hp > 0;
        play.tell(OVERRIDE, |scene| {
            let fire = if burning { ", and burning" } else { "" };
            let text =
                format!("The GM sets section {number} of {} to {hp} hit points{fire}.", scene.name(ship));
            Told::plain(ship, text).privately()
        });
        set_section(play, ship, section, hp);
        fire::set(play, ship, section, burning, OVERRIDE);
        sinking::settle(play, ship);
    }
}

/// A sinking ship whose last hole is mended floats again.
fn set_section<T: Table>(play: &mut Play<T>, ship: ShipId, section: u16, hp: u16) {
    let full = play.design(ship).section.hp;
    play.emit_own(Event::SectionChanged { ship, section, hp, full }, OVERRIDE);
    let state = play.ship(ship);
    if state.status == Status::Sinking && state.own.hull.destroyed == 0 {
        edits::refloat(play, ship);
    }
}

pub fn stats(scene: Scene, ship: ShipId) -> Vec<Stat> {
    let (design, own) = (scene.design(ship), scene.own(ship));
    let gauge = |key: &str, value: u16, full: u16| Stat::new(key, value, 0..=full.into()).out_of(full);
    let mut stats = Vec::new();
    stats.extend(design.is_boat.then(|| gauge("hp", own.hull.hp(0), design.section.hp)));
    stats.push(Stat::new("speed", own.way.speed.max(0), 0..=MOST_SPEED.into()));
    let top_speed = Stat::new("top_speed", propulsion::top_speed(scene, ship), 0..=MOST_SPEED.into());
    stats.push(top_speed.pinned_if(own.pinned_speed.is_some()));
    let masts = own.masts.iter().take(design.masts.into()).zip(1..);
    stats.extend(masts.map(|(&hp, number)| gauge(&format!("mast_{number}"), hp, design.mast.hp)));
    for (battery, number) in design.batteries.iter().zip(1..) {
        let loaded = gauge(
            &format!("loaded_{number}"),
            battery.guns().without(own.loading).len(),
            battery.count.into(),
        );
        stats.push(loaded.labelled(format!("Loaded, {}", battery.name())));
    }
    stats.extend(design.gear.netting.then(|| gauge("netting", own.netting.into(), NETTING_HP.into())));

    stats.extend([
        Stat::new("cargo", (design.cargo / POUNDS_IN_A_TON) as i32, 0..=MOST_TONS).labelled("Cargo, tons"),
        Stat::new("sink_sections", design.sink, 1..=design.grid.count.into()),
        Stat::new("hardness", design.section.hardness, 0..=MOST_HARDNESS.into()),
        Stat::modifier("ac", design.section.ac),
        Stat::modifier("seaworthiness", design.seaworthiness),
        Stat::modifier("shiphandling", design.shiphandling),
        Stat::modifier("strength", design.strength),
        Stat::modifier("engineering", design.engineering),
    ]);
    stats
}

pub fn refit(design: &mut Design, stat: &str, value: i32) -> bool {
    match stat {
        "cargo" => design.cargo = value as u32 * POUNDS_IN_A_TON,
        "sink_sections" => design.sink = value as u16,
        "hardness" => design.section.hardness = value as u16,
        "ac" => design.section.ac = value as i16,
        "seaworthiness" => design.seaworthiness = value as i16,
        "shiphandling" => design.shiphandling = value as i16,
        "strength" => design.strength = value as i16,
        "engineering" => design.engineering = value as i16,
        _ => return false,
    }
    true
}

pub fn set<T: Table>(play: &mut Play<T>, ship: ShipId, stat: &str, value: Option<i32>) {
    match (stat, Stat::numbered(stat), value.and_then(|value| u16::try_from(value).ok())) {
        ("top_speed", _, speed) => play.emit_own(Event::SpeedPinned { ship, speed }, OVERRIDE),
        ("speed", _, Some(feet)) => {
            let (speed, way, course) = (feet - feet % STEP, play.own(ship).way, play.own(ship).course);
            play.emit_own(Event::WayChanged { ship, way: Way { speed: speed as i16, ..way } }, OVERRIDE);
            play.emit_own(Event::Declared { ship, course: Course { speed, ..course } }, OVERRIDE);
        }
        ("hp", _, Some(hp)) => set_section(play, ship, 0, hp),
        ("netting", _, Some(hp)) => play.emit_own(Event::NettingChanged { ship, hp: hp as u8 }, OVERRIDE),
        (_, Some(("mast", mast)), Some(hp)) => play.emit_own(Event::MastChanged { ship, mast, hp }, OVERRIDE),
        (_, Some(("loaded", index)), Some(loaded)) => {
            let battery = &play.design(ship).batteries[usize::from(index)];
            for (place, gun) in (0..).zip(battery.guns().iter()) {
                let left = if place < loaded { 0 } else { battery.weapon.reload() };
                let state = Gun { left, ..play.own(ship).gun(gun) };
                play.emit_own(Event::GunSet { ship, gun: gun as u8, state }, OVERRIDE);
            }
        }
        _ => {}
    }
}
