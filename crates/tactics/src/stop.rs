use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Asks long work, from another thread, to wind up and give what it has. Clones share the one request.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn ask(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_asked(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
