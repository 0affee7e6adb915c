//! `common.stations`: which station gives each of a ship's ordinary orders, and whom her turn waits for.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Battle;
use crate::battle::{Ask, Commander, Decision, DecisionId, Rule, Station};
use crate::common::rule;
use crate::view::{Form, Group, Input, Offers, Picture, Sheet};
use crate::{Game, present};

/// The word of the order that closes a turn. From a seat it closes only that player's part.
pub(super) const END: &str = "end";

/// The key that marks an [`END`] as [`Leave::Belayed`].
pub(super) const BELAY: &str = "belay";

/// The key by which an order names the station whose hero carries it out.
const HERO: &str = "hero";

/// A station has no more orders to give on a decision.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Done {
    pub decision: DecisionId,
    pub station: Station,
    pub leave: Leave,
    /// How often the ship had moved by then.
    pub moves: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Leave {
    Finished,
    /// The captain wants nothing done at the empty stations either.
    Belayed,
    /// The GM has had a bot take the station over.
    Relieved,
}

/// An open decision of a ship that has players aboard.
pub struct Duties {
    pub decision: Decision,
    forms: Vec<Form>,
    /// The stations that players hold, and how each has left the decision, if it has.
    held: Vec<(Station, Option<Leave>)>,
    /// Those whose hero has this round's choice still to make.
    choosing: Vec<Station>,
}

impl<R: Game> Battle<R> {
    /// None unless it is the turn of a ship with players aboard.
    pub fn duties(&self) -> Option<Duties> {
        let scene = self.scene();
        let decision = *self.state.decisions.last().filter(|_| self.state.verdict.is_none())?;
        let ship = scene.ship(decision.ship);
        let mut aboard = self.seated().filter(|(on, _)| *on == decision.ship).peekable();
        aboard.peek().filter(|_| ship.commander == Commander::Person)?;
        let leave = |station| {
            let done = self.timeline.done(decision.id, station)?;
            // A gunner who was done is asked again if a later move brings the guns to bear.
            let has_a_new_shot = station == Station::Gunner
                && done.leave == Leave::Finished
                && done.moves != ship.moves
                && !R::shots(scene, decision).is_empty();
            (!has_a_new_shot).then_some(done.leave)
        };
        let held = aboard.map(|(_, seat)| (seat.station, leave(seat.station)));
        let held: Vec<_> = held.filter(|(_, leave)| *leave != Some(Leave::Relieved)).collect();
        let is_due = |&station: &Station| present::stations::due(scene, decision.ship, station).is_some();
        let choosing = held.iter().map(|&(station, _)| station).filter(is_due).collect();
        Some(Duties { decision, forms: present::forms::of(scene, decision), held, choosing })
    }
}

impl Duties {
    pub fn station_of(&self, order: &Value) -> Station {
        let form = self.forms.iter().find(|form| form.order["do"] == order["do"]);
        let takes_a_hero = form.is_some_and(|form| form.fields.iter().any(|field| field.key == HERO));
        let hero = Station::deserialize(&order[HERO]).ok().filter(|_| takes_a_hero);
        hero.or(form.map(station_for)).unwrap_or(Station::Captain)
    }

    pub fn is_held(&self, station: Station) -> bool {
        self.held.iter().any(|(held, _)| *held == station)
    }

    /// The station whose player may give this one's orders: its own, or else the captain.
    pub fn answering_for(&self, station: Station) -> Option<Station> {
        [station, Station::Captain].into_iter().find(|&station| self.is_held(station))
    }

    pub fn is_belayed(&self) -> bool {
        self.held.contains(&(Station::Captain, Some(Leave::Belayed)))
    }

