//! Fills in the forms that a person would be offered, at random. It exists to test the engine.

use serde_json::Value;
use weathergage_dice::Rng;
use weathergage_engine::battle::{Order, Outlook};
use weathergage_engine::view::{Field, Form, Input};

use super::{Plan, Tactics};

const TRIES: usize = 8;
/// It never gives up the fight, nor hands its turns to standing orders.
const SHUNNED: [&str; 4] = ["strike", "flee", "evade", "standing"];

#[inline(never)]
pub fn order<R: Tactics>(outlook: Outlook<R>, rng: &mut Rng) -> Option<Plan<R>> {
    let mut forms = outlook.forms();
    forms.extend(outlook.heroes_forms());
    forms.retain(|form| form.refusal.is_none() && !SHUNNED.contains(&form.word.as_str()));
    (0..TRIES).find_map(|_| {
        let form = pick(&forms, rng)?;
        let order = match form.fields.iter().any(|field| field.input == Input::Legs) {
            true => Order::Own(pick(&outlook.courses(), rng)?.clone()),
            false => Order::from_json(&filled_in(form, rng)).ok()?,
        };
        Plan::checked(outlook, order, "It chose at random.")
    })
}

fn pick<'a, T>(options: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    options.get(rng.below(options.len().max(1) as u32) as usize)
}

/// The order that a form gives with its fields set at random.
pub fn filled_in(form: &Form, rng: &mut Rng) -> Value {
    let mut order = form.default_order();
    for field in &form.fields {
        if let Some(value) = any_value(field, rng).filter(|_| field.required || rng.below(2) == 0) {
            order[&field.key] = value;
        }
    }
    order
}

pub fn any_value(field: &Field, rng: &mut Rng) -> Option<Value> {
    match field.input {
        Input::Number { min, max, step, .. } => {
            Some((min + step * rng.below(((max - min) / step).unsigned_abs() + 1) as i32).into())
        }
        Input::Choice { ref options } => pick(options, rng).map(|option| option.value.clone()),
        Input::Switch => Some((rng.below(2) == 0).into()),
        Input::Heading => Some((rng.below(8) * 45).into()),
        Input::Dice | Input::Legs | Input::Text => None,
    }
}
