//! Keeps a live battle moving until a person is needed.

use weathergage_engine::battle::{Commander, Refusal, Stage, sequence};
use weathergage_engine::referee::{Awaiting, Pace, Request, Seat};
use weathergage_engine::{AnyBattle, Battle, with_battle};

use crate::bots::{self, Admiral, Tactics};
use crate::{Stop, stand_in};

/// Starts a new battle: initiative, then the bots' turns up to the first person's.
pub fn begin(battle: &mut AnyBattle) {
    with_battle!(battle, battle => run(battle, Pace::Rounds(0)));
}

/// Carries out a request, and whatever follows from it unasked. A refusal changes nothing.
pub fn submit(battle: &mut AnyBattle, request: &Request) -> Result<(), Refusal> {
    with_battle!(battle, battle => battle.take(request).map(|pace| run(battle, pace)))
}

/// As [`submit`], for a player.
pub fn submit_from(battle: &mut AnyBattle, seat: &Seat, request: &Request) -> Result<(), Refusal> {
    with_battle!(battle, battle => battle.take_from(seat, request).map(|pace| run(battle, pace)))
}

fn run<R: Tactics>(battle: &mut Battle<R>, pace: Pace) {
    let Pace::Rounds(mut rounds) = pace else { return };
    let mut admiral = Admiral::at_the_table();
    while !battle.is_full() {
        if battle.resolve_plan() {
            continue;
        }
        match battle.awaiting() {
            Awaiting::Nobody => return,
            Awaiting::Person => {
                let Some((decision, plan)) = stand_in::next_order(battle) else { return };
                battle.obey_bot(decision, &plan.order, plan.reason).expect("a bot's order has been checked");
            }
            Awaiting::Bot(decision, Commander::Admiral) => {
                let (rng, never) = (&mut battle.bots_generator(), Stop::default());
                let (order, reason) = admiral.decide(battle.scene(), decision, rng, &never);
                battle.obey_bot(decision, &order, &reason).expect("a bot's order has been checked");
            }
            Awaiting::Bot(decision, bot) => {
                let plan = bots::decide(bot, battle.scene(), decision, &mut battle.bots_generator());
                battle.obey_bot(decision, &plan.order, plan.reason).expect("a bot's order has been checked");
            }
            Awaiting::Sequence => {
                // With only bots left, stopping between rounds lets the GM watch and step in.
                if battle.scene().state.stage == Stage::RoundStart && !has_a_person(battle) {
                    let Some(fewer) = rounds.checked_sub(1) else { return };
                    rounds = fewer;
                }
                battle.advance();
            }
        }
    }
}

fn has_a_person<R: Tactics>(battle: &Battle<R>) -> bool {
    let scene = battle.scene();
    scene
        .ids()
        .any(|ship| scene.ship(ship).commander == Commander::Person && sequence::takes_turns(scene, ship))
}
