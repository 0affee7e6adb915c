//! The best few orders for a player, from what their side can see.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;
use weathergage_dice::Rng;
use weathergage_engine::battle::{Commander, Decision, Order, Outlook, Scene, Station};
use weathergage_engine::present;
use weathergage_engine::referee::Remit;
use weathergage_engine::view::{Field, Form, Input};

use crate::Stop;
use crate::bots::{self, Plan, Tactics};
use crate::foresight::{self, Depth, Prospect};
use crate::odds::Estimate;

const DEPTH: Depth = Depth { rollouts: foresight::affordable(12_000), rounds: 100, finalists: 3 };

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Advice {
    /// The best first. There is always one.
    pub options: Vec<Counsel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Counsel {
    /// None is advice to a player to wait, since the next order should come from another station.
    pub order: Option<Value>,
    /// The order is this hero's choice, which a player files as a plan.
    pub hero: Option<Station>,
    /// "Fire: Shark, aim masts".
    pub label: String,
    /// The captain's reason, for the order that a captain would give; or a warning.
    pub note: Option<String>,
    /// That her side goes on to win. None when she has no choice, or no enemy in sight.
    pub odds: Option<Estimate>,
}

/// The same moment always gets the same advice, and it tells nothing of the dice to come. With a
/// player's `remit` it keeps to that player's orders.
pub(crate) fn advise<R: Tactics>(
    scene: Scene<R>,
    decision: Decision,
    remit: Option<&Remit>,
    stop: &Stop,
) -> Advice {
    let seed = scene.state.round.into();
    let own_choice = remit.and_then(|remit| Outlook::new(scene, decision).usual_attempt(remit.station()));
    let usual = match own_choice {
        Some((attempt, reason)) => Plan { order: Order::Try(attempt), reason },
        None => bots::decide(Commander::Captain, scene, decision, &mut Rng::new(seed)),
    };
    // A player's `end` closes only their own part of the turn, which no rollout can weigh.
    let is_theirs = |order: &Order<R::Order>| {
        remit.is_none_or(|remit| match order {
            Order::End => false,
            Order::Try(attempt) => attempt.hero == remit.station(),
            _ => remit.covers(&order.to_json()),
        })
    };
    let forms = present::forms::of(scene, decision);
    let counsel = |order: &Order<R::Order>, odds| {
        let reason = (*order == usual.order && !usual.reason.is_empty()).then(|| usual.reason.to_owned());
        let (label, warning) = describe(scene, decision, &forms, order);
        let hero = match order {
            Order::Try(attempt) => Some(attempt.hero),
            _ => None,
        };
        let (order, label) = match remit {
            None => (Some(order.to_json()), label),
            Some(_) if *order == Order::End => (Some(order.to_json()), "Done".to_owned()),
            Some(remit) if is_theirs(order) => (Some(remit.in_their_words(order.to_json())), label),
            Some(_) if let Some(hero) = hero => (None, format!("Wait for the {hero}'s choice: {label}")),
            Some(_) => (None, format!("Wait for another station. {label}")),
        };
        Counsel { order, hero, label, note: warning.or(reason), odds }
    };
    let forecast = foresight::weigh(scene, decision, &usual.order, &is_theirs, DEPTH, seed, stop);
    let Some(forecast) = forecast.filter(|forecast| forecast.usual.rollouts() > 0) else {
        return Advice { options: vec![counsel(&usual.order, None)] };
    };
    let mut ranked: Vec<&Prospect<R>> = [&forecast.usual].into_iter().chain(&forecast.rivals).collect();
    // In whole points, so that an order that is no better leaves the captain's on top.
    ranked.sort_by_key(|prospect| -(prospect.chance() * 100.0).round() as i32);
    Advice {
        options: ranked.into_iter().map(|prospect| counsel(&prospect.order, Some(prospect.odds()))).collect(),
    }
}

/// An order in words, and any warning that goes with it.
fn describe<R: Tactics>(
    scene: Scene<R>,
    decision: Decision,
    forms: &[Form],
    order: &Order<R::Order>,
) -> (String, Option<String>) {
    match order {
        Order::Own(own) if let Some(course) = R::plot(scene, decision, own) => {
            (format!("{}: {}", course.group.as_deref().unwrap_or("Move"), course.label), course.warning)
        }
        Order::Try(attempt) => (attempt.ploy.wording(scene).label.to_owned(), None),
        _ => (label(forms, &order.to_json()), None),
    }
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
