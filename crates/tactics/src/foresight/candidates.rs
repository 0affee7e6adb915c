//! The orders worth playing out, from among those that a person would be offered.

use serde_json::Value;
use weathergage_dice::Rng;
use weathergage_engine::battle::{Decision, Order, Outlook, Scene};
use weathergage_engine::view::{Form, Input};

use super::Depth;
use crate::bots::Tactics;

/// They win no battle. When to give up is left to the captain's judgment.
const SHUNNED: [&str; 4] = ["strike", "flee", "abandon", "standing"];
/// Of a choice with more, such as a target in a fleet, the first are the likeliest.
const MOST_OPTIONS: usize = 4;

pub fn orders<R: Tactics>(
    scene: Scene<R>,
    decision: Decision,
    depth: Depth,
    seed: u64,
) -> Vec<Order<R::Order>> {
    let outlook = Outlook::new(scene, decision);
    let forms = outlook.forms();
    let filled = forms.iter().filter(|form| is_open(form)).flat_map(variations);
    let mut orders = Vec::new();
    for order in filled.filter_map(|order| Order::from_json(&order).ok()).chain(moves(outlook, depth, seed)) {
        if !orders.contains(&order) && !is_aimed_at_a_friend(outlook, &order) {
            orders.push(order);
        }
    }
    orders
}

fn is_open(form: &Form) -> bool {
    form.refusal.is_none() && !SHUNNED.contains(&form.word.as_str())
}

/// The form as it comes, and with each of its choices changed in turn.
fn variations(form: &Form) -> Vec<Value> {
    let mut orders = vec![form.default_order()];
    for field in &form.fields {
        let Input::Choice { options } = &field.input else { continue };
        for option in options.iter().take(MOST_OPTIONS) {
            let mut order = form.default_order();
            order[&field.key] = option.value.clone();
            orders.push(order);
        }
    }
    orders
}

fn is_aimed_at_a_friend<R: Tactics>(outlook: Outlook<R>, order: &Order<R::Order>) -> bool {
    let target = order.to_json()["target"].as_u64();
    target.is_some_and(|target| outlook.enemies().all(|enemy| u64::from(enemy.id.0) != target))
}

/// A fair sample of her moves: more rollouts can tell more of them apart.
fn moves<R: Tactics>(outlook: Outlook<R>, depth: Depth, seed: u64) -> impl Iterator<Item = Order<R::Order>> {
    let (mut courses, mut rng) = (outlook.courses(), Rng::new(seed));
    let shuffled = std::iter::from_fn(move || {
        (!courses.is_empty()).then(|| courses.swap_remove(rng.below(courses.len() as u32) as usize))
    });
    shuffled
        .map(Order::Own)
        .filter(move |order| outlook.allows(order))
        .take(depth.rollouts.isqrt() as usize * 3 / 5)
}
