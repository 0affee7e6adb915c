//! The forms of the GM's orders.

use serde::Deserialize;
use serde_json::json;
use strum::VariantArray;

use super::forms::ship_choice;
use super::{Presenter, newcomer_form, ships};
use crate::Game;
use crate::battle::{Commander, OwnDice, Rules, Scene, ShipId};
use crate::common::edits::{self, BoardingOutcome, Edit, FARTHEST};
use crate::common::harm::{DamageKind, Part, Shape};
use crate::common::{rule, sighting};
use crate::scenario::MOST_HANDS;
use crate::sea::{Ground, Heading, WindStrength};
use crate::view::{Choice, Field, Form, Group, Input};

/// The usual effects: word, label, amount, kind, shape, area, and whether it puts out fire.
const PRESETS: [(&str, &str, &str, DamageKind, Shape, i32, bool); 6] = [
    ("fireball", "Ball of fire", "8d6", DamageKind::Fire, Shape::Burst, 20, false),
    ("lightning", "Bolt of lightning", "8d6", DamageKind::Lightning, Shape::Lengthwise, 100, false),
    ("cold", "Blast of cold", "8d8", DamageKind::Cold, Shape::Burst, 30, false),
    ("wave", "Wave", "4d8", DamageKind::Bludgeoning, Shape::Burst, 15, true),
    ("rain", "Rain", "0", DamageKind::Bludgeoning, Shape::Burst, 15, true),
    ("harm", "Any other harm", "2d6", DamageKind::Bludgeoning, Shape::Burst, 0, false),
];

pub fn gm_forms<R: Game>(scene: Scene<R>) -> Vec<Form> {
    let mut forms = effects(scene);
    forms.extend(ship_edits(scene));
    forms.push(newcomer_form::add(scene));
    forms.extend(R::gm_forms(scene));
    forms.extend(table_edits(scene));
    for form in &mut forms {
        let unanswerable =
            |field: &Field| matches!(&field.input, Input::Choice { options } if options.is_empty());
        if form.fields.iter().any(unanswerable) {
            form.refusal = Some("There is no ship that this applies to.".to_owned());
        } else if form.fields.is_empty()
            && let Ok(edit) = Edit::deserialize(&form.order)
        {
            form.refusal = edits::check(scene, &edit).err().map(|refusal| refusal.reason);
        }
        form.urgent &= form.refusal.is_none();
    }
    forms
}

fn ships_that<R: Rules>(scene: Scene<R>, fits: impl Fn(ShipId) -> bool) -> Field {
    Field::choice("ship", scene.ids().filter(|&ship| fits(ship)).map(|ship| ship_choice(scene, ship)))
}

fn afloat<R: Rules>(scene: Scene<R>) -> Field {
    ships_that(scene, |ship| scene.ship(ship).status.is_present())
}

fn feet(key: &str, most: i32, default: i32) -> Field {
    Field::number(key, 0..=most, default).counted_in("ft", 5)
}

/// As a damage bonus, a preset is worth 1 for each of its dice.
fn amount_of_harm<R: Presenter>(dice: &str) -> Field {
    let field = Field::new("amount", Input::Dice);
    match R::HARM_IS_A_BONUS {
        true => field.or(dice.split('d').next()).help("The damage bonus. At the crew: hands."),
        false => field.or(dice).help("Dice, or what was rolled. At the crew: hands."),
    }
}

fn effects<R: Presenter>(scene: Scene<R>) -> Vec<Form> {
    let offset = |key, help| Field::number(key, -300..=300, 0).counted_in("ft", 5).help(help);
    let harms = PRESETS.map(|(word, label, amount, kind, shape, area, quenches)| {
        Form::new(
            Group::Effects,
            word,
            label,
            rule::HARM,
            "A spell or a monster strikes a ship; the rules do the rest.",
        )
        .fixing("do", "harm")
        .field(afloat(scene))
        .field(amount_of_harm::<R>(amount))
        .field(Field::among("kind", DamageKind::VARIANTS).or(kind.to_string()).labelled("Damage type"))
        .field(Field::among("part", Part::VARIANTS).or_first().labelled("Strikes"))
        .field(Field::among("shape", Shape::VARIANTS).or(shape.to_string()))
        .field(feet("area", 1000, area).help("A burst's radius or a line's length; 0 for a single target."))
        .field(offset("forward", "Of amidships; negative is aft."))
        .field(offset("starboard", "Of the keel; negative is to port."))
        .field(Field::switch("magical", word != "harm"))
        .field(Field::switch("siege", false).help("From a siege weapon or a siege monster."))
        .field(Field::switch("quenches", quenches).help("It puts out fire in its area."))
    });
    let ground = &scene.setup.ground;
    let toward = match scene.state.wind.from.reversed() {
        downwind if ground.is_map() => downwind,
        downwind if downwind.direction().x < 0.0 => Heading::WEST,
        _ => Heading::EAST,
    };
    let push = |word, label, default| {
        Form::new(
            Group::Effects,
            word,
            label,
            rule::HARM,
            "Moves a ship bodily, until she meets another hull.",
        )
        .fixing("do", "push")
        .field(afloat(scene))
        .field(Field::new("toward", Input::Heading).or(toward.degrees()))
        .field(match ground {
            Ground::Levels { .. } => Field::number("feet", 0..=5000, ground.unit().into())
                .counted_in("ft", ground.unit().into())
                .help(&format!("{} ft is one range level.", ground.unit())),
            Ground::Map | Ground::Line => feet("feet", 5000, default),
        })
    };
    let hinder = |word, label, help| {
        Form::new(Group::Effects, word, label, rule::HARM, help).fixing("do", "hinder").field(afloat(scene))
    };
    let turns = || Field::number("turns", 0..=1000, 1).help("Of hers. 0 ends the effect.");
    let others = [
        push("gust", "Gust", 15),
        push("push", "Push", 30),
        hinder("slow", "Slow", "Takes feet from a ship's speed.")
            .field(feet("feet", 1000, 10))
            .field(turns()),
        hinder("hold", "Hold fast", "Keeps a ship from moving.").field(turns()),
    ];
    harms.into_iter().chain(others).collect()
}

