//! Turns the battle's ids into a viewer's own, and back.

use serde_json::Value;

use crate::battle::{DecisionId, ShipId, SideId};
use crate::view::{BattleView, Cue, Form, Line, Offers, Picture, ShotOffer};

/// The keys under which an order, or a field of its form, names a ship.
const SHIP_KEYS: [&str; 7] = ["ship", "target", "from", "other", "of", "boat", "barge"];

/// No battle has this many ships.
const NO_SHIP: ShipId = ShipId(u8::MAX);

/// Each list holds true ids, at the places that the viewer knows them by.
pub struct Mask<'a> {
    pub(super) ships: Vec<ShipId>,
    pub(super) sides: Vec<SideId>,
    pub(super) decisions: &'a [DecisionId],
}

impl Mask<'_> {
    pub fn true_decision(&self, theirs: DecisionId) -> DecisionId {
        self.decisions.get(theirs.0 as usize).copied().unwrap_or(DecisionId(u32::MAX))
    }

    pub fn true_ship(&self, theirs: ShipId) -> ShipId {
        self.ships.get(theirs.index()).copied().unwrap_or(NO_SHIP)
    }

    pub fn true_order(&self, theirs: &Value) -> Value {
        let mut order = theirs.clone();
        renumber_order(&mut order, &|ship| self.true_ship(ship));
        order
    }

    pub fn order(&self, order: &mut Value) {
        renumber_order(order, &|ship| self.alias(ship));
    }

    pub(super) fn ship(&self, ship: &mut ShipId) {
        *ship = self.alias(*ship);
    }

    fn alias(&self, ship: ShipId) -> ShipId {
        self.ships.iter().position(|&known| known == ship).map_or(NO_SHIP, |place| ShipId(place as u8))
    }

    fn side(&self, side: SideId) -> Option<SideId> {
        self.sides.iter().position(|&known| known == side).map(|place| SideId(place as u8))
    }

    pub(super) fn view(&self, view: &mut BattleView) {
        let sides: Vec<String> =
            self.sides.iter().map(|side| view.sides[usize::from(side.0)].clone()).collect();
        // A battle with no title of its own is named for its sides.
        if view.title == view.sides.join(" against ") {
            view.title = sides.join(" against ");
        }
        view.sides = sides;
        view.setting.goals.retain_mut(|goal| self.side(goal.side).map(|side| goal.side = side).is_some());
        for ship in &mut view.ships {
            self.ship(&mut ship.id);
            ship.side = self.side(ship.side).unwrap_or(ship.side);
            let pictures =
                ship.sheet.iter_mut().flat_map(|sheet| &mut sheet.pictures).chain(&mut ship.outward);
            pictures.for_each(|picture| self.picture(picture));
            ship.grappled.iter_mut().for_each(|other| self.ship(other));
        }
        view.ships.sort_by_key(|ship| ship.id);
        let seats = view.seats.iter_mut().map(|seat| &mut seat.ship);
        view.turn_order.iter_mut().chain(&mut view.acting).chain(seats).for_each(|ship| self.ship(ship));
        for decision in &mut view.decisions {
            let place = self.decisions.iter().rposition(|&id| id == decision.id);
            decision.id = DecisionId(place.unwrap_or_default() as u32);
            self.ship(&mut decision.ship);
            self.offers(&mut decision.offers);
        }
        for station in &mut view.stations {
            self.ship(&mut station.ship);
            station.choices.iter_mut().for_each(|choice| self.form(&mut choice.form));
        }
        if let Some(roll) = &mut view.roll {
            self.ship(&mut roll.ship);
            roll.provisional.iter_mut().for_each(|line| self.line(line));
        }
        if let Some(verdict) = &mut view.verdict {
            verdict.winner = verdict.winner.and_then(|side| self.side(side));
            verdict.costs.iter_mut().for_each(|cost| self.ship(&mut cost.ship));
        }
    }

    fn picture(&self, picture: &mut Picture) {
        match picture {
            Picture::Deck { edit, .. } => self.order(edit),
            Picture::Tracks { tracks } => tracks
                .iter_mut()
                .flat_map(|track| &mut track.results)
                .for_each(|boxes| self.order(&mut boxes.edit)),
            Picture::Troubles { troubles } => {
                troubles.iter_mut().flat_map(|trouble| &mut trouble.order).for_each(|order| self.order(order))
            }
            Picture::Sections { .. } => {}
        }
    }

    fn offers(&self, Offers { moves, shots, forms }: &mut Offers) {
        moves.iter_mut().for_each(|offer| self.order(&mut offer.order));
        shots.iter_mut().for_each(|shot| self.shot(shot));
        forms.iter_mut().for_each(|form| self.form(form));
    }

    pub(super) fn shot(&self, shot: &mut ShotOffer) {
        self.ship(&mut shot.target);
        self.order(&mut shot.order);
    }

    fn form(&self, form: &mut Form) {
        self.order(&mut form.order);
        for field in form.fields.iter_mut().filter(|field| SHIP_KEYS.contains(&field.key.as_str())) {
            renumber(&mut field.default, &|ship| self.alias(ship));
            for option in field.options_mut() {
                renumber(&mut option.value, &|ship| self.alias(ship));
            }
        }
    }

    pub(super) fn line(&self, line: &mut Line) {
        match &mut line.cue {
            Some(Cue::Volley { from, to, .. }) => [from, to].into_iter().for_each(|ship| self.ship(ship)),
            Some(Cue::Impact { ship }) => self.ship(ship),
            None => {}
        }
    }
}

fn renumber_order(order: &mut Value, map: &impl Fn(ShipId) -> ShipId) {
    for (key, value) in order.as_object_mut().into_iter().flatten() {
        if SHIP_KEYS.contains(&key.as_str()) {
            renumber(value, map);
        }
        renumber_order(value, map);
    }
}

fn renumber(value: &mut Value, map: &impl Fn(ShipId) -> ShipId) {
    if let Some(id) = value.as_u64().and_then(|id| u8::try_from(id).ok()) {
        *value = map(ShipId(id)).0.into();
    }
}
