//! The fleet in the terminal: one order, or one look, to a command.

mod draw;

use std::collections::HashMap;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use weathergage_campaign::{Campaign, FleetAnswer, FleetRequest};
use weathergage_engine::fleet::{Fleet as Ships, FleetView, KeptView};
use weathergage_engine::view::{Choice, Field, Form, Group, Input};
use weathergage_engine::{RuleSet, names};

use super::orders::{Menu, Route};
use super::saved::CampaignFile;
use super::text::{self, FAINT, Row};
use super::{Failure, scenario};
use crate::entropy;

const ENTRIES_SHOWN: u32 = 50;

#[derive(Args)]
pub struct Fleet {
    /// An order, after a ship's name if it is hers; or `help`, `log`, `encounters` or `undo`
    #[arg(value_name = "ORDER", allow_negative_numbers = true)]
    words: Vec<String>,
    #[command(flatten)]
    campaign: CampaignFile,
    /// Show what the order would cost and do, or a voyage's forecast, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Whose classes or encounter table are meant [default: that of the first ship]
    #[arg(long, value_name = "RULES")]
    rules: Option<RuleSet>,
    /// The scenario file for `write-encounter`
    #[arg(long, value_name = "FILE")]
    scenario: Option<PathBuf>,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Fleet {
    pub fn run(self) -> Result<(), Failure> {
        let campaign = Campaign::open_existing(&self.campaign.path()?)?;
        let fleet = campaign.as_ref().map(Campaign::fleet).transpose()?.unwrap_or_default();
        let view = fleet.view().map_err(Failure::other)?;
        let rules = self.rules.or(fleet.ships.first().map(|ship| ship.rules)).unwrap_or(RuleSet::ALL[0]);
        let (ship, words) = split_off_a_ship(&view, &self.words);
        let menu = menu(&view, ship, rules, self.scenario.is_some());
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        match words[..] {
            [] if self.json => {
                let ships = view.ships.iter().filter(|other| ship.is_none_or(|ship| ship.name == other.name));
                Ok(text::print_json(&ships.map(without_forms).collect::<Vec<_>>())?)
            }
            [] => Ok(text::print(ship.map_or_else(|| draw::fleet(&view), draw::ship))?),
            ["help", word] if menu.forms().any(|form| form.word == word) => {
                Ok(text::print(menu.explain(word))?)
            }
            ["help", ..] => Ok(text::print(draw::help(&view, ship, &menu))?),
            ["log"] | ["log", "all"] => {
                let count = if words.len() == 1 { ENTRIES_SHOWN } else { u32::MAX };
                let entries = campaign.map(|campaign| campaign.ships_log(None, count)).transpose()?;
                let lines: Vec<_> =
                    entries.into_iter().flatten().rev().flat_map(|entry| entry.lines).collect();
                self.show(&lines, draw::log(&lines))
            }
            ["encounters"] => self.show(&fleet.encounters(rules), draw::encounters(&fleet.encounters(rules))),
            ["undo"] if !self.dry_run => {
                let answer = give(&self.campaign, json!({ "do": "undo" }), 0)?;
                self.show(&answer, vec![Row::plain("The last order is undone.")])
            }
            _ => self.obey(&fleet, self.parse(&view, ship, &menu, &words)?),
        }
    }

    fn parse(
        &self,
        view: &FleetView,
        ship: Option<&KeptView>,
        menu: &Menu,
        words: &[&str],
    ) -> Result<Value, Failure> {
        if let (None, [first, _, ..]) = (ship, &view.ships[..])
            && first.forms.iter().any(|form| form.word == words[0])
        {
            let example = format!("weathergage fleet {} {}", names::word(&first.name), words[0]);
            return Err(
                Failure::bad_input("That order is for one ship.").help(format!("Name her first: {example}"))
            );
        }
        // The leading name is that of whoever takes the order, and leaves colons free for its text.
        let line = format!("gm: {}", words.iter().map(|word| joined(word)).collect::<Vec<_>>().join(" "));
        let (_, mut order) = menu.parse(&line).map_err(Failure::bad_input)?;
        restore_texts(&mut order, words);
        if let Some(file) = &self.scenario {
            order["scenario"] = scenario::read(file)?.into();
        }
        Ok(order)
    }

    fn obey(&self, fleet: &Ships, order: Value) -> Result<(), Failure> {
        // Tried first, so that a refused order makes no campaign file.
        let quote = fleet.quote(&order).map_err(Failure::bad_input)?;
        let forecast = quote.forecast.as_ref().map(draw::forecast).unwrap_or_default();
        if self.dry_run {
            let unchanged = vec![Row::new(FAINT, "Nothing was changed.")];
            return self.show(&quote, [draw::log(&quote.lines), forecast, unchanged].concat());
        }
        let answer = give(&self.campaign, order, self.seed.unwrap_or_else(entropy::fresh))?;
        let after = self.campaign.open()?.fleet()?;
        let lines = if answer.lines.is_empty() && answer.battle.is_none() {
            vec![Row::plain("Done.")]
        } else {
            draw::log(&answer.lines)
        };
        self.show(&answer, [lines, forecast, draw::next_step(&after, &answer)].concat())
    }

    fn show(&self, json: &impl serde::Serialize, rows: Vec<Row>) -> Result<(), Failure> {
        Ok(text::answer(self.json, json, rows)?)
    }
}

/// What the shell kept together stays one word of the order.
fn joined(word: &str) -> String {
    word.replace([' ', ',', '"'], "_")
}

/// Gives a text back the commas and quotes that [`joined`] took from it.
fn restore_texts(order: &mut Value, words: &[&str]) {
    let texts = || words.iter().map(|&word| word.split_once('=').map_or(word, |(_, text)| text));
    for value in order.as_object_mut().into_iter().flat_map(|order| order.values_mut()) {
        if let Some(text) = texts().find(|text| *value == joined(text).replace('_', " ")) {
            *value = text.into();
        }
    }
}

/// The ship that the words begin with or, if they name none, the only one there is.
fn split_off_a_ship<'a>(view: &'a FleetView, words: &'a [String]) -> (Option<&'a KeptView>, &'a [String]) {
    let named = (1..=words.len()).rev().find_map(|count| {
        let name = words[..count].join(" ");
        Some((Some(view.ships.iter().find(|ship| names::same(&ship.name, &name))?), &words[count..]))
    });
    named.unwrap_or(match &view.ships[..] {
        [only] if !words.is_empty() => (Some(only), words),
        _ => (None, words),
    })
}

