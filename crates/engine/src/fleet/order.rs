//! Orders to the fleet. Each is checked against the form that offers it, then carried out.

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::berth::Berthed;
use super::books::{Clerk, coins, refusal};
use super::{
    Bill, DAY, Fleet, Forecast, HER, Kept, LogLine, company, encounters, forecast, forms, port, rule, voyage,
};
use crate::battle::{Refusal, Rule};
use crate::sea::Heading;
use crate::view::{Field, Form, Input};
use crate::{AnyBattle, Game, RuleSet, names, words};

/// What came of an order.
pub struct Receipt {
    pub lines: Vec<LogLine>,
    pub bill: Bill,
    /// An encounter, ready to be fought.
    pub battle: Option<AnyBattle>,
}

/// What an order would do, as far as that can be known beforehand.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Quote {
    pub lines: Vec<LogLine>,
    pub forecast: Option<Forecast>,
}

/// An order that its form has passed, with every default filled in.
pub(super) struct Given(pub Value);

/// The fleet while an order is carried out. Its books are with the clerk.
pub(super) struct Desk {
    pub fleet: Fleet,
    pub clerk: Clerk,
    pub seed: u64,
    pub battle: Option<AnyBattle>,
}

impl Fleet {
    /// A refused order changes nothing. `seed` is for any dice that it rolls.
    pub fn obey(&mut self, order: &Value, seed: u64) -> Result<Receipt, Refusal> {
        let mut desk =
            Desk { fleet: self.clone(), clerk: Clerk::new(self.books.clone()), seed, battle: None };
        match order["ship"].as_str() {
            None => desk.obey(&Given::check(forms::of_the_fleet(self), order)?)?,
            Some(name) => {
                let kept = self.named(name)?;
                with_rules!(kept.rules, R => {
                    let ship = Berthed::<R>::new(kept, self.books.calendar.hours)?;
                    let given = Given::check(forms::of_a_ship(self, &ship), order)?;
                    desk.obey_for(ship, &given)
                })?;
            }
        }
        let Desk { fleet, clerk: Clerk { books, lines, bill }, battle, .. } = desk;
        *self = Self { books, ..fleet };
        Ok(Receipt { lines, bill, battle })
    }

    pub fn quote(&self, order: &Value) -> Result<Quote, Refusal> {
        let mut fleet = self.clone();
        let lines = fleet.obey(order, 0)?.lines;
        Ok(match order["do"].as_str() {
            Some("voyage") => Quote { lines, forecast: forecast::of(&fleet)? },
            Some("sail" | "sail-on" | "heave-to") => Quote { lines: Vec::new(), forecast: None },
            _ => Quote { lines, forecast: None },
        })
    }

    pub fn named(&self, name: &str) -> Result<&Kept, Refusal> {
        self.find(name).ok_or_else(|| {
            let known: Vec<&str> = self.ships.iter().map(|ship| ship.name.as_str()).collect();
            let help = match known.is_empty() {
                true => "Buy one, or fight a scenario that says `keep = true` of her.".to_owned(),
                false => names::suggestion(name, &known),
            };
            refusal(rule::FLEET, format!("The fleet has no ship called {name}. {help}"))
        })
    }
}

impl Desk {
    pub const fn now(&self) -> u64 {
        self.clerk.books.calendar.hours
    }

    fn obey(&mut self, given: &Given) -> Result<(), Refusal> {
        let clerk = &mut self.clerk;
        match given.text("do") {
            "purse" => {
                clerk.books.purse = given.optional("gp");
                let count = clerk
                    .books
                    .purse
                    .map_or("is no longer counted".into(), |gp| format!("holds {}", coins(gp)));
                clerk.write(rule::BOOKS, format!("The purse {count}."));
            }
            "earn" => {
                clerk.earn(given.number("gp"), rule::BOOKS, format!("Received: {}.", given.text("reason")))
            }
            "spend" => clerk.pay(
                Bill::new(given.number("gp"), 0),
                rule::BOOKS,
                format!("Paid: {}.", given.text("reason")),
            )?,
            "date" => {
                clerk.books.calendar.call_today(given.number("year") as i64, given.number("day") as i64);
                clerk.write(rule::BOOKS, "The GM sets the date.".into());
            }
            "wait" => {
                let days = given.number("days");
                let text = format!("The fleet lies in port for {}.", words::count(days as i64, "day"));
                clerk.pay(Bill::new(0u64, days * DAY), rule::BOOKS, text)?;
            }
            "note" => clerk.write(Rule::NONE, given.text("text").to_owned()),
            "buy" => {
                let (rules, class) = given.text("class").split_once('/').unwrap_or_default();
                with_rules!(rules.parse::<RuleSet>().map_err(Refusal::new)?, R => port::buy::<R>(self, class, given))?;
            }
            "weigh" | "write-encounter" | "drop-encounter" | "usual-encounters" => {
                encounters::edit(self, given)?
            }
            _ => voyage::obey(self, given)?,
        }
        Ok(())
    }

