//! The odds of each shot on offer.

use strum::VariantArray;

use super::damage::{self, SERIOUS_SHP};
use super::{Aim, Order, Posting, Scene, Shot, Volley, gunnery};
use crate::battle::{self, Decision, ShipId};
use crate::present::mean_of;
use crate::view::ShotOffer;
use crate::words;

pub fn offers(scene: Scene, decision: Decision) -> Vec<ShotOffer> {
    let ship = decision.ship;
    let targets = scene.nearest_first(ship, scene.enemies(ship));
    let volleys = targets.into_iter().flat_map(|target| {
        let usual = Volley { posting: Posting::InReach, ..Volley::at(target) };
        let is_fiery = gunnery::standing(scene, ship).all(|(battery, _)| battery.shot == Shot::Fire);
        let other_shot = Volley { shot: Some(if is_fiery { Shot::Solid } else { Shot::Fire }), ..usual };
        [usual, other_shot]
            .into_iter()
            .chain(Aim::VARIANTS[1..].iter().map(move |&aim| Volley { aim, ..usual }))
    });
    let is_legal =
        |volley: &Volley| scene.terse().check(decision, &battle::Order::Own(Order::Fire(*volley))).is_ok();
    volleys.filter(is_legal).map(|volley| offer(scene, ship, volley)).collect()
}

fn offer(scene: Scene, ship: ShipId, volley: Volley) -> ShotOffer {
    let (Volley { target, aim, .. }, attack) = (volley, gunnery::attack(scene, ship, volley));
    let chance_of = |fits: fn(Option<bool>) -> bool| -> f64 {
        let outcomes =
            attack.outcomes().filter(|&(outcome, _)| fits(gunnery::hit(scene, &attack, aim, outcome)));
        outcomes.map(|(_, chance)| chance).sum()
    };
    let (chance, natural) = (chance_of(|hit| hit.is_some()), chance_of(|hit| hit == Some(true)));
    let posted = gunnery::post(scene, ship, volley).weapons;
    let (mut shp, mut unholed, mut unlit, mut weapons) = (0.0, 1.0, 1.0, Vec::new());
    for battery in &scene.design(ship).batteries {
        let count = battery.weapons.each().filter(|&weapon| posted.has(weapon)).count() as i32;
        if count == 0 {
            continue;
        }
        let shot = volley.shot.unwrap_or(battery.shot);
        let (dice, worth) = (battery.weapon.load(shot).damage, |hp| damage::in_shp(aim.to_the_hull(hp)));
        let serious = mean_of(dice, |hp| (worth(hp) >= SERIOUS_SHP).into());
        shp += f64::from(count) * chance * mean_of(dice, |hp| worth(hp).into());
        match shot {
            Shot::Solid => unholed *= (1.0 - natural * serious).powi(count),
            Shot::Fire => unlit *= (1.0 - chance * serious).powi(count),
        }
        weapons.push(words::count(count, &battery.name));
    }
    let odds = |none: f64, deed| (none < 1.0).then(|| format!("{:.0}% to {deed}", (1.0 - none) * 100.0));
    ShotOffer {
        order: battle::Order::Own(Order::Fire(volley)).to_json(),
        target,
        arc: None,
        weapons: words::list(weapons),
        aim: volley.shot.map_or(words::label(&aim.to_string()), |shot| words::label(&format!("{shot} shot"))),
        range: scene.setup.ground.range_words(scene.range(ship, target)),
        chance,
        likely: match aim {
            Aim::Hull => format!("about {shp:.1} SHP"),
            _ => format!("{:.0}% to wreck it", (1.0 - (1.0 - chance).powi(posted.len().into())) * 100.0),
        },
        notes: match aim {
            _ if scene.vessel(target).is_monster() => Vec::new(),
            Aim::Hull => {
                [odds(unholed, "hole her"), odds(unlit, "light her")].into_iter().flatten().collect()
            }
            _ => vec!["needs a natural hit".to_owned()],
        },
        harm: shp,
    }
}
