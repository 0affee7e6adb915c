//! Carrying out the GM's orders, and what follows from each.

use super::{BoardingOutcome, Edit, placed};
use crate::battle::{Berth, Commander, Event, Hindrance, Play, Rules, ShipId, Status, Table};
use crate::common::{aftermath, boarding, contact, grapple, hands, harm, newcomers, rule, terrain, verdict};
use crate::story::Told;
use crate::words;

pub fn execute<R: Rules, T: Table<R>>(play: &mut Play<R, T>, edit: &Edit<R::Edit>) -> Result<(), T::Pause> {
    match *edit {
        Edit::Harm(ref harm) => harm::inflict(play, harm)?,
        Edit::Push { ship, toward, feet } => {
            terrain::float_off(play, ship);
            let feet = contact::carry(play, ship, toward, feet, rule::HARM);
            play.tell(rule::HARM, |scene| {
                Told::plain(ship, format!("{} is pushed {feet} ft toward {toward}.", scene.name(ship)))
            });
            part_if_apart(play, ship);
        }
        Edit::Hinder { ship, feet, turns } => {
            let hindrance = (turns > 0).then_some(Hindrance { feet, turns });
            play.emit(Event::Hindered { ship, hindrance }, rule::OVERRIDE);
        }
        Edit::Wind(wind) => play.emit(Event::WindChanged(wind), rule::OVERRIDE),
        Edit::Set { ship, ref stat, value, is_switch } => set(play, ship, stat, value, is_switch)?,
        Edit::Place { ship, x, y, heading } => {
            terrain::float_off(play, ship);
            play.emit(Event::Moved { ship, pose: placed(play.scene(), ship, x, y, heading) }, rule::OVERRIDE);
            part_if_apart(play, ship);
        }
        Edit::Status { ship, status } => set_status(play, ship, status),
        Edit::Add(_) => newcomers::join(play),
        Edit::Remove { ship } => set_status(play, ship, Status::Waiting),
        Edit::Lash { ship, other, held } => {
            if held {
                grapple::make_fast(play, ship, other);
            }
            play.emit(Event::GrappleChanged { ship, other, held }, rule::OVERRIDE);
        }
        Edit::Hide { ship, hidden } => play.emit(Event::HiddenChanged { ship, hidden }, rule::OVERRIDE),
        Edit::Commander { ship, commander } => {
            play.emit(Event::StandingChanged { ship, standing: None }, rule::FAST_FORWARD);
            play.emit(Event::CommanderChanged { ship, commander }, rule::OVERRIDE);
        }
        Edit::Dice { ship: chosen, rolls: own_dice } => {
            for ship in play.ids() {
                if chosen.map_or(play.ship(ship).commander == Commander::Person, |chosen| chosen == ship) {
                    play.emit(Event::OwnDiceChanged { ship, own_dice }, rule::HEROES);
                }
            }
        }
        Edit::Belay { ship } => play.emit(Event::StandingChanged { ship, standing: None }, rule::OVERRIDE),
        Edit::BoardingOutcome { ship, outcome, boarders_lost, defenders_lost } => {
            end_boarding(play, ship, outcome, (boarders_lost, defenders_lost));
        }
        Edit::Aftermath => {
            if let (None, Some(verdict)) = (play.state().verdict, verdict::due(play.scene())) {
                play.emit(Event::Decided(verdict), rule::DECIDED);
            }
            return aftermath::play_out(play);
        }
        Edit::PlayOn => play.emit(Event::VerdictSetAside { playing_on: true }, rule::DECIDED),
        Edit::Own(ref edit) => R::edit(play, edit),
    }
    review_the_verdict(play);
    verdict::take_stock(play);
    Ok(())
}

