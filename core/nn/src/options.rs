//! The host's choices when it loads a network.

use crate::Kernel;

/// How to load a network.
///
/// ```
/// use agehama_nn::{Kernel, LoadOptions};
///
/// let options = LoadOptions::default().with_memory_budget(200_000_000).with_kernel(Kernel::Portable);
/// assert_eq!(options.kernel(), Kernel::Portable);
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LoadOptions {
    memory_budget: u64,
    kernel: Kernel,
}

impl LoadOptions {
    /// One gigabyte, which admits KataGo's 28-block networks. An app on a phone should set less.
    pub const DEFAULT_MEMORY_BUDGET: u64 = 1_000_000_000;

    /// Refuses a network whose weights, one session and the loader's own buffers need more bytes than this.
    #[must_use]
    pub fn with_memory_budget(mut self, bytes: u64) -> Self {
        self.memory_budget = bytes;
        self
    }

    /// Uses this kernel instead of the fastest. Loading fails if the processor cannot run it.
    #[must_use]
    pub fn with_kernel(mut self, kernel: Kernel) -> Self {
        self.kernel = kernel;
        self
    }

    /// The memory budget in bytes.
    pub fn memory_budget(&self) -> u64 {
        self.memory_budget
    }

    /// The kernel that will run the network.
    pub fn kernel(&self) -> Kernel {
        self.kernel
    }
}

impl Default for LoadOptions {
    fn default() -> Self {
        Self { memory_budget: Self::DEFAULT_MEMORY_BUDGET, kernel: Kernel::fastest() }
    }
}
