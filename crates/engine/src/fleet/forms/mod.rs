//! Every order to the fleet, as a form. What a form refuses or does not allow cannot be ordered.

mod ship;

pub use ship::{of_a_ship, particulars};

use super::books::{DAYS_IN_A_YEAR, coins};
use super::{Fleet, Voyage, rule};
use crate::battle::Rule;
use crate::scenario::{KeptDesign, LONGEST_NAME, Shipwright};
use crate::view::{Choice, Field, Form, Group, Input};
use crate::{RuleSet, names};

const MOST_GP: i32 = 1_000_000_000;

/// The characters that a field of text takes.
pub fn longest(key: &str) -> usize {
    match key {
        "scenario" => 50_000,
        "text" | "reason" => 1000,
        _ => LONGEST_NAME,
    }
}

/// The first reason that holds is the one given.
fn unless(mut form: Form, reasons: impl IntoIterator<Item = Option<String>>) -> Form {
    form.refusal = reasons.into_iter().flatten().next();
    form
}

fn gp(default: i32) -> Field {
    Field::number("gp", 0..=MOST_GP, default).labelled("Amount").counted_in("gp", 1)
}

fn price(usual: &str) -> Field {
    gp(0).optional().labelled("Price").help(&format!("Left out: {usual}."))
}

fn text(key: &str) -> Field {
    Field::new(key, Input::Text)
}

fn days(most: i32) -> Field {
    Field::number("days", 1..=most, 1)
}

pub fn of_the_fleet(fleet: &Fleet) -> Vec<Form> {
    let (books, (year, day)) = (&fleet.books, fleet.books.calendar.today());
    let in_books = |word, label, help| Form::new(Group::Books, word, label, rule::BOOKS, help);
    let at_sea =
        || books.voyage.as_ref().map(|_| "A voyage is under way, and its days pass by sailing.".to_owned());
    let mut forms = books.voyage.as_ref().map_or(Vec::new(), |voyage| of_the_voyage(fleet, voyage));
    forms.extend([
        Form::new(Group::Port, "buy", "Buy a ship", rule::MARKET, "She joins the fleet in port.")
            .field(Field::choice(
                "class",
                RuleSet::ALL.iter().flat_map(|&rules| with_rules!(rules, R => classes::<R>(fleet))),
            ))
            .field(Field::switch("armed", true).help("With her usual weapons."))
            .field(Field::switch("manned", true).help("With a full crew."))
            .field(price("the list price"))
            .field(text("name")),
        in_books(
            "purse",
            "Set the purse",
            "Money is counted once the purse is set. With no amount it is only logged.",
        )
        .field(gp(0).optional()),
        in_books("earn", "Receive money", "Pay, plunder or a gift.")
            .field(gp(100))
            .field(text("reason").or("sundries")),
        in_books("spend", "Spend money", "Wages, fees or a bribe.")
            .field(gp(100))
            .field(text("reason").or("sundries")),
        in_books("date", "Set the date", "Renames today. No time passes.")
            .field(Field::number("day", 1..=DAYS_IN_A_YEAR as i32, day as i32))
            .field(Field::number("year", 1..=100_000, year.clamp(1, 100_000) as i32)),
        unless(in_books("wait", "Let time pass", "Days in port.").field(days(36_500)), [at_sea()]),
        Form::new(Group::Books, "note", "Write in the log", Rule::NONE, "A line of your own.")
            .field(text("text")),
    ]);
    forms.extend(RuleSet::ALL.iter().flat_map(|&rules| of_a_table(fleet, rules)));
    forms
}

fn classes<R: Shipwright>(fleet: &Fleet) -> Vec<Choice> {
    let rules = R::name();
    let choice = |class: &R::Class| {
        let entry = R::catalog_entry(class).json;
        let (name, cost) =
            (entry["name"].as_str().unwrap_or_default(), coins(entry["cost"].as_u64().unwrap_or(0)));
        let id = format!("{}/{class}", rules.id);
        Choice { value: id.clone().into(), word: id, label: format!("{}: {name}, {cost}", rules.game) }
    };
    let design = |design: &KeptDesign| {
        Choice::named(format!("{}/{}", rules.id, design.id))
            .labelled(format!("{}: {}, of your own", rules.game, design.name))
    };
    let designs = fleet.designs.iter().filter(|design| design.rules == rules.id).map(design);
    designs.chain(R::classes().iter().map(choice)).collect()
}

fn encounter(fleet: &Fleet, rules: RuleSet) -> Field {
    let table = fleet.encounters(rules).into_iter().enumerate();
    let choice = |(index, encounter): (usize, super::Encounter)| Choice {
        value: index.into(),
        word: names::word(&encounter.title),
        label: encounter.title,
    };
    Field::choice("encounter", table.map(choice))
}

fn of_the_voyage(fleet: &Fleet, voyage: &Voyage) -> Vec<Form> {
    let form = |word, label, rule, help| Form::new(Group::Voyage, word, label, rule, help);
    let fighting = || fleet.squadron().into_iter().find_map(ship::in_action);
    let sighted =
        || voyage.sighted.as_ref().map(|met| format!("{} is in sight. Engage or avoid it first.", met.title));
    let clear = || voyage.sighted.is_none().then(|| "Nothing is in sight.".to_owned());
    let sailing = [
        form("sail", "Sail a day", rule::VOYAGE, "Weather, navigation, an encounter and progress.")
            .field(days(1000)),
        form("sail-on", "Sail on", rule::VOYAGE, "To the end, or to an encounter or a loss."),
        form("heave-to", "Heave to", rule::VOYAGE, "Days of repairs, with no way made.").field(days(365)),
        form("meet", "Call an encounter", rule::ENCOUNTERS, "One of your choice, now.")
            .field(encounter(fleet, voyage.rules)),
    ];
    let meeting = [
        form("engage", "Engage", rule::ENCOUNTERS, "Opens the encounter as a battle, in the day's wind."),
        form("avoid", "Avoid", rule::ENCOUNTERS, "The encounter passes without a fight."),
    ];
    let put_in = form("put-in", "Give up the voyage", rule::VOYAGE, "The ships are in port at once.");
    let sailing = sailing.map(|form| unless(form, [sighted(), fighting()]));
    let meeting = meeting.map(|form| unless(form, [clear(), fighting()]));
    sailing.into_iter().chain(meeting).chain([unless(put_in, [fighting()])]).collect()
}

fn of_a_table(fleet: &Fleet, rules: RuleSet) -> [Form; 4] {
    let form = |word, label, help| {
        Form::new(Group::Encounters, word, label, rule::ENCOUNTERS, help).fixing("rules", rules.to_string())
    };
    let weight = || Field::number("weight", 0..=1000, 1).help("Its share of the table. At 0 it never comes.");
    [
        form("weigh", "Weigh an encounter", "How often it comes.")
            .field(encounter(fleet, rules))
            .field(weight()),
        form(
            "write-encounter",
            "Write an encounter",
            "A scenario. The fleet's ships and the day's wind are added to it.",
        )
        .field(weight())
        .field(text("title"))
        .field(encounter(fleet, rules).optional().labelled("In place of"))
        .field(text("scenario")),
        form("drop-encounter", "Drop an encounter", "Takes it off the table.").field(encounter(fleet, rules)),
        form("usual-encounters", "Bring back the usual table", "In place of your own."),
    ]
}
