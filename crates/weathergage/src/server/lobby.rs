//! A player's way to the table: giving a name, and taking a seat.

use std::ops::RangeInclusive;

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::{Extension, Json};
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;
use weathergage_campaign::{BattleId, Campaign, Party, Player, PlayerId};
use weathergage_engine::battle::{Hero, Station};
use weathergage_engine::referee::Seat;
use weathergage_engine::view::Quarters;
use weathergage_engine::{names, words};

use super::callers::{Caller, forbidden};
use super::handler::{Answer, Body, Shared, Who};
use super::{ApiError, Host, changes};

const MOST_PLAYERS: usize = 40;
const LONGEST_NAME: usize = 40;
const BONUSES: RangeInclusive<i16> = -10..=30;

#[derive(Deserialize, TS)]
pub struct Joining {
    name: String,
}

#[derive(Serialize, TS)]
pub struct Joined {
    token: String,
}

/// All that a player, or a television, is told from outside the battle.
#[derive(Serialize, TS)]
pub struct Lobby {
    battle: Option<BattleId>,
    name: Option<String>,
    /// Only if its ship is in that battle.
    seat: Option<Seat>,
    /// Those on which they may take a seat.
    ships: Vec<ShipSeats>,
}

#[derive(Serialize, TS)]
pub struct ShipSeats {
    side: String,
    ship: String,
    stations: Vec<StationSeat>,
}

#[derive(Serialize, TS)]
pub struct StationSeat {
    station: Station,
    hero: Option<Hero>,
    player: Option<String>,
}

pub async fn join(State(host): Shared, Extension(caller): Who, joining: Body<Joining>) -> Answer<Joined> {
    if caller != Caller::Guest {
        return Err(forbidden("Joining takes the link in the GM's invitation."));
    }
    let name = words::single_spaced(&joining?.name);
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.chars().any(char::is_control) {
        return Err(refused(format!(
            "A name is 1 to {LONGEST_NAME} characters, none of them a control character."
        )));
    }
    host.with_party(move |campaign| {
        let token = campaign.new_token()?;
        campaign.change_party(|party| {
            if party.players.iter().any(|player| player.name.to_lowercase() == name.to_lowercase()) {
                return Err(refused(format!("{name} has joined already."))
                    .help("Give another name. If that was you, the GM can remove the old one."));
            }
            if party.players.len() == MOST_PLAYERS {
                return Err(refused(format!("The table holds {MOST_PLAYERS} players."))
                    .help("The GM can remove one."));
            }
            party.players.push(Player {
                id: PlayerId(party.revision),
                token: token.clone(),
                name,
                seat: None,
            });
            Ok(Json(Joined { token }))
        })
    })
    .await
}

pub async fn show(State(host): Shared, Extension(caller): Who) -> Answer<Lobby> {
    host.with_campaign(move |campaign| lobby(campaign, caller).map(Json)).await
}

pub async fn follow(State(host): Shared, Extension(caller): Who) -> Result<impl IntoResponse, ApiError> {
    changes::follow(host, caller, move |_: &Host, campaign: &mut _| {
        Ok(changes::fingerprint(&lobby(campaign, caller)?))
    })
    .await
}

pub async fn sit(State(host): Shared, Extension(caller): Who, seat: Body<Seat>) -> Answer<Lobby> {
    let Json(seat) = seat?;
    host.with_party(move |campaign| {
        let id = caller.player_in(&campaign.party()?)?.id;
        let ships = lobby(campaign, caller)?.ships;
        let ship = ships.into_iter().find(|ship| seat.is_aboard(&ship.side, &ship.ship));
        let ShipSeats { side, ship, .. } = ship.ok_or_else(|| {
            refused("That ship is not open to you.").help("The GM can move you to any ship.")
        })?;
        campaign.change_party(|party| give_seat(party, id, Some(Seat { side, ship, ..seat })))?;
        lobby(campaign, caller).map(Json)
    })
    .await
}

