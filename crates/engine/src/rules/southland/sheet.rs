//! How she is drawn, and her record sheet.

use strum::VariantArray;

use super::{
    Aim, Battery, Danger, Fitting, Order, Scene, Shot, Trouble, gunnery, movement, overrides, story,
};
use crate::battle::{self, ShipId, Status};
use crate::sea::Point;
use crate::view::{BatteryView, Look, Mounted, Picture, Reload, Sheet, ShipView, TroubleView, Zone};
use crate::words;

pub fn look(scene: Scene, ship: ShipId) -> Look {
    let (size, design, own) = (scene.vessel(ship).size, scene.design(ship), scene.own(ship));
    let under_way = scene.in_fight(ship) && !scene.ship(ship).anchored;
    let count = design.weapons_of(None).without(own.destroyed).len();
    Look {
        length: size.length,
        beam: size.beam,
        masts: vec![!own.is_broken(Fitting::Sails); design.masts.into()],
        sails_set: under_way,
        oars: design.oars,
        oars_out: under_way && Aim::Oars.is_there(scene, ship),
        guns: (count > 0).then_some(Mounted { arc: None, count }).into_iter().collect(),
        ..Look::default()
    }
}

pub fn show_damage(scene: Scene, view: &mut ShipView) {
    let (own, length) = (scene.own(view.id), f64::from(view.look.length));
    if view.status != Status::Capsized {
        let spacing = length * 0.8 / (own.fires.len() + 1) as f64;
        view.fires = (1..=own.fires.len())
            .map(|place| Point::new(0.0, length * 0.4 - spacing * place as f64))
            .collect();
    }
    let conditions = [
        (!own.fires.is_empty(), "afire"),
        (!own.leaks.is_empty(), "leaking"),
        (own.is_broken(Fitting::Bridge), "bridge wrecked"),
        (own.is_broken(Fitting::Sails), "sails torn"),
        (own.is_broken(Fitting::Oars), "oars snapped"),
        (own.oars_shipped, "oars shipped"),
        (own.backing_off > 0, "backing off"),
    ];
    view.conditions.extend(words::that_apply(conditions).map(str::to_owned));
}

pub fn zones(scene: Scene, ship: ShipId) -> Vec<Zone> {
    let is_her_turn = scene.is_acting(ship);
    let zones = gunnery::standing(scene, ship).map(|(battery, weapons)| {
        let load = battery.weapon.load(battery.shot);
        let shot = if battery.shot == Shot::Fire { ", fire" } else { "" };
        Zone {
            arc: None,
            label: format!("{}{shot}", words::count(weapons.len(), &battery.name)),
            long: false,
            ready: !is_her_turn || !weapons.without(scene.own(ship).this_round.fired).is_empty(),
            near: load.near,
            far: load.far,
            outline: Vec::new(),
        }
    });
    zones.collect()
}

pub fn sheet(scene: Scene, ship: ShipId) -> Sheet {
    let (design, own) = (scene.design(ship), scene.own(ship));
    let status = scene.ship(ship).status;
    let dangers = Danger::VARIANTS.iter().filter(|danger| match danger {
        Danger::Leak => status.floats(),
        Danger::Fire => status.is_present(),
    });
    let troubles = dangers.flat_map(|&danger| {
        (0..)
            .zip(own.troubles(danger).iter())
            .map(move |(which, &it)| trouble_view(scene, ship, danger, which, it))
    });
    let troubles: Vec<TroubleView> = troubles.collect();
    Sheet {
        headline: vec![
            format!("{}/{} SHP", own.shp, design.shp),
            format!("AC {}", design.ac),
            format!("{} mph", movement::speed(scene, ship)),
        ],
        pictures: (!troubles.is_empty()).then_some(Picture::Troubles { troubles }).into_iter().collect(),
        batteries: design.batteries.iter().map(|battery| battery_view(scene, ship, battery)).collect(),
        stats: overrides::stats(scene, ship),
        ..Sheet::default()
    }
}

pub fn trouble_name(danger: Danger, which: u8) -> String {
    format!("{} {}", words::label(&danger.to_string()), which + 1)
}

fn trouble_view(scene: Scene, ship: ShipId, danger: Danger, which: u8, trouble: Trouble) -> TroubleView {
    let order = battle::Order::Own(Order::Tend { danger, which, hands: None });
    let decision = scene.state.decisions.last().filter(|decision| decision.ship == ship);
    let hands = words::count(trouble.hands_needed(), "hand");
    TroubleView {
        is_fire: danger == Danger::Fire,
        label: trouble_name(danger, which),
        rounds_left: (danger.grace() + 1).saturating_sub(trouble.age),
        fuse: danger.grace() + 1,
        threat: story::threat(scene, danger, trouble),
        remedy: match (danger, trouble.found) {
            (Danger::Fire, _) => format!("{hands} would put it out"),
            (Danger::Leak, true) => format!("{hands} would patch it"),
            (Danger::Leak, false) => format!("Not found yet: {hands} could find and patch it"),
        },
        party: trouble.party.into(),
        order: decision
            .filter(|&&decision| scene.terse().check(decision, &order).is_ok())
            .map(|_| order.to_json()),
    }
}

fn battery_view(scene: Scene, ship: ShipId, battery: &Battery) -> BatteryView {
    let (weapon, own) = (&battery.weapon, scene.own(ship));
    let state = |weapon| match (own.destroyed.has(weapon), own.this_round.fired.has(weapon)) {
        (true, _) => Reload { done: 0, of: 1, label: "destroyed".into() },
        (_, true) => Reload { done: 0, of: 1, label: "fired".into() },
        _ => Reload { done: 1, of: 1, label: "ready".into() },
    };
    let [solid, fire] = [Shot::Solid, Shot::Fire].map(|shot| {
        let load = weapon.load(shot);
        format!("{}, {}", load.damage, load.reach_words())
    });
    let usual = if battery.shot == Shot::Fire { "loaded with fire" } else { "fire" };
    BatteryView {
        label: words::count(battery.weapons.len(), &battery.name),
        arc: None,
        figures: format!("{solid}; {usual} {fire}; crew {}", weapon.crew),
        weapons: battery.weapons.each().map(state).collect(),
    }
}