/// Sets aside a verdict that no longer holds. A GM who was playing on is back to the usual rule
/// once no verdict is due.
fn review_the_verdict<R: Rules, T: Table<R>>(play: &mut Play<R, T>) {
    let (state, due) = (play.state(), verdict::due(play.scene()));
    let overturned = state.verdict.is_some() && state.verdict != due && !state.aftermath_played;
    if overturned || due.is_none() && (state.playing_on || state.verdict.is_some()) {
        play.emit(Event::VerdictSetAside { playing_on: false }, rule::DECIDED);
    }
}

fn set<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    stat: &str,
    value: Option<i32>,
    is_switch: bool,
) -> Result<(), T::Pause> {
    play.tell(rule::OVERRIDE, |scene| {
        let (name, stat) = (scene.name(ship), words::phrase(stat));
        let text = match value {
            Some(0) if is_switch => format!("The GM clears \"{stat}\" on {name}'s sheet."),
            Some(_) if is_switch => format!("The GM marks \"{stat}\" on {name}'s sheet."),
            Some(value) => format!("The GM sets {name}'s {stat} to {value}."),
            None => format!("The GM leaves {name}'s {stat} to the rules again."),
        };
        Told::plain(ship, text).privately()
    });
    match (stat, value) {
        ("hands", Some(aboard)) => {
            play.emit(Event::HandsSet { ship, aboard: aboard as u16 }, rule::OVERRIDE);
            if aboard > 0 && play.ship(ship).status == Status::Abandoned {
                play.emit(Event::StatusChanged { ship, status: Status::Afloat }, rule::OVERRIDE);
            }
            hands::notice_if_deserted(play, ship);
        }
        _ => R::set(play, ship, stat, value),
    }
    R::settle(play, ship)
}

pub fn set_status<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId, status: Status) {
    if status == Status::Sunk {
        return hands::lose_the_hull(play, ship, status, rule::OVERRIDE);
    }
    play.emit(Event::StatusChanged { ship, status }, rule::OVERRIDE);
    if matches!(status, Status::Escaped | Status::Waiting) {
        boarding::withdraw(play, ship);
        grapple::cast_off_all(play, ship);
    }
    if status == Status::Afloat {
        for berth in [Berth::Swimming, Berth::Boats] {
            hands::transfer_all(play, ship, (berth, Berth::Aboard), rule::OVERRIDE);
        }
        hands::notice_if_deserted(play, ship);
    }
}

/// For a wreck whose hull the GM has mended. One that had struck or been taken stays so.
pub fn refloat<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    let status = match (play.ship(ship).surrendered, play.ship(ship).captor) {
        (false, _) => Status::Afloat,
        (true, Some(_)) => Status::Captured,
        (true, None) => Status::Struck,
    };
    set_status(play, ship, status);
}

fn part_if_apart<R: Rules, T: Table<R>>(play: &mut Play<R, T>, ship: ShipId) {
    for other in play.ship(ship).grappled.iter() {
        if play.scene().feet(ship, other) > grapple::GRAPNEL_RANGE {
            play.emit(Event::GrappleChanged { ship, other, held: false }, rule::OVERRIDE);
        }
    }
}

fn end_boarding<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    outcome: BoardingOutcome,
    (boarders_lost, defenders_lost): (u16, u16),
) {
    let Some(host) = play.ship(ship).party.map(|party| party.host) else { return };
    let boarders_lost =
        hands::transfer(play, ship, (Berth::Boarding, Berth::Lost), boarders_lost, rule::BOARDING);
    let defenders_lost =
        hands::transfer(play, host, (Berth::Aboard, Berth::Lost), defenders_lost, rule::BOARDING);
    play.emit(Event::BlowsExchanged { host, boarders_lost, defenders_lost }, rule::BOARDING);
    match outcome {
        BoardingOutcome::ShipTaken => boarding::capture(play, ship, host),
        BoardingOutcome::BoardersSurrender => boarding::disband(play, ship, Berth::Prisoner),
        BoardingOutcome::BoardersWithdraw => boarding::withdraw(play, ship),
    }
}
