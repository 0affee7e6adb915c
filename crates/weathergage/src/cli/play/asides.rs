//! What can be typed besides the battle's own orders. These are forms too, so they parse, complete
//! and explain themselves in the same way.

use serde::Deserialize;
use serde_json::Value;
use weathergage_engine::battle::{Rule, ShipId};
use weathergage_engine::reference;
use weathergage_engine::view::{BattleView, Choice, Field, Form, Group};

use crate::cli::draw;
use crate::cli::orders::Menu;

#[derive(PartialEq, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Aside {
    Help { order: Option<String> },
    Look,
    Show,
    Sheet { ship: Option<ShipId> },
    Shots,
    Courses,
    Stations,
    Advise { give: Option<usize> },
    Odds,
    Log { lines: usize },
    Why { line: Option<usize> },
    Rule { key: String },
    Undo,
    Redo,
    Rewind { line: usize },
    Overrule { line: usize, roll: usize, shows: i32 },
    Proceed { all: bool },
    Roll { all: bool },
    Quit,
}

/// `orders` holds the battle's own, for `help` to name. The log has `log_lines` lines.
pub fn forms(view: &BattleView, orders: &Menu, log_lines: usize) -> Vec<Form> {
    let ship = Field::choice("ship", view.ships.iter().map(|ship| Choice::new(ship.id.0, &ship.name)));
    let rules = reference::for_rules(&view.rules.id).into_iter();
    let rules = rules.map(|entry| Choice::new(&*entry.key, draw::short_key(entry)).labelled(&entry.key));
    let line = Field::number("line", 1..=log_lines.try_into().unwrap_or(i32::MAX), 1)
        .or(Value::Null)
        .labelled("A line of the log");
    let all = |label| Field::switch("all", false).labelled(label);
    let deciding = |form| only_if(!view.decisions.is_empty(), "No ship is waiting for orders.", form);

    let undo = aside("undo", "Take back the last thing that a person did.");
    let redo = aside("redo", "Put back what was undone or rewound.");
    let proceed =
        aside("proceed", "Have the bots play a round.").field(all("On to the end, or a person's turn"));
    let roll =
        aside("roll", "Have the table roll these dice.").field(all("The rest of this order's rolls too"));
    let mut forms = vec![
        aside("look", "Draw the chart, and say what the battle is waiting for."),
        aside("show", "Draw the chart and every ship's sheet."),
        aside("sheet", "Show a ship's deck, weapons and crew.").field(ship.optional()),
        deciding(aside("shots", "List every shot on offer, with its chance.")),
        deciding(aside("courses", "List moves, and what she could hit after each.")),
        deciding(aside("advise", "List her best few orders with their odds, or give one of them."))
            .field(Field::number("give", 1..=9, 1).optional().labelled("Its number in the list")),
        aside("odds", "Show each side's chance to win, and the turning points so far."),
        only_if(
            !view.stations.is_empty(),
            "No ship in the fight has heroes.",
            aside("stations", "List each hero's choices, with their effects and chances."),
        ),
        aside("log", "Print the end of the log.").field(Field::number("lines", 1..=1_000_000, 20)),
        aside("why", "Show the dice and rule behind a line of the log, or behind all the latest.")
            .field(line.clone().optional()),
        aside("rule", "Look up a rule.").field(Field::choice("key", rules)),
        only_if(view.can_undo, "There is nothing to undo.", undo),
        only_if(view.can_redo, "There is nothing to redo.", redo),
        aside("rewind", "Go back to just before a line of the log.").field(line.clone()),
        aside("overrule", "Play a line's step again with one roll changed, and drop the steps after it.")
            .field(line)
            .field(
                Field::number("roll", 1..=1_000_000, 1)
                    .or(Value::Null)
                    .labelled("Which of its rolls, as `why` numbers them"),
            )
            .field(
                Field::number("shows", 0..=1_000_000, 1)
                    .or(Value::Null)
                    .labelled("The d20's face, or the total of other dice"),
            ),
        only_if(view.paused, "The battle is not paused.", proceed),
        only_if(view.roll.is_some(), "No roll is being asked for.", roll),
        aside("quit", "Leave. Every order is already saved."),
    ];
    let mut words: Vec<&str> = orders.forms().chain(&forms).map(|form| &*form.word).chain(["help"]).collect();
    words.sort_unstable();
    words.dedup();
    let topic = Field::among("order", &words).optional();
    forms.push(aside("help", "List the orders, or explain one.").field(topic));
    forms
}

fn aside(word: &str, help: &str) -> Form {
    Form::new(Group::Turn, word, word, Rule(""), help)
}

fn only_if(possible: bool, refusal: &str, form: Form) -> Form {
    Form { refusal: (!possible).then(|| refusal.into()), ..form }
}
