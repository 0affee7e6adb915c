//! What to fire at, and when.

use weathergage_engine::battle::{Ask, Sighted};
use weathergage_engine::rules::dino_pirates::{Order, Part, Volley, Wound};

use super::{Intent, Outlook, Plan, best_hero};

/// With a worse attack bonus than this, a load is better kept for a closer shot.
const LEAST_BONUS: i32 = -4;
/// A cannon's range increment. Swivel guns keep as far off, since closer she could be boarded.
pub const SHORT_RANGE: f64 = 100.0;
/// Farther off than this, no enemy will cross her guns within the round.
const HOLDING_RANGE: f64 = 250.0;

/// For each arc, its guns counted at their damage, and the rounds until the heaviest of them can fire.
pub fn by_arc(outlook: Outlook) -> [(f64, u8); 4] {
    let (own, mut arcs) = (&outlook.ship().own, [(0.0, 0); 4]);
    for (index, battery) in outlook.vessel().design.batteries.iter().enumerate() {
        let weight = f64::from(i16::from(own.guns[index]) * battery.gun.damage);
        if weight > arcs[battery.arc as usize].0 {
            arcs[battery.arc as usize] = (weight, own.reloading[index]);
        }
    }
    arcs
}

pub fn heaviest_volley(outlook: Outlook) -> f64 {
    let heaviest = by_arc(outlook).into_iter().fold(0.0, |most: f64, (weight, _)| most.max(weight));
    if outlook.can_work_the_guns() { heaviest } else { 0.0 }
}

/// `before_moving`, a ship that has grappled keeps her hands free to board.
pub fn fire(outlook: Outlook, intent: Intent, before_moving: bool) -> Option<Plan> {
    let ship = outlook.ship();
    let is_making_fast = intent == Intent::Close && !ship.grappled.is_empty() && ship.party.is_none();
    if outlook.decision.ask == Ask::Helm || is_making_fast && before_moving {
        return None;
    }
    let shots = outlook.enemies().filter(|enemy| !enemy.boarded).filter_map(|enemy| {
        let bonus = outlook.attack_bonus(Volley::at(enemy.id))?;
        let will_get_no_better = enemy.range < SHORT_RANGE * 2.0 || enemy.fleeing || outlook.maneuver() == 0;
        (bonus >= LEAST_BONUS || will_get_no_better || intent == Intent::Run).then_some((bonus, enemy))
    });
    let (_, enemy) = shots.max_by_key(|&(bonus, _)| bonus)?;
    let lay = |hero| Plan::own(outlook, Order::Lay { hero }, "Well-laid guns hit harder.");
    best_hero(outlook).and_then(lay).or_else(|| {
        let (aim, reason) = aim(outlook, &enemy);
        Plan::own(outlook, Order::Fire(Volley { aim, ..Volley::at(enemy.id) }), reason)
    })
}

fn aim(outlook: Outlook, enemy: &Sighted) -> (Part, &'static str) {
    // Cannon hardly hurt rigging, so only the heaviest are spent on it.
    let bites =
        |damage: i16| damage - outlook.house().rigging_resistance + 8 >= outlook.apparent_toughness(enemy);
    let mut bearing = outlook.vessel().design.batteries.iter().filter(|battery| battery.arc == enemy.arc);
    let must_be_slowed = enemy.fleeing
        && outlook.apparent_speed(enemy) >= outlook.best_speed()
        && outlook.apparent_damage(enemy, Part::Rigging) < Some(Wound::Disabled);
    if must_be_slowed && bearing.any(|battery| !battery.gun.cannon || bites(battery.gun.damage)) {
        (Part::Rigging, "With her rigging cut she cannot outrun us.")
    } else if outlook.rakes(enemy) {
        (Part::Hull, "We can rake her from end to end.")
    } else {
        (Part::Hull, "The guns bear and are loaded.")
    }
}

/// With a loaded broadside, and a ship still to move who could bring the enemy under it.
pub fn hold(outlook: Outlook, enemy: &Sighted) -> Option<Plan> {
    if outlook.ship().own.round.holding_fire || enemy.range > HOLDING_RANGE {
        return None;
    }
    let will_change =
        outlook.has_yet_to_move(enemy.id) && !enemy.anchored || outlook.has_yet_to_move(outlook.id());
    will_change
        .then(|| Plan::own(outlook, Order::HoldFire, "She may yet cross our guns this round."))
        .flatten()
}
