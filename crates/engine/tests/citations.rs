//! The reference and the code name the same rules.
//!
//! Code cites a rule by using its `Rule` constant, which puts the key in the log or a refusal. A rule that
//! only defines something, such as how range is measured, is cited in `backticks` where it is coded.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use weathergage_engine::{RuleSet, reference};

struct Source {
    path: PathBuf,
    text: String,
}

fn sources_in(folder: &Path) -> Vec<Source> {
    let read = |path: PathBuf| match path.is_dir() {
        true => sources_in(&path),
        false => vec![Source { text: fs::read_to_string(&path).unwrap(), path }],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The constants that a file declares, with their keys.
fn constants(source: &Source) -> impl Iterator<Item = (&str, &str)> {
    source.text.lines().filter_map(|line| {
        let (name, key) = line.split_once("const ")?.1.split_once(": Rule = Rule(\"")?;
        Some((name, key.split_once('"')?.0))
    })
}

/// A rule set's constants serve its own folder, and the common ones the whole crate.
fn is_used(name: &str, declared_in: &Source, sources: &[Source]) -> bool {
    let folder = declared_in.path.parent().unwrap();
    let in_scope = |source: &&Source| folder.ends_with("common") || source.path.starts_with(folder);
    let lines = sources.iter().filter(in_scope).flat_map(|source| source.text.lines());
    lines.filter(|line| line.contains(name) && !line.contains("const ")).any(|line| {
        line.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|word| word == name)
    })
}

fn keys_cited() -> BTreeSet<String> {
    let sources = sources_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let chapters: Vec<String> =
        RuleSet::ALL.iter().map(ToString::to_string).chain(["common".into()]).collect();
    let is_a_key = |word: &&str| {
        word.split_once('.').is_some_and(|(chapter, _)| chapters.iter().any(|known| known == chapter))
    };
    let mut keys = BTreeSet::new();
    for source in &sources {
        let used = constants(source).filter(|(name, _)| is_used(name, source, &sources)).map(|(_, key)| key);
        let comments = source.text.lines().filter(|line| line.trim_start().starts_with("//"));
        let quoted = comments.flat_map(|line| line.split('`').skip(1).step_by(2)).filter(is_a_key);
        keys.extend(used.chain(quoted).map(str::to_owned));
    }
    keys
}

#[test]
fn the_reference_lists_exactly_the_rules_that_the_code_cites() {
    let listed: BTreeSet<String> = reference::all().iter().map(|entry| entry.key.clone()).collect();
    let cited = keys_cited();
    let (uncited, unlisted): (Vec<_>, Vec<_>) =
        (listed.difference(&cited).collect(), cited.difference(&listed).collect());
    assert!(uncited.is_empty(), "no code cites {uncited:?}");
    assert!(unlisted.is_empty(), "the reference lacks {unlisted:?}");
}
