//! Looking things up: the classes of ship, and the rules reference.

use clap::Args;
use weathergage_engine::reference::{self, Entry};
use weathergage_engine::view::{ClassCard, RulesGuide};
use weathergage_engine::{RuleSet, names};

use super::text::{self, BOLD, FAINT, Row, TYPED};
use super::{Failure, draw};

#[derive(Args)]
pub struct Ships {
    /// The rule set, such as exploration-age
    #[arg(long, value_name = "R")]
    rules: Option<RuleSet>,
    /// Print an array of ships as JSON
    #[arg(long, requires = "rules")]
    json: bool,
}

impl Ships {
    pub fn run(self) -> Result<(), Failure> {
        let chosen = RuleSet::ALL.iter().filter(|&&rules| self.rules.is_none_or(|only| only == rules));
        let guides = chosen.map(|rules| rules.guide());
        if self.json {
            let ships: Vec<_> = guides.flat_map(|guide| guide.classes).map(|class| class.catalog).collect();
            return Ok(text::print_json(&ships)?);
        }
        Ok(text::print(guides.flat_map(|guide| classes(&guide)))?)
    }
}

fn classes(RulesGuide { rules, classes, .. }: &RulesGuide) -> Vec<Row> {
    let cells = |class: &ClassCard| {
        let size = format!("{:>3} × {} ft", class.look.length, class.look.beam);
        vec![Row::new(TYPED, &class.id), Row::plain(size), Row::plain(&class.summary)]
    };
    let heading = Row::new(BOLD, &rules.name).and(FAINT, format!("  {}, for {}", rules.id, rules.game));
    [vec![heading], text::table(2, classes.iter().map(cells))].concat()
}

#[derive(Args)]
pub struct Rules {
    /// A rule's key, its last part (`tilt`), or a word to search for
    key: Option<String>,
    /// Only the rules that this rule set uses
    #[arg(long, value_name = "R")]
    rules: Option<RuleSet>,
    /// Print an array of rules as JSON
    #[arg(long)]
    json: bool,
}

impl Rules {
    pub fn run(self) -> Result<(), Failure> {
        let mut entries = match self.rules {
            Some(rules) => reference::for_rules(&rules.name().id),
            None => reference::all().iter().collect(),
        };
        if let Some(key) = &self.key {
            entries = look_up(key, &entries)?;
        }
        if self.json {
            return Ok(text::print_json(&entries)?);
        }
        if self.key.is_some() {
            return Ok(text::print(
                entries.into_iter().map(draw::rule).collect::<Vec<_>>().join(&Row::BLANK),
            )?);
        }
        let cells = |entry: &Entry| {
            vec![Row::new(TYPED, &entry.key), Row::new(FAINT, entry.basis), Row::plain(&entry.title)]
        };
        text::print(text::table(0, entries.into_iter().map(cells)))?;
        text::remark([Row::BLANK, Row::plain("`weathergage rules KEY` explains one.")]);
        Ok(())
    }
}

/// The rules with that key, or failing that those that mention it.
fn look_up(given: &str, entries: &[&'static Entry]) -> Result<Vec<&'static Entry>, Failure> {
    let lowercase = given.to_lowercase();
    let by_key = |entry: &Entry| names::same(&entry.key, given) || names::same(draw::short_key(entry), given);
    let by_text =
        |entry: &Entry| format!("{} {}", entry.title, entry.text).to_lowercase().contains(&lowercase);
    let ways: [&dyn Fn(&Entry) -> bool; 2] = [&by_key, &by_text];
    for matches in ways {
        let found: Vec<_> = entries.iter().copied().filter(|entry| matches(entry)).collect();
        if !found.is_empty() {
            return Ok(found);
        }
    }
    let keys =
        entries.iter().map(|&entry| if given.contains('.') { &entry.key } else { draw::short_key(entry) });
    let failure = Failure::bad_input(format!("There is no rule {given}."));
    Err(failure.help("`weathergage rules` lists them.").suggesting(given, keys))
}
