use std::time::Duration;

use crate::game::{Game, Move};

/// What a [`Search`](super::Search) may use.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchOptions {
    /// How many threads evaluate, the caller's among them: from 1 to 64. The default is 1.
    pub threads: usize,
    /// The bytes for the tree and the cache together; at least 1 MiB. The default is 16 MiB.
    pub memory: usize,
    /// Decides how the board is turned for each evaluation. With one thread, a limit by visits and the
    /// same seed, a search repeats exactly.
    pub seed: u64,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self { threads: 1, memory: 16 << 20, seed: 0 }
    }
}

/// When a search stops, and which moves it may choose. By default it runs until it is cancelled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Stop at this many visits, those kept from the search before included.
    pub visits: Option<u32>,
    /// Stop after this long.
    pub time: Option<Duration>,
    /// Stop sooner if what is left of the limits could not change the move.
    pub stop_when_decided: bool,
    /// Moves that are not to be chosen. If no other is legal, the pass is.
    pub avoid: Vec<Move>,
    /// Do not pass while dead stones can be captured, even if the rules would lift them.
    pub capture_dead_stones: bool,
    /// Look for the largest lead, whatever the chance to win, as a review must.
    pub for_points: bool,
}

impl Limits {
    /// A limit by visits alone.
    pub fn visits(visits: u32) -> Self {
        Self { visits: Some(visits), ..Self::default() }
    }

    /// A limit by time alone.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    pub(crate) fn must_capture(&self, game: &Game) -> bool {
        self.capture_dead_stones || !game.rules().lifts_dead_stones()
    }

    /// How many more visits are expected, with `done` in the tree and `fresh` of them made in `spent`.
    pub(super) fn visits_left(&self, done: u32, fresh: u32, spent: Duration) -> u32 {
        let by_time = self.time.map(|time| match time.checked_sub(spent) {
            Some(left) => {
                (f64::from(fresh.max(1)) * left.div_duration_f64(spent.max(Duration::from_nanos(1)))) as u32
            }
            None => 0,
        });
        // Far below the counters' limit, and days of search.
        let by_visits = self.visits.unwrap_or(u32::MAX).min(1 << 30).saturating_sub(done);
        by_time.map_or(by_visits, |by_time| by_time.min(by_visits))
    }
}
