//! The time that passes while a game's clock runs.

use std::sync::Arc;
use std::time::{Duration, Instant};

/// The time since some moment. It never goes back.
pub type TimeSource = Arc<dyn Fn() -> Duration + Send + Sync>;

pub(crate) struct Stopwatch {
    now: TimeSource,
    started: Option<Duration>,
}

impl Stopwatch {
    pub(crate) fn new(source: Option<TimeSource>) -> Self {
        let origin = Instant::now();
        Self { now: source.unwrap_or_else(|| Arc::new(move || origin.elapsed())), started: None }
    }

    pub(crate) fn start(&mut self) {
        self.started = Some((self.now)());
    }

    /// How long it ran, if it did.
    pub(crate) fn stop(&mut self) -> Option<Duration> {
        self.started.take().map(|started| (self.now)().saturating_sub(started))
    }
}
