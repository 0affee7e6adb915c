//! Each volley that she could fire, with the exact chance of each result.

use strum::VariantArray;

use super::gunnery::{self, CRITICAL_DAMAGE, Salvo};
use super::{Order, Part, Scene, Volley, Wound, damage};
use crate::battle::{self, Decision, ShipId};
use crate::view::ShotOffer;
use crate::words;

pub fn offers(scene: Scene, decision: Decision) -> Vec<ShotOffer> {
    let ship = decision.ship;
    let targets = scene.nearest_first(ship, scene.enemies(ship));
    let mut offers = Vec::new();
    for target in targets {
        let usual = gunnery::salvo(scene.terse(), ship, Volley::at(target)).ok().map(|salvo| salvo.index);
        for salvo in gunnery::loaded(scene, ship) {
            let battery = Some(salvo.index).filter(|&index| Some(index) != usual);
            let volleys = Part::VARIANTS.iter().map(|&aim| Volley { target, aim, battery });
            let legal = volleys.filter(|&volley| scene.terse().check(decision, &order(volley)).is_ok());
            offers.extend(legal.map(|volley| offer(scene, ship, volley, salvo)));
        }
    }
    offers
}

const fn order(volley: Volley) -> battle::Order<Order> {
    battle::Order::Own(Order::Fire(volley))
}

/// In the order of [`Wound`].
fn chances(scene: Scene, ship: ShipId, volley: Volley, salvo: Salvo) -> [f64; 5] {
    let (attack, track) =
        (gunnery::attack(scene, ship, volley.target, salvo), scene.own(volley.target).track(volley.aim));
    let mut chances = [0.0; 5];
    for (hit, to_hit) in attack.outcomes().filter(|(outcome, _)| outcome.success) {
        let critical = if hit.natural == 20 { attack.chance() } else { 0.0 };
        for (extra, share) in [(0, 1.0 - critical), (CRITICAL_DAMAGE, critical)] {
            let mut blow = gunnery::blow(scene, ship, volley, salvo, hit);
            blow.damage += extra;
            let save = damage::save_for(scene, volley.target, blow);
            for (outcome, to_roll) in save.outcomes() {
                if let Some(wound) = track.result_of(outcome, save.target.unwrap_or(0)) {
                    chances[wound as usize] += to_hit * share * to_roll;
                }
            }
        }
    }
    chances
}

fn offer(scene: Scene, ship: ShipId, volley: Volley, salvo: Salvo) -> ShotOffer {
    let (target, chances) = (volley.target, chances(scene, ship, volley, salvo));
    let range = scene.range(ship, target);
    let results: Vec<String> = (Wound::VARIANTS.iter().zip(chances))
        .filter(|&(_, chance)| chance >= 0.005)
        .map(|(wound, chance)| format!("{wound} {:.0}%", chance * 100.0))
        .collect();
    let penalty = gunnery::range_penalty(scene, ship, target, salvo.battery);
    let notes = [
        (penalty != 0).then(|| format!("{penalty} for range")),
        damage::is_end_on(scene, target, ship).then(|| "raking".to_owned()),
        scene.own(ship).round.guns_laid.then(|| "well laid".to_owned()),
    ];
    ShotOffer {
        order: order(volley).to_json(),
        target,
        arc: Some(salvo.battery.arc),
        weapons: salvo.battery.gun.counted(salvo.guns),
        aim: words::label(&volley.aim.to_string()),
        range: words::feet(range),
        chance: gunnery::attack(scene, ship, target, salvo).chance(),
        likely: if results.is_empty() { "almost no chance of harm".to_owned() } else { results.join(", ") },
        notes: notes.into_iter().flatten().collect(),
        // Each wound counts for twice the one before it.
        harm: chances.iter().rfold(0.0, |worse, chance| chance + 2.0 * worse),
    }
}
