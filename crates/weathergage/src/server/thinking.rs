//! Runs simulations apart from the campaign's lock, so that they never hold up an order.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use tokio::sync::Semaphore;
use weathergage_tactics::Stop;
use weathergage_tactics::fortunes::Known;

use super::{ApiError, blocking};

pub struct Thinking {
    pub for_the_gm: Desk,
    /// Apart, so that however much advice is asked for, the GM's odds still come.
    pub for_players: Desk,
    /// By the number of the battle.
    fortunes: Mutex<HashMap<u32, Known>>,
}

impl Default for Thinking {
    fn default() -> Self {
        let desk = |jobs| Desk(Arc::new(Semaphore::new(jobs)));
        Self { for_the_gm: desk(4), for_players: desk(2), fortunes: Mutex::default() }
    }
}

impl Thinking {
    pub fn fortunes(&self) -> MutexGuard<'_, HashMap<u32, Known>> {
        super::lock(&self.fortunes)
    }
}

/// Takes a few jobs at once. The rest wait their turn.
pub struct Desk(Arc<Semaphore>);

impl Desk {
    /// `work` is told to stop when the time is up, or as soon as the page hangs up.
    pub async fn think<T: Send + 'static>(
        &self,
        time: Duration,
        work: impl FnOnce(&Stop) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let turn = self.0.clone().acquire_owned().await;
        let stop = StopOnDrop(Stop::default());
        let heeded = stop.0.clone();
        let mut answer = std::pin::pin!(blocking(move || {
            let _turn = turn;
            work(&heeded)
        }));
        if let Ok(answer) = tokio::time::timeout(time, &mut answer).await {
            return answer;
        }
        drop(stop);
        answer.await
    }
}

struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.ask();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn until_stopped(stop: &Stop) -> Result<(), ApiError> {
        while !stop.is_asked() {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    #[tokio::test]
    async fn work_that_nobody_waits_for_is_stopped_and_gives_up_its_turn() {
        let desk = Desk(Arc::new(Semaphore::new(1)));
        let overtaken = desk.think(Duration::from_secs(3600), until_stopped);
        assert!(tokio::time::timeout(Duration::from_millis(10), overtaken).await.is_err());
        assert!(desk.think(Duration::from_millis(10), until_stopped).await.is_ok());
    }
}
