//! One whole battle under each rule set, so that a change of rule shows as a change of story.
//! `INSTA_UPDATE=always cargo test --test conformance golden` writes them anew.

use weathergage_engine::battle::Commander;
use weathergage_engine::referee::Command;
use weathergage_engine::view::{Tone, Viewer};
use weathergage_engine::{AnyBattle, RuleSet, scenario};

use crate::table::Table;

#[test]
fn the_first_scenario_of_each_rule_set_tells_the_same_story() {
    for rules in RuleSet::ALL {
        let is_its =
            |text| AnyBattle::from_scenario(text, 0).is_ok_and(|battle| battle.rules() == rules.name());
        let first =
            scenario::BUILT_IN.iter().find(|built_in| is_its(built_in.text)).expect("it has a scenario");
        let mut table = Table::new(first.text, 1, Commander::Captain);
        table.submit(Command::Proceed { to_end: true }).expect("bots can play on");
        let mut story = String::new();
        for step in table.battle.log(Viewer::Gm, None).steps {
            for line in step.lines.iter().filter(|line| line.tone != Tone::Quiet) {
                story += &format!("{:3}  {}\n", step.round, line.text);
            }
        }
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!(first.name, story) });
    }
}
