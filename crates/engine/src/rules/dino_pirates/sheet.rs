//! How she is drawn, and her record sheet.

use serde_json::json;
use strum::VariantArray;

use super::overrides::{self, Edit, Row};
use super::{Battery, Helm, Part, Scene, Wound, crew, damage, gunnery};
use crate::battle::ShipId;
use crate::sea::Arc;
use crate::view::{BatteryView, Boxes, DamageTrack, Look, Mounted, Picture, Reload, Sheet, ShipView, Zone};
use crate::words;

/// Each battery, with the guns that it has left and the rounds until it is loaded.
fn batteries(scene: Scene<'_>, ship: ShipId) -> impl Iterator<Item = (&Battery, u8, u8)> {
    let own = scene.own(ship);
    let batteries = scene.design(ship).batteries.iter().enumerate();
    batteries.map(|(index, battery)| (battery, own.guns[index], own.reloading[index]))
}

pub fn look(scene: Scene, ship: ShipId) -> Look {
    let (vessel, design) = (scene.vessel(ship), scene.design(ship));
    let under_way = scene.in_fight(ship) && !scene.ship(ship).anchored;
    let standing = match scene.own(ship).rigging.worst() {
        Some(Wound::Dead) => 0,
        Some(Wound::Dying) => 1,
        Some(Wound::Disabled) => design.masts.saturating_sub(1).max(1),
        _ => design.masts,
    };
    let mounted = |&arc: &Arc| {
        let in_arc = batteries(scene, ship).filter(|(battery, ..)| battery.arc == arc);
        Mounted { arc: Some(arc), count: in_arc.map(|(_, guns, _)| u16::from(guns)).sum() }
    };
    Look {
        length: vessel.size.length,
        beam: vessel.size.beam,
        masts: (0..design.masts).map(|mast| mast < standing).collect(),
        sails_set: under_way && !design.rowed,
        oars: design.rowed,
        oars_out: under_way && design.rowed,
        guns: Arc::VARIANTS.iter().map(mounted).filter(|mounted| mounted.count > 0).collect(),
        ..Look::default()
    }
}

pub fn show_damage(scene: Scene, view: &mut ShipView) {
    let own = scene.own(view.id);
    let worst = |part: &Part| own.track(*part).worst().map(|wound| format!("{part} {wound}"));
    let conditions = [
        own.crew.map(|wound| format!("crew {wound}")),
        own.undead.then(|| "undead crew".to_owned()),
        own.leak.map(|leak| format!("{leak} leak")),
        (view.in_fight && Helm::of(scene, view.id).in_irons).then(|| "in irons".to_owned()),
        (view.sheet.is_some() && own.round.holding_fire).then(|| "holding fire".to_owned()),
    ];
    view.conditions.extend(Part::VARIANTS.iter().map(worst).chain(conditions).flatten());
}

pub fn zones(scene: Scene, ship: ShipId) -> Vec<Zone> {
    let size = scene.vessel(ship).size;
    let bands = |(Battery { gun, arc, .. }, _, reloading): (&Battery, u8, u8)| {
        [(0, gun.increment, false), (gun.increment, gun.reach(), true)].map(|(near, far, long)| Zone {
            arc: Some(*arc),
            label: format!("{}, to {far} ft", words::capitalized(&gun.name)),
            long,
            near,
            far,
            ready: reloading == 0,
            outline: size.band(*arc, near.into(), far.into()),
        })
    };
    batteries(scene, ship).filter(|&(_, guns, _)| guns > 0).flat_map(bands).collect()
}

pub fn sheet(scene: Scene, ship: ShipId) -> Sheet {
    let (helm, spirit) = (Helm::of(scene, ship), scene.own(ship).spirit);
    let roused = match spirit.rounds {
        0 => String::new(),
        rounds => format!(", roused for {}", words::count(rounds, "round")),
    };
    Sheet {
        headline: vec![
            format!("Toughness {:+}", damage::toughness_save(scene, ship, "").bonus),
            format!("Defense {}", crew::defense(scene, ship)),
            format!("{} ft", helm.speed),
            format!("maneuver {}", helm.maneuver),
            format!("{} crew{roused}", crew::quality(scene, ship)),
        ],
        pictures: vec![Picture::Tracks {
            tracks: Row::VARIANTS.iter().map(|&row| damage_track(scene, ship, row)).collect(),
        }],
        batteries: batteries(scene, ship).map(|battery| battery_view(scene, ship, battery)).collect(),
        stats: overrides::stats(scene, ship),
        ..Sheet::default()
    }
}

pub fn of_a_monster(scene: Scene, ship: ShipId) -> Sheet {
    let tracks = vec![DamageTrack { label: "Body".to_owned(), ..damage_track(scene, ship, Row::Hull) }];
    Sheet { pictures: vec![Picture::Tracks { tracks }], ..sheet(scene, ship).pared(2, &["toughness"]) }
}

fn damage_track(scene: Scene, ship: ShipId, row: Row) -> DamageTrack {
    let own = scene.own(ship);
    let boxes = |&result: &Wound| {
        let of = row.boxes(result);
        let marked = match row.part() {
            Some(part) => own.track(part).marked(result),
            None => of.min((own.crew >= Some(result)).into()),
        };
        let edit = json!(Edit::Mark { ship, track: row, result, boxes: marked });
        Boxes { label: result.to_string(), marked, of, edit }
    };
    DamageTrack {
        label: words::label(&row.to_string()),
        results: Wound::VARIANTS.iter().map(boxes).collect(),
    }
}

fn battery_view(scene: Scene, ship: ShipId, (battery, guns, reloading): (&Battery, u8, u8)) -> BatteryView {
    let gun = &battery.gun;
    let bonus = gunnery::bonus(scene, ship, guns).bonus;
    let of = gunnery::reload_rounds(scene, ship).max(reloading);
    let (label, state) = match reloading {
        0 => ("ready", String::new()),
        rounds => ("loading", format!(", ready in {}", words::count(rounds, "round"))),
    };
    let reload = Reload { done: (of - reloading).into(), of: of.into(), label: label.to_owned() };
    BatteryView {
        label: gun.counted(guns),
        arc: Some(battery.arc),
        figures: format!("{bonus:+} to hit, {:+} damage, {} ft{state}", gun.damage, gun.increment),
        weapons: (guns > 0).then_some(reload).into_iter().collect(),
    }
}
