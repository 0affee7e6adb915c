//! The battle table's HTTP server: the page, and the JSON API that the page plays through.

mod changes;
mod error;
mod guard;
mod page;
mod protocol;
mod routes;
#[cfg(test)]
mod typescript;

use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::{Router, middleware};
use error::ApiError;
use tokio::net::TcpListener;
use tokio::sync::watch;
use weathergage_campaign::Campaign;

/// How long requests under way get to finish once the server is told to stop.
const GRACE: Duration = Duration::from_secs(1);

/// What every request shares.
pub struct Host {
    campaign: Mutex<Campaign>,
    token: String,
    /// The seed of every new battle, if the GM wants repeatable dice.
    seed: Option<u64>,
    /// Signals each committed request.
    changed: watch::Sender<()>,
    stopping: watch::Sender<bool>,
}

impl Host {
    pub fn new(campaign: Campaign, token: String, seed: Option<u64>) -> Self {
        Self {
            campaign: Mutex::new(campaign),
            token,
            seed,
            changed: watch::Sender::new(()),
            stopping: watch::Sender::new(false),
        }
    }

    /// Answers requests until `stop` completes.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) -> io::Result<()> {
        let host = Arc::new(self);
        let api = routes::api().layer(middleware::from_fn_with_state(host.clone(), guard::require_token));
        let app = Router::new()
            .nest("/api", api)
            .fallback_service(axum::routing::get(page::serve))
            .layer(middleware::from_fn(guard::require_own_origin))
            .layer(middleware::map_response(guard::add_headers))
            .with_state(host.clone());

        // Answers are small, and someone is waiting for each.
        let listener = axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
        let serving = axum::serve(listener, app).with_graceful_shutdown(host.clone().stopped());
        let out_of_patience = async {
            stop.await;
            host.stopping.send_replace(true);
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

    async fn with_campaign<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&mut Campaign) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let host = self.clone();
        // A campaign is sound after a panic, since it drops any battle that it was changing.
        blocking(move || work(&mut host.campaign.lock().unwrap_or_else(PoisonError::into_inner))).await
    }
}

/// Keeps the rules and the disk off the threads that serve connections, and survives a panic in them.
async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    tokio::task::spawn_blocking(work).await.map_err(|_| weathergage_campaign::Error::Panicked)?
}
