//! The form with which the GM adds a ship.

use strum::VariantArray;

use crate::battle::{Commander, Scene};
use crate::common::edits::FARTHEST;
use crate::common::rule;
use crate::scenario::{self, Shipwright};
use crate::sea::{Ground, Heading};
use crate::view::{Choice, Field, Form, Group, Input};

/// How far east of every other ship she is put, unless the GM says.
const CLEARANCE_FEET: f64 = 300.0;

pub fn add<R: Shipwright>(scene: Scene<R>) -> Form {
    let (setup, ships) = (scene.setup, &scene.state.ships);
    let edge = ships.iter().map(|ship| ship.pose.x).fold(f64::MIN, f64::max);
    let east = edge + (CLEARANCE_FEET / f64::from(setup.ground.unit())).ceil();
    let coordinate =
        |key, label, at: f64| Field::number(key, -FARTHEST..=FARTHEST, at as i32).labelled(label);
    let place = match setup.ground {
        Ground::Map => vec![
            coordinate("x", "East", east).counted_in("ft", 5),
            coordinate("y", "North", ships[0].pose.y).counted_in("ft", 5),
            Field::new("heading", Input::Heading).or(Heading::WEST.degrees()),
        ],
        Ground::Line => vec![coordinate("x", "East", east).counted_in("ft", 5)],
        Ground::Levels { .. } => vec![coordinate("x", "Level", east)],
    };
    let help = "She acts last in the round. Her figures are her class's, and can be set on her sheet.";
    let form = Form::new(Group::Edits, "add", "Add a ship", rule::OVERRIDE, help)
        .field(Field::new("name", Input::Text))
        .field(Field::choice(
            "class",
            R::classes().iter().map(Choice::named).chain(scenario::species::<R>().map(Choice::named)),
        ))
        .field(
            Field::new("side", Input::Text)
                .or(setup.sides.last().cloned())
                .help("One of this battle's, or a new one."),
        );
    place
        .into_iter()
        .fold(form, Form::field)
        .field(Field::among("commander", Commander::VARIANTS).or(Commander::Captain.to_string()))
        .field(Field::switch("hidden", false))
}
