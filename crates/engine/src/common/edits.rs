//! `common.override`: the GM's orders. Each is logged as the GM's, and play goes on from it.

use serde::{Deserialize, Serialize};

use super::harm::{self, Harm};
use super::newcomers::{self, Newcomer};
use super::{aftermath, boarding, contact, grapple, hands, rule, sighting, terrain, verdict};
use crate::battle::{
    Berth, Commander, Event, Hindrance, OwnDice, Play, Refusal, Rules, Scene, ShipId, Status, Table, Vessel,
};
use crate::sea::{Heading, Point, Pose, Wind};
use crate::story::Told;
use crate::words;

/// The edge of the chart, in feet from its center.
pub const FARTHEST: i32 = 1_000_000;

/// `Own` holds a rule set's edits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Edit<Own> {
    Harm(Harm),
    Push {
        ship: ShipId,
        toward: Heading,
        feet: u16,
    },
    /// With no `feet`, she is held fast.
    Hinder {
        ship: ShipId,
        feet: Option<u16>,
        turns: u16,
    },
    Wind(Wind),
    Set {
        ship: ShipId,
        stat: String,
        value: Option<i32>,
    },
    /// What is left out stays as it is.
    Place {
        ship: ShipId,
        x: Option<i32>,
        y: Option<i32>,
        heading: Option<Heading>,
    },
    Status {
        ship: ShipId,
        status: Status,
    },
    Lash {
        ship: ShipId,
        other: ShipId,
        held: bool,
    },
    Hide {
        ship: ShipId,
        hidden: bool,
    },
    Commander {
        ship: ShipId,
        commander: Commander,
    },
    /// With no `ship`, every ship that a person commands.
    Dice {
        ship: Option<ShipId>,
        rolls: OwnDice,
    },
    Belay {
        ship: ShipId,
    },
    BoardingOutcome {
        ship: ShipId,
        outcome: BoardingOutcome,
        boarders_lost: u16,
        defenders_lost: u16,
    },
    /// The caller adds her to the setup first.
    Add(Newcomer),
    Remove {
        ship: ShipId,
    },
    Aftermath,
    PlayOn,
    #[serde(untagged)]
    Own(Own),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BoardingOutcome {
    ShipTaken,
    BoardersSurrender,
    BoardersWithdraw,
}

/// The statuses that the GM can give a ship outright.
pub const STATUSES: [Status; 4] = [Status::Afloat, Status::Struck, Status::Escaped, Status::Sunk];

impl<Own> Edit<Own> {
    pub fn ship(&self) -> Option<ShipId> {
        match *self {
            Self::Harm(Harm { ship, .. })
            | Self::Push { ship, .. }
            | Self::Hinder { ship, .. }
            | Self::Set { ship, .. }
            | Self::Place { ship, .. }
            | Self::Status { ship, .. }
            | Self::Lash { ship, .. }
            | Self::Hide { ship, .. }
            | Self::Commander { ship, .. }
            | Self::Belay { ship }
            | Self::Remove { ship }
            | Self::BoardingOutcome { ship, .. } => Some(ship),
            Self::Dice { ship, .. } => ship,
            Self::Wind(_) | Self::Add(_) | Self::Aftermath | Self::PlayOn | Self::Own(_) => None,
        }
    }
}

/// Sets a stat that is part of her fixed data, if `stat` is one.
pub fn refit<R: Rules>(vessel: &mut Vessel<R>, stat: &str, value: i32) -> bool {
    let crew = &mut vessel.crew;
    let modifier = match stat {
        "seamanship" => &mut crew.seamanship,
        "gunnery" => &mut crew.gunnery,
        "melee_attack" => &mut crew.melee_attack,
        "melee_ac" => &mut crew.melee_ac,
        _ => return R::refit(&mut vessel.design, stat, value),
    };
    *modifier = value as i16;
    true
}

fn placed<R: Rules>(
    scene: Scene<R>,
    ship: ShipId,
    x: Option<i32>,
    y: Option<i32>,
    heading: Option<Heading>,
) -> Pose {
    let pose = scene.ship(ship).pose;
    let heading = if scene.vessel(ship).is_monster() { heading } else { heading.map(R::steerable) };
    let center = Point::new(x.map_or(pose.x, f64::from), y.map_or(pose.y, f64::from));
    Pose::new(center, heading.unwrap_or(pose.heading))
}

