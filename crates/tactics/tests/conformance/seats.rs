//! Each player gives their own station's orders, and the turn waits for all of them.

use serde_json::json;
use weathergage_engine::battle::{OwnDice, Station, StepId};
use weathergage_engine::referee::{Command, RollAnswer};
use weathergage_engine::view::{Author, Cue, Viewer};

use crate::crew::{self, ALL, Crew, middling, with};

fn has_fired(crew: &Crew, by: Author) -> bool {
    let steps = crew.battle.log(Viewer::Gm, None).steps.into_iter().filter(|step| step.by == by);
    steps.flat_map(|step| step.lines).any(|line| matches!(line.cue, Some(Cue::Volley { .. })))
}

#[test]
fn no_seat_can_give_the_orders_of_another_or_of_the_gm() {
    crew::each(|waters| {
        let mut crew = waters.seat(&[waters.gull(), waters.shark()], &ALL, OwnDice::None);
        let shot = crew.until_a_shot();
        let records = crew.battle.record_count();
        for owner in ALL {
            let offers = crew.view(owner).decisions.remove(0).offers;
            let forms = offers.forms.iter().filter(|form| form.order["do"] != "end");
            let orders = forms
                .map(|form| form.default_order())
                .chain(offers.moves.first().map(|offer| offer.order.clone()));
            for (order, other) in orders.flat_map(|order| ALL.map(|other| (order.clone(), other))) {
                if other != owner {
                    let refusal = crew.order(other, order.clone()).unwrap_err().reason;
                    assert_eq!(refusal, format!("That order is the {owner}'s to give."), "{order}");
                }
            }
        }
        let decision = crew.gm_view().decisions[0].id;
        for command in [
            Command::Gm { order: json!({ "do": "status", "ship": 1, "status": "sunk" }) },
            Command::Undo,
            Command::Redo,
            Command::Rewind { step: StepId(0) },
            Command::Proceed { to_end: true },
            Command::Overrule { step: StepId(0), roll: 0, values: vec![20] },
            Command::Relieve { decision, station: Station::Gunner },
        ] {
            assert_eq!(crew.send(Station::Captain, command).unwrap_err().reason, "Only the GM can do that.");
        }
        assert!(crew.order(Station::Captain, shot.clone()).is_err());
        assert_eq!(crew.battle.record_count(), records);
        assert_eq!(crew.order(Station::Gunner, shot), Ok(()));
    });
}

#[test]
fn the_captain_cannot_end_the_turn_before_the_gunner_is_done_and_the_gm_can_have_a_bot_act() {
    crew::each(|waters| {
        let mut crew = waters.seat(
            &[waters.gull(), waters.shark()],
            &[Station::Captain, Station::Gunner],
            OwnDice::None,
        );
        crew.until_a_shot();
        let decision = crew.gm_view().decisions[0].id;
        crew.order(Station::Captain, json!({ "do": "end" })).unwrap();
        assert_eq!((crew.awaited(), crew.gm_view().decisions[0].id), (vec![Station::Gunner], decision));
        assert!(!has_fired(&crew, Author::Bot));

        crew.gm(Command::Relieve { decision, station: Station::Gunner }).unwrap();
        assert!(crew.gm_view().decisions.iter().all(|open| open.id != decision));
    });
}

#[test]
fn a_player_with_no_orders_to_give_is_done_once_their_choice_is_made() {
    crew::each(|waters| {
        let stations = [Station::Gunner, Station::Lookout];
        let mut crew = waters.seat(&[waters.gull(), waters.shark()], &stations, OwnDice::None);
        for _ in 0..4 {
            crew.order(Station::Gunner, json!({ "do": "end" })).unwrap();
        }
        assert_eq!(crew.awaited(), [Station::Lookout]);
        let view = crew.view(Station::Lookout).stations.remove(0);
        let order = view.choices.iter().find(|choice| choice.usual).unwrap().form.default_order();
        let round = crew.battle.round();
        crew.send(Station::Lookout, Command::Plan { ship: view.ship, station: view.station, order }).unwrap();
        assert!(crew.battle.round() > round || crew.awaited() == [Station::Gunner]);
    });
}

#[test]
fn a_bot_works_the_empty_stations_unless_the_captain_says_to_stand_fast() {
    crew::each(|waters| {
        for belay in [false, true] {
            let mut crew = waters.seat(&[waters.gull(), waters.shark()], &[Station::Captain], OwnDice::None);
            while crew.is_before_round(8) && !has_fired(&crew, Author::Bot) {
                crew.order(Station::Captain, json!({ "do": "end", "belay": belay })).unwrap();
            }
            assert_eq!(has_fired(&crew, Author::Bot), !belay, "{}", crew.log(Viewer::Gm));
        }
    });
}

#[test]
fn a_bot_steers_for_a_lone_gunner_and_leaves_the_guns_alone() {
    crew::each(|waters| {
        let shark = with(waters.shark(), json!({ "at": waters.ship("", "", 400, 0)["at"] }));
        let mut crew = waters.seat(&[waters.gull(), shark], &[Station::Gunner], OwnDice::None);
        let start = crew.gm_view().ships[0].pose;
        while crew.is_before_round(5) {
            crew.order(Station::Gunner, json!({ "do": "end" })).unwrap();
        }
        let has_moved = crew.gm_view().ships[0].pose != start;
        assert!(has_moved && !has_fired(&crew, Author::Bot), "{}", crew.log(Viewer::Gm));
    });
}

#[test]
fn a_typed_roll_is_asked_of_its_own_seat_alone_and_must_be_possible() {
    crew::each(|waters| {
        let mut crew = waters.seat(&[waters.gull(), waters.shark()], &ALL, OwnDice::Heroes);
        let shot = crew.until_a_shot();
        crew.order(Station::Gunner, shot).unwrap();
        let roll = crew.view(Station::Gunner).roll.expect("the gunner rolls to hit");
        assert!(roll.who == "The gunner" && roll.modifier.contains("+4"), "{roll:?}");
        assert_eq!((crew.view(Station::Captain).roll, crew.awaited()), (None, vec![Station::Gunner]));
        assert!(crew.send(Station::Captain, middling(&roll)).is_err());
        let impossible = RollAnswer::Typed { values: vec![21; roll.entries.into()] };
        assert!(crew.send(Station::Gunner, Command::Roll { roll: roll.id, answer: impossible }).is_err());

        // A shipmate who is done meanwhile does not take the roll away.
        crew.order(Station::Bosun, json!({ "do": "end" })).unwrap();
        assert_eq!(crew.send(Station::Gunner, middling(&roll)), Ok(()));
        assert!(crew.send(Station::Gunner, middling(&roll)).is_err());
    });
}
