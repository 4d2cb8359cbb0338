use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// A handle by which one thread asks another to stop. Its clones share one flag, which is never lowered.
///
/// ```
/// let cancel = agehama_core::Cancel::new();
/// let held_by_worker = cancel.clone();
/// cancel.cancel();
/// assert!(held_by_worker.is_cancelled());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A handle that is not cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks the work to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the work should stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
