//! The shots on offer, with their odds.

use strum::VariantArray;
use weathergage_dice::Dice;

use super::gun_set::GunSet;
use super::{Battery, Order, Posting, Scene, Shot, Volley, damage, fire, gunnery};
use crate::battle::{self, Check, Decision, ShipId};
use crate::common::harm::Part;
use crate::present::{likely_harm, mean_of};
use crate::view::ShotOffer;
use crate::words;

pub fn offers(scene: Scene, decision: Decision) -> Vec<ShotOffer> {
    let ship = decision.ship;
    let targets = scene.nearest_first(ship, scene.enemies(ship));
    let is_legal =
        |volley: &Volley| scene.terse().check(decision, &battle::Order::Own(Order::Fire(*volley))).is_ok();
    let mut offers = Vec::new();
    for target in targets {
        let mut postings = Posting::VARIANTS.iter().map(|&posting| Volley { posting, ..Volley::at(target) });
        let Some(usual) = postings.find(is_legal) else { continue };
        let is_fiery = firing(scene, ship, usual).all(|(battery, _)| battery.shot == Shot::Fire);
        let other_shot = Some(if is_fiery { Shot::Solid } else { Shot::Fire });
        let volleys = [
            (if is_fiery { "Fire shot" } else { "Hull" }, usual),
            (if is_fiery { "Solid shot" } else { "Fire shot" }, Volley { shot: other_shot, ..usual }),
            ("Masts", Volley { aim: Part::Masts, ..usual }),
            ("Crew", Volley { aim: Part::Crew, ..usual }),
        ];
        let legal = volleys.into_iter().filter(|(_, volley)| is_legal(volley));
        offers.extend(legal.map(|(aim, volley)| offer(scene, ship, aim, volley)));
    }
    offers
}

/// Each battery that would fire, with how many of its weapons.
fn firing(scene: Scene<'_>, ship: ShipId, volley: Volley) -> impl Iterator<Item = (&Battery, u16)> {
    let guns: GunSet = gunnery::firing(scene, ship, volley).collect();
    let batteries = scene.design(ship).batteries.iter();
    batteries.map(move |battery| (battery, (guns & battery.guns()).len())).filter(|&(_, count)| count > 0)
}

/// Of one shot, misses and critical hits included, when `dealt` is what is left of a roll.
fn mean_damage(attack: &Check, battery: &Battery, dealt: impl Fn(i32) -> i32) -> f64 {
    let hits = attack.outcomes().filter(|(outcome, _)| outcome.success);
    let hits: Vec<(Dice, f64)> =
        hits.map(|(hit, chance)| (gunnery::damage_dice(battery, hit), chance)).collect();
    let mean = |alike: &[(Dice, f64)]| {
        alike.iter().map(|(_, chance)| chance).sum::<f64>() * mean_of(alike[0].0, &dealt)
    };
    hits.chunk_by(|a, b| a.0 == b.0).map(mean).sum()
}

fn offer(scene: Scene, ship: ShipId, aim: &str, volley: Volley) -> ShotOffer {
    let (target, design) = (volley.target, scene.design(volley.target));
    let (mut shots, mut hits, mut toll, mut unlit) = (0.0, 0.0, 0.0, 1.0);
    let mut notes: Vec<String> = Vec::new();
    for (battery, count) in firing(scene, ship, volley) {
        let (attack, shot) =
            (gunnery::attack(scene, ship, battery, volley), volley.shot.unwrap_or(battery.shot));
        toll += f64::from(count)
            * mean_damage(&attack, battery, |rolled| {
                damage::dealt_by_shot(design, shot, battery.weapon.with_bonus(rolled))
            });
        if shot == Shot::Fire && !design.painted && !scene.vessel(target).is_monster() {
            unlit *= (1.0 - attack.chance() * f64::from(fire::CATCH_PERCENT) / 100.0).powi(count.into());
        }
        (shots, hits) = (shots + f64::from(count), hits + f64::from(count) * attack.chance());
        notes.extend(attack.edges().map(|(_, cause)| format!("disadvantage for {cause}")));
    }
    notes.sort();
    notes.dedup();
    ShotOffer {
        order: battle::Order::Own(Order::Fire(volley)).to_json(),
        target,
        arc: Some(scene.arc(ship, target)),
        weapons: words::list(
            firing(scene, ship, volley).map(|(battery, count)| words::count(count, &battery.weapon.name)),
        ),
        aim: aim.to_owned(),
        range: words::feet(scene.range(ship, target)),
        chance: hits / shots,
        likely: likely_harm(volley.aim, hits, toll, unlit),
        notes,
        harm: toll,
    }
}
