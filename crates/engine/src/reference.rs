//! The rules reference: every key that the log cites, explained for a GM.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::Display;
use ts_rs::TS;

const CHAPTERS: [&str; 6] = [
    include_str!("../data/reference/common.toml"),
    include_str!("../data/reference/exploration-age.toml"),
    include_str!("../data/reference/stormwrack.toml"),
    include_str!("../data/reference/dino-pirates.toml"),
    include_str!("../data/reference/southland.toml"),
    include_str!("../data/reference/campaign.toml"),
];

/// One rule set's rules that all the others use too.
const BORROWED: [&str; 2] = ["southland.mass-combat", "stormwrack.voyage"];

/// Where a rule comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Basis {
    /// The rule set's own text.
    Text,
    /// Another page of the same game, or the base game that it builds on.
    Companion,
    /// Ours, where those are silent.
    Ruling,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(rename = "RuleEntry")]
pub struct Entry {
    /// "exploration-age.sinking".
    pub key: String,
    pub basis: Basis,
    pub title: String,
    /// The whole rule, in plain paragraphs parted by a blank line. One whose lines start with "- " is a list.
    pub text: String,
    /// Which part of `text` is our ruling, in a rule that has another basis.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ours: Option<String>,
}

/// Every rule, in reading order.
pub fn all() -> &'static [Entry] {
    #[derive(Deserialize)]
    struct Chapter {
        rules: Vec<Entry>,
    }

    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        let read = |text| toml::from_str::<Chapter>(text).expect("the built-in reference is valid").rules;
        CHAPTERS.into_iter().flat_map(read).collect()
    });
    &ENTRIES
}

/// The rules in play under one rule set: its own, then the common ones and those that it borrows.
pub fn for_rules(id: &str) -> Vec<&'static Entry> {
    let belongs = |entry: &Entry, id| entry.key.split('.').next() == Some(id);
    let (own, others): (Vec<_>, Vec<_>) = all().iter().partition(|entry| belongs(entry, id));
    let shared =
        others.into_iter().filter(|entry| belongs(entry, "common") || BORROWED.contains(&&*entry.key));
    own.into_iter().chain(shared).collect()
}

pub fn find(key: &str) -> Option<&'static Entry> {
    all().iter().find(|entry| entry.key == key)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_key_or_title_is_used_twice_in_a_rule_set() {
        let keys: HashSet<_> = all().iter().map(|entry| &entry.key).collect();
        assert_eq!(keys.len(), all().len());
        let in_play = for_rules("exploration-age");
        assert_eq!(in_play.iter().map(|entry| &entry.title).collect::<HashSet<_>>().len(), in_play.len());
    }

    #[test]
    fn a_paragraph_is_one_line_or_else_a_list() {
        for entry in all() {
            for paragraph in entry.text.split("\n\n") {
                let is_list = paragraph.lines().all(|line| line.starts_with("- "));
                assert!(is_list || !paragraph.contains('\n'), "{}: {paragraph}", entry.key);
                assert!(!paragraph.is_empty() && paragraph == paragraph.trim(), "{}", entry.key);
            }
        }
    }

    #[test]
    fn a_ruling_is_ours_as_a_whole_and_names_no_part() {
        for entry in all().iter().filter(|entry| entry.basis == Basis::Ruling) {
            assert_eq!(entry.ours, None, "{}", entry.key);
        }
    }

    #[test]
    fn a_rule_set_has_its_own_rules_the_common_ones_and_mass_combat() {
        let times_listed = |id, key| for_rules(id).iter().filter(|entry| entry.key == key).count();
        for id in ["exploration-age", "southland"] {
            assert_eq!(
                (times_listed(id, "common.boarding"), times_listed(id, "southland.mass-combat")),
                (1, 1)
            );
        }
        assert_eq!(for_rules("exploration-age")[0].key, "exploration-age.ships");
        assert_eq!(times_listed("southland", "exploration-age.ships"), 0);
    }

    #[test]
    fn ours_is_in_the_json_only_where_there_is_one() {
        let json = |key| serde_json::to_value(find(key)).unwrap();
        assert_eq!(json("exploration-age.sinking")["basis"], "text");
        assert_eq!(json("exploration-age.sinking").get("ours"), None);
        assert!(json("exploration-age.masts")["ours"].is_string());
        assert!(Entry::decl(&ts_rs::Config::new()).contains("ours?: string"));
    }
}
