//! The forms of the GM's orders.

use serde::Deserialize;
use serde_json::json;
use strum::VariantArray;

use super::forms::ship_choice;
use super::{Presenter, effect_forms, newcomer_form, ships};
use crate::Game;
use crate::battle::{Commander, OwnDice, Rules, Scene, ShipId};
use crate::common::edits::{self, BoardingOutcome, Edit, FARTHEST};
use crate::common::{rule, sighting};
use crate::scenario::MOST_HANDS;
use crate::sea::{Ground, WindStrength};
use crate::view::{Choice, Field, Form, Group, Input};

pub fn gm_forms<R: Game>(scene: Scene<R>) -> Vec<Form> {
    let mut forms = effect_forms::all(scene);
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

pub(super) fn afloat<R: Rules>(scene: Scene<R>) -> Field {
    ships_that(scene, |ship| scene.ship(ship).status.is_present())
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
