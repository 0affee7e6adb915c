//! The reverse of parsing: the words that give an order which the engine offers.

use serde_json::Value;
use weathergage_engine::sea::Leg;
use weathergage_engine::view::{Field, Form, Input};

use super::{fill::fill, words};

/// What to type for `order`, if one of the forms can give it.
pub fn spell(forms: &[Form], order: &Value) -> Option<String> {
    let form = forms.iter().find(|form| holds(order, &form.order))?;
    // The first field is spelled even at its default: "fire shark" says more than "fire".
    let fields = form.fields.iter().enumerate().filter_map(|(index, field)| {
        let value = order.get(&field.key).filter(|value| !value.is_null())?;
        (index == 0 || *value != field.default).then_some((field, value))
    });
    let values: Vec<_> =
        fields.map(|(field, value)| Some((field, spell_value(field, value)?))).collect::<Option<_>>()?;
    let bare = values.iter().map(|(_, value)| format!(" {value}")).collect::<String>();
    let keyed = values.iter().map(|(field, value)| format!(" {}={value}", field.key)).collect::<String>();
    let gives_it = |rest: &String| fill(form, &words(rest)).is_ok_and(|filled| holds(&filled, order));
    [bare, keyed].into_iter().find(gives_it).map(|rest| format!("{}{rest}", form.word))
}

/// Whether `whole` has every key of `part`, with the same value.
fn holds(whole: &Value, part: &Value) -> bool {
    part.as_object().is_some_and(|part| part.iter().all(|(key, value)| whole[key] == *value))
}

pub fn spell_value(field: &Field, value: &Value) -> Option<String> {
    Some(match (&field.input, value) {
        (Input::Choice { options }, _) => options.iter().find(|option| option.value == *value)?.word.clone(),
        (Input::Legs, _) => {
            let legs: Vec<Leg> = serde_json::from_value(value.clone()).ok()?;
            legs.iter().map(spell_leg).collect::<Vec<_>>().join(" ")
        }
        (_, Value::Bool(yes)) => if *yes { "yes" } else { "no" }.into(),
        (_, Value::String(text)) => text.clone(),
        _ => value.as_f64()?.to_string(),
    })
}

fn spell_leg(leg: &Leg) -> String {
    match leg {
        Leg::Ahead(feet) => feet.to_string(),
        Leg::Astern(feet) => format!("astern {feet}"),
        Leg::Port(degrees) => format!("port {degrees}"),
        Leg::Starboard(degrees) => format!("starboard {degrees}"),
    }
}
