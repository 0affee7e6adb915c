use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

/// Asks long work, from another thread, to wind up and give what it has. Clones share the one request.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// One that asks itself when the time is up.
    pub fn after(time: Duration) -> Self {
        let stop = Self::default();
        let alarm = stop.clone();
        thread::spawn(move || {
            thread::sleep(time);
            alarm.ask();
        });
        stop
    }

    pub fn ask(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
