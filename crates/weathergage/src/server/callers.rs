//! Who is asking. Authority comes from a token alone: a tunnel makes every address look local.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Query, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use serde::Deserialize;
use subtle::ConstantTimeEq;
use weathergage_campaign::{BattleId, Campaign, Party, PlayerId};
use weathergage_engine::referee::Seat;

use super::{ApiError, Host};

/// For each player, for all the televisions together and for all who are joining. Steering asks for
/// at most 20 previews a second.
const REQUESTS_A_SECOND: NonZeroU32 = NonZeroU32::new(50).unwrap();
const REQUESTS_AT_ONCE: NonZeroU32 = NonZeroU32::new(200).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caller {
    Gm,
    Player(PlayerId),
    /// The television.
    Screen,
    /// Holds the invitation, and has not given a name.
    Guest,
}

/// What a caller is to one battle.
pub enum Role {
    Gm,
    Player(PlayerId, Seat),
    Onlooker,
}

pub fn rate_limiter() -> DefaultKeyedRateLimiter<Caller> {
    RateLimiter::keyed(Quota::per_second(REQUESTS_A_SECOND).allow_burst(REQUESTS_AT_ONCE))
}

/// Refuses an unknown token before the campaign is touched, and gives handlers the [`Caller`].
pub async fn identify(
    State(host): State<Arc<Host>>,
    mut request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    let given = bearer_token(&request).or_else(|| query_token(&request)).unwrap_or_default();
    let caller = holder_of(&given, &host.gm_token(), &host.party.borrow()).ok_or_else(unknown)?;
    if caller != Caller::Gm && host.rates.check_key(&caller).is_err() {
        return Err(ApiError::new(StatusCode::TOO_MANY_REQUESTS, "This screen is asking too much at once.")
            .help("Wait a moment, and try again."));
    }
    request.extensions_mut().insert(caller);
    Ok(next.run(request).await)
}

pub async fn require_gm(
    Extension(caller): Extension<Caller>,
    request: Request,
    next: Next,
) -> Result<Response, ApiError> {
    match caller {
        Caller::Gm => Ok(next.run(request).await),
        _ => Err(forbidden("Only the GM can do that.")),
    }
}

fn holder_of(given: &str, gm_token: &str, party: &Party) -> Option<Caller> {
    let code = party.invitation.as_ref().and_then(|invitation| invitation.code.as_deref());
    let players = party.players.iter().map(|player| (Some(player.token.as_str()), Caller::Player(player.id)));
    [(Some(gm_token), Caller::Gm), (party.screen_token.as_deref(), Caller::Screen), (code, Caller::Guest)]
        .into_iter()
        .chain(players)
        .find(|(token, _)| token.is_some_and(|token| token.as_bytes().ct_eq(given.as_bytes()).into()))
        .map(|(_, caller)| caller)
}

impl Caller {
    /// Asked under the campaign's lock, since the GM may have moved or removed them a moment ago.
    pub fn role_in(self, campaign: &mut Campaign, id: BattleId) -> Result<Role, ApiError> {
        let role = match self {
            Self::Gm => return Ok(Role::Gm),
            Self::Screen => Some(Role::Onlooker),
            Self::Player(player) => {
                let party = campaign.party()?;
                let seat = self.player_in(&party)?.seat.clone();
                seat.map(|seat| Role::Player(player, seat))
            }
            Self::Guest => None,
        };
        let is_current = campaign.current()? == Some(id);
        let role = role.filter(|_| is_current).ok_or_else(no_seat)?;
        if let Role::Player(_, seat) = &role {
            campaign.battle(id)?.viewer_at(seat).map_err(|_| no_seat())?;
        }
        Ok(role)
    }

    pub fn player_in(self, party: &Party) -> Result<&weathergage_campaign::Player, ApiError> {
        let Self::Player(id) = self else {
            return Err(forbidden("Only a player who has joined can do that."));
        };
        let player = party.player(id).ok_or_else(unknown)?;
        match party.invitation {
            Some(_) => Ok(player),
            None => Err(forbidden("The table is closed.")
                .help("Your seat is kept until the GM invites the party again.")),
        }
    }
}

pub fn forbidden(message: &str) -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, message)
}

pub fn no_seat() -> ApiError {
    forbidden("You have no seat in this battle.")
}

fn unknown() -> ApiError {
    ApiError::new(StatusCode::UNAUTHORIZED, "This needs the GM's link, or a player's.")
        .help("Open the whole link that weathergage printed when it started, or scan the GM's code.")
}

fn bearer_token(request: &Request) -> Option<String> {
    let value = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?;
    value.strip_prefix("Bearer ").map(str::to_owned)
}

/// A browser's event stream cannot send a header.
fn query_token(request: &Request) -> Option<String> {
    #[derive(Deserialize)]
    struct Link {
        token: String,
    }
    Query::<Link>::try_from_uri(request.uri()).ok().map(|link| link.0.token)
}