    fn obey_for<R: Game>(&mut self, mut ship: Berthed<R>, given: &Given) -> Result<(), Refusal> {
        match given.text("do") {
            "voyage" => return voyage::set_out(self, &ship, given),
            "sell" | "strike-off" => return port::part_with(self, &ship, given),
            "break-off" => {
                company::break_off(self, &ship.kept);
                return Ok(());
            }
            "repair" => port::repair(self, &mut ship, given)?,
            "restock" => port::restock(self, &mut ship, given)?,
            "paint" => port::paint(self, &mut ship, given)?,
            "arm" => port::arm(self, &mut ship, given)?,
            "disarm" => port::disarm(self, &mut ship, given)?,
            "fit" => port::fit(self, &mut ship, given)?,
            "amend" => port::amend(self, &mut ship, given),
            "restore" => port::restore(self, &mut ship),
            "hire" => company::hire(self, &mut ship.kept, given)?,
            "transfer" => company::transfer(self, &mut ship.kept, given)?,
            "hero" => company::post(self, &mut ship, given),
            "load" => company::load(self, &mut ship, given)?,
            _ => company::unload(self, &mut ship.kept, given)?,
        }
        let kept = ship.into_kept();
        let checked = Berthed::<R>::new(&kept, self.now())?;
        if kept.lost.is_none() && R::hull_lost(checked.scene(), HER) >= 1.0 {
            return Err(refusal(
                rule::FLEET,
                "With the damage that she has, that would leave nothing of her hull.",
            ));
        }
        self.fleet.put(checked.kept);
        Ok(())
    }
}

impl Given {
    fn check(forms: Vec<Form>, order: &Value) -> Result<Self, Refusal> {
        let is_its = |form: &Form| ["do", "rules"].iter().all(|&key| form.order[key] == order[key]);
        let form =
            forms.into_iter().find(is_its).ok_or_else(|| Refusal::new("That order is not open now."))?;
        let refuse = |reason| Refusal { reason, rule: Some(form.rule.clone()).filter(|key| !key.is_empty()) };
        if let Some(reason) = &form.refusal {
            return Err(refuse(reason.clone()));
        }
        let mut given = form.order.clone();
        for field in &form.fields {
            let value = Some(&order[&field.key]).filter(|value| !value.is_null()).unwrap_or(&field.default);
            if !value.is_null() || field.required {
                given[&field.key] = checked(field, value)
                    .map_err(|takes| refuse(format!("{} takes {takes}.", field.label)))?;
            }
        }
        Ok(Self(given))
    }

    pub fn optional(&self, key: &str) -> Option<u64> {
        self.0[key].as_u64()
    }

    pub fn number(&self, key: &str) -> u64 {
        self.optional(key).unwrap_or(0)
    }

    pub fn text(&self, key: &str) -> &str {
        self.0[key].as_str().unwrap_or_default()
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.0[key] == true
    }

    /// The price that the GM has named, or else the usual one.
    pub fn price(&self, usual: u64) -> u64 {
        self.optional("gp").unwrap_or(usual)
    }
}

/// The value, tidied, or else what the field takes.
fn checked(field: &Field, value: &Value) -> Result<Value, String> {
    let (fits, takes) = match &field.input {
        Input::Number { min, max, .. } => (
            value.as_i64().is_some_and(|number| (i64::from(*min)..=i64::from(*max)).contains(&number)),
            format!("a whole number from {min} to {max}"),
        ),
        Input::Choice { options } => {
            (options.iter().any(|option| option.value == *value), "one of its choices".into())
        }
        Input::Switch => (value.is_boolean(), "yes or no".into()),
        Input::Heading => {
            (serde_json::from_value::<Heading>(value.clone()).is_ok(), "a compass point".into())
        }
        Input::Dice | Input::Legs => (value.is_string(), "dice".into()),
        Input::Text => {
            let (text, longest) = (value.as_str().unwrap_or_default(), forms::longest(&field.key));
            let lines = field.key == "scenario";
            let text = if lines { text.to_owned() } else { words::single_spaced(text) };
            let is_clean = lines || !text.chars().any(char::is_control);
            let fits = is_clean && (1..=longest).contains(&text.chars().count());
            return if fits {
                Ok(text.into())
            } else {
                Err(format!("1 to {longest} characters of plain text"))
            };
        }
    };
    if fits { Ok(value.clone()) } else { Err(takes) }
}
