//! The rules in force, in Markdown.

use weathergage_engine::rules_in_force::RulesInForce;

use super::markdown::{self, text};

pub fn rules(summary: &RulesInForce) -> String {
    let mut blocks = vec![format!("# {} ({})", text(&summary.rules.name), text(&summary.rules.game))];
    for chapter in &summary.chapters {
        let lines = chapter.rules.iter().map(|(name, gist)| format!("**{}.** {}", text(name), text(gist)));
        blocks.extend([format!("## {}", text(&chapter.title)), markdown::list(lines)]);
    }
    let settings = summary.house_rules.iter().map(|rule| {
        let value =
            if rule.value == rule.default { text(&rule.value) } else { format!("**{}**", text(&rule.value)) };
        vec![text(&rule.label), value, text(&rule.default), text(&rule.help)]
    });
    blocks.extend([
        "## House rules".into(),
        markdown::table(&["Setting", "In force", "Default", "Meaning"], settings),
    ]);
    markdown::document(blocks)
}
