//! Server-sent events that tell a page when what it shows has changed.

use std::collections::{HashMap, VecDeque};
use std::convert::Infallible;
use std::hash::{DefaultHasher, Hasher};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Sse};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio::sync::{oneshot, watch};
use weathergage_campaign::Campaign;

use super::callers::Caller;
use super::{ApiError, Host};

/// Orders typed in a terminal reach the file without passing through this server.
const LOOK_AT_FILE_EVERY: Duration = Duration::from_millis(500);

/// Past this a caller's oldest stream ends. A phone that has slept can leave dead ones behind.
const MOST_STREAMS: usize = 32;

/// Gives a number that changes when the page should ask again. An error ends the stream.
pub trait Probe: Fn(&Host, &mut Campaign) -> Result<u64, ApiError> + Clone + Send + Sync + 'static {}

impl<F: Fn(&Host, &mut Campaign) -> Result<u64, ApiError> + Clone + Send + Sync + 'static> Probe for F {}

/// The probe's number now, and again whenever it changes. A slow reader skips to the latest.
pub async fn follow(
    host: Arc<Host>,
    caller: Caller,
    probe: impl Probe,
) -> Result<impl IntoResponse, ApiError> {
    let ended = host.streams.open(caller);
    let follower = Follower { changed: host.changed.subscribe(), host: host.clone(), probe };
    let first = follower.look().await?;
    let later = stream::unfold((follower, first), |(mut follower, sent)| async move {
        let number = follower.next_after(sent).await.ok()?;
        Some((number, (follower, number)))
    });
    let events = stream::iter([first])
        .chain(later)
        .map(|number| Ok::<_, Infallible>(Event::default().data(number.to_string())))
        .take_until(ended)
        .take_until(host.stopped());
    Ok(Sse::new(events).keep_alive(KeepAlive::default()))
}

/// A number that depends on nothing but what is shown, and fits a JavaScript number.
pub fn fingerprint(shown: &impl Serialize) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(&serde_json::to_vec(shown).expect("it is plain data"));
    hasher.finish() >> (u64::BITS - f64::MANTISSA_DIGITS)
}

/// Each caller's open streams. Dropping a sender ends its stream.
#[derive(Default)]
pub struct Streams(Mutex<HashMap<Caller, VecDeque<oneshot::Sender<()>>>>);

impl Streams {
    pub fn is_connected(&self, caller: Caller) -> bool {
        self.lock().get(&caller).is_some_and(|streams| streams.iter().any(|stream| !stream.is_closed()))
    }

    fn open(&self, caller: Caller) -> oneshot::Receiver<()> {
        let (sender, ended) = oneshot::channel();
        let mut all = self.lock();
        let streams = all.entry(caller).or_default();
        streams.retain(|stream| !stream.is_closed());
        if streams.len() == MOST_STREAMS {
            streams.pop_front();
        }
        streams.push_back(sender);
        ended
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Caller, VecDeque<oneshot::Sender<()>>>> {
        super::lock(&self.0)
    }
}

struct Follower<P> {
    host: Arc<Host>,
    changed: watch::Receiver<()>,
    probe: P,
}

impl<P: Probe> Follower<P> {
    async fn look(&self) -> Result<u64, ApiError> {
        let (host, probe) = (self.host.clone(), self.probe.clone());
        self.host.with_campaign(move |campaign| probe(&host, campaign)).await
    }

    async fn next_after(&mut self, sent: u64) -> Result<u64, ApiError> {
        loop {
            let _ = tokio::time::timeout(LOOK_AT_FILE_EVERY, self.changed.changed()).await;
            let number = self.look().await?;
            if number != sent {
                return Ok(number);
            }
        }
    }
}
