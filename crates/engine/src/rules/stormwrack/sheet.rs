//! How she is drawn, and her record sheet.

use strum::VariantArray;

use super::boats::ROUNDS_TO_HOIST;
use super::{Battery, Delivery, Drive, Scene, Shot, gunnery, moving, narrative, overrides, propulsion};
use crate::battle::ShipId;
use crate::sea::{Arc, Point, Size};
use crate::view::{BatteryView, Look, Mounted, Picture, Reload, Section, Sheet, ShipView, Soundness, Zone};
use crate::words;

pub fn look(scene: Scene, ship: ShipId) -> Look {
    let (size, design, state) = (scene.vessel(ship).size, scene.design(ship), scene.ship(ship));
    let drive = (scene.in_fight(ship) && !state.anchored).then_some(state.own.drive);
    let mounted = |arc| {
        let batteries = design.batteries.iter().filter(|battery| battery.arc == arc);
        Mounted { arc, count: batteries.map(|battery| u16::from(battery.count)).sum() }
    };
    let arcs = Arc::VARIANTS.iter().copied().map(Some).chain([None]);
    Look {
        length: size.length,
        beam: size.beam,
        masts: state.own.masts.iter().take(design.masts.into()).map(|&hp| hp > 0).collect(),
        sails_set: drive == Some(Drive::Sail),
        oars: design.pace(Drive::Oars).is_some(),
        oars_out: drive == Some(Drive::Oars),
        guns: arcs.map(mounted).filter(|mounted| mounted.count > 0).collect(),
        ..Look::default()
    }
}

pub const fn soundness(hp: u16, full: u16) -> Soundness {
    match hp {
        0 => Soundness::Destroyed,
        _ if hp <= full / 2 => Soundness::Damaged,
        _ => Soundness::Sound,
    }
}

pub fn show_damage(scene: Scene, view: &mut ShipView) {
    let ship = view.id;
    let (size, design, own) = (scene.vessel(ship).size, scene.design(ship), scene.own(ship));
    view.fires = own.hull.burning.iter().map(|section| design.grid.center(size, section).rounded()).collect();
    if view.sheet.is_none() {
        view.outward.push(picture(scene, ship, false));
    }
    // Here that word is about her sections, and not her hull as a whole.
    view.conditions.retain(|condition| condition != "damaged");
    view.conditions.extend(own.hull.state(design.section.hp).map(str::to_owned));
    let masts_lost = design.masts - own.masts_standing;
    let is_free = view.in_fight && !propulsion::is_held(scene, ship);
    let conditions = [
        (own.hull.fires > 0, "afire".to_owned()),
        (masts_lost > 0 && own.masts_standing == 0, "dismasted".to_owned()),
        (masts_lost > 0 && own.masts_standing > 0, format!("{} down", words::count(masts_lost, "mast"))),
        (is_free && scene.setup.ground.is_map() && moving::is_in_irons(scene, ship), "in irons".to_owned()),
        (is_free && propulsion::best_speed(scene, ship) == 0, "adrift".to_owned()),
        (narrative::advantage(scene) == Some(ship), "has the advantage".to_owned()),
        (design.is_laden(), "laden".to_owned()),
        (own.netting > 0, "netted".to_owned()),
        (own.towing.is_some(), "towing".to_owned()),
        (own.bell_depth > 0, format!("bell at {} ft", own.bell_depth)),
    ];
    view.conditions.extend(words::that_apply(conditions));
    view.conditions
        .extend(own.hoisting.map(|(_, done)| format!("hoisting a boat, {done} of {ROUNDS_TO_HOIST}")));
}

fn picture(scene: Scene, ship: ShipId, with_figures: bool) -> Picture {
    let (design, own, grid) = (scene.design(ship), scene.own(ship), scene.design(ship).grid);
    let part = |hp, full| Section {
        state: soundness(hp, full),
        hp: with_figures.then_some((hp, full)),
        burning: false,
        exposed: hp > 0,
    };
    let section = |section| Section {
        burning: own.hull.burning.contains(section),
        exposed: own.hull.is_exposed(grid, section),
        ..part(own.hull.hp(section), design.section.hp)
    };
    Picture::Sections {
        along: grid.along,
        across: grid.across,
        sections: (0..grid.count).map(section).collect(),
        masts: own.masts.iter().take(design.masts.into()).map(|&hp| part(hp, design.mast.hp)).collect(),
    }
}

