//! Events are the save format: a released one is never renamed or given a new meaning.

use serde::{Deserialize, Serialize};

use super::ship::Spent;
use super::{
    Berth, Commander, Decision, DecisionId, Flight, Hindrance, OwnDice, Party, Rules, Setup, ShipId, SideId,
    Slot, Stage, Standing, State, Status, Verdict,
};
use crate::common::monsters::Lurking;
use crate::common::standing::Alarm;
use crate::common::stations::Stations;
use crate::sea::{Pose, Wind};

/// `Own` holds a rule set's events.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event<Own> {
    /// Ends the order of play at this place.
    Queued {
        place: u16,
        slot: Slot,
    },
    BattleOpened,
    RoundBegan {
        round: u32,
    },
    /// The next place in the order of play has come up.
    TurnCame,
    TurnBegan {
        ship: ShipId,
    },
    TurnEnded {
        ship: ShipId,
    },
    RoundEnded,
    DecisionOpened(Decision),
    DecisionClosed(DecisionId),
    Decided(Verdict),
    VerdictSetAside {
        playing_on: bool,
    },
    AftermathPlayed,

    Moved {
        ship: ShipId,
        pose: Pose,
    },
    AltitudeChanged {
        ship: ShipId,
        altitude: u16,
    },
    RunChanged {
        ship: ShipId,
        run: u16,
    },
    /// She has moved under her own power; if `spent`, she can move no more this turn.
    HelmUsed {
        ship: ShipId,
        spent: bool,
    },
    AnchorChanged {
        ship: ShipId,
        anchored: bool,
    },
    Grounded {
        ship: ShipId,
        aground: bool,
    },
    ShoalFound {
        ship: ShipId,
        shore: u8,
    },
    Lurked {
        ship: ShipId,
        lurking: Lurking,
    },
    Hindered {
        ship: ShipId,
        hindrance: Option<Hindrance>,
    },
    StatusChanged {
        ship: ShipId,
        status: Status,
    },
    BeganSinking {
        ship: ShipId,
        under_at: u32,
    },
    FlightChanged {
        ship: ShipId,
        flight: Flight,
    },
    Stung {
        ship: ShipId,
    },
    ShotSpent {
        ship: ShipId,
        total: u32,
    },

    HandsWorked {
        ship: ShipId,
        total: u16,
    },
    HandsMoved {
        ship: ShipId,
        from: Berth,
        to: Berth,
        count: u16,
    },
    HandsSet {
        ship: ShipId,
        aboard: u16,
    },
    SmallArmsFired {
        ship: ShipId,
        target: ShipId,
        groups: u16,
        hits: u16,
    },

    GrapnelsTried {
        ship: ShipId,
        other: ShipId,
        succeeded: bool,
    },
    GrappleChanged {
        ship: ShipId,
        other: ShipId,
        held: bool,
    },
    PartyChanged {
        ship: ShipId,
        party: Option<Party>,
    },
    DefenseChanged {
        ship: ShipId,
        began: Option<u16>,
    },
    BlowsExchanged {
        host: ShipId,
        boarders_lost: u16,
        defenders_lost: u16,
    },
    Taken {
        ship: ShipId,
        by: SideId,
    },

    StationsChanged {
        ship: ShipId,
        stations: Stations,
    },
    /// Her side can see `other` until the GM hides her anew.
    Found {
        ship: ShipId,
        other: ShipId,
    },

    StandingChanged {
        ship: ShipId,
        standing: Option<Standing>,
    },
    CaptainCalled {
        ship: ShipId,
        alarm: Alarm,
    },
    CommanderChanged {
        ship: ShipId,
        commander: Commander,
    },
    OwnDiceChanged {
        ship: ShipId,
        own_dice: OwnDice,
    },
    HiddenChanged {
        ship: ShipId,
        hidden: bool,
    },
    WindChanged(Wind),

    Own(Own),
}

impl<Own> Event<Own> {
    /// False for the routine of a turn, which can end neither a boarding nor the battle.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) const fn may_decide(&self) -> bool {
        !matches!(
            self,
            Self::Own(_)
                | Self::Queued { .. }
                | Self::RoundBegan { .. }
                | Self::TurnCame
                | Self::TurnBegan { .. }
                | Self::TurnEnded { .. }
                | Self::DecisionOpened(_)
                | Self::DecisionClosed(_)
                | Self::Moved { .. }
                | Self::RunChanged { .. }
                | Self::HelmUsed { .. }
                | Self::Lurked { .. }
                | Self::Stung { .. }
                | Self::ShotSpent { .. }
                | Self::HandsWorked { .. }
        )
    }
}