    /// A ship's own turn waits for her captain and for each hero's choice. Any decision waits for those
    /// who have an order to give.
    pub fn awaits(&self, station: Station) -> bool {
        let has_a_say = || {
            let mut open =
                self.forms.iter().filter(|form| form.refusal.is_none() && form.group != Group::Turn);
            open.any(|form| self.may_give(station, &form.default_order()))
        };
        let is_her_turn = matches!(self.decision.ask, Ask::Turn | Ask::Helm);
        let has_a_part = station == Station::Captain || self.choosing.contains(&station);
        self.held.contains(&(station, None)) && (is_her_turn && has_a_part || has_a_say())
    }

    pub fn awaits_anyone(&self) -> bool {
        self.held.iter().any(|&(station, _)| self.awaits(station))
    }

    /// Players who sit down in the middle of a decision that is the bot's are asked to set it going.
    pub(super) fn prompts(&self, station: Station) -> bool {
        self.awaits(station) || self.is_held(station) && !self.awaits_anyone()
    }

    /// Leaves on a sheet only the orders that one station's player may give.
    pub(super) fn narrow_sheet(&self, station: Station, sheet: &mut Sheet) {
        for picture in &mut sheet.pictures {
            let Picture::Troubles { troubles } = picture else { continue };
            troubles
                .iter_mut()
                .for_each(|trouble| drop(trouble.order.take_if(|order| !self.may_give(station, order))));
        }
    }

    pub(super) fn may_give(&self, station: Station, order: &Value) -> bool {
        // Standing orders would play the other players' turns too.
        let is_theirs_alone = order["do"] != "standing" || self.held.len() == 1;
        // Heroes' choices are filed as plans, each by its own player.
        let is_theirs_alone = is_theirs_alone && order["do"] != "try" && order["do"] != "usual";
        is_theirs_alone && self.answering_for(self.station_of(order)) == Some(station)
    }

    fn can_end(&self) -> bool {
        self.forms.iter().any(|form| form.word == END)
    }

    /// Leaves only what one station's player may order.
    pub(super) fn narrow(&self, station: Station, offers: &mut Offers) {
        offers.moves.retain(|offer| self.may_give(station, &offer.order));
        offers.shots.retain(|offer| self.may_give(station, &offer.order));
        offers.forms.retain_mut(|form| {
            let order = form.order.clone();
            let Some(hero) = form.fields.iter_mut().find(|field| field.key == HERO) else {
                return form.word != END && self.may_give(station, &order);
            };
            let Input::Choice { options } = &mut hero.input else { return false };
            let is_theirs =
                |hero| Station::deserialize(hero).is_ok_and(|hero| self.answering_for(hero) == Some(station));
            options.retain(|option| is_theirs(option.value.clone()));
            if !is_theirs(hero.default.clone()) {
                hero.default = options.first().map(|option| option.value.clone()).unwrap_or_default();
            }
            !options.is_empty()
        });
        if self.prompts(station) && (self.can_end() || !self.awaits(station)) {
            offers.forms.extend(self.endings(station));
        }
    }

    fn endings(&self, station: Station) -> impl Iterator<Item = Form> {
        let help = "The turn ends when everyone aboard is done. A bot sees to any empty station.";
        let done = Form::new(Group::Turn, END, "Done", rule::TURN, help);
        let help = "As Done, but nothing is ordered at the empty stations: no bot fires for you.";
        let belay = Form::new(Group::Turn, BELAY, "Done, and stand fast", Rule("common.stations"), help);
        let belay = belay.fixing("do", END).fixing(BELAY, true);
        let fills_in =
            station == Station::Captain && self.forms.iter().any(|form| !self.is_held(station_for(form)));
        [done].into_iter().chain(fills_in.then_some(belay))
    }
}

fn station_for(form: &Form) -> Station {
    match (form.word.as_str(), form.group) {
        ("ram" | "grapple", _) => Station::Captain,
        ("small-arms", _) | (_, Group::Boarding) => Station::Boarder,
        (_, Group::Guns) => Station::Gunner,
        (_, Group::Crew) => Station::Bosun,
        _ => Station::Captain,
    }
}
