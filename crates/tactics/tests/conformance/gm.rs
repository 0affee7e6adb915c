//! The GM adds and removes ships, and overrules rolls.

use serde_json::json;
use weathergage_engine::AnyBattle;
use weathergage_engine::battle::{OwnDice, Station};
use weathergage_engine::referee::Command;
use weathergage_engine::view::{Cue, Viewer};

use crate::crew::{self, with};
use crate::table::state_of;

#[test]
fn a_ship_added_in_mid_fight_takes_turns_is_saved_and_can_be_removed_or_undone() {
    crew::each(|waters| {
        let mut crew = waters.seat(&[waters.gull(), waters.shark()], &[Station::Captain], OwnDice::None);
        let form = crew.gm_view().gm.into_iter().find(|form| form.word == "add").unwrap();
        let add = |name| Command::Gm {
            order: with(
                form.default_order(),
                json!({ "name": name, "side": "Navy", "class": waters.class.id }),
            ),
        };
        assert!(crew.gm(add("gull")).unwrap_err().reason.contains("already"));
        let before = state_of(&crew.battle);
        crew.gm(add("Orca")).unwrap();
        crew.gm(Command::Undo).unwrap();
        assert_eq!(state_of(&crew.battle), before);
        crew.gm(Command::Redo).unwrap();

        while crew.is_before_round(3) && crew.play_one() {}
        let steps = crew.battle.log(Viewer::Gm, None).steps;
        assert!(
            steps.iter().any(|step| step.ship.is_some_and(|ship| ship.0 == 2)),
            "{}",
            crew.log(Viewer::Gm)
        );
        let mut saved = AnyBattle::from_opening(&crew.battle.opening()).unwrap();
        saved.absorb(&crew.battle.records_from(0).collect::<Vec<_>>()).unwrap();
        assert_eq!(saved.view(Viewer::Gm).ships[2], crew.gm_view().ships[2]);

        crew.gm(Command::Gm { order: json!({ "do": "remove", "ship": 2 }) }).unwrap();
        assert_eq!(crew.view(Station::Captain).ships.len(), 2);
    });
}

#[test]
fn overruling_a_roll_plays_its_step_again() {
    crew::each(|waters| {
        let mut crew = waters.seat(&[waters.gull(), waters.shark()], &[Station::Gunner], OwnDice::None);
        let shot = crew.until_a_shot();
        crew.order(Station::Gunner, shot).unwrap();
        let mut overrule = |face| {
            let first_attack = |crew: &crew::Crew| {
                let steps = crew.battle.log(Viewer::Gm, None).steps.into_iter();
                let mut lines =
                    steps.flat_map(|step| step.lines.into_iter().map(move |line| (step.id, line)));
                let (step, line) =
                    lines.find(|(_, line)| matches!(line.cue, Some(Cue::Volley { .. }))).unwrap();
                (step, line.details.into_iter().find(|detail| detail.roll.is_some()).unwrap())
            };
            let (step, detail) = first_attack(&crew);
            let roll = detail.roll.unwrap();
            crew.gm(Command::Overrule { step, roll: roll.index, values: vec![face; roll.entries.into()] })
                .map(|()| first_attack(&crew).1.text)
        };
        assert!(overrule(21).is_err());
        assert!(overrule(20).unwrap().contains("d20 20"));
        assert!(overrule(1).unwrap().contains("d20 1 "));
        assert_eq!(crew.log(Viewer::Gm).matches("The GM overrules a roll by The gunner").count(), 1);
    });
}