fn edit(word: &str, label: &str, help: &str) -> Form {
    Form::new(Group::Edits, word, label, rule::OVERRIDE, help)
}

fn place<R: Rules>(scene: Scene<R>) -> Form {
    let form = edit("place", "Place a ship", "What you leave out stays as it is.")
        .field(ships_that(scene, |_| true));
    let coordinate = |key, label| Field::number(key, -FARTHEST..=FARTHEST, 0).labelled(label).optional();
    let east = coordinate("x", "East").counted_in("ft", 5);
    match scene.setup.ground {
        Ground::Map => form.field(east).field(coordinate("y", "North").counted_in("ft", 5)),
        Ground::Line => form.field(east),
        Ground::Levels { .. } => form.field(coordinate("x", "Level").help("Her place on the ruler.")),
    }
}

fn ship_edits<R: Presenter>(scene: Scene<R>) -> Vec<Form> {
    let any = || ships_that(scene, |_| true);
    let mut stats: Vec<Choice> = Vec::new();
    for stat in scene.ids().flat_map(|ship| ships::sheet(scene, ship).stats) {
        if stats.iter().all(|known| known.value != stat.key) {
            stats.push(Choice::new(stat.key.as_str(), &stat.key.replace('_', " ")).labelled(stat.label));
        }
    }
    let losses = |key| Field::number(key, 0..=MOST_HANDS.into(), 0);
    vec![
        edit(
            "set",
            "Set a value",
            "Any number on a ship's sheet. Leave the value out to clear a pinned one.",
        )
        .field(any())
        .field(Field::choice("stat", stats).labelled("Which"))
        .field(Field::number("value", -1_000_000..=1_000_000, 0).optional()),
        place(scene).field(Field::new("heading", Input::Heading).optional()),
        edit("status", "Set her fate", "Put a ship out of the fight, or back into it.")
            .field(any())
            .field(Field::among("status", &edits::STATUSES)),
        edit("remove", "Remove a ship", "She leaves no trace. Setting her fate to afloat brings her back.")
            .field(ships_that(scene, |ship| sighting::has_come(scene, ship))),
        edit("lash", "Lash or part", "Grapple two ships, or part them, with no roll.")
            .field(afloat(scene))
            .field(Field { key: "other".into(), ..afloat(scene) }.labelled("Other ship"))
            .field(Field::switch("held", true).labelled("Grappled")),
        edit("hide", "Hide or reveal", "Other sides cannot see or shoot at a hidden ship.")
            .field(any())
            .field(Field::switch("hidden", true)),
        edit("commander", "Change commander", "Take a ship from a bot, or hand her to one.")
            .field(any())
            .field(Field::among("commander", Commander::VARIANTS)),
        edit("belay", "Belay standing orders", "Her captain is asked again on her next turn.")
            .field(ships_that(scene, |ship| scene.ship(ship).standing.is_some()).or_first()),
        Form::new(
            Group::Edits,
            "boarding-outcome",
            "Enter a boarding's outcome",
            rule::BOARDING,
            "For a fight played in your own game.",
        )
        .field(
            ships_that(scene, |ship| scene.ship(ship).party.is_some()).or_first().labelled("Boarders from"),
        )
        .field(Field::among("outcome", BoardingOutcome::VARIANTS))
        .field(losses("boarders_lost"))
        .field(losses("defenders_lost"))
        .urgent_if(true),
    ]
}

fn table_edits<R: Rules>(scene: Scene<R>) -> [Form; 4] {
    let wind = scene.state.wind;
    let rolls = OwnDice::VARIANTS.iter().map(|rolls| {
        Choice::named(rolls).labelled(match rolls {
            OwnDice::None => "The table rolls everything",
            OwnDice::Heroes => "Heroes type their own rolls",
            OwnDice::All => "Type every roll",
        })
    });
    let in_use = scene.state.ships.iter().map(|ship| ship.own_dice).find(|&rolls| rolls != OwnDice::None);
    [
        edit("wind", "Change the wind", "It holds until you change it again.")
            .field(Field::new("from", Input::Heading).or(json!(wind.from)))
            .field(Field::among("strength", WindStrength::VARIANTS).or(wind.strength.to_string())),
        Form::new(
            Group::Edits,
            "dice",
            "Real dice",
            rule::HEROES,
            "Roll your own dice, and type what they show.",
        )
        .field(Field::choice("rolls", rolls).or(in_use.unwrap_or(OwnDice::None).to_string()))
        .field(ships_that(scene, |_| true).optional().help("Left out: every ship that a person commands.")),
        Form::new(
            Group::Ending,
            "aftermath",
            "Play the aftermath",
            rule::AFTERMATH,
            "Fires, swimmers, prizes and prisoners.",
        )
        .urgent_if(true),
        Form::new(
            Group::Ending,
            "play-on",
            "Play on",
            rule::DECIDED,
            "Set the verdict aside and keep playing.",
        ),
    ]
}