fn menu(view: &FleetView, ship: Option<&KeptView>, rules: RuleSet, has_a_file: bool) -> Menu {
    let is_meant = |form: &&Form| form.group != Group::Encounters || form.order["rules"] == rules.to_string();
    let for_typing = |mut form: Form| {
        if form.fields.pop_if(|field| field.key == "scenario").is_some() && !has_a_file {
            form.refusal = Some("Name its scenario file with --scenario FILE.".into());
        }
        if let Some(Field { input: Input::Choice { options }, .. }) = form.fields.first_mut() {
            *options = [short_names(options, rules), options.clone()].concat();
        }
        form
    };
    let mut menu = Menu::default();
    let forms = ship.into_iter().flat_map(|ship| &ship.forms).chain(view.forms.iter().filter(is_meant));
    menu.add(&Route::Gm, forms.cloned().map(for_typing));
    menu
}

/// A class goes by its own name too, if it is of the rule set that is meant or no other has that name.
fn short_names(options: &[Choice], rules: RuleSet) -> Vec<Choice> {
    let classes = || options.iter().filter_map(|option| Some((option, option.word.split_once('/')?)));
    let (meant, mut namesakes) = (rules.to_string(), HashMap::new());
    classes().for_each(|(_, (_, class))| *namesakes.entry(class).or_insert(0) += 1);
    let short = classes().filter(|(_, (rules, class))| *rules == meant || namesakes[class] == 1);
    short.map(|(option, (_, class))| Choice { word: class.into(), ..option.clone() }).collect()
}

fn without_forms(ship: &KeptView) -> Value {
    let mut json = json!(ship);
    if let Some(fields) = json.as_object_mut() {
        fields.retain(|key, _| !["forms", "look"].contains(&key.as_str()));
    }
    json
}

fn give(file: &CampaignFile, order: Value, seed: u64) -> Result<FleetAnswer, Failure> {
    Ok(file.open()?.order_fleet(&FleetRequest { id: entropy::request_id(), order }, seed)?)
}

#[derive(Args)]
pub struct Repair {
    /// A ship of the fleet
    #[arg(required = true)]
    name: Vec<String>,
    #[command(flatten)]
    campaign: CampaignFile,
    /// Print the gp and the hours that it took as JSON
    #[arg(long)]
    json: bool,
}

impl Repair {
    pub fn run(self) -> Result<(), Failure> {
        let order = json!({ "do": "repair", "ship": self.name.join(" ") });
        self.campaign.library()?.fleet.quote(&order).map_err(Failure::bad_input)?;
        let answer = give(&self.campaign, order, 0)?;
        Ok(text::answer(self.json, &answer.bill, draw::log(&answer.lines))?)
    }
}
