//! The rules of one battle on one page, with its house rules worked in.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use ts_rs::TS;

use crate::RuleSet;
use crate::view::{Field, RulesName};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RulesInForce {
    pub rules: RulesName,
    pub chapters: Vec<Chapter>,
    /// Every one, changed or not.
    pub house_rules: Vec<HouseRule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "SummaryChapter")]
pub struct Chapter {
    pub title: String,
    /// Each rule's name, and the gist of it.
    pub rules: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct HouseRule {
    pub key: String,
    pub label: String,
    pub help: String,
    /// In words, as `default` is: "on", "2d10".
    pub value: String,
    pub default: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    title: String,
    /// The rule sets that it is for.
    rules: Vec<RuleSet>,
    /// A name, a gist, and perhaps the "key = value" that it depends on.
    lines: Vec<Vec<String>>,
}

static DRAFTS: LazyLock<Vec<Draft>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        chapters: Vec<Draft>,
    }
    toml::from_str::<File>(include_str!("../data/summary.toml")).expect("the summary is valid").chapters
});

impl HouseRule {
    /// `values` are the keys that have been set.
    pub fn of(field: &Field, values: &Map<String, Value>) -> Self {
        let in_words = |value: &Value| match value {
            Value::Bool(on) => (if *on { "on" } else { "off" }).to_owned(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        let default = in_words(&field.default);
        let value = values.get(&field.key).map_or_else(|| default.clone(), in_words);
        Self { key: field.key.clone(), label: field.label.clone(), help: field.help.clone(), value, default }
    }
}

impl RulesInForce {
    /// `scenario` has its keys in their proper spelling.
    pub fn of(rules: RuleSet, scenario: &Map<String, Value>) -> Self {
        let guide = rules.guide();
        let given = scenario.get("house_rules").and_then(Value::as_object).cloned().unwrap_or_default();
        let house_rules: Vec<_> =
            guide.house_rules.iter().map(|field| HouseRule::of(field, &given)).collect();
        let own_keys: Vec<_> = guide.keys.iter().map(|field| HouseRule::of(field, scenario)).collect();
        let settings = || house_rules.iter().chain(&own_keys);

        let holds = |condition: &String| {
            let (key, value) = condition.split_once(" = ").unwrap_or_default();
            // A rule set that lacks the setting has only the usual way.
            settings().find(|setting| setting.key == key).is_none_or(|setting| setting.value == value)
        };
        let filled = |gist: &str| {
            settings().fold(gist.to_owned(), |text, setting| {
                text.replace(&format!("{{{}}}", setting.key), &setting.value)
            })
        };
        let chapter = |draft: &Draft| {
            let lines = draft.lines.iter().filter(|line| line[2..].iter().all(holds));
            Chapter {
                title: draft.title.clone(),
                rules: lines.map(|line| (line[0].clone(), filled(&line[1]))).collect(),
            }
        };
        let chapters = DRAFTS.iter().filter(|draft| draft.rules.contains(&rules)).map(chapter).collect();
        Self { rules: guide.rules, chapters, house_rules }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_summary_names_only_settings_that_there_are_and_tells_each_rule_once() {
        let guides: Vec<_> = RuleSet::ALL.iter().map(|rules| rules.guide()).collect();
        for condition in DRAFTS.iter().flat_map(|draft| &draft.lines).flat_map(|line| &line[2..]) {
            let mut fields = guides.iter().flat_map(|guide| guide.house_rules.iter().chain(&guide.keys));
            assert!(fields.any(|field| condition.starts_with(&format!("{} = ", field.key))), "{condition}");
        }
        for &rules in RuleSet::ALL {
            let summary = RulesInForce::of(rules, &Map::new());
            let lines: Vec<_> = summary.chapters.into_iter().flat_map(|chapter| chapter.rules).collect();
            for (name, gist) in &lines {
                assert!(!gist.contains('{'), "{rules}: {gist}");
                assert_eq!(lines.iter().filter(|line| line.0 == *name).count(), 1, "{rules}: {name}");
            }
        }
    }
}
