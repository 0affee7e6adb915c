//! The values of hers that the GM can set.

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::moving::CEILING;
use super::shipwright::{MOST_HP, MOST_SPEED};
use super::{Design, Event, Play, Scene, Table, propulsion};
use crate::battle::{self, Refusal, ShipId};
use crate::common::rule::OVERRIDE;
use crate::common::{contact, edits};
use crate::view::{DeckSquare, Stat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit {
    /// Lights a square of her deck, or puts it out.
    Square { ship: ShipId, along: u8, across: u8, burning: bool },
}

impl Edit {
    pub(super) fn check(&self, scene: Scene) -> Result<(), Refusal> {
        let Self::Square { ship, along, across, .. } = *self;
        let on_deck =
            scene.exists(ship) && Deck::of(scene.vessel(ship).size).holds(DeckSquare { along, across });
        scene.require(on_deck, OVERRIDE, || {
            "That square is not on her deck. They count from 0 at the port bow.".to_owned()
        })
    }

    pub(super) fn execute<T: Table>(&self, play: &mut Play<T>) {
        let Self::Square { ship, along, across, burning } = *self;
        play.emit_own(Event::SquareChanged { ship, square: DeckSquare { along, across }, burning }, OVERRIDE);
    }
}

pub fn stats(scene: Scene, ship: ShipId) -> Vec<Stat> {
    let (design, state, own) = (scene.design(ship), scene.ship(ship), scene.own(ship));
    let mut stats = vec![Stat::new("hp", own.hp, -design.hp..=design.hp).out_of(design.hp)];
    let masts = own.masts.iter().take(design.masts.into()).zip(1..);
    stats.extend(masts.map(|(&hp, number)| {
        Stat::new(&format!("mast_{number}"), hp, 0..=design.mast_hp()).out_of(design.mast_hp())
    }));
    let speed = Stat::new("speed", propulsion::speed(scene, ship).unwrap_or(0), 0..=MOST_SPEED.into());
    stats.push(speed.pinned_if(own.pinned_speed.is_some()));
    if design.flies() {
        let lowest = (!contact::has_room_at(scene, ship, state.pose)).into();
        stats.push(Stat::new("altitude", state.altitude, lowest..=CEILING.into()));
    }
    for (battery, number) in design.batteries.iter().zip(1..) {
        let loaded = battery.guns().iter().filter(|&gun| own.work_at(gun) == 0).count() as i32;
        let stat = Stat::new(&format!("loaded_{number}"), loaded, 0..=battery.count.into());
        stats.push(stat.labelled(format!("Loaded, {} {}", battery.arc, battery.weapon.name)));
    }
    stats.extend([
        Stat::new("full_hp", design.hp, 1..=MOST_HP),
        Stat::new("ac", design.ac, 0..=50),
        Stat::new("damage_threshold", design.damage_threshold, 0..=1000),
        Stat::new("turn", design.turn, 0..=180),
        Stat::switch("painted", design.painted),
    ]);
    stats
}

pub fn refit(design: &mut Design, stat: &str, value: i32) -> bool {
    match stat {
        "full_hp" => design.hp = value,
        "ac" => design.ac = value as i16,
        "damage_threshold" => design.damage_threshold = value,
        "turn" => design.turn = value as u16,
        "painted" => design.painted = value == 1,
        _ => return false,
    }
    true
}

pub fn set<T: Table>(play: &mut Play<T>, ship: ShipId, stat: &str, value: Option<i32>) {
    match (stat, Stat::numbered(stat), value) {
        ("speed", _, speed) => {
            play.emit_own(Event::SpeedPinned { ship, speed: speed.map(|feet| feet as u16) }, OVERRIDE)
        }
        ("hp", _, Some(hp)) => set_hp(play, ship, hp),
        ("full_hp", _, Some(full)) => set_hp(play, ship, play.own(ship).hp.min(full)),
        ("altitude", _, Some(feet)) => {
            play.emit(battle::Event::AltitudeChanged { ship, altitude: feet as u16 }, OVERRIDE)
        }
        (_, Some(("mast", mast)), Some(hp)) => play.emit_own(Event::MastChanged { ship, mast, hp }, OVERRIDE),
        (_, Some(("loaded", index)), Some(loaded)) => {
            let battery = &play.design(ship).batteries[usize::from(index)];
            for (place, gun) in (0..).zip(battery.guns().iter()) {
                let work = if place < loaded { 0 } else { battery.weapon.reload() };
                play.emit_own(Event::LoadSet { ship, gun, work }, OVERRIDE);
            }
        }
        _ => {}
    }
}

fn set_hp<T: Table>(play: &mut Play<T>, ship: ShipId, hp: i32) {
    play.emit_own(Event::Damaged { ship, amount: 0, hp }, OVERRIDE);
    let state = play.ship(ship);
    if hp > 0 && state.status.is_wrecked() && state.status.is_present() {
        play.emit_own(Event::Tilted { ship, toward: None }, OVERRIDE);
        edits::refloat(play, ship);
    }
}
