//! Scenarios on the command line: a file, or the name of a built-in one.

use std::io::ErrorKind;
use std::path::Path;

use clap::Args;
use weathergage_engine::battle::SideId;
use weathergage_engine::scenario::{self, BUILT_IN, Library, MAX_BYTES};
use weathergage_engine::view::Viewer;
use weathergage_engine::{AnyBattle, names};

use super::text::{self, BOLD, FAINT, PLAIN, Row, TYPED};
use super::{Failure, files};

pub fn load(named: &Path, seed: u64, library: &Library) -> Result<AnyBattle, Failure> {
    battle_from(&named.to_string_lossy(), &text_of(named)?, seed, library)
}

/// A file wins over a built-in scenario of the same name.
pub fn text_of(named: &Path) -> Result<String, Failure> {
    match scenario::built_in(&named.to_string_lossy()) {
        Some(built_in) if !named.is_file() => Ok(built_in.text.to_owned()),
        _ => read(named),
    }
}

pub fn battle_from(name: &str, toml: &str, seed: u64, library: &Library) -> Result<AnyBattle, Failure> {
    AnyBattle::from_scenario_with(toml, seed, library)
        .map_err(|problem| Failure::in_file(problem, name, toml))
}

pub fn read(path: &Path) -> Result<String, Failure> {
    let name = path.display();
    let bytes = files::read(path, MAX_BYTES).map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            Failure::bad_input(format!("There is no file or built-in scenario named {name}."))
                .help(suggestion(&path.file_stem().unwrap_or_default().to_string_lossy()))
        }
        _ => files::unreadable(path, &error),
    })?;
    if bytes.len() > MAX_BYTES {
        return Err(Failure::bad_input(format!(
            "{name} is too large: a scenario may have {} MB.",
            MAX_BYTES >> 20
        )));
    }
    weathergage_shipyard::text_of(&bytes).map_err(|_| {
        Failure::bad_input(format!("{name} is not UTF-8 text."))
            .help("Open it in a text editor and save it as UTF-8.")
    })
}

pub fn side_named(sides: &[String], given: &str) -> Result<SideId, Failure> {
    let name = names::pick(given, sides)
        .map_err(|help| Failure::bad_input(format!("There is no side called `{given}`. {help}")))?;
    Ok(SideId(sides.iter().take_while(|other| **other != name).count() as u8))
}

fn suggestion(given: &str) -> String {
    names::suggestion(given, &BUILT_IN.iter().map(|built_in| built_in.name).collect::<Vec<_>>())
}

#[derive(Args)]
pub struct Scenarios {
    /// The scenario to print as TOML
    name: Option<String>,
}

impl Scenarios {
    pub fn run(self) -> Result<(), Failure> {
        let Some(name) = self.name else { return list() };
        let built_in = scenario::built_in(&name).ok_or_else(|| {
            Failure::bad_input(format!("No built-in scenario is named {name}.")).help(suggestion(&name))
        })?;
        Ok(text::print_verbatim(built_in.text)?)
    }
}

fn list() -> Result<(), Failure> {
    for built_in in BUILT_IN {
        let view = battle_from(built_in.name, built_in.text, 0, &Library::default())?.view(Viewer::Gm);
        let about = format!("  {} ships, {} ({})", view.ships.len(), view.rules.name, view.rules.game);
        text::print([Row::new(TYPED, built_in.name)
            .and(BOLD, format!("  {}", view.title))
            .and(FAINT, about)])?;
        text::print(text::paragraph(2, PLAIN, &view.summary))?;
    }
    text::remark([
        Row::BLANK,
        Row::plain("`weathergage play NAME` fights one; `weathergage scenarios NAME > mine.toml` copies it."),
    ]);
    Ok(())
}
