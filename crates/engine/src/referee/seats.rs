//! Players at stations: where they sit, and what each may ask of the battle.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::duties::{BELAY, Done, Duties, END, Leave};
use super::record::Change;
use super::{Battle, Command, Pace, Request};
use crate::battle::{DecisionId, Hero, OwnDice, Refusal, ShipId, Station};
use crate::{Game, names};

/// A player's place. It goes by names, so it holds in any battle that has that ship on that side.
/// Seats are no part of a battle's record: a rewind moves nobody.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Seat {
    pub side: String,
    pub ship: String,
    pub station: Station,
    /// The player's modifier, where the ship has no hero of her own at the station.
    pub bonus: i16,
    /// `Heroes` types this station's rolls, and `All` the crew's too.
    pub dice: OwnDice,
}

impl Seat {
    pub fn is_aboard(&self, side: &str, ship: &str) -> bool {
        names::same(&self.side, side) && names::same(&self.ship, ship)
    }
}

/// Someone who has a seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Seated {
    pub player: String,
    pub seat: Seat,
}

pub(super) const TOO_LATE: &str = "That order comes too late: play has moved on.";
pub(super) const UNWANTED_ROLL: &str = "That roll is no longer wanted.";

impl<R: Game> Battle<R> {
    pub(super) fn ship_of(&self, seat: &Seat) -> Result<ShipId, Refusal> {
        let scene = self.scene();
        let ship =
            scene.ids().find(|&ship| seat.is_aboard(scene.side_name(scene.side(ship)), scene.name(ship)));
        ship.ok_or_else(|| Refusal::new("Your ship is not in this battle."))
    }

    pub(super) fn players(&self) -> impl Iterator<Item = (ShipId, &Seated)> {
        self.players.iter().filter_map(|seated| Some((self.ship_of(&seated.seat).ok()?, seated)))
    }

    pub(super) fn seated(&self) -> impl Iterator<Item = (ShipId, &Seat)> {
        self.players().map(|(ship, seated)| (ship, &seated.seat))
    }

    /// A player who sits where the ship has no hero becomes one.
    pub(super) fn make_heroes(&mut self) {
        let hero = |(ship, Seated { player, seat }): (ShipId, &Seated)| {
            (ship, Hero { name: player.clone(), station: seat.station, bonus: seat.bonus })
        };
        for (ship, hero) in self.players().map(hero).collect::<Vec<_>>() {
            let vessel = &mut self.setup.vessels[ship.index()];
            if vessel.hero_at(hero.station).is_none() {
                vessel.heroes.push(hero);
            }
        }
    }

    /// Carries out a player's request, which names things by their side's ids.
    pub fn take_from(&mut self, seat: &Seat, request: &Request) -> Result<Pace, Refusal> {
        self.answer(&request.id, |battle| battle.obey_seat(seat, &request.command))
    }

    fn obey_seat(&mut self, seat: &Seat, command: &Command) -> Result<Pace, Refusal> {
        let ship = self.ship_of(seat)?;
        match command {
            Command::Order { decision, order } if order["do"] == END => {
                let duties = self.duties_of(ship, *decision)?;
                let belayed = seat.station == Station::Captain && order[BELAY] == true;
                self.leave(&duties, seat.station, if belayed { Leave::Belayed } else { Leave::Finished })
            }
            Command::Order { decision, order } => {
                let (decision, order) = self.authorized(seat, *decision, order)?;
                if self.timeline.pending().is_some() {
                    return Err(Refusal::new(
                        "Dice are being rolled. Give the order again once they are in.",
                    ));
                }
                self.obey(&Command::Order { decision, order })
            }
            Command::Plan { ship, station, order } => self.file_from(seat, (*ship, *station), order),
            Command::Roll { roll, answer } => {
                let asked = self.timeline.pending().map(|pending| &pending.prompt).filter(|prompt| {
                    (prompt.ship, prompt.station) == (ship, Some(seat.station))
                        && *roll == self.rolls_asked(ship)
                });
                let roll = asked.ok_or_else(|| Refusal::new(UNWANTED_ROLL))?.id;
                self.answer_roll(roll, answer, Some((ship, seat.station)))?;
                Ok(Pace::Rounds(0))
            }
            _ => Err(Refusal::new("Only the GM can do that.")),
        }
    }

    /// A player's order in the battle's own ids, if it is theirs to give.
    pub(super) fn authorized(
        &self,
        seat: &Seat,
        decision: DecisionId,
        order: &Value,
    ) -> Result<(DecisionId, Value), Refusal> {
        let ship = self.ship_of(seat)?;
        let duties = self.duties_of(ship, decision)?;
        if !duties.may_give(seat.station, order) {
            return Err(Refusal::new(match duties.station_of(order) {
                station if station == seat.station => "The GM has to give that order just now.".to_owned(),
                station => format!("That order is the {station}'s to give."),
            }));
        }
        Ok((duties.decision.id, self.mask_aboard(ship).true_order(order)))
    }

    /// Any decision but her own open one is refused in the same words.
    pub(super) fn duties_of(&self, ship: ShipId, decision: DecisionId) -> Result<Duties, Refusal> {
        let asked = self.mask_aboard(ship).true_decision(decision);
        let duties =
            self.duties().filter(|duties| (duties.decision.ship, duties.decision.id) == (ship, asked));
        duties.ok_or_else(|| Refusal::new(TOO_LATE))
    }

    /// The GM has a bot act for a player, until the decision closes.
    pub(super) fn relieve(&mut self, decision: DecisionId, station: Station) -> Result<Pace, Refusal> {
        let duties = self.duties().filter(|duties| duties.decision.id == decision);
        self.leave(&duties.ok_or_else(|| Refusal::new(TOO_LATE))?, station, Leave::Relieved)
    }

    fn leave(&mut self, duties: &Duties, station: Station, leave: Leave) -> Result<Pace, Refusal> {
        if duties.awaits(station) {
            let moves = self.scene().ship(duties.decision.ship).moves;
            self.append(Change::Done(Done { decision: duties.decision.id, station, leave, moves }));
        }
        Ok(Pace::Rounds(0))
    }

    /// How many rolls her crew has been asked for, which is how they know the latest.
    pub(super) fn rolls_asked(&self, ship: ShipId) -> u32 {
        let changes = self.timeline.records().iter().map(|record| &record.change);
        changes
            .filter(|change| matches!(change, Change::Pending(pending) if pending.prompt.ship == ship))
            .count() as u32
    }
}
