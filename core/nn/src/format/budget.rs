//! Counts memory before it is allocated.

use super::Result;
use crate::{LoadError, conv::Extent};

/// Charged for each layer besides its weights, so that a file of countless tiny layers is refused too.
const LAYER_OVERHEAD: u64 = 256;

pub(super) struct Budget {
    limit: u64,
    /// The bytes of the layers that are finished.
    pub(super) kept: u64,
    /// The bytes of raw weights that wait to be packed.
    held: u64,
    pub(super) extent: Extent,
}

impl Budget {
    pub(super) fn new(limit: u64) -> Self {
        // No allocation may be larger, which matters on 32-bit processors.
        Self { limit: limit.min(isize::MAX as u64), kept: 0, held: 0, extent: Extent::default() }
    }

    /// Fails unless there is room for this many more bytes.
    pub(super) fn check(&self, bytes: u64) -> Result<()> {
        let needed = (self.kept + self.held + self.extent.session_bytes()).saturating_add(bytes);
        if needed > self.limit { Err(LoadError::OverBudget { needed, budget: self.limit }) } else { Ok(()) }
    }

    pub(super) fn keep(&mut self, bytes: u64) -> Result<()> {
        self.check(bytes + LAYER_OVERHEAD)?;
        self.kept += bytes + LAYER_OVERHEAD;
        Ok(())
    }

    pub(super) fn hold(&mut self, bytes: u64) -> Result<()> {
        self.check(bytes)?;
        self.held += bytes;
        Ok(())
    }

    pub(super) fn release(&mut self, bytes: u64) {
        self.held -= bytes;
    }
}
