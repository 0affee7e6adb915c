//! `common.harm`: the forms with which the GM enters what a spell or a monster does.

use strum::VariantArray;

use super::Presenter;
use super::gm_forms::afloat;
use crate::battle::{Rules, Scene};
use crate::common::harm::{DamageKind, Part, Shape};
use crate::common::rule;
use crate::sea::{Ground, Heading};
use crate::view::{Field, Form, Group, Input};

/// The defaults of one form of harm.
struct Preset {
    word: &'static str,
    label: &'static str,
    amount: &'static str,
    kind: DamageKind,
    shape: Shape,
    area: i32,
    magical: bool,
    quenches: bool,
}

const ANY_HARM: Preset = Preset {
    word: "harm",
    label: "Any other harm",
    amount: "2d6",
    kind: DamageKind::Bludgeoning,
    shape: Shape::Burst,
    area: 0,
    magical: false,
    quenches: false,
};
const SPELL: Preset = Preset { magical: true, ..ANY_HARM };
const WATER: Preset = Preset { area: 15, quenches: true, ..SPELL };
const PRESETS: [Preset; 6] = [
    Preset {
        word: "fireball",
        label: "Ball of fire",
        amount: "8d6",
        kind: DamageKind::Fire,
        area: 20,
        ..SPELL
    },
    Preset {
        word: "lightning",
        label: "Bolt of lightning",
        amount: "8d6",
        kind: DamageKind::Lightning,
        shape: Shape::Lengthwise,
        area: 100,
        ..SPELL
    },
    Preset { word: "cold", label: "Blast of cold", amount: "8d8", kind: DamageKind::Cold, area: 30, ..SPELL },
    Preset { word: "wave", label: "Wave", amount: "4d8", ..WATER },
    Preset { word: "rain", label: "Rain", amount: "0", ..WATER },
    ANY_HARM,
];

pub fn all<R: Presenter>(scene: Scene<R>) -> Vec<Form> {
    let hinder = |word, label, help| {
        Form::new(Group::Effects, word, label, rule::HARM, help).fixing("do", "hinder").field(afloat(scene))
    };
    let turns = || Field::number("turns", 0..=1000, 1).help("Of hers. 0 ends the effect.");
    let others = [
        push(scene, "gust", "Gust", 15),
        push(scene, "push", "Push", 30),
        hinder("slow", "Slow", "Takes feet from a ship's speed.")
            .field(feet("feet", 1000, 10))
            .field(turns()),
        hinder("hold", "Hold fast", "Keeps a ship from moving.").field(turns()),
    ];
    PRESETS.iter().map(|preset| harm(scene, preset)).chain(others).collect()
}

fn harm<R: Presenter>(scene: Scene<R>, preset: &Preset) -> Form {
    let offset = |key, help| Field::number(key, -300..=300, 0).counted_in("ft", 5).help(help);
    let help = "A spell or a monster strikes a ship; the rules do the rest.";
    Form::new(Group::Effects, preset.word, preset.label, rule::HARM, help)
        .fixing("do", "harm")
        .field(afloat(scene))
        .field(amount_of_harm::<R>(preset.amount))
        .field(Field::among("kind", DamageKind::VARIANTS).or(preset.kind.to_string()).labelled("Damage type"))
        .field(Field::among("part", Part::VARIANTS).or_first().labelled("Strikes"))
        .field(Field::among("shape", Shape::VARIANTS).or(preset.shape.to_string()))
        .field(
            feet("area", 1000, preset.area)
                .help("A burst's radius or a line's length; 0 for a single target."),
        )
        .field(offset("forward", "Of amidships; negative is aft."))
        .field(offset("starboard", "Of the keel; negative is to port."))
        .field(Field::switch("magical", preset.magical))
        .field(Field::switch("siege", false).help("From a siege weapon or a siege monster."))
        .field(Field::switch("quenches", preset.quenches).help("It puts out fire in its area."))
}

/// As a damage bonus, a preset is worth 1 for each of its dice.
fn amount_of_harm<R: Presenter>(dice: &str) -> Field {
    let field = Field::new("amount", Input::Dice);
    match R::HARM_IS_A_BONUS {
        true => field.or(dice.split('d').next()).help("The damage bonus. At the crew: hands."),
        false => field.or(dice).help("Dice, or what was rolled. At the crew: hands."),
    }
}

/// Downwind, unless the GM says otherwise.
fn push<R: Rules>(scene: Scene<R>, word: &str, label: &str, usual_feet: i32) -> Form {
    let ground = &scene.setup.ground;
    let toward = match scene.state.wind.from.reversed() {
        downwind if ground.is_map() => downwind,
        downwind if downwind.direction().x < 0.0 => Heading::WEST,
        _ => Heading::EAST,
    };
    let distance = match ground {
        Ground::Levels { .. } => Field::number("feet", 0..=5000, ground.unit().into())
            .counted_in("ft", ground.unit().into())
            .help(&format!("{} ft is one range level.", ground.unit())),
        Ground::Map | Ground::Line => feet("feet", 5000, usual_feet),
    };
    Form::new(Group::Effects, word, label, rule::HARM, "Moves a ship bodily, until she meets another hull.")
        .fixing("do", "push")
        .field(afloat(scene))
        .field(Field::new("toward", Input::Heading).or(toward.degrees()))
        .field(distance)
}

fn feet(key: &str, most: i32, default: i32) -> Field {
    Field::number(key, 0..=most, default).counted_in("ft", 5)
}