pub fn give_seat(party: &mut Party, id: PlayerId, seat: Option<Seat>) -> Result<(), ApiError> {
    if let Some(Seat { side, ship, station, bonus, .. }) = &seat {
        if !BONUSES.contains(bonus) {
            return Err(refused(format!("A modifier is from {} to {:+}.", BONUSES.start(), BONUSES.end())));
        }
        if let Some(other) = sitting_at(party, side, ship, *station).filter(|other| other.id != id) {
            return Err(refused(format!("{} is {ship}'s {station} already.", other.name)));
        }
    }
    let player = party.players.iter_mut().find(|player| player.id == id);
    player.ok_or_else(|| ApiError::not_found("That player has left the table."))?.seat = seat;
    Ok(())
}

/// Those that the GM has opened, or else the one that looks like the players'.
pub fn open_sides(party: &Party, ships: &[Quarters]) -> Vec<String> {
    let is_here = |side: &&String| ships.iter().any(|ship| names::same(&ship.side, side));
    let chosen: Vec<String> = party.open_sides.iter().filter(is_here).cloned().collect();
    if !chosen.is_empty() {
        return chosen;
    }
    let likeliest =
        ships.iter().filter(|ship| ship.manned).min_by_key(|ship| (ship.heroes.is_empty(), ship.hidden));
    likeliest.map(|ship| ship.side.clone()).into_iter().collect()
}

pub fn seat_among<'a>(player: &'a Player, ships: &[Quarters]) -> Option<&'a Seat> {
    player.seat.as_ref().filter(|seat| ships.iter().any(|ship| seat.is_aboard(&ship.side, &ship.ship)))
}

/// The current battle, and its ships.
pub fn quarters(campaign: &mut Campaign) -> Result<(Option<BattleId>, Vec<Quarters>), ApiError> {
    let Some(id) = campaign.current()? else { return Ok((None, Vec::new())) };
    Ok((Some(id), campaign.battle(id)?.quarters()))
}

fn lobby(campaign: &mut Campaign, caller: Caller) -> Result<Lobby, ApiError> {
    if caller == Caller::Screen {
        return Ok(Lobby { battle: campaign.current()?, name: None, seat: None, ships: Vec::new() });
    }
    let party = campaign.party()?;
    let player = caller.player_in(&party)?;
    let (battle, ships) = quarters(campaign)?;
    let seat = seat_among(player, &ships);
    // One who has seen a side's secrets stays on it, unless the GM moves them.
    let sides = seat.map_or_else(|| open_sides(&party, &ships), |seat| vec![seat.side.clone()]);
    let is_open = |ship: &&Quarters| {
        let is_on_offer = ship.manned && (!ship.hidden || sides.len() == 1);
        let is_theirs = seat.is_some_and(|seat| seat.is_aboard(&ship.side, &ship.ship));
        is_theirs || is_on_offer && sides.iter().any(|side| names::same(side, &ship.side))
    };
    let ships = ships.iter().filter(is_open).map(|ship| seats_of(&party, ship)).collect();
    Ok(Lobby { battle, name: Some(player.name.clone()), seat: seat.cloned(), ships })
}

pub fn seats_of(party: &Party, Quarters { side, ship, heroes, .. }: &Quarters) -> ShipSeats {
    let stations = Station::VARIANTS.iter().map(|&station| StationSeat {
        station,
        hero: heroes.iter().find(|hero| hero.station == station).cloned(),
        player: sitting_at(party, side, ship, station).map(|player| player.name.clone()),
    });
    ShipSeats { side: side.clone(), ship: ship.clone(), stations: stations.collect() }
}

fn sitting_at<'a>(party: &'a Party, side: &str, ship: &str, station: Station) -> Option<&'a Player> {
    let is_there = |seat: &Seat| seat.station == station && seat.is_aboard(side, ship);
    party.players.iter().find(|player| player.seat.as_ref().is_some_and(is_there))
}

fn refused(message: impl Into<String>) -> ApiError {
    ApiError::new(StatusCode::CONFLICT, message)
}