impl<R: Rules> State<R> {
    /// Folds an event into the state, with no rule and no dice.
    // Inlined, the match folds away at each place that emits an event.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn apply(&mut self, setup: &Setup<R>, event: Event<R::Event>) {
        let ships = &mut self.ships;
        match event {
            Event::Queued { place, slot } => {
                self.queue.truncate(place.into());
                self.queue.push(slot);
            }
            Event::BattleOpened | Event::RoundEnded => self.stage = Stage::RoundStart,
            Event::RoundBegan { round } => {
                (self.round, self.stage, self.turns_begun) = (round, Stage::Turns, 0)
            }
            Event::TurnCame => self.turns_begun += 1,
            Event::TurnBegan { ship } => ships[ship.index()].turn = Spent::default(),
            Event::TurnEnded { ship } => ships[ship.index()].stung = false,
            Event::DecisionOpened(decision) => {
                self.decisions.push(decision);
                self.decisions_opened = decision.id.0 + 1;
            }
            Event::DecisionClosed(id) => self.decisions.retain(|decision| decision.id != id),
            Event::Decided(verdict) => (self.verdict, self.playing_on) = (Some(verdict), false),
            Event::VerdictSetAside { playing_on } => {
                (self.verdict, self.playing_on, self.aftermath_played) = (None, playing_on, false);
            }
            Event::AftermathPlayed => self.aftermath_played = true,

            Event::Moved { ship, pose } => {
                let moved = &mut ships[ship.index()];
                (moved.pose, moved.moves) = (pose, moved.moves.wrapping_add(1));
                self.take_bearings(setup, ship.index());
            }
            Event::AltitudeChanged { ship, altitude } => {
                ships[ship.index()].altitude = altitude;
                self.take_bearings(setup, ship.index());
            }
            Event::RunChanged { ship, run } => ships[ship.index()].run = run,
            Event::HelmUsed { ship, spent } => {
                let turn = &mut ships[ship.index()].turn;
                (turn.moved, turn.helm) = (true, spent);
            }
            Event::AnchorChanged { ship, anchored } => ships[ship.index()].anchored = anchored,
            Event::Grounded { ship, aground } => ships[ship.index()].aground = aground,
            Event::ShoalFound { ship, shore } => ships[ship.index()].shoals_found |= 1 << shore,
            Event::Lurked { ship, lurking } => {
                let before = std::mem::replace(&mut ships[ship.index()].lurking, lurking);
                if before.submerged != lurking.submerged {
                    self.take_bearings(setup, ship.index());
                }
            }
            Event::Hindered { ship, hindrance } => ships[ship.index()].hindrance = hindrance,
            Event::StatusChanged { ship, status } => {
                let ship = &mut ships[ship.index()];
                (ship.status, ship.expected) = (status, false);
                ship.surrendered = status == Status::Struck || ship.surrendered && status != Status::Afloat;
            }
            Event::BeganSinking { ship, under_at } => {
                let ship = &mut ships[ship.index()];
                (ship.status, ship.under_at) = (Status::Sinking, under_at);
            }
            Event::FlightChanged { ship, flight } => ships[ship.index()].flight = flight,
            Event::Stung { ship } => ships[ship.index()].stung = true,
            Event::ShotSpent { ship, total } => {
                let ship = &mut ships[ship.index()];
                (ship.shot_spent, ship.turn.fired) = (total, true);
            }

            Event::HandsWorked { ship, total } => ships[ship.index()].turn.hands = total,
            Event::HandsMoved { ship, from, to, count } => {
                let muster = &mut ships[ship.index()].muster;
                muster[from] = muster[from].saturating_sub(count);
                muster[to] = muster[to].saturating_add(count);
            }
            Event::HandsSet { ship, aboard } => ships[ship.index()].muster[Berth::Aboard] = aboard,
            Event::SmallArmsFired { ship, groups, .. } => {
                ships[ship.index()].turn.small_arms_groups += groups
            }

            Event::GrapnelsTried { ship, .. } => ships[ship.index()].turn.grapnels = true,
            Event::GrappleChanged { ship, other, held } => {
                ships[ship.index()].grappled.set(other, held);
                ships[other.index()].grappled.set(ship, held);
            }
            Event::PartyChanged { ship, party } => ships[ship.index()].party = party,
            Event::DefenseChanged { ship, began } => ships[ship.index()].defense = began,
            Event::Taken { ship, by } => {
                let ship = &mut ships[ship.index()];
                (ship.status, ship.surrendered, ship.captor) = (Status::Captured, true, Some(by));
            }

            Event::StationsChanged { ship, stations } => ships[ship.index()].stations = stations,
            Event::Found { ship, other } => ships[ship.index()].found.set(other, true),

            Event::StandingChanged { ship, standing } => ships[ship.index()].standing = standing,
            Event::CaptainCalled { ship, .. } => ships[ship.index()].standing = None,
            Event::CommanderChanged { ship, commander } => ships[ship.index()].commander = commander,
            Event::OwnDiceChanged { ship, own_dice } => ships[ship.index()].own_dice = own_dice,
            Event::HiddenChanged { ship, hidden } => {
                ships[ship.index()].hidden = hidden;
                ships.iter_mut().for_each(|searcher| searcher.found.set(ship, false));
            }
            Event::WindChanged(wind) => self.wind = wind,

            Event::BlowsExchanged { .. } => {}
            Event::Own(event) => R::apply(ships, event),
        }
    }
}
