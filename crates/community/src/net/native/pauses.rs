//! Keeps away from a server for as long as it asked.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// The servers that have asked to be left alone, and until when.
#[derive(Clone, Debug, Default)]
pub(super) struct Pauses(Arc<Mutex<HashMap<String, Instant>>>);

impl Pauses {
    pub(super) fn left(&self, server: &str) -> Option<Duration> {
        self.all().get(server)?.checked_duration_since(Instant::now())
    }

    pub(super) fn start(&self, server: String, wait: Duration) {
        let (mut all, now) = (self.all(), Instant::now());
        all.retain(|_, until| *until > now);
        all.insert(server, now + wait);
    }

    fn all(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
