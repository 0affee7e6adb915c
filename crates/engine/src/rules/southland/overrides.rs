//! The values of hers that the GM can set.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::shipwright::{MOST_SHP, MOST_SPEED};
use super::{Danger, Design, Event, Fitting, Play, Scene, Table, Trouble, Weapons, damage_control};
use crate::battle::{Refusal, ShipId};
use crate::common::rule::OVERRIDE;
use crate::view::Stat;
use crate::{names, words};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit {
    /// Starts a leak or a fire as a hit of `shp` would. With 0, ends all of that kind.
    Trouble { ship: ShipId, danger: Danger, shp: u8 },
}

impl Edit {
    pub(super) fn check(&self, scene: Scene) -> Result<(), Refusal> {
        let Self::Trouble { ship, .. } = *self;
        let afloat = scene.exists(ship) && scene.ship(ship).status.is_present();
        scene.require(afloat, OVERRIDE, || "There is no such ship on the water.".to_owned())
    }

    pub(super) fn execute<T: Table>(&self, play: &mut Play<T>) {
        match *self {
            Self::Trouble { ship, danger, shp: 0 } => {
                damage_control::end_all(play, ship, danger, danger.rule())
            }
            Self::Trouble { ship, danger, shp } => damage_control::begin(play, ship, danger, shp.into()),
        }
    }
}

pub fn stats(scene: Scene, ship: ShipId) -> Vec<Stat> {
    let (design, own) = (scene.design(ship), scene.own(ship));

    let mut stats = vec![Stat::new("shp", own.shp, 0..=design.shp.into()).out_of(design.shp).labelled("SHP")];
    let fittings =
        [(Fitting::Bridge, true), (Fitting::Sails, design.masts > 0), (Fitting::Oars, design.oars)];
    for (fitting, _) in fittings.into_iter().filter(|(_, fitted)| *fitted) {
        stats.push(Stat::switch(&format!("{fitting}_wrecked"), own.is_broken(fitting)));
    }
    for (battery, number) in design.batteries.iter().zip(1..) {
        let standing = battery.weapons.without(own.destroyed).len();
        let stat = Stat::new(&format!("weapons_{number}"), standing, 0..=battery.weapons.len().into());
        stats.push(stat.labelled(format!("{}, standing", words::capitalized(&battery.name))));
    }
    for &danger in Danger::VARIANTS {
        for (trouble, number) in own.troubles(danger).iter().zip(1..) {
            let stat = Stat::new(&format!("{danger}_{number}"), trouble.work, 0..=u8::MAX.into());
            let label = format!("{}, SHP left to work", stat.label);
            stats.push(stat.labelled(label));
        }
    }

    stats.extend([
        Stat::new("full_shp", design.shp, 1..=MOST_SHP.into()).labelled("Full SHP"),
        Stat::new("ac", design.ac, 0..=50),
        Stat::new("speed", design.speed, 0..=MOST_SPEED.into()).labelled("Tenths of a mph"),
        Stat::switch("ram", design.ram),
        Stat::modifier("crew_sailing", design.crew_sailing),
        Stat::modifier("acrobatics", design.acrobatics),
    ]);
    stats
}

pub fn refit(design: &mut Design, stat: &str, value: i32) -> bool {
    match stat {
        "full_shp" => design.shp = value as u16,
        "ac" => design.ac = value as i16,
        "speed" => design.speed = value as u16,
        "ram" => design.ram = value == 1,
        "crew_sailing" => design.crew_sailing = value as i16,
        "acrobatics" => design.acrobatics = value as i16,
        _ => return false,
    }
    true
}

pub fn set<T: Table>(play: &mut Play<T>, ship: ShipId, stat: &str, value: i32) {
    let own = *play.own(ship);
    let hull = |shp| Event::Damaged { ship, lost: 0, shp, battered: own.this_round.battered };
    let fitting = Fitting::VARIANTS.iter().find(|fitting| stat == format!("{fitting}_wrecked"));
    let event = match (stat, fitting, Stat::numbered(stat)) {
        ("shp", ..) => hull(value as u16),
        ("full_shp", ..) => hull(own.shp.min(value as u16)),
        (_, Some(&fitting), _) => Event::FittingChanged { ship, fitting, broken: value == 1 },
        (.., Some(("weapons", index))) => {
            let battery = play.design(ship).batteries[usize::from(index)].weapons;
            let destroyed = own.destroyed.with(battery).without(battery.first(value as u16));
            Event::WeaponsChanged { ship, struck: Weapons::NONE, destroyed }
        }
        (.., Some((name, index))) if let Ok(danger) = names::pick(name, Danger::VARIANTS) => {
            let trouble = Trouble { work: value as u8, ..own.troubles(danger)[usize::from(index)] };
            Event::TroubleTended { ship, danger, index, trouble }
        }
        _ => return,
    };
    play.emit_own(event, OVERRIDE);
}
