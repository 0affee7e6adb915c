//! Offers are honest, refusals are harmless, and nothing sticks.

use weathergage_engine::battle::{Commander, SideId};
use weathergage_engine::referee::Command;
use weathergage_engine::view::Viewer;

use crate::scenarios;
use crate::table::{Table, is_ready};

const ORDERS: usize = 30;

#[test]
fn random_bots_never_panic_or_stick() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Random);
        let rounds = (0..6).take_while(|_| table.play_one()).count();
        assert!(table.battle.round() as usize >= rounds.saturating_sub(1));
    });
}

#[test]
fn captains_fight_to_a_verdict_and_its_aftermath() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Captain);
        let rounds = (0..60).take_while(|_| table.submit(Command::Proceed { to_end: false }).is_ok()).count();
        if table.battle.outcome().is_none() {
            return assert_eq!(rounds, 60, "play is stuck");
        }
        table.submit(Command::Gm { order: serde_json::json!({ "do": "aftermath" }) }).expect("it is decided");
        assert!(table.view().verdict.is_some_and(|verdict| verdict.aftermath_played));
    });
}

#[test]
fn every_offer_is_accepted() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Person);
        for _ in 0..ORDERS {
            let view = table.view();
            for decision in &view.decisions {
                let offers = &decision.offers;
                let moves =
                    offers.moves.iter().step_by(offers.moves.len() / 4 + 1).map(|offer| offer.order.clone());
                let forms =
                    offers.forms.iter().filter(|form| is_ready(form)).map(|form| form.default_order());
                for order in moves.chain(offers.shots.iter().map(|offer| offer.order.clone())).chain(forms) {
                    assert_eq!(table.battle.preview(decision.id, &order).err(), None, "{order}");
                }
            }
            let Some(command) = table.next_command(&view) else { break };
            assert_eq!(table.submit(command.clone()), Ok(()), "{command:?}");
        }
    });
}

#[test]
fn whatever_is_typed_is_carried_out_or_refused_with_a_reason_and_no_change() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Person);
        for _ in 0..ORDERS {
            let view = table.view();
            let mut commands = vec![Command::Gm { order: table.any_of(&view.gm) }];
            for decision in &view.decisions {
                let order = table.any_of(&decision.offers.forms);
                commands.insert(0, Command::Order { decision: decision.id, order });
            }
            commands.extend(view.paused.then_some(Command::Proceed { to_end: false }));
            for command in commands {
                let before = (table.battle.record_count(), table.state());
                if let Err(refusal) = table.submit(command.clone()) {
                    assert!(!refusal.reason.is_empty(), "{command:?}");
                    assert_eq!((table.battle.record_count(), table.state()), before, "{command:?}");
                }
            }
        }
    });
}

#[test]
fn a_side_is_shown_no_sheet_or_decision_of_another() {
    scenarios::each(|scenario, seed| {
        let mut table = Table::new(scenario, seed, Commander::Person);
        for _ in 0..5 {
            let view = table.battle.view(Viewer::Side(SideId(0)));
            let is_theirs = |id| view.ships.iter().any(|ship| ship.id == id && ship.side == SideId(0));
            assert!(view.ships.iter().all(|ship| ship.sheet.is_some() == is_theirs(ship.id)));
            assert!(view.decisions.iter().all(|decision| is_theirs(decision.ship)));
            assert!(view.gm.is_empty());
            table.play_one();
        }
    });
}
