//! The GM's side of the party: inviting, and moving or removing players.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use axum::extract::State;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};
use serde_json::json;
use ts_rs::TS;
use weathergage_campaign::{BattleId, Campaign, Invitation, Party, PlayerId};
use weathergage_engine::battle::Commander;
use weathergage_engine::referee::{Command, Request, Seat};

use super::callers::Caller;
use super::handler::{Answer, Body, Shared};
use super::lobby::{self, ShipSeats};
use super::{ApiError, Host, changes};

/// A restart within this long of an invitation opens the table again unasked. A later one may be on
/// another network, and does not.
const INVITATION_LASTS: Duration = Duration::from_hours(12);

#[derive(Deserialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum PartyOrder {
    /// Turns the players' screens to this battle.
    Gather {
        battle: BattleId,
    },
    /// Opens the table to the local network, and to newcomers.
    Invite,
    /// Keeps out newcomers.
    Shut,
    /// Keeps out everyone, and leaves the local network. Seats are kept.
    Stop,
    OpenSides {
        sides: Vec<String>,
    },
    Move {
        player: PlayerId,
        seat: Option<Seat>,
    },
    Remove {
        player: PlayerId,
    },
}

#[derive(Serialize, TS)]
pub struct PartyView {
    inviting: bool,
    /// The ways to reach the table, the likeliest first.
    links: Vec<Link>,
    players: Vec<PlayerView>,
    ships: Vec<ShipSeats>,
    open_sides: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Link {
    /// "Local network (en0)".
    label: String,
    /// Whether a phone could reach it.
    outside: bool,
    join: Option<String>,
    television: Option<String>,
    /// `join` as an SVG document.
    code: Option<String>,
}

#[derive(Serialize, TS)]
pub struct PlayerView {
    id: PlayerId,
    name: String,
    seat: Option<Seat>,
    connected: bool,
}

pub fn routes() -> Router<Arc<Host>> {
    Router::new().route("/party", get(show).post(order)).route("/party/changes", get(follow))
}

async fn show(State(host): Shared) -> Answer<PartyView> {
    let shared = host.clone();
    let mut view = host.with_campaign(move |campaign| party_view(&shared, campaign)).await?;
    for link in &mut view.links {
        let code = link.join.as_ref().and_then(|join| QrCode::new(join).ok());
        link.code = code.map(|code| code.render::<svg::Color>().build());
    }
    Ok(Json(view))
}

async fn follow(State(host): Shared) -> Result<impl IntoResponse, ApiError> {
    let probe = |host: &Host, campaign: &mut _| Ok(changes::fingerprint(&party_view(host, campaign)?));
    changes::follow(host, Caller::Gm, probe).await
}

async fn order(State(host): Shared, order: Body<PartyOrder>) -> Answer<PartyView> {
    obey(&host, order?.0).await?;
    show(State(host)).await
}

pub async fn obey(host: &Arc<Host>, order: PartyOrder) -> Result<(), ApiError> {
    host.with_party(move |campaign| {
        let token = Some(campaign.new_token()?);
        match &order {
            PartyOrder::Gather { battle } => campaign.make_current(*battle)?,
            PartyOrder::Move { seat: Some(seat), .. } => check_aboard(campaign, seat)?,
            _ => {}
        }
        campaign.change_party(|party| change(party, &order, token))?;
        match &order {
            PartyOrder::Move { seat: Some(seat), .. } => take_from_the_bot(campaign, seat),
            _ => Ok(()),
        }
    })
    .await?;
    host.doors.set_open(host, host.party.borrow().invitation.is_some());
    Ok(())
}

/// `token` is fresh, for whatever needs one.
fn change(party: &mut Party, order: &PartyOrder, token: Option<String>) -> Result<(), ApiError> {
    let code = party.invitation.as_mut().map(|invitation| &mut invitation.code);
    match order {
        PartyOrder::Gather { .. } => party.screen_token = party.screen_token.take().or(token),
        PartyOrder::Invite => {
            party.invitation =
                Some(Invitation { code: code.and_then(Option::take).or(token), issued: now().as_secs() });
        }
        PartyOrder::Shut => code.into_iter().for_each(|code| *code = None),
        PartyOrder::Stop => party.invitation = None,
        PartyOrder::OpenSides { sides } => party.open_sides.clone_from(sides),
        PartyOrder::Move { player, seat } => lobby::give_seat(party, *player, seat.clone())?,
        PartyOrder::Remove { player } => {
            party.players.retain(|other| other.id != *player);
            // The link that they joined by must not let them back in.
            if let Some(code @ Some(_)) = code {
                *code = token;
            }
        }
    }
    Ok(())
}

fn check_aboard(campaign: &mut Campaign, seat: &Seat) -> Result<(), ApiError> {
    let is_here = lobby::quarters(campaign)?.1.iter().any(|ship| seat.is_aboard(&ship.side, &ship.ship));
    if is_here { Ok(()) } else { Err(ApiError::not_found("That ship is not in the battle.")) }
}

/// A player would have nothing to do aboard a bot's ship.
fn take_from_the_bot(campaign: &mut Campaign, seat: &Seat) -> Result<(), ApiError> {
    let (battle, ships) = lobby::quarters(campaign)?;
    let bots = ships.iter().find(|ship| !ship.manned && seat.is_aboard(&ship.side, &ship.ship));
    if let Some((battle, ship)) = battle.zip(bots) {
        let order = json!({ "do": "commander", "ship": ship.id, "commander": Commander::Person });
        campaign.submit(battle, &Request { id: campaign.new_token()?, command: Command::Gm { order } })?;
    }
    Ok(())
}

/// What a server that has just started should do about the invitation.
pub fn at_start(party: &Party, invite: bool) -> Option<PartyOrder> {
    let has_lapsed =
        |invitation: &Invitation| now() > Duration::from_secs(invitation.issued) + INVITATION_LASTS;
    match &party.invitation {
        _ if invite => Some(PartyOrder::Invite),
        Some(invitation) if has_lapsed(invitation) => Some(PartyOrder::Stop),
        _ => None,
    }
}

fn now() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn join_link(origin: &str, party: &Party) -> Option<String> {
    Some(format!("{origin}/?join={}#/seat", party.invitation.as_ref()?.code.as_ref()?))
}

fn party_view(host: &Host, campaign: &mut Campaign) -> Result<PartyView, ApiError> {
    let (party, (_, ships)) = (campaign.party()?, lobby::quarters(campaign)?);
    let links = host.doors.ways_in().into_iter().map(|way| Link {
        join: join_link(&way.origin, &party),
        television: party.screen_token.as_ref().map(|token| format!("{}/?watch={token}#/tv", way.origin)),
        code: None,
        label: way.label,
        outside: way.outside,
    });
    let players = party.players.iter().map(|player| PlayerView {
        id: player.id,
        name: player.name.clone(),
        seat: lobby::seat_among(player, &ships).cloned(),
        connected: host.streams.is_connected(Caller::Player(player.id)),
    });
    Ok(PartyView {
        inviting: party.invitation.is_some(),
        links: links.collect(),
        players: players.collect(),
        ships: ships.iter().map(|ship| lobby::seats_of(&party, ship)).collect(),
        open_sides: lobby::open_sides(&party, &ships),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_outlives_a_restart_that_evening_but_not_one_next_week() {
        let invited = |ago: Duration| {
            let invitation = Some(Invitation { code: None, issued: (now() - ago).as_secs() });
            at_start(&Party { invitation, ..Party::default() }, false)
        };
        assert!(invited(Duration::from_hours(3)).is_none());
        assert!(matches!(invited(Duration::from_hours(7 * 24)), Some(PartyOrder::Stop)));
    }
}