/// The first range increment, and the rest of each weapon's reach.
pub fn zones(scene: Scene, ship: ShipId) -> Vec<Zone> {
    let is_her_turn = scene.is_acting(ship);
    let bands = |battery: &Battery| {
        let (weapon, loaded) = (&battery.weapon, battery.guns().without(scene.own(ship).loading));
        let able = if is_her_turn { loaded.and(gunnery::ready(scene, ship)) } else { loaded };
        let ready = !able.is_empty();
        [(weapon.least_range, weapon.increment, false), (weapon.increment, weapon.reach(), true)].map(
            |(near, far, long)| Zone {
                arc: battery.arc,
                label: format!("{}, to {far} ft", words::capitalized(&weapon.name)),
                long,
                ready,
                near,
                far,
                outline: match scene.setup.ground.is_map() {
                    true => outline(scene.vessel(ship).size, battery, near.into(), far.into()),
                    false => Vec::new(),
                },
            },
        )
    };
    scene.design(ship).batteries.iter().flat_map(bands).filter(|zone| zone.near < zone.far).collect()
}

fn outline(size: Size, battery: &Battery, near: f64, far: f64) -> Vec<Point> {
    let bow = f64::from(size.length) / 2.0;
    match battery.arc {
        _ if battery.weapon.delivery == Delivery::Spout => {
            [(-2.5, 0.0), (-2.5, far), (2.5, far), (2.5, 0.0)].map(|(x, y)| Point::new(x, bow + y)).into()
        }
        Some(arc) => size.band(arc, near, far),
        None if near == 0.0 => size.ring(far),
        None => size.ring(far).into_iter().chain(size.ring(near).into_iter().rev()).collect(),
    }
}

pub fn sheet(scene: Scene, ship: ShipId) -> Sheet {
    let (design, own) = (scene.design(ship), scene.own(ship));
    let hull = match design.is_boat {
        true => format!("{}/{} hp", own.hull.hp(0), design.section.hp),
        false => format!("{} lost, sinks at {}", words::count(own.hull.destroyed, "section"), design.sink),
    };
    let mut headline = vec![hull, format!("{} ft under {}", own.way.speed, own.drive)];
    headline.extend((own.gp_spent > 0).then(|| format!("{} gp fired", own.gp_spent)));
    Sheet {
        headline,
        pictures: vec![picture(scene, ship, true)],
        batteries: design.batteries.iter().map(|battery| battery_view(scene, ship, battery)).collect(),
        stats: overrides::stats(scene, ship),
        ..Sheet::default()
    }
}

pub fn of_a_monster(scene: Scene, ship: ShipId) -> Sheet {
    let mut sheet = sheet(scene, ship).pared(1, &["hp", "hardness"]);
    sheet.headline.push(format!("AC {}", scene.design(ship).section.ac));
    sheet
}

fn battery_view(scene: Scene, ship: ShipId, battery: &Battery) -> BatteryView {
    let weapon = &battery.weapon;
    let reload = |gun| {
        let left = scene.own(ship).gun(gun).left;
        let label = if left == 0 { "ready".to_owned() } else { weapon.step_at(left).0.name.clone() };
        Reload { done: (weapon.reload() - left).into(), of: weapon.reload().into(), label }
    };
    let shot = if battery.shot == Shot::Firebomb { " firebombs" } else { "" };
    let reach = match weapon.delivery {
        Delivery::Spout => format!("a {}-ft line", weapon.reach()),
        Delivery::Direct | Delivery::Indirect => format!("−2 each {} ft", weapon.increment),
    };
    BatteryView {
        label: words::count(battery.count, &weapon.name),
        arc: battery.arc,
        figures: format!(
            "{}{shot}, {reach}, every {} rounds",
            weapon.dice(battery.shot),
            weapon.reload() + 1
        ),
        weapons: battery.guns().iter().map(reload).collect(),
    }
}
