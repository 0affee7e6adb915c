//! The shots on offer, with their odds.

use super::state::Spot;
use super::{Battery, Order, Scene, Shot, Volley, damage, fire, gunnery, volley};
use crate::battle::{self, Decision, ShipId};
use crate::common::harm::Part;
use crate::present::{likely_harm, mean_of};
use crate::view::ShotOffer;
use crate::words;

pub fn offers(scene: Scene, decision: Decision) -> Vec<ShotOffer> {
    let ship = decision.ship;
    let targets = scene.nearest_first(ship, scene.enemies(ship));
    let is_legal =
        |volley: Volley| scene.terse().check(decision, &battle::Order::Own(Order::Fire(volley))).is_ok();
    let mut offers = Vec::new();
    for usual in targets.into_iter().map(Volley::at).filter(|&volley| is_legal(volley)) {
        let changes = |shot| {
            firing(scene, ship, usual).any(|(battery, _)| battery.loaded_with(Some(shot)) != battery.shot)
        };
        let with = |shot| changes(shot).then_some(Volley { shot: Some(shot), ..usual });
        let volleys = [
            ("Hull", Some(usual)),
            ("Firebombs", with(Shot::Firebomb)),
            ("Stones", with(Shot::Stone)),
            ("Masts", Some(Volley { aim: Part::Masts, ..usual })),
            ("Crew", Some(Volley { aim: Part::Crew, ..usual })),
        ];
        let legal = volleys
            .into_iter()
            .filter_map(|(aim, volley)| Some((aim, volley.filter(|&volley| is_legal(volley))?)));
        offers.extend(legal.map(|(aim, volley)| offer(scene, ship, aim, volley)));
    }
    offers
}

/// Each battery that would fire, with how many of its weapons.
fn firing(scene: Scene<'_>, ship: ShipId, volley: Volley) -> impl Iterator<Item = (&Battery, u16)> {
    let guns = gunnery::firing(scene, ship, volley);
    let batteries = scene.design(ship).batteries.iter();
    batteries.map(move |battery| (battery, guns.and(battery.guns()).len())).filter(|&(_, count)| count > 0)
}

/// The mean damage of one hit, and how many sections it might light.
fn toll(scene: Scene, battery: &Battery, volley: Volley, spot: Spot) -> (f64, i32) {
    let (shot, timber) =
        (battery.loaded_with(volley.shot), damage::timber_at(scene.design(volley.target), spot));
    let mean = mean_of(battery.weapon.dice(shot), |rolled| {
        damage::dealt(timber, damage::resistance_to(scene.vessel(volley.target), shot), rolled).into()
    });
    let covered = if shot.is_fiery() { fire::covered(scene, volley.target, spot).len() } else { 0 };
    (mean * f64::from(covered.max(1)), covered.into())
}

fn offer(scene: Scene, ship: ShipId, aim: &str, volley: Volley) -> ShotOffer {
    let (target, guns) = (volley.target, gunnery::firing(scene, ship, volley));
    let spared = 1.0 - f64::from(scene.setup.own_house.catch_fire) / 100.0;
    let (mut hits, mut damage, mut unlit) = (0.0, 0.0, 1.0);
    let mut passing: Vec<(i32, &str)> = Vec::new();
    for (battery, _) in firing(scene, ship, volley) {
        let spot = volley::spot(scene, ship, &battery.weapon, volley);
        let (mean, covered) = spot.map_or((0.0, 0), |spot| toll(scene, battery, volley, spot));
        for gun in guns.and(battery.guns()).iter() {
            let attack = gunnery::attack(scene, ship, battery, gun, volley);
            let chance = attack.chance();
            (hits, damage) = (hits + chance, damage + chance * mean);
            unlit *= 1.0 - chance * (1.0 - spared.powi(covered));
            passing.extend(attack.modifiers().filter(|(_, cause)| gunnery::PASSING_CAUSES.contains(cause)));
        }
    }
    let note = |cause: &str| {
        let amounts = passing.iter().filter(|(_, other)| *other == cause).map(|&(amount, _)| amount);
        let most = amounts.clone().max_by_key(|amount| amount.abs())?;
        let varies = amounts.filter(|&amount| amount == most).count() < guns.len().into();
        Some(format!("{}{most:+} for {cause}", if varies { "up to " } else { "" }))
    };
    ShotOffer {
        order: battle::Order::Own(Order::Fire(volley)).to_json(),
        target,
        arc: Some(scene.arc(ship, target)),
        weapons: words::list(
            firing(scene, ship, volley).map(|(battery, count)| words::count(count, &battery.weapon.name)),
        ),
        aim: aim.to_owned(),
        range: words::feet(scene.range(ship, target)),
        chance: hits / f64::from(guns.len()),
        likely: likely_harm(
            volley.part(),
            hits,
            damage,
            if scene.vessel(target).is_monster() { 1.0 } else { unlit },
        ),
        notes: gunnery::PASSING_CAUSES.into_iter().filter_map(note).collect(),
        harm: damage,
    }
}
