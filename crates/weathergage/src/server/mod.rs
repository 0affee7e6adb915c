//! The battle table's HTTP server: the page, and the JSON API that the page plays through.

mod callers;
mod changes;
mod doors;
mod error;
mod fleet;
mod guard;
mod handler;
mod lobby;
mod maps;
mod odds;
mod open_routes;
mod page;
mod papers;
mod party;
mod protocol;
mod routes;
mod shelf;
mod shipyard;
mod shown;
mod thinking;
#[cfg(test)]
mod typescript;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use axum::{Router, middleware};
pub use doors::{Doors, PublicUrl};
use error::ApiError;
use governor::DefaultKeyedRateLimiter;
use tokio::net::TcpListener;
use tokio::sync::watch;
use weathergage_campaign::{Campaign, Party};
use weathergage_engine::scenario::Library;

/// How long requests under way get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(1);

/// What every request shares.
pub struct Host {
    campaign: Mutex<Campaign>,
    /// The GM's, which changes when another campaign is opened.
    token: watch::Sender<String>,
    /// The seed of every new battle, if the GM wants repeatable dice.
    seed: Option<u64>,
    /// Signals each committed request.
    changed: watch::Sender<()>,
    stopping: watch::Sender<bool>,
    /// The campaign's, at hand so that a token is checked without waiting for the file.
    party: watch::Sender<Party>,
    doors: Doors,
    rates: DefaultKeyedRateLimiter<callers::Caller>,
    streams: changes::Streams,
    views: shown::Views,
    thinking: thinking::Thinking,
}

impl Host {
    pub fn new(
        campaign: Campaign,
        doors: Doors,
        seed: Option<u64>,
    ) -> Result<Arc<Self>, weathergage_campaign::Error> {
        Ok(Arc::new(Self {
            token: watch::Sender::new(campaign.gm_token()?),
            party: watch::Sender::new(campaign.party()?),
            campaign: Mutex::new(campaign),
            seed,
            changed: watch::Sender::new(()),
            stopping: watch::Sender::new(false),
            doors,
            rates: callers::rate_limiter(),
            streams: changes::Streams::default(),
            views: shown::Views::default(),
            thinking: thinking::Thinking::default(),
        }))
    }

    pub fn gm_token(&self) -> String {
        self.token.borrow().clone()
    }

    /// Invites the party, or takes up the invitation that a restart has cut short.
    pub async fn open_doors(self: &Arc<Self>, invite: bool) -> Result<(), String> {
        let order = party::at_start(&self.party.borrow(), invite);
        if let Some(order) = order {
            party::obey(self, order).await.map_err(|error| error.message().to_owned())?;
        }
        self.doors.set_open(self, self.party.borrow().invitation.is_some());
        Ok(())
    }

    /// While newcomers are invited: the link for each way in that a phone could use.
    pub fn join_links(&self) -> Option<Vec<String>> {
        let party = self.party.borrow();
        party.invitation.as_ref()?.code.as_ref()?;
        let ways = self.doors.ways_in().into_iter().filter(|way| way.outside);
        ways.map(|way| party::join_link(&way.origin, &party)).collect()
    }

    fn app(self: &Arc<Self>) -> Router {
        let api = routes::api()
            .layer(middleware::from_fn(callers::require_gm))
            .merge(open_routes::api())
            .method_not_allowed_fallback(async || {
                ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "That route takes another method.")
            })
            .layer(middleware::from_fn_with_state(self.clone(), callers::identify));
        Router::new()
            .nest("/api", api)
            .fallback_service(axum::routing::get(page::serve))
            .layer(middleware::from_fn_with_state(self.clone(), guard::require_own_origin))
            .layer(middleware::map_response(guard::add_headers))
            .with_state(self.clone())
    }

    async fn answer(
        self: Arc<Self>,
        listener: TcpListener,
        until: impl Future<Output = ()> + Send + 'static,
    ) -> io::Result<()> {
        // Answers are small, and someone is waiting for each.
        let listener = axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
        axum::serve(listener, self.app()).with_graceful_shutdown(until).await
    }

    /// Answers requests until `stop` completes.
    pub async fn serve(
        self: Arc<Self>,
        listener: TcpListener,
        stop: impl Future<Output = ()>,
    ) -> io::Result<()> {
        let serving = self.clone().answer(listener, self.clone().stopped());
        let out_of_patience = async {
            stop.await;
            self.stopping.send_replace(true);
            tokio::time::sleep(GRACE).await;
        };
        tokio::select! {
            result = serving => result,
            () = out_of_patience => Ok(()),
        }
    }

    async fn stopped(self: Arc<Self>) {
        // It cannot fail: `self` holds the sender.
        let _ = self.stopping.subscribe().wait_for(|&stopping| stopping).await;
    }

    async fn library(self: &Arc<Self>) -> Result<Library, ApiError> {
        self.with_campaign(|campaign| Ok(campaign.library()?)).await
    }

    /// For work that changes the party.
    async fn with_party<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Campaign) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let host = self.clone();
        self.with_campaign(move |campaign| {
            let answer = work(campaign);
            host.party.send_replace(campaign.party()?);
            host.changed.send_replace(());
            answer
        })
        .await
    }

    async fn with_campaign<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Campaign) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let host = self.clone();
        blocking(move || work(&mut lock(&host.campaign))).await
    }
}

/// What is shared is sound after a panic: a campaign drops any battle that it was changing, and the rest
/// change in one step.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps the rules and the disk off the threads that serve connections, and survives a panic in them.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| weathergage_campaign::Error::Panicked)?
}

#[cfg(test)]
mod tests {
    use weathergage_engine::{AnyBattle, scenario};

    use super::*;

    #[tokio::test]
    async fn a_panic_under_the_lock_costs_one_request_and_the_table_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let mut campaign = Campaign::open(&folder.path().join("campaign.db")).unwrap();
        let id = campaign.start(AnyBattle::from_scenario(scenario::BUILT_IN[0].text, 1).unwrap()).unwrap();
        let host = Host::new(campaign, Doors::new(([127, 0, 0, 1], 0).into(), None), None).unwrap();
        let records = async || {
            host.with_campaign(move |campaign| Ok(campaign.battle(id)?.records_from(0).collect::<Vec<_>>()))
                .await
                .unwrap()
        };
        let before = records().await;

        let error = host.with_campaign::<()>(|_| panic!("a bug in a bot")).await.unwrap_err();

        assert!(error.message().contains("a bug in weathergage") && host.campaign.is_poisoned());
        assert_eq!(records().await, before);
    }
}
