//! The values of hers that the GM can set.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::shipwright::{MOST_MANEUVER, MOST_SPEED, TOUGHNESS};
use super::{Design, Event, Helm, Leak, Part, Play, Quality, Scene, Table, Wound, crew, damage};
use crate::battle::{Refusal, ShipId, Status};
use crate::common::edits;
use crate::common::rule::OVERRIDE;
use crate::view::Stat;

const LEAKS: [Option<Leak>; 3] = [None, Some(Leak::Minor), Some(Leak::Major)];
const LONGEST_RELOAD: i32 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit {
    /// Sets how many boxes of one result are marked.
    Mark { ship: ShipId, track: Row, result: Wound, boxes: u8 },
}

/// A row of boxes on her sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Hull,
    Rigging,
    Crew,
}

impl Row {
    pub const fn part(self) -> Option<Part> {
        match self {
            Self::Hull => Some(Part::Hull),
            Self::Rigging => Some(Part::Rigging),
            Self::Crew => None,
        }
    }

    /// A crew has one box for each result but Hurt.
    pub fn boxes(self, result: Wound) -> u8 {
        if self == Self::Crew { (result > Wound::Hurt).into() } else { result.boxes() }
    }
}

impl Edit {
    pub(super) fn check(&self, scene: Scene) -> Result<(), Refusal> {
        let Self::Mark { ship, track, result, boxes } = *self;
        scene.require(scene.exists(ship), OVERRIDE, || "There is no such ship.".to_owned())?;
        let most = track.boxes(result);
        scene.require(most > 0 && boxes <= most, OVERRIDE, || match most {
            0 => "A crew is never Hurt. Its results begin at Wounded.".to_owned(),
            _ => format!("The {track} has from 0 to {most} {result} marked."),
        })
    }

    pub(super) fn execute<T: Table>(&self, play: &mut Play<T>) {
        let Self::Mark { ship, track, result, boxes } = *self;
        match track.part() {
            Some(part) => play.emit_own(Event::Marked { ship, part, wound: result, boxes }, OVERRIDE),
            None if boxes > 0 => crew::bring_to(play, ship, Some(result)),
            None => {
                let milder = result.milder().filter(|&wound| wound > Wound::Hurt);
                crew::bring_to(play, ship, milder.min(play.own(ship).crew));
            }
        }
        let state = play.ship(ship);
        if state.status == Status::Sinking && !state.own.hull.is_dead() {
            edits::refloat(play, ship);
        }
        damage::settle(play, ship);
    }
}

pub fn stats(scene: Scene, ship: ShipId) -> Vec<Stat> {
    let (design, own) = (scene.design(ship), scene.own(ship));

    let speed = Stat::new("speed", Helm::of(scene, ship).speed, 0..=MOST_SPEED.into());
    let mut stats = vec![
        Stat::new("toughness", design.toughness, 0..=(*TOUGHNESS.end()).into()),
        speed.pinned_if(own.pinned_speed.is_some()),
        Stat::new("maneuver", design.maneuver, 0..=MOST_MANEUVER.into()).labelled("Base maneuver"),
        Stat::new("quality", design.quality.bonus(), -2..=2),
        Stat::modifier("commander", design.commander),
        Stat::modifier("will", design.will),
        Stat::modifier("carpentry", design.carpentry),
        Stat::new("leak", own.leak.map_or(0, |leak| leak as i32 + 1), 0..=2).labelled("Leak (2 is major)"),
        Stat::switch("undead", own.undead),
    ];
    for (index, battery) in design.batteries.iter().enumerate() {
        let (number, arc, name) = (index + 1, battery.arc, &battery.gun.name);
        let guns = Stat::new(&format!("guns_{number}"), own.guns[index], 0..=battery.count.into());
        let reload = Stat::new(&format!("reload_{number}"), own.reloading[index], 0..=LONGEST_RELOAD);
        stats.extend([
            guns.labelled(format!("Guns, {arc} {name}")),
            reload.labelled(format!("Reload, {arc} {name}")),
        ]);
    }
    stats
}

pub fn refit(design: &mut Design, stat: &str, value: i32) -> bool {
    match stat {
        "toughness" => design.toughness = value as i16,
        "maneuver" => design.maneuver = value as u8,
        "quality" => design.quality = Quality::with_bonus(value as i16).unwrap_or(design.quality),
        "commander" => design.commander = value as i16,
        "will" => design.will = value as i16,
        "carpentry" => design.carpentry = value as i16,
        _ => return false,
    }
    true
}

pub fn set<T: Table>(play: &mut Play<T>, ship: ShipId, stat: &str, value: Option<i32>) {
    let event = match (stat, Stat::numbered(stat), value) {
        ("speed", _, speed) => Event::SpeedPinned { ship, speed: speed.map(|feet| feet as u16) },
        ("leak", _, Some(size)) => Event::LeakChanged { ship, leak: LEAKS[size as usize] },
        ("undead", _, Some(undead)) => Event::UndeadChanged { ship, undead: undead == 1 },
        (_, Some(("guns", battery)), Some(guns)) => Event::GunsSet { ship, battery, guns: guns as u8 },
        (_, Some(("reload", battery)), Some(rounds)) => {
            Event::ReloadSet { ship, battery, rounds: rounds as u8 }
        }
        _ => return,
    };
    play.emit_own(event, OVERRIDE);
    if play.own(ship).undead && play.own(ship).crew.is_some() {
        crew::bring_to(play, ship, None);
    }
}
