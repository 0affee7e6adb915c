//! The best few orders for a player, from what their side can see.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use weathergage_dice::Rng;
use weathergage_engine::battle::{Commander, Decision, DecisionId, Order, Scene};
use weathergage_engine::present;
use weathergage_engine::view::{Field, Form, Input};

use crate::Stop;
use crate::bots::{self, Tactics};
use crate::foresight::{self, Depth, Prospect};
use crate::odds::Estimate;

const DEPTH: Depth = Depth { rollouts: foresight::affordable(24_000), rounds: 100, finalists: 3 };

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Advice {
    pub decision: DecisionId,
    /// The best first. There is always one.
    pub options: Vec<Counsel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Counsel {
    pub order: Value,
    /// "Fire: Shark, masts".
    pub label: String,
    /// The captain's reason, for the order that a captain would give; or a warning.
    pub note: Option<String>,
    /// That her side goes on to win. None when she has no choice, or no enemy in sight.
    pub odds: Option<Estimate>,
}

/// The same moment always gets the same advice, and it tells nothing of the dice to come.
pub(crate) fn advise<R: Tactics>(scene: Scene<R>, decision: Decision, stop: &Stop) -> Advice {
    let seed = scene.state.round.into();
    let usual = bots::decide(Commander::Captain, scene, decision, &mut Rng::new(seed));
    let forms = present::forms::of(scene, decision);
    let counsel = |order: &Order<R::Order>, odds| {
        let course = match order {
            Order::Own(own) => R::plot(scene, decision, own),
            _ => None,
        };
        let reason = (*order == usual.order && !usual.reason.is_empty()).then(|| usual.reason.to_owned());
        let order = order.to_json();
        let Some(course) = course else {
            return Counsel { label: label(&forms, &order), order, note: reason, odds };
        };
        let label = format!("{}: {}", course.group.as_deref().unwrap_or("Move"), course.label);
        Counsel { order, label, note: course.warning.or(reason), odds }
    };
    let forecast = foresight::weigh(scene, decision, &usual, DEPTH, seed, stop);
    let options = match forecast.filter(|forecast| forecast.usual.rollouts() > 0) {
        None => vec![counsel(&usual.order, None)],
        Some(forecast) => {
            let mut ranked: Vec<&Prospect<R>> =
                [&forecast.usual].into_iter().chain(&forecast.rivals).collect();
            // In whole points, so that an order that is no better leaves the captain's on top.
            ranked.sort_by_key(|prospect| -(prospect.chance() * 100.0).round() as i32);
            let odds = |prospect: &Prospect<R>| {
                Estimate::of(prospect.chance() * prospect.rollouts() as f64, prospect.rollouts() as u64)
            };
            ranked.into_iter().map(|prospect| counsel(&prospect.order, Some(odds(prospect)))).collect()
        }
    };
    Advice { decision: decision.id, options }
}

/// The order in the words of the form that gives it.
fn label(forms: &[Form], order: &Value) -> String {
    let gives_it =
        |form: &&Form| form.order.as_object().into_iter().flatten().all(|(key, value)| order[key] == *value);
    let Some(form) = forms.iter().find(gives_it) else {
        return weathergage_engine::words::label(order["do"].as_str().unwrap_or_default());
    };
    let fields = form.fields.iter().enumerate();
    let telling = fields.filter(|(index, field)| *index == 0 || order[&field.key] != field.default);
    let parts: Vec<String> =
        telling.filter_map(|(index, field)| words(field, &order[&field.key], index == 0)).collect();
    if parts.is_empty() { form.label.clone() } else { format!("{}: {}", form.label, parts.join(", ")) }
}

fn words(field: &Field, value: &Value, is_first: bool) -> Option<String> {
    let name = field.label.to_lowercase();
    match &field.input {
        Input::Choice { options } => {
            let option = &options.iter().find(|option| option.value == *value)?.label;
            Some(if is_first { option.clone() } else { format!("{name} {}", option.to_lowercase()) })
        }
        Input::Number { unit, .. } if unit.is_empty() => Some(format!("{name} {}", value.as_i64()?)),
        Input::Number { unit, .. } => Some(format!("{} {unit}", value.as_i64()?)),
        Input::Switch => Some(if value.as_bool()? { name } else { format!("not {name}") }),
        Input::Dice | Input::Text | Input::Heading | Input::Legs => None,
    }
}
