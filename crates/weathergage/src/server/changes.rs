//! Server-sent events that tell a page when its battle has changed.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Sse};
use futures_util::{StreamExt, stream};
use tokio::sync::watch;
use weathergage_campaign::BattleId;

use super::{ApiError, Host};

/// Orders typed in a terminal reach the file without passing through this server.
const LOOK_AT_FILE_EVERY: Duration = Duration::from_millis(500);

/// The battle's revision now, and again whenever it changes. A slow reader skips to the latest.
pub async fn of_battle(host: Arc<Host>, id: BattleId) -> Result<impl IntoResponse, ApiError> {
    let follower = Follower { changed: host.changed.subscribe(), host: host.clone(), id };
    let first = follower.revision().await?;
    let later = stream::unfold((follower, first), |(mut follower, sent)| async move {
        let revision = follower.revision_after(sent).await.ok()?;
        Some((revision, (follower, revision)))
    });
    let events = stream::iter([first])
        .chain(later)
        .map(|revision| Ok::<_, Infallible>(Event::default().data(revision.to_string())))
        .take_until(host.stopped());
    Ok(Sse::new(events).keep_alive(KeepAlive::default()))
}

struct Follower {
    host: Arc<Host>,
    id: BattleId,
    changed: watch::Receiver<()>,
}

impl Follower {
    async fn revision(&self) -> Result<usize, ApiError> {
        let id = self.id;
        self.host.with_campaign(move |campaign| Ok(campaign.revision(id)?)).await
    }

    async fn revision_after(&mut self, sent: usize) -> Result<usize, ApiError> {
        loop {
            let _ = tokio::time::timeout(LOOK_AT_FILE_EVERY, self.changed.changed()).await;
            let revision = self.revision().await?;
            if revision != sent {
                return Ok(revision);
            }
        }
    }
}