/// A stat's key and range are checked against her sheet, by the caller.
pub fn check<R: Rules>(scene: Scene<R>, edit: &Edit<R::Edit>) -> Result<(), Refusal> {
    let require = |holds: bool, reason: &str| scene.require(holds, rule::OVERRIDE, || reason.to_owned());
    require(edit.ship().is_none_or(|ship| scene.exists(ship)), "There is no such ship.")?;
    let present = |ship| require(scene.ship(ship).status.is_present(), "That ship has left the water.");
    let has_room = |ship: ShipId, pose| match contact::fouled_at(scene, ship, pose) {
        Some(other) if scene.ship(ship).altitude == 0 => Err(scene.refusal(rule::CONTACT, || {
            format!("{} would overlap {}. Move one of them clear.", scene.name(ship), scene.name(other))
        })),
        _ => match terrain::under(scene.setup, scene.vessel(ship), pose) {
            Some(shore) if scene.ship(ship).altitude == 0 => Err(scene.refusal(rule::TERRAIN, || {
                format!("{} would lie on {}. Put her in open water.", scene.name(ship), shore.called())
            })),
            _ => Ok(()),
        },
    };
    match *edit {
        Edit::Harm(ref harm) => harm.dice().and(present(harm.ship)),
        Edit::Push { ship, .. } | Edit::Hinder { ship, .. } => present(ship),
        Edit::Place { ship, x, y, heading } => {
            let on_chart = [x, y].into_iter().flatten().all(|feet| (-FARTHEST..=FARTHEST).contains(&feet));
            require(on_chart, "That is off the chart, which ends a million feet from its center.")?;
            let on_line = scene.setup.ground.is_map() || y.is_none_or(|north| north == 0);
            require(on_line, "This battle has no map. Give only her place along the line.")?;
            has_room(ship, placed(scene, ship, x, y, heading))
        }
        Edit::Status { ship, status } => {
            require(STATUSES.contains(&status), "A ship can be made afloat, struck, escaped or sunk.")?;
            let whole = !status.is_present() || R::hull_lost(scene, ship) < 1.0;
            require(whole, "Her hull is a wreck and would only sink again. Mend it on her sheet first.")?;
            if status.is_present() { has_room(ship, scene.ship(ship).pose) } else { Ok(()) }
        }
        Edit::Lash { ship, other, held } => {
            require(scene.exists(other) && other != ship, "Name two different ships.")?;
            present(ship).and(present(other))?;
            let near = scene.feet(ship, other) <= grapple::GRAPNEL_RANGE;
            require(near || !held, "They are too far apart to grapple. Place them side by side first.")
        }
        Edit::Belay { ship } => require(scene.ship(ship).standing.is_some(), "She has no standing orders."),
        Edit::BoardingOutcome { ship, .. } => {
            require(scene.ship(ship).party.is_some(), "She has no boarders away.")
        }
        Edit::Aftermath => {
            require(!scene.state.aftermath_played, "The aftermath has been played.")?;
            require(scene.state.verdict.or(verdict::due(scene)).is_some(), "The battle is not decided yet.")
        }
        Edit::Remove { ship } => require(sighting::has_come(scene, ship), "She is not in the battle."),
        Edit::Add(_) => Ok(()),
        Edit::PlayOn => require(scene.state.verdict.is_some(), "The battle is not over."),
        Edit::Own(ref edit) => R::check_edit(scene, edit),
        Edit::Wind(_) | Edit::Set { .. } | Edit::Hide { .. } | Edit::Commander { .. } | Edit::Dice { .. } => {
            Ok(())
        }
    }
}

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
        Edit::Set { ship, ref stat, value } => set(play, ship, stat, value)?,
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
    let (state, due) = (play.state(), verdict::due(play.scene()));
    let overturned = state.verdict.is_some() && state.verdict != due && !state.aftermath_played;
    if overturned || due.is_none() && (state.playing_on || state.verdict.is_some()) {
        play.emit(Event::VerdictSetAside { playing_on: false }, rule::DECIDED);
    }
    verdict::take_stock(play);
    Ok(())
}

fn set<R: Rules, T: Table<R>>(
    play: &mut Play<R, T>,
    ship: ShipId,
    stat: &str,
    value: Option<i32>,
) -> Result<(), T::Pause> {
    play.tell(rule::OVERRIDE, |scene| {
        let (name, stat) = (scene.name(ship), words::phrase(stat));
        let text = match value {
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
