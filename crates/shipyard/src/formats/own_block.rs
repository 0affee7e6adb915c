//! The Markdown stat blocks that `export::stat_block` writes, with whatever a GM has changed in them.

use std::collections::HashSet;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde_json::{Map, Value};
use weathergage_engine::scenario::{Appraisal, MAX_BYTES, ship_file};
use weathergage_engine::{Problem, RuleSet, names};

use crate::export::stat_block::{FIGURE, NOTE, SIGNATURE, UNARMED, value_of};
use crate::fitting;
use crate::import::{Intake, MOST_ENTRIES, too_many};

#[derive(Default)]
struct Cell {
    text: String,
    is_bold: bool,
}

#[derive(Default)]
struct Block {
    name: String,
    /// The name of its rule set. What is under any other heading is not a stat block.
    rules: Option<String>,
    own: Map<String, Value>,
    /// Figures that followed from her own when the block was written.
    usual: Map<String, Value>,
    weapons: Option<Vec<Value>>,
    notes: Map<String, Value>,
}

/// False if the text has none.
pub fn read(text: &str, intake: &mut Intake) -> Result<bool, Problem> {
    let mut seen = HashSet::new();
    for block in sections(text)?.into_iter().flat_map(blocks) {
        if !seen.insert((names::key(&block.name), block.rules.clone())) {
            let problem = Problem::new(format!("Two stat blocks are headed {}.", block.name));
            return Err(problem.help("Rename one of them."));
        }
        let ship = block.appraise(intake.rules).map_err(|problem| Problem {
            help: problem.help,
            ..Problem::new(format!("In the stat block of {}: {}", block.name, problem.message))
        })?;
        intake.is_in("Markdown stat block");
        intake.ship_file(fitting::as_written(ship));
    }
    Ok(!seen.is_empty())
}

/// Those that are signed. Each is parsed alone, since Markdown takes some 50 times its size in memory.
fn sections(text: &str) -> Result<Vec<&str>, Problem> {
    let ends = pattern!(r"(?m)^[ >]*#{1,6}[ \t]").find_iter(text).map(|heading| heading.start());
    let mut start = 0;
    let all = ends.chain([text.len()]).map(|end| &text[std::mem::replace(&mut start, end)..end]);
    let signed: Vec<_> = all.filter(|section| section.contains(SIGNATURE)).collect();
    if signed.iter().any(|section| section.len() > MAX_BYTES) {
        return Err(
            Problem::new("A stat block is over 1 MB long.").help("Put a heading over whatever follows it.")
        );
    }
    if signed.len() > MOST_ENTRIES { Err(too_many()) } else { Ok(signed) }
}

fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut block) = (Vec::new(), Block::default());
    let (mut cell, mut row, mut heads) = (Cell::default(), Vec::new(), Vec::new());
    for event in Parser::new_ext(text, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. } | Tag::Paragraph | Tag::TableCell) => cell = Cell::default(),
            Event::Start(Tag::Strong) => cell.is_bold = true,
            Event::Text(words) | Event::Code(words) => cell.text += &words,
            Event::End(TagEnd::Heading(_)) => {
                let next = Block { name: std::mem::take(&mut cell.text), ..Block::default() };
                blocks.extend(Some(std::mem::replace(&mut block, next)).filter(|done| done.rules.is_some()));
            }
            Event::End(TagEnd::Paragraph) if cell.text == UNARMED => {
                block.weapons.get_or_insert_default();
            }
            Event::End(TagEnd::Paragraph) if block.rules.is_none() => {
                block.rules = cell.text.split_once(SIGNATURE).map(|(rules, _)| rules.trim().to_owned());
            }
            Event::End(TagEnd::TableCell) => row.push(std::mem::take(&mut cell)),
            Event::End(TagEnd::TableHead) => heads = std::mem::take(&mut row),
            Event::End(TagEnd::TableRow) => block.take(&heads, &std::mem::take(&mut row)),
            _ => {}
        }
    }
    blocks.extend(Some(block).filter(|last| last.rules.is_some()));
    blocks
}

/// The reverse of `words::label`.
fn key_of(label: &str) -> String {
    label.to_lowercase().replace("hit points", "hp").replace(' ', "_")
}

impl Block {
    /// A table's first heading says what it is of.
    fn take(&mut self, heads: &[Cell], row: &[Cell]) {
        let pairs = row
            .as_chunks()
            .0
            .iter()
            .filter(|[label, value]| !label.text.is_empty() && !value.text.is_empty());
        match heads.first().map(|head| head.text.as_str()) {
            Some(FIGURE) => pairs.for_each(|[label, value]| {
                let key = key_of(&label.text);
                let figures = if value.is_bold || key == "class" { &mut self.own } else { &mut self.usual };
                figures.insert(key, value_of(&value.text));
            }),
            Some(NOTE) => self.notes.extend(pairs.map(|[label, value]| {
                (value_of(&label.text).as_str().unwrap_or(&label.text).to_owned(), value_of(&value.text))
            })),
            Some("Kind") => {
                let given = heads.iter().zip(row).filter(|(_, cell)| !cell.text.is_empty());
                let entry = given.map(|(head, cell)| (key_of(&head.text), value_of(&cell.text))).collect();
                self.weapons.get_or_insert_default().push(Value::Object(entry));
            }
            _ => {}
        }
    }

    /// What is printed wins: a figure that no longer follows from her own becomes one of them.
    fn appraise(&self, wanted: Option<RuleSet>) -> Result<Appraisal, Problem> {
        let named = self.rules.as_deref().unwrap_or_default();
        let rules = RuleSet::ALL.iter().copied().find(|rules| names::same(&rules.name().name, named));
        let rules: RuleSet = rules.map_or_else(|| named.parse(), Ok).map_err(Problem::new)?;
        if let Some(wanted) = wanted.filter(|&wanted| wanted != rules) {
            return Err(Problem::new(format!("It is for {rules}, not {wanted}."))
                .help("Import it under its own rules."));
        }
        let mut keys = self.own.clone();
        loop {
            let ship = Appraisal::of(&ship_file::write(&rules.to_string(), &self.name, &keys, &self.notes))?;
            let follows = |key: &str, value: &Value| match key {
                "weapons" => value.as_array() == Some(&ship.card.armament),
                _ => ship
                    .card
                    .fields
                    .iter()
                    .any(|field| names::same(&field.key, key) && field.default == *value),
            };
            let weapons = self.weapons.clone().map(|weapons| ("weapons".to_owned(), weapons.into()));
            let mut printed = weapons.into_iter().chain(self.usual.clone());
            match printed.find(|(key, value)| !keys.contains_key(key) && !follows(key, value)) {
                Some((key, value)) => drop(keys.insert(key, value)),
                None => return ship.check().map(|()| ship),
            }
        }
    }
}
